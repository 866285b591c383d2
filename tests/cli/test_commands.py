import json

import pytest
from click.testing import CliRunner

import fof
from fof.cli import main
from fof.core.shelf import SHELF
from tests.toy_game import TOY

BALTAP = "nato/baltap-1983"


def run(*arguments, typed=()):
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(main, [str(each) for each in arguments], input=lines, catch_exceptions=False)


def play_toy(*typed):
    return run("play", TOY, "--opponent", "passive", "--seed", 1, typed=typed).stdout


def test_scenarios_are_listed():
    assert [each["id"] for each in json.loads(run("scenarios", "--json").stdout)] == fof.scenarios()
    assert BALTAP in run("scenarios").stdout


def test_a_game_is_played_from_briefing_to_result():
    shown = play_toy("hide north", *["sail south"] * 3)
    in_order = ["Run the cargo", "Where do you hide", "worth 3", "sailed: south", "You win", "earned 9"]
    assert sorted(in_order, key=shown.index) == in_order


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (["hide north", "sail inland"], "No: to inland: boats sail only to coves (rule 2)"),
        (["hide north", "undo"], "Taken back."),
        (["undo"], "No: nothing to undo"),
        (["help"], "Hide the cargo."),
        (["help wiat"], "did you mean 'wait'"),
        (["look South"], "Worth 3"),
        (["hide east", "units"], "Cargo: east"),
        (["log many"], "No: log takes a number"),
        (["[bold]\x1b[2J"], "smuggler> [bold] [2J"),
    ],
)
def test_the_prompt_answers(typed, answer):
    assert answer in play_toy(*typed)


def test_a_game_is_listed_and_resumed_with_a_recap():
    assert "fof play toy-game-1" in play_toy("hide north", "sail east", "quit")
    (listed,) = json.loads(run("saves", "--json").stdout)
    assert (listed["name"], listed["turn"], listed["result"]) == ("toy-game-1", 2, None)
    shown = run("play", "toy-game-1", typed=["sail south", "wait"]).stdout
    assert shown.index("Recap") < shown.index("sailed: east") < shown.index("earned 5")


def test_a_damaged_save_does_not_hide_the_others(fof_home):
    play_toy()
    (fof_home / "saves" / "torn.json").write_text("{")
    shown = run("saves").stdout
    assert "toy-game-1" in shown
    assert "cannot be opened" in shown


def test_play_without_a_name_offers_a_menu():
    shown = run("play", typed=["99", "1"]).stdout
    assert "Type a number" in shown
    assert "briefing" in shown


@pytest.mark.parametrize(
    ("scenario", "side"),
    [("fof/normandy-1", "us"), ("fof/keep-up-the-fire", "us"), (BALTAP, "wp"), (BALTAP, "nato")],
)
def test_each_scenario_can_be_played_to_the_end_at_the_prompt(scenario, side):
    typed = ["help", "hint", "choices", "units", "auto", "auto turn", "auto game"]
    shown = run("play", scenario, "--side", side, "--seed", 1, typed=typed).stdout
    assert "Hint: " in shown
    assert "The game is over" in shown


def test_the_arena_reports_its_figures_and_how_to_repeat_them():
    arguments = ("arena", TOY, "random", "passive", "--games", 6, "--workers", 1, "--set", "fine=2")
    report = json.loads(run(*arguments, "--json").stdout)
    assert (report["seeds"], report["options"]) == ([1_000_000_000, 1_000_000_002], {"fine": 2})
    assert len(report["games"]) == 6
    assert f"pairs taken {report['standings'][0]['pairs']['taken']:g} of 3" in run(*arguments).stdout


@pytest.mark.parametrize("scenario", [box.default_scenario for box in SHELF.values()])
def test_an_exported_scenario_starts_the_same_game_and_is_never_overwritten(scenario, tmp_path):
    folder = tmp_path / "mine"
    run("export", scenario, folder)
    copied, built_in = (fof.new_game(name, seed=1) for name in (folder, scenario))
    assert copied.state.to_data() == built_in.state.to_data()
    assert "is not empty" in run("export", scenario, folder).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "nato"], "choose from nato/baltap-1983, "),
        (["play", "nato/baltap1983"], "did you mean 'nato/baltap-1983'"),
        (["play", BALTAP, "--side", "blue"], "unknown side 'blue'"),
        (["play", BALTAP, "--set", "gas"], "not KEY=VALUE"),
        (["play", __file__], "not a whole fof save"),
        (["arena", BALTAP, "scrpt"], "did you mean 'script'"),
        (["arena", BALTAP, "absent.safetensors"], "no such file"),
        (["arena", BALTAP, "random", "--games", "0"], "--games"),
        (["train", "natto"], "did you mean 'nato'"),
    ],
)
def test_a_mistake_gives_one_line_and_a_failing_exit(arguments, cause):
    result = run(*arguments)
    assert result.exit_code != 0
    (line,) = result.stderr.splitlines()
    assert cause in line
