"""Keeps what this release writes, for every later one to open. Run it once, as a version is released:

python -m tests.released.record
"""

import json
import os
import shutil
import tempfile
from pathlib import Path

import fof
from fof.core.catalog import load_scenario
from fof.core.data.exporting import export
from fof.table.table import Table
from fof_agents.weights import write_weights
from tests.agents.networks import noisy_weights

HERE = Path(__file__).parent
# Each is left in the middle of a phase, once its test holds.
GAMES = {
    "fof/normandy-1": lambda view: view.turn >= 3,
    "fof/normandy": lambda view: view.turn >= 2 and view.position.tour.won,
    "nato/baltap-1983": lambda view: view.turn >= 2,
    "eastfront/edelweiss": lambda view: view.turn >= 3,
    "ardennes/six-turn": lambda view: view.turn >= 2,
}
ORDERS_MORE = 4
WEIGHTS_FOR = "eastfront/edelweiss"


def facts(view):
    """What a player would miss, if a save did not open whole."""
    return {
        "turn": view.turn,
        "phase": view.phase,
        "events": len(view.log),
        "choices": sorted(map(str, view.legal_actions())),
    }


def give_orders(table, count=1):
    for _ in range(count):
        table.take(table.hint())
        table.play_on()


def record_save(scenario, folder):
    table = Table.new(scenario, None, "normal", 1, {})
    table.play_on()
    while not GAMES[scenario](table.view()):
        give_orders(table)
    give_orders(table, ORDERS_MORE)
    table.close()
    name = f"{scenario.replace('/', '-')}.json"
    shutil.copy(table.path, folder / "saves" / name)
    return name, facts(table.view())


if __name__ == "__main__":
    folder = HERE / fof.__version__
    (folder / "saves").mkdir(parents=True)  # refuses a release that has been recorded
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOF_HOME"] = home
        expected = dict(record_save(scenario, folder) for scenario in GAMES)
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", "utf-8")
    export(load_scenario("fof/normandy-2", {"mission.turns": 7}).sources, folder / "scenario")
    scenario = load_scenario(WEIGHTS_FOR)
    write_weights(folder / "weights.safetensors", noisy_weights(scenario), scenario, {})
