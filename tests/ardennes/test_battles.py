"""Combat results, fire fights and determined defense (16)."""

import pytest

from fof.games.ardennes.units import (
    DISRUPTED,
    ENGAGED,
    STRATEGIC,
)
from tests.ardennes.battles import fall_back, suffer
from tests.ardennes.positions import Position, column


@pytest.mark.rule("16.1", "14.4")
@pytest.mark.parametrize(
    ("die", "result"), [(1, "DR3"), (2, "DR2"), (3, "FF"), (4, "EX"), (5, "FF+1"), (6, "Eng")]
)
def test_the_three_to_one_column(die, result):
    position = Position({1515: "aBn", 1516: "gInf"}).phase("German combat").do("attack 1515, all", die)
    assert position.events("battle")[0]["result"] == result


@pytest.mark.rule("16.1")
def test_each_step_right_on_the_table_is_worth_one_pip_of_the_die():
    """The printed table runs in diagonals, from 1-3 on a 6 to 7-1 on a 1."""
    diagonals = ["A1"] * 3 + ["A1/Eng", "Eng", "FF+1", "EX", "FF", "DR2", "DR3", "DR4"] + ["D1*"] * 3
    printed = [diagonals[6 - die :][:9] for die in range(1, 7)]
    assert [list(row) for row in Position({}).state.rules.combat.results] == printed


@pytest.mark.rule("16.1", "17.1")
@pytest.mark.parametrize(("result", "hexes"), [("DR2", 2), ("DR3", 3), ("DR4", 4), ("D1*", 4)])
def test_how_far_each_result_drives_the_defenders(result, hexes):
    position = suffer(Position({1515: "aInf", 1516: "gInf"}), result, "gInf")
    assert bool(position.offered("hold")) == (result == "DR2")
    fall_back(position.do("pass") if result == "DR2" else position)
    assert len(position.events("retreated")[0]["path"]) == hexes


@pytest.mark.rule("16.1")
@pytest.mark.parametrize(
    ("result", "attacker_reduced", "defender_reduced", "marks"),
    [
        ("A1", True, False, set()),
        ("A1/Eng", True, False, {"engaged"}),
        ("Eng", False, False, {"engaged"}),
        ("EX", True, True, {"engaged"}),
        ("DR3", False, False, {"retreated", "disrupted", "broken"}),
        ("D1*", False, True, {"retreated", "disrupted", "broken"}),
    ],
)
def test_what_each_result_does(result, attacker_reduced, defender_reduced, marks):
    position = fall_back(suffer(Position({1515: "aInf", 1516: "gInf"}), result, "gInf"))
    assert (position.unit("gInf").reduced, position.unit("aInf").reduced) == (
        attacker_reduced,
        defender_reduced,
    )
    assert position.marks("aInf") == marks


@pytest.mark.rule("16.2")
@pytest.mark.example("41")
def test_a_tank_across_a_river_cannot_lead_a_fire_fight():
    position = Position({1515: "aBn", 1516: "gTank"}, river="1515 1516").phase("German combat")
    assert position.do("attack 1515, all", 1).events("battle")[0]["result"] == "FF"
    assert "engaged" in position.marks("aBn")
    assert not position.events("fire fight")


@pytest.mark.rule("16.2", "2.8")
@pytest.mark.example("42")
@pytest.mark.parametrize(
    ("lead", "modifier", "result"), [("aCC", -1, "DR2"), ("aElite", 0, "A1/D1"), ("aGreen", 1, "A1/DR2")]
)
def test_the_lead_units_morale_sways_a_fire_fight(lead, modifier, result):
    position = Position({1515: "gTank", 1514: "aCC", 1415: "aElite aGreen"})
    position.phase("Allied combat").do("attack 1515, all", 2)
    fight = position.do(f"lead {lead}", 3).events("fire fight")[0]
    assert (fight["modifier"], fight["result"]) == (modifier, result)


@pytest.mark.rule("16.2", "16.1")
@pytest.mark.parametrize(
    ("die", "result", "losses", "retreats"),
    [
        (1, "D1", [False, True], True),
        (2, "DR2", [False, False], True),
        (3, "A1/D1", [True, True], True),
        (4, "A1/DR2", [True, False], True),
        (5, "Eng+", [False, False], False),
        (6, "A1/Eng", [True, False], False),
    ],
)
def test_the_fire_fight_table(die, result, losses, retreats):
    position = Position({1515: "aInf", 1516: "gInf"}).phase("German combat").do("attack 1515, all", 1)
    assert position.do("lead gInf", die).events("fire fight")[0]["result"] == result
    assert [position.unit(name).reduced for name in ("gInf", "aInf")] == losses
    if retreats:
        fall_back(position.do("pass"))
    assert position.marks("aInf") - {"retreated"} == {"disrupted" if retreats else "engaged"}


@pytest.mark.rule("16.3")
def test_the_owner_picks_losses_but_an_exchange_falls_on_the_tank_that_won_the_shift():
    stacks = {1515: "aInf", 1516: "gInf gTank"}
    assert suffer(Position(stacks), "A1", "gInf gTank").offered("lose") == {"gInf", "gTank"}
    assert suffer(Position(stacks), "EX", "gInf gTank").unit("gTank").reduced


@pytest.mark.rule("16.3", "16.2")
def test_the_lead_unit_takes_a_fire_fights_loss():
    position = (
        Position({1515: "aInf", 1516: "gInf", 1514: "gBn"}).phase("German combat").do("attack 1515, all", 3)
    )
    position.do("lead gBn", 5)
    assert position.events("fire fight")[0]["result"] == "A1/Eng"
    assert position.where("gBn") == "eliminated"


@pytest.mark.rule("16.4")
def test_a_regiments_third_step_is_a_remnant_while_there_is_one():
    position = Position({1515: "aInf(-)", 1517: "aInf2(-)", 1516: "gHuge", 1616: "gInf"})
    assert suffer(position, "EX", "gInf").where("aRem") == "1515"
    assert position.marks("aRem") == {"engaged"}
    suffer(position, "EX", "gHuge", "1517")
    assert position.where("aInf") == position.where("aInf2") == "eliminated"
    assert position.state.at(position.board.hex("1517")) == []


@pytest.mark.rule("16.4")
@pytest.mark.parametrize(("unit", "remnant"), [("gInf", "1515"), ("gInf2", "unused")])
def test_only_a_unit_of_two_stacking_points_when_reduced_leaves_a_remnant(unit, remnant):
    spare = "gRem,german,infantry,,army,,,1-2-3,1,,,,,remnant\n"
    position = suffer(Position({1515: f"{unit}(-)", 1516: "aInf"}, more=spare), "EX", "aInf")
    assert (position.where(unit), position.where("gRem")) == ("eliminated", remnant)


@pytest.mark.rule("16.5", "20.5")
def test_an_engaged_unit_cannot_move_but_may_attack_and_is_then_free():
    position = Position({1515: "aBn", 1516: "gBn", 2020: "aBn2"}).mark("aBn", ENGAGED)
    assert position.phase("Allied movement").refuses("move aBn", "16.5")
    assert position.do("done").phase("Allied combat").offered("attack") == {"1516"}
    assert position.do("done").marks("aBn") == set()


@pytest.mark.rule("16.6")
def test_the_advantage_serves_once_and_goes_if_its_units_leave():
    def with_advantage():
        return suffer(Position({1515: "aInf", 1516: "gInf"}), "Eng+", "gInf")

    again = with_advantage().phase("German combat").do("attack 1515, all", 5)
    assert again.events("battle")[0]["shifts"] == {"advantage": 1}
    assert again.state.advantages == ()
    assert with_advantage().phase("German movement").do("move gInf, to 1616").state.advantages == ()
    assert suffer(with_advantage(), "DR2", "aInf", "1516").state.advantages == ()


@pytest.mark.rule("16.6")
def test_the_advantage_goes_if_its_target_is_empty_as_combat_begins():
    position = suffer(Position({1515: "aInf", 1516: "gInf"}), "Eng+", "gInf")
    assert position.phase("German combat").state.advantages
    assert not position.put("aInf", "1513").phase("German combat").state.advantages


@pytest.mark.rule("16.7")
@pytest.mark.example("43")
def test_a_determined_defense_of_clervaux():
    position = suffer(Position({1515: "aBn aTank", 1516: "gInf"}, {"1515": "town"}), "DR2", "gInf")
    position.do("hold aTank", 4)
    assert (position.where("aTank"), position.unit("aTank").reduced) == ("1515", True)
    assert position.marks("aBn") == position.marks("aTank") == {"engaged"}
    assert position.over


@pytest.mark.rule("16.7")
@pytest.mark.parametrize(
    ("ground", "die", "holds", "losses"),
    [("village", 2, True, [True, True]), ("", 3, False, [False, False]), ("", 6, False, [False, True])],
)
def test_the_other_results_of_a_determined_defense(ground, die, holds, losses):
    position = suffer(Position({1515: "aInf", 1516: "gInf"}, {"1515": ground}), "DR2", "gInf")
    fall_back(position.do("hold aInf", die))
    assert (position.where("aInf") == "1515") == holds
    assert [position.unit(name).reduced for name in ("gInf", "aInf")] == losses


@pytest.mark.rule("16.7", "2.8")
@pytest.mark.parametrize(("unit", "holds_on"), [("aGreen", 1), ("aBn", 2), ("aElite", 3)])
def test_morale_sways_a_determined_defense(unit, holds_on):
    for die, result in ((holds_on, "holds"), (holds_on + 1, "fails")):
        position = suffer(Position({1515: unit, 1516: "gInf"}), "DR2", "gInf").do(f"hold {unit}", die)
        assert position.events("determined defense")[0]["result"] == result


@pytest.mark.rule("16.7", "19.1")
def test_a_last_step_that_holds_allows_a_limited_advance_and_the_shaken_cannot_try():
    position = suffer(Position({1515: "aBn", 1516: "gTank"}, primary=column(15)), "DR2", "gTank")
    assert position.do("hold aBn", 1).do("advance gTank").where("gTank") == "1515"
    shaken = Position({1515: "aBn", 1516: "gInf"}).mark("aBn", DISRUPTED)
    assert not suffer(shaken, "DR2", "gInf").offered("hold")


@pytest.mark.rule("12.5", "12.7")
@pytest.mark.parametrize("result", ["Eng", "DR3"])
def test_a_column_that_is_engaged_or_retreats_loses_its_marker(result):
    position = Position({1515: "aCC", 1516: "gInf"}).mark("aCC", STRATEGIC)
    assert "strategic" not in fall_back(suffer(position, result, "gInf")).marks("aCC")
