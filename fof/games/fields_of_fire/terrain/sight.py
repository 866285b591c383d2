"""Line of sight (5.2.1, 5.2.2, 5.4, 9.1) and Cover & Concealment (5.2.3)."""

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CLOSE, VERY_LONG
from fof.games.fields_of_fire.terrain import layout, light
from fof.games.fields_of_fire.terrain.cover import cover_of
from fof.games.fields_of_fire.terrain.ground import BASE_LEVEL
from fof.games.fields_of_fire.urban import areas, sightlines


def limited_visibility(state: MissionState) -> bool:
    """9.0"""
    return state.visibility >= state.scenario.constants.fire.limited_visibility


def sight_range(state: MissionState) -> int:
    """The farthest that the naked eye might see. In Limited Visibility that needs illumination."""
    return CLOSE if limited_visibility(state) and not state.sky.illumination else VERY_LONG


def level(state: MissionState, unit: Unit) -> int:
    ground = state.terrain.levels.get(unit.place, BASE_LEVEL)
    if unit.cover is None:
        return ground
    cover = cover_of(state, unit)
    return ground + (cover.story or 1) if cover is not None and cover.above is not None else ground


def top_level(state: MissionState, place: int) -> int:
    """The level of the highest unit on a card, or of its ground."""
    ground = state.terrain.levels.get(place, BASE_LEVEL)
    for cover in state.covers.get(place, ()):
        if cover.above is not None and any(unit.cover == cover.name for unit in state.units_at(place)):
            return ground + 1
    return ground


def is_obscured(state: MissionState, place: int) -> bool:
    """5.4: smoke or incoming fire, which can be seen into but not through or out of."""
    for each in state.barrages:
        if each.active and each.place == place:
            return True
    return place in state.smoke


def in_sight(
    state: MissionState, origin: int, origin_level: int, place: int, place_level: int, aided: bool = False
) -> bool:
    """Sight that is `aided` is not shortened by Limited Visibility (9.1)."""
    if origin == place:
        return True
    return state.terrain.clear_line(origin, origin_level, place, place_level) and _in_view(
        state, origin, place, aided
    )


def _in_view(state: MissionState, origin: int, place: int, aided: bool) -> bool:
    """Whatever the terrain between: in range of the eye, and with no smoke in the way."""
    path = places.line(origin, place)
    if not path or len(path) > VERY_LONG:
        return False
    if len(path) > CLOSE and limited_visibility(state) and not (aided or light.is_lit(state, place)):
        return False
    if (
        state.scenario.mission.map.crest
        and _over_crest(state, origin, place)
        and places.is_diagonal(origin, place)
    ):
        return False
    if not (state.smoke or state.barrages):
        return True
    for each in path[:-1]:
        if is_obscured(state, each):
            return False
    return not is_obscured(state, origin)


def _over_crest(state: MissionState, origin: int, place: int) -> bool:
    crest = state.scenario.mission.map.crest
    return crest > 0 and (places.column_of(origin) <= crest) != (places.column_of(place) <= crest)


def sees(state: MissionState, unit: Unit, place: int) -> bool:
    """Whether a unit sees any part of a card. Nothing is seen from the Staging Area, or in it (2.5)."""
    if unit.place < places.FIRST_MAP_PLACE or place < places.FIRST_MAP_PLACE:
        return False
    if state.scenario.urban:
        return place == unit.place or any(
            sees_area(state, unit, place, name) for name in _areas_shown(state, place)
        )
    return _sees_level(state, unit, place, None)


def sees_unit(state: MissionState, unit: Unit, other: Unit) -> bool:
    if unit.place < places.FIRST_MAP_PLACE or other.place < places.FIRST_MAP_PLACE:
        return False
    if state.scenario.urban:
        return sees_area(state, unit, other.place, other.cover)
    return _sees_level(state, unit, other.place, other)


def _sees_level(state: MissionState, unit: Unit, place: int, other: Unit | None) -> bool:
    """`in_sight`, of the level of `other` or else the card's highest."""
    origin = unit.place
    if origin == place:
        return True
    path = places.line(origin, place)
    if not path:
        return False
    if len(path) > CLOSE:  # no terrain lies between adjacent cards
        height = top_level(state, place) if other is None else level(state, other)
        if not state.terrain.clear_line(origin, level(state, unit), place, height):
            return False
    return _in_view(state, origin, place, state.visibility != 0 and _is_aided(state, unit))


def sees_area(state: MissionState, unit: Unit, place: int, name: str | None) -> bool:
    """13.8.2: on or from an urban card, sight runs from one area to another."""
    way = sightlines.way(
        state, unit.place, areas.area_of(state, unit), place, areas.area_at(state, place, name)
    )
    if way is sightlines.Way.DOWN_THE_STREET:
        return _in_view(state, unit.place, place, _is_aided(state, unit))
    height = level(state, unit.but(place=place, cover=name))
    return way is sightlines.Way.USUAL and in_sight(
        state, unit.place, level(state, unit), place, height, _is_aided(state, unit)
    )


def _areas_shown(state: MissionState, place: int) -> list[str | None]:
    """A card's areas at ground level, and any higher ones that are occupied."""
    held = [unit.cover for unit in state.stacks().get(place, ())]
    if not areas.is_urban(state, place):
        return list(dict.fromkeys([None, *held]))
    return [area.name for area in state.covers[place] if not area.story or area.name in held]


def _is_aided(state: MissionState, unit: Unit) -> bool:
    """By a night observation device (9.3), or by the fixed line of an FPL that is firing (7.2.4)."""
    if not state.visibility:
        return False
    return light.sees_in_the_dark(state, unit) or (unit.fpl is not None and unit.target is not None)


def places_in_sight(state: MissionState, unit: Unit) -> list[int]:
    """The cards that a unit sees, nearest first, beginning with its own."""
    nearby = (unit.place, *places.rays(unit.place, VERY_LONG))
    return [place for place in nearby if layout.exists(state, place) and sees(state, unit, place)]


def concealment(state: MissionState, place: int, origin: int | None = None) -> int:
    """5.2.3: the higher value across a dark border from `origin`, and otherwise the lower."""
    card = state.terrain.card(place)
    if card is None:
        return 0
    if origin is None or origin == place:
        return card.concealment_white
    value = card.concealment_white if state.terrain.is_white(place, origin) else card.concealment_dark
    return value + state.scenario.constants.fire.crest * _over_crest(state, origin, place)


def reveal_from_staging(state: MissionState) -> None:
    _reveal(state, [(place, BASE_LEVEL) for place in layout.staging_places(state)])


def reveal_terrain(state: MissionState) -> None:
    """5.2: turn up each face-down card that a friendly unit sees."""
    if layout.face_down(state):
        scouts = [unit for unit in state.side(True) if unit.place >= places.FIRST_MAP_PLACE]
        _reveal(state, list(dict.fromkeys((unit.place, level(state, unit)) for unit in scouts)))


def _reveal(state: MissionState, posts: list[tuple[int, int]]) -> None:
    """Nearest first, because each card turned up may open the view to the next."""
    hidden = layout.face_down(state)
    for origin, origin_level in posts:
        for place in places.rays(origin, VERY_LONG):
            if place in hidden and in_sight(state, origin, origin_level, place, BASE_LEVEL):
                layout.turn_up(state, place)
