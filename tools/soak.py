"""Run the random-play checker on many games, and list those that fail.

python tools/soak.py [--games N] [--agent NAME] [--seed FIRST] [--workers N] [SCENARIO...]
"""

import argparse
import sys
import traceback

import fof
from fof.core.agent import agent_seed
from fof.core.catalog import load_scenario
from fof.core.checker import check_random_game
from fof_training.workers import Workers


def fault_in(job: tuple[str, str | None, int, int]) -> str:
    name, agent, seed, audit_every = job
    scenario = load_scenario(name)
    agents = {side: fof.load_agent(agent, name, agent_seed(seed, side)) for side in scenario.sides if agent}
    try:
        check_random_game(scenario, seed, audit_every, agents=agents)
    except Exception:
        return traceback.format_exc()
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=fof.scenarios())
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--agent", help="plays in place of chance")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--audit-every", type=int, default=300, help="decisions between full audits, on average"
    )
    parser.add_argument("--workers", type=int, help="one a core, by default")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    failed = False
    with Workers(arguments.workers) as workers:
        for scenario in arguments.scenarios:
            jobs = [(scenario, arguments.agent, seed, arguments.audit_every) for seed in seeds]
            faults = [fault for fault in workers.map(fault_in, jobs) if fault]
            print(*faults, f"{scenario}: {len(faults)} of {len(jobs)} games failed", sep="\n", flush=True)
            failed = failed or bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
