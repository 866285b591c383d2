"""A new company whose steps are dealt from a pool of experience (2.3.1, 12.6)."""

from collections.abc import Iterable
from typing import Final

from fof.games.fields_of_fire.command.carrying import without
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.command.menus.order import Ask, Words
from fof.games.fields_of_fire.command.planning import Amendment
from fof.games.fields_of_fire.command.reconstitution import mixed_experience
from fof.games.fields_of_fire.state import MissionState
from fof_decks import Experience


def deal(state: MissionState) -> None:
    """The staff's deal. A company that comes from an earlier mission has no pool."""
    if not state.ledger.strength:
        enter(state, pool={line.id: line.dealt for line in state.scenario.company.units if line.dealt})


def _levels(steps: Iterable[Experience], besides: str = "") -> list[str]:
    return [word for word in dict.fromkeys(step.value for step in steps) if word != besides]


class Swap(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "swap", "12.6"
        self.help = "Exchange two units' steps, where experience is dealt: `swap 1/1 green MG1 veteran`"
        self.limits = "name a unit of the pool and one of its steps, then another with a different step"
        self.asks = (
            Ask("step", "Which step leaves {unit}?"),
            Ask("with", "With which unit does {unit} exchange it?"),
            Ask("step", "Which step does {unit} get in return?"),
        )

    def times(self, state: MissionState, target: str) -> int:
        return len(state.ledger.pool[target])

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        pool = state.ledger.pool
        if not words:
            return [name for name in pool if self.options(state, (name,))]
        if len(words) == 1:
            return [word for word in _levels(pool[words[0]]) if self.options(state, (*words, word))]
        if len(words) == 2:
            return [name for name, steps in pool.items() if name != words[0] and _levels(steps, words[1])]
        return _levels(pool[words[2]], words[1])

    def apply(self, state: MissionState, words: Words) -> None:
        given, taken = Experience(words[1]), Experience(words[3])
        _exchange(state, words[0], given, taken)
        _exchange(state, words[2], taken, given)


def _exchange(state: MissionState, name: str, old: Experience, new: Experience) -> None:
    steps = (*without(state.ledger.pool[name], old), new)
    enter(state, pool={**state.ledger.pool, name: steps})
    state.change(state.units[name], training=mixed_experience(steps))


SWAP: Final[Amendment] = Swap()
