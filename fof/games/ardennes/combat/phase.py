"""The combat phase, between its battles (14.1, 20.1, 26.2)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.ardennes import breakdown, control, disguise, night
from fof.games.ardennes.combat import attackers, disengagement
from fof.games.ardennes.combat.declaration import declare, proposed
from fof.games.ardennes.decisions import (
    DONE,
    NO_SUCH_HEX,
    Question,
    place_actions,
    typed_hex,
    unit_actions,
)
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import ENGAGED, FOUGHT, NIGHT, REPLACED, RETREATED, Unit
from fof.hexes.sets import has, members

NO_CALL_TO_SPLIT: Final = Refusal(
    "26.2", "in this phase, only a unit next to the enemy that has still to act"
)


def combat_phase(state: ArdennesState) -> None:
    side = state.phasing
    control.drop_deserted_advantages(state)
    state.advantages = tuple(
        each
        for each in state.advantages
        if state.units[each.units[0]].side != side or has(state.occupied[1 - side], each.target)
    )
    state.push(Combat(side), do(_close))


def _close(state: ArdennesState) -> None:
    side = state.phasing
    disengagement.release_engaged(state)
    state.unmark_all(side, FOUGHT | (NIGHT if state.night else REPLACED))
    state.unmark_all(1 - side, RETREATED)
    state.attacked, state.air = 0, 0
    if side == GERMAN:
        disguise.unmask(state)
    control.clear_overrun_roadblocks(state)


def _why_not_split(state: ArdennesState, unit: Unit) -> Refusal | None:
    if unit.marks & FOUGHT or not state.beside_enemy(unit):
        return NO_CALL_TO_SPLIT
    return (night.why_not_awake(unit) if state.night else None) or breakdown.why_not_split(state, unit)


def _has_not_fought(unit: Unit) -> bool:
    return unit.hex >= 0 and not unit.marks & FOUGHT


class Combat(Question):
    def prompt(self, state: ArdennesState) -> str:
        if state.night or state.attacked:
            return "Attack a hex, or end the phase."
        return "Disengage or attack, or end the phase."

    def choices(self, state: ArdennesState) -> list[Action]:
        near = state.front(1 - self.side).beside  # no other unit can disengage or split
        hexes = set(members(near & state.occupied[self.side]))
        units = [u for u in state.roll(self.side, _has_not_fought) if u.hex in hexes or u.marks & ENGAGED]
        return [
            *place_actions(state, "attack", attackers.targets(state, self.side)),
            *unit_actions(
                state, "disengage", [u for u in units if not disengagement.why_not_disengage(state, u)]
            ),
            *unit_actions(state, "split", [unit for unit in units if not _why_not_split(state, unit)]),
            DONE,
        ]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == DONE:
            return
        state.push(self)
        if action.kind == "attack":
            declare(state, proposed(state, self, action))
        elif action.kind == "split":
            breakdown.split(state, state.named(action.target))
        else:
            disengagement.disengage(state, state.named(action.target))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        if action.kind == "attack":
            hex_ = typed_hex(state, action)
            return NO_SUCH_HEX if hex_ is None else attackers.why_not_target(state, self.side, hex_)
        if action.kind == "split":
            return self.unit_refusal(state, action, _why_not_split)
        if action.kind == "disengage":
            return self.unit_refusal(state, action, disengagement.why_not_disengage)
        return None
