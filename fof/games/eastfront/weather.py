"""Chapter 12: the weather, and what it does to the ground and to speed."""

from functools import lru_cache

from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SOVIET, Weather
from fof.hexes.sets import Hex, HexSet


def determine(state: EastFrontState) -> None:
    tracks = state.tracks
    tracks.weather = _roll(state, "East", state.scenario.climates[0][tracks.month % 12])
    tracks.west_weather = _roll(state, "West", state.scenario.climates[1][tracks.month % 12])


def _roll(state: EastFrontState, front: str, forecast: tuple[Weather, ...]) -> Weather:
    dice = [state.luck.roll("weather") for _ in range(2)] if len(forecast) > 1 else []
    weather = forecast[sum(dice) % 2]
    state.record("weather", front=front, weather=weather.name.lower(), dice=dice)
    return weather


def first_player(weather: Weather) -> int:
    """12.21. The East Front's weather decides."""
    return SOVIET if weather is Weather.SNOW else AXIS


def at(state: EastFrontState, hex_: Hex) -> Weather:
    return state.tracks.west_weather if state.board.west_front >> hex_ & 1 else state.tracks.weather


def _hexes_in(board: Board, east: Weather, west: Weather, weather: Weather) -> HexSet:
    hexes = board.land & ~board.west_front if east is weather else 0
    return hexes | (board.west_front if west is weather else 0)


def marsh(state: EastFrontState) -> HexSet:
    """What counts as marsh today (12.24)."""
    return _marsh(state.board, state.tracks.weather, state.tracks.west_weather)


@lru_cache(maxsize=64)
def _marsh(board: Board, east: Weather, west: Weather) -> HexSet:
    frozen, muddy = (_hexes_in(board, east, west, weather) for weather in (Weather.SNOW, Weather.MUD))
    return board.marsh & ~frozen | muddy & ~board.mountains


def is_paralyzed(state: EastFrontState, side: int, hex_: Hex) -> bool:
    """The Axis in the snow of the first winter."""
    return side == AXIS and at(state, hex_) is Weather.SNOW and state.half_year.paralysis


def speed(state: EastFrontState, side: int, counter: Counter, hex_: Hex) -> int:
    """By the weather of the hex where the move begins (12.23)."""
    return 1 if is_paralyzed(state, side, hex_) else counter.speed[at(state, hex_)]
