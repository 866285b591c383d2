"""Disengagement (20)."""

import pytest

from fof.games.ardennes.units import (
    ENGAGED,
)
from tests.ardennes.positions import Position, column


@pytest.mark.rule("20.1", "20.4")
@pytest.mark.example("49")
def test_units_disengage_one_or_two_hexes_in_place_of_attacking():
    position = (
        Position({1515: "aBn", 1615: "aBn2", 1616: "gInf", 1715: "aInf"})
        .mark("aBn2", ENGAGED)
        .phase("Allied combat")
    )
    position.do("disengage aBn", 1).do("to 1514").do("disengage aBn2", 1).do("to 1613")
    assert position.marks("aBn2") == {"fought"}
    assert position.do("attack 1616, all", 4).events("battle")[0]["attackers"] == ["aInf"]


@pytest.mark.rule("20.2", "20.3")
@pytest.mark.parametrize(
    ("unit", "die", "result"),
    [
        ("aBn", 3, "yes"),
        ("aBn", 4, "yes+D"),
        ("aBn", 5, "no"),
        ("aGreen", 5, "no+D"),
        ("aCav", 4, "yes"),
        ("aCC", 5, "yes"),
    ],
)
def test_the_disengagement_table(unit, die, result):
    position = Position({1515: unit, 1516: "gInf"}).phase("Allied combat").do(f"disengage {unit}", die)
    assert bool(position.offered("to")) == result.startswith("yes")
    assert ("disrupted" in position.marks(unit)) == result.endswith("+D")


@pytest.mark.rule("20.1")
def test_no_unit_disengages_after_the_first_attack():
    position = Position({1515: "aBn", 1516: "gInf", 2020: "aInf", 2021: "gInf2"}).phase("Allied combat")
    assert position.do("attack 2021, all", 6).refuses("disengage aBn", "20.1")


@pytest.mark.rule("20.3")
@pytest.mark.parametrize(("die", "may_stop"), [(4, True), (5, False)])
def test_only_a_unit_in_good_order_may_end_its_disengagement_in_an_enemy_zone(die, may_stop):
    forest = dict.fromkeys(["1515", "1514", "1513"], "forest")
    position = Position({1515: "aCav", 1516: "gInf", 1615: "gGun"}, forest, primary=column(15))
    position.mark("aCav", ENGAGED).phase("Allied combat").do("disengage aCav", die)
    assert ("1514" in position.offered("to")) == may_stop


@pytest.mark.rule("20.4")
@pytest.mark.parametrize(("marks", "place"), [(ENGAGED, "1515"), (0, "eliminated")])
def test_only_an_engaged_unit_may_disengage_through_a_zone(marks, place):
    position = Position({1515: "aBn", 1516: "gGun", 1514: "gGun2"}).mark("aBn", marks).phase("Allied combat")
    assert position.do("disengage aBn", 1).where("aBn") == place
