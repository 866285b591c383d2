"""The map, drawn as framed cards. A frame is heavy where a border is dark and dotted where it is white."""

from fof.core.ruleset import Line, Span
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal.card_face import Words, face
from fof.games.fields_of_fire.terminal.labels import QUIET
from fof.games.fields_of_fire.terrain import layout
from fof_decks import Border

WIDTH = 100
WIDEST_CARD = 24
FRAME = 2  # columns that a card's frame takes

_DARK = dict(zip(Border, "━┓┃┛━┗┃┏", strict=True))
_WHITE = dict(zip(Border, "┄·┆·┄·┆·", strict=True))
_PLAIN = dict(zip(Border, "─┐│┘─└│┌", strict=True))

KEY = (
    "Borders: ━ dark, blocks sight through the card; ┄ · white. +2/+1 cover across dark/white. ▲ hill.",
    "Units: ! pinned  * exposed  ? unspotted  (2) steps left  [cover] holds those after it  † casualties",
    "«EN:A-1» best enemy fire on the card (lower is deadlier)  PC potential contact  look NAME for more",
    "OBJ1 OBJ2 objectives  AP attack position  CCP casualty collection point",
)
VEHICLE_KEY = "LZ landing zone  1/1@TK1 riding on TK1  (JEEP) parked, or overhead"


def draw(state: MissionState) -> list[Line]:
    shown = _shown(state)
    rows = sorted({places.row_of(place) for place in shown}, reverse=True)
    columns = range(min(map(places.column_of, shown)), max(map(places.column_of, shown)) + 1)
    width = min(WIDEST_CARD, WIDTH // len(columns))
    lines: list[Line] = []
    for row in rows:
        lines += _row(state, [places.at(row, column) for column in columns], shown, width)
        lines += _line_below(state, row, width * len(columns))
    has_traffic = state.census().vehicles or state.away or state.sector.landing_zones
    return [*lines, *([(text, QUIET)] for text in ((*KEY, VEHICLE_KEY) if has_traffic else KEY))]


def _shown(state: MissionState) -> set[int]:
    """The cards in bounds, and any beyond them that hold a unit or lie under fire."""
    shown = {*layout.map_places(state), *layout.staging_places(state)}
    for unit in state.units.values():
        shown.add(unit.place)
        if unit.target is not None:
            shown.update(places.line(unit.place, unit.target))
    shown.update(barrage.place for barrage in state.barrages)
    return {place for place in shown if layout.exists(state, place)}


def _line_below(state: MissionState, row: int, width: int) -> list[Line]:
    """The linear controls (2.4.1) that run along the near edge of a row."""
    names = [f"phase line {number}" for number, its in enumerate(state.ledger.phase_lines, 1) if its == row]
    if row == layout.last_row(state) + 1:
        names.append("limit of advance")
    if state.sector.line and row == state.sector.line + 1:
        names.append("main line of resistance")
    return [[(f" {', '.join(names)} ".center(width, "="), QUIET)]] if names else []


def _row(state: MissionState, row: list[int], shown: set[int], width: int) -> list[Line]:
    bodies = {place: _wrap(face(state, place), width - FRAME) for place in row if place in shown}
    height = max(len(body) for body in bodies.values())
    blank: list[Words] = [[(" " * width, "")]] * (height + 2)
    cards = [
        _framed(state, place, bodies[place], width, height) if place in shown else blank for place in row
    ]
    return [[span for card in cards for span in card[line]] for line in range(height + 2)]


def _framed(state: MissionState, place: int, body: list[Words], width: int, height: int) -> list[Words]:
    edge = {border: _edge(state, place, border) for border in Border}
    inner = width - FRAME

    def across(left: Border, middle: Border, right: Border) -> Words:
        return [edge[left], (edge[middle][0] * inner, edge[middle][1]), edge[right]]

    lines = [across(Border.NW, Border.N, Border.NE)]
    for words in body + [[]] * (height - len(body)):
        lines.append([edge[Border.W], *words, (" " * (inner - _length(words)), ""), edge[Border.E]])
    return [*lines, across(Border.SW, Border.S, Border.SE)]


def _edge(state: MissionState, place: int, border: Border) -> Span:
    if state.terrain.card(place) is None:
        return _PLAIN[border], QUIET
    if state.terrain.is_white(place, places.step(place, border)):
        return _WHITE[border], "bright_white"
    return _DARK[border], "green" if layout.in_bounds(state, place) else QUIET


def _length(words: Words) -> int:
    return sum(len(text) for text, _ in words)


def _wrap(rows: list[Words], width: int) -> list[Words]:
    lines: list[Words] = []
    for words in rows:
        lines.append([])
        for text, style in words:
            for start in range(0, len(text), width):
                _append(lines, (text[start : start + width], style), width)
    return lines


def _append(lines: list[Words], word: Span, width: int) -> None:
    if not lines[-1]:
        lines[-1].append(word)
    elif _length(lines[-1]) + 1 + len(word[0]) <= width:
        lines[-1] += [(" ", ""), word]
    else:
        lines.append([word])
