"""Chapter 10: tracing supply, and its markers."""

import pytest

from fof.core.steps import do
from fof.games.nato import airspace, surrender
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.supply import markers, phases, tracing
from tests.nato.positions import events, legal, marks, numbers, order, paused, play, position

BOTH, MOVEMENT_ONLY, NEITHER = (True, True), (True, False), (False, False)
DENMARK_LOST = "0616 1015 1420 1415"


def supply(state, name):
    unit = state.named(name)
    return tracing.has_movement_supply(state, unit), tracing.has_combat_supply(state, unit)


def traces(state, hq):
    return tracing.hq_can_trace(state, state.named(hq))


def supplied_cities(state, side):
    return numbers(state, tracing.supplied_cities(state, side))


@pytest.mark.rule("10.1")
@pytest.mark.example("E01")
def test_an_ally_s_cities_give_movement_supply_and_only_an_hq_gives_ammunition():
    state = position("31/11PG 2626, BR-I 2627, 7/1A 2727")
    assert supply(state, "31/11PG") == MOVEMENT_ONLY
    assert traces(state, "BR-I")
    assert supply(state, "7/1A") == BOTH


@pytest.mark.rule("10.1", "10.3")
@pytest.mark.example("E01")
def test_home_cities_supply_a_unit_at_home_but_not_across_the_border():
    state = position("34N 2813, 97/7G 2317, 119/7G 2516, P12 2412")
    assert supply(state, "34N") == BOTH
    assert supply(state, "P12") == BOTH  # every Pact country is home to a Pole
    assert supply(state, "97/7G") == supply(state, "119/7G") == NEITHER


@pytest.mark.rule("10.2", "10.4")
@pytest.mark.example("E01")
def test_an_hq_chains_through_conquered_cities_and_supplies_only_its_own():
    units = "NEGF 2622, 16GT 2623, 108/7G 2618, 138T 2619"
    assert not traces(position(units), "NEGF")
    state = position(units, conquered="2621 2615")
    assert traces(state, "NEGF")
    assert supply(state, "16GT") == supply(state, "108/7G") == BOTH
    assert supply(state, "138T") == NEITHER


@pytest.mark.rule("10.2", "29.3", "3.4")
@pytest.mark.parametrize(("hex_", "expected"), [("2919", BOTH), ("2920", NEITHER)])
def test_a_front_hq_reaches_six_hexes(hex_, expected):
    assert supply(position(f"NEGF 2913, 16GT {hex_}"), "16GT") == expected


@pytest.mark.rule("8.3", "8.5", "10.2")
def test_an_ezoc_cuts_the_line_unless_a_friend_stands_in_it():
    neck = "BAF 2115, 16GT 1718, 16/6 1918"
    assert supply(position(neck, conquered="1818 2116"), "16GT") == NEITHER
    assert supply(position(f"{neck}, 94G 2017, 21MR 1917, E8 1817", conquered="1818 2116"), "16GT") == BOTH


@pytest.mark.rule("10.3")
@pytest.mark.example("E01")
def test_a_ringed_city_has_no_supply_even_with_a_port():
    state = position("53Hsb 2420, P7 2321, 16GT 2520, 94G 2419, 21MR 2522, 3/2A 2720, E8 2719, E1 2721")
    assert supply(state, "53Hsb") == supply(state, "3/2A") == NEITHER
    assert {"2420", "2720"}.isdisjoint(supplied_cities(state, NATO))


@pytest.mark.rule("10.3", "30.2")
@pytest.mark.example("E01")
def test_the_two_hexes_of_hamburg_supply_each_other():
    ring = "63Hsb 2417, 1/1Pz 2416, 16GT 2317, 94G 2517, 21MR 2415, E8 2418"
    assert supply(position(ring), "63Hsb") == supply(position(ring), "1/1Pz") == BOTH
    half = position(ring.replace("1/1Pz 2416, ", ""), conquered="2416")
    assert supply(half, "63Hsb") == NEITHER


@pytest.mark.rule("10.2", "10.3")
@pytest.mark.example("E02")
def test_zealand_is_supplied_over_the_ferry_while_copenhagen_is_cut_off():
    state = position("LZ 1512, 1/Zee 1411, 2/Zee 1310, P7 1209, 336G 1210, 97/7G 1410")
    assert traces(state, "LZ")
    assert supply(state, "1/Zee") == BOTH
    assert "1310" not in supplied_cities(state, NATO)
    assert supply(state, "2/Zee") == NEITHER


@pytest.mark.rule("10.3")
@pytest.mark.example("E02")
def test_a_lone_coastal_port_is_supplied_by_sea():
    alone = position("LZ 1512", conquered="1420 1015 0616 1818 1310 2116 2214")
    assert "1415" in supplied_cities(alone, NATO)
    assert traces(alone, "LZ")


@pytest.mark.rule("10.3")
@pytest.mark.parametrize("hq", ["US-V", "BR-I"])
@pytest.mark.parametrize(("edge", "expected"), [("4134", True), ("5134", False)])
def test_american_and_british_hqs_draw_on_the_edge_of_sector_1_and_not_of_sector_2(hq, edge, expected):
    row = int(edge[:2])
    ring = f"97/7G {row - 2}34, 108/7G {row}32, 119/7G {row + 2}34"  # whose zones close every way inland
    assert traces(position(f"{hq} {edge}, {ring}"), hq) == expected


@pytest.mark.rule("10.3")
@pytest.mark.parametrize(("unit", "expected"), [("1DB/2", BOTH), ("16/6", NEITHER)])
def test_the_map_edge_supplies_only_a_unit_of_that_country(unit, expected):
    assert supply(position(f"{unit} 5134, 97/7G 4934, 108/7G 5132, 119/7G 5334"), unit) == expected


@pytest.mark.rule("10.3")
@pytest.mark.parametrize(("conquered", "expected"), [("", True), ("1310", False)])
def test_an_hq_abroad_draws_on_an_ally_s_port_while_the_ally_holds_it(conquered, expected):
    assert traces(position("BR-I 1311, 97/7G 1513", conquered=conquered), "BR-I") == expected


@pytest.mark.rule("10.2", "32.2")
def test_the_ferry_carries_pact_supply_only_once_denmark_surrenders():
    state = position("BAF 1512", conquered=f"{DENMARK_LOST} 1818 2116")
    assert not traces(state, "BAF")
    assert "1415" in supplied_cities(state, WP)
    surrender.check_surrenders(state)
    state.conquered[WP] &= ~(1 << state.board.copenhagen)  # so that only the ferry can serve
    assert traces(state, "BAF")


@pytest.mark.rule("10.3", "10.9")
def test_conquered_copenhagen_supplies_the_pact_on_zealand():
    assert supply(position("97/7G 1512"), "97/7G") == NEITHER
    state = position("97/7G 1512, BC 1411 no-movement-supply, 108/7G 1515", conquered="1310")
    assert supply(state, "97/7G") == BOTH
    assert supply(state, "108/7G") == NEITHER  # on Funen
    assert traces(state, "BC")


@pytest.mark.rule("10.3", "31.1", "11.5")
def test_west_berlin_supplies_its_garrison_alone_and_contests_no_airspace():
    state = position("USBer 3007, UKBer 2907, FRBer 2807, 16/6 3008, 16GT 3009, 94G 3108, 21MR 2908, E8 2906")
    assert supply(state, "USBer") == supply(state, "UKBer") == BOTH
    assert supply(state, "FRBer") == supply(state, "16/6") == NEITHER
    assert airspace.status(state, WP, state.board.west_berlin) == "friendly"


@pytest.mark.rule("10.4", "29.7")
@pytest.mark.parametrize(
    ("hq", "unit", "expected"),
    [("LZ", "UK1", BOTH), ("LZ", "16/6", BOTH), ("LJ", "7/1A", MOVEMENT_ONLY), ("BR-I", "UK1", BOTH)],
)
def test_the_multinational_hqs_serve_danes_germans_and_attached_brigades(hq, unit, expected):
    assert supply(position(f"{hq} 1518, {unit} 1519"), unit) == expected


@pytest.mark.rule("10.4", "3.9")
def test_canadians_draw_on_american_hqs():
    assert supply(position("US-V 3828, 4CMBG 3829"), "4CMBG") == BOTH
    assert supply(position("BR-I 3828, 4CMBG 3829"), "4CMBG") == MOVEMENT_ONLY


@pytest.mark.rule("29.5", "29.6", "10.4")
@pytest.mark.parametrize(
    ("hq", "unit", "expected"),
    [
        ("BAF 2215", "16GT 2216", BOTH),  # any unit in BALTAP may count as the Baltic Front's
        ("BAF 2613", "16GT 2616", NEITHER),
        ("BAF 2613", "138T 2616", BOTH),
        ("BC 2215", "221T 2216", BOTH),
        ("BC 2215", "97/7G 2216", BOTH),
        ("BC 2215", "1T 2216", NEITHER),  # but the corps can feed no division
    ],
)
def test_who_draws_on_the_baltic_hqs(hq, unit, expected):
    assert supply(position(f"{hq}, {unit}"), unit.split()[0]) == expected


@pytest.mark.rule("29.4", "10.4")
@pytest.mark.parametrize(
    ("marker", "expected"), [("suppressed", BOTH), ("entraining", NEITHER), ("no-movement-supply", NEITHER)]
)
def test_an_hq_supplies_while_suppressed_but_not_from_a_train_or_when_cut_off(marker, expected):
    assert supply(position(f"NEGF 2613 {marker}, 16GT 2616"), "16GT") == expected


@pytest.mark.rule("10.4")
def test_an_hq_s_supply_is_settled_in_its_phase():
    game = play(position("NEGF 2623 entrained, SEGF 2613 no-movement-supply", phase="Pact HQ Supply"))
    assert marks(game, "NEGF") == ["no movement supply"]
    assert marks(game, "SEGF") == []


@pytest.mark.rule("10.9", "29.6")
@pytest.mark.example("E03")
@pytest.mark.parametrize(("dice", "expected"), [((3, 5), BOTH), ((3, 3), NEITHER)])
def test_sea_supply_runs_the_gauntlet(dice, expected):
    units = "BC 1209, P7 1209, 336G 1210, 2/Zee 1310, 1/Zee 1411"
    game = play(
        position(units, turn=3, phase="Pact HQ Supply"), dice=dice
    )  # lost on 5, after -1 for the EZOC
    assert supply(game.state, "P7") == supply(game.state, "336G") == expected


@pytest.mark.rule("10.9")
def test_there_is_no_sea_supply_on_the_north_sea_while_denmark_fights():
    game = play(position("BC 1021", phase="Pact HQ Supply"), dice=(6, 6))
    assert marks(game, "BC") == ["no movement supply"]
    assert game.state.luck.used == 0


@pytest.mark.rule("10.5")
def test_movement_supply_markers_come_and_go_and_cost_a_unit_its_train():
    state = position("16GT 2616 entrained, 94G 2412 no-movement-supply")
    game = play(state, do(phases.movement_supply_segment, WP))
    assert marks(game, "16GT") == ["no movement supply"]
    assert marks(game, "94G") == []


@pytest.mark.rule("10.7")
@pytest.mark.example("E04")
@pytest.mark.parametrize(
    ("dice", "expected"), [((1, 6), []), ((1, 5), ["no movement supply", "no combat supply"])]
)
def test_supplies_flown_in_serve_for_movement_and_after_a_battle(dice, expected):
    state = position("BC 1209, P7 1209, 97/7G 1410, 2/Zee 1310, 1/Zee 1411", turn=3)
    game = play(state, do(phases.movement_supply_segment, WP))
    assert legal(game) == ["resupply 1410", "pass"]
    order(game, "resupply 1410", dice=dice)
    assert paused(game)
    markers.check_combat_supply(game.state, [game.state.named("97/7G").id])
    assert marks(game, "97/7G") == expected


@pytest.mark.rule("10.7")
@pytest.mark.parametrize(
    ("choice", "left", "marker"), [("rearm", [], []), ("pass", ["no combat supply"], ["1410"])]
)
def test_supplies_flown_in_are_used_once(choice, left, marker):
    state = position("97/7G 1410 no-combat-supply", phase="Pact Recovery")
    state.resupplied = state.named("97/7G").bit
    game = play(state)
    order(game, choice)
    assert marks(game, "97/7G") == left
    assert numbers(game, game.state.resupplied) == marker


@pytest.mark.rule("10.5", "10.6")
@pytest.mark.example("E01")
def test_recovery_lifts_markers_but_places_none():
    units = "16GT 2412 disrupted no-movement-supply no-combat-supply, 94G 2616 no-combat-supply, E8 2617"
    game = play(position(f"{units}, 16/6 2117 disrupted", phase="Pact Recovery"))
    assert marks(game, "16GT") == marks(game, "E8") == []
    assert marks(game, "94G") == ["no combat supply"]
    assert marks(game, "16/6") == ["disrupted"]


@pytest.mark.rule("10.6", "35.7")
@pytest.mark.parametrize(("turn", "expected"), [(1, ["no combat supply"]), (2, [])])
def test_a_surprised_nato_draws_no_ammunition_outside_west_berlin(turn, expected):
    state = position("16/6 2216, USBer 3007, 16GT 2412", turn=turn, phase="Pact Combat")
    markers.check_combat_supply(state, [state.named(name).id for name in ("16/6", "USBer", "16GT")])
    assert [event["unit"] for event in events(state, "supply")] == ["16/6"] * len(expected)
    state.phasing = NATO
    phases.recovery_phase(state, NATO)
    assert marks(state, "16/6") == expected


@pytest.mark.rule("10.7", "35.7")
def test_supplies_are_offered_only_where_they_could_be_used():
    units = "16/6 2415, 16GT 2414, 18/6 2117 no-combat-supply, 1/Jut 1417"
    game = play(position(units, turn=1, phase="NATO Movement"), do(phases.movement_supply_segment, NATO))
    assert legal(game, "resupply") == ["2117", "2415"]
