import json

from click.testing import CliRunner

import fof
from fof.cli.commands import main

MISSION = "fof/keep-up-the-fire"


def run(*words, typed=None):
    return CliRunner().invoke(main, [str(word) for word in words], typed, catch_exceptions=False)


def test_a_sound_folder_passes_and_a_file_that_nothing_reads_is_noted(exported):
    folder = exported(MISSION)
    (folder.path / "tables/rule.toml").write_text("attempt_cards = 3")
    result = run("check", folder.path)
    assert result.exit_code == 0
    assert "tables/rule.toml: [files] does not name this file" in result.stdout


def test_mistakes_come_a_line_each_or_as_json_and_from_any_command(exported):
    folder = exported(MISSION)
    folder.edit("tables/rules.toml", "attempt_cards", "atempt_cards")
    folder.edit("decks/data/action.csv", "crosshairs", "crosshair")
    result = run("check", folder.path / "tables/rules.toml", "--json")
    assert result.exit_code == 1
    assert {
        "file": "tables/rules.toml",
        "line": folder.line_of("tables/rules.toml", "atempt"),
        "key": "atempt_cards",
        "problem": "unknown key 'atempt_cards'; did you mean 'attempt_cards'?",
    } in json.loads(result.stdout)["mistakes"]
    assert len(run("arena", folder.path, "random").stderr.splitlines()) == 3


def test_what_shows_only_at_the_set_up_is_found_too(exported):
    folder = exported("eastfront/s42", {"opening.axis.forces.infantry": [1, 4]})
    result = run("check", folder.path)
    assert result.exit_code == 1
    assert "no block is left to stand in" in result.stdout


def test_a_save_is_checked(tmp_path):
    path = tmp_path / "game.json"
    fof.save(fof.new_game(MISSION, 1), path)
    assert run("check", path).exit_code == 0
    path.write_bytes(path.read_bytes()[:-50])
    assert "not a whole fof save" in json.loads(run("check", path, "--json").stdout)["mistakes"][0]["problem"]


def test_a_campaigns_mission_is_played_by_its_own_file(exported):
    mission = exported("fof/normandy").path / "normandy-3.toml"
    assert "Saved." in run("play", mission, typed="quit\n").stdout


def test_values_lists_keys_as_set_takes_them():
    line = run("values", MISSION, "saved", "command", "green").stdout.strip()
    assert line == "rules.command.most_saved.green=3"
    assert run(
        "values", MISSION, "command.most_saved.green", "--set", line.replace("3", "4")
    ).stdout.endswith("4\n")
