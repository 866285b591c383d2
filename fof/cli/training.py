"""`fof train`: progress to standard error, results to standard output."""

import shlex
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from fof.cli.reports import with_progress
from fof.cli.screen import Screen, print_json, printable
from fof.core.errors import BadChoice
from fof_training.settings import read_settings
from fof_training.workers import Workers

if TYPE_CHECKING:
    from fof_training.runs import RoundReport


def run_training(
    config: str, folder: Path | None, workers: int | None, ray: str | None, as_json: bool
) -> None:
    settings = read_settings(config)
    if not all(find_spec(name) for name in ("torch", "tensorboard", "matplotlib")):
        raise BadChoice('training needs PyTorch: in the project\'s folder, run pip install ".[train]"')
    from fof_training.trainer import Trainer

    trainer = Trainer(settings, folder or Path("runs", Path(config).stem))
    with Workers(workers, ray) as team:
        for report in trainer.train(team, with_progress):
            click.echo(printable(_word_round(report)), err=True)
    run = trainer.run
    if as_json:
        print_json({"weights": str(run.weights), "rounds": msgspec.to_builtins(run.reports)})
        return
    measure = shlex.join(["fof", "arena", settings.stage[-1].scenarios[0], str(run.weights), "script"])
    Screen().say(f"The weights and the learning curve are in {run.folder}. To measure them: {measure}")


def _word_round(report: "RoundReport") -> str:
    parts = [f"{report.decisions:,} decisions in {report.seconds:.1f} s"]
    if report.scores:
        parts.append(f"score {sum(report.scores.values()) / len(report.scores):+.2f}")
    parts += [f"{name.replace('_', ' ')} {figure:.3f}" for name, figure in report.figures.items()]
    return f"Round {report.round}: {', '.join(parts)}"
