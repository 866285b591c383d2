import pytest

from fof_training.campaigns import Attempt, Run
from fof_training.comparison import Comparison
from fof_training.shares import Mean, ShareChange


def run(number, *casualties, completed=False):
    """It wins each mission but, unless it is completed, the last."""
    wins = [completed or mission < len(casualties) for mission in range(1, len(casualties) + 1)]
    attempts = [
        Attempt(f"m{mission}", 1, won, won, lost, 0)
        for mission, (won, lost) in enumerate(zip(wins, casualties, strict=True), 1)
    ]
    return Run(number, 100 + number, completed, "", attempts)


def test_changes_are_taken_seed_by_seed():
    before = [run(1, 10), run(2, 50, 4), run(3, 90, 8), run(4, 1)]
    after = [run(1, 12, 30), run(2, 52, 7, completed=True), run(3, 92)]
    comparison = Comparison(before, after)
    first, second = comparison.missions()
    assert comparison.completed() == ShareChange(gained=1, lost=0, count=3)
    assert first.casualties == Mean(2, 0)  # however much the seeds differ among themselves
    assert (second.reached, second.both_reached) == (ShareChange(1, 1, 3), 1)
    assert second.casualties.value == 3


def test_a_mission_that_only_one_set_of_rules_reaches_has_no_other_changes():
    _, second = Comparison([run(1, 1)], [run(1, 1, 1)]).missions()
    assert (second.reached.value, second.won) == (1, None)


def test_no_difference_in_a_few_runs_is_not_certainty():
    assert ShareChange(0, 0, 8).interval == pytest.approx((-0.196, 0.196), abs=1e-3)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (10, 2.262), (30, 2.045)])
def test_a_mean_of_few_samples_has_students_interval(count, t):
    samples = [-1, 1] * (count // 2)  # whose standard error is 1 / sqrt(count - 1)
    assert Mean.of(samples).reach * (count - 1) ** 0.5 == pytest.approx(t, abs=0.01)
