import pickle

import pytest

import fof
from fof.core.catalog import load_scenario, presenter_of
from fof.core.ruleset import plain
from tests.data.opening import opening
from tests.toy_game import TOY

BALTAP = "nato/baltap-1983"


def test_options_are_read_from_text():
    assert fof.new_game(TOY, seed=1, options={"fine": "4"}).data.fine == 4


@pytest.mark.parametrize(
    ("scenario", "key", "value", "found"),
    [
        (BALTAP, "general.stacking_limit", "5", lambda s: s.rules.stacking_limit == 5),
        (BALTAP, "Stacking-Limit", 5, lambda s: s.rules.stacking_limit == 5),
        (BALTAP, "results.1:4.6", "-/D1", lambda s: s.combat.columns[0].results[5].defender_loss == 1),
        (BALTAP, "rail_capacity", [1, 2], lambda s: s.movement.limits.rail_capacity == (1, 2)),
        (
            BALTAP,
            "combat.terrain.marsh.shift",
            "-3",
            lambda s: -3 in [g.shift for g in s.combat.terrain.values()],
        ),
        (BALTAP, "16GT.full", "9-1-1", lambda s: s.counter_named["16GT"].faces[-1].attack == 9),
        (BALTAP, "hexes.215.terrain", "forest", lambda s: s.board.terrain[s.board.hex("0215")] == "forest"),
        (
            "eastfront/s42",
            "half_years.Summer '42.air",
            "[3, 0]",
            lambda s: s.half_year(s.start).air == (3, 0),
        ),
        ("ardennes/six-turn", "last_turn", "4", lambda s: s.last_turn == 4),
        ("fof/normandy-1", "action_deck.50.activated", "9", lambda s: s.action_cards[49].activated == 9),
        ("fof/normandy-1", "units.us_hmg.steps", "1", lambda s: s.unit_types["us_hmg"].steps == 1),
        ("fof/normandy-1", "mission.turns", "12", lambda s: s.mission.turns == 12),
    ],
)
def test_any_one_value_can_be_changed(scenario, key, value, found):
    assert found(load_scenario(scenario, {key: value}))


def test_a_campaign_passes_a_change_to_every_mission_or_to_the_one_named():
    missions = load_scenario("fof/normandy", {"fire.mines": -2, "normandy-2.mission.turns": 7}).missions
    assert {mission.constants.fire.mines for mission in missions.values()} == {-2}
    assert [name for name, mission in missions.items() if mission.mission.turns == 7] == ["normandy-2"]
    assert pickle.loads(pickle.dumps(missions["normandy-2"])).mission.turns == 7


@pytest.mark.parametrize(
    ("scenario", "key", "value", "cause"),
    [
        (TOY, "fin", 1, "did you mean 'fine'"),
        (TOY, "fine", "x", "like 1"),
        (BALTAP, "stacking_limt", 3, "did you mean 'general.stacking_limit'"),
        (BALTAP, "combat.shift_limt", 3, "did you mean 'shift_limit'"),
        (BALTAP, "counters.10TG.full", "1-1-1", "did you mean 'counters.10GT.full'"),
        (BALTAP, "shift", 1, "could mean 'combat.fortified.shift' or"),
        (BALTAP, "stacking_limit", "lots", "--set stacking_limit: 'lots' is not a whole number"),
        (BALTAP, "files.hexes", "other.csv", "no such option or value"),
        ("fof/normandy", "fire_mines", 1, "no such option or value"),
    ],
)
def test_a_wrong_key_or_value_is_refused(scenario, key, value, cause):
    with pytest.raises(fof.BadChoice, match=cause):
        load_scenario(scenario, {key: value})


def test_a_change_is_in_the_hash_the_briefing_and_the_save(tmp_path):
    game = fof.new_game(BALTAP, 1, {"stacking_limit": 6})
    fof.save(game, tmp_path / "save.json")
    again = fof.load(tmp_path / "save.json")
    assert again.data.rules.stacking_limit == 6
    assert again.data.sources.digest == game.data.sources.digest != load_scenario(BALTAP).sources.digest
    briefing = [plain(line) for line in presenter_of(again.data).briefing(again.view("wp"))]
    assert "Changed for this game: stacking_limit=6." in briefing


def test_an_export_has_the_changes_written_in_and_keeps_the_comments(exported):
    changes = {"attempt_cards": 3, "action_deck.1.initiative": 9, "normandy-1.mission.turns": 5}
    folder = exported("fof/normandy", changes)
    assert "attempt_cards = 3  # 4.2" in (folder.path / "tables/rules.toml").read_text("utf-8")
    assert folder.load().first.mission.turns == 5
    assert opening(folder.path) == opening("fof/normandy", changes)
