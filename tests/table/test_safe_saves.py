import errno
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

import fof
from fof.cli import main
from fof.core.errors import SaveInUse
from fof.table.folder import list_saves
from fof.table.table import Table
from tests.toy_game import SMUGGLER, TOY

KILLED_WHILE_SAVING = """
import os, sys
from pathlib import Path
import tests.toy_game
from fof.table.table import Table

table = Table.open(Path(sys.argv[1]))
os.fsync = lambda descriptor: os._exit(9)
table.order("sail south")
"""


@pytest.fixture
def table():
    table = Table.new(TOY, SMUGGLER, "passive", 1, {})
    table.order("hide north")
    return table


def disk_full(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_save_is_played_in_one_place_at_a_time(table):
    with pytest.raises(SaveInUse, match="toy-game-1 is being played"):
        Table.open(table.path)
    table.close()
    second = Table.open(table.path)
    with pytest.raises(SaveInUse):
        table.reopen()
    second.close()


def test_a_table_that_reopens_learns_whether_its_save_was_played_meanwhile(table):
    table.close()
    assert table.reopen()
    assert table.can_undo
    table.close()
    second = Table.open(table.path)
    second.order("sail south")
    second.close()
    assert not table.reopen()
    assert not table.reopen()


def test_a_process_that_dies_while_saving_leaves_the_last_game_and_no_lock(table):
    table.close()
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    child = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, table.path], env=environment)
    assert child.returncode == 9
    assert len(list(table.path.parent.glob("*.tmp"))) == 1
    assert Table.open(table.path).view().to_dict() == table.view().to_dict()
    assert list(table.path.parent.glob("*.tmp")) == []


def test_on_a_full_disk_the_game_goes_on_and_is_saved_once_there_is_room(table, monkeypatch):
    before = table.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        table.order("sail south")
    assert table.save_error == f"{table.path}: No space left on device"
    assert table.path.read_bytes() == before
    table.save()
    assert not table.save_error
    assert fof.load(table.path).view(SMUGGLER).to_dict() == table.view().to_dict()


def test_the_prompt_never_says_that_an_unsaved_game_is_saved(table, monkeypatch):
    table.close()
    monkeypatch.setattr(os, "fsync", disk_full)
    result = CliRunner().invoke(main, ["play", str(table.path)], input="sail south\nquit\nquit\n")
    assert result.exit_code == 1
    assert "Not saved!" in result.stdout
    assert "quit again" in result.stdout
    assert "Saved." not in result.stdout
    assert "No space left" in result.stderr


def test_a_new_game_on_a_full_disk_leaves_no_save(monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        Table.new(TOY, SMUGGLER, "passive", 1, {})
    assert list_saves() == []


def test_a_linked_save_stays_a_link(table, tmp_path):
    link = tmp_path / "link.json"
    link.symlink_to(table.path)
    with pytest.raises(SaveInUse):
        Table.open(link)
    table.close()
    Table.open(link).order("sail south")
    assert link.is_symlink()
    assert fof.load(table.path).to_act != SMUGGLER
