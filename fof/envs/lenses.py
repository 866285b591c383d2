"""What a learner is shown and chooses among: the whole board, or the features that our networks see."""

from abc import ABC, abstractmethod
from collections.abc import Collection

import numpy as np
from gymnasium import spaces

from fof.core.action import Action
from fof.core.errors import BadChoice, IllegalAction, suggestion
from fof.core.scenario import Scenario
from fof.core.view import View
from fof.envs import arrays
from fof.envs.arrays import Observation
from fof_agents.advice import SHORTLIST
from fof_agents.briefing import FACT_LIMIT, LEAST_MERIT, Brief, Briefer
from fof_agents.games import adviser_of


class Lens(ABC):
    """For one side of one game. `ask` puts a question, `observe` shows it, and `take` answers it."""

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario = scenario

    @abstractmethod
    def observation_space(self) -> spaces.Dict: ...

    @abstractmethod
    def ask(self, view: View) -> Action | None:
        """An action to be taken silently; or None, if there is a question for the learner."""

    @property
    @abstractmethod
    def indices(self) -> Collection[int]:
        """The answers that are not masked out."""

    @abstractmethod
    def observe(self, view: View) -> Observation: ...

    @abstractmethod
    def take(self, index: int) -> Action | None:
        """None if the answer changes nothing on the board. Either way, the question is over."""

    def action_space(self) -> "spaces.Discrete[np.int64]":
        shape = self.observation_space()["action_mask"].shape
        assert shape is not None
        return spaces.Discrete(shape[0])

    def require(self, view: View, index: int) -> None:
        if index not in self.indices:
            raise IllegalAction(f"action {index} is masked out here. {view.prompt}")


class BoardLens(Lens):
    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed)
        self._actions: dict[int, Action] = {}
        self._observer = arrays.Observer(scenario)

    def observation_space(self) -> spaces.Dict:
        return arrays.observation_space(self.scenario)

    def ask(self, view: View) -> None:
        self._actions = arrays.actions_by_index(view)

    @property
    def indices(self) -> Collection[int]:
        return self._actions

    def observe(self, view: View) -> Observation:
        return self._observer(view, self._actions)

    def take(self, index: int) -> Action:
        action, self._actions = self._actions[index], {}
        return action


class FeatureLens(Lens):
    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed)
        self._briefer = Briefer(adviser_of(scenario, seed))
        self._brief: Brief | None = None
        self._height = max(SHORTLIST, self._briefer.sizes.postures)

    def observation_space(self) -> spaces.Dict:
        sizes = self._briefer.sizes
        return spaces.Dict(
            {
                "observation": spaces.Box(-FACT_LIMIT, FACT_LIMIT, (sizes.position,), np.float32),
                "rows": spaces.Box(-FACT_LIMIT, FACT_LIMIT, (self._height, sizes.row), np.float32),
                "merits": spaces.Box(LEAST_MERIT, 0, (self._height,), np.float32),
                "action_mask": spaces.Box(0, 1, (self._height,), np.int8),
            }
        )

    def ask(self, view: View) -> Action | None:
        brief = self._briefer.brief(view)
        if not isinstance(brief, Brief):
            return brief
        self._brief = brief
        return None

    @property
    def indices(self) -> Collection[int]:
        return range(0 if self._brief is None else len(self._brief.merits))

    def observe(self, view: View) -> Observation:
        """All zeros while there is no question."""
        sizes = self._briefer.sizes
        position = np.zeros(sizes.position, dtype=np.float32)
        rows = np.zeros((self._height, sizes.row), dtype=np.float32)
        merits = np.zeros(self._height, dtype=np.float32)
        mask = np.zeros(self._height, dtype=np.int8)
        if (brief := self._brief) is not None:
            count = len(brief.merits)
            position[:], rows[:count], merits[:count] = brief.position, brief.rows, brief.merits
            mask[:count] = 1
        return {"observation": position, "rows": rows, "merits": merits, "action_mask": mask}

    def take(self, index: int) -> Action | None:
        brief, self._brief = self._brief, None
        assert brief is not None
        return self._briefer.take(brief, index)


LENSES: dict[str, type[Lens]] = {"board": BoardLens, "features": FeatureLens}


def lens_called(name: str) -> type[Lens]:
    if name not in LENSES:
        raise BadChoice(f"unknown observation {name!r}{suggestion(str(name), LENSES)}")
    return LENSES[name]
