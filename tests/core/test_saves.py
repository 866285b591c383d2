import json
import os

import pytest

import fof
from fof.core.checker import fingerprint
from fof.core.save_format import LARGEST_SAVE
from tests.toy_game import COASTGUARD, play


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.json"
    fof.save(play("hide north", "sail", "to south", "wait", "sail", "to east"), path)
    return path


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_a_save_holds_a_boundary_and_the_actions_since(path):
    assert [text for text, _ in json.loads(path.read_text())["actions"]] == ["sail", "to east"]
    game = fof.load(path)
    assert (game.turn, game.to_act, game.state.earned) == (2, COASTGUARD, 3)


def test_supplied_luck_is_saved(path):
    for die in (2, 3):
        game = play("hide north", "sail", "to north", "sail")
        game.apply("to north", luck=[die])
        fof.save(game, path)
        assert fingerprint(fof.load(path)) == fingerprint(game)


def test_a_save_keeps_its_own_data_and_options(edited_toy, path):
    folder = edited_toy("coves.csv", "name,worth\nnorth,7\nwest,8\n")
    fof.save(fof.new_game(folder, seed=1, options={"fine": 5}), path)
    (folder / "coves.csv").unlink()
    data = fof.load(path).data
    assert (data.worth, data.fine) == ({"north": 7, "west": 8}, 5)


def test_actions_that_are_no_longer_legal_rewind_to_the_boundary(path):
    rewrite(path, actions=[["sail", []], ["to inland", []]])
    with pytest.warns(fof.SaveRewound, match="to inland"):
        game = fof.load(path)
    assert (game.turn, game.state.earned, game.state.sealed) == (2, 3, {})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 99}, "newer fof"),
        ({"format": "other"}, "not a fof save"),
        ({"position": 3}, "position"),
        ({"options": {}, "files": {"scenario": 'game = "os"\ntitle = ""'}}, "unknown game 'os'"),
    ],
)
def test_a_bad_save_names_the_cause(path, changes, cause):
    rewrite(path, **changes)
    with pytest.raises(fof.BadFile, match=cause):
        fof.load(path)


def test_a_damaged_position_is_a_bad_file(path):
    rewrite(path, position=json.loads(path.read_text())["position"] | {"state": {}})
    with pytest.raises(fof.BadFile, match="damaged"):
        fof.load(path)


def test_a_cut_or_missing_file_is_a_bad_file(path):
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(fof.BadFile, match="not a whole"):
        fof.load(path)
    with pytest.raises(fof.BadFile, match="No such file"):
        fof.load(path.with_name("absent.json"))


def test_a_failed_write_leaves_the_last_save_whole(path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        fof.save(play(), path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_save_from_newer_rules_is_refused_by_name(path):
    rewrite(path, rules_version=99)
    with pytest.raises(fof.BadFile, match="rules version 99 of a newer fof"):
        fof.load(path)


def test_a_rule_made_stricter_finds_fault_with_an_edited_save_alone(path, monkeypatch):
    def stricter(state):
        raise AssertionError("overloaded")

    monkeypatch.setattr(type(play().state), "check", stricter)
    assert fof.load(path).turn == 2
    rewrite(path)
    with pytest.raises(fof.BadFile, match="overloaded"):
        fof.load(path)


def test_a_file_too_large_for_a_save_is_refused(path):
    os.truncate(path, LARGEST_SAVE + 1)
    with pytest.raises(fof.BadFile, match="larger than the 64 MB"):
        fof.load(path)
