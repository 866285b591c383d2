"""What a round of combat is likely to cost, from what the attacker knows."""

from collections.abc import Sequence
from typing import NamedTuple

from fof.games.eastfront.battle import fire
from fof.games.eastfront.fog.estimates import Estimator
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import DOUBLE, TRIPLE
from fof.games.eastfront.units import Unit
from fof.hexes.sets import Hex, has


class Garrison(NamedTuple):
    """The enemy in a hex, as estimated."""

    blocks: int
    cv: float
    hits: float  # that its defensive fire scores, on average


class Forecast(NamedTuple):
    inflicted: float  # steps, on average
    suffered: float
    repulsed: float  # the share of the attackers


def garrison(state: EastFrontState, units: list[Unit], estimator: Estimator) -> Garrison:
    hex_, side = units[0].hex, units[0].side
    least = DOUBLE if has(state.board.major_cities, hex_) else 0
    estimates = [estimator.of(unit) for unit in units]
    dice = [(each.cv, max(least, each.defense) if each.defense else 0) for each in estimates]
    if fire.holds_fortress(state, side, hex_):
        dice.sort()
        dice[-1] = (dice[-1][0], TRIPLE)
    return Garrison(len(units), sum(cv for cv, _ in dice), sum(cv * power for cv, power in dice) / fire.FACES)


def forecast(
    enemy: Garrison, attackers: Sequence[tuple[int, int]], air_hits: float, defense: int, repulse: int
) -> Forecast:
    """`attackers` are (CV, firepower). Means only, with an allowance for the part of a step that lapses."""
    if defense == fire.IMMUNE:
        return Forecast(0, enemy.hits, 0)
    surviving = max(0, 1 - air_hits / defense / max(enemy.cv, 1))
    total = sum([cv for cv, _ in attackers])
    suffered = min(enemy.hits * surviving, total)
    repulsed = 1 - (1 - repulse / fire.FACES / len(attackers)) ** (enemy.cv * surviving)
    firing = (1 - suffered / max(total, 1)) * (1 - repulsed)
    hits = air_hits + firing * sum([cv * power for cv, power in attackers]) / fire.FACES
    lapsed = min(hits * (1 - 1 / defense**2), (defense - 1) / 2)
    return Forecast(min(enemy.cv, (hits - lapsed) / defense), suffered, repulsed)


def of_battle(
    state: EastFrontState, attackers: list[Unit], hex_: Hex, is_supported: bool, air_dice: int
) -> Forecast:
    side = attackers[0].side
    enemy = garrison(state, state.at(1 - side, hex_), Estimator(state, 1 - side))
    return forecast(
        enemy,
        [(unit.cv, fire.offensive_fire(state, unit, hex_)) for unit in attackers],
        air_dice * state.half_year.air[side] / fire.FACES,
        fire.defense(state, 1 - side, hex_, is_supported),
        fire.repulse_in_next_round(state, attackers, hex_),
    )
