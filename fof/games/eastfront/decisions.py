"""The base of every question that the rules put to a player."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from fof.core.action import Action, Refusal
from fof.core.steps import Decision
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import SIDES
from fof.games.eastfront.tracks import Order
from fof.games.eastfront.units import NOWHERE, Unit
from fof.hexes.actions import actions_on
from fof.hexes.sets import Hex, HexSet

DONE: Final = Action("done", declines=True)
TO: Final = "to"

NO_SUCH_UNIT: Final = Refusal("", "you have no block of that name")
NO_SUCH_HEX: Final = Refusal("", "there is no such hex or place; a hex is its column and row, such as 1307")
NOT_ON_MAP: Final = Refusal("", "that block is not on the map")


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Decision):
    """`side` chooses, about `hex` if there is one. What is on offer is there for both sides to see."""

    def __init__(self, side: int, hex: Hex = NOWHERE) -> None:
        self.side = side
        self.hex = hex

    def actor(self, state: EastFrontState) -> str:
        return SIDES[self.side]

    def named(self, state: EastFrontState, action: Action) -> Unit:
        """The block that a legal action names."""
        unit = typed_unit(state, self.side, action.target)
        assert unit is not None
        return unit


@mypyc_attr(allow_interpreted_subclasses=True)
class SecretQuestion(Question):
    """What is on offer depends on upright blocks. So it is always asked, and always has an answer."""

    def always_ask(self) -> bool:
        return True


class Detail(Question):
    """The rest of the order on the desk. The enemy's view shows neither."""

    def unit(self, state: EastFrontState) -> Unit:
        return state.units[self.side][held(state).unit]


def hold(state: EastFrontState, order: Order, detail: Detail) -> None:
    state.desk = replace(state.desk, order=order)
    state.push(detail)


def held(state: EastFrontState) -> Order:
    assert state.desk.order is not None
    return state.desk.order


def release(state: EastFrontState) -> Order:
    order = held(state)
    state.desk = replace(state.desk, order=None)
    return order


@lru_cache(maxsize=256)
def _on_every_block(scenario: Scenario, verb: str) -> list[list[Action]]:
    return [[Action(verb, counter.name) for counter in side] for side in scenario.counters]


def unit_actions(state: EastFrontState, verb: str, units: Iterable[Unit]) -> list[Action]:
    """For blocks whose faces the side to act can see."""
    actions = _on_every_block(state.scenario, verb)
    return [actions[unit.side][unit.id] for unit in units]


def hex_actions(state: EastFrontState, verb: str, hexes: HexSet) -> list[Action]:
    return actions_on(state.board.grid, verb, hexes)


def typed_unit(state: EastFrontState, side: int, name: str) -> Unit | None:
    """One of a side's own blocks, by its name in any letter case."""
    id = state.scenario.ids[side].get(name.lower())
    return None if id is None else state.units[side][id]


def typed_hex(state: EastFrontState, number: str) -> Hex | None:
    return state.board.grid.by_label.get(number)


def why_not_hex(state: EastFrontState, typed: str) -> Refusal | None:
    if typed_hex(state, typed) is not None:
        return None
    place = state.board.find_place(typed)
    return (
        NO_SUCH_HEX
        if place is None
        else Refusal("", f"give the hex by its number, {state.place_name(place)}")
    )


def named_hex(state: EastFrontState, action: Action) -> Hex:
    """The hex that a legal action names."""
    return state.board.grid.by_label[action.target]
