"""What a wargamer expects of any EastFront commander, each in a small position."""

import pytest

from fof.games.eastfront.terms import SOVIET
from fof_agents.names import build_agent
from tests.eastfront.positions import position, production, started

pytestmark = pytest.mark.parametrize("agent", ["script", "net"])


def played(agent, board, seed=0):
    """To the end of the present player turn, or of the side's production."""
    game, tracks = board.game, board.state.tracks
    turn = (game.turn, tracks.active, tracks.is_second_turn)
    agents = {side: build_agent(agent, game.data, seed) for side in game.sides}
    while game.to_act and turn == (game.turn, tracks.active, tracks.is_second_turn):
        game.apply(agents[game.to_act].act(game.view(game.to_act)))
    return board


def test_it_guards_a_city_in_its_rear(agent):
    board = position("STAVKA:3@1705 9A:3@1507 4A:3@1407 3Pz:4@1107 14Pz:4@1107 AGC:3@1007", turn=SOVIET)
    assert "1307" in {played(agent, board).where(name) for name in ("9A", "4A")}


def test_a_garrison_declines_the_bait_of_a_weak_block(agent):
    board = position("WestF:2@1407 9A:3@1307 4C:1@1308 3Pz:4@1107 14Pz:4@1107 AGC:3@1007", turn=SOVIET)
    assert played(agent, board).where("9A") == "1307"


def test_it_pulls_out_of_a_pocket(agent):
    blocks = "OKH:3@0211 3Pz:4@1711 14Pz:4@1711 24Pz:4@1711 4A:1@1307"
    escapes = 0
    for seed in range(20):  # this is a first turn, in which `net` draws its choices
        board = played(agent, position(blocks, axis="1311-1711"), seed).until("Axis Command")
        escapes += sum(board.is_supplied(name) for name in ("3Pz", "14Pz", "24Pz")) >= 2
    assert escapes >= 16


def test_it_does_not_shuffle_blocks_to_and_fro(agent):
    board, marches = started("edelweiss"), []
    for _ in range(4):
        if board.game.to_act == "axis":
            played(agent, board)
        board.until("Axis Command")
    for event in board.state.log.seen_by("axis").events():
        if event.kind == "moved":
            marches.append((event.data["unit"], event.data["path"][0], event.data["path"][-1]))
    assert len(marches) >= 5
    assert sum((unit, end, start) in marches for unit, start, end in marches) <= 2


def test_it_sends_its_air_to_its_attack(agent):
    board = played(agent, position("AGS:3@1412 3Pz:4@1412 14Pz:4@1412 24Pz:4@1412 9A:3@1512"))
    assert board.events("airstrike")[0]["hex"] == "1512"


def test_it_rails_its_reserves_to_the_front(agent):
    blocks = "STAVKA:3@1307 9A:3@2005 4A:3@2005 28A:3@2005 3Pz:4@1312 14Pz:4@1312 AGS:3@1212"
    board = played(agent, position(blocks, turn=SOVIET))
    assert sum(int(board.where(name)[:2]) <= 16 for name in ("9A", "4A", "28A")) >= 2


def test_it_spends_its_production(agent):
    board = played(agent, production("AGS:0@1212 4C:2@1312 3Pz:2@1312 5C:dead 9A:1@1412"))
    assert [board.cv(name) for name in ("AGS", "4C", "3Pz", "5C")] == [1, 3, 3, 1]


def test_it_varies_its_plan_with_its_seed(agent):
    boards = [played(agent, started("s42"), seed) for seed in range(4)]
    assert len({str(board.events("activated") + board.events("airstrike")) for board in boards}) > 1
