"""Words and colors that the parts of the terminal share."""

from typing import Any

from fof.core.words import capitalized
from fof.games.nato import notation
from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.terms import SIDES
from fof.games.nato.units import PASSENGER, SPENT, STRATEGIC_RESERVE, STRUCK, Unit, sector_of

Data = dict[str, Any]  # what an event carries

SIDE_LETTERS = ("W", "N")
SIDE_STYLES = ("bold #ffffff on #b01818", "bold #ffffff on #1848b0")
SIDE_COLORS = ("#e05050", "#4c8cf0")
BOOKKEEPING = SPENT | PASSENGER | STRUCK  # marks that a refusal explains when they matter


def side_name(side: str) -> str:
    """A side as the log names it, in a sentence."""
    return ("the Pact", "NATO")[SIDES.index(side)]


def subject(event: Data) -> str:
    """The side that an event is about, to begin a sentence."""
    return capitalized(side_name(event["side"]))


def values(unit: Unit) -> str:
    """Attack-defense-movement. In place of an attack, an HQ has its (range) and artillery its [points]."""
    if unit.counter.is_artillery:
        return f"[{unit.counter.artillery_points}]-{unit.defense}-{unit.movement}"
    first = f"({unit.counter.support_range})" if unit.counter.is_hq else str(unit.attack)
    return f"{first}-{unit.defense}-{unit.movement}"


def condition(unit: Unit) -> list[str]:
    marks = notation.mark_names(unit.marks & ~BOOKKEEPING)
    if unit.counter.is_hq:
        marks = [mark.replace("movement ", "") for mark in marks]
    return ["cadre", *marks] if unit.is_cadre else marks


def place(board: Board, where: int) -> str:
    """A hex with the name of its city, or a place off the map."""
    if where == STRATEGIC_RESERVE:
        return "Strategic Reserve"
    if sector_of(where):
        return f"sector {sector_of(where)} box"
    city = board.city_at.get(where)
    name = notation.place_name(board, where)
    return f"{name} {city.name}" if city else name
