"""Places in a game's past from which it can be played on."""

from typing import TypeAlias

from mypy_extensions import mypyc_attr

from fof.core.state import State

# An action's text, and the real dice and card numbers supplied with it.
Move: TypeAlias = tuple[str, tuple[int, ...]]


@mypyc_attr(serializable=True)
class Boundary:
    """A game between two phases, when no step is waiting. Never changed once made."""

    def __init__(self, state: State, decisions: dict[str, int]) -> None:
        self.state = state
        self.decisions = decisions


@mypyc_attr(serializable=True)
class Checkpoint:
    """The start of a turn: the last boundary before its first decision. Copies of a game share it."""

    def __init__(self, label: str, turns_begun: int, chunks: int) -> None:
        self.label = label
        self.turns_begun = turns_begun
        self.chunks = chunks  # of the log, up to here
        self.boundary: Boundary | None = None
        self.moves: tuple[Move, ...] = ()  # that led here from the checkpoint before
        self.packed = ""  # the last two as a save holds them, which it keeps in their place

    def marks(self, state: State) -> bool:
        """Whether that state is still in this turn."""
        return state.luck.turns == self.turns_begun and state.turn_label() == self.label


def checkpoint_at(boundary: Boundary, moves: tuple[Move, ...], first_decision: State) -> Checkpoint:
    checkpoint = Checkpoint(
        first_decision.turn_label(), first_decision.luck.turns, len(boundary.state.log.chunks)
    )
    checkpoint.boundary, checkpoint.moves = boundary, moves
    return checkpoint
