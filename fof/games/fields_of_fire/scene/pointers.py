"""Where to click for each action, and what a question is about."""

from typing import Final

from fof.core.action import Action
from fof.core.scene import Spot, piece, place
from fof.core.steps import Decision
from fof.core.view import View
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.command.display import area_called, place_called
from fof.games.fields_of_fire.command.menus.attacks import fire_missions
from fof.games.fields_of_fire.command.menus.order import Detail
from fof.games.fields_of_fire.command.planning import Particular, Planning
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scene import cards, roster
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Shell
from fof.games.fields_of_fire.terrain import cover, layout

AREA_VERBS: Final = ("into", "against")
_USUAL: Final = ("activate", "move", "place", "fill")  # the first that a unit has
_ATTACKS: Final = ("on", "against", "engage", "focus", "rake", "shell", "react")
_BOMBARDMENTS: Final = ("call", "lay", "shift", "flame", "breach")


def unit_named(state: MissionState, name: str) -> Unit | None:
    return state.units.get(name) or state.away.get(name) or state.off_map.get(name)


def is_refitting(state: MissionState) -> bool:
    return isinstance(state, CampaignState) and state.result is None and state.tour.books is not None


def spot_named(state: MissionState, word: str) -> Spot:
    """Empty if `word` is neither a unit nor a card that is on show."""
    if is_refitting(state):
        assert isinstance(state, CampaignState)
        return piece(word) if word in state.books.units else ""
    if unit_named(state, word) is not None:
        return piece(word)
    where = place_called(word)
    return place(word) if where is not None and layout.exists(state, where) else ""


def spot_of(state: MissionState, question: Decision, action: Action) -> Spot:
    if action.kind in AREA_VERBS:
        where, name = card_in_question(state, question), area_called(action.target)
        if where is None or (name is not None and cover.cover_named(state, where, name) is None):
            return ""
        return cards.area_spot(where, name)
    if is_refitting(state) and isinstance(question, Particular) and question.amendment.verb == "fill":
        return roster.step_spot(action.target)
    return spot_named(state, action.target)


def is_only_for_light(state: MissionState, question: Decision, action: Action) -> bool:
    """At night every card can be illuminated, and the few that can be shelled should stand out."""
    if not (isinstance(question, Detail) and question.order.verb == "call" and action.kind == "at"):
        return False
    words = question.order.options(state, state.units[question.unit], (action.target,))
    return all(fire_missions(state.scenario)[word][1] is Shell.ILLUM for word in words)


def is_hostile(question: Decision, action: Action) -> bool:
    if isinstance(question, Detail) and action.kind == "at":
        return question.order.verb in _BOMBARDMENTS
    return action.kind in _ATTACKS


def is_usual(view: View, action: Action) -> bool:
    """Whether a click on its spot proposes this order. So does a lone one, which is then not given unseen."""
    if not isinstance(view.decision, (Spending, Planning)):
        return False
    verbs = [each.kind for each in view.legal_actions() if each.target == action.target]
    return len(verbs) == 1 or action.kind == next((verb for verb in _USUAL if verb in verbs), None)


def _words(question: Decision) -> list[str]:
    """The names that a question holds, first the unit's. Most questions have one or two of these fields."""
    named = [getattr(question, field, "") for field in ("unit", "unit_id", "target")]
    return [word for word in (*named, *getattr(question, "words", ())) if word and isinstance(word, str)]


def card_in_question(state: MissionState, question: Decision) -> int | None:
    """The card that was named last, or else that of the unit concerned."""
    where: int | None = getattr(question, "place", None)
    if where is not None:
        return where
    words = _words(question)
    named = [word for word in words if spot_named(state, word) == place(word)]
    if named:
        return places.named(named[-1])
    return next((state.units[word].place for word in words if word in state.units), None)


def subjects(state: MissionState, question: Decision) -> list[Spot]:
    spots = [spot_named(state, word) for word in _words(question)]
    where: int | None = getattr(question, "place", None)
    return [spot for spot in spots if spot] + ([] if where is None else [place(places.name(where))])
