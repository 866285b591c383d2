"""What a side starts with, and where it may stand (3.2)."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from fof.core.errors import BadFile
from fof.core.sources import Sources
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.scenario.schema import OPENING, Opening, month_of
from fof.games.eastfront.terms import AXIS, SIDES, CounterSet, Country, Trait
from fof.hexes.sets import Hex, HexSet, has, members, only

ANYWHERE: Final = "anywhere"


class Post(NamedTuple):
    """Hexes that must hold so many blocks at the start."""

    hexes: HexSet
    blocks: int = 1
    least_cv: int = 0
    including: str = ""  # an arm or a block


class Army:
    """A counter may be fielded in its `areas`, or is `eliminated`, `awaited`, `gone` or not in the game."""

    def __init__(
        self,
        sources: Sources,
        board: Board,
        opening: Opening,
        side: int,
        counters: list[Counter],
        surprise: bool,
    ) -> None:
        self._sources, self._board, self._opening = sources, board, opening
        self._entry = entry = opening.axis if side == AXIS else opening.soviet
        self.side, self.counters = side, counters
        self.start = month_of(opening.start)
        self.is_listed = sources.option("historical", False) or opening.fixed
        axis_hexes = self._hexes(opening.axis_hexes)
        self.territory = axis_hexes if side == AXIS else board.land & ~axis_hexes
        self.front_line = self.territory & board.passable.across(board.land & ~self.territory)
        self.beside_map = self._hexes(opening.beside_map) if side == AXIS else 0
        self.room = self.territory | self._hexes(opening.battles) | self.beside_map
        self.basic = entry.basic
        self.depots = self._hexes(entry.depots)
        self.hq_hints = board.list_hexes(OPENING, entry.hqs)
        self.focus = board.list_hexes(OPENING, entry.focus) or members(self.front_line)
        self.forces = {} if self.is_listed else self._read_forces()
        self.areas: dict[int, HexSet] = {}  # where each counter that may be fielded may stand
        self.strengths: dict[int, int] = {}  # of those that leave no choice
        self.hints: dict[int, HexSet] = {}
        self.eliminated = [counter.id for counter in self.all_named(entry.eliminated)]
        self.awaited: list[int] = []
        self.gone: list[int] = []
        self._closed = board.countries[Country.HUNGARY] if surprise else 0
        if self.is_listed:
            self._read_listings()
        if not opening.fixed:
            for counter in counters:
                self._sort(counter)
        self.posts = [] if opening.fixed else self._posts()
        if not sources.findings:
            self._check_forces()

    def all_named(self, names: Iterable[str]) -> list[Counter]:
        """Those of the opening's names that are this side's blocks. The others are reported."""
        known = {counter.name: counter for counter in self.counters}
        found = [self._sources.match(OPENING, f"{SIDES[self.side]} block", name, known) for name in names]
        return [known[name] for name in found if name]

    def error(self, problem: str) -> BadFile:
        """For what shows only as the blocks are set up."""
        return self._sources.failure(OPENING, problem, (SIDES[self.side],))

    def _report(self, problem: str, *keys: str | int) -> None:
        self._sources.report(OPENING, problem, (SIDES[self.side], *keys))

    def _read_forces(self) -> dict[str, tuple[int, int]]:
        arms = sorted({counter.arm for counter in self.counters})
        given = self._entry.forces
        found = {name: self._sources.match(OPENING, "arm", name, arms) for name in given}
        return {arm: given[name] for name, arm in found.items() if arm}

    def pool(self, arm: str) -> list[Counter]:
        """The counters that a line of the starting forces is chosen from (3.22)."""
        free = [self.counters[id] for id in self.areas if id not in self.strengths]
        return [counter for counter in free if counter.arm == arm]

    def _hexes(self, text: str) -> HexSet:
        return self._board.read_hexes(OPENING, text)

    def _read_listings(self) -> None:
        for number, listing in enumerate(self._entry.listed):
            anywhere = listing.hexes.lower() == ANYWHERE
            core = self.room if anywhere else self._hexes(listing.hexes)
            area = self._board.grid.within(core, listing.spread)
            for name, _, cv in (word.partition(":") for word in listing.blocks.split()):
                for counter in self.all_named([name]):
                    if not counter.lowest <= int(cv) <= counter.max_cv:
                        self._report(f"{name} cannot have {cv} CV", "listed", number, "blocks")
                    if counter.id in self.areas or counter.id in self.eliminated:
                        self._report(f"{name} is listed twice", "listed", number, "blocks")
                    self.areas[counter.id] = core if self._opening.fixed else area & self._room_for(counter)
                    self.strengths[counter.id] = int(cv)
                    if not anywhere:
                        self.hints[counter.id] = core

    def _sort(self, counter: Counter) -> None:
        opening, board = self._opening, self._board
        if counter.id in self.areas or (
            counter.trait is Trait.DEFECTOR and counter.name not in opening.defectors
        ):
            return
        has_joined = counter.name in opening.released or (counter.trait is Trait.GROUP_E and opening.group_e)
        if (counter.nation and opening.defectors) or (counter.nation is Country.ITALY and opening.recalled):
            self.gone.append(counter.id)
        elif counter.due > self.start and not has_joined:
            self.awaited.append(counter.id)
        elif counter.due == self.start:
            self.areas[counter.id] = board.cities & board.home[self.side] & self.territory
            self.strengths[counter.id] = counter.arrival_cv
        elif counter.arm in self.forces:
            self.areas[counter.id] = self._room_for(counter)
        else:
            self.eliminated.append(counter.id)

    def _room_for(self, counter: Counter) -> HexSet:
        if counter.nation is None:
            return self.room & ~self._closed
        if counter.name in self._opening.released:
            return self.room
        return self.room & self._board.satellite_zones.get(counter.nation, 0)

    def _posts(self) -> list[Post]:
        manned = self.front_line | self._hexes(self._opening.battles) | self.beside_map
        if self.is_listed:
            return [Post(only(hex_)) for hex_ in members(manned)]
        manned |= self._hexes(self._entry.garrisons)
        special = [
            Post(self._hexes(post.hexes), post.blocks, post.least_cv, self._including(post.including))
            for post in self._entry.posts
        ]
        return special + [Post(only(hex_)) for hex_ in members(manned)]

    def _including(self, name: str) -> str:
        known = {each: None for counter in self.counters for each in (counter.arm, counter.name)}
        return name and (self._sources.match(OPENING, "arm or block", name, known) or "")

    def _check_forces(self) -> None:
        for arm, (blocks, total) in self.forces.items():
            pool = self.pool(arm)
            if blocks > len(pool) or (pool and total < blocks * pool[0].lowest):
                self._report(
                    f"{blocks} {arm} blocks with {total} CV cannot be made from {len(pool)}", "forces", arm
                )
        for id, area in self.areas.items():
            if not area:
                self._report(f"{self.counters[id].name} has nowhere to stand")

    def may_stand(self, hex_: Hex) -> CounterSet:
        """The counters that the rules of the set-up admit to a hex."""
        return sum(1 << id for id, area in self.areas.items() if has(area, hex_))
