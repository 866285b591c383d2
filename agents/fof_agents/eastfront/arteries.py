"""Whose supply and production would be cut, or restored, if some hexes changed hands."""

from functools import lru_cache
from typing import NamedTuple

from fof.games.eastfront import lines
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH
from fof.games.eastfront.tracks import Control
from fof.games.eastfront.units import UNSUPPLIED
from fof.hexes.flood import flood
from fof.hexes.sets import Hex, HexSet, members, only, set_of


class Cut(NamedTuple):
    starved: int  # enemy blocks without a supply line
    hungry: int  # friendly ones, of those that have none now
    blockaded: int  # enemy production points


@lru_cache(maxsize=8)
def stations(board: Board) -> HexSet:
    """The only hexes whose control matters to a rail network."""
    return board.rails.across(board.land) | board.ports | board.supply_sources[0] | board.supply_sources[1]


@lru_cache(maxsize=2048)
def _network(board: Board, side: int, own: HexSet, hostile: HexSet, battles: HexSet) -> lines.Network:
    return lines.network(board, Control((own, hostile) if side == AXIS else (hostile, own), battles, 0), side)


def blocks_in(state: EastFrontState, side: int, hexes: HexSet) -> int:
    heights = state.heights[side]
    return sum([heights[hex_] for hex_ in members(hexes & state.occupied[side])])


class Arteries:
    def __init__(self, state: EastFrontState, side: int) -> None:
        self._state, self._side = state, side
        board, control = state.board, state.tracks.control
        self._stations = stations(board)
        self.railways = [lines.network(board, control, each).hexes for each in BOTH]
        self.supplied = lines.in_supply(state, side)
        self.starving = state.occupied[side] & ~self.supplied & ~board.fortresses
        self._exerting = set_of([u.hex for u in state.on_map(1 - side) if not u.marks & UNSUPPLIED])
        self._cuts: dict[tuple[HexSet, HexSet], Cut] = {}

    def _lines(self, side: int, own: HexSet, hostile: HexSet, battles: HexSet) -> tuple[HexSet, HexSet]:
        """A side's rail network, and where it has supply. Many guesses share one network."""
        board, own = self._state.board, own & self._stations
        hexes, besieged = _network(board, side, own, hostile & board.ports, battles & own)
        near = flood(hexes & ~besieged, ~hostile, board.passable, self._state.rules.supply_line - 1)
        return hexes, near | board.passable.across(near & ~hostile)

    def supplied_without(self, lost: HexSet) -> HexSet:
        control, side = self._state.tracks.control, self._side
        own, hostile = control.friendly[side] & ~lost, control.friendly[1 - side] | lost
        return self._lines(side, own, hostile, control.battles)[1]

    def relieved_by(self, hex_: Hex) -> int:
        """How many friendly blocks would regain supply if the enemy were driven from a hex."""
        if not self.starving:
            return 0
        control, side, bit = self._state.tracks.control, self._side, only(hex_)
        own, hostile = control.friendly[side] | bit, control.friendly[1 - side] & ~bit
        fed = self._lines(side, own, hostile, control.battles & ~bit)[1]
        return blocks_in(self._state, side, self.starving & fed)

    def cut(self, taken: HexSet, pinned: HexSet) -> Cut:
        """With friendly blocks in these empty hexes, and the enemy in those engaged."""
        found = self._cuts.get((taken, pinned))
        if found is None:
            found = self._cuts[taken, pinned] = self._cut(taken, pinned)
        return found

    def _cut(self, taken: HexSet, pinned: HexSet) -> Cut:
        state, side = self._state, self._side
        board, control, enemy = state.board, state.tracks.control, state.occupied[1 - side]
        battles = control.battles | pinned
        zone = board.zoc_sides.across(taken) & ~enemy
        theirs = board.zoc_sides.across(self._exerting & ~battles)
        own, hostile = (
            control.friendly[side] | taken | zone & ~theirs,
            control.friendly[1 - side] & ~taken & ~zone,
        )
        railway, fed = self._lines(1 - side, hostile, own, battles)
        lost = self.railways[1 - side] & ~railway & board.centers & state.scenario.in_play & ~taken
        hungry = self.starving and self.starving & ~self._lines(side, own, hostile, battles)[1]
        return Cut(
            blocks_in(state, 1 - side, ~fed),
            blocks_in(state, side, hungry),
            sum([board.value(hex_, side != AXIS) for hex_ in members(lost)]),
        )
