"""What one side may know at one moment."""

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from fof.core.action import Action
from fof.core.log import Event, Log
from fof.core.luck import Luck, derive_seed
from fof.core.result import Result
from fof.core.scenario import Scenario
from fof.core.state import State
from fof.core.steps import Decision

if TYPE_CHECKING:
    from fof.core.game import Game

VIEW_VERSION: Final = 1


@mypyc_attr(serializable=True)
class View:
    """A snapshot: later moves do not change it. Agents, encodings and shells get nothing else."""

    def __init__(
        self,
        data: Scenario,
        side: str,
        position: State,
        log: Log,
        to_act: str | None,
        legal: tuple[Action, ...],
        decisions: int,
    ) -> None:
        self.data = data
        self.side = side
        self.position = position  # for the game's own rules to query; never to change
        self.to_act = to_act
        self.decisions = decisions  # how many this side has made
        self._log = log
        self._legal = legal

    @property
    def scenario(self) -> str:
        return self.data.id

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def phase(self) -> str:
        return self.position.phase

    @property
    def result(self) -> Result | None:
        return self.position.result

    @property
    def decision(self) -> Decision | None:
        """The question that this side has to answer now, if there is one."""
        if self.to_act != self.side:
            return None
        step = self.position.stack[-1]
        assert isinstance(step, Decision)
        return step

    @property
    def prompt(self) -> str:
        if self.result is not None:
            return self.result.reason
        decision = self.decision
        return f"Waiting for {self.to_act}." if decision is None else decision.prompt(self.position)

    @property
    def log(self) -> tuple[Event, ...]:
        return self._log.events()

    @property
    def log_length(self) -> int:
        return self._log.length()

    def log_since(self, start: int) -> tuple[Event, ...]:
        """`log[start:]`, without gathering all that came before."""
        return self._log.last(self.log_length - start)

    def legal_actions(self) -> tuple[Action, ...]:
        """Empty unless it is this side's turn to act."""
        return self._legal

    def offering(self, actions: list[Action]) -> "View":
        """This view with only some of its legal actions, for an agent that commands part of a side."""
        return View(
            self.data, self.side, self.position, self._log, self.to_act, tuple(actions), self.decisions
        )

    def why_not(self, action: Action) -> str:
        """Why `action` is not legal, citing the rule where one forbids it."""
        if self.result is not None:
            return "the game is over"
        decision = self.decision
        if decision is None:
            return f"it is {self.to_act}'s turn to act"
        refusal = decision.refusal(self.position, action)
        if refusal is not None:
            return str(refusal)
        return f"that is not one of the choices here. {self.prompt}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": VIEW_VERSION,
            "scenario": self.scenario,
            "side": self.side,
            "turn": self.turn,
            "phase": self.phase,
            "to_act": self.to_act,
            "decisions": self.decisions,
            "prompt": self.prompt,
            "legal_actions": [str(action) for action in self._legal],
            "position": self.position.to_data(),
            "log": [event.to_dict() for event in self.log],
            "result": None if self.result is None else self.result.to_dict(),
        }

    def sample(self, seed: int) -> "Game":
        """A game with this same view, whose secrets and luck come from the view and `seed` alone."""
        from fof.core.game import play_on  # a game makes views, too

        state = self.position.fork()
        state.luck = Luck(derive_seed("sample", int(seed)))
        state.deal_secrets(self.side)
        state.log = self._log.copy()
        return play_on(self.data, state, {self.side: self.decisions})
