"""Short names and styles for the things that a player sees."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum

from fof.core.ruleset import Span
from fof.core.words import listed
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Weapon
from fof.games.fields_of_fire.terms import Rating, Role

FRIENDLY = "bright_cyan"
ENEMY = "bright_red"
DANGER = "bold yellow"
GOAL = "bold bright_green"
QUIET = "dim"

_TEAMS = {
    Role.ASSAULT_TEAM: "assault",
    Role.FIRE_TEAM: "fire",
    Role.LITTER_TEAM: "litter",
    Role.PARALYZED_TEAM: "paralyzed",
}
_ENEMIES = {Role.MORTAR_TEAM: "mortar", Role.MORTAR_SECTION: "mortars", Role.ROCKET_TEAM: "rocket"}
_RANGES = ("point blank", "close", "long", "very long")
_ABBREVIATIONS = {"hc": "HC", "wp": "WP", "mg": "MG", "hmgs": "HMGs", "hq": "HQ", "pc": "PC", "vof": "VOF"}


def side_style(friendly: bool) -> str:
    return FRIENDLY if friendly else ENEMY


def spoken(code: str | Enum) -> str:
    """A code such as `hc_smoke` as words."""
    text = str(code.value) if isinstance(code, Enum) else code
    return " ".join(_ABBREVIATIONS.get(word, word) for word in text.split("_"))


def area_text(area: Iterable[str]) -> str:
    return listed(text.replace(":", " to ") for text in area)


def tally(things: Iterable[Enum], suffix: str = "") -> list[str]:
    counts = Counter(things)
    return [f"{count} {spoken(thing)}{suffix}" for thing, count in counts.items()]


def signed(modifiers: Mapping[str, int]) -> str:
    return ", ".join(f"{spoken(reason)} {value:+d}" for reason, value in modifiers.items())


def firepower(weapon: Weapon) -> str:
    """As printed on an armed unit's counter, such as "A tripod, very long range"."""
    ratings = [] if weapon.rating is Rating.NONE else [weapon.rating.value]
    if weapon.grenade:
        ratings.append("G!")
    tripod = " tripod" if weapon.tripod else ""
    return f"{'+'.join(ratings)}{tripod}, {_RANGES[min(weapon.range, len(_RANGES) - 1)]} range"


def _kind(unit: Unit) -> str:
    if unit.lat is not None:
        return _TEAMS[unit.lat]
    if unit.friendly:
        return ""
    if unit.type.vehicle is not None:
        return unit.type.vehicle.kind.value
    if unit.role is Role.MACHINE_GUN:
        return "HMG" if unit.weapon.tripod else "LMG"
    if unit.role is Role.SQUAD:
        return f"{unit.weapon.rating.value}-squad"
    return _ENEMIES.get(unit.role, unit.role.value)


def counter(unit: Unit) -> Span:
    """A unit as one word on the map, such as `1/1(2)!` or `EN1:HMG?`."""
    kind = _kind(unit)
    text = f"{unit.id}:{kind}" if kind else unit.id
    if unit.steps < unit.type.steps:
        text += f"({unit.steps})"
    if unit.aboard:
        text += f"@{unit.aboard}"
    text += "!" * unit.pinned + "*" * unit.exposed + "?" * (not unit.spotted)
    return text, side_style(unit.friendly) + " reverse" * unit.pinned
