"""`fof campaign`."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import click

from fof.cli.campaign_reports import report_batch, report_comparison
from fof.cli.reports import with_progress
from fof.cli.start import Host, Wishes
from fof.core.catalog import campaign_ids, is_scenario, load_scenario
from fof.core.data import csv_text
from fof.core.data.home import home_folder
from fof.core.data.spelling import spelled
from fof.core.errors import BadChoice, BadFile, suggestion
from fof.core.files import write_atomically
from fof.core.saves import encode_save
from fof.table.folder import add_save, list_saves, saves_folder
from fof_training import campaigns
from fof_training.campaigns import Batch, Journal
from fof_training.comparison import Comparison
from fof_training.workers import Workers

INTERRUPTED = 130


def find_campaign(name: str) -> str:
    """By its id, the last part of that, or its folder."""
    ids = {each.rpartition("/")[2]: each for each in campaign_ids()}
    if name.lower() in ids or name in ids.values():
        return ids.get(name.lower(), name)
    if is_scenario(name) and load_scenario(name).sources.header.parts:
        return name
    raise BadChoice(f"unknown campaign {name!r}{suggestion(name, ids)}")


def play_campaign(scenario: str, wishes: Wishes, new: bool) -> None:
    """Carry on with the latest unfinished one that has the options asked for. A seed asks for a new one."""
    chosen = load_scenario(scenario, wishes.options).sources.options
    for each in [] if new or wishes.seed is not None else list_saves():
        file = each.file
        if isinstance(file, BadFile) or file.scenario != scenario or file.summary.result:
            continue
        if all(file.options.get(key) == chosen.get(spelled(key, chosen) or key) for key in wishes.options):
            host = Host(Wishes(None, None, None, wishes.dice, {}))
            host.screen.say(f"Carrying on with {each.name}. To start afresh, add --new.")
            host.resume(saves_folder() / f"{each.name}.json")
            return
    Host(wishes).begin(scenario)


def run_batches(
    batches: Sequence[Batch],
    processes: int | None,
    ray: str | None,
    csv_path: Path | None,
    saved_runs: Sequence[int],
    as_json: bool,
) -> None:
    """One, or two to be compared."""
    wanted = batches[0].runs
    if not all(1 <= number <= wanted for number in saved_runs):
        raise BadChoice(f"--save-run takes a run's number, from 1 to {wanted}")
    if csv_path is not None and not csv_path.parent.is_dir():
        raise BadChoice(f"{csv_path}: there is no such folder")
    journals = [Journal(batch, home_folder() / "batches") for batch in batches]
    with Workers(processes, ray) as workers:
        finished = all(_play(journal, workers) for journal in journals)
    _report(journals, csv_path, as_json)
    if not finished:
        done = f"{sum(len(journal.runs) for journal in journals)} of {wanted * len(batches)}"
        click.echo(f"Stopped after {done} runs. The same command goes on from here.", err=True)
        raise click.exceptions.Exit(INTERRUPTED)
    for journal in journals:
        journal.discard()
    for batch, number in product(batches, saved_runs):
        path = add_save(batch.scenario, encode_save(batch.play_game(number, log=True), {}))
        click.echo(f"Run {number} is saved. To read it: fof replay {path.stem}", err=True)


def _play(journal: Journal, workers: Workers) -> bool:
    """False if the user stops it."""
    if journal.runs:
        click.echo(f"Going on after {len(journal.runs)} finished runs.", err=True)
    left = journal.batch.runs - len(journal.runs)
    try:
        for _ in with_progress(journal.play_the_rest(workers), left, "Campaigning"):
            pass
    except KeyboardInterrupt:
        return False
    return True


def _report(journals: Sequence[Journal], csv_path: Path | None, as_json: bool) -> None:
    first, last = journals[0], journals[-1]
    if not first.runs:
        return
    if len(journals) == 2 and last.runs:
        report_comparison(first.batch, last.batch, Comparison(first.finished(), last.finished()), as_json)
    else:
        report_batch(first.batch, first.finished(), as_json)
    if csv_path is not None:
        rows = [
            ({"rules": journal.batch.scenario} if len(journals) == 2 else {}) | row
            for journal in journals
            for row in campaigns.rows(journal.finished())
        ]
        write_atomically(csv_path, _as_csv(rows))


def _as_csv(rows: list[dict[str, object]]) -> bytes:
    cells = [[_as_cell(value) for value in row.values()] for row in rows]
    return csv_text.write([list(rows[0]), *cells]).encode()


def _as_cell(value: object) -> object:
    """A spreadsheet must not take a name for a formula."""
    if isinstance(value, str):
        return csv_text.guarded(value)
    return int(value) if isinstance(value, bool) else value
