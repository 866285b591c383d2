"""Distances, islands and rivers."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import Hexside
from fof.hexes.flood import flood
from fof.hexes.hexsides import Hexsides
from fof.hexes.reach import Going, Reach, StepCosts
from fof.hexes.sets import Hex, HexSet, members, only
from fof_agents.operations.fields import Field, fields_of

UNREACHABLE: Final = 999
FARTHEST: Final = 90  # movement points: more than any unit spends in a game
FERRY_COST: Final = 8  # a turn on the ferry, and most of one waiting for it
BATTLE_COST: Final = 2


@lru_cache(maxsize=1024)
def road_distances(
    scenario: Scenario, goals: HexSet, by_ferry: bool, held: HexSet = 0, strong: HexSet = 0
) -> list[int]:
    """The movement points between each hex and the nearest goal, with more for hexes that are held."""
    costs = scenario.movement.costs
    if by_ferry:
        costs = StepCosts(scenario.grid, dict(costs.by_cost) | {FERRY_COST: scenario.board.ferry})
    battles = [(BATTLE_COST, held), (BATTLE_COST, strong)]
    going = Going(costs, scenario.in_play & scenario.board.land, entering=battles)
    reach = Reach(going, [(0, goals)], FARTHEST)
    distances: list[int] = fields_of(scenario.grid).costs_of(reach, UNREACHABLE).astype(int).tolist()
    return distances


@lru_cache(maxsize=512)
def distance_field(scenario: Scenario, city: Hex, by_ferry: bool) -> NDArray[np.int16]:
    """From a city to each hex that has a slot, and last to any other."""
    distances = road_distances(scenario, only(city), by_ferry)
    return np.array(
        [*[distances[hex_] for hex_ in members(scenario.in_play & scenario.board.land)], UNREACHABLE],
        np.int16,
    )


@lru_cache(maxsize=16)
def slots(scenario: Scenario) -> list[int]:
    """For each hex, its place among the land in play, or -1."""
    found = [-1] * scenario.grid.size
    for slot, hex_ in enumerate(members(scenario.in_play & scenario.board.land)):
        found[hex_] = slot
    return found


@lru_cache(maxsize=16)
def landmasses(scenario: Scenario) -> list[int]:
    """For each hex in play, a number that it shares with those that can be reached on foot."""
    numbers = [0] * scenario.grid.size
    left = scenario.in_play & scenario.board.land
    while left:
        landmass = flood(left & -left, left, scenario.board.passable)
        for hex_ in members(landmass):
            numbers[hex_] = landmass.bit_length()
        left ^= landmass
    return numbers


@lru_cache(maxsize=16)
def mainland(scenario: Scenario) -> HexSet:
    """Jutland is part of it, but not the islands, though a causeway may lead to one."""
    board = scenario.board
    sides = board.passable.without(board.sides_with(Hexside.CAUSEWAY))
    return flood(board.regions.west_of_rhine, board.land, sides)


@lru_cache(maxsize=16)
def west_bank(scenario: Scenario) -> HexSet:
    """The hexes by which the Pact could come over the Rhine (34.1.1); none if they are out of play."""
    board = scenario.board
    beyond = board.regions.west_of_rhine & scenario.in_play
    return beyond & board.passable.across(board.land & ~beyond)


@lru_cache(maxsize=16)
def cover(scenario: Scenario) -> HexSet:
    """The hexes whose terrain takes a column or more off an attack."""
    hexes_of = scenario.board.hexes_of
    return sum(hexes_of[terrain] for terrain, ground in scenario.combat.terrain.items() if ground.shift)


@lru_cache(maxsize=16)
def dry_sides(scenario: Scenario) -> Hexsides:
    """The hexsides that can be crossed without crossing a major river."""
    return scenario.board.passable.without(scenario.board.sides_with(Hexside.MAJOR_RIVER))


@lru_cache(maxsize=16)
def river_banks(scenario: Scenario) -> tuple[NDArray[np.int_], NDArray[np.int_], Field]:
    """For each hexside by land of each hex on a river: that hex, the other, and the factor for an attack."""
    board, factors = scenario.board, scenario.combat.hexsides
    rivers = board.sides_with(Hexside.MAJOR_RIVER).union(board.sides_with(Hexside.MINOR_RIVER))
    sides = [
        (hex_, other)
        for hex_ in members(rivers.across(board.land))
        for other in members(board.passable.across(1 << hex_))
    ]
    banks, beyond = np.array(sides, dtype=np.int_).reshape(-1, 2).T
    return banks, beyond, np.array([factors.get(board.hexside(*side), 0.0) for side in sides])
