"""The days around the outbreak of war: activation, the Move to the GDP, and the War of Nerves."""

import pytest

from fof.core.catalog import load_scenario
from fof.core.game import start_game
from fof.core.steps import do
from fof.games.nato import special, zoc
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.campaign import activation, crisis, gdp
from fof.games.nato.movement.air_sea import air_and_sea_segment
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.notation import hexes_of
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.sequence import status_phase
from fof.games.nato.strikes.phase import strike_phase
from fof.hexes.sets import has
from tests.nato.moving import offered
from tests.nato.positions import (
    NERVES,
    SURPRISE,
    campaign,
    decline_until,
    events,
    legal,
    marks,
    order,
    paused,
    play,
    refused,
    where,
)

FRENCH = "FRBer 3007 inactive, 4DB/1 5028 inactive"


def new_game(name):
    return start_game(load_scenario(name, {"chemical": False, "nuclear": False}), seed=1)


def is_active(game, name):
    return "inactive" not in marks(game, name)


@pytest.mark.rule("35.2")
def test_an_inactive_unit_defends_itself_but_does_not_move_attack_or_react():
    units = "16GT 2919, 94G 2919, 41/4 2920 inactive, 42/4 2921 inactive, 43/4 2921 inactive, 7/1A 3019"
    refused(play(campaign(units), do(ground_segment, NATO)), "move 42/4", rule="35.2")
    game = play(campaign(f"{units}, 4/3A 3019", phase="NATO Combat"), do(combat_phase, NATO))
    refused(game, "attack 2919", "with 41/4", rule="35.2")

    state = campaign(units, phase="Pact Combat")
    state.combat.markers = hexes_of(state.board, ["2920"])
    game = play(state, do(combat_phase, WP))
    order(game, "all", "roll", dice=[1])
    assert events(game, "battle")[0]["defense"] == 3


@pytest.mark.rule("35.2")
@pytest.mark.example("E39")
def test_a_paradrop_into_france_activates_the_french_and_an_attack_on_berlin_does_not():
    state = campaign(f"{FRENCH}, 32GT 3008", phase="Pact Combat")
    state.combat.markers = hexes_of(state.board, ["3007"])
    order(play(state, do(combat_phase, WP)), "roll", dice=[1])
    activation.answer_invasions(state, NATO)
    assert not is_active(state, "4DB/1")

    game = play(campaign(f"{FRENCH}, 97/7G SRB"), do(air_and_sea_segment, WP))
    order(game, "airlift 97/7G", "to 4928", dice=[6, 6])
    while not paused(game):
        game.apply("done")
    assert not is_active(game, "4DB/1")  # not until NATO's player turn
    activation.answer_invasions(game.state, NATO)
    assert is_active(game, "4DB/1")
    assert is_active(game, "FRBer")


@pytest.mark.rule("35.2", "21.1")
def test_a_nuclear_strike_on_a_train_in_france_activates_the_french():
    options = {"chemical": False, "nuclear": True}
    state = campaign(f"{FRENCH}, 7/1A 4928 entrained", options=options, phase="Pact Offensive Strike")
    order(play(state, do(strike_phase, WP)), "nuke", "at 4928", "release", dice=[6])
    activation.answer_invasions(state, NATO)
    assert (where(state, "7/1A"), is_active(state, "4DB/1")) == ("eliminated", True)


@pytest.mark.rule("35.2", "35.3")
def test_the_gdp_activates_all_but_the_french_in_west_germany_and_the_schedule_the_rest():
    game = decline_until(new_game(SURPRISE), "NATO Movement")
    names = ("2/1Pz", "41/4", "CRC", "1DB/2", "42/4", "USBer", "1/Jut")
    assert [name for name in names if is_active(game, name)] == ["2/1Pz", "41/4", "CRC"]
    decline_until(game, "Pact Movement", turn=3)
    assert all(is_active(game, name) for name in names)


def move_to_gdp(units, *dice, **situation):
    state = campaign(units, phase="NATO Movement", **{"turn": 0} | situation)
    return play(state, do(gdp.move_to_gdp), dice=dice)


@pytest.mark.rule("35.3")
@pytest.mark.example("E40")
def test_each_army_moves_in_its_turn_as_far_as_its_die_allows():
    game = move_to_gdp("3/1Pz 3022, 7/1A 2722", 4, 1, 6)
    assert legal(game) == ["move 3/1Pz", "done"]
    refused(game, "move 7/1A", rule="35.3.5")
    refused(game, "reserve 3/1Pz", rule="35.3.2")
    assert "3019" in offered(game, "move 3/1Pz")  # 3 points; the Weser makes the next hex 5
    assert "3118" not in offered(game, "move 3/1Pz")
    order(game, "done", "move 7/1A")
    assert "5 movement points" in game.view("nato").prompt


@pytest.mark.rule("35.3", "34.3")
@pytest.mark.example("E40")
@pytest.mark.parametrize(("dice", "points"), [((1, 1, 1), 4), ((4, 1, 6), 2), ((5, 5, 4), 1), ((6, 6, 6), 0)])
def test_slow_armies_earn_victory_points(dice, points):
    game = move_to_gdp("41/4 2618", *dice, 1)
    order(game, "done")
    assert game.state.victory_points == [0, points]


@pytest.mark.rule("35.3")
def test_no_unit_falls_back_or_crosses_the_border():
    game = move_to_gdp("2/1Pz 3115", 6)
    assert {"3114", "3015"} <= set(offered(game, "move 2/1Pz"))
    refused(game, "move 2/1Pz", "to 3116", rule="35.3.6")
    refused(game, "move 2/1Pz", "to 3113", rule="35.3.2")


@pytest.mark.rule("35.3")
def test_at_war_a_move_to_the_gdp_may_cross_the_border():
    assert "3113" in offered(move_to_gdp("2/1Pz 3115", 6, name=NERVES, turn=1), "move 2/1Pz")


@pytest.mark.rule("35.5")
def test_before_the_war_neither_side_s_zone_crosses_the_border():
    state = campaign("16GT 3113, 2/1Pz 3214", turn=0)
    assert not has(zoc.zoc(state, WP), state.board.hex("3114"))
    assert not has(zoc.zoc(state, NATO), state.board.hex("3213"))
    refused(play(state, do(ground_segment, WP)), "move 16GT", "to 3114", rule="35.3.2")


@pytest.mark.rule("34.5", "31.1")
@pytest.mark.parametrize(
    ("turn", "conquered", "points"),
    [
        (1, "", 0),
        (2, "", 2),
        (2, "3007 1415 2214", 2),
        (2, "2214 2615", 1),
        (2, "2214 2615 3115 3618 2116", 0),
    ],
)
def test_forward_defense_counts_west_german_cities_but_not_berlin(turn, conquered, points):
    state = campaign("", turn=turn, conquered=conquered)
    status_phase(state)
    assert state.victory_points == [0, points]


def end_day(game, *orders, die):
    """Give the Pact's orders for a day of crisis, and roll for NATO's alert."""
    day = game.state.campaign.day
    order(game, *orders, dice=[die])
    while game.turn == 0 and (game.state.campaign.day == day or game.state.phase != "Pact Preparation"):
        game.apply(next((each for each in game.legal_actions() if each.declines), game.legal_actions()[0]))


def test_maneuvers_let_a_front_move_and_raise_the_tension():
    game = new_game(NERVES)
    order(game, "prepare german-maneuvers", "done")
    assert (is_active(game, "16GT"), is_active(game, "15GT")) == (True, False)
    assert game.state.campaign.tension == 2
    assert game.state.phase == "Pact Movement"


@pytest.mark.parametrize(("tension", "die", "alert"), [(2, 3, 1), (2, 2, 2), (7, 3, 2), (7, 2, 3)])
def test_the_alert_rises_with_the_tension(tension, die, alert):
    state = campaign("", NERVES, turn=0)
    state.campaign.tension = tension
    assert play(state, do(crisis.alert_phase, NATO), dice=[die]).state.campaign.alert == alert


@pytest.mark.rule("35.3", "35.7")
@pytest.mark.parametrize(
    ("alert", "gdp_turn", "surprised"), [(1, 1, True), (2, 0, True), (3, 0, False), (4, None, False)]
)
def test_the_alert_decides_the_surprise_and_the_turn_of_the_gdp(alert, gdp_turn, surprised):
    game = new_game(NERVES)
    game.state.campaign.alert = alert
    end_day(game, "invade", die=6)
    assert (game.turn, special.surprised(game.state)) == (1, surprised)
    decline_until(game, "Pact Movement", turn=2)
    turns = {event.turn for event in game.state.log.events() if event.kind == "gdp roll"}
    assert turns == {gdp_turn} - {None}


@pytest.mark.rule("33.2", "35.2")
def test_mobilization_starts_a_schedule_whose_units_wait_to_be_activated():
    game = new_game(NERVES)
    end_day(game, "prepare allied-mobilization", "done", die=6)
    end_day(game, "done", die=6)
    assert (where(game, "P20T"), where(game, "BAF")) == ("box5", "waiting")  # both are due on turn 2
    assert not is_active(game, "P20T")
    end_day(game, "invade", die=6)
    assert (where(game, "P16T"), is_active(game, "P20T")) == ("box5", True)  # due on turn 3


@pytest.mark.rule("33.2")
@pytest.mark.parametrize(("turn", "rolls"), [(0, 0), (1, 1)])
def test_convoys_cross_the_atlantic_unharmed_before_the_war(turn, rolls):
    state = campaign("", NERVES, turn=turn, phase="Joint Reinforcement")
    state.campaign.day, state.campaign.mobilized = 13 - turn, {"NATO": 1}
    assert len(events(play(state), "interception")) == rolls
    assert where(state, "155/1C") != "waiting"


@pytest.mark.rule("23.1", "17.1")
def test_each_aviation_upgrade_takes_three_days_and_improves_the_pact_s_table():
    game = new_game(NERVES)
    order(game, "prepare aviation-1")
    refused(game, "prepare aviation-2", rule="4.5.4")
    tables = []
    for _ in range(3):
        tables.append(special.air_war(game.state, WP))
        end_day(game, "done", die=6)
    assert [*tables, special.air_war(game.state, WP)] == [*["Extended Buildup"] * 3, "War of Nerves"]
    assert "aviation-2" in legal(game, "prepare")


def test_the_war_begins_after_the_last_day_of_crisis():
    game = decline_until(new_game(NERVES), "Pact Movement", turn=1)
    assert game.state.campaign.day == 10
