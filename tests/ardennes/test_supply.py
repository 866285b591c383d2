"""Artillery supply, fuel, supply lines, surrender, traffic and roadblocks (5, 6, 23, 24, 33)."""

import pytest

from fof.games.ardennes import control, supply, traffic
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import DISRUPTED, ENGAGED, FIRED, OUT_OF_SUPPLY, STRATEGIC, TOWED
from tests.ardennes.positions import Position, column

GUNS = [f"gMore{n}" for n in range(7)]
BATTERY = "".join(f"{name},german,artillery,,7A,,,0-1-0,,,,,5\n" for name in GUNS)
SUPPLY = "Allied supply and surrender"


@pytest.mark.rule("5.1", "5.2", "5.4")
@pytest.mark.parametrize(("turn", "count"), [(2, 6), (3, 3)])
def test_the_germans_ready_three_guns_or_six_on_turn_2(turn, count):
    stacks = {f"15{10 + n}": name for n, name in enumerate(GUNS)}
    position = Position(stacks, turn=turn, more=BATTERY).mark(" ".join(GUNS), FIRED | TOWED)
    position.phase("German artillery supply").do(", ".join(f"ready {name}" for name in GUNS[:count]))
    assert position.over
    assert [position.marks(name) for name in GUNS] == [set()] * count + [{"fired"}] * (7 - count)


@pytest.mark.rule("5.2", "5.3")
@pytest.mark.parametrize(
    ("marks", "ready"), [(ENGAGED, True), (DISRUPTED, False), (OUT_OF_SUPPLY, False), (STRATEGIC, False)]
)
def test_all_allied_guns_that_can_be_reached_are_made_ready(marks, ready):
    position = (
        Position({1515: "aGun", 1516: "gBn"}).mark("aGun", FIRED | marks).phase("Allied artillery supply")
    )
    assert ("fired" not in position.marks("aGun")) == ready


def dry(position):
    return {unit.name for unit in position.state.units if unit.marks & OUT_OF_SUPPLY}


PANZERS = {1520: "gTank", 2620: "gPzG", 1521: "gTiger", 1522: "gSS", 1523: "gSS2"}


@pytest.mark.rule("6.1")
def test_from_turn_7_a_division_may_run_dry_until_the_supply_phase():
    assert not Position(PANZERS, turn=6).phase("German fuel shortage").events("fuel roll")
    position = Position(PANZERS, turn=7, primary=column(15)).phase("German fuel shortage", 5, 1)
    assert (position.game.to_act, position.offered("starve")) == ("german", {"2Pz", "Lehr"})
    assert dry(position.do("starve Lehr")) == {"gTiger"}
    assert "gTiger" not in dry(position.phase("German supply and surrender"))


@pytest.mark.rule("6.1")
@pytest.mark.parametrize(
    ("dice", "choice", "certain"),
    [
        ((3, 1), "15PzG 9Pz", ""),
        ((4, 1), "", "FBB FGB"),
        ((5, 1), "2Pz Lehr", ""),
        ((6, 1), "", "116Pz"),
        ((1, 3), "", "3PzG"),
        ((1, 4), "2SS 9SS", ""),
        ((1, 5), "1SS 12SS", ""),
        ((1, 6), "", "2SS 9SS"),
    ],
)
def test_the_fuel_shortage_tables(dice, choice, certain):
    divisions = ["15PzG", "9Pz", "FBB", "FGB", "2Pz", "Lehr", "116Pz", "3PzG", "2SS", "9SS", "1SS", "12SS"]
    counters = "".join(f"{name}/1,german,motorized,{name},5PzA,,,4-4-5,1\n" for name in divisions)
    stacks = {1510 + n: f"{name}/1" for n, name in enumerate(divisions)}
    position = Position(stacks, turn=7, more=counters).phase("German fuel shortage", *dice)
    assert position.offered("starve") == set(choice.split())
    assert dry(position) == {f"{name}/1" for name in certain.split()}


@pytest.mark.rule("6.2", "28.2")
@pytest.mark.parametrize(("turn", "units"), [(14, set()), (15, {"gSS", "gSS2"})])
def test_clear_weather_adds_one(turn, units):
    assert dry(Position({1522: "gSS", 1523: "gSS2"}, turn=turn).phase("German fuel shortage", 1, 6)) == units


@pytest.mark.rule("6.3")
def test_a_shortage_falls_on_the_division_in_play_even_as_it_arrives():
    due = "gNew,german,motorized,9Pz,5PzA,,,4-4-5,1,,,,,,,7,K\n"
    due += "gLate,german,motorized,3PzG,6PzA,,,4-4-5,1,,,,,,,8,K\n"
    position = Position({}, turn=7, more=due, primary=column(15)).phase("German fuel shortage", 3, 3)
    assert dry(position) == {"gNew"}
    assert position.phase("German movement").destinations("gNew") & set(column(15).split()) == {
        "1524",
        "1523",
    }


@pytest.mark.rule("6.4")
def test_the_allies_pick_on_the_west_map_and_on_a_seven():
    position = Position(PANZERS | {2621: "gRecon"}, turn=7).phase("German fuel shortage", 2, 1)
    assert position.game.to_act == "allied"
    assert dry(position.do("starve 2Pz")) == {"gPzG"}
    seven = Position(PANZERS, turn=15).phase("German fuel shortage", 6)
    assert (seven.game.to_act, seven.offered("starve")) == ("allied", {"2Pz", "Lehr"})


def supplied(stacks, number, **ground):
    position = Position(stacks, **({"primary": column(15, 10, 15)} | ground))
    return position.has(supply.Lines(position.state, ALLIED).supplied, number)


@pytest.mark.rule("23.1")
def test_the_supply_phase_marks_and_unmarks_the_phasing_side():
    position = Position({1519: "aBn", 1520: "aBn2", 2020: "gBn"}, primary=column(15, 10, 15)).mark(
        "aBn", OUT_OF_SUPPLY
    )
    assert dry(position.phase(SUPPLY)) == {"aBn2"}


@pytest.mark.rule("23.2")
def test_a_source_is_cut_only_by_standing_on_it():
    assert supplied({}, "1519")
    assert not supplied({1510: "gBn"}, "1519")
    assert not dry(Position({}).put("aBn", "box-SE").mark("aBn", OUT_OF_SUPPLY).phase(SUPPLY))


@pytest.mark.rule("23.3")
@pytest.mark.example("54", "55")
def test_the_overland_line_may_begin_in_a_zone_and_pass_through_friends():
    assert supplied({1519: "aBn", 1619: "gGun"}, "1519", river="1518 1517 1516")
    assert not supplied({1519: "aBn", 1617: "gGun"}, "1519")
    assert supplied({1519: "aBn", 1617: "gGun", 1517: "aBn2", 1516: "aBn3"}, "1519")
    assert not supplied({1519: "aBn", 1419: "gBn", 1618: "gInf", 1517: "aBn2"}, "1519")


@pytest.mark.rule("23.3")
@pytest.mark.example("56")
def test_the_road_line_is_cut_by_a_zone_a_blown_bridge_or_an_enemy_town():
    assert not supplied({1613: "gBn"}, "1519")
    assert not supplied({}, "1519", river="1512 1513", setup='blown = ["1512-1513"]')
    assert not supplied({}, "1519", terrain={"1513": "town"}, setup='german_towns = ["1513"]')


@pytest.mark.rule("23.4", "23.5")
def test_an_unsupplied_unit_moves_two_hexes_but_defends_in_full():
    position = Position({1515: "aCav", 1517: "aBn", 1518: "gInf"}, {"1517": "village"}, primary=column(15))
    position.mark("aCav aBn", OUT_OF_SUPPLY)
    assert position.odds("1517", "gInf")[1:] == (4, 2, {})
    assert position.has(position.state.front(ALLIED).hex_bonds(0), "1516")
    assert {"1513", "1512"} & position.phase("Allied movement").destinations("aCav") == {"1513"}


def points(position, name):
    return position.state.isolation.get(position.unit(name).id, (None, None))[1]


@pytest.mark.rule("23.6")
@pytest.mark.example("57")
def test_isolated_units_within_four_hexes_of_each_other_form_groups():
    stacks = {
        1020: "aBn",
        1024: "aBn2",
        2218: "aBn3",
        2022: "aGreen",
        2222: "aElite",
        1514: "aInf",
        1518: "aInf2",
    }
    position = Position(stacks).phase(SUPPLY, 1, 1)
    assert [each["units"] for each in position.events("isolated")] == [
        ["aBn", "aBn2"],
        ["aBn3", "aGreen", "aElite"],
    ]
    assert "aInf2" in dry(position)


@pytest.mark.rule("23.7", "28.2")
@pytest.mark.parametrize(
    ("turn", "die", "total"), [(14, 2, 1), (14, 3, 2), (15, 2, 0), (15, 4, 1), (15, 5, 2)]
)
def test_the_surrender_table_and_air_drops(turn, die, total):
    position = Position({2020: "aBn"}, turn=turn, setup='isolated = [{ points = 1, hexes = ["2020"] }]')
    assert points(position.phase(SUPPLY, die), "aBn") == total


@pytest.mark.rule("23.7", "28.2")
def test_the_germans_have_no_air_drops():
    assert points(Position({2015: "gBn"}, turn=15).phase("German supply and surrender", 3), "gBn") == 1


@pytest.mark.rule("23.8")
@pytest.mark.parametrize(("units", "limit"), [("aGreen", 3), ("aGreen aBn", 4), ("aGreen aElite", 5)])
def test_a_group_surrenders_at_its_best_units_limit(units, limit):
    position = Position({2020: units})
    for _ in range(limit - 1):
        position.phase(SUPPLY, 6)
    assert position.where("aGreen") == "2020"
    assert position.phase(SUPPLY, 6).where("aGreen") == "gone"


@pytest.mark.rule("23.9")
@pytest.mark.parametrize(("other", "total"), [("aInf", 1), ("aBn2", 2)])
def test_merged_groups_take_the_strongers_points_and_split_ones_keep_theirs(other, total):
    setup = 'isolated = [{ points = 2, hexes = ["2020"] }, { points = 1, hexes = ["2022"] }]'
    position = Position({2020: "aBn", 2022: other}, setup=setup).phase(SUPPLY, 1)
    assert points(position, "aBn") == total
    position.put(other, "1224").phase(SUPPLY, 1, 1)
    assert points(position, "aBn") == points(position, other) == total


@pytest.mark.rule("23.10")
def test_one_unit_regaining_supply_clears_its_whole_groups_points():
    setup = 'isolated = [{ points = 3, hexes = ["2020", "2022"] }]'
    position = Position({2020: "aBn", 2022: "aBn2"}, setup=setup).put("aBn", "1511").phase(SUPPLY, 1)
    assert (points(position, "aBn"), points(position, "aBn2")) == (None, 0)


SIX_JAMS = "jam 2211, jam 2213, jam 2215, jam 2217, jam 2219, jam 2221"  # markers 6 down to 1


def jams(position, side):
    return position.board.numbers(traffic.jams(position.state, side))


@pytest.mark.rule("24.1", "24.3")
@pytest.mark.example("58")
@pytest.mark.parametrize(("dice", "cleared"), [((2, 4), {"2219", "2215"}), ((3, 3), {"2217"})])
def test_two_dice_take_traffic_markers_off(dice, cleared):
    position = Position({}).phase("Allied traffic").do(SIX_JAMS, *dice)
    assert set(SIX_JAMS.replace("jam ", "").split(", ")) - set(jams(position, ALLIED)) == cleared


@pytest.mark.rule("24.4")
def test_markers_go_anywhere_but_beside_each_other_or_in_a_bottleneck():
    position = (
        Position({1515: "gBn"}, sites='bottlenecks = ["2020"]\n').phase("Allied traffic").do("jam 1515")
    )
    assert position.refuses("jam 1516", "24.4")
    assert position.refuses("jam 2020", "24.4")
    assert len(position.offered("jam")) == 300 - 7 - 1


@pytest.mark.rule("24.5", "33.4")
@pytest.mark.parametrize(
    ("side", "turn", "has_them"), [("Allied", 1, True), ("German", 2, False), ("German", 3, True)]
)
def test_when_each_side_gets_its_markers(side, turn, has_them):
    position = Position(
        {1511: "aBn", 1523: "gBn"}, turn=turn, options={"roadblocks": True}, primary=column(15)
    )
    position.phase(f"{side} traffic")
    assert bool(position.offered("jam")) == bool(position.offered("block")) == has_them


@pytest.mark.rule("24.6")
@pytest.mark.example("59")
def test_german_markers_retire_in_order_each_afternoon_from_turn_8():
    position = Position({}, turn=7).phase("German traffic").do(SIX_JAMS, 6, 6)
    for turn, highest in ((8, "2219"), (9, "2219"), (10, "2217")):
        position.state.turn = turn
        position.phase("German traffic")
        assert max(jams(position, GERMAN)) == highest
        assert position.state.traffic[GERMAN].count(-1) == 1


def roadblocked():
    position = Position(
        {1512: "aBn", 1520: "gTank"},
        {"1516": "town victory"},
        options={"roadblocks": True},
        primary=column(15),
    )
    return position.phase("Allied traffic")


@pytest.mark.rule("33.2")
def test_a_roadblock_goes_within_four_road_hexes_and_apart_from_other_markers():
    position = roadblocked()
    assert position.offered("block") == set(column(15, 10, 16).split())
    assert position.do("jam 1510, block 1516").offered("block") == {"1512", "1513", "1514"}
    assert not position.do("block 1513").offered("block")


@pytest.mark.rule("33.1")
def test_a_roadblock_slows_the_enemy_and_cuts_his_road():
    position = roadblocked().do("block 1515, done")
    position.state.held = position.board.hexes(["1516"])
    assert not position.has(supply.Lines(position.state, GERMAN).roads, "1515")
    assert not position.has(supply.Lines(position.state, GERMAN).supplied, "1512")
    assert position.phase("German movement").cost("gTank", 1515) == 2.5 + 2


@pytest.mark.rule("33.1", "30.1")
def test_a_roadblock_holds_its_hex_as_a_unit_would():
    position = roadblocked().do("block 1516, done")
    position.state.held = position.board.hexes(["1516"])
    assert position.has(control.controlled(position.state, ALLIED), "1516")


@pytest.mark.rule("33.3")
def test_a_roadblock_goes_when_overrun_cut_off_or_lifted():
    overrun = roadblocked().do("block 1515, done").phase("German movement").do("move gTank, to 1515")
    assert overrun.state.roadblocks[ALLIED] == 0
    assert (
        roadblocked()
        .do("block 1515, done")
        .put("gBn", "1510")
        .phase("Allied traffic")
        .state.roadblocks[ALLIED]
        == 0
    )
    assert "1516" in roadblocked().do("block 1515, done").phase("Allied traffic").do("lift 1515").offered(
        "block"
    )


@pytest.mark.rule("23.10")
def test_a_line_of_communication_halts_the_surrender_points_but_does_not_clear_them():
    setup = 'isolated = [{ points = 2, hexes = ["1518"] }]'
    position = Position({1518: "aBn", 1514: "aBn2"}, setup=setup).phase(SUPPLY)
    assert (points(position, "aBn"), position.events("isolated")) == (2, [])
