"""What `fof campaign --agent` prints: one batch's figures, or the differences between two."""

from collections.abc import Sequence

from fof.cli.reports import word_provenance
from fof.cli.screen import Screen, print_json
from fof_training import campaigns
from fof_training.campaigns import Batch, Run
from fof_training.comparison import Comparison
from fof_training.shares import Mean, Share, ShareChange

COLUMNS = ("Mission", "Reached", "Won, if reached", "Attempts", "Steps lost", "Experience")


def report_batch(batch: Batch, runs: Sequence[Run], as_json: bool) -> None:
    if as_json:
        print_json(_as_data(batch, runs))
        return
    screen = Screen()
    screen.say(f"{batch.agent}: campaigns completed {campaigns.completed(runs)}")
    rows = [
        (
            each.mission,
            *map(_share, (each.reached, each.won)),
            *map(str, (each.attempts, each.casualties, each.experience)),
        )
        for each in campaigns.mission_figures(runs)
    ]
    screen.columns(rows, COLUMNS)
    screen.say("Intervals are 95%. A patrol mission has an attempt for each platoon.", "dim")
    screen.say(word_provenance(batch.provenance()), "dim")


def report_comparison(first: Batch, second: Batch, comparison: Comparison, as_json: bool) -> None:
    first_runs, second_runs = zip(*comparison.pairs, strict=True)
    if as_json:
        changes = {
            "completed": comparison.completed().to_dict(),
            "missions": [each.to_dict() for each in comparison.missions()],
        }
        print_json(
            {**_as_data(first, first_runs), "against": _as_data(second, second_runs), "changes": changes}
        )
        return
    screen = Screen()
    for batch, runs in ((first, first_runs), (second, second_runs)):
        screen.say(f"{batch.scenario}: {batch.agent} completed {campaigns.completed(runs)}")
    screen.say(f"From {first.scenario} to {second.scenario}, on the same seeds:", "bold")
    screen.say(f"Campaigns completed: {_points(comparison.completed())}")
    rows = [
        (
            each.mission,
            *map(_points, (each.reached, each.won)),
            *map(_signed, (each.attempts, each.casualties, each.experience)),
        )
        for each in comparison.missions()
    ]
    screen.columns(rows, COLUMNS)
    screen.say(
        "Shares change in percentage points. Intervals are 95%: one that includes 0 may be luck alone. "
        "The last four columns count the seeds that reached the mission under both.",
        "dim",
    )
    for batch in (first, second):
        screen.say(word_provenance(batch.provenance()), "dim")


def _as_data(batch: Batch, runs: Sequence[Run]) -> dict[str, object]:
    return {
        **batch.provenance(),
        "completed": campaigns.completed(runs).to_dict(),
        "missions": [each.to_dict() for each in campaigns.mission_figures(runs)],
        "rows": campaigns.rows(runs),
    }


def _share(share: Share) -> str:
    low, high = share.interval
    return f"{share.value:.1%} ({low * 100:.0f} to {high * 100:.0f})"


def _points(change: ShareChange | None) -> str:
    if change is None:
        return ""
    low, high = change.interval
    return f"{change.value * 100:+.1f} ({low * 100:+.0f} to {high * 100:+.0f})"


def _signed(change: Mean | None) -> str:
    return "" if change is None else f"{'+' if change.value >= 0 else ''}{change}"
