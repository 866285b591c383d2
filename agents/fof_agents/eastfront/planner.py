"""A movement phase's orders: attacks first, then each other block to where it does most good."""

from copy import copy
from itertools import islice
from typing import NamedTuple

from fof.games.eastfront.movement import orders
from fof.games.eastfront.terms import Kind
from fof.games.eastfront.units import ACTIVE, Unit
from fof.hexes.sets import Hex, HexSet, has, members, only
from fof_agents.eastfront.appraisal import FRONT
from fof_agents.eastfront.attacks import HOPELESS, Attack, Target, muster
from fof_agents.eastfront.layout import Layout
from fof_agents.operations.assignment import best_first

SUPREME_MOVE = 2.5  # times the least gain of a move in a field HQ's range


class Move(NamedTuple):
    verb: str
    unit: int
    end: Hex
    gain: float


class Planner:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.appraisal, self.state, self.side = (
            layout,
            layout.appraisal,
            layout.state,
            layout.side,
        )
        self.moves: list[Move] = []
        self.gain = 0.0
        self.attacks: dict[Hex, Attack] = {}
        self.fought: HexSet = 0
        self.ideas: dict[int, Move] = {}  # the best that was found for each block, planned or not
        self.free = {
            unit.id: unit
            for unit in self.state.on_map(self.side)
            if not unit.marks & ACTIVE and not orders.why_not_stir(self.state, unit)
        }

    def branch(self) -> "Planner":
        """A copy that has ordered nothing yet."""
        other = copy(self)
        other.layout, other.free = self.layout.branch(), self.free.copy()
        other.gain, other.moves, other.attacks, other.ideas = 0.0, [], {}, {}
        return other

    def commit_hq(self, hq: Unit, site: Hex) -> None:
        self.free.pop(hq.id, None)
        self.layout.shift(hq, site)

    def command(self, commanded: HexSet, airstrikes: list[int]) -> None:
        """Order the blocks in range of field HQs."""
        units = [
            u for u in self.free.values() if commanded >> u.hex & 1 and u.counter.kind is not Kind.STATIC
        ]
        self._attack([unit for unit in units if not unit.counter.is_hq], commanded, sorted(airstrikes))
        self._maneuver([unit for unit in units if unit.id in self.free], len(units), is_supreme=False)

    def command_supreme(self, moves: int) -> None:
        self._maneuver(list(self.free.values()), moves, is_supreme=True)

    def send(self, verb: str, units: list[Unit]) -> None:
        """The best one paradrop or landing of these blocks."""
        moves = [self._best(unit, verb) for unit in units if unit.id in self.free and not unit.counter.is_hq]
        move = max(moves, key=lambda each: each.gain, default=None)
        if move is not None and move.gain > self.appraisal.doctrine.least_move:
            self._order(move)

    def _order(self, move: Move) -> None:
        self.moves.append(move)
        self.gain += move.gain
        self.layout.shift(self.free.pop(move.unit), move.end)

    def _attack(self, units: list[Unit], supported: HexSet, airstrikes: list[int]) -> None:
        state, layout = self.state, self.layout
        able: dict[Hex, list[Unit]] = {hex_: [] for hex_ in members(state.battles & supported & ~self.fought)}
        for unit in sorted(units, key=lambda unit: -unit.cv * unit.counter.offense):
            if not state.is_engaged(unit):
                for hex_ in members(
                    layout.routes(unit).ends & self.appraisal.enemy & supported & ~self.fought
                ):
                    able.setdefault(hex_, []).append(unit)
        tried: dict[tuple[Hex, int], Attack] = {}

        def plan(hex_: Hex) -> tuple[float, Attack]:
            attack = tried.get((hex_, len(self.attacks)))
            if attack is None:
                there = state.at(self.side, hex_) if has(state.battles, hex_) else []
                there = [unit for unit in there if unit.id in self.free or unit.marks & ACTIVE]
                target = Target(hex_, there, True, airstrikes[-1] if airstrikes else 0)
                attack = muster(layout, target, [unit for unit in able[hex_] if unit.id in self.free])
                tried[hex_, len(self.attacks)] = attack
                if attack.joining:
                    self._note(Move(orders.MOVE, attack.joining[0].id, hex_, attack.gain))
            return attack.gain, attack

        for _, _, attack in best_first(able, plan, self.appraisal.doctrine.least_attack):
            self._launch(attack)
            del airstrikes[-1:]

    def _launch(self, attack: Attack) -> None:
        for unit in self.state.at(self.side, attack.hex):
            self.free.pop(unit.id, None)
        for unit in attack.joining:
            self._order(Move(orders.MOVE, unit.id, attack.hex, 0))
        self.fought |= only(attack.hex)
        self.gain += attack.gain
        self.attacks[attack.hex] = attack

    def _note(self, move: Move) -> None:
        if move.unit not in self.ideas or move.gain > self.ideas[move.unit].gain:
            self.ideas[move.unit] = move

    def _maneuver(self, units: list[Unit], budget: int, is_supreme: bool) -> None:
        least = self.appraisal.doctrine.least_move * (SUPREME_MOVE if is_supreme else 1)
        tried: dict[tuple[int, int], Move] = {}

        def plan(id: int) -> tuple[float, Move]:
            move = tried.get((id, len(self.moves)))
            if move is None:
                move = tried[id, len(self.moves)] = self.best_move(self.free[id], is_supreme)
                self._note(move)
            return move.gain, move

        for _, _, move in islice(best_first([unit.id for unit in units], plan, least), budget):
            self._order(move)

    def _best(self, unit: Unit, verb: str) -> Move:
        rated = self.layout.rate(unit, verb, self.layout.ends(unit, verb))
        gain, end = rated[0] if rated else (HOPELESS, unit.hex)
        return Move(verb, unit.id, end, gain)

    def best_move(self, unit: Unit, is_supreme: bool) -> Move:
        layout, state = self.layout, self.state
        if layout.is_last_out(unit):
            return self._best(unit, orders.RETREAT)
        moves = [self._best(unit, orders.MOVE)]
        if is_supreme:
            is_spare = unit.counter.is_hq or layout.heights[unit.hex] > 2
            if is_spare or self.appraisal.gaps[unit.hex] >= FRONT:
                moves.append(self._best(unit, orders.RAIL))
            if state.scenario.sea_power and has(state.board.ports, unit.hex):
                moves.append(self._best(unit, orders.SAIL))
        return max(moves, key=lambda move: move.gain)
