"""What each environment did at its present versions. After raising one, record it afresh:

python -m tests.envs.fingerprints
"""

import hashlib
import json
import sys
from pathlib import Path

import numpy as np

import fof
from fof.core.luck import derive_seed
from fof.envs import GameEnv, encode

RECORD = Path(__file__).with_suffix(".json")
# Each with the number of games that are played.
SCENARIOS = {"fof/normandy-1": 2, "nato/baltap-1983": 2, "eastfront/edelweiss": 2, "ardennes/six-turn": 1}
OBSERVED_EVERY = 10


def fingerprint(scenario):
    """Whole random games: their choices and scores for the rules, and their arrays for the encoding."""
    play, arrays = hashlib.sha256(), hashlib.sha256()
    for seed in range(SCENARIOS[scenario]):
        game, step = fof.new_game(scenario, seed, log=False), 0
        while game.result is None:
            actions = sorted(map(str, game.legal_actions()))
            play.update(repr(actions).encode())
            if step % OBSERVED_EVERY == 0:
                observation = encode(game.view(game.to_act))
                arrays.update(np.rint(observation["observation"] * 4096).astype("<i2").tobytes())
                arrays.update(observation["action_mask"].tobytes())
            game.apply(actions[derive_seed(seed, step) % len(actions)])
            step += 1
        play.update(f"{game.result.score(game.sides[0]):.6f}".encode())
    versions = GameEnv(scenario, opponent="random").versions
    return {
        "rules": versions["rules"],
        "encoding": versions["encoding"],
        "play": play.hexdigest()[:16],
        "arrays": arrays.hexdigest()[:16],
    }


def version_to_raise(old, new):
    """New rules lead to new positions, and so explain new arrays too."""
    if new["rules"] > old["rules"]:
        return None
    if new["play"] != old["play"]:
        return "rules"
    return "encoding" if new["arrays"] != old["arrays"] and new["encoding"] <= old["encoding"] else None


def recorded():
    return json.loads(RECORD.read_text("utf-8"))


if __name__ == "__main__":
    before, now = recorded(), {scenario: fingerprint(scenario) for scenario in SCENARIOS}
    for scenario in now.keys() & before.keys():
        if version := version_to_raise(before[scenario], now[scenario]):
            sys.exit(f"{scenario} behaves differently: first raise its game's {version} version")
    RECORD.write_text(json.dumps(now, indent=2) + "\n", "utf-8")
