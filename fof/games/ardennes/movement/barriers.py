"""Where a unit may not go, whether it moves or advances."""

from functools import lru_cache
from typing import Final

from fof.core.action import Refusal
from fof.games.ardennes import dumps
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN, Nation, Trait
from fof.games.ardennes.units import Unit
from fof.hexes.hexsides import Hexsides
from fof.hexes.sets import Hex, HexSet, has, less

ENEMY_HELD: Final = Refusal("11.1", "the enemy holds it")
BONDED: Final = Refusal("10.2", "an enemy ZOC bond runs through it")
OTHER_DIVISION: Final = Refusal("29.3", "on turn 1 it may not enter another division's area, nor the rear")
BRITISH: Final = Refusal("27.3", "the British stay behind the Meuse")
OTHER_ARMY: Final = Refusal("11.10", "it lies across the army's boundary")


def enemy_hexes(state: ArdennesState, side: int) -> HexSet:
    """To the Germans, a guarded fuel dump is one (32.2)."""
    return state.occupied[1 - side] | (dumps.guarded(state) if side == GERMAN else 0)


class Barriers:
    def __init__(self, state: ArdennesState, unit: Unit) -> None:
        side, board = unit.side, state.board
        front, friends = state.front(1 - side), state.occupied[side]
        self.zoc = front.zoc
        self.beside_enemy = front.beside
        self.enemy = enemy_hexes(state, side)
        self.hex_bonds = front.hex_bonds(friends)
        self.side_bonds = front.side_bonds(friends)
        self.out_of_bounds = _other_divisions(state, unit) if side == GERMAN else british_limits(state, unit)
        self.boundary = _boundary(state, unit)
        self.allowed = less(board.grid.all, self.enemy | self.hex_bonds | self.out_of_bounds)
        self.sides = self.side_bonds if self.boundary is None else _both(self.side_bonds, self.boundary)


@lru_cache(maxsize=64)
def _both(bonds: Hexsides, boundary: Hexsides) -> Hexsides:
    return bonds.union(boundary)


def _boundary(state: ArdennesState, unit: Unit) -> Hexsides | None:
    if unit.side == GERMAN and state.turn <= state.rules.calendar.boundaries_until:
        return state.board.boundaries.get(state.origin(unit).color)
    return None


def _foreign(state: ArdennesState, unit: Unit, hex_: Hex) -> bool:
    return _boundary(state, unit) is not None and has(
        state.board.foreign_ground[state.origin(unit).color], hex_
    )


def astray(state: ArdennesState, unit: Unit) -> bool:
    """11.10: it is in another army's zone while the boundaries hold."""
    return unit.hex >= 0 and _foreign(state, unit, unit.hex)


def _other_divisions(state: ArdennesState, unit: Unit) -> HexSet:
    """29.3"""
    if state.turn != 1 or unit.hex < 0:
        return 0
    board = state.board
    own = board.areas.get(state.origin(unit).formation)
    return board.german_ground & ~(own.hexes if own else board.area_at(unit.hex))


def british_limits(state: ArdennesState, unit: Unit) -> HexSet:
    """27.3"""
    if unit.counter.nation is not Nation.BRITAIN:
        return 0
    freed = state.meuse_crossed or state.turn >= state.rules.calendar.british_freed
    if freed and Trait.FORWARD in unit.counter.traits:
        return 0
    board = state.board
    return board.grid.all & ~(board.beyond_meuse & board.west_map)


def why_barred(state: ArdennesState, unit: Unit, hex_: Hex) -> Refusal | None:
    barriers = Barriers(state, unit)
    if has(barriers.enemy, hex_):
        return ENEMY_HELD
    if has(barriers.hex_bonds, hex_):
        return BONDED
    if has(barriers.out_of_bounds, hex_):
        return OTHER_DIVISION if unit.side == GERMAN else BRITISH
    return OTHER_ARMY if _foreign(state, unit, hex_) else None
