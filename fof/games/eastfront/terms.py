"""The game's vocabulary."""

from enum import Enum, IntEnum, StrEnum
from typing import Final, TypeAlias

AXIS: Final = 0
SOVIET: Final = 1
BOTH: Final = (AXIS, SOVIET)
SIDES: Final = ("axis", "soviet")
SIDE_NAMES: Final = ("Axis", "Soviet")

SINGLE: Final = 1
DOUBLE: Final = 2
TRIPLE: Final = 3

# One side's counters, as the bits of their ids.
CounterSet: TypeAlias = int
ANY_COUNTER: Final = -1

# Months are counted from January 1941.
Month: TypeAlias = int
FIRST_YEAR: Final = 1941
NEVER: Final = 10_000
HALF_YEAR: Final = 6
MONTH_NAMES: Final = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def month_name(month: Month) -> str:
    return f"{MONTH_NAMES[month % 12]} {FIRST_YEAR + month // 12}"


class Terrain(Enum):
    CLEAR = "clear"
    FOREST = "forest"
    HILL = "hill"
    MARSH = "marsh"
    MOUNTAIN = "mountain"
    WATER = "water"


class City(Enum):
    NONE = "none"
    MINOR = "minor"
    MAJOR = "major"
    VICTORY = "victory"  # a major city where the Axis may build


class Country(Enum):
    USSR = "USSR"
    GERMANY = "Germany"
    POLAND = "Poland"  # as far east as the frontier of June 1941
    SLOVAKIA = "Slovakia"
    HUNGARY = "Hungary"
    RUMANIA = "Rumania"
    BULGARIA = "Bulgaria"
    YUGOSLAVIA = "Yugoslavia"
    ALBANIA = "Albania"
    GREECE = "Greece"
    ITALY = "Italy"


SATELLITES: Final = (Country.RUMANIA, Country.HUNGARY, Country.BULGARIA)


class Kind(Enum):
    HQ = "hq"
    ARMOR = "armor"
    SS_ARMOR = "ss-armor"
    MECH = "mech"
    SS_MECH = "ss-mech"
    INFANTRY = "infantry"
    MOUNTAIN = "mountain"
    COASTAL = "coastal"
    SATELLITE = "satellite"
    STATIC = "static"
    SHOCK = "shock"
    CAVALRY = "cavalry"
    PARA = "para"


INFANTRY_KINDS: Final = (Kind.INFANTRY, Kind.MOUNTAIN, Kind.COASTAL, Kind.SATELLITE, Kind.PARA)


class Trait(Enum):
    NONE = "none"
    SUPREME = "supreme"
    SS = "ss"
    SIEGE_GUN = "siege-gun"
    GROUP_E = "group-e"
    ODESSA = "odessa"
    SEVASTOPOL = "sevastopol"
    DEFECTOR = "defector"


class Weather(IntEnum):
    DRY = 0
    MUD = 1
    SNOW = 2


class Stage(StrEnum):
    """The phases of the sequence of play, by their names."""

    OPENING = "Opening"
    SET_UP = "Set-up"
    PRODUCTION = "Production"
    COMMAND = "Command"
    MOVEMENT = "Movement"
    COMBAT = "Combat"
    BLITZ_MOVEMENT = "Blitz Movement"
    BLITZ_COMBAT = "Blitz Combat"
    SUPPLY = "Supply"


class Beachhead(StrEnum):
    LOST = "lost"
    PREPARING = "preparing"
    READY = "ready"
    PLACED = "placed"
