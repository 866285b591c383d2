"""Chapter 8: hex control."""

from collections.abc import Iterable
from typing import Final

from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH, SOVIET
from fof.games.eastfront.tracks import Control
from fof.games.eastfront.units import DISPERSED, UNSUPPLIED, Unit
from fof.hexes.sets import HexSet, members, set_of

NO_ZONE: Final = UNSUPPLIED | DISPERSED


def zone_of(state: EastFrontState, units: Iterable[Unit]) -> HexSet:
    """The hexes next to those of these blocks that are unengaged and supplied, not over a river (8.2)."""
    return _zone(state, set_of([unit.hex for unit in units if unit.hex >= 0 and not unit.marks & NO_ZONE]))


def _zone(state: EastFrontState, exerting: HexSet) -> HexSet:
    return state.board.zoc_sides.across(exerting & ~state.battles) & state.scenario.in_play


def _side_zone(state: EastFrontState, side: int) -> HexSet:
    if state.marked(side, NO_ZONE):
        return zone_of(state, state.on_map(side))
    return _zone(state, state.occupied[side])


def standing(state: EastFrontState, side: int) -> HexSet:
    """The hexes that a side occupies; a dispersed paratroop corps occupies none (14.6)."""
    hexes = state.occupied[side]
    for unit in state.marked(side, DISPERSED):
        if state.heights[side][unit.hex] == 1:
            hexes &= ~(1 << unit.hex)
    return hexes


def present_control(state: EastFrontState) -> Control:
    """Who would hold what if a phase began now (8.3)."""
    battles, last_axis = state.battles, state.tracks.control.last_axis
    held = [standing(state, side) & ~battles | state.defends(side) for side in BOTH]
    empty = state.board.land & ~held[AXIS] & ~held[SOVIET]
    axis_zone, soviet_zone = _side_zone(state, AXIS) & empty, _side_zone(state, SOVIET) & empty
    quiet = empty & ~axis_zone & ~soviet_zone
    axis = held[AXIS] | axis_zone & ~soviet_zone | quiet & last_axis
    soviet = held[SOVIET] | soviet_zone & ~axis_zone | quiet & ~last_axis
    return Control((axis, soviet), battles, (last_axis | axis) & ~soviet)


def update(state: EastFrontState) -> None:
    before, after = state.tracks.control, present_control(state)
    if after == before:
        return  # and the caches that are keyed on it know it at a glance
    state.tracks.control = after
    changed = (before.last_axis ^ after.last_axis) & state.board.centers
    for hex_ in members(changed):
        state.record(
            "captured", side=AXIS if after.last_axis >> hex_ & 1 else SOVIET, hex=state.place_name(hex_)
        )
