"""All that the script has worked out for one decision."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from fof.core.action import Action
from fof.games.nato.decisions import Question
from fof.games.nato.state import NatoState
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex, HexSet
from fof_agents.nato.doctrine import Weights
from fof_agents.nato.memo import Memo
from fof_agents.nato.offensive import Attack, Offensive
from fof_agents.nato.options import Option, Topic
from fof_agents.nato.situation import Situation
from fof_agents.nato.stations import Stations
from fof_agents.nato.survey import Survey
from fof_agents.nato.worth import Appraisal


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

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.situation)

    def attacks(self, targets: HexSet, owed: HexSet = 0) -> list[Attack]:
        """Plans attacks, and leaves their units settled in `situation`."""
        return Offensive(self.stations).plan(targets, owed)

    def station(self, topic: Topic, action: Action, unit: Unit, hex_: Hex) -> Option:
        """An action that would put a unit in a hex."""
        terms = self.stations.terms(unit, hex_).less(self.stations.terms(unit, unit.hex))
        return Option(topic, action, sum(terms), unit, hex_, terms=terms)

    def offers(self, verb: str, target: str = "") -> bool:
        return Action(verb, target) in self.legal

    def units(self, verb: str) -> list[Unit]:
        """The units that may be named with a verb."""
        return [self.state.named(action.target) for action in self.legal if action.kind == verb]

    def hexes(self, verb: str) -> list[Hex]:
        by_label = self.state.board.grid.by_label
        return [by_label[action.target] for action in self.legal if action.kind == verb]

    def at_hex(self, verb: str, hex_: Hex) -> Action:
        return Action(verb, self.state.board.number(hex_))

    def best_hex(self, verb: str, merit: Callable[[Hex], float]) -> Action:
        return self.at_hex(verb, max(self.hexes(verb), key=merit))

    def best_unit(self, verb: str, merit: Callable[[Unit], float]) -> Action:
        return Action(verb, max(self.units(verb), key=merit).name)

    def offered(self, wanted: Action) -> Action:
        """With only part of a side under its command, the script may not be offered what it wants."""
        kind, target = wanted.kind, wanted.target
        found = next(
            (action for action in self.legal if action.target == target and action.kind == kind), None
        )
        return found or self.decline()

    def decline(self) -> Action:
        """Pass up the choice, or take the first where that is not allowed."""
        return next((action for action in self.legal if action.declines), self.legal[0])
