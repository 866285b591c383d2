"""A few words on a legal action, for menus: its cost, its chance, or the ground that it leads to."""

from fof.core.action import Action
from fof.core.steps import Decision
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import chances, refit
from fof.games.fields_of_fire.command.display import area_called
from fof.games.fields_of_fire.command.menus.catalog import ORDERS, failure_of
from fof.games.fields_of_fire.command.menus.moves import INTO, Arrival, Storey
from fof.games.fields_of_fire.command.menus.order import Detail, Words
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, Skill
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.units import steps_in


def note(state: MissionState, decision: Decision, action: Action) -> str:
    if action.declines:
        return ""
    if isinstance(decision, Spending) and action.kind in ORDERS:
        return _on_order(state, action.kind, state.units[action.target])
    if isinstance(decision, Arrival):
        return _on_area(state, decision.place, action.target)
    if isinstance(decision, Storey) or (isinstance(decision, Detail) and action.kind == INTO):
        return _on_area(state, state.units[decision.unit].place, action.target)
    if isinstance(decision, Detail):
        return _on_word(state, decision, action)
    if action.kind == "draw":
        return f"{state.ledger.saved.get(action.target, 0)} saved"
    if action.kind == "learn":
        return f"costs {state.scenario.constants.skills.costs[Skill(action.target)]}"
    if action.kind == "promote":
        return f"costs {refit.promotion_cost(state, state.units[action.target])}"
    return ""


def _on_order(state: MissionState, verb: str, unit: Unit) -> str:
    failure = failure_of(state, unit)
    if verb == "exhort" and failure is not None:
        return f"1 card, {chances.chance(state, chances.MARKS[failure.verb], 1):.0%}"
    cost = ORDERS[verb].cost
    return f"{cost} commands" if cost > 1 else _odds(state, verb, unit, ())


def _on_word(state: MissionState, detail: Detail, action: Action) -> str:
    verb, unit = detail.order.verb, state.units[detail.unit]
    if action.kind == "to":
        return _on_card(state, places.named(action.target))
    if verb == "deploy" and not detail.words and Asset(action.target) in state.ledger.signals:
        return f"orders {state.ledger.signals[Asset(action.target)].value}"
    return _odds(state, verb, unit, (*detail.words, action.target))


def _odds(state: MissionState, verb: str, unit: Unit, words: Words) -> str:
    cards = chances.cards_drawn(state, verb, unit, words)
    if cards is None:
        return "certain" if verb == "rally" else ""
    return f"{cards} card{'' if cards == 1 else 's'}, {chances.chance(state, chances.MARKS[verb], cards):.0%}"


def _on_card(state: MissionState, place: int) -> str:
    card = state.terrain.card(place)
    facts = [
        "" if card is None else f"{card.name} {card.concealment_dark:+d}",
        "PC marker" if place in state.contacts else "",
        "enemy" if state.units_at(place, False) else "",
        "mines" if place in state.mines else "",
        "under fire" if volume.under_fire(state, place, True) else "",
    ]
    return ", ".join(filter(None, facts))


def _on_area(state: MissionState, place: int, word: str) -> str:
    cover = covers.cover_named(state, place, area_called(word))
    if cover is None:
        return ""
    steps = steps_in(covers.occupants(state, place, cover.name))
    return f"{covers.cover_value(state, cover):+d}" + (f", steps there: {steps}" if steps else "")
