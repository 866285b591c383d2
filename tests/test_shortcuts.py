"""What the hex engines keep or copy for speed is what they would have worked out."""

from random import Random

import pytest

import fof
from fof.core.catalog import encoding_of
from fof.core.pickling import fields_of
from fof.games.ardennes import night
from fof.games.ardennes.movement.phase import Movement, why_not_move
from fof.games.eastfront.movement import orders
from fof.games.eastfront.units import ACTIVE, MOVED, REARGUARD, SECRET, SHOWN
from fof.games.nato import airspace, stacking, zoc
from fof.games.nato.state import opening_state
from fof.games.nato.supply import tracing
from fof.hexes.rolls import Rolls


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
    assert {name for name in original if original[name] != copy[name]} <= {"luck", "log", "offered", "_rolls"}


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
        offered = night.every_markable(state, state.phasing)
        assert offered == [unit for unit in forces if night.why_not_mark(state, unit) is None]
        offers += bool(offered)
    assert offers > 10


def test_the_lists_that_an_eastfront_state_keeps_are_never_stale():
    for game, _ in random_positions("eastfront/s43", 400):
        for side, units in enumerate(game.state.units):
            assert game.state.on_map(side) == [unit for unit in units if unit.hex >= 0]
            for marks in (ACTIVE, MOVED | REARGUARD, SECRET, SHOWN):
                assert game.state.marked(side, marks) == [unit for unit in units if unit.marks & marks]
            for place in {unit.hex for unit in units[:6]}:
                assert game.state.at(side, place) == [unit for unit in units if unit.hex == place]


def test_the_eastfront_orders_on_offer_are_those_that_are_not_refused():
    verbs = set()
    for scenario in ("eastfront/s41", "eastfront/s43"):
        for game, _ in random_positions(scenario, 400):
            state, question = game.state, game.state.stack[-1]
            if isinstance(question, orders.Movement):
                allowed = [
                    (verb, unit.counter.name)
                    for verb in orders.VERBS
                    for unit in state.units[question.side]
                    if orders.why_not(state, unit, verb) is None
                ]
                assert [(action.kind, action.target) for action in game.legal_actions()[1:]] == allowed
                verbs |= {verb for verb, _ in allowed}
    assert verbs >= {orders.MOVE, orders.RAIL, orders.RETREAT}


def test_the_ardennes_units_offered_a_move_or_a_join_are_those_that_are_not_refused_one():
    joins = 0
    for game, _ in random_positions("ardennes/six-turn", 700):
        state, question = game.state, game.state.stack[-1]
        if isinstance(question, Movement):
            for verb, why_not in (("move", why_not_move), ("join", question._why_not_join)):
                allowed = [unit.name for unit in state.forces(question.side) if not why_not(state, unit)]
                assert [action.target for action in game.legal_actions() if action.kind == verb] == allowed
            joins += len(allowed)
    assert joins


@pytest.mark.parametrize(("scenario", "every"), [("nato/baltap-1983", 2), ("nato/surprise-1983", 10)])
def test_what_a_nato_state_keeps_is_what_a_new_one_works_out(scenario, every):
    def findings(state):
        full = [stacking.full_hexes(state, unit) for unit in state.units[::7]]
        kinds = (zoc.zoc, airspace.covered, tracing.supplied_cities, type(state).hqs, type(state).units_of)
        return full, [find(state, side) for find in kinds for side in (0, 1)]

    for count, (game, _) in enumerate(random_positions(scenario, 400)):
        if count % every == 0:
            state, new = game.state, opening_state(game.data)
            for name in ("units", "turn", "phasing", "conquered", "surrendered", "strikes"):
                setattr(new, name, getattr(state, name))
            assert findings(state) == findings(new)


@pytest.mark.parametrize("scenario", ["nato/baltap-1983", "eastfront/edelweiss", "ardennes/six-turn"])
def test_an_observation_owes_nothing_to_those_before_it(scenario):
    encoding = encoding_of(fof.new_game(scenario, 1).data)
    observers = {}
    for count, (game, _) in enumerate(random_positions(scenario, 400)):
        for side in game.sides:
            if side not in observers:
                observers[side] = encoding.observer(side)
            observation = observers[side](game.view(side))
            if count % 9 == 0:
                assert (observation == encoding.observer(side)(game.view(side))).all()
            observation[:] = 1  # the caller's to spoil


def test_a_roll_follows_its_units_and_leaves_its_earlier_lists_alone():
    def is_odd(number):
        return number % 2 == 1

    random, numbers = Random(0), list(range(60))
    rolls = Rolls(numbers, range(10, 60))
    for _ in range(200):
        listed = rolls.passing(is_odd)
        expected = [number for number in numbers[10:] if is_odd(number)]
        for place in random.choices(range(10, 60), k=random.choice([0, 1, 3, 30])):
            numbers[place] = random.randrange(100)
            rolls.note(place)
        rolls.passing(is_odd)
        assert listed == expected
