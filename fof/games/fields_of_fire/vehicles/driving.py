"""Moving a ground vehicle from card to card (10.5.2, 5.2.4)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.defence import limits, route
from fof.games.fields_of_fire.fire import aftermath, engagement
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.urban import areas, ways
from fof.games.fields_of_fire.vehicles import fleet
from fof_decks import Going

NO_GOING: Final = Refusal("5.2.4", "no vehicle can enter that terrain")
UNSEEN: Final = Refusal("5.2.4", "a vehicle does not enter a card that is still face down")
TRAFFIC_JAM: Final = Refusal("5.1.5", "that card has all the vehicles that it may")


def going(state: MissionState, place: int) -> Going:
    card = state.terrain.card(place)
    return Going.NORMAL if card is None else card.going


def why_not_stand(state: MissionState, place: int, friendly: bool) -> Refusal | None:
    """Why a card cannot take another ground vehicle."""
    if layout.is_staging(state, place):
        return None if friendly else movement.OUT_OF_BOUNDS
    if not (layout.in_bounds(state, place) if friendly else layout.exists(state, place)):
        return movement.OUT_OF_BOUNDS
    if state.terrain.card(place) is None:
        return UNSEEN
    if going(state, place) is Going.NO:
        return NO_GOING
    return None if fleet.room_for_vehicles(state, place, friendly) > 0 else TRAFFIC_JAM


def why_not_drive(state: MissionState, vehicle: Unit, place: int) -> Refusal | None:
    if places.distance(vehicle.place, place) != 1:
        return movement.NOT_ADJACENT
    refusal = why_not_stand(state, place, vehicle.friendly) or _why_not_by_road(state, vehicle, place)
    if refusal is not None or not vehicle.friendly:
        return refusal
    if any(unit.garrison for unit in fleet.passengers(state, vehicle)):
        return limits.NOT_ON_PATROL
    return orders.why_not_go(state, vehicle.place, place) or limits.why_not_enter(state, vehicle, place)


def streets_open_to(state: MissionState, vehicle: Unit, place: int) -> list[str]:
    """13.2.2: those of its own card, or of the next, that one move would bring it to."""
    if not areas.is_urban(state, place):
        return []
    return [name for name in areas.SIDES if movement.why_not_occupy(state, vehicle, place, name) is None]


def _why_not_by_road(state: MissionState, vehicle: Unit, place: int) -> Refusal | None:
    if not ways.is_involved(state, vehicle, place):
        return None
    blind = areas.is_urban(state, place) and not streets_open_to(state, vehicle, place)
    return ways.why_not_reach(state, vehicle, place) or (ways.NEAREST_STREET if blind else None)


def drive(state: MissionState, vehicle: Unit, place: int, street: str | None = None) -> None:
    """One card, or one street. Riders are Exposed, and it is the vehicle that checks for mines."""
    street = street or next(iter(streets_open_to(state, vehicle, place)), None)
    for rider in fleet.passengers(state, vehicle):
        state.change(rider, place=place, cover=street, exposed=True, target=None, fires_over=False)
    moved = state.change(vehicle, place=place, cover=street)
    state.record("drove", unit=vehicle.id, origin=places.name(vehicle.place), place=places.name(place))
    if vehicle.friendly and place != vehicle.place:
        orders.note_advance(state, place)
        for rider in fleet.passengers(state, moved):
            route.note_move(state, rider, vehicle.place)
    aftermath.after_move(state, vehicle, moved)
    engagement.update_fire(state)
