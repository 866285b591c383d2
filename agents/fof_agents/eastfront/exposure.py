"""What an enemy raid could reach through the gaps in a line, and how much that would hurt."""

from fof.games.eastfront import lines
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, Weather
from fof.games.eastfront.tracks import Control
from fof.hexes.sets import Hex, HexSet, members, only

OPEN_GROUND = 0.5  # for each friendly hex that a raid could reach
OPEN_CENTER = 4.0  # for each production point
OPEN_RAILWAY = 1.5  # for each block that cutting it there would starve
MOST_STARVED = 12
RAID = {Weather.DRY: 3, Weather.MUD: 1, Weather.SNOW: 2}  # hexes


class Exposure:
    def __init__(self, state: EastFrontState, side: int, prizes: dict[Hex, int], enemy_double: float) -> None:
        self._state, self._side, self._prizes = state, side, prizes
        board, control = state.board, state.tracks.control
        self._raid = RAID[state.tracks.weather] + (enemy_double > 0)
        self._fast_ground = board.grid.all & ~(board.marsh | board.mountains)
        self._ground = ~control.friendly[1 - side] & board.land
        self._railway = lines.network(board, control, side).hexes
        self._sensitive = self._railway | board.centers & self._ground
        self._fed = state.occupied[side] & lines.in_supply(state, side)
        self._harms: dict[Hex, float] = {}
        self._plunders: dict[HexSet, float] = {}
        self._known: dict[HexSet, float] = {}

    def of(self, held: HexSet) -> float:
        """With the side's blocks in these hexes. An enemy block that they engage cannot raid."""
        found = self._known.get(held)
        if found is None:
            across = self._state.board.passable.across
            reached = front = self._state.occupied[1 - self._side] & ~held
            left = self._state.board.grid.all & ~(held | reached)
            for _ in range(self._raid):
                front = across(front) & left
                left ^= front
                reached |= front
                front &= self._fast_ground
            found = OPEN_GROUND * (reached & self._ground).bit_count()
            found = self._known[held] = found + self._plunder(reached & self._sensitive)
        return found

    def _plunder(self, hexes: HexSet) -> float:
        """A raid takes the best of them, and seldom many."""
        found = self._plunders.get(hexes)
        if found is None:
            harms = sorted([self._harm(hex_) for hex_ in members(hexes)], reverse=True)
            found = self._plunders[hexes] = sum([harm / rank for rank, harm in enumerate(harms, 1)])
        return found

    def _harm(self, hex_: Hex) -> float:
        found = self._harms.get(hex_)
        if found is None:
            state, side = self._state, self._side
            control = state.tracks.control
            own, hostile = control.friendly[side] & ~only(hex_), control.friendly[1 - side] | only(hex_)
            after = Control((own, hostile) if side == AXIS else (hostile, own), control.battles, 0)
            cut = self._fed & ~lines.supplied_hexes(state.board, after, side, state.rules.supply_line)
            starved = min(MOST_STARVED, sum([state.heights[side][each] for each in members(cut)]))
            found = self._harms[hex_] = OPEN_RAILWAY * starved + OPEN_CENTER * self._prizes.get(hex_, 0)
        return found
