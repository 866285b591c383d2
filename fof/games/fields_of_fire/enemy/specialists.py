"""Enemy units with priorities of their own: snipers, leaders, spotters and spent weapons (8.8-8.11)."""

from fof.games.fields_of_fire import draws, places, units
from fof.games.fields_of_fire.enemy import maneuver
from fof.games.fields_of_fire.enemy.targets import is_watched, opponents_in_sight
from fof.games.fields_of_fire.fire import support
from fof.games.fields_of_fire.pieces import FORTIFICATIONS, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, SpecialRule
from fof.games.fields_of_fire.terrain import cover
from fof.games.fields_of_fire.urban import areas


def act_by_own_rules(state: MissionState, unit: Unit) -> bool:
    """Carry out the turn of a unit that does not use the hierarchies. False for one that does."""
    if has_spent_its_weapon(unit) and unit.spotted:
        _slip_away(state, unit, "out_of_ammo")
        _hide_if_unwatched(state, unit)
    elif not unit.good_order:
        return False
    elif unit.role is Role.SNIPER:
        _sniper_acts(state, unit)
    elif unit.role is Role.SPOTTER:
        _spotter_acts(state, unit)
    elif unit.role is Role.LEADER and len(state.units_at(unit.place, False)) == 1:
        state.change(unit, flipped=True)  # 8.9
        state.record("leader_alone", unit=unit.id)
    else:
        return False
    return True


def has_spent_its_weapon(unit: Unit) -> bool:
    """8.11.1: a weapons team that is on its Fire Team side with nothing left to fire."""
    return unit.out_of_ammo and unit.type.reverts_to_small_arms


def _slip_away(state: MissionState, unit: Unit, why: str) -> None:
    if maneuver.can_fall_back(state, unit):
        state.record("enemy_slips_away", unit=unit.id, why=why)
        maneuver.fall_back(state, unit)


def _sniper_acts(state: MissionState, sniper: Unit) -> None:
    """8.8"""
    if not sniper.spotted:
        return
    shelter = cover.cover_of(state, sniper)
    dug_in = (shelter is not None and shelter.kind in FORTIFICATIONS) or areas.is_stronghold(
        state, sniper.place
    )
    if is_watched(state, sniper) and not dug_in:
        _slip_away(state, sniper, "spotted")
    _hide_if_unwatched(state, sniper)


def _hide_if_unwatched(state: MissionState, unit: Unit) -> None:
    """8.6.3: a sniper or a spent weapon is Unspotted again as soon as it is out of sight."""
    moved = state.units.get(unit.id)
    if moved is not None and not is_watched(state, moved) and not _has_spotted_company(state, moved):
        state.change(moved, spotted=False)
        state.record("enemy_hides", unit=moved.id)


def _has_spotted_company(state: MissionState, unit: Unit) -> bool:
    return any(other.spotted and other.id != unit.id for other in state.units_at(unit.place, False))


def _spotter_acts(state: MissionState, spotter: Unit) -> None:
    """8.10"""
    if state.scenario.enemy.spotters[spotter.type.id].missions is not None and not spotter.missions:
        _dismiss(state, spotter)
        return
    seen = sorted({unit.place for unit in opponents_in_sight(state, spotter)})
    if not seen:
        return
    target = draws.best(state, "spotter target", seen, lambda place: _spotter_priority(state, spotter, place))
    called = support.enemy_call_for_fire(state, spotter, target)
    if not called and state.scenario.has(SpecialRule.SPOTTERS_LEAVE_ON_FAILURE):
        _dismiss(state, spotter)


def _spotter_priority(state: MissionState, spotter: Unit, place: int) -> tuple[bool, bool, int, int]:
    registered = state.registered.get(spotter.type.id) == place
    stack = state.units_at(place, True)
    if any(unit.is_vehicle for unit in stack):
        return not registered, False, 0, 0
    return not registered, True, -units.steps_in(stack), places.distance(spotter.place, place)


def _dismiss(state: MissionState, spotter: Unit) -> None:
    state.record("enemy_leaves", unit=spotter.id, why="no_missions")
    units.remove(state, spotter)
