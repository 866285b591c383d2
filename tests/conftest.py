import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from tests.toy_game import TOY

# For scenarios that are loaded before any fixture runs: an owner's charts must not reach the tests.
os.environ["FOF_HOME"] = str(Path(__file__).parent / "no-home")

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fof_home(tmp_path, monkeypatch):
    """No test touches the user's own saves."""
    monkeypatch.setenv("FOF_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def edited_toy(tmp_path):
    """Makes a copy of the toy game's scenario with one file rewritten."""

    def edit(name, text):
        folder = shutil.copytree(TOY, tmp_path / "edited")
        (folder / name).write_text(text, encoding="utf-8")
        return folder

    return edit
