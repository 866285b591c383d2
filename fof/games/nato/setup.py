"""Setting up (35.9). A unit with a set-up area starts in its default hex, and may be placed once."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import forces, stacking
from fof.games.nato.campaign import activation
from fof.games.nato.decisions import (
    NO_SUCH_HEX,
    NO_SUCH_UNIT,
    Question,
    hex_actions,
    typed_hex,
    typed_unit,
)
from fof.games.nato.scenario.terms import NATO, WP, Entry
from fof.games.nato.state import NatoState
from fof.games.nato.units import MOVED, STRATEGIC_RESERVE, Unit, reinforcement_box
from fof.hexes.sets import HexSet, first, has, set_of

DEFAULT: Final = Action("default", declines=True)

FIXED: Final = Refusal("35.9", "the set-up of that unit is not yours to choose")
PLACED: Final = Refusal("35.9", "that unit has been placed already")


def set_up(state: NatoState) -> None:
    activation.stand_down(state)
    for counter in state.scenario.counters:
        arrival = counter.arrival
        if arrival.turn > 0 or arrival.entry is Entry.REFORGER:
            continue
        box = reinforcement_box(arrival.sector) if arrival.entry is Entry.GROUND else STRATEGIC_RESERVE
        forces.place(state, counter.index, arrival.hex if arrival.entry is Entry.MAP else box)
    state.push(SetUp(NATO), do(settle, NATO), SetUp(WP), do(settle, WP))


def why_not_place(unit: Unit, side: int) -> Refusal | None:
    if unit.side != side or not unit.on_map or not unit.counter.arrival.setup_area:
        return FIXED
    return PLACED if unit.has(MOVED) else None


def setup_hexes(state: NatoState, unit: Unit) -> HexSet:
    """Where a unit may be placed. Those not yet placed will make way for it."""
    return unit.counter.arrival.setup_area & ~stacking.full_among(state, unit, _settled(state, unit.side))


def _settled(state: NatoState, side: int) -> list[Unit]:
    return state.roll(side, _is_settled)


def _is_settled(unit: Unit) -> bool:
    return unit.on_map and not _is_unsettled(unit)


def _is_unsettled(unit: Unit) -> bool:
    return why_not_place(unit, unit.side) is None


def settle(state: NatoState, side: int) -> None:
    """Leave each unplaced unit in its default hex or, if that is now full, the nearest with room."""
    for unit in state.units_of(side):
        if why_not_place(unit, side) is None:
            room = setup_hexes(state, unit)
            nearby = unit.bit
            while room and not nearby & room:
                nearby = state.board.grid.within(nearby, 1)
            state.put(unit.at(first(nearby & room) if room else unit.hex).marked(MOVED))
    state.unmark_all(MOVED, side)


class SetUp(Question):
    def prompt(self, state: NatoState) -> str:
        return "Place units elsewhere in their set-up area, or leave the rest where they stand."

    def choices(self, state: NatoState) -> list[Action]:
        units = state.roll(self.side, _is_unsettled)
        taken = set_of([unit.hex for unit in _settled(state, self.side)])
        roomy = [
            unit for unit in units if unit.counter.arrival.setup_area & ~taken or setup_hexes(state, unit)
        ]
        return [*[Action("place", unit.name) for unit in roomy], DEFAULT]

    def choose(self, state: NatoState, action: Action) -> None:
        if not action.declines:
            state.push(PlaceUnit(self.side, state.named(action.target).id), self)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != "place":
            return None
        unit = typed_unit(state, action.target)
        return NO_SUCH_UNIT if unit is None else why_not_place(unit, self.side)


class PlaceUnit(Question):
    def prompt(self, state: NatoState) -> str:
        return f"Where does {state.units[self.unit].name} set up?"

    def choices(self, state: NatoState) -> list[Action]:
        return hex_actions(state, "to", setup_hexes(state, state.units[self.unit]))

    def choose(self, state: NatoState, action: Action) -> None:
        unit = state.units[self.unit]
        state.put(unit.at(state.board.hex(action.target)).marked(MOVED))
        state.record("set up", unit=unit.name, hex=action.target)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != "to":
            return None
        hex_ = typed_hex(state, action.target)
        if hex_ is None:
            return NO_SUCH_HEX
        unit = state.units[self.unit]
        if not has(unit.counter.arrival.setup_area, hex_):
            return Refusal("35.9", "that hex is outside the unit's set-up area")
        return stacking.why_not_stack(state, unit, hex_)
