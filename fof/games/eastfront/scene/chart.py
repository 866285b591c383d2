"""The map (chapter 1)."""

from typing import Final

from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.scene import blocks, layers
from fof.games.eastfront.terms import City, Terrain
from fof.hexes.hexsides import hexsides_joining
from fof.hexes.scene.chart import (
    Chart,
    Ground,
    GroundStyle,
    Key,
    Lines,
    Region,
    Sites,
    SiteStyle,
    borders,
    cells_of,
    pairs_of,
    unnamed,
)
from fof.hexes.scene.position import mask
from fof.hexes.sets import HexSet, members

OFFSHORE: Final = 3  # hexes of sea that are shown beside the play area
GROUNDS: Final[dict[Terrain, GroundStyle]] = {
    Terrain.CLEAR: "clear",
    Terrain.MARSH: "marsh",
    Terrain.HILL: "hills",
    Terrain.FOREST: "woods",
    Terrain.MOUNTAIN: "mountain",
    Terrain.WATER: "water",
}
CITIES: Final[dict[City, tuple[SiteStyle, str]]] = {
    City.NONE: ("village", "place"),
    City.MINOR: ("town", "minor city"),
    City.MAJOR: ("city", "major city"),
    City.VICTORY: ("metropolis", "victory city"),
}


def chart(scenario: Scenario) -> Chart:
    board, stacking = scenario.board, scenario.rules.stacking
    grounds = [
        Ground(
            style,
            kind.value,
            mask(board.terrain[kind]),
            f"stacks {stacking[kind]}" if kind in stacking else "",
        )
        for kind, style in GROUNDS.items()
    ]
    return Chart(
        pointy=True,
        cells=cells_of(board.grid),
        in_play=mask(scenario.in_play | board.grid.within(scenario.in_play, OFFSHORE) & ~board.land),
        grounds=grounds,
        lines=_lines(board),
        sites=_sites(board),
        regions=[Region(land.value, mask(hexes)) for land, hexes in board.countries.items() if hexes]
        + _seas(board),
        overlays=layers.OVERLAYS,
        key=Key(blocks.samples(scenario), list(blocks.BADGES.values()), layers.MARKER_KEY),
    )


def _seas(board: Board) -> list[Region]:
    """The rules' sea areas, each named on the open water that lies off its coast alone."""
    waters = [board.grid.adjacent(sea.coast) & board.terrain[Terrain.WATER] for sea in board.seas]
    return [Region(sea.name, mask(hexes), water=True) for sea, hexes in zip(board.seas, waters, strict=True)]


def _lines(board: Board) -> list[Lines]:
    grid = board.grid
    closed = hexsides_joining(grid, board.land, board.land).without(board.passable)
    alpine = closed.without(closed.without(hexsides_joining(grid, board.mountains, board.land)))
    return [
        Lines("channel", "sea or lake", pairs_of(closed.without(alpine).union(board.straits)), "impassable"),
        Lines("ridge", "alpine", pairs_of(alpine), "impassable"),
        Lines(
            "boundary",
            "rough hexside",
            pairs_of(board.narrow.without(board.rivers)),
            "admits one block to a battle",
        ),
        Lines("river", "river", pairs_of(board.rivers.without(board.straits)), "may repulse (7.5)"),
        Lines("ferry", "strait", pairs_of(board.straits)),
        Lines("rail", "railway", pairs_of(board.rails)),
        Lines("border", "border", pairs_of(borders(grid, board.countries.values()))),
    ]


def _sites(board: Board) -> list[Sites]:
    def captions(hexes: HexSet) -> list[tuple[int, str]]:
        return [(hex_, str(board.rows[hex_].resource_value)) for hex_ in members(hexes)]

    sites = []
    for city, (style, name) in CITIES.items():
        rows = {hex_: row for hex_, row in board.rows.items() if row.city is city and row.name}
        named = [
            (hex_, f"{row.name} ({row.city_value})" if row.city_value else row.name)
            for hex_, row in rows.items()
        ]
        sites.append(Sites(style, name, named, "a number is its production" * (city is not City.NONE)))
    oil = sum(1 << hex_ for hex_, row in board.rows.items() if row.resource == "oil")
    resources = sum(1 << hex_ for hex_, row in board.rows.items() if row.resource)
    return [
        *sites,
        Sites("oil", "oil", captions(oil), "its production, doubled for the Axis"),
        Sites("mine", "minerals", captions(resources & ~oil), "its production, doubled for the Axis"),
        Sites("port", "port", unnamed(board.ports)),
        Sites("fortress", "fortress", unnamed(board.fortresses)),
    ]
