"""EastFront's script as an adviser: its options become a shortlist, and their gains become merits."""

from functools import cache

import numpy as np

from fof.core.action import Action
from fof.core.view import View
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState, position_of
from fof.games.eastfront.terms import AXIS, BOTH, SIDES, Stage, Weather
from fof_agents.advice import SHORTLIST, Advice, Adviser, Array
from fof_agents.eastfront import facts, schools, standing
from fof_agents.eastfront.doctrine import POSTURES
from fof_agents.eastfront.options import Matter, Option
from fof_agents.eastfront.outlook import initiative, outlook
from fof_agents.eastfront.script import Script, routine
from fof_agents.eastfront.survey import Survey, survey

# For each matter: the gain that makes one logit, and the logits that any departure costs.
CALIBRATION = {
    Matter.ACTIVATION: (9.0, 0.7),
    Matter.DEPLOYMENT: (1.5, 1.2),
    Matter.ORDER: (4.0, 1.3),
    Matter.DESTINATION: (2.5, 1.6),
    Matter.BATTLE: (2.0, 0.8),
    Matter.PURCHASE: (0.3, 1.6),
    Matter.ARRIVAL: (2.0, 1.2),
}
HOPELESS = -7.0  # a merit not worth a place on the shortlist
SCALES = Survey(40, 6, 3, 15, 60, 25, 30, 3, 8, 50, 4, 8, 150)
SMALL_SCALES = Survey(15, 3, 1, 3, 20, 10, 8, 2, 3, 15, 2, 3, 40)
BETWEEN_TURNS = (Stage.OPENING, Stage.SET_UP, Stage.PRODUCTION)


class GameAdviser(Adviser):
    version = 2
    position_size = 22 + 2 * len(Survey._fields)
    action_size = facts.SIZE
    postures = tuple(POSTURES)
    roles = 4
    decisions_a_second = 700

    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed)
        self._script = cache(lambda posture: Script(scenario, seed, posture))

    def advise(self, view: View, posture: int) -> Advice:
        options: dict[Action, Option] = {}
        for option in self._script(posture).options(view):
            options.setdefault(option.action, option)
        if not options:
            return Advice.only(routine(view))
        chosen, *others = options.values()
        scale, toll = CALIBRATION[chosen.matter]
        rated = [(min(0, option.gain - chosen.gain) / scale - toll, option) for option in others]
        rated = [each for each in rated if each[0] > HOPELESS][: SHORTLIST - 1]
        if not rated:
            return Advice.only(chosen.action)
        merits, shortlist = zip((0.0, chosen), *rated, strict=True)
        rows = np.array([facts.row(option) for option in shortlist], dtype=np.float32)
        return Advice([option.action for option in shortlist], np.array(merits, dtype=np.float32), rows)

    def describe(self, view: View) -> Array:
        state, side = position_of(view), SIDES.index(view.side)
        if not _has_begun(state):
            return np.zeros(self.position_size, dtype=np.float32)
        axis, soviet = surveys = [survey(state, each, side) for each in BOTH]
        is_small, sign = schools.is_small(state.scenario), 1 if side == AXIS else -1
        scales, points = (SMALL_SCALES, 10) if is_small else (SCALES, 30)
        tracks, ahead, theirs = state.tracks, outlook(state, side), outlook(state, 1 - side)
        numbers = [
            *(sign, is_small, state.half_year.race, standing.half_year_number(state) / 4),
            *(
                2 * standing.time_left(state),
                ahead.fortnights_left < 2,
                tracks.month < state.scenario.last_month,
            ),
            *(
                tracks.fortnight,
                tracks.is_second_turn,
                tracks.active == side,
                tracks.stage is Stage.PRODUCTION,
            ),
            *(tracks.stage is Stage.COMMAND, tracks.weather is Weather.MUD, tracks.weather is Weather.SNOW),
            *(initiative(state, side), ahead.season, theirs.season, ahead.own_double, ahead.enemy_double),
            sign * standing.lead(state, axis, soviet) / points,
            sign * standing.forecast(state, axis, soviet) / points,
            (surveys[side].steps - surveys[1 - side].steps) / scales.steps * 2,
        ]
        for each in (surveys[side], surveys[1 - side]):
            numbers += [value / scale for value, scale in zip(each, scales, strict=True)]
        return np.array(numbers, dtype=np.float32)

    def standing(self, view: View) -> float:
        state, side = position_of(view), SIDES.index(view.side)
        if view.result is not None:
            return view.result.score(view.side)
        if not _has_begun(state):
            return 0
        score = standing.axis_score(state, *[survey(state, each, side) for each in BOTH])
        return score if side == AXIS else -score

    def role(self, view: View) -> int:
        """Either side, on the whole front or in a small theater."""
        return SIDES.index(view.side) + 2 * schools.is_small(position_of(view).scenario)

    def stint(self, view: View) -> str | None:
        tracks = position_of(view).tracks
        is_own = SIDES[tracks.active] == view.side and tracks.stage not in BETWEEN_TURNS
        return f"{tracks.month} {tracks.fortnight}" if is_own else None


def _has_begun(state: EastFrontState) -> bool:
    return state.tracks.stage not in (Stage.OPENING, Stage.SET_UP)
