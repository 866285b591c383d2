"""The map."""

from typing import Final

from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.scene import counters, layers
from fof.games.ardennes.terms import Settlement, Terrain
from fof.hexes.scene.chart import (
    Chart,
    Ground,
    GroundStyle,
    Key,
    Lines,
    Sites,
    SiteStyle,
    cells_of,
    pairs_of,
    unnamed,
)
from fof.hexes.scene.position import mask
from fof.hexes.sets import members

GROUNDS: Final[dict[Terrain, tuple[GroundStyle, str]]] = {
    Terrain.CLEAR: ("clear", "clear"),
    Terrain.WOODS: ("woods", "light woods"),
    Terrain.FOREST: ("forest", "forest"),
    Terrain.ROUGH: ("gorge", "wooded rough"),
}
SETTLEMENTS: Final[dict[Settlement, SiteStyle]] = {
    Settlement.VILLAGE: "village",
    Settlement.TOWN: "town",
    Settlement.CITY: "city",
}


def chart(scenario: Scenario) -> Chart:
    board, bonus = scenario.board, scenario.rules.bonus
    grounds = [
        Ground(style, name, mask(board.ground.terrain[kind]), _effects(scenario, kind))
        for kind, (style, name) in GROUNDS.items()
    ]
    wall = Ground(
        "obstacles", "West Wall", mask(board.ground.west_wall), f"German {_defense(bonus.west_wall)}"
    )
    return Chart(
        pointy=False,
        cells=cells_of(board.grid, reverse_lines=True, reverse_places=True),
        in_play=mask(board.grid.all),
        grounds=[*grounds, wall],
        lines=_lines(scenario),
        sites=_sites(scenario),
        regions=(),
        overlays=layers.OVERLAYS,
        key=Key(counters.samples(scenario), list(counters.BADGES.values()), layers.MARKER_KEY),
    )


def _effects(scenario: Scenario, terrain: Terrain) -> str:
    effects = [_costs(scenario, terrain.value), _defense(scenario.rules.bonus.terrain.get(terrain, 0))]
    if terrain in (Terrain.FOREST, Terrain.ROUGH):
        effects.append("vehicles only by road")  # 11.5, 11.6
    return "; ".join(filter(None, effects))


def _costs(scenario: Scenario, rate: str) -> str:
    movement = scenario.rules.movement
    foot, mud, frozen = (getattr(each, rate) for each in (movement.foot, movement.mud, movement.frozen))
    return f"{foot:g} MP on foot; mechanized {mud:g} in mud, {frozen:g} frozen"


def _defense(bonus: int) -> str:
    return f"defense +{bonus}" if bonus else ""


def _lines(scenario: Scenario) -> list[Lines]:
    ground = scenario.board.ground
    return [
        Lines(
            "river", "river", pairs_of(ground.rivers.without(ground.meuse)), "attacks across it are halved"
        ),
        Lines("great-river", "the Meuse", pairs_of(ground.meuse)),
        Lines("channel", "lake", pairs_of(ground.lakes), "impassable"),
        Lines("bridge", "bridge", ground.bridges),
        Lines("road", "road", pairs_of(ground.roads.without(ground.primary)), _costs(scenario, "secondary")),
        Lines("highway", "main road", pairs_of(ground.primary), _costs(scenario, "primary")),
    ]


def _sites(scenario: Scenario) -> list[Sites]:
    board, bonus = scenario.board, scenario.rules.bonus
    settlements = [
        Sites(
            style,
            kind.value,
            [(hex_, row.name) for hex_, row in board.rows.items() if row.settlement is kind],
            _defense(bonus.settlement.get(kind, 0)),
        )
        for kind, style in SETTLEMENTS.items()
    ]
    entries = [
        (hex_, name[0].upper()) for name, each in board.entries.items() for hex_ in members(each.hexes)
    ]
    return [
        *settlements,
        Sites("star", "victory hex", unnamed(board.victory), "a point, if a supplied road reaches it (30.1)"),
        Sites("entry", "entry hex", entries, "for reinforcements and supply (13.1)"),
    ]
