"""The look of the counters (2.2 to 2.11) and of the markers on them."""

from functools import lru_cache
from typing import Final

from fof.games.ardennes import units
from fof.games.ardennes.scenario.counters import Counter
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.terminal.words import factors
from fof.games.ardennes.terms import WAITING, Kind, Morale, Nation
from fof.games.ardennes.units import Unit
from fof.hexes.scene.position import (
    AMBER,
    BLACK,
    BLUE,
    FORMATION_COLORS,
    GRAY,
    GREEN,
    PURPLE,
    RED,
    WHITE,
    Badge,
    Livery,
    Piece,
)

LIVERIES: Final = {
    Nation.GERMANY: Livery("DE", "#5f6a70", WHITE),
    Nation.US: Livery("US", "#d8c76c", BLACK),
    Nation.BRITAIN: Livery("UK", "#c98f62", BLACK),
}
SS: Final = Livery("SS", "#24262a", WHITE)
SYMBOLS: Final = {
    Kind.TANK: "tank",
    Kind.ARMOR: "armor",
    Kind.RECON: "armor cavalry",
    Kind.FLAK: "antiaircraft",
    Kind.ARTILLERY: "artillery",
    Kind.WERFER: "rockets",
    Kind.MECHANIZED: "infantry armor",
    Kind.MOTORIZED: "infantry motorized",
    Kind.INFANTRY: "infantry",
    Kind.PARACHUTE: "infantry airborne",
    Kind.GLIDER: "infantry glider",
    Kind.MOUNTAIN: "infantry mountain",
    Kind.ENGINEER: "engineer",
    Kind.FORTRESS: "infantry static",
}
BADGES: Final = {
    units.BROKEN: Badge("BRK", RED, "broken"),
    units.DISRUPTED: Badge("DIS", RED, "disrupted"),
    units.ENGAGED: Badge("ENG", PURPLE, "engaged"),
    units.OUT_OF_SUPPLY: Badge("OOS", AMBER, "out of supply or fuel"),
    units.STRATEGIC: Badge("STR", BLUE, "in strategic movement, or in trucks"),
    units.TOWED: Badge("TOW", BLUE, "under tow"),
    units.FIRED: Badge("FIRED", GRAY, "artillery that has fired"),
    units.NIGHT: Badge("NIGHT", BLACK, "to act tonight"),
    units.DIGGING: Badge("DIG", GREEN, "digging in"),
    units.REPLACED: Badge("REPL", GREEN, "has taken replacements"),
    units.FROZEN: Badge("HOLD", GRAY, "cannot move on turn 1"),
}
MORALE: Final = {Morale.ELITE: "E", Morale.GREEN: "G", Morale.VETERAN: ""}


@lru_cache(maxsize=2048)
def piece_of(scenario: Scenario, unit: Unit) -> Piece:
    """A unit is never changed, so each is drawn once."""
    counter = unit.counter
    marks = unit.marks & ~units.DISRUPTED if unit.marks & units.BROKEN else unit.marks
    return Piece(
        name=unit.name,
        hex=unit.hex,
        side=unit.side,
        livery=SS if counter.formation.endswith("SS") else LIVERIES[counter.nation],
        symbol=SYMBOLS[counter.kind],
        size=_size(counter),
        values=f"[{counter.range}]-{unit.defense}-{counter.movement}" if counter.artillery else factors(unit),
        formation=_formation_colors(scenario).get(counter.formation, FORMATION_COLORS[0]),
        steps=(unit.steps, len(counter.faces)),
        note=f"{counter.tq or ''}{MORALE[counter.morale]}",
        badges=[badge.text for mark, badge in BADGES.items() if marks & mark],
        spent=unit.marks & (units.MOVED | units.FOUGHT) != 0,
    )


def _size(counter: Counter) -> str:
    """No rule needs a unit's size, so the data has none: it is told from the stacking points."""
    if counter.artillery:
        return ""
    if counter.faces[0].stacking < 2:
        return "II"
    return "X" if counter.nation is Nation.BRITAIN or "/CC" in counter.name else "III"


@lru_cache(maxsize=16)
def _formation_colors(scenario: Scenario) -> dict[str, str]:
    """Divisions take the colours in turn, so that neighbours in the order of battle differ."""
    formations, palette = dict.fromkeys(each.formation for each in scenario.counters), FORMATION_COLORS[1:]
    return {name: palette[number % len(palette)] for number, name in enumerate(formations) if name}


def samples(scenario: Scenario) -> list[tuple[Piece, str]]:
    """A counter of each kind, for the key."""
    chosen = {counter.kind: counter for counter in scenario.counters if not counter.pooled}
    return [(piece_of(scenario, Unit(each, WAITING)), _reading(each)) for each in chosen.values()]


def _reading(counter: Counter) -> str:
    notes = [f"{counter.kind.value}: {'range' if counter.artillery else 'attack'}, defense, movement"]
    notes += [f"tank quality {counter.tq}"] if counter.tq else []
    notes += [f"{MORALE[counter.morale]} is {counter.morale.value}"] if MORALE[counter.morale] else []
    return "; ".join(notes)
