"""The printed map of a hex game."""

from collections.abc import Iterator
from math import cos, pi, sin, sqrt

from PIL import Image

from fof.envs.pictures.pen import INK, PAPER, TABLE, Pen, Point
from fof.hexes.scene.chart import Chart, Lines
from fof.hexes.scene.position import Mask
from fof.hexes.sets import Hex, members

WIDEST_HEX, LONGEST_SIDE = 64, 3072  # pixels
MACROBLOCK = 16  # video encoders want a multiple of it
PITCH = sqrt(3) / 2  # between lines of hexes, in hexes
GROUNDS = {
    "clear": "#ece5c7",
    "water": "#a9cde0",
    "marsh": "#bcd8cc",
    "woods": "#c2d29b",
    "forest": "#93b47c",
    "hills": "#dcc99c",
    "gorge": "#a39d6b",
    "mountain": "#b59c78",
    "obstacles": "#6f6f6f40",
}
# Each style's colour, and its thickness in hexes.
ALONG_SIDES = {
    "river": ("#4a8cba", 0.05),
    "great-river": ("#356f9f", 0.1),
    "channel": ("#a9cde0", 0.2),
    "ridge": ("#4c3b28", 0.08),
    "border": ("#8a5a9a", 0.05),
    "frontier": ("#c0281e", 0.07),
    "boundary": ("#7c6644", 0.04),
}
ACROSS_SIDES = {"road": ("#7a6344", 0.02), "highway": ("#b8862f", 0.05), "rail": ("#45413a", 0.02)}
CROSSING = (INK, 0.06)  # a bridge, a ferry and the like
SETTLEMENTS = {"village": 0.06, "town": 0.1, "city": 0.16, "metropolis": 0.22, "fortress": 0.22}  # radii


def hexes_of(mask: Mask) -> list[Hex]:
    return members(int(mask or "0", 16))


class HexMap:
    """Cut down to the land in play. `width` is a hex's, from side to side."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        places = {hex_: self._turned(along / 2, line * PITCH) for hex_, _, line, along in chart.cells}
        sea = {hex_ for each in chart.grounds if each.style == "water" for hex_ in hexes_of(each.hexes)}
        xs, ys = zip(*(places[hex_] for hex_ in hexes_of(chart.in_play) if hex_ not in sea), strict=True)
        left, top = min(xs) - 1, min(ys) - 1
        extent = (max(xs) + 1 - left, max(ys) + 1 - top)
        self.width = width = min(WIDEST_HEX, LONGEST_SIDE / max(extent))
        self.centres = {hex_: ((x - left) * width, (y - top) * width) for hex_, (x, y) in places.items()}
        across, down = (round(each * width / MACROBLOCK) * MACROBLOCK for each in extent)
        self.image = Image.new("RGB", (across, down), TABLE)
        pen = Pen(self.image)
        self._draw_ground(pen)
        for lines in chart.lines:
            self._draw_lines(pen, lines)
        self._draw_sites(pen)
        for hex_ in self.centres.keys() - set(hexes_of(chart.in_play)):
            pen.polygon(self.corners(hex_), "#5d625c70")

    def corners(self, hex_: Hex, scale: float = 1) -> list[Point]:
        (x, y), radius = self.centres[hex_], scale * self.width / sqrt(3)
        offsets = (self._turned(cos(pi * (way / 3 - 1 / 6)), sin(pi * (way / 3 - 1 / 6))) for way in range(6))
        return [(x + radius * across, y + radius * down) for across, down in offsets]

    def _turned(self, x: float, y: float) -> Point:
        return (x, y) if self._chart.pointy else (y, x)

    def _draw_ground(self, pen: Pen) -> None:
        for hex_ in self.centres:
            pen.polygon(self.corners(hex_), GROUNDS["clear"])
        for ground in self._chart.grounds:
            for hex_ in hexes_of(ground.hexes):
                pen.polygon(self.corners(hex_), GROUNDS[ground.style])
        for hex_, label, _, _ in self._chart.cells:
            pen.polygon(self.corners(hex_), outline="#4c463040")
            x, y = self.centres[hex_]
            pen.write((x, y - 0.36 * self.width), label, 0.14 * self.width, "#7d7660")

    def _draw_lines(self, pen: Pen, lines: Lines) -> None:
        color, thickness = (ALONG_SIDES | ACROSS_SIDES).get(lines.style, CROSSING)
        for ends in self._strokes(lines):
            pen.line(ends, color, max(1, round(thickness * self.width)))

    def _strokes(self, lines: Lines) -> Iterator[list[Point]]:
        reach = 0.5 if lines.style in ACROSS_SIDES else 0.15
        for one, other in lines.pairs:
            (x1, y1), (x2, y2) = self.centres[one], self.centres[other]
            x, y, across, down = (x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1
            if lines.style in ALONG_SIDES:
                across, down, reach = -down, across, 1 / sqrt(12)
            yield [(x - reach * across, y - reach * down), (x + reach * across, y + reach * down)]

    def _draw_sites(self, pen: Pen) -> None:
        width = self.width
        notes: dict[Hex, str] = {}
        for sites in self._chart.sites:
            for hex_, caption in sites.captions:
                x, y = self.centres[hex_]
                if sites.style in SETTLEMENTS:
                    pen.disc((x, y), SETTLEMENTS[sites.style] * width, "#85534a", PAPER)
                    pen.write((x, y + 0.38 * width), caption, 0.17 * width, halo=True)
                elif sites.style == "star":
                    pen.disc((x, y), 0.26 * width, None, "#c48a00", 3)
                else:
                    notes[hex_] = f"{notes.get(hex_, '')} {sites.style} {caption}"
        for hex_, words in notes.items():
            x, y = self.centres[hex_]
            pen.write((x, y - 0.2 * width), words, 0.15 * width, halo=True)
