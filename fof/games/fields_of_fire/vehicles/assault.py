"""Planning an air or amphibious assault (2.7, 11.2.1, 11.3), and setting vehicles up."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from fof.core.steps import do
from fof.games.fields_of_fire import places, reserves, units, victory
from fof.games.fields_of_fire.command.menus.order import Ask, Words
from fof.games.fields_of_fire.command.menus.rallies import TEAM_WORDS
from fof.games.fields_of_fire.command.planning import Amendment, Planning
from fof.games.fields_of_fire.command.reconstitution import SMALLEST_SQUAD
from fof.games.fields_of_fire.mission_tables import Landing
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import assault_craft
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, SpecialRule
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.traffic import Traffic
from fof.games.fields_of_fire.vehicle_tables import AIRCRAFT, LIFTS, Zone
from fof.games.fields_of_fire.vehicles import driving, fleet, lifts, results, transport

NO_VEHICLE: Final = "none"
LONGEST_DELAY: Final = 4
_CHANGES_OF_SEAT: Final = 2  # one to make room for another, and one to sit down again
_FIRST_ABOARD: Final = (Role.PLT_HQ, Role.CO_HQ, Role.SQUAD, Role.OBSERVER, Role.MACHINE_GUN)


def set_up(state: MissionState) -> None:
    """Once the company's plan is accepted."""
    _seat_riders(state)
    if state.scenario.mission.airlift is not None:
        _plan_assault(state)


def _seat_riders(state: MissionState) -> None:
    """10.2.1: they begin on their vehicle's card. The radio jeep comes only if its observer takes it."""
    for vehicle in fleet.on_map(state, True):
        riders = fleet.passengers(state, vehicle)
        for rider in riders:
            state.change(rider, place=vehicle.place, cover=None, fpl=None)
        if fleet.chart(vehicle).radio_for and not riders:
            units.remove(state, vehicle)
    fleet.park_empty_jeeps(state)


def _plan_assault(state: MissionState) -> None:
    airlift = state.scenario.mission.airlift
    assert airlift is not None
    craft = assault_craft(airlift)
    for line, _ in craft:
        fleet.send_away(state, units.muster(state, line, state.sector.landing_zones[0]), Zone.PICKUP)
    fleet.note(state, landings={line.id: turn for line, turn in craft})
    for unit in sorted(units.company_infantry(state), key=lambda each: _precedence(state, each)):
        seats = [
            each
            for each in lifts.craft_in(state, Zone.PICKUP)
            if not transport.why_not_seat(state, unit, each)
        ]
        if seats and not unit.aboard:
            state.change(unit, aboard=seats[0].id)
    question = "Your staff has drawn up a landing plan: `units` shows who is aboard what."
    state.push(Planning(question, AMENDMENTS), do(_emplane))


def _precedence(state: MissionState, unit: Unit) -> tuple[int, bool, int]:
    """A platoon at a time, with the CO HQ and the observers behind the first, and the staff last."""
    rank = _FIRST_ABOARD.index(unit.role) if unit.role in _FIRST_ABOARD else len(_FIRST_ABOARD)
    first = min(other.platoon for other in state.side(True) if other.platoon or other is unit)
    if unit.role in (Role.CO_HQ, Role.OBSERVER) and not state.patrol.platoon:
        return max(1, first), True, rank
    return unit.platoon or len(state.units), False, rank


def _emplane(state: MissionState) -> None:
    airlift = state.scenario.mission.airlift
    assert airlift is not None
    for unit in units.company_infantry(state):
        if unit.aboard in state.away:
            fleet.send_away(state, unit, Zone.ABOARD)
        elif not unit.aboard and airlift.one_lift:
            reserves.set_aside(state, unit)
        elif not unit.aboard:
            fleet.send_away(state, unit, Zone.PICKUP)
    for craft in lifts.craft_in(state, Zone.PICKUP):
        if state.traffic.landings[craft.id] == 1 and fleet.passengers(state, craft):
            fleet.send_away(state, craft, Zone.INBOUND)
    _station_tanks(state)


def _station_tanks(state: MissionState) -> None:
    """With no Staging Area, they spread along row 1 and keep clear of the landing zones if they can."""
    for vehicle in fleet.on_map(state, True):
        riders = fleet.passengers(state, vehicle)
        cards = [
            place for place in layout.row_places(state, 1) if not driving.why_not_stand(state, place, True)
        ]
        place = min(cards, key=lambda each: _crowding(state, each), default=vehicle.place)
        for unit in (vehicle, *riders):
            state.change(unit, place=place)


def _crowding(state: MissionState, place: int) -> tuple[bool, int]:
    return place in state.sector.landing_zones, len(state.units_at(place))


class Board(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "board", "10.2.1"
        self.help = (
            "Have a unit begin aboard a vehicle or a craft of the assault, or `none`: `board FO LIFT2`"
        )
        self.limits = "name an infantry unit, and then a vehicle with room for it, or `none`"
        self.asks = (Ask("aboard", "Aboard what does {unit} begin?"),)

    def times(self, state: MissionState, target: str) -> int:
        return _CHANGES_OF_SEAT

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if state.scenario.has(SpecialRule.VALLEY_TANKS):
            return []
        vehicles = transport.carriers(state) + lifts.craft_in(state, Zone.PICKUP)
        if not words:
            return [unit.id for unit in units.company_infantry(state) if vehicles]
        unit = state.units[words[0]]
        return [*(each.id for each in vehicles if not transport.why_not_seat(state, unit, each)), NO_VEHICLE]

    def apply(self, state: MissionState, words: Words) -> None:
        state.change(state.units[words[0]], aboard="" if words[1] == NO_VEHICLE else words[1])


class DetachToFit(Amendment):
    """So that a squad fits a helicopter. The team begins with no seat."""

    def __init__(self) -> None:
        self.verb, self.rule = "detach", "11.2.1"
        self.limits = "a squad of three steps or more detaches an `assault` team or a `fire` team"
        self.asks = (Ask("as", "Does {unit} detach an `assault` team or a `fire` team?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        squads = [
            unit
            for unit in units.company_infantry(state)
            if unit.role is Role.SQUAD and unit.steps > SMALLEST_SQUAD
        ]
        return list(TEAM_WORDS) if words else [squad.id for squad in squads]

    def apply(self, state: MissionState, words: Words) -> None:
        squad = state.units[words[0]]
        team = units.split_off(state, squad, units.team_type(state.scenario, True, TEAM_WORDS[words[1]]))
        state.change(team, aboard="")
        units.lose_step(state, squad)
        state.record("detached", unit=team.id, source=squad.id, role=team.role.value)


class Delay(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "delay", "11.2.1"
        self.help = "Hold back a wave of the assault, named by its first craft: `delay LIFT5 2`"
        self.limits = "name the first craft of a later wave, and then a number of turns"
        self.asks = (Ask("amount", "By how many turns is the wave of {unit} held back?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        if words:
            return [str(turns) for turns in range(1, LONGEST_DELAY + 1)]
        leaders = {turn: name for name, turn in reversed(state.traffic.landings.items()) if turn > 1}
        return [leaders[turn] for turn in sorted(leaders)]

    def apply(self, state: MissionState, words: Words) -> None:
        landings = state.traffic.landings
        wave, delay = landings[words[0]], int(words[1])
        fleet.note(state, landings={name: turn + delay * (turn == wave) for name, turn in landings.items()})


class Zones(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "zones", "11.2.1"
        self.help = "Move the landing zones along row 1, by naming the leftmost: `zones A1`"
        self.limits = (
            "where the mission leaves the choice, they lie side by side on cards that allow a landing"
        )

    def part(self, target: str) -> str:
        return self.verb

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        row = layout.row_places(state, 1) if state.scenario.mission.map.landing is Landing.ROW_1 else []
        return [places.name(place) for place in row if self._run(state, place)]

    def _run(self, state: MissionState, first: int) -> tuple[int, ...]:
        row = layout.row_places(state, 1)
        cards = row[row.index(first) :][: len(state.sector.landing_zones)]
        fit = [place for place in cards if (card := state.terrain.card(place)) and card.landable]
        return tuple(fit) if len(fit) == len(state.sector.landing_zones) else ()

    def apply(self, state: MissionState, words: Words) -> None:
        state.sector = replace(state.sector, landing_zones=self._run(state, places.named(words[0])))


BOARD: Final[Amendment] = Board()
AMENDMENTS: Final[tuple[Amendment, ...]] = (BOARD, DetachToFit(), Delay(), Zones())


def stand_down(state: MissionState) -> None:
    """3.9: the fires go out, all passengers rejoin, and the company's vehicles wait while it forms up."""
    for place in state.traffic.burning:
        results.add_wreck_marker(state, place)
        state.smoke.pop(place, None)
    for unit in [*state.side(True), *state.away.values()]:
        lent = any(line.id == unit.id for line in state.scenario.company.reserves)
        if fleet.is_a(unit, *LIFTS, *AIRCRAFT) or (unit.is_vehicle and lent):
            fleet.strike_off(state, unit)
        elif unit.is_vehicle:
            fleet.send_away(state, unit, Zone.PARKED)
        elif unit.id in state.away:
            fleet.bring_back(state, unit, layout.starting_places(state)[0])
    state.traffic = Traffic(wrecks=state.traffic.wrecks, zones=state.traffic.zones)


def resume(state: MissionState) -> None:
    """The vehicles that are left return, resupplied. Each patrol on a fresh map is flown in anew."""
    for vehicle in fleet.in_zone(state, Zone.PARKED):
        line = units.roster_unit(state.scenario, vehicle.id)
        assert line is not None
        held = victory.is_secured(state, vehicle.place) and not driving.why_not_stand(
            state, vehicle.place, True
        )
        fleet.strike_off(state, vehicle)
        units.muster(state, line, vehicle.place if held else layout.starting_places(state)[0])
    _seat_riders(state)
    patrol = state.scenario.mission.patrol
    if patrol is not None and patrol.fresh_map:
        state.traffic = Traffic()
        set_up(state)
