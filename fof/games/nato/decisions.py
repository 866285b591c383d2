"""The base of every question that the rules put to a player."""

from typing import Final

from mypy_extensions import mypyc_attr

from fof.core.action import Action, Refusal
from fof.core.steps import Decision
from fof.games.nato.scenario.terms import SIDES
from fof.games.nato.state import NatoState
from fof.games.nato.units import Unit
from fof.hexes.actions import actions_on
from fof.hexes.sets import Hex, HexSet

NOTHING: Final = -1
DONE: Final = Action("done", declines=True)
PASS: Final = Action("pass", declines=True)

NO_SUCH_UNIT: Final = Refusal("", "there is no unit of that name")
NOT_ACTIVE: Final = Refusal("35.2", "the unit has not been activated")
NO_SUCH_HEX: Final = Refusal("", "there is no such hex or city")


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Decision):
    """`side` chooses. `unit` (an id) and `hex` are what the question is about, if anything."""

    def __init__(self, side: int, unit: int = NOTHING, hex: Hex = NOTHING) -> None:
        self.side = side
        self.unit = unit
        self.hex = hex

    def actor(self, state: NatoState) -> str:
        return SIDES[self.side]


def hex_actions(state: NatoState, verb: str, hexes: HexSet) -> list[Action]:
    """The verb with each of these hexes, in the order of their numbers."""
    return actions_on(state.board.grid, verb, hexes)


def typed_unit(state: NatoState, name: str) -> Unit | None:
    """The unit that a player means by this name, in any letter case."""
    wanted = name.lower()
    for unit in state.units:
        if unit.name.lower() == wanted:
            return unit
    return None


def typed_hex(state: NatoState, number: str) -> Hex | None:
    return state.board.grid.by_label.get(number)
