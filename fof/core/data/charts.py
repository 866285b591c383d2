"""An owner's charts: files in their own fof folder that are laid over the built-in ones of the same name."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from fof.core.data.folders import Unreadable, read_file
from fof.core.data.header import CHART_PREFIX
from fof.core.data.home import CHARTS, home_folder, local_name
from fof.core.data.limits import MOST_FILES
from fof.core.data.mistakes import Findings, Mistake, Mistakes, Place
from fof.core.errors import suggestion

_TABLES = (".toml", ".csv", ".xlsx", ".xls", ".ods", ".numbers")
_LEFT_BY_EDITORS = ("~", ".bak", ".swp", ".orig", ".tmp", "#")


def charts_folder() -> Path:
    return home_folder() / CHARTS


def data_files(folder: Path) -> list[str]:
    """Whatever under a folder is meant as data: no notes, pictures, backups or hidden files."""
    found = []
    for above, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for name in sorted(names):
            is_table = any(suffix in _TABLES for suffix in Path(name.lower()).suffixes)
            if is_table and not name.startswith((".", "~")) and not name.endswith(_LEFT_BY_EDITORS):
                found.append(Path(above, name).relative_to(folder).as_posix())
        if len(found) > 10 * MOST_FILES:
            break
    return found


def read_charts(
    folder: Path, wanted: Mapping[str, str], known: Collection[str], findings: Findings
) -> dict[str, str]:
    """The charts in one game's `folder` for the `wanted` files, which are named by their texts' keys.

    `known` names all of that game's files. Any other chart is a mistake: its owner believes it in use.
    """
    ours = {local_name(name).lower(): local_name(name) for name in known}
    present: dict[str, str] = {}
    for name in data_files(folder):
        place = Place(f"{CHARTS}/{folder.name}/{name}")
        if name.lower() in present:
            findings.note(Mistake(place, f"{present[name.lower()]} is the same chart: keep one"))
        elif name.lower() in ours:
            present[name.lower()] = name
        elif not _is_workbook_of(name, folder):
            findings.note(Mistake(place, f"no built-in file has this name{near_file(name, ours.values())}"))
    charts = {}
    for key, name in wanted.items():
        if found := present.get(local_name(name).lower()):
            shown_as = f"{CHARTS}/{folder.name}/{found}"
            try:
                charts[CHART_PREFIX + key] = read_file(folder, found, shown_as)
            except Unreadable as error:
                findings.note(Mistake(Place(shown_as), f"it {error}"))
            except Mistakes as error:
                findings.add(*error.mistakes)
    return charts


def _is_workbook_of(name: str, folder: Path) -> bool:
    """People keep the workbook from which they save a CSV file."""
    path = folder / name
    return path.suffix.lower() in _TABLES[2:] and path.with_suffix(".csv").exists()


def near_file(name: str, known: Collection[str]) -> str:
    """A file in the wrong folder, or with the wrong ending, is nearer than a misspelt one."""
    stem = Path(name).name.partition(".")[0].lower()
    alike = [each for each in known if Path(each).stem == stem]
    return f"; did you mean {alike[0]!r}?" if alike else suggestion(name, known)
