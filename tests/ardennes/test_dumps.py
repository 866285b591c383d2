"""Fuel dumps (32)."""

import pytest

from fof.games.ardennes import dumps
from fof.games.ardennes.terms import Dump
from tests.ardennes.positions import Position, column


def with_dumps(stacks, turn=5):
    sites = 'dumps = ["1515", "1520", "2020"]\n'
    position = Position(stacks, turn=turn, sites=sites, options={"fuel_dumps": True}, primary=column(15))
    position.state.luck.supply(position.board.hex("1515"))
    dumps.hide(position.state)
    return position


@pytest.mark.rule("32.1")
def test_the_dumps_are_secret_until_a_german_comes_alongside():
    position = with_dumps({1523: "gTank"}).phase("German movement")
    assert position.game.view("german").to_dict()["position"]["dump_hex"] is None
    assert position.game.view("allied").to_dict()["position"]["dump_hex"] == "1515"
    position.do("move gTank, to 1512")
    assert [each["real"] for each in position.events("dump revealed")] == [False, True]
    assert position.where("gTank") == "1516"
    assert "1515" not in position.offered("to")


@pytest.mark.rule("32.2")
def test_a_captured_dump_spares_the_germans_two_fuel_phases():
    position = (
        with_dumps({1517: "gInf"}).phase("German movement").do("move gInf, to 1516").phase("German combat")
    )
    position.do("attack 1515, all, pass", 2)
    assert position.events("battle")[0]["defense"] == 2
    assert position.state.dump is Dump.CAPTURED
    for turn, rolls in ((7, 0), (8, 0), (9, 2)):
        position.state.turn = turn
        assert len(position.phase("German fuel shortage", *[1] * rolls).events("fuel roll")) == rolls


@pytest.mark.rule("32.2")
@pytest.mark.parametrize(("raid", "then"), [("1515", "1012"), ("1514", "1522")], ids=["retaken", "cut off"])
def test_a_captured_dump_is_no_use_unless_it_is_kept_with_a_road(raid, then):
    position = with_dumps({1517: "gInf", 1613: "aCav"}).phase("German movement").do("move gInf, to 1516")
    position.phase("German combat").do("attack 1515, all, pass", 2).put("gInf", "2222")
    position.phase("Allied movement").do(f"move aCav, to {raid}").put("aCav", then)
    position.state.turn = 7
    assert len(position.phase("German fuel shortage", 1, 1).events("fuel roll")) == 2


@pytest.mark.rule("32.3")
@pytest.mark.parametrize(("phase", "needs"), [("Allied bridges", 4), ("German combat", 2)])
def test_a_dump_burns_like_a_bridge(phase, needs):
    for die, dump in ((needs, Dump.ABSENT), (needs + 1, Dump.GUARDED)):
        position = with_dumps({1517: "gBn"}).phase("German movement").do("move gBn, to 1516").phase(phase)
        position.do("attack 1515, all, burn" if phase == "German combat" else "burn", die, 6)
        assert position.state.dump is dump


@pytest.mark.rule("32.3")
def test_the_dumps_go_after_turn_6():
    assert with_dumps({}, turn=5).phase("Allied victory check").state.hidden_dumps
    assert not with_dumps({}, turn=6).phase("Allied victory check").state.hidden_dumps
