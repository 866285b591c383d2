"""Drawing with Pillow's own font, so that pictures need nothing from the machine."""

import unicodedata
from functools import cache
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFont

Point: TypeAlias = tuple[float, float]

INK = "#211e18"
PAPER = "#f7f3e3"
TABLE = "#2b2f2c"
SMALLEST = 7  # the size of type that can still be read
# Letters that are more than a plain one with an accent.
_SPELLED = str.maketrans({"ø": "o", "Ø": "O", "æ": "ae", "Æ": "Ae", "ß": "ss", "ł": "l", "Ł": "L", "½": ".5"})


class Pen(ImageDraw.ImageDraw):
    def __init__(self, image: Image.Image) -> None:
        super().__init__(image, "RGBA")  # so that colours may be translucent

    def write(
        self,
        at: Point,
        words: str,
        size: float,
        color: str = INK,
        *,
        width: float = float("inf"),
        anchor: str = "mm",
        halo: bool = False,
    ) -> None:
        """One line, made smaller and then cut short until it fits `width`."""
        words, points = _in_ascii(words), max(SMALLEST, round(size))
        while points > max(SMALLEST, size * 0.7) and _font(points).getlength(words) > width:
            points -= 1
        while words and _font(points).getlength(words) > width:
            words = words[:-1]
        self.text(at, words, color, _font(points), anchor, stroke_width=int(halo), stroke_fill=PAPER)

    def box(
        self, centre: Point, size: Point, fill: str | None, edge: str | None = INK, width: int = 1
    ) -> None:
        (x, y), (across, down) = centre, size
        self.rectangle((x - across / 2, y - down / 2, x + across / 2, y + down / 2), fill, edge, width)

    def disc(self, centre: Point, radius: float, fill: str | None, edge: str = INK, width: int = 1) -> None:
        x, y = centre
        self.ellipse((x - radius, y - radius, x + radius, y + radius), fill, edge, width)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _in_ascii(words: str) -> str:
    """The font has few other letters."""
    spelled = unicodedata.normalize("NFKD", " ".join(words.split()).translate(_SPELLED))
    return spelled.encode("ascii", "ignore").decode()
