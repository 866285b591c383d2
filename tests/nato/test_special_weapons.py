"""Chapters 21 and 22: nuclear and chemical strikes."""

import pytest

from fof.core.catalog import load_scenario
from fof.core.checker import check_random_game
from fof.core.steps import do
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.movement.rail import rail_segment
from fof.games.nato.notation import hexes_of
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.strikes.phase import strike_phase
from tests.nato.battles import order, pact_attacks
from tests.nato.positions import (
    BALTAP,
    events,
    legal,
    marks,
    numbers,
    paused,
    play,
    position,
    refused,
    where,
    whole_map,
)


def armed(units, weapon, side=WP, first_gas_turn=0, **situation):
    state = position(
        units,
        phase=f"{('Pact', 'NATO')[side]} Offensive Strike",
        scenario=whole_map(**{weapon: True}),
        **situation,
    )
    state.strikes.first_gas_turn = first_gas_turn
    return state


def strike(state, *then, dice=()):
    return play(state, do(strike_phase, state.phasing), *then, dice=dice)


def test_baltap_has_neither_weapon_unless_asked():
    assert paused(strike(position("16/6 2415", scenario=load_scenario(BALTAP))))


@pytest.mark.rule("22.2", "22.1")
@pytest.mark.example("E19")
def test_gas_rolls_for_each_unit_but_an_hq():
    game = strike(armed("7/1A 2415, PRG 2415, BR-I 2415", "chemical", first_gas_turn=1))
    order(game, "gas", "at 2415", "done", dice=[4, 1])
    assert [marks(game, name) for name in ("7/1A", "PRG", "BR-I")] == [["disrupted"], [], []]
    assert numbers(game, game.state.strikes.gas) == ["2415"]
    assert game.state.strikes.chemical_points_used == [1, 0]


@pytest.mark.rule("22.2")
def test_the_pact_has_one_operational_gas_strike_a_turn():
    game = strike(armed("", "chemical"))
    order(game, "gas", "at 0919", "gas")
    refused(game, "at 0920", rule="22.2")
    assert "2415" in legal(game, "at")
    assert game.state.strikes.first_gas_turn == 2


@pytest.mark.rule("22.1", "22.2")
def test_nato_only_answers_with_gas_and_by_american_guns_or_aircraft():
    units = "16GT 2413, 21MR 2314, 3/9 2315"
    assert paused(strike(armed(units, "chemical", NATO)))
    state = armed(units, "chemical", NATO, first_gas_turn=2)
    state.strikes.tactical[NATO] = 1
    game = strike(state)
    order(game, "gas", "at 2413", "gas", dice=[1, 1])  # the guns reach only 2314
    assert [each["hex"] for each in events(game, "gas")] == ["2413", "2314"]
    assert game.state.strikes.tactical[NATO] == 0


@pytest.mark.rule("22.2")
def test_gas_lifts_after_a_turn_unless_it_is_persistent():
    state = armed("", "chemical", first_gas_turn=1)
    state.strikes.nonpersistent_gas = [hexes_of(state.board, ["0918"]), hexes_of(state.board, ["1018"])]
    state.strikes.persistent_gas[WP] = hexes_of(state.board, ["0919", "0920"])
    game = strike(state, dice=[1, 2])
    assert numbers(game, game.state.strikes.gas) == ["0920", "1018"]


@pytest.mark.rule("22.3")
def test_a_unit_that_reacts_into_fresh_gas_is_struck():
    state = armed("16GT 2314, 16/6 2315, 17/6 2316", "chemical")
    state.combat.markers = hexes_of(state.board, ["2315"])
    game = strike(state, do(combat_phase, WP))
    order(game, "gas", "at 2315", "done", "react 17/6", dice=[1, 3, 1])
    assert "disrupted" in marks(game, "17/6")


@pytest.mark.rule("22.3")
def test_a_train_may_run_into_gas_but_not_start_from_it():
    state = position("16GT 3305 entrained, 94G 3304 entrained")
    state.strikes.persistent_gas[NATO] = hexes_of(state.board, ["3305"])
    game = play(state, do(rail_segment, WP))
    refused(game, "rail 16GT", rule="22.3.1")
    assert "16GT" in legal(game, "detrain")
    order(game, "rail 94G", "to 3305")
    assert where(game, "94G") == "3305"


@pytest.mark.rule("21.1", "12.5")
def test_a_hard_unit_may_take_a_nuked_city_in_passing():
    state = position("16GT 3114")
    state.strikes.nuclear = hexes_of(state.board, ["3115"])
    game = play(state, do(ground_segment, WP))
    order(game, "move 16GT", "via 3115", "to 3116")
    assert [move["cost"] for move in events(game, "moved")] == [1 + 2, 1 + 2 + 1]
    assert (where(game, "16GT"), numbers(game, state.conquered[WP])) == ("3116", ["3115"])


@pytest.mark.rule("22.5", "21.6", "34.4")
def test_a_war_crime_scores_once_for_each_city_hex():
    game = strike(armed("", "chemical"))
    order(game, "gas", "at 2416", "done")
    assert game.state.victory_points == [0, 3]
    game.state.strikes.fresh_gas = 0
    game = strike(game.state)
    order(game, "gas", "at 2416", "done")
    assert game.state.victory_points == [0, 3]

    game = strike(armed("", "nuclear"))
    order(game, "nuke", "at 2116", "release", dice=[6])
    assert game.state.victory_points == [0, 1]


@pytest.mark.rule("21.6", "34.4")
@pytest.mark.parametrize(("conquered", "points"), [("", [0, 0]), ("2416", [3, 0])])
def test_a_war_crime_needs_a_city_that_the_enemy_controls(conquered, points):
    game = strike(armed("", "nuclear", NATO, conquered=conquered))
    order(game, "nuke", "at 2416", "release", dice=[6])
    assert game.state.victory_points == points


@pytest.mark.rule("20.1")
def test_nuclear_strikes_come_first_and_then_gas_air_and_artillery():
    both = whole_map(chemical=True, nuclear=True)
    state = position("34N 2314, 21MR 2314, 16/6 2315", phase="Pact Offensive Strike", scenario=both)
    state.strikes.tactical[WP] = 1
    game = strike(state)
    for verb, decline in [("nuke", "pass"), ("gas", "done"), ("strike", "done"), ("fire", "done")]:
        assert game.legal_actions()[0].kind == verb
        game.apply(decline)
    assert paused(game)


@pytest.mark.rule("21.1", "13.4")
def test_a_nuclear_strike_rolls_for_each_step():
    game = strike(armed("21MR 0919, 94G 0919, NEGF 0919, 34N 0919 entrained", "nuclear", NATO))
    order(game, "nuke", "at 0919", "release", dice=[6, 6, 6, 6, 1, 2])
    assert [where(game, name) for name in ("NEGF", "21MR", "94G", "34N")] == [
        "0919",
        "eliminated",
        "0919",
        "eliminated",
    ]
    assert (marks(game, "NEGF"), marks(game, "94G")) == (["suppressed"], ["disrupted"])
    assert numbers(game, game.state.strikes.nuclear) == ["0919"]


@pytest.mark.rule("21.2", "34.1")
@pytest.mark.parametrize(
    ("earlier", "die", "lost"), [([0, 0], 1, True), ([0, 0], 2, False), ([2, 1], 3, True), ([2, 1], 4, False)]
)
def test_armageddon(earlier, die, lost):
    state = armed("", "nuclear")
    state.strikes.nuclear_strikes = earlier.copy()
    game = strike(state)
    order(game, "nuke", "at 0919", "release", dice=[die])
    assert (game.result and game.result.winner) == ("nato" if lost else None)


@pytest.mark.rule("21.2")
def test_tit_for_tat_needs_no_roll():
    state = armed("", "nuclear")
    state.strikes.nuclear_strikes = [0, 1]
    game = strike(state)
    order(game, "nuke", "at 0919", "release")
    assert not events(game, "armageddon")


@pytest.mark.rule("27.2")
@pytest.mark.parametrize(("weapon", "verb"), [("nuclear", "nuke"), ("chemical", "gas")])
def test_neither_weapon_falls_on_an_assault(weapon, verb):
    game = strike(armed("97/7G 2315 assaulting, 16/6 2315", weapon))
    order(game, verb)
    refused(game, "at 2315", rule="27.2")


@pytest.mark.rule("20.2", "21.1")
def test_a_defensive_nuclear_strike_hits_the_attackers_whole_hex():
    game = pact_attacks(
        "16GT 1019, 221T 1019, 21MR 1018, 16/6 0919", "0919", scenario=whole_map(nuclear=True)
    )
    order(game, "with 16GT", "roll", "nuke", "release", dice=[1, 1, 6, 2, 1])
    assert where(game, "221T") == "eliminated"
    assert events(game, "battle")[0]["attack"] == 2  # disrupted, and out of a nuclear strike hex


@pytest.mark.parametrize("seed", range(3))
def test_a_random_game_with_gas_runs_to_its_end(seed):
    game = check_random_game(load_scenario(BALTAP, {"chemical": True}), seed, audit_every=0)
    assert game.state.strikes.first_gas_turn
