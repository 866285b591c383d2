"""What there is to fight for, and which way it lies."""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import SOVIET
from fof.hexes.sets import Hex, HexSet, has, members, only
from fof_agents.operations.fronts import depths

FAR = 30
HORIZON = 4  # hexes
RACE_VALUE = 12  # the Polish Plain, as if it were a center
FANCY = 0.3  # how much more or less an objective may appeal in one game than in another
NEIGHBOURHOOD = 3  # hexes


@lru_cache(maxsize=64)
def distances(board: Board, hexes: HexSet) -> list[int]:
    """Over land, from the nearest of these hexes."""
    return depths(hexes, board.passable, FAR)


@lru_cache(maxsize=256)
def _draw(board: Board, hex_: Hex) -> NDArray[np.float64]:
    return np.exp(np.array(depths(only(hex_), board.passable, FAR), dtype=np.float64) / -HORIZON)


@lru_cache(maxsize=32)
def _prizes(scenario: Scenario, is_race: bool) -> dict[Hex, int]:
    board = scenario.board
    centers = members(board.centers & scenario.in_play)
    found = {hex_: (board.value(hex_, True) + board.value(hex_, False)) // 2 for hex_ in centers}
    return found | dict.fromkeys(members(board.polish_plain) if is_race else (), RACE_VALUE)


def prizes(state: EastFrontState, side: int) -> dict[Hex, int]:
    """In production points."""
    return _prizes(state.scenario, state.half_year.race or (state.scenario.is_campaign and side == SOVIET))


@lru_cache(maxsize=16)
def _fancies(seed: int, hexes: int) -> list[float]:
    random = Random(seed)
    return [1 + FANCY * (2 * random.random() - 1) for _ in range(hexes)]


def pull(state: EastFrontState, side: int, seed: int, chief_objective: float) -> list[float]:
    """Rises by up to 1 with each hex toward the objectives, the rich and the near counting most."""
    board, hostile = state.board, state.tracks.control.friendly[1 - side]
    fancies = _fancies(seed, board.grid.size)
    values = {
        hex_: value * fancies[hex_] for hex_, value in prizes(state, side).items() if has(hostile, hex_)
    }
    if values and chief_objective != 1:
        strikers = [unit.hex for unit in state.on_map(side) if unit.counter.offense > 1]
        chief = max(values, key=lambda hex_: values[hex_] * float(_draw(board, hex_)[strikers].sum()))
        for hex_ in values:
            values[hex_] *= chief_objective if has(board.grid.disc(chief, NEIGHBOURHOOD), hex_) else 1
    return _pull(board, tuple(values.items()))


@lru_cache(maxsize=64)
def _pull(board: Board, objectives: tuple[tuple[Hex, float], ...]) -> list[float]:
    draws = np.full(board.grid.size, 1e-9)
    for hex_, value in objectives:
        draws += value * _draw(board, hex_)
    found: list[float] = np.round(HORIZON * np.log(draws), 3).tolist()
    return found
