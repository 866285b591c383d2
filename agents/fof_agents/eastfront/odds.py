"""What a round of combat is likely to bring, and what that is worth."""

from math import exp, sqrt
from typing import NamedTuple

from fof.games.eastfront import lines
from fof.games.eastfront.battle import fire
from fof.games.eastfront.battle.forecast import forecast
from fof.games.eastfront.units import Unit
from fof.hexes.sets import Hex, has
from fof_agents.eastfront.appraisal import USUAL_STEP, Appraisal

DOUBT = 0.15  # the error in an estimate of the enemy's strength, as a share of it


class Odds(NamedTuple):
    worth: float = 0
    clears: float = 0  # the chance that no enemy is left
    inflicted: float = 0  # steps
    suffered: float = 0
    repulsed: float = 0  # the share of the attackers
    cv: int = 0  # of the attackers
    air: int = 0  # dice


class Oddsmaker:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal = appraisal
        self._known: dict[tuple[object, ...], Odds] = {}
        self._reliefs: dict[Hex, int] = {}
        self.fed = lines.in_supply(appraisal.state, 1 - appraisal.side)  # where the enemy has supply

    def of(self, hex_: Hex, attackers: list[Unit], is_supported: bool, air: int, repulse: int) -> Odds:
        key = (hex_, is_supported, air, repulse, *[unit.id for unit in attackers])
        found = self._known.get(key)
        if found is None:
            odds = self._forecast(hex_, attackers, is_supported, air, repulse)
            found = self._known[key] = Odds(self._worth(hex_, attackers, odds), *odds[1:])
        return found

    def relief(self, hex_: Hex) -> int:
        if hex_ not in self._reliefs:
            self._reliefs[hex_] = self._appraisal.arteries.relieved_by(hex_)
        return self._reliefs[hex_]

    def _forecast(self, hex_: Hex, attackers: list[Unit], is_supported: bool, air: int, repulse: int) -> Odds:
        state, side = self._appraisal.state, self._appraisal.side
        enemy = self._appraisal.intelligence.garrison(hex_)
        dice = [(unit.cv, fire.offensive_fire(state, unit, hex_)) for unit in attackers]
        air_hits = air * state.half_year.air[side] / fire.FACES
        defense = fire.defense(state, 1 - side, hex_, is_supported)
        inflicted, suffered, repulsed = forecast(enemy, dice, air_hits, defense, repulse)
        cv = sum([unit.cv for unit in attackers])
        firing = (1 - suffered / max(cv, 1)) * (1 - repulsed)
        hits = air_hits + firing * sum([count * power for count, power in dice]) / fire.FACES
        clears = 0.0
        if defense != fire.IMMUNE and hits > 0:
            needed = defense * max(enemy.cv, enemy.blocks)
            spread = sqrt(0.7 * hits + (DOUBT * needed) ** 2)
            clears = 1 / (1 + exp(1.7 * (needed - 0.5 - hits) / spread))
            inflicted *= 1 - clears * (1 - clears) / 2  # hits beyond the last step are wasted
        return Odds(0, clears, inflicted, suffered, repulsed, cv, air)

    def _worth(self, hex_: Hex, attackers: list[Unit], odds: Odds) -> float:
        appraisal = self._appraisal
        doctrine, enemy_side, enemy = (
            appraisal.doctrine,
            1 - appraisal.side,
            appraisal.intelligence.garrison(hex_),
        )
        kill = doctrine.kill * appraisal.state.rules.victory.eliminated[enemy_side] * enemy.blocks
        gain = odds.inflicted * doctrine.enemy_step * USUAL_STEP[enemy_side] + odds.clears * kill
        if not has(self.fed, hex_):
            gain *= doctrine.starving
        gain += odds.clears * doctrine.breach * appraisal.zeal * (1 + appraisal.outlook.own_double)
        prize = doctrine.take_center * appraisal.prizes.get(hex_, 0) if has(appraisal.hostile, hex_) else 0
        siege = min(1, doctrine.siege)
        progress = siege * odds.inflicted / max(enemy.cv, 1) + (1 - siege) * odds.clears
        gain += progress * (prize + doctrine.relief * self.relief(hex_))
        cost = sum([unit.counter.step_cost for unit in attackers]) / len(attackers)
        risk = appraisal.death * max(0, odds.suffered + len(attackers) + 0.5 - odds.cv)
        return gain * (0.7 + 0.5 * appraisal.zeal) - odds.suffered * cost * doctrine.own_step - risk
