"""Finding the value that the key of a `--set` means.

A whole key is a file's name in `[files]`, then the way down to the value: `rules.fire.mines`, or a table's
row and column: `counters.10GT.full`. Its beginning may be left out, as long as one value only ends so.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from fof.core.data.documents import Document, Entry, typed_value
from fof.core.data.header import KERNEL_KEYS, MAIN
from fof.core.data.mistakes import SET_FLAG, Findings, KeyPath, Mistake, Mistakes, Place
from fof.core.data.sheets import Sheet
from fof.core.data.spelling import fold
from fof.core.errors import near_words

MOST_OFFERED: Final = 4
_PADDING = re.compile(r"(?<![0-9a-z])0+(?=[0-9])")  # that a hex's number may have lost


class Target(NamedTuple):
    key: str  # whole
    file: str
    path: KeyPath
    value: object  # None where the file leaves it to its default


def targets_of(files: Mapping[str, Document | Sheet]) -> list[Target]:
    return [
        Target(".".join((name, *entry.labels)), name, entry.path, entry.value)
        for name, file in files.items()
        for entry in file.entries()
        if not _is_kernels(name, entry)
    ]


def _is_kernels(file: str, entry: Entry) -> bool:
    return file == MAIN and fold(str(entry.path[0])) in KERNEL_KEYS


def plain_key(key: str) -> str:
    return _PADDING.sub("", fold(key))


class Index:
    def __init__(self, files: Mapping[str, Document | Sheet], keys: Iterable[str]) -> None:
        """For these keys only: a map has tens of thousands of cells, which few keys name."""
        self._documents = [name for name, file in files.items() if isinstance(file, Document)]
        ends = {key.rpartition(".")[2] for key in keys}
        wanted = {
            name: file
            for name, file in files.items()
            if isinstance(file, Document) or any(map(file.has_column, ends))
        }
        self._by_key = {plain_key(target.key): target for target in targets_of(wanted)}

    def find(self, key: str) -> Target | None:
        """A last part that no file has is taken for a key left to its default: the schema will judge it."""
        above, _, last = key.rpartition(".")
        found = self._matches(key)
        if not found and fold(above) in self._documents:
            return Target(key, fold(above), (last.strip(),), None)
        # A mission's own file lies over its book, so a change there leaves the other missions as they are.
        is_mains = f"{MAIN}.{plain_key(above)}" in self._by_key and all(each.file != MAIN for each in found)
        if above and (is_mains or not found):
            tables = [each for each in self._matches(above) if isinstance(each.value, dict)]
            value = found[0].value if found else None
            found = [
                Target(f"{each.key}.{last}", each.file, (*each.path, last.strip()), value) for each in tables
            ] or found
        if len(found) > 1:
            offer = _listed([each.key for each in found])
            raise Mistakes.at(Place(SET_FLAG, key=key), f"that could mean {offer}: give more of the key")
        return found[0] if found else None

    def _matches(self, key: str) -> list[Target]:
        plain = plain_key(key)
        for whole in (plain, f"{MAIN}.{plain}"):
            if whole in self._by_key:
                return [self._by_key[whole]]
        return [target for whole, target in self._by_key.items() if whole.endswith(f".{plain}")]


def make_changes(
    files: Mapping[str, Document | Sheet], changes: Mapping[str, object], findings: Findings
) -> list[str]:
    """Gives the keys that name nothing in these files."""
    if not changes:
        return []
    index, unplaced = Index(files, changes), []
    for key, value in changes.items():
        try:
            if target := index.find(key):
                files[target.file].change(target.path, typed_value(value, target.value), key)
            else:
                unplaced.append(key)
        except Mistakes as error:
            findings.add(*error.mistakes)
        except (LookupError, TypeError, AttributeError):
            problem = "another change has replaced the list or table that this lies in"
            findings.note(Mistake(Place(SET_FLAG, key=key), problem))
    return unplaced


def near_keys(key: str, known: Iterable[str]) -> str:
    """Words to add to a message about an unknown key. Each part is matched by itself, which is quick."""
    keys = {whole: plain_key(whole).split(".") for whole in known}
    vocabulary = {part for parts in keys.values() for part in parts}
    typed = plain_key(key).split(".")[-8:]
    guesses = [[part] if part in vocabulary else near_words(part, vocabulary, 3) for part in typed]

    def likeness(whole: str) -> tuple[float, int]:
        parts = keys[whole]
        hits = sum(
            max((1 - rank / 10 for rank, each in enumerate(near) if each in parts), default=0)
            for near in guesses
        )
        return hits + 0.5 * (parts[-1] in guesses[-1]), -len(parts)

    scores = {whole: likeness(whole) for whole in keys}
    best = max(scores.values(), default=(0, 0))
    if best[0] <= 0:
        return ""
    return f"; did you mean {_listed([whole for whole, score in scores.items() if score == best])}?"


def _listed(keys: list[str]) -> str:
    more = f" or {len(keys) - MOST_OFFERED} more" if len(keys) > MOST_OFFERED else ""
    return " or ".join(map(repr, keys[:MOST_OFFERED])) + more
