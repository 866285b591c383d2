"""`fof campaign`."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

import click

from fof.cli.reports import with_progress, word_provenance
from fof.cli.screen import Screen, print_json
from fof.cli.start import Host, Wishes
from fof.core.catalog import campaign_ids, load_scenario
from fof.core.errors import BadChoice, BadFile, suggestion
from fof.core.files import write_atomically
from fof.core.saves import encode_save
from fof.table.folder import home_folder, list_saves, new_save, saves_folder
from fof_training import campaigns
from fof_training.campaigns import Batch, Journal, Run
from fof_training.shares import Share
from fof_training.workers import all_cores

INTERRUPTED = 130
FORMULA_SIGNS = ("=", "+", "-", "@")


def find_campaign(name: str) -> str:
    """By its id, the last part of that, or its folder."""
    ids = {each.rpartition("/")[2]: each for each in campaign_ids()}
    if name.lower() in ids or name in ids.values():
        return ids.get(name.lower(), name)
    if Path(name).is_dir() and load_scenario(name).sources.header.parts:
        return name
    raise BadChoice(f"unknown campaign {name!r}{suggestion(name, ids)}")


def play_campaign(scenario: str, wishes: Wishes, new: bool) -> None:
    """Carry on with the latest unfinished one that has the options asked for. A seed asks for a new one."""
    chosen = load_scenario(scenario, wishes.options).sources.options
    for each in [] if new or wishes.seed is not None else list_saves():
        file = each.file
        if isinstance(file, BadFile) or file.scenario != scenario or file.summary.result:
            continue
        if all(file.options.get(key) == chosen[key] for key in wishes.options):
            host = Host(Wishes(None, None, None, wishes.dice, {}))
            host.screen.say(f"Carrying on with {each.name}. To start afresh, add --new.")
            host.resume(saves_folder() / f"{each.name}.json")
            return
    Host(wishes).begin(scenario)


def run_batch(
    batch: Batch, workers: int | None, csv_path: Path | None, saved_runs: Sequence[int], as_json: bool
) -> None:
    if not all(1 <= number <= batch.runs for number in saved_runs):
        raise BadChoice(f"--save-run takes a run's number, from 1 to {batch.runs}")
    if csv_path is not None and not csv_path.parent.is_dir():
        raise BadChoice(f"{csv_path}: there is no such folder")
    journal = Journal(batch, home_folder() / "batches")
    finished = _play(journal, batch, workers or all_cores())
    runs = [journal.runs[number] for number in sorted(journal.runs)]
    if runs:
        _report(batch, runs, as_json)
    if runs and csv_path is not None:
        write_atomically(csv_path, _as_csv(campaigns.rows(runs)))
    if not finished:
        click.echo(
            f"Stopped after {len(runs)} of {batch.runs} runs. The same command goes on from here.", err=True
        )
        raise click.exceptions.Exit(INTERRUPTED)
    journal.discard()
    for number in saved_runs:
        held = new_save(batch.scenario, encode_save(batch.play_game(number, log=True), {}))
        held.release()
        click.echo(f"Run {number} is saved. To read it: fof replay {held.path.stem}", err=True)


def _play(journal: Journal, batch: Batch, workers: int) -> bool:
    """False if the user stops it."""
    if journal.runs:
        click.echo(f"Going on after {len(journal.runs)} finished runs.", err=True)
    try:
        for _ in with_progress(journal.play_the_rest(workers), batch.runs - len(journal.runs), "Campaigning"):
            pass
    except KeyboardInterrupt:
        return False
    return True


def _report(batch: Batch, runs: list[Run], as_json: bool) -> None:
    figures = campaigns.mission_figures(runs)
    if as_json:
        missions = [each.to_dict() for each in figures]
        completed = campaigns.completed(runs).to_dict()
        print_json(
            {**batch.provenance(), "completed": completed, "missions": missions, "rows": campaigns.rows(runs)}
        )
        return
    screen = Screen()
    screen.say(f"{batch.agent}: campaigns completed {campaigns.completed(runs)}")
    screen.columns(
        (
            (
                each.mission,
                _short(each.reached),
                _short(each.won),
                *map(str, (each.attempts, each.casualties, each.experience)),
            )
            for each in figures
        ),
        ("Mission", "Reached", "Won, if reached", "Attempts", "Steps lost", "Experience"),
    )
    screen.say("Intervals are 95%. A patrol mission has an attempt for each platoon.", "dim")
    screen.say(word_provenance(batch.provenance()), "dim")


def _short(share: Share) -> str:
    low, high = share.interval
    return f"{share.value:.1%} ({low * 100:.0f} to {high * 100:.0f})"


def _as_csv(rows: list[dict[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows([_as_cell(value) for value in row.values()] for row in rows)
    return text.getvalue().encode()


def _as_cell(value: object) -> object:
    """A spreadsheet must not take a name for a formula."""
    if isinstance(value, str) and value.startswith(FORMULA_SIGNS):
        return f"'{value}"
    return int(value) if isinstance(value, bool) else value
