"""Siting the guns: in range of where their own corps is fighting, and out of the enemy's reach."""

import numpy as np

from fof.games.ardennes.movement import strategic
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import STRATEGIC, Unit
from fof_agents.ardennes.answers import Hexes
from fof_agents.ardennes.plan import Plan
from fof_agents.operations.fields import Field, kernel

GUN_RANGE = kernel(0, -6, -1.5, 1, 1, 0.6, 0.2)  # by the nearest enemy
NEAR_THE_GUNS = kernel(1, 1, 1, 0.8, 0.5, 0.3, 0.2, 0.15, 0.1, *[0.05 / n for n in range(1, 60)])
IN_THE_FIGHT = 3  # hexes from the enemy
SHELTERED = 3  # cover


def should_move(plan: Plan, gun: Unit) -> bool:
    if gun.side == GERMAN and strategic.why_not_tow(plan.state, gun):
        return False
    if gun.hex < 0 or gun.marks & STRATEGIC:
        return True
    nearest, sheltered = plan.survey.nearest[gun.hex], plan.cover[gun.hex] >= SHELTERED
    if nearest <= (1 if sheltered else IN_THE_FIGHT):
        return True
    return bool(nearest >= gun.counter.range and _clients(plan, gun.counter.color))


def _clients(plan: Plan, color: str | None) -> list[int]:
    """Where the troops in the fight are: those of one army or corps, or all."""
    nearest = plan.survey.nearest
    return [
        unit.hex
        for unit in plan.survey.friends.units
        if color in (None, unit.counter.color) and nearest[unit.hex] <= IN_THE_FIGHT
    ]


def site_merits(plan: Plan, gun: Unit, hexes: Hexes) -> Field:
    survey, cover = plan.survey, plan.cover[hexes]
    clients = _clients(plan, gun.counter.color) or _clients(plan, None)
    busy = NEAR_THE_GUNS.take(plan.atlas.distance[hexes][:, clients]).sum(axis=1)
    merits: Field = 3 * np.log(busy + 1e-6) + 2 * GUN_RANGE[survey.nearest[hexes]] + plan.atlas.road[hexes]
    merits -= 4 * survey.out_of_supply[hexes] + 4 * survey.exposure[hexes] * (cover < SHELTERED)
    merits -= (survey.threat[hexes] / (cover + 3)).clip(0, 4)
    return merits / 2
