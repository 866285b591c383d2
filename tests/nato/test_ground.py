"""Ground movement (12.0) and reserves (28.0)."""

from itertools import pairwise

import pytest

from fof.core.errors import IllegalAction
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.movement.paths import GroundMove
from fof.games.nato.movement.reserves import reserve_phase
from fof.games.nato.scenario.terms import NATO, WP, Nation
from tests.nato.moving import a_turn_later, baltap, offered, start
from tests.nato.positions import events, hexes, legal, marks, numbers, order, paused, position, refused, where


def cost(state, name, number):
    return GroundMove(state, state.named(name), False).tactical_route(state.board.hex(number)).cost


def ground(units, side=WP, **details):
    return start(position(units, **details), ground_segment, side)


@pytest.mark.rule("12.1", "12.3", "8.1")
@pytest.mark.example("E06")
@pytest.mark.parametrize(("enemies", "points"), [("", 2), ("16/6 2615", 3), ("16/6 2615, 17/6 2315", 4)])
def test_a_river_and_each_zone_add_a_point(enemies, points):
    assert cost(position(f"16GT 2415, {enemies}"), "16GT", "2515") == points


@pytest.mark.rule("12.1")
def test_a_pass_eases_the_way_into_a_mountain():
    assert cost(position("16GT 4013"), "16GT", "4114") < cost(position("16GT 4013"), "16GT", "4113")


@pytest.mark.rule("12.1")
def test_water_is_crossed_only_by_a_causeway():
    game = ground("1/Jut 1417 disrupted, 2/Jut 1518 disrupted, 16/6 2318 disrupted", NATO)
    assert "1416" in offered(game, "move 1/Jut")
    assert "1517" not in offered(game, "move 2/Jut")
    assert "2319" not in offered(game, "move 16/6")


@pytest.mark.rule("12.1", "30.2")
def test_enemy_units_free_cities_and_the_sea_are_closed():
    game = ground("16GT 2314, 16/6 2315")
    refused(game, "move 16GT", "to 2315", rule="12.1.2")
    refused(game, "move 16GT", "to 2214", rule="12.1.2")
    refused(game, "move 16GT", "to 2113", rule="12.1.1")


@pytest.mark.rule("12.2", "10.5")
@pytest.mark.parametrize(
    ("marker", "last", "beyond"), [("", "2317", "2318"), ("no-movement-supply", "2314", "2315")]
)
def test_tactical_movement_has_the_printed_allowance_or_half_without_supply(marker, last, beyond):
    reached = offered(ground(f"E8 2312 {marker}"), "move E8")
    assert last in reached
    assert beyond not in reached


@pytest.mark.rule("12.2")
def test_a_unit_moves_once():
    game = ground("16GT 2412, E8 2412")
    order(game, "move 16GT", "to 2413")
    refused(game, "move 16GT", rule="12.0")


@pytest.mark.rule("7.2")
def test_an_order_of_another_segment_is_told_when_its_turn_comes():
    game = ground("16GT 2412")
    with pytest.raises(IllegalAction, match="rail movement is over"):
        order(game, "entrain 16GT")
    with pytest.raises(IllegalAction, match="helicopter movement comes later"):
        order(game, "insert 16GT")
    with pytest.raises(IllegalAction, match="name a hex for 16GT first"):
        order(game, "move 16GT", "done")


@pytest.mark.rule("12.3", "12.5")
@pytest.mark.example("E07")
def test_a_soft_unit_slips_only_to_a_friend_while_a_hard_one_pays_and_goes_on():
    state = position("38G 3219, 63Hsb 3220, 2/1Pz 3322")
    going = GroundMove(state, state.named("2/1Pz"), False).tactical().going
    path = map(state.board.hex, ["3322", "3321", "3320", "3319"])
    assert [going.cost(*step) for step in pairwise(path)] == [1, 2, 3]
    soft = GroundMove(state, state.named("63Hsb"), False)
    assert soft.route(state.board.hex("3320")).hexes[0] == state.board.hex("3321")  # out of the zone first
    game = ground("38G 3219, 63Hsb 3220 disrupted", NATO)
    refused(game, "move 63Hsb", "to 3320", rule="12.3.2")
    order(game, "move 63Hsb", "to 3120")
    assert where(game, "63Hsb") == "3120"


@pytest.mark.rule("12.3", "3.5")
@pytest.mark.parametrize(("name", "gets_past"), [("16/6", True), ("UK1", False), ("LJ", False)])
def test_only_a_hard_unit_goes_on_after_entering_a_zone(name, gets_past):
    # The causeway at 1416 is the only way onto Funen.
    game = ground(f"{name} 1418, 97/7G 1317", NATO)
    assert "1417" in offered(game, f"move {name}")
    assert ("1416" in offered(game, f"move {name}")) is gets_past


@pytest.mark.rule("12.4")
def test_a_march_doubles_the_allowance_in_friendly_airspace():
    game = ground("1/Jut 0316", NATO)
    assert "1218" in offered(game, "move 1/Jut")  # nine hexes and the Limfjord
    assert "1319" not in offered(game, "move 1/Jut")
    order(game, "move 1/Jut", "to 1218")
    assert events(game, "moved")[0]["manner"] == "march"


@pytest.mark.rule("12.4", "29.1", "11.8")
@pytest.mark.parametrize(
    ("units", "name", "conquered"),
    [
        ("LJ 0717", "LJ", ""),
        ("1/Jut 0717 no-movement-supply", "1/Jut", ""),
        ("1/Jut 0717, 97/7G 0716", "1/Jut", ""),
        ("1/Jut 0717, BAF 2117, 16GT 1618", "1/Jut", "2214 2116 1818"),
    ],
)
def test_no_march_for_an_hq_the_unsupplied_or_near_the_enemy(units, name, conquered):
    assert "1419" in offered(ground("1/Jut 0717", NATO), "move 1/Jut")
    assert "1419" not in offered(ground(units, NATO, conquered=conquered), f"move {name}")


@pytest.mark.rule("12.4", "35.4")
@pytest.mark.parametrize(("turn", "marches"), [(3, False), (4, True)])
def test_refugees_block_marches_in_west_germany(turn, marches):
    assert ("1818" in offered(ground("1/Jut 1118", NATO, turn=turn), "move 1/Jut")) is marches


@pytest.mark.rule("23.8", "12.4")
def test_interdiction_costs_a_point_a_hex_and_stops_a_march():
    state = position("1/Jut 0717")
    state.strikes.interdicted[NATO] = state.board.grid.disc(state.board.hex("0817"), 1)
    assert cost(state, "1/Jut", "0817") == 2
    assert "1419" not in offered(start(state, ground_segment, NATO), "move 1/Jut")


@pytest.mark.rule("35.6")
@pytest.mark.parametrize(("turn", "points"), [(1, 2), (2, 1)])
def test_border_troops_delay_the_first_crossing(turn, points):
    assert cost(position("16GT 2314", turn=turn), "16GT", "2315") == points


@pytest.mark.rule("12.5")
def test_a_disrupted_unit_moves_one_hex():
    game = ground("16GT 2410 disrupted")
    assert offered(game, "move 16GT") == ["2310", "2311", "2409", "2411", "2510", "2511"]
    refused(game, "move 16GT", "to 2412", rule="12.5.1")


@pytest.mark.rule("12.5", "12.3")
def test_a_hard_unit_can_always_go_from_zone_to_zone():
    game = ground("E8 2315 no-movement-supply, 16/6 2415")
    order(game, "move E8", "to 2316")
    assert events(game, "moved")[0]["manner"] == "minimum"


@pytest.mark.rule("22.3", "12.5")
def test_gas_stops_a_unit_and_holds_it_to_one_hex():
    state = position("16/6 1418, 17/6 1417")
    state.strikes.persistent_gas[0] = hexes(state, "1417")
    game = start(state, ground_segment, NATO)
    assert "1417" in offered(game, "move 16/6")
    assert "1416" not in offered(game, "move 16/6")
    refused(game, "move 17/6", "to 1415", rule="12.5.1")


@pytest.mark.rule("21.1")
def test_only_a_hard_unit_enters_a_nuclear_hex_for_two_more_points():
    state = position("16/6 1418, UK1 1418")
    state.strikes.nuclear = hexes(state, "1417")
    assert cost(state, "16/6", "1417") == 3
    refused(start(state, ground_segment, NATO), "move UK1", "to 1417", rule="21.1.3")


@pytest.mark.rule("12.7", "29.7")
def test_territorials_stay_at_home_and_landjut_north_of_the_elbe():
    game = ground("MR-III 1718, LJ 2415", NATO)
    refused(game, "move MR-III", "to 1818", rule="12.7")
    refused(game, "move LJ", "to 2515", rule="29.7")


def test_baltap_is_played_north_of_the_elbe():
    game = start(baltap("16GT 2514, NEGF 2613"), ground_segment)
    assert legal(game, "move") == ["16GT"]
    with pytest.raises(IllegalAction, match="play area"):
        order(game, "move 16GT", "to 2515")


@pytest.mark.rule("9.1")
def test_a_move_passes_through_a_full_hex_but_does_not_end_there():
    game = ground("16GT 1418, 21MR 1417, 94G 1417")
    refused(game, "move 16GT", "to 1417", rule="9.1.1")
    assert "1416" in offered(game, "move 16GT")


@pytest.mark.rule("12.8")
def test_the_danish_ferry_takes_one_unit_each_way_from_shore_to_shore():
    game = ground("1/Zee 1513, 2/Zee 1513, 1/Jut 1514, 2/Jut 1512", NATO)
    assert "1514" not in offered(game, "move 2/Jut")
    assert "1515" not in offered(game, "move 1/Zee")
    order(game, "move 1/Zee", "to 1514", "move 1/Jut", "to 1513")
    refused(game, "move 2/Zee", "to 1514", rule="12.8")
    assert "1514" in offered(a_turn_later(game, ground_segment, NATO), "move 2/Zee")


@pytest.mark.rule("12.8")
def test_the_ferry_changes_hands_when_denmark_surrenders():
    refused(ground("97/7G 1513"), "move 97/7G", "to 1514", rule="12.8")
    state = position("97/7G 1513")
    state.surrendered = (Nation.DENMARK,)
    assert "1514" in offered(start(state, ground_segment), "move 97/7G")


@pytest.mark.rule("30.3", "30.1")
def test_a_waypoint_liberates_a_city_on_the_way():
    game = ground("18/6 2216", NATO, conquered="2116")
    order(game, "move 18/6", "via 2116", "to 2317")
    assert where(game, "18/6") == "2317"
    assert game.state.conquered[WP] == 0
    assert events(game, "moved")[-1]["cost"] == 3


@pytest.mark.rule("30.3")
def test_minimum_movement_takes_no_city():
    refused(ground("18/6 2216 disrupted", NATO, conquered="2116"), "move 18/6", "to 2116", rule="30.3.1")


@pytest.mark.rule("28.1", "12.6")
@pytest.mark.parametrize(("destination", "allowed"), [("2314", True), ("2315", False)])
def test_a_reserve_has_spent_at_most_half_its_allowance(destination, allowed):
    game = ground("E8 2312, 16GT 2412")
    order(game, "move E8", f"to {destination}")
    assert ("E8" in legal(game, "reserve")) is allowed


@pytest.mark.rule("28.1")
def test_half_a_march_still_allows_reserve_status():
    game = ground("1/Jut 0717, 2/Jut 0717", NATO)
    order(game, "move 1/Jut", "to 1217", "move 2/Jut", "to 1318", "reserve 1/Jut")
    assert "in reserve" in marks(game, "1/Jut")
    assert "2/Jut" not in legal(game, "reserve")


@pytest.mark.rule("28.1", "12.6")
@pytest.mark.parametrize(
    "units",
    ["E8 2314, MR-I 2315", "E8 2314 disrupted", "E8 2314 no-combat-supply", "E8 2314 entraining", "BAF 2314"],
)
def test_no_reserve_status_in_contact_in_disorder_or_for_an_hq(units):
    refused(ground(f"16GT 2410, {units}"), f"reserve {units.split()[0]}", rule="28.1")


@pytest.mark.rule("28.2", "25.9")
@pytest.mark.example("E13")
def test_an_omg_pours_through_a_breakthrough():
    game = ground("E8 2918, 16GT 2412, 22/1A 2821")
    order(game, "move E8", "to 2919", "reserve E8", "done")
    assert events(game, "moved")[0]["cost"] == 2
    state = game.state
    state.stack.clear()
    refused(start(state.fork(), reserve_phase), "move E8", "to 2922", rule="28.2.1")
    state.combat.breakthroughs = hexes(state, "2921")
    game = start(state, reserve_phase)
    assert legal(game, "move") == ["E8"]
    assert "2923" not in offered(game, "move E8")
    order(game, "move E8", "to 2922")
    assert events(game, "moved")[-1]["path"] == ["2920", "2921", "2922"]
    assert paused(game)


@pytest.mark.rule("28.2")
def test_a_reserve_never_marches_and_loses_its_marker_with_the_phase():
    state = position("1/Jut 0717 in-reserve", phase="NATO Reserve")
    within_three = numbers(state, state.board.grid.disc(state.board.hex("0717"), 3))
    game = start(state, reserve_phase, NATO)
    assert "1017" in offered(game, "move 1/Jut")
    assert set(offered(game, "move 1/Jut")) <= set(within_three)
    order(game, "done")
    assert marks(game, "1/Jut") == []


@pytest.mark.rule("9.1")
def test_two_full_hexes_can_swap_units():
    game = start(position("16GT 2919, 21MR 2919, 94G 2920, E8 2920"), ground_segment)
    refused(game, "move 16GT", "to 2920", rule="9.1.1")
    order(game, "move 16GT", "relieve 2920")
    assert legal(game) == ["move 94G", "move E8"]
    order(game, "move E8", "to 2919")
    assert (where(game, "16GT"), where(game, "E8")) == ("2920", "2919")
    assert "done" in legal(game)


@pytest.mark.rule("9.1")
def test_a_full_hex_cannot_be_relieved_unless_enough_of_it_can_still_move():
    units = "16GT 2919, 94G 2920 moved, 221T 2920 moved, 58T 2920"
    refused(start(position(units), ground_segment), "move 16GT", "relieve 2920", rule="9.1.1")


@pytest.mark.rule("25.7", "12.7")
def test_a_territorial_driven_out_of_its_country_moves_freely():
    game = start(position("61Hsb 1618"), ground_segment, NATO)
    assert {"1518", "1818"} <= set(offered(game, "move 61Hsb"))
