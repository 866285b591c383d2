"""Sets of hexsides: rivers, borders, or all the sides that a unit may cross."""

from collections.abc import Iterable
from operator import and_, or_, xor

from fof.hexes.grid import Grid
from fof.hexes.sets import Hex, HexSet, members


class Hexsides:
    """Steps from hexes to their neighbours, held as the starting hexes for each direction.

    A step has a direction, so a set may lead one way only; `hexsides_of` adds both ways. A set is never
    changed once made.
    """

    def __init__(self, grid: Grid, starts: list[HexSet]) -> None:
        self.grid = grid
        self.starts = starts
        self._hash = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hexsides) and self.grid is other.grid and self.starts == other.starts

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(tuple(self.starts))
        return self._hash

    def between(self, start: Hex, end: Hex) -> bool:
        """Whether the step from one hex to the other is in the set; never, unless they touch."""
        offsets = self.grid.offsets
        if end - start not in offsets:
            return False
        return (self.starts[offsets.index(end - start)] >> start) & 1 == 1

    def across(self, hexes: HexSet) -> HexSet:
        """Where one of these steps leads from these hexes."""
        a, b, c, d, e, f = self.starts
        stride = self.grid.stride
        return (
            (hexes & a) << 1
            | (hexes & b) << (stride + 1)
            | (hexes & c) << stride
            | (hexes & d) >> 1
            | (hexes & e) >> (stride + 1)
            | (hexes & f) >> stride
        )

    def union(self, other: "Hexsides") -> "Hexsides":
        return Hexsides(self.grid, list(map(or_, self.starts, other.starts)))

    def without(self, other: "Hexsides") -> "Hexsides":
        return Hexsides(self.grid, list(map(xor, self.starts, map(and_, self.starts, other.starts))))

    def ends(self) -> list[HexSet]:
        """The hexes that the steps lead to, for each direction."""
        starts, stride = self.starts, self.grid.stride
        return [
            *(starts[0] << 1, starts[1] << (stride + 1), starts[2] << stride),
            *(starts[3] >> 1, starts[4] >> (stride + 1), starts[5] >> stride),
        ]

    def steps(self) -> list[tuple[Hex, Hex]]:
        """Each step as (start, end)."""
        return sorted(
            (start, start + offset)
            for offset, starts in zip(self.grid.offsets, self.starts, strict=True)
            for start in members(starts)
        )


def one_way(grid: Grid, steps: Iterable[tuple[Hex, Hex]]) -> Hexsides:
    """The steps from the first hex of each pair of neighbours to the second."""
    starts = [0] * len(grid.offsets)
    for start, end in steps:
        starts[grid.direction(start, end)] |= 1 << start
    return Hexsides(grid, starts)


def hexsides_of(grid: Grid, pairs: Iterable[tuple[Hex, Hex]]) -> Hexsides:
    """The sides between these pairs of neighbours, crossed either way."""
    forth = list(pairs)
    return one_way(grid, forth + [(end, start) for start, end in forth])


def hexsides_joining(grid: Grid, these: HexSet, those: HexSet) -> Hexsides:
    """Every side with one of these hexes on one hand and one of those on the other."""
    return Hexsides(
        grid,
        [
            these & _stepped_back(those, offset) | those & _stepped_back(these, offset)
            for offset in grid.offsets
        ],
    )


def _stepped_back(hexes: HexSet, offset: int) -> HexSet:
    return hexes >> offset if offset > 0 else hexes << -offset
