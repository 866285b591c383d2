"""Breaking down and recombining (26)."""

import pytest

from fof.games.ardennes.units import DISRUPTED, ENGAGED, NIGHT, OUT_OF_SUPPLY
from tests.ardennes.positions import Position


@pytest.mark.rule("26.1", "26.3")
@pytest.mark.example("61")
def test_a_regiment_sheds_one_battalion_or_two():
    position = Position({1515: "aInf"}).phase("Allied movement").do("move aInf, split")
    assert position.unit("aInf").reduced
    position.do("move aInf, split")
    assert position.offered("move") == {"aRem", "aPiece", "aPiece2"}
    assert position.do("move aPiece, to 1519").unit("aPiece").steps == 1


@pytest.mark.rule("26.2")
def test_breakdowns_need_good_order_and_a_spare_counter():
    position = Position({1515: "aInf", 1715: "aInf2", 1915: "aSecond", 2115: "aCC"}).mark(
        "aSecond", DISRUPTED
    )
    assert (
        position.mark("aInf", ENGAGED | OUT_OF_SUPPLY)
        .phase("Allied movement")
        .do("move aSecond")
        .refuses("split", "26.2")
    )
    position.do("stay, move aInf, split, move aInf2, split")
    assert position.do("move aInf2").refuses("split", "26.2")


@pytest.mark.rule("26.2")
def test_a_unit_may_break_down_to_cover_its_disengagement():
    position = Position({1515: "aInf", 1516: "gInf"}).mark("aInf", ENGAGED).phase("Allied combat")
    position.do("split aInf, disengage aInf", 1).do("to 1513")
    assert position.where("aPiece") == "1515"


@pytest.mark.rule("26.4")
def test_a_battalion_rejoins_only_its_own_regiment():
    position = Position({1515: "aInf", 1516: "aInf2(-)"}).phase("Allied movement").do("move aInf, split")
    assert position.do("move aPiece, to 1516").refuses("join aPiece", "26.4")
    position.do("done").phase("Allied movement").do("move aPiece, to 1515, join aPiece")
    assert (position.unit("aInf").reduced, position.where("aPiece")) == (False, "unused")
    assert position.refuses("move aInf", "11.1")


@pytest.mark.rule("26.2", "25.3")
def test_a_unit_may_break_down_at_night_to_attack_two_hexes():
    position = Position({1515: "aInf", 1516: "gBn", 1514: "gSS"}, turn=4).mark("aInf", NIGHT)
    position.phase("Allied night combat").do("split aInf, attack 1516, with aInf, go", 5)
    assert position.do("attack 1514").offered("with") == {"aPiece"}


@pytest.mark.rule("26.3", "27.6", "11.10")
def test_a_piece_keeps_its_regiments_limits():
    second = Position({1515: "aSecond"}, turn=2).phase("Allied movement").do("move aSecond, split")
    assert len(second.destinations("aPiece")) == 18
    piece = "gPiece,german,infantry,,breakdown,,,2-2-3,1,,,,,breakdown\n"
    zoned = Position({1515: "gInf"}, turn=4, more=piece, armies=lambda n: "6PzA" if n[2:] >= "15" else "5PzA")
    assert zoned.phase("German movement").do("move gInf, split, move gPiece").refuses("to 1514", "11.10")
