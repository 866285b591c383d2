"""The air campaign, strikes off the map, and the Pact's supply points."""

import pytest

from fof.core.steps import do
from fof.games.nato import airspace
from fof.games.nato.scenario.terms import NATO, WP, Nation
from fof.games.nato.strikes.air_points import receive_air_points
from fof.games.nato.strikes.gas import chemical_points
from fof.games.nato.strikes.phase import strike_phase
from fof.games.nato.supply import tracing
from fof.games.nato.supply.points import receive_supply_points
from fof.hexes.sets import has
from tests.nato.positions import BUILDUP, campaign, events, legal, marks, order, paused, play, refused

NUCLEAR = {"chemical": False, "nuclear": True}
CHEMICAL = {"chemical": True, "nuclear": False}


def air_points(state, die):
    strikes = play(state, do(receive_air_points), dice=[die]).state.strikes
    return strikes.tactical, strikes.operational


def buildup_1988():
    """Where a die of 3 gives the one cell that the rulebook shows: 5/1 and 8/2."""
    return campaign("", "nato/buildup-1988", turn=3)


def strikes(side, options=None, units="", **situation):
    phase = f"{('Pact', 'NATO')[side]} Offensive Strike"
    return campaign(units, options=options, phase=phase, **situation)


def next_income(state):
    state.turn += 1
    before = state.campaign.supply_points
    receive_supply_points(state)
    return state.campaign.supply_points - before


@pytest.mark.rule("23.1")
@pytest.mark.example("E15")
def test_one_die_gives_both_sides_their_air_points_and_1988_adds_one():
    assert air_points(buildup_1988(), 3) == ([5, 8], [1, 2])
    assert air_points(campaign("", BUILDUP, turn=7), 4) == ([5, 8], [1, 2])


@pytest.mark.rule("21.5")
def test_after_any_nuclear_strike_both_air_forces_disperse():
    state = buildup_1988()
    state.strikes.nuclear_strikes = [1, 0]
    assert air_points(state, 3) == ([4, 7], [1, 2])


@pytest.mark.rule("21.3", "23.1")
@pytest.mark.parametrize(("airfields", "tactical"), [([0, 2], [4, 5]), ([4, 0], [2, 7])])
def test_nuked_airfields_cost_a_point_each_but_leave_two(airfields, tactical):
    state = buildup_1988()
    state.strikes.nuclear_strikes = airfields[::-1]
    state.strikes.airfields_lost = airfields
    assert air_points(state, 3)[0] == tactical


@pytest.mark.rule("32.2", "32.3")
@pytest.mark.parametrize(
    ("lost", "tactical"), [((Nation.DENMARK,), 8), ((Nation.DENMARK, Nation.NETHERLANDS), 7)]
)
def test_losing_both_denmark_and_the_netherlands_costs_a_point_for_good(lost, tactical):
    state = buildup_1988()
    state.disarmed = lost
    assert air_points(state, 3)[0] == [5, tactical]


@pytest.mark.rule("21.3")
def test_airfields_are_nuked_only_in_the_segment_of_the_first_strike():
    state = strikes(WP, NUCLEAR)
    state.strikes.tactical[NATO] = 4
    game = play(state, do(strike_phase, WP), do(strike_phase, NATO))
    order(game, "nuke", "airfields", "release", "nuke", "airfields", "release", "pass", dice=[2, 3])
    assert [roll["fatal"] for roll in events(game, "armageddon")] == [1, 2]
    assert (state.strikes.airfields_lost, state.strikes.tactical[NATO]) == ([0, 2], 4)
    order(game, "nuke")
    refused(game, "airfields", rule="21.3")


@pytest.mark.rule("21.4")
@pytest.mark.example("E14")
@pytest.mark.parametrize(("die", "winner"), [(4, "wp"), (5, None)])
def test_the_vistula_counts_as_three_strikes_with_one_roll(die, winner):
    state = strikes(NATO, NUCLEAR)
    state.strikes.nuclear_strikes = [0, 1]
    game = play(state)
    order(game, "nuke", "vistula", "release", dice=[die])
    assert state.strikes.nuclear_strikes == [0, 4]
    assert (game.result and game.result.winner) == winner


@pytest.mark.rule("21.4", "10.8")
def test_the_vistula_is_struck_once_by_nato_and_halves_the_pact_s_income():
    pact = play(strikes(WP, NUCLEAR))
    order(pact, "nuke")
    refused(pact, "vistula", rule="21.4")
    game = play(strikes(NATO, NUCLEAR))
    order(game, "nuke", "vistula", "release", "nuke", dice=[6])
    refused(game, "vistula", rule="21.4")
    assert [next_income(game.state), next_income(game.state)] == [1, 1]


def test_a_nuclear_request_that_is_not_confirmed_does_nothing():
    game = play(strikes(WP, NUCLEAR))
    order(game, "nuke", "at 3117", "pass")
    assert paused(game)
    assert (game.state.strikes.nuclear, game.state.strikes.nuclear_strikes) == (0, [0, 0])


def test_a_side_that_refrains_is_asked_again_only_after_an_enemy_strike():
    phases = [do(strike_phase, side) for side in (WP, WP, NATO, WP)]
    game = play(strikes(WP, NUCLEAR), *phases)
    order(game, "refrain")
    assert game.to_act == "nato"
    order(game, "nuke", "at 3305", "release", "pass", dice=[6])
    assert (game.to_act, legal(game)) == ("wp", ["nuke", "pass", "refrain"])


@pytest.mark.rule("22.4")
@pytest.mark.parametrize(("before", "after"), [(6, 3), (3, 2), (2, 2)])
def test_gas_on_the_airfields_grounds_aircraft_but_leaves_two(before, after):
    state = strikes(WP, CHEMICAL)
    state.strikes.tactical[NATO], state.strikes.operational[NATO] = before, 2
    game = play(state)
    order(game, "gas", "airfields", "gas", dice=[6])
    assert (state.strikes.tactical[NATO], state.strikes.operational[NATO]) == (after, 2)
    assert (state.strikes.first_gas_turn, state.strikes.chemical_points_used) == (2, [1, 0])
    refused(game, "airfields", rule="22.4")
    refused(game, "at 4528", rule="22.2")  # that was the one operational strike


@pytest.mark.rule("22.1")
def test_chemical_points_come_in_each_turn_and_keep():
    first, third = (chemical_points(strikes(WP, CHEMICAL, turn=turn), WP) for turn in (1, 3))
    assert third == first + 2


@pytest.mark.rule("23.7", "10.8")
@pytest.mark.example("E18")
def test_deep_interdiction_cuts_only_the_next_turn_s_supply_points():
    state = strikes(NATO, turn=5)
    state.strikes.operational[NATO] = 3
    game = play(state)
    order(game, "raid 2", dice=[4])
    assert state.strikes.operational[NATO] == 1
    refused(game, "raid 1", rule="23.7")
    assert [next_income(state), next_income(state)] == [1, 2]


@pytest.mark.rule("23.7")
def test_deep_interdiction_takes_nato_s_operational_points_and_never_the_pact_s_stock():
    for side, operational, offered in [(NATO, 2, ["1", "2"]), (NATO, 0, []), (WP, 2, [])]:
        state = strikes(side)
        state.strikes.tactical[side], state.strikes.operational[side] = 3, operational
        assert legal(play(state), "raid") == offered
    state.strikes.vistula_cut, state.campaign.supply_cut, state.campaign.supply_points = True, 2, 5
    assert next_income(state) == 0


FRONTS = "NEGF 3118, 16GT 3121, SEGF 3712, 9T 3713, BC 2111"


def hq_supply(turn, points):
    state = campaign(FRONTS, turn=turn, phase="Pact HQ Supply")
    state.campaign.supply_points = points
    return play(state)


@pytest.mark.rule("10.8")
def test_supply_is_automatic_for_seven_turns():
    game = hq_supply(7, 0)
    assert paused(game)
    assert marks(game, "NEGF") == []


@pytest.mark.rule("10.8", "10.9", "29.4")
def test_from_turn_8_each_front_costs_a_point_but_the_baltic_corps_none():
    game = hq_supply(8, 1)
    assert legal(game, "supply") == ["NEGF", "SEGF"]
    order(game, "supply NEGF")
    assert paused(game)
    assert game.state.campaign.supply_points == 0
    assert [marks(game, hq)[:1] for hq in ("NEGF", "SEGF", "BC")] == [[], ["no movement supply"], []]
    assert tracing.has_combat_supply(game.state, game.state.named("9T"))  # at home, it needs no HQ


@pytest.mark.rule("10.8", "11.6")
def test_a_front_without_a_point_is_out_of_supply_but_still_contests_airspace():
    state = hq_supply(8, 0).state
    assert not tracing.has_movement_supply(state, state.named("16GT"))
    assert has(airspace.covered(state, WP), state.board.hex("3126"))


@pytest.mark.rule("10.8")
def test_no_point_can_be_spent_on_a_front_that_is_cut_off():
    state = campaign("NEGF 4730, SEGF 3712", turn=8, phase="Pact HQ Supply")
    state.campaign.supply_points = 2
    refused(play(state), "supply NEGF", rule="10.8.2")
