"""The four engines against Catanatron and OpenSpiel's chess, taking turns on one core, by CPU time.

pip install ".[peers]"
python benchmarks/speed.py [--seconds N] [--only COLUMN,...] [GAME or SCENARIO...]
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any, TypeAlias

import catanatron
import numpy as np
import pyspiel

import fof
from fof.core.luck import FIRST_EVALUATION_SEED
from fof.envs import GameEnv, aec_env
from fof_agents.names import seat_agents

# Each game's small scenario, and its largest.
SCENARIOS = {
    "fof": ("fof/normandy-1", "fof/heartbreak"),
    "nato": ("nato/baltap-1983", "nato/nerves-1988"),
    "eastfront": ("eastfront/edelweiss", "eastfront/campaign"),
    "ardennes": ("ardennes/six-turn", "ardennes/campaign"),
}
COLUMNS = ("random", "script", "gymnasium", "aec", "copy")  # the last three for small scenarios alone
SLICE = 0.05  # seconds; the machine's pace changes more slowly than this
BATCH = 50  # steps between two looks at the clock
CATAN_TURNS = 1000  # where Catanatron itself gives a game up

# Plays the game of one seed, and before each step yields how many actions there are to choose from.
Play: TypeAlias = Callable[[int], Iterator[int]]


class Runner:
    """Plays game after game, a slice at a time. Only whole games count, and their set-up counts too."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._game = play(FIRST_EVALUATION_SEED)
        self._options: list[int] = []
        self._unfinished = 0.0
        self.games = self.steps = self.decisions = 0
        self.seconds = 0.0

    def run_slice(self) -> None:
        began = time.process_time()
        deadline = began + SLICE
        for options in self._game_after_game():
            if not options:
                self._unfinished, began = self._unfinished - began, time.process_time()
                self._finish(self._unfinished + began)
            if (not options or len(self._options) % BATCH == 0) and time.process_time() > deadline:
                break
        self._unfinished += time.process_time() - began

    def _game_after_game(self) -> Iterator[int]:
        """Yields 0 at the end of each game."""
        while True:
            for options in self._game:
                self._options.append(options)
                yield options
            yield 0

    def _finish(self, seconds: float) -> None:
        self.games += 1
        self.seconds += seconds
        self.steps += len(self._options)
        self.decisions += sum(options > 1 for options in self._options)
        self._game = self._play(FIRST_EVALUATION_SEED + self.games)
        self._options, self._unfinished = [], 0.0

    @property
    def rate(self) -> float:
        """Decisions with a real choice, a second."""
        return self.decisions / self.seconds

    @property
    def step_time(self) -> float:
        return self.seconds / self.steps


def at_random(game: fof.Game, seed: int) -> Iterator[int]:
    choose = random.Random(seed).choice
    while actions := game.legal_actions():
        yield len(actions)
        game.apply(choose(actions))


def by_script(scenario: str, seed: int) -> Iterator[int]:
    game = fof.new_game(scenario, seed, log=False)
    agents = seat_agents(dict.fromkeys(game.sides, "script"), game.data, seed)
    while (side := game.to_act) is not None:
        yield len(game.legal_actions())
        game.apply(agents[side].act(game.view(side)))


def through_gymnasium(env: GameEnv, seed: int) -> Iterator[int]:
    """The learner's steps alone are counted, and the time of a random opponent's is charged to them."""
    choose = random.Random(seed).randrange
    observation, _ = env.reset(seed=seed)
    over = False
    while not over and len(legal := observation["action_mask"].view(np.bool_).nonzero()[0]):
        yield len(legal)
        observation, _, over, _, _ = env.step(legal[choose(len(legal))])


def through_pettingzoo(env: Any, seed: int) -> Iterator[int]:
    """Both sides' steps, each with its observation and mask."""
    choose = random.Random(seed).randrange
    env.reset(seed=seed)
    while not env.terminations[env.agent_selection]:
        legal = env.observe(env.agent_selection)["action_mask"].view(np.bool_).nonzero()[0]
        yield len(legal)
        env.step(legal[choose(len(legal))])


def new_catan(seed: int) -> Any:
    return catanatron.Game([catanatron.RandomPlayer(color) for color in catanatron.Color], seed=seed)


def catan(game: Any, seed: int) -> Iterator[int]:
    choose = random.Random(seed).choice
    while game.winning_color() is None and game.state.num_turns < CATAN_TURNS:
        actions = game.state.playable_actions
        yield len(actions)
        game.execute(choose(actions), validate_action=False)


def chess(state: Any, seed: int) -> Iterator[int]:
    choose = random.Random(seed).choice
    while actions := state.legal_actions():
        yield len(actions)
        state.apply_action(choose(actions))


def random_games(start: Callable[[int], Any], play: Callable[[Any, int], Iterator[int]]) -> Runner:
    def game(seed: int) -> Iterator[int]:
        yield from play(start(seed), seed)

    return Runner(game)


def copies(start: Callable[[int], Any], play: Callable[[Any, int], Iterator[int]]) -> Runner:
    """Each step copies one of five random games, stopped half way."""
    positions = []
    for seed in range(FIRST_EVALUATION_SEED, FIRST_EVALUATION_SEED + 5):
        length = sum(1 for _ in play(start(seed), seed))
        positions.append(start(seed))
        for _ in zip(range(length // 2), play(positions[-1], seed), strict=False):
            pass

    def copy_all(_: int) -> Iterator[int]:
        for position in positions * 100:
            position.copy()
            yield 1

    return Runner(copy_all)


def our_runners(scenario: str, columns: Sequence[str]) -> dict[str, Runner]:
    def start(seed: int) -> fof.Game:
        return fof.new_game(scenario, seed, log=False)

    start(0)  # so that loading is not timed
    runners = {}
    if "random" in columns:
        runners["random"] = random_games(start, at_random)
    if "script" in columns:
        fof.load_agent("script", scenario)
        runners["script"] = Runner(partial(by_script, scenario))
    if any(scenario == largest for _, largest in SCENARIOS.values()):
        return runners
    if "gymnasium" in columns:
        runners["gymnasium"] = Runner(partial(through_gymnasium, GameEnv(scenario, opponent="random")))
    if "aec" in columns and len(start(0).sides) > 1:
        runners["aec"] = Runner(partial(through_pettingzoo, aec_env(scenario)))
    if "copy" in columns:
        runners["copy"] = copies(start, at_random)
    return runners


def race(runners: Sequence[Runner], seconds: float) -> None:
    """Every runner gets these seconds, and then any that has not finished a game goes on until it has."""
    for turn in count():
        running = [runner for runner in runners if turn * SLICE < seconds or not runner.games]
        if not running:
            return
        for runner in running:
            runner.run_slice()


def cells(runners: dict[str, Runner], peers: dict[str, Runner]) -> dict[str, str]:
    """One scenario's figures, by their headings."""
    peer, found = peers["random"], {}
    if bare := runners.get("random"):
        found["Decisions/s"] = f"{bare.rate:,.0f}"
        found["x Catanatron"] = f"{bare.rate / peer.rate:.2f}"
        found["x chess"] = f"{bare.rate / peers['chess'].rate:.2f}"
        found["Random games/s"] = f"{bare.games / bare.seconds:.3g}"
    if script := runners.get("script"):
        found["Scripted games/s"] = f"{script.games / script.seconds:.2g}"
    for column, heading in (("gymnasium", "Gymnasium"), ("aec", "PettingZoo")):
        if env := runners.get(column):
            found[f"{heading} steps/s (x Catanatron)"] = f"{env.rate:,.0f} ({env.rate / peer.rate:.2f})"
    if copy := runners.get("copy"):
        ratio = copy.step_time / peers["copy"].step_time
        found["`copy()`, µs (x Catanatron)"] = f"{copy.step_time * 1e6:.1f} ({ratio:.2f})"
    return found


def report(ours: dict[str, dict[str, Runner]], peers: dict[str, Runner]) -> None:
    peer = peers["random"]
    print(f"The engine is {'compiled' if fof.compiled else 'plain'}.")
    print(f"Catanatron: {peer.rate:,.0f} decisions a second, {1 / peer.step_time:,.0f} with forced actions.")
    if "copy" in peers:
        print(f"Catanatron: {peers['copy'].step_time * 1e6:.0f} µs a copy.")
    if "chess" in peers:
        print(f"OpenSpiel's chess: {peers['chess'].rate:,.0f} decisions a second.")
    rows = {scenario: cells(runners, peers) for scenario, runners in ours.items()}
    headings = max([list(row) for row in rows.values()], key=len)
    print(f"\n| Scenario | {' | '.join(headings)} |\n|---|{'--:|' * len(headings)}")
    for scenario, row in rows.items():
        print(f"| `{scenario}` | {' | '.join([row.get(heading, '') for heading in headings])} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "names", nargs="*", metavar="GAME", help=f"of {', '.join(SCENARIOS)}, or a scenario; by default all"
    )
    parser.add_argument(
        "--seconds", type=float, default=5, help="for each figure, or one whole game if longer"
    )
    parser.add_argument(
        "--only", default=",".join(COLUMNS), metavar="COLUMN,...", help=f"of {', '.join(COLUMNS)}"
    )
    arguments = parser.parse_args()
    columns = arguments.only.split(",")
    if unknown := set(arguments.names) - {*SCENARIOS, *fof.scenarios()} | set(columns) - set(COLUMNS):
        parser.error(f"unknown game, scenario or column {min(unknown)!r}")

    names = [scenario for name in arguments.names or SCENARIOS for scenario in SCENARIOS.get(name, [name])]
    ours = {scenario: our_runners(scenario, columns) for scenario in names}
    peers = {"random": random_games(new_catan, catan)}
    if "random" in columns:
        board = pyspiel.load_game("chess")
        peers["chess"] = random_games(lambda _: board.new_initial_state(), chess)
    if "copy" in columns:
        peers["copy"] = copies(new_catan, catan)
    race(
        [*peers.values(), *[runner for each in ours.values() for runner in each.values()]], arguments.seconds
    )
    report(ours, peers)


if __name__ == "__main__":
    main()
