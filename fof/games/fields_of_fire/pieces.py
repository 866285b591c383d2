"""The counters and markers on the map (1.2.3, 1.2.4). Each is replaced, never changed."""

from typing import Final

import msgspec

from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.terms import OUTDOORS as OUTDOORS
from fof.games.fields_of_fire.terms import TEAM_ROLES as TEAM_ROLES
from fof.games.fields_of_fire.terms import (
    AmmoKind,
    Asset,
    CoverKind,
    Role,
    Shell,
)
from fof.games.fields_of_fire.unit import Unit as Unit
from fof_decks import Border, Term

HQ_ROLES: Final = (Role.HIGHER_HQ, Role.CO_HQ, Role.XO, Role.FIRST_SGT, Role.PLT_HQ, Role.VEHICLE_HQ)
MORTAR_ROLES: Final = (Role.MORTAR_TEAM, Role.MORTAR_SECTION)

BUILDINGS: Final = (CoverKind.LIGHT_BUILDING, CoverKind.STRONG_BUILDING, CoverKind.ROOM)
URBAN_AREAS: Final = (CoverKind.STREET, CoverKind.COURTYARD, CoverKind.ROOM, CoverKind.ROOFTOP)
EMPLACEMENTS: Final = (CoverKind.BUNKER, CoverKind.PILLBOX, CoverKind.DEEP_BUNKER, CoverKind.CAVE)
LOOPHOLED: Final = (CoverKind.BUNKER, CoverKind.PILLBOX)  # each is placed facing one way (5.3.2)
FORTIFICATIONS: Final = (CoverKind.FOXHOLES, CoverKind.TRENCH, *EMPLACEMENTS)


class Piece(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Part of a position, shared between its copies."""


class Cover(Piece, frozen=True):
    """A cover marker: one area of a card (5.3)."""

    name: str  # one word, unique on its card
    kind: CoverKind
    capacity: int = 0  # in steps; 0 is no limit
    facing: Border | None = None  # the only direction in which its occupants can fire
    above: str | None = None  # for an upper story or a tower, the building below
    found: bool = False  # counts against the card's cover potential
    manned: bool = False  # the enemy was placed in it, and it has not yet earned its points (12.1)
    value: int | None = None  # in place of its kind's, for an area of an urban card
    story: int = 0  # how far an urban area lies above the ground floor


class Pile(Piece, frozen=True):
    """What lies in one area of a card (5.1.6)."""

    place: int
    cover: str | None = None
    casualties: int = 0
    enemy_casualties: int = 0
    assets: tuple[Asset, ...] = ()
    radios: tuple[Radio, ...] = ()
    ammo: tuple[AmmoKind, ...] = ()  # one entry for each point


class Controls(Piece, frozen=True):
    """The point tactical controls (2.4.1)."""

    primary: int | None = None
    secondary: int | None = None
    attack_position: int | None = None
    ccp: int | None = None


class Vof(Term):
    """The kinds of volume of fire (6.2)."""

    ALL_PINNED = "all_pinned"
    SMALL_ARMS = "small_arms"
    AUTOMATIC = "automatic"
    HEAVY = "heavy"
    SNIPER = "sniper"
    INDIRECT_LAY = "indirect_lay"
    INCOMING = "incoming"
    GRENADE = "grenade"
    GRENADE_MISS = "grenade_miss"
    DEMO_MISS = "demo_miss"
    MINES = "mines"
    BOOBY_TRAP = "booby_trap"
    CLAYMORE = "claymore"


class Fire(Piece, frozen=True):
    """One unit's basic VOF on one card. From another card, it has a PDF (6.3)."""

    source: str
    friendly: bool
    origin: int
    vof: Vof
    value: int


class Barrage(Piece, frozen=True):
    """A Pending or an Incoming! marker (7.16)."""

    place: int
    value: int
    shell: Shell
    agency: str  # an agency's id, or an enemy spotter's type
    friendly: bool
    active: bool = False


class Attack(Piece, frozen=True):
    """A Grenade or Concentrated Fire marker, on a cover marker or on one unit in the open."""

    grenade: bool
    value: int
    source: str
    origin: int
    place: int
    cover: str | None
    unit: str | None
    critical: bool = False
    only_side: bool | None = None  # whether its targets are friendly, where the attacker shares their area

    def falls_on(self, unit: Unit) -> bool:
        if self.cover is None:
            return self.unit in (unit.id, unit.aboard)  # 10.8.1
        return (
            unit.place == self.place and unit.cover == self.cover and self.only_side in (None, unit.friendly)
        )

    def following(self, old_id: str, new_id: str) -> "Attack":
        """This marker, once a counter has been exchanged for another."""
        return msgspec.structs.replace(
            self,
            unit=new_id if self.unit == old_id else self.unit,
            source=new_id if self.source == old_id else self.source,
        )


class MortarFire(Piece, frozen=True):
    """A mortar team's PDF, or a section's indirect lay, until the Clean Up Phase (7.3.2)."""

    source: str
    friendly: bool
    origin: int
    place: int
    indirect: bool
    lobbed: bool = True  # False for aircraft and distant tanks, whose fire has no PDF either


class Task(Term):
    """What earns experience points (12.1)."""

    PRIMARY_OBJECTIVE = "primary_objective"
    SECONDARY_OBJECTIVE = "secondary_objective"
    ATTACK_POSITION = "attack_position"
    CLEARED_A = "cleared_a"
    CLEARED_B = "cleared_b"
    CLEARED_C = "cleared_c"
    BUNKER = "bunker"
    PILLBOX = "pillbox"
    PRISONER = "prisoner"
    ENEMY_CASUALTY = "enemy_casualty"
    POINT_BLANK_GRENADE = "point_blank_grenade"
    STARRED_EVENT = "starred_event"
    EVACUATION = "evacuation"
    OBJECTIVE_CLEARED = "objective_cleared"
    ROUTE_POINT = "route_point"
    SUCCESS = "success"
    GROUND = "ground"  # counted in points, since a mission's cards differ in worth
    ENEMY_FALLEN = "enemy_fallen"
    RALLY = "rally"
    TANK = "tank"
    TRUCK = "truck"
