"""Where each unit should be heading: the cities that need taking or holding, the front, the Rhine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from heapq import nlargest
from math import sqrt
from typing import Final

import numpy as np

from fof.games.nato import headquarters, surrender
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.supply.phases import sea_supply_coast
from fof.games.nato.units import STRATEGIC_RESERVE, Unit
from fof.hexes.sets import Hex, HexSet, has, members, set_of
from fof_agents.nato.axes import SIEGE_RANGE, Axes
from fof_agents.nato.forecast import striking_power
from fof_agents.nato.geography import FARTHEST, UNREACHABLE, distance_field, landmasses, slots
from fof_agents.nato.worth import Appraisal

MARCH: Final = 5  # movement points in a typical turn
DIVISION: Final = 8  # the strength of a unit that feels a goal's full pull
GOOD_ODDS: Final = 5
TURNS_AHEAD: Final = 2  # how far off a unit is reckoned with, in turns of marching
GOALS_EACH: Final = 5  # of each kind, that one unit on the map keeps in mind
IN_MIND: Final = 12  # hexes: on the whole front, it gives no thought to cities farther off
SECOND_CALL: Final = 0.2  # on an HQ, of a unit in the rear or of another corps
EXPOSED: Final = 0.3  # of its worth, that an HQ keeps in or before the line

Draw = Callable[[Hex], float]


@dataclass(frozen=True)
class Goal:
    weight: float
    city: Hex


@cache
def _fading(patience: float) -> list[float]:
    """The share of a goal's draw that is felt at each distance."""
    return [patience ** (distance / MARCH) for distance in range(UNREACHABLE + 1)]


def is_home_guard(unit: Unit) -> bool:
    """The Pact's border troops, which have nothing to do but keep its cities from raiders."""
    return unit.side == WP and unit.counter.territorial


class Goals:
    """`relief` says what a unit would save by standing in a hex under a given threat."""

    def __init__(self, appraisal: Appraisal, relief: Callable[[Unit, Hex, float], float]) -> None:
        self.appraisal = appraisal
        self.situation = appraisal.situation
        self.weights = appraisal.weights
        # Set only while a whole segment is being planned:
        self.posts: dict[int, Hex] = {}  # where NATO's units are wanted, by their ids
        self.rear = self.situation.grid.all  # behind its line
        self.probing = False  # whether the Pact looks for weak spots
        self._relief = relief
        self._fading = _fading(self.weights.patience)
        self._prospects: dict[Hex, float] = {}
        self._draws: dict[int, Draw] = {}

    def draw(self, unit: Unit) -> Draw:
        """What each hex promises a unit for the turns to come."""
        if unit.id not in self._draws:
            if unit.counter.is_hq:
                self._draws[unit.id] = self._command(unit)
            elif unit.counter.is_artillery:
                self._draws[unit.id] = self._gun_line(unit)
            else:
                self._draws[unit.id] = self._march(unit)
        return self._draws[unit.id]

    def of_waiting(self, unit: Unit) -> float:
        """The Pact's paratroops are no farther from the Rhine for being off the map."""
        if self.situation.side != WP or unit.hex != STRATEGIC_RESERVE or not unit.counter.is_maneuver:
            return 0.0
        return self._heading(unit)[0] * FARTHEST

    def astray(self, unit: Unit, hex_: Hex) -> float:
        """What a unit would lose by turning off its axis for a hex."""
        slope, road = self._heading(unit)
        return slope * max(0, road[hex_] - road[unit.hex]) if road and unit.on_map else 0.0

    @cached_property
    def _axes(self) -> Axes:
        return Axes(self.situation, self.probing, self.weights.scheme)

    def _march(self, unit: Unit) -> Draw:
        """The best goal that can be reached in time and a share of the others, with the way to the front."""
        has_other_orders = unit.id in self.posts or (self._has_axis(unit) and not self.probing)
        goals = [] if has_other_orders else self._cities_to_take(unit) + self._cities_to_hold(unit)
        slope, road = self._heading(unit)
        if not goals:
            return lambda hex_: slope * max(0, FARTHEST - road[hex_]) if road else 0.0
        situation, breadth = self.situation, self.weights.breadth
        fading = np.array([*self._fading[: unit.movement * situation.turns_left + 2], 0.0])
        by_ferry = surrender.ferry_user(situation.state) == situation.side
        far = [distance_field(situation.state.scenario, goal.city, by_ferry) for goal in goals]
        draws = fading.take(far, mode="clip") * np.array([[goal.weight] for goal in goals])
        field: list[float] = ((1 - breadth) * draws.max(axis=0) + breadth * draws.sum(axis=0)).tolist()
        slot = slots(situation.state.scenario)
        if road:
            return lambda hex_: field[slot[hex_]] + slope * max(0, FARTHEST - road[hex_])
        return lambda hex_: field[slot[hex_]]

    def _has_axis(self, unit: Unit) -> bool:
        return unit.side == WP and not unit.counter.territorial and self.weights.drive > 0

    def _heading(self, unit: Unit) -> tuple[float, list[int]]:
        """The worth of each movement point along a unit's road, and the road, if it has one."""
        situation, weights = self.situation, self.weights
        if self._has_axis(unit):
            return weights.drive * self.appraisal.future * unit.attack / DIVISION, self._axes.road(unit)
        if unit.id in self.posts:
            return weights.drive, situation.distances_to(self.posts[unit.id])
        return 0.0, []

    def _nearest(self, unit: Unit, cities: list[Hex]) -> list[Hex]:
        """Those of these cities that are worth the most for their distance."""
        situation, start = self.situation, self.situation.start_of(unit)
        if start < 0 or len(cities) <= GOALS_EACH:
            return nlargest(2 * GOALS_EACH, cities, key=self.appraisal.city)
        fading, worth = self._fading, self.appraisal.city
        near = members(set_of(cities) & situation.grid.disc(start, IN_MIND))
        return nlargest(
            GOALS_EACH,
            near if self.weights.drive else cities,
            key=lambda city: worth(city) * fading[situation.distances_to(city)[start]],
        )

    def _cities_to_take(self, unit: Unit) -> list[Goal]:
        punch = self.weights.pull * unit.attack / DIVISION
        if not punch:
            return []
        if self._has_axis(unit):
            near = self.situation.grid.disc(unit.hex, SIEGE_RANGE) & self._prizes if unit.on_map else 0
            prospects = {city: 1.0 for city in members(near) if unit.id in self._axes.besiegers(city)}
        else:
            prospects = {city: self._prospect(city) for city in self._nearest(unit, members(self._prizes))}
        return [
            Goal(punch * self.appraisal.city(city) * prospect, city) for city, prospect in prospects.items()
        ]

    @cached_property
    def _prizes(self) -> HexSet:
        situation = self.situation  # NATO does not set out to invade
        return situation.enemy_cities & (
            situation.grid.all if situation.side == WP else situation.state.home_cities[NATO]
        )

    def _prospect(self, city: Hex) -> float:
        """How well the forces near a city could take it, from 0 to 1."""
        if city not in self._prospects:
            situation, prospect = self.situation, 1.0
            if has(situation.defended, city):
                distances = situation.distances_to(city)
                at_hand = sum(
                    striking_power(situation.state, unit, city)
                    * self._fading[max(0, far - TURNS_AHEAD * MARCH)]
                    for unit in situation.forces.values()
                    if unit.hex >= 0 and (far := distances[unit.hex]) <= 2 * TURNS_AHEAD * MARCH
                )
                defense = situation.target(city)
                ratio = at_hand * self.weights.confidence / defense.strength
                prospect = min(1.0, ratio / (GOOD_ODDS - defense.shift)) / sqrt(max(1, defense.steps))
            self._prospects[city] = prospect
        return self._prospects[city]

    def _cities_to_hold(self, unit: Unit) -> list[Goal]:
        if is_home_guard(unit):
            threats = self.situation.threats
            cities = self._nearest(unit, members(self.situation.own_cities & unit.counter.area))
            return [Goal(max(0.0, self._relief(unit, city, threats.raiders(city))), city) for city in cities]
        if not self.weights.rescue or (self.weights.drive and unit.steps > 1):  # divisions drive on
            return []
        goals = [
            Goal(
                self.weights.rescue * self._relief(unit, city, self._menaced[city]),
                city,
            )
            for city in self._nearest(unit, list(self._menaced))
        ]
        return [goal for goal in goals if goal.weight > 0]

    @cached_property
    def _menaced(self) -> dict[Hex, float]:
        """The side's cities that the enemy could reach in a turn or two, and with what strength."""
        threats = self.situation.threats
        landing = self.weights.landings * threats.landing
        found = {
            city: max(landing, threats.against(city), threats.strength_near(city, MARCH * TURNS_AHEAD) / 2)
            for city in members(self.situation.own_cities)
        }
        return {city: threat for city, threat in found.items() if threat}

    def _command(self, hq: Unit) -> Draw:
        """An HQ keeps as many of its units in range as it can, and itself in supply."""
        situation, state = self.situation, self.situation.state
        reach, distance, islands = (
            hq.counter.support_range,
            situation.grid.distance,
            landmasses(state.scenario),
        )
        supplied = situation.supplied_hexes(hq) | (sea_supply_coast(state) if hq.counter.marine else 0)
        dependents = self._dependents(hq)
        scale, patience = self.weights.command, self.weights.patience
        rear = self.rear & ~situation.grid.adjacent(state.occupied(situation.enemy))

        def draw(hex_: Hex) -> float:
            value = sum(
                strength * patience ** (max(0, distance(hex_, place) - reach / 2) / reach)
                for place, strength in dependents.items()
                if islands[place] == islands[hex_]
            )
            return scale * value * (1 if has(supplied, hex_) else 0.5) * (1 if has(rear, hex_) else EXPOSED)

        return draw

    def _dependents(self, hq: Unit) -> dict[Hex, float]:
        """The strength of an HQ's subordinates by hex, less those that an HQ of greater range can serve."""
        situation, state = self.situation, self.situation.state
        islands = landmasses(state.scenario)
        seniors = [
            other for other in state.hqs(hq.side) if other.counter.support_range > hq.counter.support_range
        ]
        is_baltic = hq.counter.formation in (headquarters.BALTIC_FRONT, headquarters.BALTIC_CORPS)
        elsewhere = situation.board.regions.baltap if hq.side == WP and not is_baltic else 0  # 29.5.1
        strengths: dict[Hex, float] = {}
        for unit in situation.forces.values():
            if unit.attack and not unit.bit & elsewhere and headquarters.is_subordinate(state, unit, hq):
                served = any(
                    islands[other.hex] == islands[unit.hex]
                    and headquarters.is_subordinate(state, unit, other)
                    and situation.grid.distance(other.hex, unit.hex)
                    <= TURNS_AHEAD * other.counter.support_range
                    for other in seniors
                )
                if not served:
                    own = unit.counter.formation == hq.counter.formation or not self.weights.holds_line
                    share = 1 if own and unit.bit & self._combat_zone else SECOND_CALL
                    strengths[unit.hex] = strengths.get(unit.hex, 0) + unit.attack * share
        return strengths

    @cached_property
    def _combat_zone(self) -> HexSet:
        situation = self.situation
        return situation.grid.within(situation.defended, MARCH)

    def _gun_line(self, gun: Unit) -> Draw:
        """Artillery follows its Front's divisions, and fires from the hex of one in contact (24.1.1)."""
        situation = self.situation
        own = [
            unit.hex
            for unit in situation.forces.values()
            if unit.on_map and unit.counter.is_maneuver and unit.counter.formation == gun.counter.formation
        ]
        in_contact = [place for place in own if situation.threats.near(place, 1)]
        places = in_contact or own

        def draw(hex_: Hex) -> float:
            nearest = min((situation.grid.distance(hex_, place) for place in places), default=0)
            return self.weights.air_point * (hex_ in in_contact) + self.weights.drive * (FARTHEST - nearest)

        return draw
