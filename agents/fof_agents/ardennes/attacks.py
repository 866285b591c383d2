"""Planning a turn's attacks: the best on offer, then the best with the units that are left, and so on."""

from itertools import count

from fof.games.ardennes.combat import attackers
from fof.games.ardennes.movement.barriers import enemy_hexes
from fof.games.ardennes.units import STRATEGIC, Unit
from fof.hexes.sets import Hex, HexSet, members, only, set_of
from fof_agents.ardennes.assault import Assault, Stakes, Weighed, best_assault
from fof_agents.ardennes.plan import Plan, Task
from fof_agents.operations.assignment import best_first

HALF_POINTS_A_HEX = 2
CUTTING_ROADS = 0.5  # what a unit is worth elsewhere in the last move of the game


class Attacks:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._state, survey = plan, plan.state, plan.survey
        safe = self._state.board.grid.all if survey.last_word else survey.supplied_hexes
        self._fighters: dict[int, HexSet] = {}
        self._posts: dict[int, float] = {}
        self._furthest: dict[int, float] = {}  # how near its objective each could get by marching
        self._weighed: Weighed = {}
        self._booked_guns: list[int] = []
        self._columns = set_of(unit.hex for unit in self._state.on_map(plan.side) if unit.marks & STRATEGIC)
        near = self._state.board.grid.adjacent(enemy_hexes(self._state, plan.side))
        for unit in self._state.forces(plan.side):
            here = only(unit.hex) if unit.hex >= 0 else 0
            hexes = near & (plan.reached[unit.id] & (safe | here) if unit.id in plan.idle else here)
            if hexes and not attackers.why_not_attack(self._state, unit.unmarked(STRATEGIC)):
                self._fighters[unit.id] = hexes

    def assign(self) -> None:
        spots = 0
        for hexes in self._fighters.values():
            spots |= hexes
        enemies = enemy_hexes(self._state, self._plan.side)
        targets = members(self._state.board.grid.adjacent(spots) & enemies)
        turns = count()  # of two equal attacks, the one that has waited longer goes first
        for _, _, assault in best_first(targets, self._assault, 0.0, lambda _: next(turns)):
            self._commit(assault)

    def _assault(self, target: Hex) -> tuple[float, Assault]:
        state, plan = self._state, self._plan
        around = state.ground.land.across(only(target)) & ~self._columns
        options = {unit: hexes & around for unit, hexes in self._fighters.items() if hexes & around}
        means = options, [state.stacks.get(hex_) for hex_ in members(around)]
        before, assault = self._weighed.get(target, (None, None))
        if assault is None or before != means or any(gun in self._booked_guns for gun in assault.guns):
            stakes = assault.stakes if assault else Stakes(plan.survey, state, plan.side, target)
            assault = best_assault(stakes, options, lambda unit: self._cost(unit, target), self._booked_guns)
            self._weighed[target] = means, assault
        return assault.gain, assault

    def _cost(self, unit: Unit, target: Hex) -> float:
        """What is lost by using a unit here. Armor has better things to do than to clear the way."""
        plan = self._plan
        goal, distance, weights = plan.goals.get(unit.id), plan.atlas.distance.item, plan.survey.weights
        if plan.survey.last_word:
            return CUTTING_ROADS
        if unit.hex < 0:
            return 0.1 * unit.attack
        if goal is None:
            leaves = distance(unit.hex, target) > 1
            return 0.02 * unit.attack + (weights.post_left * self._post(unit) if leaves else 0)
        way = plan.survey.way_to(goal, unit.counter.mechanized)
        if unit.id not in self._furthest:
            self._furthest[unit.id] = float(way[members(plan.reached[unit.id])].min(initial=way[unit.hex]))
        forgone = max(0.0, way.item(target) - self._furthest[unit.id]) / HALF_POINTS_A_HEX
        return (
            unit.attack
            * (weights.armor_diverted if unit.counter.mechanized else weights.foot_diverted)
            * (1 + forgone)
        )

    def _post(self, unit: Unit) -> float:
        """The need for a unit where it stands."""
        if unit.id not in self._posts:
            survey, hex_ = self._plan.survey, unit.hex
            shared = len(survey.state.stacks.get(hex_, ())) > 1
            spare = 0.37 ** (survey.cover[hex_] / survey.enough[hex_]) if shared else 1.0
            self._posts[unit.id] = float(survey.worth[hex_] * spare)
        return self._posts[unit.id]

    def _commit(self, assault: Assault) -> None:
        plan, grid = self._plan, self._state.board.grid
        plan.assaults.append(assault)
        self._booked_guns += assault.guns
        for placed in assault.units:
            del self._fighters[placed.id]
            if placed.id in plan.idle:
                unit = self._state.units[placed.id]
                plan.give(unit, None if placed.hex == unit.hex else Task(place=placed.hex, assault=assault))
        around = grid.around[assault.stakes.target]
        ring = around & self._state.occupied[plan.side]
        ways_out = assault.stakes.ways_out(ring)
        for hex_ in members(around & ~ring) if ways_out else ():
            left = assault.stakes.ways_out(ring | only(hex_))
            plan.envelop[hex_] += assault.stakes.steps * (1 / (1 + left) - 1 / (1 + ways_out))
