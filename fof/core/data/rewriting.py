"""Writing a TOML file with other values, and with its comments and layout as they were."""

import tomllib
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from fof.core.data.toml_text import without_slips


def rewritten(text: str, data: dict[str, Any]) -> str:
    text = without_slips(text)
    old = tomllib.loads(text)
    if old == data:
        return text
    with suppress(TOMLKitError, tomllib.TOMLDecodeError, LookupError, ValueError):
        document = tomlkit.parse(text)
        _patch(document, old, data)
        if tomllib.loads(patched := document.as_string()) == data:
            return patched
    return tomlkit.dumps(data)  # some changes cannot be made in place


def _patch(node: Any, old: Any, new: Any) -> None:
    if isinstance(new, dict):
        for key in old.keys() - new.keys():
            del node[key]
    for key in new if isinstance(new, dict) else range(len(new)):
        before = old.get(key) if isinstance(old, dict) else old[key]
        after = new[key]
        if before == after:
            continue
        both_tables = isinstance(before, dict) and isinstance(after, dict)
        if both_tables or (
            isinstance(before, list) and isinstance(after, list) and len(before) == len(after)
        ):
            _patch(node[key], before, after)
        elif isinstance(before, list) and isinstance(after, list) and all(each in before for each in after):
            _prune(node, key, before, after)
        else:
            node[key] = after


def _prune(node: Any, key: str | int, before: list[Any], after: list[Any]) -> None:
    if [each for each in before if each in after] != after:
        node[key] = after
        return
    for index in reversed(range(len(before))):
        if before[index] not in after:
            del node[key][index]
