import fnmatch
import json

import pytest
from click.testing import CliRunner

import fof
from fof.cli.commands import main
from fof.core.catalog import campaign_ids, load_scenario, presenter_of
from fof.core.data import built_in
from fof.core.data.changes import plain_key, targets_of
from fof.core.data.documents import Document
from fof.core.data.exporting import starting_copy
from fof.core.ruleset import plain
from fof.core.shelf import SHELF
from fof_training.arena import provenance

BALTAP = "nato/baltap-1983"
MOVEMENT = "nato/tables/movement.toml"
INTERCEPTION = """[interception.columns."Strategic Surprise"]
wp = { friendly = [1, 1, 1], contested = [2, 2, 2], enemy = [3, 3, 3] }"""


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def designed(scenario):
    game = fof.new_game(scenario, 1)
    text = " ".join(map(plain, presenter_of(game.data).briefing(game.view(game.sides[0]))))
    return text.partition("Designed here")[2].partition("From your own")[0]


def test_a_chart_is_entered_once_for_every_scenario_that_uses_it(own_chart):
    ours = load_scenario(BALTAP)
    own_chart(MOVEMENT, "[limits]\nrail_range = 7")
    for name in (BALTAP, "nato/baltap-1988"):
        limits = load_scenario(name).movement.limits
        assert (limits.rail_range, limits.rail_capacity) == (7, ours.movement.limits.rail_capacity)
    assert load_scenario(BALTAP, {"charts": "false"}) is ours


def test_a_chart_reaches_a_campaigns_missions_and_a_table_replaces_ours(own_chart):
    deck = load_scenario("fof/normandy-1").sources.texts["action_deck"]
    own_chart("fof/decks/data/action.csv", deck.replace("\n1,6,", "\n1,9,").replace(",", ";"))
    own_chart("fof/normandy-2.toml", "[mission]\nturns = 7")
    missions = load_scenario("fof/normandy").missions
    assert {mission.action_cards[0].activated for mission in missions.values()} == {9}
    assert missions["normandy-2"].mission.turns == 7


def test_a_line_replaces_ours_whole_and_so_can_a_file(own_chart):
    own_chart("nato/tables/combat.toml", "[terrain]\nForest = { soft = 3 }")
    forest = load_scenario(BALTAP).combat.terrain["forest"]
    assert (forest.soft, forest.shift) == (3, 0)
    own_chart("ardennes/setups/16-december.toml", 'whole = true\n[stacks]\n1732 = ["741Tk"]')
    assert len(load_scenario("ardennes/six-turn").starts) == 1


def test_a_briefing_no_longer_calls_an_entered_table_designed(own_chart):
    run("chart", "nato", "movement")
    assert "interception table" in designed(BALTAP)  # a starting copy is still ours
    own_chart(MOVEMENT, INTERCEPTION)
    assert "interception table" not in designed(BALTAP)
    assert "movement costs" in designed(BALTAP)


def test_reports_saves_and_exports_record_the_charts(own_chart, exported, tmp_path):
    usual = provenance(load_scenario(BALTAP), [], range(1))
    path = own_chart("nato/tables/general.toml", "supply_link = 3")
    game = fof.new_game(BALTAP, 1)
    report = provenance(game.data, [], range(1))
    assert (usual["charts"], report["charts"]) == ([], ["charts/nato/tables/general.toml"])
    assert report["scenario_hash"] != usual["scenario_hash"]
    fof.save(game, tmp_path / "save.json")
    folder = exported(BALTAP)
    path.unlink()
    assert fof.load(tmp_path / "save.json").data.rules.supply_link == folder.load().rules.supply_link == 3


def test_a_program_is_told_when_charts_are_in_use(own_chart, caplog):
    own_chart("eastfront/edelweiss.toml", 'situation = "Mine."')
    fof.new_game("eastfront/edelweiss", 1)
    assert "Using your own charts/eastfront/edelweiss.toml" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (MOVEMENT, "\n[limits]\nrail_rang = 7", "charts/nato/tables/movement.toml, line 3, .*'rail_range'"),
        ("nato/movement.toml", "", "did you mean 'tables/movement.toml'"),
        (f"{MOVEMENT}.txt", "", "did you mean 'tables/movement.toml'"),
        ("nato/baltap-1983.toml", "[options]\nchemical = true", "a chart cannot change 'options'"),
        (MOVEMENT, "format = 9", "format 9 for a newer fof"),
    ],
)
def test_a_mistake_in_a_chart_is_never_ignored(own_chart, name, text, cause):
    own_chart(name, text)
    with pytest.raises(fof.BadFile, match=cause):
        load_scenario(BALTAP)


@pytest.mark.parametrize("box", SHELF.values(), ids=SHELF)
def test_starting_copies_change_nothing(own_chart, box):
    ours = load_scenario(box.default_scenario).sources
    for key in ours.files:
        own_chart(f"{ours.header.game}/{ours.name(key).replace(':', '/')}", starting_copy(ours, key))
    theirs = load_scenario(box.default_scenario).sources
    assert len(theirs.charts) == len(ours.files)
    assert theirs.origins == ours.origins


@pytest.mark.parametrize("name", [name for name in built_in.scenarios() if name not in campaign_ids()])
def test_each_designed_value_names_keys_that_exist(name):
    sources = load_scenario(name).sources
    documents = {key: file for key, file in sources.files.items() if isinstance(file, Document)}
    keys = [*sources.files, *(plain_key(target.key) for target in targets_of(documents))]
    for entry in sources.designed:
        assert not entry.keys or any(fnmatch.filter(keys, plain_key(key)) for key in entry.keys.split()), (
            entry
        )


def test_check_lists_the_charts_mistakes_or_what_they_change(own_chart):
    own_chart("ardennes/six-turn.toml", "points_to_win = 9")
    assert "differs from fof's own at scenario.points_to_win" in run("check").stdout
    own_chart("ardenes/six-turn.toml", "")
    result = run("check", "--json")
    assert result.exit_code == 1
    assert "did you mean 'ardennes'" in json.loads(result.stdout)["mistakes"][0]["problem"]


def test_the_starting_copy_is_never_overwritten(own_chart):
    path = own_chart(MOVEMENT, INTERCEPTION)
    assert "already" in run("chart", BALTAP, "movement.toml").stdout
    assert path.read_text() == INTERCEPTION
