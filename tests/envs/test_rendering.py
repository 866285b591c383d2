import numpy as np
import pytest

import fof
from fof.core.shelf import SHELF
from fof.envs import GameEnv
from fof.envs.pictures import HEADING
from fof.envs.rendering import render
from tests.toy_game import TOY

SCENARIOS = [box.default_scenario for box in SHELF.values()]


@pytest.mark.parametrize("scenario", [*SCENARIOS, "fof/normandy"])
def test_the_picture_follows_the_game_and_keeps_its_size(scenario):
    env = GameEnv(scenario, opponent="random", render_mode="rgb_array")
    env.action_space.seed(1)
    observation, _ = env.reset(seed=1)
    first = env.render()
    for _ in range(100):
        observation, *_ = env.step(env.action_space.sample(observation["action_mask"]))
    last = env.render()
    assert (last.dtype, last.shape[2], last.shape) == (np.uint8, 3, first.shape)
    assert not np.array_equal(first[HEADING:], last[HEADING:])


def test_a_game_without_scenery_is_drawn_from_its_text():
    board = render(fof.new_game(TOY, 1).view("smuggler"), "rgb_array")[HEADING:]
    assert board.min() < 100 < board.mean()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_text_ends_with_the_question(scenario):
    env = GameEnv(scenario, opponent="random", render_mode="ansi")
    env.reset(seed=1)
    lines = env.render().splitlines()
    assert len(lines) > 10
    assert lines[-1] == env.view().prompt


def test_the_picture_shows_no_hidden_block():
    game, agent = fof.new_game("eastfront/edelweiss", 1), fof.load_agent("random", "eastfront/edelweiss")
    for _ in range(60):
        game.apply(agent.act(game.view(game.to_act)))
    view = game.view("axis")
    other = view.sample(1)
    assert other.view("soviet").position.to_data() != game.view("soviet").position.to_data()
    assert np.array_equal(render(other.view("axis"), "rgb_array"), render(view, "rgb_array"))
