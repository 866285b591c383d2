"""A player's view as the page shows it: the board, the panels and the log."""

from rich.errors import StyleSyntaxError
from rich.style import Style

from fof.core.catalog import adjutant_of, presenter_of, scenery_of
from fof.core.log import Event
from fof.core.ruleset import Line, plain
from fof.core.scenario import Scenario
from fof.core.scene import Json
from fof.core.view import View

MOST_ENTRIES = 400  # of the log, in one answer


def picture(view: View, known_chapter: str | None) -> Json:
    """With the backdrop, unless the page has this chapter's already."""
    scenery, presenter = scenery_of(view.data), presenter_of(view.data)
    chapter, scene = presenter.chapter(view), scenery.scene(view)
    if scene is None:
        scene = [plain(line) for line in (*presenter.board(view), "", *presenter.status(view))]
    return {
        "chapter": chapter,
        "backdrop": None if chapter == known_chapter else scenery.backdrop(view),
        "scene": scene,
        "date": scenery.date(view),
        "phase": view.phase,
        "panels": scenery.panels(view),
        "score": scenery.score(view),
    }


def passage(scenario: Scenario, events: tuple[Event, ...], start: int) -> Json:
    """The log from `start` on, or the end of that. Events that are not worth showing are left out."""
    start = min(max(start, len(events) - MOST_ENTRIES), len(events))
    entries = [_entry(scenario, number, events[number]) for number in range(start, len(events))]
    return {"start": start, "end": len(events), "entries": [entry for entry in entries if entry]}


def _entry(scenario: Scenario, number: int, event: Event) -> Json:
    scenery, line = scenery_of(scenario), presenter_of(scenario).describe(event)
    cue, row = scenery.cue(event), adjutant_of(scenario).sheet_row(event)
    if not plain(line) and cue is None and row is None:
        return None
    return {
        "number": number,
        "turn": event.turn,
        "phase": event.phase,
        "line": spans(line),
        "spots": scenery.spots(event),
        "cue": cue,
        "row": row,
    }


def spans(line: Line) -> list[tuple[str, str]]:
    """Each run of text with its stress. A terminal's colours would not suit the page's paper."""
    runs = [(line, "")] if isinstance(line, str) else line
    return [(text, _stress(style)) for text, style in runs if text]


def _stress(style: str) -> str:
    try:
        parsed = Style.parse(style)
    except StyleSyntaxError:
        return ""
    return "strong" if parsed.bold else "faint" if parsed.dim else ""


def verdict(view: View) -> Json:
    """None until the game is over."""
    result = view.result
    if result is None:
        return None
    drawn = result.winner is None and len(view.data.sides) > 1
    return {
        "headline": "You win" if result.winner == view.side else "A draw" if drawn else "You lose",
        "reason": result.reason,
        "debriefing": [spans(line) for line in presenter_of(view.data).debriefing(view)],
    }
