"""The map (chapter 1)."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from fof.core.errors import suggestion
from fof.core.sources import Sources
from fof.core.words import folded
from fof.games.eastfront.scenario.schema import HexRow, Rules, SeaEntry, Theater
from fof.games.eastfront.terms import DOUBLE, SATELLITES, City, Country, Terrain
from fof.hexes.grid import Grid
from fof.hexes.hexsides import Hexsides, hexsides_joining, hexsides_of
from fof.hexes.schema import HexReader
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of

COMPASS: Final = ("E", "SE", "SW", "W", "NW", "NE")  # in the order of a grid's offsets


class Sea(NamedTuple):
    name: str
    base: HexSet
    ports: HexSet
    major_ports: HexSet
    coast: HexSet
    joins: tuple[int, ...]  # the seas next to it, by their places in the list
    strait: HexSet  # the shores of its only way out
    soviet_only: bool


class Board:
    def __init__(self, sources: Sources, rules: Rules) -> None:
        self._sources = sources
        rows = sources.table("hexes", HexRow)
        if not rows:
            raise sources.error("hexes", "there are no hexes")
        self.grid = Grid({row.hex: (int(row.hex[2:]), int(row.hex[:2])) for row in rows}, pushed_lines=1)
        self.rows = {self.grid.by_label[row.hex]: row for row in rows}
        self._reader = HexReader(sources, self.grid)
        self.numbers = self.grid.labels
        self._skies: dict[tuple[Hex, int], HexSet] = {}
        self._read_ground(rules)
        self._read_hexsides()
        self._read_theater(sources.document("theater", Theater))

    def _read_ground(self, rules: Rules) -> None:
        self.terrain = {
            kind: set_of(h for h, row in self.rows.items() if row.terrain is kind) for kind in Terrain
        }
        self.countries = {
            land: set_of(h for h, row in self.rows.items() if row.country is land) for land in Country
        }
        self.land = self.grid.all & ~self.terrain[Terrain.WATER]
        self.clear = self.terrain[Terrain.CLEAR]
        self.marsh = self.terrain[Terrain.MARSH]
        self.mountains = self.terrain[Terrain.MOUNTAIN]
        self.victory_cities = self._where(lambda row: row.city is City.VICTORY)
        self.major_cities = self.victory_cities | self._where(lambda row: row.city is City.MAJOR)
        self.cities = self._where(lambda row: row.city is not City.NONE)
        self.centers = self._where(lambda row: row.city_value + row.resource_value > 0)
        self.named = self._where(lambda row: row.name != "")
        self.most_value = max(self.value(hex_, doubled=False) for hex_ in self.rows)
        self.stacking = [0] * self.grid.size
        for hex_ in members(self.land):
            self.stacking[hex_] = rules.stacking.get(self.rows[hex_].terrain, 0)
        for terrain, hexes in self.terrain.items():
            if hexes & self.land and terrain not in rules.stacking:
                self._sources.report("rules", f"no stacking limit for {terrain.value}", ("stacking",))

    def _read_hexsides(self) -> None:
        self.rails = self._sides(lambda row: row.rail)
        self.straits = self._sides(lambda row: row.strait)
        self.rivers = self._sides(lambda row: row.river).union(self.straits)  # 1.39
        self.narrow = self._sides(lambda row: row.rough).union(self.rivers)
        self.passable = hexsides_joining(self.grid, self.land, self.land).without(
            self._sides(lambda row: row.closed)
        )
        self.marchable = self.passable.without(self.straits)
        self.zoc_sides = self.passable.without(self.rivers)  # 8.2
        self.next_to = [self.passable.across(only(hex_)) for hex_ in range(self.grid.size)]

    def _read_theater(self, theater: Theater) -> None:
        hexes = partial(self.read_hexes, "theater")
        homelands = (theater.axis, theater.soviet)
        self.fortresses = hexes(theater.fortresses)
        self.shoals = hexes(theater.shoals)
        self.west_front = self._lands(theater.west_front)
        self.murmansk_railway = hexes(theater.murmansk_railway)
        self.odessa = hexes(theater.odessa)
        self.sevastopol = hexes(theater.sevastopol)
        self.ploesti = hexes(theater.ploesti)
        self.baku = hexes(theater.baku)
        self.oil_route = hexes(theater.oil_route)
        self.balkan_ports = hexes(theater.balkan_ports)
        self.hungarian_plain = hexes(theater.hungarian_plain)
        self.polish_plain = hexes(theater.polish_plain)
        self.home = [self._lands(each.home) for each in homelands]
        self.capitals = [hexes(each.capital) for each in homelands]
        self.rail_entries = [hexes(each.rail_entries) for each in homelands]
        self.supply_sources = [hexes(f"{each.rail_entries} {each.other_sources}") for each in homelands]
        self.seas = [self._sea(entry, theater.seas) for entry in theater.seas]
        self.ports = set_of(port for sea in self.seas for port in members(sea.ports))
        self.coasts = set_of(hex_ for sea in self.seas for hex_ in members(sea.coast | sea.ports))
        self.major_ports = set_of(port for sea in self.seas for port in members(sea.major_ports))
        homes = {nation: self.countries[nation] for nation in SATELLITES}
        homes[Country.RUMANIA] |= hexes(theater.rumania_1939)
        self.satellite_zones = {nation: self.grid.within(home, 1) for nation, home in homes.items()}  # 16.4

    def _sea(self, entry: SeaEntry, entries: list[SeaEntry]) -> Sea:
        hexes = partial(self.read_hexes, "theater")
        names = [other.name for other in entries]
        for name in entry.joins:
            if name not in names:
                self._sources.report("theater", f"unknown sea {name!r}{suggestion(name, names)}")
        joins = [
            n for n, other in enumerate(entries) if other.name in entry.joins or entry.name in other.joins
        ]
        return Sea(
            name=entry.name,
            base=hexes(entry.base),
            ports=hexes(f"{entry.major_ports} {entry.minor_ports}"),
            major_ports=hexes(entry.major_ports),
            coast=hexes(entry.coast),
            joins=tuple(joins),
            strait=hexes(entry.strait),
            soviet_only=entry.soviet_only,
        )

    def _where(self, test: Callable[[HexRow], bool]) -> HexSet:
        return set_of(hex_ for hex_, row in self.rows.items() if test(row))

    def _lands(self, countries: list[Country]) -> HexSet:
        return self._where(lambda row: row.country in countries)

    def _sides(self, column: Callable[[HexRow], tuple[str, ...]]) -> Hexsides:
        pairs = []
        for hex_, row in self.rows.items():
            for side in column(row):
                other = hex_ + self.grid.offsets[COMPASS.index(side)]
                if has(self.land, other) and has(self.land, hex_):
                    pairs.append((hex_, other))
                elif self._sources.is_sound("hexes"):
                    self._sources.report(
                        "hexes", f"side {side} of {row.hex} does not join two land hexes", row
                    )
        return hexsides_of(self.grid, pairs)

    def list_hexes(self, file: str, text: str) -> list[Hex]:
        """The land hexes that a data file lists, in its order."""
        found = self._reader.in_order(file, text)
        for hex_ in found:
            if not has(self.land, hex_):
                self._sources.report(file, f"{self.numbers[hex_]!r} is not a land hex")
        return [hex_ for hex_ in found if has(self.land, hex_)]

    def read_hexes(self, file: str, text: str) -> HexSet:
        return set_of(self.list_hexes(file, text))

    def sky(self, hex_: Hex, distance: int) -> HexSet:
        """The land within a distance of a hex, as an aircraft flies."""
        if (hex_, distance) not in self._skies:
            span = max(0, distance) * (self.grid.stride + 1)
            numbers = range(max(0, hex_ - span), min(self.grid.size, hex_ + span + 1))
            near = [other for other in numbers if self.grid.distance(hex_, other) <= distance]
            self._skies[hex_, distance] = set_of(near) & self.land
        return self._skies[hex_, distance]

    def value(self, hex_: Hex, doubled: bool) -> int:
        """What a hex produces; the Axis doubles a resource (1.5)."""
        row = self.rows[hex_]
        return row.city_value + row.resource_value * (DOUBLE if doubled else 1)

    def find_place(self, name: str) -> Hex | None:
        return next((h for h in members(self.named) if folded(self.rows[h].name) == folded(name)), None)

    def title(self, hex_: Hex) -> str:
        """A hex's number, with the name of its place if it has one."""
        return f"{self.numbers[hex_]} {self.rows[hex_].name}".rstrip()
