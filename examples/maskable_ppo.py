"""Train sb3-contrib's MaskablePPO on the public environment, then enter it in the arena:

python examples/maskable_ppo.py nato/baltap-1983
fof arena nato/baltap-1983 examples.maskable_ppo:Agent random
"""

import argparse
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

import fof
import fof.envs

ENVIRONMENTS = 16


class Trim(NamedTuple):
    """Most of an observation never changes. Leaving that out makes the first layer far cheaper."""

    columns: NDArray[np.intp]
    mean: NDArray[np.float32]

    @classmethod
    def from_random_play(cls, scenario: str, steps: int) -> "Trim":
        env, chance = fof.envs.aec_env(scenario), np.random.default_rng(0)
        env.reset(seed=0)
        first = env.last()[0]["observation"]
        total, changes = np.zeros_like(first), np.zeros(first.shape, dtype=bool)
        for _ in range(steps):
            observation, _, over, _, _ = env.last()
            total += observation["observation"]
            changes |= observation["observation"] != first
            if over:
                env.reset()
            else:
                env.step(chance.choice(observation["action_mask"].nonzero()[0]))
        return cls(changes.nonzero()[0], total[changes] / steps)

    def apply(self, observation: dict[str, Any]) -> Any:
        return observation["observation"][self.columns] - self.mean


def make_env(scenario: str, side: str, trim: Trim) -> gymnasium.Env[Any, Any]:
    env = fof.envs.GameEnv(scenario, side, opponent="random", reward="shaped")
    space = gymnasium.spaces.Box(-2, 2, trim.mean.shape)
    trimmed: gymnasium.Env[Any, Any] = gymnasium.wrappers.TransformObservation(env, trim.apply, space)
    return trimmed


def train(scenario: str, steps: int, seed: int) -> None:
    """One policy learns every side, since the arena swaps them."""
    trim, sides = Trim.from_random_play(scenario, steps // 50), fof.new_game(scenario).sides
    makers = [partial(make_env, scenario, sides[n % len(sides)], trim) for n in range(ENVIRONMENTS)]
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(VecMonitor(DummyVecEnv([*makers])), norm_obs=False),
        n_steps=min(128, steps // ENVIRONMENTS),
        batch_size=256,
        n_epochs=2,
        learning_rate=2e-3,
        gamma=0.99,
        gae_lambda=0.95,
        # Sigmoids are never all near zero, so it soon learns which actions are good almost anywhere.
        policy_kwargs={"net_arch": [32], "activation_fn": torch.nn.Sigmoid},
        seed=seed,
        verbose=1,
    )
    folder_of(scenario).mkdir(parents=True, exist_ok=True)
    model.learn(steps).save(folder_of(scenario) / "model.zip")
    np.savez(folder_of(scenario) / "trim.npz", columns=trim.columns, mean=trim.mean)


def folder_of(scenario: str) -> Path:
    return Path("runs", "maskable_ppo", scenario.replace("/", "-"))


@cache
def load(scenario: str) -> tuple[MaskablePPO, Trim]:
    folder = folder_of(scenario)
    return MaskablePPO.load(folder / "model.zip", device="cpu"), Trim(**np.load(folder / "trim.npz"))


class Agent:
    """The arena builds one for each game, as `Agent(scenario, seed)`."""

    def __init__(self, scenario: str, seed: int) -> None:
        self.model, self.trim = load(scenario)
        self.chance = np.random.default_rng(seed)

    def act(self, view: fof.View) -> fof.Action:
        observation = fof.envs.encode(view)
        torch.manual_seed(self.chance.integers(2**32))  # so that a match can be repeated
        index, _ = self.model.predict(self.trim.apply(observation), action_masks=observation["action_mask"])
        return fof.envs.decode(view, index)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scenario")
    parser.add_argument("--steps", type=int, default=120_000)
    parser.add_argument("--seed", type=int, default=0)
    torch.distributions.Distribution.set_default_validate_args(False)  # which would take much of the time
    train(**vars(parser.parse_args()))
