"""Lists of units and markers."""

from itertools import groupby

from fof.core.ruleset import Line, Span
from fof.core.words import HEADING, capitalized, listed
from fof.games.nato import notation
from fof.games.nato.campaign import reforger
from fof.games.nato.scenario.terms import NATO, WP, Entry
from fof.games.nato.state import NatoState
from fof.games.nato.terminal import words
from fof.games.nato.terminal.words import SIDE_COLORS
from fof.games.nato.units import ELIMINATED, OUT_OF_SUPPLY, SHAKEN, WAITING, WITHDRAWN, Unit
from fof.hexes.sets import HexSet

WIDTH = 100
GAP = "  "
MOST_NAMES = 8


def markers(state: NatoState) -> dict[str, HexSet]:
    """The hexes under each kind of marker."""
    strikes = state.strikes
    return {
        "breakthrough": state.combat.breakthroughs,
        "supplies flown in": state.resupplied,
        "interdicted for the Pact": strikes.interdicted[WP],
        "interdicted for NATO": strikes.interdicted[NATO],
        "gas": strikes.gas,
        "nuclear strike": strikes.nuclear,
        "Reforger sites": reforger.site_hexes(state),
    }


def marker_lines(state: NatoState) -> list[Line]:
    lines: list[Line] = []
    for name, hexes in markers(state).items():
        if hexes:
            numbers = [(number, "") for number in notation.numbers_of(state.board, hexes)]
            lines += _wrapped([(f"{capitalized(name)}:", HEADING), *numbers])
    return lines


def stacks(state: NatoState, window: HexSet, boxes: bool) -> list[Line]:
    """Who is in which hex of a window, and in which box, to go under the map."""
    return [line for side in (WP, NATO) for line in _stacks_of(state, side, window, boxes)]


def _stacks_of(state: NatoState, side: int, window: HexSet, boxes: bool) -> list[Line]:
    units = [
        unit for unit in state.units if unit.side == side and (unit.bit & window or (boxes and unit.in_box))
    ]
    units.sort(key=lambda unit: (not unit.on_map, unit.hex))
    entries = [
        entry
        for place, stack in groupby(units, key=lambda unit: unit.hex)
        for entry in _entries(notation.place_name(state.board, place), list(stack), SIDE_COLORS[side])
    ]
    return _wrapped([(notation.SIDE_NAMES[side], HEADING), *entries]) if entries else []


def _entries(place: str, stack: list[Unit], style: str) -> list[Span]:
    """A crowded box takes several entries, so that none is too long for a line."""
    parts = [stack[start : start + MOST_NAMES] for start in range(0, len(stack), MOST_NAMES)]
    return [(f"{place}: {' '.join(map(_tagged, part))}", style) for part in parts]


def _tagged(unit: Unit) -> str:
    return unit.name + "*" * unit.has(SHAKEN) + "!" * unit.has(OUT_OF_SUPPLY)


def _wrapped(entries: list[Span]) -> list[Line]:
    """As many entries to a line as fit, each line after the first indented to the second entry."""
    indent = " " * (len(entries[0][0]) + len(GAP))
    lines: list[list[Span]] = [[entries[0]]]
    for entry in entries[1:]:
        used = sum(len(text) for text, _ in lines[-1])
        if used + len(GAP) + len(entry[0]) > WIDTH:
            lines.append([(indent, ""), entry])
        else:
            lines[-1] += [(GAP, ""), entry]
    return list(lines)


def order_of_battle(state: NatoState, side: int) -> list[Line]:
    units = [unit for unit in state.units if unit.side == side]
    gone = [unit for unit in units if unit.hex in (ELIMINATED, WITHDRAWN) and unit.id not in state.returning]
    lines: list[Line] = [[(notation.SIDE_NAMES[side], HEADING)]]
    lines += [unit_line(state, unit) for unit in units if unit not in gone]
    return [*lines, f"  Out of the game: {listed(unit.name for unit in gone)}."] if gone else lines


def unit_line(state: NatoState, unit: Unit) -> Line:
    counter = unit.counter
    state_of_it = ", ".join([whereabouts(state, unit), *words.condition(unit)])
    details = f"{words.values(unit):<9}{counter.nation.value:<15}{counter.kind.value:<21}{state_of_it}"
    return [(f"  {unit.name:<10}", SIDE_COLORS[unit.side]), (details, "")]


def whereabouts(state: NatoState, unit: Unit) -> str:
    arrival = unit.counter.arrival
    if unit.id in state.returning:
        return f"to be rebuilt on turn {state.returning[unit.id]}"
    if reforger.is_site(state, unit):
        return f"Reforger site in {words.place(state.board, arrival.hex)}"
    if unit.hex != WAITING:
        return words.place(state.board, unit.hex)
    way = (
        f"in {state.board.number(arrival.hex)}"
        if arrival.entry is Entry.RESERVE
        else f"by {arrival.entry.value}"
    )
    return f"due on turn {arrival.turn} {way}"
