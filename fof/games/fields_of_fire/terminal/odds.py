"""The chances of the attacks on offer, before their targets have been named."""

from collections.abc import Iterator, Sequence

from fof.core.action import Action
from fof.core.ruleset import Line
from fof.games.fields_of_fire.command import chances
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal.labels import QUIET

ATTACKS = ("spot", "concentrate", "grenade", "call")


def summary(state: MissionState, actions: Sequence[Action]) -> list[Line]:
    """A line for each kind of attack on offer, with the units that have the same chance together."""
    lines: list[Line] = []
    for verb in ATTACKS:
        units_by_chance: dict[str, list[str]] = {}
        for action in actions:
            if action.kind == verb:
                units_by_chance.setdefault(chance(state, verb, state.units[action.target]), []).append(
                    action.target
                )
        if units_by_chance:
            groups = [f"{text} for {' '.join(names)}" for text, names in units_by_chance.items()]
            lines.append([(f"Chance to {verb}: {'; '.join(groups)}.", QUIET)])
    return lines


def chance(state: MissionState, verb: str, unit: Unit, words: Words = ()) -> str:
    """One figure, or a range where the rest of the order matters."""
    counts = sorted(set(_card_counts(state, verb, unit, words)))
    ends = dict.fromkeys(counts[:1] + counts[-1:])
    return " to ".join(f"{chances.chance(state, chances.MARKS[verb], cards):.0%}" for cards in ends)


def _card_counts(state: MissionState, verb: str, unit: Unit, words: Words) -> Iterator[int]:
    cards = chances.cards_drawn(state, verb, unit, words)
    if cards is not None:
        yield cards
        return
    for word in ORDERS[verb].options(state, unit, words):
        yield from _card_counts(state, verb, unit, (*words, word))
