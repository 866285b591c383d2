"""Which part of the map to show: the whole front is several screens wide and long."""

from fof.games.nato.decisions import Question
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.state import NatoState
from fof.hexes.sets import Hex, HexSet, members, only, set_of

HALVES_ACROSS = 27  # half hexes between a window's east and west edges, for 98 columns
WHOLE_MAP_ROWS = 28  # a play area no longer than this is shown from end to end
ROWS = 15
CONTACT = 2  # hexes between the two sides, where the action is


def is_large(state: NatoState) -> bool:
    land = members(state.scenario.in_play & state.board.land)
    return state.board.grid.centre(land[-1])[0] - state.board.grid.centre(land[0])[0] >= WHOLE_MAP_ROWS


def main_window(state: NatoState) -> HexSet:
    """A small play area's units and cities, or else the place where the most is going on."""
    if is_large(state):
        return _over_most_of(state, _action(state), ROWS)
    cities = state.home_cities[WP] | state.home_cities[NATO]
    interest = state.occupied(WP) | state.occupied(NATO) | cities
    window = _over_most_of(state, interest, WHOLE_MAP_ROWS)
    lines = [state.board.grid.centre(hex_)[0] for hex_ in members(window & interest)]
    return set_of(
        hex_ for hex_ in members(window) if lines[0] <= state.board.grid.centre(hex_)[0] <= lines[-1]
    )


def around(state: NatoState, hex_: Hex, rows: int = ROWS) -> HexSet:
    return _over_most_of(state, only(hex_), rows)


def strips(state: NatoState, region: HexSet) -> list[HexSet]:
    """Windows that cover a region between them, from west to east."""
    spots = [state.board.grid.centre(hex_) for hex_ in members(region)]
    halves = [half for _, half in spots]
    windows = []
    for west in range(max(halves), min(halves) - 1, -HALVES_ACROSS):
        lines = [line for line, half in spots if west - HALVES_ACROSS < half <= west]
        if lines:
            windows.append(_window(state, lines[0], lines[-1] + 1 - lines[0], west + 1 - HALVES_ACROSS))
    return windows


def _action(state: NatoState) -> HexSet:
    """What the pending question is about; or the battles to come; or where the armies are closest."""
    question = state.stack[-1] if state.stack else None
    if isinstance(question, Question):
        if question.hex >= 0:
            return only(question.hex)
        if question.unit >= 0 and state.units[question.unit].on_map:
            return state.units[question.unit].bit
    board = state.board
    pact, nato = state.occupied(WP), state.occupied(NATO) & ~only(board.west_berlin)
    contact = pact & board.grid.within(nato, CONTACT) | nato & board.grid.within(pact, CONTACT)
    return state.combat.markers | state.combat.breakthroughs or contact or pact | nato or board.cities


def _over_most_of(state: NatoState, interest: HexSet, rows: int) -> HexSet:
    """The window that holds the greatest number of these hexes, with them in its middle."""
    spots = [state.board.grid.centre(hex_) for hex_ in members(interest)]

    def held(north: int, east: int) -> list[tuple[int, int]]:
        return [
            spot
            for spot in spots
            if north <= spot[0] < north + rows and east <= spot[1] < east + HALVES_ACROSS
        ]

    norths, easts = sorted({line for line, _ in spots}), sorted({half for _, half in spots})
    inside = max((held(north, east) for north in norths for east in easts), key=len)
    halves = [half for _, half in inside]
    north = (inside[0][0] + inside[-1][0] + 2 - rows) // 2
    return _window(state, north, rows, (min(halves) + max(halves) + 2 - HALVES_ACROSS) // 2)


def _window(state: NatoState, north: int, rows: int, east: int) -> HexSet:
    window = 0
    for hex_ in members(state.scenario.in_play):
        line, half = state.board.grid.centre(hex_)
        if north <= line < north + rows and east <= half < east + HALVES_ACROSS:
            window |= only(hex_)
    return window
