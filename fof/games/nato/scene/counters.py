"""The look of the counters (3.2) and of the markers on them (4.2)."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from fof.games.nato import units
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import WP, Kind, Nation
from fof.games.nato.terminal import words
from fof.games.nato.units import Unit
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
    Nation.SOVIET_UNION: Livery("SU", "#b92d25", WHITE),
    Nation.EAST_GERMANY: Livery("EG", "#7c3a2e", WHITE),
    Nation.POLAND: Livery("PL", "#ee9a86", BLACK),
    Nation.CZECHOSLOVAKIA: Livery("CZ", "#e58a34", BLACK),
    Nation.UNITED_STATES: Livery("US", "#4c6b2f", WHITE),
    Nation.BRITAIN: Livery("UK", "#cdb684", BLACK),
    Nation.WEST_GERMANY: Livery("WG", "#55636f", WHITE),
    Nation.FRANCE: Livery("FR", "#2f56a6", WHITE),
    Nation.NETHERLANDS: Livery("NL", "#2a7f80", WHITE),
    Nation.BELGIUM: Livery("BE", "#2c2f3a", WHITE),
    Nation.LUXEMBOURG: Livery("LU", "#b3aee0", BLACK),
    Nation.DENMARK: Livery("DK", "#8fb6e4", BLACK),
}
SYMBOLS: Final = {
    Kind.ARMOR: "armor",
    Kind.ARMORED_CAVALRY: "armor cavalry",
    Kind.MECHANIZED: "infantry armor",
    Kind.AIRBORNE_MECHANIZED: "infantry armor airborne",
    Kind.MARINE_MECHANIZED: "infantry armor marine",
    Kind.INFANTRY: "infantry",
    Kind.MOUNTAIN: "infantry mountain",
    Kind.AIRBORNE: "infantry airborne",
    Kind.AIRBORNE_ANTITANK: "antitank airborne",
    Kind.AIRMOBILE: "infantry airmobile",
    Kind.AIRMOBILE_ANTITANK: "antitank airmobile",
    Kind.MARINE: "infantry marine",
    Kind.ARTILLERY: "artillery",
    Kind.HQ: "headquarters",
    Kind.MARINE_HQ: "headquarters marine",
}
BADGES: Final = {
    units.DISRUPTED: Badge("DIS", RED, "disrupted"),
    units.SUPPRESSED: Badge("SUP", RED, "suppressed"),
    units.NO_MOVEMENT_SUPPLY: Badge("OOS", AMBER, "out of movement supply; an HQ, out of supply"),
    units.NO_COMBAT_SUPPLY: Badge("AMMO", AMBER, "out of combat supply"),
    units.UNFUNDED: Badge("SP", AMBER, "an HQ without its supply point"),
    units.ENTRAINING: Badge("LOAD", GRAY, "entraining"),
    units.ENTRAINED: Badge("RAIL", GRAY, "entrained"),
    units.RESERVE: Badge("RES", GREEN, "in reserve"),
    units.ENGAGED: Badge("ENG", PURPLE, "engaged"),
    units.ASSAULTING: Badge("ASLT", BLUE, "assaulting"),
    units.INACTIVE: Badge("IDLE", GRAY, "not yet activated"),
    units.DAMAGED: Badge("DMG", RED, "a damaged Reforger site"),
}
SIZES: Final = {"Regiment": "III", "Brigade": "X", "Bde": "X", "Battle Group": "III"}


@lru_cache(maxsize=2048)
def piece_of(scenario: Scenario, unit: Unit, spent: bool = False) -> Piece:
    """A unit is never changed, so each is drawn once."""
    counter = unit.counter
    return Piece(
        name=unit.name,
        hex=unit.hex,
        side=unit.side,
        livery=LIVERIES[counter.nation],
        symbol=SYMBOLS[counter.kind],
        size=_size(counter),
        values=words.values(unit),
        formation=_formation_colors(scenario).get(counter.formation, FORMATION_COLORS[0]),
        steps=(unit.steps, counter.steps),
        badges=[badge.text for mark, badge in BADGES.items() if unit.has(mark)],
        spent=spent,
    )


def _size(counter: Counter) -> str:
    """No rule needs a unit's size, so the data has none: it is told from the steps and the title."""
    if counter.is_hq:
        return "XXXXX" if counter.side == WP and not counter.marine else "XXX"
    if counter.steps > 1 or counter.is_artillery:
        return "XX"
    is_regiment = counter.side == WP or counter.kind is Kind.ARMORED_CAVALRY
    named = [size for word, size in SIZES.items() if word in counter.title]
    return named[0] if named else "III" if is_regiment else "X"


@lru_cache(maxsize=16)
def _formation_colors(scenario: Scenario) -> dict[str, str]:
    """Each Front or corps with an HQ has a colour of its own within its side."""
    colors: dict[str, str] = {}
    palette = FORMATION_COLORS[1:]
    for counters in scenario.counters_of:
        formations = dict.fromkeys(counter.formation for counter in counters if counter.is_hq)
        colors |= {name: palette[number % len(palette)] for number, name in enumerate(formations)}
    return colors


def samples(scenario: Scenario) -> list[tuple[Piece, str]]:
    """A counter of each kind and of each nationality, for the key."""
    chosen = {counter.kind: counter for counter in reversed(scenario.counters)}
    counters = [chosen[kind] for kind in Kind if kind in chosen]
    shown = {counter.nation for counter in counters}
    counters += {each.nation: each for each in scenario.counters if each.nation not in shown}.values()
    found = [(_sample(scenario, each), _reading(each)) for each in counters]
    sites = [replace(_sample(scenario, each), shape="ghost") for each in scenario.reforger_counters[:1]]
    return found + [(site, "Reforger site: equipment that waits for its crews (33.3)") for site in sites]


def _sample(scenario: Scenario, counter: Counter) -> Piece:
    return piece_of(scenario, Unit(counter, units.WAITING, counter.steps))


def _reading(counter: Counter) -> str:
    first = "support range" if counter.is_hq else "strike points" if counter.is_artillery else "attack"
    return f"{counter.nation.value}, {counter.kind.value}: {first}, defense, movement"
