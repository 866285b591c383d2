"""The map in text: four columns and two lines to a hex."""

from typing import Final

from fof.core.ruleset import Line, Span
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terminal.words import BATTLE_STYLE, GROUND_STYLES, SIDE_STYLES
from fof.games.eastfront.terms import AXIS, BOTH, SIDE_NAMES, SOVIET, Terrain
from fof.hexes.sets import Hex, HexSet, has, members

WIDTH: Final = 4
MARGIN: Final = 3  # hexes drawn round those that matter
GROUND: Final = {
    Terrain.CLEAR: " . ",
    Terrain.FOREST: " f ",
    Terrain.HILL: " h ",
    Terrain.MARSH: " m ",
    Terrain.MOUNTAIN: " ^ ",
}
WATER: Final = "#3878c8"
RAIL: Final = "dim"
KEY: Final[list[Line]] = [
    "A hex's number is its column, then its row. Odd rows lie half a hex east of their column's number.",
    "A2, S3: Axis, Soviet blocks.  2x3: a battle, Axis first.  * major city.  f forest  h hill  m marsh",
    "^ mountain.  - / \\ railway.  | ~ river.  + both.  # closed.  Gray ground is Axis, red Soviet.",
    "::: water.  . clear.  Letters begin the name of a place: `look` tells the rest.",
]


def window(state: EastFrontState, around: HexSet, margin: int = MARGIN) -> tuple[range, range]:
    """The rows and columns that show these hexes and their surroundings, within the play area."""
    grid = state.board.grid
    hexes = grid.within(around, margin) & state.scenario.in_play or state.scenario.in_play
    rows, columns = zip(*[grid.cells[hex_] for hex_ in members(hexes)], strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def draw(state: EastFrontState, rows: range, columns: range) -> list[Line]:
    numbers = state.board.grid.by_label
    ruler: Line = [("   " + "".join(f" {column:02} " for column in columns), RAIL)]
    picture = [ruler]
    for row in rows:
        indent = " " * (WIDTH // 2 * (row % 2))
        faces: list[Span] = [(f"{row:02} {indent}", RAIL)]
        edges: list[Span] = [(f"   {indent}", "")]
        for column in columns:
            hex_ = numbers.get(f"{column:02}{row:02}")
            if hex_ is None or not has(state.board.land, hex_):
                faces.append((" " * WIDTH if hex_ is None else "::: ", WATER))
                edges.append((" " * WIDTH, ""))
                continue
            east, south_east, south_west = (hex_ + offset for offset in state.board.grid.offsets[:3])
            faces += [_face(state, hex_), _edge(state, hex_, east, "-", "|")]
            edges += [_edge(state, hex_, south_west, "/", "~"), (" ", "")]
            edges += [_edge(state, hex_, south_east, "\\", "~"), (" ", "")]
        picture += [faces, edges]
    return [*picture[:-1], ruler]


def _face(state: EastFrontState, hex_: Hex) -> Span:
    board, row = state.board, state.board.rows[hex_]
    heights = [state.heights[side].get(hex_, 0) for side in BOTH]
    if all(heights):
        return f"{heights[AXIS]}x{heights[SOVIET]}", BATTLE_STYLE
    ground = "*" if has(board.major_cities, hex_) else GROUND[row.terrain][1].replace(".", " ")
    for side in BOTH:
        if heights[side]:
            return f"{SIDE_NAMES[side][0]}{heights[side]}{ground}", SIDE_STYLES[side]
    style = next((GROUND_STYLES[side] for side in BOTH if has(state.tracks.control.friendly[side], hex_)), "")
    if has(board.major_cities, hex_):
        return f"{row.name[:2]:2}*", f"bold {style}".strip()
    return f"{row.name[:3]:3}" if row.name and row.terrain is Terrain.CLEAR else GROUND[row.terrain], style


def _edge(state: EastFrontState, hex_: Hex, other: Hex, rail: str, river: str) -> Span:
    board = state.board
    if board.rivers.between(hex_, other):
        return "+" if board.rails.between(hex_, other) else river, WATER
    if board.rails.between(hex_, other):
        return rail, RAIL
    return "#" if has(board.land, other) and not board.passable.between(hex_, other) else " ", WATER
