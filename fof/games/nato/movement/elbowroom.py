"""Quick proofs that a unit has somewhere to go on the ground, or nowhere, which spare a search."""

from functools import lru_cache

from fof.games.nato import cities, headquarters, special, zoc
from fof.games.nato.movement import gdp_limits
from fof.games.nato.movement.paths import GroundMove
from fof.games.nato.scenario.counters import MOST_STEPS, maneuver_class
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.state import NatoState
from fof.games.nato.units import Unit, sector_of
from fof.hexes.hexsides import Hexsides, hexsides_joining
from fof.hexes.sets import Hex, HexSet, less, members, only


class Elbowroom:
    """The hexes that are open to a side's minimum moves, as the position stands."""

    def __init__(self, state: NatoState, side: int) -> None:
        enemy, presence = 1 - side, state.presence(side)
        room = state.rules.stacking_limit - MOST_STEPS
        busy = state.occupied(enemy) | cities.controlled(state, enemy) | state.strikes.nuclear
        for operation in state.lift.declared:
            busy |= only(operation.destination)
        if special.at_peace(state):
            busy |= state.board.territory[enemy]
        clear = less(state.scenario.in_play & state.board.land, busy)
        self._state = state
        self._side = side
        self._ezoc = zoc.ezoc(state, side)
        self._no_slip = zoc.unnegated_ezoc(state, side)
        self._empty = less(clear, presence.occupied)
        self._roomy = less(clear, presence.fuller_than(maneuver_class(side), room, state.units))

    def exits(self, unit: Unit) -> HexSet:
        """Hexes next to a unit, or on its reinforcement box's map edge, that no rule bars."""
        board, counter = self._state.board, unit.counter
        if not unit.on_map and not sector_of(unit.hex):
            return 0
        hexes = board.exits[unit.hex] if unit.on_map else board.sectors[sector_of(unit.hex)].edge
        hexes &= self._roomy if counter.is_maneuver else self._empty
        hexes &= headquarters.allowed_hexes(self._state, unit)
        return less(hexes, self._no_slip) if not counter.hard and unit.bit & self._ezoc else hexes

    def cramped(self) -> set[Hex]:
        """From any other of the side's hexes, every unit that is not held in place has an exit."""
        state = self._state
        with_exits = _inner_sides(state.scenario).across(less(self._empty, self._no_slip))
        return set(members(less(state.occupied(self._side), with_exits)))

    def is_trapped(self, unit: Unit) -> bool:
        """Whether the enemy bars every way out of its hex."""
        if not unit.on_map:
            return False
        state, enemy = self._state, 1 - self._side
        hexes = less(state.board.next_door[unit.hex], state.occupied(enemy) | cities.garrisoned(state, enemy))
        return not (less(hexes, self._no_slip) if not unit.counter.hard and unit.bit & self._ezoc else hexes)

    def can_move(self, unit: Unit, in_reserve_phase: bool) -> bool:
        state, exits = self._state, self.exits(unit)
        if exits and (not state.campaign.moving_to_gdp or exits & gdp_limits.forward_hexes(state, unit)):
            return True
        return (
            not self.is_trapped(unit) and GroundMove(state, unit, in_reserve_phase).destinations().hexes != 0
        )


@lru_cache(maxsize=16)
def _inner_sides(scenario: Scenario) -> Hexsides:
    """The passable hexsides that bound no area to which any unit may be confined."""
    board = scenario.board
    sides = board.passable
    for area in {counter.area for counter in scenario.counters} | {*board.territory, board.regions.baltap}:
        sides = sides.without(hexsides_joining(board.grid, area, less(board.grid.all, area)))
    return sides
