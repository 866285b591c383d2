"""A run's learning curves, for TensorBoard and as a picture."""

import io
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Final, Self

import numpy as np
from matplotlib.figure import Figure
from torch.utils.tensorboard import SummaryWriter

from fof.core.files import write_atomically
from fof_training.runs import RoundReport

PLOT_EVERY: Final = 50  # rounds
SMOOTHING: Final = 0.1  # the share of the run that each point of a score's curve is a mean of


class Curves:
    """A context manager. `earlier` are the rounds before this sitting."""

    def __init__(self, folder: Path, earlier: Sequence[RoundReport]) -> None:
        self._picture = folder / "curve.png"
        self._reports = list(earlier)
        self._board = SummaryWriter(str(folder / "tensorboard"), purge_step=len(earlier) + 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._board.close()
        self._plot()

    def add(self, report: RoundReport) -> None:
        self._reports.append(report)
        scalars = {f"score/{meeting}": score for meeting, score in report.scores.items()}
        scalars |= {f"learning/{name}": figure for name, figure in report.figures.items()}
        scalars["speed/decisions_a_second"] = report.decisions / report.seconds
        for name, scalar in scalars.items():
            self._board.add_scalar(name, scalar, report.round)
        self._board.flush()
        if report.round % PLOT_EVERY == 0:
            self._plot()

    def _plot(self) -> None:
        if not self._reports:
            return
        figure = Figure(figsize=(9, 7), layout="constrained")
        upper, lower = figure.subplots(2, sharex=True)
        for axes, label, rounds in (
            (upper, "Mean score, while exploring", [report.scores for report in self._reports]),
            (lower, "Learning", [report.figures for report in self._reports]),
        ):
            for name, (games, values) in self._series(rounds).items():
                axes.plot(games, _smoothed(values), label=name.replace("$", r"\$"))
            axes.set_ylabel(label)
            axes.grid(alpha=0.3)
            if axes.lines:
                axes.legend(fontsize="small")
        lower.set_xlabel("Games")
        picture = io.BytesIO()
        figure.savefig(picture, format="png")
        write_atomically(self._picture, picture.getvalue())

    def _series(self, rounds: list[dict[str, float]]) -> dict[str, tuple[list[int], list[float]]]:
        series: dict[str, tuple[list[int], list[float]]] = defaultdict(lambda: ([], []))
        games = 0
        for report, values in zip(self._reports, rounds, strict=True):
            games += report.games
            for name, value in values.items():
                series[name][0].append(games)
                series[name][1].append(value)
        return series


def _smoothed(values: list[float]) -> list[float]:
    reach = round(len(values) * SMOOTHING / 2)
    return [float(np.mean(values[max(0, at - reach) : at + reach + 1])) for at in range(len(values))]
