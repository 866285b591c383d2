"""The two questions of every movement segment: which unit, and where to."""

from functools import lru_cache
from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import lacks
from fof.games.nato import cities, headquarters, special, stacking
from fof.games.nato.decisions import (
    DONE,
    NO_SUCH_HEX,
    NO_SUCH_UNIT,
    NOT_ACTIVE,
    Question,
    hex_actions,
    typed_hex,
    typed_unit,
)
from fof.games.nato.movement.verbs import SEGMENTS
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import NATO
from fof.games.nato.state import NatoState
from fof.games.nato.units import INACTIVE, MOVED, Unit
from fof.hexes.sets import Hex, HexSet, has

TO: Final = "to"

NOT_YOURS: Final = Refusal("", "that is the enemy's unit")
NOT_IN_PLAY: Final = Refusal("", "that unit is not in play")
HAS_MOVED: Final = Refusal("12.0", "a unit moves only once in a Movement Phase")
BORDER_CLOSED: Final = Refusal("35.3.2", "no unit crosses the Iron Curtain before the war")
ON_A_TRAIN: Final = Refusal("13.1", "a unit with a train marker moves only by rail")
IMMOBILE: Final = Refusal("", "this scenario holds that unit in place")
NOWHERE_TO_GO: Final = Refusal("", "there is no hex that the unit could reach in that way")
ALREADY_THERE: Final = Refusal("", "the unit is already there")
ALL_SEA: Final = Refusal("12.1.1", "that is an all-sea hex")
OUT_OF_PLAY: Final = Refusal("", "that hex is outside this scenario's play area")
STAYS_AT_HOME: Final = Refusal("12.7", "a territorial unit never leaves its own country")
NORTH_OF_THE_ELBE: Final = Refusal("29.7", "LANDJUT and LANDZEALAND stay north of the Elbe")
FRONT_BOUNDARY: Final = Refusal("29.5.1", "the BALTAP zone is the Baltic Front HQ's, and the rest is not")
ENEMY_CITY: Final = Refusal("30.1.1", "that way of moving cannot end in a city that the enemy holds")
CONTAMINATED: Final = Refusal("22.3.1", "no flight or voyage begins or ends under a gas or nuclear marker")


class Destinations:
    """The hexes that are left as one rule after another bars some, and each rule's reason."""

    def __init__(self, hexes: HexSet) -> None:
        self.hexes = hexes
        self._at_first = hexes
        self._left: list[tuple[HexSet, Refusal]] = []  # after each rule

    def bar(self, hexes: HexSet, reason: Refusal) -> None:
        barred = self.hexes & hexes
        if barred:
            self.hexes ^= barred
            self._left.append((self.hexes, reason))

    def keep(self, hexes: HexSet, reason: Refusal) -> None:
        self.hexes &= hexes
        self._left.append((self.hexes, reason))

    def why_not(self, hex_: Hex) -> Refusal | None:
        for left, reason in self._left if has(self._at_first, hex_) else []:
            if not has(left, hex_):
                return reason
        return None


def open_to(state: NatoState, unit: Unit) -> Destinations:
    """The hexes in which a unit could end a move of any kind."""
    where = within_bounds(state, unit)
    bar_crowded(state, unit, where)
    return where


def bar_crowded(state: NatoState, unit: Unit, where: Destinations) -> None:
    where.bar(crowded(state, unit), stacking.over_the_limit(unit.counter))


def within_bounds(state: NatoState, unit: Unit) -> Destinations:
    board = state.board
    where = Destinations(board.grid.all)
    where.bar(unit.bit, ALREADY_THERE)
    where.bar(board.sea, ALL_SEA)
    where.keep(state.scenario.in_play, OUT_OF_PLAY)
    if special.at_peace(state):
        where.bar(board.territory[1 - unit.side], BORDER_CLOSED)
    where.keep(headquarters.allowed_hexes(state, unit), _confinement(unit.counter))
    return where


def open_to_passenger(state: NatoState, unit: Unit) -> Destinations:
    """The hexes in which a unit could be set down from the air or the sea."""
    where = open_to(state, unit)
    where.bar(cities.controlled(state, 1 - unit.side), ENEMY_CITY)
    where.bar(state.strikes.contaminated, CONTAMINATED)
    return where


def crowded(state: NatoState, unit: Unit) -> HexSet:
    """The hexes with no room for a unit, counting the passengers that are bound for them."""
    if not state.lift.declared:
        return stacking.full_hexes(state, unit)
    # Only where passengers are bound does the count differ.
    bound_for = {operation.destination for operation in state.lift.declared}
    units = [state.units[operation.unit].at(operation.destination) for operation in state.lift.declared]
    for hex_ in bound_for:
        units += state.units_at(hex_, unit.side)
    return stacking.full_hexes(state, unit) | stacking.full_among(state, unit, units)


def _confinement(counter: Counter) -> Refusal:
    if counter.territorial:
        return STAYS_AT_HOME
    return NORTH_OF_THE_ELBE if counter.side == NATO else FRONT_BOUNDARY


def why_not_set_out(unit: Unit) -> Refusal | None:
    if unit.marks & MOVED:
        return HAS_MOVED
    if unit.marks & INACTIVE:
        return NOT_ACTIVE
    return IMMOBILE if unit.counter.immobile else None


def is_in_play(unit: Unit) -> bool:
    return unit.on_map or unit.in_box


def may_set_out(unit: Unit) -> bool:
    return why_not_set_out(unit) is None and is_in_play(unit)


def may_fly(unit: Unit) -> bool:
    return unit.counter.flies and may_set_out(unit)


class Orders(Question):
    """A segment in which a side gives orders to its units, one by one, until it is done.

    From the first order on, `opening` is the position as the segment began. With it, a commander can
    plan the segment as a whole and still keep no memory.
    """

    def __init__(self, side: int) -> None:
        super().__init__(side)
        self.opening: NatoState | None = None

    def verbs(self) -> tuple[str, ...]:
        return ()

    def why_not(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        """Why one of the side's units in play may not be given this order."""
        raise lacks(self, "why_not")

    def able(self, state: NatoState, verb: str) -> list[Unit]:
        """The units that `why_not` allows. A segment may know a quicker way to the same list."""
        return self.able_among(state, verb, state.roll(self.side, is_in_play))

    def able_among(self, state: NatoState, verb: str, units: list[Unit]) -> list[Unit]:
        return [unit for unit in units if self.why_not(state, verb, unit) is None]

    def order(self, state: NatoState, verb: str, unit: Unit) -> None:
        raise lacks(self, "order")

    def finish(self, state: NatoState) -> None:
        """What happens as the segment ends."""

    def why_not_now(self, verb: str) -> Refusal | None:
        """Why an order that belongs to another segment must wait, or has missed its turn."""
        mine = [place for place, (_, verbs) in enumerate(SEGMENTS) if self.verbs()[0] in verbs]
        for place, (name, verbs) in enumerate(SEGMENTS):
            if verb in verbs and place > mine[0]:
                return Refusal("7.2", f"{name} movement comes later in this phase: type done to go on")
            if verb in verbs:
                return Refusal("7.2", f"{name} movement is over for this turn")
        return None

    def choices(self, state: NatoState) -> list[Action]:
        actions = []
        for verb in self.verbs():
            if able := self.able(state, verb):
                orders = _every_order(state.scenario, verb)
                actions += [orders[unit.id] for unit in able]
        actions.append(DONE)
        return actions

    def choose(self, state: NatoState, action: Action) -> None:
        if action.declines:
            self.finish(state)
            return
        state.push(self if self.opening is not None else self._opened(state))
        self.order(state, action.kind, state.named(action.target))

    def _opened(self, state: NatoState) -> "Orders":
        other = type(self)(self.side)
        other.opening = state.clone()
        other.opening.turn = state.turn
        return other

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind not in self.verbs():
            return self.why_not_now(action.kind)
        unit = typed_unit(state, action.target)
        if unit is None:
            return NO_SUCH_UNIT
        if unit.side != self.side:
            return NOT_YOURS
        if not is_in_play(unit):
            return NOT_IN_PLAY
        return self.why_not(state, action.kind, unit)


class ChooseHex(Question):
    """Where a unit that has been given an order is to go."""

    def destinations(self, state: NatoState) -> Destinations:
        raise lacks(self, "destinations")

    def go(self, state: NatoState, hex_: Hex) -> None:
        raise lacks(self, "go")

    def note(self, state: NatoState, hex_: Hex) -> str:
        """The cost or the risk of going to a hex, for a player."""
        return ""

    def choices(self, state: NatoState) -> list[Action]:
        return to_actions(state, self.destinations(state).hexes)

    def choose(self, state: NatoState, action: Action) -> None:
        self.go(state, state.board.hex(action.target))

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != TO:
            return Refusal("", f"name a hex for {state.units[self.unit].name} first, or undo")
        hex_ = typed_hex(state, action.target)
        return NO_SUCH_HEX if hex_ is None else self.destinations(state).why_not(hex_)


def to_actions(state: NatoState, hexes: HexSet) -> list[Action]:
    return hex_actions(state, TO, hexes)


@lru_cache(maxsize=256)
def _every_order(scenario: Scenario, verb: str) -> list[Action]:
    return [Action(verb, counter.name) for counter in scenario.counters]
