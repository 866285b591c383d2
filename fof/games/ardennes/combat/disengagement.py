"""Disengagement (20)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.ardennes import casualties, positions
from fof.games.ardennes.combat import retreat
from fof.games.ardennes.combat.retreat_paths import Path, RetreatPaths
from fof.games.ardennes.decisions import Question, hex_refusal, place_actions
from fof.games.ardennes.scenario.rules_schema import look_up
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import DisengagementResult, Kind
from fof.games.ardennes.units import DISRUPTED, ENGAGED, FOUGHT, FROZEN, Unit

TOO_LATE: Final = Refusal("20.1", "units disengage by day, before the first attack")
TRIED: Final = Refusal("20.2", "it has had its attempt")
FIXED: Final = Refusal("29.1", "it cannot disengage on turn 1")
NO_TRACTORS: Final = Refusal("17.7", "German artillery cannot fall back without a prime mover")
NOT_IN_CONTACT: Final = Refusal("20.1", "it is neither engaged, nor in good order next to the enemy")


def why_not_disengage(state: ArdennesState, unit: Unit) -> Refusal | None:
    if state.night or state.attacked:
        return TOO_LATE
    if not unit.marks & ENGAGED and (unit.marks & DISRUPTED or not state.beside_enemy(unit)):
        return NOT_IN_CONTACT
    if unit.marks & FOUGHT:
        return TRIED
    if unit.marks & FROZEN:
        return FIXED
    return NO_TRACTORS if retreat.immobile(unit) else None


def modifier_of(unit: Unit) -> int:
    return unit.counter.morale_modifier - (unit.counter.tank or unit.counter.kind is Kind.RECON)


def ways_out(state: ArdennesState, unit: Unit, engaged: bool) -> dict[int, Path]:
    """20.3, 20.4"""
    paths = RetreatPaths(state, unit, through_zone=engaged)
    return paths.options(2) | paths.options(1, stop_exposed=not unit.marks & DISRUPTED)


def disengage(state: ArdennesState, unit: Unit) -> None:
    die, modifier = state.luck.roll("disengagement"), modifier_of(unit)
    result = look_up(state.rules.combat.disengagement, die + modifier)
    state.record("disengagement", unit=unit.name, die=die, modifier=modifier, result=result.value)
    engaged = bool(unit.marks & ENGAGED)
    shaken = (
        DISRUPTED if result in (DisengagementResult.YES_DISRUPTED, DisengagementResult.NO_DISRUPTED) else 0
    )
    unit = unit.unmarked(ENGAGED).marked(FOUGHT | shaken)
    state.put(unit)
    if result in (DisengagementResult.NO, DisengagementResult.NO_DISRUPTED):
        return
    if ways_out(state, unit, engaged):
        state.push(Withdraw(unit.side, unit.id, engaged))
    else:
        casualties.eliminate(state, unit, "no way to disengage (20.4)")
        positions.clear_vacant(state)


def release_engaged(state: ArdennesState) -> None:
    """20.5"""
    if not state.night:
        state.unmark_all(state.phasing, ENGAGED)


class Withdraw(Question):
    def __init__(self, side: int, unit: int, engaged: bool) -> None:
        super().__init__(side, unit)
        self.engaged = engaged

    def prompt(self, state: ArdennesState) -> str:
        return f"{state.units[self.unit].name} falls back one or two hexes. Where to?"

    def choices(self, state: ArdennesState) -> list[Action]:
        return place_actions(state, "to", ways_out(state, state.units[self.unit], self.engaged))

    def choose(self, state: ArdennesState, action: Action) -> None:
        unit, end = state.units[self.unit], state.board.place(action.target)
        retreat.fall_back(state, unit, ways_out(state, unit, self.engaged)[end], end, 0)
        positions.clear_vacant(state)

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return hex_refusal(state, action, "to", retreat.NO_PATH)
