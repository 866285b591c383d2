"""A movement phase's orders: attacks first, then each other block to where it does most good."""

from copy import copy
from itertools import islice
from typing import NamedTuple

from fof.games.eastfront import weather
from fof.games.eastfront.battle import fire
from fof.games.eastfront.movement import orders, strategic
from fof.games.eastfront.movement.routes import Routes, hexside_limit
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Kind, Weather
from fof.games.eastfront.units import ACTIVE, OVER_RIVER, Unit
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of
from fof_agents.eastfront.appraisal import FAR, NO_SUPPLY, Appraisal
from fof_agents.operations.assignment import best_first

LEAST_GAIN = 0.6
LEAST_SUPREME_GAIN = 1.5
PURSUIT = 5.0
FAST_IN_LINE = 1.0  # armor is wasted on holding a hex alone
SPEARHEAD = 0.8  # more for a fast block, for each hex toward an objective
WEAK_IN_LINE = 1.2  # for each hit that a block cannot absorb
HQ_REACH = 0.9  # for each hex with blocks in an HQ's range
HQ_EXPOSED = (12.0, 2.5, 0.5)  # in a battle, next to the enemy, two hexes away
UNGUARDED = 4
HQ_CROWDED = 3.0
MOST_HEXES_TRIED = 10  # for each block
MOST_CUTS_TRIED = 3
RAIL_FROM = 3  # hexes behind the front


class Move(NamedTuple):
    verb: str
    unit: int
    end: Hex


class Attack(NamedTuple):
    gain: float
    clears: float
    joining: list[tuple[Unit, Hex]]  # each with the hex it comes in from


class Planner:
    """It keeps only the counts of a position, so a plan is cheap to try and to drop."""

    def __init__(self, appraisal: Appraisal, later: EastFrontState | None = None) -> None:
        """It plans from the appraisal's own position, or from a `later` one in the same phase."""
        state = later or appraisal.state
        self.appraisal, self.state, self.side = appraisal, state, appraisal.side
        self.moves: list[Move] = []
        self.gain = 0.0
        self.attacks: dict[Hex, Attack] = {}
        self.fought: HexSet = 0
        self.free = {
            u.id: u
            for u in state.on_map(self.side)
            if not u.marks & ACTIVE and not orders.why_not_stir(state, u)
        }
        self._heights = state.heights[self.side].copy()
        self._hqs = {unit.id: unit.hex for unit in state.on_map(self.side) if unit.counter.is_hq}
        self._taken: HexSet = 0
        self._routes: dict[int, Routes] = {}
        fighters = [unit for unit in state.on_map(self.side) if not unit.counter.is_hq]
        self._troops = set_of(unit.hex for unit in fighters if appraisal.gaps[unit.hex] <= RAIL_FROM)
        self._spearheads = set_of(unit.hex for unit in fighters if unit.counter.offense > 1)
        for hex_ in self._hqs.values():  # an HQ holds no ground
            self._heights[hex_] -= 1
        self._held = set_of(hex_ for hex_, height in self._heights.items() if height)

    def branch(self) -> "Planner":
        """A copy that has gained nothing yet."""
        other = copy(self)
        other.moves, other.free = self.moves.copy(), self.free.copy()
        other._heights, other._hqs = self._heights.copy(), self._hqs.copy()
        other.gain, other.attacks = 0.0, {}
        return other

    def commit_hq(self, hq: Unit, site: Hex) -> None:
        self.free.pop(hq.id, None)
        self._hqs[hq.id] = site

    def command(self, commanded: HexSet, airstrikes: list[int]) -> None:
        """Order the blocks in range of field HQs."""
        units = [u for u in self.free.values() if has(commanded, u.hex) and u.counter.kind is not Kind.STATIC]
        self._attack([unit for unit in units if not unit.counter.is_hq], commanded, sorted(airstrikes))
        self._maneuver([unit for unit in units if unit.id in self.free], FAR * FAR, is_supreme=False)

    def command_supreme(self, moves: int) -> None:
        self._maneuver(list(self.free.values()), moves, is_supreme=True)

    def move_hq(self, hq: Unit) -> None:
        """An active HQ's own move."""
        self.free[hq.id] = hq
        gain, move = self.best_move(hq, is_supreme=False)
        if gain > LEAST_GAIN:
            self._order(move.verb, hq, move.end)

    def routes(self, unit: Unit) -> Routes:
        if unit.id not in self._routes:
            self._routes[unit.id] = Routes(self.state, unit)
        return self._routes[unit.id]

    def _room(self, hex_: Hex) -> int:
        hqs = list(self._hqs.values()).count(hex_)
        return self.state.board.stacking[hex_] - self._heights.get(hex_, 0) - hqs

    def _order(self, verb: str, unit: Unit, end: Hex) -> None:
        self.moves.append(Move(verb, unit.id, end))
        del self.free[unit.id]
        if unit.counter.is_hq:
            self._hqs[unit.id] = end
            return
        self._held = self._held_without([unit]) | only(end)
        self._heights[unit.hex] -= 1
        self._heights[end] = self._heights.get(end, 0) + 1
        if not has(self.appraisal.enemy | self.state.tracks.control.friendly[self.side], end):
            self._taken |= only(end)

    def _held_without(self, units: list[Unit]) -> HexSet:
        held, starts = self._held, [unit.hex for unit in units]
        for start in starts:
            if starts.count(start) >= self._heights[start]:
                held &= ~only(start)
        return held

    def _safety(self, units: list[Unit], end: Hex) -> float:
        """How much less open to a raid the side would be, with these blocks moved to a hex."""
        exposure = self.appraisal.exposure
        return exposure.of(self._held) - exposure.of(self._held_without(units) | only(end))

    # What a place is worth to one block

    def worth(self, unit: Unit, hex_: Hex, others: int) -> float:
        """`others` is how many fighting blocks are there already."""
        appraisal, counter = self.appraisal, unit.counter
        if counter.is_hq:
            return self.hq_worth(unit, hex_)
        worth = appraisal.worths(hex_)[min(others, 4)]
        if appraisal.barren >> hex_ & 1:
            worth -= counter.step_cost
        if counter.speed[0] > 2:
            worth += SPEARHEAD * appraisal.zeal * appraisal.pull[hex_]
        if not others and appraisal.gaps[hex_] == 1:
            worth -= WEAK_IN_LINE * max(0, min(appraisal.threats[hex_], 3) - unit.cv + 1)
            if counter.offense > 1:
                worth -= FAST_IN_LINE
        return worth

    def hq_worth(self, hq: Unit, hex_: Hex) -> float:
        appraisal, board = self.appraisal, self.state.board
        gap = appraisal.gaps[hex_]
        worth = 0.0 if has(appraisal.supplied, hex_) else -NO_SUPPLY
        if gap < len(HQ_EXPOSED):
            worth -= (
                HQ_EXPOSED[gap]
                * (1 if gap and self._heights.get(hex_) else UNGUARDED)
                * (1.3 - appraisal.zeal)
            )
        if hq.counter.is_supreme:
            return worth + 5 * has(board.capitals[self.side], hex_) - (gap == 2) * 4
        near = board.grid.disc(hex_, 2)
        worth += HQ_REACH * (
            (near & self._troops).bit_count() + (near & self._spearheads).bit_count() * appraisal.zeal
        )
        worth -= HQ_CROWDED * sum([has(near, place) for id, place in self._hqs.items() if id != hq.id and id])
        return worth - 2 * max(0, gap - 2) + 0.5 * appraisal.zeal * appraisal.pull[hex_]

    def _staying(self, unit: Unit, gone: int = 0) -> float:
        """`gone` blocks are to leave its hex first."""
        return self.worth(unit, unit.hex, max(0, self._heights[unit.hex] - 1 - gone))

    def moving_gain(self, unit: Unit, end: Hex) -> float:
        safety = 0 if unit.counter.is_hq else self._safety([unit], end)
        return self.worth(unit, end, self._heights.get(end, 0)) - self._staying(unit) + safety

    def joining_gain(self, unit: Unit, hex_: Hex) -> float:
        """Of sending one more block against an enemy hex, with support and a small airstrike."""
        if unit.counter.is_hq:
            return 0
        there, worth = self.state.at(self.side, hex_), self.appraisal.battle_worth
        before = worth(hex_, there, True, 1, 0)[0] if there else 0
        return worth(hex_, [*there, unit], True, 1, 0)[0] - before + self.moving_gain(unit, hex_)

    # Attacks

    def _attack(self, units: list[Unit], supported: HexSet, airstrikes: list[int]) -> None:
        state = self.state
        able: dict[Hex, list[Unit]] = {hex_: [] for hex_ in members(state.battles & supported & ~self.fought)}
        for unit in sorted(units, key=lambda unit: -unit.cv * unit.counter.offense):
            if not state.is_engaged(unit):
                for hex_ in members(self.routes(unit).ends & self.appraisal.enemy & supported & ~self.fought):
                    able.setdefault(hex_, []).append(unit)
        air = airstrikes.pop() if airstrikes else 0

        def muster(hex_: Hex) -> tuple[float, Attack]:
            attack = self._muster(hex_, able[hex_], air)
            return attack.gain, attack

        for hex_, _, attack in best_first(able, muster, LEAST_GAIN):
            self._launch(hex_, attack)
            air = airstrikes.pop() if airstrikes else 0

    def _launch(self, hex_: Hex, attack: Attack) -> None:
        for unit in self.state.at(self.side, hex_):
            self.free.pop(unit.id, None)
        for unit, _ in attack.joining:
            self._order(orders.MOVE, unit, hex_)
        self.fought |= only(hex_)
        self.gain += attack.gain
        self.attacks[hex_] = attack

    def _muster(self, hex_: Hex, able: list[Unit], air: int) -> Attack:
        """The best attack on a hex: the strongest blocks that can be spared, as many as pay."""
        state, appraisal = self.state, self.appraisal
        is_old = has(state.battles, hex_)
        group = (
            [u for u in state.at(self.side, hex_) if u.id in self.free or u.marks & ACTIVE] if is_old else []
        )
        best = Attack(*appraisal.battle_worth(hex_, group, True, air, 0), []) if group else Attack(0, 0, [])
        joining: list[tuple[Unit, Hex]] = []
        moving, room = 0.0, self._room(hex_)
        ready = [unit for unit in able if unit.id in self.free]
        while ready and len(joining) < room:
            gone = [unit.hex for unit, _ in joining]
            unit = max(ready, key=lambda u: u.cv * u.counter.offense - self._staying(u, gone.count(u.hex)))
            ready.remove(unit)
            approach = self._approach(unit, hex_, [side for _, side in joining])
            if approach is None:
                continue
            others = self._heights.get(hex_, 0) + len(joining)
            moving += self.worth(unit, hex_, others) - self._staying(unit, gone.count(unit.hex))
            joining.append((unit, approach))
            group.append(unit)
            worth, clears = appraisal.battle_worth(
                hex_, group, True, air, 0 if is_old else self._repulse(hex_, joining)
            )
            worth += moving + self._safety([each for each, _ in joining], hex_)
            if worth > best.gain:
                best = Attack(worth, clears, joining.copy())
        return best

    def _approach(self, unit: Unit, hex_: Hex, used: list[Hex]) -> Hex | None:
        state = self.state
        rivers = state.board.rivers
        sides = [
            a for a in self.routes(unit).approaches(hex_) if used.count(a) < hexside_limit(state, hex_, a)
        ]
        if all(rivers.between(side, hex_) for side in used):
            sides.sort(key=lambda side: rivers.between(side, hex_))
        return sides[0] if sides else None

    def _repulse(self, hex_: Hex, joining: list[tuple[Unit, Hex]]) -> int:
        state = self.state
        if weather.at(state, hex_) is Weather.SNOW or not all(
            state.board.rivers.between(a, hex_) for _, a in joining
        ):
            return 0
        return fire.repulse_number(state, [joining[0][0].marked(OVER_RIVER)], hex_)

    # Other moves

    def _maneuver(self, units: list[Unit], budget: int, is_supreme: bool) -> None:
        least = LEAST_SUPREME_GAIN if is_supreme else LEAST_GAIN
        ids = [unit.id for unit in units]
        moves = best_first(ids, lambda unit: self.best_move(self.free[unit], is_supreme), least)
        for unit, gain, move in islice(moves, budget):
            self._order(move.verb, self.free[unit], move.end)
            self.gain += gain

    def best_move(self, unit: Unit, is_supreme: bool) -> tuple[float, Move]:
        state, appraisal = self.state, self.appraisal
        is_last = state.is_engaged(unit) and self._room(unit.hex) >= state.board.stacking[unit.hex] - 1
        staying = self._staying(unit) + (PURSUIT if is_last else 0)
        ends = self.routes(unit).ends & ~appraisal.enemy
        if not unit.counter.is_hq:  # it may stiffen a battle that its side defends
            ends |= self.routes(unit).ends & state.defends(self.side)
        rated = self._rate(unit, ends)
        if not unit.counter.is_hq:
            self._add_cuts(rated)
        worth, end = max(rated, default=(-FAR * FAR, unit.hex))
        best = (worth - staying, Move(orders.RETREAT if is_last else orders.MOVE, unit.id, end))
        if (
            is_supreme
            and not is_last
            and (appraisal.gaps[unit.hex] >= RAIL_FROM or self._heights[unit.hex] > 2)
        ):
            railed = strategic.rail_ranges(state, unit, 1)[0] & ~ends
            near = railed & state.board.grid.within(appraisal.enemy, RAIL_FROM)
            worth, end = max(self._rate(unit, near or railed), default=(-FAR * FAR, unit.hex))
            if worth - staying > best[0]:
                return worth - staying, Move(orders.RAIL, unit.id, end)
        return best

    def _rate(self, unit: Unit, ends: HexSet) -> list[tuple[float, Hex]]:
        heights = self._heights
        rated = [(self.worth(unit, hex_, heights.get(hex_, 0)), hex_) for hex_ in members(ends)]
        rated.sort(reverse=True)
        rated = [each for each in rated[:MOST_HEXES_TRIED] if self._room(each[1]) > 0]
        if unit.counter.is_hq:
            return rated
        exposed = self.appraisal.exposure.of
        now, left = exposed(self._held), self._held_without([unit])
        return [(worth + (now - exposed(left | only(hex_))), hex_) for worth, hex_ in rated]

    def _add_cuts(self, rated: list[tuple[float, Hex]]) -> None:
        """Add what the likeliest hexes in enemy ground would do to supply."""
        appraisal = self.appraisal
        unclaimed = ~(self.state.tracks.control.friendly[self.side] | appraisal.enemy | self._taken)
        places = [
            n for n, (_, hex_) in enumerate(rated) if has(unclaimed, hex_) and appraisal.gaps[hex_] <= 2
        ]
        for place in places[:MOST_CUTS_TRIED]:
            worth, hex_ = rated[place]
            cut = appraisal.cut_worth(self._taken | only(hex_), self.fought)
            rated[place] = (worth + cut - appraisal.cut_worth(self._taken, self.fought), hex_)
