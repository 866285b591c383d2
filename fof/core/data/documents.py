"""A TOML file of a scenario, with the owner's chart and any changed values laid over it."""

import json
import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

import msgspec

from fof.core.data import toml_text
from fof.core.data.limits import FORMAT_VERSION
from fof.core.data.mistakes import SET_FLAG, KeyPath, Mistakes, Place
from fof.core.data.spelling import fold, quoted, spelled
from fof.core.data.toml_text import dotted, folded, line_of, outline

# Keys at the top of any TOML file that are the kernel's, and not the game's.
FORMAT: Final = "format"
WHOLE: Final = "whole"  # in an owner's chart: it takes the place of our file, and is not laid over it
DESIGNED: Final = "designed"


class Text(NamedTuple):
    name: str
    text: str


class Entry(NamedTuple):
    """A value that can be changed."""

    labels: tuple[str, ...]  # the parts of its key, as a person types them
    path: KeyPath
    value: Any


def read_toml(file: Text) -> dict[str, Any]:
    """Without its format version, which it checks first: a newer file may hold anything."""
    data = toml_text.parse(file.text, file.name)
    key = spelled(FORMAT, data) or FORMAT
    version = data.get(key, 1)
    if str(version) not in map(str, range(1, FORMAT_VERSION + 1)):
        newer = str(version).isdecimal() and int(version) > FORMAT_VERSION
        problem = (
            f"written in format {version} for a newer fof" if newer else f"{quoted(version)} is no format"
        )
        place = Place(file.name, line_of(file.text, (key,)))
        raise Mistakes.at(place, f"{problem}; this one reads format {FORMAT_VERSION}")
    return {name: value for name, value in data.items() if name != key}


class Document:
    def __init__(self, file: Text, chart: Text | None = None) -> None:
        self.name = file.name
        self._texts = [file]  # the uppermost first
        self.original = self.data = read_toml(file)
        self.is_stamped = spelled(FORMAT, toml_text.parse(file.text, file.name)) is not None
        self.changes: dict[KeyPath, str] = {}  # each with its key, as it was typed
        if chart is not None:
            self._lay_over(chart)
        self.charted = self.data  # before any change

    def _lay_over(self, chart: Text) -> None:
        own = {key: value for key, value in read_toml(chart).items() if key != DESIGNED}
        if own.pop(WHOLE, False) is True:
            self._texts = [chart]
            self.data = own | {key: value for key, value in self.data.items() if key == DESIGNED}
        else:
            self._texts.insert(0, chart)
            self.data = _laid_over(self.data, own, outline(chart.text).assigned, ())

    def entries(self, data: dict[str, Any] | None = None) -> Iterator[Entry]:
        """Every value, lists and tables included."""
        values = self.data if data is None else data
        return _entries({key: value for key, value in values.items() if key != DESIGNED}, (), ())

    def change(self, path: KeyPath, value: object, key: str) -> None:
        self.data = _with(self.data, path, value)
        self.changes[path] = key

    def place(self, path: KeyPath) -> tuple[int, Place]:
        """With how much of the path is found here, since a mission's key may be in one of two files."""
        wanted = folded(path)
        for changed, key in self.changes.items():
            if wanted[: len(changed)] == folded(changed):
                return len(path) + 1, Place(SET_FLAG, key=key)
        for end in range(len(path), 0, -1):
            for name, text in self._texts:
                lines, assigned = outline(text)
                if wanted[:end] in lines:
                    return end, Place(name, lines[wanted[:end]], dotted(path))
                if any(wanted[:above] in assigned for above in range(end)):
                    break  # this file's value hides the one beneath
        return 0, Place(self._texts[0].name, 0, dotted(path))

    def find(self, word: str) -> Place | None:
        """Where a word is used: as a value or within one, or else as a key."""
        within = re.compile(rf"(?<![^\s\"'/:=,\[-]){re.escape(word)}(?![^\s\"'/:(,\]-])")
        entries = list(self.entries())
        found = [each for each in entries if isinstance(each.value, str) and each.value == word]
        found += [each for each in entries if each.path[-1] == word]
        found += [each for each in entries if isinstance(each.value, str) and within.search(each.value)]
        if not found:
            return None
        place = self.place(found[0].path)[1]
        lines = dict(self._texts).get(place.file, "").split("\n")
        rest = enumerate(lines[place.line - 1 :], start=place.line)  # a text may run over many lines
        return place._replace(line=next((number for number, line in rest if within.search(line)), place.line))


def typed_value(text: object, current: object) -> object:
    """What `--set` means by a text: a value as TOML or JSON writes it, or else the text itself."""
    if not isinstance(text, str) or (isinstance(current, str) and not text.startswith('"')):
        return text
    try:
        return toml_text.parse(f"value = {text}", SET_FLAG)["value"]
    except Mistakes:
        try:
            return msgspec.json.decode(text)
        except (msgspec.DecodeError, RecursionError):
            return text


def shown(value: object) -> str:
    """The reverse of `typed_value`."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _laid_over(under: dict[str, Any], over: dict[str, Any], lines: set[KeyPath], path: KeyPath) -> Any:
    """A `key = value` line replaces ours whole, and what the chart leaves out stays."""
    merged = dict(under)
    for word, value in over.items():
        key, deeper = spelled(word, under) or word, (*path, fold(word))
        is_section = isinstance(value, dict) and isinstance(under.get(key), dict) and deeper not in lines
        merged[key] = _laid_over(under[key], value, lines, deeper) if is_section else value
    return merged


def _with(data: Any, path: KeyPath, value: object) -> Any:
    """A copy with one value changed."""
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = _with(data[path[0]], path[1:], value) if len(path) > 1 else value
    return copy


def _entries(data: Any, labels: tuple[str, ...], path: KeyPath) -> Iterator[Entry]:
    if isinstance(data, dict):
        steps = [(key, key) for key in data]
    else:
        steps = list(enumerate(_item_labels(data))) if isinstance(data, list) else []
    for step, label in steps:
        entry = Entry((*labels, label), (*path, step), data[step])
        yield entry
        yield from _entries(entry.value, entry.labels, entry.path)


def _item_labels(items: list[Any]) -> list[str]:
    """A list's tables go by their ids or names if they have them, and anything else by its number."""
    for key in ("id", "name"):
        names = [item.get(key) if isinstance(item, dict) else None for item in items]
        if all(isinstance(name, str) for name in names) and len(set(names)) == len(names):
            return [str(name) for name in names]
    return [str(number) for number in range(1, len(items) + 1)]
