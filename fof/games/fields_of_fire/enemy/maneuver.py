"""Where enemy units go when they take cover, fall back or advance (8.6.1, 8.6.3)."""

from fof.games.fields_of_fire import draws, places, units
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.enemy import compass, turns
from fof.games.fields_of_fire.enemy.targets import is_watched
from fof.games.fields_of_fire.fire import lines
from fof.games.fields_of_fire.pieces import BUILDINGS, EMPLACEMENTS, MORTAR_ROLES, Cover, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CoverKind, SpecialRule, Tactics
from fof.games.fields_of_fire.terrain import cover, layout, sight
from fof.games.fields_of_fire.urban import areas
from fof_decks import Border


def usable_covers(state: MissionState, unit: Unit, place: int) -> list[Cover]:
    """The markers on a card that have room. The enemy never moves upstairs."""
    if areas.is_urban(state, place):
        rooms = areas.ground_rooms(state, place)
        return [
            each
            for each in rooms
            if place != unit.place or not movement.why_not_occupy(state, unit, place, each.name)
        ]
    markers = state.covers.get(place, ())
    return [each for each in markers if each.above is None and cover.has_room(state, unit, place, each)]


def safest_cover(state: MissionState, unit: Unit, place: int) -> str | None:
    """8.6.1E: the best protection on a card."""
    markers = usable_covers(state, unit, place)
    if not markers:
        return None
    return draws.best(state, "enemy cover", markers, lambda each: -_protection(state, unit, place, each)).name


def _protection(state: MissionState, unit: Unit, place: int, marker: Cover) -> int:
    steps = unit.steps + units.steps_in(cover.occupants(state, place, marker.name))
    crowding = max(0, steps - state.scenario.constants.fire.crowding_above)
    targeted = sum(each.value for each in state.attacks if (each.place, each.cover) == (place, marker.name))
    return cover.cover_value(state, marker) - crowding + targeted


def _fighting_cover(state: MissionState, unit: Unit, place: int) -> str | None:
    """8.6.1E: the best cover from which an advancing unit can open fire."""
    markers = [
        each for each in usable_covers(state, unit, place) if _can_fight_from(state, unit, place, each)
    ]
    if not markers:
        return None
    return draws.best(state, "enemy cover", markers, lambda each: -cover.cover_value(state, each)).name


def _can_fight_from(state: MissionState, unit: Unit, place: int, marker: Cover) -> bool:
    if unit.role in MORTAR_ROLES and marker.kind in (*BUILDINGS, *EMPLACEMENTS):
        return False
    if marker.facing is None:
        return marker.kind is not CoverKind.DEEP_BUNKER
    inside = unit.but(place=place, cover=marker.name, target=None)
    return any(lines.can_open_fire_on(state, inside, other.place) for other in state.side(True))


def _can_leave(unit: Unit) -> bool:
    return not (unit.type.immobile or unit.mined or unit.exposed or unit.is_vehicle or unit.aboard)


def _can_enter(state: MissionState, unit: Unit, place: int) -> bool:
    if not layout.exists(state, place) or layout.is_staging(state, place):
        return False
    return movement.why_not_move(state, unit, place) is None


def is_at_its_edge(state: MissionState, place: int) -> bool:
    """Outside the boundaries, or where a step back would take him there."""
    behind = places.step(place, compass.rear(state, place))
    return not (layout.in_bounds(state, place) and layout.in_bounds(state, behind))


def leave_map(state: MissionState, unit: Unit) -> None:
    state.record("enemy_leaves", unit=unit.id, why="off_map")
    units.remove(state, unit)


def _ways_back(state: MissionState, unit: Unit) -> list[int]:
    behind = compass.fan(unit.place, compass.rear(state, unit.place))
    return [place for place in behind if _can_enter(state, unit, place)]


def can_fall_back(state: MissionState, unit: Unit) -> bool:
    return _can_leave(unit) and (is_at_its_edge(state, unit.place) or bool(_ways_back(state, unit)))


def fall_back(state: MissionState, unit: Unit) -> None:
    """8.6.3: off the map, or else out of sight, or else to the best cover."""
    if is_at_its_edge(state, unit.place):
        leave_map(state, unit)
        return
    place = draws.best(state, "fall back", _ways_back(state, unit), lambda each: _danger(state, unit, each))
    _go_to_safety(state, unit, place)


def _danger(state: MissionState, unit: Unit, place: int) -> tuple[bool, int]:
    markers = [cover.cover_value(state, each) for each in usable_covers(state, unit, place)]
    shelter = sight.concealment(state, place) + max(markers, default=0)
    return is_watched(state, unit.but(place=place, cover=None)), -shelter


def go(state: MissionState, unit: Unit, place: int, marker: str | None) -> None:
    layout.turn_up(state, place)
    movement.move(state, unit, place, marker)


def _go_to_safety(state: MissionState, unit: Unit, place: int) -> None:
    go(state, unit, place, safest_cover(state, unit, place))


def can_go_straight_back(state: MissionState, unit: Unit) -> bool:
    behind = places.step(unit.place, Border.N)
    return _can_leave(unit) and (not layout.exists(state, behind) or _can_enter(state, unit, behind))


def go_straight_back(state: MissionState, unit: Unit) -> None:
    """8.4.5: he crosses a boundary if a card lies there, and leaves the map if none does."""
    behind = places.step(unit.place, Border.N)
    if layout.exists(state, behind):
        _go_to_safety(state, unit, behind)
    else:
        leave_map(state, unit)


def ways_to_charge(state: MissionState, unit: Unit) -> list[int]:
    """The friendly-occupied cards next to it in its own column, unless it shares a card with some already."""
    column = [places.step(unit.place, direction) for direction in (Border.S, Border.N)]
    if state.units_at(unit.place, True):
        return []
    return [place for place in column if state.units_at(place, True) and _can_enter(state, unit, place)]


def ways_towards(state: MissionState, unit: Unit, goals: list[int]) -> list[int]:
    """The cards that it may enter which bring it nearer to the closest of `goals`."""
    if not goals or not _can_leave(unit):
        return []
    gauge = _rows_and_columns if state.scenario.has(SpecialRule.NO_DIAGONAL_MOVES) else places.distance
    gap = min(gauge(unit.place, goal) for goal in goals)
    closest = [goal for goal in goals if gauge(unit.place, goal) == gap]
    return [
        place
        for place in places.neighbours(unit.place)
        if any(gauge(place, goal) < gap for goal in closest) and _can_enter(state, unit, place)
    ]


def _rows_and_columns(origin: int, place: int) -> int:
    rows = abs(places.row_of(place) - places.row_of(origin))
    return rows + abs(places.column_of(place) - places.column_of(origin))


def _ways_to_opponents(state: MissionState, unit: Unit) -> list[int]:
    held = [other.place for other in state.side(True) if not layout.is_staging(state, other.place)]
    return ways_towards(state, unit, held)


def _overruns(state: MissionState, unit: Unit) -> bool:
    at_the_bottom = places.row_of(unit.place) == 1 and compass.has_front_line(state)
    return at_the_bottom and turns.tactics(state) is Tactics.OVERRUN and _can_leave(unit)


def _ways_ahead(state: MissionState, unit: Unit) -> list[int]:
    ahead = places.step(unit.place, Border.S)
    if not (compass.has_front_line(state) and layout.exists(state, ahead)) or layout.is_staging(state, ahead):
        return _ways_to_opponents(state, unit)
    return [ahead] if _can_enter(state, unit, ahead) else []


def can_advance(state: MissionState, unit: Unit) -> bool:
    return _overruns(state, unit) or bool(_ways_ahead(state, unit))


def advance(state: MissionState, unit: Unit) -> None:
    """Straight ahead; where no card lies there, towards the closest opponent."""
    if _overruns(state, unit):
        leave_map(state, unit)
        return
    place = draws.choose(state, "advance", _ways_ahead(state, unit))
    go(state, unit, place, _fighting_cover(state, unit, place))


def _ways_to_infiltrate(state: MissionState, unit: Unit) -> list[int]:
    ways = _ways_to_opponents(state, unit)
    return [place for place in ways if movement.why_not_infiltrate(state, unit, place) is None]


def can_infiltrate(state: MissionState, unit: Unit) -> bool:
    return bool(_ways_to_infiltrate(state, unit)) or can_advance(state, unit)


def infiltrate(state: MissionState, unit: Unit) -> None:
    """Towards the closest opponent; an advance if it may not infiltrate."""
    ways = _ways_to_infiltrate(state, unit)
    if not ways:
        advance(state, unit)
        return
    place = draws.choose(state, "advance", ways)
    layout.turn_up(state, place)
    movement.infiltrate(state, unit, place, _fighting_cover(state, unit, place))
