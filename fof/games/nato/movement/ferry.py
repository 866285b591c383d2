"""Air and sea ferry: movement behind the lines, with no lift command (14.0)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.nato import airspace, cities, forces, zoc
from fof.games.nato.movement import interception, lanes
from fof.games.nato.movement.lift import (
    CANNOT_FLY,
    ENEMY_ZONE,
    NOT_FROM_A_BOX,
    risk_note,
    why_not_board,
)
from fof.games.nato.movement.orders import NOWHERE_TO_GO, ChooseHex, Destinations, open_to_passenger
from fof.games.nato.notation import place_name
from fof.games.nato.scenario.terms import Exposure
from fof.games.nato.state import NatoState
from fof.games.nato.units import MOVED, NO_MOVEMENT_SUPPLY, PASSENGER, SPENT, Unit, sector_of
from fof.hexes.sets import Hex, HexSet, only

FLY: Final = "fly"
SHIP: Final = "ship"

UNSUPPLIED: Final = Refusal("10.5.3", "a unit without movement supply cannot be ferried")
CITY_TO_CITY: Final = Refusal("14.1", "an air ferry runs between friendly cities")
PORT_TO_PORT: Final = Refusal("14.2", "a sea ferry runs between friendly ports")
FRIENDLY_AIRSPACE: Final = Refusal("11.8.1", "a ferry starts and ends in friendly airspace")
NO_SAFE_ROUTE: Final = Refusal(
    "14.0", "a ferry's route must avoid enemy aircraft, units and zones of control"
)
PORT_FULL: Final = Refusal("14.2.3", "that would exceed the port's capacity")
CLOSED_WATERS: Final = Refusal("14.2.4", "that sea zone is closed to your ferries")


def why_not_fly(state: NatoState, unit: Unit) -> Refusal | None:
    if not unit.counter.flies:
        return CANNOT_FLY
    if unit.bit & ~state.board.cities:
        return CITY_TO_CITY
    return _why_not_embark(state, unit) or (None if air_destinations(state, unit).hexes else NOWHERE_TO_GO)


def why_not_ship(state: NatoState, unit: Unit) -> Refusal | None:
    if sector_of(unit.hex):
        return NOT_FROM_A_BOX
    if unit.bit & ~state.board.ports:
        return PORT_TO_PORT
    refusal = _why_not_embark(state, unit)
    if refusal is not None:
        return refusal
    if unit.bit & _full_ports(state, unit):
        return PORT_FULL
    if unit.bit & ~lanes.ferry_waters(state, unit.side):
        return CLOSED_WATERS
    return None if sea_destinations(state, unit).hexes else NOWHERE_TO_GO


def _why_not_embark(state: NatoState, unit: Unit) -> Refusal | None:
    """14.1.1 and 14.2.1."""
    refusal = why_not_board(state, unit)
    if refusal is not None:
        return refusal
    if unit.has(NO_MOVEMENT_SUPPLY):
        return UNSUPPLIED
    if unit.bit & zoc.ezoc(state, unit.side):
        return ENEMY_ZONE
    return FRIENDLY_AIRSPACE if unit.bit & ~airspace.friendly(state, unit.side) else None


def air_destinations(state: NatoState, unit: Unit) -> Destinations:
    where = _behind_the_lines(state, unit)
    where.keep(cities.controlled(state, unit.side), CITY_TO_CITY)
    if where.hexes:
        where.keep(lanes.by_air(state, unit, ~_dangers(state, unit.side), where.hexes), NO_SAFE_ROUTE)
    return where


def sea_destinations(state: NatoState, unit: Unit) -> Destinations:
    waters = lanes.ferry_waters(state, unit.side)
    where = _behind_the_lines(state, unit)
    where.keep(lanes.friendly_ports(state, unit.side), PORT_TO_PORT)
    where.keep(waters, CLOSED_WATERS)
    where.bar(_full_ports(state, unit), PORT_FULL)
    if where.hexes:
        where.keep(
            lanes.by_sea(state, unit, waters & ~_dangers(state, unit.side), where.hexes), NO_SAFE_ROUTE
        )
    return where


def _behind_the_lines(state: NatoState, unit: Unit) -> Destinations:
    where = open_to_passenger(state, unit)
    where.bar(zoc.ezoc(state, unit.side), ENEMY_ZONE)
    where.keep(airspace.friendly(state, unit.side), FRIENDLY_AIRSPACE)
    return where


def _dangers(state: NatoState, side: int) -> HexSet:
    """What a ferry's route avoids. Airspace that neither side covers is no hindrance."""
    return airspace.covered(state, 1 - side) | zoc.ezoc(state, side) | state.occupied(1 - side)


def _full_ports(state: NatoState, unit: Unit) -> HexSet:
    full = 0
    for port in state.board.port_at.values():
        if state.lift.port_traffic.get(port.hex, 0) + unit.steps > port.capacity:
            full |= only(port.hex)
    return full


class FerryTo(ChooseHex):
    def __init__(self, side: int, unit: int, by_sea: bool) -> None:
        super().__init__(side, unit)
        self.by_sea = by_sea

    def prompt(self, state: NatoState) -> str:
        name = state.units[self.unit].name
        return f"To which port does {name} sail?" if self.by_sea else f"To which city does {name} fly?"

    def destinations(self, state: NatoState) -> Destinations:
        unit = state.units[self.unit]
        return sea_destinations(state, unit) if self.by_sea else air_destinations(state, unit)

    def note(self, state: NatoState, hex_: Hex) -> str:
        return risk_note(interception.attempt_on(state, self.side, Exposure.FRIENDLY).chance())

    def go(self, state: NatoState, hex_: Hex) -> None:
        unit = state.units[self.unit]
        number = state.board.number(hex_)
        if self.by_sea:
            traffic = state.lift.port_traffic
            for port in (unit.hex, hex_) if unit.on_map else (hex_,):
                traffic[port] = traffic.get(port, 0) + unit.steps
        start = place_name(state.board, unit.hex)
        state.record("ferried", unit=unit.name, start=start, hex=number, by="sea" if self.by_sea else "air")
        state.put(unit.at(hex_).marked(MOVED | SPENT | PASSENGER))
        attempt = interception.attempt_on(state, self.side, Exposure.FRIENDLY)
        for _ in range(unit.steps):  # 17.1.2
            if attempt.succeeds(state, unit.name, number):
                forces.lose_step(state, unit.id, "interception")
