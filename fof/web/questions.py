"""The pending question as the page shows it: what may be clicked, and what is known of each choice."""

from collections.abc import Sequence

from fof.core.action import Action
from fof.core.catalog import presenter_of, scenery_of
from fof.core.ruleset import plain
from fof.core.scene import Caption, Json, Spot, name_of
from fof.core.view import View
from fof.core.words import capitalized
from fof.web.draft import Draft, Trial


def question(draft: Draft) -> Json:
    """None unless the player is to act."""
    view = draft.view
    if view.decision is None:
        return None
    scenery, presenter = scenery_of(view.data), presenter_of(view.data)
    actions, remarks, surprise = draft.choices(), scenery.remarks(view), draft.surprise()
    earlier = draft.before.legal_actions() if draft.picks else ()
    return {
        "prompt": view.prompt,
        "remarks": [plain(line) for line in presenter.context(view)] if remarks is None else remarks,
        "preview": scenery.preview(view, draft.last),
        "subjects": scenery.subjects(view),
        "choices": [_choice(view, action) for action in actions],
        "verbs": {each.kind: presenter.verbs().get(each.kind, "") for each in (*actions, *earlier)},
        "folds": {kind: scenery.verb(kind) for kind in {action.kind for action in actions}},
        "so_far": _so_far(draft, surprise),
        "picks": [str(action) for action in draft.picks],
        "earlier": [_choice(draft.before, action) for action in earlier],  # to change the last pick
        "companions": [str(action) for action in draft.companions],
        "party": [action.target for action in draft.party],
        "unconfirmed": [str(action) for action in surprise],
    }


def _so_far(draft: Draft, surprise: list[Action]) -> str:
    """The last pick, in words."""
    if not draft.picks and not surprise:
        return ""
    view, (action, *forced) = (draft.view, surprise) if surprise else (draft.before, draft.picks[-1:])
    title = _caption(view, action).title
    named = title if action.target.lower() in title.lower() else f"{action.target}: {title}"
    return " ".join([named, *map(str, forced)])


def _choice(view: View, action: Action) -> Json:
    pointer = scenery_of(view.data).pointer(view, action)
    choice = {
        "action": str(action),
        "kind": action.kind,
        "target": action.target,
        "declines": action.declines,
    }
    return choice | vars(pointer or _caption(view, action))


def _caption(view: View, action: Action) -> Caption:
    if caption := scenery_of(view.data).caption(view, action):
        return caption
    presenter = presenter_of(view.data)
    meaning = "" if action.target else presenter.verbs().get(action.kind, "")
    return Caption(capitalized(str(action)), presenter.note(view, action) or meaning)


def look(view: View, spot: Spot, texts: Sequence[str]) -> Json:
    """All about what is under the mouse: a spot, the actions that a click may mean, or both."""
    scenery, presenter = scenery_of(view.data), presenter_of(view.data)
    legal = {str(action): action for action in view.legal_actions()}
    actions = [legal[text] for text in texts if text in legal]
    details = scenery.details(view, spot) if spot else ()
    if details is None:
        details = [plain(line) for line in presenter.inspect(view, name_of(spot))]
    return {
        "details": details,
        "why_not": scenery.why_not(view, spot) if spot and legal and not actions else "",
        "caption": _caption(view, actions[0]) if len(actions) == 1 else None,
        "preview": scenery.preview(view, actions[0]) if len(actions) == 1 else None,
    }


def menu(view: View, spot: Spot, texts: Sequence[str]) -> Json:
    """The words for some of the legal actions, and the orders that a spot lacks."""
    legal = {str(action): action for action in view.legal_actions()}
    return {
        "captions": {text: _caption(view, legal[text]) for text in texts if text in legal},
        "unavailable": scenery_of(view.data).unavailable(view, spot) if spot and legal else (),
    }


def advice(view: View, actions: Sequence[Action]) -> Json:
    """An order that the commander would give, and where it points."""
    scenery, trial, spots = scenery_of(view.data), Trial(view), []
    for number, action in enumerate(actions):
        if number:
            trial.take(actions[number - 1])
        if pointer := scenery.pointer(trial.view, action):
            spots.append(pointer.spot)
    return {
        "actions": [str(action) for action in actions],
        "spots": spots,
        "note": _caption(trial.view, actions[-1]).note,
        "preview": scenery.preview(trial.view, actions[-1]),
    }
