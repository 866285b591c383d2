"""The map as arrays with a place for each hex, and the cost of getting from anywhere to a goal."""

from functools import lru_cache, reduce
from operator import or_

import numpy as np

from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.terms import GERMAN, Gait
from fof.hexes.reach import Going, Reach, StepCosts
from fof.hexes.sets import Hex, HexSet, members, only
from fof_agents.operations.fields import Field, Fields

HORIZON = 127  # in half points; beyond it, a field goes by distance alone
FORDING = 6  # what a river or a gorge is reckoned to cost infantry
LANE_WIDTH = 5  # the detour, in half points, at which a road has a third of the traffic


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
        self.home = [np.array(distances) for distances in board.from_source]
        self.german_ground = self.mask(board.german_ground)
        self.start_areas = self.mask(reduce(or_, [area.hexes for area in board.areas.values()], 0))  # 30.3
        self.bastogne = self.mask(board.bastogne)
        self.fortress = self.bastogne | self.mask(board.st_vith)
        places = np.array([grid.centre(hex_)[1] for hex_ in range(grid.size)])
        self.latitude = 2.0 * places / places.max() - 1  # from -1 in the south to 1 in the north

        on_foot = dict(ground.costs[Gait.FOOT, False].by_cost)
        fords = ground.land.without(ground.easy)
        on_foot[FORDING] = fords.union(on_foot.get(FORDING, fords))
        self.costs = {False: StepCosts(grid, on_foot), True: ground.costs[Gait.VEHICLE, False]}
        self.open_field = lru_cache(maxsize=512)(self._open_field)

        self.objectives = members(board.victory)
        self.from_objectives = self.distance[self.objectives].astype(np.int16)
        self.to_objective = self.from_objectives.min(axis=0, initial=99)
        self.objective_depths = self.depth[self.objectives]
        self.decisive = self.mask(board.west_map)[self.objectives]  # 30.2
        self.foreign = {
            army: self.mask(hexes)[self.objectives] for army, hexes in board.foreign_ground.items()
        }
        self._from_start = self.from_objectives[:, self.german_ground].min(axis=1, initial=99)
        self.traffic = lru_cache(maxsize=64)(self._traffic)
        shape = len(self.objectives), grid.size
        # On foot and mechanized: a row for each objective, with the cost of the way to it from each hex.
        self.ways = [
            np.array([self.open_field(goal, mechanized) for goal in self.objectives]).reshape(shape)
            for mechanized in (False, True)
        ]
        # A row for each objective: 1 along the best road to it from Germany, and less on detours.
        through = self.ways[True] + self._from_germany()
        self.lanes = np.exp((through.min(axis=1, keepdims=True) - through) / LANE_WIDTH) * self.road

        through = np.sqrt(self.lanes[:, self.objectives].sum(axis=0))
        self.gateways = through / through.max(initial=1)  # how much the ways to other objectives pass each

    def _traffic(self, held: HexSet, sight: int) -> Field:
        """How much of the Germans' advance and supply wants each road hex: about 1 for a main artery."""
        away = np.minimum(self.from_objectives[:, members(held)].min(axis=1, initial=99), self._from_start)
        traffic: Field = np.sqrt(np.exp(away / -sight) @ self.lanes) / 1.5
        return traffic

    def _from_germany(self) -> Field:
        going = Going(self.costs[True], self.board.grid.all)
        return self.costs_of(
            Reach(going, [(0, self.board.sources[GERMAN])], HORIZON), HORIZON + 2 * self.depth
        )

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
