"""Resupply operations: supplies flown to one hex a turn (10.7)."""

from fof.core.action import Action, Refusal
from fof.games.nato import cities
from fof.games.nato.decisions import NO_SUCH_HEX, PASS, Question, hex_actions, typed_hex
from fof.games.nato.movement import interception
from fof.games.nato.scenario.terms import SIDES
from fof.games.nato.state import NatoState
from fof.games.nato.supply.markers import combat_units, draws_combat_supply, set_supply
from fof.games.nato.units import NO_COMBAT_SUPPLY, NO_MOVEMENT_SUPPLY
from fof.hexes.sets import HexSet, only


def hexes_in_need(state: NatoState, side: int) -> HexSet:
    """The hexes of combat units that lack supply of either kind, or would after an attack from there."""
    front = state.board.grid.adjacent(state.occupied(1 - side) | cities.garrisoned(state, 1 - side))
    hexes = 0
    for unit in combat_units(state, side):
        wants_ammunition = unit.has(NO_COMBAT_SUPPLY) or unit.bit & front != 0
        if unit.has(NO_MOVEMENT_SUPPLY) or (wants_ammunition and not draws_combat_supply(state, unit)):
            hexes |= unit.bit
    return hexes


class Resupply(Question):
    def prompt(self, state: NatoState) -> str:
        return "You may fly supplies to one hex. Only the supplies are at risk."

    def choices(self, state: NatoState) -> list[Action]:
        return [*hex_actions(state, "resupply", hexes_in_need(state, self.side)), PASS]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.declines:
            return
        hex_ = state.board.hex(action.target)
        if interception.intercepted(state, self.side, hex_, "resupply"):
            return
        state.resupplied = only(hex_)
        state.record("resupplied", side=SIDES[self.side], hex=action.target)
        for unit in state.units_at(hex_, self.side):
            if not unit.counter.is_hq:  # 10.7.3
                set_supply(state, unit, NO_MOVEMENT_SUPPLY, True)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != "resupply":
            return None
        if typed_hex(state, action.target) is None:
            return NO_SUCH_HEX
        return Refusal("10.7", "no combat unit of yours in that hex is short of supply")


class Rearm(Question):
    def prompt(self, state: NatoState) -> str:
        number = state.board.number(self.hex)
        return (
            f"Rearm the units in {number} now, or pass and keep the supplies for after this turn's battles?"
        )

    def choices(self, state: NatoState) -> list[Action]:
        return [Action("rearm"), PASS]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.declines:
            return
        state.resupplied = 0
        for unit in state.units_at(self.hex, self.side):
            set_supply(state, unit, NO_COMBAT_SUPPLY, True)


def lift_resupply_marker(state: NatoState, side: int) -> None:
    """At the end of the side's Combat Phase (10.7.2)."""
    state.resupplied = 0
