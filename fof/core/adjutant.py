"""What the table must know of a game to take work off a player's hands."""

from collections.abc import Hashable, Mapping
from typing import ClassVar, NamedTuple, TypeAlias

from fof.core.action import Action
from fof.core.log import Event
from fof.core.result import Result
from fof.core.scenario import Scenario
from fof.core.view import View

Topics: TypeAlias = Mapping[str, tuple[str, tuple[type, ...]]]


class SheetRow(NamedTuple):
    """A line of an order sheet: what to do with one counter on a real table."""

    unit: str
    start: str
    end: str
    note: str = ""


class Adjutant:
    """A game overrides what it has. Units go by the names that a player types."""

    # The recurring questions that may have a standing answer: a few words on each, and its decisions.
    TOPICS: ClassVar[Topics] = {}

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def formations(self, view: View) -> Mapping[str, tuple[str, ...]]:
        """Each of the side's units and higher formations, with the units in it."""
        return {}

    def stacks(self, view: View) -> Mapping[str, tuple[str, ...]]:
        """Each place where the side has units, with those units."""
        return {}

    def places(self, view: View) -> list[tuple[str, str]]:
        """Each named hex: its name, and its number."""
        return []

    def units_ordered(self, view: View, action: Action) -> tuple[str, ...]:
        """The side's units whose business a legal action is. None, if it is the whole side's."""
        return ()

    def is_menu(self, view: View) -> bool:
        """Whether the question offers separate orders, so that a script can be shown only some of them."""
        return False

    def needs_consent(self, view: View, action: Action) -> bool:
        """Whether a commander on an errand must ask first, as before an attack."""
        return False

    def topics(self) -> Mapping[str, str]:
        return {name: words for name, (words, _) in self.TOPICS.items()}

    def topic(self, view: View) -> str | None:
        """The pending question's topic, if it has one."""
        decision = view.decision
        return next((name for name, (_, kinds) in self.TOPICS.items() if isinstance(decision, kinds)), None)

    def spans(self, view: View) -> Mapping[str, Hashable]:
        """The stretches of play that can be handed over. Each lasts while its value stays the same."""
        return {"phase": (view.turn, view.phase), "turn": view.turn, "game": None}

    def sheet_row(self, event: Event) -> SheetRow | None:
        return None

    def armistice(self, view: View, extra_points: int) -> Result | None:
        """How the game would end now, with so many more points for the side. None if it has no armistice."""
        return None
