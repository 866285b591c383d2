"""Reinforcements (13.1 to 13.3), with those that arrive in their own ways (27.2, 27.7)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import Step
from fof.games.ardennes import antwerp, casualties, control
from fof.games.ardennes.decisions import PASS, Question, hex_actions, hex_refusal
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import (
    ALLIED,
    ARRIVING,
    BOXES,
    GERMAN,
    GONE,
    WAITING,
    Kind,
    Nation,
    Trait,
)
from fof.games.ardennes.units import DEPLOYED, FIRED, MOVED, Unit
from fof.hexes.sets import HexSet, set_of

NO_TOWN: Final = Refusal("13.2", "it needs a town or city hex of yours, to itself, out of enemy zones")
NO_DROP_ZONE: Final = Refusal("27.2", "it needs open ground or light woods, clear of houses and enemy zones")


def arrive(state: ArdennesState) -> None:
    """At the start of a side's movement by day."""
    questions: list[Step] = []
    arrivals = []
    for unit in state.forces(state.phasing):
        counter = unit.counter
        if unit.hex != WAITING or not 0 < offmap.arrival_turn(state, unit) <= state.turn:
            continue
        if counter.kind is Kind.ENGINEER and unit.side == ALLIED:
            questions.append(Deploy(ALLIED, unit.id))
        elif Trait.AIRDROP in counter.traits:
            questions.append(Drop(GERMAN, unit.id))
        elif counter.nation is Nation.BRITAIN and antwerp.shortfall(state) > 0:
            antwerp.send(state, unit)
        elif offmap.scheduled_entries(state, unit) and _turns_up(state, unit):
            state.put(unit.at(ARRIVING).marked(FIRED if counter.artillery else 0))
            arrivals.append(unit.name)
    if arrivals:
        state.record("arrivals", units=arrivals)
    state.push(*questions)


def _turns_up(state: ArdennesState, unit: Unit) -> bool:
    if Trait.UNCERTAIN not in unit.counter.traits:
        return True
    die, rules = state.luck.roll("an uncertain arrival"), state.rules.special
    arrives, cancelled = die <= rules.uncertain_arrives_on, die > rules.uncertain_waits_on
    state.record("uncertain", unit=unit.name, die=die, arrives=arrives, cancelled=cancelled)
    if cancelled:
        casualties.remove(state, unit, GONE)
    return arrives


def shelter_latecomers(state: ArdennesState) -> None:
    """Allied units that have not come on wait in their sector's box. German ones simply stay due."""
    for unit in state.at(ARRIVING):
        if unit.side == ALLIED:
            state.put(unit.at(BOXES[offmap.scheduled_entries(state, unit)[0].sector]))


def engineer_sites(state: ArdennesState) -> HexSet:
    taken = set_of(unit.hex for unit in state.on_map(ALLIED) if unit.marks & DEPLOYED)
    return control.controlled(state, ALLIED) & state.board.towns & ~state.front(GERMAN).zoc & ~taken


class Deploy(Question):
    def prompt(self, state: ArdennesState) -> str:
        return (
            f"Place the engineers of {state.units[self.unit].name} in a town, or hold them back for a turn."
        )

    def choices(self, state: ArdennesState) -> list[Action]:
        return [*hex_actions(state, "at", engineer_sites(state)), PASS]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action != PASS:
            unit, hex_ = state.units[self.unit], state.board.place(action.target)
            control.travel(state, unit.marked(DEPLOYED), [hex_])
            state.record("placed", unit=unit.name, hex=state.board.titled(hex_))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return hex_refusal(state, action, "at", NO_TOWN)


class Drop(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Where does {state.units[self.unit].name} drop?"

    def choices(self, state: ArdennesState) -> list[Action]:
        board, ground = state.board, state.ground
        taken = state.occupied[GERMAN] | state.occupied[ALLIED] | state.front(ALLIED).zoc | board.dumps
        drop_zones = board.grid.all & ~(ground.forest | ground.rough | board.settled | taken)
        return [*hex_actions(state, "at", drop_zones), PASS]

    def choose(self, state: ArdennesState, action: Action) -> None:
        unit = state.units[self.unit]
        casualties.remove(state, unit, GONE)
        if action == PASS:
            return
        hex_, die = state.board.place(action.target), state.luck.roll("the parachute drop")
        survives = die <= state.rules.special.airdrop_survives_on
        state.record("drop", unit=unit.name, hex=action.target, die=die, survives=survives)
        if survives:
            control.travel(state, unit.marked(MOVED), [hex_])

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return hex_refusal(state, action, "at", NO_DROP_ZONE)
