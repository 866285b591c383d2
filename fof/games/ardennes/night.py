"""Night markers (25.3), and Peiper's first night (27.5)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN, HALVES, Trait
from fof.games.ardennes.units import DISRUPTED, ENGAGED, MOVED, NIGHT, OUT_OF_SUPPLY, RESTED, STRATEGIC, Unit
from fof.hexes.sets import EVERYWHERE, HexSet, has, members, only

FIRST_NIGHT: Final = 2
UNFIT_AT_NIGHT: Final = ENGAGED | OUT_OF_SUPPLY | DISRUPTED

WRONG_TIME: Final = Refusal("25.33", "night markers go on units on the map, in any PM turn but the last")
MARKED: Final = Refusal("25.33", "it has a night marker already")
UNFIT: Final = Refusal("25.34", "it is engaged, out of supply or disrupted")
TIRED: Final = Refusal("25.35", "it has used more than 1 movement point")
NO_MARKER: Final = Refusal("25.31", "all the night markers are in use")
ASLEEP: Final = Refusal("25.33", "only units with night markers act at night")


def why_not_mark(state: ArdennesState, unit: Unit) -> Refusal | None:
    if not _night_follows(state) or unit.hex < 0:
        return WRONG_TIME
    return _why_unfit(unit) or (None if has(_marker_sites(state), unit.hex) else NO_MARKER)


def markable(state: ArdennesState, units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if why_not_mark(state, unit) is None]


def every_markable(state: ArdennesState, side: int) -> list[Unit]:
    """`markable` of all the side's units, without a look at each."""
    if not _night_follows(state):
        return []
    sites = _marker_sites(state)
    if sites == EVERYWHERE:
        return state.roll(side, _is_fit)
    units = [
        unit for hex_ in members(sites & state.occupied[side]) for unit in state.at(hex_) if _is_fit(unit)
    ]
    return sorted(units, key=lambda unit: unit.id)


def _is_fit(unit: Unit) -> bool:
    return unit.hex >= 0 and _why_unfit(unit) is None


def _night_follows(state: ArdennesState) -> bool:
    return state.afternoon and not state.night and state.turn != state.scenario.last_turn


def _marker_sites(state: ArdennesState) -> HexSet:
    """A marker serves a whole stack."""
    return EVERYWHERE if state.night_stacks.bit_count() < state.rules.markers.night else state.night_stacks


def _why_unfit(unit: Unit) -> Refusal | None:
    if unit.marks & NIGHT:
        return MARKED
    if unit.marks & UNFIT_AT_NIGHT:
        return UNFIT
    return TIRED if unit.marks & MOVED and not unit.marks & RESTED else None


def rest(state: ArdennesState, unit: Unit, spent: int) -> Unit:
    """The unit after a move of so many half points."""
    if state.afternoon and not state.night and spent <= state.rules.movement.night_marked * HALVES:
        return unit.marked(RESTED)
    return unit.unmarked(RESTED)


def mark(state: ArdennesState, unit: Unit) -> None:
    state.night_stacks |= only(unit.hex)
    state.put(unit.marked(NIGHT | MOVED).unmarked(STRATEGIC))
    state.record("night marker", unit=unit.name)


def why_not_awake(unit: Unit) -> Refusal | None:
    if not unit.marks & NIGHT:
        return ASLEEP
    return UNFIT if unit.marks & UNFIT_AT_NIGHT else None


def _peiper(state: ArdennesState) -> list[Unit]:
    if not state.night or state.turn != FIRST_NIGHT or state.phasing != GERMAN:
        return []
    return [unit for unit in state.on_map(GERMAN) if Trait.PEIPER in unit.counter.traits]


def rouse_peiper(state: ArdennesState) -> None:
    for unit in _peiper(state):
        state.mark(unit.id, NIGHT)


def rouse_peipers_companions(state: ArdennesState) -> None:
    """They may attack with him, though they could not move."""
    for unit in _peiper(state):
        for other in state.at(unit.hex):
            state.mark(other.id, NIGHT)
