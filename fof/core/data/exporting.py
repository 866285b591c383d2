"""Copying a scenario's files out, to be edited: into a folder of its own, or among the owner's charts."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from fof.core.data.documents import DESIGNED, FORMAT, WHOLE, Document
from fof.core.data.folders import steps_of
from fof.core.data.header import KERNEL_KEYS, MAIN
from fof.core.data.home import local_name
from fof.core.data.limits import FORMAT_VERSION
from fof.core.data.rewriting import rewritten
from fof.core.data.sheets import Sheet
from fof.core.data.spelling import fold
from fof.core.errors import BadChoice
from fof.core.sources import Sources

_CHART_NOTE = f"""\
# Your own chart. Each `key = value` here replaces fof's, and what you leave out stays as fof has it.
# To use this file instead of fof's altogether, add the line: {WHOLE} = true
"""


def export(sources: Sources, folder: Path) -> None:
    """With the owner's charts and any changed values written in, so that the folder stands by itself."""
    if folder.exists() and any(folder.iterdir()):
        raise BadChoice(f"{folder} is not empty")
    entered = {each.what for part in (sources, *sources.parts.values()) for each in part.origins.entered}
    texts: dict[tuple[str, ...], str] = {}
    done: list[tuple[str, Any]] = []
    for name, part, key in _files(sources):
        file = part.files[key]
        state = name, (part.texts[key], file.changes, part.options if key == MAIN else None)
        if state not in done:  # a campaign's missions share most of their files
            done.append(state)
            text = file.to_text() if isinstance(file, Sheet) else _document(part, key, file, entered)
            if texts.setdefault(steps_of(local_name(name)), text) != text:
                raise BadChoice(
                    f"{name} is shared, and so cannot be exported with other values for one mission"
                )
    for steps, text in texts.items():
        write_new(folder.joinpath(*steps), text)


def _files(sources: Sources) -> Iterator[tuple[str, Sources, str]]:
    for part in (sources, *sources.parts.values()):
        for key in part.files:
            yield f"{MAIN}.toml" if part is sources and key == MAIN else part.name(key), part, key


def _document(sources: Sources, key: str, file: Document, entered: set[str]) -> str:
    data = dict(file.data)
    if DESIGNED in data:
        data[DESIGNED] = [
            each for each in data[DESIGNED] if isinstance(each, str) or each.get("what") not in entered
        ]
    if key == MAIN:
        data = _with_header(data, sources)
    return _stamped(sources.texts[key], data, file, always=key == MAIN)


def _with_header(data: dict[str, Any], sources: Sources) -> dict[str, Any]:
    header = sources.header
    replaced: Mapping[str, Mapping[str, object]] = {
        "files": {key: local_name(name) for key, name in header.files.items()},
        "options": {key: sources.options[key] for key in header.options},
    }
    data = {
        key: [name for name in value if name in sources.parts] if key == "parts" else value
        for key, value in data.items()
    }
    return {key: dict(replaced[fold(key)]) if fold(key) in replaced else value for key, value in data.items()}


def _stamped(text: str, data: dict[str, Any], file: Document, always: bool) -> str:
    if file.is_stamped:
        return rewritten(text, {FORMAT: FORMAT_VERSION} | data)
    return (f"{FORMAT} = {FORMAT_VERSION}\n" if always else "") + rewritten(text, data)


def starting_copy(sources: Sources, key: str) -> str:
    """One file as an owner's chart: all its values, and nothing that a chart cannot change."""
    file = sources.files[key]
    if isinstance(file, Sheet):
        return file.to_text()
    reserved = KERNEL_KEYS if key == MAIN else (DESIGNED,)
    data = {name: value for name, value in file.data.items() if name not in reserved}
    return _CHART_NOTE + _stamped(sources.texts[key], data, file, always=True)


def write_new(path: Path, text: str) -> None:
    """Excel takes a CSV file for UTF-8 only if it is marked so."""
    path.parent.mkdir(parents=True, exist_ok=True)
    marked = path.suffix.lower() != ".toml" and not text.isascii()
    with path.open("x", encoding="utf-8-sig" if marked else "utf-8", newline="\n") as file:
        file.write(text)
