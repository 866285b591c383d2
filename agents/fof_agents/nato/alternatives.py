"""Other places for a unit to go than the one in the plan, each for a reason of its own."""

from collections.abc import Iterator
from heapq import nlargest
from typing import Final

from fof.hexes.sets import Hex, HexSet, has, members, only
from fof_agents.nato.geography import cover
from fof_agents.nato.mobility import Way
from fof_agents.nato.plan import Plan

CITIES_ON_FOOT: Final = 2
CITIES_BY_LIFT: Final = 6
ALL_IN_VIEW: Final = 40  # hexes: of more, only those near the plan's are looked at


def other_destinations(plan: Plan, way: Way, chosen: Hex) -> Iterator[Hex]:
    situation, unit = plan.staff.situation, way.unit
    grid, draw = situation.grid, plan.staff.stations.goals.draw(unit)
    left = way.hexes & ~only(chosen)
    for idea in _ideas(plan, way, chosen):
        hexes = idea & left
        if hexes:
            nearest = next(
                (near for steps in (1, 2, 4, 8) if (near := hexes & grid.disc(chosen, steps))), hexes
            )
            hex_ = max(members(nearest), key=draw)
            left ^= only(hex_)
            yield hex_


def _ideas(plan: Plan, way: Way, chosen: Hex) -> Iterator[HexSet]:
    """Sets of hexes. Of each, the one nearest to the plan's is offered."""
    situation, unit = plan.staff.situation, way.unit
    grid, hexes, targets = situation.grid, way.hexes, situation.defended
    yield grid.around[chosen]
    if plan.posts is not None:
        yield from map(only, plan.posts.runners_up(unit, hexes & ~only(chosen)))
    elif hexes.bit_count() <= ALL_IN_VIEW:  # the farthest forward
        yield only(max(members(hexes), key=plan.staff.stations.goals.draw(unit)))
    yield hexes & ~situation.danger_zone
    if unit.on_map:
        yield grid.around[unit.hex]  # next to staying put
    if unit.attack:
        yield grid.adjacent(targets & ~grid.disc(chosen, 1)) & ~targets
    if not has(cover(situation.state.scenario), chosen):
        yield cover(situation.state.scenario) & grid.disc(chosen, 2)
    within_reach = grid.within(hexes, 1) & situation.enemy_cities | hexes & situation.own_cities
    cities = members(within_reach & ~(grid.disc(chosen, 1) & situation.enemy_cities) & ~only(chosen))
    most = CITIES_ON_FOOT if way.is_safe else CITIES_BY_LIFT
    for city in nlargest(most, cities, key=plan.staff.appraisal.city):
        yield only(city) if has(hexes, city) else grid.around[city]
