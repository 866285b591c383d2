"""The map as text, west on the left: an overview, and a close view with its roads and rivers."""

from fof.core.ruleset import Line, Span
from fof.games.ardennes import control, dumps, traffic
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terminal.words import SIDE_LETTERS, SIDE_STYLES
from fof.games.ardennes.terms import ALLIED, GERMAN, Settlement, Terrain
from fof.games.ardennes.units import BROKEN, DISRUPTED, ENGAGED, OUT_OF_SUPPLY, STRATEGIC
from fof.hexes.sets import Hex, HexSet, has, members

OVERVIEW_COLUMNS = 47
CLOSE_COLUMNS, CLOSE_ROWS = 6, 3  # each way from the middle
CELL, PITCH, HEIGHT = 5, 7, 4  # characters in a hex, and from one hex to the next
SOUTH, SOUTH_EAST, NORTH_EAST = 3, 4, 5  # places in Grid.offsets

TERRAIN = {
    Terrain.CLEAR: (" ", "#e8e4c4"),
    Terrain.WOODS: (",", "#c6dca8"),
    Terrain.FOREST: ("f", "#93bd82"),
    Terrain.ROUGH: ("^", "#6f9672"),
}
SETTLEMENTS = {Settlement.VILLAGE: "v", Settlement.TOWN: "o", Settlement.CITY: "O"}
SIGNS = {BROKEN | DISRUPTED: "d", OUT_OF_SUPPLY: "!", ENGAGED: "e", STRATEGIC: ">"}
WATER, PRIMARY = "bold #3070ff", "bold #d03020"
OVERVIEW_KEY = (
    "G7 A7 German, Allied defense (+ is over 9)  * # Allied, German victory hex  o town  = main road",
    "- road  ~ river  , woods  f forest  ^ gorge  w West Wall.  `look 2225` or `look Bastogne` zooms in",
)
CLOSE_KEY = (
    "G7-5 attack-defense  d disrupted  ! unsupplied  e engaged  > in column  _ dug in  + a choice now",
    "v o O village, town, city  * # victory hex  |\\/ main road  · road  ~ river  ≈ Meuse, lake  x blown",
)


def _paper(state: ArdennesState, hex_: Hex) -> str:
    return f"#202020 on {TERRAIN[state.board.rows[hex_].terrain][1]}"


def _glyph(state: ArdennesState, hex_: Hex, german: HexSet) -> str:
    row = state.board.rows[hex_]
    if row.victory:
        return "#" if has(german, hex_) else "*"
    if row.settlement:
        return SETTLEMENTS[row.settlement]
    return "w" if row.west_wall else TERRAIN[row.terrain][0]


def overview(state: ArdennesState) -> list[Line]:
    """A line to a row. It follows the Germans west when the whole map does not fit."""
    grid = state.board.grid
    last = grid.cells[grid.hexes[-1]][0]
    spearhead = max((grid.cells[hex_][0] for hex_ in members(state.occupied[GERMAN])), default=0)
    west = min(last, max(OVERVIEW_COLUMNS - 1, spearhead + 4))
    rows: dict[int, list[Hex]] = {}
    for hex_ in reversed(grid.hexes):
        line, place = grid.cells[hex_]
        if west - OVERVIEW_COLUMNS < line <= west:
            rows.setdefault(place, []).append(hex_)
    columns = [grid.labels[hex_][:2] for hex_ in max(rows.values(), key=len)]
    ruler = "   " + "".join(column if int(column) % 2 == 0 else "  " for column in columns)
    german = control.controlled(state, GERMAN)
    banks = state.ground.rivers.starts[1] | state.ground.rivers.starts[0]
    lines: list[Line] = [[(ruler, "dim")]]
    for _, hexes in sorted(rows.items(), reverse=True):
        label = (f"{grid.labels[hexes[0]][2:]} ", "dim")
        lines.append([label, *[_small(state, hex_, german, banks) for hex_ in hexes]])
    return [*lines, [(ruler, "dim")], *OVERVIEW_KEY]


def _small(state: ArdennesState, hex_: Hex, german: HexSet, banks: HexSet) -> Span:
    if units := state.at(hex_):
        defense = sum(unit.defense for unit in units)
        return f"{SIDE_LETTERS[units[0].side]}{defense if defense < 10 else '+'}", SIDE_STYLES[units[0].side]
    ground = state.ground
    road = "=" if ground.primary.across(1 << hex_) else "-" if has(ground.road_hexes, hex_) else ""
    glyph = _glyph(state, hex_, german)
    if glyph in (" ", ",", "v") and road:
        glyph = road
    return ("~" if has(banks, hex_) else road or " ") + glyph, _paper(state, hex_)


class Canvas:
    def __init__(self) -> None:
        self._cells: dict[int, dict[int, Span]] = {}

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        for offset, character in enumerate(text):
            self._cells.setdefault(y, {})[x + offset] = (character, style)

    def lines(self) -> list[Line]:
        left = min(min(cells) for cells in self._cells.values())
        rows = [self._cells.get(y, {}) for y in range(min(self._cells), max(self._cells) + 1)]
        return [
            [cells.get(x, (" ", "")) for x in range(left, max(cells, default=left) + 1)] for cells in rows
        ]


def close_view(state: ArdennesState, middle: Hex, choices: HexSet = 0) -> list[Line]:
    grid, canvas = state.board.grid, Canvas()
    column, height = grid.centre(middle)
    window = [
        hex_
        for hex_ in members(grid.disc(middle, CLOSE_COLUMNS))
        if abs(grid.centre(hex_)[0] - column) <= CLOSE_COLUMNS
        and abs(grid.centre(hex_)[1] - height) <= 2 * CLOSE_ROWS
    ]
    german = control.controlled(state, GERMAN)
    for hex_ in window:
        line, halves = grid.centre(hex_)
        x, y = -line * PITCH, -halves * HEIGHT // 2
        paper = _paper(state, hex_)
        glyph = "+" if has(choices, hex_) else _glyph(state, hex_, german)
        canvas.write(x, y, grid.labels[hex_] + glyph, paper)
        text, style = _contents(state, hex_)
        canvas.write(x, y + 1, text[: CELL + 1].ljust(CELL), style or paper)
        canvas.write(x, y + 2, _signs(state, hex_))
        _draw_hexsides(state, canvas, hex_, window, x, y)
    return [*canvas.lines(), *CLOSE_KEY]


def _contents(state: ArdennesState, hex_: Hex) -> Span:
    if units := state.at(hex_):
        attack, defense = sum(unit.attack for unit in units), sum(unit.defense for unit in units)
        return f"{SIDE_LETTERS[units[0].side]}{attack}-{defense}", SIDE_STYLES[units[0].side]
    if has(state.hidden_dumps | dumps.guarded(state), hex_):
        return "fuel?" if has(state.hidden_dumps, hex_) else "fuel", ""
    for side in (GERMAN, ALLIED):
        if has(state.roadblocks[side], hex_):
            return f"{SIDE_LETTERS[side]}:blk", ""
        if has(traffic.jams(state, side), hex_):
            return f"{SIDE_LETTERS[side]}:jam", ""
    return state.board.rows[hex_].name[:CELL], ""


def _signs(state: ArdennesState, hex_: Hex) -> str:
    units = state.at(hex_)
    signs = [sign for marks, sign in SIGNS.items() if any(unit.marks & marks for unit in units)]
    return "".join([*signs, "_" if has(state.improved, hex_) else ""])[: CELL // 2]


def _draw_hexsides(
    state: ArdennesState, canvas: Canvas, hex_: Hex, window: list[Hex], x: int, y: int
) -> None:
    """Those to the south and the east. A road takes one diagonal of a gap, and a river the other."""
    ground, gap = state.ground, x + CELL
    spots = {
        SOUTH: ("|", [(x + 2, y + 2), (x + 2, y + 3)], [(x + each, y + 3) for each in range(CELL)]),
        SOUTH_EAST: ("\\", [(gap + 1, y + 2)], [(gap, y + 2), (gap + 1, y + 1)]),
        NORTH_EAST: ("/", [(gap, y), (gap + 1, y - 1)], [(gap, y - 1), (gap + 1, y)]),
    }
    for way, (stroke, road_spots, water_spots) in spots.items():
        other = hex_ + state.board.grid.offsets[way]
        if other not in window:
            continue
        wide = ground.meuse.between(hex_, other) or ground.lakes.between(hex_, other)
        if wide or ground.rivers.between(hex_, other):
            for spot in water_spots:
                canvas.write(*spot, "≈" if wide else "~", WATER)
        if ground.roads.between(hex_, other):
            primary = ground.primary.between(hex_, other)
            mark = "x" if state.gaps.between(hex_, other) else stroke if primary else "·"
            for spot in road_spots:
                canvas.write(*spot, mark, PRIMARY if primary else "")
