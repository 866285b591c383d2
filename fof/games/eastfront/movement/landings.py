"""Paradrops (chapter 14), sea invasions (15.4) and sea evacuations (15.6)."""

from msgspec.structs import replace

from fof.games.eastfront import command, lines
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.movement.marching import relocate
from fof.games.eastfront.movement.routes import room_for, slow_ground
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import ANY_COUNTER, INFANTRY_KINDS, Kind
from fof.games.eastfront.units import (
    BY_AIR,
    BY_SEA,
    DISPERSED,
    EVACUATING,
    INVASION,
    LANDED,
    PARADROP,
    USED,
    Unit,
)
from fof.hexes.sets import Hex, HexSet, has, only, set_of


def waiting_hqs(state: EastFrontState, side: int, role: int) -> list[Unit]:
    return [hq for hq in state.marked(side, role) if not hq.marks & USED]


def _launchers(state: EastFrontState, unit: Unit, role: int) -> list[Unit]:
    """The HQs that could send a block from its hex."""
    return [hq for hq in waiting_hqs(state, unit.side, role) if hq.hex == unit.hex]


def drop_zones(state: EastFrontState, unit: Unit) -> HexSet:
    """14.3."""
    if unit.counter.kind is not Kind.PARA:
        return 0
    in_range = 0
    for hq in _launchers(state, unit, PARADROP):
        in_range |= command.air_range(state, hq)
    return in_range & _standing_room(state, unit) & ~state.board.mountains


def drop(state: EastFrontState, unit: Unit, end: Hex) -> None:
    hq = next(hq for hq in _launchers(state, unit, PARADROP) if has(command.air_range(state, hq), end))
    state.put(hq.marked(USED))
    unit = sightings.show_one(state, unit)
    relocate(state, unit, "dropped", [unit.hex, end], DISPERSED | BY_AIR, ANY_COUNTER)


def beaches(state: EastFrontState, unit: Unit) -> HexSet:
    """Where a block may invade (15.41, 15.42)."""
    if unit.counter.kind not in INFANTRY_KINDS or not _launchers(state, unit, INVASION):
        return 0
    barred = slow_ground(state)
    assaulted = set_of(other.hex for other in state.marked(unit.side, BY_SEA)) & state.occupied[1 - unit.side]
    return lines.shores(state, unit.hex, unit.side) & _standing_room(state, unit) & ~barred & ~assaulted


def land(state: EastFrontState, unit: Unit, end: Hex) -> None:
    state.put(_launchers(state, unit, INVASION)[0].marked(USED))
    unit = sightings.shuffle(state, unit)
    relocate(state, unit, "landed", [unit.hex, end], LANDED | BY_SEA, state.scenario.infantry[unit.side])


def havens(state: EastFrontState, unit: Unit) -> HexSet:
    """The ports to which an invasion HQ could evacuate a block."""
    hqs = waiting_hqs(state, unit.side, INVASION)
    ports = set_of(hq.hex for hq in hqs if has(lines.shores(state, hq.hex, unit.side), unit.hex))
    return ports & _standing_room(state, unit)


def order_evacuation(state: EastFrontState, unit: Unit, port: Hex) -> Unit:
    state.put(next(hq for hq in waiting_hqs(state, unit.side, INVASION) if hq.hex == port).marked(USED))
    return state.put(replace(sightings.shuffle(state, unit).marked(EVACUATING), origin=port))


def evacuate(state: EastFrontState, unit: Unit) -> None:
    relocate(
        state, state.put(unit.unmarked(EVACUATING)), "evacuated", [unit.hex, unit.origin], 0, ANY_COUNTER
    )


def _standing_room(state: EastFrontState, unit: Unit) -> HexSet:
    return room_for(state, unit) & ~state.full[unit.side] & ~only(unit.hex)
