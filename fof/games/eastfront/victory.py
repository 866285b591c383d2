"""Chapter 17: victory."""

from typing import Final

from fof.core.result import Outcome, Result
from fof.games.eastfront import economy, politics, satellites
from fof.games.eastfront.scenario.schema import Level
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import (
    AXIS,
    HALF_YEAR,
    SIDE_NAMES,
    SIDES,
    SOVIET,
    Country,
    Trait,
    month_name,
)
from fof.games.eastfront.units import ELIMINATED, GONE, UNSUPPLIED, UNUSED, Unit

GREATEST_LEAD: Final = 200  # in victory points, for scaling a result's margin
OUTCOMES: Final = {"axis": Outcome.WIN, "draw": Outcome.DRAW, "soviet": Outcome.LOSS}


def tally(state: EastFrontState, side: int) -> dict[str, int]:
    """A side's victory points, item by item, from what that side knows (17.1, 17.2)."""
    chart, units = state.rules.victory, state.units[side]
    lost = [unit for unit in units if unit.hex in (ELIMINATED, GONE)]
    items = {
        "production": economy.production_level(state, side),
        "HQ steps": chart.hq_step * sum(unit.cv for unit in units if unit.counter.is_hq),
        "eliminated": -sum(chart.hq_eliminated if u.counter.is_hq else chart.eliminated[side] for u in lost),
    }
    if side == AXIS:
        items["restricted"] = -sum(_restriction(state, unit) for unit in units)
        items["unsupplied"] = -chart.unsupplied * len(state.marked(AXIS, UNSUPPLIED))
        items["handicap"] = handicap(state)
    return items


def is_scored(state: EastFrontState, side: int) -> bool:
    """Whether a side has victory points to show."""
    return not state.half_year.race and side in state.tracks.deployed


def handicap(state: EastFrontState) -> int:
    own = state.scenario.opening.handicap
    return state.half_year.handicap if own is None else own


def _restriction(state: EastFrontState, unit: Unit) -> int:
    counter, chart = unit.counter, state.rules.victory
    if counter.trait not in (Trait.ODESSA, Trait.SEVASTOPOL) or not satellites.is_restricted(state, counter):
        return 0
    if unit.hex in (ELIMINATED, GONE, UNUSED):
        return 0
    return chart.eliminated[AXIS] if counter.nation is Country.ITALY else chart.restricted


def exhaustion(state: EastFrontState) -> int:
    """At the end of the first winter, the steps that the Axis HQs lack score for the Soviets."""
    hqs = [unit for unit in state.units[AXIS] if unit.counter.is_hq and unit.hex != UNUSED]
    return sum(hq.counter.max_cv - hq.cv for hq in hqs) if state.half_year.paralysis else 0


def level_of(state: EastFrontState, lead: int) -> Level:
    levels = state.rules.victory.levels
    return next((level for level in reversed(levels) if abs(lead) >= level.lead), levels[0])


def end_month(state: EastFrontState) -> None:
    """Count the points if the game, or a half-year of the campaign, ends here."""
    scenario, month = state.scenario, state.tracks.month
    is_last = month == scenario.last_month
    if is_last and state.half_year.race:
        _end_race(state, HALF_YEAR, "No Soviet block crossed the Polish Plain")
    elif is_last or (scenario.is_campaign and scenario.months_into_half_year(month) == HALF_YEAR - 1):
        _count_points(state, is_last)


def _count_points(state: EastFrontState, is_last: bool) -> None:
    tallies = [tally(state, AXIS), tally(state, SOVIET) | {"Axis exhaustion": exhaustion(state)}]
    axis, soviet = (sum(items.values()) for items in tallies)
    level, levels = level_of(state, axis - soviet), state.rules.victory.levels
    state.reveal()
    state.record("victory points", half_year=state.half_year.name, tallies=tallies, level=level.name)
    if not is_last and level != levels[-1]:  # 17.4
        return
    if level == levels[0]:
        outcome, verdict = Outcome.DRAW, f"A draw, for {level.points} tournament point each"
    else:
        winner = AXIS if axis > soviet else SOVIET
        outcome = OUTCOMES[SIDES[winner]]
        verdict = f"{SIDE_NAMES[winner]} {level.name} victory, for {level.points} tournament points"
    reason = f"{verdict}: Axis {axis} victory points, Soviet {soviet}, in {month_name(state.tracks.month)}."
    state.result = Result(SIDES, outcome, (axis - soviet) / GREATEST_LEAD, reason)


def watch_polish_plain(state: EastFrontState) -> None:
    """16.8."""
    scenario, month = state.scenario, state.tracks.month
    if not politics.soviets_alone(state) & state.board.polish_plain:
        return
    story = f"The Soviets crossed the Polish Plain in {month_name(month)}"
    if state.half_year.race:
        _end_race(state, scenario.months_into_half_year(month), story)
    elif scenario.is_campaign:
        state.result = Result(SIDES, Outcome.LOSS, -1, f"Soviet decisive victory. {story}.")


def _end_race(state: EastFrontState, months: int, story: str) -> None:
    """The margin runs from -1 for December to 1 for never, a little less for each hex lost."""
    winner, _, level = state.rules.victory.race[months].partition(" ")
    verdict = f"{winner.capitalize()} {level} victory" if level else "A draw"
    lost = (state.scenario.armies[AXIS].territory & ~state.tracks.control.last_axis).bit_count()
    margin = 2 * months / HALF_YEAR - 1 - lost / state.board.land.bit_count()
    state.result = Result(SIDES, OUTCOMES[winner], margin, f"{verdict}. {story}.")
