"""The sequence of play (chapter 3)."""

from collections.abc import Callable
from typing import Final

from fof.core.state import SET_UP
from fof.core.steps import do
from fof.games.fields_of_fire import reserves, victory, weather
from fof.games.fields_of_fire.command import (
    clean_up,
    communications,
    consolidation,
    impulses,
    preparation,
    reattempt,
)
from fof.games.fields_of_fire.defence import fire_plan, patrols
from fof.games.fields_of_fire.enemy import activity, capture, contacts, markers, retreat
from fof.games.fields_of_fire.fire import blasts, effects, engagement, gas, protective, support
from fof.games.fields_of_fire.fire.engagement import update_fire
from fof.games.fields_of_fire.higher_hq import events, fatigue
from fof.games.fields_of_fire.phases import (
    CAPTURE_AND_RETREAT,
    CLEAN_UP,
    COMBAT,
    COMMAND,
    DEFENSIVE_TURN,
    ENEMY_ACTIVITY,
    FRIENDLY_EVENT,
    REATTEMPT,
    TURN,
    VEHICLES,
)
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import dealing, sight
from fof.games.fields_of_fire.urban import areas, combat
from fof.games.fields_of_fire.vehicles import assault
from fof.games.fields_of_fire.vehicles import phase as vehicles


def _friendly_event(state: MissionState) -> None:
    if state.turn >= state.scenario.constants.first_event_turn:
        events.friendly_event(state)


def _enemy_event(state: MissionState) -> None:
    if state.turn >= state.scenario.constants.first_event_turn:
        events.enemy_event(state)


def _open_activity_checks(state: MissionState) -> None:
    if state.scenario.defensive:
        markers.place_timed_markers(state)  # 3.2.2
        update_fire(state)
    else:
        engagement.cease_idle_enemy_fire(state)  # 3.4.2


def _set_first_sky(state: MissionState) -> None:
    weather.begin_attempt(state, 1)


def _set_next_sky(state: MissionState) -> None:
    weather.begin_attempt(state, state.attempt + 1)


def _begin_attempt(state: MissionState) -> None:
    state.attempt += 1
    state.casualties = 0
    state.missions_fired = {}
    state.start_turn(1)


SEGMENTS: Final[dict[str, tuple[Callable[[MissionState], None], ...]]] = {
    SET_UP: (
        dealing.deal_map,  # 2.2.1
        sight.reveal_from_staging,
        areas.set_up,
        _set_first_sky,  # 2.2.2
        markers.place_markers,
        preparation.prepare,  # 2.3, 2.4
        assault.set_up,  # 2.7
    ),
    FRIENDLY_EVENT: (weather.begin_turn, _friendly_event, update_fire),  # 3.1
    COMMAND: (impulses.command_phase, update_fire),  # 3.3
    ENEMY_ACTIVITY: (
        _enemy_event,  # 3.4.1
        _open_activity_checks,
        activity.activity_checks,
        fire_plan.trip_claymores,
        update_fire,
    ),
    CAPTURE_AND_RETREAT: (
        capture.capture,  # 3.5.1
        update_fire,
        gas.take_effect,  # 3.5.2
        retreat.retreat,
        update_fire,
    ),
    VEHICLES: (vehicles.vehicle_phase,),  # 3.6
    COMBAT: (
        fatigue.heat_casualties,
        protective.keep_firing,  # 3.7.1
        support.update_fire_missions,
        update_fire,
        contacts.evaluate,  # 3.7.2
        fire_plan.trip_claymores,
        update_fire,
        effects.recover_pinned,  # 3.7.3
        update_fire,
        communications.check_phone_lines,  # 3.7.4
        combat.fire_into_courtyards,
        blasts.resolve,
        effects.combat_effects,
    ),
    CLEAN_UP: (  # 3.8
        effects.clear_markers,
        vehicles.clean_up,
        weather.put_out_flares,
        areas.clear_markers,
        clean_up.clean_up_command,
        events.end_turn,
        engagement.cease_idle_enemy_fire,
    ),
    REATTEMPT: (  # 3.9
        consolidation.consolidate,
        _set_next_sky,
        assault.stand_down,
        reattempt.prepare_reattempt,
        assault.resume,
        _begin_attempt,
        update_fire,
    ),
}
_STEPS: Final = {phase: [do(segment) for segment in segments] for phase, segments in SEGMENTS.items()}


def next_phase(state: MissionState) -> None:
    phase = _advance(state)
    if phase is not None:
        state.phase = phase
        state.push(*_STEPS[phase])


def _advance(state: MissionState) -> str | None:
    """The phase that comes next; None once the mission is over."""
    if state.phase == SET_UP and not (state.units or state.off_map or state.away):
        return SET_UP
    if state.phase in (SET_UP, REATTEMPT):
        return _end_attempt(state) if state.patrol.skipped else TURN[0]
    if state.phase != TURN[-1]:
        turn = DEFENSIVE_TURN if state.scenario.defensive else TURN
        return turn[turn.index(state.phase) + 1]
    if state.turn < state.scenario.mission.attempt(state.attempt).turns:
        state.start_turn(state.turn + 1)
        return TURN[0]
    return _end_attempt(state)


def _end_attempt(state: MissionState) -> str | None:
    """3.0: objectives count only at the end of the last turn."""
    victory.tally_attempt(state)
    survivors = [
        unit for unit in reserves.whole_company(state) if state.patrol.platoon or unit.id not in state.off_map
    ]
    may_retry = state.attempt < patrols.attempts_allowed(state.scenario) and bool(survivors)
    if may_retry and (state.patrol.platoon or victory.shortfalls(state)):
        return REATTEMPT
    state.result = victory.result(state)
    return None
