"""The script's answers in the Movement and Reserve Phases, from its plan for the segment."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from fof.core.action import Action
from fof.games.nato import stacking
from fof.games.nato.movement.ground import MOVE, RELIEVE, TAKE_RESERVE, MakeRoom, why_not_move
from fof.games.nato.movement.orders import TO
from fof.games.nato.movement.reserves import ReserveOrders
from fof.games.nato.units import NO_COMBAT_SUPPLY, NO_MOVEMENT_SUPPLY, Unit
from fof.hexes.sets import Hex, has, set_of
from fof_agents.nato import mobility
from fof_agents.nato.alternatives import other_destinations
from fof_agents.nato.mobility import Way
from fof_agents.nato.options import QUEUE_JUMPING, Answer, Decided, Option, Topic, ranked
from fof_agents.nato.plan import CLEAR_GAIN, Order, Plan, plan_of
from fof_agents.nato.staff import Staff

RESUPPLY: Final = "resupply"
REBUILD: Final = "rebuild"
DISBAND: Final = "disband"
REARM: Final = "rearm"

OUT_OF_TURN: Final = 2  # planned moves that are offered before their turn, so that the next can be left out
SUPPLIES: Final = 0.02  # victory points: each point of strength that lacks them


def _plan(staff: Staff) -> Plan:
    plan = plan_of(staff)
    assert plan is not None
    return plan


def give_orders(staff: Staff) -> Answer:
    """The moves that are clearly good, then the doubtful ones from the best down, until it is done."""
    plan = _plan(staff)
    offered = {(action.kind, action.target) for action in staff.legal}
    pending = [order for order in plan.orders.values() if (order.way.verb, order.action.target) in offered]
    waiting = {order.action.target for order in pending}
    for marker in plan.markers:
        if (marker.kind, marker.target) in offered and (
            marker.kind != TAKE_RESERVE or marker.target not in waiting
        ):
            return marker
    ready = _ready(staff, plan, pending)
    first = next(ready, None)
    if first is not None and first.gain >= CLEAR_GAIN:
        return first.action
    return Decided(first.action if first else staff.decline(), _doubtful_orders(staff, plan, first, ready))


def _ready(staff: Staff, plan: Plan, pending: list[Order]) -> Iterator[Order]:
    """A unit waits for room in its hex. Failing that it relieves those who are to leave, or gets near."""
    blocked = []
    for order in pending:
        if order.way.verb != MOVE or stacking.fits(staff.state, order.way.unit, order.hex):
            yield order
        else:
            blocked.append(order)
    to_be_vacated = {order.way.unit.hex for order in pending}
    yield from (order for order in blocked if order.hex in to_be_vacated)
    for order in blocked:
        is_far = not order.way.unit.bit & staff.state.board.grid.around[order.hex]
        if order.hex not in to_be_vacated and (is_far or _others_would_go_first(staff, plan)):
            yield order


def _doubtful_orders(
    staff: Staff, plan: Plan, first: Order | None, rest: Iterator[Order]
) -> Iterator[Option]:
    topic = Topic.WHETHER_TO_MOVE if MOVE in plan.segment.verbs() else Topic.WHETHER_TO_LIFT

    def option(order: Order, worth: float) -> Option:
        return _move(plan, topic, order.action, order.way, order.hex)._replace(worth=worth)

    if first is None:
        yield Option(topic, staff.decline(), 0.0)
    else:
        yield option(first, 0.0)
        later = list(rest)
        forgone = sum(max(order.gain, staff.weights.inertia) for order in (first, *later))
        yield Option(topic, staff.decline(), -forgone)
        yield from (option(order, order.gain - first.gain - QUEUE_JUMPING) for order in later[:OUT_OF_TURN])
        if later:
            return
    if topic is Topic.WHETHER_TO_MOVE:  # a unit sent off against the plan would be marched back next turn
        return
    offered = set(staff.legal)
    for order in islice((order for order in plan.spare_lifts if order.action in offered), 4):
        yield option(order, order.gain - staff.weights.inertia - QUEUE_JUMPING * (first is not None))


def _move(plan: Plan, topic: Topic, action: Action, way: Way, hex_: Hex) -> Option:
    """A move as it looks once all the others in the plan are made."""
    unit, stations = way.unit, plan.staff.stations
    terms = stations.terms(unit, hex_).less(stations.terms(unit, unit.hex))
    duty, risk = plan.duty(unit, hex_), way.risk(hex_)
    worth = (1 - risk) * (sum(terms) + duty) - stations.appraisal.voyage(unit, risk, way.command is not None)
    attack = plan.attacks.get(unit.id)
    outlook = attack.outlook if attack is not None and duty else None
    return Option(topic, action, worth, unit, hex_, outlook, terms, duty, risk)


def _others_would_go_first(staff: Staff, plan: Plan) -> bool:
    """Whether the plan has a unit free to move. If it was passed over, it is under another's command."""
    state = staff.state
    if any(isinstance(step, MakeRoom | ReserveOrders) for step in state.stack):
        return False
    return any(
        order.way.verb == MOVE
        and unit_id != staff.decision.unit
        and why_not_move(state, state.units[unit_id]) is None
        and stacking.fits(state, order.way.unit, order.hex)
        for unit_id, order in plan.orders.items()
    )


def make_room(staff: Staff) -> Action:
    orders = _plan(staff).orders
    return staff.best_unit(MOVE, lambda unit: (unit.id in orders) - unit.attack / 100)


def choose_destination(staff: Staff) -> Answer:
    """Where the plan said; or, if the unit has none or the way is now barred, the best that is on offer."""
    plan = _plan(staff)
    order, hexes = plan.orders.get(staff.decision.unit), staff.hexes(TO)
    if (
        order is not None
        and order.hex in staff.hexes(RELIEVE)
        and not (hexes and _others_would_go_first(staff, plan))
    ):
        return staff.at_hex(RELIEVE, order.hex)
    if not hexes:
        return staff.decline()
    unit = plan.staff.state.units[staff.decision.unit]
    way = Way(plan.staff.state, unit, mobility.verb_chosen(staff.decision), set_of(hexes))
    if order is None:
        move = plan.staff.stations.best_move(unit, [way])
        chosen = hexes[0] if move is None else move.hex
    elif has(way.hexes, order.hex):
        chosen = order.hex
    else:
        chosen = min(hexes, key=lambda hex_: staff.state.board.grid.distance(hex_, order.hex))
    return Decided(staff.at_hex(TO, chosen), _destinations(staff, plan, way, chosen))


def _destinations(staff: Staff, plan: Plan, way: Way, chosen: Hex) -> Iterator[Option]:
    topic = Topic.WHERE_TO_MOVE if way.is_safe else Topic.WHERE_TO_LAND
    yield _move(plan, topic, staff.at_hex(TO, chosen), way, chosen)
    for hex_ in other_destinations(plan, way, chosen):
        yield _move(plan, topic, staff.at_hex(TO, hex_), way, hex_)


def resupply(staff: Staff) -> Answer:
    def option(hex_: Hex) -> Option:
        units = staff.state.units_at(hex_, staff.side)
        need = sum(
            (unit.attack + unit.defense) * (1 + unit.has(NO_MOVEMENT_SUPPLY) + unit.has(NO_COMBAT_SUPPLY))
            for unit in units
        )
        return Option(Topic.SUPPLY, staff.at_hex(RESUPPLY, hex_), SUPPLIES * need, _strongest(units), hex_)

    return ranked([Option(Topic.SUPPLY, staff.decline(), 0.0), *map(option, staff.hexes(RESUPPLY))])


def _strongest(units: list[Unit]) -> Unit | None:
    return max(units, key=lambda unit: unit.attack + unit.defense, default=None)


def rearm(staff: Staff) -> Action:
    return Action(REARM)


def rebuild_hq(staff: Staff) -> Answer:
    hq = staff.state.units[staff.decision.unit]
    return ranked(
        staff.station(Topic.SUPPLY, staff.at_hex(REBUILD, hex_), hq, hex_) for hex_ in staff.hexes(REBUILD)
    )


def disband(staff: Staff) -> Action:
    return staff.best_unit(DISBAND, lambda unit: -staff.appraisal.step(unit) * unit.steps)
