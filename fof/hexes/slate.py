"""An observation that is kept from one step to the next, and rewritten only where the new view differs."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import is_not, ne
from typing import Final, Generic, TypeAlias, TypeVar

import numpy as np
from mypy_extensions import mypyc_attr
from numpy.typing import NDArray

from fof.core.view import View
from fof.hexes.sets import Hex, HexSet, members

Array: TypeAlias = NDArray[np.float32]
Cells: TypeAlias = "array[float]"
U = TypeVar("U")

_MANY: Final = 40  # hexes, beyond which a plane is quicker written whole


def bounded(value: float) -> float:
    return -1.0 if value < -1 else 1.0 if value > 1 else value


def cells_of(values: Iterable[float]) -> Cells:
    """Some numbers, each brought within -1..1, in the form in which they are written."""
    return array("f", [bounded(value) for value in values])


def differences(these: Sequence[object], those: Sequence[object]) -> list[int]:
    """The places at which two rows of one length differ."""
    return [] if these == those else list(compress(count(), map(ne, these, those)))


class Columns:
    """The hexes that have a place in each plane, in order."""

    def __init__(self, hexes: HexSet) -> None:
        self.hexes = hexes
        self.of = {hex_: column for column, hex_ in enumerate(members(hexes))}
        self.width = len(self.of)
        self._bits = np.array(list(self.of))

    def plane(self, hexes: HexSet) -> Cells:
        """A one for each hex of the set, and a zero for any other."""
        packed = (hexes & self.hexes).to_bytes(self.hexes.bit_length() // 8 + 1, "little")
        bits = np.unpackbits(np.frombuffer(packed, dtype=np.uint8), bitorder="little")
        return array("f", bits.take(self._bits).astype(np.float32).tobytes())

    def planes(self, sets: Iterable[HexSet]) -> Cells:
        cells = array("f")
        for hexes in sets:
            cells += self.plane(hexes)
        return cells


@mypyc_attr(allow_interpreted_subclasses=True)  # for a build that leaves some games out
class Slate:
    """One side's observation. A game lays out its parts in order, and defines `draw`.

    What it gives depends on the view alone. It is the quicker the more that is like the last one.
    """

    def __init__(self) -> None:
        self.cells: Cells = array("f")

    def lay(self, cells: Cells) -> int:
        """Add these at the end, and say where they start."""
        self.cells.extend(cells)
        return len(self.cells) - len(cells)

    def lay_zeros(self, size: int) -> int:
        return self.lay(array("f", bytes(size * self.cells.itemsize)))

    def write(self, start: int, cells: Cells) -> None:
        self.cells[start : start + len(cells)] = cells

    def draw(self, view: View) -> None:
        raise TypeError(f"{type(self).__name__} must define draw()")

    def observe(self, view: View) -> Array:
        self.draw(view)
        return np.array(self.cells, dtype=np.float32)


class Numbers:
    """So many numbers in a row."""

    def __init__(self, slate: Slate, size: int) -> None:
        self._cells, self._start = slate.cells, slate.lay_zeros(size)
        self._shown: Sequence[float] = [0] * size

    def show(self, values: list[float]) -> None:
        for place in differences(values, self._shown):
            self._cells[self._start + place] = bounded(values[place])
        self._shown = values


class Notes:
    """A few numbers, anywhere on a slate, in cells that are otherwise zero."""

    def __init__(self, slate: Slate) -> None:
        self._cells = slate.cells
        self._shown: dict[int, float] = {}

    def show(self, values: dict[int, float]) -> None:
        if values != self._shown:
            for place in self._shown:
                self._cells[place] = 0
            for place, value in values.items():
                self._cells[place] = bounded(value)
            self._shown = values


class Planes:
    """A plane of ones and zeros for each of so many sets of hexes."""

    def __init__(self, slate: Slate, columns: Columns, planes: int) -> None:
        self._slate, self._columns, self._start = slate, columns, slate.lay_zeros(planes * columns.width)
        self._shown: list[HexSet] = [0] * planes

    def show(self, sets: list[HexSet]) -> None:
        cells, columns = self._slate.cells, self._columns
        for plane in differences(sets, self._shown):
            start, hexes = self._start + plane * columns.width, sets[plane]
            changed = (hexes ^ self._shown[plane]) & columns.hexes
            if changed.bit_count() > _MANY:
                self._slate.write(start, columns.plane(hexes))
                continue
            for hex_ in members(changed):
                place = start + columns.of[hex_]
                cells[place] = 1 - cells[place]
        self._shown = sets


class Amounts:
    """So many planes of numbers, written a hex at a time."""

    def __init__(self, slate: Slate, columns: Columns, planes: int) -> None:
        self._cells, self._columns, self._start = (
            slate.cells,
            columns,
            slate.lay_zeros(planes * columns.width),
        )

    def place(self, plane: int, hex_: Hex) -> int:
        return self._start + plane * self._columns.width + self._columns.of[hex_]

    def show(self, hex_: Hex, values: Sequence[float]) -> None:
        """From the first plane on. A place that has no column is passed over."""
        if hex_ in self._columns.of:
            place = self.place(0, hex_)
            for value in values:
                self._cells[place] = bounded(value)
                place += self._columns.width


class Replacements(Generic[U]):
    """Tells which units are new since it was last asked: a unit is never changed, only replaced."""

    def __init__(self, units: list[U]) -> None:
        self._seen = units

    def among(self, units: list[U]) -> list[tuple[U, U]]:
        """Each as (the old, the new)."""
        seen = self._seen
        if units == seen:
            return []
        self._seen = units.copy()
        return [(seen[place], units[place]) for place in compress(count(), map(is_not, units, seen))]
