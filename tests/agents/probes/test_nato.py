"""NATO's commanders, in small positions where a wargamer would expect one thing of them."""

import pytest

import fof
from fof.core.steps import do
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.campaign import reforger
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.notation import hexes_of
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.strikes.phase import strike_phase
from fof.games.nato.supply import tracing
from fof.games.nato.units import ONE_PLAYER_TURN, RESERVE
from fof_agents.names import build_agent
from tests.nato.positions import BALTAP, SURPRISE, campaign, events, paused, play, where

pytestmark = pytest.mark.parametrize("agent", ["script", "net"])

HOLSTEIN = "2214 2416 2417 2116"


def commanded(agent, state, *steps):
    game = play(state, *steps)
    players = {side: build_agent(agent, game.data, 0) for side in game.sides}
    while not paused(game):
        game.apply(players[game.to_act].act(game.view(game.to_act)))
    return game


def test_nato_guards_copenhagen_against_a_landing(agent):
    state = campaign("1/Zee 1411, 336G SRB, P7 SRB, 97/7G SRB", BALTAP, phase="NATO Movement")
    assert where(commanded(agent, state, do(ground_segment, NATO)), "1/Zee") == "1310"


def test_the_pact_guards_the_home_city_whose_loss_would_end_the_war(agent):
    state = campaign("BAF 2509, 221T 2410, 138T 2409, 18/6 2111, 16/6 2313", BALTAP, conquered="2111", turn=4)
    assert commanded(agent, state, do(ground_segment, WP)).state.units_at(state.board.hex("2412"), WP)


def test_the_pact_keeps_its_hq_from_a_raider(agent):
    state = campaign("BAF 2216, 16GT 2017, 94G 2017, 18/6 2315", BALTAP, conquered=HOLSTEIN, turn=3)
    state = commanded(agent, state, do(ground_segment, WP)).state
    hq, raider = state.named("BAF"), state.named("18/6")
    assert len(state.units_at(hq.hex, WP)) > 1 or state.board.grid.distance(hq.hex, raider.hex) > 4


def test_a_garrison_is_not_lured_out_of_hamburg(agent):
    units = "16/6 2416, 17/6 2417, 37AA 2117 disrupted, 16GT 2314, 94G 2314, 21MR 2214"
    state = campaign(units, BALTAP, phase="NATO Movement", conquered="2214", turn=5)
    game = commanded(agent, state, do(ground_segment, NATO), do(combat_phase, NATO))
    assert {where(game, "16/6"), where(game, "17/6")} <= {"2416", "2417"}


def test_a_brigade_pulls_out_of_a_pocket(agent):
    units = (
        "2/1Pz 3316, 10GT 3216, 12GT 3315, 11GT 3415, 25T 3516, 47GT 3118, 9T 3618, 1/1Pz 3220, 3/1Pz 3420"
    )
    # With Braunschweig lost, no city in the pocket is worth a last stand.
    state = campaign(f"{units}, 7GT 3115", phase="NATO Movement", conquered="3115")
    state = commanded(agent, state, do(ground_segment, NATO)).state
    brigade = state.named("2/1Pz")
    assert int(where(state, "2/1Pz")[2:]) >= 18
    assert tracing.has_combat_supply(state, brigade)


@pytest.mark.parametrize(
    ("name", "units"),
    [
        (BALTAP, "1/Zee 1411, 2/Zee 1611, 1/Jut 1417, 3/Jut 1618, JBG 0920, 336G SRB, 97/7G SRB, 16GT 2314"),
        (SURPRISE, "1/1Pz 3118, 2/1Pz 3219, 3/1Pz 3419, 5/2PG 3619, 10GT 3113, 12GT 3213, 25T 3413"),
    ],
)
def test_units_settle_down_while_the_enemy_stands_still(agent, name, units):
    state = campaign(units, name, phase="NATO Movement")
    places = []
    for _ in range(5):
        state = commanded(agent, state, do(ground_segment, NATO)).state
        state.stack.clear()
        state.unmark_all(ONE_PLAYER_TURN | RESERVE)
        places.append([unit.hex for unit in state.units])
    assert places[-1] == places[-2]


def test_aircraft_strike_the_hex_that_is_about_to_be_attacked(agent):
    state = campaign("21MR 2215, 94G 2215, 16/6 2116, 17/6 1917", BALTAP, conquered="2214")
    state.combat.markers = hexes_of(state.board, ["2116"])
    state.strikes.tactical[WP] = 1
    game = commanded(agent, state, do(strike_phase, WP))
    assert [each["hex"] for each in events(game, "strike")] == ["2116"]


def test_a_reserve_reacts_to_save_a_city(agent):
    state = campaign("336G 1209, P7 1209, 1/Zee 1311, 2/Zee 1311", BALTAP, phase="Pact Combat")
    state.combat.markers = hexes_of(state.board, ["1310"])
    game = commanded(agent, state, do(combat_phase, WP))
    assert [each["hex"] for each in events(game, "reaction")] == ["1310"]


def test_reforger_steps_bring_units_into_play(agent):
    state = campaign("10GT 3113", turn=3, phase="Joint Reinforcement")
    assert events(commanded(agent, state, do(reforger.receive_steps)), "reinforcement")


def test_the_first_turn_differs_from_game_to_game(agent):
    openings = set()
    for seed in range(5):
        game, player, orders = fof.new_game(BALTAP, seed=0), fof.load_agent(agent, BALTAP, seed), []
        while game.state.phase != "Pact Offensive Strike":
            orders.append(player.act(game.view(game.to_act)))
            game.apply(orders[-1])
        openings.add(tuple(orders))
    assert len(openings) >= 3
