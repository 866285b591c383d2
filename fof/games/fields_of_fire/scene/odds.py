"""Exact chances of the next draw, from the cards that are left in the deck."""

from collections import Counter
from collections.abc import Callable
from math import comb
from typing import NamedTuple, TypeVar

from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.state import MissionState
from fof_decks import RESHUFFLE, ActionCard, Mark

T = TypeVar("T")


class Chances(NamedTuple):
    """Of an attempt. They add up to 1."""

    spoiled: float  # a Jam or a Short, whatever else is drawn
    none: float
    one: float
    several: float  # enough for a critical hit

    @property
    def success(self) -> float:
        return self.one + self.several


def cards_left(state: MissionState) -> list[ActionCard]:
    return [state.deck.cards[number - 1] for number in state.deck.left if number != RESHUFFLE]


def _hand(state: MissionState, count: int) -> tuple[list[ActionCard], list[ActionCard]]:
    """The cards that are sure to be among `count`, and those from which the rest come."""
    left = cards_left(state)
    if count <= len(left):
        return [], left
    return left, [card for card in state.deck.cards if card.number not in state.deck.left]


def shares(state: MissionState, reading: Callable[[ActionCard], T]) -> dict[T, float]:
    """The chance of each reading of the next card."""
    _, pool = _hand(state, 1)
    return {result: count / len(pool) for result, count in Counter(map(reading, pool)).items()}


def any_shows(state: MissionState, count: int, *marks: Mark) -> float:
    sure, pool = _hand(state, count)
    if any(card.shows(mark) for card in sure for mark in marks):
        return 1.0
    blanks = sum(not any(map(card.shows, marks)) for card in pool)
    return 1 - comb(blanks, count - len(sure)) / comb(len(pool), count - len(sure))


def attempt(state: MissionState, count: int, mark: Mark, spoiler: Mark | None = None) -> Chances:
    sure, pool = _hand(state, count)
    if any(spoiler in card.marks for card in sure):
        return Chances(1.0, 0.0, 0.0, 0.0)
    sound = [card for card in pool if spoiler not in card.marks]
    good = sum(draws.succeeds(card, mark) for card in sound)
    assured, drawn = sum(draws.succeeds(card, mark) for card in sure), count - len(sure)
    hands = comb(len(pool), drawn)
    by_successes = [0] * (draws.CRITICAL + 1)
    for found in range(drawn + 1):
        ways = comb(good, found) * comb(len(sound) - good, drawn - found)
        by_successes[min(assured + found, draws.CRITICAL)] += ways
    none, one, several = by_successes
    return Chances((hands - none - one - several) / hands, none / hands, one / hands, several / hands)
