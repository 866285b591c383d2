"""Movement, strategic movement and the edges of the map (11, 12, 22.1 to 22.3, 28.1, 29)."""

import pytest

from fof.games.ardennes.units import DISRUPTED, FIRED, OUT_OF_SUPPLY, STRATEGIC
from tests.ardennes.positions import Position, column

CAVALRY = "".join(f"gCav{n},german,recon,,5PzA,,,2-2-7,1\n" for n in range(7))
BATTALION = "aOwn,us,infantry,1,V,,,2-2-3,1,,,,,,aInf\n"
# 30 hexes of road: up column 15, across the top, and down column 17.
LONG_ROAD = f"{column(15)} 1624 {' '.join(reversed(column(17, 10, 23).split()))}"


@pytest.mark.rule("11.1", "2.2")
def test_a_unit_pays_for_each_hex_up_to_its_allowance_and_moves_once():
    position = Position({1512: "gTank"}, {"1513": "woods"}, secondary=column(15, 13)).phase("German movement")
    assert position.cost("gTank", 1516) == 3 + 1 + 1 + 1
    assert "1517" not in position.destinations("gTank")
    assert position.put("gBn", "2020").do("move gTank, to 1513").refuses("move gTank", "11.1")


@pytest.mark.rule("11.2")
@pytest.mark.example("15")
def test_extended_movement_adds_two_but_must_end_away_from_the_enemy():
    position = Position({1515: "gBn", 1510: "aBn"}).phase("German movement")
    reach = position.destinations("gBn")
    assert position.cost("gBn", 1520) == 5
    assert not {"1521", "1511"} & reach
    assert "1512" in reach


@pytest.mark.rule("11.3")
@pytest.mark.example("18")
def test_tactical_movement_goes_two_hexes_whatever_they_cost():
    ground = {"1516": "forest", "1517": "woods"} | dict.fromkeys(["1416", "1417", "1616", "1617"], "forest")
    position = Position({1515: "gPzG", 1514: "aBn"}, ground).phase("German movement")
    assert position.cost("gPzG", 1516) == 1 + 4
    assert position.cost("gPzG", 1517) is None


@pytest.mark.rule("11.5", "2.4")
@pytest.mark.example("14")
def test_vehicles_enter_and_leave_forest_and_the_west_wall_only_by_road():
    ground = {"1516": "forest", "1514": "wall", "1616": "forest"}
    position = Position({1515: "gTank gPzG"}, ground, secondary="1515 1616").phase("German movement")
    assert {"1516", "1514", "1616"} & position.destinations("gTank") == {"1616"}
    assert {"1516", "1514"} <= position.destinations("gPzG")


@pytest.mark.rule("11.4")
@pytest.mark.example("16", "17")
def test_only_infantry_that_starts_on_the_bank_crosses_a_river():
    moat = [f"1515 {other}" for other in (1514, 1516, 1415, 1416, 1615, 1616)]
    position = Position({1514: "gBn gTank", 1513: "gInf"}, river=moat).phase("German movement")
    assert position.cost("gBn", 1515) is None
    assert "1515" not in position.destinations("gInf") | position.destinations("gTank")


@pytest.mark.rule("11.6")
@pytest.mark.example("19", "23", "24")
def test_a_gorge_is_entered_like_a_river_and_two_obstacles_are_one_too_many():
    stacks = {1515: "gBn gTank", 1514: "gInf"}
    position = Position(stacks, {"1516": "rough", "1517": "rough"}).phase("German movement")
    assert position.cost("gBn", 1516) is None
    assert "1517" not in position.destinations("gBn")
    assert "1516" not in position.destinations("gInf") | position.destinations("gTank")
    ford = Position({1515: "gBn"}, {"1517": "rough"}, river="1515 1516").phase("German movement")
    assert "1517" not in ford.destinations("gBn")


@pytest.mark.rule("11.8", "24.2")
@pytest.mark.example("20")
def test_a_forest_road_costs_two_and_enemy_traffic_two_more():
    position = Position({1515: "gTank"}, {"1516": "forest", "1514": "forest"}, secondary="1514 1515 1516")
    position.state.traffic[1] = (position.board.hex("1516"), -1, -1, -1, -1, -1)
    position.state.traffic[0] = (position.board.hex("1514"), -1, -1, -1, -1, -1)
    position.phase("German movement")
    assert position.cost("gTank", 1516) == 4
    assert position.cost("gTank", 1514) == 2


@pytest.mark.rule("28.1")
@pytest.mark.parametrize(("turn", "cost"), [(10, 3), (11, 2)])
def test_the_ground_freezes_on_turn_11(turn, cost):
    assert (
        Position({1515: "gTank"}, {"1516": "woods"}, turn).phase("German movement").cost("gTank", 1516)
        == cost
    )


@pytest.mark.rule("11.9")
def test_allies_leave_for_a_box_and_germans_only_for_antwerp():
    position = Position({1512: "aBn", 1012: "aBn2", 2815: "gTank", 2020: "gBn", 2924: "gMot"})
    assert "box-SE" in position.phase("Allied movement").destinations("aBn")
    assert position.do("move aBn, to box-SE").events("moved")[-1]["end"] == "box-SE"
    position.do("done").phase("German movement")
    assert {place for place in position.destinations("gMot") if not place.isdigit()} == set()
    assert position.do("move gTank, to Antwerp, done").where("gTank") == "Antwerp"
    assert "2915" not in position.put("aBn", "box-W").phase("Allied movement").destinations("aBn")


@pytest.mark.rule("11.10")
def test_armies_keep_to_their_zones_until_turn_5():
    def zones(number):
        return "" if number >= "22" else "6PzA" if number[2:] >= "15" else "5PzA"

    early = Position({1515: "gBn", 2115: "gSS"}, turn=4, armies=zones).phase("German movement")
    assert "2214" in early.destinations("gSS")
    assert early.do("move gBn").refuses("to 1514", "11.10")
    assert "1514" in Position({1515: "gBn"}, turn=5, armies=zones).phase("German movement").destinations(
        "gBn"
    )
    astray = Position({1513: "gBn"}, turn=4, armies=zones).mark("gBn", DISRUPTED).phase("German rally")
    assert "disrupted" in astray.marks("gBn")


@pytest.mark.rule("12.1")
@pytest.mark.example("25")
def test_cavalry_goes_28_hexes_in_strategic_movement_and_keeps_to_the_road():
    reach = (
        Position({1510: "aCav"}, primary=LONG_ROAD).phase("Allied movement").destinations("aCav", "strategic")
    )
    assert {place for place in reach if place.isdigit()} == set(LONG_ROAD.split()[1:29])


@pytest.mark.rule("12.1")
def test_german_infantry_and_unsupplied_units_have_no_strategic_movement():
    position = (
        Position({1515: "gBn gTank"}, primary=column(15))
        .mark("gTank", OUT_OF_SUPPLY)
        .phase("German movement")
    )
    assert position.do("move gBn").refuses("strategic", "12.1")
    assert position.do("stay, move gTank").refuses("strategic", "12.1")


@pytest.mark.rule("12.1", "12.2", "12.6")
@pytest.mark.parametrize(("unit", "order"), [("aCav", "strategic"), ("aBn", "truck")])
def test_a_column_forms_on_a_road_away_from_the_enemy_and_in_good_order(unit, order):
    def ordered(stacks, marks=0):
        position = Position(stacks, primary=column(15)).mark(unit, marks)
        return position.phase("Allied movement").do(f"move {unit}")

    assert ordered({1515: unit}).offered(order)
    assert ordered({1615: unit}).refuses(order, "12.1")
    assert ordered({1515: unit}, DISRUPTED).refuses(order, "12.1")
    assert ordered({1515: unit, 1615: "gBn"}).refuses(order, "12.2")


@pytest.mark.rule("12.2")
def test_a_column_keeps_clear_of_the_enemy_of_stacks_and_of_other_columns():
    stacks = {1522: "gTank", 1523: "gPzG", 1520: "gBn", 1613: "aBn"}
    position = (
        Position(stacks, primary=column(15)).phase("German movement").do("move gPzG, strategic, to 1517")
    )
    assert position.destinations("gTank", "strategic") == {"1514", "1515", "1519", "1521", "1523", "1524"}


@pytest.mark.rule("12.3")
def test_a_column_pays_for_traffic():
    position = Position({1510: "aCav"}, primary=LONG_ROAD)
    position.state.traffic[0] = (position.board.hex("1512"), -1, -1, -1, -1, -1)
    reach = position.phase("Allied movement").destinations("aCav", "strategic")
    assert {place for place in reach if place.isdigit()} == set(LONG_ROAD.split()[1:25])


@pytest.mark.rule("12.4")
def test_the_germans_have_six_markers():
    stacks = {f"{11 + 2 * n}15": f"gCav{n}" for n in range(7)}
    position = Position(stacks, more=CAVALRY, primary=[column(11 + 2 * n) for n in range(7)]).phase(
        "German movement"
    )
    for n in range(6):
        position.do(f"move gCav{n}, strategic, to {11 + 2 * n}20")
    assert position.do("move gCav6").refuses("strategic", "12.4")


@pytest.mark.rule("22.3", "12.4")
def test_a_prime_mover_takes_one_of_the_six_markers():
    stacks = {f"{11 + 2 * n}15": f"gCav{n}" for n in range(6)} | {2020: "gGun"}
    roads = [column(11 + 2 * n) for n in range(6)]
    position = Position(stacks, more=CAVALRY, primary=roads).phase("German movement")
    for n in range(5):
        position.do(f"move gCav{n}, strategic, to {11 + 2 * n}20")
    assert position.do("move gGun, tow, to 2021, move gCav5").refuses("strategic", "12.4")


@pytest.mark.rule("12.4")
@pytest.mark.example("26")
def test_a_regiment_and_its_battalion_share_a_marker():
    others = "".join(f"aFoot{n},us,infantry,,V,,,2-2-3,1\n" for n in range(9))
    stacks = {1512: "aInf(-) aOwn", 1511: "aBn"} | {f"20{10 + n}": f"aFoot{n}" for n in range(9)}
    position = Position(stacks, more=BATTALION + others, primary=[column(15), column(20)]).phase(
        "Allied movement"
    )
    for n in range(9):
        position.do(f"move aFoot{n}, truck")
    position.do("move aInf, truck, move aOwn, truck, move aBn").refuses("truck", "12.4")
    position.do("stay, done").phase("Allied movement").do("move aInf, strategic, to 1520")
    assert position.destinations("aOwn", "strategic") == {"1520"}


@pytest.mark.rule("12.6")
@pytest.mark.example("27")
def test_infantry_spends_a_turn_boarding_and_then_rides_24_hexes():
    position = Position({1510: "aBn"}, primary=LONG_ROAD).phase("Allied movement")
    assert position.do("move aBn").refuses("strategic", "12.61")
    reach = position.do("truck, done").phase("Allied movement").destinations("aBn", "strategic")
    assert {place for place in reach if place.isdigit()} == set(LONG_ROAD.split()[1:25])


@pytest.mark.rule("12.7")
def test_a_marker_comes_off_a_unit_that_does_not_use_it():
    position = Position({1512: "aBn", 1516: "aCav", 1520: "aBn2"}, primary=column(15)).mark(
        "aBn aCav aBn2", STRATEGIC
    )
    position.phase("Allied movement").do("move aBn2, strategic, to 1522, done")
    assert [name for name in ("aBn", "aCav", "aBn2") if "strategic" in position.marks(name)] == ["aBn2"]


@pytest.mark.rule("22.1", "22.2")
def test_allied_guns_stay_ready_only_if_they_shift_one_hex():
    position = Position({1515: "aGun", 2020: "aAlert"}, primary=column(15)).phase("Allied movement")
    position.do("move aGun, to 1517, move aAlert, to 2021")
    assert "fired" in position.marks("aGun")
    assert "fired" not in position.marks("aAlert")


@pytest.mark.rule("22.2")
def test_a_werfer_shifts_one_hex_even_on_a_road_and_a_gun_none():
    position = Position({1515: "gWerfer", 2020: "gGun"}, primary=column(15)).phase("German movement")
    assert position.destinations("gWerfer") == {"1514", "1516", "1415", "1416", "1615", "1616"}
    assert position.destinations("gGun") == set()


@pytest.mark.rule("22.3")
def test_each_panzer_army_has_two_prime_movers_of_five_points():
    stacks = {1510: "gGun", 1511: "gGun2", 1512: "gGun3", 1513: "gGun4"}
    position = Position(stacks, primary=column(15)).mark("gGun2", FIRED).phase("German movement")
    assert {"1520", "1521"} & position.destinations("gGun", "tow") == {"1520"}
    position.do("move gGun, tow, to 1520, move gGun2, tow, to 1519")
    assert position.marks("gGun") == {"moved", "towed"}
    assert position.destinations("gGun4", "tow")
    assert position.do("move gGun3").refuses("tow", "22.3")


@pytest.mark.rule("24.7")
def test_a_bottleneck_costs_the_germans_four_or_two_with_st_vith():
    def at_st_vith(stacks):
        sites = 'st_vith = "1517"\nbottlenecks = ["1516"]\n'
        return Position(stacks, {"1517": "town"}, sites=sites, primary=column(15))

    assert at_st_vith({1515: "gTank"}).phase("German movement").cost("gTank", 1516) == 4.5
    assert at_st_vith({1515: "gTank", 1517: "gBn"}).phase("German movement").cost("gTank", 1516) == 2.5
    assert at_st_vith({1515: "aTank"}).phase("Allied movement").cost("aTank", 1516) == 0.5


@pytest.mark.rule("29.1", "2.7")
def test_frozen_units_neither_move_nor_disengage_on_turn_1():
    position = Position({1515: "aTank", 1516: "gBn", 2020: "aBn"}, turn=1, setup='frozen = ["aTank"]')
    assert position.phase("Allied movement").refuses("move aTank", "29.1")
    assert position.do("done").phase("Allied combat").refuses("disengage aTank", "29.1")
    assert position.phase("Allied victory check").phase("Allied movement").destinations("aTank")


@pytest.mark.rule("29.2")
def test_one_unit_crosses_the_sauer_into_a_bond_on_turn_1():
    sites = 'crossing = { formation = "1VG", start = "1616", end = "1516" }\n'
    stacks = {1515: "aBn", 1517: "aBn2", 1616: "gBn gElite"}
    position = Position(stacks, turn=1, sites=sites, river="1616 1516").phase("German movement")
    assert position.do("move gBn, to 1516").where("gBn") == "1516"
    position.put("gBn", "2020")
    assert "1516" not in position.destinations("gElite")
    assert "1516" not in Position(stacks, turn=2, sites=sites).phase("German movement").destinations("gBn")


@pytest.mark.rule("29.3")
def test_on_turn_1_a_division_keeps_out_of_its_neighbours_area_and_the_rear():
    sites = (
        f"front = {[15] * 15}\n"
        'areas.1VG = { corps = "I", hexes = ["1515", "1516"] }\n'
        'areas.2VG = { corps = "II", hexes = ["1514"] }\n'
    )
    reach = Position({1515: "gBn"}, turn=1, sites=sites).phase("German movement").destinations("gBn")
    assert {"1516", "1615", "1514", "1415"} & reach == {"1516", "1615"}
    assert "1514" in Position({1515: "gBn"}, turn=2, sites=sites).phase("German movement").destinations("gBn")


@pytest.mark.rule("29.4")
def test_the_americans_have_no_strategic_movement_on_turn_1():
    position = Position({1515: "aCav"}, turn=1, primary=column(15)).phase("Allied movement")
    assert position.do("move aCav").refuses("strategic", "29.4")


@pytest.mark.rule("27.6")
@pytest.mark.parametrize(("turn", "furthest"), [(2, "1517"), (3, "1520")])
def test_the_second_division_moves_two_hexes_on_turn_2(turn, furthest):
    reach = Position({1515: "aSecond"}, turn=turn).phase("Allied movement").destinations("aSecond")
    assert max(reach & set(column(15).split())) == furthest


@pytest.mark.rule("30.1")
def test_a_waypoint_takes_a_town_in_passing():
    position = Position({1515: "gBn"}, {"1616": "town victory"}).phase("German movement")
    position.do("move gBn, via 1616, to 1516")
    assert position.has(position.state.held, "1616")
    assert position.events("moved")[-1]["points"] == 2


@pytest.mark.rule("30.1")
def test_a_town_goes_back_to_the_allies_when_they_pass_through():
    position = Position({1515: "aBn"}, {"1616": "town victory"}, setup='german_towns = ["1616"]')
    assert position.phase("Allied movement").has(position.state.held, "1616")
    assert not position.do("move aBn, via 1616, to 1516").has(position.state.held, "1616")
