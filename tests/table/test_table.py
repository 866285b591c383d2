import json
import shutil
from pathlib import Path

import pytest

import fof
from fof.table.folder import find_save, list_saves
from fof.table.table import Table
from tests.toy_game import COASTGUARD, SMUGGLER, TOY


def sit(side=SMUGGLER, opponent="random", seed=1):
    return Table.new(TOY, side, opponent, seed, {})


def play_out(table):
    table.play_on()
    while table.view().result is None:
        table.order(str(table.view().legal_actions()[0]))
        table.play_on()
    return table.view().to_dict()


def test_the_opponents_choices_stay_sealed():
    table = sit(COASTGUARD)
    table.play_on()
    assert table.view().to_dict()["position"] == {
        "cargo": "?",
        "sealed": {SMUGGLER: "?"},
        "searched": [],
        "earned": 0,
    }
    assert table.view().log == ()


def test_a_refused_order_changes_nothing():
    table = sit()
    before = table.view().to_dict()
    with pytest.raises(fof.IllegalAction):
        table.order("hide north sail inland")
    assert table.view().to_dict() == before


def test_undo_takes_back_one_line_at_a_time_and_saves():
    table = sit()
    start = table.view().to_dict()
    table.order("hide north")
    hidden = table.view().to_dict()
    table.order("sail")
    table.undo()
    assert table.view().to_dict() == hidden
    table.undo()
    table.close()
    assert table.view().to_dict() == Table.open(table.path).view().to_dict() == start


def test_undo_stops_at_a_reveal():
    table = sit(COASTGUARD)
    table.play_on()
    table.order("wait")
    with pytest.raises(fof.IllegalAction, match="nothing to undo"):
        table.undo()


def test_undo_stops_at_the_opponents_move():
    table = sit()
    table.order("hide north sail east")
    table.play_on()
    with pytest.raises(fof.IllegalAction, match="nothing to undo"):
        table.undo()


@pytest.mark.parametrize("seed", range(4))
def test_a_game_resumed_before_the_opponent_moves_plays_on_identically(seed, tmp_path):
    table = sit(seed=seed)
    table.order("hide north sail east")
    resumed = Table.open(Path(shutil.copy(table.path, tmp_path)))
    assert resumed.view().to_act == COASTGUARD
    assert play_out(resumed) == play_out(table)


def test_a_new_game_never_takes_an_old_ones_name():
    first, second = sit(), sit(COASTGUARD)
    assert (first.path.stem, second.path.stem) == ("toy-game-1", "toy-game-2")
    assert find_save("toy-game-1") == first.path
    assert {each.name: each.file.table["side"] for each in list_saves()} == {
        "toy-game-1": SMUGGLER,
        "toy-game-2": COASTGUARD,
    }


def test_a_wrong_opponent_leaves_no_save_behind():
    with pytest.raises(fof.BadChoice):
        sit(opponent="nobody")
    assert list_saves() == []


@pytest.mark.parametrize("opponent", ["this:Agent", "/elsewhere/net.safetensors"])
def test_a_save_never_chooses_code_to_import_or_a_file_to_read(opponent):
    table = sit()
    table.close()
    path = table.path
    save = json.loads(path.read_text())
    save["table"]["opponent"] = opponent
    path.write_text(json.dumps(save))
    with pytest.raises(fof.BadChoice, match="--opponent"):
        Table.open(path)
    assert Table.open(path, opponent="passive").seats.opponent == "passive"
