"""Map positions. A place is one integer for a row and a column (2.2).

Row 0 is the Staging Area. Columns are lettered from A; those that grow to its left are Z, Y and X.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final

from fof_decks import Border

STAGING_ROW: Final = 0
MARGIN: Final = 3  # how far beyond the boundaries the map can grow (8.4.5)

_WIDTH: Final = 32
_BORDER: Final = 8  # unused rows and columns, so that no place is negative
_ORIGIN: Final = _BORDER * _WIDTH + _BORDER
FIRST_MAP_PLACE: Final = (_BORDER + STAGING_ROW + 1) * _WIDTH  # every place in row 1 or beyond is higher
_LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

STRIDES: Final = {
    Border.N: _WIDTH,
    Border.NE: _WIDTH + 1,
    Border.E: 1,
    Border.SE: -_WIDTH + 1,
    Border.S: -_WIDTH,
    Border.SW: -_WIDTH - 1,
    Border.W: -1,
    Border.NW: _WIDTH - 1,
}
_BEARINGS: Final = {stride: border for border, stride in STRIDES.items()}


def at(row: int, column: int) -> int:
    return _ORIGIN + row * _WIDTH + column


def row_of(place: int) -> int:
    return place // _WIDTH - _BORDER


def column_of(place: int) -> int:
    return place % _WIDTH - _BORDER


def within(place: int, first_row: int, last_row: int, first_column: int, last_column: int) -> bool:
    row, column = place // _WIDTH - _BORDER, place % _WIDTH - _BORDER
    return first_row <= row <= last_row and first_column <= column <= last_column


@cache
def name(place: int) -> str:
    return f"{_LETTERS[column_of(place) - 1]}{row_of(place)}"


def names(cards: Iterable[int]) -> list[str]:
    return [name(place) for place in cards]


def named(text: str) -> int:
    """The place with this name, such as B2."""
    column = _LETTERS.index(text[0].upper()) + 1
    if column > len(_LETTERS) - MARGIN:
        column -= len(_LETTERS)
    return at(int(text[1:]), column)


@cache
def area(names: tuple[str, ...]) -> tuple[int, ...]:
    """The places in a list of cards and blocks of cards, such as C3 and A1:E2."""
    found: list[int] = []
    for text in names:
        first, last = named(text.partition(":")[0]), named(text.rpartition(":")[2])
        columns = range(column_of(first), column_of(last) + 1)
        found += [at(row, column) for row in range(row_of(first), row_of(last) + 1) for column in columns]
    return tuple(found)


def step(place: int, direction: Border, cards: int = 1) -> int:
    return place + STRIDES[direction] * cards


@cache
def neighbours(place: int) -> tuple[int, ...]:
    """The eight adjacent places, whether or not a card lies there."""
    return tuple(place + stride for stride in STRIDES.values())


@cache
def distance(origin: int, place: int) -> int:
    """The range in cards, counting diagonals as one."""
    return max(abs(row_of(place) - row_of(origin)), abs(column_of(place) - column_of(origin)))


def is_diagonal(origin: int, place: int) -> bool:
    return origin // _WIDTH != place // _WIDTH and origin % _WIDTH != place % _WIDTH


@cache
def line(origin: int, place: int) -> tuple[int, ...]:
    """The places after `origin` as far as `place`; none unless they lie in a straight line."""
    cards = distance(origin, place)
    for stride in STRIDES.values():
        if cards and origin + stride * cards == place:
            return tuple(origin + stride * count for count in range(1, cards + 1))
    return ()


@cache
def bearing(origin: int, place: int) -> Border | None:
    """The border by which a straight line to `place` leaves `origin`, if there is such a line."""
    path = line(origin, place)
    return _BEARINGS[path[0] - origin] if path else None


@lru_cache(maxsize=4096)
def crosses(origin: int, place: int, start: int, end: int) -> bool:
    """Whether a diagonal step from `origin` to `place` crosses the line from `start` to `end`."""
    path = (start, *line(start, end))
    beside, ahead = at(row_of(origin), column_of(place)), at(row_of(place), column_of(origin))
    return beside in path and ahead in path


def towards(origin: int, place: int) -> int:
    """The place one card from `origin` that is nearest to `place`."""
    rows, columns = row_of(place) - row_of(origin), column_of(place) - column_of(origin)
    return origin + _WIDTH * ((rows > 0) - (rows < 0)) + (columns > 0) - (columns < 0)


@cache
def rays(origin: int, cards: int) -> tuple[int, ...]:
    """Every place in a straight line within `cards` of `origin`, nearest first."""
    return tuple(origin + stride * count for count in range(1, cards + 1) for stride in STRIDES.values())


@cache
def in_line(origin: int, cards: int) -> frozenset[int]:
    """`origin` and its `rays`."""
    return frozenset((origin, *rays(origin, cards)))
