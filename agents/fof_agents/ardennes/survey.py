"""One side's reading of a position: where the enemy presses, and which ground is worth holding."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fof.games.ardennes import control, supply
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import DISRUPTED, OUT_OF_SUPPLY, Unit
from fof.hexes.reach import Going, Reach, StepCosts
from fof.hexes.sets import Hex, HexSet, only
from fof_agents.ardennes.atlas import Atlas
from fof_agents.operations.fields import EVERYWHERE, Field, Mask, kernel

PRESSURE = kernel(1, 1, 1, 0.85, 0.65, 0.5, 0.35, 0.25, 0.2, 0.15, 0.1, 0.08, 0.06, 0.04, *[0.02] * 12)
THREAT = kernel(1, 1, 1, 0.7, 0.4, 0.2)
COVER = kernel(1, 0.55, 0.2, 0.06)
FRONTAGE = kernel(0, 0.8, 1, 0.85, 0.6, 0.45, 0.35, 0.3, 0.25, 0.2, *[0.15] * 60)  # by the nearest enemy
FAR = 69

VICTORY_WORTH = 4.0
FORTRESS_WORTH = 8.0  # St. Vith and Bastogne
UNSUPPLIED = 0.25  # for each hex beyond supply
SUPPLY_SEARCH = 6
SHIELDED = 0.35  # what a hex keeps of its worth when the enemy cannot get at it
RAID, RAID_STEPS = 8, 4  # in half points: the bands in which exposure falls off
THROUGH_A_ZONE = 9
ON_FOOT = 10
HALTED = DISRUPTED | OUT_OF_SUPPLY
OUTFLANKED = 0.85  # lost by a hex when all the enemy near it are closer than it to the side's supply
DETOURS = {GERMAN: (8, 2), ALLIED: (20, 8)}  # reckoned for an enemy stack, and for its zone
BLOWN_BRIDGE = {False: 4, True: 14}  # on foot, and mechanized


class Survey:
    def __init__(self, state: ArdennesState, atlas: Atlas, side: int) -> None:
        self.state, self.atlas, self.side = state, atlas, side
        enemies = [unit for unit in state.on_map(1 - side) if not unit.counter.artillery]
        self._enemy_hexes = [unit.hex for unit in enemies]
        self._punch = [unit.attack * (0.5 if unit.marks & DISRUPTED else 1.0) for unit in enemies]
        self._away = atlas.distance[self._enemy_hexes]
        self.nearest = self._away.min(axis=0, initial=FAR)
        self._fields: dict[tuple[Hex, bool], Field] = {}

    @cached_property
    def pressure(self) -> Field:
        return self.atlas.spread(self._enemy_hexes, self._punch, PRESSURE)

    @cached_property
    def threat(self) -> Field:
        """The attack factors that could fall on each hex next turn."""
        return self.atlas.spread(self._enemy_hexes, self._punch, THREAT)

    @cached_property
    def supplied_hexes(self) -> HexSet:
        """The Germans reckon on taking the empty towns on the way."""
        state = self.state.clone()
        if self.side == GERMAN:
            state.held = state.board.controllable
        return supply.Lines(state, self.side).supplied

    @cached_property
    def supplied(self) -> Mask:
        return self.atlas.mask(self.supplied_hexes)

    @cached_property
    def prizes(self) -> Mask:
        """The enemy's victory hexes."""
        return self.atlas.mask(control.controlled(self.state, 1 - self.side) & self.state.board.victory)

    @cached_property
    def out_of_supply(self) -> Field:
        """How many hexes each lies from supply, up to a point."""
        distance = np.zeros(len(self.supplied))
        hexes = self.supplied_hexes
        for _ in range(SUPPLY_SEARCH):
            distance += ~self.atlas.mask(hexes)
            hexes = self.state.board.grid.within(hexes, 1)
        return distance

    @cached_property
    def exposure(self) -> Field:
        """From 1 where the enemy can drive straight in, to nil where he cannot within two turns or so."""
        state, enemy = self.state, 1 - self.side
        raiders = [
            unit for unit in state.on_map(enemy) if not unit.counter.artillery and not unit.marks & HALTED
        ]
        zone = state.front(self.side).zoc
        open_ground = state.board.grid.all & ~state.occupied[self.side]
        going = Going(self._costs[True], open_ground, entering=[(THROUGH_A_ZONE, zone)])
        starts = [(0 if unit.counter.mechanized else ON_FOOT, only(unit.hex)) for unit in raiders]
        exposure = np.zeros(len(self.nearest))
        hexes = 0
        for cost, ring in enumerate(Reach(going, starts, RAID * RAID_STEPS).rings, 1):
            hexes |= ring
            if cost % RAID == 0:
                exposure += self.atlas.mask(state.board.grid.within(hexes, 1)) / RAID_STEPS
        return exposure

    @cached_property
    def worth(self) -> Field:
        """What it is worth to have each hex manned, were no friend near."""
        atlas, board = self.atlas, self.state.board
        site = (
            1 + 1.2 * atlas.road + 0.5 * atlas.main_road + 0.6 * atlas.junction + 0.4 * atlas.bonus[self.side]
        )
        fortress = atlas.mask(board.st_vith | board.bastogne)
        towns = np.where(fortress, FORTRESS_WORTH, VICTORY_WORTH * atlas.victory)
        frontage = FRONTAGE[self.nearest] * (SHIELDED + (1 - SHIELDED) * self.exposure)
        frontage = np.maximum(frontage, 0.5 * self.exposure * atlas.road)
        worth = site * frontage + towns * np.maximum(frontage, self.exposure)
        worth *= np.where(fortress, 1, 1 - OUTFLANKED * self._outflanked())
        worth *= np.where(atlas.mask(board.bastogne), 1, UNSUPPLIED**self.out_of_supply)
        if self.side == ALLIED:
            worth *= (1 + atlas.depth / 25) * np.where(atlas.mask(board.german_ground), 0.3, 1)
        free = atlas.on_map & ~atlas.mask(self.state.occupied[1 - self.side])
        return np.where(free, worth * (self.pressure + 0.5 + 6 * self.exposure) ** 0.3, 0)

    @cached_property
    def might(self) -> Field:
        """The side's own pressure."""
        troops = self.state.on_map(self.side)
        return self.atlas.spread([unit.hex for unit in troops], [unit.attack for unit in troops], PRESSURE)

    def _outflanked(self) -> Field:
        """The share of the pressure on each hex that comes from behind it."""
        home = np.array(self.state.board.from_source[self.side])
        behind = home[self._enemy_hexes][:, None] < home
        from_behind = np.array(self._punch)[:, None] * PRESSURE.take(self._away) * behind
        share: Field = from_behind.sum(axis=0) / (self.pressure + 1)
        return share

    @cached_property
    def enough(self) -> Field:
        """The cover at which the need for a hex has fallen to about a third."""
        return (2.5 + 0.07 * self.pressure).clip(max=7)

    def cover(self, units: list[Unit], hexes: NDArray[np.int_] | slice = EVERYWHERE) -> Field:
        """The defense factors that these units lend to each hex."""
        troops = [unit for unit in units if unit.hex >= 0 and not unit.counter.artillery]
        places, defenses = [unit.hex for unit in troops], [unit.defense for unit in troops]
        return self.atlas.spread(places, defenses, COVER, hexes)

    def need(self, cover: Field) -> Field:
        """What one more unit is worth in each hex."""
        return self.worth * np.exp(-cover / self.enough)

    @cached_property
    def _costs(self) -> dict[bool, StepCosts]:
        return {
            kind: costs.surcharged(self.state.gaps, BLOWN_BRIDGE[kind])
            for kind, costs in self.atlas.costs.items()
        }

    def way_to(self, goal: Hex, mechanized: bool, within: int = 0) -> Field:
        """Round the enemy, where that is quicker. The way to any goal `within` so many hexes will do."""
        for (other, kind), field in self._fields.items():
            if kind == mechanized and self.atlas.distance[goal, other] <= within:
                return field
        state, enemy = self.state, 1 - self.side
        stack, zone = DETOURS[self.side]
        detours = [
            (stack, state.occupied[enemy]),
            (zone, state.front(enemy).zoc & ~state.occupied[self.side]),
        ]
        going = Going(self._costs[mechanized], state.board.grid.all, entering=detours)
        field = self._fields[goal, mechanized] = self.atlas.field(goal, going)
        return field
