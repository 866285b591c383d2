"""The script's answers in the Movement and Reserve Phases. It plans each segment as a whole."""

from dataclasses import dataclass

from fof.core.action import Action
from fof.games.nato import special, stacking
from fof.games.nato.movement.air_sea import SEALIFT
from fof.games.nato.movement.ferry import FLY, SHIP
from fof.games.nato.movement.ground import MOVE, RELIEVE, TAKE_RESERVE, MakeRoom, why_not_move
from fof.games.nato.movement.orders import TO, Orders
from fof.games.nato.movement.paths import GroundMove
from fof.games.nato.movement.rail import DETRAIN, RAIL, RailOrders
from fof.games.nato.movement.reserves import ReserveOrders
from fof.games.nato.scenario.terms import WP
from fof.games.nato.state import NatoState
from fof.games.nato.units import NO_COMBAT_SUPPLY, NO_MOVEMENT_SUPPLY, ON_TRAIN, STRATEGIC_RESERVE, Unit
from fof.hexes.sets import Hex, set_of
from fof_agents.nato import mobility
from fof_agents.nato.line import Line
from fof_agents.nato.memo import segment_of
from fof_agents.nato.mobility import Way
from fof_agents.nato.posts import Posts
from fof_agents.nato.situation import Situation
from fof_agents.nato.staff import Staff, best_above

RESUPPLY = "resupply"
REBUILD = "rebuild"
DISBAND = "disband"
REARM = "rearm"
FOLLOW_UP_RANGE = 4  # hexes from an attack within which a reserve could profit by it


@dataclass(frozen=True)
class Plan:
    """The orders of one segment in their order, and where each unit that is ordered goes."""

    orders: list[Action]
    destinations: dict[int, Hex]


def give_orders(staff: Staff) -> Action:
    """A unit waits for room in the hex that it is bound for, or else relieves those who are to leave it."""
    state, plan, offered = staff.state, _plan(staff), set(staff.legal)
    orders = [order for order in plan.orders if order in offered]
    moves = {order: state.named(order.target) for order in orders if order.kind == MOVE}
    for order, unit in moves.items():
        if stacking.fits(state, unit, plan.destinations[unit.id]):
            return order
    to_be_vacated = {unit.hex for unit in moves.values()}
    for order in orders:
        if order not in moves or plan.destinations[moves[order].id] in to_be_vacated:
            return order
    if moves and _others_would_go_first(staff, plan):
        return next(iter(moves))
    return staff.decline()


def _others_would_go_first(staff: Staff, plan: Plan) -> bool:
    """Whether the plan has a unit free to move. If it was passed over, it is under another's command."""
    state = staff.state
    if any(isinstance(step, MakeRoom | ReserveOrders) for step in state.stack):
        return False
    units = [state.named(order.target) for order in plan.orders if order.kind == MOVE]
    return any(
        why_not_move(state, unit) is None and stacking.fits(state, unit, plan.destinations[unit.id])
        for unit in units
    )


def make_room(staff: Staff) -> Action:
    destinations = _plan(staff).destinations
    return staff.best_unit(MOVE, lambda unit: (unit.id in destinations) - unit.attack / 100)


def choose_destination(staff: Staff) -> Action:
    """Where the plan said; or, if the unit has none or the way is now barred, the best that is on offer."""
    unit, hexes = staff.state.units[staff.decision.unit], staff.hexes(TO)
    planned = _plan(staff).destinations.get(unit.id)
    if planned in staff.hexes(RELIEVE) and not _others_would_go_first(staff, _plan(staff)):
        return staff.at_hex(RELIEVE, planned)
    if planned is not None and hexes:
        return staff.at_hex(TO, min(hexes, key=lambda hex_: staff.situation.grid.distance(hex_, planned)))
    way = Way(staff.state, unit, mobility.verb_chosen(staff.decision), set_of(hexes))
    move = staff.stations.best_move(unit, [way])
    return staff.decline() if move is None else staff.at_hex(TO, move.hex)


def _plan(staff: Staff) -> Plan:
    segment = segment_of(staff.state)
    if segment is None:
        return Plan([], {})
    orders, opening = segment
    plan: Plan = staff.memo.get(opening, type(orders), lambda: _plan_segment(staff, orders, opening))
    return plan


def _plan_segment(asking: Staff, orders: Orders, opening: NatoState) -> Plan:
    staff = Staff(opening, orders, (), asking.weights, asking.memo)
    if isinstance(orders, RailOrders):
        return _run_trains(staff)
    situation, verbs = staff.situation, orders.verbs()
    staff.stations.goals.probing = True
    offers = {unit.id: mobility.can_be_ordered(opening, unit, orders) for unit in situation.forces.values()}
    movers = [unit for unit in situation.forces.values() if offers[unit.id]]
    if not movers:
        return Plan([], {})
    leads_to_battle = any(verb not in (FLY, SHIP) for verbs_now in offers.values() for verb in verbs_now)
    is_too_late_or_soon = special.at_peace(opening) or isinstance(orders, ReserveOrders)
    attacks = staff.attacks(situation.defended) if leads_to_battle and not is_too_late_or_soon else []
    objectives = set_of(attack.hex for attack in attacks)
    if TAKE_RESERVE in verbs:
        contact = situation.grid.within(opening.occupied(situation.enemy), 1)
        staff.stations.staging = situation.grid.within(objectives, FOLLOW_UP_RANGE) & ~contact
    spare = [unit for unit in movers if not situation.is_settled(unit)]
    _take_stations(staff, spare)
    moves = [(way, hex_) for way, hex_ in situation.intended if way.verb in verbs]
    reserves = [
        Action(TAKE_RESERVE, unit.name)
        for unit in spare
        if unit.counter.hard and situation.forces[unit.id].bit & staff.stations.staging
    ]
    return Plan(
        [Action(way.verb, way.unit.name) for way, _ in moves] + reserves,
        {way.unit.id: hex_ for way, hex_ in moves},
    )


def _take_stations(staff: Staff, units: list[Unit]) -> None:
    """Settle these units one by one, each in the light of those before it."""
    situation, stations = staff.situation, staff.stations
    if staff.weights.holds_line:
        _man_the_line(staff, [unit for unit in units if unit.counter.is_maneuver])
    for unit in _order_of_march(staff, [unit for unit in units if not situation.is_settled(unit)]):
        move = stations.best_move(unit, _ways_open(situation, unit))
        is_relieved = unit.on_map and not situation.has_room(unit, unit.hex)
        if move is not None and (is_relieved or move.gain > staff.weights.inertia):
            situation.intend(move.way, move.hex)
        else:
            situation.intend(situation.ways(unit)[0], unit.hex)


def _man_the_line(staff: Staff, units: list[Unit]) -> None:
    """Settle the units that can reach their posts, and show the others the way to theirs."""
    situation, goals = staff.situation, staff.stations.goals
    line = Line(staff.appraisal)
    goals.rear = line.rear
    for unit, post, arrives in Posts(line).assign(units):
        goals.posts[unit.id] = post
        if arrives:
            situation.intend(situation.way_on_foot(unit, post), post)


def _ways_open(situation: Situation, unit: Unit) -> list[Way]:
    """A spare unit's ways, given the lifts planned so far. Paratroops in reserve wait to be dropped."""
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


def _order_of_march(staff: Staff, units: list[Unit]) -> list[Unit]:
    """Small units take up the garrisons before the divisions decide whether they can leave. Those in the
    line keep it before others come to it. Artillery and HQs follow."""
    situation = staff.situation
    enemy = staff.state.occupied(situation.enemy)
    belts = [situation.grid.within(enemy, steps) for steps in (2, 4, 7)]

    def place_in_order(unit: Unit) -> tuple[bool, bool, int, int, int]:
        depth = sum(not unit.bit & belt for belt in belts)
        return unit.counter.is_hq, unit.counter.is_artillery, depth, unit.steps, -unit.attack - unit.defense

    return sorted(units, key=place_in_order)


def _run_trains(staff: Staff) -> Plan:
    """A unit rides its train while that takes it further than its own wheels would. None entrains."""
    situation, state = staff.situation, staff.state
    aboard = [unit for unit in situation.forces.values() if unit.has(ON_TRAIN)]
    if aboard and staff.weights.holds_line:
        posts = Posts(Line(staff.appraisal)).assign(aboard)
        staff.stations.goals.posts = {unit.id: post for unit, post, _ in posts}
    leaving = []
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
            leaving.append(Action(DETRAIN, unit.name))
    riding = [Action(RAIL, way.unit.name) for way, _ in situation.intended]
    return Plan(leaving + riding, {way.unit.id: hex_ for way, hex_ in situation.intended})


def resupply(staff: Staff) -> Action:
    def need(hex_: Hex) -> float:
        return sum(
            (unit.attack + unit.defense) * (1 + unit.has(NO_MOVEMENT_SUPPLY) + unit.has(NO_COMBAT_SUPPLY))
            for unit in staff.situation.stacks[hex_]
        )

    hex_ = best_above(staff.hexes(RESUPPLY), need, 0.0)
    return staff.decline() if hex_ is None else staff.at_hex(RESUPPLY, hex_)


def rearm(staff: Staff) -> Action:
    return Action(REARM)


def rebuild_hq(staff: Staff) -> Action:
    hq = staff.state.units[staff.decision.unit]
    return staff.best_hex(REBUILD, lambda hex_: staff.stations.value(hq, hex_))


def disband(staff: Staff) -> Action:
    return staff.best_unit(DISBAND, lambda unit: -staff.appraisal.step(unit) * unit.steps)
