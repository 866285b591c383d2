"""What every game's adviser promises, wherever chance and a wayward commander lead it."""

from importlib import import_module
from random import Random

import numpy as np
import pytest

import fof
from fof.core.shelf import SHELF
from fof_agents.advice import SHORTLIST
from fof_agents.games import adviser_of

SMALL = [box.default_scenario for box in SHELF.values()]
DECISIONS = 500


@pytest.mark.parametrize("scenario", SMALL)
def test_advice_is_a_legal_shortlist_that_begins_with_the_scripts_choice(scenario):
    game, random = fof.new_game(scenario, seed=3, log=False), Random(3)
    advisers = {side: adviser_of(game.data, 7) for side in game.sides}
    script = import_module(f"fof_agents.{SHELF[game.data.game].package}.script").Script
    weighed = 0
    for count in range(DECISIONS):
        if game.result is not None:
            break
        view = game.view(game.to_act)
        adviser, legal = advisers[view.side], view.legal_actions()
        posture = view.turn % len(adviser.postures)
        actions, merits, facts = adviser.advise(view, posture)
        assert len(set(actions)) == len(actions) <= SHORTLIST
        assert set(actions) <= set(legal)
        if count % 11 == 0:  # a new script, which has cached nothing
            assert actions[0] == script(game.data, 7, posture).act(view)
        if len(actions) > 1:
            weighed += 1
            assert merits[0] == merits.max() == 0
            assert (merits.shape, facts.shape) == ((len(actions),), (len(actions), adviser.action_size))
            assert np.isfinite(facts).all()
        game.apply(random.choice(legal if count % 13 == 0 else actions[:2]))
    assert weighed > 20


@pytest.mark.parametrize("scenario", SMALL)
def test_either_side_can_be_described_at_any_moment(scenario):
    game, random = fof.new_game(scenario, seed=4, log=False), Random(4)
    adviser = adviser_of(game.data)
    for count in range(DECISIONS):
        if game.result is not None:
            break
        for side in game.sides if count % 19 == 0 else ():
            described = adviser.describe(game.view(side))
            assert described.shape == (adviser.position_size,)
            assert np.isfinite(described).all()
            assert -1 <= adviser.standing(game.view(side)) <= 1
        game.apply(random.choice(game.legal_actions()))
