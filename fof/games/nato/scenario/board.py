"""The printed map."""

from fof.games.nato.scenario.terms import NATO, WP, Hexside, Nation, Terrain, side_of
from fof.hexes.grid import Grid
from fof.hexes.hexsides import Hexsides, hexsides_joining, hexsides_of
from fof.hexes.sets import Hex, HexSet, only, set_of


class City:
    """One hex of a city; `value` is its victory points (30.0)."""

    def __init__(self, hex: Hex, name: str, nation: Nation, value: int) -> None:
        self.hex = hex
        self.name = name
        self.nation = nation
        self.side = side_of(nation)
        self.value = value


class Port:
    """`river` is the way up to an inland port from the sea (14.2.2); empty for a coastal one."""

    def __init__(self, hex: Hex, name: str, capacity: int, river: HexSet) -> None:
        self.hex = hex
        self.name = name
        self.capacity = capacity
        self.river = river


class Sector:
    """A reinforcement sector and its map-edge hexes (33.1)."""

    def __init__(self, number: int, side: int, edge: HexSet) -> None:
        self.number = number
        self.side = side
        self.edge = edge


class Regions:
    """The named areas that rules refer to."""

    def __init__(self, named: dict[str, HexSet]) -> None:
        self.named = named
        self.baltap = named["BALTAP"]  # the command zone (2.2.7)
        self.centag = named["CENTAG"]
        self.north_of_elbe = named["north of the Elbe"]
        self.west_of_rhine = named["west of the Rhine"]
        self.baltic = named["Baltic"]  # the sea zones, with their coasts (2.2.3)
        self.north_sea = named["North Sea"]
        self.zealand_and_lolland = named["Zealand and Lolland"]
        self.west_edge = named["west edge"]
        self.bridges = named["bridges"]
        self.reserve_sites = named["reserve sites"]
        self.sea_entries = (named["WP sea entry"], named["NATO sea entry"])


class Board:
    """Terrain, hexsides, countries, cities and ports. Lists are indexed by hex, pairs by side."""

    def __init__(
        self,
        *,
        grid: Grid,
        terrain: list[Terrain],
        coastal: HexSet,
        nation_at: list[Nation | None],
        features: dict[tuple[Hex, Hex], Hexside],
        cities: list[City],
        ports: list[Port],
        sectors: list[Sector],
        regions: Regions,
    ) -> None:
        self.grid = grid
        self.terrain = terrain
        self.hexes_of = {
            kind: set_of(hex_ for hex_ in grid.hexes if terrain[hex_] is kind) for kind in Terrain
        }
        self.sea = self.hexes_of[Terrain.SEA]
        self.land = grid.all & ~self.sea
        self.coastal = coastal
        self.regions = regions
        self.sectors = {sector.number: sector for sector in sectors}

        self.nation_at = nation_at
        self.country = {
            nation: set_of(hex_ for hex_ in grid.hexes if nation_at[hex_] is nation) for nation in Nation
        }
        self.territory = (self._territory(WP), self._territory(NATO))
        self.iron_curtain = hexsides_joining(grid, self.territory[WP], self.territory[NATO])

        self.city_at = {city.hex: city for city in cities}
        self.cities = set_of(self.city_at)
        self.port_at = {port.hex: port for port in ports}
        self.ports = set_of(self.port_at)
        self.inland_ports = [port for port in ports if port.river]
        named = {city.name: city.hex for city in cities}
        self.copenhagen = named["Copenhagen"]
        self.west_berlin = named["West Berlin"]
        self.prague = named["Prague"]

        self._features = features | {(end, start): kind for (start, end), kind in features.items()}
        self.all_sides = hexsides_joining(grid, grid.all, grid.all)
        self.ferry = self.sides_with(Hexside.FERRY)
        closed = self.sides_with(Hexside.BLOCKED).union(self.sides_with(Hexside.ALL_SEA))
        # What ground units and lines of supply cross (10.2.3, 12.1.1), without and with the ferry.
        self.passable_or_ferry = hexsides_joining(grid, self.land, self.land).without(closed)
        self.passable = self.passable_or_ferry.without(self.ferry)
        self.exits = [self.passable.across(only(hex_)) for hex_ in range(grid.size)]
        self.next_door = self.exits.copy()  # with the ferry
        for start, end in self.passable_or_ferry.without(self.passable).steps():
            self.next_door[start] |= only(end)
        self._far_shores = {start: self.ferry.across(only(start)) for start, _ in self.ferry.steps()}

    def _territory(self, side: int) -> HexSet:
        hexes = 0
        for nation, country in self.country.items():
            if side_of(nation) == side:
                hexes |= country
        return hexes

    def far_shore(self, place: int) -> HexSet:
        """Where the Danish ferry leads from here, if it calls here."""
        return self._far_shores.get(place, 0)

    def hex(self, number: str) -> Hex:
        """The hex with this printed number."""
        return self.grid.by_label[number]

    def number(self, hex_: Hex) -> str:
        return self.grid.labels[hex_]

    def hexside(self, start: Hex, end: Hex) -> Hexside:
        """The feature between two neighbours."""
        if self.terrain[start] is Terrain.SEA or self.terrain[end] is Terrain.SEA:
            return Hexside.ALL_SEA
        return self._features.get((start, end), Hexside.OPEN)

    def sides_with(self, feature: Hexside) -> Hexsides:
        """The hexsides that the map marks with a feature."""
        marked = [pair for pair, kind in self._features.items() if kind is feature]
        return hexsides_of(self.grid, marked)
