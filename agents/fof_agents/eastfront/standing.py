"""A forecast of the result: the lead in victory points now, and how it will drift in the time left."""

from math import sqrt, tanh
from typing import NamedTuple

from fof.games.eastfront import victory
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, HALF_YEAR, Stage
from fof.hexes.sets import members
from fof_agents.eastfront import objectives, schools
from fof_agents.eastfront.survey import Survey

FORTNIGHTS = 2 * HALF_YEAR


class Fit(NamedTuple):
    """In victory points, by least squares on games of the script against itself with its weights shaken.

    The worth of a step is set by hand, and no strength may count against its side.
    """

    calendar: tuple[float, ...]  # for the time left, and for the Axis and the Soviets having yet to build
    axis: tuple[float, ...]  # for each of its `signs`
    soviet: tuple[float, ...]
    drifts: tuple[float, ...]  # in each half-year, over its whole length
    doubt: float  # the error over a whole half-year


WHOLE_FRONT = Fit(
    calendar=(-9.39, 11.99, -9.51),
    axis=(0.46, 0.68, 0.0, -0.06, 0.3, 0.34, 0.76),
    soviet=(0.34, -0.42, 1.77, -0.75, -0.3, -0.59, -1.05),
    drifts=(28.85, -24.29, 18.25, -10.87, -1.21, 6.69, -13.72),
    doubt=27,
)
SMALL_THEATER = Fit(
    calendar=(-0.64, 3.29, -2.95),
    axis=(0.51, 0.42, 0.0, 0.5, 0.35, 0.0, 0.0),
    soviet=(0.23, -0.82, 1.3, -1.13, -0.45, 0.0, -0.65),
    drifts=(9.13,),
    doubt=11,
)


def lead(state: EastFrontState, axis: Survey, soviet: Survey) -> float:
    """The Axis's, if the points were counted now (17.1)."""
    chart = state.rules.victory
    points = axis.production - soviet.production - axis.lost + soviet.lost + victory.handicap(state)
    return points + chart.hq_step * (axis.hq_steps - soviet.hq_steps) - chart.unsupplied * axis.cut_off


def time_left(state: EastFrontState) -> float:
    """Until the points are next counted, as a share of a half-year."""
    tracks, scenario = state.tracks, state.scenario
    months = min(
        scenario.last_month - tracks.month, HALF_YEAR - 1 - scenario.months_into_half_year(tracks.month)
    )
    played = 0 if tracks.stage is Stage.PRODUCTION else 0.5 * tracks.is_second_turn
    return (2 * months + 2 - tracks.fortnight - played) / FORTNIGHTS


def signs(left: float, side: Survey) -> list[float]:
    """What foretells a change in the lead. Each counts for less as time runs out."""
    passing = (side.hq_steps, side.lost, side.cut_off, side.besieging + side.threatening / 2)
    lasting = (side.steps, side.punch, side.production)
    return [sqrt(left) * each for each in passing] + [left * each for each in lasting]


def half_year_number(state: EastFrontState) -> int:
    return state.rules.half_years.index(state.half_year)


def forecast(state: EastFrontState, axis: Survey, soviet: Survey) -> float:
    """The Axis lead when the points are next counted."""
    fit, left = _fit(state), time_left(state)
    is_building = state.tracks.stage is Stage.PRODUCTION
    calendar = (sqrt(left), is_building and state.tracks.active == AXIS, is_building)
    terms = zip(
        (*calendar, *signs(left, axis), *signs(left, soviet)),
        fit.calendar + fit.axis + fit.soviet,
        strict=True,
    )
    drift = fit.drifts[min(half_year_number(state), len(fit.drifts) - 1)] * left
    return lead(state, axis, soviet) + drift + sum([sign * weight for sign, weight in terms])


def axis_score(state: EastFrontState, axis: Survey, soviet: Survey) -> float:
    if state.half_year.race:
        return _race(state, axis, soviet)
    points, left = forecast(state, axis, soviet), time_left(state)
    left += (state.scenario.last_month - state.tracks.month) // HALF_YEAR
    doubt, draw = 1 + _fit(state).doubt * sqrt(left), state.rules.victory.levels[1].lead - 0.5
    outcome = (tanh(0.85 * (points - draw) / doubt) + tanh(0.85 * (points + draw) / doubt)) / 2
    return 0.75 * outcome + 0.25 * tanh(points / victory.GREATEST_LEAD)


def _fit(state: EastFrontState) -> Fit:
    return SMALL_THEATER if schools.is_small(state.scenario) else WHOLE_FRONT


def _race(state: EastFrontState, axis: Survey, soviet: Survey) -> float:
    """By the month in which the Soviets would cross the Polish Plain (16.8), at a pace set by the odds."""
    away = objectives.distances(state.board, state.board.polish_plain)
    hexes = min([away[hex_] for hex_ in members(state.occupied[1 - AXIS])], default=objectives.FAR)
    months = HALF_YEAR * (1 - time_left(state)) + 2 * hexes * axis.steps / max(soviet.steps, 1)
    return 0.9 * tanh((months - 3.5) / 2)
