"""The Retreat Segment (3.5.2)."""

from fof.games.fields_of_fire import draws, piles, places
from fof.games.fields_of_fire.command import carrying, movement
from fof.games.fields_of_fire.enemy import compass, maneuver
from fof.games.fields_of_fire.fire import engagement, volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, SpecialRule
from fof.games.fields_of_fire.terrain import layout, sight


def retreat(state: MissionState) -> None:
    for unit_id in list(state.units):
        unit = state.units[unit_id]
        if (
            unit.lat is not None
            and _must_retreat(state, unit)
            and (not unit.friendly or _ways_out(state, unit))
        ):
            _retreat(state, unit)
            engagement.update_fire(state)


def _must_retreat(state: MissionState, unit: Unit) -> bool:
    shaken = unit.paralyzed or (unit.lat is Role.LITTER_TEAM and has_casualty(state, unit))
    if not shaken or unit.pinned or unit.exposed or unit.mined or unit.aboard:
        return False
    return volume.under_fire(state, unit.place, unit.friendly)


def has_casualty(state: MissionState, unit: Unit) -> bool:
    """Whether a unit carries a casualty of its side, or shares its area with one."""
    pile = piles.pile_at(state, unit.place, unit.cover)
    return bool(unit.casualties or (pile.casualties if unit.friendly else pile.enemy_casualties))


def _retreat(state: MissionState, unit: Unit) -> None:
    state.record("retreat", unit=unit.id)
    if unit.lat is Role.LITTER_TEAM and not unit.casualties:
        unit = carrying.pick_up_casualty(state, unit)
    if not unit.friendly and maneuver.is_at_its_edge(state, unit.place):
        maneuver.leave_map(state, unit)
        return
    place = draws.best(state, "retreat", _ways_out(state, unit), lambda each: _danger(state, each))
    if not layout.is_staging(state, place):
        layout.turn_up(state, place)
    movement.force_move(state, unit, place)


def _ways_out(state: MissionState, unit: Unit) -> list[int]:
    if unit.friendly:
        ways = compass.homeward(state, unit.place)
    else:
        behind = compass.fan(unit.place, compass.rear(state, unit.place))
        ways = [place for place in behind if layout.in_bounds(state, place)]
    if state.scenario.has(SpecialRule.NO_DIAGONAL_MOVES):
        return [place for place in ways if not places.is_diagonal(unit.place, place)]
    return ways


def _danger(state: MissionState, place: int) -> tuple[bool, int]:
    return volume.has_vof(state, place), -sight.concealment(state, place)
