"""Chapters 8 to 10: control, railways and supply."""

import pytest

from fof.games.eastfront.terms import AXIS, SOVIET
from tests.eastfront.positions import position


@pytest.mark.rule("8.2", "8.3")
def test_zones_make_hexes_friendly_or_disputed_but_stop_at_rivers():
    """Example 28."""
    board = position("4C:4@1313 9A:1@1311 4A:1@1513")
    assert board.holder("1211") == SOVIET  # next to 9A alone
    assert (board.holder("1312"), board.holder("1412")) == (None, None)
    assert board.holder("1413") == AXIS  # 4A is over the Don


@pytest.mark.rule("8.2", "8.3")
def test_engaged_blocks_have_no_zone_and_a_battle_is_the_defenders():
    """Example 29."""
    board = position("4C:4@1312 9A:1@1312 4A:1@1413", defends="1312")
    assert [board.holder(number) for number in ("1312", "1212", "1311", "1313")] == [
        AXIS,
        AXIS,
        SOVIET,
        SOVIET,
    ]


@pytest.mark.rule("8.2", "10.1", "10.2")
def test_supply_is_checked_in_the_enemys_turn_and_an_unsupplied_block_has_no_zone():
    board = position("4C:4@2113 9A:1@2313").do("done")
    assert (board.is_supplied("4C"), board.holder("2213")) == (True, None)
    board.do("done")
    assert (board.is_supplied("4C"), board.cv("4C"), board.holder("2213")) == (False, 3, SOVIET)


@pytest.mark.rule("9.1", "9.3")
def test_rail_runs_into_a_friendly_battle_but_not_through_it_or_a_disputed_hex():
    assert position("4C:4@1220").has_rail_supply(AXIS, "1320")
    board = position("4C:4@1220 9A:1@1220", defends="1220")
    assert (board.has_rail_supply(AXIS, "1220"), board.has_rail_supply(AXIS, "1320")) == (True, False)
    board = position("4C:4@1320 9A:1@1120")
    assert (board.holder("1220"), board.has_rail_supply(AXIS, "1320")) == (None, False)


@pytest.mark.rule("10.3", "10.4")
@pytest.mark.parametrize(("hex_", "cv"), [("1520", 4), ("1620", 3)])
def test_a_supply_line_is_two_hexes_and_may_cross_a_strait(hex_, cv):
    assert position(f"4C:4@{hex_}", axis="1420 1520", turn=SOVIET).do("done").cv("4C") == cv


@pytest.mark.rule("10.3", "10.4", "8.4")
def test_a_line_passes_disputed_hexes_but_not_the_enemys():
    """Example 31."""
    # The railhead is 1320. 1420 lies between it and 4C.
    blocks = "4C:1@1520 5C:4@1220 9A:1@1419"
    board = position(blocks, turn=SOVIET)
    assert (board.holder("1420"), board.do("done").cv("4C")) == (None, 1)
    board = position(f"{blocks} 6C:4@1420 4A:3@1420", turn=SOVIET).do("done, done")
    assert (board.cv("4C"), board.cv("6C")) == (None, 4)


@pytest.mark.rule("10.5")
def test_a_fortress_feeds_its_largest_block_but_cannot_rebuild_it():
    board = position("9A:2@0902 4A:2@0902 5A:1@0902 4C:4@1002 5C:4@0903 6C:4@0802", fortnight=1).do("done")
    assert board.offered("feed") == {"9A", "4A"}
    board.do("feed 4A")
    assert [board.cv(name) for name in ("9A", "4A", "5A")] == [1, 2, None]
    assert "11.41" in board.until("Production").do("done").refusal("build 4A")
