"""Ardennes players with a single trick. The script fights their battles and runs their staff.

fof arena ardennes/six-turn script benchmarks.tricks.ardennes:FallBack
"""

import numpy as np

from fof.core.catalog import load_scenario
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.hexes.sets import Hex, has, members
from fof_agents.ardennes.plan import Plan, Task
from fof_agents.ardennes.script import Script

A_TOWNS_WORTH = 0.5  # hexes that a unit will go further for each defense factor already sent to a post


class _Trick(Script):
    def __init__(self, scenario_id: str, seed: int) -> None:
        scenario = load_scenario(scenario_id)
        assert isinstance(scenario, Scenario)
        super().__init__(scenario, seed)


class FallBack(_Trick):
    """Goes at once to the last towns that it must hold, and stays there."""

    def draw_up(self, plan: Plan) -> None:
        line = _last_line(plan)
        sent = np.zeros(len(line))
        for unit in [plan.state.units[each] for each in plan.idle]:
            away = plan.atlas.distance[max(unit.hex, 0), line]
            post = int(np.where(away == 0, -np.inf, away + A_TOWNS_WORTH * sent).argmin())
            sent[post] += unit.defense
            plan.goals.pop(unit.id, None)
            plan.give(unit, Task(place=unit.hex) if unit.hex == line[post] else Task(post=line[post]))
        super().draw_up(plan)


def _last_line(plan: Plan) -> list[Hex]:
    state, atlas = plan.state, plan.atlas
    towns, needed = sorted(atlas.objectives, key=lambda hex_: atlas.depth[hex_]), state.scenario.points_to_win
    if plan.side == GERMAN:
        return [hex_ for hex_ in towns if has(state.held, hex_)][:needed] or members(
            state.board.sources[GERMAN]
        )
    return towns[needed - 1 :] if needed else members(state.board.victory & state.board.west_map)


class MassedThrust(_Trick):
    """Sends every unit at one objective, the nearest to the middle of the army, and then at the next."""

    def draw_up(self, plan: Plan) -> None:
        survey, atlas = plan.survey, plan.atlas
        if survey.open_objectives.any() and survey.friends.units:
            away = atlas.ways[True][:, survey.friends.hexes] @ survey.friends.attack
            goal = atlas.objectives[int(np.where(survey.open_objectives, away, np.inf).argmin())]
            plan.goals = dict.fromkeys(plan.idle, goal)
        super().draw_up(plan)


class Raid(_Trick):
    """Sends its armor to the enemy's rear: the Germans' to empty towns, the Allies' to the supply roads."""

    def draw_up(self, plan: Plan) -> None:
        survey, atlas, state = plan.survey, plan.atlas, plan.state
        if plan.side == ALLIED:
            goals = members(state.board.german_ground & state.ground.road_hexes)
            goals = sorted(goals, key=lambda hex_: -survey.lanes[hex_])[: len(goals) // 8 + 1]
        else:
            goals = [hex_ for hex_ in atlas.objectives if survey.prizes[hex_] and survey.nearest[hex_] > 0]
        for unit in [state.units[each] for each in plan.idle]:
            if unit.counter.mechanized and goals and not survey.last_word:
                plan.goals[unit.id] = min(goals, key=lambda goal: atlas.distance[max(unit.hex, 0), goal])
                plan.give(unit, Task())
        super().draw_up(plan)
