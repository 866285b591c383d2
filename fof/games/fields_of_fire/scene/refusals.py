"""Why a spot cannot be clicked, and why a unit's menu lacks an order."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.scene import Caption, Spot, name_of, place
from fof.core.view import View
from fof.games.fields_of_fire.command import communications, display
from fof.games.fields_of_fire.command.menus import motor
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import DONE, Order
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scene import pointers
from fof.games.fields_of_fire.scene.menus import title_of
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

_MAIN_MENUS: Final = ("4.2.2", "4.2.4")  # movement and combat, whose refusals are listed first


def unavailable(view: View, state: MissionState, name: str) -> list[Caption]:
    """The orders that a unit cannot take, with those that share a reason together."""
    question, unit, legal = view.decision, state.units.get(name), view.legal_actions()
    if not isinstance(question, Spending) or unit is None or not unit.friendly:
        return []
    if DONE not in legal:
        return [Caption("Any other order", str(question.refusal(state, DONE)))]
    if _out_of_reach(state, unit) is not None and all(action.target != name for action in legal):
        return []  # `why_not` gives the one reason
    by_reason: dict[str, list[str]] = {}
    for order in sorted(ORDERS.values(), key=lambda order: not order.rule.startswith(_MAIN_MENUS)):
        if Action(order.verb, name) not in legal and _might_be_missed(state, order, unit):
            by_reason.setdefault(str(order.refusal(state, unit)), []).append(title_of(order.verb))
    return [Caption(", ".join(titles), reason) for reason, titles in by_reason.items()]


def _might_be_missed(state: MissionState, order: Order, unit: Unit) -> bool:
    """False for an order that nobody would look for in this unit's menu, in this mission."""
    if order in motor.ORDERS:
        return any(each.is_vehicle for each in (*state.side(True), *state.away.values()))
    if order.verb.startswith("platoon-"):
        return unit.role is Role.PLT_HQ
    defending = state.scenario.defensive
    return {
        "activate": unit.role in HQ_ROLES,
        "dispatch": unit.role in HQ_ROLES,
        "designate": unit.role in HQ_ROLES,
        "call": unit.role in (*HQ_ROLES, Role.OBSERVER),
        "lay": unit.role is Role.MORTAR_SECTION,
        "clear-mines": unit.type.engineer,
        "demolish": unit.type.demolitions,
        "flame": unit.type.weapon.flame,
        "breach": state.scenario.urban,
        "fire-fpl": defending,
        "fire-fpf": defending,
        "check-fire": defending,
        "retune": bool(unit.radios),
        "repair": bool(state.ledger.lines),
        "skill": bool(state.ledger.skills),
    }.get(order.verb, True)


def _out_of_reach(state: MissionState, unit: Unit) -> Refusal | None:
    hq = state.units.get(display.current_impulse(state).headquarters)
    return None if hq is None else communications.why_not_order(state, hq, unit)


def why_not(view: View, state: MissionState, spot: Spot) -> str:
    question, name = view.decision, name_of(spot)
    if question is None:
        return ""
    if isinstance(question, Spending):
        unit = state.units.get(name)
        if unit is None or not unit.friendly:
            return ""
        return str(_out_of_reach(state, unit) or question.refusal(state, Action("move", name)))
    kind = spot.partition(":")[0]
    verbs = {
        action.kind
        for action in view.legal_actions()
        if pointers.spot_of(state, question, action).startswith(f"{kind}:")
    }
    card, _, area = name.partition("/")
    if kind == "area" and not verbs:
        return why_not(view, state, place(card))
    word = area if kind == "area" else name
    refusals = [question.refusal(state, Action(verb, word)) for verb in sorted(verbs)]
    return "; ".join(dict.fromkeys(str(refusal) for refusal in refusals if refusal is not None))
