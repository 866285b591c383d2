"""Damage scenarios' data at random. Each must be refused with its mistakes, or else load and play.

python tools/fuzz_data.py [--trials N] [--seed N] [SCENARIO...]
"""

import argparse
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from fof.core.catalog import build_scenario, encoding_of, load_scenario, presenter_of, scenario_ids
from fof.core.data.mistakes import SET_FLAG, Mistakes
from fof.core.errors import BadChoice, BadFile
from fof.core.game import start_game
from fof.core.scenario import Scenario
from fof_agents.names import build_agent

NUMBERS = (0, 0, -1, 1, 2, 3, 5, 9, 13, 20, 99, -20, 999, -999)
SCRAPS = ("", "x", "0", "9999", "0101", "A1", "Z9", "1/1", "-", "=1", "[]", "{}", "1e9", "a b", "²", "'", '"')
CHANGES_AT_ONCE = 12


@cache
def kinds_of_value(name: str) -> list[list[tuple[str, Any]]]:
    """Grouped, so that a rare key is tried as often as a map's thousands of hexes."""
    groups: dict[tuple[str, ...], list[tuple[str, Any]]] = {}
    for key, value in load_scenario(name).sources.values():
        parts = key.split(".")
        last = next(part for part in reversed(parts) if not part.isdigit())
        groups.setdefault((parts[0], last, type(value).__name__), []).append((key, value))
    return list(groups.values())


def other_value(value: Any, peers: list[Any], random: Random) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float) or (isinstance(value, str) and value.isdecimal() and len(value) < 4):
        return random.choice(NUMBERS)
    if isinstance(value, list):
        return random.choice([[], value[:1], value[1:], value[::-1], value + value[-1:], value * 3])
    if isinstance(value, dict):
        dropped = random.choice([*value, None])
        return {key: item for key, item in value.items() if key != dropped and dropped is not None}
    return random.choice([random.choice(peers), random.choice(peers), random.choice(SCRAPS), ""])


def changed_values(name: str, random: Random) -> dict[str, Any]:
    changes = {}
    for group in random.sample(kinds_of_value(name), CHANGES_AT_ONCE):
        key, value = random.choice(group)
        changes[key] = other_value(value, [each for _, each in group], random)
    return changes


def damaged_texts(texts: Mapping[str, str], random: Random) -> dict[str, str]:
    """Lines dropped, doubled, swapped or scribbled on."""
    key = random.choice(sorted(texts))
    lines = texts[key].split("\n")
    at, other = random.randrange(len(lines)), random.randrange(len(lines))
    cut = random.randint(0, len(lines[at]))
    match random.randrange(6):
        case 0:
            del lines[at]
        case 1:
            del lines[at : at + random.choice((3, 30, 3000))]
        case 2:
            lines.insert(other, lines[at])
        case 3:
            lines[at], lines[other] = lines[other], lines[at]
        case 4:
            lines[at] = lines[at][:cut] + lines[at][cut + 1 :]
        case _:
            lines[at] = lines[at][:cut] + random.choice((*SCRAPS, *",.[]#\\\x1b")) + lines[at][cut:]
    return {**texts, key: "\n".join(lines)}


def load(name: str, texts: Mapping[str, str], changes: dict[str, Any]) -> Scenario | None:
    """Refused changes are dropped from `changes`, and the rest tried again."""
    while True:
        try:
            return build_scenario(name, texts, changes)
        except Mistakes as error:
            if error.__cause__ is not None:  # no check foresaw it, so the message names no line
                raise error.__cause__ from None
            blamed = {each.place.key for each in error.mistakes if each.place.file == SET_FLAG}
        except BadChoice:
            blamed = set()
        if not changes:
            return None
        # A mission of a campaign knows a key without its own name in front.
        for key in [key for key in changes if key.endswith(tuple(blamed))] or list(changes)[::2]:
            del changes[key]


def play(scenario: Scenario, random: Random, decisions: int, agents: bool = False) -> None:
    game, presenter = start_game(scenario, random.randrange(1000)), presenter_of(scenario)
    players = [build_agent(name, scenario, 0) for name in ("script", "net") if agents]
    for count in range(decisions):
        if game.to_act is None:
            break
        actions = game.legal_actions()
        passes = [action for action in actions if action.declines]
        action = passes[0] if passes and random.random() < 0.35 else random.choice(actions)
        if count % 60 == 0:
            view = game.view(game.to_act)
            for show in (presenter.briefing, presenter.board, presenter.status, presenter.context):
                show(view)
            encoding_of(scenario).observe(view)
            for player in players:
                action = player.act(view)
        game.apply(action)
    for event in game.state.log.events():
        presenter.describe(event)


def trial(name: str, seed: int, decisions: int, agents: bool = False) -> bool:
    """Whether the damaged scenario was played. Raises at a fault."""
    random, texts = Random(seed), load_scenario(name).sources.texts
    by_lines = random.random() < 0.3
    changes = {} if by_lines else changed_values(name, random)
    try:
        scenario = load(name, damaged_texts(texts, random) if by_lines else texts, changes)
        if scenario is not None:
            with suppress(BadFile):
                play(scenario, random, decisions, agents)
    except Exception as error:
        error.add_note(f"{name}, seed {seed}: {str(changes)[:600]}")
        raise
    return scenario is not None


def _trials(names: list[str], first: int, count: int) -> Iterator[tuple[str, int]]:
    return ((names[seed % len(names)], seed) for seed in range(first, first + count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=scenario_ids())
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--decisions", type=int, default=300)
    parser.add_argument("--agents", action="store_true", help="let the script and the network choose too")
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    for name, seed in _trials(arguments.scenarios, arguments.seed, arguments.trials):
        try:
            tally["played" if trial(name, seed, arguments.decisions, arguments.agents) else "refused"] += 1
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{frame.filename}:{frame.lineno}"
            if not tally[fault]:
                print("".join(traceback.format_exception(error, limit=-3)), flush=True)
            tally[fault] += 1
    print(dict(tally))
    raise SystemExit(bool(tally.keys() - {"played", "refused"}))


if __name__ == "__main__":
    main()
