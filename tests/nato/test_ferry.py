"""Air and sea ferry (14.0), and its interception (17.0)."""

import pytest

from fof.games.nato.movement.air_sea import air_and_sea_segment
from fof.games.nato.scenario.terms import NATO, WP, Lift
from tests.nato.moving import baltap, offered, start
from tests.nato.positions import events, hexes, marks, order, position, refused, where

SAFE = [6, 6]


def ferries(units, side=NATO, **details):
    return start(position(units, **details), air_and_sea_segment, side)


@pytest.mark.rule("14.1", "33.6")
def test_an_air_ferry_flies_to_a_friendly_city_behind_the_lines_without_a_command():
    game = start(baltap("5Para SRB, 3/9 SRB, UK1 SRB"), air_and_sea_segment, NATO)
    assert offered(game, "fly 5Para") == ["0616", "1015", "1310", "1415", "1420", "1818"]
    refused(game, "fly 5Para", "to 1419", rule="14.1")
    refused(game, "fly 5Para", "to 2214", rule="11.8.1")
    refused(game, "fly UK1", rule="3.2.3")
    order(game, "fly 5Para", "to 1310", dice=SAFE)
    assert where(game, "5Para") == "1310"
    assert game.state.lift.ready[NATO][Lift.AIR] == 1
    refused(game, "fly 5Para", rule="12.0")


@pytest.mark.rule("14.1", "8.1")
@pytest.mark.parametrize(
    ("units", "rule"),
    [
        ("5Para 1419", "14.1"),
        ("5Para 1420 disrupted", "12.5.1"),
        ("5Para 1420 no-movement-supply", "10.5.3"),
        ("5Para 1420 entraining", "13.1"),
        ("5Para 1420, 97/7G 1419", "8.1"),
        ("5Para 2214", "11.8.1"),
    ],
)
def test_an_air_ferry_starts_from_a_quiet_city_in_good_order(units, rule):
    refused(ferries(f"3/9 SRB, {units}"), "fly 5Para", rule=rule)


@pytest.mark.rule("14.2")
def test_a_port_handles_only_its_capacity_in_and_out():
    game = ferries("UK1 SRB, 5Para SRB, 2/Jut 1420, 1DB/2 SRB")
    refused(game, "ship 1DB/2", "to 1420", rule="14.2.3")
    order(game, "ship UK1", "to 1420", dice=SAFE)
    refused(game, "ship 5Para", "to 1420", rule="14.2.3")
    refused(game, "ship 2/Jut", rule="14.2.3")


@pytest.mark.rule("14.2")
def test_a_step_that_sails_uses_up_capacity_too():
    game = ferries("UK1 SRB, 5Para SRB, 2/Jut 1420")
    order(game, "ship 2/Jut", "to 3232", dice=SAFE)
    refused(game, "ship UK1", "to 1420", rule="14.2.3")


@pytest.mark.rule("14.1", "14.2", "22.3")
@pytest.mark.parametrize("verb", ["fly", "ship"])
def test_no_ferry_starts_or_ends_under_gas(verb):
    state = position("5Para 1420, 3/9 SRB")
    state.strikes.persistent_gas[WP] = hexes(state, "1420")
    game = start(state, air_and_sea_segment, NATO)
    refused(game, f"{verb} 5Para", rule="22.3.1")
    refused(game, f"{verb} 3/9", "to 1420", rule="22.3.1")


@pytest.mark.rule("14.2")
def test_a_sea_ferry_goes_up_river_unless_the_enemy_watches_it():
    assert "2720" in offered(ferries("UK1 SRB"), "ship UK1")
    refused(ferries("UK1 SRB, 97/7G 2521"), "ship UK1", "to 2720", rule="14.0")


@pytest.mark.rule("14.2", "2.2")
def test_nato_ferries_in_the_baltic_only_while_it_holds_every_danish_city():
    assert "1310" in offered(ferries("UK1 SRB"), "ship UK1")
    refused(ferries("UK1 SRB", conquered="1420"), "ship UK1", "to 1310", rule="14.2.4")


@pytest.mark.rule("14.2")
def test_the_pact_never_ferries_in_the_north_sea():
    state = position(
        "138T 2420, 97/7G SRB, NEGF 2419",
        conquered="2420 2720 2621 2416 2417 2615 2116 2214 1818 2626 3122 3120 3117 3115",
    )
    refused(start(state, air_and_sea_segment, WP), "ship 138T", rule="14.2.4")


@pytest.mark.rule("17.1")
@pytest.mark.parametrize(
    ("dice", "place", "steps"),
    [([1, 1, 6, 6], "3232", 1), ([1, 1, 1, 1], "eliminated", 1), ([1, 2, 6, 6], "3232", 2)],
)
def test_each_step_of_a_division_is_intercepted_separately(dice, place, steps):
    game = ferries("1DB/2 SRB")
    order(game, "ship 1DB/2", "to 3232", dice=dice)
    assert (where(game, "1DB/2"), game.state.named("1DB/2").steps) == (place, steps)
    assert len(events(game, "interception")) == 2


@pytest.mark.rule("17.1")
def test_no_dice_are_rolled_where_the_table_has_no_value():
    game = ferries("97/7G SRB, 108/7G SRB", WP)
    order(game, "fly 97/7G", "to 2504")
    assert events(game, "interception") == []
    assert "passenger" in marks(game, "97/7G")
