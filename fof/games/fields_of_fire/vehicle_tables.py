"""The Vehicle and Anti-Tank Weapons Chart, and the tables of AT combat (chapter 10)."""

import msgspec

from fof.games.fields_of_fire.ranges import Digit, ExtraCards, Few, Modifier, Some
from fof_decks import Term


class _Chart(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Never changed, and an unknown key is an error."""


class VehicleKind(Term):
    """In the order in which they act, where a campaign fixes one (10.5.1)."""

    TANK = "tank"
    ASSAULT_GUN = "assault_gun"
    HALFTRACK = "halftrack"
    TRUCK = "truck"
    JEEP = "jeep"
    LANDING_CRAFT = "landing_craft"
    TRANSPORT_HELICOPTER = "transport_helicopter"
    ATTACK_HELICOPTER = "attack_helicopter"
    SPOTTER_PLANE = "spotter_plane"
    GUNSHIP = "gunship"


ARMOUR = (VehicleKind.TANK, VehicleKind.ASSAULT_GUN)  # these can be ambushed (10.8.3)
SOFT_SKINS = (VehicleKind.TRUCK, VehicleKind.JEEP)  # their passengers fire (10.8.1)
WITHOUT_RADIO = (VehicleKind.HALFTRACK, *SOFT_SKINS)
LIFTS = (VehicleKind.LANDING_CRAFT, VehicleKind.TRANSPORT_HELICOPTER)  # their passengers are shut in
PLANES = (VehicleKind.SPOTTER_PLANE, VehicleKind.GUNSHIP)
AIRCRAFT = (VehicleKind.TRANSPORT_HELICOPTER, VehicleKind.ATTACK_HELICOPTER, *PLANES)


class Vehicle(_Chart, frozen=True):
    """A vehicle's line of the chart, less its weapon."""

    kind: VehicleKind
    defence: Modifier = 0
    crew: Few = 0  # in steps
    capacity: Few = 0
    move_and_fire: Modifier | None = None  # None: it cannot
    radio_for: str = ""  # the type of the observer whose radio is built into it


class AntiTank(_Chart, frozen=True):
    """A weapon's line of the chart."""

    gunnery: tuple[Modifier, ...]  # by range, as far as it reaches
    quick_shot: bool = False
    rated_g: bool = False  # it must first draw a grenade icon (10.6.2)
    ambushes: bool = False  # an anti-tank gun or a rocket launcher (10.8.3)
    lies_low: bool = False  # the enemy activates it only on a vehicle's own card


class Outcome(Term):
    """10.7, worst first. Each is a ground vehicle's result or an aircraft's."""

    DESTROYED = "destroyed"  # Brewed Up; Crashed
    DISABLED = "disabled"  # Knocked Out; Crash Landed
    DRIVEN_OFF = "driven_off"  # Retreat; Aborted, Damaged
    SHAKEN = "shaken"  # Pinned; Aborted, Undamaged
    MISSED = "missed"


class VofAgainstVehicles(_Chart, frozen=True):
    """10.5.3"""

    all_pinned: Modifier
    small_arms: Modifier
    automatic: Modifier
    heavy: Modifier
    sniper: Modifier
    incoming: Modifier
    mines: Modifier
    grenade: Modifier
    air_strike: Modifier


class VehicleValues(_Chart, frozen=True):
    stacking_limit: Some
    target_moving: Modifier
    target_pinned: Modifier
    firer_pinned: Modifier
    ambush: Modifier
    ambush_pinned: Modifier
    ambush_cards: ExtraCards
    quick_shot_on: tuple[Modifier, ...]
    highest_sums: dict[Outcome, Modifier]  # anything above them all is a miss
    burning_smoke: Modifier
    flight_turns: Some
    spotter_plane_turns: Some
    gunship_markers: Few
    landing_zone_cards: Digit
    vof: VofAgainstVehicles
    weapons: dict[str, AntiTank]


class Priorities(Term):
    """What a mission's enemy vehicles try to do (8.12)."""

    HOLD = "hold"
    HOLD_AGAINST_ARMOUR = "hold_against_armour"  # the same, but no shell is spent on a truck or a jeep
    BREAK_THROUGH = "break_through"


class Zone(Term):
    """Where a unit is while it is not on the map (11.1.4)."""

    PICKUP = "pickup"
    INBOUND = "inbound"
    LOITER = "loiter"
    OUTBOUND = "outbound"
    ABOARD = "aboard"  # shut in a helicopter or a landing craft
    PARKED = "parked"  # an empty jeep lies on its card, but is no unit (10.8.8)
    ON_CALL = "on_call"  # a plane that may yet come over the map
    OVERHEAD = "overhead"  # a plane above its card
    WITHDRAWN = "withdrawn"  # carried off by a vehicle that retreated
