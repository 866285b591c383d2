"""Reaction fire (10.5.4) and quick shots (10.6.1)."""

from dataclasses import dataclass

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.vehicles import fleet, gunnery


def can_shoot(state: MissionState, firer: str, target: str) -> bool:
    unit, vehicle = state.units.get(firer), fleet.in_action(state, target)
    return bool(unit and vehicle and gunnery.armament_against(state, unit, vehicle))


def reactors(state: MissionState, target: Unit) -> list[Unit]:
    """Those who could fire at a vehicle in reaction, whether or not they are activated."""
    return [
        unit
        for unit in state.side(not target.friendly)
        if unit.id not in state.traffic.acted and gunnery.armament_against(state, unit, target)
    ]


def draw_fire(state: MissionState, name: str, moving: bool = False) -> None:
    """A vehicle has acted. The enemy always fires, and at once; the player is asked."""
    target = fleet.in_action(state, name)
    if target is None:
        return
    if not target.friendly:
        state.push(React(name, moving))
        return
    for unit in draws.in_random_order(state, "reaction order", reactors(state, target)):
        while can_shoot(state, unit.id, name):
            if not _react(state, state.units[unit.id], name, moving):
                break


def _react(state: MissionState, unit: Unit, target: str, moving: bool) -> bool:
    """A unit whose last shot earns a quick shot is not marked Moved/Fired."""
    quick = gunnery.shoot(state, unit, fleet.current(state, target), moving)
    if not quick:
        fleet.mark_acted(state, unit.id)
    return quick


def run_the_gauntlet(state: MissionState, name: str, moving: bool) -> None:
    """10.5.1: the VOF on the card that a vehicle has reached, and then reaction fire."""
    gunnery.face_vof(state, name, moving)
    draw_fire(state, name, moving)


@dataclass(frozen=True)
class React(PlayerDecision):
    target: str
    moving: bool

    def prompt(self, state: MissionState) -> str:
        target = state.units[self.target]
        deed = "drives into" if self.moving else "acts on"
        return f"{target.id} ({target.type.name}) {deed} {places.name(target.place)}. Who reacts? Or `done`."

    def choices(self, state: MissionState) -> list[Action]:
        target = fleet.in_action(state, self.target)
        able = [] if target is None else reactors(state, target)
        return [*(Action("react", unit.id) for unit in able), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if not action.declines:
            state.push(self)
            _react(state, state.units[action.target], self.target, self.moving)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.5.4", "that needs an AT weapon in sight and range, not yet marked Moved/Fired")


def engage(state: MissionState, unit: Unit, target: Unit, moved: bool) -> None:
    """A friendly unit's AT Fire action, with any quick shots, and then the enemy's reaction."""
    if unit.is_vehicle:
        state.push(do(draw_fire, unit.id))
    _fire(state, unit, target, moved)


def _fire(state: MissionState, unit: Unit, target: Unit, moved: bool) -> None:
    if gunnery.shoot(state, unit, target, moved=moved) and unit.id in state.units:
        state.push(QuickShot(unit.id, moved))


@dataclass(frozen=True)
class QuickShot(PlayerDecision):
    unit: str
    moved: bool

    def prompt(self, state: MissionState) -> str:
        return f"{self.unit} has a quick shot. `engage` a vehicle, or `done` to save the ammunition."

    def choices(self, state: MissionState) -> list[Action]:
        targets = gunnery.targets_of(state, state.units[self.unit])
        return [*(Action("engage", target.id) for target in targets), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if not action.declines:
            _fire(state, state.units[self.unit], state.units[action.target], self.moved)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.6.1", "name a Spotted vehicle in its sight and range")
