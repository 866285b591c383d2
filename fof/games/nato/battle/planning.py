"""The Pact's Battle Planning Phase: it must fight where it says it will (25.0, 25.1.1.1)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.nato.battle import attackers
from fof.games.nato.battle.odds import defended_hexes, is_defended
from fof.games.nato.battle.questions import CombatDecision
from fof.games.nato.battle.verbs import PLAN
from fof.games.nato.decisions import DONE
from fof.games.nato.scenario.terms import SIDES
from fof.games.nato.state import NatoState
from fof.hexes.sets import Hex, has, members, only

NO_ENEMY: Final = Refusal("25.1.1", "there is no enemy unit or free city there")
NO_ATTACKER: Final = Refusal("25.1.1", "none of your maneuver units is able to attack that hex")
ALREADY_MARKED: Final = Refusal("", "that hex has its battle marker")
TOO_FEW_UNITS: Final = Refusal("25.1.1.1", "every marked hex needs an attacker of its own")


def battle_planning_phase(state: NatoState, side: int) -> None:
    state.combat.markers = attackers.assault_hexes(state, side)  # 27.1
    state.push(PlanBattles(side))


def planned_leaders(state: NatoState, side: int) -> list[list[int]]:
    """For each marked hex, the units that could lead its attack."""
    return [attackers.leaders(state, side, marked) for marked in members(state.combat.markers)]


def why_not_plan(
    state: NatoState, side: int, hex_: Hex, planned: list[list[int]] | None = None
) -> Refusal | None:
    if has(state.combat.markers, hex_):
        return ALREADY_MARKED
    if not is_defended(state, side, hex_):
        return NO_ENEMY
    leaders = attackers.leaders(state, side, hex_)
    if not leaders:
        return NO_ATTACKER
    if planned is None:
        planned = planned_leaders(state, side)
    if attackers.most_battles([*planned, leaders], []) == attackers.most_battles(planned, []):
        return TOO_FEW_UNITS
    return None


class PlanBattles(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        return "Mark each hex that you will attack this turn: you must attack them all, and no other."

    def choices(self, state: NatoState) -> list[Action]:
        near = defended_hexes(state, self.side) & state.board.grid.adjacent(state.occupied(self.side))
        planned = planned_leaders(state, self.side)
        hexes = [hex_ for hex_ in members(near) if why_not_plan(state, self.side, hex_, planned) is None]
        return [*[Action(PLAN, state.board.number(hex_)) for hex_ in hexes], DONE]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == PLAN:
            state.combat.markers |= only(state.board.hex(action.target))
            state.record("battle planned", side=SIDES[self.side], hex=action.target)
            state.push(self)

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        return why_not_plan(state, self.side, hex_) if verb == PLAN else None
