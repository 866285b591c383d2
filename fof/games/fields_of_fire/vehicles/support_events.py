"""The higher HQ events that concern vehicles and aircraft (3.1, 3.4.1)."""

from dataclasses import dataclass

from fof.core.action import Action
from fof.games.fields_of_fire import units
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.higher_hq import supply
from fof.games.fields_of_fire.scenario import SUPPLY_HELICOPTER, FriendlyEventSpec
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.vehicle_tables import ARMOUR, Zone
from fof.games.fields_of_fire.vehicles import fleet


def can_resupply(state: MissionState, order: FriendlyEventSpec) -> bool:
    """The company has one helicopter in direct support, which must be at home to take a load."""
    name = SUPPLY_HELICOPTER.id
    out = name in state.away and state.away[name].zone is not Zone.PICKUP
    return not (out or name in state.units)


def air_resupply(state: MissionState, order: FriendlyEventSpec) -> None:
    state.push(AirLoad(order.amount))


@dataclass(frozen=True)
class AirLoad(PlayerDecision):
    points: int

    def prompt(self, state: MissionState) -> str:
        return f"A helicopter can bring {self.points} points of ammunition. Which kind?"

    def choices(self, state: MissionState) -> list[Action]:
        return [Action("resupply", kind.value) for kind in supply.ammo_kinds(state)]

    def choose(self, state: MissionState, action: Action) -> None:
        """A fresh helicopter takes the place of any that waits there."""
        helicopter = units.muster(state, SUPPLY_HELICOPTER, layout.starting_places(state)[0])
        fleet.send_away(state, helicopter, Zone.PICKUP, cargo=(AmmoKind(action.target),) * self.points)
        fleet.note(state, damaged=tuple(name for name in state.traffic.damaged if name != helicopter.id))
        state.record("helicopter_waits", unit=helicopter.id, ammo=action.target, points=self.points)


def displace_tanks(state: MissionState) -> None:
    for vehicle in fleet.on_map(state, False):
        if fleet.is_a(vehicle, *ARMOUR):
            state.record("enemy_leaves", unit=vehicle.id, why="displaced")
            units.remove(state, vehicle)
