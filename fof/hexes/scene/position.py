"""What lies on the map: pieces, markers and overlays. Hexes go by their numbers in the grid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple, TypeAlias

from fof.hexes.sets import Hex, HexSet, members

Mask: TypeAlias = str  # a set of hexes, in hexadecimal
OFF_MAP: Final = -1

BLACK: Final = "#1c1c1a"
WHITE: Final = "#ffffff"
RED: Final = "#c0281e"
AMBER: Final = "#e8a317"
GREEN: Final = "#2e7d46"
BLUE: Final = "#2a62b0"
PURPLE: Final = "#7a3fa0"
GRAY: Final = "#5c6066"
# Pale enough for a black unit symbol.
FORMATION_COLORS: Final = (
    *("#fdfbf2", "#ffe066", "#a8d8ff", "#b4e59a", "#ffb870", "#e3b8f5", "#ffb3bd", "#8fe0d2"),
    *("#d6d6cc", "#d9c08c", "#b7bdff", "#e4f07a"),
)


def mask(hexes: HexSet) -> Mask:
    return f"{hexes:x}"


class Livery(NamedTuple):
    """A nationality's colours, and its initials for those who cannot tell them apart."""

    tag: str
    color: str
    ink: str


@dataclass(frozen=True)
class Badge:
    """A marker on a piece."""

    text: str
    color: str
    meaning: str


@dataclass(frozen=True)
class Piece:
    name: str  # as a player types it; empty for a block that shows its back
    hex: Hex
    side: int
    livery: Livery
    shape: Literal["counter", "block", "back", "ghost"] = "counter"
    symbol: str = ""  # the parts of its unit symbol, such as "infantry armor"
    size: str = ""
    values: str = ""
    formation: str = FORMATION_COLORS[0]  # the colour of the symbol's box
    steps: tuple[int, int] = (1, 1)  # so many, out of so many
    note: str = ""  # a character or two in the margin; on a back, what it is thought to be
    badges: Sequence[str] = ()  # by their texts
    spent: bool = False
    reach: Mask = ""  # its range, shown while the mouse is over it

    def icon(self) -> "Piece":
        return replace(self, hex=OFF_MAP, reach="")


MarkerStyle: TypeAlias = Literal[
    "battle", "crosshairs", "flag", "chip", "gas", "fallout", "earthworks", "breach", "thrust", "flight"
]


@dataclass(frozen=True)
class Marker:
    """A breach lies on the side between `hex` and `to`. A thrust or a flight leads from one to the other."""

    style: MarkerStyle
    hex: Hex
    text: str = ""
    color: str = RED
    to: Hex = OFF_MAP


def markers_on(hexes: HexSet, marker: Marker) -> list[Marker]:
    return [replace(marker, hex=hex_) for hex_ in members(hexes)]


@dataclass(frozen=True)
class Area:
    """A part of an overlay. Those of one overlay differ in texture as well as in colour."""

    name: str
    hexes: Mask
    color: str
    texture: Literal["tint", "rising", "falling", "dots", "outline"]
    captions: Sequence[tuple[Hex, str]] = ()
    sides: Sequence[tuple[Hex, Hex]] = ()  # hexsides that belong to it


@dataclass(frozen=True)
class Position:
    side: int  # whose view it is
    pieces: Sequence[Piece]  # in a stack, the last is on top
    markers: Sequence[Marker]
    layers: Mapping[str, Sequence[Area]]  # by the id of an overlay


@dataclass(frozen=True)
class Cue:
    """An event for the board to act out: a move along `path`, or a blow that falls on its only hex."""

    path: Sequence[Hex]
    piece: str = ""
    text: str = ""
