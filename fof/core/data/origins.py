"""Whose values a game is played with: designed here, the owner's, or changed for this game."""

import fnmatch
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from fof.core.data.changes import plain_key
from fof.core.data.documents import Document, Entry, Text, shown
from fof.core.data.header import Option
from fof.core.data.mistakes import Findings
from fof.core.data.sheets import Sheet


class Designed(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """An entry of a file's `designed` list. Plain text stands for one without `keys`."""

    what: str
    keys: str = ""  # where its values lie: whole keys, as for --set, with spaces between; * is any text


class Origins(NamedTuple):
    designed: list[str]
    entered: list[Designed]  # designed values for which the owner's charts give others
    charts: dict[str, list[str]]  # the keys at which each of the owner's charts differs from our file
    changes: Mapping[str, Option]

    def only_designed(self) -> "Origins":
        return Origins(self.designed, [], {}, {})

    def sentences(self) -> list[str]:
        """For a briefing."""
        said = []
        if self.designed:
            said.append(f"Designed here and not printed values: {'; '.join(self.designed)}.")
        if self.charts:
            entered = f": {'; '.join(each.what for each in self.entered)}" if self.entered else ""
            said.append(f"From your own charts ({', '.join(self.charts)}){entered}.")
        if self.changes:
            changes = ", ".join(f"{key}={shown(value)}" for key, value in self.changes.items())
            said.append(f"Changed for this game: {changes}.")
        return said


def origins_of(
    designed: list[Designed], charts: dict[str, list[str]], changes: Mapping[str, Option]
) -> Origins:
    """A designed value counts as entered once a chart differs from our file at one of its keys."""
    own = [f"{plain_key(key)}." for keys in charts.values() for key in keys]
    entered = [
        each
        for each in designed
        if any(fnmatch.filter(own, f"{plain_key(key)}.*") for key in each.keys.split())
    ]
    left = [each.what for each in designed if each not in entered]
    return Origins(left, entered, {name: keys for name, keys in charts.items() if keys}, changes)


def differences(key: str, file: Document | Sheet, ours: Text, chart: Text) -> list[str]:
    """The whole keys of the single values at which an owner's chart differs from our file."""
    if isinstance(file, Document):
        return _differences(key, file.entries(file.original), file.entries(file.charted))
    one, other = (Sheet(text, file.shape, Findings()).entries(fitted=True) for text in (ours, chart))
    return _differences(key, one, other)


def _differences(file: str, ours: Iterable[Entry], theirs: Iterable[Entry]) -> list[str]:
    one, other = (
        {
            ".".join((file, *each.labels)): each.value
            for each in entries
            if not isinstance(each.value, dict | list)
        }
        for entries in (ours, theirs)
    )
    return [key for key in one | other if one.get(key, "") != other.get(key, "")]
