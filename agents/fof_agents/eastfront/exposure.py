"""What an enemy raid could reach through the gaps in a line, and how much that would hurt."""

from functools import cached_property

from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Weather
from fof.hexes.sets import Hex, HexSet, members, only
from fof_agents.eastfront.arteries import Arteries, blocks_in
from fof_agents.eastfront.doctrine import Doctrine

MOST_STARVED = 12
RAID = {Weather.DRY: 3, Weather.MUD: 1, Weather.SNOW: 2}  # hexes


class Exposure:
    def __init__(
        self,
        state: EastFrontState,
        side: int,
        doctrine: Doctrine,
        arteries: Arteries,
        prizes: dict[Hex, int],
        enemy_double: float,
    ) -> None:
        self._state, self._side, self._prizes = state, side, prizes
        self._doctrine, self._arteries = doctrine, arteries
        board = state.board
        self._raid = RAID[state.tracks.weather] + (enemy_double > 0)
        self._fast_ground = board.grid.all & ~(board.marsh | board.mountains)
        self._ground = ~state.tracks.control.friendly[1 - side] & state.scenario.in_play
        self._sensitive = (arteries.railways[side] | board.centers) & self._ground
        self._junctions = arteries.railways[side] & ~state.battles
        self._close = board.grid.within(state.occupied[1 - side], 1)
        self._reached: dict[HexSet, HexSet] = {}
        self._starved: dict[Hex, int] = {}
        self._harms: dict[Hex, float] = {}
        self._plunders: dict[HexSet, float] = {}
        self._known: dict[HexSet, float] = {}

    def reach(self, held: HexSet, hexes: int) -> HexSet:
        """With the side's blocks in these hexes. An enemy block that they engage cannot raid."""
        across, fast = self._state.board.passable.across, self._fast_ground
        reached = front = self._state.occupied[1 - self._side] & ~held
        left = self._state.scenario.in_play & ~(held | reached)
        for _ in range(hexes):
            front = across(front) & left
            left ^= front
            reached |= front
            front &= fast
        return reached

    @cached_property
    def open(self) -> HexSet:
        """What a raid could reach as things stand."""
        return self.reach(self._state.occupied[self._side], self._raid)

    @cached_property
    def pockets(self) -> HexSet:
        """The supplied hexes that would be so no longer, if the enemy took all that is in easy reach."""
        lost = self.reach(self._state.occupied[self._side], min(2, self._raid))
        return self._arteries.supplied & ~self._arteries.supplied_without(lost & self._ground)

    @cached_property
    def dependents(self) -> HexSet:
        """The supplied hexes that would be so no longer, if he attacked every junction that he touches."""
        threatened = self._junctions & self._close
        return self._arteries.supplied & ~self._arteries.supplied_without(threatened) & ~threatened

    def of(self, held: HexSet) -> float:
        found = self._known.get(held)
        if found is None:
            doctrine, reached = self._doctrine, self.reach(held, self._raid)
            found = doctrine.open_ground * (reached & self._ground).bit_count()
            found += self._plunder(reached & self._sensitive)
            beside = self._state.board.passable.across(reached & self._close) & held & self._junctions
            found = self._known[held] = found + doctrine.open_junction * self._plunder(beside)
            self._reached[held] = reached
        return found

    def with_each(self, held: HexSet, hexes: list[Hex]) -> list[float]:
        """Were one more hex held. One that no raid reaches changes next to nothing."""
        without = self.of(held)
        matters = self._reached[held] | self._state.occupied[1 - self._side]
        return [self.of(held | 1 << hex_) if matters >> hex_ & 1 else without for hex_ in hexes]

    def _plunder(self, hexes: HexSet) -> float:
        """A raid takes the best of them, and seldom many."""
        found = self._plunders.get(hexes)
        if found is None:
            known = self._harms
            harms = sorted([known[h] if h in known else self._harm(h) for h in members(hexes)], reverse=True)
            found = self._plunders[hexes] = sum([harm / rank for rank, harm in enumerate(harms, 1)])
        return found

    def _harm(self, hex_: Hex) -> float:
        starved, prize = self.starved_by(hex_), self._prizes.get(hex_, 0)
        harm = self._harms[hex_] = self._doctrine.open_railway * starved + self._doctrine.open_center * prize
        return harm

    def starved_by(self, hex_: Hex) -> int:
        """How many blocks draw their supply through a hex."""
        found = self._starved.get(hex_)
        if found is None:
            arteries, found = self._arteries, 0
            if arteries.railways[self._side] >> hex_ & 1:
                cut = arteries.supplied & ~arteries.supplied_without(only(hex_))
                found = min(MOST_STARVED, blocks_in(self._state, self._side, cut))
            self._starved[hex_] = found
        return found
