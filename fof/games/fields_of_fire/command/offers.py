"""The orders that can be given now. Each check is an order's own; here they are made as seldom as may be."""

from functools import cache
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


def orders_on_offer(state: MissionState, commands: int) -> list[Action]:
    """By verb, and then by recipient."""
    impulse = display.current_impulse(state)
    hq = state.units.get(impulse.headquarters)
    in_touch = company = state.side(True)
    for_in_touch = for_company = _menus_of(company)
    if hq is not None:
        in_touch = [unit for unit in company if communications.why_not_order(state, hq, unit) is None]
        for_in_touch = _menus_of(in_touch)
    busy = {name for name, _ in impulse.performed}
    actions = []
    for order, bit in _affordable(commands, None if hq is None else hq.role):
        ordinary = order.ordinary
        if not bit & (for_in_touch if ordinary else for_company) or order.why_not_now(state) is not None:
            continue
        posts = order.posts(state)
        if posts is not None and not posts:
            continue
        for unit in in_touch if ordinary else company:
            if (
                unit.menu & bit
                and (posts is None or unit.place in posts)
                and (ordinary or order.why_not_reach(state, hq, unit) is None)
                and order.why_not(state, unit) is None
                and (unit.id not in busy or order.why_not_repeat(state, unit) is None)
                and order.has_options(state, unit)
            ):
                actions.append(offer(order.verb, unit.id))
    return actions


@cache
def _affordable(commands: int, originator: Role | None) -> list[tuple[Order, int]]:
    return [(order, bit) for order, bit in _BITS if order.why_not_afford(commands, originator) is None]


def _menus_of(units: list[Unit]) -> int:
    """The orders that suit any of them."""
    menus = 0
    for unit in units:
        if not unit.menu:
            unit.menu = 1 + sum([bit for order, bit in _BITS if order.why_not_suit(unit) is None])
        menus |= unit.menu
    return menus
