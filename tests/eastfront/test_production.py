"""Chapter 11."""

import pytest

from fof.games.eastfront.terms import AXIS
from tests.eastfront.positions import LAST_TURN, change_in_production, position, production


def cost(board, orders):
    before = board.state.desk.points
    return before - board.do(orders).state.desk.points


@pytest.mark.rule("1.5", "11.2")
@pytest.mark.example("2")
def test_stalino_is_worth_three_to_the_soviets_and_four_to_the_axis():
    assert change_in_production(position("", soviet="1416 1417"), position("")) == (4, -3)


@pytest.mark.rule("11.3")
@pytest.mark.example("3")
def test_ploesti_yields_eight_in_battle_or_not_but_nothing_without_rail():
    whole = position("")
    assert change_in_production(whole, position("4C:1@0519 9A:1@0519", defends="0519"))[AXIS] == 0
    assert change_in_production(whole, position("", soviet="0518 0620"))[AXIS] == -8 - 1  # with Bucharest


@pytest.mark.rule("11.3")
def test_points_are_not_saved():
    board = production("4C:1@0709")
    points = board.state.desk.points
    assert board.until("Axis Command").until("Production").state.desk.points == points


@pytest.mark.rule("11.4", "charts")
@pytest.mark.parametrize(
    ("name", "step", "cadre"),
    [
        *[("3Pz", 8, 12), ("55Mot", 6, 9), ("4C", 4, 6), ("49Mtn", 5, 8), ("2R", 3, 2), ("4Tk", 4, 8)],
        *[("5Mk", 3, 6), ("9A", 2, 4), ("1Cav", 3, 6), ("1Sh", 3, 6), ("4Para", 6, 12), ("Coastal", 2, 6)],
    ],
)
def test_costs(name, step, cadre):
    is_axis = name in ("3Pz", "55Mot", "4C", "49Mtn", "2R")
    hex_, is_second = ("0620", False) if is_axis else ("1307", True)
    board = production(f"{name}:1@{hex_}")
    assert cost(board.do("done") if is_second else board, f"build {name}") == step
    board = production(f"{name}:dead")
    assert cost(board.do("done") if is_second else board, f"cadre {name}, to {hex_}") == cadre


@pytest.mark.rule("11.4")
@pytest.mark.example("13")
def test_an_hq_comes_back_at_zero_for_twenty_and_gains_no_step_that_month():
    board = production("AGS:dead AGN:1@0709")
    assert (cost(board, "cadre AGS, to 0211"), board.cv("AGS"), cost(board, "build AGN")) == (20, 0, 10)
    assert not board.offered("build")


@pytest.mark.rule("11.4", "2.4")
def test_a_step_needs_an_unengaged_supplied_block_below_its_maximum():
    board = production(
        "4C:3@1312 9A:1@1312 5C:3@2113 6C:4@0709 7C:3@0709 2SS:1@0709 3SS:1@0709", defends="1312"
    )
    assert board.offered("build") == {"7C", "2SS", "3SS"}
    assert board.do("build 2SS").offered("build") == {"7C"}


@pytest.mark.rule("11.5")
def test_a_reinforcement_comes_on_time_or_a_month_early_at_a_price():
    blocks = "42C:due 16C:due 59C:due"
    board = production(blocks, "1941-08", line="s41")
    assert (board.offered("reinforce"), board.offered("hurry")) == ({"42C"}, {"16C"})
    assert (cost(board, "hurry 16C, to 0211"), board.cv("16C")) == (0, 3)
    assert board.do("done, done").cv("42C") == 4
    board = production(blocks, "1941-08", line="s41")
    assert (cost(board, "rush 16C, to 0211"), board.cv("16C")) == (6, 4)


@pytest.mark.rule("11.5")
def test_a_disbanded_block_is_not_rebuilt_in_the_same_month():
    board = production("4C:1@0709 5C:1@0709").do("disband, block 4C")
    assert not board.offered("cadre")
    assert board.do("done, done").cv("4C") is None


@pytest.mark.rule("11.6", "1.4")
def test_cadres_arrive_two_to_a_major_city_and_one_to_a_minor():
    board = production("4C:dead 5C:dead 6C:dead 7C:dead 8C:1@0308 9A:1@0308", defends="0308")
    sites = board.reach("cadre 4C")
    assert sites >= {"0211", "0111", "0422", "0110"}  # home cities, a victory city, a rail entry
    assert not sites & {"0709", "0308", "0317"}  # conquered, embattled, a satellite's
    board.do("cadre 4C, to 0211, cadre 5C, to 0111")
    assert board.reach("cadre 6C") & {"0211", "0111"} == {"0211"}
    assert "0211" not in board.do("cadre 6C, to 0211").reach("cadre 7C")


@pytest.mark.rule("11.5")
def test_a_reinforcement_due_after_the_game_cannot_come_early():
    assert production("3Sh:due", "1941-11").do("done").offered("hurry") == {"3Sh"}
    assert not production("3Sh:due", "1941-11", scenario="s41").do("done").offered("hurry")


@pytest.mark.rule("11.6")
def test_no_cadre_arrives_in_a_home_city_without_rail_supply():
    assert "0902" in production("9A:dead", line="s41").do("done").reach("cadre 9A")
    assert "0902" not in production("9A:dead").do("done").reach("cadre 9A")


@pytest.mark.rule("11.4", "2.6")
def test_a_rebuilt_expedition_unit_is_restricted_and_the_italians_are_lost_for_good():
    board = position("3R:1@2113 8I:1@2113", released=-1, **LAST_TURN).do("done")
    assert board.offered("cadre") == {"3R"}
    assert board.reach("cadre 3R") & {"0620", "0211"} == {"0620"}  # Bucharest, but not Warsaw
