"""Time saving after each of the last orders of a long game, and kill a process while it saves that game.

python benchmarks/saves.py [--kills N] [SCENARIO...]
"""

import argparse
import multiprocessing
import random
import statistics
import tempfile
import time
from collections import deque
from multiprocessing.synchronize import Event
from pathlib import Path

import fof
from fof.core.luck import FIRST_EVALUATION_SEED
from fof.table.folder import HeldSave
from fof_agents.names import seat_agents

LARGEST = ["fof/heartbreak", "nato/nerves-1988", "eastfront/campaign", "ardennes/campaign"]
NO_EARLY_END = {"eastfront/campaign": {"victory.levels.decisive.lead": 999}}
ORDERS = 100


def last_positions(scenario: str) -> list[fof.Game]:
    """Of a game that the script plays on every side."""
    game = fof.new_game(scenario, FIRST_EVALUATION_SEED, NO_EARLY_END.get(scenario))
    agents = seat_agents(dict.fromkeys(game.sides, "script"), game.data, FIRST_EVALUATION_SEED)
    positions: deque[fof.Game] = deque(maxlen=ORDERS + 1)
    while (side := game.to_act) is not None:
        positions.append(game.copy())
        game.apply(agents[side].act(game.view(side)))
    return list(positions)


def time_saves(positions: list[fof.Game], path: Path) -> str:
    fof.save(positions[0], path)  # in play, the turns before have been saved one by one
    times = []
    for game in positions[1:]:
        began = time.perf_counter()
        fof.save(game, path)
        times.append(1000 * (time.perf_counter() - began))
    began = time.perf_counter()
    fof.load(path)
    return (
        f"{len(positions[-1].checkpoints)} checkpoints, {path.stat().st_size / 1e6:.1f} MB; "
        f"saved in {statistics.median(times):.1f} ms, at worst {max(times):.1f}; "
        f"loaded in {time.perf_counter() - began:.2f} s"
    )


def keep_saving(path: Path, contents: list[bytes], started: Event) -> None:
    held = HeldSave(path)  # which fails if the lock of a killed process has outlived it
    started.set()
    while True:
        for content in contents:
            held.write(content)


def kill_while_saving(positions: list[fof.Game], path: Path, kills: int) -> str:
    contents = []
    for game in (positions[0], positions[-1]):
        fof.save(game, path)
        fof.load(path)
        contents.append(path.read_bytes())
    whole = mid_write = 0
    for _ in range(kills):
        started = multiprocessing.Event()
        writer = multiprocessing.Process(target=keep_saving, args=(path, contents, started))
        writer.start()
        assert started.wait(60), "the save could not be taken"
        time.sleep(random.uniform(0, 0.05))
        writer.kill()
        writer.join()
        mid_write += any(path.parent.glob("*.tmp"))
        whole += path.read_bytes() in contents
    return f"whole after {whole} of {kills} kills, of which {mid_write} left a draft"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=LARGEST)
    parser.add_argument("--kills", type=int, default=200)
    arguments = parser.parse_args()
    for scenario in arguments.scenarios:
        positions = last_positions(scenario)
        with tempfile.TemporaryDirectory(dir=".") as folder:  # the system's may lie in memory
            path = Path(folder, "game.json")
            print(f"{scenario}: {time_saves(positions, path)}", flush=True)
            print(f"{scenario}: {kill_while_saving(positions, path, arguments.kills)}", flush=True)


if __name__ == "__main__":
    main()
