"""Feed the order and save readers with damaged input. Anything but a FofError is a fault.

python tools/fuzz.py {orders,saves} [--cases N] [--seed FIRST] [SCENARIO...]
"""

import argparse
import io
import json
import os
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from random import Random
from typing import Any

import fof
from fof.cli.keyboard import Keyboard, Suggester
from fof.cli.listings import show_saves
from fof.cli.narrator import Narrator
from fof.cli.prompt import Prompt
from fof.cli.replay import log_as_text
from fof.cli.screen import Screen
from fof.core.catalog import presenter_of
from fof.core.shelf import SHELF
from fof.table.replay import Replay
from fof.table.table import Table

LINES_A_CASE = 25
COMMANDS = ("help", "choices", "look", "log", "undo", "yes", "delegate", "reclaim", "standing", "rewind")
JUNK = (
    "",
    "+",
    "a+",
    "+ +",
    ",",
    "-1",
    "0",
    "9" * 5000,
    "²",
    "٣",
    "İ",
    "\x1b[2J",
    "[red]",
    "A0",
    "Z9",
    ":",
    "/",
    "@",
)
ODD_VALUES: tuple[Any, ...] = (
    None,
    True,
    -1,
    0,
    1,
    7,
    99,
    10**30,
    0.5,
    "",
    "x",
    "\x1b[2J",
    [],
    [[]],
    {},
    ["x"],
)


class Typist(Keyboard):
    """Mixes what is on offer with what is not, and presses Tab on the way."""

    def __init__(self, screen: Screen, table: Table, random: Random) -> None:
        super().__init__(screen)
        self._table, self._random = table, random
        self._lines = 0
        self._seen = list(JUNK)

    def read(self, label: str, suggest: Suggester) -> str | None:
        self._lines += 1
        if self._lines > LINES_A_CASE:
            return None
        view, pick = self._table.view(), self._random.choice
        legal = view.legal_actions()
        self._seen += [pick(legal).target, pick(legal).target.upper()]
        if self._random.random() < 0.3:
            return str(pick(legal))
        verbs = list(presenter_of(view.data).verbs())
        words = [pick([pick(legal).kind, pick(legal).kind, pick(verbs), pick(COMMANDS)])]
        for _ in range(self._random.randrange(4)):
            offered = [each.word for each in suggest(words)] or self._seen
            words.append(pick([pick(offered), pick(self._seen), f"{pick(self._seen)}+{pick(offered)}"]))
        return " ".join(words)


def game_under_way(scenario: str, random: Random) -> Path:
    """The save of a game after some random play."""
    game = fof.new_game(scenario, random.randrange(1000))
    for _ in range(random.randrange(20, 400)):
        following = game.copy()
        following.apply(random.choice(game.legal_actions()))
        if following.result is not None:
            break
        game = following
    path = Path(os.environ["FOF_HOME"], "saves", "fuzzed.json")
    path.parent.mkdir(parents=True, exist_ok=True)
    fof.save(game, path)
    with closing(Table.open(path, game.to_act, "random")) as table:
        table.save()
    return path


def fuzz_orders(path: Path, random: Random) -> None:
    screen = Screen()
    with closing(Table.open(path)) as table:
        Prompt(table, screen, Typist(screen, table, random), Narrator(screen)).resume()
    assert fof.load(path).view(table.side).to_dict() == table.view().to_dict(), "the save has fallen behind"


def fuzz_save(path: Path, random: Random) -> None:
    save = json.loads(path.read_bytes())
    parts = [key for key in save if key != "files"]  # those are the scenario readers' business
    _damage(save, random.choice([*parts, *["position"] * len(parts)]), random)
    path.write_text(json.dumps(save))
    show_saves(as_json=False)
    with suppress(fof.FofError), warnings.catch_warnings(action="ignore"):
        replay = Replay(path)
        log_as_text(replay)
        replay.view(0)
        with closing(Table.open(path)) as table:
            for _ in range(LINES_A_CASE):
                table.play_on()
                if legal := table.view().legal_actions():
                    table.take([random.choice(legal)])


def _damage(holder: Any, key: Any, random: Random) -> None:
    value = holder[key]
    if isinstance(value, dict | list) and value and random.random() < 0.9:
        keys = list(value) if isinstance(value, dict) else list(range(len(value)))
        _damage(value, "state" if "state" in keys and random.random() < 0.8 else random.choice(keys), random)
    elif random.random() < 0.15:
        del holder[key]
    else:
        neighbours = list(holder.values()) if isinstance(holder, dict) else holder
        alike = [each for each in (*ODD_VALUES, *neighbours) if type(each) is type(value)]
        holder[key] = random.choice(random.choice([alike or ODD_VALUES, ODD_VALUES]))


FUZZERS: dict[str, Callable[[Path, Random], None]] = {"orders": fuzz_orders, "saves": fuzz_save}


def faults(reader: str, scenario: str, seeds: range) -> Iterator[tuple[int, Exception]]:
    """Each ten seeds share a game."""
    originals: dict[int, tuple[Path, bytes]] = {}
    for seed in seeds:
        if seed // 10 not in originals:
            path = game_under_way(scenario, Random(seed // 10))
            originals[seed // 10] = path, path.read_bytes()
        path, content = originals[seed // 10]
        path.write_bytes(content)
        try:
            with redirect_stdout(io.StringIO()) as shown:
                FUZZERS[reader](path, Random(seed))
            assert "\x1b" not in shown.getvalue(), "a control character reached the terminal"
        except Exception as error:
            yield seed, error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=FUZZERS)
    parser.add_argument("scenarios", nargs="*", default=[box.default_scenario for box in SHELF.values()])
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_intermixed_args()
    found: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOF_HOME"] = home
        for scenario in arguments.scenarios:
            seeds = range(arguments.seed, arguments.seed + arguments.cases)
            for seed, error in faults(arguments.reader, scenario, seeds):
                frame = traceback.extract_tb(error.__traceback__)[-1]
                place = f"{frame.filename}:{frame.lineno}"
                found[place] += 1
                if found[place] == 1:
                    print(f"{scenario}, seed {seed}: {error!r:.150} at {place}", flush=True)
    print(f"{found.total()} faults at {len(found)} places")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
