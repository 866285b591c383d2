"""The levels at the table: thinking time, what a commander remembers, and its hints."""

import json

import pytest
from click.testing import CliRunner

import fof
from fof.cli import main
from fof.table.table import Table
from fof_agents import search
from tests.agents.networks import advise_the_toy
from tests.toy_game import COASTGUARD, TOY

EDELWEISS = "eastfront/edelweiss"


def first_landing(table):
    table.play_on()
    table.order("wait")
    return next(event.data["landing"] for event in table.view().log if event.kind == "sailed")


def test_thinking_time_reaches_the_opponent_and_is_saved(monkeypatch):
    advise_the_toy(monkeypatch)
    monkeypatch.setattr(search.time, "monotonic", iter(range(10**6)).__next__)
    assert first_landing(Table.new(TOY, COASTGUARD, "script+search", 1, {}))
    hurried = Table.new(TOY, COASTGUARD, "script+search", 1, {}, think=2)
    hurried.close()
    assert not first_landing(Table.open(hurried.path))


def test_a_game_that_is_reopened_after_every_order_plays_on_identically():
    def played(reopen):
        table = Table.new(EDELWEISS, "soviet", "easy", 1, {})
        table.play_on()
        while table.view().turn < 3:
            table.take(table.hint())
            table.play_on()
            if reopen:
                table.close()
                table = Table.open(table.path)
        return table.view().to_dict()

    assert played(reopen=True) == played(reopen=False)


def test_the_default_is_normal_and_a_hint_rates_the_position():
    said = CliRunner().invoke(main, ["play", EDELWEISS, "--seed", "1"], input="hint\nquit\n").stdout
    assert "against normal" in said
    assert "The commander rates the position" in said


@pytest.mark.parametrize("seconds", ["-1", "nan", "inf", "soon"])
def test_a_thinking_time_that_is_no_time_is_refused(seconds):
    done = CliRunner().invoke(main, ["play", EDELWEISS, "--think", seconds])
    assert done.exit_code == 2
    assert "--think" in done.stderr


def test_a_save_with_such_a_time_is_refused():
    table = Table.new(TOY, COASTGUARD, "random", 1, {})
    table.close()
    saved = json.loads(table.path.read_text())
    saved["table"]["think"] = -1
    table.path.write_text(json.dumps(saved))
    with pytest.raises(fof.BadFile, match="think"):
        Table.open(table.path)
