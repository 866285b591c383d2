"""Finding vehicles and their passengers, on the map and off it."""

from typing import Any

from msgspec.structs import replace

from fof.games.fields_of_fire import units
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.vehicle_tables import Vehicle, VehicleKind, Zone


def chart(unit: Unit) -> Vehicle:
    vehicle = unit.type.vehicle
    assert vehicle is not None
    return vehicle


def is_a(unit: Unit, *kinds: VehicleKind) -> bool:
    vehicle = unit.type.vehicle
    return vehicle is not None and vehicle.kind in kinds


def note(state: MissionState, **changes: Any) -> None:
    state.traffic = replace(state.traffic, **changes)


def mark_acted(state: MissionState, name: str) -> None:
    """10.4: Moved/Fired."""
    if name not in state.traffic.acted:
        note(state, acted=(*state.traffic.acted, name))


def on_map(state: MissionState, friendly: bool | None = None) -> list[Unit]:
    return [unit for unit in state.census().vehicles if friendly in (None, unit.friendly)]


def in_zone(state: MissionState, *zones: Zone) -> list[Unit]:
    return [unit for unit in state.away.values() if unit.zone in zones]


def in_action(state: MissionState, name: str) -> Unit | None:
    """A vehicle on the map or in the air above it. Once it is wrecked, a survivor may have its name."""
    aloft = state.away.get(name)
    unit = aloft if aloft is not None and aloft.zone is Zone.OVERHEAD else state.units.get(name)
    return unit if unit is not None and unit.is_vehicle else None


def current(state: MissionState, name: str) -> Unit:
    return state.units.get(name) or state.away[name]


def update(state: MissionState, unit: Unit, **changes: Any) -> Unit:
    """Like `state.change`, wherever the unit is."""
    if unit.id in state.units:
        return state.change(unit, **changes)
    changed = state.away[unit.id].but(**changes)
    state.away = {**state.away, unit.id: changed}
    return changed


def send_away(state: MissionState, unit: Unit, zone: Zone, **changes: Any) -> Unit:
    """Take a unit off the map, or from one zone to another. A new unit may begin there."""
    unit = state.units.get(unit.id) or state.away.get(unit.id, unit)
    if unit.id in state.units:
        units.remove(state, unit)
    gone = unit.but(zone=zone, cover=None, target=None, fpl=None, exposed=False, mined=False, **changes)
    state.away = {**state.away, unit.id: gone}
    return gone


def bring_back(state: MissionState, unit: Unit, place: int, **changes: Any) -> Unit:
    unit = state.away[unit.id]
    strike_off(state, unit)
    return state.put(unit.but(zone=None, aboard="", place=place, **changes))


def strike_off(state: MissionState, unit: Unit) -> None:
    """Remove a unit from play, wherever it is."""
    if unit.id in state.units:
        units.remove(state, unit)
    else:
        state.away = {name: other for name, other in state.away.items() if name != unit.id}


def passengers(state: MissionState, vehicle: Unit) -> list[Unit]:
    """Those who ride in the open stay on the map. Those who are shut in do not (10.2.1)."""
    name = vehicle.id
    return [unit for unit in (*state.units.values(), *state.away.values()) if unit.aboard == name]


def room_for_vehicles(state: MissionState, place: int, friendly: bool) -> int:
    """5.1.5"""
    there = sum(unit.is_vehicle for unit in state.units_at(place, friendly))
    return state.scenario.constants.vehicles.stacking_limit - there


def park_empty_jeeps(state: MissionState) -> None:
    """10.8.8: a vehicle with no crew is a unit only while somebody drives it."""
    for vehicle in on_map(state):
        if not chart(vehicle).crew and not passengers(state, vehicle):
            send_away(state, vehicle, Zone.PARKED, pinned=False)
