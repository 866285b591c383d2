"""Where a position lets units go (2.4.1B, 2.6.1, 7.2.4)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

NOT_ON_PATROL: Final = Refusal("2.6.1", "only the patrol moves; the rest of the company holds its position")
ON_FPL: Final = Refusal("7.2.4", "a gun stays where it is while it has an FPL marker: `shift` frees it")
CONFINED: Final = Refusal("2.4.1", "the company stays within its perimeter")
BEYOND_THE_LINE: Final = Refusal(
    "2.4.1", "only the outpost's platoon, and Assault Teams by one row, go in front of the MLR"
)
WIRE: Final = Refusal("5.1.4", "nobody infiltrates through wire")


def why_not_stir(unit: Unit) -> Refusal | None:
    if unit.garrison:
        return NOT_ON_PATROL
    return None if unit.fpl is None else ON_FPL


def why_not_enter(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    """For a friendly unit. One that finds itself out of place may always head back."""
    mission = state.scenario.mission
    if not state.scenario.defensive or mission.position is None:
        return None
    perimeter = places.area(mission.position.cards)
    if mission.position.confined and place not in perimeter and unit.place in perimeter:
        return CONFINED
    falls_back = places.row_of(place) < places.row_of(unit.place)
    return None if falls_back or _may_stand_on(state, unit, place) else BEYOND_THE_LINE


def _may_stand_on(state: MissionState, unit: Unit, place: int) -> bool:
    line = state.sector.line
    if not line or places.row_of(place) <= line + (unit.lat is Role.ASSAULT_TEAM):
        return True
    return place == state.defences.outpost and may_join_outpost(state, unit)


def may_join_outpost(state: MissionState, unit: Unit) -> bool:
    """It holds the units of a single platoon."""
    outpost = state.defences.outpost
    there = [] if outpost is None else state.units_at(outpost, True)
    return bool(unit.platoon) and all(other.platoon == unit.platoon or other.lat for other in there)


def stragglers(state: MissionState) -> list[str]:
    """The units that the MLR has left out in front, which must come back as soon as they can."""
    if not state.scenario.defensive:
        return []
    away = [unit for unit in state.side(True) if unit.place != state.defences.outpost]
    return [unit.id for unit in away if not _may_stand_on(state, unit, unit.place)]


def crosses_wire(state: MissionState, origin: int, place: int) -> bool:
    position = state.scenario.mission.position
    if position is None or not position.wire:
        return False
    perimeter = places.area(position.cards)
    return (origin in perimeter) != (place in perimeter)
