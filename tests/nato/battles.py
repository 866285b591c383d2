"""Combat Phases for the tests of battles, retreats and advances."""

from fof.core.steps import do
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.notation import hexes_of
from fof.games.nato.scenario.terms import NATO, WP
from tests.nato.positions import events, legal, play, position


def pact_attacks(units, objectives, *, dice=(), nato_air=0, gas="", nuked="", **situation):
    state = position(units, phase="Pact Combat", **situation)
    state.combat.markers = hexes_of(state.board, objectives.split())
    state.strikes.nonpersistent_gas[WP] = hexes_of(state.board, gas.split())
    state.strikes.nuclear = hexes_of(state.board, nuked.split())
    state.strikes.tactical[NATO] = nato_air
    return _roll_if_ready(play(state, do(combat_phase, WP), dice=dice))


def nato_attacks(units, **situation):
    return play(position(units, phase="NATO Combat", **situation), do(combat_phase, NATO))


def order(game, *actions, dice=()):
    """Take these actions, and roll for each battle once there is nothing more to commit."""
    game.state.luck.supply(*dice)
    for action in actions:
        _roll_if_ready(game).apply(action)
    _roll_if_ready(game)


def _roll_if_ready(game):
    while legal(game) == ["roll"]:
        game.apply("roll")
    return game


def last_battle(game):
    battle = events(game, "battle")[-1]
    return battle["attack"], battle["defense"], battle["column"], battle["result"]
