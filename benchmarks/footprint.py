"""Start-up times, the cost of a decision early and late in a game, memory, and leaks. Not for Windows.

python benchmarks/footprint.py [--resets N] [GAME...]
"""

import argparse
import gc
import multiprocessing
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

import fof
from fof.core.luck import FIRST_EVALUATION_SEED

# Each game's small scenario, and its largest.
SCENARIOS = {
    "fof": ("fof/normandy-1", "fof/heartbreak"),
    "nato": ("nato/baltap-1983", "nato/nerves-1988"),
    "eastfront": ("eastfront/edelweiss", "eastfront/campaign"),
    "ardennes": ("ardennes/six-turn", "ardennes/campaign"),
}
STARTS = 5
LONG_GAME = 3000  # decisions; shorter games are played on fresh seeds until there have been so many
MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)  # in the unit of ru_maxrss


def start_up(*arguments: str) -> float:
    """The median CPU time of a Python process, to its first prompt if it has one."""
    times = []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(STARTS):
            before = _children_seconds()
            subprocess.run(
                [sys.executable, *arguments],
                input=b"quit\n",
                stdout=subprocess.DEVNULL,
                env=os.environ | {"FOF_HOME": home},
                check=True,
            )
            times.append(_children_seconds() - before)
    return statistics.median(times)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def first_prompt(scenario: str) -> float:
    game = fof.new_game(scenario, FIRST_EVALUATION_SEED)
    assert game.to_act is not None
    return start_up(
        "-m", "fof", "play", scenario, "--side", game.to_act, "--seed", str(FIRST_EVALUATION_SEED)
    )


def long_games(scenario: str) -> tuple[float, float, float]:
    """With the log on: the µs for a view and a random action in a game's first and last thirds; peak MB."""
    early: list[float] = []
    late: list[float] = []
    seed = FIRST_EVALUATION_SEED
    while 3 * len(early) < LONG_GAME:
        game, choose, times = fof.new_game(scenario, seed), random.Random(seed).choice, []
        while (side := game.to_act) is not None:
            began = time.process_time()
            game.apply(choose(game.view(side).legal_actions()))
            times.append(1e6 * (time.process_time() - began))
        third = max(1, len(times) // 3)
        early += times[:third]
        late += times[-third:]
        seed += 1
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MEGABYTE
    return statistics.mean(early), statistics.mean(late), peak


def leak(scenario: str, resets: int) -> int:
    """The memory blocks that the second half of so many resets adds. The first half fills the caches."""
    from fof.envs import GameEnv  # which would count toward the memory of a game

    env = GameEnv(scenario, opponent="random")
    blocks = []
    for half in range(2):
        for seed in range(half, resets, 2):
            observation, _ = env.reset(seed=seed)
            env.step(observation["action_mask"].argmax())
        env.reset(seed=0)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    return blocks[1] - blocks[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(SCENARIOS)}; by default all")
    parser.add_argument("--resets", type=int, default=10_000)
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(SCENARIOS):
        parser.error(f"unknown game {min(unknown)!r}")

    print(f"import fof: {start_up('-c', 'import fof'):.2f} s")
    print(f"fof --help: {start_up('-m', 'fof', '--help'):.2f} s\n")
    print("| Game | First prompt, s: small, largest | Decision, µs: early, late | Peak MB | Blocks leaked |")
    print("|---|--:|--:|--:|--:|")
    fresh = multiprocessing.get_context("spawn")
    for game in arguments.games or SCENARIOS:
        small, largest = SCENARIOS[game]
        # A process inherits its parent's peak of memory, so this one loads no game.
        with ProcessPoolExecutor(1, fresh) as process:
            early, late, peak = process.submit(long_games, largest).result()
            leaked = process.submit(leak, small, arguments.resets).result()
            prompts = ", ".join(f"{seconds:.2f}" for seconds in process.map(first_prompt, (small, largest)))
        print(f"| `{game}` | {prompts} | {early:.0f}, {late:.0f} | {peak:.0f} | {leaked} |", flush=True)


if __name__ == "__main__":
    main()
