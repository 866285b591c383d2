"""Who the script puts aboard an assault's craft, and where it sets them down (11.2)."""

from collections.abc import Sequence
from typing import Final

from fof.core.action import Action
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.command.display import with_role
from fof.games.fields_of_fire.command.reconstitution import STAFF
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.units import steps_in
from fof.games.fields_of_fire.vehicles import fleet, transport
from fof.games.fields_of_fire.vehicles.assault import NO_VEHICLE
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post

# Commands are scarcer than rifles, and rifles than guns. Any other unit has no claim.
_CLAIMS: Final = (Role.OBSERVER, Role.SQUAD, Role.XO, Role.PLT_HQ, Role.FIRST_SGT, Role.CO_HQ)
_NO_ROOM: Final = 1.0  # the cost of a landing zone on which not all could get out


def change_of_seat(state: MissionState, legal: Sequence[Action]) -> Action | None:
    """The next step in seating whoever has most claim: to board, or to put a lesser passenger off."""
    for unit in sorted(_waiting(state), key=lambda each: -_claim(state, each)):
        if Action("board", unit.id) not in legal:
            continue
        if _seats(state, unit):
            return Action("board", unit.id)
        for craft in sorted(_early_craft(state), key=lambda each: _eggs_in(state, each)):
            lesser = [
                each
                for each in fleet.passengers(state, craft)
                if _claim(state, each) < 0 and each.steps <= unit.steps and Action("board", each.id) in legal
            ]
            if transport.room_in(state, craft) + steps_in(lesser) >= unit.steps:
                return Action("board", lesser[0].id)
    return None


def seat(state: MissionState, unit: Unit) -> str:
    seats = _seats(state, unit) if unit in _waiting(state) else []
    return seats[0].id if seats else NO_VEHICLE


def _claim(state: MissionState, unit: Unit) -> int:
    """One observer is enough."""
    if unit.role is Role.OBSERVER and unit.id != with_role(state, Role.OBSERVER)[0].id:
        return -1
    return _CLAIMS.index(unit.role) if unit.role in _CLAIMS else -1


def _eggs_in(state: MissionState, craft: Unit) -> int:
    """One shot should not bring down the whole company headquarters."""
    return sum(unit.role in (Role.CO_HQ, *STAFF) for unit in fleet.passengers(state, craft))


def _early_craft(state: MissionState) -> list[Unit]:
    """Where craft come back for those left behind, only the waves as far as the CO HQ's count."""
    airlift, landings = state.scenario.mission.airlift, state.traffic.landings
    if airlift is None or not landings:
        return []
    commanders = [unit for unit in state.side(True) if unit.role is Role.CO_HQ and unit.aboard in landings]
    last = max(landings.values()) if airlift.one_lift or not commanders else landings[commanders[0].aboard]
    return [state.away[name] for name, turn in landings.items() if turn <= last]


def _waiting(state: MissionState) -> list[Unit]:
    airlift, early = state.scenario.mission.airlift, [craft.id for craft in _early_craft(state)]
    if airlift is None or not early:
        return []
    wanted = _CLAIMS if airlift.one_lift else STAFF
    return [
        unit
        for unit in state.side(True)
        if unit.role in wanted and unit.aboard not in early and _claim(state, unit) >= 0
    ]


def _seats(state: MissionState, unit: Unit) -> list[Unit]:
    return [craft for craft in _early_craft(state) if transport.why_not_seat(state, unit, craft) is None]


def approach(ground: Ground, craft: Unit, action: Action) -> float:
    """The plan keeps platoons together, so it stands unless a landing zone is mined or under fire."""
    state = ground.state
    troops = fleet.passengers(state, craft)
    hot = any(
        zone in state.mines or ground.danger.threat(zone).now is not None
        for zone in state.sector.landing_zones
    )
    if action.kind != "at":
        return 0.0 if action.declines and not (hot and troops) else -2 * _NO_ROOM
    place = places.named(action.target)
    risk = ground.risk(Post(troops[0], place, None, 1, True)) if troops else 0.0
    return -0.01 - risk - _NO_ROOM * (movement.room_on(state, place, True) < steps_in(troops))
