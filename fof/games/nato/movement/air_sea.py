"""The Air and Sea Movement Segment: ferries go at once; transports are declared, then launched."""

from typing import Final

from fof.core.action import Refusal
from fof.games.nato.movement import ferry, helicopters, transport
from fof.games.nato.movement.helicopters import EXTRACT, INSERT, Occasion
from fof.games.nato.movement.lift import LiftOrders
from fof.games.nato.movement.orders import may_fly, may_set_out
from fof.games.nato.movement.record import Mission, Operation
from fof.games.nato.scenario.terms import Lift
from fof.games.nato.state import NatoState
from fof.games.nato.units import PASSENGER, Unit

AIRLIFT: Final = "airlift"
SEALIFT: Final = "sealift"


def air_and_sea_segment(state: NatoState, side: int) -> None:
    state.push(AirAndSeaOrders(side))


def _may_land(unit: Unit) -> bool:
    return unit.counter.marine and may_set_out(unit)


class AirAndSeaOrders(LiftOrders):
    def prompt(self, state: NatoState) -> str:
        if self.waiting(state):
            return (
                "Air and sea movement: declare any more landings nearby. Those declared go on launch or done."
            )
        return "Air and sea movement: declare airlifts and sealifts, or ferry a unit behind the lines."

    def verbs(self) -> tuple[str, ...]:
        return AIRLIFT, SEALIFT, ferry.FLY, ferry.SHIP, INSERT, EXTRACT

    def why_not(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        if verb == AIRLIFT:
            return transport.why_not_airlift(state, unit)
        if verb == SEALIFT:
            return transport.why_not_sealift(state, unit)
        if verb == ferry.FLY:
            return ferry.why_not_fly(state, unit)
        if verb == ferry.SHIP:
            return ferry.why_not_ship(state, unit)
        return helicopters.why_not_fly(state, unit, Mission(verb), Occasion.IN_ADVANCE)

    def able(self, state: NatoState, verb: str) -> list[Unit]:
        if verb == ferry.SHIP:
            ports = state.board.port_at
            units = [
                unit for unit in state.roll(self.side, may_set_out) if unit.hex in ports or not unit.on_map
            ]
        elif verb in (INSERT, EXTRACT) and not state.lift.declared:
            units = []
        else:
            units = state.roll(self.side, _may_land if verb == SEALIFT else may_fly)
        return self.able_among(state, verb, units)

    def order(self, state: NatoState, verb: str, unit: Unit) -> None:
        if verb in (AIRLIFT, SEALIFT):
            state.push(transport.TransportTo(self.side, unit.id, Mission(verb)))
        elif verb in (ferry.FLY, ferry.SHIP):
            state.push(ferry.FerryTo(self.side, unit.id, verb == ferry.SHIP))
        else:
            state.push(helicopters.FlyTo(self.side, unit.id, Mission(verb), Occasion.IN_ADVANCE))

    def waiting(self, state: NatoState) -> list[Operation]:
        return [operation for operation in state.lift.declared if operation.command is not Lift.HELICOPTER]

    def launch(self, state: NatoState) -> None:
        transport.carry_out(state, self.waiting(state))

    def finish(self, state: NatoState) -> None:
        self.launch(state)
        state.unmark_all(PASSENGER)  # only now do they contest airspace (11.7)
