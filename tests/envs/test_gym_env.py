import copy
import pickle
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import fof
from fof.core.agent import agent_seed, let_agents_play
from fof.core.shelf import SHELF
from fof.envs import GameEnv, PolicyAgent, decode, encode
from fof_agents.games import adviser_of
from tests.toy_game import COASTGUARD, SMUGGLER, TOY, play

IDS = [f"fof:{box.gymnasium_id}" for box in SHELF.values()]
FEATURES = {"observation": "features", "reward": "shaped"}
SAIL, WAIT, HIDE_NORTH, TO_SOUTH = 0, 1, 2, 7


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("env_id", "settings"),
    [
        *((env_id, settings) for env_id in IDS for settings in ({}, FEATURES)),
        ("fof:FieldsOfFire-v0", {"scenario": "fof/keep-up-the-fire"}),
        ("fof:Nato-v0", {"side": "nato", "opponent": "random"}),
        ("fof:Nato-v0", {"scenario": TOY, "side": COASTGUARD, "opponent": "random"}),
    ],
)
def test_gymnasiums_checker_passes(env_id, settings):
    check_env(gymnasium.make(env_id, **settings).unwrapped)


@pytest.mark.parametrize("env_id", IDS)
def test_an_episode_of_masked_random_play_ends_with_the_score(env_id):
    env = gymnasium.make(env_id, opponent="random")
    env.action_space.seed(1)
    observation, _ = env.reset(seed=1)
    rewards, terminated = [], False
    while not terminated:
        action = env.action_space.sample(observation["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        assert observation in env.observation_space
        assert not truncated
        assert not info["illegal_action"]
        rewards.append(reward)
    view = env.unwrapped.view()
    assert sum(rewards) == rewards[-1] == view.result.score(view.side)


def test_the_opponent_moves_inside_step_and_the_reward_is_the_score():
    env = GameEnv(TOY, opponent="passive")
    env.reset(seed=1)
    steps = [env.step(action) for action in [HIDE_NORTH, *[SAIL, TO_SOUTH] * 3]]
    assert [reward for _, reward, *_ in steps] == [0] * 6 + [1]
    assert steps[-1][2:4] == (True, False)
    assert steps[-1][4]["is_success"]


def test_a_masked_action_changes_nothing_and_a_long_run_of_them_truncates():
    env = GameEnv(TOY, opponent="passive")
    first, _ = env.reset(seed=1)
    steps = [env.step(WAIT) for _ in range(100)]
    assert all(info["illegal_action"] for *_, info in steps)
    assert [truncated for *_, truncated, _ in steps] == [False] * 99 + [True]
    assert np.array_equal(steps[-1][0]["observation"], first["observation"])


def test_a_strict_environment_raises():
    env = GameEnv(TOY, opponent="passive", strict=True)
    env.reset(seed=1)
    with pytest.raises(fof.IllegalAction, match="masked out"):
        env.step(WAIT)


def test_encode_and_decode_match_the_environment():
    env = GameEnv(TOY, opponent="passive")
    observation, _ = env.reset(seed=1)
    view = play().view(SMUGGLER)
    assert all(np.array_equal(encode(view)[key], observation[key]) for key in observation)
    assert env.action_masks().tolist() == [bool(bit) for bit in observation["action_mask"]]
    assert str(decode(view, np.int64(HIDE_NORTH))) == "hide north"


def test_the_observation_holds_no_secret():
    one, other = (
        play(*actions).view(COASTGUARD) for actions in (["hide north", "wait"], ["hide east", "wait"])
    )
    assert np.array_equal(encode(one)["observation"], encode(other)["observation"])


@pytest.mark.parametrize("settings", [{}, FEATURES])
@pytest.mark.parametrize("env_id", IDS)
def test_a_copied_environment_plays_on_identically(env_id, settings):
    env = gymnasium.make(env_id, **settings)
    env.reset(seed=1)
    env.action_space.seed(1)
    twins = []
    for step in range(40):
        if step == 10:
            twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        action = env.action_space.sample(env.unwrapped.action_masks().astype(np.int8))
        stepped = env.step(action)
        assert all(data_equivalence(twin.step(action), stepped, exact=True) for twin in twins)
    assert len({each.reset()[1]["seed"] for each in (env, *twins)}) == 1


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("settings", [{}, FEATURES])
@pytest.mark.parametrize("env_id", IDS)
def test_vector_environments_agree_in_one_process_and_in_several(env_id, settings):
    histories = []
    for mode in ("sync", "async"):
        with closing(gymnasium.make_vec(env_id, 2, mode, opponent="random", **settings)) as envs:
            observations, _ = envs.reset(seed=1)
            steps = []
            for _ in range(8):
                assert np.array_equal(envs.call("action_masks"), observations["action_mask"])
                steps.append(envs.step(observations["action_mask"].argmax(axis=1)))
                observations = steps[-1][0]
            histories.append(steps)
    assert data_equivalence(*map(tuple, histories), exact=True)


def test_a_vector_environment_starts_a_new_game_after_each_ending():
    envs = gymnasium.make_vec("fof:Nato-v0", 2, "sync", scenario=TOY, opponent="passive")
    observations, _ = envs.reset(seed=1)
    endings = np.zeros(2)
    for _ in range(60):
        observations, _, terminated, truncated, _ = envs.step(observations["action_mask"].argmax(axis=1))
        assert not truncated.any()
        endings += terminated
    assert endings.min() >= 2


@pytest.mark.parametrize("env_id", IDS)
def test_a_shaped_reward_is_the_change_in_headway_and_they_sum_to_the_score(env_id):
    env = gymnasium.make(env_id, opponent="passive", reward="shaped")
    env.action_space.seed(1)
    observation, first = env.reset(seed=1)
    adviser, total, terminated = adviser_of(env.unwrapped.view().data), first["potential"], False
    while not terminated:
        assert total == pytest.approx(adviser.headway(env.unwrapped.view()), abs=1e-6)
        action = env.action_space.sample(observation["action_mask"])
        observation, reward, terminated, _, info = env.step(action)
        total += reward
    view = env.unwrapped.view()
    assert total == pytest.approx(view.result.score(view.side)) == info["score"]
    assert env.step(0)[1:3] == (0, True)


@pytest.mark.parametrize("scenario", ["fof/normandy-1", "nato/baltap-1983"])
def test_always_taking_the_first_row_of_the_features_is_the_script(scenario):
    env = GameEnv(scenario, opponent="passive", observation="features")
    env.reset(seed=3)
    while not env.step(0)[2]:
        pass
    game = fof.new_game(scenario, 3, log=False)
    agents = {side: fof.load_agent("passive", scenario) for side in game.sides}
    let_agents_play(game, agents | {env.side: fof.load_agent("script", scenario, agent_seed(3, env.side))})
    assert env.view().to_dict() == game.view(env.side).to_dict()


@pytest.mark.parametrize("kind", ["board", "features"])
@pytest.mark.parametrize("scenario", ["fof/normandy-1", "nato/baltap-1983"])
def test_a_policy_sees_as_an_agent_what_it_saw_in_the_environment(scenario, kind):
    seen = []

    def policy(observation):
        seen.append(observation)
        legal = observation["action_mask"].nonzero()[0]
        return legal[len(seen) % len(legal)]

    env = GameEnv(scenario, opponent="passive", observation=kind)
    game = fof.new_game(scenario, 3, log=False)
    agents = {side: fof.load_agent("passive", scenario) for side in game.sides}
    agents[env.side] = PolicyAgent(policy, kind, agent_seed(3, env.side))
    while len(seen) < 60 and game.to_act:
        game.apply(agents[game.to_act].act(game.view(game.to_act)))
    as_agent, seen = seen, []
    observation, _ = env.reset(seed=3)
    for _ in as_agent:
        observation, *_ = env.step(policy(observation))
    assert seen
    assert data_equivalence(tuple(seen), tuple(as_agent), exact=True)


def test_a_policy_that_answers_with_a_masked_action_is_refused():
    with pytest.raises(fof.IllegalAction, match="masked out"):
        PolicyAgent(lambda _: WAIT).act(play().view(SMUGGLER))


@pytest.mark.parametrize(
    "settings",
    [
        {"side": "navy"},
        {"opponent": "nobody"},
        {"render_mode": "film"},
        {"reward": "gold"},
        {"observation": "all"},
    ],
)
def test_a_wrong_setting_is_refused_at_once(settings):
    with pytest.raises(fof.BadChoice, match=next(iter(settings.values()))):
        GameEnv(TOY, **{"opponent": "passive"} | settings)
