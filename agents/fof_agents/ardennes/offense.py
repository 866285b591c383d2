"""Planning the attacks of a turn, and the advance."""

from itertools import count

import numpy as np

from fof.games.ardennes.combat import attackers
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.movement.routes import Routes, Trip
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import STRATEGIC, Unit
from fof.hexes.sets import Hex, HexSet, members, only
from fof_agents.ardennes.assault import Assault, best_assault
from fof_agents.ardennes.scheme import Order, Scheme
from fof_agents.operations.assignment import best_first

POST_WORTH = 0.12  # of the need for a unit where it stands, lost if it leaves to attack
PRIZE, UNSUPPLIED, STRAYING = 24, 7, 3  # in half points of progress
TETHER = 5  # hexes that a unit may get ahead of its next friend
FAIR_ODDS = 2.0  # against it, that it shrugs off
EXIT_SIGHT = 12  # hexes


class Attacks:
    """Takes the best attack on offer, then the best with the units that are left, and so on."""

    def __init__(self, scheme: Scheme) -> None:
        self._scheme, self._state = scheme, scheme.state
        safe = scheme.survey.supplied_hexes
        self._fighters: dict[int, HexSet] = {}
        self._posts: dict[int, float] = {}
        need = scheme.survey.need(scheme.cover)
        for unit in self._state.forces(scheme.side):
            here = only(unit.hex) if unit.hex >= 0 else 0
            hexes = scheme.reached[unit.id] & (safe | here) if unit.id in scheme.idle else here
            if hexes and not attackers.why_not_attack(self._state, unit.unmarked(STRATEGIC)):
                self._fighters[unit.id] = hexes
                alone = here and len(self._state.stacks[unit.hex]) == 1
                self._posts[unit.id] = (
                    float((scheme.survey.worth if alone else need)[unit.hex]) if here else 0
                )

    def plan(self) -> None:
        spots = 0
        for hexes in self._fighters.values():
            spots |= hexes
        enemies = attackers.enemy_hexes(self._state, self._scheme.side)
        targets = members(self._state.board.grid.adjacent(spots) & enemies)
        turns = count()  # of two equal attacks, the one that has waited longer goes first
        for _, _, assault in best_first(targets, self._assault, 0.0, lambda _: next(turns)):
            self._commit(assault)

    def _assault(self, target: Hex) -> tuple[float, Assault]:
        state, scheme = self._state, self._scheme
        around = state.ground.land.across(only(target))
        for hex_ in members(around & state.occupied[scheme.side]):
            if any(unit.marks & STRATEGIC for unit in state.at(hex_)):
                around ^= only(hex_)
        options = {unit: hexes & around for unit, hexes in self._fighters.items() if hexes & around}
        costs = {unit: self._cost(state.units[unit], target) for unit in options}
        assault = best_assault(
            state, scheme.side, target, options, lambda unit: costs[unit.id], scheme.booked_guns
        )
        return assault.gain, assault

    def _cost(self, unit: Unit, target: Hex) -> float:
        """What is lost by using a unit here. Armor has better things to do than to clear the way."""
        goal, atlas = self._scheme.goals.get(unit.id), self._scheme.atlas
        if unit.hex < 0:
            return 0.1 * unit.attack
        leaves = int(atlas.distance[unit.hex, target]) > 1
        if goal is None:
            return 0.02 * unit.attack + leaves * POST_WORTH * self._posts[unit.id]
        astray = int(atlas.distance[target, goal]) - int(atlas.distance[unit.hex, goal])
        return unit.attack * (0.05 if unit.counter.mechanized else 0.015) * (1 + max(0, astray))

    def _commit(self, assault: Assault) -> None:
        scheme = self._scheme
        scheme.booked_guns += assault.guns
        for placed in assault.units:
            del self._fighters[placed.id]
            if placed.id in scheme.idle:
                scheme.give(self._state.units[placed.id], Order(place=placed.hex))


def advance(scheme: Scheme, unit: Unit, goal: Hex) -> None:
    """As far along the way as it can go and still be supplied, supported and not too badly outnumbered."""
    survey, atlas = scheme.survey, scheme.atlas
    if _exits(scheme, unit):
        return
    bonus = atlas.bonus[scheme.side]
    strength = scheme.cover - scheme.lent(unit, unit.hex) + unit.defense + bonus
    danger = (survey.threat / strength - FAIR_ODDS).clip(0, 5)
    friends = [each.hex for each in scheme.state.on_map(scheme.side) if each.id != unit.id and each.attack]
    astray = (atlas.distance[friends].min(axis=0, initial=99).astype(np.float64) - TETHER).clip(min=0)
    scores = PRIZE * scheme.unclaimed - survey.way_to(goal, unit.counter.mechanized) + 0.4 * bonus
    scheme.march(unit, scores - UNSUPPLIED * survey.out_of_supply - 2 * danger - STRAYING * astray)


def _exits(scheme: Scheme, unit: Unit) -> bool:
    """Off the map for points, where a supplied road leads to the edge and no town is left to take."""
    state = scheme.state
    edge = sum(offmap.ways_off(state, GERMAN).values())
    if unit.hex < 0 or not state.board.grid.disc(unit.hex, EXIT_SIGHT) & edge:
        return False
    if state.scenario.points_to_win and state.turn < state.scenario.last_turn - 1:
        return False
    if scheme.unclaimed[members(scheme.reached[unit.id])].any() or scheme.atlas.victory[unit.hex]:
        return False
    for place, brink in Routes(state, unit, Trip()).exits().items():
        if scheme.survey.supplied[brink] and scheme.atlas.road[brink]:
            scheme.give(unit, Order(place=place))
            return True
    return False
