"""Production levels and costs (11.2, 11.3, 16.2, 16.3, 16.6)."""

from functools import lru_cache

from fof.games.eastfront import lines
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SOVIET
from fof.hexes.sets import HexSet, members


def _network(state: EastFrontState, side: int) -> HexSet:
    return lines.network(state.board, state.tracks.control, side).hexes


def basic_production(state: EastFrontState, side: int) -> int:
    basic = state.scenario.armies[side].basic
    points = state.half_year.basic[side] if basic is None else basic
    if side == SOVIET:
        board, axis = state.board, state.tracks.control.friendly[AXIS]
        if not board.murmansk_railway & _network(state, SOVIET):
            points -= state.rules.lend_lease
        if board.oil_route & axis and not board.baku & axis:
            points -= state.rules.oil_route
    return points


def production_level(state: EastFrontState, side: int) -> int:
    centers = state.board.centers & state.scenario.in_play & _network(state, side)
    return max(0, basic_production(state, side) + _value(state.board, centers, side))


@lru_cache(maxsize=64)
def _value(board: Board, centers: HexSet, side: int) -> int:
    return sum([board.value(hex_, side == AXIS) for hex_ in members(centers)])


def has_costly_hqs(state: EastFrontState, side: int) -> bool:
    board = state.board
    if side == SOVIET:
        return not board.baku & _network(state, SOVIET)
    has_oil = board.ploesti & _network(state, AXIS) or board.baku & state.tracks.control.friendly[AXIS]
    return state.half_year.paralysis or not has_oil


def _surcharge(state: EastFrontState, side: int, counter: Counter) -> tuple[int, int]:
    """On a step, and on a cadre."""
    return state.rules.hq_surcharge if counter.is_hq and has_costly_hqs(state, side) else (0, 0)


def step_cost(state: EastFrontState, side: int, counter: Counter) -> int:
    return counter.step_cost + _surcharge(state, side, counter)[0]


def cadre_cost(state: EastFrontState, side: int, counter: Counter) -> int:
    return counter.cadre_cost + _surcharge(state, side, counter)[1]
