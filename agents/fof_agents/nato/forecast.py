"""What the Combat Results Table holds in store for an attack."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from fof.games.nato import special
from fof.games.nato.battle import coordination, odds
from fof.games.nato.battle.tables import Column, Ground
from fof.games.nato.scenario.terms import WP
from fof.games.nato.state import NatoState
from fof.games.nato.units import DISRUPTED, NO_COMBAT_SUPPLY, Unit
from fof.hexes.sets import Hex, has

HINDERED: Final = odds.NOT_FIGHTING | DISRUPTED | NO_COMBAT_SUPPLY
IMPAIRED: Final = 0.5  # roughly what such a unit is worth


@dataclass(frozen=True)
class Forecast:
    """Averages over the die."""

    column: int
    kills: float  # the defender's steps lost to the result itself
    losses: float  # the attacker's
    cleared: float  # the chance that nothing is left to hold the hex
    pushed: float  # the chance that survivors must retreat, or pay to stay
    stalled: float  # the chance that the attackers are disrupted


class Defense:
    """A hex as one side would hold it with these units."""

    def __init__(self, state: NatoState, side: int, hex_: Hex, units: list[Unit]) -> None:
        ground = odds.ground(state, hex_)
        self._state = state
        self.side = side
        self.hex = hex_
        self.units = units
        self.strength = _strength(state, side, hex_, ground, units)
        self.steps = sum([unit.steps for unit in units])
        self.retreat_cut = ground.retreat
        self.shift = ground.shift
        if side != WP and state.phasing == WP:
            tables = state.scenario.combat
            self.shift += tables.surprise_shift * special.surprised(state)
            self.shift += tables.concentration_shift * special.concentrated(state)

    def column(self, attack: float, shift: int = 0) -> int:
        """The final column for an attack strength, with any shifts besides the ground's and the day's."""
        base = self._state.scenario.combat.column_for(int(attack), self.strength)
        return odds.shifted(self._state, 1 - self.side, base, self.shift + shift)

    def against(self, attack: float, shift: int = 0) -> Forecast:
        index = self.column(attack, shift)
        return _forecast(index, self._state.scenario.combat.columns[index], self.steps, self.retreat_cut)


def _strength(state: NatoState, side: int, hex_: Hex, ground: Ground, units: list[Unit]) -> int:
    """As `odds` has it, with a short cut for the usual case: there are thousands in a turn."""
    total = 0
    for unit in units:
        if unit.marks & HINDERED or not unit.counter.is_maneuver:
            break
        total += unit.defense * ground.soft if unit.counter.soft else unit.defense
    else:
        if not has(state.strikes.contaminated, hex_) and coordination.can_defend_together(state, units):
            city = odds.defense_strengths(state, hex_, side, []) if hex_ in state.board.city_at else []
            return max(1, total + city[0].printed if city else total)
    defenders = odds.strongest_defense(state, hex_, units)
    return odds.total_defense(odds.defense_strengths(state, hex_, side, defenders))


@lru_cache(maxsize=4096)
def _forecast(index: int, column: Column, steps: int, retreat_cut: int) -> Forecast:
    needed = max(1, steps)  # a city by itself falls to one step's loss
    results = column.results
    share = 1 / len(results)
    return Forecast(
        column=index,
        kills=share * sum(min(result.defender_loss, steps) for result in results),
        losses=share * sum(result.attacker_loss for result in results if result.defender_loss <= needed),
        cleared=share * sum(result.defender_loss >= needed for result in results),
        pushed=share
        * sum(result.defender_loss < steps and result.retreat > retreat_cut for result in results),
        stalled=share * sum(result.attacker_disrupted for result in results),
    )


def striking_power(state: NatoState, unit: Unit, hex_: Hex) -> float:
    """A unit's attack strength against a hex, wherever it comes from and once it has recovered."""
    armor = odds.ground(state, hex_).armor if unit.counter.armor else 1
    return unit.attack * armor * (IMPAIRED if unit.has(NO_COMBAT_SUPPLY) else 1)


def ring_shift(state: NatoState, side: int, hex_: Hex) -> int:
    """The shift that a side would earn by closing a ring round a hex."""
    tables = state.scenario.combat
    return tables.concentric_shift if odds.stands_alone(state, 1 - side, hex_) else tables.flank_shift
