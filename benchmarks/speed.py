"""The four engines against Catanatron and OpenSpiel's chess, taking turns on one core, by CPU time.

pip install ".[peers]"
python benchmarks/speed.py [--short] [GAME...]
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, TypeAlias

import catanatron
import numpy as np
import pyspiel

import fof
from fof.core.luck import FIRST_EVALUATION_SEED
from fof.envs import GameEnv
from fof_agents.names import seat_agents

# Each game's small scenario, and its largest.
SCENARIOS = {
    "fof": ("fof/normandy-1", "fof/heartbreak"),
    "nato": ("nato/baltap-1983", "nato/nerves-1988"),
    "eastfront": ("eastfront/edelweiss", "eastfront/campaign"),
    "ardennes": ("ardennes/six-turn", "ardennes/campaign"),
}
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


def our_runners(scenario: str, is_small: bool, short: bool) -> dict[str, Runner]:
    def start(seed: int) -> fof.Game:
        return fof.new_game(scenario, seed, log=False)

    fof.load_agent("script", scenario)  # so that loading is not timed
    runners = {"random": random_games(start, at_random)}
    if is_small or not short:
        runners["script"] = Runner(lambda seed: by_script(scenario, seed))
    if is_small:
        env = GameEnv(scenario, opponent="random")
        runners["gymnasium"] = Runner(lambda seed: through_gymnasium(env, seed))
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


def report(ours: dict[str, dict[str, Runner]], peer: Runner, peer_copy: Runner, spiel: Runner) -> None:
    all_actions, copy_time = peer.steps / peer.seconds, peer_copy.seconds / peer_copy.steps
    print(f"The engine is {'compiled' if fof.compiled else 'plain'}.")
    print(
        f"Catanatron: {peer.rate:,.0f} decisions a second ({all_actions:,.0f} with its forced actions), "
        f"{peer.games / peer.seconds:.3g} games a second, {copy_time * 1e6:.0f} µs a copy."
    )
    print(f"OpenSpiel's chess: {spiel.rate:,.0f} decisions a second.\n")
    print(
        "| Scenario | Decisions/s | x Catanatron | x with its forced actions | x chess | Random games/s "
        "| Scripted games/s | Gymnasium steps/s (x Catanatron) | `copy()`, µs (x Catanatron) |"
    )
    print("|---|" + "--:|" * 8)
    for scenario, runners in ours.items():
        bare, script, env, copy = map(runners.get, ("random", "script", "gymnasium", "copy"))
        assert bare is not None
        copying = copy.seconds / copy.steps if copy else 0
        cells = [
            f"`{scenario}`",
            f"{bare.rate:,.0f}",
            *[f"{bare.rate / rate:.2f}" for rate in (peer.rate, all_actions, spiel.rate)],
            f"{bare.games / bare.seconds:.3g}",
            f"{script.games / script.seconds:.2g}" if script else "",
            f"{env.rate:,.0f} ({env.rate / peer.rate:.2f})" if env else "",
            f"{copying * 1e6:.1f} ({copying / copy_time:.2f})" if copy else "",
        ]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(SCENARIOS)}; by default all")
    parser.add_argument(
        "--short", action="store_true", help="2 s a figure in place of 10, and no scripted large games"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(SCENARIOS):
        parser.error(f"unknown game {min(unknown)!r}")

    ours = {
        scenario: our_runners(scenario, scenario == SCENARIOS[game][0], arguments.short)
        for game in arguments.games or SCENARIOS
        for scenario in SCENARIOS[game]
    }
    board = pyspiel.load_game("chess")
    peers = (
        random_games(new_catan, catan),
        copies(new_catan, catan),
        random_games(lambda _: board.new_initial_state(), chess),
    )
    runners = [*peers, *[runner for each in ours.values() for runner in each.values()]]
    race(runners, 2 if arguments.short else 10)
    report(ours, *peers)


if __name__ == "__main__":
    main()
