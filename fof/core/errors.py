"""The errors that a user can cause. Each names its cause in one line."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from fof.core.log import Log

MOST_LISTED = 12


class FofError(Exception):
    """The base of every error that is the user's to mend."""


class IllegalAction(FofError):
    """An action that the rules do not allow now. The game is unchanged."""


class BadFile(FofError):
    """A save, scenario, settings or weights file that cannot be used."""


class SaveInUse(FofError):
    """A save that is being played elsewhere."""


class BadChoice(FofError, ValueError):
    """An unknown scenario, side, agent or option, or a value that does not suit it."""


class LuckNeeded(FofError):
    """A game played with real dice and cards waits for one. The game is unchanged."""

    def __init__(self, purpose: str, outcomes: tuple[int, ...]) -> None:
        super().__init__(f"waiting for a die or card: {purpose}")
        self.purpose = purpose
        self.outcomes = outcomes
        self.log = Log(False)  # up to the roll or draw, to show what it is for


def near_words(word: str, known: Collection[str], most: int = 1) -> list[str]:
    """The nearest first, and none nearer than one with the same letters in another order."""
    swapped = [name for name in known if len(name) == len(word) and sorted(name) == sorted(word)]
    return get_close_matches(word, swapped, most) or get_close_matches(word, known, most)


def suggestion(word: str, known: Iterable[str]) -> str:
    """Words to add to a message about an unknown `word`: the near match, or else a short list."""
    names = list(known)
    spelling = {name.lower(): name for name in names}
    if of_game := [name for name in names if name.startswith(f"{word.lower()}/")]:
        return _choose_from(of_game)
    if near := near_words(word.lower(), spelling):
        return f"; did you mean {spelling[near[0]]!r}?"
    return _choose_from(names) if 0 < len(names) <= MOST_LISTED else ""


def _choose_from(names: list[str]) -> str:
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return f"; choose from {', '.join(names[:MOST_LISTED])}{more}"
