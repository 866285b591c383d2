"""Choosing a turn's posture by playing each one through the enemy's reply."""

import time
from math import inf
from typing import Final

from fof.core.agent import Agent
from fof.core.luck import derive_seed
from fof.core.scenario import Scenario
from fof.core.view import View
from fof_agents.briefing import Brief
from fof_agents.commander import Commander
from fof_agents.games import ScriptAgent
from fof_agents.network import Network

TRUST: Final = 0.02  # what one logit of the network's own preference is worth, in summed values
FEWEST_PLANS: Final = 2


class OutOfTime(Exception):
    pass


class Searcher(Commander):
    """Each round deals the unseen afresh, and plays every plan on the same deal and dice.

    The effort is counted in simulated decisions, so a search repeats. `think` cuts it short by the clock.
    """

    def __init__(
        self, network: Network, scenario: Scenario, seed: int, effort: float = 1.0, think: float | None = None
    ) -> None:
        super().__init__(network, scenario, seed)
        self._budget = effort * self.briefer.adviser.decisions_a_second
        self._think = inf if think is None else think
        self._spent = 0
        self._deadline = inf
        self.totals: list[float] = []  # in the latest search, for each posture

    def choose(self, view: View, brief: Brief) -> int:
        if brief.actions:
            return super().choose(view, brief)
        self._spent, self._deadline = 0, time.monotonic() + self._think
        self.totals = (TRUST * self.network.scores(brief)).tolist()
        plans = sorted(range(len(self.totals)), key=self.totals.__getitem__, reverse=True)
        try:
            for round_number in range(int(self._budget)):
                plans = self._play_round(view, brief, plans, round_number)
                if len(plans) < FEWEST_PLANS:
                    break
        except OutOfTime:
            pass
        return plans[0]

    def _play_round(self, view: View, brief: Brief, plans: list[int], round_number: int) -> list[int]:
        """Those that go on to the next round, the best first."""
        seed = derive_seed("search", self.seed, view.side, view.decisions, round_number)
        before = self._spent
        played: list[int] = []
        for posture in plans:
            if len(played) >= FEWEST_PLANS and self._spent >= self._budget:
                break
            self.totals[posture] += self._simulate(view, brief, posture, seed)
            played.append(posture)
        played.sort(key=self.totals.__getitem__, reverse=True)
        affordable = (self._budget - self._spent) * len(played) / max(1, self._spent - before)
        if affordable < FEWEST_PLANS:
            return played[:1]
        return played[: max(FEWEST_PLANS, int(affordable / 2.5))]  # so that the last few meet several times

    def _simulate(self, view: View, brief: Brief, posture: int, seed: int) -> float:
        """The value of the position in which this side's next player turn begins."""
        game, side, adviser = view.sample(seed), view.side, self.briefer.adviser
        game.state.log.enabled = False
        double = Commander(self.network, view.data, self.seed)
        double.briefer = self.briefer.having_taken(brief, posture)
        # The script stands in for the enemy, being quicker than the network and nearly as good.
        players: dict[str, Agent] = {
            each: ScriptAgent(view.data, seed) for each in game.sides if each != side
        }
        players[side] = double
        while (actor := game.to_act) is not None:
            now = game.view(actor)
            if actor == side and adviser.stint(now) not in (None, double.briefer.memory.stint):
                break
            if time.monotonic() > self._deadline:
                raise OutOfTime
            game.apply(players[actor].act(now))
            self._spent += 1
        return double.value(game.view(side)) if game.result is None else game.result.score(side)
