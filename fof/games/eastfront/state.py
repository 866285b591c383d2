"""All that changes during play."""

from bisect import bisect_left
from collections.abc import Callable
from copy import copy
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final

from fof.core.pickling import fields_of
from fof.core.state import State
from fof.core.view import View
from fof.games.eastfront.fog.dossier import Dossier
from fof.games.eastfront.scenario.schema import HalfYear
from fof.games.eastfront.terms import (
    AXIS,
    SIDES,
    SOVIET,
    Stage,
)
from fof.games.eastfront.tracks import Desk, Tracks
from fof.games.eastfront.units import (
    AWAITED,
    ELIMINATED,
    NEW,
    PLACE_NAMES,
    SECRET,
    SHOWN,
    Unit,
)
from fof.hexes.rolls import Rolls
from fof.hexes.sets import Hex, HexSet, set_of

if TYPE_CHECKING:
    from fof.games.eastfront.scenario.scenario import Scenario

_id_of: Final = attrgetter("id")
_NOT_PICKLED: Final = ("board", "rules", "_rolls", "_stacks", "_marked", "_marks_asked", "commanded")


class EastFrontState(State):
    """`units[side]` is in the order of the ids. In a view the enemy's are its `backs`, in their order."""

    def __init__(self, scenario: "Scenario", tracks: Tracks) -> None:
        super().__init__()
        self.scenario = scenario
        self.board = scenario.board
        self.rules = scenario.rules
        self.tracks = tracks
        self.desk = Desk()
        self.units: list[list[Unit]] = [[], []]
        self.dossiers: list[Dossier] = []  # on each side, as the other keeps it
        self.heights: list[dict[Hex, int]] = [{}, {}]  # blocks in each hex
        self.occupied = [0, 0]
        self.full = [0, 0]
        # Answers that are kept until `put` or `field` changes a block in them. No caller may change them.
        self._rolls: list[Rolls[Unit] | None] = [None, None]
        self._stacks: list[dict[Hex, list[Unit]] | None] = [None, None]
        self._backs: list[list[Unit] | None] = [None, None]
        self._marked: list[dict[int, list[Unit]]] = [{}, {}]
        self._marks_asked = [0, 0]  # all the keys of `_marked`, together
        # What `command.commanded` last worked from, and its answer.
        self.commanded: tuple[tuple[object, ...], HexSet] = ((), 0)

    @property
    def half_year(self) -> HalfYear:
        return self.scenario.half_year(self.tracks.month)

    @property
    def battles(self) -> HexSet:
        return self.occupied[AXIS] & self.occupied[SOVIET]

    def defends(self, side: int) -> HexSet:
        """The battles in which a side is the Original Defender (7.12)."""
        return self.battles & (self.tracks.axis_defends if side == AXIS else ~self.tracks.axis_defends)

    def at(self, side: int, hex_: Hex) -> list[Unit]:
        """The blocks in a hex, or in a place off the map."""
        stacks = self._stacks[side]
        if stacks is None:
            stacks = self._stacks[side] = {}
            for unit in self.units[side]:
                stacks.setdefault(unit.hex, []).append(unit)
        return stacks[hex_].copy() if hex_ in stacks else []

    def roll(self, side: int, test: Callable[[Unit], bool]) -> list[Unit]:
        """The side's blocks that pass a test of the block alone."""
        rolls = self._rolls[side]
        if rolls is None:
            rolls = self._rolls[side] = Rolls(self.units[side], range(len(self.units[side])))
        return rolls.passing(test)

    def on_map(self, side: int) -> list[Unit]:
        return self.roll(side, _is_on_map)

    def marked(self, side: int, marks: int) -> list[Unit]:
        """The blocks with any of these marks."""
        found = self._marked[side].get(marks)
        if found is None:
            found = self._marked[side][marks] = [unit for unit in self.units[side] if unit.marks & marks]
            self._marks_asked[side] |= marks
        return found

    def is_engaged(self, unit: Unit) -> bool:
        return unit.hex in self.heights[1 - unit.side]

    def put(self, unit: Unit) -> Unit:
        """Replace a unit with its changed self."""
        units = self.units[unit.side]
        old, rolls, stacks = units[unit.id], self._rolls[unit.side], self._stacks[unit.side]
        before, units[unit.id] = old.hex, unit
        if (old.marks | unit.marks) & self._marks_asked[unit.side]:
            marked = self._marked[unit.side]
            for marks, blocks in marked.items():
                if (old.marks | unit.marks) & marks:
                    marked[marks] = _replaced(blocks, old, unit if unit.marks & marks else None)
        if rolls is not None:
            rolls.note(unit.id)
        if stacks is not None:
            stacks[before] = _replaced(stacks[before], old, unit if before == unit.hex else None)
            if before != unit.hex:
                stacks[unit.hex] = _replaced(stacks.get(unit.hex, []), old, unit)
        self._backs[unit.side] = None
        if before != unit.hex:
            if before >= 0:
                self._count(unit.side, before, -1)
            if unit.hex >= 0:
                self._count(unit.side, unit.hex, 1)
                if self.heights[unit.side][unit.hex] == 1 and self.is_engaged(unit):
                    self.begin_battle(unit.side, unit.hex)
        return unit

    def place_name(self, place: Hex) -> str:
        """As the log and saves have it: a printed number, or words for a place off the map."""
        return self.scenario.board.numbers[place] if place >= 0 else PLACE_NAMES[place]

    def tell(self, viewer: int, kind: str, /, **data: Any) -> None:
        """Log an event for one side's eyes."""
        self.record_for(SIDES[viewer], kind, **data)

    def begin_battle(self, attacker: int, hex_: Hex) -> None:
        tracks, bit = self.tracks, 1 << hex_
        tracks.new_battles |= bit
        tracks.axis_defends = tracks.axis_defends & ~bit if attacker == AXIS else tracks.axis_defends | bit

    def _count(self, side: int, hex_: Hex, change: int) -> None:
        heights, bit = self.heights[side], 1 << hex_
        height = heights[hex_] = heights.get(hex_, 0) + change
        if height:
            self.occupied[side] |= bit
        else:
            del heights[hex_]
            self.occupied[side] &= ~bit
            self.tracks.axis_defends &= ~bit
            self.tracks.new_battles &= ~bit
        is_full = height >= self.scenario.board.stacking[hex_]
        self.full[side] = self.full[side] | bit if is_full else self.full[side] & ~bit

    def field(self, side: int, units: list[Unit]) -> None:
        """Replace a whole side, without starting or ending any battle."""
        heights: dict[Hex, int] = {}
        for unit in units:
            if unit.hex >= 0:
                heights[unit.hex] = heights.get(unit.hex, 0) + 1
        stacking = self.board.stacking
        self.units[side], self.heights[side] = units, heights
        self._rolls[side] = self._stacks[side] = self._backs[side] = None
        self._marked[side], self._marks_asked[side] = {}, 0
        self.occupied[side] = set_of(heights)
        self.full[side] = set_of([hex_ for hex_, height in heights.items() if height >= stacking[hex_]])

    def backs(self, side: int) -> list[Unit]:
        """A side's blocks as the enemy sees them, in an order that depends on nothing else."""
        found = self._backs[side]
        if found is None:
            found = [
                unit.unmarked(SECRET) if unit.marks & SHOWN else unit.back()
                for unit in self.units[side]
                if unit.hex not in (ELIMINATED, AWAITED) and not unit.marks & NEW
            ]
            found.sort(
                key=lambda unit: (unit.hex, unit.marks, unit.origin, unit.suspects, unit.worn, unit.id)
            )
            self._backs[side] = found
        return found

    def clone(self) -> "EastFrontState":
        other = EastFrontState(self.scenario, copy(self.tracks))
        other.desk = self.desk
        other.units = [self.units[AXIS].copy(), self.units[SOVIET].copy()]
        other.dossiers = self.dossiers.copy()
        other.heights = [self.heights[AXIS].copy(), self.heights[SOVIET].copy()]
        other.occupied = self.occupied.copy()
        other.full = self.full.copy()
        other._backs = self._backs.copy()
        other.commanded = self.commanded
        return other

    def seen_by(self, side: str) -> "EastFrontState":
        own = SIDES.index(side)
        enemy, tracks = 1 - own, self.tracks
        other = EastFrontState(self.scenario, copy(tracks))
        other.dossiers = self.dossiers.copy()
        if own == tracks.active:
            other.desk = self.desk
        other._take_side(self, own, self.units[own].copy())
        if tracks.stage is Stage.PRODUCTION:  # which hides new arrivals
            other.field(enemy, self.backs(enemy).copy())
        elif enemy in tracks.deployed:
            other._take_side(self, enemy, self.backs(enemy).copy())
        return other

    def _take_side(self, source: "EastFrontState", side: int, units: list[Unit]) -> None:
        self.units[side] = units
        self.heights[side] = source.heights[side].copy()
        self.occupied[side] = source.occupied[side]
        self.full[side] = source.full[side]

    def fork_for(self, side: str) -> State:
        """That the enemy has an order half given is a secret too."""
        other = super().fork_for(side)
        if self.desk.order is not None and side != SIDES[self.tracks.active]:
            other.stack.pop()
        return other

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle shares the scenario's map and rules, where it would otherwise copy them."""
        fields = {name: value for name, value in fields_of(self).items() if name not in _NOT_PICKLED}
        return EastFrontState, (self.scenario, self.tracks), fields

    def start_turn(self, turn: int) -> None:
        super().start_turn(turn)
        self._rolls = [None, None]  # lest their records of changes grow for ever

    # The modules below build on this one.

    def next_phase(self) -> None:
        from fof.games.eastfront.sequence import next_phase

        next_phase(self)

    def deal_secrets(self, side: str) -> None:
        from fof.games.eastfront.fog.dealing import deal

        deal(self, 1 - SIDES.index(side))

    def to_data(self) -> dict[str, Any]:
        from fof.games.eastfront.saving import to_data

        return to_data(self)

    def restore(self, data: dict[str, Any]) -> None:
        from fof.games.eastfront.saving import restore

        restore(self, data)

    def check(self) -> None:
        from fof.games.eastfront.invariants import check

        check(self)


def _is_on_map(unit: Unit) -> bool:
    return unit.hex >= 0


def _replaced(blocks: list[Unit], old: Unit, new: Unit | None) -> list[Unit]:
    """A new list in the order of the ids, without the old block if it was there, and with the new."""
    start = end = bisect_left(blocks, old.id, key=_id_of)
    if start < len(blocks) and blocks[start] is old:
        end += 1
    blocks = blocks.copy()
    blocks[start:end] = [] if new is None else [new]
    return blocks


def position_of(view: View) -> EastFrontState:
    state = view.position
    assert isinstance(state, EastFrontState)
    return state
