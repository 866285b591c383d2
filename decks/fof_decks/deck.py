"""Decks without a stored order: each draw picks at random among the cards left."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from fof_decks.action import ActionCard
from fof_decks.terrain import TerrainCard

RESHUFFLE = 51  # the number of the Reshuffle card


class Picker(Protocol):
    """A game's luck, as far as a deck needs it."""

    def pick(self, purpose: str, numbers: Sequence[int], /) -> int: ...


class ActionDeck:
    """The action cards and the Reshuffle card. `left` holds the numbers not yet drawn."""

    def __init__(self, cards: Sequence[ActionCard], left: Iterable[int] | None = None) -> None:
        self.cards = cards
        self.left = self._everything() if left is None else list(left)

    def copy(self) -> "ActionDeck":
        return ActionDeck(self.cards, self.left)

    def shuffle(self) -> None:
        self.left = self._everything()

    def draw(self, luck: Picker, purpose: str, count: int = 1) -> list[ActionCard]:
        """Draw `count` cards. The Reshuffle card is not one, and acts once the draw is done."""
        hand: list[int] = []
        reshuffle = False
        while len(hand) < count:
            if not self.left:
                self.left = [card.number for card in self.cards if card.number not in hand]
            number = luck.pick(purpose, self.left)
            self.left.remove(number)
            if number == RESHUFFLE:
                reshuffle = True
            else:
                hand.append(number)
        if reshuffle:
            self.shuffle()
        return [self.cards[number - 1] for number in hand]

    def _everything(self) -> list[int]:
        return [*range(1, len(self.cards) + 1), RESHUFFLE]


class TerrainDeck:
    """A campaign's terrain cards. `left` holds the numbers not yet dealt."""

    def __init__(self, cards: Sequence[TerrainCard], left: Iterable[int] | None = None) -> None:
        self.cards = cards
        self.left = list(range(1, len(cards) + 1) if left is None else left)

    def copy(self) -> "TerrainDeck":
        return TerrainDeck(self.cards, self.left)

    def deal(
        self, luck: Picker, purpose: str, fits: Callable[[TerrainCard], bool] | None = None
    ) -> tuple[TerrainCard, int]:
        """Deal one map position: its top card, and how many hills lie under it (5.2.2).

        With `fits`, only the cards that pass it are dealt.
        """
        hills = 0
        while True:
            among = self.left if fits is None else [each for each in self.left if fits(self.cards[each - 1])]
            number = luck.pick(purpose, among)
            self.left.remove(number)
            card = self.cards[number - 1]
            if not card.hill:
                return card, hills
            hills += 1
