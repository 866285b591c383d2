"""Samples gathered and learned from in a second: our PPO against sb3-contrib's MaskablePPO, in one run.

Both play the same scenario from both sides against the same opponent, on the same features, with layers of
64, batches of 512 and four epochs, and may use every core. It is wall time, so keep the machine quiet.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv

import fof
from fof.envs import GameEnv
from fof_training.settings import Ppo, Settings
from fof_training.trainer import Trainer
from fof_training.workers import Workers, all_cores

BATCH, EPOCHS, SAMPLES_A_ROUND = 512, 4, 2048


def ours(scenario: str, opponent: str, games: int) -> Iterator[int]:
    """Each round's samples. A round includes its checkpoint and its curves."""
    stage = Ppo(
        scenarios=(scenario,), opponents=(opponent,), rounds=1000, games=games, epochs=EPOCHS, batch=BATCH
    )
    with TemporaryDirectory() as folder, Workers() as workers:
        for report in Trainer(Settings((stage,)), Path(folder)).train(workers):
            yield report.decisions


def theirs(scenario: str, opponent: str, count: int, in_processes: bool) -> Iterator[int]:
    sides = fof.new_game(scenario).sides
    makers = [
        partial(GameEnv, scenario, sides[n % len(sides)], opponent, observation="features")
        for n in range(count)
    ]
    envs = SubprocVecEnv([*makers]) if in_processes else DummyVecEnv([*makers])
    steps = SAMPLES_A_ROUND // count
    model = MaskablePPO("MultiInputPolicy", envs, n_steps=steps, batch_size=BATCH, n_epochs=EPOCHS, seed=0)
    try:
        while True:
            model.learn(steps * count, reset_num_timesteps=False)
            yield steps * count
    finally:
        envs.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="eastfront/edelweiss")
    parser.add_argument("--opponent", default="script")
    parser.add_argument("--games", type=int, default=26, help=f"that give about {SAMPLES_A_ROUND} samples")
    parser.add_argument("--rounds", type=int, default=4)
    arguments = parser.parse_args()
    meeting = arguments.scenario, arguments.opponent
    torch.distributions.Distribution.set_default_validate_args(False)  # in MaskablePPO's favour
    trainers = {
        "fof train": ours(*meeting, arguments.games),
        "MaskablePPO, 16 environments in one process": theirs(*meeting, 16, in_processes=False),
        "MaskablePPO, a process for each of 16": theirs(*meeting, 16, in_processes=True),
        "MaskablePPO, two processes a core": theirs(*meeting, 2 * all_cores(), in_processes=True),
    }
    samples: Counter[str] = Counter()
    seconds = dict.fromkeys(trainers, 0.0)
    for trainer in trainers.values():
        next(trainer)  # to warm up
    for _ in range(arguments.rounds):
        for name, trainer in trainers.items():
            began = time.perf_counter()
            samples[name] += next(trainer)
            seconds[name] += time.perf_counter() - began
    rates = {name: samples[name] / seconds[name] for name in trainers}
    for name, rate in rates.items():
        print(f"{name}: {rate:,.0f} samples a second; ours is {rates['fof train'] / rate:.2f}x")


if __name__ == "__main__":
    main()
