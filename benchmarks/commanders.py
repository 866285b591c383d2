"""How long a commander takes over a turn, and how often it departs from the script's advice.

It plays both sides, and its time is CPU time.
"""

import argparse
import time
from collections import Counter, defaultdict
from statistics import fmean

from fof.core.catalog import load_scenario
from fof.core.game import start_game
from fof.core.luck import FIRST_EVALUATION_SEED
from fof_agents.briefing import Brief
from fof_agents.commander import Commander
from fof_agents.names import seat_agents

MOST_VERBS_SHOWN = 6


def measure(name: str, agent: str, games: int, turns: int) -> None:
    scenario = load_scenario(name)
    seconds: dict[object, float] = defaultdict(float)
    weighed: Counter[str] = Counter()
    departed: Counter[str] = Counter()
    for seed in range(FIRST_EVALUATION_SEED, FIRST_EVALUATION_SEED + games):
        game = start_game(scenario, seed)
        commanders = seat_agents(dict.fromkeys(game.sides, agent), scenario, seed)
        while (side := game.to_act) is not None and game.turn <= turns:
            commander, turn, began = commanders[side], game.state.turn_label(), time.process_time()
            assert isinstance(commander, Commander)
            view = game.view(side)
            action = commander.act(view)
            game.apply(action)
            seconds[seed, side, turn] += time.process_time() - began
            if isinstance(brief := commander.briefer.brief(view), Brief):
                weighed[brief.actions[0].kind] += 1
                departed[brief.actions[0].kind] += action != brief.actions[0]
    mean, worst = fmean(seconds.values()), max(seconds.values())
    print(f"{name}, {agent}: a side's turn takes {mean:.2f} s, at worst {worst:.2f}")
    verbs = [f"{verb} {departed[verb] / count:.0%}" for verb, count in weighed.most_common(MOST_VERBS_SHOWN)]
    print(f"  departs in {departed.total() / weighed.total():.0%} of {weighed.total():,}: {', '.join(verbs)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", help="a level, net, net+search, script+search or a weights file")
    parser.add_argument("scenarios", nargs="+")
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--turns", type=int, default=1000, help="stop each game after so many")
    arguments = parser.parse_args()
    for name in arguments.scenarios:
        measure(name, arguments.agent, arguments.games, arguments.turns)


if __name__ == "__main__":
    main()
