"""A training run: each round plays games, learns from them, and leaves a checkpoint."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, TypeAlias

import msgspec
import numpy as np
import torch

import fof
from fof.core.catalog import load_scenario, ruleset_of
from fof.core.errors import BadChoice
from fof.core.scenario import Scenario
from fof_agents.briefing import Sizes
from fof_agents.games import adviser_of
from fof_agents.names import build_agent
from fof_agents.weights import write_weights
from fof_training.curves import Curves
from fof_training.experience import Experience
from fof_training.learner import Figures, Learner
from fof_training.regression import Turns, regress
from fof_training.rollouts import POOL, SELF, Rollout, roll_out, set_exercises
from fof_training.runs import RoundReport, Run
from fof_training.settings import AnyStage, Imitation, Ppo, Regression, Settings
from fof_training.workers import Workers

# Wraps work to show its progress, given the items, their number and a label.
Tracker: TypeAlias = Callable[[Iterable[Any], int, str], Iterable[Any]]


class Trainer:
    """Carries on with the run in `folder`, if there is one."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        torch.set_num_threads(1)  # the batches are small, and the result then does not depend on the cores
        self.settings = settings
        self.scenario = _first_scenario(settings)
        self.learner = Learner(Sizes.of(adviser_of(self.scenario)), settings.width, settings.seed)
        self.run = Run(folder, settings, self.scenario, self.learner)

    def train(self, workers: Workers, track: Tracker = lambda items, *_: items) -> Iterator[RoundReport]:
        schedule, run = self.settings.schedule(), self.run
        with run, Curves(run.folder, run.reports) as curves:
            for number in range(len(run.reports), len(schedule)):
                stage, began = schedule[number], time.monotonic()
                exercises = set_exercises(
                    stage, self.settings.seed, number, self.learner.model.weights(), run.pool
                )
                label = f"Round {number + 1} of {len(schedule)}"
                rollouts = list(track(workers.map(roll_out, exercises), len(exercises), label))
                fresh = Experience.join([rollout.experience for rollout in rollouts])
                figures = self.learner.examine(fresh) | self._learn(fresh, stage, number)
                seconds = time.monotonic() - began
                report = RoundReport(
                    number + 1, len(rollouts), fresh.size, seconds, _scores(rollouts), figures
                )
                write_weights(
                    run.weights, self.learner.averaged.weights(), self.scenario, self._origin(report)
                )
                run.checkpoint(report)
                curves.add(report)
                yield report

    def _learn(self, fresh: Experience, stage: AnyStage, number: int) -> Figures:
        learner, run = self.learner, self.run
        random = np.random.default_rng([self.settings.seed, number])
        positions = fresh.positions_alone()
        remembered = run.keep("positions", positions, stage.memory)
        for _ in range(stage.value_sweeps):
            learner.fit_value(remembered, positions.size, random)
        if isinstance(stage, Regression):
            turns = run.keep("turns", Turns.of(fresh, learner.model, stage.temperature), stage.memory)
            figures = regress(learner.model, turns, stage)
        else:
            run.forget("turns")  # they were summed over a hidden layer that now changes
            if isinstance(stage, Imitation):
                figures = learner.imitate(run.keep("lessons", fresh, stage.rounds), stage, random)
            else:
                figures = learner.improve(fresh, stage, random)
        learner.average(1 / min(stage.averaging, 1 + number / 2) if isinstance(stage, Ppo) else 1.0)
        if (number + 1) % stage.pool_every == 0:
            run.add_to_pool(learner.averaged.weights())
        return figures

    def _origin(self, latest: RoundReport) -> dict[str, object]:
        reports = [*self.run.reports, latest]
        return {
            "fof": fof.__version__,
            "rules_version": ruleset_of(self.scenario).version,
            "settings": msgspec.to_builtins(self.settings),
            "rounds": len(reports),
            "games": sum(report.games for report in reports),
        }


def _scores(rollouts: Sequence[Rollout]) -> dict[str, float]:
    scores = defaultdict(list)
    for rollout in rollouts:
        if rollout.opponent != SELF:
            scores[f"{rollout.scenario} against {rollout.opponent}"].append(rollout.score)
    return {meeting: fmean(each) for meeting, each in scores.items()}


def _first_scenario(settings: Settings) -> Scenario:
    """Refuses wrong names before any work is done."""
    first = load_scenario(settings.stage[0].scenarios[0])
    for stage in settings.stage:
        for other in map(load_scenario, stage.scenarios):
            if other.game != first.game:
                raise BadChoice(f"a network plays one game, but {first.id} and {other.id} belong to two")
        if stray := set(stage.full_margins) - set(stage.scenarios):
            raise BadChoice(f"full_margins names {min(stray)!r}, which its stage does not play")
        others = [name for name in stage.opponents if name not in (SELF, POOL)]
        for name in [*others, stage.teacher] if isinstance(stage, Imitation) else others:
            build_agent(name, first, 0)
    return first
