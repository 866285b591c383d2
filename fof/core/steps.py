"""Steps: what is still to happen in a phase.

A step is plain data that is never changed once made, so copies of a game share it. It holds no
secrets, because every view carries the stack; secrets belong in the state.
"""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from mypy_extensions import mypyc_attr

from fof.core.action import Action, Refusal
from fof.core.pickling import fields_of, set_fields

S = TypeVar("S")
Arguments = TypeVarTuple("Arguments")


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Step:
    """A `Procedure` or a `Decision`."""

    def __getstate__(self) -> dict[str, Any]:
        return fields_of(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        set_fields(self, fields)


class Procedure(Step):
    """A step that needs no choice. Make one with `do`."""

    def __init__(self, function: Callable[..., None], arguments: tuple[Any, ...]) -> None:
        self.function = function
        self.arguments = arguments

    def __repr__(self) -> str:
        return f"do({self.function.__name__}, *{self.arguments!r})"


def do(function: Callable[[S, *Arguments], None], *arguments: *Arguments) -> Step:
    """A step that calls `function(state, *arguments)`. To pickle, the function must be module-level."""
    return Procedure(function, arguments)


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Step):
    """A question for one side. It leaves the stack before `choose` is called: to ask again, push it back.

    With one choice, that is taken silently. With none, the step is skipped. Only `choose` changes
    the state; the others must give the same answers from the acting side's view.

    A subclass annotates `state` as its game's own. This class is not generic, because mypyc cannot
    compile a dataclass that inherits from a generic class.
    """

    def actor(self, state: Any) -> str:
        """The side that chooses."""
        raise lacks(self, "actor")

    def prompt(self, state: Any) -> str:
        """What is being asked, for a player."""
        raise lacks(self, "prompt")

    def choices(self, state: Any) -> list[Action]:
        """The legal actions, in a stable order."""
        raise lacks(self, "choices")

    def choose(self, state: Any, action: Action) -> None:
        """Carry out one of `choices`."""
        raise lacks(self, "choose")

    def refusal(self, state: Any, action: Action) -> Refusal | None:
        """Why `action`, as a player typed it, is not among `choices`. None leaves it to a general message."""
        return None

    def always_ask(self) -> bool:
        """True where taking a lone choice silently would tell the other side a secret."""
        return False


def lacks(subclass: object, method: str) -> TypeError:
    """In place of an abstract method, because compiled code does not enforce those."""
    return TypeError(f"{type(subclass).__name__} must define {method}()")
