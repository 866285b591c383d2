"""Which victory hex each formation makes for, if it is on the offensive."""

import numpy as np

from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, first
from fof_agents.ardennes.survey import PRESSURE, Survey
from fof_agents.operations.fields import kernel

HALF_POINTS_A_TURN = (8.0, 10.0)  # on foot, and mechanized
GUARDING = kernel(1.5, 0.7, 0.4, 0.2)  # of a unit's defense, by its distance from an objective
ODDS_TO_TAKE, LEAST_TO_TAKE = 3, 10
FOREIGN = 3.0  # turns added for an objective in another army's zone (11.10)
SECOND_WEEK = 9  # the turn from which the balance of forces decides who attacks
UNDER_CLEAR_SKIES = 1.8  # how much more superiority the Germans need


class Objectives:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._chosen: dict[tuple[str, bool], Hex | None] = {}
        atlas, friends, enemies = survey.atlas, survey.friends, survey.enemies
        self._open = survey.prizes[atlas.objectives]
        self._guards = GUARDING.take(atlas.distance[atlas.objectives][:, enemies.hexes]) @ enemies.defense
        on_foot, mechanized = (
            ways[:, friends.hexes] / pace for ways, pace in zip(atlas.ways, HALF_POINTS_A_TURN, strict=True)
        )
        self._turns = np.where(friends.mechanized, mechanized, on_foot)  # by objective and unit
        self._groups: dict[tuple[str, bool], list[int]] = {}
        for index, unit in enumerate(friends.units):
            self._groups.setdefault(_group(unit), []).append(index)

    def of(self, unit: Unit) -> Hex | None:
        if unit.counter.artillery or not self._open.any() or not self._attacking(unit):
            return None
        group = _group(unit)
        if group not in self._chosen:
            self._chosen[group] = self._choose(unit)
        return self._chosen[group]

    def _attacking(self, unit: Unit) -> bool:
        survey = self._survey
        if survey.state.turn < SECOND_WEEK or unit.hex < 0:
            return unit.side == GERMAN
        near, friends, enemies = (
            PRESSURE.take(survey.atlas.distance[unit.hex]),
            survey.friends,
            survey.enemies,
        )
        needed = survey.weights.superiority
        if unit.side == GERMAN and survey.state.clear_skies:
            needed *= UNDER_CLEAR_SKIES
        return bool(near[friends.hexes] @ friends.attack >= needed * (near[enemies.hexes] @ enemies.attack))

    def _choose(self, unit: Unit) -> Hex | None:
        """The soonest had, allowing for its defenders and for the friends who will be there first."""
        survey, counter = self._survey, unit.counter
        state, atlas, weights = survey.state, survey.atlas, survey.weights
        if group := self._groups.get(_group(unit)):
            turns = self._turns[:, group].sum(axis=1) / len(group)
        else:
            entries = state.board.entries
            starts = [first(entries[name].hexes) for name in counter.entries if name in entries]
            turns = atlas.ways[counter.mechanized][:, starts].min(axis=1, initial=999)
            turns /= HALF_POINTS_A_TURN[counter.mechanized]
        ahead = (self._turns < turns[:, None] - 0.25) @ survey.friends.attack
        surplus = (ahead / (ODDS_TO_TAKE * self._guards + LEAST_TO_TAKE) - 1).clip(0, 3)
        cost = turns + weights.garrisoned * self._guards + weights.crowded * surplus - survey.doctrine.favour
        limit = survey.turns_left + weights.slack
        if counter.mechanized:
            cost -= weights.deep * atlas.depth[atlas.objectives]
        else:
            limit = min(limit, weights.foot_radius)
        if unit.side != ALLIED and state.turn <= state.rules.calendar.boundaries_until:
            foreign = state.board.foreign_ground.get(state.origin(unit).color, 0)
            cost += FOREIGN * atlas.mask(foreign)[atlas.objectives]
        within = self._open & (turns <= limit)
        if counter.mechanized and not within.any() and survey.turns_left:
            within = self._open
        return atlas.objectives[int(np.where(within, cost, np.inf).argmin())] if within.any() else None


def _group(unit: Unit) -> tuple[str, bool]:
    """Units that keep together, since only two formations may join in an attack (14.3)."""
    return unit.counter.formation or unit.name, unit.counter.mechanized
