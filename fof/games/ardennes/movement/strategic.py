"""Strategic movement, trucks (12) and prime movers (22.3), which share their markers."""

from typing import Final

from fof.core.action import Refusal
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, ARRIVING, GERMAN, Nation, Trait
from fof.games.ardennes.units import (
    DEPLOYED,
    DISRUPTED,
    ENGAGED,
    FROZEN,
    MOVED,
    NIGHT,
    OUT_OF_SUPPLY,
    REPLACED,
    STRATEGIC,
    TOWED,
    Unit,
)
from fof.hexes.sets import HexSet, has, less, set_of

SLOWED: Final = DISRUPTED | OUT_OF_SUPPLY | ENGAGED | FROZEN | NIGHT | REPLACED | DEPLOYED

AT_NIGHT: Final = Refusal("25.31", "there is no strategic movement at night")
SURPRISED: Final = Refusal("29.4", "the Americans have no strategic movement on turn 1")
INELIGIBLE: Final = Refusal("12.1", "German infantry and artillery have no strategic movement")
HAMPERED: Final = Refusal("12.1", "it is disrupted, out of supply or otherwise held back")
IN_CONTACT: Final = Refusal("12.2", "it is next to the enemy")
OFF_ROAD: Final = Refusal("12.1", "it is not on a road")
ON_FOOT: Final = Refusal("12.61", "it must first spend a turn boarding trucks")
NO_NEED: Final = Refusal("12.61", "it needs no trucks, or has them, or may arrive in them")
NO_MARKER: Final = Refusal("12.4", "all the strategic movement markers are in use")
NOT_GUNS: Final = Refusal("22.3", "prime movers are for German artillery that is free to move")
NO_PRIME_MOVER: Final = Refusal("22.3", "its army's prime movers are all in use")


def committed(state: ArdennesState, unit: Unit) -> bool:
    return state.turn <= state.rules.calendar.committed_until and Trait.COMMITTED in state.origin(unit).traits


def regiment(state: ArdennesState, unit: Unit) -> str:
    """Units for which this is the same may share a marker (12.4)."""
    if unit.counter.formation in state.rules.markers.brigades:
        return unit.counter.formation
    return state.origin(unit).name


def _may_hold_a_marker(unit: Unit) -> bool:
    is_rushed = unit.hex == ARRIVING and Trait.RUSHED in unit.counter.traits
    return is_rushed or unit.marks & (STRATEGIC | TOWED) != 0


def _is_column(unit: Unit) -> bool:
    return unit.marks & STRATEGIC != 0 and unit.hex >= 0


def marker_free(state: ArdennesState, unit: Unit) -> bool:
    """Markers are kept back for the airborne divisions on the turn that they are rushed in (31.2)."""
    own = (unit.hex, regiment(state, unit))
    in_use = 0
    columns = set()
    for other in state.roll(unit.side, _may_hold_a_marker):
        if other.marks & STRATEGIC:
            columns.add((other.hex, regiment(state, other)))
        elif other.marks & TOWED or (
            other.hex == ARRIVING and other is not unit and offmap.rushed(state, other)
        ):
            in_use += 1
    return in_use + len(columns - {own}) < state.rules.markers.strategic[unit.side]


def convoy_hexes(state: ArdennesState, unit: Unit) -> HexSet:
    """Where units of its regiment that began this phase with it have gone by strategic movement."""
    if state.opening is None:
        return 0
    began = state.opening.units
    return set_of(
        other.hex
        for other in state.roll(unit.side, _is_column)
        if other.marks & MOVED
        and began[other.id].hex == began[unit.id].hex
        and regiment(state, other) == regiment(state, unit)
    )


def _why_not_on_the_road(state: ArdennesState, unit: Unit) -> Refusal | None:
    counter = unit.counter
    if state.night:
        return AT_NIGHT
    if state.turn == 1 and counter.nation is Nation.US:
        return SURPRISED
    if unit.side == GERMAN and (counter.artillery or not counter.mechanized):
        return INELIGIBLE
    if unit.marks & SLOWED or committed(state, unit):
        return HAMPERED
    if state.beside_enemy(unit):
        return IN_CONTACT
    return OFF_ROAD if unit.hex >= 0 and not has(state.ground.road_hexes, unit.hex) else None


def why_not_strategic(state: ArdennesState, unit: Unit) -> Refusal | None:
    if refusal := _why_not_on_the_road(state, unit):
        return refusal
    if not (unit.counter.mechanized or unit.marks & STRATEGIC or unit.hex == ARRIVING):
        return ON_FOOT
    return None if marker_free(state, unit) or convoy_hexes(state, unit) else NO_MARKER


def why_not_truck(state: ArdennesState, unit: Unit) -> Refusal | None:
    if unit.counter.mechanized or unit.marks & STRATEGIC or unit.hex == ARRIVING:
        return NO_NEED
    return _why_not_on_the_road(state, unit) or (None if marker_free(state, unit) else NO_MARKER)


def why_not_tow(state: ArdennesState, unit: Unit) -> Refusal | None:
    if unit.side == ALLIED or not unit.counter.artillery or unit.marks & (ENGAGED | FROZEN):
        return NOT_GUNS
    if unit.marks & TOWED:
        return None
    army = unit.counter.color
    marked = state.roll(GERMAN, _may_hold_a_marker)
    towed = [other for other in marked if other.marks & TOWED and other.counter.color == army]
    if len(towed) >= state.rules.markers.prime_movers.get(army, 0):
        return NO_PRIME_MOVER
    return None if marker_free(state, unit) else NO_MARKER


def parking(state: ArdennesState, unit: Unit) -> HexSet:
    """12.2: where a column may halt, apart from its own convoy's hexes."""
    if not marker_free(state, unit):
        return 0
    columns = set_of([other.hex for other in state.roll(unit.side, _is_column) if other.id != unit.id])
    return less(state.board.grid.all, state.occupied[unit.side] | state.ground.roads.across(columns))
