"""Between views and arrays, so that a policy trained on the environment can play as an agent."""

from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.catalog import encoding_of
from fof.core.errors import IllegalAction
from fof.core.scenario import Scenario
from fof.core.view import View

Observation: TypeAlias = dict[str, NDArray[Any]]


def observation_space(scenario: Scenario) -> spaces.Dict:
    encoding = encoding_of(scenario)
    return spaces.Dict(
        {
            "observation": spaces.Box(-1, 1, (encoding.observation_size,), np.float32),
            "action_mask": spaces.Box(0, 1, (encoding.action_count,), np.int8),
        }
    )


def action_space(scenario: Scenario) -> "spaces.Discrete[np.int64]":
    return spaces.Discrete(encoding_of(scenario).action_count)


def encode(view: View) -> Observation:
    """The environment's observation of `view`."""
    encoding = encoding_of(view.data)
    mask = _mask(encoding.action_count, encoding.indices(view))
    return {"observation": encoding.observe(view), "action_mask": mask}


def decode(view: View, index: SupportsIndex) -> Action:
    """The legal action that has this index in the environment."""
    action = actions_by_index(view).get(int(index))
    if action is None:
        raise IllegalAction(f"action {int(index)} is masked out here. {view.prompt}")
    return action


def actions_by_index(view: View) -> dict[int, Action]:
    return dict(zip(encoding_of(view.data).indices(view), view.legal_actions(), strict=True))


class Observer:
    """`encode`, for one game's views. With several games under way, each is the quicker for its own."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._by_side: dict[str, Callable[[View], NDArray[np.float32]]] = {}

    def __call__(self, view: View, indices: Iterable[int]) -> Observation:
        encoding = encoding_of(self._scenario)
        observer = self._by_side.get(view.side)
        if observer is None:
            observer = self._by_side[view.side] = encoding.observer(view.side)
        return {"observation": observer(view), "action_mask": _mask(encoding.action_count, indices)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self._scenario,)


def _mask(size: int, indices: Iterable[int]) -> NDArray[np.int8]:
    mask = bytearray(size)
    for index in indices:
        mask[index] = 1
    return np.frombuffer(mask, dtype=np.int8)
