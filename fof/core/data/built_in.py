"""The scenarios that come with fof."""

from functools import lru_cache
from pathlib import Path

from fof.core.data.documents import Text
from fof.core.data.folders import package_folder, read_file, read_texts
from fof.core.data.header import Header, read_header
from fof.core.data.mistakes import Findings
from fof.core.shelf import SHELF


def folder_of(game: str) -> Path:
    return package_folder("fof_configs") / game


@lru_cache(maxsize=1)
def scenarios() -> dict[str, Path]:
    """Each one's main file, by its id."""
    return {
        f"{game}/{path.stem}": path
        for game in SHELF
        for path in sorted(folder_of(game).glob("*.toml"), key=lambda path: path.name)
    }


@lru_cache(maxsize=128)
def header(scenario_id: str) -> Header:
    path = scenarios()[scenario_id]
    return read_header(Text(path.name, read_file(path.parent, path.name)))


@lru_cache(maxsize=64)
def texts(scenario_id: str) -> dict[str, str]:
    path, findings = scenarios()[scenario_id], Findings()
    found = read_texts(path.parent, path.name, findings)
    if findings:
        raise findings.error(scenario_id)
    return found


@lru_cache(maxsize=8)
def file_names(game: str) -> dict[str, list[str]]:
    """Every file of a game, as `[files]` names it, with the scenarios that use it."""
    users: dict[str, list[str]] = {}
    for scenario_id, path in scenarios().items():
        if scenario_id.startswith(f"{game}/"):
            for name in (path.name, *header(scenario_id).files.values()):
                users.setdefault(name, []).append(scenario_id)
    return users
