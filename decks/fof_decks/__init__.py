"""Internal. The Fields of Fire card engine: action cards, terrain cards and their decks."""

from fof_decks.action import (
    HIGHEST_NCM,
    LOWEST_NCM,
    WIDEST_RANDOM_COLUMN,
    ActionCard,
    CombatResult,
    Experience,
    HitEffect,
    Mark,
)
from fof_decks.deck import RESHUFFLE, ActionDeck, Picker, TerrainDeck
from fof_decks.tables import ACTION_DECK, TERRAIN_DECK, read_action_cards, read_terrain_cards
from fof_decks.term import Term
from fof_decks.terrain import Block, Border, Going, TerrainCard

__all__ = [
    "ACTION_DECK",
    "HIGHEST_NCM",
    "LOWEST_NCM",
    "RESHUFFLE",
    "TERRAIN_DECK",
    "WIDEST_RANDOM_COLUMN",
    "ActionCard",
    "ActionDeck",
    "Block",
    "Border",
    "CombatResult",
    "Experience",
    "Going",
    "HitEffect",
    "Mark",
    "Picker",
    "Term",
    "TerrainCard",
    "TerrainDeck",
    "read_action_cards",
    "read_terrain_cards",
]
