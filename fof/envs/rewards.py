"""Paying a learner."""

from typing import Any

from fof.core.errors import BadChoice, suggestion
from fof.core.result import Result
from fof.core.scenario import Scenario
from fof.core.view import View
from fof_agents.games import adviser_of

REWARDS = ("sparse", "shaped")


class Purse:
    """Pays one side each change in its potential, which is its score once the game is over.

    Until then the potential is 0 or, with shaping, the adviser's measure of its headway.
    """

    def __init__(self, scenario: Scenario, reward: str) -> None:
        if reward not in REWARDS:
            raise BadChoice(f"unknown reward {reward!r}{suggestion(str(reward), REWARDS)}")
        self._adviser = adviser_of(scenario) if reward == "shaped" else None
        self.shaped = self._adviser is not None
        self.potential = 0.0

    def open(self, view: View) -> None:
        """At the start of an episode."""
        self.potential = self._headway(view) if view.result is None else 0.0

    def pay(self, view: View) -> float:
        before = self.potential
        self.potential = self._headway(view) if view.result is None else view.result.score(view.side)
        return self.potential - before

    def _headway(self, view: View) -> float:
        return 0.0 if self._adviser is None else float(self._adviser.headway(view))


def outcome(result: Result, side: str) -> dict[str, Any]:
    """For the last `info`."""
    return {"is_success": result.winner == side, "score": result.score(side), "reason": result.reason}
