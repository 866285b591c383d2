"""Helpers for the movement tests."""

from fof.core.catalog import load_scenario
from fof.core.steps import do
from fof.games.nato.scenario.terms import WP
from fof.games.nato.units import ONE_PLAYER_TURN
from tests.nato.positions import BALTAP, legal, order, play, position


def baltap(units, **details):
    return position(units, scenario=load_scenario(BALTAP), **details)


def start(state, segment, side=WP):
    state.phasing = side
    return play(state, do(segment, side))


def a_turn_later(game, segment, side=WP):
    state = game.state
    state.stack.clear()
    state.turn += 1
    state.unmark_all(ONE_PLAYER_TURN)
    state.lift.end_movement_phase()
    return start(state, segment, side)


def offered(game, action):
    """The hexes to which an order could send its unit. The game is left as it was."""
    trial = game.copy()
    order(trial, action)
    return legal(trial, "to")
