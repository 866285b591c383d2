"""What this turn's friendly higher HQ event asks of the company (3.1)."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import places, score
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.scenario import FriendlyEventSpec
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import FriendlyEvent, Role

_REPORTS: Final = (FriendlyEvent.SITUATION_REPORT, FriendlyEvent.COMM_TROUBLE, FriendlyEvent.NET_TROUBLE)

HELD_BACK: Final = Refusal("3.1", "battalion has forbidden an advance to a new row this turn")
HELD_UP: Final = Refusal("3.1", "this turn no unit may move to an empty card")
DIGGING: Final = Refusal("3.1", "the units around the tunnel stay where they are this turn")

_RESTRAINTS: Final = (FriendlyEvent.HOLD_BACK, FriendlyEvent.HOLD_UP, FriendlyEvent.TUNNEL_FOUND)


def current_order(state: MissionState) -> FriendlyEventSpec | None:
    return state.scenario.events.orders.get(state.notes.order)


def _in_force(state: MissionState, event: FriendlyEvent) -> bool:
    order = current_order(state)
    return order is not None and order.event is event


def reporter(state: MissionState, event: FriendlyEvent | None = None) -> Role:
    """Which HQ pays for a report or for mending a net: by default, in this turn's event."""
    patrol = state.scenario.mission.patrol
    on_its_own = patrol is not None and patrol.company_off_map
    mends_net = (
        _in_force(state, FriendlyEvent.NET_TROUBLE) if event is None else event is FriendlyEvent.NET_TROUBLE
    )
    return Role.PLT_HQ if on_its_own or mends_net else Role.CO_HQ


def company_net_down(state: MissionState) -> bool:
    return _in_force(state, FriendlyEvent.NET_TROUBLE) and not state.notes.order_met


def commands_owed(state: MissionState) -> int:
    """How many of its first commands the reporting HQ must spend this turn."""
    order = current_order(state)
    if order is None or order.event not in _REPORTS or state.notes.order_met:
        return 0
    return order.amount


def battalion_silent(state: MissionState) -> bool:
    """Whether the BN HQ cannot activate the CO HQ this turn."""
    return _in_force(state, FriendlyEvent.COMM_TROUBLE)


def barred_row(state: MissionState) -> int | None:
    """The first row that no friendly unit may enter this turn."""
    return state.notes.lead_row + 1 if _in_force(state, FriendlyEvent.HOLD_BACK) else None


def why_not_go(state: MissionState, origin: int, place: int) -> Refusal | None:
    """What this turn's event has against a friendly move between two cards."""
    order = current_order(state)
    if order is None or order.event not in _RESTRAINTS:
        return None
    barred = barred_row(state)
    if barred is not None and places.row_of(place) >= barred:
        return HELD_BACK
    if _in_force(state, FriendlyEvent.HOLD_UP) and not state.units_at(place):
        return HELD_UP
    return DIGGING if _in_force(state, FriendlyEvent.TUNNEL_FOUND) and origin in state.notes.marked else None


def note_advance(state: MissionState, place: int) -> None:
    """A friendly unit has entered `place`, which may be the move that was asked for."""
    order = current_order(state)
    if order is None:
        return
    new_row, marked = places.row_of(place) > state.notes.lead_row, place in state.contacts
    meets = {
        FriendlyEvent.ADVANCE: new_row,
        FriendlyEvent.ADVANCE_TO_CONTACT: new_row and marked,
        FriendlyEvent.MOVE_TO_CONTACT: marked,
        FriendlyEvent.MOVE_ON: place not in state.notes.marked,
    }
    if meets.get(order.event):
        meet_order(state)


def meet_order(state: MissionState) -> None:
    order = current_order(state)
    if order is None or state.notes.order_met:
        return
    state.notes = replace(state.notes, order_met=True)
    if order.starred:
        state.record("order_met", title=order.title)
        score.award(state, Task.STARRED_EVENT, 1)
