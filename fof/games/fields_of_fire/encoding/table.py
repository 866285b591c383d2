"""An observation is a few tables laid end to end. Each has rows of named fields."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Final

HALF: Final = 4  # the count that is written as 0.5


class Table:
    def __init__(self, start: int, rows: int, widths: Mapping[str, int]) -> None:
        self.start = start
        self.rows = rows
        self.fields: dict[str, slice] = {}  # within a row
        self.starts: dict[str, int] = {}
        self.width = 0
        for name, width in widths.items():
            self.fields[name] = slice(self.width, self.width + width)
            self.starts[name] = self.width
            self.width += width
        self.end = start + rows * self.width


class Row:
    """Writes one row into `cells`, which holds the non-zero values of an observation by index."""

    __slots__ = ("_cells", "_start", "_starts")

    def __init__(self, cells: dict[int, float], table: Table, row: int = 0) -> None:
        self._cells = cells
        self._starts = table.starts
        self._start = table.start + row * table.width

    def put(self, field: str, value: float, offset: int = 0) -> None:
        if value:
            self._cells[self._start + self._starts[field] + offset] = value

    def mark(self, field: str, offset: int) -> None:
        self._cells[self._start + self._starts[field] + offset] = 1.0

    def marks(self, field: str, offsets: list[int]) -> None:
        start = self._start + self._starts[field]
        self._cells.update(dict.fromkeys([start + offset for offset in offsets], 1.0))

    def choice(self, field: str, member: Enum | None) -> None:
        if member is not None:
            self._cells[self._start + self._starts[field] + position(member)] = 1.0

    def count(self, field: str, count: int, offset: int = 0) -> None:
        """Any whole number, squeezed between -1 and 1 so that no two are alike."""
        if count:
            self._cells[self._start + self._starts[field] + offset] = count / (abs(count) + HALF)

    def tally(self, field: str, members: Sequence[Enum]) -> None:
        """How many there are of each member of an enum."""
        for member in members:
            self.count(field, members.count(member), position(member))


@cache
def position(member: Enum) -> int:
    return list(type(member)).index(member)


def single(*names: str) -> dict[str, int]:
    """Fields of one value each."""
    return dict.fromkeys(names, 1)
