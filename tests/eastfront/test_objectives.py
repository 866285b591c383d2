"""Chapter 16: oil, Lend-Lease, the satellites and the west edge."""

import pytest

from fof.games.eastfront import economy
from fof.games.eastfront.terms import AXIS, SOVIET, Country
from tests.eastfront.positions import change_in_production, position, production


def hq_costs(board, name):
    hq = board.unit(name)
    return tuple(cost(board.state, hq.side, hq.counter) for cost in (economy.step_cost, economy.cadre_cost))


@pytest.mark.rule("16.2")
def test_the_axis_pays_more_for_hqs_without_oil():
    assert hq_costs(position("AGS:1@0709"), "AGS") == (10, 20)
    assert hq_costs(position("AGS:1@0709", soviet="0519"), "AGS") == (15, 30)
    assert hq_costs(position("AGS:1@0709", soviet="0519", axis="2323"), "AGS") == (10, 20)
    assert hq_costs(position("AGS:1@0709", soviet="0518 0620"), "AGS") == (15, 30)  # held, but cut off


@pytest.mark.rule("16.3")
def test_cutting_the_murmansk_railway_costs_five():
    assert change_in_production(position(""), position("", axis="1001")) == (0, -5)


@pytest.mark.rule("16.6")
@pytest.mark.example("23")
def test_astrakhan_and_then_baku():
    railway = "1517 1618 1619 1720 1820 1920 1921 2021 2121 2220 2221 2322"
    base = position("LenF:1@1307", axis=railway)
    astrakhan = position("LenF:1@1307", axis=f"{railway} 2117")
    basics = [economy.basic_production(each.state, SOVIET) for each in (base, astrakhan)]
    baku = position("LenF:1@1307", axis=f"{railway} 2117 2323")
    assert [*basics, economy.basic_production(baku.state, SOVIET)] == [12, 7, 12]
    assert change_in_production(base, baku) == (20, -10 - 2)  # Tbilisi and Maikop are cut off too
    assert (hq_costs(astrakhan, "LenF"), hq_costs(baku, "LenF")) == ((10, 20), (15, 30))


@pytest.mark.rule("16.6")
def test_guryev_too_cuts_the_oil_route():
    assert economy.basic_production(position("", axis="2315").state, SOVIET) == 12 - 5


@pytest.mark.rule("16.4")
def test_sevastopol_releases_the_fourth_rumanian_and_second_hungarian_armies():
    board = position("OKH:3@0211 4C:4@1220").do("activate OKH, here, done, move 4C, to 1121, done")
    assert set(board.events("released")[0]["units"]) >= {"4R", "2H", "8I"}
    assert not set(board.events("released")[0]["units"]) & {"1R", "2R", "1H", "3H", "1B", "2B"}


@pytest.mark.rule("16.4", "2.6")
def test_satellites_stay_near_home_until_their_port_falls():
    board = position("OKH:3@0211 4C:4@0717 3R:3@0716 4R:3@0716 1R:3@0716", line="s41")
    board.do("activate OKH, here, done")
    assert board.reach("move 3R") & {"0816", "0916"} == {"0816"}
    board.do("move 4C, to 0918").until("Axis Command").do("activate OKH, here, done")
    assert ["0916" in board.reach(f"move {name}") for name in ("3R", "4R", "1R")] == [True, False, False]


@pytest.mark.rule("16.4")
def test_sevastopol_brings_the_italians_and_its_loss_strands_them():
    board = position("OKH:3@0211 4C:4@1220 8I:due", fortnight=1).do(
        "activate OKH, here, done, move 4C, to 1121"
    )
    assert board.until("Production").do("reinforce 8I, to 0211").cv("8I") == 3
    board = position("STAVKA:3@1307 9A:3@1019 4R:4@1314", axis="1121", turn=SOVIET, released=-1)
    assert board.do("activate STAVKA, here, done, move 9A, to 1120, done").cv("4R") == 3


@pytest.mark.rule("16.1")
@pytest.mark.parametrize(("die", "surrenders"), [(2, True), (3, False)])
def test_a_satellite_surrenders_on_a_die_below_its_lost_hexes_and_blocks(die, surrenders):
    board = position("1R:dead 3R:3@0520 4R:2@0419 4C:4@0418", "1943-07", soviet="0617 0718", turn=SOVIET).do(
        "done, roll", die
    )
    assert (Country.RUMANIA in board.state.tracks.surrendered) == surrenders
    if surrenders:  # 4R is in a German zone of control
        assert [board.cv(name) for name in ("S3R", "3R", "4R")] == [3, None, None]
        assert board.holder("0721") == AXIS


@pytest.mark.rule("16.1")
def test_a_surrendered_country_without_axis_blocks_is_conquered_and_none_surrenders_early():
    board = position("1B:1@0422", "1943-07", soviet="0722 0623", turn=SOVIET).do("done, roll", 1)
    assert board.holder("0622") == SOVIET
    assert not position("1B:1@0422", "1942-07", soviet="0722 0623", turn=SOVIET).do("done").offered("roll")


@pytest.mark.rule("16.5")
def test_army_group_e_comes_to_the_balkan_ports_once_the_soviets_cross():
    assert not production("21Mtn:due 68C:due").offered("reinforce")
    board = production("21Mtn:due 68C:due 9A:3@0320").do("reinforce 21Mtn, to 0327")
    assert board.reach("reinforce 68C") == {"0123", "0125", "0324"}


@pytest.mark.rule("16.7")
def test_the_hungarian_plain_takes_the_nearest_block_while_it_is_held():
    board = position("STAVKA:3@1307 9A:3@0217 4C:4@0214 5C:4@0709", turn=SOVIET)
    board.do("activate STAVKA, here, done, move 9A, to 0117, done")
    assert board.offered("withdraw") == {"4C"}
    assert board.do("withdraw 4C").where("4C") is None
    board.until("Soviet Command").do("activate STAVKA, here, done, move 9A, to 0317, done")
    assert board.until("Axis Command").where("4C") == "0117"


@pytest.mark.rule("S43", "3.1")
def test_a_game_that_reaches_summer_43_recalls_the_satellites():
    linked = {"scenario": "w42", "options": {"half_years": 2}}
    board = production("3R:3@1314 8I:3@1314", "1943-06", **linked).until("Axis Command").until("Axis Command")
    assert (board.cv("3R"), board.cv("8I")) == (2, None)
