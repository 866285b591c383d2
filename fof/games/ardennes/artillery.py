"""Artillery supply (5)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.ardennes.decisions import DONE, Question, unit_actions
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import DISRUPTED, FIRED, OUT_OF_SUPPLY, STRATEGIC, TOWED, Unit

NOT_FIRED: Final = Refusal("5.1", "it is not an artillery unit in play that has fired")
CUT_OFF: Final = Refusal("5.3", "it is disrupted, out of supply or in strategic movement")


def why_not_ready(state: ArdennesState, unit: Unit) -> Refusal | None:
    if not unit.marks & FIRED or not offmap.in_play(unit):
        return NOT_FIRED
    return CUT_OFF if unit.marks & (DISRUPTED | OUT_OF_SUPPLY | STRATEGIC) else None


def _spent_guns(state: ArdennesState, side: int) -> list[Unit]:
    return [unit for unit in state.forces(side) if why_not_ready(state, unit) is None]


def artillery_supply_phase(state: ArdennesState) -> None:
    if state.phasing == ALLIED:
        for unit in _spent_guns(state, ALLIED):
            state.unmark(unit.id, FIRED)
        return
    state.unmark_all(GERMAN, TOWED)
    rules = state.rules.supply
    state.push(Resupply(rules.guns_on_turn_two if state.turn == 2 else rules.guns))


class Resupply(Question):
    def __init__(self, left: int) -> None:
        super().__init__(GERMAN)
        self.left = left

    def prompt(self, state: ArdennesState) -> str:
        return f"Make up to {self.left} more artillery ready."

    def choices(self, state: ArdennesState) -> list[Action]:
        return [*unit_actions(state, "ready", _spent_guns(state, GERMAN)), DONE] if self.left else []

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action != DONE:
            state.unmark(state.named(action.target).id, FIRED)
            state.record("ready", unit=action.target)
            state.push(Resupply(self.left - 1))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, why_not_ready) if action.kind == "ready" else None
