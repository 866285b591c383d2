"""Front lines: how far each hex lies behind one, and where a defender should draw its own."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from math import inf
from typing import NamedTuple

from fof.hexes.grid import Grid
from fof.hexes.hexsides import Hexsides
from fof.hexes.sets import Hex, HexSet, has, members, set_of


def depths(hexes: HexSet, sides: Hexsides, farthest: int) -> list[int]:
    """The steps across these hexsides to each hex from the nearest of a set, up to a limit."""
    found = [farthest] * sides.grid.size
    seen = ring = hexes
    for depth in range(farthest):
        for hex_ in members(ring):
            found[hex_] = depth
        ring = sides.across(ring) & ~seen
        seen |= ring
    return found


class Front(NamedTuple):
    line: HexSet
    rear: HexSet  # all that lies behind it


class _Stretch(NamedTuple):
    """A line as far as it has been drawn, from its last hex back."""

    cost: float
    hex: Hex
    before: "_Stretch | None"


def cheapest_front(grid: Grid, hostile: HexSet, upkeep: Sequence[float], worth: Sequence[float]) -> Front:
    """The unbroken chain of hexes across the map that shuts `hostile` out at the least cost.

    The enemy comes from the low end of the grid's rows. A line costs the `upkeep` of its hexes, and the
    `worth` of those that it leaves in front. It is empty if the enemy has cut the map in two.
    """
    rows = _rows(grid)
    last_hostile = max((number for number, row in enumerate(rows) if set_of(row) & hostile), default=0)
    ends = dict.fromkeys(rows[0], _Stretch(0.0, -1, None))
    finished = []
    for number, row in enumerate(rows):
        ends = _along(row, hostile, ends, upkeep, worth)
        entries: dict[Hex, _Stretch] = {}
        for hex_, stretch in ends.items():
            below = [other for other in grid.neighbours[hex_] if other > hex_ + 1]
            for other in below:
                if other not in entries or stretch.cost < entries[other].cost:
                    entries[other] = stretch
            if len(below) < 2 and number >= last_hostile:  # it rests on the map's edge
                beyond = [each for later in rows[number + 1 :] for each in _ahead(grid, later, hex_)]
                lost = sum([worth[each] for each in beyond])
                finished.append(stretch._replace(cost=stretch.cost + lost))
        ends = entries
    return _front(grid, min(finished, key=lambda stretch: stretch.cost)) if finished else Front(0, 0)


def _along(
    row: list[Hex],
    hostile: HexSet,
    entries: dict[Hex, _Stretch],
    upkeep: Sequence[float],
    worth: Sequence[float],
) -> dict[Hex, _Stretch]:
    """The cheapest line to each hex of a row. Having entered the row, it may run along it either way."""
    lost = dict(zip(row, accumulate([worth[hex_] for hex_ in row], initial=0.0), strict=False))
    start = max((place + 1 for place, hex_ in enumerate(row) if has(hostile, hex_)), default=0)
    best: dict[Hex, _Stretch] = {}
    for hexes, is_rearward in ((row[start:], True), (row[start:][::-1], False)):
        run: _Stretch | None = None
        for hex_ in hexes:
            # The ground in front is paid for at the run's foremost hex.
            on_entry, on_leaving = (lost[hex_], 0.0) if is_rearward else (0.0, lost[hex_])
            cost = run.cost if run is not None and abs(run.hex - hex_) == 1 else inf
            if hex_ in entries and entries[hex_].cost + on_entry < cost:
                run, cost = entries[hex_], entries[hex_].cost + on_entry
            run = None if cost == inf else _Stretch(cost + upkeep[hex_], hex_, run)
            if run is not None and (hex_ not in best or run.cost + on_leaving < best[hex_].cost):
                best[hex_] = _Stretch(run.cost + on_leaving, hex_, run.before)
    return best


def _ahead(grid: Grid, row: list[Hex], mark: Hex) -> list[Hex]:
    """The hexes of a row that lie farther forward than a hex of another."""
    along = grid.centre(mark)[1]
    return [hex_ for hex_ in row if grid.centre(hex_)[1] < along]


def _front(grid: Grid, last: _Stretch) -> Front:
    line, stretch = [], last
    while stretch.before is not None:
        line.append(stretch.hex)
        stretch = stretch.before
    hexes, ahead = set_of(line), []
    for row in _rows(grid):
        held = members(set_of(row) & hexes)
        ahead += [hex_ for hex_ in row if hex_ < held[0]] if held else _ahead(grid, row, last.hex)
    return Front(hexes, grid.all & ~hexes & ~set_of(ahead))


@lru_cache(maxsize=4)
def _rows(grid: Grid) -> list[list[Hex]]:
    return [list(row) for _, row in groupby(grid.hexes, key=lambda hex_: grid.cells[hex_][0])]
