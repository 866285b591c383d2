"""Bridges (7) and fuel dumps (32)."""

import pytest

import fof
from fof.games.ardennes import dumps
from fof.games.ardennes.terms import Dump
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
