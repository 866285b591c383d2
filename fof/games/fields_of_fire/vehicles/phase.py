"""The AT Combat & Vehicle Movement Phase (3.6, 10.5.1), and what follows from it."""

from dataclasses import dataclass
from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import SpecialRule
from fof.games.fields_of_fire.vehicle_tables import VehicleKind
from fof.games.fields_of_fire.vehicles import air_support, fleet, gunnery, lifts, opposition, results, valley
from fof.games.fields_of_fire.vehicles.actions import VehicleAction

_KINDS: Final = tuple(VehicleKind)


def vehicle_phase(state: MissionState) -> None:
    """Aircraft come first, and then the activated units of each side by turns."""
    if not (state.away or fleet.on_map(state)):
        return
    fleet.park_empty_jeeps(state)
    defending = state.scenario.defensive
    state.push(
        do(air_support.fly_planes),
        do(air_support.fly_attack_helicopters),
        do(lifts.fly),
        do(valley.open_fire),
        do(_next_action, not defending),
        do(_finish),
    )


def waiting(state: MissionState, friendly: bool) -> list[Unit]:
    """The units of one side that may take the next action."""
    able = [unit for unit in state.units.values() if _is_waiting(state, unit)]
    if able and state.scenario.has(SpecialRule.VEHICLES_IN_ORDER):
        first = min(map(_group, able))
        able = [unit for unit in able if _group(unit) == first]
    return [unit for unit in able if unit.friendly is friendly]


def _is_waiting(state: MissionState, unit: Unit) -> bool:
    """The enemy is always activated (8.12). An AT weapon waits until it has a target."""
    if unit.id in state.traffic.acted or unit.id in state.traffic.passed:
        return False
    if not unit.friendly:
        return unit.is_vehicle or bool(opposition.targets_of(state, unit))
    if unit.is_vehicle:
        return unit.id in state.traffic.ready or bool(fleet.chart(unit).radio_for)
    return unit.id in state.traffic.ready and bool(gunnery.targets_of(state, unit))


def _group(unit: Unit) -> int:
    return _KINDS.index(fleet.chart(unit).kind) if unit.is_vehicle else len(_KINDS)


def _next_action(state: MissionState, friendly: bool) -> None:
    """`friendly` says whose turn it is, if that side has a unit to act."""
    ours, theirs = waiting(state, True), waiting(state, False)
    if ours and (friendly or not theirs):
        state.push(NextVehicle())
    elif theirs:
        unit = draws.choose(state, "next enemy vehicle", theirs)
        state.push(do(opposition.act, unit.id), do(_next_action, True))
        _begin_action(state, unit)


def _begin_action(state: MissionState, unit: Unit) -> None:
    fleet.mark_acted(state, unit.id)
    if unit.is_vehicle:
        gunnery.face_vof(state, unit.id)


@dataclass(frozen=True)
class NextVehicle(PlayerDecision):
    def prompt(self, state: MissionState) -> str:
        return "Which activated unit acts next? `done` leaves them where they are, free to react."

    def choices(self, state: MissionState) -> list[Action]:
        return [*(Action("act", unit.id) for unit in waiting(state, True)), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        state.push(do(_next_action, False))
        if action.declines:
            idle = tuple(unit.id for unit in waiting(state, True))
            fleet.note(state, passed=state.traffic.passed + idle)
        else:
            state.push(VehicleAction(action.target))
            _begin_action(state, state.units[action.target])

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.4", "a unit acts once, in its turn, if it was given the order `ready`")


def _finish(state: MissionState) -> None:
    """10.5.1: the rest face the VOF on their cards. 10.7: those left in peace recover."""
    for vehicle in fleet.on_map(state):
        if vehicle.id not in state.traffic.checked:
            gunnery.face_vof(state, vehicle.id)
    for vehicle in fleet.on_map(state):
        if vehicle.pinned and vehicle.id not in state.traffic.attacked:
            state.change(vehicle, pinned=False)
            state.record("recovered", unit=vehicle.id, friendly=vehicle.friendly)
    fleet.note(state, sniped={})
    fleet.park_empty_jeeps(state)


def clean_up(state: MissionState) -> None:
    """3.8, once the other markers have gone."""
    for vehicle in fleet.on_map(state):
        gunnery.withdraw_if_spent(state, vehicle)
    fleet.park_empty_jeeps(state)
    results.lay_wreck_smoke(state)
    fleet.note(state, ready=(), acted=(), passed=(), checked=(), attacked=(), rockets=())
