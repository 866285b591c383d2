"""Reading the data files that an earlier fof stored in a save.

The files' schemas may have moved on since. A key or a file that is no longer known is dropped, and one that
is now required, or no longer valid, is taken from today's built-in file. Every other value stands.
"""

import copy
import warnings
from collections.abc import Mapping
from typing import Any

from fof.core.catalog import build_scenario, main_name
from fof.core.data import built_in, csv_text
from fof.core.data.documents import Text
from fof.core.data.folders import file_names
from fof.core.data.header import CHART_PREFIX, MAIN, read_header
from fof.core.data.home import chart_name, local_name
from fof.core.data.mistakes import Flaw, KeyPath, Mistake, Mistakes
from fof.core.data.spelling import fold
from fof.core.data.toml_text import parse
from fof.core.scenario import Scenario
from fof.core.shelf import SHELF

MOST_ROUNDS = 4  # mending one mistake may bring another to light


class SaveMended(UserWarning):
    """A save's data files were written for an earlier fof, and have been brought up to date."""


def restore_scenario(scenario_id: str, texts: Mapping[str, str], options: Mapping[str, object]) -> Scenario:
    """Like `build_scenario`. If mending fails, a built-in scenario goes on with today's files."""
    try:
        return build_scenario(scenario_id, texts, options)
    except Mistakes as error:
        first = error
    mistakes, mended = first.mistakes, dict(texts)
    for _ in range(MOST_ROUNDS):
        before = dict(mended)
        try:
            for mistake in mistakes:
                _mend(scenario_id, mended, mistake)
            scenario = build_scenario(scenario_id, mended, options)
        except Mistakes as error:
            mistakes = error.mistakes
            if mended == before:
                break
        else:
            warnings.warn(
                f"its data files were brought up to date ({first.mistakes[0]})", SaveMended, stacklevel=2
            )
            return scenario
    if scenario_id not in built_in.scenarios() or any("newer fof" in each.problem for each in mistakes):
        raise first
    charts = {key: text for key, text in texts.items() if key.startswith(CHART_PREFIX)}
    try:
        scenario = build_scenario(scenario_id, built_in.texts(scenario_id) | charts, options)
    except Mistakes:
        raise first from None
    warnings.warn(
        f"going on with today's data files, as its own are outdated ({mistakes[0]})", SaveMended, stacklevel=2
    )
    return scenario


def _mend(scenario_id: str, texts: dict[str, str], mistake: Mistake) -> None:
    from fof.core.data.rewriting import rewritten  # its library is slow to import

    main = main_name(scenario_id)
    game = read_header(Text(main, texts[MAIN])).game
    names = file_names(texts, main)
    for key in texts:
        if key.startswith(CHART_PREFIX):
            names[key] = chart_name(game, names.get(key.removeprefix(CHART_PREFIX), key))
    name, path = mistake.place.file, mistake.path
    if mistake.flaw is Flaw.MISSING_FILE:
        _add_file(texts, main, game, name)
    for key in [key for key in names if names[key] == name and path]:
        if not name.lower().endswith(".toml"):
            if mistake.flaw is Flaw.UNKNOWN_KEY:
                texts[key] = _without_column(Text(name, texts[key]), str(path[0]))
            continue
        data = copy.deepcopy(parse(texts[key], name))
        table = _at(data, path[:-1])
        if isinstance(table, dict) and mistake.flaw is Flaw.UNKNOWN_KEY:
            table.pop(path[-1], None)
        elif isinstance(table, dict) and (value := _todays_value(game, name, path)) is not None:
            table[path[-1]] = value
        texts[key] = rewritten(texts[key], data)


def _add_file(texts: dict[str, str], main: str, game: str, name: str) -> None:
    keys = [key for key, file in read_header(Text(main, texts[MAIN])).files.items() if file == name]
    for today, text in _todays_files(game, name):
        if local_name(today) == local_name(name):
            texts.update(dict.fromkeys(keys or [name], text))
            return


def _todays_files(game: str, name: str) -> list[tuple[str, str]]:
    """The game's built-in files: the one of this name first, and then those that are used with it."""
    if game not in SHELF:
        return []
    users = built_in.file_names(game)
    ids = users.get(name) or [SHELF[game].default_scenario]
    texts = built_in.texts(ids[0])
    files = [(file, texts[key]) for key, file in file_names(texts, main_name(ids[0])).items()]
    return sorted(files, key=lambda each: each[0] != name)


def _todays_value(game: str, name: str, path: KeyPath) -> Any:
    documents = (parse(text, file) for file, text in _todays_files(game, name) if file.endswith(".toml"))
    return next((value for data in documents if (value := _at(data, path)) is not None), None)


def _at(data: Any, path: KeyPath) -> Any:
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def _without_column(file: Text, column: str) -> str:
    layout = csv_text.lay_out(file, [column])
    index = [fold(cell) for cell in layout.header.cells].index(fold(column))
    return csv_text.write(
        line.cells[:index] + line.cells[index + 1 :] for line in (layout.header, *layout.rows)
    )
