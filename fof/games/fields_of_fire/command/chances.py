"""How many cards an order's attempt draws, and how likely it is to succeed."""

from functools import lru_cache
from math import comb

from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.command.menus import attacks
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.fire import blasts, concentration, spotting, support, volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof_decks import Mark

MARKS = {
    "infiltrate": Mark.INFILTRATE,
    "crawl": Mark.INFILTRATE,
    "cover": Mark.COVER,
    "rally": Mark.RALLY,
    "reconstitute": Mark.RALLY,
    "spot": Mark.CROSSHAIRS,
    "concentrate": Mark.CROSSHAIRS,
    "grenade": Mark.GRENADE,
    "call": Mark.BURST,
    "demolish": Mark.GRENADE,
    "breach": Mark.GRENADE,
}


def cards_drawn(state: MissionState, verb: str, unit: Unit, words: Words) -> int | None:
    """None for an automatic action, or while the number hangs on a word still to come."""
    if verb not in MARKS or (verb == "rally" and not volume.has_vof(state, unit.place)):
        return None
    if verb == "demolish" and not blasts.must_throw(state, unit):
        return None
    base, modifiers = None, draws.modifiers_for(state, unit)
    if verb == "cover":
        card = state.terrain.card(unit.place)
        base = None if card is None else card.cover_draw
    elif verb in ("rally", "reconstitute"):
        modifiers = {"experience": max(hq.experience.modifier for hq in ORDERS[verb].issuers(state, unit))}
    elif verb == "concentrate":
        modifiers = concentration.concentration_modifiers(state, unit)
    elif verb in ("spot", "call") and len(words) < len(ORDERS[verb].asks):
        return None
    elif verb == "spot":
        modifiers = spotting.spotting_modifiers(
            state, unit, attacks.quarry(state, unit, places.named(words[0]))
        )
    elif verb == "call":
        agency, shell = attacks.fire_missions(state.scenario)[words[1]]
        base = support.draws_for(agency, shell)[unit.type.id]
        modifiers = support.call_modifiers(state, unit, agency, places.named(words[0]))
    return draws.cards_for(state, modifiers, base)


def chance(state: MissionState, mark: Mark, cards: int) -> float:
    """Of at least one success among `cards` from a whole deck."""
    return _chance(state.scenario, mark, cards)


@lru_cache(maxsize=512)
def _chance(scenario: Scenario, mark: Mark, cards: int) -> float:
    deck = scenario.action_cards
    blanks = sum(not draws.succeeds(card, mark) for card in deck)
    return 1 - comb(blanks, cards) / comb(len(deck), cards)
