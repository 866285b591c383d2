"""Hexes as data files write them: by their printed numbers, singly or in runs."""

from typing import Annotated, TypeAlias

from fof.core.data.shapes import like, with_leading_zeros
from fof.core.data.spelling import quoted
from fof.core.sources import Sources
from fof.hexes.grid import Grid
from fof.hexes.sets import Hex, HexSet, has, set_of

Number: TypeAlias = Annotated[str, like(r"^[0-9]{4}$", "a hex's number, such as 0412")]


class HexReader:
    """Reports what is not on the map, and leaves it out. `key` and `at` are as `Sources.report` has them."""

    def __init__(self, sources: Sources, grid: Grid) -> None:
        self._sources, self._grid = sources, grid

    def one(self, key: str, number: str, at: object = None) -> Hex | None:
        labels = self._grid.by_label
        label = with_leading_zeros(number)
        if label not in labels:
            self._sources.match(key, "hex", number, () if number.isdecimal() else labels, at)
        return labels.get(label)

    def in_order(self, key: str, text: str, at: object = None) -> list[Hex]:
        """A list such as "2111 2205-2213", where a dash makes a run along one line of the map."""
        grid, found = self._grid, list[Hex]()
        for word in text.replace(",", " ").split():
            first, dash, last = word.partition("-")
            start = self.one(key, first, at)
            end = self.one(key, last, at) if dash else start
            if start is None or end is None:
                continue
            if end < start or grid.cells[start][0] != grid.cells[end][0]:
                self._sources.report(key, f"{quoted(word)} is not a run of rising numbers along one row", at)
            else:
                found += [hex_ for hex_ in range(start, end + 1) if has(grid.all, hex_)]
        return found

    def every(self, key: str, text: str, at: object = None) -> HexSet:
        return set_of(self.in_order(key, text, at))
