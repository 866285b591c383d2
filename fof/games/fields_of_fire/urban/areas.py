"""The areas of an urban terrain card (13.1, 13.3, 13.4, 13.7)."""

from typing import Final

from msgspec.structs import replace

from fof.games.fields_of_fire import piles, places
from fof.games.fields_of_fire.pieces import Cover, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COURTYARD, STREETS, CoverKind
from fof.games.fields_of_fire.terrain.cover import UPSTAIRS, WORDS, cover_name, cover_named, occupants
from fof_decks import Block, Border, TerrainCard

ROOM: Final = WORDS[CoverKind.ROOM]  # the first ground-floor area, which every urban card has
SIDES: Final = {name: side for side, name in STREETS.items()}

_COMPASS: Final = tuple(Border)


def eighths(one: Border, other: Border) -> int:
    """The angle between two directions, in eighths of a turn: 0 to 4."""
    turn = abs(_COMPASS.index(one) - _COMPASS.index(other))
    return min(turn, len(_COMPASS) - turn)


def opposite(direction: Border) -> Border:
    return _COMPASS[(_COMPASS.index(direction) + len(_COMPASS) // 2) % len(_COMPASS)]


def streets_towards(direction: Border) -> list[str]:
    """The one street on that side of a card, or the two that meet at that corner."""
    return [name for side, name in STREETS.items() if eighths(side, direction) <= 1]


def block_at(state: MissionState, place: int) -> Block | None:
    """The kind of building on a card. None for any card that is not urban."""
    card = state.terrain.card(place) if state.scenario.urban else None
    return None if card is None else card.block


def is_urban(state: MissionState, place: int) -> bool:
    return state.scenario.urban and block_at(state, place) is not None


def is_compound(state: MissionState, place: int) -> bool:
    return block_at(state, place) is Block.COMPOUND


def is_stronghold(state: MissionState, place: int) -> bool:
    """8.8"""
    return is_compound(state, place) or place in state.town.barricades


def attached_to(state: MissionState, place: int) -> list[int]:
    """13.7: the cards that are part of the same building."""
    pairs = [places.area(pair) for pair in state.scenario.mission.town.attached]
    return [other for pair in pairs if place in pair for other in pair if other != place]


def area_at(state: MissionState, place: int, name: str | None) -> Cover | None:
    """None on a card that is not urban. A unit that has yet to be given an area counts as indoors."""
    return cover_named(state, place, name or ROOM) if is_urban(state, place) else None


def area_of(state: MissionState, unit: Unit) -> Cover | None:
    return area_at(state, unit.place, unit.cover)


def ground_rooms(state: MissionState, place: int) -> list[Cover]:
    return [each for each in state.covers[place] if each.kind is CoverKind.ROOM and not each.story]


def is_breached(state: MissionState, place: int, outside: str) -> bool:
    return (place, outside) in state.town.breaches


def lay_out(state: MissionState, place: int, card: TerrainCard) -> None:
    """Give a card that has just been turned up its areas. An attached side has no street."""
    joined = attached_to(state, place)
    found = [
        Cover(name, CoverKind.STREET, value=card.concealment_dark)
        for side, name in STREETS.items()
        if places.step(place, side) not in joined
    ]
    if card.block is Block.COMPOUND:
        found.append(Cover(COURTYARD, CoverKind.COURTYARD))
    for number in (1, 2) if card.block in (Block.COMPLEX, Block.DETACHED) else (1,):
        found += _floors(card, number)
    state.covers[place] = tuple(found)


def _floors(card: TerrainCard, number: int) -> list[Cover]:
    """13.3: an upper story is as strong as the ground floor; a rooftop has its marker's value alone."""
    floors = [Cover(cover_name(ROOM, number), CoverKind.ROOM, value=card.inside)]
    if card.multi_story:
        floors.append(replace(floors[0], name=cover_name(UPSTAIRS, number), above=floors[0].name, story=1))
    if card.rooftop:
        name = cover_name(WORDS[CoverKind.ROOFTOP], number)
        floors.append(Cover(name, CoverKind.ROOFTOP, above=floors[-1].name, story=len(floors)))
    return floors


def raise_barricade(state: MissionState, place: int) -> None:
    """13.5"""
    if is_urban(state, place) and place not in state.town.barricades:
        state.town = replace(state.town, barricades=(*state.town.barricades, place))
        state.record("barricade", place=places.name(place))


def set_up(state: MissionState) -> None:
    for place in places.area(state.scenario.mission.town.barricaded):
        raise_barricade(state, place)


def settle(state: MissionState) -> None:
    """Whatever other rules have put "in the open" on an urban card goes into one of its areas."""
    for unit in list(state.units.values()):
        if unit.cover is None and is_urban(state, unit.place):
            free = [
                room.name
                for room in ground_rooms(state, unit.place)
                if all(other.friendly is unit.friendly for other in occupants(state, unit.place, room.name))
            ]
            indoors = free and not (unit.is_vehicle or unit.aboard)
            state.change(unit, cover=free[0] if indoors else _near_street(state, unit.place))
    for pile in [pile for pile in state.piles if pile.cover is None and is_urban(state, pile.place)]:
        piles.move_pile(state, pile, _near_street(state, pile.place))


def _near_street(state: MissionState, place: int) -> str:
    streets = [each.name for each in state.covers[place] if each.kind is CoverKind.STREET]
    return STREETS[Border.S] if STREETS[Border.S] in streets else streets[0]


def smoke_in(state: MissionState, place: int, name: str | None) -> int:
    """13.9.3: the best screen in one area."""
    return max(
        (each.value for each in state.town.smoke if (each.place, each.area) == (place, name)), default=0
    )


def clear_markers(state: MissionState) -> None:
    """3.8"""
    if state.town.smoke or state.town.halted:
        state.town = replace(state.town, smoke=(), halted=())
