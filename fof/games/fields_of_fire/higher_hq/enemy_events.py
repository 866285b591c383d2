"""The enemy higher HQ events (3.4.1). A unit that one affects takes no activity check."""

from collections.abc import Callable

from msgspec.structs import replace

from fof.games.fields_of_fire import piles, places, score, units
from fof.games.fields_of_fire.defence import line
from fof.games.fields_of_fire.enemy import maneuver
from fof.games.fields_of_fire.enemy.behaviors import attempt_rally, can_rally
from fof.games.fields_of_fire.enemy.turns import note_acted
from fof.games.fields_of_fire.fire import ammunition
from fof.games.fields_of_fire.fire.engagement import update_fire
from fof.games.fields_of_fire.higher_hq import pressure
from fof.games.fields_of_fire.higher_hq.machine_guns import toggle_ammunition
from fof.games.fields_of_fire.pieces import MORTAR_ROLES, Task, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind, EnemyEvent, PcLetter, Role
from fof.games.fields_of_fire.vehicles import support_events


def happen(state: MissionState, event: EnemyEvent) -> None:
    state.record("enemy_event", event=event.value)
    EFFECTS[event](state)


def _evacuate_casualties(state: MissionState) -> None:
    for pile in list(state.piles):
        if pile.enemy_casualties and not state.units_at(pile.place, True):
            piles.put_pile(state, replace(pile, enemy_casualties=0))
    for unit in _out_of_reach(state):
        if unit.casualties:
            state.change(unit, casualties=0)


def _out_of_reach(state: MissionState) -> list[Unit]:
    return [unit for unit in state.side(False) if not state.units_at(unit.place, True)]


def _displace(state: MissionState, leaves: Callable[[Unit], bool]) -> None:
    for unit in _out_of_reach(state):
        if leaves(unit):
            state.record("enemy_leaves", unit=unit.id, why="displaced")
            units.remove(state, unit)


def _displace_mortars(state: MissionState) -> None:
    _displace(state, lambda unit: unit.role in MORTAR_ROLES)


def _displace_leaders(state: MissionState) -> None:
    _displace(state, lambda unit: unit.role is Role.LEADER)


def _displace_machine_guns(state: MissionState) -> None:
    _displace(state, lambda unit: unit.role is Role.MACHINE_GUN)


def _displace_hmgs(state: MissionState) -> None:
    _displace(state, lambda unit: unit.role is Role.MACHINE_GUN and unit.type.weapon.tripod)


def _rally(state: MissionState) -> None:
    for unit in state.side(False):
        if can_rally(state, unit):
            note_acted(state, unit)
            attempt_rally(state, unit)


def _displace_spotters(state: MissionState) -> None:
    for unit in state.side(False):
        if unit.role is Role.SPOTTER:
            state.record("enemy_leaves", unit=unit.id, why="no_missions")
            units.remove(state, unit)


def _rearmost_first(state: MissionState) -> list[Unit]:
    infantry = [unit for unit in state.side(False) if unit.type.vehicle is None]
    return sorted(infantry, key=lambda unit: -places.row_of(unit.place))


def _fall_back_from_line(state: MissionState) -> None:
    fall_back(state)
    update_fire(state)
    line.offer_advance(state)


def fall_back(state: MissionState) -> None:
    for unit in _rearmost_first(state):
        if not unit.pinned and maneuver.can_go_straight_back(state, unit):
            note_acted(state, unit)
            maneuver.go_straight_back(state, unit)


def _give_ground(state: MissionState) -> None:
    for unit in _rearmost_first(state):
        near = state.units_at(unit.place, True) or pressure.is_beside(state, unit.place, friendly=True)
        if near and unit.lat is not Role.PARALYZED_TEAM and maneuver.can_go_straight_back(state, unit):
            note_acted(state, unit)
            maneuver.go_straight_back(state, unit)


def _scatter(state: MissionState) -> None:
    """Falling back where there is no front line, and so no straight way back."""
    for unit in state.side(False):
        if not unit.pinned and maneuver.can_fall_back(state, unit):
            note_acted(state, unit)
            maneuver.fall_back(state, unit)


def _charge(state: MissionState) -> None:
    for unit in state.side(False):
        ways = maneuver.ways_to_charge(state, unit) if unit.role in (Role.SQUAD, Role.ASSAULT_TEAM) else []
        if ways:
            note_acted(state, unit)
            maneuver.go(state, unit, ways[0], None)


def _more_ammo(state: MissionState) -> None:
    for unit in state.side(False):
        if unit.role is Role.MACHINE_GUN:
            ammunition.resupply(state, unit, state.scenario.enemy.more_ammo)


def _reinforcements(state: MissionState) -> None:
    for place in list(state.contacts):
        state.contacts[place] = PcLetter.A


def _unpin(state: MissionState) -> None:
    for unit in state.side(False):
        if unit.pinned:
            note_acted(state, state.change(unit, pinned=False))


def _recover(state: MissionState) -> None:
    for unit in state.side(False):
        if unit.lat in (Role.PARALYZED_TEAM, Role.LITTER_TEAM):
            note_acted(state, units.become_team(state, unit, Role.FIRE_TEAM))


def _machine_gun_ammo(state: MissionState) -> None:
    toggle_ammunition(state, friendly=False)
    for unit in state.side(False):
        if unit.type.ammo is AmmoKind.MG:
            note_acted(state, unit)


def _breaking_point(state: MissionState) -> None:
    for unit in state.side(False):
        if unit.paralyzed:
            state.record("enemy_leaves", unit=unit.id, why="broken")
            piles.drop_load(state, unit)
            units.remove(state, unit)
        elif unit.lat is Role.LITTER_TEAM:
            note_acted(state, units.become_team(state, unit, Role.PARALYZED_TEAM))


def _surrender(state: MissionState) -> None:
    for unit in state.side(False):
        if state.units_at(unit.place, True):
            state.record("captured", units=[unit.id], friendly=False, place=places.name(unit.place))
            score.award(state, Task.PRISONER, unit.steps)
            piles.drop_load(state, unit)
            units.remove(state, unit)


EFFECTS: dict[EnemyEvent, Callable[[MissionState], None]] = {
    EnemyEvent.EVACUATE_CASUALTIES: _evacuate_casualties,
    EnemyEvent.DISPLACE_MORTARS: _displace_mortars,
    EnemyEvent.DISPLACE_LEADERS: _displace_leaders,
    EnemyEvent.DISPLACE_HMGS: _displace_hmgs,
    EnemyEvent.RALLY: _rally,
    EnemyEvent.FALL_BACK: fall_back,
    EnemyEvent.COUNTER_ATTACK: pressure.counter_attack,
    EnemyEvent.REINFORCEMENTS: _reinforcements,
    EnemyEvent.UNPIN: _unpin,
    EnemyEvent.RECOVER: _recover,
    EnemyEvent.MACHINE_GUN_AMMO: _machine_gun_ammo,
    EnemyEvent.BREAKING_POINT: _breaking_point,
    EnemyEvent.SURRENDER: _surrender,
    EnemyEvent.DISPLACE_MACHINE_GUNS: _displace_machine_guns,
    EnemyEvent.DISPLACE_SPOTTERS: _displace_spotters,
    EnemyEvent.BREAK_CONTACT: lambda state: _displace(state, lambda unit: not unit.pinned),
    EnemyEvent.GIVE_GROUND: _give_ground,
    EnemyEvent.SCATTER: _scatter,
    EnemyEvent.CHARGE: _charge,
    EnemyEvent.MORE_AMMO: _more_ammo,
    EnemyEvent.THICKEN_THE_FRONT: pressure.thicken_the_front,
    EnemyEvent.SWELL_THE_WAVES: pressure.swell_the_waves,
    EnemyEvent.SHIFT_LINES: pressure.shift_lines,
    EnemyEvent.TUNNELS: pressure.tunnels,
    EnemyEvent.FRESH_TROOPS: pressure.fresh_troops,
    EnemyEvent.SNIPER: pressure.sniper,
    EnemyEvent.HEAVY_MORTAR: pressure.heavy_mortar,
    EnemyEvent.HEAVY_ARTILLERY: pressure.heavy_artillery,
    EnemyEvent.FALL_BACK_FROM_LINE: _fall_back_from_line,
    EnemyEvent.DISPLACE_TANKS: support_events.displace_tanks,
    EnemyEvent.LULL: lambda state: None,
}
