"""Ammunition (7.18) and jams (7.12)."""

from fof.games.fields_of_fire import units
from fof.games.fields_of_fire.fire import lines
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Rating, Role, SpecialRule


def tracks_ammo(state: MissionState) -> bool:
    return not state.scenario.has(SpecialRule.NO_AMMO_TRACKING)


def fires_heavy_weapon(unit: Unit) -> bool:
    """Whether a unit's basic VOF comes from a weapon that uses ammunition and can jam."""
    return unit.type.ammo is not None and unit.weapon.rating in (Rating.A, Rating.H)


def has_ammo(state: MissionState, unit: Unit, points: int = 1) -> bool:
    return unit.type.ammo is None or not tracks_ammo(state) or unit.ammo >= points


def concentrations_by(state: MissionState, unit: Unit) -> int:
    return sum(not attack.grenade and attack.source == unit.id for attack in state.attacks)


def ammo_due(state: MissionState, unit: Unit) -> int:
    """7.18.4: the points that a unit's basic fire and its concentrations cost this turn."""
    if not fires_heavy_weapon(unit) or (unit.target is None and not lines.lays_indirect(state, unit)):
        return 0
    basic = 1 if unit.fpl is None else state.scenario.constants.fire.fpl_ammo
    return basic + concentrations_by(state, unit)


def spend(state: MissionState, unit: Unit, points: int) -> None:
    if unit.type.ammo is None or not tracks_ammo(state):
        return
    unit = state.change(unit, ammo=max(0, state.units[unit.id].ammo - points))
    state.record("ammo_spent", unit=unit.id, points=points, left=unit.ammo)
    if unit.ammo == 0:
        run_out(state, unit)


def run_out(state: MissionState, unit: Unit) -> None:
    """7.18.2: a team whose Fire Team side has small arms flips to it; any other unit is marked."""
    flips = unit.steps == 1 and unit.type.reverts_to_small_arms
    unit = state.change(unit, out_of_ammo=True, flipped=unit.flipped or flips)
    state.record("out_of_ammo", unit=unit.id, flipped=flips)


def resupply(state: MissionState, unit: Unit, points: int) -> Unit:
    """7.18.3: a team that ran out also returns to its Good Order side."""
    unit = state.units[unit.id]
    flipped = unit.flipped and not unit.out_of_ammo
    return state.change(unit, ammo=unit.ammo + points, out_of_ammo=False, flipped=flipped)


def jam(state: MissionState, unit: Unit) -> None:
    """7.12: each step of the unit becomes a generic Fire Team."""
    fire_team = units.team_type(state.scenario, unit.friendly, Role.FIRE_TEAM)
    teams = [units.split_off(state, unit, fire_team) for _ in range(unit.steps - 1)]
    teams.append(units.exchange(state, unit, fire_team))
    state.record("jam", unit=unit.id, teams=[team.id for team in teams])
