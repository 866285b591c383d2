"""Ratings on the Elo scale, from the pairs that agents have taken from one another."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from fof_training.shares import Z_95, Share

ELO_SCALE = 400 / log(10)
NEWTON_STEPS = 50


@dataclass(frozen=True)
class Rating:
    agent: str
    elo: float  # above the mean of the field
    reach: float  # half of its 95% interval


def rate(agents: Sequence[str], matches: Sequence[tuple[int, int, Share]]) -> list[Rating]:
    """The strongest first, by Bradley and Terry's model. A match is two agents' places and the first's share.

    Each match counts one more pair, tied, or a clean sweep would be worth infinitely many points.
    """
    seats = np.zeros((len(matches), len(agents)))
    for row, (first, second, _) in enumerate(matches):
        seats[row, [first, second]] = 1, -1
    taken = np.array([share.taken + 0.5 for *_, share in matches])
    count = np.array([share.count + 1 for *_, share in matches])
    strength, covariance = np.zeros(len(agents)), np.eye(len(agents))
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-seats @ strength))
        information = (seats.T * count * expected * (1 - expected)) @ seats
        covariance = np.linalg.pinv(information, rcond=1e-10)  # which keeps the mean at nil
        strength += covariance @ seats.T @ (taken - count * expected)
    reaches = Z_95 * np.sqrt(covariance.diagonal())
    ratings = map(Rating, agents, (ELO_SCALE * strength).tolist(), (ELO_SCALE * reaches).tolist())
    return sorted(ratings, key=lambda rating: -rating.elo)
