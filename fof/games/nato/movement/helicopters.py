"""Helicopter movement: insertions and extractions (18.1-18.3)."""

from enum import Enum, auto
from typing import Final

from fof.core.action import Action, Refusal
from fof.games.nato import forces
from fof.games.nato.decisions import NOTHING, Question, hex_actions
from fof.games.nato.movement import lanes, lift
from fof.games.nato.movement.flak import Flak
from fof.games.nato.movement.ground import VIA
from fof.games.nato.movement.orders import (
    CONTAMINATED,
    NOWHERE_TO_GO,
    ON_A_TRAIN,
    ChooseHex,
    Destinations,
    may_fly,
    open_to_passenger,
    why_not_set_out,
)
from fof.games.nato.movement.record import Mission, Operation
from fof.games.nato.notation import place_name
from fof.games.nato.scenario.terms import Lift
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import (
    ASSAULTING,
    DISRUPTED,
    NO_MOVEMENT_SUPPLY,
    ON_TRAIN,
    RESERVE,
    STRATEGIC_RESERVE,
    Unit,
    sector_of,
)
from fof.hexes.sets import Hex, HexSet, first, has, only

INSERT: Final = "insert"
EXTRACT: Final = "extract"
DETOUR: Final = Action("detour")

TOO_DISTANT: Final = Refusal("18.1.8", "helicopters cannot reach the Strategic Reserve Box")
NOTHING_TO_FETCH: Final = Refusal("18.1.4", "only a unit on the map is extracted")
UNFIT: Final = Refusal("18.2.1", "a unit is inserted only if in movement supply and undisrupted")
UNDER_FIRE: Final = Refusal(
    "18.2.1", "an insertion cannot start in an enemy zone that no other friend negates"
)
OUT_OF_RANGE: Final = Refusal("18.1.5", "that hex is beyond the helicopters' range")
NO_WAY_HOME: Final = Refusal("18.1.7", "the helicopters could not get back to their own lines from there")
NOT_HOME: Final = Refusal("18.1.7", "an extraction ends clear of the enemy, on a line to a supplied city")
NO_RESERVE_ASSAULT: Final = Refusal("18.3", "no assault is made in the Reserve Phase")
CAN_WAIT: Final = Refusal(
    "15.2",
    "only a flight that ends near a declared operation is declared now; the rest follow ground movement",
)


class Occasion(Enum):
    """When a flight is ordered."""

    IN_ADVANCE = auto()  # in the Air and Sea Movement Segment, with the operations it joins (15.2)
    MOVEMENT_PHASE = auto()
    RESERVE_PHASE = auto()


def helicopter_segment(state: NatoState, side: int) -> None:
    state.push(HelicopterOrders(side))


class Flight:
    """One passenger's flight as things stand. Each leg takes the path with the least flak.

    `landing` is its destination, once that is known, and `waypoint` a hex that its loaded leg must cross.
    """

    def __init__(
        self,
        state: NatoState,
        unit: Unit,
        mission: Mission,
        in_reserve_phase: bool,
        landing: HexSet = 0,
        waypoint: HexSet = 0,
    ) -> None:
        limits = state.scenario.movement.limits
        self.state = state
        self.unit = unit
        self.mission = mission
        self.in_reserve_phase = in_reserve_phase
        self.range = limits.reserve_helicopter_range if in_reserve_phase else limits.helicopter_range
        self.waypoint = waypoint
        self.flak = Flak(state, unit, landing)
        hostile = self.flak.hexes | state.occupied(1 - unit.side)
        self.home = tracing.near_supplied_city(state, unit.side) & ~hostile  # 18.1.4, 18.1.7

    def why_not_start(self) -> Refusal | None:
        """18.2."""
        unit = self.unit
        if unit.bit & self.state.strikes.contaminated:
            return CONTAMINATED
        if self.mission is Mission.EXTRACT:
            return None if unit.on_map else NOTHING_TO_FETCH
        if unit.has(NO_MOVEMENT_SUPPLY | DISRUPTED):
            return UNFIT
        return UNDER_FIRE if unit.bit & self.flak.hexes else None

    def destinations(self) -> Destinations:
        state, unit = self.state, self.unit
        where = open_to_passenger(state, unit)
        where.keep(self._in_range(), OUT_OF_RANGE)
        if self.mission is Mission.EXTRACT:
            where.keep(self.home, NOT_HOME)
            return where
        if self.in_reserve_phase:
            where.bar(state.occupied(1 - unit.side), NO_RESERVE_ASSAULT)
        lift.bar_unlawful_assaults(state, unit, where)
        where.keep(self._within(self.home, self.range), NO_WAY_HOME)
        return where

    def _in_range(self) -> HexSet:
        if self.waypoint:
            return self._within(self.waypoint, self.range - self._to_waypoint())
        return self._within(self._origin(), self.range - (0 if self.unit.on_map else 1))

    def _to_waypoint(self) -> int:
        """The flight to a waypoint is as short as it can be."""
        return next(
            steps for steps in range(self.range) if self._within(self.unit.bit, steps) & self.waypoint
        )

    def waypoints(self, destinations: HexSet) -> HexSet:
        """The hexes from which a flight over them could still reach one of these."""
        hexes = 0
        for steps in range(1, self.range):
            hexes |= self._within(self.unit.bit, steps) & self._within(destinations, self.range - steps)
        return hexes & ~self.unit.bit

    def _origin(self) -> HexSet:
        """The passenger's hex, or the map edge that its reinforcement box adjoins (18.1.8)."""
        if self.unit.on_map:
            return self.unit.bit
        return self.state.board.sectors[sector_of(self.unit.hex)].edge & self.state.scenario.in_play

    def _within(self, hexes: HexSet, steps: int) -> HexSet:
        sky = self.state.scenario.in_play
        return lanes.spread(self.state.board.all_sides, hexes, sky, steps).among(sky | hexes)

    def loaded_leg(self, destination: Hex) -> list[Hex]:
        if self.waypoint:
            steps = self._to_waypoint()
            onward = self.flak.safest_leg(self.waypoint, only(destination), self.range - steps)
            return self.flak.safest_leg(self.unit.bit, self.waypoint, steps) + onward
        if self.unit.on_map:
            return self.flak.safest_leg(self.unit.bit, only(destination), self.range)
        back = self.flak.safest_leg(only(destination), self._origin(), self.range - 1)
        return [*reversed(back), destination]

    def empty_leg(self, destination: Hex) -> list[Hex]:
        if self.mission is Mission.EXTRACT:
            return self.flak.safest_leg(self.home, self.unit.bit, self.range)
        return self.flak.safest_leg(only(destination), self.home, self.range)

    def fly(self, destination: Hex) -> None:
        """The passenger shares the command's fate only while aboard (19.1.3)."""
        state, unit = self.state, self.unit
        loaded, empty = self.loaded_leg(destination), self.empty_leg(destination)
        numbers = [state.board.number(hex_) for hex_ in loaded]
        start = place_name(state.board, unit.hex)
        state.record("flight", unit=unit.name, mission=self.mission.value, start=start, path=numbers)
        if self.mission is Mission.EXTRACT and self._loses_command(empty):
            return
        if self._loses_command(loaded):
            forces.eliminate(state, unit.id, "flak")
            return
        assault = has(state.occupied(1 - unit.side), destination)
        state.put(state.units[unit.id].at(destination).marked(ASSAULTING if assault else 0))
        mission = self.mission.value
        state.record("landed", unit=unit.name, start=start, hex=numbers[-1], mission=mission, assault=assault)
        if self.mission is Mission.INSERT:
            forces.claim(state, unit.side, destination)  # 33.2.1.2
            self._loses_command(empty)

    def _loses_command(self, leg: list[Hex]) -> bool:
        lost = self.flak.shoots_down(leg)
        if lost:
            lift.lose_command(self.state, self.unit.side, Lift.HELICOPTER)
        return lost


def why_not_fly(state: NatoState, unit: Unit, mission: Mission, occasion: Occasion) -> Refusal | None:
    if not unit.counter.flies:
        return lift.CANNOT_FLY
    if unit.hex == STRATEGIC_RESERVE:
        return TOO_DISTANT
    if unit.has(ON_TRAIN):
        return ON_A_TRAIN
    if occasion is Occasion.IN_ADVANCE and not state.lift.declared:
        return CAN_WAIT
    in_reserve_phase = occasion is Occasion.RESERVE_PHASE
    refusal = lift.why_no_command(state, unit, mission) or (
        None if in_reserve_phase else why_not_set_out(unit)
    )
    if refusal is not None:
        return refusal
    flight = Flight(state, unit, mission, in_reserve_phase)
    return flight.why_not_start() or (None if _destinations(flight, occasion).hexes else NOWHERE_TO_GO)


def _destinations(flight: Flight, occasion: Occasion) -> Destinations:
    state = flight.state
    where = flight.destinations()
    lift.bar_late_declarations(state, where)
    if occasion is Occasion.IN_ADVANCE:
        declared = 0
        for operation in state.lift.declared:
            declared |= only(operation.destination)
        where.keep(
            state.board.grid.within(declared, state.scenario.movement.limits.declaration_range), CAN_WAIT
        )
    return where


class FlyTo(ChooseHex):
    def __init__(
        self, side: int, unit: int, mission: Mission, occasion: Occasion, waypoint: HexSet = 0
    ) -> None:
        super().__init__(side, unit, first(waypoint) if waypoint else NOTHING)
        self.waypoint = waypoint
        self.mission = mission
        self.occasion = occasion

    def flight(self, state: NatoState, landing: HexSet = 0) -> Flight:
        return Flight(
            state,
            state.units[self.unit],
            self.mission,
            self.occasion is Occasion.RESERVE_PHASE,
            landing,
            self.waypoint,
        )

    def prompt(self, state: NatoState) -> str:
        return f"Where do the helicopters set {state.units[self.unit].name} down?"

    def destinations(self, state: NatoState) -> Destinations:
        return _destinations(self.flight(state), self.occasion)

    def waypoints(self, state: NatoState) -> HexSet:
        return 0 if self.waypoint else self.flight(state).waypoints(self.destinations(state).hexes)

    def choices(self, state: NatoState) -> list[Action]:
        actions = super().choices(state)
        return [*actions, DETOUR] if len(actions) > 1 and self.waypoints(state) else actions

    def choose(self, state: NatoState, action: Action) -> None:
        if action == DETOUR:
            state.push(FlyOver(self))
        else:
            super().choose(state, action)

    def note(self, state: NatoState, hex_: Hex) -> str:
        flight = self.flight(state, only(hex_))
        risk = lift.risk_note(flight.flak.chance_of_loss(flight.loaded_leg(hex_)))
        empty = flight.flak.chance_of_loss(flight.empty_leg(hex_))
        if empty:
            risk += f", {round(100 * empty)}% for the empty helicopters"
        return f"assault, {risk}" if has(state.occupied(1 - self.side), hex_) else risk

    def go(self, state: NatoState, hex_: Hex) -> None:
        unit = state.units[self.unit]
        if self.occasion is not Occasion.RESERVE_PHASE:
            lift.declare(state, unit, self.mission, hex_, self.waypoint)
            return
        lift.use_commands(state, unit, self.mission)
        state.unmark(unit.id, RESERVE)
        self.flight(state).fly(hex_)


class FlyOver(Question):
    def __init__(self, flight: FlyTo) -> None:
        super().__init__(flight.side, flight.unit)
        self.flight = flight
        self.mission = flight.mission

    def prompt(self, state: NatoState) -> str:
        return f"Over which hex do the helicopters carry {state.units[self.unit].name}?"

    def choices(self, state: NatoState) -> list[Action]:
        return hex_actions(state, VIA, self.flight.waypoints(state))

    def choose(self, state: NatoState, action: Action) -> None:
        waypoint = only(state.board.hex(action.target))
        state.push(FlyTo(self.side, self.unit, self.mission, self.flight.occasion, waypoint))

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        return OUT_OF_RANGE if action.kind == VIA else None


class HelicopterOrders(lift.LiftOrders):
    def prompt(self, state: NatoState) -> str:
        return "Helicopter movement: insert an airborne or airmobile unit, or extract one from the front."

    def verbs(self) -> tuple[str, ...]:
        return INSERT, EXTRACT

    def why_not(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        return why_not_fly(state, unit, Mission(verb), Occasion.MOVEMENT_PHASE)

    def able(self, state: NatoState, verb: str) -> list[Unit]:
        return self.able_among(state, verb, state.roll(self.side, may_fly))

    def order(self, state: NatoState, verb: str, unit: Unit) -> None:
        state.push(FlyTo(self.side, unit.id, Mission(verb), Occasion.MOVEMENT_PHASE))

    def waiting(self, state: NatoState) -> list[Operation]:
        return list(state.lift.declared)

    def launch(self, state: NatoState) -> None:
        for operation in self.waiting(state):
            _carry_out(state, operation)

    def finish(self, state: NatoState) -> None:
        self.launch(state)


def _carry_out(state: NatoState, operation: Operation) -> None:
    """A flight that friendly moves have made unlawful since it was declared is called off."""
    lift.strike_off(state, operation)
    flight = Flight(
        state,
        state.units[operation.unit],
        operation.mission,
        False,
        only(operation.destination),
        operation.waypoint,
    )
    if flight.why_not_start() is None and has(flight.destinations().hexes, operation.destination):
        flight.fly(operation.destination)
    else:
        state.record("called off", unit=flight.unit.name, hex=state.board.number(operation.destination))
