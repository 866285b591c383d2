"""What the hex engines keep or copy for speed is what they would have worked out."""

from random import Random

import fof
from fof.core.pickling import fields_of
from fof.games.ardennes import night
from fof.games.eastfront.units import ACTIVE, MOVED, REARGUARD, SECRET, SHOWN


def random_positions(scenario, count):
    game, choose = fof.new_game(scenario, 1, log=False), Random(1).choice
    while game.to_act and count:
        yield game, (action := choose(game.legal_actions()))
        game.apply(action)
        count -= 1


def test_a_copy_of_an_ardennes_state_has_every_field():
    state = fof.new_game("ardennes/six-turn", 1).state
    blank = state.clone()
    for name, value in fields_of(blank).items():
        if isinstance(value, int) and name not in ("turn", "reveals"):
            setattr(state, name, (not value) if isinstance(value, bool) else value + 1)
    original, copy = fields_of(state), fields_of(state.fork())
    assert {name for name in original if original[name] != copy[name]} <= {"luck", "log", "offered"}


def test_an_ardennes_move_goes_the_same_way_in_a_copy_which_has_to_find_its_routes_again():
    moves = 0
    for game, action in random_positions("ardennes/six-turn", 200):
        if game.state.offered is not None and action.kind == "to":
            kept, fresh = game.copy(), game.copy()
            kept.state.offered = game.state.offered
            kept.state.log.enabled = fresh.state.log.enabled = True
            kept.apply(action)
            fresh.apply(action)
            assert kept.state.log.events() == fresh.state.log.events() != ()
            moves += 1
    assert moves > 10


def test_the_units_offered_a_night_marker_are_those_that_are_not_refused_one():
    offers = 0
    for game, _ in random_positions("ardennes/six-turn", 400):
        state, forces = game.state, game.state.forces(game.state.phasing)
        offered = night.markable(state, forces)
        assert offered == [unit for unit in forces if night.why_not_mark(state, unit) is None]
        offers += bool(offered)
    assert offers > 10


def test_the_lists_that_an_eastfront_state_keeps_are_never_stale():
    for game, _ in random_positions("eastfront/s43", 400):
        for side, units in enumerate(game.state.units):
            assert game.state.on_map(side) == [unit for unit in units if unit.hex >= 0]
            for marks in (ACTIVE, MOVED | REARGUARD, SECRET, SHOWN):
                assert game.state.marked(side, marks) == [unit for unit in units if unit.marks & marks]
