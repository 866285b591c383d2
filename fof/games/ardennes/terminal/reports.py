"""Lists of units, and all that is known of a unit, a place or a topic."""

import textwrap
from collections.abc import Callable

from fof.core.ruleset import Line
from fof.core.words import HEADING, folded
from fof.games.ardennes import control, supply, traffic, victory
from fof.games.ardennes.combat import odds
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.sequence import date
from fof.games.ardennes.state import BLOWN, ArdennesState
from fof.games.ardennes.terminal import maps
from fof.games.ardennes.terminal.events import RESULTS
from fof.games.ardennes.terminal.words import brief
from fof.games.ardennes.terms import ALLIED, ARRIVING, ELIMINATED, GERMAN, SIDE_NAMES, WAITING, Trait
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, has, members

WIDTH = 100
TRAITS = {
    Trait.DESTROYER: "TQ one less in attack (21.2)",
    Trait.ASSAULT: "doubled against villages, towns and cities (27.4)",
    Trait.IRREPLACEABLE: "takes no replacements (25.25)",
    Trait.AIRDROP: "drops by parachute (27.2)",
    Trait.FORWARD: "may cross the Meuse once the Germans have (27.3)",
    Trait.PEIPER: "of KG Peiper, which needs no marker on the first night (27.5)",
    Trait.COMMITTED: "moves only two hexes on turn 2 (27.6)",
    Trait.UNCERTAIN: "may never arrive (27.7)",
    Trait.DISGUISED: "may infiltrate and surprise until it is detected (27.8)",
    Trait.ALERT: "may fire in defense on turn 1 (29.4)",
    Trait.RUSHED: "comes by the west edge in the short games (31.2)",
    Trait.REMNANT: "a remnant (16.4)",
    Trait.BREAKDOWN: "a breakdown unit (26.1)",
}


def _at_hand(state: ArdennesState, side: int) -> list[Unit]:
    return [unit for unit in state.forces(side) if offmap.in_play(unit) or unit.hex == ARRIVING]


def stacks(state: ArdennesState, side: int) -> list[Line]:
    """Who is in each hex, from the north, and who waits off the map."""
    board = state.board
    places = {unit.hex for unit in _at_hand(state, side)}
    entries = [
        board.name(place) + ":" + ",".join(unit.name for unit in state.at(place) if unit.side == side)
        for place in sorted(
            places, key=lambda place: (-board.grid.cells[place][1], -place) if place >= 0 else (1, place)
        )
    ]
    text = f"{SIDE_NAMES[side]}  " + "  ".join(entries)
    return list(textwrap.wrap(text, WIDTH, subsequent_indent="  ", break_on_hyphens=False))


def order_of_battle(state: ArdennesState, side: int) -> list[Line]:
    formations: dict[str, list[str]] = {}
    for unit in _at_hand(state, side):
        formation = unit.counter.formation or f"{unit.counter.color} troops"
        entry = f"{unit.name} {brief(unit)} at {state.board.name(unit.hex)}"
        formations.setdefault(formation, []).append(entry)
    lines: list[Line] = [[(f"{SIDE_NAMES[side]} forces", HEADING)]]
    lines += [[(f"{name}: ", HEADING), ("; ".join(units), "")] for name, units in formations.items()]
    lost = [unit.name for unit in state.at(ELIMINATED) if unit.side == side]
    return [*lines, f"Eliminated: {', '.join(lost)}"] if lost else lines


def describe_unit(state: ArdennesState, unit: Unit) -> str:
    counter = unit.counter
    facts = [f"{counter.morale} {counter.kind}", f"{counter.color} color"]
    facts += [f"TQ {counter.tq}"] if counter.tq else []
    facts += [f"range {counter.range}"] if counter.artillery else []
    facts += [f"stacking {unit.stacking}"] if unit.stacking else []
    facts.append(f"steps {unit.steps + counter.leaves_remnant}")
    facts += [TRAITS[trait] for trait in counter.traits]
    if unit.id in state.isolation:
        facts.append(f"isolated, surrender points {state.isolation[unit.id][1]}")
    if unit.hex in (WAITING, ARRIVING):
        entries = " or ".join(entry.name for entry in offmap.scheduled_entries(state, unit))
        facts.append(
            f"due on turn {offmap.arrival_turn(state, unit)}" + (f" at {entries}" if entries else "")
        )
    return f"{unit.name} {brief(unit)}, {state.board.titled(unit.hex)}: {', '.join(facts)}."


def describe_hex(state: ArdennesState, hex_: Hex) -> list[Line]:
    return [*maps.close_view(state, hex_), *hex_facts(state, hex_)]


def hex_facts(state: ArdennesState, hex_: Hex) -> list[str]:
    board, row = state.board, state.board.rows[hex_]
    facts: list[str] = [row.terrain, *([row.settlement] if row.settlement else [])]
    flags = {
        "West Wall": state.ground.west_wall,
        "victory hex": board.victory,
        "German-held": control.controlled(state, GERMAN),
        "improved position": state.improved,
        "position being dug": state.digging,
        "bottleneck": board.bottlenecks,
        **{f"entry hex {name}": entry.hexes for name, entry in board.entries.items()},
        **{f"{name}'s set-up area": area.hexes for name, area in board.areas.items()},
    }
    for side, name in enumerate(SIDE_NAMES):
        flags[f"{name} traffic marker"] = traffic.jams(state, side)
        flags[f"{name} roadblock"] = state.roadblocks[side]
        flags[f"{name} ZOC"] = state.front(side).zoc
        flags[f"{name} hex bond"] = state.front(side).hex_bonds(state.occupied[1 - side])
        flags[f"in {name} supply"] = supply.Lines(state, side).supplied
    facts += [fact for fact, hexes in flags.items() if has(hexes, hex_)]
    if row.army and state.turn <= state.rules.calendar.boundaries_until:
        facts.append(f"{row.army}'s zone")
    summary = f"{board.titled(hex_)}: {', '.join(facts)}. Defensive bonus {_bonus(state, hex_)}."
    return [summary, *[describe_unit(state, unit) for unit in state.at(hex_)]]


def _bonus(state: ArdennesState, hex_: Hex) -> str:
    german, allied = (odds.bonus_of_hex(state, side, hex_) for side in (GERMAN, ALLIED))
    return str(allied) if german == allied else f"{german} for Germans, {allied} for Allies"


def _results_table(state: ArdennesState) -> list[Line]:
    rows = [("die", *odds.COLUMNS)] + [
        (str(die), *row) for die, row in enumerate(state.rules.combat.results, 1)
    ]
    key = [f"{result:8}{meaning}" for result, meaning in RESULTS.items()]
    return [*["".join(cell.ljust(8) for cell in row) for row in rows], "", *key]


def _victory_hexes(state: ArdennesState) -> list[Line]:
    board, counted = state.board, victory.Standing(state).hexes
    german = control.controlled(state, GERMAN) & board.victory
    groups = {
        "German": counted,
        "German, but with no supplied road": german & ~counted,
        "Allied": board.victory & ~german,
    }
    return [
        f"{who}: {', '.join(map(board.titled, members(hexes))) or 'none'}." for who, hexes in groups.items()
    ]


def _bridges(state: ArdennesState) -> list[Line]:
    names = state.ground.bridge_names
    down = [
        f"{names[each]} {'blown' if how == BLOWN else 'being built'}"
        for each, how in sorted(state.bridges_down.items())
    ]
    return [f"Bridges down: {', '.join(down) or 'none'}."]


def _schedule(state: ArdennesState) -> list[Line]:
    lines: list[Line] = []
    for turn in range(state.turn, state.scenario.last_turn + 1):
        for side, name in enumerate(SIDE_NAMES):
            due = [
                unit.name
                for unit in state.forces(side)
                if offmap.is_due(state, unit) and offmap.arrival_turn(state, unit) == turn
            ]
            if due:
                lines.append(f"Turn {turn}, {date(state, turn)}, {name}: {' '.join(due)}")
    entries = [
        f"{name} {'/'.join(state.board.numbers(entry.hexes))}" for name, entry in state.board.entries.items()
    ]
    return [*lines, f"Entry hexes: {', '.join(entries)}."]


TOPICS: dict[str, Callable[[ArdennesState], list[Line]]] = {
    "crt": _results_table,
    "victory": _victory_hexes,
    "bridges": _bridges,
    "schedule": _schedule,
}


def inspect(state: ArdennesState, name: str) -> list[Line]:
    board, word = state.board, name.lower()
    if word in TOPICS:
        return TOPICS[word](state)
    if word in state.scenario.by_name:
        unit = state.named(word)
        return [*(maps.close_view(state, unit.hex) if unit.hex >= 0 else []), describe_unit(state, unit)]
    if word in board.grid.by_label:
        return describe_hex(state, board.grid.by_label[word])
    if formation := [unit for unit in state.units if word and unit.counter.formation.lower() == word]:
        return [describe_unit(state, unit) for unit in formation]
    wanted = folded(name)
    towns = [
        hex_
        for hex_, row in board.rows.items()
        if row.name and wanted and folded(row.name).startswith(wanted)
    ]
    return describe_hex(state, min(towns, key=lambda hex_: len(board.rows[hex_].name))) if towns else []
