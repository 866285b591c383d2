"""The sequence of play (7.2)."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Final

from fof.core.steps import Step, do
from fof.games.nato import rebuilding, reinforcements, setup, special, stacking, surrender, victory
from fof.games.nato.battle import gunships
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.battle.planning import battle_planning_phase
from fof.games.nato.campaign import activation, crisis, fortifications, gdp, reforger
from fof.games.nato.movement.air_sea import air_and_sea_segment
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.movement.helicopters import helicopter_segment
from fof.games.nato.movement.lift import recover_lift
from fof.games.nato.movement.rail import rail_segment
from fof.games.nato.movement.reserves import end_reserve_phase, reserve_phase
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.state import BEFORE_SET_UP, SETTING_UP, NatoState
from fof.games.nato.strikes.air_points import receive_air_points
from fof.games.nato.strikes.phase import strike_phase
from fof.games.nato.supply import phases as supply
from fof.games.nato.supply.points import receive_supply_points
from fof.games.nato.supply.resupply import lift_resupply_marker
from fof.games.nato.units import ONE_PLAYER_TURN, SUPPRESSED


class When(Enum):
    """The turns that have a phase. Before the war there is little but movement."""

    ALWAYS = auto()
    CRISIS = auto()
    WAR = auto()


class Phase:
    """`side` is the phasing side; the joint phases count as the Pact's, which moves first."""

    def __init__(self, name: str, side: int, segments: list[Step], when: When = When.WAR) -> None:
        self.name = name
        self.side = side
        self.segments = segments
        self.when = when

    def is_played(self, state: NatoState) -> bool:
        if self.when is When.CRISIS:
            return crisis.is_on(state)
        return self.when is When.ALWAYS or not special.at_peace(state)


def status_phase(state: NatoState) -> None:
    if crisis.is_on(state):
        crisis.begin_day(state)
    recover_lift(state)
    gunships.recover(state)
    victory.score_occupied_cities(state)
    victory.score_forward_defense(state)
    reforger.lose_captured_sites(state)
    fortifications.lose_captured(state)
    reinforcements.withdraw_units(state)
    activation.follow_the_schedule(state)


def joint_player_turn() -> list[Phase]:
    arrivals = [
        do(receive_air_points),
        do(receive_supply_points),
        do(reinforcements.reinforcement_phase),
        do(reforger.receive_steps),
        do(rebuilding.rebuild_hqs),
    ]
    return [
        Phase("Joint Status", WP, [do(status_phase)], When.ALWAYS),
        Phase("Joint Reinforcement", WP, arrivals, When.ALWAYS),
    ]


def player_turn(side: int) -> list[Phase]:
    def phase(name: str, *segments: Callable[[NatoState, int], None], when: When = When.WAR) -> Phase:
        return Phase(f"{SIDE_NAMES[side]} {name}", side, [do(segment, side) for segment in segments], when)

    preparation = phase("Preparation", crisis.preparation_phase, when=When.CRISIS)
    alert = phase("Alert", crisis.alert_phase, when=When.CRISIS)
    planning = [phase("Battle Planning", battle_planning_phase)] if side == WP else []
    return [
        preparation if side == WP else alert,
        phase("HQ Supply", activation.answer_invasions, supply.hq_supply_phase),
        phase("Movement", movement_phase, when=When.ALWAYS),
        phase("Recovery", supply.recovery_phase),
        *planning,
        phase("Offensive Strike", strike_phase),
        phase("Combat", combat_phase, lift_resupply_marker),
        phase("Reserve", reserve_phase, end_reserve_phase),
        phase("Unsuppression", unsuppression_phase, when=When.ALWAYS),
    ]


def movement_phase(state: NatoState, side: int) -> None:
    if side == NATO and gdp.is_due(state):
        segments = [do(gdp.move_to_gdp)]
    else:
        segments = [
            do(rail_segment, side),
            do(air_and_sea_segment, side),
            do(ground_segment, side),
            do(helicopter_segment, side),
        ]
    if not special.at_peace(state):
        segments = [do(supply.movement_supply_segment, side), *segments, do(stacking.enforce_stacking, side)]
    state.push(*segments, do(_end_movement_phase))


def _end_movement_phase(state: NatoState) -> None:
    state.lift.end_movement_phase()


def unsuppression_phase(state: NatoState, side: int) -> None:
    state.unmark_all(SUPPRESSED, side)
    state.unmark_all(ONE_PLAYER_TURN)


def end_of_turn(state: NatoState) -> None:
    surrender.check_surrenders(state)
    victory.check_automatic_victory(state)
    if state.result is None and state.turn == state.scenario.turns:
        victory.end_on_points(state)


GAME_TURN: Final = [
    *joint_player_turn(),
    *player_turn(WP),
    *player_turn(NATO),
    Phase("End of Turn", NATO, [do(end_of_turn)]),
]


def next_phase(state: NatoState) -> None:
    if state.stage == BEFORE_SET_UP:
        state.stage = SETTING_UP
        if state.rules.begins_at_peace:
            state.start_turn(special.PEACE)
        setup.set_up(state)
        return
    stage = state.stage + 1
    while stage < len(GAME_TURN) and not GAME_TURN[stage].is_played(state):
        stage += 1
    if state.stage == SETTING_UP or stage == len(GAME_TURN):
        state.start_turn(_next_turn(state))
    begin_phase(state, stage % len(GAME_TURN))


def _next_turn(state: NatoState) -> int:
    peace_holds = crisis.is_on(state) and not state.campaign.invading
    return state.turn if state.stage == SETTING_UP or peace_holds else state.turn + 1


def begin_phase(state: NatoState, stage: int) -> None:
    phase = GAME_TURN[stage]
    state.stage = stage
    state.phase = phase.name
    state.phasing = phase.side
    state.touch()  # NATO's zones of control cross the border once the Pact has had its turn (35.5)
    state.push(*phase.segments)
