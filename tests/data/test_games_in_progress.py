from contextlib import closing
from random import Random

import pytest

import fof
from fof.core import save_format
from fof.core.data import built_in
from fof.core.mending import SaveMended
from fof.core.saves import read_save
from fof.table.table import Table

MISSION = "fof/keep-up-the-fire"


def played(scenario, decisions=30):
    game, random = fof.new_game(scenario, 2), Random(2)
    for _ in range(decisions):
        game.apply(random.choice(game.legal_actions()))
    return game


def test_a_save_keeps_its_own_data_when_the_built_in_files_are_corrected(tmp_path, monkeypatch):
    fof.save(played(MISSION), tmp_path / "save.json")
    texts = built_in.texts(MISSION)
    monkeypatch.setitem(texts, "rules", texts["rules"].replace("attempt_cards = 2", "attempt_cards = 4"))
    assert fof.new_game(MISSION, 1).data.constants.attempt_cards == 4
    assert fof.load(tmp_path / "save.json").data.constants.attempt_cards == 2


def saved_by_an_earlier_fof(path, game, edits):
    fof.save(game, path)
    file = read_save(path)
    for key, old, new in edits:
        assert old in file.files[key]
        file.files[key] = file.files[key].replace(old, new)
    path.write_bytes(save_format.encode(file))
    return path


def test_stored_files_are_mended_for_a_later_loader_and_keep_their_values(exported, tmp_path):
    game = played(exported("nato/baltap-1983", {"supply_link": 9}).path)
    edits = [
        ("general", "refugee_turns = 3", "since_dropped = 1"),
        ("ports", "capacity,river", "capacity,river,since_dropped"),
        ("scenario", 'air = "tables/air.toml"', ""),
    ]
    path = saved_by_an_earlier_fof(tmp_path / "save.json", game, edits)
    with pytest.warns(SaveMended, match="brought up to date"):
        again = fof.load(path)
    assert (again.data.rules.supply_link, again.data.rules.refugee_turns) == (9, 3)
    assert again.state.to_data() == game.state.to_data()


def test_stored_files_past_mending_give_way_to_todays(tmp_path):
    game = played(MISSION)
    path = saved_by_an_earlier_fof(
        tmp_path / "save.json", game, [("rules", "attempt_cards = 2", "another notation")]
    )
    with pytest.warns(SaveMended, match="today's data files"):
        assert fof.load(path).state.to_data() == game.state.to_data()


def test_a_chart_is_applied_to_a_game_in_progress(own_chart):
    with closing(Table.new("nato/baltap-1983", "wp", "passive", 1, {})) as table:
        table.order("default")
        before = table.view()
        own_chart("nato/tables/combat.toml", "flank_shift = 2")
        assert table.update_data({"support_shift": 3})
        assert (table.view().log, table.view().legal_actions()) == (before.log, before.legal_actions())
    combat = fof.load(table.path).data.combat
    assert (combat.flank_shift, combat.support_shift) == (2, 3)


def test_a_change_that_would_rewrite_the_present_phase_waits_for_its_end():
    with closing(Table.new(MISSION, None, None, 1, {})) as table:
        table.order("default")
        told = table.view().log
        assert not table.update_data({"command.no_contact": 5})
        while table.update_waits:
            assert table.view().data.constants.command.no_contact == 1
            table.take(table.hint())
        assert table.view().log[: len(told)] == told
    assert fof.load(table.path).data.constants.command.no_contact == 5


@pytest.mark.parametrize(
    ("changes", "error"),
    [({"chemical": True}, "keeps the option"), ({"21MR.name": "X", "21MR.unit": "X"}, "keep its units")],
)
def test_a_game_keeps_its_options_and_its_units(changes, error):
    with closing(Table.new("nato/baltap-1983", "wp", "passive", 1, {})) as table:
        with pytest.raises(fof.FofError, match=error):
            table.update_data(changes)
        table.order("default")
