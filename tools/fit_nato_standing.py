"""Fit the forecast in fof_agents/nato/prospects.py to games of the script against itself.

python tools/fit_nato_standing.py JOURNAL [SCENARIO...] [--games N] [--seed FIRST]

The journal gets a line a game, and the fit is to all of its lines: keep BALTAP and the whole front apart.
"""

import argparse
import json
from pathlib import Path
from statistics import quantiles
from typing import Any

import numpy as np

import fof
from fof.core.catalog import load_scenario
from fof.games.nato import victory
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.state import NatoState
from fof_agents.names import seat_agents
from fof_agents.nato import prospects

LEAST_DOUBT = 0.02
OUTRIGHT = 1.3  # the lead that an outright victory counts as
SHRINKAGE = 0.004  # games are few and the signs go together, so the factors are held near the present ones


def play(name: str, seed: int) -> dict[str, Any]:
    """A game's result, and its signs as each player turn began."""
    game = fof.new_game(name, seed, log=False)
    agents = seat_agents(dict.fromkeys(game.sides, "script"), game.data, seed)
    moments = {}
    while (side := game.to_act) is not None:
        assert isinstance(game.state, NatoState)
        if (left := prospects.time_left(game.state)) not in moments:
            moments[left] = prospects.signs(game.state)
        game.apply(agents[side].act(game.view(side)))
    assert isinstance(game.state, NatoState)
    assert game.result is not None
    margin, (draw, scale) = victory.margin(game.state), prospects.par(game.state.scenario)
    on_points = "victory points" in game.result.reason
    return {
        "scenario": name,
        "seed": seed,
        "reason": game.result.reason,
        "margin": margin if on_points else None,
        "lead": (margin - draw) / scale if on_points else OUTRIGHT * game.result.outcome.value,
        "moments": [[left, *signs] for left, signs in moments.items()],
    }


def fit(games: list[dict[str, Any]]) -> prospects.Forecaster:
    """The margin so far counts in full; least squares weigh the other signs."""
    table = np.array([[game["lead"], *moment] for game in games for moment in game["moments"]])
    to_come, left, signs = table[:, 0] - table[:, 2], table[:, 1], table[:, 3:]
    # Games are compared at the same moment, or else whatever grows with time would stand in for the clock.
    clock, others = signs[:, : prospects.CLOCK], signs[:, prospects.CLOCK :]
    unusual = others - np.array([others[left == moment].mean(axis=0) for moment in left])
    held = unusual.T @ unusual + SHRINKAGE * len(signs) * np.eye(others.shape[1])
    scenario = load_scenario(games[0]["scenario"])
    assert isinstance(scenario, Scenario)
    present = np.array(prospects.forecaster_for(scenario).factors[1 + prospects.CLOCK :])
    slopes = present + np.linalg.solve(held, unusual.T @ (to_come - unusual @ present))
    factors = np.concatenate([np.linalg.lstsq(clock, to_come - others @ slopes, rcond=None)[0], slopes])
    rise, last = np.polyfit(np.sqrt(left), 1.25 * abs(to_come - signs @ factors), 1).tolist()
    return prospects.Forecaster(
        (1.0, *factors.round(2).tolist()), round(last + rise, 2), round(max(last, LEAST_DOUBT), 2)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("journal", type=Path)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    lines = options.journal.read_text().splitlines() if options.journal.exists() else []
    games = [json.loads(line) for line in lines]
    for name in options.scenarios:
        played = {game["seed"] for game in games if game["scenario"] == name}
        for seed in sorted(set(range(options.seed, options.seed + options.games)) - played):
            games.append(play(name, seed))
            with options.journal.open("a") as file:
                print(json.dumps(games[-1]), file=file)
    if not games:
        parser.error("the journal is empty: name a scenario to play")
    for name in dict.fromkeys(game["scenario"] for game in games):
        margins = [
            game["margin"] for game in games if game["scenario"] == name and game["margin"] is not None
        ]
        print(
            f"{name}: {len(margins)} games on points", *(quantiles(margins) if len(margins) > 1 else margins)
        )
    print(fit(games))


if __name__ == "__main__":
    main()
