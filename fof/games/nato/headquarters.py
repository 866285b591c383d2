"""Chains of command, and where units may go (10.4.4, 29.3-29.7)."""

from typing import Final

from fof.games.nato import special
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.terms import NATO, WP, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.units import ATTACKED, INACTIVE, NO_MOVEMENT_SUPPLY, ON_TRAIN, SUPPRESSED, Unit
from fof.hexes.sets import HexSet, less

BALTIC_FRONT: Final = "BAF"
BALTIC_CORPS: Final = "BC"
MULTINATIONAL_CORPS: Final = ("LJ", "LZ")
BALTAP_NATIONS: Final = (Nation.DENMARK, Nation.WEST_GERMANY)


def fronts(state: NatoState, unit: Unit) -> tuple[str, ...]:
    """The Fronts that a Pact unit may count as part of; none if it is independent (3.2.6)."""
    front = _own_front(unit.counter)
    if not front:
        return ()
    if front != BALTIC_FRONT and unit.bit & _adoption_zone(state):
        return (front, BALTIC_FRONT)
    return (front,)


def _own_front(counter: Counter) -> str:
    if counter.independent or counter.territorial:
        return ""
    return BALTIC_FRONT if counter.formation == BALTIC_CORPS else counter.formation


def _adoption_zone(state: NatoState) -> HexSet:
    """Where any Pact unit may count as part of the Baltic Front (29.5.3)."""
    return state.board.regions.baltap if state.rules.baltic_front_adopts else 0


def is_subordinate(state: NatoState, unit: Unit, hq: Unit) -> bool:
    return unit.bit & subordinate_area(state, unit.counter, hq.counter) != 0


def subordinate_area(state: NatoState, unit: Counter, hq: Counter) -> HexSet:
    """The hexes in which a unit is subordinate to an HQ: as a rule all of them, or none."""
    everywhere = state.board.grid.all
    if unit.side != hq.side:
        return 0
    if unit.side == NATO:
        return everywhere if _nato_commands(hq, unit) else 0
    front = _own_front(unit)
    if not front:
        return everywhere  # 10.4.4.3
    is_division = unit.steps > 1 or unit.is_artillery
    if hq.formation == BALTIC_CORPS and is_division:
        return 0  # 29.6.1
    if front == _own_front(hq):
        return everywhere
    return _adoption_zone(state) if _own_front(hq) == BALTIC_FRONT else 0


def _nato_commands(hq: Counter, unit: Counter) -> bool:
    if hq.formation in MULTINATIONAL_CORPS:  # 10.4.4.6
        return unit.nation in BALTAP_NATIONS or unit.formation in MULTINATIONAL_CORPS
    return unit.nation is hq.nation  # 10.4.4.5


def gives_supply(hq: Unit) -> bool:
    """Whether a unit is an HQ that can supply others now; suppression is no bar (29.4)."""
    return hq.counter.is_hq and hq.on_map and not hq.has(NO_MOVEMENT_SUPPLY | ON_TRAIN)


def may_support(state: NatoState, hq: Unit) -> bool:
    """Whether an HQ has offensive support to give in this Combat Phase (25.4.1, 25.4.3)."""
    ready = gives_supply(hq) and not hq.has(SUPPRESSED | ATTACKED | INACTIVE)
    return ready and hq.counter.offensive_support and hq.side == state.phasing


def allowed_hexes(state: NatoState, unit: Unit) -> HexSet:
    """The hexes that a unit may choose to enter; none if the scenario holds it in place."""
    if unit.counter.immobile:
        return 0
    hexes = theater(state, unit.counter)
    if unit.bit & hexes != unit.bit:  # driven out, it is free until it returns (25.7.8)
        return state.scenario.in_play & state.board.land
    return hexes & state.board.territory[unit.side] if special.at_peace(state) else hexes


def theater(state: NatoState, counter: Counter) -> HexSet:
    """The part of the map to which a unit is confined (12.7, 29.5.1, 29.7)."""
    if counter.side == NATO or not counter.is_hq or counter.formation == BALTIC_CORPS:
        return counter.area
    board = state.board
    if counter.formation != BALTIC_FRONT:
        return less(counter.area, board.regions.baltap)
    if Nation.DENMARK in state.surrendered:
        return counter.area
    return counter.area & (board.territory[WP] | board.regions.baltap | board.sea)
