"""One unit's move, and what it may do instead."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final, TypeAlias

from fof.core.action import Action, Refusal
from fof.games.ardennes import breakdown, bridges, control, disguise, dumps, night, positions, stacking
from fof.games.ardennes.decisions import (
    NO_SUCH_HEX,
    Question,
    hex_actions,
    place_actions,
    typed_hex,
    unit_actions,
)
from fof.games.ardennes.movement import barriers, offmap, strategic
from fof.games.ardennes.movement.routes import EXHAUSTED, FRESH, Mode, Routes, Trip, allowance_of
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, HALVES, NOTHING
from fof.games.ardennes.units import (
    DEPLOYED,
    DISRUPTED,
    ENGAGED,
    FIRED,
    FROZEN,
    MOVED,
    OUT_OF_SUPPLY,
    REPLACED,
    STRATEGIC,
    TOWED,
    Unit,
)
from fof.hexes.sets import Hex, HexSet, has, less, only

WhyNot: TypeAlias = Callable[[ArdennesState, Unit], Refusal | None]

STAY: Final = Action("stay", declines=True)
OPTIONS: Final[dict[str, WhyNot]] = {
    "strategic": strategic.why_not_strategic,
    "truck": strategic.why_not_truck,
    "tow": strategic.why_not_tow,
    "dig": positions.why_not_dig,
    "split": breakdown.why_not_split,
}
_OFFERS: Final = [(Action(verb), why_not) for verb, why_not in OPTIONS.items()]
MODE_MARKS: Final = {Mode.NORMAL: 0, Mode.STRATEGIC: STRATEGIC, Mode.TOWED: TOWED}

PINNED: Final = Refusal("16.5", "an engaged unit cannot move")
TAKEN_BY_SURPRISE: Final = Refusal("29.1", "it cannot move on turn 1")
UNDER_WAY: Final = Refusal("11.1", "its move has begun")
MUST_WITHDRAW: Final = Refusal("18.2", "a disrupted unit must leave the enemy's zone if it can")
SHUNS_ZONES: Final = Refusal("18.2", "a disrupted unit may not enter an enemy zone")
NO_PARKING: Final = Refusal("12.2", "a column must halt alone, and not next to another on its road")
OFF_THE_ROUTE: Final = Refusal("12.2", "no open road within its allowance leads there, clear of the enemy")
TOO_FAR: Final = Refusal("11.1", "no path within its allowance leads there")
NO_PRIME_MOVER: Final = Refusal("22.3", "it needs a prime mover: order `tow` before the hex")
SLOWED: Final = {
    REPLACED: Refusal("25.24", "a unit that has taken replacements moves one hex"),
    DISRUPTED: Refusal("18.2", "a disrupted unit has only tactical movement"),
    OUT_OF_SUPPLY: Refusal("23.4", "a unit out of supply or fuel has only tactical movement"),
    DEPLOYED: Refusal("13.2", "engineers have only tactical movement on the turn that they arrive"),
}
NO_BRIDGE: Final = Refusal("11.4", "vehicles cross a river only by a bridge")
NO_ROAD: Final = Refusal(
    "11.5", "vehicles enter and leave forest, wooded rough and the West Wall only by road"
)
NO_EXIT: Final = Refusal(
    "11.9", "the Germans leave only from the west edge: to `exit` on the east map alone, else to `Antwerp`"
)
NO_WAY_OFF: Final = Refusal("13.5", "it cannot get there this turn")
NO_RELIEF: Final = Refusal("8.3", "it must be a neighbour in a full hex that could move to this unit's")
NO_WAYPOINT: Final = Refusal("", "a waypoint is a hex where passing matters, such as an enemy town")
NO_DISGUISE: Final = Refusal(
    "27.8.2", "only 150th Panzer Brigade, undetected, can slip through an enemy zone"
)


def why_held(unit: Unit) -> Refusal | None:
    if unit.marks & ENGAGED:
        return PINNED
    return TAKEN_BY_SURPRISE if unit.marks & FROZEN else None


def options(state: ArdennesState, unit: Unit) -> list[Action]:
    return [action for action, why_not in _OFFERS if why_not(state, unit) is None]


def has_options(state: ArdennesState, unit: Unit) -> bool:
    """Whether a unit that cannot move may still dig in or break down."""
    return positions.why_not_dig(state, unit) is None or breakdown.why_not_split(state, unit) is None


def in_danger(state: ArdennesState, unit: Unit) -> bool:
    """18.2: it has to get out of the enemy's zone, if there is a way."""
    return unit.marks & DISRUPTED != 0 and unit.hex >= 0 and has(state.front(1 - unit.side).zoc, unit.hex)


class Orders(Question):
    def __init__(self, side: int, unit: int, trip: Trip) -> None:
        super().__init__(side, unit)
        self.trip = trip

    def prompt(self, state: ArdennesState) -> str:
        unit = state.units[self.unit]
        how = {Mode.STRATEGIC: " by strategic movement", Mode.TOWED: " under tow"}.get(self.trip.mode, "")
        return f"Where does {unit.name} go{how}, from {state.board.titled(unit.hex)}?"

    def choices(self, state: ArdennesState) -> list[Action]:
        unit = state.units[self.unit]
        routes = state.offered = Routes(state, unit, self.trip)
        ends = routes.ends()
        actions = hex_actions(state, "to", ends) + place_actions(state, "to", self._off_map(state, routes))
        if actions and in_danger(state, unit):
            return actions
        actions += hex_actions(state, "via", less(ends & control.waypoints(state, self.side), routes.stops))
        if disguise.undetected(unit):
            actions += hex_actions(state, "infiltrate", ends & routes.stops)
        if self.trip == FRESH:
            actions += options(state, unit) + unit_actions(
                state, "swap", _reliefs(state, unit, routes.reached ^ ends)
            )
        return [*actions, STAY]

    def always_ask(self) -> bool:
        """So that a player who sends an immobile unit somewhere is told why it cannot go."""
        return self.trip == FRESH

    def _off_map(self, state: ArdennesState, routes: Routes) -> list[int]:
        unit = state.units[self.unit]
        if unit.hex >= 0:
            return list(routes.exits())
        return offmap.transfers(state, unit) if any(allowance_of(state, unit, self.trip.mode)) else []

    def choose(self, state: ArdennesState, action: Action) -> None:
        unit, routes = state.units[self.unit], state.offered
        state.offered = None
        if action.kind == "swap":
            _swap(state, unit, state.named(action.target))
        elif action.target:
            if routes is None or not routes.is_for(unit, self.trip):
                routes = Routes(state, unit, self.trip)
            self._go(state, unit, action, routes)
        elif action == STAY:
            if not self.trip.hexes:
                state.put(night.rest(state, unit.marked(MOVED).unmarked(STRATEGIC), 0))
        elif action.kind == "truck":
            state.mark(unit.id, MOVED | STRATEGIC)
            state.record("boarded", unit=unit.name)
        elif action.kind == "dig":
            positions.dig(state, unit)
        elif action.kind == "split":
            breakdown.split(state, unit)
        else:
            state.push(Orders(self.side, unit.id, Trip(Mode(action.kind))))

    def _go(self, state: ArdennesState, unit: Unit, action: Action, routes: Routes) -> None:
        goal = state.board.place(action.target)
        if goal >= 0:
            path = routes.path(goal)
        elif unit.hex >= 0:
            path = routes.path(routes.exits()[goal])
        else:
            path = []
        state.sauer_crossed |= goal >= 0 and has(routes.sauer_crossing(), goal)
        cut = _interruption(state, unit, path, routes)
        if cut is not None:
            path = cut
            goal = path[-1] if path else unit.hex
        if goal == unit.hex:
            state.push(self)
            return
        cost = routes.cost(goal) if goal >= 0 else EXHAUSTED
        trip = Trip(self.trip.mode, self.trip.spent + cost, self.trip.hexes + len(path))
        _arrive(state, unit, path, goal, trip)
        if cut is None and action.kind == "infiltrate":
            if disguise.works(state, unit, "infiltration"):
                state.push(Orders(self.side, unit.id, trip._replace(unseen=True)))
        elif (cut is not None or action.kind == "via") and not has(routes.stops, goal):
            state.push(Orders(self.side, unit.id, trip))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        unit = state.units[self.unit]
        if action.kind in OPTIONS:
            return OPTIONS[action.kind](state, unit) or (UNDER_WAY if self.trip != FRESH else None)
        if action.kind == "swap":
            return self.unit_refusal(state, action, lambda *_: NO_RELIEF)
        if action.kind == STAY.kind and not action.target:
            return MUST_WITHDRAW
        if action.kind not in ("to", "via", "infiltrate"):
            return None
        hex_ = typed_hex(state, action)
        if hex_ is None:
            if action.target.lower() not in state.board.places:
                return NO_SUCH_HEX
            return NO_EXIT if unit.side == GERMAN else NO_WAY_OFF
        if has(Routes(state, unit, self.trip).ends(), hex_):
            return NO_WAYPOINT if action.kind == "via" else NO_DISGUISE
        return (
            why_held(unit) or barriers.why_barred(state, unit, hex_) or self._why_not_end(state, unit, hex_)
        )

    def _why_not_end(self, state: ArdennesState, unit: Unit, hex_: Hex) -> Refusal:
        routes, column = Routes(state, unit, self.trip), self.trip.mode is Mode.STRATEGIC
        if has(routes.reached, hex_):
            crowded = column or any(other.marks & STRATEGIC for other in state.at(hex_))
            return NO_PARKING if crowded else stacking.NO_ROOM
        if unit.marks & DISRUPTED and has(routes.stops, hex_):
            return SHUNS_ZONES
        return OFF_THE_ROUTE if column else _why_out_of_reach(state, unit, self.trip.mode, hex_)


def _why_out_of_reach(state: ArdennesState, unit: Unit, mode: Mode, hex_: Hex) -> Refusal:
    """The plainest cause, where there is one."""
    ground, counter = state.ground, unit.counter
    if unit.hex < 0:
        return TOO_FAR
    distance, allowance = state.board.grid.distance(unit.hex, hex_), allowance_of(state, unit, mode)
    if not allowance.points and distance > allowance.hexes:
        if counter.artillery and unit.side == GERMAN and mode is Mode.NORMAL:
            return NO_PRIME_MOVER
        return next((refusal for mark, refusal in SLOWED.items() if unit.marks & mark), TOO_FAR)
    if counter.vehicle and distance == 1:
        if ground.rivers.without(ground.roads.without(state.gaps)).between(unit.hex, hex_):
            return NO_BRIDGE
        if ground.land.without(ground.drivable).between(unit.hex, hex_):
            return NO_ROAD
    return TOO_FAR


def _reliefs(state: ArdennesState, unit: Unit, full: HexSet) -> list[Unit]:
    """8.3: the neighbours that it may change places with, where neither could move first."""
    if unit.hex < 0 or not full:
        return []
    untested = NOTHING if state.ouren_tested or unit.side == ALLIED else state.board.ouren
    return [
        other
        for other in stacking.swappable(state, unit, full & state.board.grid.around[unit.hex])
        if not (state.night and night.why_not_awake(other))
        and state.ground.bridge_between.get((unit.hex, other.hex)) != untested
        and has(Routes(state, other, FRESH).reached, unit.hex)
    ]


def _swap(state: ArdennesState, unit: Unit, other: Unit) -> None:
    moves = [
        (each, goal, Routes(state, each, FRESH).cost(goal))
        for each, goal in ((unit, other.hex), (other, unit.hex))
    ]
    for each, goal, cost in moves:
        _arrive(state, each, [goal], goal, Trip(Mode.NORMAL, cost, 1))


def _interruption(state: ArdennesState, unit: Unit, path: list[Hex], routes: Routes) -> list[Hex] | None:
    """The part of a path that is covered, if the Ouren bridge gives way or the fuel dump comes to light."""
    if unit.side != GERMAN or (state.ouren_tested and not state.hidden_dumps):
        return None
    for covered, (start, end) in enumerate(pairwise([unit.hex, *path])):
        if bridges.ouren_gives_way(state, GERMAN, start, end):
            return _back_to_room(path[:covered], routes.ends())
        if dumps.discover(state, only(end)):
            return _back_to_room(path[: covered + 1], routes.ends())
    return None


def _back_to_room(path: list[Hex], ends: HexSet) -> list[Hex]:
    while path and not has(ends, path[-1]):
        path = path[:-1]
    return path


def _arrive(state: ArdennesState, unit: Unit, path: list[Hex], goal: int, trip: Trip) -> None:
    board = state.board
    marks = MOVED | MODE_MARKS[trip.mode]
    limbered = trip.hexes > 1 or goal < 0 or trip.mode is Mode.STRATEGIC
    if unit.counter.artillery and unit.side == ALLIED and limbered:
        marks |= FIRED  # 22.1
    if goal < 0 and unit.side == GERMAN:
        state.exits |= only(path[-1] if path else unit.hex)
    if goal < 0:
        state.isolation.pop(unit.id, None)
    if state.log.enabled:
        state.record(
            "moved",
            unit=unit.name,
            start=board.name(unit.hex),
            path=[board.name(hex_) for hex_ in path],
            end=board.titled(goal),
            mode=trip.mode.value,
            points=None if trip.spent >= EXHAUSTED else trip.spent / HALVES,
        )
    unit = night.rest(state, unit, trip.spent if trip.mode is Mode.NORMAL else EXHAUSTED)
    control.travel(
        state, Unit(unit.counter, unit.hex, unit.reduced, unit.marks & ~STRATEGIC | marks), path, goal
    )
