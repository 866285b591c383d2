"""Combat odds (25.3-25.5). Nothing here changes the state, and the units need not stand where
they are said to: pass `unit.at(hex)` to weigh an attack before moving."""

from enum import StrEnum
from itertools import combinations
from math import ceil
from typing import Final

from fof.games.nato import cities, special, zoc
from fof.games.nato.battle import coordination
from fof.games.nato.battle.record import NONE
from fof.games.nato.battle.tables import Column, Ground
from fof.games.nato.campaign import fortifications
from fof.games.nato.scenario.terms import WP, Hexside, Terrain
from fof.games.nato.state import NatoState
from fof.games.nato.units import ASSAULTING, DISRUPTED, ENGAGED, NO_COMBAT_SUPPLY, ON_TRAIN, Unit
from fof.hexes.sets import Hex, HexSet, has, only

OFFENSIVE_SUPPORT: Final = "offensive support"
NOT_FIGHTING: Final = ON_TRAIN | ENGAGED  # 25.3.2.4


class Encirclement(StrEnum):
    NONE = "none"
    FLANK = "flank attack"
    CONCENTRIC = "concentric attack"


class Strength:
    """What one unit or city adds to a total: its printed value, times each named factor."""

    def __init__(self, name: str, printed: int, factors: list[tuple[str, float]]) -> None:
        self.name = name
        self.printed = printed
        self.factors = factors
        value = float(printed)
        for _, factor in factors:
            value *= factor
        self.value = value


class Odds:
    """A battle as it stands. Each of `column.results` is as likely as another."""

    def __init__(
        self,
        state: NatoState,
        side: int,
        attackers: list[Strength],
        defenders: list[Strength],
        shifts: list[tuple[str, int]],
    ) -> None:
        tables = state.scenario.combat
        self.attackers = attackers
        self.defenders = defenders
        self.attack = int(sum([each.value for each in attackers]))  # 25.3.1.3
        self.defense = total_defense(defenders)
        self.shifts = shifts
        base = tables.column_for(self.attack, self.defense)
        self.index = shifted(state, side, base, sum([shift for _, shift in shifts]))
        self.base: Column = tables.columns[base]
        self.column: Column = tables.columns[self.index]

    def chances(self) -> dict[str, float]:
        """The chance of each result, from the lowest die up."""
        texts = [result.text for result in self.column.results]
        return {text: texts.count(text) / len(texts) for text in texts}


def odds(
    state: NatoState,
    hex_: Hex,
    attackers: list[Unit],
    supported: bool = False,
    defenders: list[Unit] | None = None,
) -> Odds:
    """The odds of an attack. Left to itself, it takes the strongest defense that the hex can make."""
    side = attackers[0].side if attackers else state.phasing
    if defenders is None:
        defenders = strongest_defense(state, hex_, state.units_at(hex_, 1 - side))
    return Odds(
        state,
        side,
        [attack_strength(state, unit, hex_) for unit in attackers],
        defense_strengths(state, hex_, 1 - side, defenders),
        column_shifts(state, side, hex_, supported),
    )


def current_odds(state: NatoState) -> Odds | None:
    """The odds of the battle under way, until its die is rolled."""
    battle = state.combat.battle
    if battle is None or battle.column != NONE or not is_defended(state, state.phasing, battle.hex):
        return None
    attackers = [state.units[unit] for unit in battle.attackers if state.units[unit].on_map]
    present = [unit for unit in state.units_at(battle.hex, 1 - state.phasing) if unit.id not in battle.idle]
    defenders = strongest_defense(state, battle.hex, present)
    return odds(state, battle.hex, attackers, battle.support != NONE, defenders)


def ground(state: NatoState, hex_: Hex) -> Ground:
    tables = state.scenario.combat
    chart = tables.fortified if has(fortifications.sheltering(state), hex_) else tables.terrain
    return chart[state.board.terrain[hex_]]


def defended_hexes(state: NatoState, attacker: int) -> HexSet:
    """The hexes with an enemy unit or an enemy free city (25.1.1)."""
    return state.occupied(1 - attacker) | cities.garrisoned(state, 1 - attacker)


def is_defended(state: NatoState, attacker: int, hex_: Hex) -> bool:
    return has(defended_hexes(state, attacker), hex_)


def attack_strength(state: NatoState, unit: Unit, objective: Hex) -> Strength:
    """25.3.1.1, 25.3.1.2."""
    board, tables = state.board, state.scenario.combat
    factors = _impairments(state, unit)
    armor = ground(state, objective).armor
    if unit.counter.armor and armor != 1:
        factors.append((f"armor against {board.terrain[objective].value}", armor))
    if has(board.regions.bridges, objective):
        factors.append(("bridge", tables.bridge_factor))
    if unit.hex == objective:
        factors.append(("assault", float(tables.assault_factor)))
    else:
        hexside = board.hexside(unit.hex, objective)
        if hexside is not Hexside.OPEN:
            factors.append((hexside.value, tables.hexsides.get(hexside, 0.0)))
    if state.strikes.contaminated & (unit.bit | only(objective)):
        factors.append(("contaminated", state.scenario.combat.contaminated_factor))
    return Strength(unit.name, unit.attack, factors)


def defense_strength(state: NatoState, unit: Unit, hex_: Hex) -> Strength:
    """What a maneuver unit would add to this hex's defense (25.3.2.1, 25.3.2.2)."""
    factors = _impairments(state, unit)
    soft = ground(state, hex_).soft
    if unit.counter.soft and soft != 1:
        factors.append((f"soft in {ground(state, hex_).name}", float(soft)))
    if has(state.strikes.contaminated, hex_):
        factors.append(("contaminated", state.scenario.combat.contaminated_factor))
    return Strength(unit.name, unit.defense, factors)


def _impairments(state: NatoState, unit: Unit) -> list[tuple[str, float]]:
    factors = []
    if unit.has(NO_COMBAT_SUPPLY):
        factors.append(("no combat supply", state.scenario.combat.unsupplied_factor))
    if unit.has(DISRUPTED):
        factors.append(("disrupted", state.scenario.combat.disrupted_factor))
    return factors


def defense_strengths(state: NatoState, hex_: Hex, side: int, defenders: list[Unit]) -> list[Strength]:
    """What these coordinated units and the hex's free city add to its defense (25.3.2)."""
    able = [unit for unit in defenders if not unit.has(NOT_FIGHTING)]
    strengths = [defense_strength(state, unit, hex_) for unit in able if unit.counter.is_maneuver]
    if able and not any(unit.counter.is_maneuver for unit in defenders):
        strengths.append(Strength(able[0].name, able[0].defense, []))  # provisional (25.2.7)
    if has(cities.garrisoned(state, side), hex_):
        tables, is_minor = state.scenario.combat, state.board.terrain[hex_] is Terrain.MINOR_CITY
        defense = tables.minor_city_defense if is_minor else tables.major_city_defense
        strengths.append(Strength(state.board.city_at[hex_].name, defense, []))
    return strengths


def total_defense(strengths: list[Strength]) -> int:
    """Rounded up, and never less than 1 (25.3.2)."""
    return max(1, ceil(sum([each.value for each in strengths])))


def fighters(units: list[Unit]) -> list[Unit]:
    """The maneuver units among these that can add to a defense."""
    return [unit for unit in units if unit.counter.is_maneuver and not unit.has(NOT_FIGHTING)]


def strongest_defense(state: NatoState, hex_: Hex, units: list[Unit]) -> list[Unit]:
    """These units, less the weakest of any that cannot coordinate (26.1.5, 26.2.5)."""
    able = fighters(units)
    if coordination.can_defend_together(state, able):
        return units
    best: list[Unit] = []
    most = -1.0
    for count in range(len(able) - 1, 0, -1):
        for group in combinations(able, count):
            strength = sum([defense_strength(state, unit, hex_).value for unit in group])
            if strength > most and coordination.can_defend_together(state, list(group)):
                best, most = list(group), strength
    return best


def column_shifts(state: NatoState, side: int, hex_: Hex, supported: bool) -> list[tuple[str, int]]:
    """Each shift, with its cause (25.3.4, 25.4)."""
    tables = state.scenario.combat
    shifts = []
    cover = ground(state, hex_)
    if cover.shift:
        shifts.append((cover.name, cover.shift))
    ring = encirclement(state, side, hex_)
    if ring is not Encirclement.NONE:
        shifts.append(
            (ring.value, tables.flank_shift if ring is Encirclement.FLANK else tables.concentric_shift)
        )
    if supported:
        shifts.append((OFFENSIVE_SUPPORT, tables.support_shift))
    if side == WP and special.surprised(state):
        shifts.append(("surprise", tables.surprise_shift))
    if side == WP and special.concentrated(state):
        shifts.append(("maximum concentration", tables.concentration_shift))
    battle = state.combat.battle
    if battle is not None and battle.hex == hex_:
        for hq, _ in battle.gunships:
            favor = 1 if state.units[hq].side == side else -1
            shifts.append((f"{state.units[hq].name} attack helicopters", favor * tables.gunship_shift))
    return shifts


def shifted(state: NatoState, side: int, column: int, net_shift: int) -> int:
    """The final column (25.5.1)."""
    tables = state.scenario.combat
    shift = max(net_shift, -tables.shift_limit)
    if side != WP or not special.surprised(state):  # 25.5.1.2
        shift = min(shift, tables.shift_limit)
    return max(0, min(column + shift, len(tables.columns) - 1))


def encirclement(state: NatoState, side: int, hex_: Hex) -> Encirclement:
    """Whether this side's units and their zones of control ring a hex (25.3.4.2, 25.3.4.3)."""
    around = state.board.grid.around[hex_]
    if around & ~(zoc.zoc(state, side) | state.occupied(side)) or not _edge_is_covered(state, side, hex_):
        return Encirclement.NONE
    return Encirclement.CONCENTRIC if stands_alone(state, 1 - side, hex_) else Encirclement.FLANK


def stands_alone(state: NatoState, side: int, hex_: Hex) -> bool:
    """Whether this side's defenders of a hex have no friendly unit or free city next to them by land."""
    friends = state.occupied(side) | cities.garrisoned(state, side)
    return not state.board.passable.across(only(hex_)) & friends


def _edge_is_covered(state: NatoState, side: int, hex_: Hex) -> bool:
    """Whether zones of control reach the hexes, if any, that would lie next to this one off the map."""
    grid = state.board.grid
    if len(grid.neighbours[hex_]) == len(grid.offsets):
        return True
    nearby = [
        unit.hex
        for unit in state.units_of(side)
        if unit.bit & grid.disc(hex_, 2)
        and (unit.attack or not unit.counter.is_maneuver)
        and not unit.has(ON_TRAIN | ASSAULTING)
    ]
    beyond = [hex_ + offset for offset in grid.offsets if hex_ + offset not in grid.neighbours[hex_]]
    return all(any(spot - place in grid.offsets for place in nearby) for spot in beyond)
