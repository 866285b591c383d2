"""The map. Like the printed one, it has no roads or railways: the rules use none."""

from typing import Final

from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import Hexside, Terrain
from fof.games.nato.scene import counters, layers
from fof.games.nato.terminal.inspection import cover_effects
from fof.hexes.hexsides import Hexsides
from fof.hexes.scene.chart import (
    Chart,
    Ground,
    GroundStyle,
    Key,
    Lines,
    LinkStyle,
    Region,
    SideStyle,
    Sites,
    SiteStyle,
    borders,
    cells_of,
    pairs_of,
    unnamed,
)
from fof.hexes.scene.position import mask
from fof.hexes.sets import members

GROUNDS: Final[dict[Terrain, GroundStyle]] = {
    Terrain.CLEAR: "clear",
    Terrain.MARSH: "marsh",
    Terrain.ROUGH: "hills",
    Terrain.FOREST: "woods",
    Terrain.MOUNTAIN: "mountain",
    Terrain.SEA: "water",
}
CITIES: Final[dict[Terrain, SiteStyle]] = {
    Terrain.MINOR_CITY: "town",
    Terrain.MAJOR_CITY: "city",
    Terrain.KEY_CITY: "metropolis",
}
HEXSIDES: Final[dict[Hexside, SideStyle | LinkStyle]] = {
    Hexside.MINOR_RIVER: "river",
    Hexside.MAJOR_RIVER: "great-river",
    Hexside.CAUSEWAY: "causeway",
    Hexside.DIKE: "causeway",
    Hexside.FERRY: "ferry",
    Hexside.PASS: "pass",
}
WATERS: Final = (Hexside.BLOCKED, Hexside.ALL_SEA, Hexside.CAUSEWAY, Hexside.DIKE, Hexside.FERRY)


def chart(scenario: Scenario) -> Chart:
    board = scenario.board
    regions = [Region(nation.value, mask(hexes)) for nation, hexes in board.country.items() if hexes]
    seas = {"Baltic Sea": board.regions.baltic, "North Sea": board.regions.north_sea}
    return Chart(
        pointy=True,
        cells=cells_of(board.grid, reverse_places=True),
        in_play=mask(scenario.in_play),
        grounds=[
            Ground(style, kind.value, mask(board.hexes_of[kind]), _effects(scenario, kind))
            for kind, style in GROUNDS.items()
        ],
        lines=_lines(scenario),
        sites=_sites(scenario),
        regions=regions + [Region(name, mask(hexes & board.sea), water=True) for name, hexes in seas.items()],
        overlays=layers.OVERLAYS,
        key=Key(counters.samples(scenario), list(counters.BADGES.values()), layers.MARKER_KEY),
    )


def _effects(scenario: Scenario, terrain: Terrain) -> str:
    if terrain is Terrain.SEA:
        return ""
    return ", ".join(
        [f"{scenario.movement.terrain[terrain]} MP", *cover_effects(scenario.combat.terrain[terrain])]
    )


def _crossing(scenario: Scenario, feature: Hexside) -> str:
    cost, factor = scenario.movement.hexsides.get(feature), scenario.combat.hexsides.get(feature)
    attack = f"attacks across it x{factor:g}" if factor else "no attack across it"
    return f"+{cost} MP, {attack}" if cost else attack


def _lines(scenario: Scenario) -> list[Lines]:
    board = scenario.board
    waters = [pair for kind in WATERS for pair in pairs_of(board.sides_with(kind))]
    features = [
        Lines(style, kind.value, pairs_of(board.sides_with(kind)), _crossing(scenario, kind))
        for kind, style in HEXSIDES.items()
    ]
    return [
        Lines("channel", "impassable water", waters),
        *features,
        Lines("border", "border", pairs_of(_borders(board))),
        Lines("frontier", "Iron Curtain", pairs_of(board.iron_curtain)),
    ]


def _borders(board: Board) -> Hexsides:
    return borders(board.grid, board.country.values()).without(board.iron_curtain)


def _sites(scenario: Scenario) -> list[Sites]:
    board = scenario.board
    cities = [
        Sites(
            style,
            kind.value,
            [(hex_, board.city_at[hex_].name) for hex_ in members(board.hexes_of[kind])],
            _effects(scenario, kind),
        )
        for kind, style in CITIES.items()
    ]
    ports = [(hex_, "" if hex_ in board.city_at else port.name) for hex_, port in board.port_at.items()]
    edges = [(hex_, str(each.number)) for each in board.sectors.values() for hex_ in members(each.edge)]
    return [
        *cities,
        Sites("port", "port", ports),
        Sites("depot", "reserve site", unnamed(board.regions.reserve_sites), "where reserves muster (33.2)"),
        Sites("entry", "reinforcement sector", edges, "entered from the box of that number (33.1)"),
    ]
