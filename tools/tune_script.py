"""Tune one side's weights against the script as it stands, or with the SIDE `both` the two at once.

python tools/tune_script.py SCENARIO SIDE MODULE:FUNCTION JOURNAL [--pairs N] [--only FIELD,FIELD]

FUNCTION(scenario, side) gives the side's weights, a frozen dataclass, and the game's script must accept
others as `Script(scenario, seed, weights=...)`. Each float that is not nil is tuned, and keeps its sign.

The method is an evolution strategy: a random change and its opposite play the same seed, and after each
batch of such pairs the weights move toward the winners. The journal gets a line a pair, and a run takes up
where its journal ends. Check the outcome on other seeds before adopting it.
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import fields, replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fof.core.agent import agent_seed, let_agents_play
from fof.core.catalog import load_scenario
from fof.core.game import start_game
from fof.core.scenario import Scenario
from fof.core.shelf import SHELF

Vector = NDArray[np.float64]
Trial = Callable[[Vector, int], float]  # the outcome on a seed, with the weights scaled by exp(vector)


def play(scenario: Scenario, weights: dict[str, Any], seed: int, outcome_share: float) -> float:
    """The first side's margin, which separates sooner than wins do, mixed with a share of its score."""
    script = import_module(f"fof_agents.{SHELF[scenario.game].package}.script").Script
    agents = {
        side: script(scenario, agent_seed(seed, side), weights=weights.get(side)) for side in scenario.sides
    }
    game = start_game(scenario, seed, log=False)
    let_agents_play(game, agents)
    assert game.result is not None
    return outcome_share * game.result.score(scenario.sides[0]) + (1 - outcome_share) * game.result.margin


def evolve(trial: Trial, signs: Vector, journal: Path, seeds: range, batch: int, spread: float) -> Vector:
    """The logarithm of the factor by which each weight should be scaled. `signs` say who gains."""
    lines = journal.read_text().splitlines() if journal.exists() else []
    played = {record["seed"]: record["outcomes"] for record in map(json.loads, lines)}
    centre = np.zeros(len(signs))
    for start in range(0, len(seeds), batch):
        changes, outcomes = [], []
        for seed in seeds[start : start + batch]:
            change = spread * np.random.default_rng(seed).standard_normal(len(signs))
            if seed not in played:
                played[seed] = [trial(centre + change, seed), trial(centre - change, seed)]
                with journal.open("a") as file:
                    print(json.dumps({"seed": seed, "outcomes": played[seed]}), file=file)
            changes.append(change)
            outcomes.append(played[seed])
        leads = np.array([one - other for one, other in outcomes])
        if leads.any():
            centre = centre + signs * (leads @ np.array(changes)) / (batch * np.sqrt(np.mean(leads**2)))
        print(
            f"{start + len(leads)} pairs: the first side's mean outcome {np.mean(outcomes):+.3f}", flush=True
        )
    return centre


def scaled(weights: dict[str, Any], knobs: list[tuple[str, str]], logarithms: Vector) -> dict[str, Any]:
    """Each side's weights. A knob is a side and the name of a field."""
    found = dict(weights)
    for (side, name), factor in zip(knobs, np.exp(logarithms).tolist(), strict=True):
        found[side] = replace(found[side], **{name: getattr(weights[side], name) * factor})
    return found


def knobs_of(weights: dict[str, Any], wanted: set[str]) -> list[tuple[str, str]]:
    """Those that can be tuned, and are wanted as FIELD or SIDE.FIELD. With none named, all are."""
    knobs = [
        (side, field.name)
        for side, own in weights.items()
        for field in fields(own)
        if isinstance(value := getattr(own, field.name), float) and value
    ]
    if unknown := wanted - {word for side, name in knobs for word in (name, f"{side}.{name}")}:
        raise SystemExit(f"not among the weights that can be tuned: {', '.join(sorted(unknown))}")
    return [(side, name) for side, name in knobs if not wanted or wanted & {name, f"{side}.{name}"}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scenario")
    parser.add_argument("side")
    parser.add_argument("weights", metavar="MODULE:FUNCTION")
    parser.add_argument("journal", type=Path, help="a new one for each script, side and choice of options")
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--batch", type=int, default=16, help="pairs between moves")
    parser.add_argument("--spread", type=float, default=0.3, help="of the changes, as a logarithm")
    parser.add_argument("--outcome-share", type=float, default=0.25, help="of the score, against the margin")
    parser.add_argument("--only", default="", help="each FIELD or SIDE.FIELD to tune, with commas between")
    parser.add_argument("--seed", type=int, default=10_000, help="the first")
    options = parser.parse_args()

    scenario = load_scenario(options.scenario)
    if options.side not in (*scenario.sides, "both"):
        parser.error(f"the side must be one of {', '.join(scenario.sides)}, or both")
    module, _, function = options.weights.partition(":")
    weights_for = getattr(import_module(module), function)
    weights = {side: weights_for(scenario, side) for side in scenario.sides if options.side in (side, "both")}
    knobs = knobs_of(weights, set(filter(None, options.only.split(","))))

    def trial(logarithms: Vector, seed: int) -> float:
        return play(scenario, scaled(weights, knobs, logarithms), seed, options.outcome_share)

    seeds = range(options.seed, options.seed + options.pairs)
    signs = np.array([1.0 if side == scenario.sides[0] else -1.0 for side, _ in knobs])
    tuned = scaled(
        weights, knobs, evolve(trial, signs, options.journal, seeds, options.batch, options.spread)
    )
    for side, name in knobs:
        print(f"{name}={getattr(tuned[side], name):.3g},  # {side}: was {getattr(weights[side], name):.3g}")


if __name__ == "__main__":
    main()
