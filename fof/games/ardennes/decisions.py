"""The base of every question that the rules put to a player."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from fof.core.action import Action, Refusal
from fof.core.steps import Decision
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import NOTHING, SIDES
from fof.games.ardennes.units import Unit
from fof.hexes.actions import actions_on
from fof.hexes.sets import Hex, HexSet

DONE: Final = Action("done", declines=True)
PASS: Final = Action("pass", declines=True)

NO_SUCH_UNIT: Final = Refusal("", "there is no unit of that name")
NO_SUCH_HEX: Final = Refusal("", "there is no such hex or town")
NOT_YOURS: Final = Refusal("", "that is an enemy unit")


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Decision):
    """`side` chooses. `unit` (an id) and `hex` are what the question is about, if anything."""

    def __init__(self, side: int, unit: int = NOTHING, hex: Hex = NOTHING) -> None:
        self.side = side
        self.unit = unit
        self.hex = hex

    def actor(self, state: ArdennesState) -> str:
        return SIDES[self.side]

    def unit_refusal(
        self, state: ArdennesState, action: Action, why_not: Callable[[ArdennesState, Unit], Refusal | None]
    ) -> Refusal | None:
        """For an action that names one of the side's own units."""
        if action.target.lower() not in state.scenario.by_name:
            return NO_SUCH_UNIT
        unit = state.named(action.target)
        return why_not(state, unit) if unit.side == self.side else NOT_YOURS


def hex_actions(state: ArdennesState, verb: str, hexes: HexSet) -> list[Action]:
    return actions_on(state.board.grid, verb, hexes)


def place_actions(state: ArdennesState, verb: str, places: Iterable[int]) -> list[Action]:
    return [Action(verb, state.board.name(place)) for place in places]


@lru_cache(maxsize=256)
def _on_every_unit(scenario: Scenario, verb: str) -> list[Action]:
    return [Action(verb, counter.name) for counter in scenario.counters]


def unit_actions(state: ArdennesState, verb: str, units: Iterable[Unit]) -> list[Action]:
    actions = _on_every_unit(state.scenario, verb)
    return [actions[unit.id] for unit in units]


def typed_hex(state: ArdennesState, action: Action) -> Hex | None:
    return state.board.grid.by_label.get(action.target)


def hex_refusal(state: ArdennesState, action: Action, verb: str, refusal: Refusal) -> Refusal | None:
    """For a verb that takes a hex, where one rule bars all those not on offer."""
    if action.kind != verb:
        return None
    return NO_SUCH_HEX if typed_hex(state, action) is None else refusal
