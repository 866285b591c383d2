"""The friendly higher HQ events (3.1). `orders` answers for those that last the turn."""

from collections.abc import Callable
from typing import Final, TypeAlias

from msgspec.structs import replace

from fof.games.fields_of_fire import draws, places, units, victory, weather
from fof.games.fields_of_fire.command.display import company_hq, company_hq_off_map, with_role
from fof.games.fields_of_fire.command.skills import grant_random_skill
from fof.games.fields_of_fire.defence import line, patrols, route
from fof.games.fields_of_fire.higher_hq import boundaries, fatigue, orders, supply
from fof.games.fields_of_fire.higher_hq.machine_guns import toggle_ammunition
from fof.games.fields_of_fire.scenario import FriendlyEventSpec
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import FriendlyEvent, Role
from fof.games.fields_of_fire.terrain import cover, layout
from fof.games.fields_of_fire.vehicles import flights, support_events

Effect: TypeAlias = Callable[[MissionState, FriendlyEventSpec], None]
Condition: TypeAlias = Callable[[MissionState, FriendlyEventSpec], bool]


def happen(state: MissionState, key: str) -> None:
    order = state.scenario.events.orders[key]
    condition = CONDITIONS.get(order.event)
    possible = key not in state.notes.arrived and (condition is None or condition(state, order))
    state.record("friendly_event", order=key, lead_row=_lead_row(state), possible=possible)
    if possible:
        state.notes = replace(state.notes, order=key, lead_row=_lead_row(state), agencies_away=order.agencies)
        EFFECTS[order.event](state, order)


def _lead_row(state: MissionState) -> int:
    return max((places.row_of(unit.place) for unit in state.side(True)), default=places.STAGING_ROW)


def _held_cards(state: MissionState) -> list[int]:
    return [place for place in layout.map_places(state) if state.units_at(place, True)]


def _can_reach_a_new_contact(state: MissionState, order: FriendlyEventSpec) -> bool:
    lead_row = _lead_row(state)
    return any(
        place in state.contacts and places.row_of(place) > lead_row
        for unit in state.side(True)
        for place in places.neighbours(unit.place)
    )


def _has_reporter(state: MissionState, order: FriendlyEventSpec) -> bool:
    return bool(with_role(state, orders.reporter(state, order.event)))


def _can_visit(state: MissionState, order: FriendlyEventSpec) -> bool:
    has_visitor = company_hq_off_map(state) if order.commands else bool(state.scenario.company.higher_hqs)
    return has_visitor and not state.notes.visit_ends and _has_reporter(state, order)


def _begin_visit(state: MissionState, order: FriendlyEventSpec) -> None:
    """A senior officer joins the CO HQ, or the CO HQ joins a platoon that is out by itself."""
    host = with_role(state, orders.reporter(state))[0]
    if order.commands:
        [commander] = [unit for unit in state.off_map.values() if unit.role is Role.CO_HQ]
        state.off_map = {name: unit for name, unit in state.off_map.items() if unit is not commander}
        visitor = state.put(commander.but(place=host.place))
    else:
        officer = draws.choose(state, "visitor", state.scenario.company.higher_hqs)
        visitor = units.muster(state, officer, host.place)
    shelter = cover.cover_of(state, host)
    if shelter is not None and cover.has_room(state, visitor, host.place, shelter):
        state.change(visitor, cover=shelter.name)
    state.notes = replace(
        state.notes, visit_ends=state.turn + order.amount - 1, visit_commands=order.commands
    )
    state.record("visit", unit=visitor.id, place=places.name(host.place))


def _mark(state: MissionState, cards: list[int]) -> None:
    state.notes = replace(state.notes, marked=tuple(cards))


def _find_tunnel(state: MissionState, order: FriendlyEventSpec) -> None:
    place = draws.choose(state, "tunnel", _held_cards(state))
    _mark(state, [place, *places.neighbours(place)])
    state.record("tunnel", place=places.name(place))


def _uncleared(state: MissionState) -> list[int]:
    return [place for place in layout.map_places(state) if not victory.is_cleared(state, place)]


def _counter_battery(state: MissionState, order: FriendlyEventSpec) -> None:
    for unit in state.side(False):
        if unit.type.id in order.spotters:
            state.record("enemy_leaves", unit=unit.id, why="no_missions")
            units.remove(state, unit)


def _stands_for_the_turn(state: MissionState, order: FriendlyEventSpec) -> None:
    """The event needs no more than its note, which the rules that it bears on consult."""


# An event that is not listed here is always possible.
CONDITIONS: Final[dict[FriendlyEvent, Condition]] = {
    FriendlyEvent.SITUATION_REPORT: _has_reporter,
    FriendlyEvent.COMM_TROUBLE: _has_reporter,
    FriendlyEvent.NET_TROUBLE: _has_reporter,
    FriendlyEvent.CHECKING_UP: _can_visit,
    FriendlyEvent.ADVANCE: lambda state, order: _lead_row(state) < layout.last_row(state),
    FriendlyEvent.ADVANCE_TO_CONTACT: _can_reach_a_new_contact,
    FriendlyEvent.MOVE_TO_CONTACT: lambda state, order: bool(state.contacts),
    FriendlyEvent.CLEAR_CARDS: lambda state, order: len(_uncleared(state)) >= order.amount,
    FriendlyEvent.TUNNEL_FOUND: lambda state, order: bool(_held_cards(state)),
    FriendlyEvent.AMMO_AT_HQ: lambda state, order: company_hq(state) is not None,
    FriendlyEvent.HEAT: lambda state, order: not state.scenario.mission.attempt(state.attempt).sky.weather,
    FriendlyEvent.WIDER_FRONT: lambda state, order: bool(boundaries.open_flanks(state)),
    FriendlyEvent.LOST: lambda state, order: bool(patrols.who_can_stray(state)),
    FriendlyEvent.FOLLOW_ROUTE: lambda state, order: route.next_point(state) is not None,
    FriendlyEvent.LINE_BACK: line.can_fall_back,
    FriendlyEvent.PUSH_ON: lambda state, order: boundaries.can_push_on(state),
    FriendlyEvent.AIR_RESUPPLY: support_events.can_resupply,
    FriendlyEvent.HOT_COFFEE: lambda state, order: fatigue.can_regroup(state),
}

EFFECTS: Final[dict[FriendlyEvent, Effect]] = {
    FriendlyEvent.SITUATION_REPORT: _stands_for_the_turn,
    FriendlyEvent.SKILL: grant_random_skill,
    FriendlyEvent.COMM_TROUBLE: _stands_for_the_turn,
    FriendlyEvent.NET_TROUBLE: _stands_for_the_turn,
    FriendlyEvent.AGENCY_AWAY: _stands_for_the_turn,
    FriendlyEvent.HOLD_BACK: _stands_for_the_turn,
    FriendlyEvent.HOLD_UP: _stands_for_the_turn,
    FriendlyEvent.ADVANCE: _stands_for_the_turn,
    FriendlyEvent.ADVANCE_TO_CONTACT: _stands_for_the_turn,
    FriendlyEvent.MOVE_TO_CONTACT: _stands_for_the_turn,
    FriendlyEvent.MOVE_ON: lambda state, order: _mark(
        state, _held_cards(state) + layout.staging_places(state)
    ),
    FriendlyEvent.CLEAR_CARDS: lambda state, order: _mark(state, _uncleared(state)),
    FriendlyEvent.TUNNEL_FOUND: _find_tunnel,
    FriendlyEvent.CHECKING_UP: _begin_visit,
    FriendlyEvent.COUNTER_BATTERY: _counter_battery,
    FriendlyEvent.MACHINE_GUN_AMMO: lambda state, order: toggle_ammunition(state, friendly=True),
    FriendlyEvent.RESUPPLY: supply.resupply,
    FriendlyEvent.AMMO_DROP: supply.ammo_drop,
    FriendlyEvent.AMMO_AT_HQ: supply.ammo_at_hq,
    FriendlyEvent.AMMO_FOR_GUNS: supply.ammo_for_guns,
    FriendlyEvent.REINFORCEMENTS: supply.reinforce,
    FriendlyEvent.TANKS_AWAY: _stands_for_the_turn,
    FriendlyEvent.AIR_RESUPPLY: support_events.air_resupply,
    FriendlyEvent.GUNSHIPS: flights.grant,
    FriendlyEvent.HEAT: fatigue.heat_wave,
    FriendlyEvent.WORKING_PARTY: fatigue.working_party,
    FriendlyEvent.HOT_COFFEE: fatigue.hot_coffee,
    FriendlyEvent.WIDER_FRONT: boundaries.widen_front,
    FriendlyEvent.PUSH_ON: boundaries.push_on,
    FriendlyEvent.LOST: patrols.get_lost,
    FriendlyEvent.FOLLOW_ROUTE: _stands_for_the_turn,
    FriendlyEvent.RAIN: weather.rain,
    FriendlyEvent.LINE_BACK: line.fall_back,
}
