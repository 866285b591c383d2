"""What the script knows how to do."""

import fof
from fof.games.eastfront.terms import AXIS, SOVIET
from fof_agents.eastfront.outlook import outlook
from tests.eastfront.positions import position, production, started


def play_turn(board, side="axis"):
    script = fof.load_agent("script", board.game.scenario)
    while board.game.to_act == side:
        board.game.apply(script.act(board.game.view(side)))
    return board


def test_it_keeps_an_hq_step_when_there_is_nothing_to_gain():
    assert play_turn(position("AGS:2@0709 9A:1@2113")).cv("AGS") == 2


def test_it_never_spends_an_hq_at_zero():
    assert play_turn(position("AGS:0@1312 3Pz:4@1312 9A:1@1412")).cv("AGS") == 0


def test_it_opens_barbarossa_with_a_blitz():
    assert "blitz" in [event["role"] for event in play_turn(started("s41")).events("activated")]


def test_it_cuts_the_railway_behind_a_stack_too_strong_to_attack():
    board = position("OKH:3@0211 3Pz:2@1002 4C:4@1002 6G:4@1000 10G:4@1000 11G:4@1000 19G:4@1000")
    assert play_turn(board).cv("6G") == 3


def test_it_sails_a_block_to_a_port_that_no_railway_reaches():
    board = position("STAVKA:3@1307 9A:3@1723 3Pz:4@1120 4A:1@1121", turn=SOVIET)
    assert play_turn(board, "soviet").where("9A") in ("1121", "1420", "1320")


def test_it_invades_an_empty_coast():
    blocks = "SouthF:2@1723 Coastal:3@1723 4C:4@0714 5C:4@0714"
    board = position(blocks, "1944-06", turn=SOVIET, line="s44", axis="1121 1120 1220 1320")
    assert [event["role"] for event in play_turn(board, "soviet").events("activated")] == ["invade"]
    assert "landed" in [event["how"] for event in board.events("moved")]


def test_it_drops_paratroops_where_they_link_up():
    board = position("UkrF:2@1614 4Para:3@1614 9A:3@1414 4C:1@1114", "1943-01", "snow", turn=SOVIET)
    play_turn(board.do("airlift UkrF, done"), "soviet")
    assert [event["linked"] for event in board.events("link-up")] == [True]


def test_it_keeps_its_hq_steps_for_their_points_in_the_last_turn():
    blocks, more = (
        "AGS:3@1312 3Pz:4@1312 14Pz:4@1312 6G:4@1412 10G:4@1412",
        {"scenario": "s42", "fortnight": 1},
    )
    early, last = position(blocks, "1942-07", **more), position(blocks, "1942-11", "snow", **more)
    assert play_turn(early).events("activated")
    assert not play_turn(last).events("activated")


def test_others_join_an_attack_that_it_did_not_plan():
    board = position("AGS:3@1412 3Pz:4@1412 14Pz:4@1412 4C:4@1411 9A:3@1512 4A:3@1410 28A:3@1410")
    board.do("activate AGS, here, done, move 4C, to 1410")
    attackers = next(e["attackers"] for e in play_turn(board).events("battle") if e["hex"] == "1410")
    assert len(attackers) > 1


def test_it_builds_a_spent_hq_before_a_block_in_the_rear():
    board = play_turn(production("AGS:0@1212 4C:3@0211 9A:1@1412"))
    assert board.events("built")[0]["unit"] == "AGS"


def test_it_sees_a_double_turn_coming():
    november = position("", "1942-11", "mud").state
    assert (outlook(november, AXIS).enemy_double, outlook(november, SOVIET).own_double) == (0.5, 0.5)
    thaw = position("", "1943-03", "snow", fortnight=1).state
    assert (outlook(thaw, AXIS).own_double, outlook(thaw, SOVIET).enemy_double) == (1, 1)
