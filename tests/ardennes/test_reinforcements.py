"""Reinforcements and the off-map boxes (13), and the special units (27)."""

import pytest

from tests.ardennes.positions import Position, column

DUE = "aNew,us,infantry,4,VIII,,,2-2-3,1,,,,,,,5,A B\n"
ENGINEERS = "".join(f"aEng{n},us,engineer,,army,,,1-2-3,1,,,,,,,5\n" for n in range(3))
MEUSE = [" ".join(f"26{row} 27{row}" for row in range(10, 25))]  # between columns 26 and 27


def off_map(places):
    return {place for place in places if not place.isdigit()}


@pytest.mark.rule("13.1", "2.6", "3.2")
@pytest.mark.example("28")
def test_a_reinforcement_enters_or_waits_or_blocks():
    assert Position({1520: "aBn"}, turn=4, more=DUE).phase("Allied movement").refuses("move aNew", "13.1")
    position = Position({}, more=DUE, primary=column(15)).phase("Allied movement")
    reach = position.destinations("aNew")
    assert off_map(reach) == {"box-SE", "block-A", "block-B"}
    assert position.cost("aNew", 1210) == position.cost("aNew", 1510) == 1
    assert "1522" in position.destinations("aNew", "strategic")
    assert position.do("done").where("aNew") == "box-SE"


@pytest.mark.rule("13.2")
@pytest.mark.example("29")
def test_engineers_appear_one_to_a_town_hex_and_move_tactically():
    towns = {"1515": "town", "1516": "town", "2020": "village", "2015": "town"}
    position = Position({2016: "gBn"}, towns, more=ENGINEERS).phase("Allied movement")
    assert position.offered("at") == {"1515", "1516"}
    position.do("at 1515, at 1516")
    assert position.where("aEng2") == "waiting"
    assert {"1513", "1512"} & position.destinations("aEng0") == {"1513"}


@pytest.mark.rule("8.3", "13.2")
def test_an_overstack_that_engineers_leave_costs_a_unit():
    position = Position({1515: "aInf"}, {"1515": "town"}, more=ENGINEERS).phase("Allied movement")
    assert position.do("at 1515, done").offered("lose") == {"aInf", "aEng0"}
    assert position.do("lose aEng0").where("aEng0") == "eliminated"


@pytest.mark.rule("13.3")
def test_artillery_arrives_fired():
    position = Position({}, more="aNew,us,artillery,,V,,,0-1-6,,,,,6,,,5,B\n").phase("Allied movement")
    assert "fired" in position.do("move aNew, to 1510").marks("aNew")


@pytest.mark.rule("13.4")
@pytest.mark.example("30")
def test_a_german_on_an_entry_hex_shuts_the_sector_until_six_factors_block_him():
    position = Position({1210: "gBn"}).put("aBn", "box-SE").put("aBn2", "block-A").put("aInf", "box-SE")
    assert position.phase("Allied movement").destinations("aBn") == {"block-A", "block-B", "block-C"}
    reach = position.do("move aInf, to block-A").destinations("aBn")
    assert {"1510", "1810", "box-SW"} <= reach
    assert "1210" not in reach


@pytest.mark.rule("13.4")
def test_five_factors_do_not_block():
    position = Position({1210: "gBn"}).put("aBn", "box-SE").put("aBn2", "block-A").put("aTank", "block-A")
    assert "1510" not in position.phase("Allied movement").destinations("aBn")


@pytest.mark.rule("3.2")
def test_only_the_east_maps_entry_hexes_have_blocking_positions():
    position = Position({}).put("aBn", "box-SW").phase("Allied movement")
    assert off_map(position.destinations("aBn")) == {"box-SE", "box-W"}


@pytest.mark.rule("13.5", "13.6")
def test_moves_from_a_box_and_from_a_blocking_position():
    position = Position({}).put("aBn", "box-SE").put("aBn2", "block-A").phase("Allied movement")
    assert off_map(position.destinations("aBn")) == {"box-SW", "block-A", "block-B", "block-C"}
    reach = position.destinations("aBn2")
    assert off_map(reach) == {"box-SE"}
    assert {"1210", "1810"} & reach == {"1210"}


@pytest.mark.rule("13.7")
def test_a_blocking_position_has_no_limit_no_zone_and_no_danger():
    position = (
        Position({1211: "gTank"}).put("aInf", "block-A").put("aInf2", "box-SE").phase("Allied movement")
    )
    position.do("move aInf2, to block-A, done")
    assert position.state.front(1).zoc == 0
    assert position.put("gTank", "1210").phase("German combat").over


@pytest.mark.rule("13.8")
def test_an_attack_onto_the_map_has_two_hexes_worth_and_guns_from_the_box():
    position = Position({1210: "gBn"}).put("aGun", "box-SE")
    assert position.put("aBn", "block-A").phase("Allied combat").over
    position.put("aInf", "block-A").put("aInf2", "block-A").phase("Allied combat")
    position.do("attack 1210, with aInf, with aInf2, go, fire aGun, roll", 3)
    assert position.events("battle")[0]["attackers"] == ["aInf", "aInf2"]
    position.do("advance aInf, to 1210")
    assert (position.where("aInf"), position.where("aInf2")) == ("1210", "block-A")


@pytest.mark.rule("13.8")
def test_an_attack_onto_the_map_stops_at_six_points_and_needs_every_flank_covered():
    def blocking(stacks):
        position = Position(stacks).put("aInf", "block-A").put("aInf2", "block-A").put("aBn", "block-A")
        return position.phase("Allied combat")

    assert blocking({1210: "gBn", 1810: "gInf"}).over
    position = blocking({1210: "gBn"}).do("attack 1210, with aBn, with aInf", 6)
    assert position.events("battle")[0]["attackers"] == ["aBn", "aInf"]


@pytest.mark.rule("27.2")
@pytest.mark.parametrize(("die", "place"), [(1, "2020"), (6, "gone")])
def test_von_der_heydte_drops_in_the_open_and_may_be_lost(die, place):
    heydte = "vdH,german,parachute,,6PzA,,,1-1-3,1,,,,,airdrop,,3\n"
    position = Position({1515: "aBn"}, {"1818": "forest", "1819": "village"}, 3, heydte).phase(
        "German movement"
    )
    assert not {"1515", "1516", "1818", "1819"} & position.offered("at")
    assert position.do("at 2020", die).where("vdH") == place
    assert position.over


@pytest.mark.rule("27.3")
def test_the_british_stay_behind_the_meuse_until_it_is_crossed():
    stacks = {2715: "bInf bTank", 2620: "gTank"}
    position = Position(stacks, sites='far_bank = "2915"\n', meuse=MEUSE, primary=["2715 2615", "2620 2720"])
    assert "2615" not in position.phase("Allied movement").destinations("bTank")
    position.do("done").phase("German movement").do("move gTank, to 2720").phase("Allied movement")
    assert "2615" in position.destinations("bTank")
    assert position.do("move bInf").refuses("to 2615", "27.3")


@pytest.mark.rule("27.3")
@pytest.mark.parametrize(("turn", "free"), [(28, False), (29, True)])
def test_29th_armoured_brigade_is_freed_on_turn_29(turn, free):
    position = Position(
        {2715: "bTank"}, turn=turn, sites='far_bank = "2915"\n', meuse=MEUSE, primary="2715 2615"
    )
    assert ("2615" in position.phase("Allied movement").destinations("bTank")) == free


@pytest.mark.rule("27.3")
def test_antwerp_draws_off_six_more_british_factors_than_the_germans_send():
    late = "bLate,british,infantry,43,XXX,,,6-6-3,3,4-4,2,,,,,5,F\n"
    position = Position({2715: "bInf", 2716: "bInf2", 2717: "bTank"}, more=late).put("gPzG", "Antwerp")
    position.phase("Allied defense of Antwerp").do("send bInf, send bInf2")
    assert position.over
    position.put("gTank", "Antwerp").phase("Allied defense of Antwerp").phase("Allied movement")
    assert position.where("bTank") == position.where("bLate") == "Antwerp"


@pytest.mark.rule("27.7")
@pytest.mark.example("63")
@pytest.mark.parametrize(("die", "place"), [(2, "arriving"), (4, "waiting"), (5, "gone")])
def test_653_pzj_rolls_until_it_comes_or_is_cancelled(die, place):
    position = Position({1515: "gBn"}, turn=4, more="g653,german,tank,,6PzA,,,3-2-4,,,,7,,uncertain,,4,K\n")
    assert position.phase("German movement", 3).where("g653") == "waiting"
    assert position.do("done").phase("German movement", die).where("g653") == place


@pytest.mark.rule("27.8")
@pytest.mark.example("64")
def test_the_disguised_brigade_slips_through_zones_on_1_to_3():
    stacks = {1513: "g150", 1615: "aBn", 1616: "aBn2"}
    position = Position(stacks, primary=column(15)).phase("German movement")
    position.do("move g150, infiltrate 1514", 2).do("infiltrate 1515", 3).do("to 1516")
    assert position.where("g150") == "1516"
    assert "detected" in position.phase("German combat").do("done").marks("g150")
    caught = Position(stacks, primary=column(15)).phase("German movement").do("move g150, infiltrate 1514", 4)
    assert caught.over
    assert "detected" in caught.marks("g150")


@pytest.mark.rule("27.8")
@pytest.mark.example("65")
@pytest.mark.parametrize(("die", "shifts"), [(3, {"surprise": 1}), (4, {})])
def test_the_disguised_brigade_may_win_a_shift_by_surprise(die, shifts):
    position = Position({1515: "g150", 1514: "aTank"}).phase("German combat")
    position.do("attack 1514, all, surprise", die, 6)
    assert position.events("battle")[0]["shifts"] == shifts
    assert "detected" in position.marks("g150")


@pytest.mark.rule("27.3", "13.5")
def test_the_british_keep_to_the_western_boxes():
    position = Position({}).put("bInf", "box-SW").put("aInf", "box-SW").phase("Allied movement")
    assert off_map(position.destinations("aInf")) - off_map(position.destinations("bInf")) == {"box-SE"}
