"""Helicopter movement (18.0) and flak (19.0)."""

import pytest

from fof.games.nato.encoding.actions import every_action
from fof.games.nato.movement.flak import Flak
from fof.games.nato.movement.helicopters import helicopter_segment
from fof.games.nato.movement.reserves import reserve_phase
from fof.games.nato.scenario.terms import NATO, WP, Lift
from tests.nato.moving import baltap, offered, start
from tests.nato.positions import events, hexes, legal, marks, order, paused, position, refused, where

WESER_LINE = "38G 2817, 16GT 2818, 7/1A 2819, 22/1A 3019, 12/1A 2922"


def flights(state, commands=1):
    state.lift.commands[WP][Lift.HELICOPTER] = state.lift.ready[WP][Lift.HELICOPTER] = commands
    return start(state, helicopter_segment)


def fired_in(game):
    return [event["hex"] for event in events(game, "flak")]


def commands_left(game):
    return game.state.lift.commands[WP][Lift.HELICOPTER]


@pytest.mark.rule("18.1", "19.1")
@pytest.mark.example("E10")
def test_an_insertion_lands_its_passenger_though_the_command_is_lost_going_home():
    game = flights(position(WESER_LINE))
    order(game, "insert 38G", "to 2920", dice=[2, 1, 2, 1, 5])
    # The example's way, by 2919, is one of several that are equally dangerous.
    assert [event["die"] for event in events(game, "flak")] == [2, 1, 1]
    assert fired_in(game)[1] == "2920"
    assert where(game, "38G") == "2920"
    assert commands_left(game) == 0


@pytest.mark.rule("19.1")
def test_a_passenger_is_lost_with_its_command_on_the_way_in():
    game = flights(position(WESER_LINE))
    order(game, "insert 38G", "to 2920", dice=[1, 3])
    assert where(game, "38G") == "eliminated"
    assert commands_left(game) == 0


@pytest.mark.rule("18.1", "18.2", "19.1")
@pytest.mark.example("E11")
@pytest.mark.parametrize(("dice", "place", "left"), [([2], "2111", 1), ([1, 6], "1410", 0)])
def test_an_extraction_draws_flak_only_where_it_picks_up(dice, place, left):
    game = flights(baltap("97/7G 1410 no-movement-supply disrupted, 1/Zee 1411"))
    order(game, "extract 97/7G", "to 2111", dice=dice)
    assert fired_in(game) == ["1410"]
    assert (where(game, "97/7G"), commands_left(game)) == (place, left)


@pytest.mark.rule("3.8", "18.1")
@pytest.mark.parametrize("verb", ["insert", "extract"])
def test_a_helicopter_command_carries_one_step_a_turn_in_either_operation(verb):
    game = flights(baltap("97/7G 2111, 108/7G 2111, 119/7G 2111"), commands=2)
    order(game, f"{verb} 97/7G", "to 2210", f"{verb} 108/7G", "to 2210")
    assert [where(game, name) for name in ("97/7G", "108/7G")] == ["2210", "2210"]
    assert paused(game)  # the third is left behind
    assert game.state.lift.ready[WP] == {Lift.AIR: 3, Lift.HELICOPTER: 0, Lift.SEA: 3}


@pytest.mark.rule("19.1", "8.5")
@pytest.mark.example("E12")
def test_only_the_first_into_a_hot_landing_zone_and_the_last_out_draw_flak():
    going_in = flights(baltap("97/7G 2111, 108/7G 2111, 1/Zee 1411"), commands=2)
    order(going_in, "insert 97/7G", "to 1410", "insert 108/7G", "to 1410", dice=[6])
    assert [event.kind for event in going_in.state.log.events()][2:] == [
        "flight",
        "flak",
        "landed",
        "flight",
        "landed",
    ]
    coming_out = flights(baltap("97/7G 1410, 108/7G 1410, 1/Zee 1411"), commands=2)
    order(coming_out, "extract 97/7G", "to 2111", "extract 108/7G", "to 2111", dice=[6])
    assert [event.kind for event in coming_out.state.log.events()][2:] == [
        "flight",
        "landed",
        "flight",
        "flak",
        "landed",
    ]


@pytest.mark.rule("19.1", "27.1")
@pytest.mark.parametrize("marker", ["", "entraining"])
def test_every_command_in_an_assault_draws_flak_in_the_objective(marker):
    game = flights(baltap(f"97/7G 2111, 108/7G 2111, 2ZBG 1512 {marker}"), commands=2)
    order(game, "insert 97/7G", "to 1512", "insert 108/7G", "to 1512", dice=[6, 6])
    assert fired_in(game) == ["1512", "1512"]
    assert "assaulting" in marks(game, "108/7G")


@pytest.mark.rule("19.1", "30.2")
def test_a_free_city_hits_on_a_two():
    state = baltap("97/7G 2111")
    state.luck.supply(2, 3)
    assert Flak(state, state.named("97/7G")).shoots_down([state.board.hex("2214")])


@pytest.mark.rule("18.1")
def test_a_leg_is_ten_hexes_over_any_ground_but_ends_on_land_outside_enemy_cities():
    game = flights(baltap("97/7G 2111"))
    assert "1111" in offered(game, "insert 97/7G")
    refused(game, "insert 97/7G", "to 1014", rule="18.1.5")
    refused(game, "insert 97/7G", "to 1310", rule="30.1.1")
    refused(game, "insert 97/7G", "to 1609", rule="12.1.1")
    refused(game, "extract 97/7G", "to 1111", rule="18.1.7")


@pytest.mark.rule("18.1")
def test_helicopters_reach_a_reinforcement_box_but_not_the_strategic_reserve():
    game = flights(baltap("97/7G box5, 108/7G SRB"))
    refused(game, "insert 108/7G", rule="18.1.8")
    assert "2511" not in offered(game, "insert 97/7G")
    order(game, "insert 97/7G", "to 2510")
    assert where(game, "97/7G") == "2510"


@pytest.mark.rule("18.2")
@pytest.mark.parametrize(
    ("units", "rule"),
    [
        ("97/7G 2314 disrupted", "18.2.1"),
        ("97/7G 2314 no-movement-supply", "18.2.1"),
        ("97/7G 2314, 16/6 2315", "18.2.1"),
        ("97/7G 2314 entraining", "13.1"),
        ("97/7G 2314 moved", "12.0"),
        ("138T 2314", "3.2.3"),
    ],
)
def test_who_may_not_be_inserted(units, rule):
    refused(flights(baltap(f"108/7G 2111, {units}")), f"insert {units.split()[0]}", rule=rule)


@pytest.mark.rule("18.2")
@pytest.mark.parametrize("verb", ["insert", "extract"])
def test_helicopters_pick_nobody_up_under_gas(verb):
    state = baltap("97/7G 2314, 108/7G 2111")
    state.strikes.persistent_gas[NATO] = hexes(state, "2314")
    assert legal(flights(state), verb) == ["108/7G"]


@pytest.mark.rule("18.2", "8.5")
def test_another_friend_in_the_hex_covers_the_take_off():
    assert "2216" in offered(flights(baltap("97/7G 2314, 16GT 2314, 16/6 2315")), "insert 97/7G")


@pytest.mark.rule("18.3", "28.2")
def test_a_reserve_flies_five_hexes_and_makes_no_assault():
    game = start(baltap("97/7G 2111 in-reserve, 108/7G 2111, 2ZBG 1812"), reserve_phase)
    refused(game, "insert 108/7G", rule="28.2.1")
    refused(game, "extract 97/7G", rule="28.2")
    refused(game, "insert 97/7G", "to 1511", rule="18.1.5")
    refused(game, "insert 97/7G", "to 1812", rule="18.3")
    order(game, "insert 97/7G", "to 1611")
    assert where(game, "97/7G") == "1611"
    assert game.state.lift.ready[WP][Lift.HELICOPTER] == 0


@pytest.mark.rule("18.1")
def test_a_flight_may_take_a_detour_within_its_range():
    game = start(position("37AA 2412"), helicopter_segment)
    order(game, "insert 37AA", "detour", "via 2407")
    assert {"2402", "2411"} <= set(legal(game, "to"))
    assert not {"2401", "2413"} & set(legal(game, "to"))
    order(game, "to 2410")
    assert events(game, "flight")[0]["path"] == [
        "2411",
        "2410",
        "2409",
        "2408",
        "2407",
        "2408",
        "2409",
        "2410",
    ]


def test_a_detour_over_the_sea_has_an_index():
    game = start(baltap("37AA 2111"), helicopter_segment)
    order(game, "insert 37AA", "detour")
    assert "1910" in legal(game, "via")
    assert set(game.legal_actions()) <= set(every_action(game.data))
