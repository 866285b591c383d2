"""Drawing higher HQ events (3.1, 3.4.1), and what lapses when the turn ends."""

from msgspec.structs import replace

from fof.games.fields_of_fire import draws, piles, reserves, units, victory
from fof.games.fields_of_fire.enemy import markers
from fof.games.fields_of_fire.enemy.specialists import has_spent_its_weapon
from fof.games.fields_of_fire.enemy.tables import redraws
from fof.games.fields_of_fire.higher_hq import enemy_events, friendly_events, orders
from fof.games.fields_of_fire.scenario import EventTable, FriendlyEventSpec
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import EnemyEvent, FriendlyEvent, Role, SpecialRule
from fof_decks import Mark


def friendly_event(state: MissionState) -> None:
    """3.1"""
    table = _table_if_called(state, friendly=True)
    if table is None:
        return
    fresh = (key for key in redraws(state, "friendly event", table.friendly) if not _is_spent(state, key))
    key = next(fresh, None)
    if key is not None:
        friendly_events.happen(state, key)


def _is_spent(state: MissionState, key: str) -> bool:
    """The Limit of Advance moves only once: after that, the event is redrawn."""
    pushed = state.sector.last_row > state.scenario.mission.rows
    return pushed and state.scenario.events.orders[key].event is FriendlyEvent.PUSH_ON


def enemy_event(state: MissionState) -> None:
    """3.4.1"""
    if state.turn == state.scenario.mission.attempt(state.attempt).counter_attack_turn:
        enemy_events.happen(state, EnemyEvent.COUNTER_ATTACK)
        return
    table = _table_if_called(state, friendly=False)
    if table is not None:
        enemy_events.happen(state, draws.choose(state, "enemy event", table.enemy))


def _table_if_called(state: MissionState, friendly: bool) -> EventTable | None:
    """Draw for the HQ radio icon, and give this turn's table if it shows."""
    begun = [table for table in state.scenario.events.tables if table.first_turn <= state.turn]
    if not begun:
        return None
    [card] = draws.draw(state, "friendly event check" if friendly else "enemy event check", 1)
    called = card.shows(Mark.HQ_EVENT)
    state.record("event_check", friendly=friendly, card=card.number, called=called)
    return max(begun, key=lambda table: table.first_turn) if called else None


def end_turn(state: MissionState) -> None:
    """The part of the Clean Up Phase (3.8) that concerns events and the enemy."""
    order = orders.current_order(state)
    if order is not None and _was_obeyed(state, order):
        orders.meet_order(state)
    if state.notes.visit_ends == state.turn:
        _end_visit(state)
    if state.notes.counter_attack_ends == state.turn:
        state.record("counter_attack_ends")
    for unit in state.side(False):
        if has_spent_its_weapon(unit) and not unit.spotted:  # 8.11.1
            state.record("enemy_leaves", unit=unit.id, why="out_of_ammo")
            units.remove(state, unit)
    state.notes = replace(
        state.notes, order="", order_met=False, lead_row=0, agencies_away=(), marked=(), acted=()
    )
    if state.scenario.has(SpecialRule.MARKERS_RETURN):
        victory.credit_cleared_cards(state)  # before they are lost again
    markers.end_turn(state)


def _was_obeyed(state: MissionState, order: FriendlyEventSpec) -> bool:
    """For the orders that are judged when the turn ends."""
    if order.event is FriendlyEvent.CLEAR_CARDS:
        return sum(victory.is_cleared(state, place) for place in state.notes.marked) >= order.amount
    return order.event is FriendlyEvent.HOLD_BACK


def _end_visit(state: MissionState) -> None:
    for unit in state.side(True):
        if unit.role is Role.HIGHER_HQ:
            state.record("visit_ends", unit=unit.id)
            units.remove(state, piles.drop_load(state, unit))
        elif unit.role is Role.CO_HQ and state.notes.visit_commands:
            state.record("visit_ends", unit=unit.id)
            reserves.set_aside(state, state.change(unit, pinned=False, flipped=False))
    state.notes = replace(state.notes, visit_ends=0, visit_commands=0)
