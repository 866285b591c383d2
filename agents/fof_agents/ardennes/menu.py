"""A question as the script sees it."""

from collections.abc import Callable
from functools import cached_property
from math import inf

from fof.core.action import Action
from fof.core.view import View
from fof.games.ardennes.decisions import Question
from fof.games.ardennes.state import ArdennesState, position_of
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex
from fof_agents.ardennes.assault import Weighed
from fof_agents.ardennes.atlas import Atlas
from fof_agents.ardennes.doctrine import Weights
from fof_agents.ardennes.survey import Survey
from fof_agents.operations.fields import Field


class Menu:
    def __init__(self, view: View, read: Callable[[ArdennesState], Survey], weighed: Weighed) -> None:
        question = view.decision
        assert isinstance(question, Question)
        self.question = question
        self.side = question.side
        self.state = position_of(view)
        self.actions = view.legal_actions()
        self._read = read
        self.weighed = weighed

    @cached_property
    def survey(self) -> Survey:
        return self._read(self.state)

    @property
    def atlas(self) -> Atlas:
        return self.survey.atlas

    @property
    def weights(self) -> Weights:
        return self.survey.weights

    @property
    def decline(self) -> Action:
        """Or else the first choice."""
        return next((action for action in reversed(self.actions) if action.declines), self.actions[0])

    def of(self, verb: str) -> list[Action]:
        return [action for action in self.actions if action.kind == verb]

    def find(self, verb: str) -> Action | None:
        return next((action for action in self.actions if action.kind == verb), None)

    def unit(self, action: Action) -> Unit:
        return self.state.named(action.target)

    def place(self, action: Action) -> int:
        return self.state.board.place(action.target)

    def destinations(self) -> tuple[list[Action], list[Hex]]:
        """The hexes on the map that a unit is offered, and the action for each."""
        by_label = self.state.board.grid.by_label
        actions = [action for action in self.actions if action.kind == "to" and action.target in by_label]
        return actions, [by_label[action.target] for action in actions]

    def best(self, verb: str, rating: Callable[[Action], float], above: float = -inf) -> Action:
        """The best use of a verb, if any rates above the mark."""
        best = self.decline
        for action in self.of(verb):
            if (rated := rating(action)) > above:
                best, above = action, rated
        return best

    def best_hex(self, verb: str, scores: Field, above: float = -inf) -> Action:
        by_label = self.state.board.grid.by_label
        actions = [action for action in self.of(verb) if action.target in by_label]
        rated = scores[[by_label[action.target] for action in actions]]
        return actions[int(rated.argmax())] if actions and rated.max() > above else self.decline
