"""What the server tells the page of a sitting."""

from typing import Annotated

import msgspec

from fof.core.catalog import adjutant_of, presenter_of, scenery_of
from fof.core.log import Event
from fof.core.scene import Json
from fof.core.view import View
from fof.table.delegation import Standing
from fof.web.draft import Draft
from fof.web.pictures import passage, picture, spans, verdict
from fof.web.questions import advice, question
from fof.web.settings import OPPONENTS
from fof.web.sitting import Sitting


class Known(msgspec.Struct, forbid_unknown_fields=True):
    """What the page has already."""

    revision: int = -1
    chapter: str | None = None
    told: Annotated[int, msgspec.Meta(ge=0)] = 0  # events of the log
    frames: int = 0


def state(sitting: Sitting, known: Known, draft: Draft | None = None) -> Json:
    """While the table is busy there is no question, and the board comes frame by frame."""
    with sitting.changed:
        moment, busy, die = sitting.moment, sitting.busy, sitting.die
        reel = (sitting.frames_made - len(sitting.frames), sitting.frames_made)
    scenario, table = moment.view.data, sitting.table
    report = {
        "revision": moment.revision,
        "busy": busy,
        "reel": reel,
        "notice": sitting.take_notice(),
        "save_error": table.save_error,
        "real_dice": table.seats.real_dice,
    }
    if die is not None:
        asked = {"serial": die.serial, "purpose": die.purpose, "outcomes": die.outcomes}
        return report | {"die": asked, "log": passage(scenario, die.events, known.told)}
    if busy:
        return report
    draft = draft or Draft(moment.view, ())
    return report | {
        "picture": picture(draft.view, known.chapter),
        "log": passage(scenario, moment.view.log, known.told),
        "question": question(draft),
        "proposal": advice(moment.view, moment.proposal) if moment.proposal and not draft.picks else None,
        "can_undo": moment.can_undo,
        "verdict": verdict(moment.view),
    }


def frame(view: View, events: tuple[Event, ...], news: int, known: Known) -> Json:
    """The events from `news` on are the frame's own. The log also has those that the page has skipped."""
    log = passage(view.data, events, min(news, known.told))
    return {"picture": picture(view, known.chapter), "log": log, "news": news}


def heading(sitting: Sitting) -> Json:
    """What stays the same throughout a game."""
    view = sitting.moment.view
    scenery = scenery_of(view.data)
    return {
        "title": view.data.title,
        "kind": scenery.kind,
        "side": scenery.side_name(view.side),
        "solitaire": len(view.data.sides) == 1,
    }


def papers(sitting: Sitting) -> Json:
    """What the menus and their dialogs show."""
    view, table, seats = sitting.moment.view, sitting.table, sitting.table.seats
    adjutant, presenter = adjutant_of(view.data), presenter_of(view.data)
    return {
        "forces": [spans(line) for line in presenter.forces(view)],
        "spans": list(adjutant.spans(view)),
        "formations": {name: units for name, units in adjutant.formations(view).items() if len(units) > 1},
        "delegated": seats.delegations.formations,
        "topics": [
            {
                "topic": topic,
                "about": about,
                "answer": seats.delegations.standing.get(topic, Standing.ASK),
            }
            for topic, about in adjutant.topics().items()
        ],
        "armistice": view.result is None and adjutant.armistice(view, 0) is not None,
        "checkpoints": table.checkpoints(),
        "settings": {"opponent": seats.opponent, "think": seats.think, "real_dice": seats.real_dice},
        "opponents": OPPONENTS,
    }
