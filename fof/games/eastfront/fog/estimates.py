"""What a view's dossier says of one enemy block, in a form to reckon with."""

from functools import lru_cache
from typing import NamedTuple

from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import CounterSet
from fof.games.eastfront.units import SHOWN, Unit
from fof.hexes.sets import members


class Estimate(NamedTuple):
    """Means over the counters that a block might be."""

    cv: float
    offense: float
    defense: float


def suspects_of(state: EastFrontState, unit: Unit) -> list[Counter]:
    counters = state.scenario.counters[unit.side]
    return [counters[id] for id in members(unit.suspects)]


def bounds(state: EastFrontState, unit: Unit) -> tuple[int, int]:
    """The least and the most CV that a block may have."""
    dossier, suspects = state.dossiers[unit.side], suspects_of(state, unit)
    low = min(dossier.low[counter.id] for counter in suspects)
    high = max(min(dossier.high[counter.id], counter.max_cv - unit.worn) for counter in suspects)
    return low, max(low, high)


@lru_cache(maxsize=4096)
def _firepower(scenario: Scenario, side: int, suspects: CounterSet) -> tuple[list[int], float, float]:
    """The ids of some counters, and their mean offense and defense."""
    ids, counters = members(suspects), scenario.counters[side]
    offense, defense = sum([counters[id].offense for id in ids]), sum([counters[id].defense for id in ids])
    return ids, offense / len(ids), defense / len(ids)


class Estimator:
    """Takes a block to be most of the way from its least CV to its most, as blocks at the front are."""

    SHARE = 0.7

    def __init__(self, state: EastFrontState, side: int) -> None:
        dossier = state.dossiers[side]
        self._scenario, self._side = state.scenario, side
        self._cvs = [
            low + self.SHARE * (high - low) for low, high in zip(dossier.low, dossier.high, strict=True)
        ]
        self._known: dict[int, Estimate] = {}

    def of(self, unit: Unit) -> Estimate:
        if unit.marks & SHOWN:
            return Estimate(unit.cv, unit.counter.offense, unit.counter.defense)
        found = self._known.get(unit.suspects)
        if found is None:
            ids, offense, defense = _firepower(self._scenario, self._side, unit.suspects)
            cv = sum([self._cvs[id] for id in ids]) / len(ids)
            found = self._known[unit.suspects] = Estimate(cv, offense, defense)
        return found._replace(cv=max(1, found.cv - unit.worn)) if unit.worn else found
