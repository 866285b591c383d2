"""Rearguards (6.41): the last block out of a battle leaves after all other moves, under pursuit fire."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.eastfront.battle import pursuit
from fof.games.eastfront.decisions import TO, Question, hex_actions, named_hex, why_not_hex
from fof.games.eastfront.movement import landings, marching
from fof.games.eastfront.movement.routes import Routes
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.units import EVACUATING, MOVED, REARGUARD, Unit
from fof.hexes.sets import Hex, has

BAD_RETREAT: Final = Refusal(
    "6.32", "a retreat is a move that begins with a friendly hex and enters no battle"
)


def is_last_out(state: EastFrontState, unit: Unit) -> bool:
    """Whether its leaving would be a retreat. Blocks that entered in this phase do not cover it."""
    if not state.is_engaged(unit):
        return False
    return all(other.id == unit.id or _has_entered(other) for other in state.at(unit.side, unit.hex))


def _has_entered(unit: Unit) -> bool:
    return bool(unit.marks & MOVED) and unit.origin >= 0 and unit.origin != unit.hex


def name_rearguard(state: EastFrontState, unit: Unit) -> None:
    state.put(unit.marked(REARGUARD))
    state.record("rearguard", side=unit.side, hex=state.place_name(unit.hex))


def withdraw_rearguards(state: EastFrontState, side: int) -> None:
    hexes = sorted(unit.hex for unit in state.marked(side, REARGUARD))
    state.push(*[do(_pursue, side, hex_) for hex_ in hexes])


def _rearguard(state: EastFrontState, side: int, hex_: Hex) -> Unit | None:
    return next((unit for unit in state.at(side, hex_) if unit.marks & REARGUARD), None)


def _pursue(state: EastFrontState, side: int, hex_: Hex) -> None:
    unit = _rearguard(state, side, hex_)
    assert unit is not None
    has_way_out = (
        not has(state.full[side], unit.origin) if unit.marks & EVACUATING else Routes(state, unit).ends
    )
    if not has_way_out:
        state.put(unit.unmarked(REARGUARD | EVACUATING).marked(MOVED))
        state.record("trapped", side=side, hex=state.place_name(hex_))
        return
    pursuit.pursue(state, unit)
    state.push(do(_leave, side, hex_), do(_renew_battle, side, hex_))


def _leave(state: EastFrontState, side: int, hex_: Hex) -> None:
    unit = _rearguard(state, side, hex_)
    if unit is not None and unit.marks & EVACUATING:
        landings.evacuate(state, unit)
    elif unit is not None:
        state.push(Retreat(side, hex_))


def _renew_battle(state: EastFrontState, side: int, hex_: Hex) -> None:
    """Any blocks that entered as the others left are attacking afresh."""
    if has(state.battles, hex_):
        state.begin_battle(side, hex_)


class Retreat(Question):
    """The rearguard is face up by now."""

    def unit(self, state: EastFrontState) -> Unit:
        unit = _rearguard(state, self.side, self.hex)
        assert unit is not None
        return unit

    def prompt(self, state: EastFrontState) -> str:
        return f"Where does the rearguard {self.unit(state).counter.name} retreat to?"

    def choices(self, state: EastFrontState) -> list[Action]:
        return hex_actions(state, TO, Routes(state, self.unit(state)).ends)

    def choose(self, state: EastFrontState, action: Action) -> None:
        unit = self.unit(state)
        marching.march(state, unit, Routes(state, unit).path(named_hex(state, action)))

    def refusal(self, state: EastFrontState, action: Action) -> Refusal | None:
        return (why_not_hex(state, action.target) or BAD_RETREAT) if action.kind == TO else None
