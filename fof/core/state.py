"""The base of each game's state: all that changes during play."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from fof.core.log import Event, Log
from fof.core.luck import Luck
from fof.core.pickling import fields_of, set_fields
from fof.core.result import Result
from fof.core.steps import Step, lacks

SET_UP: Final = "Set-up"


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class State:
    """A game adds its own fields and the methods under "What a game defines", which handle those alone."""

    def __init__(self) -> None:
        self.turn = 1  # changed by start_turn alone
        self.phase = SET_UP  # its name, for players and the log
        self.stack: list[Step] = []  # the next step is last
        self.luck = Luck(0)
        self.log = Log(False)
        self.result: Result | None = None  # setting it ends the game
        self.reveals = 0

    # What rules call

    def push(self, *steps: Step) -> None:
        """Run `steps` in this order, before whatever is already waiting."""
        self.stack.extend(reversed(steps))

    def start_turn(self, turn: int) -> None:
        self.turn = turn
        self.luck.start_turn()

    # Compiled code ignores the `/`, so these parameters have names that no event's data will have.
    def record(self, event_kind: str, /, **data: Any) -> None:
        """Log an event that every side may know of. Rules never read the log: it may be off."""
        if self.log.enabled:
            self.log.recent.append(Event(self.turn, self.phase, event_kind, data))

    def record_for(self, only_for: str, event_kind: str, /, **data: Any) -> None:
        """Log an event for one side's eyes."""
        if self.log.enabled:
            self.log.recent.append(Event(self.turn, self.phase, event_kind, data, only_for))

    def reveal(self) -> None:
        """Note that a secret has been shown. Like a roll or a draw, this cannot be undone."""
        self.reveals += 1

    # What a game defines

    def next_phase(self) -> None:
        """Move on through the sequence of play: set `phase` and push its steps.

        Called whenever the stack is empty, first of all for the set-up.
        """
        raise lacks(self, "next_phase")

    def clone(self) -> "State":
        """A new state with the game's own fields copied."""
        raise lacks(self, "clone")

    def seen_by(self, side: str) -> "State":
        """Like `clone`, built from what `side` may know and nothing else."""
        raise lacks(self, "seen_by")

    def deal_secrets(self, side: str) -> None:
        """On a state from `seen_by(side)`, make up all that is missing, drawing on `self.luck`."""

    def to_data(self) -> dict[str, Any]:
        """The game's own fields as plain JSON data that shares nothing with them, at any moment."""
        raise lacks(self, "to_data")

    def restore(self, data: dict[str, Any]) -> None:
        """On a scenario's new state, the reverse of `to_data` at a phase boundary."""
        raise lacks(self, "restore")

    def check(self) -> None:
        """Assert what must hold at every decision. For the checker, and for saves that were edited."""

    def turn_label(self) -> str:
        """Names this turn in a list of checkpoints."""
        return SET_UP if self.phase == SET_UP else f"Turn {self.turn}"

    # What the kernel calls

    def fork(self) -> "State":
        """A whole, independent copy."""
        other = self.clone()
        self._copy_progress(other)
        other.luck = self.luck.copy()
        other.log = self.log.copy()
        other.reveals = self.reveals
        return other

    def fork_for(self, side: str) -> "State":
        """A copy of what `side` may know, without the luck or the log."""
        other = self.seen_by(side)
        self._copy_progress(other)
        return other

    def _copy_progress(self, other: "State") -> None:
        other.turn = self.turn
        other.phase = self.phase
        other.stack = self.stack.copy()
        other.result = self.result

    def __getstate__(self) -> dict[str, Any]:
        return fields_of(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        set_fields(self, fields)
