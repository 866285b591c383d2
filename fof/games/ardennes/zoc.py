"""Zones of control and their bonds (9, 10)."""

from typing import Final

from fof.games.ardennes.scenario.ground import DIRECTIONS, Ground
from fof.games.ardennes.units import Unit
from fof.hexes.crossings import behind
from fof.hexes.hexsides import Hexsides
from fof.hexes.sets import HexSet, less

ARMS: Final = 3  # to a side: tanks, guns and all others


def arm_of(unit: Unit) -> int:
    return ARMS * unit.side + (0 if unit.counter.silhouette else 1 if unit.counter.artillery else 2)


class Front:
    """What one side's units do to the hexes round them."""

    def __init__(self, ground: Ground, tanks: HexSet, guns: HexSet, others: HexSet) -> None:
        grid = ground.grid
        self.beside = grid.adjacent(tanks | guns | others)
        self.zoc = grid.adjacent(guns | others) | ground.tank_zoc.across(tanks)
        self._ground = ground
        self._anchors = others | less(tanks, ground.rough)
        self._bonds: _Bonds | None = None

    def hex_bonds(self, opposing: HexSet) -> HexSet:
        """Those that the other side's units, in these hexes, do not negate (10.4)."""
        return less(self._find_bonds().hexes, opposing)

    def side_bonds(self, opposing: HexSet) -> Hexsides:
        """Those that the other side does not negate, by standing on both hands of the hexside."""
        return self._find_bonds().sides_despite(opposing)

    def _find_bonds(self) -> "_Bonds":
        bonds = self._bonds
        if bonds is None:
            bonds = self._bonds = _Bonds(self._ground, self._anchors)
        return bonds


class _Bonds:
    def __init__(self, ground: Ground, anchors: HexSet) -> None:
        grid = ground.grid
        toward = [behind(anchors, offset) & grid.all for offset in grid.offsets]
        self.hexes: HexSet = 0
        sides = []
        for way in DIRECTIONS:
            self.hexes |= toward[way] & toward[way - 3] & ground.hex_bond_ground[way]
            left, right = way - 1, way - 5
            bonded = (
                toward[left] & (toward[right] | ground.off_map[right]) | ground.off_map[left] & toward[right]
            )
            sides.append(bonded & ground.side_bond_ground[way])
        self._sides = Hexsides(grid, sides)

    def sides_despite(self, opposing: HexSet) -> Hexsides:
        negating = self._sides.across(opposing) & opposing
        if not negating:
            return self._sides
        grid = self._sides.grid
        pairs = zip(self._sides.starts, grid.offsets, strict=True)
        return Hexsides(grid, [less(bonded, opposing & behind(opposing, offset)) for bonded, offset in pairs])


def zone_of(ground: Ground, unit: Unit) -> HexSet:
    """9.1, 9.4"""
    if unit.counter.silhouette:
        return ground.tank_zoc.across(1 << unit.hex)
    return ground.grid.around[unit.hex]
