"""Opening, keeping up, shifting and ceasing fire (6.0, 6.1, 6.3)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.enemy.lanes import clear_lane
from fof.games.fields_of_fire.fire import lines, volume
from fof.games.fields_of_fire.pieces import HQ_ROLES, Fire, Unit, Vof
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import layout, sight
from fof.games.fields_of_fire.units import steps_in
from fof.games.fields_of_fire.urban import areas

NOT_FIRING: Final = Refusal("4.2.4l", "only a unit that is exerting a VOF can shift its fire")
ALREADY_AIMED: Final = Refusal("4.2.4l", "it is already firing at that card")
AT_POINT_BLANK: Final = Refusal("6.1.2", "it must keep firing at the opponents on its own card")
OUT_OF_REACH: Final = Refusal("6.3.3", "that card is outside its range, its sight or its firing arc")
ONLY_VEHICLES: Final = Refusal("10.3", "it engages vehicles by AT fire, in the vehicle phase")
UNSPOTTED_THERE: Final = Refusal("6.3.3", "fire cannot be shifted onto Unspotted units")

# Looking up a member of an enum is slow, and these are wanted for every unit.
_MORTAR_TEAM: Final = Role.MORTAR_TEAM
_SNIPER: Final = Role.SNIPER


def update_fire(state: MissionState) -> None:
    """6.0: bring the map up to date after any change, except during the Combat Effects Segment."""
    if state.fire_basis == basis(state) and not state.scenario.urban:
        return
    census, terrain = state.census(), state.terrain
    _update_fire(state)
    at_rest = state.census() is census and state.terrain is terrain  # so a second update would do nothing
    state.fire_basis = basis(state) if at_rest else ()


def basis(state: MissionState) -> tuple[object, ...]:
    """All that an update reads, outside a town."""
    return (
        state.census(),
        state.terrain,
        state.sector,
        state.visibility,
        state.sky,
        state.fire,
        state.covers.copy(),
        state.smoke.copy(),
        state.barrages.copy(),
        state.mortar_fire.copy(),
        state.attacks.copy(),
    )


def _update_fire(state: MissionState) -> None:
    sight.reveal_terrain(state)
    if state.scenario.urban:
        areas.settle(state)
    enemies = state.side(False)
    if not (enemies or state.fire or state.scenario.defensive):
        return
    for unit in enemies:
        if not unit.spotted:
            _join_spotted_neighbours(state, unit)
        if unit.role is _MORTAR_TEAM:
            _lone_mortar_reacts(state, unit)
    falling: dict[str, list[int]] = {}  # the cards under the fire of each unit that keeps its aim
    for unit in list(state.units.values()):
        if unit.fpl is not None:
            _keep_line(state, unit)
        elif unit.target is not None:
            _keep_firing(state, unit, unit.target, falling)
    _open_new_fire(state)
    _lay_fire(state, falling)


def _open_new_fire(state: MissionState) -> None:
    idle = [
        unit
        for unit in state.units.values()
        if unit.target is None
        and unit.has_vof
        and unit.place >= places.FIRST_MAP_PLACE
        and not unit.holds_fire
        and unit.fpl is None
        and lines.can_fire(state, unit)
    ]
    if not idle:
        return
    ours, theirs = lines.opposed_cards(state, False), lines.opposed_cards(state, True)
    still_idle = [
        unit for unit in idle if not _look_for_target(state, unit, theirs if unit.friendly else ours)
    ]
    if len(still_idle) < len(idle):  # a new PDF may be one that they can join
        for unit in still_idle:
            _look_for_target(state, unit, [])


def _join_spotted_neighbours(state: MissionState, unit: Unit) -> None:
    """8.5: no card holds both Spotted and Unspotted enemies."""
    if lines.holds_opponents(state, unit.place, True):
        state.change(unit, spotted=True)
        state.record("spotted", units=[unit.id], place=places.name(unit.place))


def _lone_mortar_reacts(state: MissionState, unit: Unit) -> None:
    """8.6.5"""
    if not unit.serves_as(Role.MORTAR_TEAM) or len(state.units_at(unit.place, False)) > 1:
        return
    if any(other.armed for other in state.units_at(unit.place, True)):
        state.change(unit, flipped=True)
        state.record("lone_mortar", unit=unit.id)


def _keep_line(state: MissionState, gun: Unit) -> None:
    """7.2.4: a gun on its FPL heeds no enemy. It loses the marker once it can no longer fire along it."""
    if gun.out_of_ammo or gun.lat is not None:
        state.change(gun, fpl=None)
        if gun.target is not None:
            _stop(state, gun)


def _keep_firing(state: MissionState, unit: Unit, aim: int, falling: dict[str, list[int]]) -> None:
    """6.1.2"""
    if not lines.can_fire(state, unit):
        _stop(state, unit)
    elif aim == unit.place:
        walled_off = areas.is_urban(state, aim) and not lines.sees_opponents(state, unit, aim)
        if walled_off or not lines.can_fire_point_blank(state, unit):
            _stop(state, unit)
    elif lines.must_fight_point_blank(state, unit):
        open_fire(state, unit, unit.place)
    elif sight.is_obscured(state, unit.place) and lines.can_fire_point_blank(state, unit):
        state.change(unit, target=unit.place, fires_over=False)
        state.record("fire_blinded", unit=unit.id, place=places.name(unit.place))
    elif lines.faces(state, unit, aim) and (cards := lines.cards_under_fire(state, unit, aim)):
        falling[unit.id] = cards
    else:
        _stop(state, unit)


def _look_for_target(state: MissionState, unit: Unit, opposed: list[int]) -> bool:
    """6.1.1, 6.3.5: its own card first, then the card's PDFs, and only then a new one."""
    if unit.place in opposed and lines.must_fight_point_blank(state, unit):
        open_fire(state, unit, unit.place)
        return True
    options = _lines_to_join(state, unit)
    if opposed and not options:
        in_range = places.in_line(unit.place, unit.weapon.range)
        options = [place for place in opposed if place in in_range and _may_open_on(state, unit, place)]
    if options:
        place = choose_target(state, unit, options)
        open_fire(state, unit, place)
        if not unit.friendly:
            clear_lane(state, unit, place)
    return bool(options)


def _lines_to_join(state: MissionState, unit: Unit) -> list[int]:
    aims: list[int] = []
    for other in state.units_at(unit.place, unit.friendly):
        aim = other.target
        if aim is None or aim in aims:
            continue
        if lines.reaches(state, unit, aim) and not lines.ignores(state, unit, aim):
            aims.append(aim)
    return aims


def _may_open_on(state: MissionState, unit: Unit, place: int) -> bool:
    """Only the enemy opens fire on a card that both sides hold (6.1.1, 8.6.1A)."""
    return lines.can_open_fire_on(state, unit, place) and not (unit.friendly and state.units_at(place, True))


def choose_target(state: MissionState, unit: Unit, options: list[int]) -> int:
    """The card that a unit engages, by the priorities of 6.1.1."""
    if len(options) == 1:
        return options[0]
    return draws.best(state, "target", sorted(options), lambda place: _priority(state, unit, place))


def _priority(state: MissionState, unit: Unit, place: int) -> tuple[int, ...]:
    opponents = state.units_at(place, not unit.friendly)
    cards = places.distance(unit.place, place)
    if unit.serves_as(Role.SNIPER):
        if any(other.role in HQ_ROLES or other.role is Role.LEADER for other in opponents):
            return (0, cards)
        return (1, _projected(state, opponents), -steps_in(opponents))
    if unit.friendly:
        return (not opponents, cards, _projected(state, opponents))
    return (-steps_in(opponents),)


def _projected(state: MissionState, stack: list[Unit]) -> int:
    """The strongest VOF that these units exert. Silence ranks below the weakest."""
    values = [volume.basic_vof(state, unit)[1] for unit in stack if unit.target is not None]
    return min(values, default=state.scenario.constants.fire.all_pinned + 1)


def _lay_fire(state: MissionState, falling: dict[str, list[int]]) -> None:
    """6.2.1: place every basic VOF afresh."""
    fire: dict[int, tuple[Fire, ...]] = {}
    for unit in state.units.values():
        if unit.target is None:
            continue
        vof, value = volume.basic_vof(state, unit, unit.target == unit.place)
        markers: tuple[Fire, ...] = (Fire(unit.id, unit.friendly, unit.place, vof, value),)
        if unit.role is _SNIPER and unit.serves_as(_SNIPER) and not unit.pinned:
            sniper = state.scenario.constants.fire.sniper
            markers += (Fire(unit.id, unit.friendly, unit.place, Vof.SNIPER, sniper),)
        for place in falling.get(unit.id) or lines.cards_under_fire(state, unit, unit.target):
            fire[place] = fire.get(place, ()) + markers
    state.fire = fire
    # 7.11.5: concentrated fire lasts only as long as the VOF that it adds to.
    state.attacks = [
        attack
        for attack in state.attacks
        if attack.grenade
        or any(
            (each.source, each.origin) == (attack.source, attack.origin)
            for each in fire.get(attack.place, ())
        )
    ]


def open_fire(state: MissionState, unit: Unit, place: int) -> None:
    """Aim a unit's basic VOF, if it has one to use. The next `update_fire` places the markers."""
    if lines.can_fire(state, unit) and (unit.fpl is not None or not lines.ignores(state, unit, place)):
        state.change(unit, target=place, fires_over=False, holds_fire=False)
        state.record(
            "open_fire",
            unit=unit.id,
            friendly=unit.friendly,
            origin=places.name(unit.place),
            place=places.name(place),
        )


def _stop(state: MissionState, unit: Unit) -> None:
    state.change(unit, target=None, fires_over=False, fpl=None)
    state.attacks = [attack for attack in state.attacks if attack.grenade or attack.source != unit.id]


def cease_fire(state: MissionState, place: int, friendly: bool) -> None:
    """4.2.4k: one side's units on a card all stop. At the next update they open fire again if they can."""
    firing = [unit for unit in state.units_at(place, friendly) if unit.target is not None]
    for unit in firing:
        _stop(state, unit)
    if firing:
        state.record("cease_fire", units=[unit.id for unit in firing], place=places.name(place))


def cease_idle_enemy_fire(state: MissionState) -> None:
    """8.6.4: enemy units that have nobody under their fire look for another target."""
    update_fire(state)
    idle = [
        unit
        for unit in state.side(False)
        if unit.target is not None
        and not any(
            lines.sees_opponents(state, unit, place) and not lines.ignores(state, unit, place)
            for place in volume.firing_at(state, unit)
        )
    ]
    for unit in idle:
        _stop(state, unit)
        state.record("cease_fire", units=[unit.id], place=places.name(unit.place))
    if idle:
        update_fire(state)


def why_not_shift_fire(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    if unit.target is None and unit.fpl is None:
        return NOT_FIRING
    if place == unit.target:
        return ALREADY_AIMED
    if lines.must_fight_point_blank(state, unit):
        return AT_POINT_BLANK
    if not (layout.exists(state, place) and lines.reaches(state, unit, place)):
        return OUT_OF_REACH
    if any(not other.spotted for other in state.units_at(place, not unit.friendly)):
        return UNSPOTTED_THERE
    return ONLY_VEHICLES if lines.ignores(state, unit, place) else None


def shift_fire(state: MissionState, unit: Unit, place: int) -> None:
    """4.2.4l: the order passes to all of that side on the card. Those who cannot reach the card stop."""
    for other in state.units_at(unit.place, unit.friendly):
        if other.target is None and other.id != unit.id:
            continue
        _stop(state, other)
        if lines.reaches(state, other, place) and not lines.ignores(state, other, place):
            state.change(other, target=place, fires_over=True)
    if not unit.friendly:
        clear_lane(state, unit, place)
    state.record("shift_fire", unit=unit.id, origin=places.name(unit.place), place=places.name(place))
