"""The scripted commander, and the network's features."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from fof.core.catalog import load_scenario
from fof.core.game import start_game
from fof.core.steps import do
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.battle.planning import battle_planning_phase
from fof.games.nato.movement.air_sea import air_and_sea_segment
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.notation import hexes_of
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.strikes.phase import strike_phase
from fof_agents.nato.adviser import GameAdviser
from fof_agents.nato.forecast import Defense
from fof_agents.nato.script import Script
from tests.nato.positions import (
    BALTAP,
    NERVES,
    SURPRISE,
    campaign,
    events,
    marks,
    numbers,
    position,
    scripted,
    where,
)

PACT_TURN = (
    do(ground_segment, WP),
    do(battle_planning_phase, WP),
    do(strike_phase, WP),
    do(combat_phase, WP),
)


def baltap(units, **situation):
    return position(units, scenario=load_scenario(BALTAP), **situation)


def test_it_masses_against_a_city_and_advances_into_it():
    state = baltap("BAF 2213, 21MR 2314, 94G 2313, 16/6 2116", conquered="2214 2416 2417")
    game = scripted(state, *PACT_TURN, dice=[6])
    assert [(each["hex"], sorted(each["units"])) for each in events(game, "attack")] == [
        ("2116", ["21MR", "94G"])
    ]
    assert "2116" in numbers(game, game.state.conquered[WP])


def test_it_strikes_the_hex_that_it_is_about_to_attack():
    state = baltap("21MR 2215, 94G 2215, 16/6 2116, 17/6 1917", conquered="2214")
    state.combat.markers = hexes_of(state.board, ["2116"])
    state.strikes.tactical[WP] = 1
    assert [each["hex"] for each in events(scripted(state, do(strike_phase, WP)), "strike")] == ["2116"]


def test_it_lands_its_marines_next_to_a_city_that_would_force_denmark_out():
    state = baltap("336G SRB, P7 SRB", turn=1, conquered="0616 1015 1420")
    game = scripted(state, do(air_and_sea_segment, WP), dice=[6] * 4)
    beside = state.board.grid.adjacent(hexes_of(state.board, ["1310", "1415"]))
    assert {where(game, "336G"), where(game, "P7")} <= set(numbers(game, beside))


def test_it_garrisons_copenhagen_against_a_landing():
    state = baltap("1/Zee 1411, 336G SRB, P7 SRB, 97/7G SRB", phase="NATO Movement")
    assert where(scripted(state, do(ground_segment, NATO)), "1/Zee") == "1310"


def test_it_walks_into_a_city_that_the_enemy_has_left_empty():
    state = baltap("1/Jut 1217", phase="NATO Movement", conquered="1015")
    assert not scripted(state, do(ground_segment, NATO)).state.conquered[WP]


@pytest.mark.parametrize(("enemy", "attacks"), [("97/7G 2216 disrupted", 1), ("21MR 2216", 0)])
def test_nato_counterattacks_only_when_it_pays(enemy, attacks):
    state = baltap(f"{enemy}, 18/6 2217, 16/6 2217", phase="NATO Combat")
    assert len(events(scripted(state, do(combat_phase, NATO)), "attack")) == attacks


def test_it_reacts_to_save_a_city():
    state = baltap("336G 1209, P7 1209, 1/Zee 1311, 2/Zee 1311", phase="Pact Combat")
    state.combat.markers = hexes_of(state.board, ["1310"])
    assert [each["hex"] for each in events(scripted(state, do(combat_phase, WP)), "reaction")] == ["1310"]


def test_it_spends_no_more_on_one_battle_than_it_needs():
    state = baltap("NEGF 2613, 16GT 2315, 21MR 2315, 94G 2314, E8 2213, 221T 2213, 16/6 2415", turn=1)
    game = scripted(state, *PACT_TURN[1:], dice=[6, 6])
    assert sorted(each["hex"] for each in events(game, "attack")) == ["2214", "2415"]


def test_it_crosses_the_rhine_when_the_way_is_open():
    state = campaign("16GT 4420")
    game = scripted(state, do(ground_segment, WP), do(ground_segment, WP))
    assert game.state.named("16GT").bit & state.board.regions.west_of_rhine


def test_it_keeps_its_supply_points_from_a_front_that_is_idle():
    state = campaign("NEGF 2613, 16GT 2317, 21MR 2317, 16/6 2218, SEGF 3712", turn=8, phase="Pact HQ Supply")
    state.campaign.supply_points = 2
    game = scripted(state)
    assert [marks(game, hq)[:1] for hq in ("NEGF", "SEGF")] == [[], ["no movement supply"]]


@pytest.mark.parametrize(
    ("units", "strength"),
    [
        ("16/6 2416, JBG 2416", 3 + 2 * 2 + 2),  # soft units double, and a key city adds 2 (30.4.1)
        ("16/6 2416 disrupted", 4),
        ("LJ 2416", 1 + 2),
        ("", 2),
    ],
)
def test_its_forecast_counts_a_defense_as_the_rules_do(units, strength):
    state = baltap(units)
    hamburg = state.board.hex("2416")
    assert Defense(state, NATO, hamburg, state.units_at(hamburg, NATO)).strength == strength


def test_one_unit_is_enough_to_walk_into_an_empty_city():
    state = baltap(
        "1/Jut 1217, 2/Jut 1217, 3/Jut 1217, 336G SRB, P7 SRB", phase="NATO Movement", conquered="1015"
    )
    game = scripted(state, do(ground_segment, NATO))
    assert 1 <= len(game.state.units_at(state.board.hex("1015"), NATO)) < 3


def test_a_script_that_takes_over_in_mid_segment_gives_the_same_orders():
    scenario = load_scenario(BALTAP)
    game, script = start_game(scenario, 2), Script(scenario, 0)
    while game.turn < 2:
        order = script.act(game.view(game.to_act))
        assert Script(scenario, 0).act(game.copy().view(game.to_act)) == order
        game.apply(order)


@pytest.mark.parametrize(
    ("name", "options", "turns"),
    [(BALTAP, {}, 3), (BALTAP, {"chemical": True, "nuclear": True}, 3), (SURPRISE, {}, 1), (NERVES, {}, 0)],
)
def test_the_script_and_its_adviser_cope_with_whatever_random_play_leads_to(name, options, turns):
    scenario = load_scenario(name, options)
    game, random = start_game(scenario, 5), Random(5)
    script, adviser = Script(scenario, 0), GameAdviser(scenario, 0)
    asked = Counter()
    while game.result is None and game.turn <= turns:
        view = game.view(game.to_act)
        legal = view.legal_actions()
        asked[type(view.decision)] += 1
        if asked[type(view.decision)] <= 20:
            check_advice(view, script, adviser)
        game.apply(script.act(view) if random.random() < 0.5 else random.choice(legal))


def check_advice(view, script, adviser):
    legal, before = view.legal_actions(), view.position.to_data()
    actions, _, facts = adviser.advise(view, 0)
    assert script.act(view) == actions[0]
    assert set(actions) <= set(legal)
    assert np.isfinite(facts).all()
    assert view.position.to_data() == before
