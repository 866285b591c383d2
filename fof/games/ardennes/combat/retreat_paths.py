"""The paths of a retreat, and the priorities among them (17.1, 17.2, 17.4, 17.6)."""

from collections.abc import Iterator
from typing import Final, TypeAlias

from fof.games.ardennes import stacking
from fof.games.ardennes.movement.barriers import Barriers, british_limits
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, BOXES, GERMAN
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of

Path: TypeAlias = list[Hex]
Rank: TypeAlias = tuple[bool, ...]  # which of the priorities a path fails, the weightiest first

MOST_EXTRA_HEXES: Final = 4  # that a unit goes in search of room


class RetreatPaths:
    def __init__(self, state: ArdennesState, unit: Unit, through_zone: bool = True) -> None:
        """`through_zone`: the first hex may be an empty one in an enemy zone."""
        self._state, self._unit = state, unit
        ground, barriers = state.ground, Barriers(state, unit)
        fleeing = state.battle.defenders if state.battle else ()
        cover = set_of(other.hex for other in state.on_map(unit.side) if other.id not in fleeing)
        self.exposed = barriers.zoc & ~cover
        barred = barriers.enemy | barriers.hex_bonds | british_limits(state, unit) | only(unit.hex)
        self._open = state.board.grid.all & ~barred & ~(state.hidden_dumps if unit.side == GERMAN else 0)
        self._first = self._open if through_zone else self._open & ~self.exposed
        self._roads = ground.roads.without(state.gaps)
        if unit.counter.vehicle:
            sides = ground.drivable.without(state.gaps)
        else:
            sides = ground.land.without(ground.meuse.without(self._roads))
        self._sides = sides.without(barriers.side_bonds)

    def options(self, length: int, stop_exposed: bool = False) -> dict[int, Path]:
        """Each place where a retreat of this length may end, with its path. Empty if the unit is lost."""
        for outward in (True, False):
            ranked: dict[Rank, list[tuple[int, Path]]] = {}
            for end, path in self._paths([], length, outward):
                if stop_exposed or end < 0 or not has(self.exposed, end):
                    ranked.setdefault(self._rank(end, path), []).append((end, path))
            for rank in sorted(ranked):
                if found := self._with_room(dict(reversed(ranked[rank]))):
                    return found
        return {}

    def _onward(self, path: Path) -> HexSet:
        if not path:
            return self._sides.across(only(self._unit.hex)) & self._first
        return self._sides.across(only(path[-1])) & self._open & ~self.exposed & ~set_of(path)

    def _paths(self, path: Path, length: int, outward: bool) -> Iterator[tuple[int, Path]]:
        board, start = self._state.board, self._unit.hex
        here = path[-1] if path else start
        if len(path) == length:
            yield here, path
            return
        if self._unit.side == ALLIED:
            yield from ((BOXES[sector], path) for sector, edge in board.edges.items() if has(edge, here))
        onward = self._onward(path)
        if outward:
            onward &= ~board.grid.disc(start, len(path))
        for hex_ in members(onward):
            yield from self._paths([*path, hex_], length, outward)

    def _rank(self, end: int, path: Path) -> Rank:
        unit, distances = self._unit, self._state.board.from_source[self._unit.side]
        steps = zip([unit.hex, *path], path, strict=False)
        return (
            bool(path) and has(self.exposed, path[0]),
            end >= 0 and distances[end] >= distances[unit.hex],
            unit.counter.vehicle and not all(self._roads.between(*step) for step in steps),
        )

    def _with_room(self, ends: dict[int, Path]) -> dict[int, Path]:
        """17.4: where all are full, it goes on to the nearest hexes that are not."""
        state, unit = self._state, self._unit
        for _ in range(MOST_EXTRA_HEXES + 1):
            found = {end: ends[end] for end in sorted(ends) if end < 0 or stacking.has_room(state, unit, end)}
            if found:
                return found
            ends = {hex_: [*path, hex_] for path in ends.values() for hex_ in members(self._onward(path))}
        return {}
