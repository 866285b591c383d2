"""Reads the map: its hexes, hexsides, ports and regions."""

from difflib import get_close_matches
from typing import Annotated, Final, Literal

import msgspec

from fof.core.data.shapes import like
from fof.core.sources import Sources
from fof.games.nato.scenario.board import Board, City, Port, Regions, Sector
from fof.games.nato.scenario.terms import SIDES, Hexside, Nation, Terrain
from fof.games.nato.supply.tracing import CHANNEL_SECTOR
from fof.hexes.grid import Grid
from fof.hexes.schema import HexReader, Number
from fof.hexes.sets import Hex, set_of

CITIES: Final = (Terrain.MINOR_CITY, Terrain.MAJOR_CITY, Terrain.KEY_CITY)


class HexRow(msgspec.Struct, forbid_unknown_fields=True):
    hex: Number
    terrain: Terrain
    country: Nation | None = None
    coastal: bool = False
    city: str = ""

    def __post_init__(self) -> None:
        if (self.terrain is Terrain.SEA) != (self.country is None):
            raise ValueError("every land hex has a country, and no sea hex has one")
        if (self.terrain in CITIES) != bool(self.city):
            raise ValueError("every city hex has a name, and no other hex has one")


class HexsideRow(msgspec.Struct, forbid_unknown_fields=True):
    hexside: Annotated[str, like(r"^[0-9]{3,4}/[0-9]{3,4}$", "two hexes, such as 0515/0615")]
    feature: Hexside


class PortRow(msgspec.Struct, forbid_unknown_fields=True):
    hex: Number
    name: str
    capacity: Annotated[int, msgspec.Meta(ge=1)]
    river: str = ""


class SectorSection(msgspec.Struct, forbid_unknown_fields=True):
    number: Annotated[int, msgspec.Meta(ge=1)]
    side: Literal["wp", "nato"]
    edge: str


class RegionsFile(msgspec.Struct, forbid_unknown_fields=True):
    regions: dict[str, str]
    sectors: list[SectorSection]


def load_board(sources: Sources, city_points: tuple[int, int, int]) -> Board:
    rows = sources.table("hexes", HexRow)
    if not rows:
        raise sources.error("hexes", "there are no hexes")
    # A number is a row, then a column counted from the east; even rows lie half a hex west.
    grid = Grid({row.hex: (int(row.hex[:2]), int(row.hex[2:])) for row in rows}, pushed_lines=0)
    reader = HexReader(sources, grid)
    terrain = [Terrain.SEA] * grid.size
    nation_at: list[Nation | None] = [None] * grid.size
    cities = []
    for row in rows:
        hex_ = grid.by_label[row.hex]
        terrain[hex_] = row.terrain
        nation_at[hex_] = row.country
        if row.city and row.country:
            cities.append(City(hex_, row.city, row.country, city_points[CITIES.index(row.terrain)]))
    file = sources.document("regions", RegionsFile)
    sectors = [
        Sector(sector.number, SIDES.index(sector.side), reader.every("regions", sector.edge))
        for sector in file.sectors
    ]
    numbers = [sector.number for sector in sectors]
    if len(set(numbers)) < len(numbers) or CHANNEL_SECTOR not in numbers:
        sources.report(
            "regions", f"each needs a number of its own, and one must be {CHANNEL_SECTOR}", ("sectors",)
        )
    for index, sector in enumerate(sectors):
        if not sector.edge:
            sources.report("regions", "a sector needs a hex", ("sectors", index, "edge"))
    regions = _regions(sources, reader, file)
    features = _features(sources, grid)
    ports = _ports(sources, reader)
    try:
        return Board(
            grid=grid,
            terrain=terrain,
            coastal=set_of(grid.by_label[row.hex] for row in rows if row.coastal),
            nation_at=nation_at,
            features=features,
            cities=cities,
            ports=ports,
            sectors=sectors,
            regions=regions,
        )
    except KeyError as missing:
        raise sources.error(
            "hexes", f"the rules need a city called {missing}{_near(missing, [city.name for city in cities])}"
        ) from None


def _near(missing: KeyError, names: list[str]) -> str:
    alike = get_close_matches(str(missing.args[0]).lower(), [name.lower() for name in names], n=1)
    return f": is it the one that is called {alike[0]}?" if alike else ""


def _features(sources: Sources, grid: Grid) -> dict[tuple[Hex, Hex], Hexside]:
    features, reader = {}, HexReader(sources, grid)
    for row in sources.table("hexsides", HexsideRow):
        ends = [reader.one("hexsides", number, row) for number in row.hexside.split("/")]
        if ends[0] is None or ends[1] is None:
            continue
        one, other = sorted((ends[0], ends[1]))
        if other not in grid.neighbours[one]:
            sources.report("hexsides", f"the hexes of {row.hexside} do not touch", row)
        elif (one, other) in features:
            sources.report("hexsides", f"{row.hexside} is listed twice", row)
        else:
            features[one, other] = row.feature
    return features


def _ports(sources: Sources, reader: HexReader) -> list[Port]:
    ports = []
    for row in sources.table("ports", PortRow):
        hex_, river = reader.one("ports", row.hex, row), reader.every("ports", row.river, row)
        if hex_ is not None:
            ports.append(Port(hex_, row.name, row.capacity, river))
    return ports


def _regions(sources: Sources, reader: HexReader, file: RegionsFile) -> Regions:
    named = {name: reader.every("regions", text) for name, text in file.regions.items()}
    try:
        return Regions(named)
    except KeyError as missing:
        problem = f"the rules need a region called {missing}{_near(missing, list(named))}"
        raise sources.error("regions", problem, ("regions",)) from None
