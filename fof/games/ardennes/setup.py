"""Setting up (31)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.ardennes import dumps, stacking, traffic
from fof.games.ardennes.decisions import Question, hex_actions, hex_refusal, unit_actions
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.state import BLOWN, ArdennesState, empty_state
from fof.games.ardennes.terms import ALLIED, ELIMINATED, GERMAN, GONE, POOL
from fof.games.ardennes.units import FIRED, FROZEN, MOVED, OUT_OF_SUPPLY, Unit
from fof.hexes.sets import HexSet, has, members

DEFAULT: Final = Action("default", declines=True)
PLACED: Final = Refusal("31.1", "it is not on the map, or has been shifted once; `undo` takes that back")
OUTSIDE: Final = Refusal("31.1", "it must start in its own division's or corps' area, with room to stack")


def opening_position(scenario: Scenario) -> ArdennesState:
    state, setup, board = empty_state(scenario), scenario.setup, scenario.board
    state.turn = scenario.settings.first_turn
    for counter in scenario.counters:
        if counter.id in scenario.starts:
            fired = setup.guns_fired and counter.artillery and counter.side == GERMAN
            state.put(Unit(counter, *scenario.starts[counter.id], FIRED if fired else 0))
        elif counter.pooled:
            state.put(Unit(counter, POOL))
        elif counter.turn < state.turn:
            state.put(Unit(counter, ELIMINATED))
        if counter.parent:
            state.parents[counter.id] = scenario.counter(counter.parent).id
    for name in setup.gone:
        state.put(Unit(scenario.counter(name), GONE))
    for name in setup.frozen:
        state.mark(scenario.counter(name).id, FROZEN)
    for pocket in setup.isolated:
        units = [unit for hex_ in members(board.hexes(pocket.hexes)) for unit in state.at(hex_)]
        for unit in units:
            state.mark(unit.id, OUT_OF_SUPPLY)
            state.isolation[unit.id] = units[0].id, pocket.points
    german = board.german_ground | board.hexes(setup.german_towns) | state.occupied[GERMAN]
    state.held = german & board.controllable & ~state.occupied[ALLIED]
    state.improved = board.hexes(setup.improved)
    state.bridges_down = {board.bridge(name): BLOWN for name in setup.blown}
    state.bridges_down |= {board.bridge(name): GERMAN for name in setup.building}
    return state


def set_up(state: ArdennesState) -> None:
    dumps.hide(state)
    if state.scenario.setup.traffic_first:
        state.push(traffic.Traffic(ALLIED, 0), do(traffic.clear_jams, ALLIED))
    if state.scenario.setup.german_choice:
        state.push(Arrange(GERMAN))


def starting_hexes(state: ArdennesState, unit: Unit) -> HexSet:
    """Corps troops may use any area of their corps. Frozen units may not start in a gorge."""
    counter, areas = unit.counter, state.board.areas
    if counter.formation in areas:
        hexes = areas[counter.formation].hexes
    else:
        hexes = sum(area.hexes for area in areas.values() if area.corps == counter.corps)
    if unit.marks & FROZEN:
        hexes &= ~state.ground.rough
    return hexes & ~state.occupied[ALLIED] | 1 << unit.hex


def _may_be_shifted(unit: Unit) -> bool:
    return unit.hex >= 0 and not unit.marks & MOVED


class Arrange(Question):
    def prompt(self, state: ArdennesState) -> str:
        return "Shift any units within their divisions' areas, then accept the set-up with `default`."

    def choices(self, state: ArdennesState) -> list[Action]:
        return [
            *unit_actions(state, "place", state.roll(GERMAN, _may_be_shifted)),
            DEFAULT,
        ]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == DEFAULT:
            state.unmark_all(GERMAN, MOVED)
        else:
            state.push(Place(GERMAN, state.named(action.target).id), self)

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return self.unit_refusal(state, action, lambda *_: PLACED) if action.kind == "place" else None


class Place(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Where does {state.units[self.unit].name} start?"

    def choices(self, state: ArdennesState) -> list[Action]:
        unit = state.units[self.unit]
        hexes = starting_hexes(state, unit)
        others = [
            each
            for each in stacking.swappable(state, unit, hexes)
            if has(starting_hexes(state, each), unit.hex)
        ]
        return hex_actions(state, "at", stacking.with_room(state, unit, hexes)) + unit_actions(
            state, "swap", others
        )

    def choose(self, state: ArdennesState, action: Action) -> None:
        unit = state.units[self.unit]
        if action.kind == "swap":
            other = state.named(action.target)
            state.put(other.at(unit.hex))
            hex_ = other.hex
        else:
            hex_ = state.board.place(action.target)
        state.put(unit.at(hex_).marked(MOVED))
        state.held |= state.board.controllable & 1 << hex_

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return hex_refusal(state, action, "at", OUTSIDE)
