"""Comparing and showing the words in people's files."""

import re
from collections.abc import Iterable
from functools import lru_cache

# What a terminal would obey and not show, marks that turn the text round, and halves of a character.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
LONGEST_QUOTE = 60

_MONTH = "(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-zé]*\\.?"
_DATE = re.compile(
    rf"\d{{1,2}}[-./ ]+{_MONTH}([-./ ]+\d{{2,4}})?|{_MONTH}[-./ ]+\d{{1,4}}"
    r"|(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](19|20)\d\d)([ T][\d:]+)?",
    re.IGNORECASE,
)
_SHORT_DATE = re.compile(r"\d\d?[-./]\d\d?[-./]\d\d|[2-5]\d{4}(\.0+)?")
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[AP]M)?", re.IGNORECASE)
_EXPONENT = re.compile(r"\d([.,]\d+)?E[-+]\d+", re.IGNORECASE)
_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!|##+)|Err:\d+")


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The same for every spelling of a word: `Minor City`, `minor_city`, `minor-city`."""
    return re.sub(r"[\s_-]+", "_", word.strip().casefold())


def spelled(word: str, known: Iterable[str]) -> str | None:
    """The one of `known` that `word` means."""
    names = list(known)
    return word if word in names else next((name for name in names if fold(name) == fold(word)), None)


def quoted(value: object) -> str:
    """Safe to print, and short."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return repr(text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}...")


def harmless(text: str) -> str:
    return CONTROL.sub("?", text).replace("\n", " ")


def is_mangled(text: str) -> bool:
    """Whether it is a spreadsheet's work, even where any name would do."""
    return any(pattern.fullmatch(text) for pattern in (_DATE, _EXPONENT, _ERROR))


def spreadsheet_damage(text: str) -> str:
    """Words to add to a message about a value that a spreadsheet seems to have changed."""
    if _ERROR.fullmatch(text):
        became = "a formula"
    elif _TIME.fullmatch(text):
        became = "a time"
    elif _DATE.fullmatch(text) or _SHORT_DATE.fullmatch(text):
        became = "a date"
    elif _EXPONENT.fullmatch(text):
        became = "a number"
    else:
        return ""
    return f"; a spreadsheet seems to have turned it into {became}: format the column as text, and retype it"
