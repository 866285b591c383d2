"""The sequence of play (4, 25.1)."""

from collections.abc import Callable
from typing import Final, NamedTuple

from fof.games.ardennes import dumps, setup
from fof.games.ardennes.antwerp import DefendAntwerp
from fof.games.ardennes.artillery import artillery_supply_phase
from fof.games.ardennes.bridges import bridge_phase
from fof.games.ardennes.combat.phase import combat_phase
from fof.games.ardennes.fuel import fuel_shortage_phase
from fof.games.ardennes.movement.phase import movement_phase, night_movement_phase
from fof.games.ardennes.rally import rally_phase
from fof.games.ardennes.state import BEFORE_SET_UP, SETTING_UP, ArdennesState
from fof.games.ardennes.surrender import supply_and_surrender_phase
from fof.games.ardennes.terms import ALLIED, GERMAN, SIDE_NAMES
from fof.games.ardennes.traffic import traffic_phase
from fof.games.ardennes.units import FROZEN
from fof.games.ardennes.victory import victory_check_phase


class Stage(NamedTuple):
    side: int
    name: str
    begin: Callable[[ArdennesState], None]
    night: bool = False


def _defend_antwerp(state: ArdennesState) -> None:
    state.push(DefendAntwerp(ALLIED))


def _end_of_day_turn(state: ArdennesState) -> None:
    for side in (GERMAN, ALLIED):
        state.unmark_all(side, FROZEN)
    dumps.evacuate(state)
    victory_check_phase(state)


STAGES: Final = (
    Stage(GERMAN, "artillery supply", artillery_supply_phase),
    Stage(GERMAN, "fuel shortage", fuel_shortage_phase),
    Stage(GERMAN, "bridges", bridge_phase),
    Stage(GERMAN, "movement", movement_phase),
    Stage(GERMAN, "rally", rally_phase),
    Stage(GERMAN, "combat", combat_phase),
    Stage(GERMAN, "traffic", traffic_phase),
    Stage(GERMAN, "supply and surrender", supply_and_surrender_phase),
    Stage(ALLIED, "defense of Antwerp", _defend_antwerp),
    Stage(ALLIED, "artillery supply", artillery_supply_phase),
    Stage(ALLIED, "bridges", bridge_phase),
    Stage(ALLIED, "movement", movement_phase),
    Stage(ALLIED, "rally", rally_phase),
    Stage(ALLIED, "combat", combat_phase),
    Stage(ALLIED, "traffic", traffic_phase),
    Stage(ALLIED, "supply and surrender", supply_and_surrender_phase),
    Stage(ALLIED, "victory check", _end_of_day_turn),
    Stage(ALLIED, "night movement", night_movement_phase, night=True),
    Stage(ALLIED, "night combat", combat_phase, night=True),
    Stage(GERMAN, "night movement", night_movement_phase, night=True),
    Stage(GERMAN, "night combat", combat_phase, night=True),
)


def next_phase(state: ArdennesState) -> None:
    if state.stage == BEFORE_SET_UP:
        state.stage = SETTING_UP
        setup.set_up(state)
        return
    following = state.stage + 1
    if following == len(STAGES) or (STAGES[following].night and not state.afternoon):
        state.start_turn(state.turn + 1)
        following = 0
    begin(state, following)


def begin(state: ArdennesState, number: int) -> None:
    stage = STAGES[number]
    if (stage.side, stage.night) != (state.phasing, state.night):
        state.bridges_tried = ()
    state.stage, state.phasing, state.night = number, stage.side, stage.night
    state.phase = f"{SIDE_NAMES[stage.side]} {stage.name}"
    stage.begin(state)


def date(state: ArdennesState, turn: int) -> str:
    return f"{state.rules.calendar.first_day + (turn - 1) // 2} December {'AM' if turn % 2 else 'PM'}"
