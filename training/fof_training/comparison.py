"""What a change of rules does to a campaign: two batches on the same seeds, compared run by run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from fof_training.campaigns import Attempt, Run, attempts_by_mission
from fof_training.shares import Mean, ShareChange


@dataclass(frozen=True)
class MissionChanges:
    """All but the first are over the seeds that reached the mission under both sets of rules, if any did."""

    mission: str
    reached: ShareChange
    both_reached: int
    won: ShareChange | None = None
    attempts: Mean | None = None
    casualties: Mean | None = None
    experience: Mean | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            key: value.to_dict() if isinstance(value, Mean | ShareChange) else value
            for key, value in vars(self).items()
        }


def _by_short_name(runs: Sequence[Run]) -> dict[str, dict[int, list[Attempt]]]:
    """A mission's id begins with its campaign's folder, which differs."""
    return {mission.rpartition("/")[2]: each for mission, each in attempts_by_mission(runs).items()}


class Comparison:
    """Each change is from the first batch to the second. A run that only one has finished is left out."""

    def __init__(self, first: Sequence[Run], second: Sequence[Run]) -> None:
        others = {run.seed: run for run in second}
        self.pairs = [(run, others[run.seed]) for run in first if run.seed in others]

    def completed(self) -> ShareChange:
        return ShareChange.of([(one.completed, other.completed) for one, other in self.pairs])

    def missions(self) -> list[MissionChanges]:
        first, second = (_by_short_name(runs) for runs in zip(*self.pairs, strict=True))
        return [
            self._changes(mission, first.get(mission, {}), second.get(mission, {}))
            for mission in sorted(first.keys() | second.keys())
        ]

    def _changes(
        self, mission: str, first: dict[int, list[Attempt]], second: dict[int, list[Attempt]]
    ) -> MissionChanges:
        reached = ShareChange.of([(one.run in first, other.run in second) for one, other in self.pairs])
        both = [(first[run], second[run]) for run in first if run in second]
        if not both:
            return MissionChanges(mission, reached, 0)

        def change(measure: Callable[[list[Attempt]], int]) -> Mean:
            return Mean.of([measure(other) - measure(one) for one, other in both])

        return MissionChanges(
            mission,
            reached,
            len(both),
            ShareChange.of([(one[-1].mission_won, other[-1].mission_won) for one, other in both]),
            change(len),
            change(lambda attempts: sum(each.casualties for each in attempts)),
            change(lambda attempts: sum(each.points for each in attempts)),
        )
