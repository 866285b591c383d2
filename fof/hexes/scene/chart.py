"""The printed map and its key. Each `style` is a way of drawing that the renderer knows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fof.hexes.grid import Grid
from fof.hexes.hexsides import Hexsides, hexsides_joining
from fof.hexes.scene.position import Badge, Marker, Mask, Piece
from fof.hexes.sets import Hex, HexSet, members

GroundStyle: TypeAlias = Literal[
    "clear", "water", "marsh", "woods", "forest", "hills", "gorge", "mountain", "obstacles"
]
SideStyle: TypeAlias = Literal["river", "great-river", "channel", "ridge", "border", "frontier", "boundary"]
LinkStyle: TypeAlias = Literal["road", "highway", "rail", "bridge", "causeway", "ferry", "pass"]
SiteStyle: TypeAlias = Literal[
    "village", "town", "city", "metropolis", "port", "fortress", "oil", "mine", "depot", "star", "entry"
]


@dataclass(frozen=True)
class Ground:
    style: GroundStyle
    name: str
    hexes: Mask
    note: str = ""  # its effects, for the key


@dataclass(frozen=True)
class Lines:
    """Drawn along the sides between pairs of hexes or, in a link's style, across them."""

    style: SideStyle | LinkStyle
    name: str
    pairs: Sequence[tuple[Hex, Hex]]
    note: str = ""


@dataclass(frozen=True)
class Sites:
    """Places of one kind, with what is printed beside each."""

    style: SiteStyle
    name: str
    captions: Sequence[tuple[Hex, str]]
    note: str = ""


@dataclass(frozen=True)
class Region:
    """A name spread across a country or a sea."""

    name: str
    hexes: Mask
    water: bool = False


@dataclass(frozen=True)
class Overlay:
    id: str  # a key of the scene's `layers`
    label: str
    on: bool = False


@dataclass(frozen=True)
class Key:
    """What the key shows besides the terrain."""

    pieces: Sequence[tuple[Piece, str]]
    badges: Sequence[Badge]
    markers: Sequence[tuple[Marker, str]]


@dataclass(frozen=True)
class Chart:
    pointy: bool  # whether the hexes stand on a point
    cells: Sequence[tuple[Hex, str, int, int]]  # see `cells_of`
    in_play: Mask
    grounds: Sequence[Ground]  # the lowest first
    lines: Sequence[Lines]
    sites: Sequence[Sites]
    regions: Sequence[Region]
    overlays: Sequence[Overlay]
    key: Key


def cells_of(
    grid: Grid, reverse_lines: bool = False, reverse_places: bool = False
) -> list[tuple[Hex, str, int, int]]:
    """Each hex with its number, its line, and its place along the line in half hexes.

    Lines and places rise to the east and the south, so a map that counts the other way reverses them.
    """
    cells = []
    for hex_ in grid.hexes:
        line, along = grid.centre(hex_)
        cells.append(
            (hex_, grid.labels[hex_], -line if reverse_lines else line, -along if reverse_places else along)
        )
    return cells


def pairs_of(sides: Hexsides) -> list[tuple[Hex, Hex]]:
    return [(one, other) for one, other in sides.steps() if one < other]


def borders(grid: Grid, countries: Iterable[HexSet]) -> Hexsides:
    """The sides at which any two of these areas meet."""
    sides, others = hexsides_joining(grid, 0, 0), 0
    for country in countries:
        sides = sides.union(hexsides_joining(grid, country, others))
        others |= country
    return sides


def unnamed(hexes: HexSet) -> list[tuple[Hex, str]]:
    return [(hex_, "") for hex_ in members(hexes)]
