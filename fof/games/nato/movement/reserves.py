"""The Reserve Phase, in which reserves and OMGs move again (28.2)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.nato.movement import helicopters
from fof.games.nato.movement.elbowroom import Elbowroom
from fof.games.nato.movement.ground import MOVE, MoveTo
from fof.games.nato.movement.orders import NOWHERE_TO_GO, Orders, is_in_play
from fof.games.nato.movement.record import Mission
from fof.games.nato.state import NatoState
from fof.games.nato.units import RESERVE, Unit

NOT_IN_RESERVE: Final = Refusal("28.2.1", "only a unit with a reserve or OMG marker moves now, and only once")
RESERVE_MOVES_ONLY: Final = Refusal("28.2", "in this phase a reserve may only move, or be inserted")


def reserve_phase(state: NatoState, side: int) -> None:
    state.push(ReserveOrders(side))


def _is_in_reserve(unit: Unit) -> bool:
    return unit.has(RESERVE) and is_in_play(unit)


class ReserveOrders(Orders):
    def prompt(self, state: NatoState) -> str:
        return "Reserve movement: each unit in reserve may move with half of its allowance."

    def verbs(self) -> tuple[str, ...]:
        return MOVE, helicopters.INSERT

    def why_not_now(self, verb: str) -> Refusal | None:
        return RESERVE_MOVES_ONLY

    def why_not(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        if not unit.has(RESERVE):
            return NOT_IN_RESERVE
        if verb == MOVE:
            return None if Elbowroom(state, unit.side).can_move(unit, True) else NOWHERE_TO_GO
        return helicopters.why_not_fly(state, unit, Mission.INSERT, helicopters.Occasion.RESERVE_PHASE)

    def able(self, state: NatoState, verb: str) -> list[Unit]:
        reserves = state.roll(self.side, _is_in_reserve)
        if verb != MOVE or not reserves:
            return self.able_among(state, verb, [unit for unit in reserves if unit.counter.flies])
        room = Elbowroom(state, self.side)
        cramped = room.cramped()
        return [
            unit
            for unit in reserves
            if (unit.on_map and unit.hex not in cramped and not unit.counter.immobile)
            or room.can_move(unit, True)
        ]

    def order(self, state: NatoState, verb: str, unit: Unit) -> None:
        if verb == MOVE:
            state.push(MoveTo(self.side, unit.id, True))
        else:
            state.push(
                helicopters.FlyTo(self.side, unit.id, Mission.INSERT, helicopters.Occasion.RESERVE_PHASE)
            )

    def finish(self, state: NatoState) -> None:
        state.unmark_all(RESERVE, self.side)


def end_reserve_phase(state: NatoState, side: int) -> None:
    """Lift the side's breakthrough markers (25.9.4) and the enemy's interdiction (23.8.2)."""
    state.combat.breakthroughs = 0
    state.strikes.interdicted[side] = 0
