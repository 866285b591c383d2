"""Embarking, disembarking and loading (10.2, 5.1.6)."""

from math import ceil
from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import piles, places
from fof.games.fields_of_fire.command import carrying, movement
from fof.games.fields_of_fire.fire import aftermath, mines
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.units import steps_in
from fof.games.fields_of_fire.vehicle_tables import LIFTS, Zone
from fof.games.fields_of_fire.vehicles import fleet

NO_ROOM: Final = Refusal("10.2", "the vehicle has no room for it")
ELSEWHERE: Final = Refusal("10.2.1", "the vehicle must be on the unit's card")
SHAKEN: Final = Refusal("4.2.5", "a Pinned unit or a Paralyzed Team does not embark")
RESERVED: Final = Refusal("10.8.1", "the radio jeep has room for its observer alone")


def carriers(state: MissionState) -> list[Unit]:
    """The company's vehicles on the map that can take a load, parked jeeps included."""
    if not (state.away or state.census().vehicles):
        return []
    vehicles = fleet.on_map(state, True) + fleet.in_zone(state, Zone.PARKED)
    return [vehicle for vehicle in vehicles if fleet.chart(vehicle).capacity]


def room_in(state: MissionState, vehicle: Unit) -> int:
    """Each point of capacity takes a step, a casualty, or a step's load of one kind of ammunition."""
    per_step = state.scenario.constants.movement.ammo_per_step
    ammo = sum([ceil(vehicle.cargo.count(kind) / per_step[kind]) for kind in set(vehicle.cargo)])
    taken = steps_in(fleet.passengers(state, vehicle)) + vehicle.casualties + ammo
    return fleet.chart(vehicle).capacity - taken


def why_not_seat(state: MissionState, unit: Unit, vehicle: Unit) -> Refusal | None:
    owner = fleet.chart(vehicle).radio_for
    if owner and unit.type.id != owner:
        return RESERVED
    return NO_ROOM if room_in(state, vehicle) < unit.steps else None


def why_not_board(state: MissionState, unit: Unit) -> Refusal | None:
    if unit.pinned or unit.paralyzed:
        return SHAKEN
    return movement.why_not_stir(state, unit)


def why_not_embark(state: MissionState, unit: Unit, vehicle: Unit) -> Refusal | None:
    if unit.place != vehicle.place:
        return ELSEWHERE
    return why_not_board(state, unit) or why_not_seat(state, unit, vehicle)


def embark(state: MissionState, unit: Unit, vehicle: Unit) -> None:
    """10.2.1"""
    state.record("embarked", unit=unit.id, vehicle=vehicle.id)
    if fleet.is_a(vehicle, *LIFTS):
        fleet.note(state, leaving=(*state.traffic.leaving, unit.id))
        fleet.send_away(state, unit, Zone.ABOARD, aboard=vehicle.id)
        return
    if vehicle.id not in state.units:
        vehicle = fleet.bring_back(state, vehicle, vehicle.place)
    rider = state.change(unit, aboard=vehicle.id, cover=vehicle.cover, exposed=True)
    if fleet.chart(vehicle).radio_for:
        rider = state.change(rider, radios=rider.radios + vehicle.radios)
        state.change(vehicle, radios=())
    aftermath.after_move(state, unit, rider)


def has_room_to_dismount(state: MissionState, unit: Unit, place: int) -> bool:
    return layout.is_staging(state, place) or movement.room_on(state, place, unit.friendly) >= unit.steps


def disembark(state: MissionState, unit: Unit, vehicle: Unit, cover: str | None = None) -> Unit:
    """10.2.2. A radio that is built into the vehicle stays there."""
    cover = cover or vehicle.cover
    if unit.id in state.units:
        state.change(unit, aboard="", cover=cover, exposed=True)
    else:
        fleet.bring_back(state, unit, vehicle.place, cover=cover, exposed=True)
    if fleet.chart(vehicle).radio_for:
        fleet.update(state, vehicle, radios=state.units[unit.id].radios)
        state.change(unit, radios=())
    state.record("disembarked", unit=unit.id, vehicle=vehicle.id, place=places.name(vehicle.place))
    if vehicle.place in state.mines:
        mines.check_for_mines(state, state.units[unit.id])
    return state.units[unit.id]


def has_cargo(vehicle: Unit) -> bool:
    return bool(vehicle.casualties or vehicle.cargo or vehicle.assets)


def unload(state: MissionState, vehicle: Unit, cover: str | None = None) -> None:
    """Put down all that it carries but its passengers."""
    vehicle = fleet.current(state, vehicle.id)
    if has_cargo(vehicle):
        piles.drop(state, vehicle.place, cover, vehicle.casualties, assets=vehicle.assets, ammo=vehicle.cargo)
        fleet.update(state, vehicle, casualties=0, assets=(), cargo=())
        state.record("unloaded", unit=vehicle.id, place=places.name(vehicle.place))


def _takes_ammo(state: MissionState, vehicle: Unit, kind: AmmoKind) -> bool:
    part_load = vehicle.cargo.count(kind) % state.scenario.constants.movement.ammo_per_step[kind]
    return bool(part_load) or room_in(state, vehicle) > 0


def takes(state: MissionState, vehicle: Unit, item: str) -> bool:
    """Whether there is room for one more of a thing. There always is for an asset."""
    if fleet.chart(vehicle).radio_for:
        return False
    if item == carrying.CASUALTY:
        return room_in(state, vehicle) > 0
    return all(_takes_ammo(state, vehicle, kind) for kind in AmmoKind if kind.value == item)


def items_beside(state: MissionState, vehicle: Unit, cover: str | None = None) -> list[str]:
    """A word for each kind of thing in one area of its card for which it has room."""
    pile = piles.pile_at(state, vehicle.place, cover)
    words = [carrying.CASUALTY] * bool(pile.casualties) + [each.value for each in pile.ammo]
    words += [asset.value for asset in pile.assets]
    return [word for word in dict.fromkeys(words) if takes(state, vehicle, word)]


def load(state: MissionState, vehicle: Unit, item: str, cover: str | None = None) -> None:
    """As much of one thing as there is room for."""
    count = 0
    while item in items_beside(state, fleet.current(state, vehicle.id), cover):
        _load_one(state, fleet.current(state, vehicle.id), item, cover)
        count += 1
    if count:
        state.record("picked_up", unit=vehicle.id, item=item, count=count)


def _load_one(state: MissionState, vehicle: Unit, item: str, cover: str | None) -> None:
    pile = piles.pile_at(state, vehicle.place, cover)
    kind = next((kind for kind in pile.ammo if kind.value == item), None)
    if item == carrying.CASUALTY:
        piles.put_pile(state, replace(pile, casualties=pile.casualties - 1))
        fleet.update(state, vehicle, casualties=vehicle.casualties + 1)
    elif kind is not None:
        piles.put_pile(state, replace(pile, ammo=carrying.without(pile.ammo, kind)))
        fleet.update(state, vehicle, cargo=(*vehicle.cargo, kind))
    else:
        asset = next(asset for asset in pile.assets if asset.value == item)
        piles.put_pile(state, replace(pile, assets=carrying.without(pile.assets, asset)))
        fleet.update(state, vehicle, assets=(*vehicle.assets, asset))
