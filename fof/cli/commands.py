"""The commands and their flags. Each imports its work when it runs, so that `--help` is quick."""

from pathlib import Path
from typing import Any

import click

import fof
from fof.core.data.mistakes import Mistakes
from fof.core.errors import FofError
from fof.core.luck import FIRST_EVALUATION_SEED


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """A user's mistake gives one line, never a traceback."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            error.ctx = None  # or click would print the usage as well
            raise
        except Mistakes as error:  # a line each, which it has made safe to print
            raise click.ClickException(str(error)) from None
        except FofError as error:
            raise _one_line(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise _one_line(f"{error.filename or 'cannot write'}: {error.strerror}") from None


def _one_line(message: str) -> click.ClickException:
    from fof.cli.screen import printable

    return click.ClickException(printable(message))


def _read_options(
    context: click.Context, parameter: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str]:
    options = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} is not KEY=VALUE")
        options[key.strip()] = value.strip()
    return options


def _read_seconds(context: click.Context, parameter: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not 0 <= seconds <= 3600:
        raise click.BadParameter(f"{seconds} is not from 0 to 3600 seconds")
    return seconds


options_flag = click.option(
    "--set",
    "options",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_read_options,
    help="Set an option, or change one value: `fof values` lists the keys.",
)
dice_flag = click.option(
    "--dice",
    type=click.Choice(["computer", "table"]),
    help="With table, you type in real dice and cards, and moves print as an order sheet.",
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Report in JSON.")
workers_flag = click.option("--workers", type=click.IntRange(min=1), help="Processes.  [default: one a core]")
ray_flag = click.option("--ray", metavar="ADDRESS", help="Play on the Ray cluster at HOST:PORT, or auto.")


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(fof.__version__, message=f"fof %(version)s ({'compiled' if fof.compiled else 'plain'})")
def main() -> None:
    """Fields of Fire, and hex wargames against trained commanders. Start with: fof serve"""


@main.command()
@json_flag
def scenarios(as_json: bool) -> None:
    """List what can be played."""
    from fof.cli.listings import show_scenarios

    show_scenarios(as_json)


@main.command()
@click.argument("name", metavar="[SAVE]", required=False)
@json_flag
def saves(name: str | None, as_json: bool) -> None:
    """List the games that can be resumed, or one game's checkpoints."""
    from fof.cli.listings import show_checkpoints, show_saves

    if name is None:
        show_saves(as_json)
    else:
        show_checkpoints(name, as_json)


@main.command()
@click.argument("name", metavar="[SCENARIO or SAVE]", required=False)
@click.option("--side", help="The side that you take.  [default: you are asked]")
@click.option(
    "--opponent", help="easy, normal, hard, or any agent that `fof arena` takes.  [default: normal]"
)
@click.option(
    "--think",
    type=float,
    metavar="SECONDS",
    callback=_read_seconds,
    help="The most that hard may search in a turn.",
)
@click.option("--seed", type=int, help="Repeats a game's luck.")
@click.option("--from", "checkpoint", metavar="N", help="Go on from this checkpoint, in a new save.")
@click.option("--update", is_flag=True, help="Give a saved game your charts, today's files and any --set.")
@dice_flag
@options_flag
def play(
    name: str | None,
    side: str | None,
    opponent: str | None,
    think: float | None,
    seed: int | None,
    checkpoint: str | None,
    update: bool,
    dice: str | None,
    options: dict[str, str],
) -> None:
    """Play in the terminal. Every order is saved."""
    from fof.cli.start import Wishes, start_playing

    start_playing(name, Wishes(side, opponent, seed, dice, options, checkpoint, update, think))


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8344, or any that is free]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(port: int | None, no_browser: bool) -> None:
    """Play in the browser. Every order is saved."""
    from fof.cli.serve import serve

    serve(port, not no_browser)


@main.command()
@click.argument("name")
@click.option("--mode", help="standard, survivor or hardcore.  [default: standard]")
@click.option("--agent", help="Let this agent play, unattended, in place of you.")
@click.option("--runs", type=click.IntRange(min=1), help="With --agent: how many campaigns.  [default: 100]")
@click.option("--seed", type=int, help="The game's seed or, with --agent, the first run's.")
@click.option(
    "--csv", "csv_path", type=click.Path(dir_okay=False, path_type=Path), help="Write a row an attempt."
)
@click.option(
    "--save-run", "saved_runs", type=int, multiple=True, help="Save the run of this number, to replay."
)
@click.option(
    "--against", metavar="PATH", help="With --agent: play the same seeds under these rules too, and compare."
)
@click.option("--new", is_flag=True, help="Start afresh, and leave any unfinished campaign in its save.")
@workers_flag
@ray_flag
@dice_flag
@options_flag
@json_flag
def campaign(
    name: str,
    mode: str | None,
    agent: str | None,
    runs: int | None,
    seed: int | None,
    csv_path: Path | None,
    saved_runs: tuple[int, ...],
    against: str | None,
    new: bool,
    workers: int | None,
    ray: str | None,
    dice: str | None,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """Play a campaign, such as normandy, or carry on with it; or have an agent play many."""
    from fof.cli import campaigns
    from fof.cli.start import Wishes
    from fof_training.campaigns import Batch

    scenario = campaigns.find_campaign(name)
    options |= {"mode": mode} if mode else {}
    if agent is not None:
        rules = [scenario] if against is None else [scenario, campaigns.find_campaign(against)]
        first_seed = FIRST_EVALUATION_SEED if seed is None else seed
        batches = [Batch(each, options, agent, runs or 100, first_seed) for each in rules]
        campaigns.run_batches(batches, workers, ray, csv_path, saved_runs, as_json)
    elif runs or against or csv_path or saved_runs or workers or ray or as_json:
        raise click.UsageError(
            "--runs, --against, --csv, --save-run, --workers, --ray and --json need --agent"
        )
    else:
        campaigns.play_campaign(scenario, Wishes(None, None, seed, dice, options), new)


@main.command()
@click.argument("name", metavar="SAVE")
@click.option(
    "--text",
    "text_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the log to a new file.",
)
def replay(name: str, text_path: Path | None) -> None:
    """Step through a saved game in either direction, or write out its log."""
    from fof.cli.replay import replay_save

    replay_save(name, text_path)


@main.command()
@click.argument("scenario")
@click.argument("agents", metavar="AGENT...", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=100,
    show_default=True,
    help="For each agent of a solitaire game, or each two agents: two games make a pair.",
)
@click.option("--seed", type=int, default=FIRST_EVALUATION_SEED, show_default=True, help="The first seed.")
@workers_flag
@ray_flag
@options_flag
@json_flag
def arena(
    scenario: str,
    agents: tuple[str, ...],
    games: int,
    seed: int,
    workers: int | None,
    ray: str | None,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """Measure agents: easy, normal, hard, net, script, passive, random, a weights file or module:Class.

    Add +search to net, script or a weights file.
    """
    from fof.cli.reports import run_arena
    from fof_training.arena import Arena

    run_arena(Arena(scenario, agents, games, seed, options), workers, ray, as_json)


@main.command()
@click.argument("scenario")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@options_flag
def export(scenario: str, folder: Path, options: dict[str, str]) -> None:
    """Copy a scenario's or a campaign's data files out, to correct or change them."""
    from fof.cli.own_data import export_scenario

    export_scenario(scenario, folder, options)


@main.command()
@click.argument("name", metavar="[PATH]", required=False)
@options_flag
@json_flag
def check(name: str | None, options: dict[str, str], as_json: bool) -> None:
    """List every mistake in a scenario's folder, in a save or, with no PATH, in your own charts."""
    from fof.cli import own_data

    own_data.check(name, options, as_json)


@main.command()
@click.argument("subject", metavar="[GAME or SCENARIO]", required=False)
@click.argument("name", metavar="[FILE]", required=False)
def chart(subject: str | None, name: str | None) -> None:
    """Enter a printed chart once, for every scenario that uses it."""
    from fof.cli import own_data

    own_data.chart(subject, name)


@main.command()
@click.argument("scenario")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@options_flag
@json_flag
def values(scenario: str, words: tuple[str, ...], options: dict[str, str], as_json: bool) -> None:
    """List the values that --set can change, or those whose keys have these words."""
    from fof.cli.own_data import show_values

    show_values(scenario, words, options, as_json)


@main.command()
@click.argument("config")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The run's folder. A run that is there is carried on.  [default: runs/CONFIG]",
)
@workers_flag
@ray_flag
@json_flag
def train(config: str, out: Path | None, workers: int | None, ray: str | None, as_json: bool) -> None:
    """Train a network. CONFIG is a TOML file, or a built-in one: nato, eastfront, ardennes or fof."""
    from fof.cli.training import run_training

    run_training(config, out, workers, ray, as_json)
