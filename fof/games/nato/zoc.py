"""Zones of control (8.0)."""

from fof.games.nato import cities, special
from fof.games.nato.state import NatoState
from fof.games.nato.supply.lines import UNKNOWN
from fof.hexes.sets import HexSet, less


def zoc(state: NatoState, side: int) -> HexSet:
    """The hexes that a side's units and free cities control, whatever the terrain (8.0, 8.5.1)."""
    if state.zones[side] == UNKNOWN:
        presence = state.presence(side)
        around = state.board.grid.adjacent(presence.projecting)
        if special.border_holds_zoc(state, side):
            around = less(around, state.board.territory[1 - side])
        state.zones[side] = around | presence.holding | cities.garrisoned(state, side)
    return state.zones[side]


def ezoc(state: NatoState, side: int) -> HexSet:
    """The hexes in which this side is in an enemy zone of control."""
    return zoc(state, 1 - side)


def negated(state: NatoState, side: int) -> HexSet:
    """Where the side's own units and free cities cancel some effects of an EZOC (8.5, 30.2.3)."""
    return state.occupied(side) | cities.garrisoned(state, side)


def unnegated_ezoc(state: NatoState, side: int) -> HexSet:
    """The EZOC hexes that cut supply and support, draw flak and hinder a retreat (8.3-8.5)."""
    return less(ezoc(state, side), negated(state, side))
