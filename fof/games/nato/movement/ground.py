"""The Ground Movement Segment (12.0), in which units also go into reserve (12.6, 28.1)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.nato import forces, special, stacking
from fof.games.nato.decisions import NOT_ACTIVE, Question, hex_actions
from fof.games.nato.movement import gdp_limits
from fof.games.nato.movement.elbowroom import Elbowroom
from fof.games.nato.movement.orders import (
    NOWHERE_TO_GO,
    ON_A_TRAIN,
    ChooseHex,
    Destinations,
    Orders,
    crowded,
    may_set_out,
    to_actions,
    why_not_set_out,
)
from fof.games.nato.movement.paths import GroundMove, Manner, Route
from fof.games.nato.notation import place_name
from fof.games.nato.scenario.terms import Entry
from fof.games.nato.state import NatoState
from fof.games.nato.units import (
    ASSAULTING,
    DISRUPTED,
    INACTIVE,
    MOVED,
    ON_TRAIN,
    OUT_OF_SUPPLY,
    RESERVE,
    SPENT,
    STRATEGIC_RESERVE,
    WAITING,
    Unit,
)
from fof.hexes.sets import Hex, HexSet, less, members, only

MOVE: Final = "move"
TAKE_RESERVE: Final = "reserve"
RELIEVE: Final = "relieve"
VIA: Final = "via"
STOP: Final = Action("stop", declines=True)

BARS_RESERVE: Final = RESERVE | INACTIVE | DISRUPTED | OUT_OF_SUPPLY | ON_TRAIN | SPENT | ASSAULTING

IN_THE_REAR: Final = Refusal("33.6", "a unit leaves the Strategic Reserve Box only by air, sea or rail")
NOT_A_WAYPOINT: Final = Refusal(
    "", "a waypoint is an empty enemy city or reserve site that the unit can take on its way"
)
NO_RELIEF: Final = Refusal(
    "9.1.1", "a unit relieves a full hex within its reach, from which enough others can still move"
)

NOT_MANEUVER: Final = Refusal("28.1", "only a maneuver unit on the map goes into reserve")
ALREADY_IN_RESERVE: Final = Refusal("28.1", "the unit is already in reserve")
WENT_TOO_FAR: Final = Refusal("28.1", "a reserve may have spent at most half of its allowance, on the ground")
UNFIT_FOR_RESERVE: Final = Refusal("28.1", "a reserve must be supplied, undisrupted and off its train")
NO_BATTLES_YET: Final = Refusal("", "there is no Reserve Phase before the war")
IN_CONTACT: Final = Refusal("28.1", "a reserve may not stand next to an enemy unit")
CONTAMINATED_RESERVE: Final = Refusal("28.1", "a reserve may not stand under a gas or nuclear marker")


def ground_segment(state: NatoState, side: int) -> None:
    state.push(GroundOrders(side))


def why_not_move(state: NatoState, unit: Unit) -> Refusal | None:
    refusal = _why_not_start(state, unit)
    return refusal or (None if _has_a_way(state, unit, Elbowroom(state, unit.side)) else NOWHERE_TO_GO)


def _has_a_way(state: NatoState, unit: Unit, room: Elbowroom) -> bool:
    if room.can_move(unit, False):
        return True
    if room.is_trapped(unit):
        return False
    move = GroundMove(state, unit, False)
    return relief_hexes(move, move.within_reach().hexes & crowded(state, unit)) != 0


def _may_start(unit: Unit) -> bool:
    """As far as `_why_not_start` depends on the unit alone."""
    return may_set_out(unit) and not unit.marks & ON_TRAIN and unit.hex != STRATEGIC_RESERVE


def _why_not_start(state: NatoState, unit: Unit) -> Refusal | None:
    refusal = why_not_set_out(unit) or gdp_limits.why_not_its_turn(state, unit)
    if refusal is not None:
        return refusal
    if unit.has(ON_TRAIN):
        return ON_A_TRAIN
    return IN_THE_REAR if unit.hex == STRATEGIC_RESERVE else None


def relief_hexes(move: GroundMove, full: HexSet) -> HexSet:
    """Those of the full hexes in its reach that a unit may enter, as enough others can then leave (9.1.1)."""
    state, unit = move.state, move.unit
    if move.in_reserve_phase or not full:
        return 0
    hexes, room = 0, Elbowroom(state, unit.side)
    for hex_ in members(full):
        stack = _rivals(state, unit, hex_)
        staying = [other for other in stack if not _can_make_way(state, other, unit, room)]
        if len(staying) < len(stack) and not (staying and stacking.full_among(state, unit, staying)):
            hexes |= only(hex_)
    return hexes


def _rivals(state: NatoState, unit: Unit, hex_: Hex) -> list[Unit]:
    """The other units in a hex that count against the same stacking limit."""
    stack = state.units_at(hex_, unit.side)
    return [
        other
        for other in stack
        if other.id != unit.id and stacking.share_a_limit(other.counter, unit.counter)
    ]


def _can_make_way(state: NatoState, unit: Unit, newcomer: Unit, room: Elbowroom) -> bool:
    """Whether a unit has somewhere to go, if only to the place that the newcomer leaves."""
    if _why_not_start(state, unit) is not None:
        return False
    if room.can_move(unit, False):
        return True
    in_reach = GroundMove(state, unit, False).within_reach().hexes & newcomer.bit != 0
    return in_reach and not stacking.full_among(state, unit, _rivals(state, newcomer, newcomer.hex))


def why_not_reserve(state: NatoState, unit: Unit) -> Refusal | None:
    if not unit.counter.is_maneuver or not unit.on_map:
        return NOT_MANEUVER
    if unit.has(INACTIVE):
        return NOT_ACTIVE
    if state.campaign.moving_to_gdp:
        return gdp_limits.TACTICAL_ONLY
    if special.at_peace(state):
        return NO_BATTLES_YET
    if unit.has(RESERVE):
        return ALREADY_IN_RESERVE
    if unit.has(DISRUPTED | OUT_OF_SUPPLY | ON_TRAIN):
        return UNFIT_FOR_RESERVE
    if unit.has(SPENT | ASSAULTING):
        return WENT_TOO_FAR
    if state.board.grid.around[unit.hex] & state.occupied(1 - unit.side):
        return IN_CONTACT
    return CONTAMINATED_RESERVE if unit.bit & state.strikes.contaminated else None


def _is_fit_for_reserve(unit: Unit) -> bool:
    return unit.counter.is_maneuver and unit.on_map and not unit.marks & BARS_RESERVE


class GroundOrders(Orders):
    def prompt(self, state: NatoState) -> str:
        if state.campaign.moving_to_gdp:
            army, die = gdp_limits.moving_army(state).value, state.campaign.gdp_rolls[-1]
            return f"Move to the GDP, {army}: each unit has at most {die} points, and may not fall back."
        if special.at_peace(state):
            return "Ground movement: move an active unit, on your own side of the border."
        return "Ground movement: move a unit, or put one in reserve to move again after the battles."

    def verbs(self) -> tuple[str, ...]:
        return MOVE, TAKE_RESERVE

    def why_not(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        return why_not_move(state, unit) if verb == MOVE else why_not_reserve(state, unit)

    def able(self, state: NatoState, verb: str) -> list[Unit]:
        if state.campaign.moving_to_gdp:
            army = gdp_limits.moving_army(state)
            units = state.roll(self.side, _may_start) if verb == MOVE else []
            return self.able_among(state, verb, [unit for unit in units if unit.counter.nation is army])
        if verb == MOVE:
            room = Elbowroom(state, self.side)
            cramped = room.cramped()
            return [
                unit
                for unit in state.roll(self.side, _may_start)
                if (unit.on_map and unit.hex not in cramped) or _has_a_way(state, unit, room)
            ]
        if special.at_peace(state):
            return []
        exposed = state.board.grid.adjacent(state.occupied(1 - self.side)) | state.strikes.contaminated
        barred = set(members(exposed & state.occupied(self.side)))
        return [unit for unit in state.roll(self.side, _is_fit_for_reserve) if unit.hex not in barred]

    def order(self, state: NatoState, verb: str, unit: Unit) -> None:
        if verb == MOVE:
            state.push(MoveTo(self.side, unit.id, False))
            return
        state.mark(unit.id, RESERVE | MOVED)
        state.record("in reserve", unit=unit.name, hex=state.board.number(unit.hex))


class MoveTo(ChooseHex):
    """The engine finds the path. Only what a unit takes in passing makes a detour worth its cost."""

    def __init__(self, side: int, unit: int, in_reserve_phase: bool, spent: int = 0) -> None:
        super().__init__(side, unit)
        self.in_reserve_phase = in_reserve_phase
        self.spent = spent

    def move(self, state: NatoState) -> GroundMove:
        return GroundMove(state, state.units[self.unit], self.in_reserve_phase, self.spent)

    def prompt(self, state: NatoState) -> str:
        move = self.move(state)
        points = "one hex only" if move.pinned else f"{move.allowance - self.spent} movement points"
        return f"Where does {move.unit.name} go from {place_name(state.board, move.unit.hex)} ({points})?"

    def destinations(self, state: NatoState) -> Destinations:
        return self.move(state).destinations()

    def note(self, state: NatoState, hex_: Hex) -> str:
        route = self.move(state).route(hex_)
        if route.manner is Manner.MINIMUM:
            return "minimum movement"
        return f"{route.manner.value}, {route.cost} of {route.allowance} points"

    def choices(self, state: NatoState) -> list[Action]:
        move = state.offered = self.move(state)
        in_reach = move.within_reach().hexes
        full = in_reach & crowded(state, move.unit)
        hexes = in_reach ^ full
        actions = to_actions(state, hexes) + hex_actions(state, VIA, _waypoints(move, hexes))
        actions += hex_actions(state, RELIEVE, relief_hexes(move, full))
        if self.spent:
            actions.append(STOP)
        return actions

    def choose(self, state: NatoState, action: Action) -> None:
        move, state.offered = state.offered, None
        if action.declines:
            return
        if move is None or (move.unit.id, move.spent) != (self.unit, self.spent):
            move = self.move(state)
        hex_ = state.board.hex(action.target)
        if action.kind == VIA:
            route = move.tactical_route(hex_)
            state.push(MoveTo(self.side, self.unit, self.in_reserve_phase, route.cost))
        else:
            route = move.route(hex_)
        if action.kind == RELIEVE:
            state.push(MakeRoom(self.side, self.unit, hex_))
        _follow(state, move.unit, route)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind == RELIEVE:
            return NO_RELIEF
        return NOT_A_WAYPOINT if action.kind == VIA else super().refusal(state, action)


class MakeRoom(Question):
    """Units leave the hex that `unit` has relieved, until it is within the limit again."""

    def prompt(self, state: NatoState) -> str:
        number, newcomer = state.board.number(self.hex), state.units[self.unit].name
        return f"Which unit leaves {number} to make room for {newcomer}?"

    def choices(self, state: NatoState) -> list[Action]:
        newcomer = state.units[self.unit]
        if stacking.fits(state, newcomer, self.hex):
            return []
        rivals = _rivals(state, newcomer, self.hex)
        return [Action(MOVE, unit.name) for unit in rivals if why_not_move(state, unit) is None]

    def choose(self, state: NatoState, action: Action) -> None:
        state.push(MoveTo(self.side, state.named(action.target).id, False), self)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        return Refusal("9.1.1", "a unit of the overfull hex that can still move must leave it now")


def _waypoints(move: GroundMove, destinations: HexSet) -> HexSet:
    """Enemy cities (30.1.1) and reserve sites (33.2.1.2) that the unit can take and then leave."""
    prizes = destinations & (move.enemy_cities | _live_sites(move.state, 1 - move.unit.side))
    reach = move.tactical() if prizes else None
    if reach is None:
        return 0
    return prizes & reach.hexes & ~(reach.rings[-1] | move.stops())


def _live_sites(state: NatoState, side: int) -> HexSet:
    """The reserve sites at which a side still expects a unit."""
    sites = 0
    for unit in state.roll(side, _awaits_its_site):
        sites |= only(unit.counter.arrival.hex)
    return less(sites, state.overrun_sites)


def _awaits_its_site(unit: Unit) -> bool:
    return unit.hex == WAITING and unit.counter.arrival.entry is Entry.RESERVE


def _follow(state: NatoState, unit: Unit, route: Route) -> None:
    board = state.board
    end = route.hexes[-1]
    if route.manner is Manner.MINIMUM and board.far_shore(unit.hex) & only(end):
        state.lift.ferry_used |= unit.bit
    if state.log.enabled:
        state.record(
            "moved",
            unit=unit.name,
            start=place_name(board, unit.hex),
            path=[board.number(hex_) for hex_ in route.hexes],
            manner=route.manner.value,
            cost=route.cost,
        )
    marks = unit.marks & ~RESERVE | (MOVED if route.allows_reserve else MOVED | SPENT)
    state.put(Unit(unit.counter, end, unit.steps, marks))
    for hex_ in route.hexes:
        forces.claim(state, unit.side, hex_)
