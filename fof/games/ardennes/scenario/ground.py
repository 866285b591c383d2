"""What the terrain does to movement, zones of control and defense, worked out once."""

from collections.abc import Mapping
from functools import lru_cache

from fof.games.ardennes.scenario.rules_schema import Rates, Rules
from fof.games.ardennes.scenario.schema import HexRow, HexsideRow
from fof.games.ardennes.terms import ALLIED, GERMAN, HALVES, Gait, Road, Terrain, Water
from fof.hexes.crossings import behind, shared, steps_between
from fof.hexes.grid import Grid
from fof.hexes.hexsides import Hexsides, hexsides_joining, hexsides_of
from fof.hexes.reach import StepCosts
from fof.hexes.sets import Hex, HexSet, set_of

DIRECTIONS = range(6)


class Ground:
    """All bridges count as standing here: `gaps` gives the hexsides of those that are down."""

    def __init__(
        self,
        grid: Grid,
        hexes: Mapping[Hex, HexRow],
        sides: Mapping[tuple[Hex, Hex], HexsideRow],
        rules: Rules,
    ) -> None:
        self.grid = grid
        self.terrain = {
            kind: set_of(h for h, row in hexes.items() if row.terrain is kind) for kind in Terrain
        }
        self.rough, self.forest = self.terrain[Terrain.ROUGH], self.terrain[Terrain.FOREST]
        self.west_wall = set_of(hex_ for hex_, row in hexes.items() if row.west_wall)
        self._lay_hexsides(sides)
        self.bridges = sorted(pair for pair, row in sides.items() if row.road and row.water)
        self.bridge_names = [f"{grid.labels[one]}-{grid.labels[other]}" for one, other in self.bridges]
        self.bridge_named = {name: bridge for bridge, name in enumerate(self.bridge_names)}
        self.bridge_between = {pair: bridge for bridge, pair in enumerate(self.bridges)}
        self.bridge_between |= {(other, one): bridge for bridge, (one, other) in enumerate(self.bridges)}
        self.gaps = lru_cache(maxsize=256)(self._gaps)
        self.costs = {
            (gait, frozen): self._price(gait, rates_for(rules, gait, frozen))
            for gait in Gait
            for frozen in (False, True)
        }
        self.bonus = [
            {hex_: _bonus(rules, row, side) for hex_, row in hexes.items()} for side in (GERMAN, ALLIED)
        ]
        self._find_bond_ground()

    def _lay_hexsides(self, sides: Mapping[tuple[Hex, Hex], HexsideRow]) -> None:
        grid = self.grid
        water = {
            kind: hexsides_of(grid, [p for p, row in sides.items() if row.water is kind]) for kind in Water
        }
        self.sides = steps_between(grid, grid.all, grid.all)
        self.lakes, self.meuse = water[Water.LAKE], water[Water.MEUSE]
        self.rivers = water[Water.RIVER].union(self.meuse)
        self.roads = hexsides_of(grid, [pair for pair, row in sides.items() if row.road])
        self.primary = hexsides_of(grid, [pair for pair, row in sides.items() if row.road is Road.PRIMARY])
        self.road_hexes = self.roads.across(grid.all)
        forest_road_hexes = (self.forest | self.rough) & ~self.primary.across(grid.all)  # 11.8
        self.forest_roads = shared(self.roads, steps_between(grid, grid.all, forest_road_hexes))
        self.into_forest = steps_between(grid, grid.all, self.forest).without(self.roads)
        self.rough_sides = hexsides_joining(grid, self.rough, grid.all)
        self.tank_zoc = self.sides.without(self.rough_sides.without(self.roads))  # 9.4
        self.land = self.sides.without(self.lakes)
        self.easy = self.land.without(self.rivers.union(self.rough_sides).without(self.roads))  # 11.4, 11.6
        thickets = hexsides_joining(grid, self.forest | self.west_wall, grid.all)
        self.drivable = self.easy.without(thickets.without(self.roads))  # 11.5

    def _gaps(self, bridges: tuple[int, ...]) -> Hexsides:
        return hexsides_of(self.grid, [self.bridges[bridge] for bridge in bridges])

    def _price(self, gait: Gait, rates: Rates) -> StepCosts:
        grid = self.grid
        passable = {Gait.VEHICLE: self.drivable, Gait.COLUMN: self.roads}.get(gait, self.easy)
        off_road = passable.without(self.roads)
        priced = [
            (rates.primary, self.primary),
            (rates.secondary, self.roads.without(self.primary).without(self.forest_roads)),
            (rates.forest_road, self.forest_roads),
        ]
        for terrain, hexes in self.terrain.items():
            priced.append((getattr(rates, terrain), shared(off_road, steps_between(grid, grid.all, hexes))))
        steps: dict[int, Hexsides] = {}
        for points, sides in priced:
            price = round(points * HALVES)
            steps[price] = sides.union(steps.get(price, sides))
        return StepCosts(grid, steps)

    def _find_bond_ground(self) -> None:
        """10.3, 10.6. For each direction: where a hex bond may lie along it, or a hexside bond across it."""
        everywhere = self.grid.all

        def passable(one: int, other: int) -> HexSet:
            """The hexes whose sides in these two directions are not both river, nor both wooded rough."""
            rivers, rough = self.rivers.starts, self.rough_sides.starts
            one, other = one % 6, other % 6
            return everywhere & ~(rivers[one] & rivers[other] | rough[one] & rough[other])

        self.hex_bond_ground = [passable(way, way + 3) for way in DIRECTIONS]
        self.side_bond_ground = [
            self.sides.starts[way] & (passable(way - 1, way + 1) | behind(passable(way + 2, way + 4), offset))
            for way, offset in enumerate(self.grid.offsets)
        ]
        self.off_map = [everywhere & ~self.sides.starts[way] for way in DIRECTIONS]


def rates_for(rules: Rules, gait: Gait, frozen: bool) -> Rates:
    """28.1"""
    if gait is Gait.FOOT:
        return rules.movement.foot
    return rules.movement.frozen if frozen else rules.movement.mud


def _bonus(rules: Rules, row: HexRow, side: int) -> int:
    """The best that a hex offers (15.1, 15.7)."""
    bonus = rules.bonus
    return max(
        bonus.terrain.get(row.terrain, 0),
        bonus.settlement.get(row.settlement, 0) if row.settlement else 0,
        bonus.west_wall if row.west_wall and side == GERMAN else 0,
    )
