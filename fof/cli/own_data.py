"""The commands for players' own data: `export`, `check`, `chart` and `values`."""

from pathlib import Path

import click

from fof.cli.screen import Screen, print_json
from fof.core.catalog import is_scenario, load_scenario, main_name
from fof.core.data import built_in
from fof.core.data.changes import plain_key
from fof.core.data.charts import charts_folder, data_files, near_file
from fof.core.data.documents import shown
from fof.core.data.exporting import export, starting_copy, write_new
from fof.core.data.folders import file_names
from fof.core.data.header import MAIN
from fof.core.data.home import CHARTS, local_name
from fof.core.errors import BadChoice, suggestion
from fof.core.shelf import SHELF
from fof.core.vetting import Verdict, vet_charts, vet_save, vet_scenario
from fof.core.words import counted
from fof.table.folder import find_save, save_names

MOST_FOLDERS_UP = 3


def export_scenario(name: str, folder: Path, options: dict[str, str]) -> None:
    sources = load_scenario(name, options).sources
    export(sources, folder)
    verb = "campaign" if sources.parts else "play"
    Screen().say_unbroken(f"Exported. Edit the files, and then: fof check {folder}, and fof {verb} {folder}")


def check(name: str | None, options: dict[str, str], as_json: bool) -> None:
    verdict = _vet(name, options)
    if as_json:
        print_json(verdict.to_dict())
    else:
        _word(verdict)
    if verdict.mistakes:
        raise click.exceptions.Exit(1)


def _vet(name: str | None, options: dict[str, str]) -> Verdict:
    """A file within a scenario's folder, or within the charts, stands for them all."""
    path, charts = Path(name or "").absolute(), charts_folder().absolute()
    if name is None or (path.exists() and path.is_relative_to(charts)):
        return vet_charts(charts)
    if (
        path.is_dir()
        and not (path / f"{MAIN}.toml").exists()
        and any((path / game).is_dir() for game in SHELF)
    ):
        return vet_charts(path)
    if path.is_file() and path.suffix.lower() in (".toml", ".csv"):
        for folder in Path(name).parents[:MOST_FOLDERS_UP]:
            if (folder / f"{MAIN}.toml").is_file() and not (folder == Path(name).parent and _is_main(path)):
                return vet_scenario(str(folder), options)
    if is_scenario(name):
        return vet_scenario(name, options)
    if save := find_save(name):
        return vet_save(save)
    known = [*built_in.scenarios(), *save_names()]
    raise BadChoice(f"there is no scenario, folder or save called {name!r}{suggestion(name, known)}")


def _is_main(path: Path) -> bool:
    """Beside a scenario.toml, it may be a campaign's mission or a variant of the scenario."""
    with path.open("rb") as file:
        return b"[files]" in file.read(100_000).lower()


def _word(verdict: Verdict) -> None:
    screen = Screen()
    for mistake in verdict.mistakes:
        screen.say_unbroken(str(mistake), "red")
    for remark in verdict.remarks:
        screen.say_unbroken(f"Note: {remark}", "yellow")
    if verdict.mistakes:
        screen.say_unbroken(f"{counted(len(verdict.mistakes), 'mistake')} in {verdict.subject}.", "bold")
        return
    screen.say_all(verdict.facts or ["You have no charts yet. To begin one: fof chart"])
    screen.say_unbroken(f"No mistakes in {verdict.subject}.", "bold green")


def chart(subject: str | None, name: str | None) -> None:
    """`subject` is a game, or a built-in scenario."""
    screen = Screen()
    if subject is None:
        screen.say_all(data_files(charts_folder()) or ["You have no charts yet."])
        screen.say_unbroken(f"They are kept in {charts_folder()}.", "dim")
        screen.say(f"To see what can be entered: fof chart GAME, which is one of {', '.join(SHELF)}.", "dim")
        return
    if subject not in SHELF and subject not in built_in.scenarios():
        raise BadChoice(
            f"unknown game or scenario {subject!r}{suggestion(subject, [*SHELF, *built_in.scenarios()])}"
        )
    game = subject.partition("/")[0]
    users = built_in.file_names(game)
    used = users if subject in SHELF else file_names(built_in.texts(subject), main_name(subject)).values()
    files = {local_name(file): file for file in sorted(used)}
    if name is None:
        own = data_files(charts_folder() / game)
        rows = [
            (each, _word_users(users[file]), "yours" if each in own else "") for each, file in files.items()
        ]
        screen.columns(rows, ("File", "Used by", ""))
        screen.say(f"To get a copy to correct: fof chart {subject} FILE", "dim")
        return
    file = _chosen(name, files, subject)
    path = charts_folder() / game / local_name(file)
    if path.exists():
        screen.say_unbroken(f"You have this chart already: {path}")
        return
    sources = load_scenario(users[file][0], {CHARTS: False}).sources
    write_new(path, starting_copy(sources, next(key for key in sources.files if sources.name(key) == file)))
    screen.say_unbroken(f"Correct the values in {path}")
    screen.say(f"Then run `fof check`. New games of {_word_users(users[file])} will use it.")


def _chosen(name: str, files: dict[str, str], subject: str) -> str:
    """By its path or the end of that, with or without its suffix."""
    wanted = name.lower().replace("\\", "/")
    found = [
        each
        for each in files
        if each.endswith(f"/{wanted}") or wanted in (each, Path(each).stem, each.rpartition(".")[0])
    ]
    if len(found) > 1:
        raise BadChoice(f"{name!r} could mean {' or '.join(found)}")
    if not found:
        stems = {Path(each).stem for each in files}
        hint = near_file(name, files) if "." in name else suggestion(name, sorted(stems))
        raise BadChoice(
            f"{subject} has no file {name!r}{hint}" + ("" if hint else f"; see: fof chart {subject}")
        )
    return files[found[0]]


def _word_users(ids: list[str]) -> str:
    return ", ".join(ids) if len(ids) <= 2 else f"{len(ids)} scenarios"


def show_values(name: str, words: tuple[str, ...], options: dict[str, str], as_json: bool) -> None:
    """A list of plain values takes one line."""
    sources = load_scenario(name, options).sources
    values: dict[str, object] = {key: sources.options[key] for key in sources.header.options}
    for key, value in sources.values():
        items = value if isinstance(value, list) else [value]
        if key.rpartition(".")[0] not in values and not any(isinstance(each, dict | list) for each in items):
            values[key] = value
    found = {
        key: value
        for key, value in values.items()
        if all(plain_key(word) in plain_key(key) for word in words)
    }
    if not found:
        raise BadChoice(f"no key of {name} has {' and '.join(map(repr, words))} in it")
    if as_json:
        print_json(found)
    else:
        click.echo("\n".join(f"{key}={shown(value)}".replace("\n", " ") for key, value in found.items()))
