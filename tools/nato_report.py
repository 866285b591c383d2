"""Play NATO games through the checker, with one agent on both sides, and report how each war went.

python tools/nato_report.py [--agent NAME] [--games N] [--seed FIRST] [SCENARIO...]
"""

import argparse
from collections import Counter
from statistics import quantiles

import fof
from fof.core.catalog import load_scenario
from fof.core.checker import check_random_game
from fof.games.nato import victory
from fof.games.nato.state import NatoState
from fof_agents.names import seat_agents

AUDITED = 5  # one game in so many has its copies, saves and views checked too
AUDIT_EVERY = 4000  # decisions of such a game, on average


def play(name: str, agent: str, seed: int) -> NatoState:
    """Raises an error at a dead end or a broken invariant."""
    scenario = load_scenario(name)
    agents = seat_agents(dict.fromkeys(scenario.sides, agent), scenario, seed)
    state = check_random_game(scenario, seed, 0 if seed % AUDITED else AUDIT_EVERY, agents=agents).state
    assert isinstance(state, NatoState)
    return state


def facts(state: NatoState) -> list[str]:
    assert state.result is not None
    happened = {
        state.result.winner or "draw": True,
        "last turn": state.turn == state.scenario.turns,
        "on points": "victory points" in state.result.reason,
        "Rhine": "Rhine" in state.result.reason,
        "Armageddon": "Armageddon" in state.result.reason,
        "gas": state.strikes.first_gas_turn > 0,
    }
    return [fact for fact in happened if happened[fact]] + [f"{each.value} fell" for each in state.disarmed]


def report(name: str, agent: str, seeds: range) -> None:
    tally: Counter[str] = Counter()
    margins = []
    for seed in seeds:
        state = play(name, agent, seed)
        tally.update(facts(state))
        margins.append(victory.margin(state))
        print(f"{name} {seed}: turn {state.turn}, margin {margins[-1]}:", *facts(state), sep="; ", flush=True)
    quartiles = quantiles(margins) if len(margins) > 1 else margins
    print(f"{name}, {len(seeds)} games: {dict(sorted(tally.items()))}; the margin's quartiles {quartiles}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=[s for s in fof.scenarios() if s.startswith("nato/")])
    parser.add_argument("--agent", default="script")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for name in arguments.scenarios:
        report(name, arguments.agent, range(arguments.seed, arguments.seed + arguments.games))


if __name__ == "__main__":
    main()
