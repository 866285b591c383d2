"""The map as arrays with a place for each hex, and the cost of getting from anywhere to a goal."""

from functools import lru_cache

import numpy as np

from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.terms import GERMAN, Gait
from fof.hexes.reach import Going, Reach, StepCosts
from fof.hexes.sets import Hex, HexSet, members, only
from fof_agents.operations.fields import Field, Fields

HORIZON = 127  # in half points; beyond it, a field goes by distance alone
FORDING = 6  # what a river or a gorge is reckoned to cost infantry


class Atlas(Fields):
    def __init__(self, scenario: Scenario) -> None:
        self.board = board = scenario.board
        grid, ground = board.grid, board.ground
        super().__init__(grid)
        self.on_map = self.mask(grid.all)
        self.road = self.mask(ground.road_hexes)
        self.main_road = self.mask(ground.primary.across(grid.all))
        self.junction = np.sum([self.mask(starts) for starts in ground.roads.starts], axis=0) > 2
        self.narrow = self.mask(ground.forest | ground.rough | ground.west_wall)
        self.victory = self.mask(board.victory)
        self.bonus = [np.array([bonus.get(hex_, 0) for hex_ in range(grid.size)]) for bonus in ground.bonus]
        self.depth = np.array(board.from_source[GERMAN], dtype=np.float64)
        self.towns: dict[str, list[Hex]] = {}
        for hex_, row in board.rows.items():
            self.towns.setdefault(row.name, []).append(hex_)

        on_foot = dict(ground.costs[Gait.FOOT, False].by_cost)
        fords = ground.land.without(ground.easy)
        on_foot[FORDING] = fords.union(on_foot.get(FORDING, fords))
        self.costs = {False: StepCosts(grid, on_foot), True: ground.costs[Gait.VEHICLE, False]}
        self.open_field = lru_cache(maxsize=256)(self._open_field)

    def field(self, goal: Hex, going: Going) -> Field:
        """The cost of the way to a goal, from each hex."""
        return self.costs_of(Reach(going, [(0, only(goal))], HORIZON), HORIZON + 2.0 * self.distance[goal])

    def _open_field(self, goal: Hex, mechanized: bool) -> Field:
        """With no enemy in the way, and every bridge standing."""
        return self.field(goal, Going(self.costs[mechanized], self.board.grid.all))


@lru_cache(maxsize=4)
def atlas_of(scenario: Scenario) -> Atlas:
    return Atlas(scenario)


def best_of(scores: Field, hexes: HexSet) -> Hex:
    candidates = members(hexes)
    return candidates[int(scores[candidates].argmax())]
