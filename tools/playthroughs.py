"""Print a digest of random games, to compare processes, hash seeds, and plain with compiled builds.

python tools/playthroughs.py [--games N] [--agent NAME] [SCENARIO...]
"""

import argparse
import hashlib

import fof
from fof.core.agent import agent_seed
from fof.core.catalog import encoding_of
from fof.core.checker import fingerprint

OBSERVED_EVERY = 50


def digest(scenario: str, agent: str, seed: int) -> str:
    game = fof.new_game(scenario, seed)
    agents = {side: fof.load_agent(agent, scenario, agent_seed(seed, side)) for side in game.sides}
    seen = hashlib.sha256()
    while (side := game.to_act) is not None:
        view = game.view(side)
        if view.decisions % OBSERVED_EVERY == 0:
            seen.update(encoding_of(game.data).observe(view).tobytes())
        game.apply(agents[side].act(view))
    seen.update(fingerprint(game).encode())
    return seen.hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=fof.scenarios())
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--agent", default="random")
    arguments = parser.parse_args()
    for scenario in arguments.scenarios:
        for seed in range(arguments.games):
            print(scenario, seed, digest(scenario, arguments.agent, seed))


if __name__ == "__main__":
    main()
