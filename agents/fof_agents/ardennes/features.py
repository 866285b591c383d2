"""What the network is told: how each hex and unit stands, and the odds, but never the script's plan."""

import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.view import View
from fof.games.ardennes import verbs
from fof.games.ardennes.combat import attackers, odds
from fof.games.ardennes.combat.phase import everyone, proposed
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.movement.orders import Orders
from fof.games.ardennes.movement.routes import Mode
from fof.games.ardennes.questions import QUESTIONS
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN, NOTHING
from fof.games.ardennes.units import (
    DISRUPTED,
    ENGAGED,
    FIRED,
    FROZEN,
    NIGHT,
    OUT_OF_SUPPLY,
    STRATEGIC,
    Unit,
)
from fof.hexes.sets import members
from fof_agents.ardennes import doctrine
from fof_agents.ardennes.atlas import atlas_of
from fof_agents.ardennes.menu import Menu
from fof_agents.ardennes.survey import Survey
from fof_agents.base import Features
from fof_agents.operations.fields import Field

VERBS = {verb: number for number, verb in enumerate(verbs.VERBS)}
MARKS = (DISRUPTED, ENGAGED, FIRED, FROZEN, NIGHT, OUT_OF_SUPPLY, STRATEGIC)
GROUND, MOVE, UNIT, BATTLE = 15, 4, 11 + len(MARKS), 4  # how many facts of each kind


class GameFeatures(Features):
    version = 1
    position_size = 6 + len(QUESTIONS) + GROUND + UNIT + BATTLE
    action_size = len(VERBS) + GROUND + MOVE + UNIT + BATTLE

    def __init__(self, scenario: Scenario) -> None:
        self._atlas = atlas_of(scenario)
        self._opening: ArdennesState | None = None
        self._survey: Survey | None = None

    def extract(self, view: View) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        menu = Menu(view, self._atlas)
        state, question = menu.state, menu.question
        survey = self._survey_for(menu)
        subject = None if question.unit == NOTHING else state.units[question.unit]
        units = [
            state.named(a.target) if a.target.lower() in state.scenario.by_name else None
            for a in menu.actions
        ]
        here = subject.hex if subject else state.battle.target if state.battle else NOTHING
        by_label = state.board.grid.by_label
        places = [
            unit.hex if unit else by_label.get(action.target, NOTHING if action.target else here)
            for unit, action in zip(units, menu.actions, strict=True)
        ]
        hexes = np.array([*places, here])
        ground = _ground(menu, survey, subject, hexes)

        actions = np.zeros((len(places), self.action_size), dtype=np.float32)
        actions[np.arange(len(places)), [VERBS[action.kind] for action in menu.actions]] = 1
        facts = actions[:, len(VERBS) :]
        facts[:, :GROUND] = ground[:-1]
        if subject:
            facts[:, GROUND : GROUND + MOVE] = _move(menu, survey, subject, hexes[:-1])
        for row, (action, unit) in enumerate(zip(menu.actions, units, strict=True)):
            if unit:
                facts[row, GROUND + MOVE : -BATTLE] = _unit(state, unit)
            if action.kind in ("attack", "with", "all"):
                facts[row, -BATTLE:] = _battle(state, _after(menu, action))

        position = [
            *(menu.side == GERMAN, state.turn / 15, state.night, state.clear_skies, np.log(len(places)) / 4),
            isinstance(question, Orders) and question.trip.mode is not Mode.NORMAL,
            *[type(question) is kind for kind in QUESTIONS],
            *ground[-1],
            *(_unit(state, subject) if subject else [0] * UNIT),
            *_battle(state, state.battle),
        ]
        return np.array(position, dtype=np.float32), actions.clip(-3, 3)

    def _survey_for(self, menu: Menu) -> Survey:
        """The enemy stands still through a movement phase, so one survey serves for all of it."""
        opening = menu.state.opening
        if opening is None:
            return menu.survey
        if self._survey is None or opening is not self._opening:
            self._opening, self._survey = opening, Survey(opening, self._atlas, opening.phasing)
        return self._survey


def _ground(menu: Menu, survey: Survey, subject: Unit | None, hexes: NDArray[np.int_]) -> Field:
    """A row for each hex, nil for a place off the map."""
    atlas, at = menu.atlas, hexes.clip(min=0)
    friends = [unit for unit in menu.state.on_map(menu.side) if unit is not subject]
    cover = survey.cover(friends, at)
    columns = [
        np.ones(len(at)),
        atlas.road[at],
        atlas.junction[at],
        atlas.narrow[at],
        atlas.victory[at],
        survey.prizes[at],
        atlas.bonus[menu.side][at] / 3,
        atlas.depth[at] / 25,
        survey.nearest[at] == 1,
        survey.nearest[at] / 5,
        survey.threat[at] / 30,
        survey.out_of_supply[at] / 3,
        cover / 8,
        survey.worth[at] / 15,
        survey.worth[at] * np.exp(-cover / survey.enough[at]) / 8,
    ]
    ground: Field = (np.stack(columns, axis=1) * (hexes >= 0)[:, None]).clip(-3, 3)
    return ground


def _move(menu: Menu, survey: Survey, unit: Unit, hexes: NDArray[np.int_]) -> Field:
    """How each hex compares with the others for this unit: progress, distance, and the odds from it."""
    state, atlas, at = menu.state, menu.atlas, hexes.clip(min=0)
    move = np.zeros((len(hexes), MOVE))
    goal = doctrine.objective(survey, unit)
    if goal is not None:
        way = np.where(hexes >= 0, survey.way_to(goal, unit.counter.mechanized)[at], np.inf)
        move[:, 0] = 1
        move[:, 1] = (way - way.min(initial=999)).clip(max=24) / 8
    if unit.hex >= 0:
        move[:, 2] = atlas.distance[unit.hex, at] / 4
    grid = state.board.grid
    near = grid.adjacent(sum({1 << int(hex_) for hex_ in at})) & attackers.enemy_hexes(state, menu.side)
    for target in members(near):
        beside = [
            each for hex_ in grid.neighbours[target] for each in state.at(hex_) if each.side == menu.side
        ]
        attack = unit.attack + sum(each.attack for each in beside if each is not unit)
        defenders = state.at(target)
        defense = sum(each.defense for each in defenders) + odds.defensive_bonus(state, target, defenders)
        move[:, 3] = np.maximum(move[:, 3], (atlas.distance[target, at] == 1) * attack / max(defense, 1) / 3)
    return move


def _unit(state: ArdennesState, unit: Unit) -> list[float]:
    counter = unit.counter
    return [
        *(unit.attack / 5, unit.defense / 5, unit.steps / 2, counter.morale_modifier, counter.tq / 4),
        *(counter.mechanized, counter.vehicle, counter.artillery, counter.leaves_remnant, unit.hex < 0),
        len(state.stacks.get(unit.hex, ())) / 2,
        *[unit.marks & mark != 0 for mark in MARKS],
    ]


def _after(menu: Menu, action: Action) -> Battle:
    """The attack that an action leads to."""
    state, question = menu.state, menu.question
    if action.kind == "attack":
        return everyone(state, proposed(state, question, action))
    assert state.battle is not None
    if action.kind == "all":
        return everyone(state, state.battle)
    return state.battle._replace(attackers=(*state.battle.attackers, menu.unit(action).id))


def _battle(state: ArdennesState, battle: Battle | None) -> list[float]:
    if battle is None or not battle.attackers:
        return [0] * BATTLE
    found = odds.assess(state, battle)
    return [1, (found.column - odds.EVEN) / 3, found.defense / 8, found.bonus / 3]
