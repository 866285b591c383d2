"""Putting a package on the map, in its cover, and its opening fire (8.4.3, 8.4.6, 8.7.1, 8.10)."""

from itertools import pairwise

from fof.games.fields_of_fire import draws, places, units
from fof.games.fields_of_fire.enemy import maneuver, siting
from fof.games.fields_of_fire.enemy.lanes import clear_lane
from fof.games.fields_of_fire.enemy.siting import Recruit, Site
from fof.games.fields_of_fire.enemy.targets import pick_target
from fof.games.fields_of_fire.enemy_tables import Force, Stance
from fof.games.fields_of_fire.fire import engagement, grenades, lines, mines, support
from fof.games.fields_of_fire.pieces import FORTIFICATIONS, LOOPHOLED, Barrage, Cover, Unit
from fof.games.fields_of_fire.scenario import UnitType
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, CoverKind, PcLetter, Rating, Role, Shell
from fof.games.fields_of_fire.terrain import cover
from fof.games.fields_of_fire.urban import areas
from fof_decks import Border, Mark


def arrive(state: MissionState, force: Force, sites: list[Site], trigger: int, letter: PcLetter) -> None:
    placed = [
        place_unit(state, force, site, recruit, trigger, letter)
        for site in sites
        for recruit in site.recruits
    ]
    if any(wanted.carries for card in force.cards for wanted in card):
        _mount(state, placed)
    for site in sites if force.barricade else ():
        if not any(unit.under_cover for unit in state.units_at(site.place, True)):
            areas.raise_barricade(state, site.place)
    if force.mines:
        mines.lay_mines(state, trigger)
    if force.booby_trap:
        mines.spring_trap(state, trigger)
    if force.incoming:
        shell_once(state, trigger, force.incoming, active=True)
    for unit in placed:
        if not unit.holds_fire:
            _open_fire(state, state.units[unit.id], trigger)


def _mount(state: MissionState, placed: list[Unit]) -> None:
    """Passengers are placed straight after their vehicle."""
    for vehicle, rider in pairwise(placed):
        if vehicle.is_vehicle and not rider.is_vehicle:
            state.change(rider, aboard=vehicle.id)


def shell_once(state: MissionState, place: int, value: int, active: bool) -> None:
    """A single fire mission, with no spotter and no Target marker."""
    state.barrages.append(Barrage(place, value, Shell.HE, "", friendly=False, active=active))
    state.record("incoming" if active else "incoming_pending", place=places.name(place), value=value)


def place_unit(
    state: MissionState, force: Force, site: Site, recruit: Recruit, trigger: int, letter: PcLetter
) -> Unit:
    enemy = state.scenario.enemy
    fire = enemy.spotters.get(recruit.type.id)
    outflanked = site.place == trigger and recruit.cover in LOOPHOLED  # it faces the wrong way
    unit = units.add_enemy(
        state,
        recruit.type,
        site.place,
        None,
        steps=recruit.steps,
        ammo=recruit.ammo,
        assets=issued_assets(state, recruit.type),
        spotted=force.spotted or outflanked,
        holds_fire=outflanked or not force.opens_fire,
        exposed=force.arrival is Stance.EXPOSED,
        human_wave=force.human_wave,
        missions=0 if fire is None else fire.missions or 0,
        contact=letter,
    )
    shelter = _shelter(state, unit, site, recruit, trigger)
    if shelter is not None:
        unit = state.change(unit, cover=shelter.name)
    state.record(
        "enemy_placed",
        unit=unit.id,
        type=recruit.type.id,
        place=places.name(site.place),
        cover=unit.cover,
        spotted=unit.spotted,
    )
    return _infiltrate(state, unit) if force.arrival is Stance.INFILTRATING else unit


def issued_assets(state: MissionState, kind: UnitType) -> tuple[Asset, ...]:
    """8.9"""
    if kind.role is Role.SQUAD:
        return (Asset.PANZERFAUST,) * state.scenario.enemy.panzerfausts
    return (Asset.RIFLE_GRENADE,) * state.scenario.enemy.leader_grenades if kind.role is Role.LEADER else ()


def _shelter(state: MissionState, unit: Unit, site: Site, recruit: Recruit, trigger: int) -> Cover | None:
    if areas.is_urban(state, site.place):
        return areas.area_at(state, site.place, site.area)
    if recruit.cover is None:
        return None
    if site.building is None or not siting.takes_building(state, site, recruit):
        return _marker(state, unit, recruit.cover, trigger)
    building = _marker(state, unit, site.building.cover, trigger)
    upstairs = cover.upstairs_of(state, site.place, building)
    if upstairs is not None and siting.goes_upstairs(state, site, recruit):
        return upstairs if cover.has_room(state, unit, site.place, upstairs) else building
    return building


def _marker(state: MissionState, unit: Unit, kind: CoverKind, trigger: int) -> Cover:
    """A marker of this kind that the unit can use: one that is on its card already, or else a new one."""
    facing = None
    if kind in LOOPHOLED:  # 5.3.2
        facing = places.bearing(unit.place, trigger) or draws.choose(state, "facing", tuple(Border))
    for marker in state.covers.get(unit.place, ()):
        alike = marker.kind is kind and marker.facing is facing and marker.above is None
        if alike and cover.has_room(state, unit, unit.place, marker):
            return marker
    found = kind not in FORTIFICATIONS and cover.can_hold_more_cover(state, unit.place)
    marker = cover.add_cover(state, unit.place, kind, facing, found)
    cover.change_cover(state, unit.place, marker.name, manned=True)
    return marker


def _infiltrate(state: MissionState, unit: Unit) -> Unit:
    """A patrol arrives under the best free cover if it draws the icon, and Exposed if it does not."""
    if not draws.attempt(state, "infiltrate", unit, Mark.INFILTRATE).successes:
        return state.change(unit, exposed=True)
    return state.change(unit, cover=unit.cover or maneuver.safest_cover(state, unit, unit.place))


def _open_fire(state: MissionState, unit: Unit, trigger: int) -> None:
    if unit.role is Role.SPOTTER:
        support.enemy_barrage(state, unit, trigger)
        return
    if unit.weapon.rating is not Rating.NONE and (
        unit.place == trigger or lines.reaches(state, unit, trigger)
    ):
        engagement.open_fire(state, unit, trigger)
        clear_lane(state, unit, trigger)
    if unit.weapon.grenade and (unit.place != trigger or siting.opens_with_grenade(unit.type)):
        targets = [each for each in grenades.grenade_targets(state, unit) if each.place == trigger]
        if targets:
            clear_lane(state, unit, trigger)
            grenades.grenade(state, state.units[unit.id], pick_target(state, unit, targets))
