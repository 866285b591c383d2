"""Who holds a hex (30.1), and all else that follows from a unit's passing through."""

from fof.games.ardennes import dumps
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, HexSet, less, members, set_of


def controlled(state: ArdennesState, side: int) -> HexSet:
    """A side's towns and victory hexes. A roadblock counts as a garrison (33.1)."""
    board = state.board
    german = (state.held | less(state.roadblocks[GERMAN], state.occupied[ALLIED])) & board.controllable
    german = less(german, less(state.roadblocks[ALLIED], state.occupied[GERMAN]))
    return german if side == GERMAN else board.controllable ^ german


def waypoints(state: ArdennesState, side: int) -> HexSet:
    """The hexes where it matters that a path goes through them."""
    hexes = controlled(state, 1 - side) | state.roadblocks[1 - side]
    if side == GERMAN:
        return hexes | state.board.grid.adjacent(state.hidden_dumps)
    return hexes | state.board.dumps if state.scenario.fuel_dumps else hexes


def travel(state: ArdennesState, unit: Unit, path: list[Hex], end: int | None = None) -> None:
    """Take a unit through these hexes to the last, or on from there to a place off the map."""
    board, entered = state.board, set_of(path)
    state.put(unit.at(path[-1] if end is None else end))
    state.overrun |= entered & state.roadblocks[1 - unit.side]
    taken = entered & board.controllable & (~state.held if unit.side == GERMAN else state.held)
    state.held ^= taken
    for hex_ in members(taken & board.victory):
        state.record("taken", side=unit.side, hex=board.titled(hex_))
    if unit.side == GERMAN and entered & board.beyond_meuse and not state.meuse_crossed:
        state.meuse_crossed = True
        state.record("Meuse crossed", unit=unit.name)
    dumps.pass_by(state, unit.side, entered)
    if state.advantages:
        drop_deserted_advantages(state)


def drop_deserted_advantages(state: ArdennesState) -> None:
    """16.6"""
    state.advantages = tuple(
        each for each in state.advantages if any(state.units[unit].hex == each.place for unit in each.units)
    )


def clear_overrun_roadblocks(state: ArdennesState) -> None:
    """33.3"""
    for hex_ in members(state.overrun):
        state.record("roadblock removed", hex=state.board.titled(hex_))
    state.roadblocks = [hexes & ~state.overrun for hexes in state.roadblocks]
    state.overrun = 0
