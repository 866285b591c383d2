"""Where NATO makes its stand: an unbroken line from the sea to the Alps, redrawn every turn.

A line costs troops for each hex, and fewer in cover or behind a river. Against that stand the ground and
the cities that a shorter one would give up. So it falls back as it is outflanked, outmatched or worn down.
"""

from typing import Final

import numpy as np

from fof.games.nato.campaign import fortifications
from fof.hexes.flood import chain
from fof.hexes.sets import HexSet, members, only, set_of
from fof_agents.nato.geography import mainland, river_banks
from fof_agents.nato.worth import Appraisal
from fof_agents.operations.fields import Field, fields_of, kernel
from fof_agents.operations.fronts import cheapest_front, depths

PRESSURE: Final = kernel(1, 1, 1, 0.85, 0.7, 0.55, 0.4, 0.25, 0.15, 0.1, 0.05, 0.03)
FARTHEST: Final = 12  # hexes from the enemy, beyond which all are alike
SPEARHEAD: Final = 4  # the least attack strength that the line goes round; anything weaker is mopped up
IN_TOUCH: Final = 4  # hexes between a spearhead and the rest of its army

# In hexes of line in the open:
GROUND: Final = 0.1  # a hex given up
OVER_THE_RHINE: Final = 10.0
COLUMN: Final = 0.75  # the share of that upkeep left after each column shift
CLOSING_IN: Final = 1.3  # a hex next to the enemy that has yet to be manned
FAIR_ODDS: Final = 2.0
FULL_STRENGTH: Final = 90  # steps: with fewer, each hex of line is dearer


class Line:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self.weights = appraisal.weights
        self.situation = situation = appraisal.situation
        state, board = situation.state, situation.board
        self.fields = fields_of(situation.grid)
        enemies = [unit for unit in state.units_of(situation.enemy) if unit.attack]
        self.pressure = self.fields.spread(
            [unit.hex for unit in enemies], [unit.attack for unit in enemies], PRESSURE
        )
        self.troops = [unit for unit in state.units_of(situation.side) if unit.counter.is_maneuver]
        self.strain = max(1.0, FULL_STRENGTH / (1 + sum(unit.steps for unit in self.troops)))
        self.spearheads = self._spearheads()
        self.depth = depths(self.spearheads, board.passable, FARTHEST)
        hostile = self.spearheads | board.territory[situation.enemy] & board.land
        front = cheapest_front(situation.grid, hostile, self._upkeep().tolist(), self._worth().tolist())
        self.hexes = front.line & mainland(state.scenario)
        self.rear = front.rear & board.land

    def _spearheads(self) -> HexSet:
        """The enemy's stacks, but for small ones and landings."""
        situation, board = self.situation, self.situation.board
        stacks = situation.threats.stacks
        strong = set_of(hex_ for hex_ in stacks if sum(unit.attack for unit in stacks[hex_]) >= SPEARHEAD)
        divisions = set_of(hex_ for hex_ in stacks if any(unit.steps > 1 for unit in stacks[hex_]))
        army = divisions | board.territory[situation.enemy]
        return strong & chain(army, strong, board.land, board.passable, IN_TOUCH)

    def _upkeep(self) -> Field:
        situation, fields = self.situation, self.fields
        state, board = situation.state, situation.board
        troops = self.troops
        at_hand = fields.spread([unit.hex for unit in troops], [unit.defense for unit in troops], PRESSURE)
        upkeep: Field = 1 + self.weights.outmatched * (self.pressure / (at_hand + 5) - FAIR_ODDS).clip(0, 4)
        upkeep *= self.strain * self.appraisal.whims / self.weights.forward
        contact = board.grid.adjacent(self.spearheads) & ~state.occupied(situation.side)
        upkeep *= np.where(fields.mask(contact), CLOSING_IN, 1) * fields.mask(mainland(state.scenario))
        upkeep *= COLUMN ** -self._shifts()
        return upkeep * self._behind_water()

    def _shifts(self) -> Field:
        state, mask = self.situation.state, self.fields.mask
        forts, tables = fortifications.sheltering(state), state.scenario.combat
        shifts = np.zeros(state.board.grid.size)
        for terrain, hexes in state.board.hexes_of.items():
            shifts[mask(hexes)] = tables.terrain[terrain].shift
            if hexes & forts:
                shifts[mask(hexes & forts)] = tables.fortified[terrain].shift
        return shifts * mask(state.board.territory[self.situation.side])

    def _behind_water(self) -> Field:
        """The share of its strength that an attack from the enemy's side would keep."""
        banks, beyond, factors = river_banks(self.situation.state.scenario)
        depth, size = np.array(self.depth), self.situation.grid.size
        facing = depth[beyond] < depth[banks]
        sides, kept = (np.bincount(banks, weights, size) for weights in (facing, facing * factors))
        return np.where(sides > 0, kept / np.maximum(sides, 1), 1.0)

    def _worth(self) -> Field:
        situation, fields, board = self.situation, self.fields, self.situation.board
        worth: Field = np.where(fields.mask(board.land & board.territory[situation.side]), GROUND, 0.0)
        worth += OVER_THE_RHINE * fields.mask(board.regions.west_of_rhine)
        for hex_ in members(situation.own_cities & ~only(board.west_berlin)):
            worth[hex_] += self.weights.line_city * self.appraisal.city(hex_)
        return worth
