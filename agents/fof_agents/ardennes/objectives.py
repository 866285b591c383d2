"""Which victory hex each formation makes for, if it is on the offensive."""

import numpy as np

from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, first
from fof_agents.ardennes.survey import PRESSURE, Survey
from fof_agents.operations.fields import Field

HALF_POINTS_A_TURN = (8.0, 10.0)  # on foot, and mechanized
ODDS_TO_TAKE, LEAST_TO_TAKE = 3, 6
FOREIGN = 3.0  # turns added for an objective in another army's zone (11.10)
IN_THE_WAY = 2  # hexes of detour within which an enemy stands between a unit and its objective
SHORT_GAME, MOST_AMBITION = 5, 4.0  # the more turns are left, the further armor looks
SECOND_WEEK = 9  # the turn from which the balance of forces decides who attacks
UNDER_CLEAR_SKIES = 1.8  # how much more superiority the Germans need


def assign(survey: Survey, units: list[Unit]) -> dict[int, Hex]:
    """The nearest choose first, and each leaves an objective less in want of others."""
    groups: dict[tuple[str, bool], list[Unit]] = {}  # they keep together, to attack together (14.3)
    for unit in units:
        if _attacking(survey, unit):
            groups.setdefault((unit.counter.formation or unit.name, unit.counter.mechanized), []).append(unit)
    costs = [(_costs(survey, group), group) for group in groups.values()]
    wanted = ODDS_TO_TAKE * survey.guards + LEAST_TO_TAKE
    sent = np.zeros(len(wanted))
    goals: dict[int, Hex] = {}
    for cost, group in sorted(costs, key=lambda pair: pair[0].min(initial=np.inf)):
        if np.isfinite(cost).any():
            attack = sum(unit.attack for unit in group)
            choice = int((cost + survey.weights.crowded * (sent + attack / 2) / wanted).argmin())
            sent[choice] += attack
            goals |= {unit.id: survey.atlas.objectives[choice] for unit in group}
    return goals


def nearest(survey: Survey, unit: Unit) -> Hex | None:
    """For a unit on its own, as in an advance after combat."""
    if not _attacking(survey, unit):
        return None
    cost = _costs(survey, [unit])
    return survey.atlas.objectives[int(cost.argmin())] if np.isfinite(cost).any() else None


def _attacking(survey: Survey, unit: Unit) -> bool:
    if survey.state.turn < SECOND_WEEK or unit.hex < 0:
        return unit.side == GERMAN
    near, friends, enemies = PRESSURE.take(survey.atlas.distance[unit.hex]), survey.friends, survey.enemies
    needed = survey.weights.superiority
    if unit.side == GERMAN and survey.state.clear_skies:
        needed *= UNDER_CLEAR_SKIES
    return bool(near[friends.hexes] @ friends.attack >= needed * (near[enemies.hexes] @ enemies.attack))


def _costs(survey: Survey, group: list[Unit]) -> Field:
    """The turns that each objective would take, and infinity if it is taken already or out of reach."""
    state, atlas, weights, enemies = survey.state, survey.atlas, survey.weights, survey.enemies
    leader = max(group, key=lambda unit: (unit.hex >= 0, unit.attack))
    start, mechanized = _start(survey, leader), leader.counter.mechanized
    turns = atlas.ways[mechanized][:, start] / HALF_POINTS_A_TURN[mechanized]
    direct = atlas.from_objectives[:, start, None]
    between = survey.from_objectives + atlas.distance[start][enemies.hexes] <= direct + IN_THE_WAY
    cost = turns + weights.garrisoned * survey.guards + weights.opposed * (between @ enemies.defense)
    cost -= survey.doctrine.favour
    limit = survey.turns_left + weights.slack
    if mechanized:
        ambition = min(max(1.0, survey.turns_left / SHORT_GAME), MOST_AMBITION)
        cost -= ambition * (weights.deep * atlas.objective_depths + weights.gateway * atlas.gateways)
        cost -= weights.decisive * atlas.decisive
    else:
        limit = min(limit, weights.foot_radius)
    if leader.side == GERMAN and state.turn <= state.rules.calendar.boundaries_until:
        cost += FOREIGN * atlas.foreign.get(state.origin(leader).color, 0)
    within = survey.open_objectives & (turns <= limit)
    if mechanized and survey.turns_left and not within.any():
        within = survey.open_objectives
    costs: Field = np.where(within, cost, np.inf)
    return costs


def _start(survey: Survey, unit: Unit) -> Hex:
    board = survey.state.board
    if unit.hex >= 0:
        return unit.hex
    entries = [board.entries[name].hexes for name in unit.counter.entries if name in board.entries]
    return first(entries[0] if entries else board.sources[unit.side])
