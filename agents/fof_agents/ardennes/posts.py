"""Which part of the line a defender belongs in: within reach, or further off if that is worth the wait."""

import numpy as np

from fof.games.ardennes import breakdown
from fof.games.ardennes.movement import barriers, offmap, strategic
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import STRATEGIC, Unit
from fof.hexes.sets import Hex, has, members, only
from fof_agents.ardennes.atlas import best_of
from fof_agents.ardennes.plan import Plan, Task
from fof_agents.operations.fields import Field

HEXES_A_TURN = {False: 4.5, True: 14.0}  # on foot, and on wheels
WORTH_THE_MARCH = 1.35
WORTH_THE_TRUCKS = 10  # hexes
SAFE_TO_BOARD = 4  # hexes from the enemy
PROMISED = 0.7  # of its cover, counted at a post that a unit is marching to
QUIET = 3  # hexes from the enemy, beyond which a unit that is well placed gets no order
WORTH_A_BATTALION = 0.6
RETAKEN = 2.0
DISTANCES = np.arange(256)


def assign_post(plan: Plan, unit: Unit) -> None:
    if _mans_a_block(plan, unit):
        return
    survey, distance = plan.survey, plan.atlas.distance
    starts = only(unit.hex) if unit.hex >= 0 else offmap.ways_on(plan.state, unit)
    if not starts:
        return
    need = _need_for(plan, unit)
    here = plan.best(unit, need)
    at_hand = -1.0 if here is None else WORTH_THE_MARCH * float(need[here])
    if _takes_trucks(plan, unit, need, at_hand):
        return
    start = unit.hex if unit.hex >= 0 else best_of(survey.pressure, starts)
    later = need * (survey.weights.delay ** (1 + DISTANCES / HEXES_A_TURN[rides(unit)])).take(distance[start])
    post = int(later.argmax())
    if has(plan.reached[unit.id], post) or later[post] <= at_hand:
        splits = here is not None and _splits(plan, unit, need, here)
        quiet = here == unit.hex and survey.nearest[unit.hex] > QUIET and not splits
        plan.give(unit, None if quiet else Task(verb="split" * splits), here)
    else:
        plan.cover += PROMISED * plan.lent(unit, post) - plan.lent(unit, unit.hex)
        plan.give(unit, Task(post=post))


def rides(unit: Unit) -> bool:
    return bool(unit.counter.mechanized or unit.marks & STRATEGIC or (unit.hex < 0 and unit.side == ALLIED))


def _mans_a_block(plan: Plan, unit: Unit) -> bool:
    """13.4: a sector's other entry hexes stay shut until those that the Germans hold are blocked."""
    state = plan.state
    if unit.hex >= 0 or unit.side != ALLIED:
        return False
    entry = state.board.blocked_entries.get(unit.hex)
    if entry and entry.hexes & state.occupied[GERMAN]:
        return True
    for place in offmap.transfers(state, unit):
        entry = state.board.blocked_entries.get(place)
        if entry and entry.hexes & state.occupied[GERMAN] and not offmap.blocked(state, entry):
            plan.give(unit, Task(place=place))
            return True
    return False


def _need_for(plan: Plan, unit: Unit) -> Field:
    """What the unit is worth in each hex, given where its friends are going."""
    atlas, survey = plan.atlas, plan.survey
    need = survey.need(plan.cover - plan.lent(unit, unit.hex))
    need[survey.prizes] *= RETAKEN
    if limits := barriers.british_limits(plan.state, unit):
        need *= ~atlas.mask(limits)
    if unit.counter.vehicle:
        need *= atlas.road | ~atlas.narrow
    return need


def _splits(plan: Plan, unit: Unit, need: Field, post: Hex) -> bool:
    """26.2: where a second post within its reach is nearly as much in need as the first."""
    if unit.hex < 0 or plan.state.night or breakdown.why_not_split(plan.state, unit):
        return False
    others = members(plan.reached[unit.id] & ~plan.state.board.grid.disc(post, 1))
    return bool(plan.survey.weights.split * need[others].max(initial=0) > WORTH_A_BATTALION * need[post])


def _takes_trucks(plan: Plan, unit: Unit, need: Field, at_hand: float) -> bool:
    survey = plan.survey
    if rides(unit) or unit.side != ALLIED or survey.nearest[unit.hex] < SAFE_TO_BOARD:
        return False
    distance = plan.atlas.distance[unit.hex]
    later = need * (survey.weights.delay ** (2 + DISTANCES / (2 * HEXES_A_TURN[True]))).take(distance)
    post = int(later.argmax())
    if (
        distance[post] < WORTH_THE_TRUCKS
        or later[post] <= at_hand
        or strategic.why_not_truck(plan.state, unit)
    ):
        return False
    plan.cover += PROMISED * plan.lent(unit, post)
    plan.give(unit, Task(post=post, verb="truck"))
    plan.state.mark(unit.id, STRATEGIC)
    return True
