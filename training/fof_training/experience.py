"""Choices that were made in play, as arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fof.core.luck import derive_seed
from fof.core.scenario import Scenario
from fof_agents.advice import Array
from fof_agents.briefing import Brief, Sizes


class Experience(NamedTuple):
    """Each side's game lies in order, one after another. Shortlists differ in length, and are not padded."""

    rows: NDArray[np.float16]  # for each choice on offer; half precision, as there are millions
    merits: Array
    positions: Array  # this and the rest, for each decision
    counts: NDArray[np.int64]  # how many choices it had
    choices: NDArray[np.int64]  # the one taken or, in imitation, the teacher's
    of_posture: NDArray[np.bool_]  # and so the first of a player turn
    last: NDArray[np.bool_]  # of its game
    rewards: Array  # at the end of its game
    scenarios: NDArray[np.int64]  # a number that stands for its name

    @classmethod
    def of(
        cls, made: Sequence[tuple[Brief, int]], sizes: Sizes, reward: float, scenario: int
    ) -> "Experience":
        """One side's game."""
        briefs, count = [brief for brief, _ in made], len(made)
        return cls(
            np.concatenate([np.zeros((0, sizes.row)), *[brief.rows for brief in briefs]], dtype=np.float16),
            np.concatenate([np.zeros(0), *[brief.merits for brief in briefs]], dtype=np.float32),
            np.array([brief.position for brief in briefs], dtype=np.float32).reshape(count, sizes.position),
            np.array([len(brief.merits) for brief in briefs], dtype=np.int64),
            np.array([choice for _, choice in made], dtype=np.int64),
            np.array([not brief.actions for brief in briefs], dtype=np.bool_),
            np.arange(count) == count - 1,
            np.full(count, reward, dtype=np.float32),
            np.full(count, scenario, dtype=np.int64),
        )

    @classmethod
    def join(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(*[np.concatenate(arrays) for arrays in zip(*parts, strict=True)])

    @property
    def size(self) -> int:
        return len(self.counts)

    def rows_of(self, decisions: NDArray[np.int64]) -> NDArray[np.int64]:
        """Where these decisions' rows and merits lie."""
        counts = self.counts[decisions]
        shifts = (self.counts.cumsum() - self.counts)[decisions] - (counts.cumsum() - counts)
        places: NDArray[np.int64] = shifts.repeat(counts) + np.arange(counts.sum())
        return places

    def positions_alone(self) -> "Experience":
        """All that the value needs: each position once, with no choices."""
        keep = self.last | self.of_posture
        keep[1:] |= (self.positions[1:] != self.positions[:-1]).any(axis=1)
        rest: list[NDArray[Any]] = [array[keep] for array in self[2:]]
        kept = Experience(self.rows[:0], self.merits[:0], *rest)
        return kept._replace(counts=np.zeros_like(kept.counts))

    def turn_starts(self) -> NDArray[np.int64]:
        """The first decision of each player turn, and of each game."""
        return np.flatnonzero(self.of_posture | np.append(True, self.last[:-1])[: self.size])

    def turn_lengths(self) -> NDArray[np.int64]:
        return np.diff(self.turn_starts(), append=self.size)

    def returns(self, values: Array, foresight: float) -> Array:
        """The lambda-return of each decision. It decays by the player turn: a click is no measure of time."""
        starts, lengths = self.turn_starts(), self.turn_lengths()
        last = self.last[starts + lengths - 1]
        return lambda_returns(values[starts], self.rewards[starts], last, foresight).repeat(lengths)


def label_of(scenario: Scenario) -> int:
    return derive_seed(scenario.id)


def lambda_returns(values: Array, rewards: Array, last: NDArray[np.bool_], foresight: float) -> Array:
    """For turns in order, given the value with which each began."""
    returns = rewards.copy()
    for turn in np.flatnonzero(~last)[::-1].tolist():
        returns[turn] = foresight * returns[turn + 1] + (1 - foresight) * values[turn + 1]
    return returns


def standardised(advantages: Array, scenarios: NDArray[np.int64]) -> Array:
    """Within each scenario, so that a close-run one does not drown the rest."""
    scaled = advantages.copy()
    for scenario in np.unique(scenarios):
        among = scenarios == scenario
        scaled[among] = (advantages[among] - advantages[among].mean()) / (advantages[among].std() + 0.01)
    return scaled
