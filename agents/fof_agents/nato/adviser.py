"""The script's options, laid before a network or a search."""

from typing import Final

import numpy as np

from fof.core.action import Action
from fof.core.scenario import Scenario
from fof.core.view import View
from fof.games.nato.scenario.scenario import Scenario as NatoScenario
from fof.games.nato.scenario.terms import SIDES, WP
from fof.games.nato.state import position_of
from fof_agents.advice import SHORTLIST, Advice, Adviser, Array
from fof_agents.nato import prospects
from fof_agents.nato.facts import ROW, facts_of
from fof_agents.nato.options import Decided, Option, Topic
from fof_agents.nato.plan import plan_of
from fof_agents.nato.postures import POSTURES
from fof_agents.nato.script import Script

# For each topic: the victory points that make one logit, and the logits that any departure costs.
CALIBRATION: Final = {
    Topic.WHETHER_TO_MOVE: (0.1, 1.2),
    Topic.WHERE_TO_MOVE: (0.1, 1.7),
    Topic.WHETHER_TO_LIFT: (0.15, 1.2),
    Topic.WHERE_TO_LAND: (0.25, 1.7),
    Topic.OBJECTIVE: (0.2, 0.8),
    Topic.COMMITMENT: (0.1, 1.2),
    Topic.ADVANCE: (0.1, 1.2),
    Topic.RETREAT: (0.15, 0.8),
    Topic.REACTION: (0.15, 0.5),
    Topic.OFFENSIVE_STRIKE: (0.1, 1.2),
    Topic.DEFENSIVE_STRIKE: (0.15, 0.8),
    Topic.GUNSHIPS: (0.15, 0.5),
    Topic.SUPPLY: (0.15, 0.8),
    Topic.ESCALATION: (0.2, 1.0),
}
BLUNDER: Final = -8.0
LINEAR: Final = 2.5  # logits: beyond so many, the script's doubts about an option grow more slowly


class GameAdviser(Adviser):
    version = 2
    position_size = prospects.POSITION_FACTS
    action_size = ROW
    postures = POSTURES
    roles = 4
    decisions_a_second = 800

    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed)
        assert isinstance(scenario, NatoScenario)
        self._scripts = [Script(scenario, seed, posture) for posture in range(len(POSTURES))]

    def advise(self, view: View, posture: int) -> Advice:
        staff, answer = self._scripts[posture].consider(view)
        if isinstance(answer, Action):
            return Advice.only(staff.offered(answer))
        weighed = list(answer.options if isinstance(answer, Decided) else answer)
        legal = {(action.kind, action.target): action for action in staff.legal}
        options: dict[Action, Option] = {}
        for option in weighed:
            action = legal.get((option.action.kind, option.action.target))
            if action is not None and len(options) < SHORTLIST:
                options.setdefault(action, option)
        if len(options) < 2 or weighed[0].action not in options:
            return Advice.only(staff.offered(weighed[0].action))
        plan = plan_of(staff)
        shortlist = list(options.values())
        return Advice(list(options), _merits(shortlist), facts_of(plan.staff if plan else staff, shortlist))

    def describe(self, view: View) -> Array:
        return prospects.describe(position_of(view), SIDES.index(view.side))

    def standing(self, view: View) -> float:
        if view.result is not None:
            return view.result.score(view.side)
        return prospects.standing(position_of(view)) * (1 if view.side == SIDES[WP] else -1)

    def role(self, view: View) -> int:
        """Either side, on the whole front or in a corner of it."""
        scenario = position_of(view).scenario
        is_small = 2 * scenario.in_play.bit_count() < scenario.board.land.bit_count()
        return SIDES.index(view.side) + 2 * is_small

    def stint(self, view: View) -> str | None:
        state = position_of(view)
        if state.stage < 0 or state.phase.startswith("Joint") or SIDES[state.phasing] != view.side:
            return None
        return f"{view.side} {state.turn}" if state.turn else f"{view.side} 0, day {state.campaign.day}"


def _merits(options: list[Option]) -> Array:
    unit, toll = CALIBRATION[options[0].topic]
    gaps = [max(0.0, options[0].worth - option.worth) / unit for option in options[1:]]
    logits = [gap if gap < LINEAR else LINEAR * (1 + np.log(gap / LINEAR)) for gap in gaps]
    return np.array([0.0, *[max(BLUNDER, -toll - each) for each in logits]], dtype=np.float32)
