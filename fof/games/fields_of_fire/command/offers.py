"""The orders that can be given now. Each check is an order's own; here they are made as seldom as may be."""

from functools import cache, lru_cache
from typing import Final

from fof.core.action import Action
from fof.games.fields_of_fire.command import communications, display
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import Order, offer
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

# Each order with its bit in a unit's `menu`. The lowest bit says that the rest have been worked out.
_BITS: Final = [(order, 2 << number) for number, order in enumerate(ORDERS.values())]
_ORDINARY: Final = sum(bit for order, bit in _BITS if order.ordinary)
_AGAINST_ENEMY: Final = sum(bit for order, bit in _BITS if order.needs_enemy)
_FOR_TRAFFIC: Final = sum(bit for order, bit in _BITS if order.needs_vehicle)
_MENUS: Final[dict[tuple[object, ...], int]] = {}  # by `Unit.condition`


def orders_on_offer(state: MissionState, commands: int) -> list[Action]:
    """By verb, and then by recipient."""
    impulse = display.current_impulse(state)
    hq = state.units.get(impulse.headquarters)
    in_touch = in_reach = company = state.side(True)
    for_in_touch = for_company = _menus_of(company)
    if hq is not None:
        in_reach = communications.within_call(state, hq)
        in_touch = [unit for unit in in_reach if communications.why_not_order(state, hq, unit) is None]
        for_in_touch = _menus_of(in_touch)
    wanted = (for_in_touch & _ORDINARY) | (for_company & ~_ORDINARY)
    wanted &= _affordable(commands, None if hq is None else hq.role) & ~_idle(state)
    busy = {name for name, _ in impulse.performed}
    actions = []
    for order, bit in _orders_in(wanted):
        if order.why_not_now(state) is not None:
            continue
        posts = order.posts(state)
        if posts is not None and not posts:
            continue
        reached = order.ordinary or (hq is None and not order.needs_hq)
        for unit in in_touch if reached else company if order.relayed else in_reach:
            if (
                unit.menu & bit
                and (posts is None or unit.place in posts)
                and (reached or order.why_not_reach(state, hq, unit) is None)
                and order.why_not(state, unit) is None
                and (unit.id not in busy or order.why_not_repeat(state, unit) is None)
                and (not order.asks or order.has_options(state, unit))
            ):
                actions.append(offer(order.verb, unit.id))
    return actions


def _idle(state: MissionState) -> int:
    """The orders whose subject is not there."""
    census = state.census()
    return (0 if census.enemies else _AGAINST_ENEMY) | (0 if census.vehicles or state.away else _FOR_TRAFFIC)


@lru_cache(maxsize=2048)
def _orders_in(menu: int) -> list[tuple[Order, int]]:
    return [each for each in _BITS if each[1] & menu]


@cache
def _affordable(commands: int, originator: Role | None) -> int:
    return sum(bit for order, bit in _BITS if order.why_not_afford(commands, originator) is None)


def _menus_of(units: list[Unit]) -> int:
    """The orders that suit any of them."""
    menus = 0
    for unit in units:
        if not unit.menu:
            condition = unit.condition()
            if condition not in _MENUS:
                _MENUS[condition] = 1 + sum([bit for order, bit in _BITS if order.why_not_suit(unit) is None])
            unit.menu = _MENUS[condition]
        menus |= unit.menu
    return menus
