"""Who commands the sky over each hex (11.0)."""

from enum import StrEnum
from functools import lru_cache

from fof.games.nato.presence import contests_airspace
from fof.games.nato.scenario.terms import WP, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.supply.lines import UNKNOWN, SupplyLines
from fof.games.nato.units import NO_MOVEMENT_SUPPLY, ON_TRAIN, PASSENGER, UNFUNDED, Unit
from fof.hexes.grid import Grid
from fof.hexes.sets import Hex, HexSet, has, less, members, only


class Airspace(StrEnum):
    FRIENDLY = "friendly"
    CONTESTED = "contested"
    ENEMY = "enemy"


def friendly(state: NatoState, side: int) -> HexSet:
    """11.1."""
    return less(covered(state, side), covered(state, 1 - side))


def enemy(state: NatoState, side: int) -> HexSet:
    """11.2."""
    return friendly(state, 1 - side)


def contested(state: NatoState) -> HexSet:
    """The hexes that both sides cover (11.3), and those that neither does."""
    return state.board.grid.all & ~(covered(state, 0) ^ covered(state, 1))


def status(state: NatoState, side: int, hex_: Hex) -> Airspace:
    if has(contested(state), hex_):
        return Airspace.CONTESTED
    return Airspace.FRIENDLY if has(covered(state, side), hex_) else Airspace.ENEMY


def covered(state: NatoState, side: int) -> HexSet:
    """The hexes within range of the side's supplied cities and units."""
    if state.air_cover[side] == UNKNOWN:
        network, units = tracing.lines(state, side), state.presence(side)
        last_units, last_surrendered, hexes = network.air_cover
        if last_units is not units or last_surrendered != state.surrendered:
            hexes = _cover(state, network)
            network.air_cover = (units, state.surrendered, hexes)
        state.air_cover[side] = hexes
    return state.air_cover[side]


def _cover(state: NatoState, network: SupplyLines) -> HexSet:
    board, side = state.board, network.side
    reach = state.rules.airspace_range
    bases = less(network.supplied_cities(), only(board.west_berlin))  # 11.5, 11.6.1
    units = _supplied_units(state, network)
    # 11.4: from East Germany, only the cities contest the sky over Denmark.
    distant = units & board.country[Nation.EAST_GERMANY] if side == WP else 0
    cover = _around(board.grid, bases | units ^ distant, reach)
    if distant:
        cover |= less(_around(board.grid, distant, reach), board.country[Nation.DENMARK])
    return cover


@lru_cache(maxsize=64)
def _around(grid: Grid, hexes: HexSet, reach: int) -> HexSet:
    """Remembered, because a move seldom changes more than one of the sets that are asked about."""
    return grid.within(hexes, reach)


def _supplied_units(state: NatoState, network: SupplyLines) -> HexSet:
    """The hexes of the units that contest airspace: those that can trace supply now (11.6.2)."""
    side = network.side
    hqs = [hq for hq in state.hqs(side) if _supplied_overland(state, hq)]
    hexes = 0
    for hq in hqs:
        if not hq.has(PASSENGER):
            hexes |= hq.bit
    contesting = state.presence(side).contesting
    hexes |= tracing.city_supply(state, network, contesting)
    for hex_ in members(less(contesting, hexes)):
        for unit in state.units_at(hex_, side):
            if contests_airspace(unit) and _supplied_afield(state, network, unit, hqs):
                hexes |= unit.bit
                break
    return hexes


def _supplied_overland(state: NatoState, hq: Unit) -> bool:
    """Supplies that come by sea win no airspace (10.9.3), and the want of a point loses none (10.8.3)."""
    if hq.has(NO_MOVEMENT_SUPPLY) and not hq.has(UNFUNDED):
        return False
    return not hq.counter.marine or tracing.hq_can_trace(state, hq)


def _supplied_afield(state: NatoState, network: SupplyLines, unit: Unit, hqs: list[Unit]) -> bool:
    for hq in hqs:
        if not hq.has(ON_TRAIN) and tracing.supply_from(state, network, hq, unit.counter, unit.bit):
            return True
    return tracing.home_supply(state, network, unit.counter, unit.bit) != 0
