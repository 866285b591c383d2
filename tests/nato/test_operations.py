"""The script as an operational commander, on the whole front."""

import pytest

from fof.core.catalog import load_scenario
from fof.core.game import start_game
from fof.core.steps import do
from fof.games.nato import zoc
from fof.games.nato.decisions import Question
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.stacking import overstacked
from fof.games.nato.strikes.phase import strike_phase
from fof.hexes.flood import flood
from fof_agents.nato.doctrine import WAR
from fof_agents.nato.geography import west_bank
from fof_agents.nato.line import Line
from fof_agents.nato.script import Script
from fof_agents.nato.situation import Situation
from fof_agents.nato.worth import Appraisal
from tests.nato.positions import BUILDUP, SURPRISE, campaign, events, marks, numbers, scripted, where

EAST_BANK = "2416 2417 2420 2615 2720 3115 3117 3120 3220 3524 3618 3624 4220 4322 4416 4420 4613"
NORTH = f"1818 2116 2214 {EAST_BANK}"
ALL_WEAPONS = {"chemical": True, "nuclear": True}


def line_of(state):
    return Line(Appraisal(Situation(state, Question(NATO)), WAR[NATO]))


def moved(state, side):
    return scripted(state, do(ground_segment, side))


@pytest.fixture(scope="module")
def first_day():
    game = start_game(load_scenario(SURPRISE), 1)
    script = Script(game.data, 0)
    while game.turn < 2:
        game.apply(script.act(game.view(game.to_act)))
    return game


def test_after_the_first_day_no_way_to_the_rhine_is_free_of_natos_zones_of_control(first_day):
    game = first_day
    state, board = game.state, game.state.board
    open_ground = board.land & ~zoc.zoc(state, NATO) & ~board.regions.baltap
    south_of_the_elbe = board.territory[WP] & ~board.regions.north_of_elbe
    assert not flood(south_of_the_elbe & open_ground, open_ground, board.passable) & west_bank(game.data)


def test_the_line_falls_back_behind_the_weser():
    state = start_game(load_scenario(SURPRISE), 1).state  # with NATO in its barracks
    for name, number in {"16GT": "2718", "10GT": "2817", "12GT": "2917", "25T": "2816"}.items():
        state.put(state.named(name).at(state.board.hex(number)))
    assert {"2819", "2919"} <= set(numbers(state, line_of(state).hexes))


def test_the_line_ignores_paratroops_in_its_rear():
    state = campaign("16GT 3113, 97/7G 3324, 108/7G 3324")
    assert line_of(state).rear & state.named("97/7G").bit


def test_nato_mans_the_rhine_before_a_spearhead():
    state = campaign("16GT 4719, 10GT 4719, 1DB/2 4726", phase="NATO Movement")
    assert moved(state, NATO).state.named("1DB/2").bit & west_bank(state.scenario)


def test_the_berlin_garrison_stays_in_its_city():
    state = campaign("16GT 3113, USBer 3007, UKBer 3007, FRBer 3007", phase="NATO Movement")
    assert not events(moved(state, NATO), "moved")


def test_each_front_keeps_to_its_own_axis():
    game = moved(campaign("NEGF 3914, CZF 3915, 10GT 3916, 15GT 3916", conquered=EAST_BANK), WP)
    assert where(game, "10GT") < "4000" < "4100" < where(game, "15GT")


def test_the_army_lent_to_the_baltic_front_turns_north():
    game = moved(campaign("BAF 2214, 16GT 2216", conquered=NORTH), WP)
    assert where(game, "16GT") < "2000"


def test_fresh_divisions_relieve_weak_units_to_attack():
    full = {
        "2017": "145T 221T 58T 115T",
        "2018": "119T 147T 138T 6G-Bde",
        "2019": "97/7G 108/7G 119/7G 104/76G",
    }
    regiments = ", ".join(f"{name} {number}" for number in full for name in full[number].split())
    line = "16/6 1917, 17/6 1917, 18/6 1917, 1/Jut 1918, 2/Jut 1918, 1/1Pz 1919, 2/1Pz 1919, 3/1Pz 1919"
    game = moved(campaign(f"BAF 2214, 16GT 2216, 21MR 2216, {regiments}, {line}", conquered=NORTH), WP)
    assert {where(game, "16GT"), where(game, "21MR")} <= set(full)
    assert not overstacked(game.state, WP)


def test_divisions_held_in_reserve_move_on_after_the_battles(first_day):
    log = first_day.state.log.events()
    assert any(event.kind == "moved" and event.phase == "Pact Reserve" for event in log)


@pytest.mark.parametrize(("turn", "supplied"), [(8, ["NEGF", "SEGF"]), (14, ["NEGF", "SEGF", "CZF"])])
def test_supply_points_are_spread_over_the_turns_left(turn, supplied):
    fronts = "NEGF 3113, 10GT 3116, 12GT 3116, SEGF 3614, 11GT 3617, 9T 3617, CZF 4409, 15GT 4512, C2 4512"
    state = campaign(fronts, turn=turn, phase="Pact HQ Supply")
    state.campaign.supply_points = 3
    game = scripted(state)
    assert [hq for hq in ("NEGF", "SEGF", "CZF") if not marks(game, hq)] == supplied


def test_gas_is_not_worth_its_price_against_one_brigade():
    state = campaign("NEGF 3113, 10GT 3015, 2/1Pz 3016", options=ALL_WEAPONS)
    assert not events(scripted(state, do(strike_phase, WP)), "chemical war")


def test_gas_is_worth_its_price_against_a_crowded_line():
    game = start_game(load_scenario(BUILDUP), 1)
    script = Script(game.data, 0)
    while game.turn < 3 and not game.state.strikes.first_gas_turn:
        game.apply(script.act(game.view(game.to_act)))
    assert game.state.strikes.first_gas_turn


@pytest.mark.parametrize(("defenders", "strikes"), [("", 1), (", 1DB/2 4523, 3DB/2 4523, 5DB/2 4622", 0)])
def test_nato_goes_nuclear_only_if_nothing_else_can_save_the_rhine(defenders, strikes):
    units = f"SEGF 4519, 115T 4522, US-V 4525{defenders}"
    state = campaign(units, options=ALL_WEAPONS, phase="NATO Offensive Strike", turn=9)
    assert state.named("115T").bit & state.board.regions.west_of_rhine
    game = scripted(state, do(strike_phase, NATO), dice=[6, 6, 6])
    assert game.state.strikes.nuclear_strikes[NATO] == strikes
