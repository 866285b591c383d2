"""A unit's counter, with the markers on it and all that it carries (1.2.3)."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Final

from mypy_extensions import mypyc_attr

from fof.games.fields_of_fire.scenario import Radio, UnitType, Weapon
from fof.games.fields_of_fire.terms import (
    CLOSE,
    OUTDOORS,
    TEAM_ROLES,
    AmmoKind,
    Asset,
    PcLetter,
    Rating,
    Role,
)
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof_decks import Border, Experience

_OUT_OF_AMMO: Final = Weapon(rating=Rating.S, range=CLOSE)  # 7.18.2
_UNRATED: Final = Rating.NONE
_PARALYZED: Final = Role.PARALYZED_TEAM
_BOLD: Final = (None, Role.ASSAULT_TEAM)


@mypyc_attr(serializable=True)
@dataclass(slots=True, unsafe_hash=True)
class Unit:
    """Never changed once made, so copies of a game share it. `saving.SavedUnit` has the same fields."""

    id: str
    type: UnitType
    friendly: bool
    place: int
    steps: int
    training: Experience = Experience.LINE  # its own level, which a Fire Team side hides
    cover: str | None = None  # the name of a cover marker on its card
    platoon: int = 0
    answers_to: str = ""  # a platoon HQ that may order it, whatever its platoon
    flipped: bool = False  # on its named Fire Team side
    pinned: bool = False
    exposed: bool = False
    mined: bool = False  # under a Mine marker (7.9.1)
    trapped: bool = False  # under a Booby Trap marker (8.7.2) or, for an enemy, a Claymore (7.9.2)
    katusa: bool = False  # Korean replacements, who serve only with each other
    human_wave: bool = False  # 8.14
    garrison: bool = False  # left behind by a patrol, and so not to be moved (2.6.1)
    fpl: Border | None = None  # its FPL marker, along which it is firing if it has a target (7.2.4)
    aboard: str = ""  # the vehicle that carries it (10.2)
    zone: Zone | None = None  # where it is, if not on the map
    spotted: bool = True
    target: int | None = None  # the card at which its basic VOF is aimed
    fires_over: bool = False  # shifted over nearer opponents (7.2.3)
    holds_fire: bool = False  # until the Clean Up Phase (8.3)
    ammo: int = 0  # for its own weapon
    out_of_ammo: bool = False
    assets: tuple[Asset, ...] = ()
    radios: tuple[Radio, ...] = ()
    casualties: int = 0  # of its own side, being carried
    cargo: tuple[AmmoKind, ...] = ()  # one entry for each point carried for others
    missions: int = 0  # left to an enemy spotter (8.10)
    contact: PcLetter | None = None  # the marker that brought an enemy unit (8.6.2)

    # What follows from those. The rules ask it so often that it is worked out once.
    role: Role = field(init=False, repr=False, compare=False)
    is_vehicle: bool = field(init=False, repr=False, compare=False)
    lat: Role | None = field(init=False, repr=False, compare=False)  # its kind of limited action team (4.2.5)
    good_order: bool = field(init=False, repr=False, compare=False)
    paralyzed: bool = field(init=False, repr=False, compare=False)
    bold: bool = field(init=False, repr=False, compare=False)  # it will go to any card (4.2.5)
    weapon: Weapon = field(init=False, repr=False, compare=False)  # the firepower that it has now
    has_vof: bool = field(init=False, repr=False, compare=False)  # a basic one
    # Filled in by whoever first needs them.
    menu: int = field(init=False, repr=False, compare=False)  # a bit for each order that suits it
    overloaded: bool | None = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        kind = self.type
        self.role = kind.role
        self.is_vehicle = kind.vehicle is not None
        self.lat = Role.FIRE_TEAM if self.flipped else self.role if self.role in TEAM_ROLES else None
        self.good_order = self.lat is None and not self.pinned
        self.paralyzed = self.lat is _PARALYZED
        self.bold = not self.pinned and self.lat in _BOLD
        reverse = kind.fire_team if self.flipped else None
        if reverse is not None and (not self.out_of_ammo or reverse.rating is Rating.A_S):
            self.weapon = reverse
        else:
            self.weapon = _OUT_OF_AMMO if self.out_of_ammo else kind.weapon
        self.has_vof = self.weapon.rating is not _UNRATED
        self.menu = 0
        self.overloaded = None

    def but(self, /, **changes: Any) -> "Unit":
        """A unit that differs from this one by `changes`."""
        values = None
        for name, value in changes.items():
            if value != getattr(self, name):
                values = values or list(_values_of(self))
                values[FIELDS[name]] = value
        return self if values is None else Unit(*values)

    def condition(self) -> tuple[object, ...]:
        """All that `Order.why_not_unit` may ask of it."""
        marks = (self.flipped, self.pinned, self.exposed, self.out_of_ammo, self.katusa)
        load = (not self.assets, not self.radios, not self.casualties)
        return self.type, self.steps, marks, load, self.cover is None, self.target is None, self.fpl is None

    @property
    def under_cover(self) -> bool:
        """An urban card's streets and courtyard are areas, but not cover (13.1)."""
        return self.cover not in OUTDOORS

    @property
    def experience(self) -> Experience:
        if self.lat is None:
            return self.training
        return Experience.LINE if self.lat is Role.ASSAULT_TEAM else Experience.GREEN

    @property
    def armed(self) -> bool:
        """Whether its counter shows a VOF rating, basic or G!."""
        return self.has_vof or self.weapon.grenade

    def serves_as(self, *roles: Role) -> bool:
        """Whether it has one of these roles and is neither flipped nor out of ammunition."""
        return self.role in roles and not (self.flipped or self.out_of_ammo)


FIELDS: Final = {each.name: position for position, each in enumerate(fields(Unit)) if each.init}
_values_of: Final = attrgetter(*FIELDS)
