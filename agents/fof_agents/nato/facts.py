"""A row of numbers for each of the script's options."""

from math import log1p
from typing import Final

import numpy as np

from fof.games.nato import surrender
from fof.games.nato.scenario.terms import WP, Nation
from fof.games.nato.units import OUT_OF_SUPPLY, SHAKEN, Unit
from fof_agents.advice import Array
from fof_agents.nato.geography import west_bank
from fof_agents.nato.options import Option, Outlook, Topic
from fof_agents.nato.staff import Staff
from fof_agents.nato.survey import STRENGTH, SURVEY_FACTS

TOPICS: Final = {topic: index for index, topic in enumerate(Topic)}
OPTION_FACTS: Final = 17
UNIT_FACTS: Final = 9
BATTLE_FACTS: Final = 8
ROW: Final = len(TOPICS) + OPTION_FACTS + UNIT_FACTS + BATTLE_FACTS + 2 * SURVEY_FACTS
CHANGE: Final = 2.0  # differences between two hexes are small beside the numbers themselves


def facts_of(staff: Staff, options: list[Option]) -> Array:
    """The question; the option's terms; its unit; its battle; its hex; and that against the unit's own."""
    state, board = staff.state, staff.state.board
    setting = (
        1 if staff.side == WP else -1,
        west_bank(state.scenario) != 0,
        1 - state.turn / state.scenario.turns,
        state.turn == state.scenario.turns,
        min(
            1.0,
            surrender.points_lost(state, Nation.DENMARK) / state.rules.surrender_at.get(Nation.DENMARK, 1),
        ),
    )
    denmark = board.country[Nation.DENMARK]
    rows = np.zeros((len(options), ROW), dtype=np.float32)
    rows[:, TOPICS[options[0].topic]] = 1
    rows[:, len(TOPICS) : -2 * SURVEY_FACTS] = [
        (
            *setting,
            option is options[0],
            option.action.declines,
            _squashed(option.worth - options[0].worth),
            *map(_squashed, option.terms),
            _squashed(option.duty),
            option.risk * 2,
            option.hex >= 0 and denmark >> option.hex & 1,
            option.hex >= 0 and board.territory[staff.side] >> option.hex & 1,
            _journey(staff, option),
            *_of_unit(option.unit),
            *_of_battle(staff, option.outlook),
        )
        for option in options
    ]
    placed = [row for row, option in enumerate(options) if option.hex >= 0]
    if placed:
        ends = [options[row].hex for row in placed]
        units = [options[row].unit for row in placed]
        starts = [
            end if unit is None or unit.hex < 0 else unit.hex for end, unit in zip(ends, units, strict=True)
        ]
        around = staff.survey.around(ends + starts, units + units)
        there, here = around[: len(ends)], around[len(ends) :]
        rows[placed, -2 * SURVEY_FACTS :] = np.concatenate([there, CHANGE * (there - here)], axis=1)
    return rows.clip(-3, 3)


def _squashed(points: float) -> float:
    """Tells tenths of a victory point apart, and still has room for several."""
    return 0.8 * log1p(4 * points) if points >= 0 else -0.8 * log1p(-4 * points)


def _journey(staff: Staff, option: Option) -> float:
    if option.unit is None or option.hex < 0:
        return 0.0
    return (
        2.0
        if option.unit.hex < 0
        else min(2.0, staff.state.board.grid.distance(option.unit.hex, option.hex) / 5)
    )


def _of_unit(unit: Unit | None) -> tuple[float, ...]:
    if unit is None:
        return (0.0,) * UNIT_FACTS
    counter = unit.counter
    return (
        unit.attack * 1.5 / STRENGTH,
        unit.defense * 2 / STRENGTH,
        unit.steps - 1,
        counter.is_hq,
        counter.is_artillery,
        counter.armor - counter.soft,
        counter.flies or counter.marine,
        unit.has(SHAKEN),
        unit.has(OUT_OF_SUPPLY),
    )


def _of_battle(staff: Staff, outlook: Outlook | None) -> tuple[float, ...]:
    if outlook is None:
        return (0.0,) * BATTLE_FACTS
    defense, forecast = outlook.defense, outlook.forecast
    return (
        forecast.column / 6,
        forecast.kills,
        2 * forecast.losses,
        forecast.cleared,
        forecast.pushed,
        defense.steps / 2,
        _squashed(staff.appraisal.prize(defense.hex, defense.side)),
        _squashed(outlook.value),
    )
