"""Zones of control and their bonds (9, 10)."""

from collections.abc import Iterable

from fof.games.ardennes.scenario.ground import DIRECTIONS, Ground
from fof.games.ardennes.units import Unit
from fof.hexes.crossings import behind
from fof.hexes.hexsides import Hexsides
from fof.hexes.sets import HexSet


class Front:
    """What one side's units do to the hexes round them."""

    def __init__(self, ground: Ground, units: Iterable[Unit]) -> None:
        self._grid = grid = ground.grid
        tanks = guns = others = 0
        for unit in units:
            if unit.counter.silhouette:
                tanks |= 1 << unit.hex
            elif unit.counter.artillery:
                guns |= 1 << unit.hex
            else:
                others |= 1 << unit.hex
        self.beside = grid.adjacent(tanks | guns | others)
        self.zoc = grid.adjacent(guns | others) | ground.tank_zoc.across(tanks)

        anchors = others | tanks & ~ground.rough
        toward = [behind(anchors, offset) & grid.all for offset in grid.offsets]
        self._hex_bonds = 0
        sides = []
        for way in DIRECTIONS:
            self._hex_bonds |= toward[way] & toward[way - 3] & ground.hex_bond_ground[way]
            left, right = way - 1, way - 5
            bonded = (
                toward[left] & (toward[right] | ground.off_map[right]) | ground.off_map[left] & toward[right]
            )
            sides.append(bonded & ground.side_bond_ground[way])
        self._side_bonds = Hexsides(grid, sides)

    def hex_bonds(self, opposing: HexSet) -> HexSet:
        """Those that the other side's units, in these hexes, do not negate (10.4)."""
        return self._hex_bonds & ~opposing

    def side_bonds(self, opposing: HexSet) -> Hexsides:
        """Those that the other side does not negate, by standing on both hands of the hexside."""
        grid, bonds = self._grid, self._side_bonds
        if not bonds.across(opposing) & opposing:
            return bonds
        pairs = zip(bonds.starts, grid.offsets, strict=True)
        return Hexsides(grid, [bonded & ~(opposing & behind(opposing, offset)) for bonded, offset in pairs])


def zone_of(ground: Ground, unit: Unit) -> HexSet:
    """9.1, 9.4"""
    if unit.counter.silhouette:
        return ground.tank_zoc.across(1 << unit.hex)
    return ground.grid.around[unit.hex]
