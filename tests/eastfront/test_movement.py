"""Chapters 6 and 9, and what terrain does to a move."""

import pytest

from fof.games.eastfront.terms import AXIS, SOVIET
from tests.eastfront.positions import position

OKH = "OKH:3@0211 "
STAVKA = "STAVKA:3@1307 "


def axis_moves(blocks, **more):
    return position(OKH + blocks, **more).do("activate OKH").until("Axis Movement")


def soviet_moves(blocks, **more):
    return position(STAVKA + blocks, turn=SOVIET, **more).do("activate STAVKA").until("Soviet Movement")


@pytest.mark.rule("2.2", "6.1", "12.2")
@pytest.mark.parametrize(
    ("name", "speeds"),
    [
        ("4Tk", [3, 1, 2]),
        ("5Mk", [3, 1, 2]),
        ("4A", [2, 1, 1]),
        ("1Cav", [3, 2, 2]),
        ("1Sh", [1, 1, 1]),
        ("LenF", [2, 1, 1]),
        ("4Para", [2, 1, 1]),
        ("Coastal", [2, 1, 1]),
    ],
)
def test_speed_by_kind_and_weather(name, speeds):
    reaches = [
        soviet_moves(f"{name}:2@2013", today=today).reach(f"move {name}") for today in ("dry", "mud", "snow")
    ]
    assert [len(reach & {"2113", "2213", "2313"}) for reach in reaches] == speeds


@pytest.mark.rule("6.1")
def test_a_block_moves_once():
    board = axis_moves("4C:4@1212").do("move 4C, to 1112")
    assert "6.1" in board.refusal("move 4C")


@pytest.mark.rule("1.3")
@pytest.mark.parametrize(
    ("name", "today", "passes"), [("4Tk", "dry", False), ("1Cav", "dry", True), ("4Tk", "snow", True)]
)
def test_marsh_stops_all_but_cavalry_unless_frozen(name, today, passes):
    board = soviet_moves(f"{name}:2@2117", today=today)
    assert ("1917" in board.reach(f"move {name}")) == passes


@pytest.mark.rule("1.3")
def test_a_strait_is_a_whole_move_and_alpine_sides_are_closed():
    assert {"1420"} == axis_moves("3Pz:4@1320").reach("move 3Pz") & {"1420", "1520"}
    assert "1420" not in axis_moves("3Pz:4@1220").reach("move 3Pz")
    assert not soviet_moves("4A:2@1821").reach("move 4A") & {"1822", "1922"}


@pytest.mark.rule("1.1", "1.2")
def test_coastal_hexes_are_in_play_but_not_the_sea_or_finland():
    reach = soviet_moves("4A:2@0902").reach("move 4A")
    assert "0802" in reach
    assert not reach & {"0901", "0801"}
    assert "1518" not in axis_moves("4C:4@1417", today="mud").reach("move 4C")


@pytest.mark.rule("1.6")
def test_only_a_train_crosses_the_sivash():
    board = axis_moves("4C:4@1218 9A:1@1118", today="mud")
    assert "1119" not in board.reach("move 4C")
    assert "1119" in axis_moves("4C:4@1218 5C:4@1119 9A:1@1118").reach("rail 4C")


@pytest.mark.rule("6.2")
@pytest.mark.parametrize(
    ("hex_", "start", "limit"),
    [("1212", "1112", 4), ("1210", "1110", 4), ("0317", "0217", 4), ("0611", "0610", 3), ("0417", "0317", 2)],
)
def test_stacking(hex_, start, limit):
    def can_join(count):
        return hex_ in axis_moves(
            f"3Pz:4@{start} " + " ".join(f"{n + 4}C:1@{hex_}" for n in range(count))
        ).reach("move 3Pz")

    assert can_join(limit - 1)
    assert not can_join(limit)


@pytest.mark.rule("6.2")
def test_a_block_too_many_goes_without_supply():
    board = position("AGS:2@0317 4C:4@0417 5C:4@0417").do("activate AGS, to 0417").until("Soviet Supply")
    assert board.offered("starve") == {"AGS", "4C", "5C"}
    board.do("starve 5C")
    assert (board.cv("4C"), board.cv("5C")) == (4, 3)


@pytest.mark.rule("6.3")
def test_engaging_ends_a_move_and_a_clear_side_admits_two():
    board = axis_moves("4C:4@1312 5C:4@1312 6C:4@1312 9A:1@1412", today="snow")
    board.do("move 4C, to 1412, move 5C, to 1412")
    assert "1412" not in board.reach("move 6C")
    assert "1512" not in axis_moves("3Pz:4@1212 9A:1@1312 4A:1@1211 5A:1@1213").reach("move 3Pz")


@pytest.mark.rule("6.3", "12.2")
@pytest.mark.parametrize(("start", "battle", "today"), [("1312", "1412", "mud"), ("1412", "1512", "snow")])
def test_a_side_admits_one_in_mud_or_over_a_river_even_frozen(start, battle, today):
    board = axis_moves(f"4C:4@{start} 5C:4@{start} 9A:1@{battle}", today=today)
    assert battle not in board.do(f"move 4C, to {battle}").reach("move 5C")


@pytest.mark.rule("6.3")
@pytest.mark.example("10")
def test_leaving_and_entering_share_a_forest_side():
    blocks = "4C:4@1007 5C:4@1007 6C:4@0907 9A:1@1007"
    assert "1007" in axis_moves(blocks, today="snow").reach("move 6C")
    board = axis_moves(blocks, today="snow").do("move 4C, to 0907")
    assert "1007" not in board.reach("move 6C")


@pytest.mark.rule("6.3", "8.4")
def test_a_block_disengages_only_into_a_friendly_hex():
    """Example 30."""
    blocks = "3Pz:4@1412 4C:4@1412 9A:1@1412 4A:1@1311 5A:1@1413 5C:4@1212"
    assert "6.3" in axis_moves(blocks).refusal("move 3Pz")  # 1312 is disputed
    board = axis_moves(blocks.replace("4A:1@1311", "8A:1@1112"))
    assert "1212" in board.reach("move 3Pz")
    assert not board.reach("move 3Pz") & {"1112", "1413"}


@pytest.mark.rule("6.4")
def test_the_last_block_out_is_pursued_after_all_other_moves():
    board = axis_moves(
        "4C:4@1312 5C:4@1312 6C:4@1212 4Tk:2@1312 9A:2@1312 1Sh:4@1312 LenF:2@1312", defends="1312"
    )
    board.do("move 5C, to 1212")
    assert "6.41" in board.refusal("move 4C")
    board.do("retreat 4C, move 6C, to 1112").do("done", 5, 4, 6, 5)
    assert board.firepowers() == {"4Tk": 2, "9A": 1}
    assert board.do("to 1213").cv("4C") == 2


@pytest.mark.rule("6.4")
def test_forest_shelters_a_rearguard():
    board = axis_moves("4C:4@1210 4Tk:3@1210", defends="1210").do("retreat 4C").do("done", 6, 6, 6)
    assert board.cv("4C") == 3


@pytest.mark.rule("6.4")
def test_a_rearguard_whose_only_way_out_has_filled_stays_and_is_not_pursued():
    blocks = "4C:4@1412 5C:4@1312 6C:4@1312 7C:4@1312 8C:4@1212 4Tk:3@1412 4A:1@1311 5A:1@1413"
    board = axis_moves(blocks, today="snow").do("retreat 4C, move 8C, to 1312, done")
    assert (board.where("4C"), board.events("pursuit")) == ("1412", [])


@pytest.mark.rule("6.4", "7.1")
def test_relieving_every_block_is_a_retreat_and_a_new_attack():
    board = axis_moves("4C:4@1312 5C:4@1212 1Sh:1@1312", defends="1312").do("move 5C, to 1312")
    board.do("retreat 4C, done").missing("to 1213")
    assert board.events("battle")
    assert board.holder("1312") == SOVIET


@pytest.mark.rule("5.2", "6.4")
def test_an_hq_that_deploys_out_of_a_battle_alone_is_pursued_at_once():
    board = position("AGS:2@1312 4Tk:1@1312", defends="1312").do("activate AGS").do("to 1212", 5)
    assert (board.cv("AGS"), board.where("AGS")) == (1, "1212")


@pytest.mark.rule("2.6")
def test_a_static_block_moves_only_by_supreme_command():
    assert "2.67" in position("AGA:2@0620 2R:1@0519").do("activate AGA, here, done").refusal("move 2R")
    assert axis_moves("2R:1@0519").do("move 2R, to 0620").state.tracks.supreme_moves == 5


@pytest.mark.rule("9.2")
def test_a_train_enters_no_battle_even_where_the_line_is_friendly():
    assert "1312" in axis_moves("4C:4@0111 5C:4@1312").reach("rail 4C")
    assert "1312" not in axis_moves("4C:4@0111 5C:4@1312 9A:1@1312", defends="1312").reach("rail 4C")


@pytest.mark.rule("9.2")
def test_a_rail_move_is_ten_hexes():
    board = axis_moves("4C:4@0111 5C:4@1210 9A:1@1312")
    assert board.do("rail 4C, to 1110").state.tracks.supreme_moves == 5  # ten hexes
    assert axis_moves("4C:4@0111").do("rail 4C, to 1210").state.tracks.supreme_moves == 4


@pytest.mark.rule("9.2")
def test_a_defender_may_rail_out_of_battle_but_a_rearguard_may_not():
    board = axis_moves("4C:4@1312 5C:4@1312 9A:1@1312", defends="1312").do("rail 4C, to 0709")
    assert "6.41" in board.refusal("rail 5C")
    assert not axis_moves("4C:4@1312 5C:4@1312 9A:1@1312").offered("rail") - {"OKH"}


@pytest.mark.rule("6.5")
def test_a_block_that_went_by_rail_does_not_blitz():
    board = position(OKH + "AGS:3@1212 4C:4@0709 5C:4@1012").do("activate OKH, here, blitz AGS, here, done")
    board.do("rail 4C, to 1312, move 5C, to 1112, done")
    assert board.offered("move") == {"AGS", "5C"}


@pytest.mark.rule("9.5")
def test_a_train_may_go_round_off_the_map():
    board = soviet_moves("4A:1@2202")
    assert board.do("rail 4A, to 2315").state.tracks.supreme_moves == 5  # Guryev has no other line


@pytest.mark.rule("8.1")
def test_passing_through_takes_no_hex_and_control_waits_for_the_next_phase():
    board = axis_moves("3Pz:4@1312").do("move 3Pz, to 1612")
    assert board.holder("1612") == SOVIET
    board.do("done")
    assert (board.holder("1612"), board.holder("1412")) == (AXIS, AXIS)  # 1412 was in its zone before
    assert axis_moves("3Pz:4@1212").do("move 3Pz, to 1512, done").holder("1412") == SOVIET


@pytest.mark.rule("6.2", "6.4")
def test_a_rearguard_leaves_room_for_its_relief():
    board = axis_moves("4C:4@0417 5C:4@0317 6C:4@0418 9A:1@0417", defends="0417").do("move 5C, to 0417")
    assert "0417" not in board.reach("move 6C")
    assert "0417" in board.do("retreat 4C").reach("move 6C")
