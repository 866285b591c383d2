"""Lists of blocks, and all that is known of one block or hex."""

import textwrap
from typing import Final

from fof.core.ruleset import Line
from fof.core.words import HEADING
from fof.games.eastfront import economy, lines, satellites, weather
from fof.games.eastfront.battle import fire
from fof.games.eastfront.decisions import typed_hex, typed_unit
from fof.games.eastfront.scenario.board import COMPASS
from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terminal import hexmap
from fof.games.eastfront.terminal.words import DEFENSES, FIREPOWERS, brief, full, span
from fof.games.eastfront.terms import AXIS, BOTH, NEVER, SIDE_NAMES, SOVIET, City, month_name
from fof.games.eastfront.units import AWAITED, BESIDE_MAP, ELIMINATED, UNSUPPLIED, Unit
from fof.hexes.sets import Hex, has, members, only

COLUMNS: Final = 100
GLUE: Final = "\N{NO-BREAK SPACE}"


def stacks(state: EastFrontState, side: int, is_own: bool) -> list[Line]:
    """A side's stacks, packed. Enemy stacks of which nothing is known are left to the map."""
    entries = []
    for hex_ in members(state.occupied[side]):
        blocks = [brief(state, unit) + "!" * bool(unit.marks & UNSUPPLIED) for unit in state.at(side, hex_)]
        if is_own or any(block != "?" for block in blocks):
            entries.append(" ".join([state.board.numbers[hex_], *blocks]).replace(" ", GLUE))
    if not entries:
        return []
    heading = (
        "Your blocks (name:CV, ! unsupplied)"
        if is_own
        else f"{SIDE_NAMES[side]} blocks that you have followed"
    )
    text = textwrap.wrap(f"{GLUE}| ".join(entries), COLUMNS, break_on_hyphens=False)
    return [[(heading, HEADING)], *[line.replace(GLUE, " ") for line in text]]


def order_of_battle(state: EastFrontState, side: int, is_own: bool) -> list[Line]:
    listed: list[Line] = [[(f"{SIDE_NAMES[side]} blocks", HEADING)]]
    for hex_ in members(state.occupied[side]):
        blocks = [full(state, unit) if is_own else brief(state, unit) for unit in state.at(side, hex_)]
        listed.append(f"  {state.board.title(hex_):22}{'; '.join(blocks)}")
    if beside := state.at(side, BESIDE_MAP):
        listed.append(f"  Beside the map: {', '.join(brief(state, unit) for unit in beside)}")
    if lost := state.at(side, ELIMINATED):
        listed.append(f"  Eliminated: {', '.join(unit.counter.name for unit in lost)}")
    coming = [
        unit.counter for unit in state.at(side, AWAITED) if unit.counter.due <= state.scenario.last_month
    ]
    if coming:
        listed.append(f"  To come: {', '.join(f'{each.name} in {month_name(each.due)}' for each in coming)}")
    return listed


def inspect(state: EastFrontState, side: int, name: str) -> list[Line]:
    unit = typed_unit(state, side, name)
    if unit is not None:
        return _own_block(state, unit)
    id = state.scenario.ids[1 - side].get(name.lower())
    if id is not None:
        return _enemy_counter(state, 1 - side, state.scenario.counters[1 - side][id])
    hex_ = typed_hex(state, name)
    if hex_ is None:
        hex_ = state.board.find_place(name)
    if hex_ is None or not has(state.board.land, hex_):
        return []
    return hex_facts(state, hex_) + hexmap.draw(state, *hexmap.window(state, only(hex_)))


def _label(state: EastFrontState, side: int, counter: Counter) -> str:
    dry, mud, snow = counter.speed
    return (
        f"Speed {dry}, in mud {mud}, in snow {snow}. Attacks with {FIREPOWERS[counter.offense]} fire and "
        f"defends with {FIREPOWERS[counter.defense]} fire. "
        f"A step costs {economy.step_cost(state, side, counter)}, "
        f"a cadre {economy.cadre_cost(state, side, counter)}."
    )


def _own_block(state: EastFrontState, unit: Unit) -> list[Line]:
    counter = unit.counter
    if unit.hex >= 0:
        where = f"In {state.board.title(unit.hex)}."
    elif unit.hex == AWAITED:
        where = "Not yet called up." if counter.due == NEVER else f"Due in {month_name(counter.due)}."
    else:
        where = {BESIDE_MAP: "Beside the map.", ELIMINATED: "Eliminated."}.get(unit.hex, "Out of the game.")
    if satellites.is_restricted(state, counter):
        where += " Restricted to its own country and the hexes next to it."
    if unit.hex >= 0 and unit.side in state.tracks.deployed:
        where += f" The enemy sees it as {brief(state, unit.back())}."
    is_fielded = unit.hex >= BESIDE_MAP
    heading = full(state, unit) if is_fielded else f"{counter.name}: {counter.kind.value}"
    return [[(heading, HEADING)], where, _label(state, unit.side, counter)]


def _enemy_counter(state: EastFrontState, side: int, counter: Counter) -> list[Line]:
    hexes = sorted({unit.hex for unit in state.on_map(side) if has(unit.suspects, counter.id)})
    where = "Not on the map, so far as you know."
    if hexes:
        places = ", ".join(state.board.title(hex_) for hex_ in hexes)
        dossier = state.dossiers[side]
        strength = span(dossier.low[counter.id], dossier.high[counter.id])
        is_followed = any(unit.suspects == 1 << counter.id for unit in state.on_map(side))
        where = f"It has {strength} CV, and {'is' if is_followed else 'may be'} in {places}."
    return [[(f"{counter.name}: {counter.kind.value}", HEADING)], where, _label(state, side, counter)]


def hex_facts(state: EastFrontState, hex_: Hex) -> list[Line]:
    board, row, control = state.board, state.board.rows[hex_], state.tracks.control
    facts = [row.terrain.value, row.country.value if row.country else ""]
    facts += [f"{row.city.value} city" * (row.city is not City.NONE), row.resource]
    facts += ["fortress" * has(board.fortresses, hex_), "port" * has(board.ports, hex_)]
    if has(board.centers, hex_):
        facts.append(f"produces {board.value(hex_, doubled=False)} (Axis {board.value(hex_, doubled=True)})")
    holder = next(
        (f"{SIDE_NAMES[side]}-held" for side in BOTH if has(control.friendly[side], hex_)), "Disputed"
    )
    fed = [SIDE_NAMES[side] for side in BOTH if has(lines.in_supply(state, side), hex_)]
    defender = AXIS if has(control.last_axis, hex_) else SOVIET
    told: list[Line] = [
        [(f"{board.title(hex_)}: {', '.join(fact for fact in facts if fact)}", HEADING)],
        f"{holder}. Supply reaches it for: {', '.join(fed) or 'nobody'}. "
        f"{weather.at(state, hex_).name.capitalize()}. "
        f"Room for {board.stacking[hex_]} blocks a side. "
        f"In defense, {DEFENSES[fire.defense(state, defender, hex_)]}.",
        "Sides: "
        + "; ".join(_side(state, hex_, other) for other in members(board.grid.around[hex_] & board.land)),
    ]
    told += [f"  {SIDE_NAMES[side]} {full(state, unit)}" for side in BOTH for unit in state.at(side, hex_)]
    return told


def _side(state: EastFrontState, hex_: Hex, other: Hex) -> str:
    board = state.board
    kinds = {"strait": board.straits, "river": board.rivers, "rough": board.narrow}
    words = [COMPASS[board.grid.direction(hex_, other)], board.numbers[other]]
    words += [name for name, sides in kinds.items() if sides.between(hex_, other)][:1]
    words += ["closed" * (not board.passable.between(hex_, other)), "rail" * board.rails.between(hex_, other)]
    return " ".join(word for word in words if word)
