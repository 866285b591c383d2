"""The shapes of the map, the counters, the set-up and a scenario's own settings."""

from typing import Annotated, Final, Literal

from msgspec import field

from fof.core.data.limits import MOST_HEXES, MOST_UNITS
from fof.core.data.shapes import like
from fof.core.sources import MAIN, Rows
from fof.games.ardennes.scenario.rules_schema import Count, Positive, Rules, Table
from fof.games.ardennes.terms import Kind, Morale, Nation, Road, Settlement, Terrain, Trait, Water
from fof.hexes.schema import Number

Letter = Annotated[str, like(r"^[A-Z]$", "an entry hex's letter")]
Bridge = Annotated[str, like(r"^[0-9]{3,4}-[0-9]{3,4}$", "the two hexes of a bridge, such as 2119-2219")]


class HexRow(Table):
    hex: Number
    terrain: Terrain = Terrain.CLEAR
    name: str = ""
    settlement: Settlement | None = None
    west_wall: bool = False
    victory: bool = False
    army: str = ""  # whose zone it is (11.10)


class HexsideRow(Table):
    hex: Number
    other: Number
    road: Road | None = None
    water: Water | None = None


class EntrySite(Table):
    hex: Number
    sector: Literal["SE", "SW", "W", "NW", "NE", ""] = ""  # the Germans' have none
    antwerp: bool = False


class AreaSite(Table):
    corps: str
    hexes: tuple[Number, ...]


class Crossing(Table):
    formation: str
    start: Number
    end: Number


class Sites(Table):
    last_east_column: Count
    german_sources: tuple[Number, ...]
    entries: dict[Letter, EntrySite]
    areas: dict[str, AreaSite] = field(default_factory=dict)
    front: tuple[Count, ...] = ()
    far_bank: Number | None = None
    st_vith: Number | None = None
    bottlenecks: tuple[Number, ...] = ()
    bastogne: tuple[Number, ...] = ()
    liege: tuple[Number, ...] = ()
    meuse_towns: tuple[Number, ...] = ()
    dumps: tuple[Number, ...] = ()
    ouren: Bridge | None = None
    prepared_bridges: tuple[Bridge, ...] = ()
    crossing: Crossing | None = None


class CounterRow(Table):
    name: Annotated[str, like(r"^(?![0-9]+$)[^\s,+]+$", "one word that is not a number")]
    nation: Nation
    kind: Kind
    factors: Annotated[
        str, like(r"^[1-9]?[0-9]-[1-9][0-9]?-[1-9]?[0-9]$", "attack-defense-movement, as in 6-6-3")
    ]
    formation: str = ""
    color: str = ""
    corps: str = ""
    morale: Morale = Morale.VETERAN
    stacking: Count = 0
    reduced: Annotated[str, like(r"^[1-9]?[0-9]-[1-9][0-9]?$", "attack-defense, as in 4-4")] | None = None
    reduced_stacking: Count = 0
    tq: Count = 0
    range: Count = 0
    traits: tuple[Trait, ...] = ()
    parent: str = ""
    turn: Count = 0
    entries: tuple[Letter, ...] = ()


class Pocket(Table):
    points: Count
    hexes: tuple[Number, ...]


class Setup(Table):
    stacks: dict[Number, tuple[str, ...]]
    frozen: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    blown: tuple[Bridge, ...] = ()
    building: tuple[Bridge, ...] = ()
    improved: tuple[Number, ...] = ()
    german_towns: tuple[Number, ...] = ()
    isolated: tuple[Pocket, ...] = ()
    german_choice: bool = False
    guns_fired: bool = False
    traffic_first: bool = False


class Rush(Table):
    turn: Positive
    spent: Count


class Settings(Table):
    first_turn: Positive
    last_turn: Positive
    both_maps: bool
    points_to_win: Positive | None = None  # without it, the campaign's goals decide
    rushed: Rush | None = None


FILES: Final = {
    MAIN: Settings,
    "rules": Rules,
    "hexes": Rows(HexRow, MOST_HEXES),
    "hexsides": Rows(HexsideRow, named_by=2),
    "sites": Sites,
    "units": Rows(CounterRow, MOST_UNITS),
    "setup": Setup,
}
