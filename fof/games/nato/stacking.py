"""Stacking (9.0): so many maneuver steps in a hex, with one artillery unit and one HQ."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.nato import forces
from fof.games.nato.decisions import Question
from fof.games.nato.presence import fuller_than
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.state import NatoState
from fof.games.nato.units import INACTIVE, Unit
from fof.hexes.sets import Hex, HexSet

TOO_MANY_STEPS: Final = Refusal("9.1.1", "the hex would hold too many maneuver steps")
SECOND_HQ: Final = Refusal("9.1.1", "the hex already holds an HQ")
SECOND_ARTILLERY: Final = Refusal("9.1.1", "the hex already holds an artillery unit")


def limit_for(state: NatoState, counter: Counter) -> int:
    return state.rules.stacking_limit if counter.is_maneuver else 1


def share_a_limit(one: Counter, other: Counter) -> bool:
    return one.stacking_class == other.stacking_class


def fits(state: NatoState, unit: Unit, hex_: Hex) -> bool:
    """Whether a unit could end its move in a hex."""
    steps = unit.steps
    for other in state.units_at(hex_, unit.side):
        if other.id != unit.id and share_a_limit(unit.counter, other.counter):
            steps += other.steps
    return steps <= limit_for(state, unit.counter)


def full_hexes(state: NatoState, unit: Unit) -> HexSet:
    """The hexes that have no room for this unit."""
    room = limit_for(state, unit.counter) - unit.steps
    full = state.presence(unit.side).fuller_than(unit.counter.stacking_class, room, state.units)
    here = state.units[unit.id]
    return full ^ here.bit if full & here.bit and fits(state, unit, here.hex) else full


def full_among(state: NatoState, unit: Unit, others: list[Unit]) -> HexSet:
    """The hexes in which these units leave no room for that one."""
    room = limit_for(state, unit.counter) - unit.steps
    return fuller_than([other for other in others if other.id != unit.id], unit.counter.stacking_class, room)


def why_not_stack(state: NatoState, unit: Unit, hex_: Hex) -> Refusal | None:
    return None if fits(state, unit, hex_) else over_the_limit(unit.counter)


def over_the_limit(counter: Counter) -> Refusal:
    if counter.is_maneuver:
        return TOO_MANY_STEPS
    return SECOND_HQ if counter.is_hq else SECOND_ARTILLERY


def overstacked(state: NatoState, side: int) -> list[Unit]:
    """The side's units that share a hex with too many others. An inactive one cannot help it."""
    stacks = state.presence(side).stacks
    crowded = [unit for unit in state.units_of(side) if len(stacks[unit.hex]) > 1 and not unit.has(INACTIVE)]
    return [unit for unit in crowded if not fits(state, unit, unit.hex)]


def enforce_stacking(state: NatoState, side: int) -> None:
    """A stack that a retreat overfilled must be within the limit by the end of movement (9.1.3)."""
    state.push(DisbandExcess(side))


class DisbandExcess(Question):
    def prompt(self, state: NatoState) -> str:
        return "A hex is still overstacked. Which unit do you give up?"

    def choices(self, state: NatoState) -> list[Action]:
        return [Action("disband", unit.name) for unit in overstacked(state, self.side)]

    def choose(self, state: NatoState, action: Action) -> None:
        forces.eliminate(state, state.named(action.target).id, "overstacking")
        state.push(self)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        return Refusal("9.1.3", "you must disband a unit of the overstacked hex")
