"""The example, at toy size. What it learns at full size is in docs/figures.md."""

import json

import pytest
from click.testing import CliRunner
from sb3_contrib import MaskablePPO

from examples import maskable_ppo
from fof.cli import main
from fof.envs import GameEnv


@pytest.mark.parametrize("scenario", ["nato/baltap-1983", "fof/normandy-1"])
def test_the_example_trains_an_agent_that_plays_in_the_arena(scenario, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    maskable_ppo.train(scenario, steps=256, seed=0)
    arguments = ["arena", scenario, "examples.maskable_ppo:Agent", "random", "--games", "1", "--workers", "1"]
    result = CliRunner().invoke(main, [*arguments, "--json"], catch_exceptions=False)
    assert [game["fault"] for game in json.loads(result.stdout)["games"]] == [None, None]


def test_maskable_ppo_takes_the_features_as_they_are():
    env = GameEnv("nato/baltap-1983", opponent="random", observation="features", reward="shaped", strict=True)
    model = MaskablePPO("MultiInputPolicy", env, n_steps=64, n_epochs=1, seed=0).learn(64)
    assert model.num_timesteps == 64
