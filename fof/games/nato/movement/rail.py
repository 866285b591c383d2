"""Rail movement (13.0)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import airspace, cities, forces, headquarters, zoc
from fof.games.nato.decisions import Question
from fof.games.nato.movement.elbowroom import Elbowroom
from fof.games.nato.movement.orders import (
    ENEMY_CITY,
    NOWHERE_TO_GO,
    ChooseHex,
    Destinations,
    Orders,
    may_set_out,
    open_to,
    why_not_set_out,
)
from fof.games.nato.notation import place_name
from fof.games.nato.state import NatoState
from fof.games.nato.units import (
    ENTRAINED,
    ENTRAINING,
    MOVED,
    NO_MOVEMENT_SUPPLY,
    ON_TRAIN,
    SHAKEN,
    SPENT,
    STRATEGIC_RESERVE,
    Unit,
    reinforcement_box,
    sector_of,
)
from fof.hexes.flood import flood
from fof.hexes.sets import Hex, HexSet, less

DETRAIN: Final = "detrain"
RAIL: Final = "rail"
ENTRAIN: Final = "entrain"
BOX: Final = "box"

ALREADY_ON_TRAIN: Final = Refusal("13.1", "the unit already has a train marker")
JUST_DETRAINED: Final = Refusal("13.5", "the unit has only just left its train")
NO_TRAIN: Final = Refusal("13.5", "the unit has no train marker")
UNFIT: Final = Refusal("13.1", "a unit entrains only if in movement supply, undisrupted and unsuppressed")
UNDER_FIRE: Final = Refusal("13.1", "a unit cannot entrain in an enemy zone of control or a contaminated hex")
OPEN_SKY: Final = Refusal("13.1", "a unit entrains only in friendly airspace")
NO_ROLLING_STOCK: Final = Refusal("13.3", "that would exceed the side's rail capacity")
NO_RAILHEAD: Final = Refusal("13.7", "none of the side's reinforcement sectors is in play")
NOT_ENTRAINED: Final = Refusal("13.1", "a unit spends a turn entraining before it moves by rail")
GASSED_IN: Final = Refusal("22.3.1", "a unit leaves a hex with a gas marker only by minimum movement")
LINE_CUT: Final = Refusal(
    "13.2", "trains keep to friendly airspace, clear of enemy zones, interdiction and nuclear markers"
)
TOO_FAR: Final = Refusal("13.2", "no open line reaches that hex within a train's range")


def rail_segment(state: NatoState, side: int) -> None:
    for unit in state.roll(side, _is_on_train):
        if unit.has(ENTRAINING) and _why_not_load(state, unit) is None:
            state.put(unit.unmarked(ENTRAINING).marked(ENTRAINED))
    state.push(RailOrders(side))


def _is_on_train(unit: Unit) -> bool:
    return unit.marks & ON_TRAIN != 0


def _is_fit_to_board(unit: Unit) -> bool:
    return not unit.marks & (ON_TRAIN | NO_MOVEMENT_SUPPLY | SHAKEN) and may_set_out(unit)


def has_capacity_for(state: NatoState, unit: Unit) -> bool:
    """Whether a side's trains can take one more unit. Those still loading count (13.3)."""
    return unit.steps <= _spare_capacity(state, unit.side)


def _spare_capacity(state: NatoState, side: int) -> int:
    aboard = sum([unit.steps for unit in state.roll(side, _is_on_train)])
    return state.scenario.movement.limits.rail_capacity[side] - aboard


def sectors_for(state: NatoState, unit: Unit) -> list[int]:
    """The friendly reinforcement sectors by which a unit could come onto the map."""
    allowed = headquarters.allowed_hexes(state, unit)
    sectors = state.board.sectors.values()
    return [sector.number for sector in sectors if sector.side == unit.side and sector.edge & allowed]


def why_not_entrain(state: NatoState, unit: Unit) -> Refusal | None:
    return _why_not_board(state, unit) or (None if has_capacity_for(state, unit) else NO_ROLLING_STOCK)


def _why_not_board(state: NatoState, unit: Unit) -> Refusal | None:
    if unit.has(ON_TRAIN):
        return ALREADY_ON_TRAIN
    if unit.id in state.lift.detrained:
        return JUST_DETRAINED
    if unit.hex == STRATEGIC_RESERVE and not sectors_for(state, unit):
        return NO_RAILHEAD
    return _why_not_load(state, unit)


def _why_not_load(state: NatoState, unit: Unit) -> Refusal | None:
    if unit.has(NO_MOVEMENT_SUPPLY | SHAKEN):
        return UNFIT
    if unit.bit & (zoc.ezoc(state, unit.side) | state.strikes.contaminated):
        return UNDER_FIRE
    return OPEN_SKY if less(unit.bit, airspace.friendly(state, unit.side)) else None


def why_not_ride(state: NatoState, unit: Unit) -> Refusal | None:
    if not unit.has(ENTRAINED):
        return NOT_ENTRAINED
    if unit.hex == STRATEGIC_RESERVE:
        return None
    if unit.bit & state.strikes.gas:
        return GASSED_IN
    return None if rail_destinations(state, unit).hexes else NOWHERE_TO_GO


def _safe_for_trains(state: NatoState, side: int) -> HexSet:
    cut = zoc.ezoc(state, side) | state.occupied(1 - side) | state.strikes.interdicted[side]
    return less(airspace.friendly(state, side), cut | state.strikes.nuclear)


def rail_destinations(state: NatoState, unit: Unit) -> Destinations:
    """13.2. A train from a reinforcement box comes in along its sector's map edge (13.8)."""
    board = state.board
    side = unit.side
    enemy_cities = cities.controlled(state, 1 - side)
    safe = _safe_for_trains(state, side)
    lines = less(safe, enemy_cities) & headquarters.allowed_hexes(state, unit)
    hexes = state.scenario.movement.limits.rail_range
    if unit.on_map:
        reached = flood(unit.bit & safe & ~state.strikes.gas, lines, board.passable, hexes)
    else:
        reached = flood(board.sectors[sector_of(unit.hex)].edge & lines, lines, board.passable, hexes - 1)
    where = open_to(state, unit)
    where.bar(enemy_cities, ENEMY_CITY)
    where.keep(safe, LINE_CUT)
    where.keep(reached, TOO_FAR)
    return where


class RailOrders(Orders):
    def prompt(self, state: NatoState) -> str:
        return "Rail movement: load a unit onto trains for next turn, or move or unload one that is aboard."

    def verbs(self) -> tuple[str, ...]:
        return DETRAIN, RAIL, ENTRAIN

    def why_not(self, state: NatoState, verb: str, unit: Unit) -> Refusal | None:
        refusal = why_not_set_out(unit)
        if refusal is not None:
            return refusal
        if verb == DETRAIN:
            return None if unit.has(ON_TRAIN) else NO_TRAIN
        return why_not_ride(state, unit) if verb == RAIL else why_not_entrain(state, unit)

    def able(self, state: NatoState, verb: str) -> list[Unit]:
        if verb == ENTRAIN:
            return self._able_to_entrain(state)
        aboard = [unit for unit in state.roll(self.side, _is_on_train) if may_set_out(unit)]
        if verb == DETRAIN:
            return aboard
        riders = [unit for unit in aboard if unit.has(ENTRAINED)]
        if not riders:
            return []
        safe, room = _safe_for_trains(state, self.side), Elbowroom(state, self.side)
        stranded = less(state.occupied(self.side), less(safe, state.strikes.gas))
        return [
            unit
            for unit in riders
            if not unit.bit & stranded and (room.exits(unit) & safe or why_not_ride(state, unit) is None)
        ]

    def _able_to_entrain(self, state: NatoState) -> list[Unit]:
        side, detrained = self.side, state.lift.detrained
        spare = _spare_capacity(state, side)
        if spare <= 0:
            return []
        stations = less(airspace.friendly(state, side), zoc.ezoc(state, side) | state.strikes.contaminated)
        return [
            unit
            for unit in state.roll(side, _is_fit_to_board)
            if unit.steps <= spare
            and unit.id not in detrained
            and (unit.bit & stations if unit.on_map else _why_not_board(state, unit) is None)
        ]

    def order(self, state: NatoState, verb: str, unit: Unit) -> None:
        where = place_name(state.board, unit.hex)
        if verb == DETRAIN:
            state.unmark(unit.id, ON_TRAIN)
            state.lift.detrained += (unit.id,)
            state.record("detrained", unit=unit.name, hex=where)
        elif verb == ENTRAIN:
            state.mark(unit.id, ENTRAINING | MOVED | SPENT)
            state.record("entraining", unit=unit.name, hex=where)
        elif unit.hex == STRATEGIC_RESERVE:
            state.push(ChooseBox(self.side, unit.id))
        else:
            state.push(RailTo(self.side, unit.id))


class RailTo(ChooseHex):
    def prompt(self, state: NatoState) -> str:
        return f"Where does the train take {state.units[self.unit].name}?"

    def destinations(self, state: NatoState) -> Destinations:
        return rail_destinations(state, state.units[self.unit])

    def go(self, state: NatoState, hex_: Hex) -> None:
        _ride(state, state.units[self.unit], hex_)


def arrive(state: NatoState, arrivals: tuple[int, ...]) -> None:
    """Rail reinforcements come one by one, each on a train if there is room (13.3, 33.2.3)."""
    if arrivals:
        unit, later = state.units[arrivals[0]], arrivals[1:]
        if has_capacity_for(state, unit):
            state.mark(unit.id, ENTRAINED)
        state.push(ChooseBox(unit.side, unit.id, later), do(arrive, later))


class ChooseBox(Question):
    """The reinforcement box to which a unit comes from the rear (13.6, 13.7).

    Where the trains cannot take all of the `later` arrivals too, the unit may give up its own.
    """

    def __init__(self, side: int, unit: int, later: tuple[int, ...] = ()) -> None:
        super().__init__(side, unit)
        self.later = later

    def prompt(self, state: NatoState) -> str:
        unit = state.units[self.unit]
        question = f"To which sector's reinforcement box does {unit.name} come"
        if self._may_give_way(state):
            waiting = ", ".join([other.name for other in self._waiting(state)])
            return f"{question}? Trains are short: detrain it to leave its room to {waiting}."
        return f"{question}?" if unit.has(ENTRAINED) else f"{question}, without a train?"

    def _waiting(self, state: NatoState) -> list[Unit]:
        return [state.units[unit_id] for unit_id in self.later if state.units[unit_id].side == self.side]

    def _may_give_way(self, state: NatoState) -> bool:
        wanted = sum([unit.steps for unit in self._waiting(state)])
        return state.units[self.unit].has(ENTRAINED) and wanted > max(0, _spare_capacity(state, self.side))

    def choices(self, state: NatoState) -> list[Action]:
        unit = state.units[self.unit]
        boxes = [Action(BOX, str(number)) for number in sectors_for(state, unit)]
        return [*boxes, Action(DETRAIN, unit.name)] if boxes and self._may_give_way(state) else boxes

    def choose(self, state: NatoState, action: Action) -> None:
        unit = state.units[self.unit]
        if action.kind == DETRAIN:
            state.unmark(unit.id, ENTRAINED)
            state.push(self)
            return
        box = reinforcement_box(int(action.target))
        if unit.hex == STRATEGIC_RESERVE:
            _ride(state, unit, box)
        else:
            forces.place(state, unit.id, box)
            state.record("reinforcement", unit=unit.name, hex=place_name(state.board, box))

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind == DETRAIN:
            return Refusal("13.3", "only the unit that is arriving gives up its train, if another needs it")
        return Refusal("33.1", "choose one of your own reinforcement sectors that is in play")


def _ride(state: NatoState, unit: Unit, place: int) -> None:
    board = state.board
    state.put(unit.at(place).marked(MOVED | SPENT))
    state.record("railed", unit=unit.name, start=place_name(board, unit.hex), hex=place_name(board, place))
