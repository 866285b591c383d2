"""Start-up times, a decision's cost early and late in a game, memory, leaks, and scale. Not for Windows.

python -m benchmarks.footprint [--resets N] [--only PART,...] [GAME...]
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
import tracemalloc
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

import fof
from benchmarks.fronts import RECIPES, write_front
from fof.core.log import Log
from fof.core.luck import FIRST_EVALUATION_SEED

# Each game's small scenario, and its largest.
SCENARIOS = {
    "fof": ("fof/normandy-1", "fof/heartbreak"),
    "nato": ("nato/baltap-1983", "nato/nerves-1988"),
    "eastfront": ("eastfront/edelweiss", "eastfront/campaign"),
    "ardennes": ("ardennes/six-turn", "ardennes/campaign"),
}
PARTS = {  # each with its headings
    "start": "First prompt, s: small, largest",
    "long": "A decision, µs: first third | Last third | The last without its past | Peak MB",
    "leak": "Memory blocks left by the later half of the resets",
    "tenfold": "Decisions in a turn: small front, large | Its time, ms | Its memory, KB",
}
FRONTS = (10, 100)  # rows
STARTS = 5
LONG_GAME = 3000  # decisions; shorter games are played on fresh seeds until there have been so many
MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)  # in the unit of ru_maxrss

T = TypeVar("T")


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


def timed(game: fof.Game, action: fof.Action) -> float:
    """The µs for a view and an action."""
    began = time.process_time()
    game.view(game.to_act or "")
    game.apply(action)
    return 1e6 * (time.process_time() - began)


def without_its_past(game: fof.Game) -> fof.Game:
    """The same position, as if the game had just begun there."""
    other = game.copy()
    other.state.log, other.checkpoints, other.earlier = Log(True), (), ()
    return other


def long_games(scenario: str) -> str:
    """Random games with the log on. Late decisions are of other kinds, so they are also played afresh."""
    early: list[float] = []
    late: list[float] = []
    afresh: list[float] = []
    seed = FIRST_EVALUATION_SEED
    while 3 * len(early) < LONG_GAME:
        game, choose, places = fof.new_game(scenario, seed), random.Random(seed).randrange, []
        while actions := game.legal_actions():
            places.append(choose(len(actions)))
            game.apply(actions[places[-1]])
        third = max(1, len(places) // 3)
        opening, ending = fof.new_game(scenario, seed), fof.new_game(scenario, seed)
        for place in places[:-third]:
            ending.apply(ending.legal_actions()[place])
        runs = [(opening, places[:third], early), (ending, places[-third:], late)]
        runs.append((without_its_past(ending), places[-third:], afresh))
        for step in range(third):
            # They take turns. Each of the last two warms caches for the other, so neither is always first.
            for game, choices, times in runs if step % 2 else reversed(runs):
                times.append(timed(game, game.legal_actions()[choices[step]]))
        seed += 1
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MEGABYTE
    return " | ".join(f"{value:.0f}" for value in (*map(statistics.mean, (early, late, afresh)), peak))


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


def busy_turn(game: fof.Game, seed: int) -> Iterator[None]:
    """Plays one turn at random, and yields at each decision. It declines nothing, so every unit acts."""
    turn, choose = game.turn, random.Random(seed).choice
    while game.turn == turn and (actions := game.legal_actions()):
        action = choose(actions)
        while action.declines and len(actions) > 1 and not all(each.declines for each in actions):
            action = choose(actions)
        game.apply(action)
        yield


def tenfold(game: str) -> str:
    """A turn on the small front and on the large: its decisions, its time, and the memory that it takes."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(rows)) for rows in FRONTS]
        for rows, folder in zip(FRONTS, folders, strict=True):
            write_front(game, rows, folder)
        starts = [fof.new_game(folder, FIRST_EVALUATION_SEED) for folder in folders]
    memory = []
    for start in starts:  # which also fills the scenario's caches
        tracemalloc.start()
        sum(1 for _ in busy_turn(start.copy(), 0))
        memory.append(tracemalloc.get_traced_memory()[1] / 1e3)
        tracemalloc.stop()
    # Ten small turns alternate with the tenths of one large, so that both meet the machine's changes of pace.
    scale = FRONTS[1] // FRONTS[0]
    small_turns = chain.from_iterable(busy_turn(starts[0].copy(), seed) for seed in range(1, scale + 1))
    turns, decisions, seconds = (small_turns, busy_turn(starts[1].copy(), 1)), [0, 0], [0.0, 0.0]
    playing = True
    while playing:
        playing = False
        for size, turn in enumerate(turns):
            began = time.process_time()
            made = sum(1 for _ in islice(turn, 200))
            seconds[size] += time.process_time() - began
            decisions[size] += made
            playing |= made > 0
    milliseconds = (1e3 * seconds[0] / scale, 1e3 * seconds[1])
    pairs = ((decisions[0] / scale, decisions[1]), milliseconds, memory)
    return " | ".join(f"{small:,.0f}, {large:,.0f} (x{large / small:.0f})" for small, large in pairs)


def in_fresh_process(function: Callable[..., T], *arguments: object) -> T:
    """A process inherits its parent's peak of memory, so this one loads no game."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def row(game: str, part: str, resets: int) -> str:
    small, largest = SCENARIOS[game]
    if part == "start":
        return ", ".join(f"{first_prompt(scenario):.2f}" for scenario in (small, largest))
    if part == "long":
        return long_games(largest)
    return str(leak(small, resets)) if part == "leak" else tenfold(game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(SCENARIOS)}; by default all")
    parser.add_argument("--resets", type=int, default=10_000)
    parser.add_argument("--only", default=",".join(PARTS), metavar="PART,...", help=f"of {', '.join(PARTS)}")
    arguments = parser.parse_args()
    parts = arguments.only.split(",")
    if unknown := set(arguments.games) - set(SCENARIOS) | set(parts) - set(PARTS):
        parser.error(f"unknown game or part {min(unknown)!r}")

    print(f"The engine is {'compiled' if fof.compiled else 'plain'}.")
    if "start" in parts:
        print(f"import fof: {start_up('-c', 'import fof'):.2f} s")
        print(f"fof --help: {start_up('-m', 'fof', '--help'):.2f} s")
    for part in parts:
        print(f"\n| Game | {PARTS[part]} |")
        for game in arguments.games or SCENARIOS:
            if part != "tenfold" or game in RECIPES:
                print(f"| `{game}` | {in_fresh_process(row, game, part, arguments.resets)} |", flush=True)


if __name__ == "__main__":
    main()
