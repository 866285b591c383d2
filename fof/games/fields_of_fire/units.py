"""Putting counters into play, exchanging them and removing them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final

from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import RosterUnit, Scenario, UnitType
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

TEAM_PREFIX: Final = "TM"
ENEMY_PREFIX: Final = "EN"


@lru_cache(maxsize=16)
def whole_roster(scenario: Scenario) -> tuple[RosterUnit, ...]:
    """Every named friendly counter, whether or not it is fielded."""
    company = scenario.company
    lines = company.units + company.higher_hqs + company.reserves
    return tuple(each for line in lines for each in (line, *line.splits_into))


@lru_cache(maxsize=1024)
def roster_unit(scenario: Scenario, unit_id: str) -> RosterUnit | None:
    return next((line for line in whole_roster(scenario) if line.id == unit_id), None)


def steps_in(units: Iterable[Unit]) -> int:
    steps = 0
    for unit in units:
        steps += unit.steps
    return steps


def company_infantry(state: MissionState) -> list[Unit]:
    """The friendly units on the map that are not vehicles (1.2.6)."""
    return [unit for unit in state.side(True) if not unit.is_vehicle]


def free_id(state: MissionState, friendly: bool) -> str:
    """The lowest id that no counter of that side now has."""
    prefix = TEAM_PREFIX if friendly else ENEMY_PREFIX
    number = 1
    while (name := f"{prefix}{number}") in state.units or name in state.off_map or name in state.away:
        number += 1
    return name


def muster(state: MissionState, line: RosterUnit, place: int) -> Unit:
    """Put a named counter into play at full strength, with its ammunition and radios."""
    unit_type = state.scenario.unit_types[line.type]
    return state.put(
        Unit(
            id=line.id,
            type=unit_type,
            friendly=True,
            place=place,
            steps=unit_type.steps,
            training=line.experience,
            platoon=line.platoon,
            ammo=line.ammo,
            radios=line.radios,
            cargo=line.cargo,
            answers_to=line.answers_to,
        )
    )


def new_enemy(state: MissionState, unit_type: UnitType, place: int, cover: str | None, **fields: Any) -> Unit:
    """An enemy unit that is not yet in play."""
    scenario = state.scenario
    training = scenario.mission.attempt(state.attempt).experience or scenario.enemy.experience
    fields = {"steps": unit_type.steps, "training": training, **fields}
    return Unit(id=free_id(state, False), type=unit_type, friendly=False, place=place, cover=cover, **fields)


def enemy_ammo(state: MissionState, unit_type: UnitType) -> int:
    """What an enemy unit of this type arrives with, in this attempt."""
    usual = state.scenario.enemy.ammo.get(unit_type.id, 0)
    return state.scenario.mission.attempt(state.attempt).ammo.get(unit_type.id, usual)


def add_enemy(state: MissionState, unit_type: UnitType, place: int, cover: str | None, **fields: Any) -> Unit:
    return state.put(new_enemy(state, unit_type, place, cover, **fields))


def team_type(scenario: Scenario, friendly: bool, role: Role) -> UnitType:
    """A side's generic counter for one kind of limited action team."""
    teams = scenario.company.teams if friendly else scenario.enemy.teams
    ids = {
        Role.ASSAULT_TEAM: teams.assault,
        Role.FIRE_TEAM: teams.fire,
        Role.LITTER_TEAM: teams.litter,
        Role.PARALYZED_TEAM: teams.paralyzed,
    }
    return scenario.unit_types[ids[role]]


def split_off(state: MissionState, unit: Unit, unit_type: UnitType, unit_id: str | None = None) -> Unit:
    """A new one-step counter beside `unit` and in the same plight. It carries nothing."""
    return state.put(
        Unit(
            id=unit_id or free_id(state, unit.friendly),
            type=unit_type,
            friendly=unit.friendly,
            place=unit.place,
            steps=1,
            training=unit.training,
            katusa=unit.katusa,
            cover=unit.cover,
            pinned=unit.pinned,
            exposed=unit.exposed,
            mined=unit.mined,
            human_wave=unit.human_wave,
            spotted=unit.spotted,
            target=unit.target,
            holds_fire=unit.holds_fire,
            contact=unit.contact,
            garrison=unit.garrison,
            aboard=unit.aboard,
        )
    )


def become_team(state: MissionState, unit: Unit, role: Role) -> Unit:
    """Exchange a unit for a generic team."""
    return exchange(state, unit, team_type(state.scenario, unit.friendly, role))


def exchange(state: MissionState, unit: Unit, unit_type: UnitType) -> Unit:
    """Exchange a unit for a one-step counter, which takes its load (5.1.6E).

    A named friendly counter is Removed from Play; any other keeps its id.
    """
    keeps_ammo = unit_type.ammo is not None and unit_type.ammo is unit.type.ammo
    team = state.change(
        unit,
        type=unit_type,
        steps=1,
        flipped=False,
        platoon=0,
        ammo=unit.ammo if keeps_ammo else 0,
        out_of_ammo=unit.out_of_ammo and keeps_ammo,
    )
    if team.friendly and not team.id.startswith(TEAM_PREFIX):
        return rename(state, team, free_id(state, True))
    return team


def rename(state: MissionState, unit: Unit, unit_id: str) -> Unit:
    """Give a unit another id. Markers that lie on it stay with it."""
    renamed = state.change(unit, id=unit_id)
    state.attacks = [attack.following(unit.id, unit_id) for attack in state.attacks]
    remove(state, unit)
    return renamed


def lose_step(state: MissionState, unit: Unit, last_as: Role = Role.FIRE_TEAM) -> Unit | None:
    """Take one step from a unit, and return what is left of it.

    A last step that has no side of its own becomes a team. A one-step unit leaves with its load.
    """
    unit = state.units[unit.id]
    if unit.steps == 1:
        remove(state, unit)
        return None
    if unit.steps > 2 or unit.type.one_step_side:
        return state.change(unit, steps=unit.steps - 1)
    if last_as is Role.FIRE_TEAM:
        return last_step(state, unit)
    return become_team(state, unit, last_as)


def last_step(state: MissionState, unit: Unit) -> Unit:
    """Exchange a multi-step unit for the last counter of its breakdown chart."""
    team = exchange(state, unit, state.scenario.unit_types[unit.type.breakdown[-1]])
    return christen(state, team, unit, unit.type.steps - 1)


def christen(state: MissionState, team: Unit, parent: Unit, step: int) -> Unit:
    """Where the roster names the team that a step of `parent` becomes, give `team` that id."""
    line = roster_unit(state.scenario, parent.id) if parent.friendly else None
    if line is None or step >= len(line.splits_into) or line.splits_into[step].id in state.units:
        return team
    return state.change(rename(state, team, line.splits_into[step].id), platoon=parent.platoon)


def remove(state: MissionState, unit: Unit) -> None:
    """Remove a unit from play, with all that it carries and the markers on it alone."""
    state.discard(unit)
    for rider in state.side(unit.friendly) if unit.is_vehicle else ():
        if rider.aboard == unit.id:
            state.change(rider, aboard="")
    if state.attacks:
        state.attacks = [attack for attack in state.attacks if attack.unit != unit.id]
