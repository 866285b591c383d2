import copy
import pickle

import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

import fof
from fof.core.shelf import SHELF
from fof.envs import aec_env, encode
from tests.toy_game import TOY

SCENARIOS = [box.default_scenario for box in SHELF.values()]
FEATURES = {"observation": "features", "reward": "shaped"}
SAIL, WAIT, HIDE_NORTH, TO_SOUTH = 0, 1, 2, 7


@pytest.mark.filterwarnings("ignore:Observation")  # its advice against the Dict that holds the mask
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("scenario", "settings"),
    [(TOY, {}), *((each, settings) for each in SCENARIOS for settings in ({}, FEATURES))],
)
def test_pettingzoos_own_tests_pass(scenario, settings):
    api_test(aec_env(scenario, render_mode="ansi", **settings), num_cycles=30)
    seed_test(lambda: aec_env(scenario, **settings), num_cycles=30)


@pytest.mark.parametrize("observation", ["board", "features"])
def test_each_sides_shaped_rewards_sum_to_its_score_less_its_first_potential(observation):
    env = aec_env("nato/baltap-1983", observation=observation, reward="shaped")
    env.reset(seed=1)
    totals, scores = {agent: info["potential"] for agent, info in env.infos.items()}, {}
    for agent in env.agent_iter():
        seen, reward, terminated, _, info = env.last()
        totals[agent] += reward
        assert totals[agent] == pytest.approx(info["potential"])
        if terminated:
            scores[agent] = env.view(agent).result.score(agent.removesuffix("_0"))
        env.step(None if terminated else seen["action_mask"].argmax())
    assert totals == pytest.approx(scores)


@pytest.mark.parametrize("settings", [{}, FEATURES])
def test_a_copy_plays_on_identically(settings):
    env = aec_env("eastfront/edelweiss", **settings)
    env.reset(seed=1)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    for _ in range(30):
        last = env.last()
        for each in (*twins, env):
            assert data_equivalence(each.last(), last, exact=True)
            each.step(last[0]["action_mask"].nonzero()[0][-1])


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
