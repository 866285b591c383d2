"""What each hex is worth to a side as a phase begins. Worth is reckoned roughly in production points."""

from functools import lru_cache

import numpy as np

from fof.games.eastfront import lines
from fof.games.eastfront.battle import fire
from fof.games.eastfront.battle.forecast import Garrison, forecast, garrison
from fof.games.eastfront.fog.estimates import Estimator
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SOVIET
from fof.games.eastfront.tracks import Control
from fof.games.eastfront.units import UNSUPPLIED, Unit
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of
from fof_agents.eastfront.exposure import Exposure
from fof_agents.eastfront.outlook import is_attacker, outlook
from fof_agents.operations.fronts import depths

FAR = 30
LINE = 7.0  # the first block in a hex next to the enemy
DEPTH = 4.5  # the first in the hex behind it
IN_BATTLE = 5.0
STACKED = (3.0, 1.5, 0.5)  # the second, third and fourth block in a hex
BOLDNESS = 0.4  # how much less the line matters to a side that has the initiative
GROUND = 2.0  # an empty enemy hex, to such a side
REAR = 1.2  # lost for each hex further back
THREAT = 1.0  # for each hit that the enemy could bring to bear
COVER = 1.2
RAILWAY = 1.2
SALIENT = 1.5
NO_SUPPLY = 9.0
HOLD_CENTER = 2.5  # for each production point
TAKE_CENTER = 14.0
ADVANCE = 2.0  # for each hex toward an objective
ENEMY_STEP = (3.6, 6.0)  # a Soviet step to the Axis, and an Axis step to the Soviets
OWN_STEP = 0.6  # of its cost
KILL = (5.0, 8.0)
BREACH = 8.0
CUT = 2.0  # steps, for each block left without a supply line
HORIZON = 4  # hexes
RACE_VALUE = 12  # the Polish Plain, as if it were a center


@lru_cache(maxsize=64)
def _distances(board: Board, hexes: HexSet) -> list[int]:
    """Over land, from the nearest of these hexes."""
    return depths(hexes, board.passable, FAR)


@lru_cache(maxsize=256)
def _distances_from(board: Board, hex_: Hex) -> list[int]:
    return depths(only(hex_), board.passable, FAR)


@lru_cache(maxsize=64)
def _pull(board: Board, objectives: tuple[tuple[Hex, int], ...]) -> list[float]:
    """Rises by up to 1 with each hex toward the objectives, the rich and the near counting most."""
    draws = np.full(board.grid.size, 1e-9)
    for hex_, value in objectives:
        draws += value * np.exp(-np.array(_distances_from(board, hex_)) / HORIZON)
    pull: list[float] = np.round(HORIZON * np.log(draws), 3).tolist()
    return pull


class Appraisal:
    def __init__(self, state: EastFrontState, side: int) -> None:
        self.state, self.side = state, side
        board, tracks = state.board, state.tracks
        self.outlook = outlook(state, side)
        self.zeal = is_attacker(state, side)
        self.enemy = state.occupied[1 - side]
        self.hostile = tracks.control.friendly[1 - side]
        self.gaps = _distances(board, self.enemy)
        self.supplied = lines.in_supply(state, side)
        self.railway = lines.network(board, tracks.control, side).hexes
        self.prizes = self._prizes()
        goals = set_of(self.prizes) & self.hostile if self.zeal > 0.5 else 0
        self._remoteness = _distances(board, self.enemy | goals)
        self.pull = _pull(board, tuple(item for item in self.prizes.items() if has(self.hostile, item[0])))
        refuges = board.rails.across(self.supplied) | board.fortresses & ~self.hostile
        self.barren = board.land & ~self.supplied & ~refuges  # no railway is likely to reach these soon
        self._sheltered = board.land & ~board.clear | board.major_cities
        self.exposure = Exposure(state, side, self.prizes, self.outlook.enemy_double)
        self.garrisons: dict[Hex, Garrison] = {}
        self.threats = [0.0] * board.grid.size
        self._size_up_enemy()
        self._worths: dict[Hex, tuple[float, ...]] = {}
        self._cuts: dict[tuple[HexSet, HexSet], float] = {}
        self._starving = state.occupied[side] & ~self.supplied & ~board.fortresses
        self._exerting = sum({only(u.hex) for u in state.on_map(1 - side) if not u.marks & UNSUPPLIED})

    def _prizes(self) -> dict[Hex, int]:
        state, board = self.state, self.state.board
        centers = members(board.centers & state.scenario.in_play)
        prizes = {hex_: (board.value(hex_, True) + board.value(hex_, False)) // 2 for hex_ in centers}
        if state.half_year.race or (state.scenario.is_campaign and self.side == SOVIET):
            prizes |= dict.fromkeys(members(board.polish_plain), RACE_VALUE)
        return prizes

    def _size_up_enemy(self) -> None:
        state, board = self.state, self.state.board
        estimator = Estimator(state, 1 - self.side)
        stacks: dict[Hex, list[Unit]] = {}
        for unit in state.on_map(1 - self.side):
            stacks.setdefault(unit.hex, []).append(unit)
        danger = (1.2 - self.zeal) * (1 + self.outlook.enemy_double)
        for hex_, units in stacks.items():
            self.garrisons[hex_] = garrison(state, units, estimator)
            hits = danger * sum([each.cv * each.offense for each in map(estimator.of, units)]) / fire.FACES
            for near in members(board.grid.disc(hex_, 2)):
                self.threats[near] += hits if has(board.grid.disc(hex_, 1), near) else hits / 3

    def worths(self, hex_: Hex) -> tuple[float, ...]:
        """Of the first block to stand in a hex, the second, and so on."""
        found = self._worths.get(hex_)
        if found is None:
            found = self._worths[hex_] = self._appraise(hex_)
        return found

    def _appraise(self, hex_: Hex) -> tuple[float, ...]:
        board, gap, bit = self.state.board, self.gaps[hex_], only(hex_)
        each = ADVANCE * self.zeal * self.pull[hex_] * (0.3 + 0.7 * self.outlook.today)
        each -= REAR * max(0, self._remoteness[hex_] - 2)
        each -= SALIENT * max(0, (board.next_to[hex_] & self.hostile).bit_count() - 3) * (1.2 - self.zeal)
        if not bit & self.supplied:
            each -= NO_SUPPLY if bit & self.barren else NO_SUPPLY / 3
        first = (IN_BATTLE, LINE, DEPTH)[gap] if gap <= 2 else DEPTH - 1
        if gap == 0 and not bit & self.hostile:
            first = LINE + 1
        first = STACKED[0] + (first - STACKED[0]) * (1 - BOLDNESS * self.zeal)
        if gap <= 2:
            first += COVER * bool(bit & self._sheltered) + RAILWAY * bool(bit & self.railway)
        pressure = THREAT * min(self.threats[hex_], 3)
        prize = self.prizes.get(hex_, 0)
        if bit & self.hostile:
            first += TAKE_CENTER * prize + GROUND * self.zeal if gap else 0
        elif prize and gap <= 4:
            held = HOLD_CENTER * (prize + 1) * (1.25 - self.zeal) / max(1, gap - 1)
            first += held
            pressure += held / 4
        return (
            each + first + pressure,
            *[each + more + pressure / n for n, more in enumerate(STACKED, 1)],
            -FAR,
        )

    def battle_worth(
        self, hex_: Hex, attackers: list[Unit], is_supported: bool, air_dice: int, repulse: int
    ) -> tuple[float, float]:
        """What a round of combat is worth, and the chance that it clears the hex."""
        state, side, enemy = self.state, self.side, self.garrisons[hex_]
        likely = forecast(
            enemy,
            [(unit.cv, fire.offensive_fire(state, unit, hex_)) for unit in attackers],
            air_dice * state.half_year.air[side] / fire.FACES,
            fire.defense(state, 1 - side, hex_, is_supported),
            repulse,
        )
        clears = 0.85 * (likely.inflicted / max(enemy.cv, 0.5)) ** 2
        cost = sum([unit.counter.step_cost for unit in attackers]) / len(attackers)
        steps = sum([unit.cv for unit in attackers])
        risk = KILL[1 - side] * max(0, likely.suffered + len(attackers) + 0.5 - steps)
        prize = TAKE_CENTER * self.prizes.get(hex_, 0)
        gain = likely.inflicted * (ENEMY_STEP[side] + prize / max(enemy.cv, 1))
        gain += clears * (KILL[side] * enemy.blocks + BREACH * self.zeal * (1 + self.outlook.own_double))
        return gain * (0.7 + 0.5 * self.zeal) - likely.suffered * cost * OWN_STEP - risk, clears

    def cut_worth(self, taken: HexSet, pinned: HexSet) -> float:
        """What holding these empty hexes, with the enemy in those engaged, does to each side's supply."""
        found = self._cuts.get((taken, pinned))
        if found is None:
            after = self._control_after(taken, pinned)
            found = self._cuts[taken, pinned] = CUT * (
                ENEMY_STEP[self.side] * self._cut_off(after, 1 - self.side)
                - (ENEMY_STEP[1 - self.side] * self._cut_off(after, self.side) if self._starving else 0)
            )
        return found

    def _control_after(self, taken: HexSet, pinned: HexSet) -> Control:
        board, before = self.state.board, self.state.tracks.control
        zone = board.zoc_sides.across(taken) & ~self.enemy
        theirs = board.zoc_sides.across(self._exerting & ~pinned & ~before.battles)
        own, hostile = before.friendly[self.side] | taken | zone & ~theirs, self.hostile & ~taken & ~zone
        return Control((own, hostile) if self.side == AXIS else (hostile, own), before.battles | pinned, 0)

    def _cut_off(self, after: Control, side: int) -> int:
        state = self.state
        fed = lines.supplied_hexes(state.board, after, side, state.rules.supply_line)
        hexes = self._starving if side == self.side else self.enemy
        return sum([state.heights[side].get(hex_, 0) for hex_ in members(hexes & ~fed)])
