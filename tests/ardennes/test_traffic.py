"""Traffic markers and roadblocks (24, 33)."""

import pytest

from fof.games.ardennes import control, supply, traffic
from fof.games.ardennes.terms import ALLIED, GERMAN
from tests.ardennes.positions import Position, column

SIX_JAMS = "jam 2211, jam 2213, jam 2215, jam 2217, jam 2219, jam 2221"  # markers 6 down to 1


def jams(position, side):
    return position.board.numbers(traffic.jams(position.state, side))


@pytest.mark.rule("24.1", "24.3")
@pytest.mark.example("58")
@pytest.mark.parametrize(("dice", "cleared"), [((2, 4), {"2219", "2215"}), ((3, 3), {"2217"})])
def test_two_dice_take_traffic_markers_off(dice, cleared):
    position = Position({}).phase("Allied traffic").do(SIX_JAMS, *dice)
    assert set(SIX_JAMS.replace("jam ", "").split(", ")) - set(jams(position, ALLIED)) == cleared


@pytest.mark.rule("24.4")
def test_markers_go_anywhere_but_beside_each_other_or_in_a_bottleneck():
    position = (
        Position({1515: "gBn"}, sites='bottlenecks = ["2020"]\n').phase("Allied traffic").do("jam 1515")
    )
    assert position.refuses("jam 1516", "24.4")
    assert position.refuses("jam 2020", "24.4")
    assert len(position.offered("jam")) == 300 - 7 - 1


@pytest.mark.rule("24.5", "33.4")
@pytest.mark.parametrize(
    ("side", "turn", "has_them"), [("Allied", 1, True), ("German", 2, False), ("German", 3, True)]
)
def test_when_each_side_gets_its_markers(side, turn, has_them):
    position = Position(
        {1511: "aBn", 1523: "gBn"}, turn=turn, options={"roadblocks": True}, primary=column(15)
    )
    position.phase(f"{side} traffic")
    assert bool(position.offered("jam")) == bool(position.offered("block")) == has_them


@pytest.mark.rule("24.6")
@pytest.mark.example("59")
def test_german_markers_retire_in_order_each_afternoon_from_turn_8():
    position = Position({}, turn=7).phase("German traffic").do(SIX_JAMS, 6, 6)
    for turn, highest in ((8, "2219"), (9, "2219"), (10, "2217")):
        position.state.turn = turn
        position.phase("German traffic")
        assert max(jams(position, GERMAN)) == highest
        assert position.state.traffic[GERMAN].count(-1) == 1


def roadblocked():
    position = Position(
        {1512: "aBn", 1520: "gTank"},
        {"1516": "town victory"},
        options={"roadblocks": True},
        primary=column(15),
    )
    return position.phase("Allied traffic")


@pytest.mark.rule("33.2")
def test_a_roadblock_goes_within_four_road_hexes_and_apart_from_other_markers():
    position = roadblocked()
    assert position.offered("block") == set(column(15, 10, 16).split())
    assert position.do("jam 1510, block 1516").offered("block") == {"1512", "1513", "1514"}
    assert not position.do("block 1513").offered("block")


@pytest.mark.rule("33.1")
def test_a_roadblock_slows_the_enemy_and_cuts_his_road():
    position = roadblocked().do("block 1515, done")
    position.state.held = position.board.hexes(["1516"])
    assert not position.has(supply.Lines(position.state, GERMAN).roads, "1515")
    assert not position.has(supply.Lines(position.state, GERMAN).supplied, "1512")
    assert position.phase("German movement").cost("gTank", 1515) == 2.5 + 2


@pytest.mark.rule("33.1", "30.1")
def test_a_roadblock_holds_its_hex_as_a_unit_would():
    position = roadblocked().do("block 1516, done")
    position.state.held = position.board.hexes(["1516"])
    assert position.has(control.controlled(position.state, ALLIED), "1516")


@pytest.mark.rule("33.3")
def test_a_roadblock_goes_when_overrun_cut_off_or_lifted():
    overrun = roadblocked().do("block 1515, done").phase("German movement").do("move gTank, to 1515")
    assert overrun.state.roadblocks[ALLIED] == 0
    assert (
        roadblocked()
        .do("block 1515, done")
        .put("gBn", "1510")
        .phase("Allied traffic")
        .state.roadblocks[ALLIED]
        == 0
    )
    assert "1516" in roadblocked().do("block 1515, done").phase("Allied traffic").do("lift 1515").offered(
        "block"
    )
