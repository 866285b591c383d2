"""The tables that run the enemy: contacts, packages and activity hierarchies (chapter 8).

A tuple of results is a random number table: its length names the column, and R# 1 is first.
"""

from typing import Annotated

from fof.games.fields_of_fire.constants import Odds, Table
from fof.games.fields_of_fire.mission_tables import Area
from fof.games.fields_of_fire.ranges import RANDOM_TABLE, Count, Digit, Few, Modifier, Options
from fof.games.fields_of_fire.terms import CoverKind, PcLetter, Tactics
from fof.games.fields_of_fire.vehicle_tables import Priorities
from fof_decks import Experience, Term

ANY_SQUAD = "squad"


class Distance(Term):
    """8.4.1"""

    POINT_BLANK = "point_blank"
    CLOSE = "close"
    MAX = "max"
    CLOSE_OR_MAX = "close_or_max"  # close if the whole force fits there


class Bearing(Term):
    """8.4.2"""

    LEFT = "left"
    FRONT = "front"
    RIGHT = "right"


class Stance(Term):
    """How a package's units stand when they are placed."""

    IN_PLACE = "in_place"
    EXPOSED = "exposed"
    INFILTRATING = "infiltrating"


class PackageUnit(Table, frozen=True):
    type: str  # a unit type id, or ANY_SQUAD for one of the mission's squads at random
    cover: CoverKind | None = None
    steps: Digit = 0  # 0: full strength
    if_available: bool = False
    chance: Odds | None = None  # that it is there at all
    letters: tuple[PcLetter, ...] = tuple(PcLetter)  # the markers that can bring it
    carries: str = ""  # the type of a vehicle's passengers


class Force(Table, frozen=True):
    """One way to fill a package (8.3)."""

    cards: tuple[tuple[PackageUnit, ...], ...] = ()  # the units for each separate card
    weight: Options = 1  # how many of the package's R# results it takes
    letters: tuple[PcLetter, ...] = tuple(PcLetter)  # the markers that can bring it
    mines: bool = False
    booby_trap: bool = False
    barricade: bool = False  # on an urban card that it takes (13.5)
    illumination: bool = False
    incoming: Modifier = 0  # the VOF of a single fire mission, with no spotter
    human_wave: bool = False
    partial: bool = False  # the first card is enough, if the others find no place
    distance: Annotated[tuple[Distance, ...], RANDOM_TABLE] = (Distance.MAX,)
    opens_fire: bool = True
    spotted: bool = False
    arrival: Stance = Stance.IN_PLACE


class Package(Table, frozen=True):
    number: int
    name: str
    forces: tuple[Force, ...]


class SpotterFire(Table, frozen=True):
    """What a type of spotter can call on (8.10)."""

    vof: Modifier
    draw: Few
    missions: Count | None = None  # counting the first; None: not counted


class Front(Term):
    """Which friendly-occupied cards a counterattack marks (8.2.3)."""

    EVERYWHERE = "everywhere"  # all, with "?" markers; the others place A markers
    FORWARD = "forward"  # on the top row, or beside a PC marker
    OPEN = "open"  # those, and any beside a card with no friendly unit
    IN_CONTACT = "in_contact"  # beside an enemy unit


class CounterAttack(Table, frozen=True):
    turns: Count
    tactics: Tactics
    front: Front
    contacts: tuple[Count, ...] = ()  # replaces the table for A markers


class SpecialContacts(Table, frozen=True):
    """A contact table that replaces the letter's, on some cards or turns."""

    packages: tuple[Count, ...]
    cards: Area = ()  # none: any
    turns: tuple[Count, ...] = ()


class Aim(Term):
    """The friendly-occupied card that an event shells."""

    ANY = "any"
    LEAD = "lead"
    LEAD_IN_THE_MIDDLE = "lead_in_the_middle"  # of the map's middle column


class Shelling(Table, frozen=True):
    """The Heavy Mortar and Heavy Artillery events. Each names the spotter whose fire it is."""

    mortar: str
    artillery: str
    aim: Aim
    observed: bool = True  # the spotter is placed, and goes on calling


class Infiltration(Table, frozen=True):
    """The cards to which an event brings PC markers back."""

    cards: Area = ()  # none: any but a landing zone
    count: Count = 0  # this many at random, among those that the company does not hold; 0 is all


class Teams(Table, frozen=True):
    """The type ids of one side's generic limited action teams."""

    assault: str
    fire: str
    litter: str
    paralyzed: str


class EnemyForce(Table, frozen=True):
    name: str
    tactics: Tactics
    experience: Experience
    squads: tuple[str, ...]
    teams: Teams
    bearings: tuple[tuple[Bearing, ...], ...]  # a table for each map column, or one for all
    packages: tuple[Package, ...]
    contacts: dict[PcLetter, tuple[Count, ...]] = {}
    spotters: dict[str, SpotterFire] = {}  # by unit type id
    ammo: dict[str, Count] = {}  # what a unit arrives with, by its type id
    leader_grenades: Count = 0  # 8.9
    panzerfausts: Count = 0  # shots for each squad
    vehicle_priorities: Priorities = Priorities.HOLD
    fanatic: bool = False  # 8.13
    special_contacts: tuple[SpecialContacts, ...] = ()  # the first that fits is used
    counter_attack: CounterAttack | None = None
    shelling: Shelling | None = None
    infiltration: Infiltration = Infiltration()
    sniper: str = ""  # the type that the Sniper event brings
    more_ammo: Count = 0  # the points that the Ammo event gives each machine gun


class Situation(Term):
    """A row of an activity hierarchy."""

    CLOSE_COMBAT_IN_THE_OPEN = "close_combat_in_the_open"
    CLOSE_COMBAT_UNDER_COVER = "close_combat_under_cover"
    HAND_TO_HAND = "hand_to_hand"
    WEAPON_OUT_OF_AMMO = "weapon_out_of_ammo"
    OUT_OF_CONTACT = "out_of_contact"
    FIRING_UNOPPOSED = "firing_unopposed"
    UNDER_FIRE_IN_THE_OPEN = "under_fire_in_the_open"
    OUTFLANKED = "outflanked"
    HEAVY_WEAPON_FIRING = "heavy_weapon_firing"
    WINNING_FIREFIGHT = "winning_firefight"
    LOSING_FIREFIGHT = "losing_firefight"
    WEAPON_HAS_TARGET = "weapon_has_target"
    ANYTHING_ELSE = "anything_else"
    PINNED_CLOSE_IN_THE_OPEN = "pinned_close_in_the_open"
    PINNED_CLOSE_UNDER_COVER = "pinned_close_under_cover"
    PINNED_IN_THE_OPEN = "pinned_in_the_open"
    PINNED_UNDER_COVER = "pinned_under_cover"
    TEAMS_TOGETHER = "teams_together"
    ASSAULT_TEAM_CLOSE = "assault_team_close"
    ASSAULT_TEAM_APART = "assault_team_apart"
    FIRE_TEAM_CLOSE_IN_THE_OPEN = "fire_team_close_in_the_open"
    FIRE_TEAM_CLOSE_UNDER_COVER = "fire_team_close_under_cover"
    LEADER_AS_FIRE_TEAM = "leader_as_fire_team"
    SPECIALIST_AS_FIRE_TEAM = "specialist_as_fire_team"
    LITTER_WITH_CASUALTY = "litter_with_casualty"
    LITTER_SEES_CASUALTY = "litter_sees_casualty"
    LITTER_IDLE = "litter_idle"
    PARALYZED_APART = "paralyzed_apart"


class Behavior(Term):
    """A result of an activity check."""

    NONE = "none"
    COVER = "cover"
    FALL_BACK = "fall_back"
    GRENADE = "grenade"
    CONCENTRATE = "concentrate"
    ATTACK = "attack"  # a grenade attack if possible, or else concentrated fire
    SHIFT_FIRE = "shift_fire"
    WITHDRAW = "withdraw"  # replaced by a PC marker
    ADVANCE = "advance"
    INFILTRATE = "infiltrate"
    RALLY = "rally"
    RECONSTITUTE = "reconstitute"
    CARRY_CASUALTY = "carry_casualty"
    GO_TO_CASUALTY = "go_to_casualty"


Hierarchy = dict[Situation, tuple[Behavior, ...]]  # in order of priority


class Hierarchies(Table, frozen=True):
    """8.6.2"""

    tactics: dict[Tactics, Hierarchy]
    with_leader: Hierarchy
    without_leader: Hierarchy
