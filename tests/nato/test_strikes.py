"""Chapters 20, 23 and 24: air points, air strikes, interdiction and artillery."""

import pytest

from fof.core.catalog import load_scenario
from fof.core.steps import do
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.movement.reserves import end_reserve_phase
from fof.games.nato.notation import hexes_of
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.strikes.air_points import receive_air_points
from fof.games.nato.strikes.phase import strike_phase
from tests.nato.positions import (
    BALTAP,
    events,
    legal,
    marks,
    numbers,
    order,
    paused,
    play,
    position,
    refused,
    where,
)


def strikes(units, side=WP, *, tactical=0, operational=0, planned="", then=(), dice=(), **situation):
    state = position(units, phase=f"{('Pact', 'NATO')[side]} Offensive Strike", **situation)
    state.strikes.tactical[side], state.strikes.operational[side] = tactical, operational
    state.combat.markers = hexes_of(state.board, planned.split())
    return play(state, do(strike_phase, side), *then, dice=dice)


def rolls(game):
    """Each strike's targets, net modifier and effect."""
    return [
        (strike["units"], sum(modifier for _, modifier in strike["modifiers"]), strike["effect"])
        for strike in events(game, "strike")
    ]


@pytest.mark.rule("23.1")
def test_baltap_gives_a_point_a_turn_and_one_more_once():
    state = position("", scenario=load_scenario(BALTAP))
    game = play(state, do(receive_air_points))
    order(game, "surge", "pass")
    assert game.state.strikes.tactical == [2, 1]
    game = play(game.state, do(receive_air_points))
    assert game.to_act == "nato"
    order(game, "surge")
    assert game.state.strikes.tactical == [1, 2]  # nothing is carried over


@pytest.mark.rule("23.3", "23.1", "20.1")
@pytest.mark.example("E16")
def test_two_strikes_on_a_forest():
    game = strikes("21MR 2613, E9T 2613 cadre", NATO, tactical=3)
    order(game, "strike 2613", "strike 2613")
    refused(game, "strike 2613", rule="23.1.5")
    order(game, "done", "target 21MR", dice=[6, 3])
    assert rolls(game) == [(["21MR"], -1, "D1"), (["E9T"], -1, "*")]
    assert game.state.named("21MR").is_cadre
    assert marks(game, "21MR") == marks(game, "E9T") == ["disrupted"]


@pytest.mark.rule("23.3", "13.4", "11.8")
@pytest.mark.example("E17")
@pytest.mark.parametrize(
    ("targets", "expected"),
    [
        (["target UK1", "done"], (["UK1"], 0, "D1")),
        (["target UK1", "target 11/1"], (["UK1", "11/1"], -2, "*")),
        (["target 11/1", "target 42/4"], (["11/1", "42/4"], -2, "*")),
    ],
)
def test_a_strike_on_a_train_in_a_city(targets, expected):
    game = strikes("11/1 3126, 42/4 3126, UK1 3126 entraining", operational=1)
    order(game, "bomb 3126", *targets, dice=[5])
    assert rolls(game) == [expected]


@pytest.mark.rule("23.3")
def test_the_striker_picks_which_of_two_units_is_lost():
    game = strikes("16/6 2415, 17/6 2415", tactical=1)
    order(game, "strike 2415", "hit 17/6", dice=[5])
    assert (where(game, "17/6"), marks(game, "16/6")) == ("eliminated", ["disrupted"])


@pytest.mark.rule("23.1", "23.2", "11.8")
def test_tactical_points_reach_neither_enemy_airspace_nor_hqs_nor_cities():
    game = strikes("16/6 2415, 1/Jut 0919, LJ 2315", tactical=1)
    assert legal(game, "strike") == ["2415"]
    refused(game, "strike 0919", rule="23.1.3")
    refused(game, "strike 2315", rule="23.5")
    refused(game, "strike 2214", rule="23.3.1")
    refused(game, "bomb 0919", rule="23.1.7")


@pytest.mark.rule("23.5", "29.2")
@pytest.mark.example("E19")
def test_operational_strikes_on_a_train_and_an_hq():
    game = strikes("2/2A 2825 entraining, BR-I 2614", operational=2)
    order(game, "bomb 2825", "bomb 2614", "resolve 2825", dice=[5, 6])
    assert rolls(game) == [(["2/2A"], 0, "D1"), (["BR-I"], 0, "D1")]  # the forest helps neither
    assert (where(game, "2/2A"), marks(game, "BR-I")) == ("eliminated", ["suppressed"])


@pytest.mark.rule("23.4", "11.5", "35.7")
def test_west_berlin_lies_under_the_pacts_sky():
    game = strikes("UKBer 3007", tactical=1, turn=1)
    order(game, "strike 3007", dice=[1])
    assert events(game, "strike")[0]["modifiers"] == [
        ["major city", -2],
        ["friendly airspace", 1],
        ["surprise", 1],
    ]
    assert rolls(game) == [(["UKBer"], 0, "-")]


@pytest.mark.rule("25.9", "23.3")
@pytest.mark.parametrize(
    ("hex_", "planned", "breakthroughs"), [("2315", "2315", ["2315"]), ("2315", "", []), ("2214", "2214", [])]
)
def test_a_strike_that_clears_a_planned_objective_breaks_through(hex_, planned, breakthroughs):
    game = strikes(f"16GT 2314, 16/6 {hex_}", tactical=1, planned=planned)
    order(game, f"strike {hex_}", dice=[6])
    assert where(game, "16/6") == "eliminated"
    assert numbers(game, game.state.combat.breakthroughs) == breakthroughs


@pytest.mark.rule("25.9", "25.1")
def test_a_breakthrough_battle_is_only_an_advance():
    game = strikes("16GT 2314, 16/6 2315, 17/6 2316", tactical=1, planned="2315", then=[do(combat_phase, WP)])
    order(game, "strike 2315", dice=[6])
    assert legal(game) == ["attack 2315", "done"]
    order(game, "attack 2315", "exploit 16GT", "to 2215")
    assert where(game, "16GT") == "2215"
    assert not events(game, "battle")


@pytest.mark.rule("27.2")
def test_air_strikes_may_soften_the_target_of_an_assault():
    game = strikes("97/7G 2315 assaulting, 16/6 2315", tactical=1, planned="2315")
    order(game, "strike 2315", dice=[3])
    assert (marks(game, "16/6"), marks(game, "97/7G")) == (["disrupted"], ["assaulting"])


@pytest.mark.rule("23.8")
def test_an_interdiction_zone_lasts_through_the_enemys_reserve_phase():
    game = strikes("", tactical=1)
    order(game, "interdict")
    refused(game, "at 0919", rule="23.1.3")
    order(game, "at 2315")
    state = game.state
    assert numbers(game, state.strikes.interdicted[NATO]) == [
        "2214",
        "2215",
        "2314",
        "2315",
        "2316",
        "2414",
        "2415",
    ]
    assert (state.strikes.interdicted[WP], state.strikes.tactical[WP]) == (0, 0)
    end_reserve_phase(state, WP)
    assert state.strikes.interdicted[NATO]
    end_reserve_phase(state, NATO)
    assert not state.strikes.interdicted[NATO]


@pytest.mark.rule("24.1", "20.1", "3.3")
@pytest.mark.example("E19")
def test_artillery_fires_after_the_air_strikes_and_at_full_strength_over_a_river():
    game = strikes("34N 2520, 21MR 2520, 1/1Pz 2521", operational=1, planned="2521")
    order(game, "bomb 2521", "fire 34N", dice=[1, 6])
    assert rolls(game)[1] == (["1/1Pz"], 0, "D1")
    assert numbers(game, game.state.combat.breakthroughs) == ["2521"]
    assert "no combat supply" in marks(game, "34N")  # it has no HQ


@pytest.mark.rule("24.1", "24.2")
@pytest.mark.parametrize(
    "units",
    [
        "34N 2717, 16/6 2617",
        "34N 2717, 11GT 2717, 16/6 2617",  # another Front's division
        "34N 2717 no-combat-supply, 21MR 2717, 16/6 2617",
        "34N 2717 entraining, 21MR 2717, 16/6 2617",
        "34N 2717, 21MR 2717, LJ 2617",
        "34N 1513, 21MR 1513, 1/Jut 1514",
    ],
)
def test_when_artillery_cannot_fire(units):
    assert paused(strikes(units))


@pytest.mark.rule("24.1", "25.6")
def test_suppressed_artillery_fires_on_the_weaker_column():
    game = strikes("34N 1019 suppressed, 21MR 1019, 16/6 0919")
    order(game, "fire 34N", dice=[5])
    assert rolls(game) == [(["16/6"], 0, "*")]


@pytest.mark.rule("24.1")
def test_one_artillery_division_fires_on_a_hex():
    game = strikes("34N 1019, 21MR 1019, 34S 1018, 11GT 1018, 16/6 0919, 17/6 0919, 18/6 0919")
    order(game, "fire 34N", "target 16/6", "done", dice=[1])
    assert paused(game)
