"""The look of the blocks. An upright enemy's is made from its back alone."""

from dataclasses import replace
from typing import Final

from fof.games.eastfront import units
from fof.games.eastfront.scenario.counters import HIDDEN, Counter
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terminal.words import FIREPOWERS, brief
from fof.games.eastfront.terms import AXIS, BOTH, SIDE_NAMES, Country, Kind
from fof.games.eastfront.units import Unit
from fof.hexes.scene.position import (
    AMBER,
    BLUE,
    FORMATION_COLORS,
    GRAY,
    GREEN,
    OFF_MAP,
    PURPLE,
    RED,
    WHITE,
    Badge,
    Livery,
    Piece,
)

LIVERIES: Final = (Livery("", "#3c434b", WHITE), Livery("", "#b3261e", WHITE))
EMBLEMS: Final = ("cross", "star")
NATIONS: Final = {Country.RUMANIA: "RU", Country.HUNGARY: "HU", Country.BULGARIA: "BU", Country.ITALY: "IT"}
SYMBOLS: Final = {
    Kind.HQ: "headquarters",
    Kind.ARMOR: "armor",
    Kind.SS_ARMOR: "armor",
    Kind.MECH: "infantry armor",
    Kind.SS_MECH: "infantry armor",
    Kind.INFANTRY: "infantry",
    Kind.MOUNTAIN: "infantry mountain",
    Kind.COASTAL: "infantry marine",
    Kind.SATELLITE: "infantry",
    Kind.STATIC: "static",
    Kind.SHOCK: "infantry artillery",
    Kind.CAVALRY: "cavalry",
    Kind.PARA: "infantry airborne",
}
BADGES: Final = {
    units.ACTIVE: Badge("ACT", GREEN, "an active HQ"),
    units.BLITZ: Badge("BLITZ", GREEN, "a blitz HQ"),
    units.INVASION: Badge("SEA", BLUE, "an invasion HQ"),
    units.PARADROP: Badge("AIR", BLUE, "a paradrop HQ"),
    units.UNSUPPLIED: Badge("OOS", AMBER, "unsupplied"),
    units.REARGUARD: Badge("REAR", PURPLE, "a rearguard"),
    units.DISPERSED: Badge("DISP", RED, "dispersed paratroops"),
    units.REPULSED: Badge("REP", RED, "repulsed"),
    units.OVER_RIVER: Badge("RIV", BLUE, "attacking over a river"),
    units.DISBANDED: Badge("DISB", GRAY, "to be disbanded"),
}


def piece_of(state: EastFrontState, unit: Unit) -> Piece:
    badges = [badge.text for mark, badge in BADGES.items() if unit.marks & mark]
    if unit.id == HIDDEN:
        note = brief(state, unit) if unit.suspects else ""
        return replace(_back(unit.side), hex=unit.hex, note=note.strip("?:"), badges=badges)
    spent = unit.marks & (units.MOVED | units.BUILT) != 0
    return replace(face(unit.side, unit.counter, unit.cv), hex=unit.hex, badges=badges, spent=spent)


def _back(side: int) -> Piece:
    return Piece("", OFF_MAP, side, LIVERIES[side], "back", EMBLEMS[side])


def face(side: int, counter: Counter, cv: int) -> Piece:
    elite = counter.kind in (Kind.SS_ARMOR, Kind.SS_MECH)
    tag = "SS" if elite else NATIONS.get(counter.nation, "") if counter.nation else ""
    mobile = "armor" in SYMBOLS[counter.kind]
    return Piece(
        name=counter.name,
        hex=OFF_MAP,
        side=side,
        livery=LIVERIES[side]._replace(tag=tag),
        shape="block",
        symbol=SYMBOLS[counter.kind],
        size=_size(side, counter),
        values=str(cv),
        formation=FORMATION_COLORS[1 if counter.is_hq else 4 if mobile else 3 if counter.nation else 0],
        steps=(cv, counter.max_cv),
    )


def _size(side: int, counter: Counter) -> str:
    if counter.is_hq:
        return "XXXXX"
    is_corps = counter.kind in (Kind.CAVALRY, Kind.PARA, Kind.MECH) or (side == AXIS and not counter.nation)
    return "XXX" if is_corps else "XXXX"


def samples(scenario: Scenario) -> list[tuple[Piece, str]]:
    """A block of each kind, for the key."""
    found = [(_back(side), f"an upright {SIDE_NAMES[side]} block, with what you know of it") for side in BOTH]
    for side in BOTH:
        for kind, counter in {each.kind: each for each in scenario.counters[side]}.items():
            fire = f"{FIREPOWERS[counter.offense]} fire in attack, {FIREPOWERS[counter.defense]} in defense"
            found.append(
                (
                    face(side, counter, counter.max_cv),
                    "HQ, with its CV" if counter.is_hq else f"{kind.value}: {fire}",
                )
            )
    return found
