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


class Spot(Term):
    STREET = "street"
    ACROSS_THE_ROAD = "across_the_road"
    GROUND_FLOOR = "ground_floor"
    LOW_ROOF = "low_roof"
    UPPER_STORY = "upper_story"
    HIGH_ROOF = "high_roof"
    COURTYARD = "courtyard"


# The table of 13.9.3, as the targets that each thrower is denied.
_DENIED: Final = {
    Spot.STREET: (Spot.UPPER_STORY, Spot.HIGH_ROOF),
    Spot.GROUND_FLOOR: (Spot.ACROSS_THE_ROAD, Spot.HIGH_ROOF),
    Spot.LOW_ROOF: (),
    Spot.UPPER_STORY: (Spot.ACROSS_THE_ROAD,),
    Spot.HIGH_ROOF: (Spot.GROUND_FLOOR,),
    Spot.COURTYARD: (Spot.ACROSS_THE_ROAD, Spot.UPPER_STORY, Spot.HIGH_ROOF),
}


def _spot(area: Cover) -> Spot:
    if area.kind is CoverKind.ROOM:
        return Spot.UPPER_STORY if area.story else Spot.GROUND_FLOOR
    if area.kind is CoverKind.ROOFTOP:
        return Spot.HIGH_ROOF if area.story > 1 else Spot.LOW_ROOF
    return Spot.STREET if area.kind is CoverKind.STREET else Spot.COURTYARD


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
    return _spot(area) not in _DENIED[_spot(start)]


def _can_throw_to_next_card(state: MissionState, unit: Unit, start: Cover, place: int, area: Cover) -> bool:
    if place in areas.attached_to(state, unit.place):
        return start.kind is area.kind is CoverKind.ROOM and start.story == area.story
    if area.name not in SIDES or places.step(place, SIDES[area.name]) != unit.place:
        return False
    on_that_side = start.name not in SIDES or SIDES[start.name] is opposite(SIDES[area.name])
    return on_that_side and Spot.ACROSS_THE_ROAD not in _DENIED[_spot(start)]


def areas_in_throw(state: MissionState, unit: Unit, place: int) -> list[str]:
    every = state.covers[place] if areas.is_urban(state, place) else ()
    return [area.name for area in every if can_throw(state, unit, place, area.name)]
