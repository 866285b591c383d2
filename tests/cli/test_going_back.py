import json

import pytest
from click.testing import CliRunner

from fof.cli import main
from fof.cli.keyboard import Keyboard
from fof.cli.replay import Viewer
from fof.cli.screen import Screen
from fof.table.folder import find_save
from fof.table.replay import Replay
from tests.toy_game import TOY


def run(*arguments, typed=()):
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(main, [str(each) for each in arguments], input=lines, catch_exceptions=False)


@pytest.fixture(autouse=True)
def finished_game():
    orders = ["hide north", "sail south", "sail east", "sail north"]
    assert "earned 6" in run("play", TOY, "--opponent", "passive", "--seed", 1, typed=orders).stdout


def test_a_finished_game_is_played_again_from_a_checkpoint():
    assert json.loads(run("saves", "toy-game-1", "--json").stdout)[2] == {"number": 3, "label": "Turn 2"}
    shown = run("play", "toy-game-1", "--from", 3, typed=["sail south"] * 2).stdout
    assert "Going on as toy-game-2" in shown
    assert "earned 9" in shown
    assert "earned 6" in run("replay", "toy-game-1").stdout


def test_the_prompt_rewinds_into_a_new_save():
    shown = run("play", "toy-game-1", "--from", 4, typed=["rewind", "rewind 9", "rewind 2", "quit"]).stdout
    assert "no checkpoint '9': this game has 4" in shown
    assert "fof play toy-game-3" in shown
    turns = {each["name"]: each["turn"] for each in json.loads(run("saves", "--json").stdout)}
    assert turns == {"toy-game-1": 3, "toy-game-2": 3, "toy-game-3": 1}


def test_the_log_is_exported_as_text_but_never_over_a_file(tmp_path):
    path = tmp_path / "log.txt"
    run("replay", "toy-game-1", "--text", path)
    text = path.read_text("utf-8")
    assert text.index("sailed: south") < text.index("sailed: east") < text.index("earned 6")
    assert "exists already" in run("replay", "toy-game-1", "--text", find_save("toy-game-1")).stderr


def test_a_replay_steps_both_ways(monkeypatch, capsys):
    lines, shown = iter(["next turn", "", "back turn", "start", "back", "quit"]), []

    def read(self, label, suggest):
        shown.append(capsys.readouterr().out)
        return next(lines)

    monkeypatch.setattr(Keyboard, "read", read)
    Viewer(Replay(find_save("toy-game-1")), Screen(), Keyboard(Screen())).run()
    _, first, second, first_again, _, before_the_start = shown
    assert "sailed: south" in first
    assert "sailed: east" in second
    assert "sailed: south" in first_again
    assert "sailed: east" not in first_again
    assert "This is the start" in before_the_start
