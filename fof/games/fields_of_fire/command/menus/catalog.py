"""Every order, in the sequence of the action menus (4.2)."""

from collections.abc import Collection
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire.command import communications, display
from fof.games.fields_of_fire.command.ledger import Failure
from fof.games.fields_of_fire.command.menus import (
    attacks,
    breach,
    control,
    engineering,
    motor,
    moves,
    rallies,
    special,
)
from fof.games.fields_of_fire.command.menus.order import Order, Words
from fof.games.fields_of_fire.command.skills import UseSkill
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState

_NO_FAILURE: Final = Refusal("4.2.1b", "only an attempt that has just failed is exhorted, and only once")


class Exhort(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "exhort", "4.2.1b"
        self.help = "Draw one more card for an attempt that has just failed: `exhort 1/1`"
        self.for_vehicles, self.relayed = True, True
        self.needs_hq, self.ordinary, self.repeatable, self.keeps_failures = True, False, True, True

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if display.current_impulse(state).failures else _NO_FAILURE

    def posts(self, state: MissionState) -> Collection[int] | None:
        failures = display.current_impulse(state).failures
        return [state.units[each.unit].place for each in failures if each.unit in state.units]

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return _NO_FAILURE if failure_of(state, unit) is None else None

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        if display.current_impulse(state).headquarters:
            return None  # it has just given the order
        return communications.why_not_order(state, hq, unit, unpinning=True)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        failure = failure_of(state, unit)
        assert failure is not None
        others = tuple(each for each in display.current_impulse(state).failures if each != failure)
        display.change_impulse(state, failures=others)
        ORDERS[failure.verb].attempt(state, unit, failure.words, True)


def failure_of(state: MissionState, unit: Unit) -> Failure | None:
    return next((each for each in display.current_impulse(state).failures if each.unit == unit.id), None)


_CONCENTRATE: Final = attacks.Concentrate()
_GRENADE: Final = attacks.Grenade()

ORDERS: Final[dict[str, Order]] = {
    order.verb: order
    for order in (
        control.Activate(),
        Exhort(),
        control.Deploy(),
        control.Appoint(),
        control.CreateRunner(),
        control.Dispatch(),
        control.Dismiss(),
        control.Retune(),
        control.Repair(),
        control.Designate(),
        UseSkill(),
        moves.Move(),
        moves.PlatoonMove(infiltrating=False),
        moves.Infiltrate(),
        moves.PlatoonMove(infiltrating=True),
        moves.SeekCover(),
        moves.Reposition(),
        moves.Crawl(),
        engineering.ClearMines(),
        moves.PickUp(),
        rallies.Rally(),
        rallies.Convert(),
        rallies.Detach(),
        rallies.Supplement(),
        rallies.Reconstitute(),
        rallies.Flip(),
        attacks.Spot(),
        _CONCENTRATE,
        attacks.PlatoonStrike(_CONCENTRATE, "4.2.4c"),
        _GRENADE,
        special.Demolish(),
        special.Flame(),
        breach.Breach(),
        attacks.PlatoonStrike(_GRENADE, "4.2.4h"),
        attacks.CallForFire(),
        attacks.IndirectLay(),
        attacks.CeaseFire(),
        attacks.ShiftFire(),
        special.FireFpl(),
        special.FireFpf(),
        special.CheckFire(),
        *motor.ORDERS,
    )
}
DROP: Final = moves.Drop()
