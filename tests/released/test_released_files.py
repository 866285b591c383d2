"""What users stored with any release must open, whole, and play on. Never change the files here."""

import json
import shutil
import warnings

import pytest

import fof
from fof.core.agent import let_agents_play
from fof.table.table import Table
from tests.released.record import HERE, WEIGHTS_FOR, facts, give_orders

RELEASES = sorted(path.parent for path in HERE.glob("*/expected.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.mark.parametrize("save", sorted(HERE.glob("*/saves/*.json")), ids=lambda path: path.stem)
def test_a_save_opens_where_it_was_left_and_plays_on(save, tmp_path):
    expected = json.loads((save.parent.parent / "expected.json").read_text("utf-8"))[save.name]
    with warnings.catch_warnings():
        warnings.simplefilter("error", fof.SaveRewound)
        table = Table.open(shutil.copyfile(save, tmp_path / save.name))
    assert facts(table.view()) == expected
    assert table.branch(table.checkpoints()[1]).is_file()
    give_orders(table, 30)
    table.close()
    assert len(fof.load(table.path).view(table.side).log) > expected["events"]


@each_release
def test_an_exported_scenario_is_played_with_its_change(release):
    game = fof.new_game(release / "scenario", seed=1)
    let_agents_play(game, {"us": fof.load_agent("passive", release / "scenario")})
    assert game.turn == 7


@each_release
def test_a_weights_file_plays_a_game(release):
    game = fof.new_game(WEIGHTS_FOR, seed=1)
    agents = {side: fof.load_agent(release / "weights.safetensors", WEIGHTS_FOR) for side in game.sides}
    let_agents_play(game, agents)
    assert game.result is not None


def test_this_release_has_been_recorded():
    assert fof.__version__ in [release.name for release in RELEASES]
