"""What must hold at every decision."""

from fof.games.nato import cities, special, stacking
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.sequence import GAME_TURN
from fof.games.nato.state import BEFORE_SET_UP, NatoState
from fof.games.nato.units import (
    ASSAULTING,
    DISRUPTED,
    ELIMINATED,
    NO_COMBAT_SUPPLY,
    ON_TRAIN,
    ONE_PLAYER_TURN,
    RESERVE,
    SHAKEN,
    SUPPRESSED,
    Unit,
)


def check(state: NatoState) -> None:
    assert BEFORE_SET_UP <= state.stage < len(GAME_TURN), "no such phase"
    assert special.PEACE <= state.turn <= state.scenario.turns, "no such turn"
    assert state.phasing in (WP, NATO), "no such side"
    assert state.campaign.supply_points >= 0, "the Pact has overspent its supply points"
    crisis = state.scenario.crisis
    assert 1 <= state.campaign.alert <= (len(crisis.alerts) if crisis else 1), "no such alert level"
    in_enemy_cities = [state.occupied(side) & cities.controlled(state, 1 - side) for side in (WP, NATO)]
    assert not any(in_enemy_cities), "a unit is in an enemy city"
    if special.at_peace(state):
        trespass = [state.occupied(side) & state.board.territory[1 - side] for side in (WP, NATO)]
        assert not any(trespass), "a unit has crossed the border before the war"
    _check_units(state)
    for unit_id in state.returning:
        hq = state.units[unit_id]
        assert hq.counter.is_hq, f"{hq.name} cannot be rebuilt"
        assert hq.hex == ELIMINATED, f"{hq.name} is not lost, yet is due back"
    assert not state.conquered[WP] & state.conquered[NATO], "a city has both conquest markers"
    in_play = state.home_cities[WP] | state.home_cities[NATO]
    assert not (state.conquered[WP] | state.conquered[NATO]) & ~in_play, "a conquest marker is on no city"


def _check_units(state: NatoState) -> None:
    ashore = state.board.land & state.scenario.in_play
    for side in (WP, NATO):
        assert not state.occupied(side) & ~ashore, "a unit is not on land in play"
    shared = state.occupied(WP) & state.occupied(NATO)
    for unit in state.units:
        assert 1 <= unit.steps <= unit.counter.steps, f"{unit.name} has {unit.steps} steps"
        if unit.marks & ~ONE_PLAYER_TURN:
            _check_markers(state, unit)
        if shared and unit.bit & shared and unit.side == state.phasing:
            assert unit.has(ASSAULTING), f"{unit.name} shares a hex with the enemy"
        if state.disarmed and unit.on_map:
            assert unit.counter.nation not in state.disarmed, f"{unit.name} has outlasted its country"


def _check_markers(state: NatoState, unit: Unit) -> None:
    name, counter, marks = unit.name, unit.counter, unit.marks
    assert marks & ON_TRAIN != ON_TRAIN, f"{name} has two train markers"
    assert not (marks & ON_TRAIN and marks & SHAKEN), f"{name} should have left its train"
    wrong = SUPPRESSED if counter.is_maneuver else DISRUPTED | RESERVE
    assert not marks & wrong, f"{name} has a marker meant for another type of unit"
    assert not (counter.is_hq and marks & NO_COMBAT_SUPPLY), f"{name} needs no combat supply"
    if marks & ASSAULTING and unit.on_map:
        assert stacking.fits(state, unit, unit.hex), f"{name} overstacks an assault"
