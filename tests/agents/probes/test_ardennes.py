"""What a wargamer expects of any Ardennes commander, each in a small position."""

import pytest

import fof
from fof.games.ardennes.terms import GERMAN
from fof.games.ardennes.units import DISRUPTED
from fof_agents.names import build_agent
from tests.ardennes.positions import Position, column

pytestmark = pytest.mark.parametrize("agent", ["script", "net"])

ROAD = {"primary": column(15)}
LAST_TURN = "last_turn = 5\nboth_maps = true\npoints_to_win = 1"


def played(agent, position, phase, *dice):
    position.phase(phase, *dice)
    agents = {side: build_agent(agent, position.scenario, 0) for side in position.scenario.sides}
    while not position.over:
        side = position.game.to_act
        position.game.apply(agents[side].act(position.game.view(side)))
    return position


def test_it_guards_a_town_in_its_rear(agent):
    position = Position({1313: "aBn", 1914: "aInf", 1521: "gTank gPzG"}, {"1513": "town victory"}, **ROAD)
    state = played(agent, position, "Allied movement").state
    assert state.at(position.board.place("1513"))


def test_a_garrison_declines_the_bait_of_a_weak_unit(agent):
    stacks = {1513: "aCC", 1813: "gBn", 1519: "gTank gPzG"}
    position = Position(stacks, {"1513": "town victory"}, primary=[column(15), "1513 1613 1713 1813"])
    assert played(agent, position, "Allied movement").where("aCC") == "1513"


def test_it_pulls_out_of_a_closing_pocket(agent):
    stacks = {1520: "aInf", 1522: "gInf", 1219: "gPzG", 1819: "gInf2", 1216: "gTank", 1816: "gInf3"}
    position = played(agent, Position(stacks, {"1513": "town victory"}, **ROAD), "Allied movement")
    assert position.where("aInf") in ("1517", "1516", "1515", "1514", "1513")


def test_it_does_not_shuffle_to_and_fro(agent):
    stacks = {1512: "aInf", 1313: "aBn", 1713: "aBn2", 1518: "gInf", 1318: "gInf2", 1718: "gInf3"}
    position, places = Position(stacks, {"1513": "town victory"}, **ROAD), []
    for _ in range(6):
        played(agent, position, "Allied movement")
        places.append([unit.hex for unit in position.state.units])
    assert places[3] == places[4] == places[5]


def test_it_uses_its_air_and_guns(agent):
    stacks = {1515: "aInf", 1616: "aInf2", 1513: "aGun", 1516: "gInf4"}
    position = Position(stacks, {"1516": "town victory"}, turn=15, **ROAD)
    position.state.air = 1
    shifts = played(agent, position, "Allied combat").events("battle")[0]["shifts"]
    assert shifts == {"artillery": 1, "air support": 1}


def test_it_brings_up_its_reserves(agent):
    position = Position({1514: "aBn", 1518: "gInf gTank"}, {"1513": "town victory"}, **ROAD).put(
        "aCC", "box-SE"
    )
    assert played(agent, position, "Allied movement").unit("aCC").hex >= 0


def test_it_takes_its_replacements(agent):
    position = Position({1512: "aInf", 1522: "gInf"}, turn=6, **ROAD)
    position.state.put(position.unit("aInf").flipped(True))
    assert not played(agent, position, "Allied night movement").unit("aInf").reduced


def test_it_finishes_off_a_disrupted_enemy(agent):
    position = Position({1515: "aInf", 1516: "gInf", 1616: "gPzG gTank"}, **ROAD).mark("aInf", DISRUPTED)
    assert played(agent, position, "German combat").events("battle")


def test_with_the_last_move_the_allies_cut_the_road_to_a_lost_town(agent):
    position = Position({1514: "gInf", 1920: "aBn"}, {"1514": "town victory"}, main=LAST_TURN, **ROAD)
    assert played(agent, position, "Allied movement").where("aBn")[:2] in ("14", "15", "16")


def test_it_varies_its_plan_from_game_to_game(agent):
    def opening(seed):
        game = fof.new_game("ardennes/six-turn", 1, log=False)
        agents = {
            "german": build_agent(agent, game.data, seed),
            "allied": build_agent("passive", game.data, 0),
        }
        while (game.turn, game.state.phase) != (2, "German combat"):
            game.apply(agents[game.to_act].act(game.view(game.to_act)))
        return tuple(unit.hex for unit in game.state.on_map(GERMAN))

    assert len({opening(seed) for seed in range(3)}) > 1
