"""Advances and breakthroughs (19, 21.4)."""

import pytest

from fof.games.ardennes.units import (
    BROKEN,
    DISRUPTED,
    OUT_OF_SUPPLY,
    STRATEGIC,
)
from tests.ardennes.battles import suffer
from tests.ardennes.positions import Position, column


def advances(unit, result, stacks=None, marks=0, **ground):
    """After a victory over a gun in 1515, from 1516."""
    position = Position({1515: "aGun", 1516: unit, **(stacks or {})}, **ground).mark(
        "aGun", DISRUPTED | BROKEN
    )
    return suffer(position.mark(unit, marks), result, unit).do(f"advance {unit}").offered("to")


@pytest.mark.rule("19.1", "11.8")
@pytest.mark.example("45")
def test_a_regular_advance_is_one_hex_any_way_or_two_by_good_road():
    beside = {"1515", "1517", "1416", "1417", "1616", "1617"}
    assert advances("gInf", "DR2", primary=column(15)) == beside
    assert advances("gPzG", "DR2", secondary=column(15), terrain={"1518": "forest"}) == beside | {"1514"}


@pytest.mark.rule("19.1")
@pytest.mark.example("46")
def test_a_bonus_advance_is_two_hexes_or_three_by_road():
    assert len(advances("gInf", "DR3", primary=column(15))) == 18
    assert advances("gTank", "DR3", primary=column(15)) - advances("gInf", "DR3") == {"1513", "1519"}


@pytest.mark.rule("19.2")
@pytest.mark.example("47")
def test_rivers_and_trackless_forest_only_as_the_first_hex():
    ground = {"terrain": {"1517": "forest", "1514": "forest"}, "river": ["1516 1616", "1417 1317"]}
    assert {"1517", "1514", "1616", "1317"} & advances("gInf", "DR3", **ground) == {"1517", "1616"}
    assert not {"1517", "1514"} & advances("gTank", "DR3", **ground)


@pytest.mark.rule("19.3")
@pytest.mark.example("48")
def test_no_advance_within_one_enemys_zone_and_bonds_give_way_only_at_the_vacated_hex():
    reach = advances("gInf", "DR3", {1615: "aBn"})
    assert {"1515", "1415"} <= reach
    assert "1514" not in reach
    assert {"1515", "1517"} & advances(
        "gInf", "DR2", {1416: "aBn", 1615: "aBn2", 1618: "aBn3", 1417: "aCav"}
    ) == {"1515"}


@pytest.mark.rule("19.6")
def test_an_unsupplied_unit_advances_one_hex_and_has_no_breakthrough():
    assert len(advances("gTank", "DR3", marks=OUT_OF_SUPPLY, primary=column(15))) == 6
    position = Position({1515: "aBn", 1516: "gTank", 1517: "aBn2"}).mark("gTank", OUT_OF_SUPPLY)
    assert suffer(position, "D1*", "gTank").do("done").over


@pytest.mark.rule("19.7")
def test_an_advance_cannot_end_overstacked_or_on_a_column():
    position = Position({1515: "aBn", 1516: "gInf2", 1517: "gInf", 1617: "gRecon", 1417: "gBn"})
    position.mark("gRecon", STRATEGIC)
    reach = suffer(position, "D1*", "gInf2").do("advance gInf2").offered("to")
    assert {"1517", "1617", "1417"} & reach == {"1417"}


@pytest.mark.rule("11.10", "16.2")
def test_an_attack_may_cross_an_army_boundary_but_not_its_advance_or_a_fire_fight():
    def across():
        return Position(
            {1515: "aBn", 1516: "gInf"}, turn=4, armies=lambda n: "6PzA" if n[2:] > "15" else "5PzA"
        )

    reach = suffer(across(), "D1*", "gInf").do("advance gInf").offered("to")
    assert {"1515", "1517"} & reach == {"1517"}
    position = across().phase("German combat").do("attack 1515, all", 3)
    assert position.events("battle")[0]["result"] == "FF"
    assert position.marks("aBn") == {"engaged"}


@pytest.mark.rule("19.4")
def test_a_breakthrough_goes_on_while_the_stars_come_up():
    position = Position({1518: "aBn", 1519: "gTiger", 1515: "aBn2", 1512: "aBn3"}, primary=column(15))
    position.phase("German combat").do("attack 1518, all", 1).do("advance gTiger, to 1516").do(
        "attack 1515, all", 1
    )
    assert position.do("advance gTiger, to 1513").offered("attack") == {"1512"}


@pytest.mark.rule("19.4")
def test_only_one_stack_breaks_through():
    position = Position({1515: "aBn", 1516: "gTank gMot", 1616: "gPzG", 1617: "aInf"})
    suffer(position, "D1*", "gTank gMot gPzG").do("done, attack 1617, with gTank")
    assert position.offered("with") == {"gMot"}


@pytest.mark.rule("19.4")
@pytest.mark.parametrize(("end", "targets"), [("1515", {"1615"}), ("1415", set())])
def test_infantry_breaks_through_only_after_an_advance_of_one_hex(end, targets):
    position = suffer(Position({1515: "aBn", 1516: "gInf", 1615: "aBn2", 1414: "aGun"}), "D1*", "gInf")
    assert position.do(f"advance gInf, to {end}").offered("attack") == targets


@pytest.mark.rule("19.5")
def test_a_breakthrough_group_may_join_a_fresh_attack():
    position = Position({1518: "aBn", 1519: "gTiger", 1515: "aInf", 1514: "gInf"}, primary=column(15))
    position.phase("German combat").do("attack 1518, all", 1).do(
        "advance gTiger, to 1516, attack 1515, all", 6
    )
    assert position.events("battle")[1]["attackers"] == ["gTiger", "gInf"]


@pytest.mark.rule("21.4")
@pytest.mark.example("53")
def test_a_lone_recon_unit_may_run_in_place_of_losing_a_step():
    position = Position({1518: "aCav", 1519: "gTiger"}, primary=column(15)).phase("German combat")
    position.do("attack 1518, all", 1).do("evade")
    assert (position.where("aCav"), position.unit("aCav").reduced) == ("1514", False)
    assert position.put("aCav", "1515").do("advance gTiger, to 1516").offered("attack") == {"1515"}
    dug_in = Position({1518: "aCav", 1519: "gTiger"}, setup='improved = ["1518"]').phase("German combat")
    assert dug_in.do("attack 1518, all", 1).unit("aCav").reduced


@pytest.mark.rule("21.4")
@pytest.mark.parametrize(("defenders", "die", "may_run"), [("aCav", 2, True), ("aCav aBn", 1, False)])
def test_a_recon_unit_may_run_from_a_fire_fights_d1_too_but_only_alone(defenders, die, may_run):
    position = Position({1515: defenders, 1516: "gInf2"}).phase("German combat")
    position.do("attack 1515, all", die).do("lead gInf2", 1)
    assert bool(position.offered("evade")) == may_run


@pytest.mark.rule("29.1")
def test_frozen_units_do_not_advance_and_an_advance_frees_the_guns_at_monschau():
    position = Position(
        {1515: "aBn", 1516: "gInf2 gBn", 1514: "aAlert"}, turn=1, setup='frozen = ["gBn", "aAlert"]'
    )
    assert suffer(position, "D1*", "gInf2 gBn").offered("advance") == {"gInf2"}
    assert position.do("advance gInf2, to 1515").marks("aAlert") == set()


@pytest.mark.rule("19.1", "30.1")
def test_an_advance_may_go_out_of_its_way_to_take_a_town():
    position = suffer(Position({1515: "aBn", 1516: "gInf"}, {"1515": "town"}), "D1*", "gInf")
    assert position.do("advance gInf, via 1515, to 1616").has(position.state.held, "1515")


@pytest.mark.rule("19.4")
def test_tanks_that_have_run_ahead_cannot_break_through_beside_infantry():
    position = Position({1515: "aBn", 1516: "gTank", 1514: "gInf", 1614: "aInf"})
    suffer(position, "D1*", "gTank gInf").do("advance gTank, to 1514, done, attack 1614")
    assert position.do("with gTank", 6).events("battle")[0]["attackers"] == ["gTank"]
