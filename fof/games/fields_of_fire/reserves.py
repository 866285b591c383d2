"""Friendly units that are kept off the map for an attempt or a patrol."""

from fof.games.fields_of_fire import units
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import layout


def set_aside(state: MissionState, unit: Unit) -> None:
    unit = state.units[unit.id]
    units.remove(state, unit)
    state.off_map = {**state.off_map, unit.id: unit.but(cover=None, target=None, fpl=None, aboard="")}


def recall(state: MissionState) -> None:
    """Bring them all back, to where the company starts."""
    waiting, state.off_map = state.off_map, {}
    for unit in waiting.values():
        state.put(unit.but(place=layout.starting_places(state)[0]))


def whole_company(state: MissionState) -> list[Unit]:
    """Every friendly unit but the vehicles, wherever it is."""
    everyone = (*state.side(True), *state.off_map.values(), *state.away.values())
    return [unit for unit in everyone if not unit.is_vehicle]
