"""Breaching barricades, walls and buildings (13.6)."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.fire import ammunition, blasts, effects, grenades, lines
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COURTYARD, STREETS
from fof.games.fields_of_fire.terrain import sight
from fof.games.fields_of_fire.terrain.cover import cover_named, occupants
from fof.games.fields_of_fire.urban import areas
from fof_decks import Mark

PURPOSE: Final = "breach"
WRONG_WEAPON: Final = Refusal("13.6.2", "that needs a Good Order weapon that this mission lets make breaches")


def wall_before(state: MissionState, unit: Unit) -> str | None:
    """What a charge would open from where a unit stands outside: the courtyard, or the building."""
    if unit.under_cover or unit.cover is None or areas.is_breached(state, unit.place, unit.cover):
        return None
    return COURTYARD if areas.is_compound(state, unit.place) and unit.cover != COURTYARD else areas.ROOM


def blow_in(state: MissionState, unit: Unit, exhort: bool) -> bool:
    """13.6.1: the breach and the hits come at once."""
    behind = wall_before(state, unit)
    if not blasts.set_charge(state, unit, exhort):
        return False
    assert unit.cover is not None
    _open(state, unit, unit.place, unit.cover)
    if behind != COURTYARD:
        behind = draws.choose(state, "breach", areas.ground_rooms(state, unit.place)).name
    for enemy in occupants(state, unit.place, behind):
        if not enemy.friendly:
            effects.resolve_hit(state, enemy)
    return True


def _open(state: MissionState, unit: Unit, place: int, outside: str) -> None:
    state.town = replace(state.town, breaches=(*state.town.breaches, (place, outside)))
    state.record("breach", unit=unit.id, place=places.name(place), area=outside)


def why_not_shoot(state: MissionState, unit: Unit) -> Refusal | None:
    if unit.type.id not in state.scenario.mission.town.breachers or not unit.good_order:
        return WRONG_WEAPON
    if not ammunition.has_ammo(state, unit):
        return grenades.NO_AMMO
    return grenades.INDOORS if lines.is_indoors(state, unit) else lines.why_not_use_weapon(state, unit)


def walls_in_range(state: MissionState, unit: Unit) -> dict[int, str]:
    """Each card with an unbreached wall square on to the unit, and the street before that wall."""
    walls = {}
    for side in STREETS:
        street = STREETS[areas.opposite(side)]
        for cards in range(1, (unit.weapon.grenade_range or unit.weapon.range) + 1):
            place = places.step(unit.place, side, cards)
            faces = areas.is_urban(state, place) and cover_named(state, place, street) is not None
            if (
                faces
                and not areas.is_breached(state, place, street)
                and sight.sees_area(state, unit, place, street)
            ):
                walls[place] = street
    return walls


def shoot_in(state: MissionState, unit: Unit, place: int, exhort: bool) -> bool:
    """13.6.2: drawn for as a grenade attack. It hurts nobody."""
    if exhort:
        attempt = draws.exhortation(state, PURPOSE, unit, Mark.GRENADE)
    else:
        attempt = draws.attempt(state, PURPOSE, unit, Mark.GRENADE)
        ammunition.spend(state, unit, 1)
    if attempt.successes:
        _open(state, unit, place, _facing_street(unit, place))
    return attempt.successes > 0


def _facing_street(unit: Unit, place: int) -> str:
    side = places.bearing(place, unit.place)
    assert side is not None
    return STREETS[side]
