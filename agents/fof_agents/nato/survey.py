"""What lies around a hex, in numbers for a network. The script weighs little of it."""

from typing import Final

import numpy as np

from fof.games.nato import airspace, cities, zoc
from fof.games.nato.battle import odds
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.units import DISRUPTED, NO_COMBAT_SUPPLY, Unit
from fof.hexes.sets import Hex, HexSet, members
from fof_agents.nato.forecast import IMPAIRED
from fof_agents.nato.geography import west_bank
from fof_agents.nato.situation import Situation
from fof_agents.operations.fields import Field, fields_of, kernel

SURVEY_FACTS: Final = 19

HERE: Final = kernel(1)
TOUCHING: Final = kernel(1, 1)
CLOSE: Final = kernel(1, 1, 0.6, 0.35, 0.2, 0.1)
FAR: Final = kernel(*[0.85**steps for steps in range(16)])
STRENGTH: Final = 8.0  # a division's


class Survey:
    """Friendly units count where the situation has them, which is where they are planned to go."""

    def __init__(self, situation: Situation) -> None:
        state, side = situation.state, situation.side
        self._situation = situation
        self._distance = fields_of(situation.grid).distance
        self._friends = [unit for unit in situation.forces.values() if unit.hex >= 0]
        self._index = {unit.id: index for index, unit in enumerate(self._friends)}
        enemies = state.units_of(situation.enemy)
        own, hostile = members(situation.own_cities), members(situation.enemy_cities)
        worth = {hex_: cities.value(state, hex_) for hex_ in own + hostile}
        prizes = state.home_cities[NATO]
        # A row for each thing on the map: its hex, and what it adds to each of the sums in `around`.
        rows: list[tuple[float, ...]] = [
            (unit.hex, *_strengths(unit), unit.counter.is_hq, 0, 0, 0, 0, 0, 0) for unit in self._friends
        ]
        rows += [(unit.hex, 0, 0, 0, *_strengths(unit), unit.counter.is_hq, 0, 0, 0) for unit in enemies]
        rows += [(hex_, 0, 0, 0, 0, 0, 0, worth[hex_], 0, 0) for hex_ in own]
        rows += [
            (hex_, 0, 0, 0, 0, 0, 0, 0, worth[hex_], worth[hex_] * (prizes >> hex_ & 1)) for hex_ in hostile
        ]
        table = np.array(rows, dtype=np.float64).reshape(-1, 10)
        self._places = table[:, 0].astype(np.intp)
        self._amounts = table[:, 1:]
        self._ezoc = zoc.ezoc(state, side)
        self._open = state.board.land & ~self._ezoc
        self._hostile_sky = airspace.enemy(state, side)
        goal: HexSet = west_bank(state.scenario) or state.home_cities[NATO] & ~state.conquered[WP]
        self._to_goal = situation.distances_from(goal)

    def around(self, hexes: list[Hex], units: list[Unit | None]) -> Field:
        """A row for each hex, leaving out the unit that would go there."""
        distance = self._distance[hexes][:, self._places]
        for row, unit in enumerate(units):
            if unit is not None and unit.id in self._index:
                distance[row, self._index[unit.id]] = len(FAR) - 1
        sums = _KERNELS[:, distance] @ self._amounts
        facts = np.empty((len(hexes), SURVEY_FACTS))
        facts[:, : len(_SUMS)] = np.log1p(sums[_BY_KERNEL, :, _OF_COLUMN].T * _SCALES)
        state, around = self._situation.state, self._situation.grid.around
        facts[:, len(_SUMS) :] = [
            (
                -odds.ground(state, hex_).shift / 2,
                self._ezoc >> hex_ & 1,
                (around[hex_] & self._open).bit_count() / 6,
                self._hostile_sky >> hex_ & 1,
                min(self._to_goal[hex_], 40) / 12,
            )
            for hex_ in hexes
        ]
        return facts


def _strengths(unit: Unit) -> tuple[float, float]:
    share = IMPAIRED if unit.marks & (DISRUPTED | NO_COMBAT_SUPPLY) else 1.0
    return share * unit.attack, share * unit.defense


_KERNELS: Final = np.array([HERE, TOUCHING, CLOSE, FAR])
_HERE, _TOUCHING, _CLOSE, _FAR = range(4)
_ATTACK, _DEFENSE, _HQ, _ENEMY_ATTACK, _ENEMY_DEFENSE, _ENEMY_HQ, _CITY, _ENEMY_CITY, _PRIZE = range(9)
_SUMS: Final = (
    (_HERE, _DEFENSE, 2 / STRENGTH),
    (_TOUCHING, _DEFENSE, 1 / STRENGTH),
    (_CLOSE, _ATTACK, 1 / STRENGTH),
    (_CLOSE, _HQ, 3.0),
    (_TOUCHING, _ENEMY_DEFENSE, 2 / STRENGTH),
    (_CLOSE, _ENEMY_ATTACK, 1 / STRENGTH),
    (_FAR, _ENEMY_ATTACK, 0.5 / STRENGTH),
    (_CLOSE, _ENEMY_HQ, 3.0),
    (_HERE, _CITY, 1.0),
    (_TOUCHING, _CITY, 1.0),
    (_FAR, _CITY, 0.5),
    (_TOUCHING, _ENEMY_CITY, 1.0),
    (_CLOSE, _ENEMY_CITY, 1.0),
    (_FAR, _PRIZE, 0.5),
)
_BY_KERNEL, _OF_COLUMN, _SCALES = (np.array(column) for column in zip(*_SUMS, strict=True))
