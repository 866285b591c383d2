"""What any chapter may do to a unit: move it, hurt it, take it out of play."""

from fof.games.nato import cities
from fof.games.nato.scenario.terms import SIDES
from fof.games.nato.state import NatoState
from fof.games.nato.units import (
    DISRUPTED,
    ELIMINATED,
    ON_TRAIN,
    RESERVE,
    SUPPRESSED,
    WITHDRAWN,
    Unit,
)
from fof.hexes.sets import Hex, has, only


def place(state: NatoState, unit_id: int, place_: int) -> None:
    """Put a unit in a hex or a box, with no other effect."""
    state.put(state.units[unit_id].at(place_))


def enter(state: NatoState, unit_id: int, hex_: Hex) -> None:
    """Put a unit in a hex that it has moved, landed or advanced into."""
    place(state, unit_id, hex_)
    claim(state, state.units[unit_id].side, hex_)


def claim(state: NatoState, side: int, hex_: Hex) -> None:
    """Take the city (30.1.1) and overrun the reserve site (33.2.1.2) in a hex passed through."""
    board = state.board
    if hex_ in board.city_at:
        cities.take(state, side, hex_)
    if not has(board.territory[1 - side], hex_):
        return
    violate(state, side, hex_)
    site = only(hex_) & board.regions.reserve_sites
    if site and site & ~state.overrun_sites:
        state.overrun_sites |= site
        state.record("site overrun", side=SIDES[side], hex=board.number(hex_))


def violate(state: NatoState, side: int, hex_: Hex) -> None:
    """Note that a side has entered, attacked or struck a hex, which may wake its country (35.2.1)."""
    state.campaign.violated |= only(hex_) & state.board.territory[1 - side]


def lose_step(state: NatoState, unit_id: int, cause: str) -> None:
    """Turn a two-step unit to its cadre, or eliminate any other (3.2.10.4)."""
    unit = state.units[unit_id]
    if unit.steps == 1:
        eliminate(state, unit_id, cause)
        return
    state.put(unit.with_steps(unit.steps - 1))
    state.record("step lost", unit=unit.name, hex=_where(state, unit), cause=cause)


def eliminate(state: NatoState, unit_id: int, cause: str) -> None:
    """Take a unit out of play. An HQ will be rebuilt (29.8)."""
    unit = state.units[unit_id]
    state.put(Unit(unit.counter, ELIMINATED, unit.steps))
    returns = state.turn + state.rules.hq_return_delay if unit.counter.is_hq else 0
    if returns:
        state.returning[unit_id] = returns
    state.record("eliminated", unit=unit.name, hex=_where(state, unit), cause=cause, returns=returns)


def withdraw(state: NatoState, unit_id: int) -> None:
    """Take a unit out of the game for good, wherever it is."""
    unit = state.units[unit_id]
    state.put(Unit(unit.counter, WITHDRAWN, unit.steps))
    state.returning.pop(unit_id, 0)


def disrupt(state: NatoState, unit_id: int) -> None:
    """Disrupt a maneuver unit or suppress any other (25.6.4); it leaves its train (13.5)."""
    unit = state.units[unit_id]
    marker = DISRUPTED if unit.counter.is_maneuver else SUPPRESSED
    if unit.has(marker) or not unit.on_map:
        return
    state.put(unit.marked(marker).unmarked(ON_TRAIN | RESERVE))
    kind = "disrupted" if marker == DISRUPTED else "suppressed"
    state.record(kind, unit=unit.name, hex=_where(state, unit))


def _where(state: NatoState, unit: Unit) -> str:
    return state.board.number(unit.hex) if unit.on_map else ""
