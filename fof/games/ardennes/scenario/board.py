"""The map. A hex's number is its column, rising westward, then its row, rising northward."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from msgspec.structs import replace

from fof.core.data.shapes import with_leading_zeros
from fof.core.errors import BadFile
from fof.core.sources import Sources
from fof.games.ardennes import terms
from fof.games.ardennes.scenario.ground import Ground
from fof.games.ardennes.scenario.rules_schema import Rules
from fof.games.ardennes.scenario.schema import HexRow, HexsideRow, Sites
from fof.games.ardennes.terms import ALLIED, BOXES, GERMAN, NOTHING, Settlement
from fof.hexes.crossings import steps_between
from fof.hexes.flood import flood
from fof.hexes.grid import Grid
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of

WEST_EDGE: Final = "west"  # on the east map alone, its roads make one entry (31.2)
PLACE_NAMES: Final = {
    terms.WAITING: "waiting",
    terms.ARRIVING: "arriving",
    terms.POOL: "unused",
    terms.ELIMINATED: "eliminated",
    terms.GONE: "gone",
    terms.ANTWERP: "Antwerp",
    terms.EXITED: "exit",
} | {place: f"box-{sector}" for sector, place in BOXES.items()}


class Entry(NamedTuple):
    name: str
    hexes: HexSet
    sector: str  # empty for the Germans'
    blocking: int  # its blocking position, or NOTHING (3.2)


class Area(NamedTuple):
    corps: str
    hexes: HexSet


class Board:
    """The sheets in play. Sites on a sheet that is left out are dropped."""

    def __init__(self, sources: Sources, rules: Rules, both_maps: bool) -> None:
        sites = sources.document("sites", Sites)
        every_row = sources.table("hexes", HexRow)
        rows = [row for row in every_row if both_maps or int(row.hex[:2]) <= sites.last_east_column]
        if not rows:
            raise sources.error("hexes", "there is no hex in play")
        self._sources = sources
        self._printed = {row.hex for row in every_row}
        self.grid = grid = _grid([row.hex for row in rows])
        self.rows = {grid.by_label[row.hex]: row for row in rows}
        self.ground = Ground(grid, self.rows, self._sides(sources), rules)
        self.settled = set_of(hex_ for hex_, row in self.rows.items() if row.settlement)
        self.cities = set_of(hex_ for hex_, row in self.rows.items() if row.settlement is Settlement.CITY)
        self.towns = self.cities | set_of(
            h for h, row in self.rows.items() if row.settlement is Settlement.TOWN
        )
        self.victory = set_of(hex_ for hex_, row in self.rows.items() if row.victory)
        self.controllable = self.towns | self.victory
        self.west_map = set_of(h for h in grid.hexes if int(grid.labels[h][:2]) > sites.last_east_column)
        self._mark_edges()
        sites = self._vouched(sites)
        self._mark_entries(sites, both_maps)
        self._mark_sites(sites)
        self._mark_german_ground(sites)

    def _sides(self, sources: Sources) -> dict[tuple[Hex, Hex], HexsideRow]:
        sides = {}
        for row in sources.table("hexsides", HexsideRow):
            if len(self.printed("hexsides", (row.hex, row.other), row)) < 2:
                continue
            one, other = sorted((self.hex(row.hex), self.hex(row.other)))
            if NOTHING in (one, other):
                continue
            if other not in self.grid.neighbours[one]:
                sources.report("hexsides", f"{row.hex} and {row.other} do not touch", row)
            elif (one, other) in sides:
                sources.report("hexsides", f"the side between {row.hex} and {row.other} is listed twice", row)
            else:
                sides[one, other] = row
        return sides

    def _vouched(self, sites: Sites) -> Sites:
        """Less whatever is not on the map, which is reported."""

        def real(*numbers: str | None) -> tuple[str, ...]:
            return self.printed("sites", filter(None, numbers))

        lists = ("german_sources", "bottlenecks", "bastogne", "liege", "meuse_towns", "dumps")
        crossing = sites.crossing
        if crossing and len(real(crossing.start, crossing.end)) < 2:
            crossing = None
        return replace(
            sites,
            **{name: real(*getattr(sites, name)) for name in lists},
            entries={name: site for name, site in sites.entries.items() if real(site.hex)},
            areas={name: replace(site, hexes=real(*site.hexes)) for name, site in sites.areas.items()},
            far_bank=next(iter(real(sites.far_bank)), None),
            st_vith=next(iter(real(sites.st_vith)), None),
            ouren=next(iter(self.bridges("sites", filter(None, [sites.ouren]))), None),
            prepared_bridges=self.bridges("sites", sites.prepared_bridges),
            crossing=crossing,
        )

    def printed(self, file: str, numbers: Iterable[str], at: object = None) -> tuple[str, ...]:
        """Those of a file's numbers that are on either sheet. The others are reported."""
        return tuple(
            each
            for each in numbers
            if each in self._printed or self._sources.match(file, "hex", each, (), at)
        )

    def bridges(self, file: str, names: Iterable[str]) -> tuple[str, ...]:
        """Those of a file's bridges that there are, whichever end it names first. The others are reported."""
        found = []
        for name in names:
            ordered = "-".join(sorted(map(with_leading_zeros, name.split("-"))))
            known = self.ground.bridge_named
            found.append(ordered if ordered in known else self._sources.match(file, "bridge", name, known))
        return tuple(filter(None, found))

    def _mark_edges(self) -> None:
        grid = self.grid
        last_line = max(grid.cells[hex_][0] for hex_ in grid.hexes)
        last_place = max(grid.cells[hex_][1] for hex_ in grid.hexes)
        south = set_of(hex_ for hex_ in grid.hexes if grid.cells[hex_][1] == 0)
        north = set_of(hex_ for hex_ in grid.hexes if grid.cells[hex_][1] == last_place)
        self.edges = {
            "SE": south & ~self.west_map,
            "SW": south & self.west_map,
            "W": set_of(hex_ for hex_ in grid.hexes if grid.cells[hex_][0] == last_line),
            "NW": north & self.west_map,
            "NE": north & ~self.west_map,
        }

    def _mark_entries(self, sites: Sites, both_maps: bool) -> None:
        self.entries: dict[str, Entry] = {}
        self.place_names = dict(PLACE_NAMES)
        for number, (name, site) in enumerate(sites.entries.items()):
            if hexes := self.hexes([site.hex]):
                blocking = NOTHING
                if site.sector and not hexes & self.west_map:
                    blocking = terms.FIRST_BLOCKING_POSITION - number
                    self.place_names[blocking] = f"block-{name}"
                self.entries[name] = Entry(name, hexes, site.sector, blocking)
        west_roads = 0 if both_maps else self.edges["W"] & self.ground.road_hexes
        if west_roads:
            self.entries[WEST_EDGE] = Entry(WEST_EDGE, west_roads, "W", NOTHING)
        self.blocked_entries = {
            each.blocking: each for each in self.entries.values() if each.blocking != NOTHING
        }
        self.places = {name.lower(): place for place, name in self.place_names.items()}
        self.antwerp_roads = self.hexes(site.hex for site in sites.entries.values() if site.antwerp)
        self.sources = [self.hexes(sites.german_sources), 0]
        for entry in self.entries.values():
            self.sources[ALLIED if entry.sector else GERMAN] |= entry.hexes
        self.from_source = [self._distances(hexes) for hexes in self.sources]

    def _mark_sites(self, sites: Sites) -> None:
        ground = self.ground
        self.st_vith = self.hexes([sites.st_vith] if sites.st_vith else [])
        self.bottlenecks = self.hexes(sites.bottlenecks)
        self.bastogne = self.hexes(sites.bastogne)
        self.liege = self.hexes(sites.liege)
        self.meuse_towns = self.hexes(sites.meuse_towns)
        self.dumps = self.hexes(sites.dumps)
        self.ouren = self.bridge(sites.ouren) if sites.ouren else NOTHING
        self.prepared_bridges = [self.bridge(name) for name in sites.prepared_bridges]
        self.crossing = sites.crossing
        far_bank = self.hexes([sites.far_bank] if sites.far_bank else [])
        self.beyond_meuse = flood(far_bank, self.grid.all, ground.sides.without(ground.meuse))

    def _mark_german_ground(self, sites: Sites) -> None:
        grid = self.grid
        self.areas = {name: Area(site.corps, self.hexes(site.hexes)) for name, site in sites.areas.items()}
        front = dict(enumerate(sites.front))
        self.german_ground = set_of(
            hex_ for hex_ in grid.hexes if int(grid.labels[hex_][:2]) <= front.get(grid.cells[hex_][1], 0)
        )
        for area in self.areas.values():
            self.german_ground |= area.hexes
        zoned = set_of(hex_ for hex_, row in self.rows.items() if row.army)
        zones = {
            army: set_of(hex_ for hex_, row in self.rows.items() if row.army == army)
            for army in sorted({row.army for row in self.rows.values() if row.army})
        }
        self.foreign_ground = {army: zoned & ~zone for army, zone in zones.items()}
        self.boundaries = {army: steps_between(grid, zone, zoned & ~zone) for army, zone in zones.items()}

    def _distances(self, hexes: HexSet) -> list[int]:
        distances = [0] * self.grid.size
        steps = 0
        while ring := self.grid.adjacent(hexes) & ~hexes:
            steps += 1
            hexes |= ring
            for hex_ in members(ring):
                distances[hex_] = steps
        return distances

    def hex(self, number: str) -> Hex:
        """NOTHING if it lies on a sheet that is not in play."""
        if number not in self._printed:
            raise BadFile(f"{self._sources.id}: there is no hex {number}")
        return self.grid.by_label.get(number, NOTHING)

    def hexes(self, numbers: Iterable[str]) -> HexSet:
        return set_of(hex_ for hex_ in map(self.hex, numbers) if hex_ != NOTHING)

    def numbers(self, hexes: HexSet) -> list[str]:
        return [self.grid.labels[hex_] for hex_ in members(hexes)]

    def bridge(self, name: str) -> int:
        if name not in self.ground.bridge_named:
            raise BadFile(f"{self._sources.id}: there is no bridge {name}")
        return self.ground.bridge_named[name]

    def name(self, place: int) -> str:
        """A hex's number, or one word for a place off the map."""
        return self.grid.labels[place] if place >= 0 else self.place_names[place]

    def place(self, name: str) -> int:
        """The reverse of `name`."""
        return self.grid.by_label[name] if name.isdigit() else self.places[name.lower()]

    def titled(self, place: int) -> str:
        """Its name, and its town's."""
        town = self.rows[place].name if place >= 0 else ""
        return f"{self.name(place)} {town}" if town else self.name(place)

    def area_at(self, hex_: Hex) -> HexSet:
        return next((area.hexes for area in self.areas.values() if has(area.hexes, hex_)), 0)

    def beside(self, hex_: Hex, hexes: HexSet) -> bool:
        return hex_ >= 0 and self.grid.around[hex_] & hexes != 0

    def bridge_ends(self, bridge: int) -> HexSet:
        one, other = self.ground.bridges[bridge]
        return only(one) | only(other)


def _grid(numbers: list[str]) -> Grid:
    """Odd columns lie half a hex to the north."""
    first_column = min(int(number[:2]) for number in numbers)
    first_row = min(int(number[2:]) for number in numbers)
    cells = {number: (int(number[:2]) - first_column, int(number[2:]) - first_row) for number in numbers}
    return Grid(cells, pushed_lines=1 - first_column % 2)
