"""Play Fields of Fire missions, and list each package and event of their data that never occurred."""

import argparse
import sys

import fof
from fof.core.catalog import load_scenario
from fof.core.log import Event
from fof.games.fields_of_fire.scenario import PLAYER, Scenario
from fof_training.workers import Workers

BATCH = 10  # games between looks at what is still missing


def in_the_data(scenario: Scenario) -> set[str]:
    return {
        *(f"package {package.number}" for package in scenario.enemy.packages),
        *(f"friendly {key}" for key in scenario.events.orders),
        *(f"enemy {event.value}" for table in scenario.events.tables for event in table.enemy),
    }


def occurrence(event: Event) -> str:
    """An event that was drawn but could not apply does not count."""
    match event.kind:
        case "package":
            return f"package {event.data['number']}"
        case "friendly_event" if event.data["possible"]:
            return f"friendly {event.data['order']}"
        case "enemy_event":
            return f"enemy {event.data['event']}"
    return ""


def seen_in_game(job: tuple[str, str, int]) -> set[str]:
    mission, agent_name, seed = job
    game, agent = fof.new_game(mission, seed=seed), fof.load_agent(agent_name, mission, seed=seed)
    while game.result is None:
        game.apply(agent.act(game.view(PLAYER)))
    return {occurrence(event) for event in game.view(PLAYER).log}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "missions", nargs="*", default=[name for name in fof.scenarios() if name.startswith("fof/")]
    )
    parser.add_argument("--agents", nargs="+", default=["script", "random"], help="they take turns, by seed")
    parser.add_argument("--games", type=int, default=200, help="the most for a mission")
    parser.add_argument("--workers", type=int, help="one a core, by default")
    arguments = parser.parse_args()
    complete = True
    with Workers(arguments.workers) as workers:
        for mission in arguments.missions:
            scenario = load_scenario(mission)
            if not isinstance(scenario, Scenario):  # a campaign has no data of this kind but its missions'
                continue
            unseen, played = in_the_data(scenario), 0
            while unseen and played < arguments.games:
                seeds = range(played, min(played + BATCH, arguments.games))
                jobs = [(mission, arguments.agents[seed % len(arguments.agents)], seed) for seed in seeds]
                for seen in workers.map(seen_in_game, jobs):
                    unseen -= seen
                played = seeds.stop
            verdict = f"not seen: {', '.join(sorted(unseen))}" if unseen else "all seen"
            print(f"{mission}, {played} games: {verdict}", flush=True)
            complete = complete and not unseen
    return int(not complete)


if __name__ == "__main__":
    sys.exit(main())
