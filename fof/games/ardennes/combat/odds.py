"""Strengths, odds and column shifts (14.4, 14.5, 15, 21, 27.4, 34)."""

from typing import Final, NamedTuple

from fof.games.ardennes import dumps
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, Kind, Trait
from fof.games.ardennes.units import DISRUPTED, OUT_OF_SUPPLY, RETREATED, STRATEGIC, Unit
from fof.hexes.sets import Hex, has

COLUMNS: Final = ("1-3", "1-2", "1-1", "2-1", "3-1", "4-1", "5-1", "6-1", "7-1")
EVEN: Final = COLUMNS.index("1-1")


class Odds(NamedTuple):
    attack: int
    defense: int  # with the bonus
    bonus: int
    shifts: dict[str, int]  # to the right, by cause

    @property
    def unlimited_column(self) -> int:
        return ratio_column(self.attack, self.defense) + sum(self.shifts.values())

    @property
    def column(self) -> int:
        """A place in COLUMNS. The shifts come before the limits (14.5)."""
        return max(0, min(len(COLUMNS) - 1, self.unlimited_column))


def ratio_column(attack: int, defense: int) -> int:
    """Rounded in the defender's favour, and running on past both ends of the table."""
    if attack >= defense:
        return EVEN + attack // defense - 1
    return EVEN + 1 + -defense // max(attack, 1)


def can_cross(state: ArdennesState, unit: Unit, target: Hex) -> bool:
    """Whether the ground lets a unit into the next hex. A blocking position stands on the road."""
    if unit.hex < 0 or not unit.counter.vehicle:
        return True
    return state.ground.drivable.between(unit.hex, target) and not state.gaps.between(unit.hex, target)


def halved(state: ArdennesState, unit: Unit, target: Hex) -> bool:
    """15.3 to 15.5, 15.7"""
    if unit.hex < 0:
        return False
    ground = state.ground
    return (
        has(ground.rough, unit.hex)
        or ground.rivers.between(unit.hex, target)
        or not can_cross(state, unit, target)
    )


def strength(state: ArdennesState, unit: Unit, target: Hex) -> int:
    attack = unit.attack
    if Trait.ASSAULT in unit.counter.traits and has(state.board.settled, target):
        attack *= 2
    return (attack + 1) // 2 if halved(state, unit, target) else attack


def defenders(state: ArdennesState, hex_: Hex) -> list[Unit]:
    """17.5: units that have retreated into others' hex add nothing."""
    units = state.at(hex_)
    return [unit for unit in units if not unit.marks & RETREATED] or units


def bonus_of_hex(state: ArdennesState, side: int, hex_: Hex) -> int:
    """The ground's or an improved position's, whichever is better (15.8)."""
    return max(state.ground.bonus[side][hex_], state.rules.bonus.improved if has(state.improved, hex_) else 0)


def defensive_bonus(state: ArdennesState, hex_: Hex, units: list[Unit]) -> int:
    """15.1"""
    sheltered = [unit for unit in units if not unit.counter.artillery and not unit.marks & STRATEGIC]
    if not sheltered:
        return 0
    bonus = bonus_of_hex(state, sheltered[0].side, hex_)
    if all(unit.counter.silhouette for unit in sheltered):
        bonus = min(bonus, state.rules.bonus.tanks_alone)
    return min(bonus, sum(unit.defense for unit in sheltered))


def _tank_country(state: ArdennesState, hex_: Hex) -> bool:
    """21.3"""
    ground = state.ground
    return not has(ground.forest | ground.rough | ground.west_wall | state.board.cities, hex_)


def armor_shifters(state: ArdennesState, attackers: list[Unit], target: Hex) -> list[Unit]:
    """The tanks that earn the attacker's armor shift (21.1, 21.2)."""
    tanks = [unit for unit in attackers if unit.counter.tank]
    if not tanks or not _tank_country(state, target):
        return []
    best = max([unit.counter.tq for unit in defenders(state, target)], default=0)
    return [
        unit
        for unit in tanks
        if (not best or unit.counter.tq - (Trait.DESTROYER in unit.counter.traits) > best)
        and can_cross(state, unit, target)
    ]


def combined_arms(state: ArdennesState, attackers: list[Unit], target: Hex, units: list[Unit]) -> bool:
    if any(unit.counter.tank for unit in attackers) or not any(unit.counter.tank for unit in units):
        return False
    infantry = any(not unit.counter.vehicle or unit.counter.kind is Kind.ARMOR for unit in units)
    return infantry and _tank_country(state, target)


def has_advantage(state: ArdennesState, battle: Battle) -> bool:
    """16.6"""
    return any(
        each.target == battle.target and unit in battle.attackers and state.units[unit].hex == each.place
        for each in state.advantages
        for unit in each.units
    )


def assess(state: ArdennesState, battle: Battle) -> Odds:
    target = battle.target
    attackers, units = [state.units[each] for each in battle.attackers], defenders(state, target)
    attack = sum(strength(state, unit, target) for unit in attackers)
    if state.scenario.factor_limit:
        attack = min(attack, state.rules.combat.factor_limit)
    bonus = defensive_bonus(state, target, units)
    defense = sum(unit.defense for unit in units) + bonus
    if state.phasing != ALLIED and has(dumps.guarded(state), target):
        defense += state.rules.dumps.defense
    shifts = {
        "armor": int(bool(armor_shifters(state, attackers, target))),
        "artillery": len(battle.guns),
        "air support": battle.air,
        "surprise": battle.surprise,
        "advantage": int(has_advantage(state, battle)),
        "disrupted defender": int(any(unit.marks & DISRUPTED for unit in state.at(target))),
        "defender in column": int(any(unit.marks & STRATEGIC for unit in units)),
        "defending armor": -combined_arms(state, attackers, target, units),
        "out of supply": -any(unit.marks & OUT_OF_SUPPLY for unit in attackers),
        "defensive artillery": -battle.barrage,
        "Jabos": -battle.jabos,
    }
    return Odds(attack, max(defense, 1), bonus, {cause: shift for cause, shift in shifts.items() if shift})
