"""Turns of phrase that every game's wording uses."""

import unicodedata
from collections.abc import Iterable

HEADING = "bold"  # the style of a line that stands out


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Iterable[str]) -> str:
    *others, last = [*words] or ["none"]
    return f"{', '.join(others)} and {last}" if others else last


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def folded(name: str) -> str:
    """A place's name however it is typed: without accents, case or punctuation, and Saint as St."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
    return letters.replace("ø", "o").replace("æ", "ae").replace("ł", "l").replace("saint", "st")
