"""Carrying out a move, and what the enemy learns from watching it."""

from msgspec.structs import replace

from fof.games.eastfront import command, satellites, weather
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.movement.routes import hexside_limit, is_over_river, slow_ground
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SOVIET, Beachhead, CounterSet, Kind
from fof.games.eastfront.units import ACTIVE, LANDED, MOVED, NOWHERE, OVER_RIVER, REARGUARD, SHOWN, Unit
from fof.hexes.sets import Hex, has, set_of


def needs_supreme_move(state: EastFrontState, unit: Unit) -> bool:
    """An active HQ moves itself. Any other block needs a field HQ in range, or the supreme one (6.1)."""
    if unit.marks & (ACTIVE | REARGUARD):
        return False
    return unit.counter.kind is Kind.STATIC or not has(command.commanded(state, unit.side), unit.hex)


def take_orders(state: EastFrontState, unit: Unit) -> Unit:
    """Pick the block from its stack, and pay for a land move."""
    is_supreme = needs_supreme_move(state, unit)
    unit = sightings.shuffle(state, unit)
    if is_supreme:
        state.tracks.supreme_moves -= 1
        return unit
    if unit.marks & REARGUARD:
        return unit
    return sightings.narrow(state, unit, ~state.scenario.statics[unit.side])  # 2.67


def march(state: EastFrontState, unit: Unit, path: list[Hex]) -> None:
    side, start, end = unit.side, path[0], path[-1]
    unit = take_orders(state, unit)
    able = state.scenario.fast_enough(side, weather.at(state, start), len(path) - 1)
    if set_of(path[1:-1]) & slow_ground(state):
        able &= state.scenario.cavalry[side]
    marks = 0
    if state.is_engaged(unit):
        _cross(state, start, path[1])
    if has(state.occupied[1 - side], end):
        _cross(state, end, path[-2])
        if is_over_river(state, path[-2], end):
            marks = OVER_RIVER
        if not has(state.occupied[side], end):
            able &= ~state.scenario.hqs[side]
    if side == AXIS and state.tracks.beachhead_hex in path:
        overrun_beachhead(state)
    relocate(state, unit, "marched", path, marks, able)


def relocate(
    state: EastFrontState, unit: Unit, how: str, path: list[Hex], marks: int, able: CounterSet
) -> None:
    """End any move. Only the counters of `able` could have made it; an active HQ is now spent (5.41)."""
    side, start, end = unit.side, path[0], path[-1]
    if side == AXIS and unit.suspects & state.scenario.satellites:
        able &= ~satellites.barred_from(state, end) | satellites.barred_from(state, start)
    unit = sightings.narrow(state, unit, able)
    if state.log.enabled:
        attacks, name = has(state.occupied[1 - side], end), unit.counter.name
        known = name if sightings.is_single(unit.suspects) else ""
        numbers = [state.place_name(hex_) for hex_ in path]
        for viewer, called in ((side, name), (1 - side, known)):
            state.tell(viewer, "moved", side=side, unit=called, how=how, path=numbers, engages=attacks)
    marks |= unit.marks & ~(REARGUARD | LANDED) | MOVED
    unit = state.put(replace(unit, hex=end, origin=start, marks=marks))
    if unit.marks & ACTIVE:
        command.deactivate(state, unit)
        unit = state.units[side][unit.id]
    if unit.hex >= 0 and unit.marks & SHOWN:
        state.put(unit.unmarked(SHOWN))


def overrun_beachhead(state: EastFrontState) -> None:
    """An Axis block is in the beachhead's hex, which destroys it unless it is defended (15.51)."""
    tracks = state.tracks
    if not has(state.occupied[SOVIET], tracks.beachhead_hex):
        state.record("beachhead", status="lost", hex=state.place_name(tracks.beachhead_hex))
        tracks.beachhead, tracks.beachhead_hex = Beachhead.LOST, NOWHERE


def _cross(state: EastFrontState, battle: Hex, other: Hex) -> None:
    tracks, side = state.tracks, (battle, other)
    tracks.crossings += (side,)
    if tracks.crossings.count(side) >= hexside_limit(state, battle, other):
        tracks.closed_sides += (side,)
