"""Where a unit can go in its move, and by which path (9.2, 11, 12.1, 22.2)."""

from enum import StrEnum
from functools import lru_cache
from typing import Final, NamedTuple

from fof.games.ardennes import stacking, traffic
from fof.games.ardennes.movement import offmap, strategic
from fof.games.ardennes.movement.barriers import Barriers
from fof.games.ardennes.scenario.ground import rates_for
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ARRIVING, HALVES, Gait
from fof.games.ardennes.units import (
    DEPLOYED,
    DISRUPTED,
    ENGAGED,
    FROZEN,
    OUT_OF_SUPPLY,
    REPLACED,
    Unit,
)
from fof.hexes.hexsides import Hexsides
from fof.hexes.reach import Going, Reach, StepCosts
from fof.hexes.sets import Hex, HexSet, first, has, less, members, only

EXHAUSTED: Final = 1000  # spent by a tactical move, after which only hexes count


class Mode(StrEnum):
    NORMAL = "normal"
    STRATEGIC = "strategic"
    TOWED = "tow"


class Trip(NamedTuple):
    """A move, as far as it has gone."""

    mode: Mode = Mode.NORMAL
    spent: int = 0  # in half points
    hexes: int = 0
    unseen: bool = False  # it ignores the enemy zone where it stands (27.8.2)


FRESH: Final = Trip()


class Allowance(NamedTuple):
    """How far a unit may go."""

    points: int = 0
    extended: int = 0  # more points, if it ends away from the enemy (11.2)
    hexes: int = 0  # whatever they cost (11.3)


def allowance_of(state: ArdennesState, unit: Unit, mode: Mode) -> Allowance:
    rules, counter = state.rules.movement, unit.counter
    points = rules.prime_mover if mode is Mode.TOWED else counter.movement
    if unit.marks & (ENGAGED | FROZEN):
        return Allowance()
    if mode is Mode.STRATEGIC:
        return Allowance(2 * points if counter.mechanized else rules.truck)
    if unit.hex == ARRIVING and offmap.rushed(state, unit):
        return Allowance()
    if points < rules.least_tactical or unit.marks & REPLACED:
        return Allowance(hexes=min(points, 1))
    if unit.marks & (DISRUPTED | OUT_OF_SUPPLY | DEPLOYED) or strategic.committed(state, unit):
        return Allowance(hexes=rules.tactical_hexes)
    return Allowance(points, 0 if counter.mechanized else rules.extended, rules.tactical_hexes)


@lru_cache(maxsize=64)
def _open_costs(costs: StepCosts, gaps: Hexsides, barred: Hexsides) -> StepCosts:
    return costs.without(gaps.union(barred))


@lru_cache(maxsize=64)
def open_sides(sides: Hexsides, gaps: Hexsides, barred: Hexsides) -> Hexsides:
    return sides.without(gaps).without(barred)


class Routes:
    """`reached` is every hex that the move could end in, were there room; `ends()` allows for stacking."""

    def __init__(self, state: ArdennesState, unit: Unit, trip: Trip) -> None:
        self._state, self._unit, self._trip = state, unit, trip
        self._allowance = allowance_of(state, unit, trip.mode)
        self._barriers = barriers = Barriers(state, unit)
        self._start = only(unit.hex) if unit.hex >= 0 else 0
        self.stops = barriers.zoc & ~self._start if trip.unseen else barriers.zoc
        self._allowed = barriers.allowed
        if trip.mode is Mode.STRATEGIC:
            self._allowed &= ~barriers.beside_enemy
        if unit.marks & DISRUPTED:
            self._allowed &= ~barriers.zoc
        self._entries = 0 if self._start else offmap.ways_on(state, unit) & self._allowed
        self._points = self._allowance.points * HALVES - trip.spent
        self._reach = self._march()
        self._marched = self._reach.hexes if self._reach else 0
        if self._allowance.extended:
            self._marched = self._within(self._points) | less(self._marched, barriers.beside_enemy)
        self._first, self._second = self._tactical_steps()
        self.reached = less(self._marched | self._first | self._second | self.sauer_crossing(), self._start)

    def is_for(self, unit: Unit, trip: Trip) -> bool:
        return unit is self._unit and trip == self._trip

    def _march(self) -> Reach | None:
        state, unit, rules = self._state, self._unit, self._state.rules.movement
        budget = self._points + self._allowance.extended * HALVES
        if not self._allowance.points or budget <= 0:
            return None
        gait = Gait.COLUMN if self._trip.mode is Mode.STRATEGIC else unit.counter.gait
        costs = _open_costs(state.ground.costs[gait, state.frozen_ground], state.gaps, self._barriers.sides)
        delays = traffic.delays(state, unit.side)
        leaving = [(rules.leave_zoc * HALVES, self.stops & self._start)]
        going = Going(costs, self._allowed, stops=self.stops, entering=delays, leaving=leaving)
        if self._start:
            return Reach(going, [(0, self._start)], budget)
        rates, rush = rates_for(state.rules, gait, state.frozen_ground), state.scenario.settings.rushed
        toll = round(rates.primary * HALVES)
        if rush and unit.hex == ARRIVING and offmap.rushed(state, unit):
            toll += rush.spent * HALVES
        return Reach(
            going, [(toll + delay, hexes & self._entries) for delay, hexes in going.entering], budget
        )

    def _within(self, points: int) -> HexSet:
        if self._reach is None or points < 0:
            return 0
        hexes = 0
        for ring in self._reach.rings[: points + 1]:
            hexes |= ring
        return hexes

    def _tactical_steps(self) -> tuple[HexSet, HexSet]:
        """Infantry may cross a river or a gorge's side only as the first step of its move (11.4, 11.6)."""
        state, left = self._state, self._allowance.hexes - self._trip.hexes
        if left <= 0:
            return 0, 0
        ground, vehicle, barred = state.ground, self._unit.counter.vehicle, self._barriers.sides
        self._onward = open_sides(ground.drivable if vehicle else ground.easy, state.gaps, barred)
        if vehicle or self._trip.hexes:
            one = self._onward.across(self._start)
        else:
            one = open_sides(ground.land, barred, barred).across(self._start)
        one = one & self._allowed | self._entries
        return one, self._onward.across(less(one, self.stops)) & self._allowed if left > 1 else 0

    def sauer_crossing(self) -> HexSet:
        """29.2: one unit may cross below Echternach, whatever bond bars the way."""
        state, unit, crossing = self._state, self._unit, self._state.board.crossing
        if (
            crossing is None
            or state.turn != 1
            or state.sauer_crossed
            or self._trip.hexes
            or not self._allowance.hexes
        ):
            return 0
        if unit.counter.formation != crossing.formation or state.board.name(unit.hex) != crossing.start:
            return 0
        return state.board.hexes([crossing.end]) & ~self._barriers.enemy

    def ends(self) -> HexSet:
        state, unit = self._state, self._unit
        if self._trip.mode is not Mode.STRATEGIC:
            return stacking.with_room(state, unit, self.reached)
        convoys = members(strategic.convoy_hexes(state, unit))
        joinable = sum(only(hex_) for hex_ in convoys if stacking.fits(state, [*state.at(hex_), unit]))
        return self.reached & (strategic.parking(state, unit) | joinable)

    def exits(self) -> dict[int, Hex]:
        """The places off the map within reach, each with the hex that it is left from (11.9)."""
        state, unit, rules = self._state, self._unit, self._state.rules.movement
        ways_off = offmap.ways_off(state, unit.side)
        near = self._start | self._first | (self._reach.hexes if self._reach else 0)
        if not [edge for edge in ways_off.values() if edge & near]:
            return {}
        spare = self._points + (self._allowance.extended - rules.leave_map) * HALVES
        steps = self._allowance.hexes - self._trip.hexes
        brink = (self._within(spare) | (self._first if steps > 1 else 0)) & ~self.stops
        if steps > 0:
            brink |= self._start
        exits = {}
        for place, edge in ways_off.items():
            if brink & edge and place != unit.hex:
                exits[place] = self._nearest(brink & edge)
        if self._trip.mode is Mode.STRATEGIC and exits and not strategic.marker_free(state, unit):
            return {}
        return exits

    def _nearest(self, hexes: HexSet) -> Hex:
        rings = [self._start, *(self._reach.rings if self._reach else []), hexes]
        return next(first(ring & hexes) for ring in rings if ring & hexes)

    def cost(self, hex_: Hex) -> int:
        """In half points, or EXHAUSTED if only tactical movement gets there."""
        return self._reach.cost(hex_) if self._reach and has(self._marched, hex_) else EXHAUSTED

    def path(self, end: Hex) -> list[Hex]:
        """The hexes entered, in order."""
        if has(self._start, end):
            return []
        if self._reach and has(self._marched, end):
            path = self._reach.path(end)
            return path[1:] if self._start else path
        if has(self._second & ~self._first, end):
            halfway = members(self._first & ~self.stops)
            return [next(hex_ for hex_ in halfway if self._onward.between(hex_, end)), end]
        return [end]
