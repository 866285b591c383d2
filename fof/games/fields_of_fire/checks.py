"""The small checks that the loader is built from. Each yields the problems that it finds, in words."""

from collections.abc import Collection, Iterable, Iterator, Sized
from typing import NamedTuple

from fof.core.errors import suggestion
from fof_decks import WIDEST_RANDOM_COLUMN


class At(NamedTuple):
    """A problem that lies at a key, such as mission.rows. Any other is sought by its 'quoted word'."""

    key: str
    problem: str


Problems = Iterator[str | At]


def unknown(what: str, names: Iterable[str], known: Collection[str]) -> Problems:
    for name in names:
        if name not in known:
            yield f"unknown {what} {name!r}{suggestion(name, known)}"


def missing(key: str, wanted: Iterable[str], given: Collection[str]) -> Problems:
    for name in wanted:
        if name not in given:
            yield At(key, f"it has no entry for {name!r}")


def random_table(key: str, results: Sized) -> Problems:
    if not 1 <= len(results) <= WIDEST_RANDOM_COLUMN:
        yield At(key, f"a random table must list 1 to {WIDEST_RANDOM_COLUMN} results")
