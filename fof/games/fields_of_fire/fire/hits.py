"""What a hit makes of a unit's steps (6.4.3)."""

from collections.abc import Sequence
from typing import Final

from fof.games.fields_of_fire import draws, piles, score, units
from fof.games.fields_of_fire.command import communications
from fof.games.fields_of_fire.pieces import Task, Unit
from fof.games.fields_of_fire.scenario import UnitType
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof_decks import HitEffect

TEAMS: Final = {
    HitEffect.PARALYZED: Role.PARALYZED_TEAM,
    HitEffect.LITTER: Role.LITTER_TEAM,
    HitEffect.FIRE_TEAM: Role.FIRE_TEAM,
    HitEffect.ASSAULT_TEAM: Role.ASSAULT_TEAM,
}


_FANATIC: Final = {HitEffect.LITTER: HitEffect.FIRE_TEAM, HitEffect.PARALYZED: HitEffect.CASUALTY}


def as_suffered(state: MissionState, unit: Unit, effects: Sequence[HitEffect]) -> list[HitEffect]:
    """A card's hit effects, as a human wave (8.14) or a fanatic (8.13) reads them."""
    if unit.human_wave:
        return [HitEffect.CASUALTY for _ in effects]
    fanatic = not unit.friendly and state.scenario.enemy.fanatic
    return [_FANATIC.get(effect, effect) if fanatic else effect for effect in effects]


def take_hit(state: MissionState, unit: Unit, effects: Sequence[HitEffect]) -> list[Unit]:
    """Convert one step for each effect. Returns the counters that are left, all Pinned."""
    unit = state.change(unit, pinned=not unit.human_wave)
    teams: list[Unit] = []
    for effect in effects:
        if unit.steps == 1:
            return _hit_last_step(state, unit, effect, teams)
        if effect is HitEffect.CASUALTY:
            _add_casualty(state, unit)
        else:
            teams.append(_shed_step(state, unit, effect))
        unit = state.change(unit, steps=unit.steps - 1)
    if unit.steps == 1 and _needs_two_steps(unit):
        unit = units.last_step(state, unit)
    return [*teams, unit]


def _needs_two_steps(unit: Unit) -> bool:
    return unit.type.steps > 1 and not unit.type.one_step_side


def _charted(state: MissionState, unit: Unit, effect: HitEffect) -> UnitType | None:
    """The breakdown chart's counter for the step now hit, where the effect calls for it."""
    charted = state.scenario.unit_types[unit.type.breakdown[unit.type.steps - unit.steps]]
    named = charted.fire_team is not None
    return charted if effect is HitEffect.FIRE_TEAM or (effect is HitEffect.ASSAULT_TEAM and named) else None


def _shed_step(state: MissionState, unit: Unit, effect: HitEffect) -> Unit:
    if effect is HitEffect.FIRE_TEAM and _has_spare_gun(state, unit):
        return _hand_out_spare_gun(state, unit)
    charted = _charted(state, unit, effect)
    if charted is None:
        return units.split_off(state, unit, units.team_type(state.scenario, unit.friendly, TEAMS[effect]))
    team = units.split_off(state, unit, charted)
    if charted.fire_team is None:
        return team
    # 7.18.1B: each mortar team has as many points as its section had.
    team = state.change(team, flipped=True, ammo=unit.ammo, out_of_ammo=unit.out_of_ammo)
    return units.christen(state, team, unit, unit.type.steps - unit.steps)


def _has_spare_gun(state: MissionState, unit: Unit) -> bool:
    gun = unit.type.spare_gun
    if gun is None or gun.step != unit.type.steps - unit.steps + 1:
        return False
    return draws.happens(state, "second gun", gun.chance)


def _hand_out_spare_gun(state: MissionState, unit: Unit) -> Unit:
    """The two guns divide what ammunition is left."""
    assert unit.type.spare_gun is not None
    team = units.split_off(state, unit, state.scenario.unit_types[unit.type.spare_gun.type])
    share = unit.ammo // 2
    state.change(unit, ammo=unit.ammo - share)
    return state.change(team, ammo=share, out_of_ammo=not share)


def _hit_last_step(state: MissionState, unit: Unit, effect: HitEffect, teams: list[Unit]) -> list[Unit]:
    if effect is HitEffect.CASUALTY:
        return _lose_last_step(state, unit, teams)
    if _needs_two_steps(unit) and _charted(state, unit, effect) is not None:
        unit = units.last_step(state, unit)
    still_fights = effect in (HitEffect.FIRE_TEAM, HitEffect.ASSAULT_TEAM)
    if still_fights and unit.type.fire_team is not None:
        unit = state.change(unit, flipped=True)
    elif unit.role is not TEAMS[effect]:
        unit = units.become_team(state, unit, TEAMS[effect])
    return [*teams, unit]


def _lose_last_step(state: MissionState, unit: Unit, teams: list[Unit]) -> list[Unit]:
    """5.1.6E: its load passes to the last step that is left, or falls to the ground."""
    _add_casualty(state, unit)
    if teams:
        load = {"assets": unit.assets, "radios": unit.radios, "casualties": unit.casualties}
        teams = [*teams[:-1], state.change(teams[-1], **load)]
    else:
        communications.lose_radios(state, unit)
        piles.drop_load(state, state.change(unit, radios=(), cargo=()))
    units.remove(state, unit)
    return teams


def _add_casualty(state: MissionState, unit: Unit) -> None:
    piles.drop_casualties(state, unit, 1)
    state.casualties += unit.friendly
    score.award(state, Task.ENEMY_FALLEN, int(not unit.friendly))
