"""The ways in which a unit could still move this phase, and their risks."""

from functools import cache, cached_property, reduce
from operator import or_
from typing import Final

from fof.core.luck import DIE
from fof.games.nato import airspace, zoc
from fof.games.nato.decisions import Question
from fof.games.nato.movement import (
    ferry,
    gdp_limits,
    helicopters,
    interception,
    lift,
    rail,
    transport,
)
from fof.games.nato.movement.air_sea import AIRLIFT, SEALIFT, AirAndSeaOrders
from fof.games.nato.movement.ferry import FLY, SHIP, FerryTo
from fof.games.nato.movement.flak import Flak
from fof.games.nato.movement.ground import MOVE, GroundOrders, MoveTo
from fof.games.nato.movement.helicopters import INSERT, Flight, FlyTo, HelicopterOrders, Occasion
from fof.games.nato.movement.orders import Orders, crowded, why_not_set_out
from fof.games.nato.movement.paths import GroundMove
from fof.games.nato.movement.rail import RAIL, RailOrders, RailTo
from fof.games.nato.movement.record import COMMAND_FOR, Mission
from fof.games.nato.movement.reserves import ReserveOrders
from fof.games.nato.movement.transport import TransportTo
from fof.games.nato.scenario.terms import Exposure, Lift
from fof.games.nato.state import NatoState
from fof.games.nato.units import ENTRAINED, MOVED, ON_TRAIN, RESERVE, STRATEGIC_RESERVE, Unit
from fof.hexes.sets import Hex, HexSet, has

STAY: Final = "stay"
COMMANDS: Final = {mission.value: command for mission, command in COMMAND_FOR.items()}
BY_AIR_OR_SEA: Final = (AIRLIFT, SEALIFT, FLY, SHIP)


class Way:
    """One way of moving a unit. `verb` orders it; `command` is the lift command that it takes.

    `hexes` have room for it now. `reach` adds the `full` ones, which others would have to leave.
    """

    def __init__(self, state: NatoState, unit: Unit, verb: str, hexes: HexSet, full: HexSet = 0) -> None:
        self._state = state
        self.unit = unit
        self.verb = verb
        self.hexes = hexes
        self.reach = hexes | full
        self.command = COMMANDS.get(verb)
        self.is_safe = verb in (STAY, MOVE, RAIL)

    @cached_property
    def unhurried(self) -> HexSet:
        """The hexes that the unit reaches with half of its allowance left for the Reserve Phase (28.1)."""
        reach = GroundMove(self._state, self.unit, False).tactical() if self.verb == MOVE else None
        return 0 if reach is None else reduce(or_, reach.rings[: (len(reach.rings) - 1) // 2 + 1])

    def risk(self, hex_: Hex) -> float:
        """The chance that the unit is lost at a destination, taking the way there to be no worse."""
        if self.is_safe:
            return 0.0
        if self.command is Lift.HELICOPTER:
            return self._flak.chance_of_loss([hex_])
        hostile_sky, ezoc = self._hazards
        if self.command is None:
            exposure = Exposure.FRIENDLY
        else:
            exposure = Exposure.ENEMY if has(hostile_sky, hex_) else Exposure.CONTESTED
        attempt = interception.attempt_on(self._state, self.unit.side, exposure, has(ezoc, hex_))
        return _chance_of_interception(attempt.value - attempt.modifier if attempt.value else 0)

    @cached_property
    def _flak(self) -> Flak:
        return Flak(self._state, self.unit)

    @cached_property
    def _hazards(self) -> tuple[HexSet, HexSet]:
        return airspace.enemy(self._state, self.unit.side), zoc.ezoc(self._state, self.unit.side)


@cache
def _chance_of_interception(highest_roll: int) -> float:
    return sum(one + other <= highest_roll for one in DIE for other in DIE) / len(DIE) ** 2


def verbs_to_come(decision: Question) -> tuple[str, ...]:
    """The ways of moving that this segment and the later ones of its phase allow."""
    if isinstance(decision, RailOrders | RailTo):
        return (RAIL,)
    if isinstance(decision, AirAndSeaOrders | TransportTo | FerryTo):
        return (*BY_AIR_OR_SEA, MOVE)
    if isinstance(decision, GroundOrders | MoveTo | ReserveOrders):
        return (MOVE,) if is_reserve_phase(decision) else (MOVE, INSERT)
    return (INSERT,) if isinstance(decision, HelicopterOrders | FlyTo) else ()


def verb_chosen(decision: Question) -> str:
    """The order that led to a question of where a unit goes."""
    if isinstance(decision, TransportTo | FlyTo):
        return decision.mission.value
    if isinstance(decision, FerryTo):
        return SHIP if decision.by_sea else FLY
    return RAIL if isinstance(decision, RailTo) else MOVE


def is_reserve_phase(decision: Question) -> bool:
    if isinstance(decision, FlyTo):
        return decision.occasion is Occasion.RESERVE_PHASE
    return isinstance(decision, ReserveOrders) or (isinstance(decision, MoveTo) and decision.in_reserve_phase)


def ways_of(state: NatoState, unit: Unit, decision: Question) -> list[Way]:
    """A unit's ways of moving, in this segment and the later ones of its phase."""
    in_reserve_phase = is_reserve_phase(decision)
    if not unit.has(RESERVE) if in_reserve_phase else unit.has(MOVED):
        return []
    verbs = verbs_to_come(decision)
    if not unit.counter.flies and not unit.counter.marine and not unit.in_box:
        verbs = tuple(verb for verb in verbs if verb in (MOVE, RAIL, SHIP))
    if isinstance(decision, Orders):
        here = [verb for verb in verbs if verb != MOVE and verb in decision.verbs()]
        barred = [verb for verb in here if decision.why_not(state, verb, unit)]
        verbs = tuple(verb for verb in verbs if verb not in barred)
    ways = [
        _on_foot(state, unit, in_reserve_phase)
        if verb == MOVE
        else Way(state, unit, verb, _destinations(state, unit, verb))
        for verb in verbs
    ]
    return [way for way in ways if way.hexes]


def can_be_ordered(state: NatoState, orders: Orders) -> dict[int, list[str]]:
    """The ways in which this very segment could move each unit, if any."""
    verbs: dict[int, list[str]] = {}
    for verb in verbs_to_come(orders):
        for unit in orders.able(state, verb) if verb in orders.verbs() else ():
            verbs.setdefault(unit.id, []).append(verb)
    return verbs


def _on_foot(state: NatoState, unit: Unit, in_reserve_phase: bool) -> Way:
    if not in_reserve_phase and (
        why_not_set_out(unit)
        or unit.has(ON_TRAIN)
        or unit.hex == STRATEGIC_RESERVE
        or gdp_limits.why_not_its_turn(state, unit)
    ):
        return Way(state, unit, MOVE, 0)
    hexes = GroundMove(state, unit, in_reserve_phase).within_reach().hexes
    full = hexes & crowded(state, unit)
    return Way(state, unit, MOVE, hexes & ~full, 0 if in_reserve_phase else full)


def _destinations(state: NatoState, unit: Unit, verb: str) -> HexSet:
    if verb == RAIL and unit.has(ENTRAINED) and unit.hex != STRATEGIC_RESERVE:
        return rail.rail_destinations(state, unit).hexes
    if verb == AIRLIFT and transport.why_not_airlift(state, unit) is None:
        return transport.air_destinations(state, unit).hexes
    if verb == SEALIFT and transport.why_not_sealift(state, unit) is None:
        return transport.sea_destinations(state, unit).hexes
    if verb == FLY and ferry.why_not_fly(state, unit) is None:
        return ferry.air_destinations(state, unit).hexes
    if verb == SHIP and ferry.why_not_ship(state, unit) is None:
        return ferry.sea_destinations(state, unit).hexes
    if (
        verb == INSERT
        and helicopters.why_not_fly(state, unit, Mission.INSERT, Occasion.MOVEMENT_PHASE) is None
    ):
        where = Flight(state, unit, Mission.INSERT, False).destinations()
        lift.bar_late_declarations(state, where)
        return where.hexes
    return 0
