"""Reading a scenario's files from its folder, and nothing from anywhere else."""

import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import Path, PureWindowsPath

from fof.core.data import limits
from fof.core.data.decoding import decode
from fof.core.data.documents import Document, Text
from fof.core.data.header import MAIN, read_header
from fof.core.data.home import DECKS_PREFIX
from fof.core.data.mistakes import Findings, KeyPath, Mistake, Mistakes, Place
from fof.core.data.spelling import quoted
from fof.core.errors import suggestion


class Unreadable(Exception):
    """Why a name in a main file leads to nothing that may be read."""


def package_folder(package: str) -> Path:
    return Path(str(files(package)))


def read_texts(folder: Path, main: str, findings: Findings) -> dict[str, str]:
    """As `Sources` takes them. A file that cannot be read is left out, and noted in `findings`."""
    texts: dict[str, str] = {}

    def read(key: str, name: str, named_in: Text, path: KeyPath) -> bool:
        if key not in texts:
            try:
                texts[key] = read_file(folder, name)
            except Unreadable as error:
                findings.note(Mistake(Document(named_in).place(path)[1], f"{quoted(name)} {error}"))
            except Mistakes as error:
                findings.add(*error.mistakes)
            refuse_excess(texts, main)
        return key in texts

    try:
        texts[MAIN] = read_file(folder, main)
    except Unreadable as error:
        raise Mistakes.at(Place(main), f"it {error}") from None
    file = Text(main, texts[MAIN])
    header = read_header(file)
    for key, name in header.files.items():
        read(key, name, file, ("files", key))
    for number, part in enumerate(f"{name}.toml" for name in header.parts):
        if read(part, part, file, ("parts", number)):
            with suppress(Mistakes):  # the loader will meet them too
                for key, name in read_header(Text(part, texts[part])).files.items():
                    read(name, name, Text(part, texts[part]), ("files", key))
    return texts


def refuse_excess(texts: Mapping[str, str], main: str) -> None:
    if len(texts) > limits.MOST_FILES:
        raise Mistakes.at(Place(main), f"a scenario may have at most {limits.MOST_FILES} files")
    if sum(map(len, texts.values())) > limits.MOST_TOTAL_SIZE:
        raise Mistakes.at(
            Place(main), f"a scenario's files may hold at most {limits.MOST_TOTAL_SIZE // limits.KB} KB"
        )


def read_file(folder: Path, name: str, shown_as: str = "") -> str:
    if name.startswith(DECKS_PREFIX):
        folder = package_folder("fof_decks")
    if not name.lower().endswith((".toml", ".csv", ".tsv", ".txt")):
        raise Unreadable("is not a .toml or .csv file")
    try:
        path = _inside(folder, name.removeprefix(DECKS_PREFIX))
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe or a device could wait for ever
            raise Unreadable("is not a plain file")
        with path.open("rb") as file:
            content = file.read(limits.MOST_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    if len(content) > limits.MOST_FILE_BYTES:
        raise Unreadable(f"is too large: a file may hold at most {limits.MOST_FILE_BYTES // limits.KB} KB")
    return decode(content, shown_as or name)


def steps_of(name: str) -> tuple[str, ...]:
    """A relative path with either kind of slash."""
    path = PureWindowsPath(name)
    if path.anchor or ".." in path.parts or ":" in name:
        raise Unreadable("lies outside the scenario's folder")
    return path.parts


def _inside(folder: Path, name: str) -> Path:
    """Letter case is overlooked, as it is on the systems that most scenarios are written on."""
    path = root = folder.resolve()
    for step in steps_of(name):
        if not os.path.lexists(path / step):
            names = os.listdir(path)
            alike = [each for each in names if each.lower() == step.lower()]
            if len(alike) != 1:
                hint = suggestion(step, names)
                raise Unreadable(f"does not exist{hint if 'mean' in hint else ''}")
            step = alike[0]
        path = Path(os.path.realpath(path / step))
        if not path.is_relative_to(root):
            raise Unreadable("is a link that leads outside the scenario's folder")
    return path


def file_names(texts: Mapping[str, str], main: str) -> dict[str, str]:
    """The name of the file behind each text."""
    named = {MAIN: main, **read_header(Text(main, texts[MAIN])).files}
    return {key: named.get(key, key) for key in texts}
