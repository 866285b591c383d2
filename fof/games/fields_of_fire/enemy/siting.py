"""Finding the cards on which a package may be placed (8.4)."""

from typing import NamedTuple

from fof.games.fields_of_fire import places, units
from fof.games.fields_of_fire.enemy import compass
from fof.games.fields_of_fire.enemy.tables import redraws
from fof.games.fields_of_fire.enemy_tables import Bearing, Distance, Force
from fof.games.fields_of_fire.fire import grenades, lines, volume
from fof.games.fields_of_fire.pieces import BUILDINGS, EMPLACEMENTS, MORTAR_ROLES, Unit
from fof.games.fields_of_fire.scenario import BuildingResult, UnitType
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CLOSE, VERY_LONG, CoverKind, Rating, Role
from fof.games.fields_of_fire.terrain import cover, layout, light, sight
from fof.games.fields_of_fire.urban import areas, contacts
from fof.games.fields_of_fire.vehicles import driving, gunnery
from fof_decks import Border, Going

_EIGHTHS = {Bearing.LEFT: -1, Bearing.FRONT: 0, Bearing.RIGHT: 1}  # of a turn, from the front
CLIMBERS = (Role.SNIPER, Role.SPOTTER)  # the only enemy units that take an upper story


class Recruit(NamedTuple):
    """A counter about to be placed."""

    type: UnitType
    cover: CoverKind | None
    ammo: int
    steps: int


class Site(NamedTuple):
    place: int
    recruits: list[Recruit]
    building: BuildingResult | None
    area: str | None = None  # of an urban card


def find_sites(
    state: MissionState, force: Force, groups: list[list[Recruit]], distance: Distance, trigger: int
) -> list[Site] | None:
    """A card for each group, or None if the whole force cannot be placed."""
    if distance is Distance.CLOSE_OR_MAX:
        close = find_sites(state, force, groups, Distance.CLOSE, trigger)
        return close or find_sites(state, force, groups, Distance.MAX, trigger)
    if distance is Distance.POINT_BLANK:
        if len(groups) > 1 or not _is_vacant(state, trigger):
            return None
        if areas.is_urban(state, trigger):
            return [
                _urban_site(state, force, group, trigger, trigger) or Site(trigger, group, None)
                for group in groups
            ]
        return [Site(trigger, group, _draw_building(state, group, trigger)) for group in groups]
    sites: list[Site] = []
    for group in groups:
        # A second group on one bearing would stand in the first one's line of fire, or it in theirs.
        taken = [] if force.human_wave else [places.bearing(trigger, site.place) for site in sites]
        site = _site_on_some_bearing(state, force, group, distance, trigger, taken)
        if site is None:
            return sites if sites and force.partial else None
        sites.append(site)
    return sites


def _site_on_some_bearing(
    state: MissionState,
    force: Force,
    group: list[Recruit],
    distance: Distance,
    trigger: int,
    taken: list[Border | None],
) -> Site | None:
    """8.4.2"""
    tables = state.scenario.enemy.bearings
    table = tables[max(1, min(places.column_of(trigger), len(tables))) - 1]
    reach = CLOSE if distance is Distance.CLOSE else _reach(state, force, group, trigger)
    front = compass.front(state, trigger)
    street = contacts.triggering_street(state, trigger)
    for bearing in redraws(state, "contact direction", table):
        direction = (
            compass.turned(front, _EIGHTHS[bearing]) if street is None else contacts.FROM_A_STREET[bearing]
        )
        behind_it = street is areas.opposite(direction)  # 13.8.3: in the building on its own card
        if (None if behind_it else direction) in taken:
            continue
        for place in [trigger] if behind_it else reversed(_lay_out(state, trigger, direction, reach)):
            site = _site_at(state, force, group, place, trigger)
            if site is not None:
                return site
    return None


def _reach(state: MissionState, force: Force, group: list[Recruit], trigger: int) -> int:
    """8.4.3: as far as can be seen and, for those who open fire, no farther than they can shoot."""
    ranges = [_opening_range(each.type) for each in group if force.opens_fire and each.type.weapon.range]
    watchers = state.units_at(trigger, True)
    aided = state.sky.illumination or any(light.sees_in_the_dark(state, unit) for unit in watchers)
    return min([VERY_LONG if aided else sight.sight_range(state), *ranges])


def opens_with_grenade(kind: UnitType) -> bool:
    """8.4.3: a G! weapon opens fire with an attack, but a squad's grenade launcher is only a second arm."""
    return kind.weapon.grenade and kind.role is not Role.SQUAD


def _opening_range(kind: UnitType) -> int:
    return (opens_with_grenade(kind) and kind.weapon.grenade_range) or kind.weapon.range


def _lay_out(state: MissionState, trigger: int, direction: Border, reach: int) -> list[int]:
    """8.4.5: turn up or add cards along a bearing, for as long as one of them might be in sight."""
    laid = []
    for cards in range(1, reach + 1):
        place = places.step(trigger, direction, cards)
        if not (_might_be_in_sight(state, trigger, place) and layout.turn_up(state, place)):
            break
        laid.append(place)
    return laid


def _might_be_in_sight(state: MissionState, trigger: int, place: int) -> bool:
    if state.terrain.card(place) is not None:
        return True
    deck = state.terrain_deck
    highest = state.terrain.level(place) + 1 + sum(deck.cards[number - 1].hill for number in deck.left)
    return state.terrain.clear_line(trigger, sight.top_level(state, trigger), place, highest)


def _site_at(
    state: MissionState, force: Force, group: list[Recruit], place: int, trigger: int
) -> Site | None:
    if not _is_vacant(state, place):
        return None
    if any(each.type.vehicle for each in group) and driving.going(state, place) is Going.NO:  # 5.2.4
        return None
    shared = place != trigger and state.units_at(place, True)
    if force.opens_fire and shared and any(map(_fights_at_point_blank, group)):
        return None
    if areas.is_urban(state, place):
        return _urban_site(state, force, group, place, trigger)
    if all(_can_engage(state, force, stand_in(state, each, place), trigger) for each in group):
        return Site(place, group, _draw_building(state, group, place))
    if force.opens_fire and _could_engage_from_upstairs(state, group, place, trigger):
        site = Site(place, group, _draw_building(state, group, place))
        return site if goes_upstairs(state, site, group[0]) else None
    return None


def _urban_site(
    state: MissionState, force: Force, group: list[Recruit], place: int, trigger: int
) -> Site | None:
    """The best area of the card from which they can all engage."""
    sheltered = any(each.cover is not None for each in group)
    for area in contacts.areas_for(state, place, [each.type.role for each in group], sheltered):
        stand_ins = [stand_in(state, each, place).but(cover=area.name) for each in group]
        if all(_can_engage(state, force, unit, trigger) for unit in stand_ins):
            return Site(place, group, None, area.name)
    return None


def _is_vacant(state: MissionState, place: int) -> bool:
    """8.4.3: free of enemy units, and of the enemy's own fire."""
    if state.units_at(place, False) or volume.on_pdf(state, place, False) or place in state.mines:
        return False
    if any(not fire.friendly for fire in state.fire.get(place, ())):
        return False
    return not any(each.place == place and each.active and not each.friendly for each in state.barrages)


def _fights_at_point_blank(recruit: Recruit) -> bool:
    weapon = recruit.type.weapon
    return weapon.rating is not Rating.NONE and not weapon.least_range and recruit.cover not in EMPLACEMENTS


def stand_in(state: MissionState, recruit: Recruit, place: int) -> Unit:
    return units.new_enemy(state, recruit.type, place, None, ammo=recruit.ammo)


def _can_engage(state: MissionState, force: Force, unit: Unit, trigger: int) -> bool:
    if not force.opens_fire or unit.role is Role.ASSAULT_TEAM:  # which has to come closer first
        return any(sight.sees_unit(state, watcher, unit) for watcher in state.units_at(trigger, True))
    stack = state.units_at(trigger, True)
    if unit.type.anti_tank and stack and all(other.is_vehicle for other in stack):
        return any(gunnery.armament_against(state, unit, vehicle) for vehicle in stack)
    if opens_with_grenade(unit.type):
        return any(target.place == trigger for target in grenades.grenade_targets(state, unit))
    if unit.weapon.rating is not Rating.NONE:
        return lines.can_open_fire_on(state, unit, trigger)
    return sight.sees(state, unit, trigger)


def _could_engage_from_upstairs(state: MissionState, group: list[Recruit], place: int, trigger: int) -> bool:
    card = state.terrain.card(place)
    if len(group) > 1 or group[0].type.role not in CLIMBERS or card is None:
        return False
    if not (card.multi_story or card.tower):
        return False
    if group[0].type.role is Role.SNIPER and any(map(state.units_at, places.line(place, trigger)[:-1])):
        return False
    upstairs = state.terrain.level(place) + 1
    return sight.in_sight(state, place, upstairs, trigger, sight.top_level(state, trigger))


def _draw_building(state: MissionState, group: list[Recruit], place: int) -> BuildingResult | None:
    if any(each.cover is not None for each in group) and cover.can_hold_more_cover(state, place):
        return cover.draw_building(state, place)
    return None


def takes_building(state: MissionState, site: Site, recruit: Recruit) -> bool:
    """8.4.6: a building replaces cover that is no better, except for a mortar, which could not fire."""
    if site.building is None or site.building.cover not in BUILDINGS:
        return False
    if recruit.cover is None or recruit.type.role in MORTAR_ROLES:
        return False
    values = state.scenario.constants.cover
    return values[site.building.cover].value >= values[recruit.cover].value


def goes_upstairs(state: MissionState, site: Site, recruit: Recruit) -> bool:
    starred = site.building is not None and site.building.upstairs
    return starred and recruit.type.role in CLIMBERS and takes_building(state, site, recruit)
