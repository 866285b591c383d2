"""The default set-up: a sound line, with the mobile blocks massed where the scenario's plan says.

Which block stands where, and how the strength is shared, vary with the game's seed, so that knowing
the default is not knowing the enemy.
"""

from random import Random
from typing import Final

from fof.games.eastfront.matching import Matching
from fof.games.eastfront.scenario.armies import Army
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.terms import Kind, Trait
from fof.hexes.sets import Hex, HexSet, has, members, only, select, set_of

# From those best left to hold a line to those best kept for a blow.
ORDER_OF_USE: Final = ("satellite", "infantry", "static", "cavalry", "mech", "shock", "armor", "para", "hq")
RESERVE_STACK: Final = 3
ABROAD: Final = 9  # hexes that a restricted satellite would go out of its way to stay at home
SUPREME_BIAS: Final = -0.5  # the supreme HQ is far from the focus, but not idle


class Deployment:
    """`places` and `strengths` are by counter id, for the counters that are fielded."""

    def __init__(self, board: Board, army: Army, supplied: HexSet, random: Random) -> None:
        self._board, self._army, self._supplied, self._random = board, army, supplied, random
        self.places: dict[int, Hex] = {}
        self._heights = [0] * board.grid.size
        self._full = set_of([hex_ for hex_ in board.grid.hexes if board.stacking[hex_] < 1])
        self._every_hex = list(range(board.grid.size))
        self._least: dict[int, int] = {}
        self._fielded = self._choose_blocks()
        self._man_posts()
        self._place_hqs()
        self._place_reserves()
        self.strengths = self._share_strength()

    def _choose_blocks(self) -> list[Counter]:
        army = self._army
        fielded = [army.counters[id] for id in army.strengths]
        for arm, (blocks, _) in army.forces.items():
            pool = army.pool(arm)
            self._random.shuffle(pool)
            pool.sort(key=lambda counter: (counter.trait is not Trait.SS, -counter.max_cv))
            fielded += pool[:blocks]
        self._random.shuffle(fielded)
        return sorted(fielded, key=lambda c: ORDER_OF_USE.index(c.arm) if c.arm in ORDER_OF_USE else 0)

    def _put(self, id: int, hex_: Hex) -> None:
        self.places[id] = hex_
        self._heights[hex_] += 1
        if self._heights[hex_] >= self._board.stacking[hex_]:
            self._full |= only(hex_)

    def _man_posts(self) -> None:
        """The posts of one hex and one block come first, and count toward the larger ones."""
        army = self._army
        hexes = {hex_: 1 for post in army.posts if post.blocks == 1 for hex_ in members(post.hexes)}
        seats = [(hex_, "", 0) for hex_ in hexes]
        for post in army.posts:
            if post.blocks > 1:
                spread = sorted(members(post.hexes), key=lambda hex_: hex_ in hexes)
                seats = [seat for seat in seats if not has(post.hexes, seat[0])]
                seats += [
                    (spread[n % len(spread)], "" if n else post.including, post.least_cv)
                    for n in range(post.blocks)
                ]
        matching = Matching([self._suited(*seat) for seat in seats])
        for number, (hex_, _, _) in enumerate(seats):
            if not matching.fill(number):
                raise army.error(f"no block is left to stand in {self._board.numbers[hex_]}")
        for number, id in matching.sitter.items():
            self._put(id, seats[number][0])
            self._least[id] = seats[number][2]

    def _suited(self, hex_: Hex, including: str, least_cv: int) -> list[int]:
        army = self._army
        suited = [
            counter
            for counter in self._fielded
            if has(army.areas[counter.id], hex_)
            and counter.max_cv >= least_cv
            and (including in (counter.arm, counter.name) if including else not counter.is_hq)
        ]
        suited.sort(
            key=lambda each: each.nation is not None and not has(self._board.countries[each.nation], hex_)
        )
        return [counter.id for counter in suited]

    def _free(self, counter: Counter) -> list[Hex]:
        army = self._army
        area = army.areas[counter.id] & ~army.beside_map
        hexes = (area & army.territory or area) & ~self._full
        if not hexes:
            raise army.error(f"there is no room for {counter.name}")
        return select(self._every_hex, hexes & self._supplied or hexes)

    def _place_hqs(self) -> None:
        army, grid = self._army, self._board.grid
        hqs = [counter for counter in army.counters if counter.is_hq and counter in self._fielded]
        for number, hq in enumerate(hqs):
            if hq.id in self.places:
                continue
            crowded = grid.within(set_of(self.places[each.id] for each in hqs if each.id in self.places), 1)
            room = [hex_ for hex_ in self._free(hq) if army.is_listed or not has(crowded, hex_)]  # 3.24
            hint = army.hq_hints[number] if number < len(army.hq_hints) else room[0]
            self._put(hq.id, min(room, key=lambda hex_: grid.distance(hex_, hint)))

    def _place_reserves(self) -> None:
        reserves = [counter for counter in reversed(self._fielded) if counter.id not in self.places]
        focus = self._army.focus
        for number, counter in enumerate(reserves):
            aim = focus[number % len(focus)] if focus else self._free(counter)[0]
            self._put(
                counter.id, min(self._free(counter), key=lambda hex_: self._drawback(counter, hex_, aim))
            )

    def _drawback(self, counter: Counter, hex_: Hex, aim: Hex) -> float:
        army, board = self._army, self._board
        hint = army.hints.get(counter.id, 0)
        if hint.bit_count() == 1:
            return hint != only(hex_)
        if counter.kind is Kind.STATIC:
            return self._heights[hex_] - has(board.centers, hex_) * 2
        if counter.nation is not None and army.areas[counter.id] != army.room:
            abroad = ABROAD * (board.rows[hex_].country is not counter.nation)
            return board.grid.distance(hex_, aim) + self._heights[hex_] * 2 + abroad
        crowding = self._heights[hex_] / RESERVE_STACK + (self._heights[hex_] >= RESERVE_STACK)
        return board.grid.distance(hex_, aim) + crowding - has(army.front_line, hex_) / 2

    def _share_strength(self) -> dict[int, int]:
        """Each step goes to the weakest block, counting those near the focus and the guards as weaker."""
        army, distance = self._army, self._board.grid.distance
        strengths = dict(army.strengths)
        for arm, (_, total) in army.forces.items():
            blocks = [counter for counter in army.pool(arm) if counter.id in self.places]
            bias = {}
            for counter in blocks:
                strengths[counter.id] = max(counter.lowest, self._least.get(counter.id, 0))
                remoteness = min((distance(self.places[counter.id], hex_) for hex_ in army.focus), default=0)
                bias[counter.id] = min(remoteness, 3) / 2 + self._random.random() - counter.max_cv / 2
                bias[counter.id] += counter.is_supreme * SUPREME_BIAS
            for _ in range(total - sum(strengths[counter.id] for counter in blocks)):
                growing = [counter.id for counter in blocks if strengths[counter.id] < counter.max_cv]
                if growing:
                    strengths[min(growing, key=lambda id: strengths[id] + bias[id])] += 1
        return strengths
