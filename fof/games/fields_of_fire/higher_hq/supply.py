"""The events that bring the company ammunition or units (3.1)."""

from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from fof.core.action import Action
from fof.games.fields_of_fire import piles, places, units
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.command.display import company_hq, with_role
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.scenario import FriendlyEventSpec
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind, Role
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.vehicle_tables import PLANES, Zone
from fof.games.fields_of_fire.vehicles import driving, fleet

RESUPPLY_ROW: Final = 1
_INFANTRY_AMMO: Final = (AmmoKind.MG, AmmoKind.MORTAR, AmmoKind.ROCKET, AmmoKind.RCL)


def ammo_kinds(state: MissionState) -> list[AmmoKind]:
    """The kinds that the company's infantry uses."""
    used = [state.scenario.unit_types[line.type].ammo for line in state.scenario.company.units]
    return [kind for kind in _INFANTRY_AMMO if kind in used]


def resupply(state: MissionState, order: FriendlyEventSpec) -> None:
    state.push(ResupplyKind(order.amount))


def ammo_drop(state: MissionState, order: FriendlyEventSpec) -> None:
    state.push(*(ResupplyPlace(kind, order.amount, places.STAGING_ROW) for kind in order.ammo))


def ammo_at_hq(state: MissionState, order: FriendlyEventSpec) -> None:
    hq = company_hq(state)
    assert hq is not None
    deliver(state, hq.place, hq.cover, AmmoKind.MG, order.amount)


def ammo_for_guns(state: MissionState, order: FriendlyEventSpec) -> None:
    for gun in with_role(state, Role.MACHINE_GUN):
        deliver(state, gun.place, gun.cover, AmmoKind.MG, order.amount)


def deliver(state: MissionState, place: int, cover: str | None, kind: AmmoKind, points: int) -> None:
    piles.drop(state, place, cover, ammo=(kind,) * points)
    state.record("ammo_delivered", place=places.name(place), ammo=kind.value, points=points)


@dataclass(frozen=True)
class ResupplyKind(PlayerDecision):
    points: int

    def prompt(self, state: MissionState) -> str:
        return f"Battalion sends up {self.points} points of ammunition. Which kind?"

    def choices(self, state: MissionState) -> list[Action]:
        return [Action("resupply", kind.value) for kind in ammo_kinds(state)]

    def choose(self, state: MissionState, action: Action) -> None:
        state.push(ResupplyPlace(AmmoKind(action.target), self.points, RESUPPLY_ROW))


@dataclass(frozen=True)
class ResupplyPlace(PlayerDecision):
    kind: AmmoKind
    points: int
    row: int

    def prompt(self, state: MissionState) -> str:
        return f"On which card of row {self.row} is the ammunition ({self.kind.value}) left?"

    def choices(self, state: MissionState) -> list[Action]:
        return [Action("at", places.name(place)) for place in layout.row_places(state, self.row)]

    def choose(self, state: MissionState, action: Action) -> None:
        deliver(state, places.named(action.target), None, self.kind, self.points)


def reinforce(state: MissionState, order: FriendlyEventSpec) -> None:
    """An event brings its units once in an attempt."""
    state.notes = replace(state.notes, arrived=(*state.notes.arrived, state.notes.order))
    for line in reversed(order.units):
        vehicle = state.scenario.unit_types[line.type].vehicle
        if vehicle is not None and vehicle.kind in PLANES:
            fleet.send_away(state, units.muster(state, line, layout.starting_places(state)[0]), Zone.ON_CALL)
        else:
            state.push(Entry(line.id, order.cards))


@dataclass(frozen=True)
class Entry(PlayerDecision):
    unit_id: str
    cards: tuple[str, ...]

    def prompt(self, state: MissionState) -> str:
        return f"On which card does {self.unit_id} arrive?"

    def choices(self, state: MissionState) -> list[Action]:
        with_room = [place for place in places.area(self.cards) if self._has_room(state, place)]
        return [Action("at", places.name(place)) for place in with_room or layout.staging_places(state)]

    def _has_room(self, state: MissionState, place: int) -> bool:
        line = units.roster_unit(state.scenario, self.unit_id)
        if line is not None and state.scenario.unit_types[line.type].vehicle is not None:
            return driving.why_not_stand(state, place, True) in (None, driving.UNSEEN)
        return movement.room_on(state, place, True) > 0

    def choose(self, state: MissionState, action: Action) -> None:
        line, place = units.roster_unit(state.scenario, self.unit_id), places.named(action.target)
        assert line is not None
        layout.turn_up(state, place)
        units.muster(state, line, place)
        state.record("visit", unit=line.id, place=action.target)
