"""Manning NATO's line, the reserves behind it, the Rhine and the cities that a landing could take."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from fof.games.nato import cities
from fof.games.nato.battle import coordination
from fof.games.nato.movement.ground import MOVE
from fof.games.nato.scenario.terms import NATO
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex, HexSet, has, members
from fof_agents.nato.geography import landmasses, west_bank
from fof_agents.nato.line import Line
from fof_agents.nato.mobility import STAY
from fof_agents.operations.assignment import best_first
from fof_agents.operations.fields import Field

# What the first unit in a hex is worth, against 1 in a hex of the line under average pressure:
QUIET: Final = 0.3  # in the line, with no enemy near
RHINE: Final = (1.6, 1.6, 1.3, 0.7, 0.25, 0.08, 0.02)  # by the hexes to the nearest spearhead
GUARD: Final = 0.08  # each point of a city that the enemy could land at
MOPPING_UP: Final = 0.5  # next to an enemy behind the line

ROOM_TO_YIELD: Final = 5.0  # movement points from the river, at which a third of its extra worth is left
IN_ZONE: Final = 0.5  # the share of a hex's worth that goes to whoever first has it in its zone of control
NEEDED: Final = 5.0  # defense strength that does about two thirds of that, under average pressure
MOST_PRESSURE: Final = 2.5  # against the average
MOST_STEPS: Final = 3  # in a hex, which leaves room for a reaction
RESERVE_DEPTH: Final = 2  # hexes behind the line
FULL_LANDING: Final = 6  # attack strength

HEXES_A_TURN: Final = 5
DELAY: Final = 0.7  # the share of its worth that a post keeps for each turn that it takes to get there
PROMISED: Final = 0.5  # the share of a need that a unit meets by setting out for it
STAYING: Final = 1.15
UNSUPPLIED: Final = 0.75
LEAST_GAIN: Final = 0.002


class Posts:
    """The hexes that want a unit. Each array has a number for each of `hexes`."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.situation = situation = line.situation
        fields = line.fields
        in_line = fields.mask(line.hexes)
        average = max(1.0, line.pressure[in_line].mean()) if line.hexes else 1.0
        pressure = (line.pressure / average).clip(0, MOST_PRESSURE)
        second = situation.grid.within(line.hexes, RESERVE_DEPTH) & line.rear
        second &= ~situation.grid.within(line.hexes, RESERVE_DEPTH - 1)
        front = in_line * (QUIET + (1 - QUIET) * pressure)
        screen = front + fields.mask(second) * line.weights.second_line * (pressure / 1.5) ** 2
        to_the_rhine = np.array(situation.distances_from(west_bank(situation.state.scenario)))
        stakes = 1 + line.weights.last_ditch * np.exp(-to_the_rhine / ROOM_TO_YIELD)
        screen *= stakes / (stakes[in_line].mean() if line.hexes else 1)
        guards, sites = self._guards(), self._sites()
        wanted = (screen + guards + sites > 0) & ~fields.mask(situation.defended)

        self.hexes = np.flatnonzero(wanted)
        self._index = {hex_: index for index, hex_ in enumerate(self.hexes.tolist())}
        self._zones = (fields.distance[self.hexes][:, self.hexes] <= 1).astype(np.float64)
        self._unwatched = IN_ZONE * screen[wanted]
        self._unmanned = (1 - IN_ZONE) * screen[wanted] + sites[wanted]
        self._unguarded = guards[wanted]
        self._weakness = line.weights.stiffening * (screen + sites / 2)[wanted]
        self._needed = NEEDED * pressure[wanted].clip(min=0.4)
        self._steps = np.zeros(len(self.hexes))
        self._islands = np.array(landmasses(situation.state.scenario))[wanted]
        self._prospects: dict[int, tuple[Field, HexSet]] = {}
        self._gains: dict[int, Field] = {}

    def _guards(self) -> Field:
        """A free city defends itself, but not well enough against marines or paratroops."""
        line, situation = self.line, self.situation
        guards = np.zeros(situation.grid.size)
        danger = GUARD * min(1.0, situation.threats.landing / FULL_LANDING)
        for hex_ in members(situation.own_cities & line.rear):
            guards[hex_] = danger * min(line.appraisal.city(hex_), 1.5 * cities.value(situation.state, hex_))
        return guards

    def _sites(self) -> Field:
        """The hexes that are worth a unit for their own sake."""
        line, situation = self.line, self.situation
        state, city = situation.state, line.appraisal.city
        sites = np.zeros(situation.grid.size)
        intruders = state.occupied(situation.enemy) & line.rear
        sites[members(situation.board.passable.across(intruders))] = MOPPING_UP
        for hex_ in members(west_bank(state.scenario)):
            if line.depth[hex_] < len(RHINE):  # the thinner the line, the less it shields the river
                sites[hex_] += RHINE[line.depth[hex_]] * min(line.strain, 2) ** 2
        for hex_ in members(situation.own_cities & ~line.rear):
            sites[hex_] += line.weights.fortress * city(hex_)
        tenable = situation.grid.within(line.rear, 2) if situation.turns_left else state.home_cities[NATO]
        for hex_ in members(situation.enemy_cities & tenable):
            sites[hex_] += line.weights.liberation * city(hex_) / line.appraisal.future
        return sites

    def assign(self, units: list[Unit]) -> Iterator[tuple[Unit, Hex, bool]]:
        """Each of these units that is wanted somewhere, its post, and whether it can get there at once.

        The side's other units count where they stand.
        """
        free = {unit.id: unit for unit in units}
        for unit in self.situation.forces.values():
            if unit.id not in free and unit.on_map and unit.counter.is_maneuver:
                self._fill(unit, unit.hex, 1.0)
        if not len(self.hexes):
            return
        for unit_id, _, hex_ in best_first(free, lambda each: self._best_post(free[each]), LEAST_GAIN):
            unit = free[unit_id]
            arrives = has(self._prospect(unit)[1], hex_)
            self._fill(unit, hex_, 1.0 if arrives else PROMISED)
            yield unit, hex_, arrives

    def merit(self, unit: Unit, hex_: Hex) -> float:
        """What a unit would have been worth in a hex, as things stood when it got its post."""
        gains, index = self._gains.get(unit.id), self._index.get(hex_)
        return 0.0 if gains is None or index is None else float(gains[index])

    def runners_up(self, unit: Unit, hexes: HexSet) -> list[Hex]:
        """The two best posts for a unit among these hexes."""
        if unit.id not in self._gains:
            return []
        gains = self._gains[unit.id] * self.line.fields.mask(hexes)[self.hexes]
        return [int(self.hexes[index]) for index in np.argsort(-gains, kind="stable")[:2] if gains[index] > 0]

    def _best_post(self, unit: Unit) -> tuple[float, Hex]:
        gains = self._unmanned + self._unguarded / max(1, unit.attack)
        gains += self._weakness * (1 - np.exp(-unit.defense / self._needed))
        gains += self._zones @ self._unwatched / 2 if unit.attack else 0
        gains *= self._prospect(unit)[0] * (self._steps + unit.steps <= MOST_STEPS)
        while gains[index := int(gains.argmax())] > 0 and not self._may_join(unit, int(self.hexes[index])):
            gains[index] = 0
        self._gains[unit.id] = gains
        return float(gains[index]), int(self.hexes[index])

    def _may_join(self, unit: Unit, hex_: Hex) -> bool:
        situation = self.situation
        if hex_ not in situation.stacks:
            return True
        stack = [other for other in situation.others_at(hex_, unit) if other.counter.is_maneuver]
        settled = [other for other in stack if situation.is_settled(other)]
        together = coordination.can_defend_together(situation.state, [*settled, unit])
        return together and situation.has_room(unit, hex_, relieving=True)

    def _prospect(self, unit: Unit) -> tuple[Field, HexSet]:
        """The share of each post's worth that a unit could realize, and the hexes that it reaches now."""
        if unit.id not in self._prospects:
            situation, fields = self.situation, self.line.fields
            reached = sum(way.reach for way in situation.ways(unit) if way.verb in (STAY, MOVE))
            start = situation.start_of(unit)
            turns = np.full(len(self.hexes), 2.0)
            if start >= 0:
                turns = fields.distance[start, self.hexes] / HEXES_A_TURN
                turns += 3 * (self._islands != landmasses(situation.state.scenario)[start])
            at_once = fields.mask(reached)[self.hexes]
            shares = np.where(at_once, DELAY ** (turns / 4), DELAY ** np.maximum(turns, 1.3))
            shares *= fields.mask(unit.counter.area)[self.hexes]
            shares *= np.where(fields.mask(situation.supplied_once_there(unit))[self.hexes], 1, UNSUPPLIED)
            shares *= np.where(self.hexes == unit.hex, STAYING, 1)
            self._prospects[unit.id] = shares, reached
        return self._prospects[unit.id]

    def _fill(self, unit: Unit, hex_: Hex, share: float) -> None:
        if unit.attack:
            self._unwatched *= 1 - share * (self.line.fields.distance[hex_, self.hexes] <= 1)
        if hex_ in self._index:
            index = self._index[hex_]
            self._unmanned[index] *= 1 - share
            self._unguarded[index] = 0
            self._weakness[index] *= np.exp(-share * unit.defense / self._needed[index])
            self._steps[index] += share * unit.steps
