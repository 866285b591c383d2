"""The chance of each outcome of a combat round (7.2) between known blocks.

Firepower, defense and repulses come from `battle.fire`. Where a player may choose among tied blocks, he is
taken to give up the one that fires worst.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from fof.games.eastfront.battle import fire
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Kind
from fof.games.eastfront.units import BY_AIR, Unit
from fof.hexes.sets import Hex

Volley: TypeAlias = dict[tuple[int, int], float]  # the chance of so many hits and so many repulses


class Outcome(NamedTuple):
    inflicted: int  # steps
    suffered: int
    cleared: bool  # no defender is left
    repulsed: bool  # some attacker is


class Round:
    def __init__(
        self, state: EastFrontState, attackers: list[Unit], hex_: Hex, is_supported: bool, air_dice: int
    ) -> None:
        side = attackers[0].side
        self._state, self._hex = state, hex_
        self.attackers = sorted(attackers, key=self.firepower)
        self.air = (air_dice, state.half_year.air[side])
        self.defense = fire.defense(state, 1 - side, hex_, is_supported)
        self.repulse = fire.repulse_in_next_round(state, attackers, hex_)

    def firepower(self, attacker: Unit) -> int:
        return fire.offensive_fire(self._state, attacker, self._hex)

    def chances(self, defenders: list[Unit]) -> dict[Outcome, float]:
        defenders = sorted(defenders, key=lambda unit: unit.counter.defense)
        found: dict[Outcome, float] = defaultdict(float)
        for (air_hits, _), first in _volley([self.air]).items():
            left = _after_losses(defenders, self._steps_for(air_hits))
            for hits, suffered, repulsed, second in self._exchange(_standing(defenders) and left):
                survivors = _standing(_after_losses(defenders, self._steps_for(air_hits + hits)))
                outcome = Outcome(_steps(defenders) - _steps(survivors), suffered, not survivors, repulsed)
                found[outcome] += first * second
        return found

    def _steps_for(self, hits: int) -> int:
        return 0 if self.defense == fire.IMMUNE else hits // self.defense

    def _exchange(self, defenders: list[Unit]) -> Iterator[tuple[int, int, bool, float]]:
        """Defensive and then offensive fire: the attackers' hits, losses and repulse, with the chance."""
        firers = fire.defensive_fire(self._state, defenders, self._hex)
        found: dict[tuple[int, int, bool], float] = defaultdict(float)
        for (hits, repulses), first in _volley([(u.cv, power) for u, power in firers], self.repulse).items():
            weakest = sorted(self.attackers, key=lambda unit: unit.cv)  # 7.51
            repulsed, exposed = weakest[:repulses], [u for u in self.attackers if u not in weakest[:repulses]]
            left = _after_losses(exposed, hits)
            sent_back = _after_losses(repulsed, hits - _steps(exposed))
            scattered = sum(unit.marks & BY_AIR != 0 for unit in sent_back)  # 14.4
            suffered = _steps(self.attackers) - _steps(left) - _steps(sent_back) + scattered
            for (scored, _), second in _volley([(unit.cv, self.firepower(unit)) for unit in left]).items():
                found[scored, suffered, bool(repulsed)] += first * second
        return ((*key, chance) for key, chance in found.items())


def _steps(units: list[Unit]) -> int:
    return sum(unit.steps() for unit in units)


def _standing(units: list[Unit]) -> list[Unit]:
    """Static blocks at 0 cannot stand alone (2.67)."""
    return [] if all(unit.counter.kind is Kind.STATIC and not unit.cv for unit in units) else units


def _after_losses(units: list[Unit], steps: int) -> list[Unit]:
    """Each falls on the first of the strongest (7.33)."""
    units = units.copy()
    for _ in range(min(steps, _steps(units))):
        place = max(range(len(units)), key=lambda each: units[each].cv)
        hit = units[place]
        units[place : place + 1] = [replace(hit, cv=hit.cv - 1)] if hit.steps() > 1 else []
    return units


def _volley(firers: Iterable[tuple[int, int]], repulse: int = 0) -> Volley:
    """`firers` are (dice, firepower)."""
    return _roll(tuple(sorted(power for dice, power in firers if power for _ in range(dice))), repulse)


@lru_cache(maxsize=1024)
def _roll(firepowers: tuple[int, ...], repulse: int) -> Volley:
    if not firepowers:
        return {(0, 0): 1.0}
    found: Volley = defaultdict(float)
    for (hits, repulses), chance in _roll(firepowers[1:], repulse).items():
        for die in range(1, fire.FACES + 1):
            found[hits + fire.is_hit(die, firepowers[0]), repulses + (die <= repulse)] += chance / fire.FACES
    return found
