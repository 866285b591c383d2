import csv
import json

import pytest
from click.testing import CliRunner

from fof.cli import main
from fof.cli.campaigns import _as_csv
from fof_training import campaigns

BATCH = ("campaign", "normandy", "--agent", "passive", "--runs", 3, "--seed", 1)


def run(*arguments, typed=()):
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(main, [str(each) for each in arguments], input=lines, catch_exceptions=False)


def test_a_batch_gives_a_row_for_each_attempt_whatever_the_workers(tmp_path):
    report = json.loads(run(*BATCH, "--json", "--workers", 1, "--csv", tmp_path / "runs.csv").stdout)
    assert json.loads(run(*BATCH, "--json", "--workers", 2).stdout) == report
    # A company that never moves fails both attempts at Trévières.
    expected = [(number, "fof/normandy-1", attempt) for number in (1, 2, 3) for attempt in (1, 2)]
    with (tmp_path / "runs.csv").open(newline="") as file:
        assert [
            (int(row["run"]), row["mission"], int(row["attempt"])) for row in csv.DictReader(file)
        ] == expected
    (mission,) = report["missions"]
    assert (mission["reached"]["share"], mission["won"]["share"], mission["attempts"]["mean"]) == (1, 0, 2)


def test_a_stopped_batch_keeps_its_finished_runs_and_goes_on(monkeypatch):
    play_run, played = campaigns.play_run, []

    def stopped_once(batch, number):
        played.append(number)
        if played == [1, 2, 3]:
            raise KeyboardInterrupt
        return play_run(batch, number)

    monkeypatch.setattr(campaigns, "play_run", stopped_once)
    stopped = run(*BATCH, "--workers", 1)
    assert (stopped.exit_code, "0 of 2" in stopped.stdout) == (130, True)
    assert "0 of 3" in run(*BATCH, "--workers", 1).stdout
    assert played == [1, 2, 3, 3]


def test_a_house_rule_is_compared_on_the_same_seeds(tmp_path):
    run("export", "fof/normandy", tmp_path / "house")
    mission = tmp_path / "house" / "normandy-1.toml"
    mission.write_text(mission.read_text("utf-8").replace("reattempts = 1", "reattempts = 0"), "utf-8")
    both = (*BATCH, "--workers", 1, "--against", tmp_path / "house")
    report = json.loads(run(*both, "--json", "--csv", tmp_path / "runs.csv").stdout)
    assert report["seeds"] == report["against"]["seeds"] == [1, 3]
    assert report["changes"]["missions"][0]["attempts"] == {"mean": -1, "interval": [-1, -1]}
    with (tmp_path / "runs.csv").open(newline="") as file:
        assert [row["rules"] for row in csv.DictReader(file)].count("fof/normandy") == 6
    assert "-1.0 ± 0.0" in run(*both).stdout


def test_a_run_can_be_saved_and_replayed():
    assert "fof replay normandy-game-1" in run(*BATCH, "--workers", 1, "--save-run", 2).stderr
    shown = run("replay", "normandy-game-1").stdout
    assert shown.index("Mission 1 begins") < shown.index("failed after 2 attempts") < shown.index("relieved")


def test_a_campaign_resumes_where_it_was_left():
    first = run("campaign", "normandy", "--seed", 1, typed=["standing bookkeeping commander", "auto mission"])
    assert "Mission 2 of 7" in first.stdout
    again = run("campaign", "normandy").stdout
    assert "Carrying on with normandy-game-1" in again
    assert "Mission 2 of 7" in again
    assert "normandy-game-2" in run("campaign", "normandy", "--new").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["normandie"], "did you mean 'normandy'"),
        (["normandy", "--mode", "hard"], "did you mean 'hardcore'"),
        (["normandy", "--runs", "3"], "need --agent"),
        (["normandy", "--agent", "script", "--runs", "3", "--save-run", "4"], "from 1 to 3"),
    ],
)
def test_a_mistake_gives_one_line(arguments, cause):
    (line,) = run("campaign", *arguments).stderr.splitlines()
    assert cause in line


def test_a_folders_name_stays_text_in_a_spreadsheet():
    assert _as_csv([{"rules": "=cmd()", "won": True, "points": -2}]).splitlines()[1] == b"'=cmd(),1,-2"
