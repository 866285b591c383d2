"""Orders that concern vehicles and aircraft (4.2.1i, 4.2.2h, 10.1.2, 10.8.6, 11.1)."""

from collections.abc import Collection, Iterable
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import carrying, communications, display, signals
from fof.games.fields_of_fire.command.menus import attacks
from fof.games.fields_of_fire.command.menus.order import Ask, Order, Words, why_not_fit
from fof.games.fields_of_fire.command.reconstitution import STAFF
from fof.games.fields_of_fire.fire import smoke, support
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, Net, Role, SpecialRule
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.vehicle_tables import LIFTS, VehicleKind, Zone
from fof.games.fields_of_fire.vehicles import fleet, gunnery, lifts, transport, valley

UNLOAD: Final = "unload"
ROCKET: Final = "smoke_rocket"
_NO_VEHICLES: Final = Refusal("10.4", "there is no vehicle on the map")
_NO_CARRIER: Final = Refusal("10.2", "you have no vehicle on the map that can take a load")
_NOT_CAPABLE: Final = Refusal("10.4", "infantry needs an AT weapon, no pin, and an enemy vehicle on the map")
_READY: Final = Refusal("10.4", "it has been activated already")
_BY_SCHEDULE: Final = Refusal("11.1.1", "a craft that has landed leaves of its own accord")
_NOT_A_CARRIER: Final = Refusal("10.2", "name a vehicle that can take a load")
_NO_HELICOPTER: Final = Refusal("11.1.1", "no helicopter in direct support waits at the pickup zone")
_NO_PLANE: Final = Refusal("10.8.6", "no spotter plane is over the map")
_ITSELF: Final = Refusal("4.2.1", "the HQ that gives this order names itself")
_NOT_LANDABLE: Final = Refusal("11.1.3", "its card must allow a landing, and not be a landing zone already")
_NOTHING_TO_MARK: Final = Refusal("11.1.3", "a unit marks the landing zone that it stands on")


class Ready(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "ready", "4.2.1i"
        self.help = "Activate a vehicle or an AT weapon, to act in this turn's vehicle phase: `ready TK1`"
        self.for_vehicles, self.needs_vehicle = True, True

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if state.census().vehicles else _NO_VEHICLES

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        if unit.id in state.traffic.ready:
            return _READY
        if unit.is_vehicle:
            return _BY_SCHEDULE if fleet.is_a(unit, *LIFTS) else valley.why_not_support(state)
        capable = not why_not_fit(unit) and gunnery.armaments(state, unit) and fleet.on_map(state, False)
        return None if capable else _NOT_CAPABLE

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        fleet.note(state, ready=(*state.traffic.ready, unit.id))


class _Loading(Order):
    """4.2.2h, as it concerns a vehicle."""

    def __init__(self, verb: str) -> None:
        self.verb, self.rule, self.needs_vehicle = verb, "4.2.2h", True

    def why_not_now(self, state: MissionState) -> Refusal | None:
        at_hand = transport.carriers(state) and not state.scenario.has(SpecialRule.VALLEY_TANKS)
        return None if at_hand else _NO_CARRIER

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return transport.SHAKEN if unit.pinned or unit.paralyzed else None

    def posts(self, state: MissionState) -> Collection[int] | None:
        return [vehicle.place for vehicle in transport.carriers(state)]

    def beside(self, state: MissionState, unit: Unit) -> list[Unit]:
        return [vehicle for vehicle in transport.carriers(state) if vehicle.place == unit.place]


class Embark(_Loading):
    def __init__(self) -> None:
        super().__init__("embark")
        self.help = "Put a unit aboard a vehicle on its card; it is Exposed: `embark 1SG JEEP`"
        self.asks = (Ask("aboard", "Which vehicle does {unit} board?"),)
        self.nothing_to_choose = "no vehicle on its card has room for it"

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return transport.why_not_board(state, unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [each.id for each in self.beside(state, unit) if not transport.why_not_seat(state, unit, each)]

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        vehicle = next((each for each in transport.carriers(state) if each.id == word.upper()), None)
        return _NOT_A_CARRIER if vehicle is None else transport.why_not_embark(state, unit, vehicle)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        transport.embark(state, unit, fleet.current(state, words[0]))


class Stow(_Loading):
    def __init__(self) -> None:
        super().__init__("stow")
        self.help = "Have a unit load what lies in its area onto a vehicle: `stow 1/1 JEEP casualty`"
        self.asks = (Ask("aboard", "Which vehicle does {unit} load?"), Ask("item", "With what?"))
        self.nothing_to_choose = "nothing lies in its area that a vehicle on its card has room for"

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if words:
            return transport.items_beside(state, fleet.current(state, words[0]), unit.cover)
        vehicles = self.beside(state, unit) if state.piles else []
        return [each.id for each in vehicles if transport.items_beside(state, each, unit.cover)]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        transport.load(state, fleet.current(state, words[0]), words[1], unit.cover)
        state.change(unit, exposed=True)


class Fetch(_Loading):
    def __init__(self) -> None:
        super().__init__("fetch")
        self.help = "Have a unit unload a vehicle, and take up what it can carry: `fetch LMG1 JEEP`"
        self.asks = (Ask("from", "Which vehicle does {unit} unload?"),)
        self.nothing_to_choose = "no vehicle on its card has a load"

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [each.id for each in self.beside(state, unit) if transport.has_cargo(each)]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        transport.unload(state, fleet.current(state, words[0]), unit.cover)
        carrying.pick_up(state, unit, carrying.EVERYTHING)


class Load(_Loading):
    """Its words are `unload`, passengers and things, in any number. Each is taken if there is still room."""

    def __init__(self) -> None:
        super().__init__("load")
        self.help = "Have a vehicle `unload`, and take on troops and things from the open: `load TR1 1PL 1/1`"
        self.asks = (Ask("take", "What does {unit} take on?"), Ask("take", "What else?", optional=True))
        self.for_vehicles = True
        self.nothing_to_choose = "it has no load, and nothing in the open on its card that it has room for"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.is_vehicle and fleet.chart(unit).capacity else _NOT_A_CARRIER

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        if not words:
            return self.asks[0]
        return self.asks[1] if words[-1] and self.options(state, unit, words) else None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        room = transport.room_in(state, unit) - sum(
            state.units[each].steps for each in words if each in state.units
        )
        troops = [
            other.id
            for other in state.units_at(unit.place, True)
            if other.cover == unit.cover
            and other.steps <= room
            and not transport.why_not_embark(state, other, unit)
        ]
        unload = [UNLOAD] if transport.has_cargo(unit) and not words else []
        return [
            each
            for each in (*unload, *troops, *transport.items_beside(state, unit, unit.cover))
            if each not in words
        ]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        for word in filter(None, words):
            vehicle = state.units[unit.id]
            if word == UNLOAD:
                transport.unload(state, vehicle, vehicle.cover)
            elif word not in state.units:
                transport.load(state, vehicle, word, vehicle.cover)
            elif transport.why_not_embark(state, state.units[word], vehicle) is None:
                transport.embark(state, state.units[word], vehicle)


class _OwnOrder(Order):
    """An order that an HQ gives to something off the map, or carries out itself."""

    def __init__(self, *originators: Role) -> None:
        self.originators, self.needs_hq, self.ordinary = originators, True, False
        self.needs_vehicle = True

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.serves_as(*self.originators) else _ITSELF

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return None if hq.id == unit.id else _ITSELF


def _waiting_helicopters(state: MissionState) -> list[str]:
    busy = state.traffic.ready + state.traffic.damaged
    at_home = lifts.craft_in(state, Zone.PICKUP)
    return [each.id for each in at_home if each.id not in busy and not lifts.is_planned(state, each)]


class Summon(_OwnOrder):
    def __init__(self) -> None:
        super().__init__(Role.CO_HQ)
        self.verb, self.rule = "summon", "4.2.1i"
        self.help = (
            "Call up the helicopter in direct support, to land next turn on a marked zone: `summon CO`"
        )

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if state.away and _waiting_helicopters(state) else _NO_HELICOPTER

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        on_net = communications.radio_on(unit, Net.CO_TAC) is not None
        return None if on_net else communications.OUT_OF_TOUCH

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        fleet.note(state, ready=(*state.traffic.ready, *_waiting_helicopters(state)))


class DesignateZone(_OwnOrder):
    def __init__(self) -> None:
        super().__init__(Role.CO_HQ, *STAFF)
        self.verb, self.rule = "designate-lz", "4.2.1l"
        self.help = "Make a landing zone of the card of the HQ that orders it: `designate-lz XO`"

    def why_not_now(self, state: MissionState) -> Refusal | None:
        on_call = state.away and any(
            not lifts.is_planned(state, each) for each in lifts.craft_in(state, *Zone)
        )
        return None if on_call else _NO_HELICOPTER

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        card = state.terrain.card(unit.place)
        fit = card is not None and card.landable and unit.place not in lifts.zones(state)
        return None if fit else _NOT_LANDABLE

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        """Beyond the limit, the oldest card is given up."""
        most = state.scenario.constants.vehicles.landing_zone_cards
        fleet.note(state, zones=(*state.traffic.zones, unit.place)[-most:])


class MarkZone(Order):
    """11.1.3: the smoke gives no order, whatever it was to stand for. At night a flare serves."""

    def __init__(self) -> None:
        self.verb, self.rule = "mark", "4.2.1c"
        self.help = (
            "Mark a landing zone, or a target for tanks in the valley, with smoke: `mark 1PL red_smoke`"
        )
        self.asks = (Ask("use", "With what does {unit} mark its card?"),)
        self.nothing_to_choose = "it has no coloured smoke by day, or handheld flare by night"

    def why_not_now(self, state: MissionState) -> Refusal | None:
        wanted = state.scenario.has(SpecialRule.VALLEY_TANKS) or (
            state.away and lifts.activations_owed(state)
        )
        return None if wanted else _NOTHING_TO_MARK

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        fit = unit.place in lifts.zones(state) or state.scenario.has(SpecialRule.VALLEY_TANKS)
        return why_not_fit(unit) if fit else _NOTHING_TO_MARK

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [
            each.value for each in lifts.MARKS if each in unit.assets and signals.is_usable(state, unit, each)
        ]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        device = Asset(words[0])
        state.change(unit, assets=carrying.without(unit.assets, device))
        display.enter(state, flares=(*state.ledger.flares, (unit.place, device)))
        state.record("zone_marked", unit=unit.id, device=device.value, place=places.name(unit.place))


def spotter_plane(state: MissionState) -> Unit | None:
    planes = fleet.in_zone(state, Zone.OVERHEAD)
    return next((plane for plane in planes if fleet.is_a(plane, VehicleKind.SPOTTER_PLANE)), None)


class DirectPlane(_OwnOrder):
    def __init__(self) -> None:
        super().__init__(Role.CO_HQ)
        self.verb, self.rule = "fac", "10.8.6"
        self.help = "Have the spotter plane mark a card, or call aircraft onto it: `fac CO smoke_rocket B2`"
        self.asks = (Ask("use", "What does the spotter plane use?"), Ask("at", "On which card?"))
        self.repeatable = True  # its two actions are limited separately
        self.nothing_to_choose = "the plane has done all that it can in this impulse"

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if state.away and spotter_plane(state) else _NO_PLANE

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if words:
            return map(places.name, self._cards(state, words[0]))
        return [word for word in (ROCKET, *attacks.fire_missions(state.scenario)) if self._cards(state, word)]

    def _rule(self, word: str) -> str:
        return "4.2.1c" if word == ROCKET else "4.2.4i"

    def _cards(self, state: MissionState, word: str) -> list[int]:
        plane = spotter_plane(state)
        if plane is None or display.has_performed(state, plane, self._rule(word)):
            return []
        if word == ROCKET:
            return [plane.place, *layout.cards_around(state, plane.place)]
        return support.fire_targets(state, plane, *attacks.fire_missions(state.scenario)[word])

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        plane, place = spotter_plane(state), places.named(words[1])
        assert plane is not None
        display.note_performed(state, plane, self._rule(words[0]))
        if words[0] == ROCKET:
            smoke.lay_smoke(state, place, Asset.WP_SMOKE)
            fleet.note(state, rockets=(*state.traffic.rockets, place))
        else:
            support.call_for_fire(state, plane, *attacks.fire_missions(state.scenario)[words[0]], place)


ORDERS: Final = (
    Ready(),
    Embark(),
    Load(),
    Stow(),
    Fetch(),
    Summon(),
    DesignateZone(),
    MarkZone(),
    DirectPlane(),
)
