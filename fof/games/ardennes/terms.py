"""The game's vocabulary."""

from enum import StrEnum
from typing import Final

GERMAN: Final = 0
ALLIED: Final = 1
SIDES: Final = ("german", "allied")
SIDE_NAMES: Final = ("German", "Allied")
NOTHING: Final = -1  # no unit, or no hex
HALVES: Final = 2  # movement is reckoned in half points

# Where a unit can be besides a hex, whose number is never negative.
WAITING: Final = -1
ARRIVING: Final = -2  # due, but not yet on the map
POOL: Final = -3  # an unused remnant or breakdown unit
ELIMINATED: Final = -4
GONE: Final = -5  # never to return
ANTWERP: Final = -6
EXITED: Final = -7  # off the west edge of the east map (31.2)
SECTORS: Final = ("SE", "SW", "W", "NW", "NE")  # each adjoins the next (13.5)
BOXES: Final = {sector: -10 - number for number, sector in enumerate(SECTORS)}
FIRST_BLOCKING_POSITION: Final = -20


class Terrain(StrEnum):
    CLEAR = "clear"
    WOODS = "woods"
    FOREST = "forest"
    ROUGH = "rough"


class Settlement(StrEnum):
    VILLAGE = "village"
    TOWN = "town"
    CITY = "city"


class Road(StrEnum):
    PRIMARY = "primary"
    SECONDARY = "secondary"


class Water(StrEnum):
    RIVER = "river"
    MEUSE = "meuse"
    LAKE = "lake"


class Nation(StrEnum):
    GERMANY = "german"
    US = "us"
    BRITAIN = "british"


class Kind(StrEnum):
    """2.4. A tank is a silhouette; armor is the NATO symbol, tanks with their own infantry."""

    TANK = "tank"
    ARMOR = "armor"
    RECON = "recon"
    FLAK = "flak"
    ARTILLERY = "artillery"
    WERFER = "werfer"
    MECHANIZED = "mechanized"
    MOTORIZED = "motorized"
    INFANTRY = "infantry"
    PARACHUTE = "parachute"
    GLIDER = "glider"
    MOUNTAIN = "mountain"
    ENGINEER = "engineer"
    FORTRESS = "fortress"


class Gait(StrEnum):
    """Which costs a move pays, and which ground it may cross."""

    FOOT = "foot"
    RIDING = "riding"  # mechanized infantry
    VEHICLE = "vehicle"
    COLUMN = "column"  # strategic movement


class Morale(StrEnum):
    GREEN = "green"
    VETERAN = "veteran"
    ELITE = "elite"


class Trait(StrEnum):
    DESTROYER = "destroyer"  # a red TQ (21.2)
    ASSAULT = "assault"  # 27.4
    IRREPLACEABLE = "irreplaceable"  # 25.25
    AIRDROP = "airdrop"  # von der Heydte (27.2)
    FORWARD = "forward"  # 29th Armoured Brigade (27.3)
    PEIPER = "peiper"  # 27.5
    COMMITTED = "committed"  # 2nd Division (27.6)
    UNCERTAIN = "uncertain"  # 653 PzJ (27.7)
    DISGUISED = "disguised"  # 150th Panzer Brigade (27.8)
    ALERT = "alert"  # the artillery at Monschau (29.1, 29.4)
    RUSHED = "rushed"  # the airborne divisions (31.2)
    REMNANT = "remnant"  # 16.4
    BREAKDOWN = "breakdown"  # 26.1


class Outcome(StrEnum):
    """The results of combat and of fire fights (16.1)."""

    BREAKTHROUGH = "D1*"
    DR4 = "DR4"
    DR3 = "DR3"
    DR2 = "DR2"
    FIRE_FIGHT = "FF"
    HARD_FIRE_FIGHT = "FF+1"
    EXCHANGE = "EX"
    ENGAGED = "Eng"
    A1_ENGAGED = "A1/Eng"
    A1 = "A1"
    D1 = "D1"
    A1_D1 = "A1/D1"
    A1_DR2 = "A1/DR2"
    ADVANTAGE = "Eng+"


class DefenseResult(StrEnum):
    """The results of determined defense (16.72). The lead unit loses a step unless it merely fails."""

    EXCHANGE = "exchange"
    HOLDS = "holds"
    FAILS = "fails"
    ROUTED = "routed"


class DisengagementResult(StrEnum):
    """The results of disengagement (20.3)."""

    YES = "yes"
    YES_DISRUPTED = "yes+D"
    NO = "no"
    NO_DISRUPTED = "no+D"


class Dump(StrEnum):
    """What has become of the real fuel dump (32)."""

    ABSENT = "absent"
    HIDDEN = "hidden"
    GUARDED = "guarded"
    CAPTURED = "captured"
    DRAWN = "drawn"
