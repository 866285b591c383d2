"""What the decisions of strikes and battles have in common."""

from typing import Final

from mypy_extensions import mypyc_attr

from fof.core.action import Action, Refusal
from fof.games.nato.battle.verbs import HEX_VERBS, UNIT_VERBS
from fof.games.nato.decisions import NO_SUCH_HEX, NO_SUCH_UNIT, Question, typed_hex, typed_unit
from fof.games.nato.state import NatoState
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex

NOT_YOURS: Final = Refusal("", "that is not one of your units on the map")
OFF_THE_FIELD: Final = Refusal("", "that is not a land hex of this scenario")


@mypyc_attr(allow_interpreted_subclasses=True)
class CombatDecision(Question):
    """Reads what a player typed, so that a subclass explains its refusals by unit and by hex."""

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.target and action.kind in UNIT_VERBS:
            unit = typed_unit(state, action.target)
            return NO_SUCH_UNIT if unit is None else self.why_not_unit(state, action.kind, unit)
        if action.target and action.kind in HEX_VERBS:
            hex_ = typed_hex(state, action.target)
            return NO_SUCH_HEX if hex_ is None else self.why_not_hex(state, action.kind, hex_)
        return self.why_not_verb(state, action.kind)

    def why_not_unit(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        return None

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        return None

    def why_not_verb(self, state: NatoState, verb: str) -> Refusal | None:
        return None

    def owns(self, unit: Unit) -> bool:
        return unit.side == self.side and unit.on_map

    def place(self, state: NatoState) -> str:
        """The hex in question, for a prompt."""
        number = state.board.number(self.hex)
        city = state.board.city_at.get(self.hex)
        return number if city is None else f"{city.name} ({number})"


def ids(units: list[Unit]) -> tuple[int, ...]:
    return tuple([unit.id for unit in units])


def survivors(state: NatoState, unit_ids: list[int] | tuple[int, ...]) -> list[Unit]:
    """Those of these units that are still on the map."""
    return [state.units[unit] for unit in unit_ids if state.units[unit].on_map]


def names(units: list[Unit]) -> list[str]:
    return [unit.name for unit in units]
