"""Night turns and replacements (25, 27.5)."""

import pytest

from fof.games.ardennes.units import DISRUPTED, ENGAGED, NIGHT, OUT_OF_SUPPLY
from tests.ardennes.positions import Position, column

NIGHT_MOVE = "Allied night movement"


@pytest.mark.rule("25.3")
def test_three_stacks_rest_in_the_afternoon_and_act_at_night():
    stacks = {1515: "aBn aTank", 1516: "gBn", 1815: "aBn2", 2015: "aBn3", 2215: "aCav", 2220: "aGreen"}
    position = Position(stacks, turn=4, primary=column(18)).phase("Allied movement")
    position.do("night aBn, move aBn2, to 1816, night aBn2, night aBn3, night aTank")
    assert position.refuses("night aCav", "25.31")
    assert position.do("move aCav, to 2216").refuses("night aCav", "25.35")
    assert not position.do("done").phase("Allied combat").offered("attack")
    position.do("done").phase(NIGHT_MOVE)
    assert position.offered("move") == {"aBn", "aBn2", "aBn3", "aTank"}
    assert "1820" in position.destinations("aBn2")
    assert position.do("move aBn2").refuses("truck", "25.31")
    assert position.do("stay, done").phase("Allied night combat").offered("attack") == {"1516"}
    assert position.do("done").marks("aBn") == set()


@pytest.mark.rule("25.3")
@pytest.mark.parametrize(("turn", "units"), [(3, set()), (4, {"aBn"})])
def test_night_markers_are_placed_only_in_the_afternoon(turn, units):
    assert Position({1515: "aBn"}, turn=turn).phase("Allied movement").offered("night") == units


@pytest.mark.rule("25.3")
@pytest.mark.parametrize("marks", [ENGAGED, OUT_OF_SUPPLY, DISRUPTED])
def test_unfit_units_do_not_act_at_night(marks):
    assert (
        Position({1515: "aBn", 1516: "gBn"}, turn=4)
        .mark("aBn", NIGHT | marks)
        .phase("Allied night combat")
        .over
    )


@pytest.mark.rule("15.6", "25.3")
def test_there_are_no_jabos_at_night():
    position = Position({1515: "aBn", 1516: "gBn"}, turn=16).mark("gBn", NIGHT).phase("German night combat")
    assert not position.do("attack 1515, all", 4).events("Jabos")
    assert position.events("battle")


@pytest.mark.rule("27.5")
@pytest.mark.example("62")
def test_peiper_needs_no_marker_on_the_first_night_and_sweeps_others_along():
    stacks = {1519: "gPeiper", 1516: "gInf", 1515: "aBn", 2020: "gBn", 1514: "gInf2"}
    position = Position(stacks, turn=2, primary=column(15)).mark("gBn", NIGHT).phase("German night movement")
    assert position.offered("move") == {"gPeiper", "gBn"}
    position.do("move gPeiper, to 1516, done").phase("German night combat")
    assert position.do("attack 1515").offered("with") == {"gPeiper", "gInf"}
    assert "gPeiper" not in Position(stacks, turn=4).phase("German night movement").offered("move")


@pytest.mark.rule("25.2")
def test_a_replacement_restores_a_step_and_slows_the_unit_next_morning():
    position = Position({1515: "aInf(-)", 1516: "gBn", 2020: "aTank(-)"}, turn=2).phase(NIGHT_MOVE)
    assert position.refuses("replace aTank", "25.21")
    assert not position.do("replace aInf").unit("aInf").reduced
    assert len(position.phase("Allied movement").destinations("aInf")) == 5
    assert not position.do("done").phase("Allied combat").offered("attack")
    assert position.do("done").marks("aInf") == set()


@pytest.mark.rule("25.2")
def test_who_may_take_replacements():
    stacks = {
        1515: "aInf(-)",
        1615: "aInf2(-)",
        1715: "bInf(-)",
        1815: "aTank(-)",
        1520: "gTiger(-)",
        1620: "gTank(-)",
    }
    position = Position(stacks, turn=8).mark("aInf2", OUT_OF_SUPPLY).put("aBn", "gone")
    assert position.phase(NIGHT_MOVE).offered("replace") & {
        "aInf",
        "aInf2",
        "bInf",
        "aTank",
        "aBn",
        "aGun",
    } == {"aInf", "aTank"}
    assert position.phase("German night movement").offered("replace") & {"gTiger", "gTank"} == {"gTank"}


@pytest.mark.rule("25.2")
@pytest.mark.parametrize("marks", [OUT_OF_SUPPLY, ENGAGED, DISRUPTED, NIGHT])
def test_an_unfit_unit_or_one_marked_for_the_night_takes_no_replacement(marks):
    position = Position({1515: "aInf(-)", 1615: "aInf2(-)"}, turn=2).mark("aInf", marks)
    assert position.phase(NIGHT_MOVE).refuses("replace aInf", "25.25")


@pytest.mark.rule("25.2")
def test_artillery_and_airborne_units_never_come_back():
    position = Position({1513: "aBn2"}, {"1513": "town"}, turn=8, primary=column(15)).phase(NIGHT_MOVE)
    assert {"aBn", "aGun", "aElite"} & position.offered("replace") == {"aBn"}


@pytest.mark.rule("25.2")
def test_a_unit_returns_within_five_hexes_of_its_corps():
    towns = {"1519": "town", "1520": "town"}
    position = Position({1514: "aBn2"}, towns, turn=2, primary=column(15)).phase(NIGHT_MOVE)
    assert {"1519", "1520"} & position.do("replace aBn").offered("at") == {"1519"}


@pytest.mark.rule("25.2")
def test_an_eliminated_unit_returns_in_a_safe_supplied_town_near_its_corps():
    towns = {"1513": "town", "1517": "town", "1523": "town", "1514": "village", "1715": "town"}
    position = Position({1516: "aBn2", 1618: "gBn"}, towns, turn=2, primary=column(15)).phase(NIGHT_MOVE)
    assert position.do("replace aBn").where("aBn") == "1513"


@pytest.mark.rule("25.2")
@pytest.mark.example("60")
def test_a_regiment_returns_only_in_place_of_a_fit_remnant():
    assert (
        Position({1515: "aRem", 1616: "aCC(-)", 1513: "aInf2(-)"}, turn=2)
        .mark("aRem", ENGAGED)
        .phase(NIGHT_MOVE)
        .refuses("replace aInf", "25.23")
    )
    position = Position({1515: "aRem"}, turn=2).phase(NIGHT_MOVE).do("replace aInf")
    assert (position.where("aInf"), position.unit("aInf").reduced, position.where("aRem")) == (
        "1515",
        True,
        "unused",
    )
