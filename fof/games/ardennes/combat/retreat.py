"""Retreats, and the disruption that they bring (17, 18.1 to 18.4)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.ardennes import casualties, control
from fof.games.ardennes.combat.current import battle_of
from fof.games.ardennes.combat.retreat_paths import Path, RetreatPaths
from fof.games.ardennes.decisions import Question, hex_refusal, place_actions
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, Kind
from fof.games.ardennes.units import (
    BROKEN,
    DIGGING,
    DISRUPTED,
    ENGAGED,
    FIRED,
    OUT_OF_SUPPLY,
    RETREATED,
    STRATEGIC,
    TOWED,
    Unit,
)

ROUT: Final = 3  # hexes
NO_PATH: Final = Refusal("17.1", "no path of the right length that keeps to the priorities ends there")


def immobile(unit: Unit) -> bool:
    """17.7"""
    return unit.side == GERMAN and unit.counter.artillery and not unit.marks & TOWED


def why_eliminated(unit: Unit, hexes: int) -> str:
    """Why a retreat this long destroys a unit wherever it goes; empty if it does not."""
    if unit.marks & BROKEN:
        return "a retreat while broken (18.4)"
    if immobile(unit):
        return "no prime mover (17.7)"
    if hexes < ROUT:
        return ""
    if unit.marks & DISRUPTED:
        return "a long retreat while disrupted (18.2)"
    if unit.marks & OUT_OF_SUPPLY:
        return "a long retreat out of supply (23.4)"
    if unit.side == ALLIED and unit.counter.kind is Kind.ENGINEER:
        return "engineers in a long retreat (27.1)"
    return ""


def begin(state: ArdennesState, unit_id: int, hexes: int) -> None:
    unit = state.units[unit_id]
    if unit_id in battle_of(state).stragglers:
        casualties.eliminate(state, unit, "a second retreat (17.5)")
    elif cause := why_eliminated(unit, hexes):
        casualties.eliminate(state, unit, cause)
    elif RetreatPaths(state, unit).options(hexes):
        state.push(Retreat(unit.side, unit_id, hexes))
    else:
        casualties.eliminate(state, unit, "no path of retreat (17.2)")


def fall_back(state: ArdennesState, unit: Unit, path: Path, end: int, marks: int) -> None:
    if unit.counter.artillery:
        marks |= FIRED
    if end < 0:
        state.isolation.pop(unit.id, None)
    unit = unit.unmarked(ENGAGED | STRATEGIC | DIGGING).marked(marks)
    condition = "broken" if unit.marks & BROKEN else "disrupted" if unit.marks & DISRUPTED else ""
    board = state.board
    state.record(
        "retreated",
        unit=unit.name,
        start=board.name(unit.hex),
        path=list(map(board.name, path)),
        end=board.titled(end),
        condition=condition,
    )
    control.travel(state, unit, path, end)


class Retreat(Question):
    def __init__(self, side: int, unit: int, hexes: int) -> None:
        super().__init__(side, unit)
        self.hexes = hexes

    def prompt(self, state: ArdennesState) -> str:
        return f"{state.units[self.unit].name} must retreat {self.hexes} hexes. Where to?"

    def choices(self, state: ArdennesState) -> list[Action]:
        return place_actions(state, "to", RetreatPaths(state, state.units[self.unit]).options(self.hexes))

    def choose(self, state: ArdennesState, action: Action) -> None:
        unit, end = state.units[self.unit], state.board.place(action.target)
        broken = BROKEN if self.hexes >= ROUT or unit.marks & DISRUPTED else 0
        fall_back(
            state,
            unit,
            RetreatPaths(state, unit).options(self.hexes)[end],
            end,
            RETREATED | DISRUPTED | broken,
        )

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return hex_refusal(state, action, "to", NO_PATH)
