"""Flight paths and sea lanes, which may be of any length (14.1.2, 14.2.2, 16.3)."""

from functools import lru_cache

from fof.games.nato import cities, surrender
from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.terms import NATO, WP, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import Unit
from fof.hexes.flood import NO_LIMIT, Spread
from fof.hexes.hexsides import Hexsides
from fof.hexes.sets import HexSet, only


def by_air(state: NatoState, unit: Unit, through: HexSet, among: HexSet) -> HexSet:
    """Which of some hexes a flight leads to. One from a box comes over any friendly edge (16.1.2)."""
    board = state.board
    start = unit.bit
    if not unit.on_map:
        for sector in board.sectors.values():
            if sector.side == unit.side:
                start |= sector.edge
    return spread(board.all_sides, start & through, through & board.grid.all).among(among)


def by_sea(state: NatoState, unit: Unit, through: HexSet, among: HexSet) -> HexSet:
    """Which of some hexes a voyage leads to. One from the Strategic Reserve comes by its sea edge."""
    board = state.board
    start = unit.bit if unit.on_map else board.regions.sea_entries[unit.side]
    return spread(board.all_sides, start & through, through).among(among)


@lru_cache(maxsize=256)
def spread(sides: Hexsides, start: HexSet, through: HexSet, limit: int = NO_LIMIT) -> Spread:
    """A flood, remembered: each decision of a segment asks for much the same ones."""
    return Spread(start, through, sides, limit)


def ferry_waters(state: NatoState, side: int) -> HexSet:
    """14.2.4."""
    danish = surrender.cities_of(state, Nation.DENMARK)
    holds_denmark = not danish & ~cities.controlled(state, NATO)
    return _waters(state.board, baltic=side == WP or holds_denmark, north_sea=side == NATO)


def transport_waters(state: NatoState, side: int) -> HexSet:
    """16.2.5."""
    if side == NATO:
        return _waters(
            state.board, baltic=not surrender.has_surrendered(state, Nation.DENMARK), north_sea=True
        )
    return _waters(state.board, baltic=True, north_sea=surrender.nato_is_out_of_denmark(state))


@lru_cache(maxsize=64)
def _waters(board: Board, baltic: bool, north_sea: bool) -> HexSet:
    """The sea zones with their coasts, and the rivers that lead from them to inland ports."""
    waters = (board.regions.baltic if baltic else 0) | (board.regions.north_sea if north_sea else 0)
    for port in board.inland_ports:
        if board.grid.within(port.river, 1) & waters:
            waters |= port.river & ~board.coastal | only(port.hex)
    return waters


def friendly_ports(state: NatoState, side: int) -> HexSet:
    """A port without a city goes with its country, or with whoever stands in it."""
    board = state.board
    held = (tracing.friendly_territory(state, side) | state.occupied(side)) & ~board.cities
    return board.ports & (cities.controlled(state, side) | held) & ~state.occupied(1 - side)


def blockaded_ports(state: NatoState, side: int) -> HexSet:
    """The inland ports that sea transport cannot use (16.2.1.1)."""
    closed = 0
    supplied = tracing.supplied_cities(state, side)
    for port in state.board.inland_ports:
        if port.river & state.occupied(1 - side) or not only(port.hex) & supplied:
            closed |= only(port.hex)
    return closed
