"""How far a unit can go on the ground: tactical, march and minimum movement (12.1-12.5, 12.8, 28.2)."""

from enum import StrEnum
from typing import Final

from fof.core.action import Refusal
from fof.games.nato import airspace, cities, headquarters, special, surrender, zoc
from fof.games.nato.movement import gdp_limits
from fof.games.nato.movement.orders import Destinations, bar_crowded, within_bounds
from fof.games.nato.scenario.terms import NATO, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.units import NO_MOVEMENT_SUPPLY, SHAKEN, Unit, sector_of
from fof.hexes.reach import Going, Reach
from fof.hexes.sets import Hex, HexSet, has, less, members, only

ENEMY_UNIT: Final = Refusal("12.1.2", "a ground move cannot enter a hex with an enemy unit")
FREE_CITY: Final = Refusal("12.1.2", "an enemy free city is entered only by advancing after a battle")
FALLOUT: Final = Refusal("21.1.3", "only a hard unit may enter a hex with a nuclear marker")
ONE_HEX_ONLY: Final = Refusal("12.5.1", "a disrupted, suppressed or contaminated unit moves only one hex")
NO_SLIPPING: Final = Refusal(
    "12.3.2", "only a hard unit may go from one enemy zone of control to another that no friend holds"
)
FERRY_USED: Final = Refusal("12.8", "the Danish ferry takes one unit each way in a Ground Movement Segment")
NOT_OUR_FERRY: Final = Refusal("12.8", "the Danish ferry is NATO's until Denmark surrenders, then the Pact's")
TACTICAL_ONLY: Final = Refusal("30.3.1", "a city that the enemy holds is entered only by tactical movement")
TOO_FAR: Final = Refusal("12.1", "no open path to that hex is within the unit's movement allowance")
TOO_FAR_UNSUPPLIED: Final = Refusal("10.5.3", "that hex is too far for a unit with half its allowance")
TOO_FAR_IN_RESERVE: Final = Refusal("28.2.1", "that hex is too far: a reserve has half its allowance")


class Manner(StrEnum):
    TACTICAL = "tactical"
    MARCH = "march"
    MINIMUM = "minimum"


class Route:
    """The way to one hex. `hexes` are those entered; `cost` means nothing for minimum movement."""

    def __init__(self, manner: Manner, hexes: list[Hex], cost: int, allowance: int) -> None:
        self.manner = manner
        self.hexes = hexes
        self.cost = cost
        self.allowance = allowance
        self.allows_reserve = manner is not Manner.MINIMUM and cost <= allowance // 2  # 28.1


class GroundMove:
    """One unit's move as things stand. `spent` points have brought it to a waypoint."""

    def __init__(self, state: NatoState, unit: Unit, in_reserve_phase: bool, spent: int = 0) -> None:
        self.state = state
        self.unit = unit
        self.in_reserve_phase = in_reserve_phase
        self.spent = spent
        self.limits = state.scenario.movement.limits
        self.allowance = _allowance(state, unit, in_reserve_phase)
        starts_contaminated = not spent and unit.bit & state.strikes.contaminated != 0
        self.pinned = unit.has(SHAKEN) or starts_contaminated  # 12.5.1
        self.ezoc = zoc.ezoc(state, unit.side)
        self.enemy_cities = cities.controlled(state, 1 - unit.side)
        self.fallout = 0 if unit.counter.hard else state.strikes.nuclear
        closed = state.occupied(1 - unit.side) | cities.garrisoned(state, 1 - unit.side) | self.fallout
        self.enterable = less(headquarters.allowed_hexes(state, unit), closed)
        self._reaches: dict[Manner, Reach | None] = {}

    def destinations(self) -> Destinations:
        where = self.within_reach()
        bar_crowded(self.state, self.unit, where)
        return where

    def within_reach(self) -> Destinations:
        """Where the unit could go if every hex had room for it."""
        state, unit = self.state, self.unit
        where = within_bounds(state, unit)
        if state.campaign.moving_to_gdp:
            where.keep(gdp_limits.forward_hexes(state, unit), gdp_limits.BACKWARD)
        where.bar(state.occupied(1 - unit.side), ENEMY_UNIT)
        where.bar(cities.garrisoned(state, 1 - unit.side), FREE_CITY)
        where.bar(self.fallout, FALLOUT)
        paid_for = 0
        for reach in (self.tactical(), self.march()):
            if reach is not None:
                paid_for |= reach.hexes
        next_door = self._next_door()
        where.keep(paid_for | next_door, self._too_far())
        for hexes, reason in self._bars_to_minimum_movement():
            where.bar(less(hexes, paid_for), reason)
        return where

    def route(self, hex_: Hex) -> Route:
        """The best way to one of the destinations: one that allows reserve status, if any does."""
        tactical = self.tactical_route(hex_)
        if tactical.allows_reserve:
            return tactical
        march = self._route(Manner.MARCH, self.march(), hex_)
        return march if march.allows_reserve or tactical.manner is Manner.MINIMUM else tactical

    def tactical_route(self, hex_: Hex) -> Route:
        return self._route(Manner.TACTICAL, self.tactical(), hex_)

    def _route(self, manner: Manner, reach: Reach | None, hex_: Hex) -> Route:
        """The cheapest path within a reach; failing that, a minimum move."""
        if reach is None or not has(reach.hexes, hex_):
            return Route(Manner.MINIMUM, [hex_], self.allowance, self.allowance)
        entered = [step for step in reach.path(hex_) if step != self.unit.hex]
        return Route(manner, entered, reach.cost(hex_), len(reach.rings) - 1)

    def tactical(self) -> Reach | None:
        if Manner.TACTICAL not in self._reaches:
            self._reaches[Manner.TACTICAL] = self._tactical()
        return self._reaches[Manner.TACTICAL]

    def march(self) -> Reach | None:
        if Manner.MARCH not in self._reaches:
            self._reaches[Manner.MARCH] = self._march()
        return self._reaches[Manner.MARCH]

    def _tactical(self) -> Reach | None:
        """12.2 and 12.3."""
        if self.pinned:
            return None
        state, limits = self.state, self.limits
        hard = self.unit.counter.hard
        ezoc = self.ezoc
        if hard and self.in_reserve_phase:
            ezoc &= ~state.board.grid.within(state.combat.breakthroughs, 1)  # 25.9.3
        tables = state.scenario.movement
        border = special.border_troops(state) and not self.in_reserve_phase  # 35.6
        going = Going(
            tables.border_costs if border else tables.costs,
            self.enterable,
            stops=self.stops(),
            no_slip=0 if hard else ezoc,
            entering=[
                (limits.enter_ezoc, ezoc),
                (limits.interdiction, state.strikes.interdicted[self.unit.side]),
                (limits.nuclear_marker, state.strikes.nuclear),
            ],
            leaving=[(limits.leave_ezoc, ezoc)],
        )
        return Reach(going, self._starts(going), self.allowance)

    def stops(self) -> HexSet:
        """The hexes that end a tactical move (12.3.2, 22.3.1)."""
        return self.state.strikes.gas | (0 if self.unit.counter.hard else self.ezoc)

    def _march(self) -> Reach | None:
        """12.4."""
        state, unit = self.state, self.unit
        if self.pinned or self.in_reserve_phase or self.spent or state.campaign.moving_to_gdp:
            return None
        if unit.counter.is_hq or unit.has(NO_MOVEMENT_SUPPLY):
            return None
        closed = self.ezoc | self.enemy_cities | state.strikes.interdicted[unit.side] | state.strikes.nuclear
        if unit.side == NATO and special.refugees(state):
            closed |= state.board.country[Nation.WEST_GERMANY]  # 12.4.1
        if unit.bit & closed or unit.bit & airspace.covered(state, 1 - unit.side):
            return None
        roads = less(airspace.friendly(state, unit.side), closed)
        if less(unit.bit, roads):
            return None
        tables = state.scenario.movement
        costs = tables.border_costs if special.border_troops(state) else tables.costs
        going = Going(costs, self.enterable & roads, stops=state.strikes.gas)
        return Reach(going, self._starts(going), self.allowance * self.limits.march_factor)

    def _starts(self, going: Going) -> list[tuple[int, HexSet]]:
        """A unit in a reinforcement box pays for the map-edge hex by which it enters (33.2.2)."""
        if self.unit.on_map:
            return [(self.spent, self.unit.bit)]
        board = self.state.board
        terrain = self.state.scenario.movement.terrain
        return [
            (terrain[board.terrain[hex_]] + extra, only(hex_))
            for extra, hexes in going.entering
            for hex_ in members(hexes & self._next_door())
        ]

    def _next_door(self) -> HexSet:
        """The hexes one step away, to which minimum movement might lead (12.5)."""
        board = self.state.board
        if self.spent:
            return 0
        if not self.unit.on_map:
            return board.sectors[sector_of(self.unit.hex)].edge
        return board.next_door[self.unit.hex]

    def _bars_to_minimum_movement(self) -> list[tuple[HexSet, Refusal]]:
        state, unit = self.state, self.unit
        bars = [(self.enemy_cities, TACTICAL_ONLY)]
        if not unit.counter.hard and unit.bit & self.ezoc:
            bars.append((zoc.unnegated_ezoc(state, unit.side), NO_SLIPPING))
        far_shore = state.board.far_shore(unit.hex)
        if not far_shore:
            return bars
        if surrender.ferry_user(state) != unit.side:
            bars.append((far_shore, NOT_OUR_FERRY))
        elif self.in_reserve_phase or unit.bit & state.lift.ferry_used:
            bars.append((far_shore, FERRY_USED))
        return bars

    def _too_far(self) -> Refusal:
        if self.pinned:
            return ONE_HEX_ONLY
        if self.in_reserve_phase:
            return TOO_FAR_IN_RESERVE
        return TOO_FAR_UNSUPPLIED if self.unit.has(NO_MOVEMENT_SUPPLY) else TOO_FAR


def _allowance(state: NatoState, unit: Unit, in_reserve_phase: bool) -> int:
    if in_reserve_phase:
        return (unit.movement + 1) // 2  # 28.2.1
    points = unit.movement // 2 if unit.has(NO_MOVEMENT_SUPPLY) else unit.movement  # 12.2
    campaign = state.campaign
    return min(points, campaign.gdp_rolls[-1]) if campaign.moving_to_gdp else points  # 35.3.3
