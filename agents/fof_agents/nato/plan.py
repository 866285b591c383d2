"""Planning a segment of movement as a whole: the attacks, then NATO's line, then every other unit."""

from functools import cached_property
from heapq import nlargest
from typing import Final, NamedTuple

from fof.core.action import Action
from fof.games.nato import special
from fof.games.nato.movement.air_sea import SEALIFT, AirAndSeaOrders
from fof.games.nato.movement.ferry import FLY, SHIP
from fof.games.nato.movement.ground import MOVE, TAKE_RESERVE
from fof.games.nato.movement.orders import Orders
from fof.games.nato.movement.paths import GroundMove
from fof.games.nato.movement.rail import DETRAIN, RAIL, RailOrders
from fof.games.nato.movement.reserves import ReserveOrders
from fof.games.nato.scenario.terms import WP
from fof.games.nato.units import ON_TRAIN, STRATEGIC_RESERVE, Unit
from fof.hexes.sets import Hex, HexSet, set_of
from fof_agents.nato import mobility
from fof_agents.nato.geography import west_bank
from fof_agents.nato.line import Line
from fof_agents.nato.memo import segment_of
from fof_agents.nato.mobility import Way
from fof_agents.nato.offensive import Attack
from fof_agents.nato.posts import Posts
from fof_agents.nato.staff import Staff

FOLLOW_UP_RANGE: Final = 4  # hexes from an attack within which a reserve could profit by it
CLEAR_GAIN: Final = (
    0.3  # victory points: a move that gains less is left till last, and may be thought better of
)
POST: Final = 0.4  # victory points: an average hex of NATO's line
SPARE_LIFTS: Final = 6  # idle units for which the next best thing is worked out


class Order(NamedTuple):
    """One unit's move, and what that gains over staying."""

    action: Action
    way: Way
    hex: Hex
    gain: float

    @classmethod
    def of(cls, way: Way, hex_: Hex, gain: float) -> "Order":
        return cls(Action(way.verb, way.unit.name), way, hex_, gain)


class Plan:
    """`staff` works from the position as the segment opened, and ends with every move as good as made."""

    def __init__(self, staff: Staff, segment: Orders) -> None:
        self.staff = staff
        self.segment = segment
        self.attacks: dict[int, Attack] = {}  # by the ids of their units
        self.posts: Posts | None = None
        self.markers: list[Action] = []  # units to detrain, or to put in reserve
        self._ways: dict[int, list[Way]] = {}
        self._gains: dict[int, float] = {}
        if isinstance(segment, RailOrders):
            self._run_trains()
        else:
            self._march()
        moves = [(way, hex_) for way, hex_ in staff.situation.intended if way.verb in segment.verbs()]
        orders = [Order.of(way, hex_, self._gains.get(way.unit.id, CLEAR_GAIN)) for way, hex_ in moves]
        # Lifts keep their order, since an HQ follows its marines.
        orders.sort(key=lambda order: -min(order.gain, CLEAR_GAIN) if order.way.verb == MOVE else 0)
        self.orders = {order.way.unit.id: order for order in orders}

    def duty(self, unit: Unit, hex_: Hex) -> float:
        """What a unit would do in a hex for the attack or the line that it has been given to."""
        if unit.id in self.attacks:
            attack = self.attacks[unit.id]
            is_there = hex_ >= 0 and self.staff.situation.grid.distance(hex_, attack.hex) <= 1
            share = (1 + unit.attack) / sum(1 + post.unit.attack for post in attack.posts)
            return is_there * share * attack.outlook.value
        return 0.0 if self.posts is None else POST * self.posts.merit(unit, hex_)

    @cached_property
    def spare_lifts(self) -> list[Order]:
        """The best lifts of a few units that have none: first those that came nearest to moving."""
        situation, verbs = self.staff.situation, self.segment.verbs()
        idle = {
            unit_id: now
            for unit_id, ways in self._ways.items()
            if (now := [way for way in ways if way.verb in verbs])
        }
        contact = situation.grid.within(situation.defended, 1)

        def restlessness(unit_id: int) -> float:
            unit = idle[unit_id][0].unit
            return self._gains.get(unit_id, 0.0) + CLEAR_GAIN * (unit.bit & contact != 0)

        orders = []
        for unit_id in nlargest(SPARE_LIFTS, sorted(idle.keys() - self.orders.keys()), key=restlessness):
            unit = idle[unit_id][0].unit
            if move := self.staff.stations.best_move(unit, idle[unit_id]):
                missed = self.duty(unit, situation.forces[unit_id].hex) - self.duty(unit, move.hex)
                orders.append(Order.of(move.way, move.hex, move.gain - missed))
        return sorted(orders, key=lambda order: -order.gain)

    def _march(self) -> None:
        staff, segment = self.staff, self.segment
        situation, state = staff.situation, staff.state
        offers = mobility.can_be_ordered(state, segment)
        movers = [unit for unit in situation.forces.values() if unit.id in offers]
        if not movers:
            return
        staff.stations.goals.probing = True
        self._ways = {unit.id: situation.ways(unit)[1:] for unit in movers}
        leads_to_battle = any(verb not in (FLY, SHIP) for verbs in offers.values() for verb in verbs)
        if leads_to_battle and not special.at_peace(state) and not isinstance(segment, ReserveOrders):
            self._attack()
        spare = [unit for unit in movers if not situation.is_settled(unit)]
        if staff.weights.holds_line:
            self._man_the_line([unit for unit in spare if unit.counter.is_maneuver])
        for unit in self._order_of_march([unit for unit in spare if not situation.is_settled(unit)]):
            self._take_station(unit)
        self.markers = [
            Action(TAKE_RESERVE, unit.name)
            for unit in spare
            if unit.counter.hard and situation.forces[unit.id].bit & staff.stations.staging
        ]

    def _attack(self) -> None:
        staff, situation = self.staff, self.staff.situation
        attacks = staff.attacks(self._targets())
        for attack in attacks:
            for post in attack.posts:
                self.attacks[post.unit.id] = attack
                self._gains[post.unit.id] = self.duty(post.unit, post.unit.hex) - post.cost
        if TAKE_RESERVE in self.segment.verbs():
            objectives = set_of(attack.hex for attack in attacks)
            contact = situation.grid.within(staff.state.occupied(situation.enemy), 1)
            staff.stations.staging = situation.grid.within(objectives, FOLLOW_UP_RANGE) & ~contact

    def _targets(self) -> HexSet:
        """On the whole front, a landing is spent only on a city that can be kept: in Denmark, near the
        army, or at the end of the war."""
        situation, state = self.staff.situation, self.staff.state
        if not isinstance(self.segment, AirAndSeaOrders) or not west_bank(state.scenario):
            return situation.defended
        return situation.defended & situation.enemy_cities & situation.tenable

    def _man_the_line(self, units: list[Unit]) -> None:
        """Settle the units that can reach their posts, and show the others the way to theirs."""
        situation, goals = self.staff.situation, self.staff.stations.goals
        line = Line(self.staff.appraisal)
        goals.rear = line.rear
        self.posts = Posts(line)
        for unit, post, arrives in self.posts.assign(units):
            goals.posts[unit.id] = post
            if arrives:
                situation.intend(situation.way_on_foot(unit, post), post)
                self._gains[unit.id] = self.duty(unit, post) - self.duty(unit, unit.hex)

    def _take_station(self, unit: Unit) -> None:
        situation = self.staff.situation
        move = self.staff.stations.best_move(unit, self._ways_open(unit))
        is_relieved = unit.on_map and not situation.has_room(unit, unit.hex)
        if move is not None:
            self._gains[unit.id] = max(move.gain, CLEAR_GAIN) if is_relieved else move.gain
        if move is not None and (is_relieved or move.gain > self.staff.weights.inertia):
            situation.intend(move.way, move.hex)
        else:
            situation.intend(situation.ways(unit)[0], unit.hex)

    def _ways_open(self, unit: Unit) -> list[Way]:
        """A spare unit's ways, given the lifts planned so far. Paratroops in reserve wait to be dropped."""
        situation = self.staff.situation
        ways = [
            way
            for way in situation.ways(unit)[1:]
            if way.command is None or situation.commands[way.command] >= unit.steps
        ]
        if unit.side == WP and unit.hex == STRATEGIC_RESERVE and unit.counter.airborne:
            return [way for way in ways if way.verb not in (FLY, SHIP)]
        if unit.counter.is_hq and unit.counter.marine:  # it may follow the marines ashore (16.2.4)
            beaches = set_of(hex_ for way, hex_ in situation.intended if way.verb == SEALIFT)
            return [
                Way(situation.state, unit, SEALIFT, way.hexes | beaches) if way.verb == SEALIFT else way
                for way in ways
            ]
        return ways

    def _order_of_march(self, units: list[Unit]) -> list[Unit]:
        """Small units take up the garrisons before the divisions decide whether they can leave. Those in
        the line keep it before others come to it. Artillery and HQs follow."""
        situation = self.staff.situation
        enemy = situation.state.occupied(situation.enemy)
        belts = [situation.grid.within(enemy, steps) for steps in (2, 4, 7)]

        def place_in_order(unit: Unit) -> tuple[bool, bool, int, int, int]:
            depth = sum(not unit.bit & belt for belt in belts)
            counter = unit.counter
            return counter.is_hq, counter.is_artillery, depth, unit.steps, -unit.attack - unit.defense

        return sorted(units, key=place_in_order)

    def _run_trains(self) -> None:
        """A unit rides its train while that takes it further than its own wheels would. None entrains."""
        staff = self.staff
        situation, state = staff.situation, staff.state
        aboard = [unit for unit in situation.forces.values() if unit.has(ON_TRAIN)]
        if aboard and staff.weights.holds_line:
            posts = Posts(Line(staff.appraisal)).assign(aboard)
            staff.stations.goals.posts = {unit.id: post for unit, post, _ in posts}
        for unit in aboard:
            move = None
            if unit.hex != STRATEGIC_RESERVE:
                on_foot = GroundMove(state, unit.unmarked(ON_TRAIN), False).destinations().hexes
                move = staff.stations.best_move(
                    unit, [Way(state, unit, MOVE, on_foot), *situation.ways(unit)[1:]]
                )
            if move is not None and move.way.verb == RAIL:
                situation.intend(move.way, move.hex)
            else:
                self.markers.append(Action(DETRAIN, unit.name))


def plan_of(staff: Staff) -> Plan | None:
    """The plan for the segment of movement under way, if one is."""
    segment = segment_of(staff.state)
    if segment is None:
        return None
    orders, opening = segment

    def work_out() -> Plan:
        return Plan(Staff(opening, orders, (), staff.weights, staff.memo), orders)

    plan: Plan = staff.memo.get(opening, type(orders), work_out)
    return plan
