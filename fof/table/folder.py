"""The user's saved games."""

import os
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

import filelock

from fof.core.data.home import home_folder
from fof.core.errors import BadChoice, BadFile, SaveInUse, suggestion
from fof.core.files import remove_drafts, write_atomically
from fof.core.save_format import SaveFile
from fof.core.saves import read_save

SUFFIX = ".json"


@dataclass(frozen=True)
class Listing:
    name: str
    played: datetime
    file: SaveFile | BadFile


def saves_folder() -> Path:
    return home_folder() / "saves"


class HeldSave:
    """The sole right to write a save. It ends with `release`, or with the process, however that ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        file = path.resolve()
        self._lock = filelock.FileLock(file.with_name(f".{file.name}.lock"), thread_local=False)
        self._left_as: tuple[int, ...] = ()
        self.take()

    def take(self) -> bool:
        """Whether the file is still as `release` left it."""
        if self._lock.is_locked:
            return True
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            message = f"{self.path.stem} is being played in another window: leave it there first"
            raise SaveInUse(message) from None
        remove_drafts(self.path)
        return self._identity() == self._left_as

    def write(self, content: bytes) -> None:
        assert self._lock.is_locked, "the save has been released"
        write_atomically(self.path, content)

    def release(self) -> None:
        if self._lock.is_locked:
            self._left_as = self._identity()
            self._lock.release()

    def give_up(self) -> None:
        """Release a save that another has changed, and still count it as changed."""
        self._lock.release()

    def _identity(self) -> tuple[int, ...]:
        try:
            status = self.path.stat()
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size


def new_save(scenario_id: str, content: bytes) -> HeldSave:
    """Under a name that no other game, in this process or another, has or can take."""
    folder, stem = saves_folder(), Path(scenario_id).resolve().name
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(1)
    while True:
        path = folder / f"{stem}-game-{next(numbers)}{SUFFIX}"
        if os.path.lexists(path):
            continue
        try:
            held = HeldSave(path)
        except SaveInUse:
            continue
        if not path.exists():  # another process may have come and gone meanwhile
            held.write(content)
            return held
        held.release()


def add_save(scenario_id: str, content: bytes) -> Path:
    """A new save that is not to be played just now."""
    held = new_save(scenario_id, content)
    held.release()
    return held.path


def find_save(name: str) -> Path | None:
    """By its name in the folder, or by its path."""
    return next((path for path in (Path(name), saves_folder() / f"{name}{SUFFIX}") if path.is_file()), None)


def require_save(name: str) -> Path:
    if (path := find_save(name)) is None:
        raise BadChoice(f"no save is called {name!r}{suggestion(name, save_names())}")
    return path


def save_names() -> list[str]:
    return [path.stem for path in _save_paths()]


def list_saves() -> list[Listing]:
    """The most recently played first."""
    listings = []
    for path in _save_paths():
        try:
            file: SaveFile | BadFile = read_save(path)
        except BadFile as error:
            file = error
        listings.append(Listing(path.stem, datetime.fromtimestamp(path.stat().st_mtime), file))
    return listings


def _save_paths() -> list[Path]:
    paths = [path for path in saves_folder().glob(f"*{SUFFIX}") if path.is_file()]
    return sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True)
