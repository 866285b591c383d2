"""A policy that was trained on an environment, as an agent."""

from collections.abc import Callable
from typing import SupportsIndex

from fof.core.action import Action
from fof.core.view import View
from fof.envs.arrays import Observation
from fof.envs.lenses import Lens, lens_called
from fof_agents.baselines import choices


class PolicyAgent:
    """`policy` is given the environment's observations, and answers with its actions. For one game."""

    def __init__(
        self, policy: Callable[[Observation], SupportsIndex], observation: str = "board", seed: int = 0
    ) -> None:
        self._policy, self._kind, self._seed = policy, lens_called(observation), seed
        self._lenses: dict[str, Lens] = {}

    def act(self, view: View) -> Action:
        choices(view)
        lens = self._lenses.get(view.side)
        if lens is None or lens.scenario is not view.data:
            lens = self._lenses[view.side] = self._kind(view.data, self._seed)
        action = lens.ask(view)
        while action is None:
            index = int(self._policy(lens.observe(view)))
            lens.require(view, index)
            action = lens.take(index) or lens.ask(view)
        return action
