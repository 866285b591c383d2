"""Writing a file so that a kill, a power cut or a full disk leaves the old one whole."""

import glob
import os
import secrets
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    path = path.resolve()  # a link stays a link
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # the draft's name would only puzzle
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def remove_drafts(path: Path) -> None:
    """What killed writers of `path` have left. Only for the one process that may write it."""
    path = path.resolve()
    for draft in path.parent.glob(f".{glob.escape(path.name)}.{'?' * 8}.tmp"):
        draft.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
