"""The results of an activity check: when each is legal, and what it does (8.6)."""

from collections.abc import Callable
from typing import NamedTuple

from fof.games.fields_of_fire import draws, piles, units
from fof.games.fields_of_fire.command import carrying, movement, rally, reconstitution
from fof.games.fields_of_fire.enemy import maneuver, situations
from fof.games.fields_of_fire.enemy.packages import spare_counters
from fof.games.fields_of_fire.enemy.targets import pick_target
from fof.games.fields_of_fire.enemy_tables import Behavior
from fof.games.fields_of_fire.fire import concentration, engagement, grenades
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import UnitType
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Rating, Role


class Conduct(NamedTuple):
    is_legal: Callable[[MissionState, Unit], bool]
    carry_out: Callable[[MissionState, Unit], None]


def _can_take_cover(state: MissionState, unit: Unit) -> bool:
    markers = maneuver.usable_covers(state, unit, unit.place)
    if markers:
        return movement.why_not_take_position(state, unit, markers[0].name) is None
    return movement.why_not_seek_cover(state, unit) is None


def _take_cover(state: MissionState, unit: Unit) -> None:
    marker = maneuver.safest_cover(state, unit, unit.place)
    if marker is None:
        movement.seek_cover(state, unit)
    else:
        movement.take_position(state, unit, marker)


def _grenade_targets_from_the_open(state: MissionState, unit: Unit) -> list[Unit]:
    if unit.cover is None or movement.why_not_take_position(state, unit, None) is not None:
        return []
    return grenades.grenade_targets(state, unit.but(cover=None, exposed=True))


def _can_grenade(state: MissionState, unit: Unit) -> bool:
    return bool(grenades.grenade_targets(state, unit) or _grenade_targets_from_the_open(state, unit))


def _grenade(state: MissionState, unit: Unit) -> None:
    if not grenades.grenade_targets(state, unit):  # it has to come out first (5.3.2)
        movement.take_position(state, unit, None)
        unit = state.units[unit.id]
    targets = grenades.grenade_targets(state, unit)
    if targets:
        grenades.grenade(state, unit, pick_target(state, unit, targets, thrown=True))


def _can_concentrate(state: MissionState, unit: Unit) -> bool:
    return bool(concentration.concentration_targets(state, unit))


def _concentrate(state: MissionState, unit: Unit) -> None:
    concentration.concentrate(
        state, unit, pick_target(state, unit, concentration.concentration_targets(state, unit))
    )


def _can_attack(state: MissionState, unit: Unit) -> bool:
    return _can_grenade(state, unit) or _can_concentrate(state, unit)


def _attack(state: MissionState, unit: Unit) -> None:
    if _can_grenade(state, unit):
        _grenade(state, unit)
    else:
        _concentrate(state, unit)


def _cards_to_shift_to(state: MissionState, unit: Unit) -> list[int]:
    flanks = situations.flanking_cards(state, unit)
    return [place for place in flanks if engagement.why_not_shift_fire(state, unit, place) is None]


def _shift_fire(state: MissionState, unit: Unit) -> None:
    engagement.shift_fire(state, unit, draws.choose(state, "enemy target", _cards_to_shift_to(state, unit)))


def _withdraw(state: MissionState, unit: Unit) -> None:
    """8.6.2: the unit goes back into hiding, as a marker of the letter that brought it."""
    units.remove(state, unit)
    if unit.place not in state.contacts:
        state.contacts[unit.place] = unit.contact


def can_rally(state: MissionState, unit: Unit) -> bool:
    """The enemy sheds a pin, climbs as far as Fire Team, or turns back to its Good Order side."""
    if unit.aboard:
        return False
    can_rise = unit.lat in (Role.PARALYZED_TEAM, Role.LITTER_TEAM)
    return (unit.pinned or can_rise or unit.flipped) and rally.why_not_rally(unit) is None


def attempt_rally(state: MissionState, unit: Unit) -> None:
    rally.rally(state, unit, unit)


def _squads_within_firepower(state: MissionState, unit: Unit) -> list[UnitType]:
    """6.5.2: an A-rated squad needs an A-rated Fire Team."""
    teams = situations.teams_with(state, unit)
    automatic = any(team.role is Role.FIRE_TEAM and team.type.weapon.rating is Rating.A for team in teams)
    spare = spare_counters(state, state.scenario.enemy.squads)
    return [squad for squad in spare if automatic or squad.weapon.rating is not Rating.A]


def _reconstitute(state: MissionState, unit: Unit) -> None:
    squad = draws.choose(state, "squad", _squads_within_firepower(state, unit))
    reconstitution.reconstitute_squad(state, situations.teams_with(state, unit)[: squad.steps], squad, unit)


def _carry_casualty(state: MissionState, unit: Unit) -> None:
    maneuver.fall_back(state, unit if unit.casualties else carrying.pick_up_casualty(state, unit))


def _casualty_areas(state: MissionState, unit: Unit, place: int) -> list[str | None]:
    areas = [None, *(marker.name for marker in maneuver.usable_covers(state, unit, place))]
    return [area for area in areas if piles.pile_at(state, place, area).enemy_casualties]


def _can_go_to_casualty(state: MissionState, unit: Unit) -> bool:
    here = _casualty_areas(state, unit, unit.place)
    if here:
        return movement.why_not_take_position(state, unit, here[0]) is None
    return bool(maneuver.ways_towards(state, unit, situations.casualties_in_sight(state, unit)))


def _go_to_casualty(state: MissionState, unit: Unit) -> None:
    here = _casualty_areas(state, unit, unit.place)
    if here:
        movement.take_position(state, unit, here[0])
        return
    ways = maneuver.ways_towards(state, unit, situations.casualties_in_sight(state, unit))
    place = draws.choose(state, "advance", ways)
    there = _casualty_areas(state, unit, place)
    maneuver.go(state, unit, place, there[0] if there else maneuver.safest_cover(state, unit, place))


BEHAVIORS: dict[Behavior, Conduct] = {
    Behavior.NONE: Conduct(lambda state, unit: True, lambda state, unit: None),
    Behavior.COVER: Conduct(_can_take_cover, _take_cover),
    Behavior.FALL_BACK: Conduct(maneuver.can_fall_back, maneuver.fall_back),
    Behavior.GRENADE: Conduct(_can_grenade, _grenade),
    Behavior.CONCENTRATE: Conduct(_can_concentrate, _concentrate),
    Behavior.ATTACK: Conduct(_can_attack, _attack),
    Behavior.SHIFT_FIRE: Conduct(lambda state, unit: bool(_cards_to_shift_to(state, unit)), _shift_fire),
    Behavior.WITHDRAW: Conduct(lambda state, unit: True, _withdraw),
    Behavior.ADVANCE: Conduct(maneuver.can_advance, maneuver.advance),
    Behavior.INFILTRATE: Conduct(maneuver.can_infiltrate, maneuver.infiltrate),
    Behavior.RALLY: Conduct(can_rally, attempt_rally),
    Behavior.RECONSTITUTE: Conduct(
        lambda state, unit: bool(_squads_within_firepower(state, unit)), _reconstitute
    ),
    Behavior.CARRY_CASUALTY: Conduct(maneuver.can_fall_back, _carry_casualty),
    Behavior.GO_TO_CASUALTY: Conduct(_can_go_to_casualty, _go_to_casualty),
}
