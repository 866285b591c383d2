"""Attack helicopters, spotter planes and fixed-wing gunships in the vehicle phase (10.8.5 to 10.8.7)."""

from dataclasses import dataclass

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.pieces import MortarFire, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import layout, light
from fof.games.fields_of_fire.traffic import Flight
from fof.games.fields_of_fire.vehicle_tables import PLANES, VehicleKind, Zone
from fof.games.fields_of_fire.vehicles import fleet, gunnery, reaction


def rake(state: MissionState, source: str, place: int) -> None:
    """Heavy Weapons VOF with no PDF, until the Clean Up Phase."""
    state.mortar_fire.append(MortarFire(source, True, place, place, indirect=True, lobbed=False))
    state.record("raked", unit=source, place=places.name(place))


def aloft(state: MissionState, *kinds: VehicleKind) -> list[Unit]:
    return [unit for unit in fleet.in_zone(state, Zone.ON_CALL, Zone.OVERHEAD) if fleet.is_a(unit, *kinds)]


def _fly_over(state: MissionState, aircraft: Unit, place: int) -> None:
    """It draws fire as a vehicle does, but never counts as moving."""
    fleet.send_away(state, aircraft, Zone.OVERHEAD, place=place)
    state.record("overhead", unit=aircraft.id, place=places.name(place))
    if not fleet.is_a(aircraft, VehicleKind.GUNSHIP):
        reaction.run_the_gauntlet(state, aircraft.id, moving=False)


def _flight(state: MissionState) -> Flight:
    assert state.traffic.flight is not None
    return state.traffic.flight


def fly_attack_helicopters(state: MissionState) -> None:
    flight = state.traffic.flight
    if flight is not None:
        state.push(do(_attack) if flight.called else SecondPass(), do(_end_turn_on_station))


def _attack(state: MissionState) -> None:
    flight = _flight(state)
    for helicopter in aloft(state, VehicleKind.ATTACK_HELICOPTER):
        _fly_over(state, helicopter, flight.place)
    attackers = [
        each.id for each in aloft(state, VehicleKind.ATTACK_HELICOPTER) if each.zone is Zone.OVERHEAD
    ]
    if attackers:
        rake(state, attackers[0], flight.place)
    if len(attackers) > 1 and not flight.short:
        state.push(SecondTarget(attackers[1]))


def _end_turn_on_station(state: MissionState) -> None:
    flight, helicopters = _flight(state), aloft(state, VehicleKind.ATTACK_HELICOPTER)
    if helicopters and flight.turns_left > 1 and not flight.short:
        fleet.note(state, flight=replace(flight, turns_left=flight.turns_left - 1, called=False))
        return
    for helicopter in helicopters:
        fleet.strike_off(state, helicopter)
    fleet.note(state, flight=None)
    state.record("flight_leaves")


@dataclass(frozen=True)
class SecondPass(PlayerDecision):
    def prompt(self, state: MissionState) -> str:
        target = places.name(_flight(state).place)
        return f"The helicopters can attack again `at {target}`. `done` sends them home."

    def choices(self, state: MissionState) -> list[Action]:
        return [Action("at", places.name(_flight(state).place)), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if not action.declines:
            _attack(state)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.8.5", "another target would have needed a new call for fire")


@dataclass(frozen=True)
class SecondTarget(PlayerDecision):
    unit: str

    def prompt(self, state: MissionState) -> str:
        return f"{self.unit} may attack a card beside {places.name(_flight(state).place)}. Which? Or `done`."

    def choices(self, state: MissionState) -> list[Action]:
        around = layout.cards_around(state, _flight(state).place)
        return [*(Action("at", places.name(place)) for place in around), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if not action.declines:
            rake(state, self.unit, places.named(action.target))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.8.5", "name a card that is adjacent to the target")


def fly_planes(state: MissionState) -> None:
    for plane in aloft(state, *PLANES):
        if fleet.is_a(plane, VehicleKind.GUNSHIP):
            markers = state.scenario.constants.vehicles.gunship_markers
            state.push(Overfly(plane.id), GunshipFire(plane.id, markers, markers))
        elif 0 < state.traffic.plane_leaves <= state.turn:
            _go_home(state, plane)
        else:
            state.push(Overfly(plane.id))


def _go_home(state: MissionState, plane: Unit) -> None:
    gunnery.face_vof(state, plane.id)
    fleet.note(state, plane_leaves=0)
    if plane.id in state.away:
        fleet.strike_off(state, plane)
        state.record("vehicle_leaves", unit=plane.id)


@dataclass(frozen=True)
class Overfly(PlayerDecision):
    """A plane needs no order."""

    unit: str

    def prompt(self, state: MissionState) -> str:
        plane = state.away[self.unit]
        where = f"over {places.name(plane.place)}" if plane.zone is Zone.OVERHEAD else "off the map"
        return f"Over which card does {plane.id} ({plane.type.name}) fly? `done` leaves it {where}."

    def choices(self, state: MissionState) -> list[Action]:
        cards = [place for place in layout.map_places(state) if place in state.terrain.ground]
        return [*(Action("to", places.name(place)) for place in cards), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        plane = state.away[self.unit]
        spotter = fleet.is_a(plane, VehicleKind.SPOTTER_PLANE)
        if not action.declines:
            if spotter and not state.traffic.plane_leaves:
                turns = state.scenario.constants.vehicles.spotter_plane_turns
                fleet.note(state, plane_leaves=state.turn + turns - 1)
            _fly_over(state, plane, places.named(action.target))
        elif spotter:
            gunnery.face_vof(state, plane.id)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.8.6", "name a face-up card within your boundaries")


@dataclass(frozen=True)
class GunshipFire(PlayerDecision):
    unit: str
    bursts: int
    flares: int

    def prompt(self, state: MissionState) -> str:
        return f"{self.unit} can `rake` {self.bursts} more cards and `light` {self.flares}. Or `done`."

    def choices(self, state: MissionState) -> list[Action]:
        plane = state.away[self.unit]
        cards = [plane.place, *layout.cards_around(state, plane.place)] if plane.zone is Zone.OVERHEAD else []
        verbs = [verb for verb, left in (("rake", self.bursts), ("light", self.flares)) if left]
        return [*(Action(verb, places.name(place)) for verb in verbs for place in cards), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if action.declines:
            return
        place = places.named(action.target)
        if action.kind == "rake":
            rake(state, self.unit, place)
            state.push(GunshipFire(self.unit, self.bursts - 1, self.flares))
        else:
            light.illuminate(state, place, state.scenario.constants.night.artillery)
            state.record("illumination", unit=self.unit, place=action.target)
            state.push(GunshipFire(self.unit, self.bursts, self.flares - 1))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("10.8.7", "a gunship reaches its own card and those beside it")
