"""Measured shares and means, with their uncertainty."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, stdev

Z_95 = NormalDist().inv_cdf(0.975)
T_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447}  # by degrees of freedom


def _t_95(freedom: int) -> float:
    """Past the table, Fisher's expansion is good to 0.01."""
    z = Z_95
    series = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return T_95.get(freedom, series)


@dataclass(frozen=True)
class Share:
    taken: float  # a tie is a half
    count: int

    @property
    def value(self) -> float:
        return self.taken / self.count

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0 and 1."""
        weight = Z_95**2 / self.count
        centre = (self.value + weight / 2) / (1 + weight)
        reach = Z_95 * sqrt((self.value * (1 - self.value) + weight / 4) / self.count) / (1 + weight)
        return max(0.0, centre - reach), min(1.0, centre + reach)

    def to_dict(self) -> dict[str, object]:
        return {"taken": self.taken, "count": self.count, "share": self.value, "interval": self.interval}

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.taken:g} of {self.count}, {self.value:.1%} (95% interval {low:.1%} to {high:.1%})"


@dataclass(frozen=True)
class ShareChange:
    """Between two shares that were measured on the same seeds."""

    gained: int
    lost: int
    count: int

    @classmethod
    def of(cls, pairs: Sequence[tuple[bool, bool]]) -> "ShareChange":
        return cls(pairs.count((False, True)), pairs.count((True, False)), len(pairs))

    @property
    def value(self) -> float:
        return (self.gained - self.lost) / self.count

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's 95% interval, which does not shrink to nothing when no pair differs."""
        count, net = self.count + 2, self.gained - self.lost
        reach = Z_95 * sqrt(self.gained + self.lost + 1 - net**2 / count) / count
        return max(-1.0, net / count - reach), min(1.0, net / count + reach)

    def to_dict(self) -> dict[str, object]:
        return {**vars(self), "change": self.value, "interval": self.interval}


@dataclass(frozen=True)
class Mean:
    value: float
    reach: float | None  # half of its 95% interval, by Student's t; None for one sample

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        count = len(samples)
        return cls(fmean(samples), _t_95(count - 1) * stdev(samples) / sqrt(count) if count > 1 else None)

    def to_dict(self) -> dict[str, object]:
        interval = None if self.reach is None else (self.value - self.reach, self.value + self.reach)
        return {"mean": self.value, "interval": interval}

    def __str__(self) -> str:
        return f"{self.value:.1f}" + ("" if self.reach is None else f" ± {self.reach:.1f}")
