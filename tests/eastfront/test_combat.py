"""Chapter 7."""

import pytest

from fof.games.eastfront.battle import fire
from fof.games.eastfront.terms import AXIS, SOVIET
from fof.games.eastfront.units import SHOWN
from tests.eastfront.positions import position


def attack(blocks, target, movers, hq="AGS:2@1313", **more):
    """Up to the airstrike."""
    board = position(f"{hq} {blocks}", **more).do("activate AGS").until("Axis Movement")
    for name in movers.split():
        board.do(f"move {name}, to {target}")
    return board.do("done")


@pytest.mark.rule("7.2", "7.3", "2.4")
def test_the_combat_example():
    """Example 25."""
    board = attack(
        "3Pz:4@1312 55Mot:4@1312 4Tk:3@1412 4A:3@1412 5A:2@1412", "1412", "3Pz 55Mot", date="1941-07"
    )
    board.do("strike 1412", 3, 5)
    assert board.offered("lose") == {"4Tk", "4A"}
    board.do("lose 4A", 2, 3, 6, 2, 4, 3, 6, 3, 5, 5, 3, 4, 5).do("lose 5A")
    assert [board.cv(name) for name in ("4Tk", "4A", "5A", "3Pz", "55Mot")] == [2, 2, 1, 3, 3]
    assert [bool(board.unit(name).marks & SHOWN) for name in ("4Tk", "3Pz")] == [False, True]


@pytest.mark.rule("7.3")
@pytest.mark.example("11")
def test_armor_of_three_rolls_three_dice_that_hit_on_five_or_six():
    board = attack("3Pz:3@1312 6G:4@1412", "1412", "3Pz").do("pass", 1, 1, 1, 1, 4, 5, 6)
    assert board.cv("6G") == 2


@pytest.mark.rule("7.1")
def test_a_new_battle_must_be_fought_and_an_old_one_need_not():
    board = attack("3Pz:3@1312 6G:4@1412 4C:4@1413 9A:1@1413", "1412", "3Pz").do("pass")
    assert board.offered("fight") == {"1413"}
    assert [event["hex"] for event in board.missing("done").events("battle")] == ["1412"]


@pytest.mark.rule("7.2", "1.4")
@pytest.mark.example("12")
def test_a_major_city_helps_whoever_is_passive():
    board = attack("4C:4@1715 6G:4@1815", "1815", "4C", "AGS:2@1715", line="edelweiss", today="snow")
    board.do("pass", 5, 1, 1, 1, 6, 6, 6)
    assert (board.cv("4C"), board.cv("6G")) == (3, 3)
    board = position("4C:4@1815 6G:4@1815 LenF:2@1915", line="edelweiss", turn=SOVIET)
    board.do("activate LenF, here, done, done, pass").do("fight 1815", 5, 1, 1, 1, 6, 6, 5)
    assert (board.cv("4C"), board.cv("6G")) == (3, 3)
    assert board.firepowers() == {"4C": 2, "6G": 1}


@pytest.mark.rule("7.3")
def test_a_half_hit_carries_over_from_the_airstrike_and_then_lapses():
    board = attack("3Pz:4@1109 6G:4@1210", "1210", "3Pz", "AGS:2@1109").do(
        "strike 1210", 6, 1, 1, 1, 1, 1, 6, 6, 1, 1
    )
    assert (board.cv("6G"), board.state.tracks.partial_hits) == (3, 0)


@pytest.mark.rule("7.4")
@pytest.mark.parametrize(("hex_", "left"), [("1412", 1), ("1210", 2)])
def test_unsupported_combat_needs_no_hq_and_one_more_hit_a_step(hex_, left):
    board = position(f"3Pz:4@{hex_} 9A:3@{hex_}").do("done").do(f"fight {hex_}", 1, 1, 1, 6, 6, 6, 6)
    assert board.cv("9A") == left


@pytest.mark.rule("7.4", "7.1", "1.4")
def test_a_siege_must_be_fought_though_unsupported_it_does_nothing():
    board = position("3Pz:4@0902 6G:3@0902 9A:2@0902").do("done", 4, 3, 3, 4, 5)
    assert board.firepowers() == {"6G": 3, "9A": 2}
    assert (board.cv("3Pz"), board.cv("6G")) == (2, 3)


@pytest.mark.rule("7.1")
def test_a_siege_need_not_be_fought_in_a_blitz_or_by_the_besieged():
    board = position("AGS:2@0802 3Pz:4@0902 6G:3@0902").do("blitz AGS, here, done, done").missing("pass")
    assert board.do("done, pass").offered("fight") == {"0902"}
    assert position("3Pz:4@0902 6G:3@0902", turn=SOVIET).do("done").offered("fight") == {"0902"}


@pytest.mark.rule("7.2", "1.4")
def test_a_fortress_does_not_shelter_its_besiegers():
    board = position("4C:4@1121 6G:4@1121", turn=SOVIET).missing("done, fight 1121")
    assert (board.firepowers()["4C"], board.events("battle")[0]["defense"]) == (1, 2)  # clear, unsupported


@pytest.mark.rule("1.3", "7.3")
@pytest.mark.parametrize(
    ("hex_", "hits"),
    [("1412", 1), ("1210", 2), ("1005", 2), ("0905", 2), ("1521", 2)],
    ids=["clear", "forest", "hill", "marsh", "mountain"],
)
def test_all_ground_but_clear_gives_double_defense(hex_, hits):
    board = position(f"AGS:1@{hex_} 4C:4@{hex_} 9A:3@{hex_}").do("activate AGS").until("Axis Combat")
    assert board.missing(f"strike {hex_}").events("battle")[0]["defense"] == hits


@pytest.mark.rule("2.6", "11.4")
def test_the_siege_corps_is_rebuilt_without_its_guns():
    board = position("54C:1@1121 6G:4@1121", fortnight=1).do("done", 6, 1, 1, 1)
    board.until("Production").do("cadre 54C, to 0211")
    assert fire.offensive_fire(board.state, board.unit("54C"), board.hex("1121")) == 1


@pytest.mark.rule("2.6", "7.3")
@pytest.mark.parametrize(
    ("date", "fallen", "firepower"), [("1942-05", 0, 1), ("1942-06", 0, 3), ("1942-06", -1, 1)]
)
def test_the_siege_guns_fire_triple_at_a_fortress_which_has_triple_defense(date, fallen, firepower):
    board = attack("54C:4@1220 6G:4@1121", "1121", "54C", "AGS:2@1220", date=date, fallen=fallen)
    board.do("pass", 1, 1, 1, 1, 6, 6, 6, 6)
    assert (board.firepowers()["54C"], board.cv("6G")) == (firepower, 3)


@pytest.mark.rule("2.6", "2.2")
@pytest.mark.parametrize(
    ("name", "hex_", "offense", "defense"),
    [
        ("2SS", "1412", 3, 3),
        ("3SS", "1412", 2, 3),
        ("55Mot", "1412", 1, 2),
        ("49Mtn", "1412", 1, 1),
        ("49Mtn", "1521", 2, 2),
        ("3Pz", "1903", 2, 2),
        ("3Pz", "1915", 1, 2),
    ],
)
def test_firepower_by_kind_and_ground(name, hex_, offense, defense):
    blocks = f"{name}:4@{hex_} 9A:3@{hex_}"
    assert position(blocks).missing(f"done, fight {hex_}").firepowers()[name] == offense
    assert position(blocks, turn=SOVIET).missing(f"done, fight {hex_}").firepowers()[name] == defense


@pytest.mark.rule("2.2", "14.5")
@pytest.mark.parametrize(
    ("name", "offense", "defense"),
    [("4Tk", 2, 2), ("5Mk", 1, 2), ("1Sh", 2, 2), ("1Cav", 1, 1), ("Coastal", 1, 1), ("4Para", 1, 2)],
)
def test_soviet_firepower(name, offense, defense):
    blocks = f"{name}:3@1412 4C:4@1412"
    assert position(blocks, turn=SOVIET).missing("done, fight 1412").firepowers()[name] == offense
    assert position(blocks).missing("done, fight 1412").firepowers()[name] == defense


@pytest.mark.rule("12.2")
def test_in_mud_every_attack_is_single_and_every_defense_double():
    board = attack("3Pz:4@1312 9A:3@1412", "1412", "3Pz", today="mud").do("pass", 1, 1, 1, 6, 6, 6, 5)
    assert board.cv("9A") == 2


@pytest.mark.rule("2.6")
def test_a_static_block_at_zero_alone_in_a_battle_is_eliminated():
    board = position("2R:0@0519 9A:1@0519", defends="0519", turn=SOVIET).do("done, fight 0519")
    assert board.cv("2R") is None


@pytest.mark.rule("7.5")
def test_a_river_assault():
    """Example 26."""
    board = position("3Pz:3@1616 4C:4@1716 6G:4@1617 AGA:2@1616 9A:1@1717 4A:1@1517", line="edelweiss")
    board.do("activate AGA, here, done, move 3Pz, to 1617, move 4C, to 1617, done")
    board.do("strike 1617", 5, 1, 1, 4, 6, 1, 1, 1)
    assert (board.where("3Pz"), board.cv("3Pz"), board.cv("4C"), board.cv("6G")) == ("1616", 3, 3, 3)


@pytest.mark.rule("7.5")
@pytest.mark.parametrize(("today", "number"), [("dry", 2), ("mud", 3), ("snow", 0)])
def test_the_repulse_number_follows_the_weather(today, number):
    board = attack("4C:4@1716 6G:4@1617 9A:1@1717", "1617", "4C", "AGS:2@1716", line="edelweiss", today=today)
    assert board.missing("pass").events("battle")[0]["repulse"] == number


@pytest.mark.rule("7.5")
def test_one_block_on_the_near_bank_spares_the_rest_the_assault():
    board = attack("4C:4@1716 5C:4@1717 6G:4@1617", "1617", "4C 5C", "AGS:2@1716", line="edelweiss")
    assert board.missing("pass").events("battle")[0]["repulse"] == 0


@pytest.mark.rule("7.5", "14.4")
def test_paratroops_lower_the_repulse_number_of_a_river_assault():
    """Example 27."""
    blocks = "LenF:2@1717 UkrF:2@1618 4Para:3@1618 6G:4@1617 9A:3@1717 4C:4@1716"
    board = position(blocks, line="edelweiss", turn=SOVIET).do("activate LenF, here, airlift UkrF, done")
    board.do("move 6G, to 1716, move 9A, to 1716, drop 4Para, to 1716, done").do("pass", 6, 1, 5, 2)
    assert board.offered("repulse") == {"9A", "4Para"}
    board.missing("repulse 4Para")
    assert (board.cv("6G"), board.where("4Para"), board.cv("4Para")) == (3, "1618", 2)
    assert board.holder("1716") == AXIS
