import pytest
from pettingzoo.test import api_test, seed_test

import fof
from fof.core.shelf import SHELF
from fof.envs import aec_env, encode
from tests.toy_game import TOY

SAIL, WAIT, HIDE_NORTH, TO_SOUTH = 0, 1, 2, 7


@pytest.mark.filterwarnings("ignore:Observation")  # its advice against the Dict that holds the mask
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("scenario", [TOY, *(box.default_scenario for box in SHELF.values())])
def test_pettingzoos_own_tests_pass(scenario):
    api_test(aec_env(scenario, render_mode="ansi"), num_cycles=30)
    seed_test(lambda: aec_env(scenario), num_cycles=30)


def test_each_side_is_paid_its_score_at_the_end():
    env, paid = aec_env(TOY), {}
    env.reset(seed=1)
    smuggling = iter([HIDE_NORTH, *[SAIL, TO_SOUTH] * 3])
    for agent in env.agent_iter():
        _, reward, terminated, _, info = env.last()
        if terminated:
            paid[agent] = reward, info["is_success"]
            env.step(None)
        else:
            assert reward == 0
            env.step(next(smuggling) if agent == "smuggler_0" else WAIT)
    assert paid == {"smuggler_0": (1, True), "coastguard_0": (-1, False)}


def test_a_masked_action_is_refused_and_the_waiting_side_has_none():
    env = aec_env(TOY)
    env.reset(seed=1)
    with pytest.raises(fof.IllegalAction, match="masked out"):
        env.step(WAIT)
    first = encode(fof.new_game(TOY, seed=1).view("smuggler"))
    assert (env.observe("smuggler_0")["action_mask"] == first["action_mask"]).all()
    assert not env.observe("coastguard_0")["action_mask"].any()
