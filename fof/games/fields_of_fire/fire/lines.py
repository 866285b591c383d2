"""Whether a unit can fire, and where along a line its fire falls (6.1, 7.2, 7.3)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import BUILDINGS, EMPLACEMENTS, MORTAR_ROLES, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import WOODS, CoverKind, Rating, Role, SpecialRule
from fof.games.fields_of_fire.terrain import layout, sight
from fof.games.fields_of_fire.terrain.cover import cover_of
from fof.games.fields_of_fire.vehicle_tables import ARMOUR

IN_STAGING: Final = Refusal("2.5", "no unit fires or spots from the Staging Area")
TRIPOD_EXPOSED: Final = Refusal("7.2.1", "a tripod-mounted gun cannot fire while it is Exposed")
UNDERGROUND: Final = Refusal("5.3.2", "a unit in a deep bunker does not fire, spot or signal")
TANK_RIDERS: Final = Refusal("10.8.2", "neither a tank nor its riders fire while they are aboard")
MORTAR_EXPOSED: Final = Refusal("7.3.1", "a mortar cannot fire while it is Exposed")
MORTAR_INDOORS: Final = Refusal("7.3.1", "a mortar cannot fire from under a roof")
RIFLE_EXPOSED: Final = Refusal("7.4", "a heavy recoilless rifle cannot fire while it is Exposed")
RIFLE_INDOORS: Final = Refusal("7.4", "a recoilless rifle cannot fire from under a roof")
MORTAR_IN_WOODS: Final = Refusal("7.3.1", "in this campaign a mortar cannot fire from Woods")

_DEEP_BUNKER: Final = CoverKind.DEEP_BUNKER
_FUSSY: Final = (Role.ROCKET_TEAM, *MORTAR_ROLES)  # about where they fire from


def is_mortar(unit: Unit) -> bool:
    return unit.role in MORTAR_ROLES and not (unit.flipped or unit.out_of_ammo)


def is_indoors(state: MissionState, unit: Unit) -> bool:
    cover = cover_of(state, unit)
    return cover is not None and (cover.kind in BUILDINGS or cover.kind in EMPLACEMENTS)


def is_underground(state: MissionState, unit: Unit) -> bool:
    cover = None if unit.cover is None else cover_of(state, unit)
    return cover is not None and cover.kind is _DEEP_BUNKER


def why_not_use_weapon(state: MissionState, unit: Unit) -> Refusal | None:
    """What in a unit's posture silences its main weapon."""
    if unit.place < places.FIRST_MAP_PLACE:
        return IN_STAGING
    if (unit.aboard or unit.is_vehicle) and _is_encumbered(state, unit):
        return TANK_RIDERS
    if unit.exposed and unit.weapon.tripod:
        return TRIPOD_EXPOSED
    if unit.cover is not None and is_underground(state, unit):
        return UNDERGROUND
    if unit.role not in _FUSSY:
        return None
    if unit.role is Role.ROCKET_TEAM and unit.weapon.rating is Rating.H:
        return RIFLE_EXPOSED if unit.exposed else RIFLE_INDOORS if is_indoors(state, unit) else None
    if not is_mortar(unit):
        return None
    if unit.exposed:
        return MORTAR_EXPOSED
    if is_indoors(state, unit):
        return MORTAR_INDOORS
    card = state.terrain.card(unit.place)
    in_woods = card is not None and card.name == WOODS
    return MORTAR_IN_WOODS if in_woods and state.scenario.has(SpecialRule.NO_MORTARS_FROM_WOODS) else None


def _is_encumbered(state: MissionState, unit: Unit) -> bool:
    """10.8.2: a tank with passengers or casualties, or one who rides on it."""
    tank = state.units.get(unit.aboard, unit)
    if tank.type.vehicle is None or tank.type.vehicle.kind not in ARMOUR:
        return False
    return bool(tank.casualties) or any(other.aboard == tank.id for other in state.units_at(tank.place))


def saves_fire_for_infantry(unit: Unit) -> bool:
    """10.3, 10.5.3: an AT weapon rated A or H. Against a vehicle it uses AT fire, and not its VOF."""
    return bool(unit.type.anti_tank) and unit.weapon.rating in (Rating.A, Rating.H)


def ignores(state: MissionState, unit: Unit, place: int) -> bool:
    """10.3: such a weapon does not fire on a card whose opponents are all vehicles."""
    if not (unit.type.anti_tank and saves_fire_for_infantry(unit)):
        return False
    opponents = state.units_at(place, not unit.friendly)
    return bool(opponents) and all(other.is_vehicle for other in opponents)


def can_fire(state: MissionState, unit: Unit) -> bool:
    """Whether a unit can exert a basic VOF now."""
    if not unit.has_vof or why_not_use_weapon(state, unit) is not None:
        return False
    return not (state.mortar_fire and lays_indirect(state, unit))


def lays_indirect(state: MissionState, unit: Unit) -> bool:
    return any(fire.indirect and fire.source == unit.id for fire in state.mortar_fire)


def can_fire_point_blank(state: MissionState, unit: Unit) -> bool:
    """5.3.2, 7.3.1"""
    cover = cover_of(state, unit)
    return unit.weapon.least_range == 0 and (cover is None or cover.kind not in EMPLACEMENTS)


def holds_opponents(state: MissionState, place: int, friendly: bool) -> bool:
    """Whether a card holds a Spotted unit of the other side."""
    for other in state.units_at(place, not friendly):
        if other.spotted:
            return True
    return False


def must_fight_point_blank(state: MissionState, unit: Unit) -> bool:
    """6.1.2"""
    if not (state.units_at(unit.place, not unit.friendly) and sees_opponents(state, unit, unit.place)):
        return False
    return can_fire_point_blank(state, unit) and not ignores(state, unit, unit.place)


def sees_opponents(state: MissionState, unit: Unit, place: int) -> bool:
    """Whether a card in its sight holds Spotted opponents: in a town, in an area that it sees (13.8.1)."""
    if not state.scenario.urban:
        return holds_opponents(state, place, unit.friendly)
    return any(
        each.spotted and sight.sees_unit(state, unit, each)
        for each in state.units_at(place, not unit.friendly)
    )


def faces(state: MissionState, unit: Unit, place: int) -> bool:
    """5.3.2: a bunker or a pillbox fires in one direction."""
    cover = None if unit.cover is None else cover_of(state, unit)
    return cover is None or cover.facing is None or cover.facing is places.bearing(unit.place, place)


def reaches(state: MissionState, unit: Unit, place: int) -> bool:
    """Whether another card is within a unit's range, sight and arc, whoever stands in between."""
    return (
        0 < len(places.line(unit.place, place)) <= unit.weapon.range
        and faces(state, unit, place)
        and sight.sees(state, unit, place)
    )


def can_open_fire_on(state: MissionState, unit: Unit, place: int) -> bool:
    """6.1.1: whether a unit's basic VOF, or its G! weapon, would fall on a card that it aimed at."""
    if place != unit.place and not reaches(state, unit, place):
        return False
    if not unit.armed or why_not_use_weapon(state, unit) is not None or ignores(state, unit, place):
        return False
    if state.scenario.urban and not sees_opponents(state, unit, place):
        return False
    if place == unit.place:
        return can_fire_point_blank(state, unit)
    if must_fight_point_blank(state, unit):
        return False
    if not unit.weapon.tripod:
        return landing(state, unit, place) == place
    swept = grazed(state, unit, place)
    if not unit.friendly and state.scenario.has(SpecialRule.ENEMY_FIRES_THROUGH_OWN):
        return place in swept
    nearer = places.line(unit.place, place)[:-1]
    return place in swept and not any(
        each in swept and state.units_at(each, unit.friendly) for each in nearer
    )


def has_spotted_enemy(state: MissionState) -> bool:
    for enemy in state.side(False):
        if enemy.spotted:
            return True
    return False


def opposed_cards(state: MissionState, friendly: bool) -> list[int]:
    """The cards that hold a side's Spotted opponents."""
    held = {unit.place for unit in state.side(not friendly) if unit.spotted}
    return [place for place in state.stacks() if place in held] if held else []


def targets_in_reach(state: MissionState, unit: Unit) -> list[int]:
    """The cards with Spotted opponents on which a unit could open fire."""
    return [place for place in opposed_cards(state, unit.friendly) if can_open_fire_on(state, unit, place)]


def cards_under_fire(state: MissionState, unit: Unit, aim: int) -> list[int]:
    """Where a unit's VOF falls."""
    if aim == unit.place:
        return [aim]
    if unit.weapon.tripod or unit.fpl is not None:
        return grazed(state, unit, aim)
    place = landing(state, unit, aim)
    return [] if place is None else [place]


def landing(state: MissionState, unit: Unit, aim: int) -> int | None:
    """6.1.2: the first card that stops fire along a line, or else the farthest that it reaches."""
    landed = None
    for place in places.line(unit.place, aim)[: unit.weapon.range]:
        if layout.exists(state, place) and sight.sees(state, unit, place):
            landed = place
            if place != aim and _stops_fire(state, unit, place, aim):
                break
    return landed


def _stops_fire(state: MissionState, unit: Unit, place: int, aim: int) -> bool:
    for other in state.units_at(place):
        own_side = other.friendly is unit.friendly
        if not other.spotted and not own_side:
            continue
        if (own_side and is_mortar(unit)) or (
            state.scenario.urban and not sight.sees_unit(state, unit, other)
        ):
            continue
        may_pass_over = unit.weapon.rating is Rating.H and (own_side or unit.fires_over)
        if not (may_pass_over and _is_overflown(state, unit, sight.level(state, other), aim)):
            return True
    return False


def _is_overflown(state: MissionState, unit: Unit, level: int, aim: int) -> bool:
    """7.2.3: no higher than either end of the line of fire, and lower than one of them."""
    low, high = sorted((sight.level(state, unit), sight.top_level(state, aim)))
    return level <= low and level < high


def grazed(state: MissionState, unit: Unit, aim: int) -> list[int]:
    """7.2.2: each card that a tripod-mounted gun sweeps, on one level or on one slope."""
    direction = places.bearing(unit.place, aim)
    assert direction is not None
    if unit.fpl is not None:
        farthest = places.step(unit.place, direction, unit.weapon.range)
        nearest = _nearest_opponents(state, unit, farthest)
        aim = nearest if holds_opponents(state, nearest, unit.friendly) else aim
    elif not unit.fires_over:
        aim = _nearest_opponents(state, unit, aim)
    height = sight.top_level(state, aim)
    slope = _sign(height - sight.level(state, unit))
    swept = []
    for cards in range(1, unit.weapon.range + 1):
        place = places.step(unit.place, direction, cards)
        if not (layout.exists(state, place) and sight.sees(state, unit, place)):
            continue
        level = sight.top_level(state, place)
        if cards < places.distance(unit.place, aim):
            if not _is_overflown(state, unit, level, aim):
                swept.append(place)
        elif _sign(level - height) in (0, slope):
            swept.append(place)
            height = level
    return swept


def _nearest_opponents(state: MissionState, unit: Unit, aim: int) -> int:
    for place in places.line(unit.place, aim):
        if holds_opponents(state, place, unit.friendly) and sight.sees(state, unit, place):
            return place
    return aim


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
