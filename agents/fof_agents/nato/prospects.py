"""How the war stands: numbers that foretell its result, and a forecast from a few of them."""

from functools import lru_cache
from math import log1p, sqrt, tanh
from typing import Final, NamedTuple

import numpy as np

from fof.games.nato import airspace, cities, special, surrender, victory, zoc
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import NATO, WP, Lift, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.units import ELIMINATED, NO_COMBAT_SUPPLY, NO_MOVEMENT_SUPPLY, SHAKEN, WITHDRAWN
from fof.hexes.sets import HexSet, members
from fof_agents.advice import Array
from fof_agents.nato.geography import road_distances, west_bank
from fof_agents.operations.fields import fields_of, kernel

POSITION_FACTS: Final = 61
CLOCK: Final = 3  # the signs, after the first, that depend on the time left alone
NEAR: Final = kernel(1, 1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.1)


class Forecaster(NamedTuple):
    """A forecast of the Pact's lead over a draw, fitted to the script's games against itself."""

    factors: tuple[float, ...]  # of `signs`
    doubt: float  # the spread of its errors at the start
    last_doubt: float  # and at the end


RAID: Final = Forecaster((1.0, 2.16, -1.83, 0.37, -0.36, 0.5, 0.67, -0.23, 0.29), 0.23, 0.04)
WAR: Final = Forecaster((1.0, 3.23, -1.57, -0.5, -4.24, 4.97, 0.07, 0.04, 0.12), 0.49, 0.19)


def forecaster_for(scenario: Scenario) -> Forecaster:
    return WAR if west_bank(scenario) else RAID


@lru_cache(maxsize=16)
def par(scenario: Scenario) -> tuple[float, float]:
    """The margin in the middle of a draw, and a large difference from it."""
    levels = scenario.rules.victory.levels
    least_win = min((level.margin for level in levels if level.winner == WP), default=1)
    least_draw = min((level.margin for level in levels if level.winner != NATO), default=least_win)
    return (least_win + least_draw - 1) / 2, 25.0 if west_bank(scenario) else 8.0


def time_left(state: NatoState) -> float:
    """From 1 before the war to 0 as it ends."""
    played = state.turn - (1.0 if state.phasing == WP else 0.4)
    return min(1.0, 1 - played / state.scenario.turns)


def losses(state: NatoState) -> list[float]:
    """The share of each side's strength, in the whole scenario, that is gone."""
    lost = [0.0, 0.0]
    shares = _shares(state.scenario)
    for unit in state.units:
        if unit.hex == ELIMINATED or (unit.hex == WITHDRAWN and unit.side == NATO):
            lost[unit.side] += shares[unit.id]
        elif unit.steps < unit.counter.steps:
            lost[unit.side] += shares[unit.id] / 2
    return lost


@lru_cache(maxsize=16)
def _shares(scenario: Scenario) -> list[float]:
    counters = scenario.counters
    strengths = [1 + counter.faces[-1].attack + counter.faces[-1].defense for counter in counters]
    totals = [sum(strengths[each.index] for each in counters if each.side == side) for side in (WP, NATO)]
    return [strengths[counter.index] / totals[counter.side] for counter in counters]


def signs(state: NatoState) -> tuple[float, ...]:
    """The few numbers that the forecast rests on, for the Pact. All but the first fade as time runs out."""
    draw, scale = par(state.scenario)
    left, lost, grid = time_left(state), losses(state), state.board.grid
    fading = sqrt(left)
    reach = grid.within(state.occupied(WP), 2)
    menaced = cities.total_value(state, reach & cities.controlled(state, NATO) & state.home_cities[NATO])
    unguarded = state.conquered[WP] & ~state.occupied(WP) & grid.within(state.occupied(NATO), 3)
    rhine = west_bank(state.scenario)
    return (
        (victory.margin(state) - draw) / scale,
        left**2 * draw / scale,
        left * draw / scale,
        fading * draw / scale,
        fading * lost[WP],
        fading * lost[NATO],
        fading * menaced / scale,
        fading * cities.total_value(state, unguarded) / scale,
        fading
        * ((rhine & reach).bit_count() / 5 if rhine else _toward_surrender(state, Nation.DENMARK) ** 2 % 1),
    )


def standing(state: NatoState) -> float:
    """The Pact's likely final score."""
    forecaster = forecaster_for(state.scenario)
    lead = sum(factor * sign for factor, sign in zip(forecaster.factors, signs(state), strict=True))
    doubt = forecaster.last_doubt + (forecaster.doubt - forecaster.last_doubt) * sqrt(time_left(state))
    return 0.75 * tanh(lead / doubt) + 0.15 * tanh(lead / 2)


def _toward_surrender(state: NatoState, nation: Nation) -> float:
    if surrender.has_surrendered(state, nation):
        return 1.0
    return min(0.99, surrender.points_lost(state, nation) / state.rules.surrender_at.get(nation, 1))


def describe(state: NatoState, side: int) -> Array:
    """The setting; then what favors the Pact, with its sign changed for NATO, so that more means the same
    for either viewer."""
    is_war = west_bank(state.scenario) != 0
    sign = 1 if side == WP else -1
    setting = [
        sign,
        is_war,
        state.rules.begins_at_peace,
        time_left(state),
        state.phasing == side,
        _through_the_turn(state),
    ]
    balance = [
        2 * standing(state),
        is_war,
        1 if state.phasing == WP else -1,
        _through_the_turn(state) * (1 if state.phasing == WP else -1),
        special.surprised(state),
        *[2 * each for each in signs(state)],
        _toward_surrender(state, Nation.DENMARK),
        _toward_surrender(state, Nation.NETHERLANDS),
        state.conquered[WP] >> state.board.copenhagen & 1,
        (state.conquered[NATO] & state.home_cities[WP]).bit_count(),
        state.strikes.first_gas_turn > 0,
        state.campaign.supply_points / 10,
        *_army(state, WP, is_war),
        *_army(state, NATO, is_war),
        *_contest(state, is_war),
    ]
    return np.array(setting + [sign * each for each in balance], dtype=np.float32).clip(-3, 3)


def _through_the_turn(state: NatoState) -> float:
    """Whether the phasing side has moved, and whether it has fought."""
    phase = state.phase.rpartition(" ")[2]
    return 1.0 if phase in ("Reserve", "Unsuppression") else 0.5 * (phase in ("Planning", "Strike", "Combat"))


def _army(state: NatoState, side: int, is_war: bool) -> list[float]:
    units, size = state.units_of(side), (150 if is_war else 15) * (2 if side == WP else 1)
    grid = state.board.grid
    ezoc, hostile_sky = zoc.ezoc(state, side), airspace.enemy(state, side)
    pocket = ~grid.adjacent(state.board.land & ~ezoc)
    front = grid.within(state.occupied(1 - side) | cities.controlled(state, 1 - side), 3)

    def strength(hexes: HexSet = -1, marks: int = 0) -> float:
        chosen = [unit for unit in units if unit.bit & hexes and (not marks or unit.marks & marks)]
        return sum([unit.attack + unit.defense for unit in chosen]) / (2 * size)

    return [
        strength(),
        strength(front),
        4 * strength(marks=NO_COMBAT_SUPPLY),
        4 * strength(marks=NO_MOVEMENT_SUPPLY),
        4 * strength(marks=SHAKEN),
        4 * strength(pocket),
        4 * strength(hostile_sky),
        2 * strength(state.board.country[Nation.DENMARK]),
        sum(unit.attack for unit in state.units if unit.side == side and unit.in_box) / 12,
        sum(state.lift.commands[side][command] for command in Lift) / 6,
        len(state.returning.keys() & {unit.id for unit in state.units if unit.side == side}),
        sum(bool(hq.bit & ezoc or hq.has(NO_MOVEMENT_SUPPLY)) for hq in state.hqs(side)) / 2,
        log1p(state.strikes.tactical[side]),
    ]


def _contest(state: NatoState, is_war: bool) -> list[float]:
    """Who has the upper hand around each city, and how far the Pact has come."""
    fields, scale = fields_of(state.board.grid), par(state.scenario)[1]
    pact, nato = state.units_of(WP), state.units_of(NATO)
    places = np.array(members(state.home_cities[NATO] | state.home_cities[WP]))
    attack, defense = (
        fields.spread(
            [unit.hex for unit in units], [unit.attack + unit.defense for unit in units], NEAR, places
        )
        for units in (pact, nato)
    )
    values = np.array([cities.value(state, hex_) for hex_ in places.tolist()]) / scale
    free, taken, home, danish = (
        fields.mask(hexes)[places]
        for hexes in (
            cities.controlled(state, NATO),
            state.conquered[WP],
            state.home_cities[WP],
            state.board.country[Nation.DENMARK],
        )
    )
    garrisoned = fields.mask(state.occupied(NATO))[places]
    falling = values * free * attack / (attack + 2 * defense + 8)
    slipping = values * defense / (2 * attack + defense + 4)
    goal = west_bank(state.scenario) or surrender.cities_of(state, Nation.DENMARK)
    to_go = road_distances(state.scenario, goal, False)
    spearheads = sorted(min(to_go[unit.hex], 40) for unit in pact if unit.counter.steps > 1) or [40]
    ground = state.board.grid.within(state.occupied(WP), 1) & state.board.territory[NATO] & state.board.land
    return [
        2 * falling.sum(),
        4 * falling[~garrisoned].sum(),
        4 * falling[danish].sum(),
        4 * slipping[taken].sum(),
        8 * slipping[home].sum(),
        spearheads[0] / 12,
        float(np.mean(spearheads[:10])) / 12,
        float(np.mean(spearheads)) / 12,
        ground.bit_count() / (120 if is_war else 25),
    ]
