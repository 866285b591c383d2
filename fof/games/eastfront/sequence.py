"""Chapter 4: the sequence of play."""

from msgspec.structs import replace

from fof.core.steps import do
from fof.games.eastfront import command, control, politics, production, setup, supply, victory, weather
from fof.games.eastfront.battle import phase as combat
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.movement import marching
from fof.games.eastfront.movement.orders import Movement
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH, SIDE_NAMES, Stage, month_name
from fof.games.eastfront.units import (
    ACTIVE,
    ASSAULTING,
    MOVED,
    NOWHERE,
    SPENT,
    STRATEGIC,
)


def next_phase(state: EastFrontState) -> None:
    tracks = state.tracks
    stage = tracks.stage
    if stage in (Stage.OPENING, Stage.SET_UP) and len(tracks.deployed) < len(BOTH):
        tracks.active = 1 - tracks.active if tracks.deployed else state.scenario.sets_up_first
        _name_phase(state, Stage.SET_UP)
        setup.begin(state)
    elif stage in (Stage.SET_UP, Stage.PRODUCTION):
        _begin_fortnight(state)
    elif stage is Stage.COMMAND:
        _move(state, Stage.MOVEMENT)
    elif stage in (Stage.MOVEMENT, Stage.BLITZ_MOVEMENT):
        _begin(state, Stage.COMBAT if stage is Stage.MOVEMENT else Stage.BLITZ_COMBAT)
    elif stage is Stage.COMBAT and state.marked(tracks.active, ACTIVE):
        _move(state, Stage.BLITZ_MOVEMENT)
    elif stage in (Stage.COMBAT, Stage.BLITZ_COMBAT):
        _begin(state, Stage.SUPPLY)
    else:
        _end_player_turn(state)


def _begin_fortnight(state: EastFrontState) -> None:
    tracks = state.tracks
    state.phase = "Weather"
    state.record("fortnight", date=date(state))
    weather.determine(state)
    tracks.active, tracks.is_second_turn = weather.first_player(tracks.weather), False
    begin_player_turn(state)


def begin_player_turn(state: EastFrontState) -> None:
    _name_phase(state, Stage.COMMAND)
    politics.return_guards(state)
    _begin(state, Stage.COMMAND)


def _end_player_turn(state: EastFrontState) -> None:
    tracks = state.tracks
    _clear(state, MOVED | ASSAULTING | STRATEGIC | SPENT)
    tracks.port_calls = ()
    if not tracks.is_second_turn:
        tracks.active, tracks.is_second_turn = 1 - tracks.active, True
        begin_player_turn(state)
    elif tracks.fortnight == 0:
        tracks.fortnight = 1
        state.start_turn(state.turn + 1)
        _begin_fortnight(state)
    else:
        _end_month(state)


def _end_month(state: EastFrontState) -> None:
    tracks = state.tracks
    control.update(state)
    victory.watch_polish_plain(state)
    if state.result is None:
        victory.end_month(state)
    if state.result is None:
        tracks.month, tracks.fortnight = tracks.month + 1, 0
        state.start_turn(state.turn + 1)
        _begin(state, Stage.PRODUCTION)


def _move(state: EastFrontState, stage: Stage) -> None:
    _clear(state, MOVED | ASSAULTING)
    _begin(state, stage)


def _begin(state: EastFrontState, stage: Stage) -> None:
    """Hex control is settled as each phase begins (8.1), and what hangs on it comes first."""
    tracks = state.tracks
    _name_phase(state, stage)
    tracks.crossings = tracks.closed_sides = ()
    tracks.supreme_moves = 0
    sightings.settle_facing(state)
    control.update(state)
    if tracks.beachhead_hex in state.heights[AXIS]:
        marching.overrun_beachhead(state)
    victory.watch_polish_plain(state)
    if state.result is None:
        state.push(do(_open_phase))
        politics.watch(state)


def _open_phase(state: EastFrontState) -> None:
    tracks, side = state.tracks, state.tracks.active
    if tracks.stage is Stage.PRODUCTION:
        politics.recall_satellites(state)
        production.begin(state)
    elif tracks.stage is Stage.COMMAND:
        if not is_standing_fast(state):
            state.push(command.Command(side))
    elif tracks.stage in (Stage.MOVEMENT, Stage.BLITZ_MOVEMENT):
        if state.marked(side, ACTIVE):
            tracks.supreme_moves = command.supreme_moves(state, side)
            state.push(Movement(side))
    elif tracks.stage is Stage.SUPPLY:
        supply.begin(state)
    else:
        combat.begin(state)


def is_standing_fast(state: EastFrontState) -> bool:
    """The first Axis turn of Summer '44."""
    tracks = state.tracks
    is_first = tracks.fortnight == 0 and state.scenario.months_into_half_year(tracks.month) == 0
    return tracks.active == AXIS and is_first and state.half_year.standfast


def _name_phase(state: EastFrontState, stage: Stage) -> None:
    state.tracks.stage = stage
    is_shared = stage is Stage.PRODUCTION
    state.phase = str(stage) if is_shared else f"{SIDE_NAMES[state.tracks.active]} {stage}"


def _clear(state: EastFrontState, marks: int) -> None:
    for unit in state.on_map(state.tracks.active):
        if unit.marks & marks or unit.origin != NOWHERE:
            state.put(replace(unit, marks=unit.marks & ~marks, origin=NOWHERE))


def date(state: EastFrontState) -> str:
    month, year = month_name(state.tracks.month).split()
    return f"{month} {'I' * (state.tracks.fortnight + 1)} {year}"
