"""Artillery supply, fuel, supply lines and surrender (5, 6, 23)."""

import pytest

from fof.games.ardennes import supply
from fof.games.ardennes.terms import ALLIED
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


@pytest.mark.rule("23.10")
def test_a_line_of_communication_halts_the_surrender_points_but_does_not_clear_them():
    setup = 'isolated = [{ points = 2, hexes = ["1518"] }]'
    position = Position({1518: "aBn", 1514: "aBn2"}, setup=setup).phase(SUPPLY)
    assert (points(position, "aBn"), position.events("isolated")) == (2, [])
