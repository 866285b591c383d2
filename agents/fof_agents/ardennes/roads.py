"""The last move of the game: a victory hex counts only if a supplied road reaches it (30.1)."""

from fof.games.ardennes import control, supply
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import Unit
from fof.games.ardennes.zoc import zone_of
from fof.hexes.flood import NO_LIMIT, flood
from fof.hexes.sets import HexSet, has, members, only
from fof_agents.ardennes.answers import Hexes
from fof_agents.ardennes.atlas import Atlas
from fof_agents.operations.fields import Field

DETOUR = 0.15  # of a point, for closing one of several roads to it
CLOSING = 0.003  # and for each hex nearer to one


def points_denied(state: ArdennesState, atlas: Atlas, unit: Unit, hexes: Hexes) -> Field:
    """By an Allied unit in each of these hexes, beyond what its friends deny."""
    board, without = state.board, state.clone()
    if unit.hex >= 0:
        without.put(unit.at(board.place("waiting")))
    roads = supply.Lines(without, GERMAN).roads
    scoring = (control.controlled(state, GERMAN) & board.victory | state.exits) & roads
    sides, near = state.ground.roads.without(state.gaps), board.grid.within(roads, 1)
    traffic = atlas.mask(scoring)[atlas.objectives] @ atlas.lanes
    known: dict[HexSet, float] = {0: 0.0}
    denied: Field = -CLOSING * atlas.distance[hexes][:, members(scoring)].min(axis=1, initial=99)
    for index, hex_ in enumerate(hexes.tolist()):
        if scoring and has(near, hex_):
            closed = (zone_of(state.ground, unit.at(hex_)) | only(hex_)) & roads & ~state.occupied[GERMAN]
            if closed not in known:
                left = roads & ~closed
                reached = flood(board.sources[GERMAN] & left, left, sides, NO_LIMIT)
                known[closed] = (scoring & ~reached).bit_count() + DETOUR * traffic[members(closed)].max()
            denied[index] += known[closed]
    return denied
