"""The movement phase, by day and by night (11.1, 25.31)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.ardennes import breakdown, control, night, positions, reinforcements, replacements, stacking
from fof.games.ardennes.decisions import DONE, Question, unit_actions
from fof.games.ardennes.movement import orders
from fof.games.ardennes.movement.routes import FRESH
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, ANTWERP, ELIMINATED, EXITED, GONE, POOL, WAITING
from fof.games.ardennes.units import DEPLOYED, ENGAGED, FROZEN, MOVED, RESTED, STRATEGIC, Unit

OUT_OF_PLAY: Final = frozenset((WAITING, POOL, ELIMINATED, GONE, ANTWERP, EXITED))

NOT_IN_PLAY: Final = Refusal("13.1", "it is not in play")
HAS_MOVED: Final = Refusal("11.1", "it has had its move")


def movement_phase(state: ArdennesState) -> None:
    side = state.phasing
    for unit in state.forces(side):
        if unit.marks & STRATEGIC and unit.counter.mechanized:
            state.unmark(unit.id, STRATEGIC)  # 12.7; infantry keeps its trucks until it acts
    positions.complete(state, side)
    if side == ALLIED and state.clear_skies:
        die = state.luck.roll("air support")
        state.air = (die + 1) // 2  # 15.6
        state.record("air support", die=die, markers=state.air)
    state.push(do(_open))
    reinforcements.arrive(state)


def night_movement_phase(state: ArdennesState) -> None:
    state.push(do(night.rouse_peiper), do(_open))
    replacements.receive(state)


def _open(state: ArdennesState) -> None:
    state.opening = state.public()
    state.push(Movement(state.phasing), do(_withdraw_the_disrupted), do(_close))


def _withdraw_the_disrupted(state: ArdennesState) -> None:
    """18.2"""
    for unit in state.on_map(state.phasing):
        if orders.in_danger(state, unit) and why_not_move(state, unit) is None:
            state.push(orders.Orders(unit.side, unit.id, FRESH))


def _close(state: ArdennesState) -> None:
    side = state.phasing
    if not state.night:
        reinforcements.shelter_latecomers(state)
        for unit in state.forces(side):
            if unit.marks & STRATEGIC and not unit.marks & MOVED:
                state.unmark(unit.id, STRATEGIC)
    state.push(do(_tidy))
    stacking.enforce(state, side)


def _tidy(state: ArdennesState) -> None:
    state.unmark_all(state.phasing, MOVED | DEPLOYED | RESTED)
    state.night_stacks, state.opening = 0, None
    night.rouse_peipers_companions(state)
    positions.clear_vacant(state)
    control.clear_overrun_roadblocks(state)


def why_not_move(state: ArdennesState, unit: Unit) -> Refusal | None:
    if unit.hex in OUT_OF_PLAY:
        return NOT_IN_PLAY
    if unit.marks & MOVED:
        return HAS_MOVED
    if state.night and (refusal := night.why_not_awake(unit)):
        return refusal
    if unit.marks & (ENGAGED | FROZEN) and not orders.has_options(state, unit):
        return orders.why_held(unit)
    return None


# What `why_not_move` asks of the unit alone.


def _has_not_moved(unit: Unit) -> bool:
    return not unit.marks & MOVED and unit.hex not in OUT_OF_PLAY


def _is_awake(unit: Unit) -> bool:
    return _has_not_moved(unit) and night.why_not_awake(unit) is None


def _is_held(unit: Unit) -> bool:
    return unit.marks & (ENGAGED | FROZEN) != 0 and _has_not_moved(unit)


class Movement(Question):
    def prompt(self, state: ArdennesState) -> str:
        return "Move a unit, or end the phase."

    def choices(self, state: ArdennesState) -> list[Action]:
        movers = state.roll(self.side, _is_awake if state.night else _has_not_moved)
        if held := [unit for unit in state.roll(self.side, _is_held) if why_not_move(state, unit)]:
            barred = {unit.id for unit in held}
            movers = [unit for unit in movers if unit.id not in barred]
        joiners = [
            unit for unit in breakdown.stacked_pieces(state, self.side) if not self._why_not_join(state, unit)
        ]
        actions = unit_actions(state, "move", movers) + unit_actions(state, "join", joiners)
        actions += unit_actions(state, "night", night.every_markable(state, self.side))
        actions.append(DONE)
        return actions

    @staticmethod
    def _why_not_join(state: ArdennesState, unit: Unit) -> Refusal | None:
        return (night.why_not_awake(unit) if state.night else None) or breakdown.why_not_join(state, unit)

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action.declines:
            return
        state.push(self)
        unit = state.named(action.target)
        if action.kind == "join":
            breakdown.join(state, unit)
        elif action.kind == "night":
            night.mark(state, unit)
        else:
            state.push(orders.Orders(self.side, unit.id, FRESH))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        why_not = {"move": why_not_move, "join": self._why_not_join, "night": night.why_not_mark}.get(
            action.kind
        )
        return self.unit_refusal(state, action, why_not) if why_not else None
