import json

import pytest

import fof
from fof.core.checker import fingerprint
from fof.core.saves import go_back
from fof.core.shelf import SHELF
from fof.table.replay import Replay
from fof.table.table import Table
from tests.toy_game import SMUGGLER, TOY


@pytest.fixture
def played():
    """A finished toy game, and its player's view as each turn began."""
    table, views = Table.new(TOY, SMUGGLER, "passive", 1, {}), []
    for order in ("hide north", "sail south", "sail east", "sail south"):
        views.append(table.view().to_dict())
        table.order(order)
        table.play_on()
    return table, views


def test_each_turn_leaves_a_checkpoint(played):
    table, _ = played
    table.close()
    labels = [each.label for each in Table.open(table.path).checkpoints()]
    assert labels == ["Set-up", "Turn 1", "Turn 2", "Turn 3"]


def test_a_branch_goes_on_from_its_checkpoint_and_leaves_the_game_as_it_was(played):
    table, views = played
    before = table.path.read_bytes()
    for checkpoint, view in zip(table.checkpoints(), views, strict=True):
        branch = Table.open(table.branch(checkpoint))
        assert branch.view().to_dict() == view
        assert branch.checkpoints() == table.checkpoints()[: checkpoint.number]
    assert table.path.read_bytes() == before


def test_undo_takes_back_a_checkpoint_too():
    table = Table.new(TOY, SMUGGLER, "passive", 1, {})
    table.order("hide north")
    table.undo()
    assert [each.label for each in table.checkpoints()] == ["Set-up"]


def test_every_change_raises_the_revision_and_it_is_saved():
    table = Table.new(TOY, SMUGGLER, "passive", 1, {})
    revisions = [table.revision]
    for change in (lambda: table.order("hide north"), table.undo, table.resign):
        change()
        revisions.append(table.revision)
    assert revisions == sorted(set(revisions))
    table.close()
    assert Table.open(table.path).revision == revisions[-1]


def test_a_watcher_is_not_told_of_the_opponents_secret_moves():
    table, watched = Table.new(TOY, "coastguard", "random", 1, {}), []
    table.play_on(watched.append)
    assert watched == []
    table.order("wait")
    table.hand_over(["game"])
    table.play_on(watched.append)
    assert watched[-1].result is not None
    assert {view.side for view in watched} == {"coastguard"}


def test_a_replay_shows_the_same_board_from_either_direction(played):
    replay = Replay(played[0].path)
    forwards = [replay.view(frame).to_dict() for frame in range(len(replay))]
    backwards = [replay.view(frame).to_dict() for frame in reversed(range(len(replay)))]
    assert forwards == backwards[::-1]
    assert list(dict.fromkeys(each["position"]["earned"] for each in forwards)) == [0, 3, 5, 8]
    assert all(len(each["log"]) >= frame for frame, each in enumerate(forwards))


def test_a_replay_never_shows_a_turn_otherwise_than_it_was_played(played):
    path = played[0].path
    save = json.loads(path.read_text())
    save["files"] = {name: text.replace("south,3", "south,7") for name, text in save["files"].items()}
    path.write_text(json.dumps(save))
    replay = Replay(path)
    assert replay.last.data.worth["south"] == 7
    assert {replay.view(frame).position.earned for frame in range(len(replay))} <= {0, 3, 5, 8}


@pytest.mark.parametrize("scenario", [box.default_scenario for box in SHELF.values()])
def test_each_game_goes_back_to_a_saved_checkpoint(scenario, tmp_path):
    game, agent, starts = fof.new_game(scenario, seed=1), fof.load_agent("passive", scenario), []
    while len(starts) < 3:
        if len(game.checkpoints) > len(starts):
            starts.append(fingerprint(game))
        else:
            game.apply(agent.act(game.view(game.to_act)))
    fof.save(game, tmp_path / "game.json")
    loaded = fof.load(tmp_path / "game.json")
    assert [fingerprint(go_back(loaded, index)) for index in range(3)] == starts
