"""Measuring agents. Sides are unequal, so two agents play each seed twice, with the sides swapped."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from statistics import fmean
from typing import Any

import fof
from fof.core.catalog import encoding_of, load_scenario, ruleset_of
from fof.core.scenario import Scenario
from fof_agents.names import build_agent, weights_digest
from fof_training.fixtures import Fixture, Record, play_fixture
from fof_training.ratings import Rating, rate
from fof_training.shares import Share
from fof_training.workers import Workers


@dataclass(frozen=True)
class Solo:
    """One agent's games: solitaire missions, or against itself."""

    agent: str
    wins: dict[str, Share]  # by side
    mean_score: float

    def to_dict(self) -> dict[str, Any]:
        wins = {side: share.to_dict() for side, share in self.wins.items()}
        return {"agent": self.agent, "wins": wins, "mean_score": self.mean_score}


@dataclass(frozen=True)
class Match:
    """Two agents' games. The one with the greater summed score takes a pair."""

    agents: tuple[str, str]
    pairs: Share  # taken by the first
    wins: tuple[dict[str, int], dict[str, int]]  # each agent's, by the side it played
    draws: int

    def to_dict(self) -> dict[str, Any]:
        return {"agents": self.agents, "pairs": self.pairs.to_dict(), "wins": self.wins, "draws": self.draws}


class Arena:
    """Each agent alone in a solitaire scenario; otherwise every two against each other."""

    def __init__(
        self, scenario: str, agents: Sequence[str], games: int, seed: int, options: Mapping[str, object]
    ) -> None:
        self.scenario = load_scenario(scenario, options)
        self.agents = list(agents)
        for agent in agents:
            build_agent(agent, self.scenario, 0)  # refuses a wrong name before any game is played
        self._paired = len(self.scenario.sides) > 1 and len(agents) > 1
        self.seeds = range(seed, seed + ((games + 1) // 2 if self._paired else games))
        self.fixtures = [
            Fixture(self.scenario, each, seats) for seats in self._seatings() for each in self.seeds
        ]

    def play(self, workers: Workers) -> Iterator[Record]:
        return workers.map(play_fixture, self.fixtures)

    def standings(self, records: Sequence[Record]) -> list[Solo | Match]:
        count = len(self.seeds)
        runs = [records[start : start + count] for start in range(0, len(records), count)]
        if self._paired:
            return [self._match(home, away) for home, away in zip(runs[::2], runs[1::2], strict=True)]
        return [self._solo(run) for run in runs]

    def ratings(self, records: Sequence[Record]) -> list[Rating]:
        """None in a solitaire game, or for one agent."""
        if not self._paired:
            return []
        shares = [each.pairs for each in self.standings(records) if isinstance(each, Match)]
        meetings = combinations(range(len(self.agents)), 2)
        return rate(self.agents, [(*pair, share) for pair, share in zip(meetings, shares, strict=True)])

    def provenance(self) -> dict[str, Any]:
        return provenance(self.scenario, self.agents, self.seeds)

    def report(self, records: Sequence[Record]) -> dict[str, Any]:
        return {
            **self.provenance(),
            "sides": self.scenario.sides,
            "standings": [standing.to_dict() for standing in self.standings(records)],
            "ratings": [asdict(rating) for rating in self.ratings(records)],
            "games": [vars(record) | {"fault": record.fault and record.fault.side} for record in records],
        }

    def _seatings(self) -> list[tuple[str, ...]]:
        if self._paired:
            return [seats for pair in combinations(self.agents, 2) for seats in (pair, pair[::-1])]
        return [(agent,) * len(self.scenario.sides) for agent in self.agents]

    def _solo(self, run: Sequence[Record]) -> Solo:
        wins = {side: Share(_wins(run, side), len(run)) for side in self.scenario.sides}
        return Solo(run[0].agents[0], wins, fmean(record.score for record in run))

    def _match(self, home: Sequence[Record], away: Sequence[Record]) -> Match:
        """The first agent has the first side at `home`, and the second side `away`."""
        first, second = self.scenario.sides
        taken = sum(
            0.5 if one.score == other.score else float(one.score > other.score)
            for one, other in zip(home, away, strict=True)
        )
        wins = (
            {first: _wins(home, first), second: _wins(away, second)},
            {first: _wins(away, first), second: _wins(home, second)},
        )
        agents = (home[0].agents[0], home[0].agents[1])
        return Match(agents, Share(taken, len(home)), wins, _wins([*home, *away], None))


def provenance(scenario: Scenario, agents: Sequence[str], seeds: range) -> dict[str, Any]:
    """All that someone needs to repeat a measurement."""
    return {
        "fof": fof.__version__,
        "scenario": scenario.id,
        "scenario_hash": scenario.sources.digest,
        "rules_version": ruleset_of(scenario).version,
        "encoding_version": encoding_of(scenario).version,
        "charts": scenario.sources.charts,
        "options": dict(scenario.sources.options),
        "weights": {name: digest for name in agents if (digest := weights_digest(name, scenario))},
        "seeds": [seeds[0], seeds[-1]],
    }


def _wins(records: Sequence[Record], side: str | None) -> int:
    return sum(record.winner == side for record in records)
