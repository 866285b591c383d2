"""What each game's package here provides.

`fof_agents.GAME.script` defines `Script`, built as `Script(scenario, seed, posture=0)` from the game's own
scenario data. `fof_agents.GAME.adviser` defines `GameAdviser`, built as `GameAdviser(scenario, seed)`.

Neither keeps a memory: the view, the seed and the posture decide. Either may cache what it has worked out.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.scenario import Scenario
from fof.core.view import View

Array: TypeAlias = NDArray[np.float32]

SHORTLIST: Final = 12  # the most actions that one piece of advice holds
_NOTHING: Final = np.zeros(0, dtype=np.float32)


class Advice(NamedTuple):
    """The actions that are worth weighing in one decision. The script's own choice is the first."""

    actions: Sequence[Action]
    merits: Array  # (actions,) the script's rating of each against its choice, in logits: 0, then 0 or less
    facts: Array  # (actions, action_size), roughly within -3..3: the question, and what the action would do

    @classmethod
    def only(cls, action: Action) -> "Advice":
        """For a clerical step, such as naming the unit whose destination is the real question."""
        return cls((action,), _NOTHING, _NOTHING)


class Adviser(ABC):
    """The script's staff work, laid before a network or a search, which then decides.

    Raise `version` whenever a number changes meaning: weights record it.
    """

    version: ClassVar[int]
    position_size: ClassVar[int]
    action_size: ClassVar[int]
    postures: ClassVar[tuple[str, ...]]  # ways to fight a turn, such as "bold". The first is the script's
    roles: ClassVar[int] = 2  # see `role`
    decisions_a_second: ClassVar[int] = 1000  # that a search simulates, roughly, on a plain install

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario = scenario
        self.seed = seed

    def __reduce__(self) -> tuple[type["Adviser"], tuple[Scenario, int]]:
        """A copy leaves the caches behind."""
        return type(self), (self.scenario, self.seed)

    @abstractmethod
    def advise(self, view: View, posture: int) -> Advice:
        """On the pending decision, from among `view.legal_actions()`."""

    @abstractmethod
    def describe(self, view: View) -> Array:
        """(position_size,) facts that foretell the viewer's result. It is asked once a phase."""

    @abstractmethod
    def standing(self, view: View) -> float:
        """The viewer's likely final score, -1..1, by rule of thumb. It need not be the side to act."""

    def role(self, view: View) -> int:
        """Which kind of task the viewer has, for the whole game. A network has some weights for each."""
        return self.scenario.sides.index(view.side)

    def headway(self, view: View) -> float:
        """The potential that shapes an environment's rewards, -1..1. It is asked at every step."""
        return self.standing(view)

    @abstractmethod
    def stint(self, view: View) -> str | None:
        """Names the viewer's own player turn, which is fought in one posture. None outside it."""
