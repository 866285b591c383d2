"""What an attack is worth, and the best force for it."""

from collections.abc import Callable, Container, Mapping
from functools import lru_cache
from math import floor
from typing import NamedTuple, TypeAlias

import numpy as np

from fof.games.ardennes import stacking
from fof.games.ardennes.combat import attackers, odds, retreat, support
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import GERMAN, Outcome
from fof.games.ardennes.units import DISRUPTED, FIRED, OUT_OF_SUPPLY, STRATEGIC, Unit
from fof.hexes.sets import Hex, HexSet, has, members, only
from fof_agents.ardennes.survey import Survey


class Payoff(NamedTuple):
    """What comes of a result, or of a column on average."""

    ground: float = 0.0  # the share of the hex's worth that is won
    own_steps: float = 0.0
    enemy_steps: float = 0.0
    short: float = 0.0  # the chance of a retreat that a stand can undo
    long: float = 0.0  # and of a longer one


PAYOFFS = {
    Outcome.BREAKTHROUGH: Payoff(1.35, 0, 1, long=1),
    Outcome.DR4: Payoff(1.1, long=1),
    Outcome.DR3: Payoff(1.0, long=1),
    Outcome.DR2: Payoff(0.8, short=1),
    Outcome.FIRE_FIGHT: Payoff(0.6, 0.5, 0.33, short=0.67),
    Outcome.HARD_FIRE_FIGHT: Payoff(0.45, 0.6, 0.17, short=0.5),
    Outcome.EXCHANGE: Payoff(0.25, 1, 1),
    Outcome.ENGAGED: Payoff(0.08),
    Outcome.A1_ENGAGED: Payoff(0.08, 1),
    Outcome.A1: Payoff(0, 1),
}
LAST_COLUMN = len(odds.COLUMNS) - 1
STAND = 0.3  # of a short retreat's worth, undone in the best ground
EXPECTED_BARRAGE = 0.9
EXPECTED_JABOS = 1.0
BESIDE_A_LANE = 0.7
MOST_ATTACKERS = 7
LAST_CHANCE = 0.1  # what steps and common ground are worth when the enemy will not move again


@lru_cache(maxsize=4)
def _payoffs(scenario: Scenario) -> list[Payoff]:
    rows = [
        [PAYOFFS.get(result, PAYOFFS[Outcome.FIRE_FIGHT]) for result in row]
        for row in scenario.rules.combat.results
    ]
    return [Payoff(*column) for column in np.mean(rows, axis=0).tolist()]


class Stakes:
    """What hangs on an attack on one hex."""

    def __init__(self, survey: Survey, state: ArdennesState, side: int, target: Hex) -> None:
        """`side` attacks. The survey may be the defender's."""
        self.state, self.side, self.target = state, side, target
        weights, board = survey.weights, state.board
        self.defenders = defenders = odds.defenders(state, target)
        self.bonus = odds.defensive_bonus(state, target, defenders)
        self.defense = sum([unit.defense for unit in defenders]) + self.bonus or state.rules.dumps.defense
        care = LAST_CHANCE if survey.last_word else 1.0
        self.own_step, self._enemy_step = care * weights.own_step, care * weights.enemy_step
        ground = (
            weights.any_hex + 0.15 * self.defense + weights.road_hex * has(state.ground.road_hexes, target)
        )
        self.worth = care * (ground + weights.lane_hex * traffic_past(survey, target))
        if has(board.victory, target):
            self.worth += weights.victory_hex * (
                1 + 0.5 * has(board.st_vith | board.bastogne, target) + 2 / (1 + survey.turns_left)
            )
        if side == GERMAN and survey.atlas.start_areas[target] and state.frozen_ground:
            self.worth += weights.victory_hex
        self.worth *= survey.doctrine.concern.item(target)
        stack = state.at(target)
        self.steps = sum([_steps(unit) for unit in stack])
        self.frail = sum([_steps(unit) for unit in stack if retreat.why_eliminated(unit, retreat.ROUT)])
        wheeled = all(unit.counter.vehicle for unit in stack)
        self._exits = (state.ground.drivable if wheeled else state.ground.land).across(only(target))
        self._payoffs = _payoffs(state.scenario)

    def ways_out(self, ring: HexSet) -> int:
        """With attackers in these hexes, whose bonds close the hexsides between them (10.2)."""
        around = self.state.board.grid.around
        ring &= around[self.target]
        return sum([(around[hex_] & ring).bit_count() < 2 for hex_ in members(self._exits & ~ring)])

    def gain(self, column: float, trapped: bool) -> float:
        """A column between two stands for luck that is still to come."""
        column = max(0.0, min(LAST_COLUMN, column))
        low = floor(column)
        gain = self._gain(self._payoffs[low], trapped)
        if column > low:
            gain += (column - low) * (self._gain(self._payoffs[low + 1], trapped) - gain)
        return gain

    def _gain(self, payoff: Payoff, trapped: bool) -> float:
        ground = payoff.ground - STAND * payoff.short * min(1, self.bonus / 3)
        if trapped:
            killed = self.steps * (payoff.long + 0.7 * payoff.short) + 0.5 * payoff.enemy_steps
        else:
            killed = self.frail * payoff.long + payoff.enemy_steps
        return (
            self.worth * ground
            + self._enemy_step * min(killed, self.steps)
            - self.own_step * payoff.own_steps
        )


def traffic_past(survey: Survey, hex_: Hex) -> float:
    """The German traffic that a unit there is in the way of, with its zone."""
    lanes = survey.lanes.item
    return max(
        [lanes(hex_), *[BESIDE_A_LANE * lanes(each) for each in survey.state.board.grid.neighbours[hex_]]]
    )


def _steps(unit: Unit) -> int:
    return unit.steps + unit.counter.leaves_remnant


class Assault(NamedTuple):
    gain: float
    stakes: Stakes
    units: list[Unit]  # each where it is to attack from
    guns: list[int]
    column: float = 0.0  # with the support that is likely on both sides
    ways_out: int = 6


# By target: an attack that has been worked out, after all that it rests on.
Weighed: TypeAlias = dict[Hex, tuple[object, Assault]]


def as_declared(stakes: Stakes, battle: Battle, shifts: float = 0.0) -> Assault:
    """A battle whose attackers are named, with shifts that are still to come."""
    state = stakes.state
    column = odds.assess(state, battle).unlimited_column + shifts
    ways_out = stakes.ways_out(state.occupied[stakes.side])
    units = [state.units[unit] for unit in battle.attackers]
    return Assault(stakes.gain(column, not ways_out), stakes, units, list(battle.guns), column, ways_out)


def _stand(stakes: Stakes, unit: Unit, hexes: HexSet, force: list[Unit], ring: HexSet) -> Unit | None:
    """The unit in the best of these hexes to attack from, of those with room for it."""
    state = stakes.state
    if not hexes or (unit.hex >= 0 and hexes == only(unit.hex)):
        return unit  # it cannot move, or is in a blocking position
    around, bonus = state.board.grid.around, state.ground.bonus[unit.side]
    best, best_rank = None, (0, False, False, 0)
    for hex_ in members(hexes):
        placed = unit.at(hex_)
        apart = not has(ring, hex_) and not around[hex_] & ring
        rank = (odds.strength(state, placed, stakes.target), apart, hex_ == unit.hex, bonus[hex_])
        if rank > best_rank:
            coming = [each for each in force if each.hex == hex_ and state.units[each.id].hex != hex_]
            if hex_ == unit.hex or stacking.fits(state, [*state.at(hex_), *coming, placed]):
                best, best_rank = placed, rank
    return best


def _in_order_of_use(state: ArdennesState, costs: Mapping[int, float]) -> list[Unit]:
    """The two formations with the most to give come first, and in each the cheapest strength."""
    units = [state.units[unit] for unit in costs]
    totals: dict[str, float] = {}
    for unit in units:
        totals[unit.counter.formation] = (
            totals.get(unit.counter.formation, 0) + unit.attack - 3 * costs[unit.id]
        )
    totals.pop("", None)
    main = sorted(totals, key=lambda formation: -totals[formation])[: state.rules.combat.most_formations]
    return sorted(
        units, key=lambda u: (u.counter.formation not in main, costs[u.id] / max(u.attack, 1), -u.attack)
    )


def guns_in_range(state: ArdennesState, side: int, target: Hex) -> list[Unit]:
    """Those that have not fired."""
    disc, units = state.board.grid.disc, state.units
    guns = [units[gun] for gun in state.scenario.guns[side]]
    return [
        gun
        for gun in guns
        if gun.hex >= 0 and not gun.marks & FIRED and has(disc(target, gun.counter.range), gun.hex)
    ]


def likely_shifts(stakes: Stakes) -> float:
    """From the air, and from the defender's guns."""
    state, target = stakes.state, stakes.target
    guns = guns_in_range(state, 1 - stakes.side, target)
    shelled = any(support.why_not_fire(state, gun, target, stakes.defenders) is None for gun in guns)
    jabos = stakes.side == GERMAN and state.clear_skies and not state.night
    return -EXPECTED_BARRAGE * shelled - EXPECTED_JABOS * jabos


def best_assault(
    stakes: Stakes,
    options: Mapping[int, HexSet],
    cost: Callable[[Unit], float],
    booked_guns: Container[int] = (),
) -> Assault:
    """`options` gives the hexes that each unit could attack from, and `cost` what it could do elsewhere."""
    state, target, defenders = stakes.state, stakes.target, stakes.defenders
    rules, best = state.rules.combat, Assault(-stakes.own_step, stakes, [], [])
    if not options:
        return best
    shifts = likely_shifts(stakes) + (stakes.side != GERMAN) * min(state.air, 2) / 2
    shifts += any(u.marks & DISRUPTED for u in defenders) + any(u.marks & STRATEGIC for u in defenders)
    shifts += any(each.target == target for each in state.advantages)
    limit = rules.factor_limit if state.scenario.factor_limit else 999
    batteries = [gun for gun in guns_in_range(state, stakes.side, target) if gun.id not in booked_guns]
    costs = {unit: cost(state.units[unit]) for unit in options}
    attack, spent = 0, 0.0
    ring = state.occupied[stakes.side] & state.board.grid.around[target]
    force: list[Unit] = []
    guns: list[int] = []
    for unit in _in_order_of_use(state, costs):
        placed = _stand(stakes, unit, options[unit.id], force, ring)
        if placed is None or not _may_join(state, force, placed):
            continue
        force.append(placed)
        ring |= only(placed.hex) if placed.hex >= 0 else 0
        if not guns:
            ready = [
                gun.id for gun in batteries if support.why_not_fire(state, gun, target, [placed]) is None
            ]
            guns = ready[: rules.most_guns]
        attack, spent = attack + odds.strength(state, placed, target), spent + costs[unit.id]
        column = odds.ratio_column(min(attack, limit), stakes.defense) + shifts + len(guns)
        column += bool(odds.armor_shifters(state, force, target)) - odds.combined_arms(
            state, force, target, defenders
        )
        column -= any(each.marks & OUT_OF_SUPPLY for each in force)
        ways_out = stakes.ways_out(ring)
        gain = stakes.gain(column, not ways_out) - spent
        if gain > best.gain:
            best = Assault(gain, stakes, force.copy(), guns, column, ways_out)
        if column >= LAST_COLUMN or len(force) == MOST_ATTACKERS:
            break
    return best


def _may_join(state: ArdennesState, force: list[Unit], unit: Unit) -> bool:
    if force and force[0].counter.nation is not unit.counter.nation:
        return False
    return len(force) < state.rules.combat.most_formations or attackers.within_command(state, [*force, unit])
