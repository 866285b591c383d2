"""Grenade attacks, by hand and at range (7.4 to 7.6, 7.10)."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, places, score
from fof.games.fields_of_fire.fire import ammunition, lines, smoke, targets, volume
from fof.games.fields_of_fire.pieces import EMPLACEMENTS, MortarFire, Task, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CLOSE, Asset, Role, SpecialRule
from fof.games.fields_of_fire.terrain.cover import cover_of
from fof.games.fields_of_fire.urban import areas, throwing
from fof_decks import Mark

PURPOSE: Final = "grenade"
RESPONSE: Final = "grenade response"

UNARMED: Final = Refusal("7.10.1", "only a unit with a VOF rating has hand grenades")
SHUT_IN: Final = Refusal("5.3.2", "it must leave the bunker or pillbox to fight at point blank range")
NO_WP: Final = Refusal("4.4.3", "it carries no WP grenade")
WP_TOO_FAR: Final = Refusal("4.4.3", "a WP grenade is thrown on the unit's own card")
NO_LAUNCHER: Final = Refusal("7.10.1", "an attack on another card needs a G! weapon or a rifle grenade")
NO_AMMO: Final = Refusal("7.18.2", "it has no ammunition")
INDOORS: Final = Refusal("7.4", "a rocket or a rifle grenade cannot be fired from under a roof")
AT_POINT_BLANK: Final = Refusal("7.10.1", "no ranged attack is made during point blank combat")
OFF_THE_PDF: Final = Refusal("7.10.1", "a ranged attack must follow its card's PDF")
OUT_OF_RANGE: Final = Refusal("7.10.1", "that unit is out of range")
MASKED: Final = Refusal("7.10.1", "other units are in the line of fire")


def why_not_grenade(state: MissionState, unit: Unit, target: Unit, wp: bool = False) -> Refusal | None:
    refusal = targets.why_not_fight(unit) or targets.why_not_target(state, unit, target)
    if refusal is not None:
        return refusal
    if unit.is_vehicle or (target.is_vehicle and target.place != unit.place):
        return targets.ARMOURED
    if wp and Asset.WP_SMOKE not in unit.assets:
        return NO_WP
    if _is_thrown(state, unit, target):
        reaches = not areas.is_urban(state, unit.place) or throwing.can_throw(
            state, unit, target.place, target.cover
        )
        return _why_not_throw(state, unit) if reaches else throwing.OUT_OF_THROW
    return WP_TOO_FAR if wp else _why_not_launch(state, unit, target.place)


def _is_thrown(state: MissionState, unit: Unit, target: Unit) -> bool:
    """On its own card; in a town, also across the road or into an attached building (13.9)."""
    if target.place == unit.place:
        return True
    return state.scenario.urban and throwing.can_throw(state, unit, target.place, target.cover)


def _why_not_throw(state: MissionState, unit: Unit) -> Refusal | None:
    if not unit.armed:
        return UNARMED
    cover = cover_of(state, unit)
    return SHUT_IN if cover is not None and cover.kind in EMPLACEMENTS else None


def _why_not_launch(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    refusal = None if _throws_downhill(state, unit, place) else _why_not_fire_weapon(state, unit, place)
    if refusal is not None and Asset.RIFLE_GRENADE in unit.assets:
        refusal = _why_not_fire_rifle_grenade(state, unit, place)
    if refusal is not None:
        return refusal
    if lines.sees_opponents(state, unit, unit.place):
        return AT_POINT_BLANK
    directions = volume.directions_from(state, unit.place, unit.friendly)
    return OFF_THE_PDF if directions and places.bearing(unit.place, place) not in directions else None


def _throws_downhill(state: MissionState, unit: Unit, place: int) -> bool:
    """On a steep ridge, hand grenades roll down to the next card along a PDF. Enemy gunners keep firing."""
    if not state.scenario.has(SpecialRule.DOWNHILL_GRENADES) or _why_not_throw(state, unit) is not None:
        return False
    if not unit.friendly and unit.serves_as(Role.MACHINE_GUN):
        return False
    return (
        places.distance(unit.place, place) == CLOSE
        and state.terrain.level(place) < state.terrain.level(unit.place)
        and places.bearing(unit.place, place) in volume.directions_from(state, unit.place, unit.friendly)
    )


def _as_grenadier(unit: Unit) -> Unit:
    """A stand-in whose range is that of the unit's G! weapon (7.7)."""
    weapon = unit.weapon
    if not weapon.grenade_range:
        return unit
    return unit.but(
        flipped=False, type=replace(unit.type, weapon=replace(weapon, range=weapon.grenade_range))
    )


def _why_not_fire_weapon(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    if not unit.weapon.grenade:
        return NO_LAUNCHER
    if not ammunition.has_ammo(state, unit):
        return NO_AMMO
    refusal = lines.why_not_use_weapon(state, unit)
    if refusal is not None:
        return refusal
    if unit.role is Role.ROCKET_TEAM and lines.is_indoors(state, unit):
        return INDOORS
    unit = _as_grenadier(unit)
    if not lines.reaches(state, unit, place):
        return OUT_OF_RANGE
    return None if lines.landing(state, unit, place) == place else MASKED


def _why_not_fire_rifle_grenade(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    if lines.is_indoors(state, unit):
        return INDOORS
    in_range = places.distance(unit.place, place) <= state.scenario.constants.fire.rifle_grenade_range
    return None if in_range else OUT_OF_RANGE


def grenade_targets(state: MissionState, unit: Unit) -> list[Unit]:
    """One unit for each cover marker that could be attacked, and each unit in the open."""
    if unit.pinned or unit.place < places.FIRST_MAP_PLACE:
        return []
    has_launcher = unit.weapon.grenade or Asset.RIFLE_GRENADE in unit.assets
    throws_farther = state.scenario.urban or state.scenario.has(SpecialRule.DOWNHILL_GRENADES)
    if not (has_launcher or throws_farther or lines.holds_opponents(state, unit.place, unit.friendly)):
        return []
    return targets.one_of_each(state, unit, _why_not_reach)


def _why_not_reach(state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
    """`why_not_grenade`, but quicker to dismiss a target that no weapon of the unit's could reach."""
    if target.place != unit.place and not state.scenario.urban:
        weapon, reach = unit.weapon, CLOSE if state.fire or state.mortar_fire else 0  # downhill, along a PDF
        if weapon.grenade:
            reach = max(reach, weapon.range, weapon.grenade_range)
        if unit.assets:
            reach = max(reach, state.scenario.constants.fire.rifle_grenade_range)
        if target.place not in places.in_line(unit.place, reach):
            return OUT_OF_RANGE
    return why_not_grenade(state, unit, target)


def grenade(state: MissionState, unit: Unit, target: Unit, wp: bool = False, exhort: bool = False) -> bool:
    """Make the attempt. An exhortation draws once more for a miss just made, and spends nothing."""
    if exhort:
        attempt = draws.exhortation(state, PURPOSE, unit, Mark.GRENADE)
    else:
        attempt = draws.attempt(state, PURPOSE, unit, Mark.GRENADE)
    if _is_thrown(state, unit, target):
        _throw(state, unit, target, attempt, wp, exhort)
        return attempt.successes > 0
    return _launch(state, unit, target, attempt, exhort)


def _throw(
    state: MissionState, unit: Unit, target: Unit, attempt: draws.Attempt, wp: bool, exhort: bool
) -> None:
    if wp and not exhort:
        use_up(state, unit, Asset.WP_SMOKE)
        smoke.lay_smoke(state, target.place, Asset.WP_SMOKE, target.cover)
    value = state.scenario.constants.fire.white_phosphorus if wp else _value(state, unit)
    _land(state, unit, target, attempt.successes, value, exhort)
    respond(state, unit, targets.stack_of(state, target), attempt.successes > 0, exhort)


def respond(state: MissionState, unit: Unit, defenders: list[Unit], hit: bool, exhort: bool) -> None:
    """7.10.5: a Good Order unit answers any attack, but only once; a team answers a hit."""
    for defender in defenders:
        answers = not exhort if defender.good_order else hit
        if answers and _is_thrown(state, defender, unit) and why_not_grenade(state, defender, unit) is None:
            response = draws.attempt(state, RESPONSE, defender, Mark.GRENADE)
            _land(state, defender, unit, response.successes, _value(state, defender), False)


def _launch(state: MissionState, unit: Unit, target: Unit, attempt: draws.Attempt, exhort: bool) -> bool:
    own_weapon = _why_not_fire_weapon(state, unit, target.place) is None
    if own_weapon and attempt.shows(Mark.JAM) and unit.type.ammo is not None:
        ammunition.jam(state, unit)
        return False
    _land(state, unit, target, attempt.successes, _value(state, unit), exhort)
    if not exhort:
        if own_weapon and lines.is_mortar(unit):
            state.mortar_fire.append(MortarFire(unit.id, unit.friendly, unit.place, target.place, False))
        if own_weapon:
            ammunition.spend(state, unit, 1)
        elif not _throws_downhill(state, unit, target.place):
            use_up(state, unit, Asset.RIFLE_GRENADE)
    return attempt.successes > 0


def _land(state: MissionState, unit: Unit, target: Unit, successes: int, value: int, exhort: bool) -> None:
    if not successes:
        if not exhort:
            state.misses.append(target.place)
            state.record("grenade_miss", unit=unit.id, place=places.name(target.place))
        return
    if exhort:
        state.misses.remove(target.place)
    targets.place_attack(state, unit, target, True, value, successes >= draws.CRITICAL)
    if unit.friendly and unit.place == target.place:
        score.award(state, Task.POINT_BLANK_GRENADE)


def _value(state: MissionState, unit: Unit) -> int:
    """7.10.2"""
    mission = state.scenario.mission
    return mission.grenade_vof if unit.friendly else mission.enemy_grenade_vof


def use_up(state: MissionState, unit: Unit, asset: Asset) -> None:
    assets = list(state.units[unit.id].assets)
    assets.remove(asset)
    state.change(unit, assets=tuple(assets))
