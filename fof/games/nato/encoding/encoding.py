"""A view as one flat array: the tracks, then a row for each unit, then planes over the map."""

from functools import lru_cache, partial

import numpy as np

from fof.core.view import View
from fof.games.nato.decisions import Question
from fof.games.nato.encoding import counters, planes
from fof.games.nato.encoding.actions import every_action
from fof.games.nato.encoding.tracks import tracks
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import SIDES, WP
from fof.games.nato.state import NatoState, opening_state, position_of
from fof.games.nato.units import Unit
from fof.hexes.encoding import Array, HexEncoding, flattened
from fof.hexes.sets import members


class NatoEncoding(HexEncoding):
    version = 3

    def __init__(self, scenario: Scenario) -> None:
        board = scenario.board
        hexes = members(scenario.in_play & board.land)
        super().__init__(scenario.grid, scenario.in_play & board.land, every_action(scenario))
        self._columns = {hex_: column for column, hex_ in enumerate(hexes)}
        self._identities = _array([counters.identity(scenario, counter) for counter in scenario.counters])
        self._ground = _array([planes.ground(board, hex_) for hex_ in hexes]).T.ravel()
        # Units are immutable, and few change between one observation and the next.
        self._condition = lru_cache(maxsize=1024)(partial(_condition, scenario))
        self.observation_size = len(self._encode(opening_state(scenario), WP))

    def observe(self, view: View) -> Array:
        return self._encode(position_of(view), SIDES.index(view.side))

    def _encode(self, state: NatoState, side: int) -> Array:
        pending = state.stack[-1] if state.stack else None
        question = pending if isinstance(pending, Question) else None
        return flattened(
            np.array(tracks(state, side, question), dtype=np.float32),
            self._units(state, question),
            self._ground,
            self._planes(planes.marked(state, question)),
            self._amounts(state),
        )

    def _units(self, state: NatoState, question: Question | None) -> Array:
        roles = np.zeros((len(state.units), len(counters.ROLES)), dtype=np.float32)
        for unit, role, value in counters.roles(state, question):
            roles[unit, counters.ROLES.index(role)] = value
        conditions = np.array([self._condition(unit) for unit in state.units])
        return np.concatenate([self._identities, conditions, roles], axis=1)

    def _amounts(self, state: NatoState) -> Array:
        amounts = np.zeros((len(planes.AMOUNTS), len(self.hexes)), dtype=np.float32)
        for plane, hex_, value in planes.amounts(state):
            amounts[plane, self._columns[hex_]] += value
        return amounts


def _array(rows: list[list[float]]) -> Array:
    return np.array(rows, dtype=np.float32)


def _condition(scenario: Scenario, unit: Unit) -> Array:
    return np.array(counters.condition(scenario, unit), dtype=np.float32)
