"""The script's choices after a battle: where the losers fall back to, and how far the winners advance."""

import numpy as np

from fof.games.ardennes.combat.advance import AdvancePaths
from fof.games.ardennes.combat.current import battle_of
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex, has
from fof_agents.ardennes import objectives
from fof_agents.ardennes.answers import Answer, Destinations, Option, Ratings, Term, Topic
from fof_agents.ardennes.menu import Menu
from fof_agents.ardennes.survey import THREAT
from fof_agents.operations.fields import Field

HOLDING_A_TOWN = 20.0


def fall_back(menu: Menu) -> Answer:
    actions, places = menu.destinations()
    if len(actions) < 2:
        return actions[0] if actions else menu.decline
    survey, atlas, hexes = menu.survey, menu.atlas, np.array(places, dtype=np.intp)
    away = atlas.distance[hexes][:, survey.enemies.hexes]
    terms = np.zeros((len(Term), len(hexes)))
    terms[Term.SHELTER] = atlas.bonus[menu.side][hexes]
    terms[Term.NEED] = atlas.road[hexes] + 1.5 * atlas.victory[hexes] + 0.5 * survey.lanes[hexes]
    terms[Term.UNSUPPLIED] = ~survey.supplied[hexes]
    terms[Term.DANGER] = THREAT.take(away) @ survey.enemies.attack / 10 + 3 * (away == 1).any(axis=1)
    merits = terms[Term.SHELTER] + 2 * terms[Term.NEED] - 8 * terms[Term.UNSUPPLIED] - terms[Term.DANGER]
    return Destinations(
        Topic.RETREAT, menu.state.units[menu.question.unit], actions, hexes, 1.5 * merits, terms
    )


def _goal(menu: Menu, unit: Unit) -> Hex | None:
    return objectives.nearest(menu.survey, unit) if menu.survey.turns_left else None


def _rated(menu: Menu, unit: Unit, places: list[Hex]) -> tuple[Field, Field]:
    """How good each hex is to end an advance in, and the terms of that."""
    state, atlas, survey, weights = menu.state, menu.atlas, menu.survey, menu.weights
    hexes, target = np.array(places, dtype=np.intp), battle_of(state).target
    terms = np.zeros((len(Term), len(hexes)))
    terms[Term.PRIZE] = survey.prizes[hexes]
    terms[Term.SHELTER] = atlas.bonus[menu.side][hexes]
    terms[Term.UNSUPPLIED] = survey.out_of_supply[hexes]
    goal = _goal(menu, unit)
    if goal is not None:
        terms[Term.PROGRESS] = (hexes == target) - atlas.open_field(goal, unit.counter.mechanized)[hexes]
    else:
        pressing = menu.side == GERMAN or state.frozen_ground
        terms[Term.NEED] = (hexes == target) * (target not in state.stacks) * (2.0 if pressing else 0.3)
    if unit.hex >= 0 and goal is None:
        garrison = has(state.board.victory, unit.hex) and len(state.stacks[unit.hex]) == 1
        terms[Term.ROOTED] = (hexes == unit.hex) * (
            HOLDING_A_TOWN if garrison and not survey.last_word else 0.5
        )
    merits = 20 * terms[Term.PRIZE] + 0.3 * terms[Term.SHELTER] + terms[Term.PROGRESS] + terms[Term.NEED]
    return merits + terms[Term.ROOTED] - 1.4 * weights.unsupplied * terms[Term.UNSUPPLIED], terms


def advance(menu: Menu) -> Answer:
    """The first unit that gains by it. If none does, the one that loses least is weighed against stopping."""
    options = [Option(menu.decline, 0.0)]
    for action in menu.of("advance"):
        unit = menu.unit(action)
        if unit.hex < 0 or _goal(menu, unit) is not None:
            return action
        places = [unit.hex, *AdvancePaths(menu.state, unit).paths()]
        merits, terms = _rated(menu, unit, places)
        best = 1 + int(merits[1:].argmax())
        option = Option(
            action,
            2 * float(merits[best] - merits[0]),
            unit,
            places[best],
            None,
            terms[:, best] - terms[:, 0],
        )
        if option.merit > 0:
            return Ratings(Topic.PURSUIT, [options[0], option])
        options.append(option)
    return Ratings(Topic.PURSUIT, options)


def advance_to(menu: Menu) -> Answer:
    actions, places = menu.destinations()
    if not actions:
        return menu.decline
    unit = menu.state.units[menu.question.unit]
    merits, terms = _rated(menu, unit, places)
    return Destinations(Topic.PURSUIT, unit, actions, np.array(places, dtype=np.intp), 1.5 * merits, terms)
