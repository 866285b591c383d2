"""Where hand grenades and pyrotechnics can be thrown in urban terrain (13.9)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import Cover, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CoverKind
from fof.games.fields_of_fire.urban import areas
from fof.games.fields_of_fire.urban.areas import SIDES, opposite
from fof_decks import Term

OUT_OF_THROW: Final = Refusal("13.9", "a grenade cannot be thrown into that area from this one")


class AreaKind(Term):
    STREET = "street"
    ACROSS_THE_ROAD = "across_the_road"
    GROUND_FLOOR = "ground_floor"
    LOW_ROOF = "low_roof"
    UPPER_STORY = "upper_story"
    HIGH_ROOF = "high_roof"
    COURTYARD = "courtyard"


# The table of 13.9.3, as the targets that each thrower is denied.
_DENIED: Final = {
    AreaKind.STREET: (AreaKind.UPPER_STORY, AreaKind.HIGH_ROOF),
    AreaKind.GROUND_FLOOR: (AreaKind.ACROSS_THE_ROAD, AreaKind.HIGH_ROOF),
    AreaKind.LOW_ROOF: (),
    AreaKind.UPPER_STORY: (AreaKind.ACROSS_THE_ROAD,),
    AreaKind.HIGH_ROOF: (AreaKind.GROUND_FLOOR,),
    AreaKind.COURTYARD: (AreaKind.ACROSS_THE_ROAD, AreaKind.UPPER_STORY, AreaKind.HIGH_ROOF),
}


def _kind_of(area: Cover) -> AreaKind:
    if area.kind is CoverKind.ROOM:
        return AreaKind.UPPER_STORY if area.story else AreaKind.GROUND_FLOOR
    if area.kind is CoverKind.ROOFTOP:
        return AreaKind.HIGH_ROOF if area.story > 1 else AreaKind.LOW_ROOF
    return AreaKind.STREET if area.kind is CoverKind.STREET else AreaKind.COURTYARD


def can_throw(state: MissionState, unit: Unit, place: int, name: str | None) -> bool:
    """From one urban area into another, or into its own."""
    start, area = areas.area_of(state, unit), areas.area_at(state, place, name)
    if start is None or area is None:
        return False
    if place != unit.place:
        return _can_throw_to_next_card(state, unit, start, place, area)
    if start.kind is area.kind is CoverKind.STREET:
        return SIDES[start.name] is not opposite(SIDES[area.name])
    if (
        start.name not in SIDES
        and area.name not in SIDES
        and CoverKind.COURTYARD not in (start.kind, area.kind)
    ):
        return start.story == area.story or start.name == area.above or area.name == start.above  # 13.9.2
    return _kind_of(area) not in _DENIED[_kind_of(start)]


def _can_throw_to_next_card(state: MissionState, unit: Unit, start: Cover, place: int, area: Cover) -> bool:
    if place in areas.attached_to(state, unit.place):
        return start.kind is area.kind is CoverKind.ROOM and start.story == area.story
    if area.name not in SIDES or places.step(place, SIDES[area.name]) != unit.place:
        return False
    on_that_side = start.name not in SIDES or SIDES[start.name] is opposite(SIDES[area.name])
    return on_that_side and AreaKind.ACROSS_THE_ROAD not in _DENIED[_kind_of(start)]


def areas_in_throw(state: MissionState, unit: Unit, place: int) -> list[str]:
    every = state.covers[place] if areas.is_urban(state, place) else ()
    return [area.name for area in every if can_throw(state, unit, place, area.name)]
