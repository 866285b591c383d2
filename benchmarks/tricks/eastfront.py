"""EastFront players with a single trick. The script fights their battles and spends their points.

fof arena eastfront/s42 script benchmarks.tricks.eastfront:FallBack
"""

from fof.core.catalog import load_scenario
from fof.games.eastfront import lines
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import INFANTRY_KINDS
from fof.games.eastfront.units import NOWHERE, Unit
from fof.hexes.sets import Hex, has, members, only, set_of
from fof_agents.eastfront.appraisal import Appraisal
from fof_agents.eastfront.doctrine import scaled
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.objectives import distances
from fof_agents.eastfront.odds import Oddsmaker
from fof_agents.eastfront.script import Script

LAST_LINE = 3  # hexes behind the start line
EMBARKING = 30.0  # the worth of being in the port
NEVER = 1000


class _Trick(Script):
    def __init__(self, scenario_id: str, seed: int) -> None:
        scenario = load_scenario(scenario_id)
        assert isinstance(scenario, Scenario)
        super().__init__(scenario, seed)

    def appraise(self, state: EastFrontState, side: int, **factors: float) -> Appraisal:
        return Appraisal(state, side, scaled(self.doctrines[side], factors), self.seed)


class FallBack(_Trick):
    """Goes at once to a line well behind the front, and starts no battle. It leaves garrisons in cities."""

    def lay_out(self, state: EastFrontState, side: int) -> Layout:
        appraisal = self.appraise(state, side, zeal=0.01, rear=5, line=0.3, least_attack=NEVER)
        board = state.board
        depths = distances(board, state.scenario.armies[1 - side].territory & state.scenario.in_play)
        line = set_of([hex_ for hex_ in members(state.scenario.in_play) if depths[hex_] == LAST_LINE])
        cities = set_of(appraisal.prizes) & appraisal.front & ~appraisal.hostile
        appraisal.remoteness = [2 + away for away in distances(board, line | cities)]
        return Layout(appraisal, Oddsmaker(appraisal), state)


class MassedThrust(_Trick):
    """Sends all that it can at one objective, the richest for its distance, and then at the next."""

    def lay_out(self, state: EastFrontState, side: int) -> Layout:
        appraisal = self.appraise(state, side, zeal=10, advance=2, line=0.4, open_ground=0.3, breach=2)
        board, strikers = state.board, [unit.hex for unit in state.on_map(side) if unit.counter.offense > 1]

        def promise(goal: Hex) -> float:
            away = distances(board, only(goal))
            return (1 + appraisal.prizes[goal]) / (1 + sum([away[hex_] for hex_ in strikers])) ** 2

        goal = max(members(set_of(appraisal.prizes) & appraisal.hostile), key=promise, default=None)
        if goal is not None:
            appraisal.pull = [-float(away) for away in distances(board, only(goal))]
        return Layout(appraisal, Oddsmaker(appraisal), state)


class RearLanding(_Trick):
    """Keeps an HQ and infantry in a port, to land behind the enemy. Its fast blocks raid his railways."""

    def lay_out(self, state: EastFrontState, side: int) -> Layout:
        appraisal = self.appraise(
            state, side, cut=2, blockade=2, enemy_railway=4, no_supply=0.3, stranded=0.1
        )
        return _Embarkation(appraisal, Oddsmaker(appraisal), state)


class _Embarkation(Layout):
    def __init__(self, appraisal: Appraisal, odds: Oddsmaker, state: EastFrontState) -> None:
        super().__init__(appraisal, odds, state)
        side, start = appraisal.side, appraisal.state
        ports = members(start.board.ports & appraisal.supplied & ~appraisal.enemy & ~appraisal.hostile)
        ports = [port for port in ports if lines.shores(start, port, side) & appraisal.hostile]
        hqs = [hq for hq in start.on_map(side) if hq.counter.is_hq and not hq.counter.is_supreme]
        pairs = [(start.board.grid.distance(hq.hex, port), hq.id, port) for hq in hqs for port in ports]
        _, self._hq, self._port = min(pairs, default=(0, NOWHERE, NOWHERE))

    def hq_worth(self, hq: Unit, hex_: Hex) -> float:
        if hq.id != self._hq:
            return super().hq_worth(hq, hex_)
        return -EMBARKING * min(3, self.state.board.grid.distance(hex_, self._port))

    def worth(self, unit: Unit, hex_: Hex, others: int, their_cv: int) -> float:
        worth = super().worth(unit, hex_, others, their_cv)
        if self._port == NOWHERE or unit.counter.kind not in INFANTRY_KINDS:
            return worth
        if unit.hex == self._port and has(self.appraisal.hostile & ~self.routes(unit).ends, hex_):
            return worth + 3 * EMBARKING
        return worth + EMBARKING * (hex_ == self._port and not others)
