"""The script's staff work, laid before a network or a search."""

import numpy as np

from fof.core.view import View
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.state import position_of
from fof.games.ardennes.terms import GERMAN, SIDES
from fof_agents.advice import Advice, Adviser, Array
from fof_agents.ardennes import facts, outlook, shortlist
from fof_agents.ardennes.answers import Destinations, Ratings, Topic
from fof_agents.ardennes.atlas import atlas_of
from fof_agents.ardennes.doctrine import POSTURES
from fof_agents.ardennes.outlook import Outlook
from fof_agents.ardennes.script import Script, grounds

MOVES = (Topic.PUSH, Topic.LINE, Topic.ERRAND, Topic.NIGHT)
FIRST_DAYS = 8  # turns


class GameAdviser(Adviser):
    version = 2
    position_size = outlook.FACTS
    action_size = facts.SIZE
    postures = tuple(POSTURES)
    roles = 4
    decisions_a_second = 2000

    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed)
        self._atlas = atlas_of(scenario)
        self._scripts = [Script(scenario, seed, posture) for posture in range(len(POSTURES))]
        self._last_outlook: Outlook | None = None

    def advise(self, view: View, posture: int) -> Advice:
        script = self._scripts[posture]
        menu = script.menu(view)
        answer = script.answer(menu)
        if not isinstance(answer, (Ratings, Destinations)):
            return Advice.only(answer)
        plan = script.plan(menu) if answer.topic in MOVES else None
        survey = plan.survey if plan else menu.survey
        if isinstance(answer, Ratings):
            options = shortlist.of_ratings(answer)
        else:
            errand = plan.tasks[answer.unit.id].assault if plan and answer.topic is Topic.ERRAND else None
            options = shortlist.of_destinations(answer, survey, errand)
        if len(options) == 1:
            return Advice.only(options[0].action)
        merits = np.array([option.merit for option in options], dtype=np.float32)
        return Advice(
            [option.action for option in options],
            merits,
            facts.rows(menu.state, survey, answer.topic, options),
        )

    def describe(self, view: View) -> Array:
        return np.array(self._outlook(view).facts(SIDES.index(view.side)), dtype=np.float32)

    def standing(self, view: View) -> float:
        return self._outlook(view).score(SIDES.index(view.side))

    def role(self, view: View) -> int:
        """Either side, in the first days alone or in the long fight that follows."""
        return SIDES.index(view.side) + 2 * (position_of(view).scenario.last_turn > FIRST_DAYS)

    def stint(self, view: View) -> str | None:
        """The Allies' night follows their afternoon, and the Germans' leads into their morning."""
        state = position_of(view)
        if SIDES[state.phasing] != view.side:
            return None
        return str(state.turn + (state.night and state.phasing == GERMAN))

    def _outlook(self, view: View) -> Outlook:
        state = position_of(view)
        if self._last_outlook is None or grounds(self._last_outlook.state) != grounds(state):
            self._last_outlook = Outlook(state, self._atlas)
        return self._last_outlook
