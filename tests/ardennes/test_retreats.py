"""Retreats, disruption and rally (17, 18, 27.1)."""

import pytest

from fof.games.ardennes.units import (
    BROKEN,
    DISRUPTED,
    ENGAGED,
    FIRED,
    OUT_OF_SUPPLY,
    RETREATED,
    TOWED,
)
from tests.ardennes.battles import fall_back, suffer
from tests.ardennes.positions import Position, column

ROUND_1515 = {"1514", "1516", "1415", "1416", "1615", "1616"}


@pytest.mark.rule("17.1")
def test_a_retreat_goes_its_full_length_toward_supply():
    position = suffer(Position({1515: "aBn", 1516: "gInf"}), "DR2", "gInf").do("pass")
    assert position.offered("to") == {"1513", "1414", "1614"}


@pytest.mark.rule("17.1")
def test_a_vehicle_retreats_by_road_if_it_can():
    position = suffer(Position({1515: "aTank", 1516: "gInf"}, secondary="1515 1615 1614"), "DR2", "gInf")
    assert position.do("pass").where("aTank") == "1614"


@pytest.mark.rule("17.1")
@pytest.mark.example("44")
def test_a_tank_takes_the_road_that_avoids_enemy_zones():
    forest = dict.fromkeys([*ROUND_1515, "1515"], "forest")
    roads = ["1515 1514 1513", "1515 1415 1314"]
    position = Position({1515: "aTank", 1516: "gInf", 1614: "gBn"}, forest, secondary=roads)
    assert suffer(position, "DR2", "gInf").do("pass").where("aTank") == "1314"


@pytest.mark.rule("17.2", "17.3")
@pytest.mark.parametrize(
    ("unit", "others", "sides"),
    [
        ("aBn", {1615: "gBn", 1415: "gElite"}, {}),
        ("aTank", {}, {"river": [f"1515 {hex_}" for hex_ in sorted(ROUND_1515)]}),
        ("aBn", {}, {"meuse": [f"1515 {hex_}" for hex_ in sorted(ROUND_1515)]}),
        ("aBn", {}, {"lake": [f"1515 {hex_}" for hex_ in sorted(ROUND_1515 - {"1516"})]}),
    ],
    ids=["bonds", "a river, for a vehicle", "the Meuse", "a lake"],
)
def test_a_unit_with_no_way_back_is_lost_and_the_attackers_advance_in_full(unit, others, sides):
    position = suffer(Position({1515: unit, 1516: "gInf", **others}, **sides), "DR3", "gInf")
    assert position.where(unit) == "eliminated"
    assert "1518" in position.do("advance gInf").offered("to")


@pytest.mark.rule("17.2")
def test_only_the_first_hex_of_a_retreat_may_be_in_an_empty_enemy_zone():
    corridor = {"terrain": dict.fromkeys([*ROUND_1515, "1513", "1512"], "forest"), "primary": column(15)}
    stacks = {1515: "aTank", 1516: "gInf"}
    assert suffer(Position(stacks | {1615: "gGun"}, **corridor), "DR3", "gInf").where("aTank") == "1512"
    assert suffer(Position(stacks | {1613: "gBn"}, **corridor), "DR3", "gInf").where("aTank") == "eliminated"
    covered = stacks | {1613: "gBn", 1513: "aBn", 1512: "aBn2"}
    assert suffer(Position(covered, **corridor), "DR3", "gInf").where("aTank") == "1512"


@pytest.mark.rule("17.4")
def test_a_unit_retreats_on_past_a_full_hex():
    corridor = dict.fromkeys([*ROUND_1515, "1513"], "forest")
    position = Position({1515: "aCav", 1516: "gInf", 1513: "aInf"}, corridor, primary=column(15))
    assert suffer(position, "DR2", "gInf").do("pass").where("aCav") == "1512"


@pytest.mark.rule("17.5")
def test_a_unit_that_has_retreated_adds_nothing_and_cannot_retreat_again():
    position = Position({1515: "aBn", 1516: "gInf", 1513: "aBn2", 1512: "gHuge"})
    position.phase("German combat").do("attack 1515, all", 2).do("pass, to 1513, done").do(
        "attack 1513, all", 6
    )
    assert position.events("battle")[1]["defense"] == 2
    assert position.events("battle")[1]["shifts"] == {"disrupted defender": 1}
    assert position.do("pass").where("aBn") == "eliminated"


@pytest.mark.rule("17.5", "18.2")
def test_a_unit_that_retreated_to_an_empty_hex_is_only_broken_by_a_second_retreat():
    position = Position({1515: "aBn", 1516: "gTank"}).mark("aBn", DISRUPTED | RETREATED)
    assert "broken" in fall_back(suffer(position, "DR2", "gTank")).marks("aBn")


@pytest.mark.rule("17.6")
def test_allies_retreat_into_a_box_and_wait_to_rally_but_germans_are_lost():
    position = suffer(Position({1510: "aBn", 1511: "gInf"}), "DR3", "gInf", "1510")
    assert position.where("aBn") == "box-SE"
    assert position.phase("Allied movement").destinations("aBn") == set()
    cornered = Position({1010: "gBn", 1011: "aInf", 1110: "aInf2"})
    assert suffer(cornered, "DR3", "aInf", "1010").where("gBn") == "eliminated"


@pytest.mark.rule("17.7")
def test_guns_retreat_fired_and_german_ones_only_under_tow():
    assert "fired" in fall_back(suffer(Position({1515: "aGun", 1516: "gInf"}), "DR2", "gInf")).marks("aGun")
    assert suffer(Position({1515: "gGun", 1514: "aInf"}), "DR2", "aInf").where("gGun") == "eliminated"
    towed = Position({1515: "gGun", 1514: "aInf"}).mark("gGun", TOWED | FIRED)
    assert fall_back(suffer(towed, "DR2", "aInf")).where("gGun").isdigit()


@pytest.mark.rule("17.8", "18.1")
def test_a_retreat_of_two_disrupts_and_ends_an_engagement():
    position = suffer(Position({1515: "aBn", 1516: "gInf"}).mark("aBn", ENGAGED), "DR2", "gInf")
    assert fall_back(position.do("pass")).marks("aBn") == {"retreated", "disrupted"}


@pytest.mark.rule("18.2", "18.4", "27.1")
@pytest.mark.parametrize(
    ("unit", "marks", "result", "fate"),
    [
        ("aBn", DISRUPTED, "DR2", "broken"),
        ("aBn", DISRUPTED, "DR3", "eliminated"),
        ("aBn", DISRUPTED | BROKEN, "DR2", "eliminated"),
        ("aBn", OUT_OF_SUPPLY, "DR3", "eliminated"),
        ("aEng", 0, "DR3", "eliminated"),
    ],
)
def test_retreats_that_break_or_destroy(unit, marks, result, fate):
    position = fall_back(suffer(Position({1515: unit, 1516: "gInf"}).mark(unit, marks), result, "gInf"))
    assert fate in {position.where(unit), *position.marks(unit)}


@pytest.mark.rule("18.2")
def test_a_disrupted_unit_must_creep_out_of_enemy_zones_and_cannot_attack():
    position = Position({1515: "aCav", 1516: "gInf"}, primary=column(15)).mark("aCav", DISRUPTED)
    assert position.phase("Allied combat").over
    reach = position.phase("Allied movement").do("done").offered("to")
    assert {"1513", "1512", "1616"} & reach == {"1513"}
    assert position.refuses("stay", "18.2")


@pytest.mark.rule("18.5")
@pytest.mark.parametrize(("unit", "needs"), [("aBn", 2), ("aGreen", 1), ("aElite", 3)])
def test_rally_is_sure_away_from_the_enemy_and_a_roll_beside_him(unit, needs):
    position = (
        Position({1515: unit, 1516: "gInf", 2020: "aInf"})
        .mark(unit, DISRUPTED)
        .mark("aInf", DISRUPTED | BROKEN)
    )
    position.phase("Allied rally", needs + 1)
    assert position.marks(unit) == position.marks("aInf") == {"disrupted"}
    position.phase("Allied rally", needs)
    assert position.marks(unit) == position.marks("aInf") == set()
