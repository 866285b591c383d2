"""One side's reading of a position: where the enemy presses, and which ground is worth holding."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fof.games.ardennes import control, supply
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, NOTHING
from fof.games.ardennes.units import DISRUPTED, OUT_OF_SUPPLY
from fof.hexes.reach import Going, Reach, StepCosts
from fof.hexes.sets import Hex, HexSet, members, only
from fof_agents.ardennes.atlas import Atlas
from fof_agents.ardennes.doctrine import Doctrine
from fof_agents.operations.fields import Field, Mask, kernel

PRESSURE = kernel(1, 1, 1, 0.85, 0.65, 0.5, 0.35, 0.25, 0.2, 0.15, 0.1, 0.08, 0.06, 0.04, *[0.02] * 12)
THREAT = kernel(1, 1, 1, 0.7, 0.4, 0.2)
COVER = kernel(1, 0.55, 0.2, 0.06)
GUARDING = kernel(1.5, 0.7, 0.4, 0.2)  # of a unit's defense, by its distance from an objective
FAR = 69

FORTRESS = 2.0  # St. Vith and Bastogne, against other victory hexes
START_AREA = 0.4  # against a victory hex, once the Allies may win by standing there (30.3)
LEAST_FRONTAGE = 0.15
LANE_SIGHT = 8  # hexes from the Germans' gains, at which a lane counts for a third
UNSUPPLIED = 0.25  # for each hex beyond supply
SUPPLY_SEARCH = 6
RAID, RAID_STEPS = 8, 4  # in half points: the bands in which exposure falls off
THROUGH_A_ZONE = 9
ON_FOOT = 10
HALTED = DISRUPTED | OUT_OF_SUPPLY
BLOWN_BRIDGE = {False: 4, True: 14}  # on foot, and mechanized


class Troops:
    """A side's units on the map, less its guns, as arrays."""

    def __init__(self, state: ArdennesState, side: int, without: int = NOTHING) -> None:
        self.units = units = [
            unit for unit in state.on_map(side) if not unit.counter.artillery and unit.id != without
        ]
        self.hexes = np.array([unit.hex for unit in units], dtype=np.intp)

    @cached_property
    def attack(self) -> Field:
        return np.array([unit.attack * (0.5 if unit.marks & DISRUPTED else 1.0) for unit in self.units])

    @cached_property
    def defense(self) -> Field:
        return np.array([unit.defense for unit in self.units], dtype=np.float64)

    @cached_property
    def mechanized(self) -> Mask:
        return np.array([unit.counter.mechanized for unit in self.units], dtype=np.bool_)


class Survey:
    def __init__(self, state: ArdennesState, atlas: Atlas, side: int, doctrine: Doctrine) -> None:
        self.state, self.atlas, self.side = state, atlas, side
        self.doctrine, self.weights = doctrine, doctrine.weights
        self._fields: dict[tuple[Hex, bool], Field] = {}

    @cached_property
    def enemies(self) -> Troops:
        return Troops(self.state, 1 - self.side)

    @cached_property
    def friends(self) -> Troops:
        return Troops(self.state, self.side)

    @cached_property
    def turns_left(self) -> int:
        """The side's moves by day after this one."""
        return self.state.scenario.last_turn - self.state.turn

    @cached_property
    def last_word(self) -> bool:
        """Whether nothing matters but the victory check, since the enemy will not move again."""
        return self.side == ALLIED and not self.turns_left

    @cached_property
    def _away(self) -> NDArray[np.uint8]:
        away: NDArray[np.uint8] = self.atlas.distance[self.enemies.hexes]
        return away

    @cached_property
    def nearest(self) -> NDArray[np.uint8]:
        nearest: NDArray[np.uint8] = self._away.min(axis=0, initial=FAR)
        return nearest

    @cached_property
    def _pressures(self) -> Field:
        return PRESSURE.take(self._away)

    @cached_property
    def pressure(self) -> Field:
        pressure: Field = self.enemies.attack @ self._pressures
        return pressure

    @cached_property
    def threat(self) -> Field:
        """The attack factors that could fall on each hex next turn."""
        threat: Field = self.enemies.attack @ THREAT.take(self._away)
        return threat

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
    def open_objectives(self) -> Mask:
        return self.prizes[self.atlas.objectives]

    @cached_property
    def from_objectives(self) -> NDArray[np.int16]:
        """The distance from each objective to each enemy."""
        away: NDArray[np.int16] = self.atlas.from_objectives[:, self.enemies.hexes]
        return away

    @cached_property
    def guards(self) -> Field:
        """The enemy's defense factors in and near each objective."""
        guards: Field = GUARDING.take(self.from_objectives) @ self.enemies.defense
        return guards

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
        state = self.state
        raiders = [unit for unit in self.enemies.units if not unit.marks & HALTED]
        zone = state.front(self.side).zoc
        open_ground = state.board.grid.all & ~state.occupied[self.side]
        going = Going(self._costs[True], open_ground, entering=[(THROUGH_A_ZONE, zone)])
        starts = [(0 if unit.counter.mechanized else ON_FOOT, only(unit.hex)) for unit in raiders]
        exposure = np.zeros(state.board.grid.size)
        hexes = 0
        for cost, ring in enumerate(Reach(going, starts, RAID * RAID_STEPS).rings, 1):
            hexes |= ring
            if cost % RAID == 0:
                exposure += self.atlas.mask(state.board.grid.within(hexes, 1)) / RAID_STEPS
        return exposure

    @cached_property
    def lanes(self) -> Field:
        return self.atlas.traffic(self.state.held, min(LANE_SIGHT, 2 * self.turns_left + 2))

    @cached_property
    def worth(self) -> Field:
        """What it is worth to have each hex manned, were no friend near."""
        atlas, weights = self.atlas, self.weights
        site = 1 + weights.road * (atlas.road + 0.4 * atlas.main_road) + weights.junction * atlas.junction
        site += weights.shelter * atlas.bonus[self.side] + weights.lane * self.lanes
        towns = weights.town * np.where(atlas.fortress, FORTRESS, atlas.victory)
        if self.side == GERMAN and self.state.frozen_ground:
            towns += START_AREA * weights.town * atlas.start_areas
        falloff = (min(weights.standoff, 1.0) ** np.arange(FAR)).clip(min=LEAST_FRONTAGE)
        frontage = kernel(0, weights.contact, *falloff)[self.nearest]
        frontage *= weights.shielded + (1 - weights.shielded) * self.exposure
        frontage = np.maximum(frontage, 0.5 * self.exposure * atlas.road)
        worth = site * frontage + towns * np.maximum(frontage, self.exposure)
        worth *= np.where(atlas.fortress, 1, (1 - weights.outflanked * self._outflanked()).clip(min=0.05))
        worth *= np.where(atlas.bastogne, 1, UNSUPPLIED**self.out_of_supply) * self.doctrine.concern
        if self.side == ALLIED:
            worth *= (1 + atlas.depth / 25) * np.where(atlas.german_ground, 0.3, 1)
        free = atlas.on_map & ~atlas.mask(self.state.occupied[1 - self.side])
        worths: Field = np.where(free, worth * (self.pressure + 0.5 + 6 * self.exposure) ** 0.3, 0)
        return worths

    @cached_property
    def log_worth(self) -> Field:
        return np.log(self.worth + 0.01)

    @cached_property
    def close(self) -> HexSet:
        """Too near the enemy for a column to halt."""
        return self.state.board.grid.within(self.state.occupied[1 - self.side], 2)

    @cached_property
    def lifelines(self) -> Field:
        """The German traffic that an Allied zone from each hex would stop."""
        state, atlas = self.state, self.atlas
        unmanned = supply.Lines(state, GERMAN).roads & ~state.occupied[GERMAN]
        hexes = members(unmanned & state.board.grid.within(state.occupied[ALLIED], 6))
        traffic: Field = ((atlas.distance[hexes] <= 1) * self.lanes[hexes, None]).max(axis=0, initial=0)
        return traffic

    def _outflanked(self) -> Field:
        """The share of the pressure on each hex that comes from behind it."""
        home = self.atlas.home[self.side]
        behind = home[self.enemies.hexes][:, None] < home
        share: Field = self.enemies.attack @ (self._pressures * behind) / (self.pressure + 1)
        return share

    @cached_property
    def enough(self) -> Field:
        """The cover at which the need for a hex has fallen to about a third."""
        return np.minimum(1 + 0.028 * self.pressure, 2.8) * self.weights.enough

    @cached_property
    def cover(self) -> Field:
        """The defense factors that the side's units lend to each hex."""
        cover: Field = self.friends.defense @ COVER.take(self.atlas.distance[self.friends.hexes])
        return cover

    def need(self, cover: Field) -> Field:
        """What one more unit is worth in each hex."""
        return self.worth * np.exp(-cover / self.enough)

    @cached_property
    def _costs(self) -> dict[bool, StepCosts]:
        return {
            kind: costs.surcharged(self.state.gaps, BLOWN_BRIDGE[kind])
            for kind, costs in self.atlas.costs.items()
        }

    def way_to(self, goal: Hex, mechanized: bool) -> Field:
        """Round the enemy, where that is quicker."""
        if (goal, mechanized) in self._fields:
            return self._fields[goal, mechanized]
        state, enemy = self.state, 1 - self.side
        stack, zone = round(self.weights.enemy_stack), round(self.weights.enemy_zone)
        detours = [
            (stack, state.occupied[enemy]),
            (zone, state.front(enemy).zoc & ~state.occupied[self.side]),
        ]
        going = Going(self._costs[mechanized], state.board.grid.all, entering=detours)
        field = self._fields[goal, mechanized] = self.atlas.field(goal, going)
        return field
