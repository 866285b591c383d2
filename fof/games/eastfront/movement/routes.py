"""Where a block can march, and by which path (6.1 to 6.33)."""

from functools import lru_cache

from fof.games.eastfront import satellites, weather
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Kind, Month, Weather
from fof.games.eastfront.units import ASSAULTING, REARGUARD, Unit
from fof.hexes.hexsides import Hexsides, hexsides_of
from fof.hexes.sets import Hex, HexSet, first, has, less, members, only, set_of


@lru_cache(maxsize=256)
def _room_to_move(scenario: Scenario, month: Month, side: int) -> HexSet:
    return scenario.room_to_move(month, side)


def room_for(state: EastFrontState, unit: Unit) -> HexSet:
    """The hexes that a block is permitted in. A satellite that is astray may go anywhere."""
    scenario = state.scenario
    if unit.counter.nation is None:
        return _room_to_move(scenario, state.tracks.month, unit.side)
    if satellites.is_astray(state, unit):
        return scenario.in_play
    return scenario.in_play & satellites.zone(state, unit.counter)


def hexside_limit(state: EastFrontState, battle: Hex, other: Hex) -> int:
    """6.33; in mud every side is a marsh's (12.24)."""
    limits = state.rules.hexside
    is_narrow = state.board.narrow.between(battle, other) or weather.at(state, battle) is Weather.MUD
    return limits.other if is_narrow else limits.clear


def is_over_river(state: EastFrontState, start: Hex, battle: Hex) -> bool:
    """Whether a block entering by that side makes a river assault. Snow freezes the rivers (7.5, 7.52)."""
    return state.board.rivers.between(start, battle) and weather.at(state, battle) is not Weather.SNOW


def slow_ground(state: EastFrontState) -> HexSet:
    """Where all but cavalry must stop."""
    return weather.marsh(state) | state.board.mountains


def _full(state: EastFrontState, side: int) -> HexSet:
    """A rearguard is about to leave, so another block may take its place."""
    full = state.full[side]
    for unit in state.marked(side, REARGUARD) if full & state.occupied[1 - side] else ():
        if state.heights[side][unit.hex] == state.board.stacking[unit.hex]:
            full &= ~only(unit.hex)
    return full


@lru_cache(maxsize=256)
def _open_sides(board: Board, closed: tuple[tuple[Hex, Hex], ...]) -> tuple[Hexsides, Hexsides]:
    shut = hexsides_of(board.grid, closed)
    return board.marchable.without(shut), board.straits.without(shut)


class Routes:
    """`ends` are the hexes where a block may finish its move, having gone through the hexes of `via`."""

    def __init__(
        self, state: EastFrontState, unit: Unit, via: tuple[Hex, ...] = (), is_wary: bool = False
    ) -> None:
        """Cavalry that `is_wary` keeps to the paths that any block could take."""
        self._state, self._unit = state, unit
        self._so_far = (unit.hex, *via)
        self._sides, straits = _open_sides(state.board, state.tracks.closed_sides)
        enemy, start = state.occupied[1 - unit.side], only(self._so_far[-1])
        allowed = entered = self._allowed(enemy)
        if not via and state.is_engaged(unit):
            entered &= state.tracks.control.friendly[unit.side]  # 6.32
        stops = enemy
        if is_wary or unit.counter.kind is not Kind.CAVALRY:
            stops |= slow_ground(state)

        self.rings = [start]  # the hexes from which it can go on, after each number of steps
        reached = start if via else straits.across(start) & entered  # 1.39
        for _ in range(weather.speed(state, unit.side, unit.counter, unit.hex) - len(via)):
            ring = self._sides.across(self.rings[-1]) & entered & ~reached
            reached |= ring
            self.rings.append(ring & ~stops)
            entered = allowed
        self.rings.pop()
        self._is_wary = is_wary
        self.ends = reached & ~_full(state, unit.side) & ~only(unit.hex)

    def _allowed(self, enemy: HexSet) -> HexSet:
        state, unit = self._state, self._unit
        allowed = room_for(state, unit) & ~set_of(self._so_far)
        if state.is_engaged(unit):
            return allowed & ~enemy
        if unit.counter.is_hq:  # it never starts a battle (5.1)
            fighters = [other for hex_ in members(state.battles) for other in state.at(unit.side, hex_)]
            return allowed & (~enemy | set_of([other.hex for other in fighters if not other.counter.is_hq]))
        return allowed

    def waypoints(self) -> HexSet:
        """The next hexes from which the block could go on."""
        return self.rings[1] if len(self.rings) > 1 else 0

    def approaches(self, end: Hex) -> list[Hex]:
        """The hexes from which it could enter one of `ends`, the nearest first."""
        beside = self._sides.across(only(end))
        return [hex_ for ring in self.rings for hex_ in members(ring & beside)] or [self._so_far[-1]]

    def path(self, end: Hex) -> list[Hex]:
        """A shortest path, but an attack goes round a river if that would spare it an assault (7.5)."""
        if end == self._so_far[-1]:
            return list(self._so_far)
        if self._unit.counter.kind is Kind.CAVALRY and not self._is_wary:  # lest it give itself away
            wary = Routes(self._state, self._unit, self._so_far[1:], is_wary=True)
            if has(wary.ends, end):
                return wary.path(end)
        approaches = self.approaches(end)
        if self._would_assault(end):
            approaches.sort(key=lambda hex_: self._state.board.rivers.between(hex_, end))
        path = [end, approaches[0]]
        steps = next(number for number, ring in enumerate(self.rings) if has(ring, approaches[0]))
        for ring in reversed(self.rings[:steps]):
            path.append(first(ring & self._sides.across(only(path[-1]))))
        return [*self._so_far[:-1], *reversed(path)]

    def _would_assault(self, end: Hex) -> bool:
        state, side = self._state, self._unit.side
        return has(state.occupied[1 - side], end) and all(
            unit.marks & ASSAULTING for unit in state.at(side, end)
        )


def free_to_march(state: EastFrontState, side: int) -> HexSet:
    """Hexes from which any block but a satellite `can_march`, all found at once."""
    enemy = state.occupied[1 - side]
    free = less(_room_to_move(state.scenario, state.tracks.month, side), enemy | state.full[side])
    return less(state.board.passable.across(free), enemy)


def can_march(state: EastFrontState, unit: Unit) -> bool:
    free = ~(state.occupied[1 - unit.side] | state.full[unit.side])
    if not state.is_engaged(unit) and state.board.next_to[unit.hex] & free & room_for(state, unit):
        return True
    return Routes(state, unit).ends != 0
