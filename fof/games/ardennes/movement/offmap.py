"""Entry hexes, off-map boxes and blocking positions (11.9, 13.1, 13.4 to 13.7)."""

from typing import Final

from fof.games.ardennes.movement.barriers import british_limits
from fof.games.ardennes.scenario.board import WEST_EDGE, Entry
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import (
    ALLIED,
    ANTWERP,
    ARRIVING,
    BOXES,
    EXITED,
    GERMAN,
    NOTHING,
    SECTORS,
    WAITING,
    Trait,
)
from fof.games.ardennes.units import DISRUPTED, Unit
from fof.hexes.sets import HexSet

SECTOR_OF_BOX: Final = {place: sector for sector, place in BOXES.items()}
_FIRST_BOX: Final = BOXES[SECTORS[0]]
WESTERN_BOXES: Final = (BOXES["SW"], BOXES["W"], BOXES["NW"])


def holds(place: int) -> bool:
    """Whether this is an off-map box or a blocking position."""
    return place <= _FIRST_BOX


def is_held_off_map(unit: Unit) -> bool:
    return holds(unit.hex)


def in_play(unit: Unit) -> bool:
    """On the map, in a box or in a blocking position."""
    return unit.hex >= 0 or holds(unit.hex)


def rushed(state: ArdennesState, unit: Unit) -> bool:
    """31.2: it comes by the west edge of the east map."""
    return state.scenario.settings.rushed is not None and Trait.RUSHED in unit.counter.traits


def arrival_turn(state: ArdennesState, unit: Unit) -> int:
    rush = state.scenario.settings.rushed
    return rush.turn if rush and rushed(state, unit) else unit.counter.turn


def scheduled_entries(state: ArdennesState, unit: Unit) -> list[Entry]:
    """Those in play. A unit that has none never arrives."""
    entries = state.board.entries
    names = (WEST_EDGE,) if rushed(state, unit) else unit.counter.entries
    return [entries[name] for name in names if name in entries]


def is_due(state: ArdennesState, unit: Unit) -> bool:
    """Whether it is a reinforcement that has still to come in this scenario."""
    if unit.hex != WAITING or arrival_turn(state, unit) > state.scenario.last_turn:
        return False
    return not unit.counter.entries or bool(scheduled_entries(state, unit))


def blocked(state: ArdennesState, entry: Entry) -> bool:
    units = state.roll(ALLIED, is_held_off_map)
    defense = sum([unit.defense for unit in units if unit.hex == entry.blocking])
    return defense >= state.rules.combat.blocking_defense


def secure(state: ArdennesState, sector: str) -> bool:
    """13.4: each of its entry hexes that the Germans hold is blocked."""
    return all(
        blocked(state, entry)
        for entry in state.board.blocked_entries.values()
        if entry.sector == sector and entry.hexes & state.occupied[GERMAN]
    )


def _entries(state: ArdennesState, unit: Unit) -> list[Entry]:
    board = state.board
    if unit.hex == ARRIVING:
        return scheduled_entries(state, unit)
    if unit.hex in SECTOR_OF_BOX:
        return [entry for entry in board.entries.values() if entry.sector == SECTOR_OF_BOX[unit.hex]]
    return [board.blocked_entries[unit.hex]]


def ways_on(state: ArdennesState, unit: Unit) -> HexSet:
    """The entry hexes by which a unit off the map may come on."""
    if unit.marks & DISRUPTED:
        return 0
    hexes = 0
    for entry in _entries(state, unit):
        if unit.side == GERMAN or secure(state, entry.sector):
            hexes |= entry.hexes
    return hexes & ~(state.exits & state.board.antwerp_roads)


def transfers(state: ArdennesState, unit: Unit) -> list[int]:
    """The other places off the map that an Allied unit there may go to."""
    if unit.side != ALLIED or unit.marks & DISRUPTED:
        return []
    entries = _entries(state, unit)
    places = [BOXES[entry.sector] for entry in entries] + [entry.blocking for entry in entries]
    sector = SECTOR_OF_BOX.get(unit.hex)
    if sector is not None and secure(state, sector):
        here = SECTORS.index(sector)
        places += [BOXES[other] for other in SECTORS[max(0, here - 1) : here + 2]]
    if british_limits(state, unit):
        places = [place for place in places if place in WESTERN_BOXES]
    return [place for place in dict.fromkeys(places) if place not in (unit.hex, NOTHING)]


def ways_off(state: ArdennesState, side: int) -> dict[int, HexSet]:
    """Each place that a side's units may leave the map for, and from which hexes."""
    board = state.board
    if side == ALLIED:
        return {BOXES[sector]: hexes for sector, hexes in board.edges.items()}
    return {ANTWERP: board.antwerp_roads} if state.scenario.settings.both_maps else {EXITED: board.edges["W"]}
