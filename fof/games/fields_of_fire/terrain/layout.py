"""The map's extent, turning its cards up, and its growth (2.2, 2.5, 8.4.5)."""

from collections.abc import Callable
from functools import cache

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain.ground import BASE_LEVEL, Ground
from fof.games.fields_of_fire.urban import areas
from fof_decks import TerrainCard


def in_bounds(state: MissionState, place: int) -> bool:
    """2.4.1: within the boundaries, between the Line of Departure and the Limit of Advance."""
    sector = state.sector
    return places.within(place, 1, sector.last_row, sector.first_column, sector.last_column)


def is_staging(state: MissionState, place: int) -> bool:
    if place >= places.FIRST_MAP_PLACE or not state.scenario.mission.map.staging:
        return False
    row, sector = places.STAGING_ROW, state.sector
    return places.within(place, row, row, sector.first_column, sector.last_column)


def exists(state: MissionState, place: int) -> bool:
    """Whether a card lies there, face up or down, the Staging Area's included."""
    return place in state.terrain.ground or in_bounds(state, place) or is_staging(state, place)


def cards_around(state: MissionState, place: int) -> list[int]:
    """The adjacent cards, less the Staging Area's."""
    return [each for each in places.neighbours(place) if exists(state, each) and not is_staging(state, each)]


def last_row(state: MissionState) -> int:
    return state.sector.last_row


def columns(state: MissionState) -> range:
    return range(state.sector.first_column, state.sector.last_column + 1)


def row_places(state: MissionState, row: int) -> list[int]:
    first, last = places.at(row, state.sector.first_column), places.at(row, state.sector.last_column)
    return list(range(first, last + 1))


def staging_places(state: MissionState) -> list[int]:
    return row_places(state, places.STAGING_ROW) if state.scenario.mission.map.staging else []


def starting_places(state: MissionState) -> list[int]:
    """2.3.5: the cards on which the company enters the mission."""
    position = state.scenario.mission.position
    if position is not None:
        return list(places.area(position.cards))
    return staging_places(state) or list(state.sector.landing_zones)


def map_places(state: MissionState) -> list[int]:
    """The cards within the boundaries, row 1 first."""
    sector = state.sector
    return list(_grid(sector.last_row, sector.first_column, sector.last_column))


@cache
def _grid(rows: int, first_column: int, last_column: int) -> tuple[int, ...]:
    across = range(first_column, last_column + 1)
    return tuple(places.at(row + 1, column) for row in range(rows) for column in across)


def face_down(state: MissionState) -> list[int]:
    """Not for the caller to change."""
    sector = state.sector
    return state.terrain.lacking(_grid(sector.last_row, sector.first_column, sector.last_column))


def turn_up(state: MissionState, place: int, fits: Callable[[TerrainCard], bool] | None = None) -> bool:
    """Turn up the card at a place, or grow the map to it (8.4.5). False if no card can lie there."""
    if place in state.terrain.ground:
        return True
    if not (in_bounds(state, place) or can_grow(state, place)):
        return False
    fits = fits or _zone_filter(state, place)
    card, hills = state.terrain_deck.deal(state.luck, f"terrain {places.name(place)}", fits)
    hills += fixed_hills(state, place)
    state.terrain = state.terrain.with_card(place, Ground(card, hills))
    state.record("terrain", place=places.name(place), card=card.number, name=card.name, hills=hills)
    if card.block is not None:
        areas.lay_out(state, place, card)
    return True


def _zone_filter(state: MissionState, place: int) -> Callable[[TerrainCard], bool] | None:
    zone = next((each for each in state.scenario.mission.map.zones if place in places.area(each.cards)), None)
    return None if zone is None else zone.admits


def fixed_hills(state: MissionState, place: int) -> int:
    """How many levels the mission itself raises a card."""
    heights, row, column = state.scenario.mission.map.heights, places.row_of(place), places.column_of(place)
    if row > len(heights) or not 1 <= column <= len(heights[row - 1]):
        return 0
    return int(heights[row - 1][column - 1]) - BASE_LEVEL


def can_grow(state: MissionState, place: int) -> bool:
    mission = state.scenario.mission
    if not 1 <= places.row_of(place) <= mission.rows + mission.map.grows_forward:
        return False
    sideways = mission.map.grows_sideways
    return -sideways < places.column_of(place) <= mission.columns + sideways and spare_cards(state) > 0


def spare_cards(state: MissionState) -> int:
    """The cards by which the map could still grow. Those that lie face down are counted in the deck."""
    deck = state.terrain_deck
    return sum(not deck.cards[number - 1].hill for number in deck.left) - len(face_down(state))
