"""Replacements (25.2)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.ardennes import casualties, control, stacking, supply
from fof.games.ardennes.decisions import DONE, Question, hex_actions, hex_refusal, unit_actions
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ELIMINATED, GERMAN, Nation, Trait
from fof.games.ardennes.units import DISRUPTED, ENGAGED, NIGHT, OUT_OF_SUPPLY, REPLACED, Unit
from fof.hexes.sets import HexSet, set_of

UNFIT_MARKS: Final = OUT_OF_SUPPLY | ENGAGED | DISRUPTED | NIGHT

NEVER: Final = Refusal("25.25", "units of its kind receive no replacements")
WHOLE: Final = Refusal("25.21", "it is neither reduced on the map nor eliminated")
UNFIT: Final = Refusal("25.25", "it is out of supply, engaged, disrupted or marked for the night")
INFANTRY_FIRST: Final = Refusal("25.21", "one replacement each night must be infantry")
NO_REMNANT: Final = Refusal("25.23", "it needs a fit remnant of its type, with room for it")
NO_DEPOT: Final = Refusal(
    "25.22", "it needs a town or entry hex on a supplied road, away from the enemy and near its own corps"
)


def receive(state: ArdennesState) -> None:
    schedule = state.rules.replacements.points[state.phasing]
    night = state.turn // 2 - 1
    if night < len(schedule):
        state.push(Replacements(state.phasing, schedule[night], schedule[night] - 1))


def irreplaceable(unit: Unit) -> bool:
    counter = unit.counter
    return (
        counter.heavy
        or counter.artillery
        or counter.nation is Nation.BRITAIN
        or Trait.IRREPLACEABLE in counter.traits
    )


def _rebuilt(unit: Unit) -> Unit:
    return Unit(unit.counter, unit.hex, len(unit.counter.faces) > 1, REPLACED)


def _remnants(state: ArdennesState, unit: Unit) -> list[Unit]:
    counter = unit.counter
    return [
        other
        for other in state.on_map(unit.side)
        if Trait.REMNANT in other.counter.traits
        and (other.counter.nation, other.counter.family) == (counter.nation, counter.family)
        and not other.marks & UNFIT_MARKS
        and stacking.fits(
            state, [_rebuilt(unit), *[each for each in state.at(other.hex) if each is not other]]
        )
    ]


def sites(state: ArdennesState, unit: Unit) -> HexSet:
    """Where an eliminated unit may come back."""
    if unit.counter.leaves_remnant:
        return set_of(remnant.hex for remnant in _remnants(state, unit))
    board, side = state.board, unit.side
    entries = 0
    for entry in board.entries.values():
        entries |= entry.hexes & board.sources[side]
    corps = set_of(other.hex for other in state.on_map(side) if other.counter.color == unit.counter.color)
    near = board.grid.within(corps, state.rules.replacements.range) | (entries if side == GERMAN else 0)
    depots = (control.controlled(state, side) & board.towns | entries) & supply.Lines(state, side).roads
    safe = ~state.front(1 - side).beside & ~state.roadblocks[1 - side]
    return stacking.with_room(state, _rebuilt(unit), depots & near & safe)


class Replacements(Question):
    def __init__(self, side: int, left: int, free: int) -> None:
        super().__init__(side)
        self.left = left
        self.free = free  # how many may still go to other than infantry

    def prompt(self, state: ArdennesState) -> str:
        return f"Replace steps: {self.left} left tonight."

    def why_not(self, state: ArdennesState, unit: Unit) -> Refusal | None:
        if unit.hex != ELIMINATED and not (unit.reduced and unit.hex >= 0):
            return WHOLE
        if irreplaceable(unit):
            return NEVER
        if unit.counter.vehicle and self.free <= 0:
            return INFANTRY_FIRST
        if unit.hex == ELIMINATED:
            return None if sites(state, unit) else NO_REMNANT if unit.counter.leaves_remnant else NO_DEPOT
        if unit.marks & UNFIT_MARKS:
            return UNFIT
        others = [other for other in state.at(unit.hex) if other is not unit]
        return None if stacking.fits(state, [*others, unit.flipped(False)]) else stacking.NO_ROOM

    def choices(self, state: ArdennesState) -> list[Action]:
        if not self.left:
            return []
        units = [unit for unit in state.forces(self.side) if not self.why_not(state, unit)]
        return [*unit_actions(state, "replace", units), DONE]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == DONE:
            return
        unit = state.named(action.target)
        state.push(Replacements(self.side, self.left - 1, self.free - unit.counter.vehicle))
        if unit.hex == ELIMINATED:
            state.push(Rebuild(self.side, unit.id))
        else:
            state.put(unit.flipped(False).marked(REPLACED))
            state.record("replaced", unit=unit.name, hex=state.board.titled(unit.hex))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, self.why_not) if action.kind == "replace" else None


class Rebuild(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Where does {state.units[self.unit].name} come back?"

    def choices(self, state: ArdennesState) -> list[Action]:
        return hex_actions(state, "at", sites(state, state.units[self.unit]))

    def choose(self, state: ArdennesState, action: Action) -> None:
        unit, hex_ = state.units[self.unit], state.board.place(action.target)
        if unit.counter.leaves_remnant:
            casualties.remove(state, next(each for each in _remnants(state, unit) if each.hex == hex_))
        control.travel(state, _rebuilt(unit), [hex_])
        state.record("replaced", unit=unit.name, hex=state.board.titled(hex_))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        large = state.units[self.unit].counter.leaves_remnant
        return hex_refusal(state, action, "at", NO_REMNANT if large else NO_DEPOT)
