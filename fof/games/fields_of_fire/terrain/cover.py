"""Cover markers (5.3)."""

from typing import Any, Final

from msgspec.structs import replace

from fof.games.fields_of_fire import draws, piles, places
from fof.games.fields_of_fire.pieces import BUILDINGS, URBAN_AREAS, Cover, Unit
from fof.games.fields_of_fire.scenario import BuildingResult
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COURTYARD, CoverKind
from fof_decks import Border

UPSTAIRS: Final = "upstairs"
TOWER: Final = "tower"

WORDS: Final = {
    CoverKind.BASIC: "cover",
    CoverKind.LIGHT_BUILDING: "building",
    CoverKind.STRONG_BUILDING: "building",
    CoverKind.FOXHOLES: "foxholes",
    CoverKind.TRENCH: "trench",
    CoverKind.BUNKER: "bunker",
    CoverKind.PILLBOX: "pillbox",
    CoverKind.DEEP_BUNKER: "dugout",
    CoverKind.CAVE: "cave",
    CoverKind.COURTYARD: COURTYARD,
    CoverKind.ROOM: "room",
    CoverKind.ROOFTOP: "roof",
    CoverKind.WRECK: "wreck",
}


def cover_named(state: MissionState, place: int, name: str | None) -> Cover | None:
    if name is not None:
        for cover in state.covers.get(place, ()):
            if cover.name == name:
                return cover
    return None


def cover_of(state: MissionState, unit: Unit) -> Cover | None:
    return None if unit.cover is None else cover_named(state, unit.place, unit.cover)


def cover_value(state: MissionState, cover: Cover | None) -> int:
    if cover is None:
        return 0
    return state.scenario.constants.cover[cover.kind].value if cover.value is None else cover.value


def upstairs_of(state: MissionState, place: int, cover: Cover) -> Cover | None:
    return next((each for each in state.covers[place] if each.above == cover.name), None)


def occupants(state: MissionState, place: int, cover: str | None) -> list[Unit]:
    return [unit for unit in state.stacks().get(place, ()) if unit.cover == cover]


def has_room(state: MissionState, unit: Unit, place: int, cover: Cover) -> bool:
    """Whether a marker is free of opponents and can hold the unit (5.3, 5.3.2)."""
    if unit.is_vehicle:
        return False
    if cover.kind in URBAN_AREAS:  # which both sides may share (13.1)
        return True
    steps = unit.steps
    for other in state.units_at(place):
        if other.cover == cover.name and other.id != unit.id:
            if other.friendly is not unit.friendly:
                return False
            steps += other.steps
    return not cover.capacity or steps <= cover.capacity


def can_hold_more_cover(state: MissionState, place: int) -> bool:
    """Whether a card is below its cover potential."""
    card = state.terrain.card(place)
    if card is None:
        return False
    left = card.cover_potential
    for cover in state.covers.get(place, ()):
        left -= cover.found
    return left > 0


def draw_building(state: MissionState, place: int) -> BuildingResult | None:
    """5.3.3: a draw on the mission's table, on a card that has buildings."""
    card = state.terrain.card(place)
    if card is None or not card.buildings:
        return None
    return draws.choose(state, "building", state.scenario.buildings[card.name])


def discover_cover(state: MissionState, place: int) -> Cover:
    """The marker that a successful search for cover finds."""
    building = draw_building(state, place)
    return add_cover(state, place, CoverKind.BASIC if building is None else building.cover, found=True)


def add_cover(
    state: MissionState, place: int, kind: CoverKind, facing: Border | None = None, found: bool = False
) -> Cover:
    """Place a marker and, for a tall building, its upper story or tower (5.2.2B)."""
    constants = state.scenario.constants
    name = _free_name(state, place, WORDS[kind])
    cover = _place(state, place, Cover(name, kind, constants.cover[kind].capacity, facing, found=found))
    card = state.terrain.card(place)
    if kind in BUILDINGS and card is not None and (card.tower or card.multi_story):
        upper = _free_name(state, place, TOWER if card.tower else UPSTAIRS)
        capacity = constants.fire.tower_capacity if card.tower else 0
        _place(state, place, Cover(upper, kind, capacity, above=name))
    return cover


def remove_cover(state: MissionState, place: int, name: str, shelter: str | None = None) -> None:
    """Take a marker away. Whoever and whatever was under it is left in `shelter`, or in the open."""
    for unit in occupants(state, place, name):
        state.change(unit, cover=shelter)
    piles.move_pile(state, piles.pile_at(state, place, name), shelter)
    state.covers[place] = tuple(cover for cover in state.covers[place] if cover.name != name)


def turn_cover(state: MissionState, place: int, name: str, facing: Border | None) -> None:
    """5.3.2: only before the mission begins."""
    change_cover(state, place, name, facing=facing)


def change_cover(state: MissionState, place: int, name: str, /, **changes: Any) -> None:
    covers = state.covers[place]
    state.covers[place] = tuple(replace(each, **changes) if each.name == name else each for each in covers)


def _free_name(state: MissionState, place: int, word: str) -> str:
    number = 1
    while cover_named(state, place, cover_name(word, number)) is not None:
        number += 1
    return cover_name(word, number)


def cover_name(word: str, number: int) -> str:
    """The name of a card's first, second or later marker of one sort: trench, trench2."""
    return word if number == 1 else f"{word}{number}"


def _place(state: MissionState, place: int, cover: Cover) -> Cover:
    state.covers[place] = (*state.covers.get(place, ()), cover)
    state.record(
        "cover_placed",
        place=places.name(place),
        cover=cover.name,
        cover_kind=cover.kind.value,
        value=cover_value(state, cover),
    )
    return cover
