"""Lift commands (15.0), air and sea transport (16.0), and their interception (17.0)."""

import pytest

from fof.core.steps import do
from fof.games.nato import airspace
from fof.games.nato.movement.air_sea import air_and_sea_segment
from fof.games.nato.movement.helicopters import helicopter_segment
from fof.games.nato.movement.lift import recover_lift
from fof.games.nato.scenario.terms import NATO, WP, Lift, Nation
from tests.nato.moving import baltap, offered, start
from tests.nato.positions import events, hexes, legal, marks, order, play, position, refused, where

SAFE = [6, 6]
PARATROOPS = "97/7G SRB, 108/7G SRB, 119/7G SRB, 104/76G SRB"
MARINES = "P7 SRB, 336G SRB, BC SRB"


def lifts(units, side=WP, **details):
    return start(baltap(units, **details), air_and_sea_segment, side)


@pytest.mark.rule("15.2", "16.2", "17.1")
@pytest.mark.example("E09")
def test_the_descent_on_copenhagen():
    game = lifts(f"{PARATROOPS}, {MARINES}, 138T SRB, 1/Zee 1411", turn=1)
    refused(game, "sealift 138T", rule="16.2.1")
    for name in ("P7", "BC", "336G"):
        order(game, f"sealift {name}", "to 1209")
    for name in ("97/7G", "108/7G", "119/7G"):
        order(game, f"airlift {name}", "to 1410")
    assert events(game, "interception") == []
    # The HQ follows the others in.
    order(game, "done", dice=[2, 3, 1, 2, 2, 3, 3, 3, 4, 4, 1, 4])
    assert [where(game, name) for name in ("P7", "BC", "336G")] == ["1209", "1209", "eliminated"]
    assert [where(game, name) for name in ("97/7G", "108/7G", "119/7G")] == ["eliminated", "1410", "1410"]
    assert game.state.lift.commands[WP] == {Lift.AIR: 2, Lift.SEA: 2, Lift.HELICOPTER: 1}


@pytest.mark.rule("15.1", "3.8")
def test_a_command_lifts_one_step_a_turn_and_a_lost_one_never_returns():
    game = lifts(f"{PARATROOPS}, P7 SRB")
    for name in ("97/7G", "108/7G", "119/7G"):
        order(game, f"airlift {name}", "to 1019")
    refused(game, "airlift 104/76G", rule="15.1")
    order(game, "done", dice=[1, 1, *SAFE, *SAFE])
    assert game.state.lift.ready[WP][Lift.AIR] == 0
    recover_lift(game.state)
    assert game.state.lift.ready[WP][Lift.AIR] == 2


@pytest.mark.rule("15.2")
def test_no_operation_is_improvised_near_one_already_flown():
    game = lifts(PARATROOPS)
    order(game, "airlift 97/7G", "to 1019", "launch", dice=[1, 1])
    refused(game, "airlift 108/7G", "to 1219", rule="15.2")
    assert "1319" in offered(game, "airlift 108/7G")


@pytest.mark.rule("15.2")
def test_helicopters_that_join_a_drop_are_declared_with_it():
    def segments():
        state = baltap("97/7G SRB, 108/7G SRB, 37AA 2111")
        return play(state, do(air_and_sea_segment, WP), do(helicopter_segment, WP))

    late = segments()
    refused(late, "insert 37AA", rule="15.2")
    order(late, "airlift 97/7G", "to 1512", "done", dice=SAFE)
    refused(late, "insert 37AA", "to 1511", rule="15.2")
    early = segments()
    order(early, "airlift 97/7G", "to 1512", "insert 37AA", "to 1511", "done", dice=SAFE)
    assert (where(early, "97/7G"), where(early, "37AA")) == ("1512", "1511")


@pytest.mark.rule("16.1")
def test_plain_air_transport_needs_a_supplied_hex_clear_of_the_enemy():
    game = lifts("37AA SRB, 16/6 2415")
    assert {"2411", "2612"} <= set(offered(game, "airlift 37AA"))
    refused(game, "airlift 37AA", "to 2414", rule="8.1")
    refused(game, "airlift 37AA", "to 2216", rule="16.1.1")
    refused(game, "airlift 37AA", "to 1019", rule="16.0")


@pytest.mark.rule("16.1")
def test_transport_starts_from_a_city_and_never_ends_in_the_mountains():
    game = start(position("97/7G 2411, 108/7G 2412"), air_and_sea_segment)
    refused(game, "airlift 97/7G", rule="16.1.1")
    refused(game, "airlift 108/7G", "to 3904", rule="16.1.1")


@pytest.mark.rule("16.1", "16.3")
def test_a_paradrop_goes_over_anything_to_any_clear_or_marsh_hex():
    game = lifts("97/7G SRB, 2/Jut 1019")
    assert {"1918", "1020", "1019", "0316"} <= set(offered(game, "airlift 97/7G"))
    refused(game, "airlift 97/7G", "to 1118", rule="16.1.3")
    refused(game, "airlift 97/7G", "to 1420", rule="30.1.1")


@pytest.mark.rule("16.3")
def test_a_sea_lane_passes_enemy_zones_without_penalty():
    game = lifts("P7 SRB, 1/Zee 1310, 2/Zee 1314")
    order(game, "sealift P7", "to 0914", dice=SAFE)
    assert where(game, "P7") == "0914"
    assert events(game, "interception")[0]["modifier"] == 0


@pytest.mark.rule("17.1", "8.5")
@pytest.mark.parametrize(
    ("destination", "turn", "exposure", "value", "modifier"),
    [("1019", 1, "enemy", 4, 0), ("1019", 3, "enemy", 5, 0), ("2316", 3, "contested", 4, -1)],
)
def test_the_worst_airspace_and_the_turn_set_the_interception_value(
    destination, turn, exposure, value, modifier
):
    game = lifts("97/7G SRB, 16GT 2316, 16/6 2415", turn=turn)
    order(game, "airlift 97/7G", f"to {destination}", dice=SAFE)
    (roll,) = events(game, "interception")
    assert (roll["airspace"], roll["value"], roll["modifier"]) == (exposure, value, modifier)


@pytest.mark.rule("16.4", "11.7")
def test_a_passenger_contests_no_airspace_until_the_segment_ends():
    game = lifts("97/7G SRB, 108/7G SRB, BAF 2115", conquered="2214")
    far_north = hexes(game.state, "1318")
    order(game, "airlift 97/7G", "to 1718", "launch", dice=SAFE)
    assert airspace.enemy(game.state, WP) & far_north
    order(game, "done")
    assert airspace.contested(game.state) & far_north


@pytest.mark.rule("27.1", "9.1")
def test_a_drop_on_the_enemy_is_an_assault_of_at_most_four_steps():
    game = lifts(f"{PARATROOPS}, {MARINES}, 1/Zee 1410")
    for name in ("97/7G", "108/7G", "119/7G"):
        order(game, f"airlift {name}", "to 1410")
    order(game, "sealift P7", "to 1410")
    refused(game, "sealift 336G", "to 1410", rule="9.1.1")
    order(game, "sealift BC", "to 1410", "done", dice=SAFE * 5)
    assert all("assaulting" in marks(game, name) for name in ("97/7G", "P7", "BC"))


@pytest.mark.rule("27.1")
def test_a_nato_assault_is_of_one_nationality():
    state = position("5Para SRB, 1/11P SRB, 16GT 2315")
    state.lift.ready[NATO][Lift.AIR] = 2
    game = start(state, air_and_sea_segment, NATO)
    order(game, "airlift 5Para", "to 2315")
    refused(game, "airlift 1/11P", "to 2315", rule="26.2.8")


@pytest.mark.rule("16.2")
def test_a_landing_needs_a_beach_without_an_enemy_city():
    game = lifts(MARINES)
    refused(game, "sealift P7", "to 1411", rule="16.2.1")
    refused(game, "sealift P7", "to 1310", rule="30.1.1")


@pytest.mark.rule("16.2")
def test_the_north_sea_opens_to_the_pact_once_all_denmark_has_fallen():
    refused(lifts(MARINES), "sealift P7", "to 1021", rule="16.2.5")
    state = baltap(MARINES, conquered="0616 1015 1310 1415 1420")
    state.surrendered = (Nation.DENMARK,)
    assert "1021" in offered(start(state, air_and_sea_segment), "sealift P7")


@pytest.mark.rule("16.2")
def test_an_evacuation_leaves_any_beach_but_only_for_a_port():
    game = lifts("P7 1410 no-movement-supply, 1/Zee 1411")
    assert offered(game, "sealift P7") == ["2111", "2504"]
    refused(game, "sealift P7", "to 1611", rule="16.2")
    order(game, "sealift P7", "to 2111", dice=SAFE)
    assert "evacuated" in marks(game, "P7")
    assert events(game, "interception")[0]["modifier"] == -1


@pytest.mark.rule("16.2")
def test_an_enemy_down_the_river_closes_an_inland_port():
    refused(lifts("P7 SRB, 5Para 2403"), "sealift P7", "to 2504", rule="16.2.1.1")


@pytest.mark.rule("16.2", "29.6")
def test_the_baltic_corps_hq_lands_only_with_marines():
    game = lifts(MARINES)
    refused(game, "sealift BC", "to 1209", rule="16.2.4")
    order(game, "sealift P7", "to 1209", "sealift BC", "to 1209", "done", dice=[1, 1])
    assert (where(game, "P7"), where(game, "BC")) == ("eliminated", "SRB")


@pytest.mark.rule("22.3")
def test_no_transport_ends_under_gas():
    state = baltap(PARATROOPS)
    state.strikes.persistent_gas[0] = hexes(state, "1019")
    game = start(state, air_and_sea_segment)
    assert "airlift 97/7G" in legal(game)
    refused(game, "airlift 97/7G", "to 1019", rule="22.3.1")
