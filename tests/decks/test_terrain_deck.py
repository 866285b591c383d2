from collections import Counter

import pytest

from fof.core.catalog import load_scenario
from fof.core.luck import Luck
from fof_decks import Border, TerrainDeck


@pytest.fixture
def cards():
    return load_scenario("fof/normandy-1").terrain_cards


def test_the_normandy_deck_has_the_printed_mix(cards):
    assert Counter(card.name for card in cards) == {
        "Hill": 6,
        "Marsh": 2,
        "Orchard": 8,
        "Woods": 8,
        "Hedgerow": 12,
        "Village": 4,
        "Open Fields": 4,
        "Gully": 4,
        "Farm": 5,
        "Church": 1,
        "Cemetery": 1,
    }


def test_the_values_that_the_worked_examples_give(cards):
    orchard, village, field = cards[8], cards[36], cards[40]
    assert [card.concealment_white for card in (orchard, village, field)] == [1, 3, 0]
    assert field.white_borders == tuple(Border)
    assert (field.cover_potential, field.cover_draw) == (1, 2)
    assert village.buildings


@pytest.mark.rule("5.2.2")
def test_hills_stack_until_another_card_covers_them(cards):
    deck = TerrainDeck(cards)
    luck = Luck(0)
    luck.supply(1, 2, 17)
    card, hills = deck.deal(luck, "map")
    assert (card.name, hills, len(deck.left)) == ("Woods", 2, 52)
