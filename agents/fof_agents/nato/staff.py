"""All that the script has worked out for one decision."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TypeVar

from fof.core.action import Action
from fof.games.nato.decisions import Question
from fof.games.nato.state import NatoState
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex, HexSet
from fof_agents.nato.doctrine import Weights
from fof_agents.nato.memo import Memo
from fof_agents.nato.offensive import Attack, Offensive
from fof_agents.nato.situation import Situation
from fof_agents.nato.stations import Stations
from fof_agents.nato.worth import Appraisal

T = TypeVar("T")


class Staff:
    def __init__(
        self,
        state: NatoState,
        decision: Question,
        legal: tuple[Action, ...],
        weights: Weights,
        memo: Memo[Any],
    ) -> None:
        self.state = state
        self.decision = decision
        self.side = decision.side
        self.legal = legal
        self.weights = weights
        self.memo = memo

    @cached_property
    def situation(self) -> Situation:
        return Situation(self.state, self.decision, self.weights.dispersion)

    @cached_property
    def appraisal(self) -> Appraisal:
        return Appraisal(self.situation, self.weights)

    @cached_property
    def stations(self) -> Stations:
        return Stations(self.appraisal)

    def attacks(self, targets: HexSet, owed: HexSet = 0) -> list[Attack]:
        """Plans attacks, and leaves their units settled in `situation`."""
        return Offensive(self.stations).plan(targets, owed)

    def offers(self, verb: str, target: str = "") -> bool:
        return Action(verb, target) in self.legal

    def units(self, verb: str) -> list[Unit]:
        """The units that may be named with a verb."""
        return [self.state.named(action.target) for action in self.legal if action.kind == verb]

    def hexes(self, verb: str) -> list[Hex]:
        return [self.state.board.hex(action.target) for action in self.legal if action.kind == verb]

    def at_hex(self, verb: str, hex_: Hex) -> Action:
        return Action(verb, self.state.board.number(hex_))

    def best_hex(self, verb: str, merit: Callable[[Hex], float]) -> Action:
        return self.at_hex(verb, max(self.hexes(verb), key=merit))

    def best_unit(self, verb: str, merit: Callable[[Unit], float]) -> Action:
        return Action(verb, max(self.units(verb), key=merit).name)

    def decline(self) -> Action:
        """Pass up the choice, or take the first where that is not allowed."""
        return next((action for action in self.legal if action.declines), self.legal[0])


def best_above(items: Iterable[T], merit: Callable[[T], float], least: float) -> T | None:
    """The item of the greatest merit, if that is more than `least`."""
    best = None
    for item in items:
        value = merit(item)
        if value > least:
            best, least = item, value
    return best
