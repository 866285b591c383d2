"""Chapters 14 and 15."""

import pytest

from fof.games.eastfront.terms import AXIS, SOVIET, Beachhead
from tests.eastfront.positions import position, production, started


def airlift(blocks="", hq="LenF:2@1512", **more):
    name, place = hq.split(":")[0], hq.split("@")[1]
    return position(f"{hq} 4Para:2@{place} {blocks}", turn=SOVIET, **more).do(f"airlift {name}, done")


def invasion(blocks, port="1121", verb="invade", **more):
    return position(f"SouthF:2@{port} {blocks}", turn=SOVIET, **more).do(f"{verb} SouthF, done")


@pytest.mark.rule("14.1")
def test_the_paratroops_come_in_december_1941_and_later_start_eliminated():
    assert started("s41").cv("4Para") is None
    assert started("w41").cv("4Para") == 1
    assert "4Para" in started("s43").until("Production").do("done").offered("cadre")
    off = position("LenF:2@1512 4Para:2@1512", turn=SOVIET, options={"paratroops": False})
    assert not off.offered("airlift")


@pytest.mark.rule("14.2")
def test_a_paradrop_hq_shares_the_hex_and_commands_nothing_else():
    assert "14.2" in position("LenF:2@1512 4Para:2@1412", turn=SOVIET).refusal("airlift LenF")
    board = airlift("9A:3@1512")
    assert (board.offered("drop"), board.offered("move")) == ({"4Para"}, set())


@pytest.mark.rule("14.3")
def test_a_drop_is_within_air_range_and_not_on_mountains():
    assert airlift().reach("drop 4Para") & {"1312", "1212"} == {"1312"}
    assert airlift(hq="STAVKA:1@1620").reach("drop 4Para") & {"1420", "1521"} == {"1420"}


@pytest.mark.rule("14.4", "14.5")
def test_an_air_assault_is_unsupported_and_repulsed_by_a_one():
    board = airlift("4C:2@1312").do("drop 4Para, to 1312").do("done", 2, 1)
    assert not board.events("battle")[0]["supported"]
    assert (board.where("4Para"), board.cv("4Para")) == ("1512", 1)


@pytest.mark.rule("14.6")
@pytest.mark.example("16")
def test_paratroops_live_only_by_linking_up():
    board = airlift(hq="STAVKA:3@1121").do("drop 4Para, to 0721, done")
    assert (board.cv("4Para"), board.holder("0721")) == (None, AXIS)
    board = airlift("9A:1@1412 4C:4@1212").do("drop 4Para, to 1312, done")
    assert (board.cv("4Para"), board.holder("1312")) == (2, SOVIET)


@pytest.mark.rule("15.1", "15.2")
@pytest.mark.example("17")
def test_a_sea_move_takes_a_supreme_move_for_each_controlled_sea():
    def sails(**more):
        return position("STAVKA:3@1307 9A:3@0918", line="s41", turn=SOVIET, **more).do(
            "activate STAVKA, here, done"
        )

    assert sails().do("sail 9A, to 1517").state.tracks.supreme_moves == 3
    assert "1517" not in sails(axis="1723").reach("sail 9A")
    assert not sails(axis="1121").offered("sail")
    assert not sails(options={"sea_power": False}).offered("sail")


@pytest.mark.rule("15.2")
@pytest.mark.example("18")
def test_a_ship_enters_no_battle_and_a_minor_port_takes_one_block():
    blocks = "OKH:3@0211 4C:4@0108 5C:4@0108 6C:4@0902"
    board = position(blocks).do("activate OKH, here, done, sail 4C, to 0902")
    assert board.state.tracks.supreme_moves == 4
    board = position(f"{blocks} 9A:1@0902", defends="0902").do("activate OKH, here, done, sail 4C, to 0404")
    assert board.reach("sail 5C") & {"0902", "0404", "0307"} == {"0307"}


@pytest.mark.rule("15.3")
@pytest.mark.example("1")
def test_either_shore_of_the_kerch_strait_closes_it():
    ring = "1416-1616 1617 1618 1518"  # round Rostov
    assert position("", line="s41", axis=f"{ring} 1417 1516").has_rail_supply(SOVIET, "1517")
    assert not position("", line="s41", axis=f"{ring} 1417 1516 1320").has_rail_supply(SOVIET, "1517")


@pytest.mark.rule("15.3", "15.1")
@pytest.mark.example("19")
def test_without_batumi_novorossiysk_is_fed_only_over_the_strait():
    board = position("4C:4@1420", axis="1121 1517", turn=SOVIET)
    assert not board.has_rail_supply(AXIS, "1420")
    assert board.do("done").is_supplied("4C")


@pytest.mark.rule("15.3")
@pytest.mark.example("20")
@pytest.mark.parametrize(("lost", "cv"), [("", 4), ("0108", 3)])
def test_courland_is_fed_from_danzig(lost, cv):
    assert position("4C:4@0405", line="w44", soviet=lost, turn=SOVIET).do("done").cv("4C") == cv


@pytest.mark.rule("15.3")
def test_a_besieged_port_keeps_one_blocks_last_step():
    board = position("4C:3@0404 5C:1@0404 9A:1@0404", line="w44", defends="0404", turn=SOVIET).do(
        "done, done"
    )
    board.do("feed 5C")
    assert (board.cv("4C"), board.cv("5C")) == (2, 1)


@pytest.mark.rule("15.4")
@pytest.mark.example("21")
def test_an_invasion_takes_an_empty_port_which_then_carries_supply():
    board = invasion("9A:3@1121 4A:3@1121 4Tk:3@1121")
    assert (board.offered("land"), board.offered("move")) == ({"9A", "4A"}, set())
    assert not board.reach("land 9A") & {"0820", "1521", "1119"}  # marsh, mountain, shoal
    assert not board.do("land 9A, to 0721").offered("land")
    assert board.do("done").has_rail_supply(SOVIET, "0621")


@pytest.mark.rule("15.4")
@pytest.mark.example("22")
def test_a_sea_assault():
    board = invasion("9A:3@1420 4C:3@1220 5C:1@1320", "1420", axis="1121")
    assert "1220" in board.reach("land 9A")
    board.do("land 9A, to 1220, done").do("strike 1220", 6, 1, 2, 6)
    assert (board.where("9A"), board.cv("9A"), board.cv("4C")) == ("1420", 2, 2)


@pytest.mark.rule("15.4")
def test_a_blitz_invasion_lands_a_second_block():
    board = invasion("9A:3@1121 4A:3@1121", verb="blitz-invade").do(
        "land 9A, to 0721, done, land 4A, to 0721, done"
    )
    assert (board.where("4A"), board.cv("SouthF")) == ("0721", 0)


@pytest.mark.rule("15.5", "10.6")
def test_the_coastal_army_is_harder_to_repulse_and_its_beachhead_feeds_it():
    board = invasion("Coastal:3@1121 4C:1@0819", beachhead=Beachhead.READY).missing(
        "land Coastal, to 0819, done"
    )
    assert board.events("battle")[0]["repulse"] == 2
    board.do("beachhead 0819").until("Soviet Command")
    assert board.cv("Coastal") == 3
    board = (
        invasion("Coastal:3@1121 4C:1@0819").missing("land Coastal, to 0819, done").until("Soviet Command")
    )
    assert board.cv("Coastal") == 2


@pytest.mark.rule("15.5")
def test_the_beachhead_costs_twenty_and_doubles_the_cost_of_steps():
    board = production("9A:1@1512", beachhead=Beachhead.PREPARING).do("done")
    points = board.state.desk.points
    assert board.do("prepare").state.desk.points == points - 20
    assert board.do("done").state.tracks.beachhead is Beachhead.READY
    hex_ = board.hex("0623")
    board = production("Coastal:1@0623", axis="1121", beachhead=Beachhead.PLACED, beachhead_hex=hex_).do(
        "done, build Coastal"
    )
    assert board.state.desk.points == points - 4
    board = position("OKH:3@0211 4C:4@0622", beachhead=Beachhead.PLACED, beachhead_hex=hex_)
    assert board.do("activate OKH, here, done, move 4C, to 0623").state.tracks.beachhead is Beachhead.LOST


@pytest.mark.rule("15.6")
@pytest.mark.parametrize(("name", "firepower"), [("4Tk", 2), ("Coastal", 1)])
def test_an_evacuation_is_pursued_at_speed_one_or_the_coastal_armys_two(name, firepower):
    board = invasion(f"{name}:3@0819 4C:2@0819", defends="0819").do(f"evacuate {name}").missing("done")
    assert (board.firepowers()["4C"], board.where(name)) == (firepower, "1121")


@pytest.mark.rule("15.4")
def test_nobody_invades_in_mud():
    assert not invasion("9A:3@1121", today="mud").offered("land")


@pytest.mark.rule("15.5")
def test_a_beachhead_may_be_placed_in_a_later_turn_and_falls_with_its_garrison():
    board = invasion("Coastal:1@1121 3Pz:4@0819", beachhead=Beachhead.READY).missing(
        "land Coastal, to 0721, done"
    )
    assert board.do("done").until("Soviet Supply").offered("beachhead") == {"0721"}
    placed = {"beachhead": Beachhead.PLACED, "beachhead_hex": board.hex("0819")}
    board = position("Coastal:1@0819 3Pz:4@0819", **placed).do("done").do("fight 0819", 1, 6, 6, 1, 1)
    assert board.state.tracks.beachhead is Beachhead.LOST


@pytest.mark.rule("14.6")
def test_dispersed_paratroops_take_no_hex_and_do_not_blitz():
    board = position("LenF:2@1512 WestF:3@1412 4Para:2@1512 4C:4@1212", turn=SOVIET)
    board.do("airlift LenF, blitz WestF, here, done, drop 4Para, to 1312, done")
    assert (board.state.phase, board.holder("1312")) == ("Soviet Blitz Movement", None)
    assert "4Para" not in board.offered("move")


@pytest.mark.rule("15.2")
def test_a_major_port_takes_two_blocks_a_turn():
    board = position("OKH:3@0211 4C:4@0108 5C:4@0108 6C:4@0108").do("activate OKH, here, done")
    assert board.do("sail 4C, to 0404").offered("sail") == {"5C", "6C"}
    assert not board.do("sail 5C, to 0307").offered("sail")


@pytest.mark.rule("15.1")
def test_the_axis_has_no_sea_power_on_the_caspian():
    assert position("SouthF:2@2117", turn=SOVIET).offered("invade") == {"SouthF"}
    assert not position("AGA:2@2117").offered("invade")


@pytest.mark.rule("15.4")
def test_one_block_may_assault_a_defended_beach_and_a_three_repulses_it():
    board = position("SouthF:2@1121 UkrF:2@1121 9A:3@1121 4A:3@1121 4C:1@0819", turn=SOVIET)
    board.do("invade SouthF, invade UkrF, done, land 9A, to 0819")
    assert board.reach("land 4A") & {"0819", "0721"} == {"0721"}
    assert board.do("done", 3).where("9A") == "1121"


@pytest.mark.rule("15.5", "10.6")
@pytest.mark.parametrize(("enemy", "cv"), [("", 3), ("4C:4@0623", 2)])
def test_a_beachhead_feeds_the_next_hexes_only_while_its_own_is_friendly(enemy, cv):
    placed = {"beachhead": Beachhead.PLACED, "beachhead_hex": position("").hex("0623")}
    board = position(f"Coastal:3@0623 9A:3@0622 {enemy}", axis="1121", defends="0623", **placed)
    assert board.until("Soviet Command").cv("9A") == cv


@pytest.mark.rule("15.5")
def test_a_dismantled_beachhead_is_not_made_ready_in_the_same_month():
    board = production("Coastal:1@0623", beachhead=Beachhead.PLACED, beachhead_hex=position("").hex("0623"))
    board.do("done, dismantle")
    assert not board.offered("prepare") | board.offered("dismantle")
    assert board.do("done").state.tracks.beachhead is Beachhead.PREPARING
