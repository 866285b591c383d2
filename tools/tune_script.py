"""Tune one side's weights for a script, against that script as it stands.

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


def play(scenario: Scenario, side: str, weights: object, seed: int, outcome_share: float) -> float:
    """The side's margin, which separates sooner than wins do, mixed with a share of its score."""
    script = import_module(f"fof_agents.{SHELF[scenario.game].package}.script").Script
    agents = {each: script(scenario, agent_seed(seed, each)) for each in scenario.sides}
    agents[side] = script(scenario, agent_seed(seed, side), weights=weights)
    game = start_game(scenario, seed, log=False)
    let_agents_play(game, agents)
    assert game.result is not None
    margin = game.result.margin if side == scenario.sides[0] else -game.result.margin
    return outcome_share * game.result.score(side) + (1 - outcome_share) * margin


def evolve(trial: Trial, size: int, journal: Path, seeds: range, batch: int, spread: float) -> Vector:
    """The logarithm of the factor by which each weight should be scaled."""
    lines = journal.read_text().splitlines() if journal.exists() else []
    played = {record["seed"]: record["outcomes"] for record in map(json.loads, lines)}
    centre = np.zeros(size)
    for start in range(0, len(seeds), batch):
        changes, outcomes = [], []
        for seed in seeds[start : start + batch]:
            change = spread * np.random.default_rng(seed).standard_normal(size)
            if seed not in played:
                played[seed] = [trial(centre + change, seed), trial(centre - change, seed)]
                with journal.open("a") as file:
                    print(json.dumps({"seed": seed, "outcomes": played[seed]}), file=file)
            changes.append(change)
            outcomes.append(played[seed])
        leads = np.array([one - other for one, other in outcomes])
        if leads.any():
            centre = centre + leads @ np.array(changes) / (batch * np.sqrt(np.mean(leads**2)))
        print(f"{start + len(leads)} pairs: mean outcome {np.mean(outcomes):+.3f}", flush=True)
    return centre


def scaled(weights: Any, names: list[str], logarithms: Vector) -> Any:
    factors = zip(names, np.exp(logarithms).tolist(), strict=True)
    return replace(weights, **{name: getattr(weights, name) * factor for name, factor in factors})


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
    parser.add_argument("--only", default="", help="the fields to tune, with commas between")
    parser.add_argument("--seed", type=int, default=10_000, help="the first")
    options = parser.parse_args()

    scenario = load_scenario(options.scenario)
    if options.side not in scenario.sides:
        parser.error(f"the side must be one of {', '.join(scenario.sides)}")
    module, _, function = options.weights.partition(":")
    weights = getattr(import_module(module), function)(scenario, options.side)
    values = {field.name: getattr(weights, field.name) for field in fields(weights)}
    tunable = [name for name, value in values.items() if isinstance(value, float) and value]
    names = options.only.split(",") if options.only else tunable
    if unknown := set(names) - set(tunable):
        parser.error(f"not among the weights that can be tuned: {', '.join(sorted(unknown))}")

    def trial(logarithms: Vector, seed: int) -> float:
        return play(scenario, options.side, scaled(weights, names, logarithms), seed, options.outcome_share)

    seeds = range(options.seed, options.seed + options.pairs)
    tuned = scaled(
        weights, names, evolve(trial, len(names), options.journal, seeds, options.batch, options.spread)
    )
    for name in names:
        print(f"{name}={getattr(tuned, name):.3g},  # was {values[name]:.3g}")


if __name__ == "__main__":
    main()
