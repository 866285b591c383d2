"""Manning the line, and siting the guns behind it."""

import numpy as np

from fof.games.ardennes import positions
from fof.games.ardennes.movement import barriers, offmap, strategic
from fof.games.ardennes.movement.routes import Mode
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import STRATEGIC, Unit
from fof.hexes.sets import Hex, has, only
from fof_agents.ardennes.atlas import best_of
from fof_agents.ardennes.scheme import Order, Scheme
from fof_agents.operations.fields import Field, kernel

HEXES_A_TURN = {False: 4.5, True: 14.0}  # on foot, and on wheels
DELAY = 0.68  # what a post keeps of its worth for each turn that it takes to get there
WORTH_THE_MARCH = 1.15
WORTH_THE_TRUCKS = 10  # hexes
PROMISED = 0.7  # of its cover, counted at a post that a unit is marching to
BONDED, ROOTED, DUG_IN, RETAKEN = 1.2, 1.15, 1.4, 2.0
GUN_RANGE = kernel(0, -6, -1.5, 1, 1, 0.6, 0.2)  # by the nearest enemy
NEAR_THE_GUNS = kernel(1, 1, 1, 0.8, 0.5, 0.3, 0.2, 0.15, 0.1, *[0.05 / n for n in range(1, 60)])


def mans_a_block(scheme: Scheme, unit: Unit) -> bool:
    """13.4: a sector's other entry hexes stay shut until those that the Germans hold are blocked."""
    state = scheme.state
    if unit.hex >= 0 or unit.side != ALLIED:
        return False
    entry = state.board.blocked_entries.get(unit.hex)
    if entry and entry.hexes & state.occupied[GERMAN]:
        return True
    for place in offmap.transfers(state, unit):
        entry = state.board.blocked_entries.get(place)
        if entry and entry.hexes & state.occupied[GERMAN] and not offmap.blocked(state, entry):
            scheme.give(unit, Order(place=place))
            return True
    return False


def defend(scheme: Scheme, unit: Unit) -> None:
    """Where it is most needed: within reach, or further off if that is worth the wait."""
    atlas, reached = scheme.atlas, scheme.reached[unit.id]
    starts = only(unit.hex) if unit.hex >= 0 else offmap.ways_on(scheme.state, unit)
    if not starts:
        return
    need = _need_for(scheme, unit)
    local = need * _cohesion(scheme, unit)
    here = scheme.best(unit, local, reached)
    at_hand = -1.0 if here is None else float(local[here])
    if _takes_trucks(scheme, unit, need, at_hand):
        return
    rides = bool(unit.counter.mechanized or unit.marks & STRATEGIC or (unit.hex < 0 and unit.side == ALLIED))
    later = need * DELAY ** (
        1 + atlas.distance[best_of(scheme.survey.pressure, starts)] / HEXES_A_TURN[rides]
    )
    post = int(later.argmax())
    if has(reached, post) or later[post] <= WORTH_THE_MARCH * at_hand:
        _hold(scheme, unit, here)
        return
    scheme.cover += PROMISED * scheme.lent(unit, post)
    survey = scheme.survey
    way = survey.way_to(post, rides, within=3) + atlas.distance[post]
    scheme.march(unit, 0.1 * local - way - 6 * (survey.nearest == 1) - 5 * survey.out_of_supply)


def _need_for(scheme: Scheme, unit: Unit) -> Field:
    atlas = scheme.atlas
    need = scheme.need_without(unit) * np.where(scheme.unclaimed, RETAKEN, 1)
    if limits := barriers.british_limits(scheme.state, unit):
        need *= ~atlas.mask(limits)
    if unit.counter.vehicle:
        need *= atlas.road | ~atlas.narrow
    return need


def _cohesion(scheme: Scheme, unit: Unit) -> Field:
    """A unit gains by a bond with a friend, and by staying in ground that it knows."""
    state, grid = scheme.state, scheme.state.board.grid
    friends = state.occupied[scheme.side]
    if unit.hex >= 0 and len(state.stacks[unit.hex]) == 1:
        friends ^= only(unit.hex)
    touching = grid.within(friends, 1)
    cohesion = np.where(scheme.atlas.mask(grid.adjacent(touching) & ~touching), BONDED, 1.0)
    if unit.hex >= 0:
        cohesion[unit.hex] *= DUG_IN if has(state.improved | state.digging, unit.hex) else ROOTED
    return cohesion


def _takes_trucks(scheme: Scheme, unit: Unit, need: Field, at_hand: float) -> bool:
    if unit.hex < 0 or unit.side != ALLIED or unit.counter.mechanized or scheme.survey.nearest[unit.hex] < 4:
        return False
    distance = scheme.atlas.distance[unit.hex]
    later = need * DELAY ** (2 + distance / (2 * HEXES_A_TURN[True]))
    post = int(later.argmax())
    if distance[post] < WORTH_THE_TRUCKS or later[post] <= WORTH_THE_MARCH * at_hand:
        return False
    if strategic.why_not_truck(scheme.state, unit):
        return False
    scheme.cover += PROMISED * scheme.lent(unit, post)
    scheme.give(unit, Order("truck"))
    return True


def _hold(scheme: Scheme, unit: Unit, hex_: Hex | None) -> None:
    state = scheme.state
    bare = hex_ == unit.hex and scheme.atlas.bonus[scheme.side][unit.hex] < state.rules.bonus.improved
    scheme.give(unit, Order("dig") if bare and not positions.why_not_dig(state, unit) else Order(place=hex_))


def site_guns(scheme: Scheme, unit: Unit) -> None:
    """In range of where their own corps is fighting, and out of the enemy's reach."""
    state, survey, atlas = scheme.state, scheme.survey, scheme.atlas
    if unit.id in scheme.booked_guns or _well_sited(scheme, unit):
        return
    if unit.side == GERMAN and strategic.why_not_tow(state, unit):
        return
    troops = [each for each in state.on_map(scheme.side) if each.attack and survey.nearest[each.hex] <= 3]
    own = [each for each in troops if each.counter.color == unit.counter.color]
    if not own and unit.hex >= 0 and survey.nearest[unit.hex] > 3:
        return
    busy = NEAR_THE_GUNS[atlas.distance[[each.hex for each in own or troops]]].sum(axis=0)
    scores = 3 * np.log(busy + 1e-6) + 2 * GUN_RANGE[survey.nearest] - 4 * survey.out_of_supply + atlas.road
    scores -= 4 * survey.exposure * (scheme.cover < 3) + (survey.threat / (scheme.cover + 3)).clip(0, 4)
    if unit.side == ALLIED:
        scheme.march(unit, scores)
    elif (hex_ := scheme.best(unit, scores, scheme.reach(unit, Mode.TOWED))) not in (None, unit.hex):
        scheme.give(unit, Order("tow", hex_))


def _well_sited(scheme: Scheme, gun: Unit) -> bool:
    if gun.hex < 0 or gun.marks & STRATEGIC:
        return False
    nearest, sheltered = scheme.survey.nearest[gun.hex], scheme.cover[gun.hex] >= 3
    return bool(nearest < gun.counter.range and nearest > (1 if sheltered else 3))
