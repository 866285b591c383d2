"""The geometry of a hex map, and the printed names of its hexes."""

from collections.abc import Mapping

from fof.hexes.sets import Hex, HexSet, set_of


class Grid:
    """Hexes laid in parallel lines, with every other line pushed half a hex along.

    The lines are the rows of a map whose hexes stand on a point, or the columns of one whose
    hexes lie on a side. `cells` gives each printed label its (line, place along the line), both
    from 0 up. `pushed_lines` is 0 if the even lines are the ones pushed toward higher places, or 1.

    Hexes are numbered so that a step in a given direction always adds the same amount, and an
    unused number lies between two lines, so that no step wraps round the edge of the map.
    """

    def __init__(self, cells: Mapping[str, tuple[int, int]], pushed_lines: int = 0) -> None:
        self.stride = max(place for _, place in cells.values()) + 2
        self.pushed_lines = pushed_lines
        # In order round the hex; a direction's opposite is three further on.
        self.offsets = (1, self.stride + 1, self.stride, -1, -self.stride - 1, -self.stride)
        self.by_label = {label: self._number(*cell) for label, cell in cells.items()}
        self.hexes = sorted(self.by_label.values())
        self.all = set_of(self.hexes)
        self.size = self.hexes[-1] + 1
        self.labels = [""] * self.size
        self.cells = [(0, 0)] * self.size
        for label, hex_ in self.by_label.items():
            self.labels[hex_] = label
            self.cells[hex_] = cells[label]
        self._centres = [(line, 2 * place + (line % 2 == pushed_lines)) for line, place in self.cells]
        self.neighbours = [self._neighbours(hex_) for hex_ in range(self.size)]
        self.around = [set_of(neighbours) for neighbours in self.neighbours]
        self._discs: dict[tuple[Hex, int], HexSet] = {}

    def _number(self, line: int, place: int) -> Hex:
        return line * self.stride + (line + self.pushed_lines) // 2 + place

    def _neighbours(self, hex_: Hex) -> tuple[Hex, ...]:
        if not self.labels[hex_]:
            return ()
        nearby = [hex_ + offset for offset in self.offsets]
        return tuple(other for other in nearby if 0 <= other < self.size and self.labels[other])

    def direction(self, start: Hex, end: Hex) -> int:
        """Which of `offsets` leads from a hex to its neighbour."""
        return self.offsets.index(end - start)

    def centre(self, hex_: Hex) -> tuple[int, int]:
        """The hex's line, and its position along the line in half hexes."""
        return self._centres[hex_]

    def distance(self, start: Hex, end: Hex) -> int:
        """Steps from one hex to the other, whatever lies between."""
        start_line, start_along = self._centres[start]
        end_line, end_along = self._centres[end]
        lines, along = abs(start_line - end_line), abs(start_along - end_along)
        return lines if along <= lines else (lines + along) // 2

    def adjacent(self, hexes: HexSet) -> HexSet:
        """Every hex next to one of these: the zone that units standing in them control."""
        pairs = hexes | hexes << 1
        beside = hexes << 1 | hexes >> 1
        return (beside | pairs << self.stride | pairs >> (self.stride + 1)) & self.all

    def within(self, hexes: HexSet, steps: int) -> HexSet:
        """These hexes and all that lie at most so many steps from one, without leaving the map."""
        for _ in range(steps):
            hexes |= self.adjacent(hexes)
        return hexes

    def disc(self, hex_: Hex, steps: int) -> HexSet:
        """`within` for a single hex, remembered."""
        found = self._discs.get((hex_, steps))
        if found is None:
            found = self._discs[hex_, steps] = self.within(1 << hex_, steps)
        return found
