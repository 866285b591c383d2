"""A number for every hex of a map: distances, the cost of a march, and the threat of the units near it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fof.hexes.grid import Grid
from fof.hexes.reach import Reach
from fof.hexes.sets import Hex, HexSet

Field: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

EVERYWHERE = slice(None)


def kernel(*weights: float) -> Field:
    """A weight for each distance from nil up, and none beyond: index it with distances."""
    return np.array(weights + (0.0,) * (256 - len(weights)))


class Fields:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._bytes = grid.size // 8 + 1
        lines, halves = np.array([grid.centre(hex_) for hex_ in range(grid.size)], dtype=np.int16).T
        across = abs(lines[:, None] - lines)
        self.distance = (across + (abs(halves[:, None] - halves) - across).clip(min=0) // 2).astype(np.uint8)

    def mask(self, hexes: HexSet) -> Mask:
        packed = np.frombuffer(hexes.to_bytes(self._bytes, "little"), dtype=np.uint8)
        return np.unpackbits(packed, count=self.grid.size, bitorder="little").view(np.bool_)

    def costs_of(self, reach: Reach, beyond: Field | float) -> Field:
        """What it costs to get to each hex within a reach."""
        planes = [0] * len(reach.rings).bit_length()  # a set of hexes for each binary digit of the cost
        for cost, ring in enumerate(reach.rings):
            for bit in range(len(planes) if ring else 0):
                if cost >> bit & 1:
                    planes[bit] |= ring
        costs = np.sum([self.mask(plane) * 2.0**bit for bit, plane in enumerate(planes)], axis=0)
        field: Field = np.where(self.mask(reach.hexes), costs, beyond)
        return field

    def spread(
        self,
        places: list[Hex],
        strengths: Sequence[float],
        falloff: Field,
        over: NDArray[np.int_] | slice = EVERYWHERE,
    ) -> Field:
        """What units in these places bring to bear on each hex: an enemy's threat, or a friend's cover."""
        weights = np.array(strengths, dtype=np.float64)
        field: Field = (weights[:, None] * falloff.take(self.distance[places][:, over])).sum(axis=0)
        return field


@lru_cache(maxsize=4)
def fields_of(grid: Grid) -> Fields:
    return Fields(grid)
