"""The script's habits, each in a small position."""

import fof
from fof.core.agent import let_agents_play
from fof.games.ardennes.terms import ALLIED
from fof_agents.ardennes.script import Script
from tests.ardennes.positions import Position, column


def played(position, phase, *dice):
    position.phase(phase, *dice)
    script = Script(position.scenario, 0)
    while not position.over:
        position.game.apply(script.act(position.game.view(position.game.to_act)))
    return position


def test_the_allies_blow_a_bridge_before_the_panzers_but_not_behind_their_own_tanks():
    ground = {"primary": column(15), "river": "1515 1516"}
    assert played(Position({1515: "aBn", 1517: "gTank"}, **ground), "Allied bridges", 1).down("1515-1516")
    stranded = Position({1515: "aBn", 1516: "aTank", 1517: "gTank gPzG"}, **ground)
    assert not played(stranded, "Allied bridges", 1).down("1515-1516")


def test_the_allies_man_a_threatened_junction():
    roads = [column(15), "1415 1515 1616"]
    position = Position({1513: "aInf", 1520: "gTank gPzG"}, {"1515": "town victory"}, primary=roads)
    assert played(position, "Allied movement").where("aInf") == "1515"


def test_the_allies_spread_out_into_a_bond():
    position = Position(
        {1513: "aBn aBn2 aBn3", 1517: "gInf", 1317: "gInf2", 1717: "gInf3"}, primary=column(15)
    )
    front = played(position, "Allied movement").state.front(ALLIED)
    assert front.hex_bonds(0) or any(front.side_bonds(0).starts)


def test_a_reinforcement_blocks_an_entry_hex_that_the_germans_hold():
    position = Position({1210: "gBn"}).put("aInf", "box-SE")
    assert played(position, "Allied movement").where("aInf") == "block-A"


def test_the_panzers_race_for_an_empty_town():
    position = Position(
        {1523: "gTank", 1522: "gBn", 2912: "aBn"}, {"1517": "town victory"}, primary=column(15)
    )
    assert played(position, "German movement").where("gTank") == "1517"


def test_infantry_closes_on_a_weak_enemy_and_attacks_with_artillery():
    stacks = {1515: "aBn aBn2", 1518: "gInf", 1519: "gInf2", 1520: "gGun"}
    position = played(played(Position(stacks, primary=column(15)), "German movement"), "German combat")
    battle = position.events("battle")[0]
    assert (set(battle["attackers"]), battle["shifts"]) == ({"gInf", "gInf2"}, {"artillery": 1})


def test_a_regiment_with_two_roads_to_block_detaches_a_battalion():
    position = Position({1515: "aInf", 1319: "gTank", 1719: "gPzG"}, primary=[column(13), column(17)])
    played(position, "Allied movement")
    assert position.events("split")
    assert len({unit.hex for unit in position.state.on_map(ALLIED)}) > 1


def test_armor_with_no_attack_to_make_waits_for_the_night():
    position = Position(
        {1520: "gTank gPzG", 1516: "aInf"}, {"1516": "city victory"}, turn=4, primary=column(15)
    )
    assert "night" in played(position, "German movement").marks("gTank")


def test_it_does_not_attack_at_hopeless_odds():
    assert not played(Position({1515: "aInf", 1516: "gBn"}), "German combat").events("battle")


def test_a_script_made_afresh_in_the_middle_of_a_phase_gives_the_same_orders():
    game = fof.new_game("ardennes/six-turn", 1)
    script = Script(game.data, 0)
    for count in range(300):
        view = game.view(game.to_act)
        action = script.act(view)
        if count % 50 == 0:
            assert Script(game.data, 0).act(view) == action
        game.apply(action)


def test_it_wins_the_six_turn_game_against_an_enemy_who_does_nothing():
    game = fof.new_game("ardennes/six-turn", 1)
    names = {"german": "script", "allied": "passive"}
    let_agents_play(game, {side: fof.load_agent(name, game.scenario) for side, name in names.items()})
    assert game.result.winner == "german"
