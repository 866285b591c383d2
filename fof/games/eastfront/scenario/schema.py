"""The shapes of the data files."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct, field

from fof.core.data.limits import MOST_HEXES, MOST_UNITS
from fof.core.data.shapes import like
from fof.core.errors import suggestion
from fof.core.sources import MAIN, Rows
from fof.games.eastfront.terms import FIRST_YEAR, City, Country, Kind, Month, Terrain, Trait
from fof.hexes.schema import Number

Count = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Strength = Annotated[int, Meta(ge=0, le=4)]
Speed = Annotated[int, Meta(ge=1, le=9)]
Firepower = Annotated[int, Meta(ge=0, le=3)]
Date = Annotated[str, like(r"^194[0-9]-(0[1-9]|1[0-2])$", "a month of the 1940s, such as 1942-06")]
Forecast = Annotated[
    str, like(r"^(dry|mud|snow)(/(dry|mud|snow))?$", "dry, mud, snow, or two such as dry/mud")
]
Year = Annotated[list[Forecast], Meta(min_length=12, max_length=12)]
Sides = tuple[Literal["E", "SE", "SW"], ...]
Side = Literal["axis", "soviet"]
RaceResult = Annotated[
    str, like(r"^(draw|(axis|soviet) \w+)$", "draw, or a side and a level such as axis major")
]
Hexes = str  # numbers, and runs along a row


def month_of(date: str) -> Month:
    year, month = date.split("-")
    return (int(year) - FIRST_YEAR) * 12 + int(month) - 1


class Strict(Struct, forbid_unknown_fields=True, frozen=True):
    pass


class Settings(Strict, frozen=True):
    situation: str
    campaign: bool = False


class HexRow(Strict, frozen=True):
    hex: Number
    terrain: Terrain
    country: Country | None = None
    name: str = ""
    city: City = City.NONE
    city_value: Count = 0
    resource: Literal["", "oil", "mineral"] = ""
    resource_value: Count = 0
    rail: Sides = ()
    river: Sides = ()
    rough: Sides = ()
    closed: Sides = ()
    strait: Sides = ()


class SeaEntry(Strict, frozen=True):
    name: str
    base: Hexes
    major_ports: Hexes
    coast: Hexes
    minor_ports: Hexes = ""
    joins: list[str] = []
    strait: Hexes = ""
    soviet_only: bool = False


class Homeland(Strict, frozen=True):
    home: list[Country]
    capital: Hexes
    rail_entries: Hexes
    other_sources: Hexes = ""


class Theater(Strict, frozen=True):
    fortresses: Hexes
    shoals: Hexes
    west_front: list[Country]
    rumania_1939: Hexes
    murmansk_railway: Hexes
    odessa: Hexes
    sevastopol: Hexes
    ploesti: Hexes
    baku: Hexes
    oil_route: Hexes
    balkan_ports: Hexes
    hungarian_plain: Hexes
    polish_plain: Hexes
    axis: Homeland
    soviet: Homeland
    seas: list[SeaEntry]


class BlockRow(Strict, frozen=True):
    name: Annotated[
        str, like(r"^(?![0-9]+$)[A-Za-z0-9]+$", "one word of letters and digits that is not a number")
    ]
    side: Side
    kind: Kind
    max_cv: Strength
    nation: Country | None = None
    trait: Trait = Trait.NONE
    due: Date | None = None
    arrival_cv: Strength = 0


class KindEntry(Strict, frozen=True):
    arm: str
    speed: tuple[Speed, Speed, Speed]
    fire: tuple[Firepower, Firepower]
    lowest: Literal[0, 1] = 1
    axis: tuple[Positive, Positive] | None = None
    soviet: tuple[Positive, Positive] | None = None


class HexsideLimits(Strict, frozen=True):
    clear: Positive
    other: Positive


class Repulses(Strict, frozen=True):
    river: Count
    river_in_mud: Count
    air: Count
    sea: Count
    coastal_army: Count


class Climate(Strict, frozen=True):
    east: Year
    west: Year


class Level(Strict, frozen=True):
    name: str
    lead: Count
    points: Count


class VictoryChart(Strict, frozen=True):
    hq_step: Count
    hq_eliminated: Count
    eliminated: tuple[Count, Count]
    restricted: Count
    unsupplied: Count
    levels: Annotated[list[Level], Meta(min_length=2)]
    race: Annotated[list[RaceResult], Meta(min_length=7, max_length=7)]

    def __post_init__(self) -> None:
        leads, names = [level.lead for level in self.levels], [level.name for level in self.levels]
        if leads[0] or leads != sorted(set(leads)):
            raise ValueError("the levels' leads must rise from 0")
        for name in (result.partition(" ")[2] for result in self.race):
            if name and name not in names:
                raise ValueError(f"race names the unknown level {name!r}{suggestion(name, names)}")


class HalfYear(Strict, frozen=True):
    name: str
    start: Date
    basic: tuple[Count, Count]
    air: tuple[Firepower, Firepower]
    handicap: int
    surprise: bool = False  # its first month is June 1941's
    paralysis: bool = False  # the first winter
    recall: bool = False  # the satellites are restricted for good as it begins
    standfast: bool = False  # no Axis HQ is activated in its first fortnight
    race: bool = False  # won by the date of crossing the Polish Plain


class Rules(Strict, frozen=True):
    rail_move: Positive
    off_map_rail: Positive
    supply_line: Positive
    supreme_moves: Positive
    supreme_air_range: Speed
    major_port: Count
    minor_port: Count
    siege_supply_cv: Strength
    evacuation_speed: Speed
    coastal_evacuation_speed: Speed
    major_city_arrivals: Positive
    beachhead_cost: Count
    hq_surcharge: tuple[Count, Count]
    lend_lease: Count
    oil_route: Count
    surrender_from: Date
    siege_gun_from: Date
    stacking: dict[Terrain, Positive]
    hexside: HexsideLimits
    repulse: Repulses
    weather: Climate
    victory: VictoryChart
    kinds: dict[Kind, KindEntry]
    half_years: Annotated[list[HalfYear], Meta(min_length=1)]


class PostEntry(Strict, frozen=True):
    hexes: Hexes
    blocks: Positive
    least_cv: Strength = 0
    including: str = ""  # an arm or a block


class Listing(Strict, frozen=True):
    hexes: Hexes
    blocks: Annotated[str, like(r"^\w+:[0-9]( \w+:[0-9])*$", "blocks with their CVs, such as 3Pz:4 AGA:2")]
    spread: Count = 0


class ArmyEntry(Strict, frozen=True):
    hqs: Hexes = ""
    focus: Hexes = ""
    garrisons: Hexes = ""
    depots: Hexes = ""
    basic: Count | None = None
    posts: list[PostEntry] = []
    forces: dict[str, tuple[Count, Count]] = field(default_factory=dict)
    listed: list[Listing] = []
    eliminated: list[str] = []


class Opening(Strict, frozen=True):
    start: Date
    axis_hexes: Hexes
    axis: ArmyEntry
    soviet: ArmyEntry
    second_fortnight: bool = False
    sets_up_first: Side | None = None
    fixed: bool = False
    last_month: Date | None = None
    handicap: int | None = None
    play_area: Hexes = ""
    battles: Hexes = ""
    beside_map: Hexes = ""
    released: list[str] = []
    recalled: bool = False
    group_e: bool = False
    defectors: list[str] = []
    beachhead_ready: bool = False


OPENING: Final = "opening"
FILES: Final = {
    MAIN: Settings,
    "rules": Rules,
    "hexes": Rows(HexRow, MOST_HEXES),
    "theater": Theater,
    "blocks": Rows(BlockRow, MOST_UNITS),
    OPENING: Opening,
}
