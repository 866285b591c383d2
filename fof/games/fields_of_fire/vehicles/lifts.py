"""The cycle of transport helicopters and landing craft, and their landings (11.1, 11.2.2, 11.3)."""

from dataclasses import dataclass
from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import places, score
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import engagement, mines
from fof.games.fields_of_fire.pieces import Task, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COLOURED_SMOKES, Asset
from fof.games.fields_of_fire.vehicle_tables import LIFTS, VehicleKind, Zone
from fof.games.fields_of_fire.vehicles import fleet, gunnery, reaction, transport

WAVE_OFF: Final = Action("wave-off")
MARKS: Final = (*COLOURED_SMOKES, Asset.HANDHELD_ILLUMINATION)


def craft_in(state: MissionState, *zones: Zone) -> list[Unit]:
    return [unit for unit in fleet.in_zone(state, *zones) if fleet.is_a(unit, *LIFTS)]


def craft_on_map(state: MissionState) -> list[Unit]:
    return [unit for unit in fleet.on_map(state, True) if fleet.is_a(unit, *LIFTS)]


def is_planned(state: MissionState, craft: Unit) -> bool:
    """11.1: part of an assault, and so in need of neither orders nor marks."""
    return craft.id in state.traffic.landings


def zones(state: MissionState) -> list[int]:
    return list(dict.fromkeys(state.sector.landing_zones + state.traffic.zones))


def fly(state: MissionState) -> None:
    """Each craft moves on by one box."""
    arriving = tuple(craft.id for craft in craft_in(state, Zone.LOITER) + craft_in(state, Zone.INBOUND))
    for craft in craft_in(state, Zone.PICKUP):
        _set_out(state, craft)
    for craft in craft_in(state, Zone.OUTBOUND):
        _come_home(state, craft)
    for craft in craft_on_map(state):
        _depart(state, craft)
    _next_approach(state, arriving, by_plan=False)


def _set_out(state: MissionState, craft: Unit) -> None:
    """A craft of the assault that has flown its wave comes again for any who are still waiting."""
    if craft.id in state.traffic.damaged:
        return
    if not is_planned(state, craft):
        goes = craft.id in state.traffic.ready
    elif state.traffic.landings[craft.id] > state.turn + 1:
        goes = False
    else:
        for unit in fleet.in_zone(state, Zone.PICKUP):
            if not unit.is_vehicle and transport.why_not_seat(state, unit, craft) is None:
                fleet.send_away(state, unit, Zone.ABOARD, aboard=craft.id)
        goes = bool(fleet.passengers(state, craft))
    if goes:
        fleet.send_away(state, craft, Zone.INBOUND)
        state.record("inbound", unit=craft.id)


def _come_home(state: MissionState, craft: Unit) -> None:
    for unit in fleet.passengers(state, craft):
        zone = Zone.WITHDRAWN if unit.id in state.traffic.leaving else Zone.PICKUP
        fleet.send_away(state, unit, zone, aboard="")
    fleet.send_away(state, craft, Zone.PICKUP, pinned=False)


def _depart(state: MissionState, craft: Unit) -> None:
    """11.1.5: it faces the VOF once more. Its casualties are evacuated unless it is brought down."""
    _set_down(state, craft)
    gunnery.face_vof(state, craft.id)
    if craft.id not in state.units and craft.id not in state.away:
        return
    craft = fleet.send_away(state, craft, Zone.OUTBOUND)
    state.record("outbound", unit=craft.id)
    if craft.casualties:
        state.record("evacuated", place=places.name(craft.place), count=craft.casualties)
        score.award(state, Task.EVACUATION, craft.casualties)
        fleet.update(state, craft, casualties=0)
    engagement.update_fire(state)


def _arriving_troops(state: MissionState, craft: Unit) -> list[Unit]:
    return [unit for unit in fleet.passengers(state, craft) if unit.id not in state.traffic.leaving]


def _set_down(state: MissionState, craft: Unit) -> None:
    """11.2.1: those who would overstack the card stay in a helicopter. A landing craft lands all (11.3)."""
    for unit in _arriving_troops(state, craft):
        if fleet.is_a(craft, VehicleKind.LANDING_CRAFT) or transport.has_room_to_dismount(
            state, unit, craft.place
        ):
            transport.disembark(state, unit, craft)


def open_zones(state: MissionState, craft: Unit) -> list[int]:
    """11.1.3: wrecks count against a landing zone's limit, and a craft that is not expected needs a mark."""
    marked = [place for place, device in state.ledger.flares if device in MARKS]
    cards = (
        state.sector.landing_zones if is_planned(state, craft) else [z for z in zones(state) if z in marked]
    )
    return [
        place
        for place in cards
        if fleet.room_for_vehicles(state, place, True) > state.traffic.wrecks.count(place)
    ]


def land(state: MissionState, craft: Unit, place: int) -> None:
    """11.1.5"""
    craft = fleet.bring_back(state, craft, place)
    state.record("landed", unit=craft.id, place=places.name(place))
    if place in state.mines and fleet.is_a(craft, VehicleKind.LANDING_CRAFT):
        mines.check_for_mines(state, craft)
    engagement.update_fire(state)
    reaction.run_the_gauntlet(state, craft.id, moving=True)
    if craft.id in state.units:
        _set_down(state, craft)
        transport.unload(state, craft)
        engagement.update_fire(state)


def wave_off(state: MissionState, craft: Unit) -> None:
    """11.1.2: it can loiter for one turn."""
    loiters = craft.zone is Zone.INBOUND
    fleet.send_away(state, craft, Zone.LOITER if loiters else Zone.OUTBOUND)
    state.record("loiters" if loiters else "outbound", unit=craft.id)


def _land_by_plan(state: MissionState, craft: Unit) -> None:
    """On the card with most room for its troops, and not at all if none of them could get out."""
    cards = open_zones(state, craft)
    troops = _arriving_troops(state, craft)
    if troops and not fleet.is_a(craft, VehicleKind.LANDING_CRAFT):
        cards = [z for z in cards if any(transport.has_room_to_dismount(state, unit, z) for unit in troops)]
    if not cards:
        wave_off(state, craft)
        return
    platoons = [unit.platoon for unit in troops]

    def merit(place: int) -> tuple[bool, bool, int]:
        room = movement.room_on(state, place, True)
        comrades = any(
            not unit.is_vehicle and unit.platoon in platoons for unit in state.units_at(place, True)
        )
        return room >= sum(unit.steps for unit in troops), comrades, room

    land(state, craft, max(cards, key=merit))


def _next_approach(state: MissionState, names: tuple[str, ...], by_plan: bool) -> None:
    if not names:
        return
    craft = state.away[names[0]]
    if by_plan or not open_zones(state, craft):
        state.push(do(_next_approach, names[1:], by_plan))
        _land_by_plan(state, craft)
    else:
        state.push(Approach(craft.id, names[1:]))


@dataclass(frozen=True)
class Approach(PlayerDecision):
    unit: str
    behind: tuple[str, ...]

    def prompt(self, state: MissionState) -> str:
        aboard = " ".join(unit.id for unit in fleet.passengers(state, state.away[self.unit])) or "no troops"
        return (
            f"{self.unit} approaches with {aboard}. Name the card that it lands on, or `wave-off`. "
            "`done` lets this turn's craft all land as they think best."
        )

    def choices(self, state: MissionState) -> list[Action]:
        cards = open_zones(state, state.away[self.unit])
        return [DONE, *(Action("at", places.name(place)) for place in cards), WAVE_OFF]

    def choose(self, state: MissionState, action: Action) -> None:
        if action.declines:
            _next_approach(state, (self.unit, *self.behind), by_plan=True)
            return
        state.push(do(_next_approach, self.behind, False))
        if action == WAVE_OFF:
            wave_off(state, state.away[self.unit])
        else:
            land(state, state.away[self.unit], places.named(action.target))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal(
            "11.1.3", "it needs a landing zone with room for it, marked unless the landing is planned"
        )


def activations_owed(state: MissionState) -> int:
    """11.1.1: a command for each box or card that holds helicopters in direct support, in flight."""
    flying = craft_in(state, Zone.INBOUND, Zone.LOITER) + craft_on_map(state)
    return len({craft.zone or craft.place for craft in flying if not is_planned(state, craft)})
