"""`fof arena`: progress to standard error, results to standard output."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

import click
from rich.console import Console
from rich.progress import track

from fof.cli.screen import Screen, print_json, printable
from fof.core.words import counted
from fof.table.folder import add_save
from fof_training.arena import Arena, Match, Solo
from fof_training.fixtures import Record
from fof_training.workers import Workers

T = TypeVar("T")
MOST_FAULTS_SAVED = 3  # for each agent


def with_progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    console = Console(stderr=True)
    return track(items, label, total, console=console, transient=True, disable=not console.is_terminal)


def run_arena(arena: Arena, processes: int | None, ray: str | None, as_json: bool) -> None:
    with Workers(processes, ray) as workers:
        records = list(with_progress(arena.play(workers), len(arena.fixtures), "Playing"))
    _report_faults(arena, records)
    if as_json:
        print_json(arena.report(records))
        return
    screen = Screen()
    for standing in arena.standings(records):
        screen.say_all(_word_match(standing) if isinstance(standing, Match) else _word_solo(standing))
    if len(ratings := arena.ratings(records)) > 2:
        rows = [(each.agent, f"{each.elo:+.0f}", f"± {each.reach:.0f}") for each in ratings]
        screen.columns(rows, ("Agent", "Elo", "95%"))
    if forfeits := sum(record.fault is not None for record in records):
        screen.say(f"These figures include {counted(forfeits, 'game')} lost by forfeit.", "yellow")
    screen.say(word_provenance(arena.provenance()), "dim")


def _report_faults(arena: Arena, records: Sequence[Record]) -> None:
    """A broken agent may fail every game, so only its first few are saved."""
    counts: Counter[str] = Counter()
    for record in records:
        if (fault := record.fault) is None:
            continue
        counts[fault.agent] += 1
        if counts[fault.agent] <= MOST_FAULTS_SAVED:
            path = add_save(arena.scenario.id, fault.save)
            told = f"{fault.agent}, as {fault.side} on seed {record.seed}, {fault.cause}"
            click.echo(printable(f"{told}. The position: {path}"), err=True)


def word_provenance(provenance: Mapping[str, object]) -> str:
    return "; ".join(f"{key.replace('_', ' ')} {value}" for key, value in provenance.items() if value)


def _word_match(match: Match) -> list[str]:
    lines = [f"{match.agents[0]} against {match.agents[1]}: pairs taken {match.pairs}"]
    for agent, wins in zip(match.agents, match.wins, strict=True):
        by_side = ", ".join(f"{won} of {match.pairs.count} as {side}" for side, won in wins.items())
        lines.append(f"  {agent} won {by_side}")
    return [*lines, f"  drawn games: {match.draws}"]


def _word_solo(solo: Solo) -> list[str]:
    if len(solo.wins) == 1:
        (share,) = solo.wins.values()
        return [f"{solo.agent}: missions won {share}; mean score {solo.mean_score:+.2f}"]
    return [f"{solo.agent} against itself:", *(f"  {side} won {share}" for side, share in solo.wins.items())]
