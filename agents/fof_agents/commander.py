"""The agent that plays by a network."""

from random import Random
from typing import Final

import numpy as np

from fof.core.action import Action
from fof.core.luck import derive_seed
from fof.core.scenario import Scenario
from fof.core.view import View
from fof_agents.advice import Array
from fof_agents.briefing import Brief, Briefer
from fof_agents.games import adviser_of
from fof_agents.network import Network

RASH: Final = -4.0  # a merit. Training seldom tries worse choices, so what the network adds is a guess
OPENING_TEMPERATURE: Final = 0.5


class Commander:
    """Takes the choice that the network scores highest or, with a temperature, draws one by the scores.

    One that `varies` draws among the nearly best in a game's first turn. After that the dice see to it.
    """

    def __init__(
        self, network: Network, scenario: Scenario, seed: int, temperature: float = 0.0, varies: bool = False
    ) -> None:
        self.network = network
        self.seed = seed
        self.briefer = Briefer(adviser_of(scenario, seed))
        self._temperature = temperature
        self._varies = varies

    def act(self, view: View) -> Action:
        self._fit(view.data)
        while isinstance(brief := self.briefer.brief(view), Brief):
            if (action := self.briefer.take(brief, self.choose(view, brief))) is not None:
                return action
        return brief

    def choose(self, view: View, brief: Brief) -> int:
        scores = self.network.scores(brief)
        if self._temperature:
            return draw(scores / self._temperature, self.chance(view, brief))
        scores[brief.merits < RASH] = -np.inf
        if self._varies and view.turn <= 1:
            return draw(scores / OPENING_TEMPERATURE, self.chance(view, brief))
        return int(scores.argmax())

    def rate(self, view: View) -> float:
        """How well it expects the viewer to do, -1..1."""
        self._fit(view.data)
        if view.result is not None:
            return view.result.score(view.side)
        if len(view.data.sides) == 1:  # a mission's network is trained on the margin, and not on the win
            return self.briefer.adviser.standing(view)
        return self.value(view)

    def value(self, view: View) -> float:
        """The reward that its network expects."""
        return max(-1.0, min(1.0, float(self.network.values(self.briefer.position(view)))))

    def chance(self, view: View, brief: Brief) -> float:
        """A number in 0..1 that the seed and the choice fix."""
        return Random(derive_seed(self.seed, view.side, view.decisions, len(brief.actions))).random()

    def _fit(self, scenario: Scenario) -> None:
        """Options and saves can change the data of the game that it is shown."""
        if scenario is not self.briefer.adviser.scenario:
            self.briefer.adviser = adviser_of(scenario, self.seed)


def draw(logits: Array, chance: float) -> int:
    """The index on which `chance` falls, with each as likely as its softmax."""
    bounds = np.exp(logits - logits.max()).cumsum()
    return min(int(bounds.searchsorted(chance * bounds[-1], side="right")), len(bounds) - 1)
