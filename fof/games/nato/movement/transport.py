"""Air and sea transport, with paradrops and amphibious operations (16.0)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.nato import airspace, forces, zoc
from fof.games.nato.movement import interception, lanes, lift
from fof.games.nato.movement.orders import NOWHERE_TO_GO, ChooseHex, Destinations, open_to_passenger
from fof.games.nato.movement.record import Mission, Operation
from fof.games.nato.notation import place_name
from fof.games.nato.scenario.terms import Exposure, Terrain
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import ASSAULTING, EVACUATED, NO_MOVEMENT_SUPPLY, PASSENGER, Unit, sector_of
from fof.hexes.sets import Hex, HexSet, has, less, only

NOT_A_CITY: Final = Refusal("16.1.1", "air transport starts from a city or a box")
NOT_MARINES: Final = Refusal("16.2.1", "only marines use sea transport")
NOT_ON_THE_COAST: Final = Refusal("16.2.1", "sea transport starts and ends in a port or on the coast")
ENEMY_AIRSPACE: Final = Refusal("16.0", "only a paradrop or an amphibious operation may use enemy airspace")
UNSUPPLIED: Final = Refusal("16.1.1", "plain transport starts and ends where the unit has movement supply")
MOUNTAIN: Final = Refusal("16.1.1", "no transport aircraft lands in the mountains")
NO_DROP_ZONE: Final = Refusal(
    "16.1.3", "a paradrop needs clear or marsh terrain, and that hex is not safe for plain transport"
)
NEEDS_A_PORT: Final = Refusal("16.2", "sea transport from a beach must end in a friendly port")
CLOSED_WATERS: Final = Refusal("16.2.5", "that sea zone is closed to your transports")
BLOCKADED: Final = Refusal("16.2.1.1", "an inland port must be supplied, with no enemy down its river")
NO_ESCORT: Final = Refusal("16.2.4", "the Baltic Corps HQ lands only where marines are, or are declared")


def why_not_airlift(state: NatoState, unit: Unit) -> Refusal | None:
    if not unit.counter.flies:
        return lift.CANNOT_FLY
    refusal = lift.why_no_command(state, unit, Mission.AIRLIFT) or lift.why_not_board(state, unit)
    if refusal is not None:
        return refusal
    if unit.bit & ~state.board.cities:
        return NOT_A_CITY
    return _why_insecure(state, unit) or (None if _has_an_airlift(state, unit) else NOWHERE_TO_GO)


def why_not_sealift(state: NatoState, unit: Unit) -> Refusal | None:
    if not unit.counter.marine:
        return NOT_MARINES
    if sector_of(unit.hex):
        return lift.NOT_FROM_A_BOX
    refusal = lift.why_no_command(state, unit, Mission.SEALIFT) or lift.why_not_board(state, unit)
    if refusal is not None:
        return refusal
    if unit.bit & ~(state.board.coastal | state.board.ports):
        return NOT_ON_THE_COAST
    if unit.bit & ~lanes.transport_waters(state, unit.side):
        return CLOSED_WATERS
    if unit.bit & lanes.blockaded_ports(state, unit.side):
        return BLOCKADED
    if unit.bit & ~state.board.coastal:
        refusal = _why_insecure(state, unit)  # only a beach can be evacuated (16.2.3)
    return refusal or (None if sea_destinations(state, unit).hexes else NOWHERE_TO_GO)


def _why_insecure(state: NatoState, unit: Unit) -> Refusal | None:
    """Why plain transport could not start from where a unit is (16.1.1, 16.2.1)."""
    if not unit.on_map:
        return None
    if unit.bit & zoc.ezoc(state, unit.side):
        return lift.ENEMY_ZONE
    if unit.bit & airspace.enemy(state, unit.side):
        return ENEMY_AIRSPACE
    if unit.has(NO_MOVEMENT_SUPPLY) or not tracing.movement_supply(state, unit, unit.bit):
        return UNSUPPLIED
    return None


def _bar_insecure(state: NatoState, unit: Unit, where: Destinations, unless: HexSet) -> None:
    """Bar the hexes in which plain transport may not end, other than those of `unless`."""
    side = unit.side
    where.bar((zoc.ezoc(state, side) | state.occupied(1 - side)) & ~unless, lift.ENEMY_ZONE)
    where.bar(airspace.enemy(state, side) & ~unless, ENEMY_AIRSPACE)
    if plain := less(where.hexes, unless):
        where.keep(tracing.movement_supply(state, unit, plain) | unless, UNSUPPLIED)


def _open_for_transport(state: NatoState, unit: Unit) -> Destinations:
    where = open_to_passenger(state, unit)
    lift.bar_late_declarations(state, where)
    lift.bar_unlawful_assaults(state, unit, where)
    return where


def air_destinations(state: NatoState, unit: Unit) -> Destinations:
    """Plain air transport (16.1.1), and for airborne units every drop zone besides (16.1.3)."""
    terrain = state.board.hexes_of
    where = _open_for_transport(state, unit)
    where.bar(terrain[Terrain.MOUNTAIN], MOUNTAIN)
    drop_zones = _drop_zones(state, unit)
    plain = Destinations(less(where.hexes, drop_zones)) if unit.counter.airborne else where
    _bar_insecure(state, unit, plain, 0)
    plain.keep(_clear_of_enemy_airspace(state, unit, Mission.AIRLIFT, plain.hexes), ENEMY_AIRSPACE)
    if unit.counter.airborne:
        where.keep(plain.hexes | drop_zones, NO_DROP_ZONE)
    return where


def _drop_zones(state: NatoState, unit: Unit) -> HexSet:
    terrain = state.board.hexes_of
    return terrain[Terrain.CLEAR] | terrain[Terrain.MARSH] if unit.counter.airborne else 0


def _has_an_airlift(state: NatoState, unit: Unit) -> bool:
    """A drop zone is the quicker found."""
    if unit.counter.airborne and _open_for_transport(state, unit).hexes & _drop_zones(state, unit):
        return True
    return air_destinations(state, unit).hexes != 0


def sea_destinations(state: NatoState, unit: Unit) -> Destinations:
    """Plain sea transport (16.2.1), a landing from a port, or an evacuation to one (16.2.3)."""
    board = state.board
    side = unit.side
    ports = lanes.friendly_ports(state, side)
    waters = lanes.transport_waters(state, side)
    secure = _why_insecure(state, unit) is None
    where = _open_for_transport(state, unit)
    where.keep(board.coastal | ports, NOT_ON_THE_COAST)
    where.keep(lanes.by_sea(state, unit, waters, where.hexes), CLOSED_WATERS)
    where.bar(lanes.blockaded_ports(state, side), BLOCKADED)
    beaches = 0
    if not secure or unit.bit & ~ports:
        where.keep(ports, NEEDS_A_PORT)
    else:
        beaches = board.coastal & _escorted(state, unit)
    if unit.counter.is_hq and secure:
        plain = Destinations(where.hexes)
        _bar_plain_sea_transport(state, unit, plain, 0)
        where.keep(plain.hexes | beaches, NO_ESCORT)
    elif secure:
        _bar_plain_sea_transport(state, unit, where, beaches)
    else:
        _bar_insecure(state, unit, where, 0)
    return where


def _bar_plain_sea_transport(state: NatoState, unit: Unit, where: Destinations, unless: HexSet) -> None:
    _bar_insecure(state, unit, where, unless)
    plain = less(where.hexes, unless)
    where.keep(_clear_of_enemy_airspace(state, unit, Mission.SEALIFT, plain) | unless, ENEMY_AIRSPACE)


def _escorted(state: NatoState, unit: Unit) -> HexSet:
    """Where a unit may make a landing: anywhere, but an HQ only with marines (16.2.4)."""
    if not unit.counter.is_hq:
        return state.board.grid.all
    hexes = 0
    for other in state.units_of(unit.side):
        if other.counter.marine and other.counter.is_maneuver:
            hexes |= other.bit
    for operation in state.lift.declared:
        if operation.mission is Mission.SEALIFT and operation.unit != unit.id:
            hexes |= only(operation.destination)
    return hexes


def _clear_of_enemy_airspace(state: NatoState, unit: Unit, mission: Mission, among: HexSet) -> HexSet:
    """Those of some hexes to which a unit can be taken without entering enemy airspace."""
    safe = ~airspace.enemy(state, unit.side)
    if mission is Mission.AIRLIFT:
        return lanes.by_air(state, unit, safe, among)
    return lanes.by_sea(state, unit, lanes.transport_waters(state, unit.side) & safe, among)


def attempt_against(state: NatoState, unit: Unit, mission: Mission, hex_: Hex) -> interception.Attempt:
    """The interception that a transport faces on its safest route (17.1.1, 17.1.2)."""
    avoidable = _clear_of_enemy_airspace(state, unit, mission, only(hex_)) != 0
    in_ezoc = (unit.bit | only(hex_)) & zoc.ezoc(state, unit.side) != 0
    exposure = Exposure.CONTESTED if avoidable else Exposure.ENEMY
    return interception.attempt_on(state, unit.side, exposure, in_ezoc)


class TransportTo(ChooseHex):
    def __init__(self, side: int, unit: int, mission: Mission) -> None:
        super().__init__(side, unit)
        self.mission = mission

    def prompt(self, state: NatoState) -> str:
        by = "air" if self.mission is Mission.AIRLIFT else "sea"
        return f"Where does {state.units[self.unit].name} land by {by}? Landing on the enemy is an assault."

    def destinations(self, state: NatoState) -> Destinations:
        unit = state.units[self.unit]
        return (
            air_destinations(state, unit)
            if self.mission is Mission.AIRLIFT
            else sea_destinations(state, unit)
        )

    def note(self, state: NatoState, hex_: Hex) -> str:
        risk = lift.risk_note(attempt_against(state, state.units[self.unit], self.mission, hex_).chance())
        return f"assault, {risk}" if has(state.occupied(1 - self.side), hex_) else risk

    def go(self, state: NatoState, hex_: Hex) -> None:
        lift.declare(state, state.units[self.unit], self.mission, hex_)


def carry_out(state: NatoState, operations: list[Operation]) -> None:
    """Operations declared together set out together, so none changes the risks of another."""
    sailings = [_Sailing(state, operation) for operation in operations]
    for sailing in sailings:
        if not sailing.needs_escort:
            sailing.arrive(state)
    for sailing in sailings:
        if sailing.needs_escort:
            sailing.follow_the_marines(state)


class _Sailing:
    """A transport under way, with what it faced as it set out."""

    def __init__(self, state: NatoState, operation: Operation) -> None:
        unit = state.units[operation.unit]
        self.operation = operation
        self.unit = unit
        self.attempt = attempt_against(state, unit, operation.mission, operation.destination)
        self.evacuation = _why_insecure(state, unit) is not None
        self.from_port = not unit.bit & ~lanes.friendly_ports(state, unit.side)
        self.needs_escort = False
        if unit.counter.is_hq and not self.evacuation:
            plain = Destinations(only(operation.destination))
            _bar_plain_sea_transport(state, unit, plain, 0)
            self.needs_escort = not plain.hexes

    def follow_the_marines(self, state: NatoState) -> None:
        """The HQ turns back if no marines have got ashore (16.2.4)."""
        destination = self.operation.destination
        if any(unit.counter.marine for unit in state.units_at(destination, self.unit.side)):
            self.arrive(state)
            return
        lift.strike_off(state, self.operation)
        state.record("called off", unit=self.unit.name, hex=state.board.number(destination))

    def arrive(self, state: NatoState) -> None:
        operation, unit = self.operation, self.unit
        number = state.board.number(operation.destination)
        lift.strike_off(state, operation)
        for _ in range(unit.steps):
            if self.attempt.succeeds(state, unit.name, number):
                forces.lose_step(state, unit.id, "interception")
                lift.lose_command(state, unit.side, operation.command)
        survivor = state.units[unit.id]
        if survivor.hex != unit.hex:
            return
        assault = has(state.occupied(1 - unit.side), operation.destination)
        marks = PASSENGER | (ASSAULTING if assault else 0) | (EVACUATED if self.evacuation else 0)
        if unit.counter.is_hq and self.from_port:
            survivor = survivor.unmarked(NO_MOVEMENT_SUPPLY)  # 16.2.4
        state.put(survivor.at(operation.destination).marked(marks))
        start = place_name(state.board, unit.hex)
        mission = operation.mission.value
        state.record("landed", unit=unit.name, start=start, hex=number, mission=mission, assault=assault)
        if operation.mission is Mission.AIRLIFT:
            forces.claim(state, unit.side, operation.destination)  # 33.2.1.2
