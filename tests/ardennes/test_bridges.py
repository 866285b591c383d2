"""Bridges (7)."""

import pytest

import fof
from fof.games.ardennes.units import DISRUPTED, ENGAGED, OUT_OF_SUPPLY, STRATEGIC, TOWED
from tests.ardennes.positions import Position, column

BRIDGE = "1515-1516"
BLOWN = f'blown = ["{BRIDGE}"]'
OUREN = f'ouren = "{BRIDGE}"\n'


def bridged(stacks, **more):
    return Position(
        stacks, primary=column(15), river=["1416 1515 1516", "1515 1616", "1415 1416", "1615 1616"], **more
    )


@pytest.mark.rule("7.1", "7.3")
@pytest.mark.example("3")
@pytest.mark.parametrize(("die", "down"), [(4, True), (5, False)])
def test_a_bridge_blows_on_1_to_4(die, down):
    position = bridged({1514: "aBn", 1517: "gBn"}).phase("Allied bridges").do(f"blow {BRIDGE}", die)
    assert position.down(BRIDGE) == down


@pytest.mark.rule("7.2")
def test_either_side_has_one_attempt_even_out_of_supply():
    position = bridged({1514: "aBn", 1517: "gBn"}).mark("gBn", OUT_OF_SUPPLY).phase("German bridges")
    assert position.do(f"blow {BRIDGE}", 6).over
    assert position.phase("Allied bridges").offered("blow") == {BRIDGE}


@pytest.mark.rule("7.3")
@pytest.mark.example("1", "2")
@pytest.mark.parametrize(
    "stacks",
    [{1513: "aBn", 1517: "gBn"}, {1514: "aBn", 1518: "gBn"}, {1514: "aBn", 1415: "gBn", 1615: "gInf"}],
    ids=["no friend near", "no enemy near", "a bond in the way"],
)
def test_demolition_needs_both_sides_near_and_a_clear_path(stacks):
    assert bridged(stacks).phase("Allied bridges").over


@pytest.mark.rule("7.4", "7.5")
def test_a_bridge_blown_under_attack_lets_the_attacker_think_again():
    position = bridged({1515: "aBn", 1516: "gTank"}).phase("German combat")
    assert position.do("attack 1515, all").do(f"blow {BRIDGE}", 3).do("abort").offered("attack") == {"1515"}
    assert position.do("attack 1515, all", 6).events("battle")[0]["shifts"] == {}
    late = bridged({1515: "aBn", 1516: "gTank"}).phase("German combat").do("attack 1515, all")
    assert late.do(f"blow {BRIDGE}", 4, 6).events("battle")[0]["shifts"] == {"armor": 1}


@pytest.mark.rule("7.5")
@pytest.mark.parametrize("marks", [ENGAGED, DISRUPTED])
@pytest.mark.parametrize(("die", "down"), [(2, True), (3, False)])
def test_an_engaged_or_disrupted_unit_adds_two(marks, die, down):
    position = bridged({1515: "aBn", 1516: "gBn"}).mark("aBn", marks).phase("Allied bridges")
    assert position.do(f"blow {BRIDGE}", die).down(BRIDGE) == down


@pytest.mark.rule("7.6")
def test_a_blown_bridge_is_a_river():
    assert bridged({1516: "gTank"}).phase("German movement").cost("gTank", 1515) == 0.5
    position = bridged({1516: "gTank gBn"}, setup=BLOWN).phase("German movement")
    assert "1515" not in position.destinations("gTank")
    assert "1515" in position.destinations("gBn")


@pytest.mark.rule("7.7")
def test_no_demolition_on_the_first_day_or_by_a_column():
    assert bridged({1514: "aBn", 1517: "gBn"}, turn=2).phase("Allied bridges").over
    assert not bridged({1514: "aBn", 1517: "gBn"}, turn=3).phase("Allied bridges").over
    assert bridged({1514: "aBn", 1517: "gBn"}).mark("aBn", STRATEGIC).phase("Allied bridges").over


@pytest.mark.rule("7.7")
@pytest.mark.parametrize(("marks", "bridges"), [(0, {BRIDGE}), (TOWED, set())])
def test_a_gun_blows_no_bridge_while_under_tow(marks, bridges):
    position = bridged({1514: "aBn", 1517: "gGun"}).mark("gGun", marks)
    assert position.phase("German bridges").offered("blow") == bridges


@pytest.mark.rule("3.3", "7.7")
def test_a_river_through_a_town_has_no_bridge_to_blow():
    board = fof.new_game("ardennes/six-turn", 0).data.board
    for name in ("Clervaux", "Houffalize", "Malmédy"):
        town = next(hex_ for hex_, row in board.rows.items() if row.name == name)
        assert not board.ground.rivers.across(1 << town)


@pytest.mark.rule("7.8")
def test_the_ouren_bridge_is_tested_once_by_the_first_german():
    weak = bridged({1518: "gTank"}, sites=OUREN, turn=1).phase("German movement").do("move gTank, to 1512", 4)
    assert (weak.where("gTank"), weak.down(BRIDGE)) == ("1516", True)
    sound = bridged({1518: "gTank gMot"}, sites=OUREN).phase("German movement").do("move gTank, to 1512", 5)
    assert sound.do("move gMot, to 1512").where("gMot") == "1512"
    assert len(sound.events("Ouren")) == 1
    attack = bridged({1516: "gBn", 1515: "aBn"}, sites=OUREN, turn=1).phase("German combat")
    assert attack.do("attack 1515, all", 1).down(BRIDGE)


@pytest.mark.rule("7.9")
def test_repair_takes_two_phases_a_safe_site_and_a_supplied_road():
    position = bridged({}, setup=BLOWN).phase("German bridges").do(f"repair {BRIDGE}")
    assert position.down(BRIDGE)
    assert not position.phase("German bridges").down(BRIDGE)
    assert bridged({1514: "aBn"}, setup=BLOWN).phase("German bridges").over
    assert bridged({1520: "aBn"}, setup=BLOWN).phase("German bridges").over
    spoiled = bridged({}, setup=BLOWN).phase("German bridges").do(f"repair {BRIDGE}").put("aBn", "1514")
    assert spoiled.phase("German bridges").events("work stopped")


@pytest.mark.rule("7.10")
@pytest.mark.parametrize(("turn", "down"), [(1, True), (2, False)])
def test_the_prepared_bridges_open_on_turn_2_come_what_may(turn, down):
    more = {"sites": f'prepared_bridges = ["{BRIDGE}"]\n', "setup": f'building = ["{BRIDGE}"]'}
    assert bridged({1514: "aBn"}, turn=turn, **more).phase("German bridges").down(BRIDGE) == down


@pytest.mark.rule("7.10")
def test_a_prepared_bridge_that_is_blown_later_is_rebuilt_like_any_other():
    position = bridged({}, sites=f'prepared_bridges = ["{BRIDGE}"]\n', setup=BLOWN)
    assert position.phase("German bridges").do(f"repair {BRIDGE}").down(BRIDGE)
    assert not position.phase("German bridges").down(BRIDGE)


@pytest.mark.rule("7.8")
def test_the_ouren_bridge_is_sound_once_rebuilt():
    position = (
        bridged({1518: "gTank"}, sites=OUREN, setup=BLOWN).phase("German bridges").do(f"repair {BRIDGE}")
    )
    position.phase("German bridges").phase("German movement").do("move gTank, to 1512", 1)
    assert position.where("gTank") == "1512"
