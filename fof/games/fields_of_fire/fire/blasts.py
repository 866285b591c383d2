"""Demolition charges (7.13) and flamethrowers (7.14)."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, places, score
from fof.games.fields_of_fire.conditions import Blast, BlastKind
from fof.games.fields_of_fire.fire import ammunition, effects, grenades, hits, lines, targets, volume
from fof.games.fields_of_fire.pieces import EMPLACEMENTS, Cover, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COURTYARD, Asset, CoverKind
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import sight
from fof.games.fields_of_fire.urban import areas
from fof_decks import HitEffect, Mark

PURPOSE: Final = "throw a charge"

NOT_A_SAPPER: Final = Refusal("7.13", "that needs a Good Order unit that is trained in demolitions")
NO_CHARGE: Final = Refusal("7.13", "it carries no demolition charge")
NO_FLAMETHROWER: Final = Refusal("7.14", "that needs a Good Order flamethrower with fuel")
INDOORS: Final = Refusal("7.14", "a flamethrower is not fired from under a roof")
NOTHING_THERE: Final = Refusal(
    "7.13", "the target is cover that Spotted enemies hold, or an empty bunker, pillbox or cave"
)


def why_not_demolish(state: MissionState, unit: Unit) -> Refusal | None:
    if not (unit.type.demolitions and unit.good_order):
        return NOT_A_SAPPER
    if Asset.DEMOLITION_CHARGE not in unit.assets:
        return NO_CHARGE
    return None if lines.can_fire_point_blank(state, unit) else grenades.SHUT_IN


def why_not_flame(state: MissionState, unit: Unit) -> Refusal | None:
    if not (unit.weapon.flame and ammunition.has_ammo(state, unit)):
        return NO_FLAMETHROWER
    return targets.why_not_fight(unit) or (INDOORS if lines.is_indoors(state, unit) else None)


def covers_to_attack(state: MissionState, place: int) -> list[Cover]:
    return [cover for cover in state.covers.get(place, ()) if _may_be_attacked(state, place, cover)]


def covers_to_flame(state: MissionState, unit: Unit, place: int) -> list[Cover]:
    """13.1: on an urban card, only a building area that it sees."""
    found = covers_to_attack(state, place)
    if not areas.is_urban(state, place):
        return found if found and sight.sees(state, unit, place) else []
    return [
        each
        for each in found
        if each.kind is CoverKind.ROOM and sight.sees_area(state, unit, place, each.name)
    ]


def _may_be_attacked(state: MissionState, place: int, cover: Cover) -> bool:
    inside = covers.occupants(state, place, cover.name)
    if not inside:
        return cover.kind in EMPLACEMENTS
    return all(unit.spotted and not unit.friendly for unit in inside)


def cards_to_flame(state: MissionState, unit: Unit) -> list[int]:
    """Its own card; a weapon with the range also reaches those beside it."""
    nearby = places.neighbours(unit.place) if unit.weapon.flame_range else ()
    return [place for place in (unit.place, *nearby) if covers_to_flame(state, unit, place)]


def must_throw(state: MissionState, unit: Unit) -> bool:
    """7.13: any VOF on the card, even one that does not affect the unit."""
    return volume.has_vof(state, unit.place)


def set_charge(state: MissionState, unit: Unit, exhort: bool) -> bool:
    """Spend a charge, placed (4.2.4f) or thrown (4.2.4e). False if it misses."""
    miss = Blast(BlastKind.DEMO_MISS, unit.place)
    if exhort:
        if not draws.exhortation(state, PURPOSE, unit, Mark.GRENADE).successes:
            return False
        index = state.blasts.index(miss)
        state.blasts = state.blasts[:index] + state.blasts[index + 1 :]
        return True
    grenades.use_up(state, unit, Asset.DEMOLITION_CHARGE)
    if must_throw(state, unit) and not draws.attempt(state, PURPOSE, unit, Mark.GRENADE).successes:
        state.blasts += (miss,)
        state.record("demo_miss", unit=unit.id, place=places.name(unit.place))
        return False
    return True


def demolish(state: MissionState, unit: Unit, cover: str, exhort: bool = False) -> bool:
    thrown = exhort or must_throw(state, unit)
    success = set_charge(state, unit, exhort)
    if success:
        _mark(state, unit, Blast(BlastKind.DEMOLITION, unit.place, cover))
    if thrown:
        grenades.respond(state, unit, covers.occupants(state, unit.place, cover), success, exhort)
    return success


def flame(state: MissionState, unit: Unit, place: int, cover: str) -> None:
    _mark(state, unit, Blast(BlastKind.FLAME, place, cover))
    ammunition.spend(state, unit, 1)


def _mark(state: MissionState, unit: Unit, blast: Blast) -> None:
    state.blasts += (blast,)
    state.record(
        "blast", unit=unit.id, weapon=blast.kind.value, place=places.name(blast.place), cover=blast.cover
    )


def resolve(state: MissionState) -> None:
    """3.7.4: before all other combat."""
    for blast in state.blasts:
        cover = covers.cover_named(state, blast.place, blast.cover)
        if cover is not None and blast.kind is BlastKind.DEMOLITION:
            _explode(state, blast.place, cover)
        elif cover is not None:
            _burn_out(state, blast.place, cover)


def _explode(state: MissionState, place: int, cover: Cover) -> None:
    for unit in covers.occupants(state, place, cover.name):
        state.record("blown_up", unit=unit.id)
        hits.take_hit(state, unit, [HitEffect.CASUALTY] * unit.steps)
    if cover.kind is CoverKind.CAVE:
        _destroy(state, place, cover, None)
    elif cover.kind in EMPLACEMENTS:
        _destroy(state, place, cover, covers.add_cover(state, place, CoverKind.FOXHOLES).name)


def _burn_out(state: MissionState, place: int, cover: Cover) -> None:
    """The survivors come out Exposed, and concentrated fire follows them."""
    for unit in covers.occupants(state, place, cover.name):
        state.record("burnt", unit=unit.id)
        effects.resolve_hit(state, unit)
    aimed = [each for each in state.attacks if (each.place, each.cover) == (place, cover.name)]
    for unit in covers.occupants(state, place, cover.name):
        state.change(unit, cover=_outside(state, place), exposed=True)
        state.attacks += [replace(each, cover=None, unit=unit.id) for each in aimed if not each.grenade]
    if cover.kind in EMPLACEMENTS and cover.kind is not CoverKind.CAVE:
        _destroy(state, place, cover, None)


def _outside(state: MissionState, place: int) -> str | None:
    """Where a burnt-out unit goes: on an urban card, to the courtyard or else a street at random."""
    if not areas.is_urban(state, place):
        return None
    streets = [each.name for each in state.covers[place] if each.kind is CoverKind.STREET]
    return COURTYARD if areas.is_compound(state, place) else draws.choose(state, "way out", streets)


def _destroy(state: MissionState, place: int, cover: Cover, remains: str | None) -> None:
    covers.remove_cover(state, place, cover.name, remains)
    score.award_strongpoint(state, cover)
    state.record("cover_destroyed", place=places.name(place), cover=cover.name)
