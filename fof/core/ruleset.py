"""What a game offers to the shells, which know no game by name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from fof.core.action import Action
from fof.core.adjutant import Adjutant
from fof.core.log import Event
from fof.core.scenario import Scenario
from fof.core.scene import Scenery
from fof.core.sources import Sources
from fof.core.view import View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# A run of text and its style, such as "bold white on red" (Rich's names). Text is never read as markup.
Span: TypeAlias = tuple[str, str]
Line: TypeAlias = str | list[Span]


def plain(line: Line) -> str:
    """A line without its styles."""
    return line if isinstance(line, str) else "".join(text for text, _ in line)


class Encoding(ABC):
    """One scenario's views and actions as numbers. Raise `version` whenever a number changes meaning."""

    version: int
    observation_size: int
    action_count: int

    @abstractmethod
    def observe(self, view: View) -> "NDArray[np.float32]":
        """A new flat array, within -1..1, of all that the side can see, the pending question included."""

    @abstractmethod
    def index(self, view: View, action: Action) -> int:
        """A legal action's place among `action_count`: always the same verb, place or unit slot."""

    def indices(self, view: View) -> list[int]:
        """That of each legal action, in order."""
        return [self.index(view, action) for action in view.legal_actions()]

    def observer(self, side: str) -> "Callable[[View], NDArray[np.float32]]":
        """Gives what `observe` does, perhaps more quickly when it follows this side through one game."""
        return self.observe


class Presenter(ABC):
    """One scenario in words and coloured text. Lines of prose are wrapped by the shell; the board is not."""

    @abstractmethod
    def briefing(self, view: View) -> list[Line]:
        """The situation, the victory terms, how a turn goes, and which tables are designed."""

    @abstractmethod
    def board(self, view: View) -> list[Line]:
        """The map and its key, at most 100 columns wide. Shown when a new phase asks something."""

    @abstractmethod
    def status(self, view: View) -> list[Line]:
        """A line or two of tracks and score. Shown with the board."""

    @abstractmethod
    def forces(self, view: View) -> list[Line]:
        """Every known unit, for the `units` command."""

    @abstractmethod
    def describe(self, event: Event) -> Line:
        """An event in words, each die or card with its modifiers. Empty if it is not worth showing."""

    @abstractmethod
    def verbs(self) -> Mapping[str, str]:
        """Each kind of action, with a sentence on what it does and its rule."""

    @abstractmethod
    def inspect(self, view: View, name: str) -> list[Line]:
        """All that is known of the unit or place called `name`, in any letter case. Empty if none is."""

    def topics(self) -> list[str]:
        """What `inspect` takes besides units and places."""
        return []

    def first_orders(self, view: View) -> list[Line]:
        """What to try typing. The terminal alone adds it to the briefing."""
        return []

    def chapter(self, view: View) -> str:
        """In a campaign, the current mission. When it changes, the player is briefed again."""
        return ""

    def debriefing(self, view: View) -> list[Line]:
        """A report on a finished game."""
        return []

    def context(self, view: View) -> list[Line]:
        """What bears on the pending question, such as the odds of an attack. Shown above the prompt."""
        return []

    def note(self, view: View, action: Action) -> str:
        """A few words on a legal action, such as its cost or chance. Shown in menus and completions."""
        return ""


@dataclass(frozen=True)
class Ruleset:
    """A game's package exposes one as `RULESET`. Those after `load` are given the scenario."""

    version: int  # raised when the same seed and actions would play differently
    load: Callable[[Sources], Scenario]
    encoding: Callable[[Any], Encoding]
    presenter: Callable[[Any], Presenter]
    adjutant: Callable[[Any], Adjutant] = Adjutant
    scenery: Callable[[Any], Scenery] = Scenery
