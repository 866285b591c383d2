"""The user's own fof folder, and where an owner's charts lie in it."""

import os
from pathlib import Path
from typing import Final

import platformdirs

CHARTS: Final = "charts"
DECKS_PREFIX: Final = "decks:"  # in `[files]`, a path inside the fof_decks package


def home_folder() -> Path:
    return Path(os.environ.get("FOF_HOME") or platformdirs.user_data_path("fof", appauthor=False))


def local_name(name: str) -> str:
    """Where a file of `[files]` lies in an exported folder, or among an owner's charts."""
    return name.replace(DECKS_PREFIX, "decks/")


def chart_name(game: str, name: str) -> str:
    """From the home folder."""
    return f"{CHARTS}/{game}/{local_name(name)}"
