"""The map against what the rulebook says of it, and the loader's complaints."""

import pytest

from fof.core.catalog import build_scenario, load_scenario
from fof.core.errors import BadFile
from fof.games.nato.notation import numbers_of
from fof.games.nato.scenario.terms import NATO, WP, Hexside, Nation, Terrain
from fof.hexes.flood import flood
from fof.hexes.sets import has, members, only
from tests.nato.positions import BALTAP


@pytest.fixture(scope="module")
def board():
    return load_scenario(BALTAP).board


def reached(board, number, *barriers):
    """The land that can be walked to from a hex without crossing these kinds of hexside."""
    sides = board.passable
    for barrier in barriers:
        sides = sides.without(board.sides_with(barrier))
    return flood(only(board.hex(number)), board.land, sides)


@pytest.mark.rule("2.2")
def test_hexes_are_numbered_as_printed(board):
    assert len(board.grid.hexes) == 1458
    around = numbers_of(board, board.grid.around[board.hex("3219")])
    assert around == ["3119", "3120", "3218", "3220", "3319", "3320"]


@pytest.mark.rule("2.2")
def test_the_command_zones_run_from_north_to_south(board):
    zones = [board.regions.baltap, board.regions.named["NORTHAG"], board.regions.centag]
    for city, zone in [("1310", 0), ("2116", 0), ("3117", 1), ("5312", 2)]:  # from Copenhagen to Munich
        assert [each for each in zones if has(each, board.hex(city))] == [zones[zone]], city


@pytest.mark.rule("2.2", "33.1")
def test_nato_has_two_sectors_on_the_west_edge_and_the_pact_three_on_the_east(board):
    assert {number: sector.side for number, sector in board.sectors.items()} == {
        **dict.fromkeys((1, 2), NATO),
        **dict.fromkeys((3, 4, 5), WP),
    }
    for sector in board.sectors.values():
        columns = {number[2:] for number in numbers_of(board, sector.edge)}
        assert columns <= ({"01"} if sector.side == WP else {"33", "34"})


@pytest.mark.rule("2.2")
@pytest.mark.parametrize(
    ("terrain", "numbers"),
    [
        (Terrain.CLEAR, "1410 2521 2919 3215 3319 3321"),
        (Terrain.FOREST, "2825 3320"),
        (Terrain.ROUGH, "3218"),
        (Terrain.MARSH, "2921"),
        (Terrain.MINOR_CITY, "3120 2116"),
        (Terrain.MAJOR_CITY, "3007"),
    ],
)
def test_the_terrain_of_the_rulebooks_examples(board, terrain, numbers):
    assert {board.terrain[board.hex(number)] for number in numbers.split()} == {terrain}


@pytest.mark.parametrize(
    ("hexside", "feature"),
    [
        ("1513/1514", Hexside.FERRY),
        ("2729/2730", Hexside.DIKE),
        ("2720/2819", Hexside.MAJOR_RIVER),
        ("2918/2919", Hexside.MAJOR_RIVER),
        ("2520/2521", Hexside.MAJOR_RIVER),
    ],
)
def test_the_hexsides_of_the_rulebooks_examples(board, hexside, feature):
    one, other = map(board.hex, hexside.split("/"))
    assert board.hexside(one, other) is board.hexside(other, one) is feature


def test_every_danish_city_is_a_coastal_port_and_the_river_ports_are_not(board):
    danish = board.cities & board.country[Nation.DENMARK]
    assert danish & board.ports & board.coastal == danish
    assert {"2417", "2504", "2720"} <= set(numbers_of(board, board.ports & ~board.coastal))


def test_every_port_and_beach_can_be_reached_from_the_open_sea(board):
    waters = board.sea | board.coastal | board.ports
    for port in board.inland_ports:
        waters |= port.river
    assert flood(board.regions.sea_entries[NATO], waters, board.all_sides) == waters
    assert board.regions.baltic ^ board.regions.north_sea == board.sea | board.coastal


def test_the_belts_make_islands_of_funen_and_zealand(board):
    assert reached(board, "1310") == board.regions.zealand_and_lolland
    assert has(reached(board, "1415"), board.hex("1420"))
    assert not has(reached(board, "1415", Hexside.CAUSEWAY), board.hex("1420"))
    assert flood(only(board.copenhagen), board.land, board.passable_or_ferry) == board.land


def test_the_rhine_and_the_elbe_have_no_gaps(board):
    assert reached(board, "4528", Hexside.MAJOR_RIVER) == board.regions.west_of_rhine
    south = reached(board, "3117", Hexside.MAJOR_RIVER)
    assert not south & board.regions.north_of_elbe


def test_the_border_guards_stand_on_the_pacts_side_of_the_iron_curtain(board):
    frontier = board.iron_curtain.across(board.territory[NATO]) & board.territory[WP]
    for number in [
        "2314",
        "2612",
        "2813",
        "3213",
        "3314",
        "3616",
        "3716",
        "3916",
        "4015",
        "4110",
        "4113",
        "4209",
        "4509",
        "4607",
        "4806",
        "4905",
    ]:
        assert has(frontier, board.hex(number)), number


def test_each_country_is_in_one_piece_but_for_west_berlin(board):
    for nation, country in board.country.items():
        country &= ~only(board.west_berlin)
        if country:
            assert flood(only(members(country)[-1]), country, board.all_sides) == country, nation


@pytest.mark.parametrize(
    ("key", "old", "new", "complaint"),
    [
        ("hexes", "2412,minor city", "2412,swamp", r"hexes.csv, line \d+.*swamp"),
        ("hexes", "2413,clear", "2411,clear", "2411 is listed twice"),
        ("hexes", "2413,clear,East Germany", "2413,clear,", "every land hex has a country"),
        ("hexes", "Copenhagen", "Kobenhavn", "a city called 'Copenhagen'"),
        ("hexsides", "1513/1514", "1513/1515", "do not touch"),
        ("ports", "1310,", "9910,", "unknown hex '9910'"),
        ("regions", 'bridges = "1711"', 'bridges = "1711-1811"', "along one row"),
        ("regions", "bridges =", "spans =", "a region called 'bridges'"),
        ("counters", "10-6-6", "10-6", "1983.csv, line"),
        ("counters", "\nE8,", "\n16gt,", "16gt is listed twice"),
        ("arrivals", "16GT,", "16TG,", "unknown unit '16TG'"),
        ("arrivals", "LJ,0,map,2117", "LJ,0,map,2615", "LJ may not stand in 2615"),
        ("arrivals", "reserve,0920", "reserve,0919", "not a reserve site"),
        ("arrivals", "BAF,2,rail", "BAF,2,ground,,1", "sector 1 is not on BAF's side"),
        ("arrivals", "UK1,3,sea", "UK1,3,rail", "no sector in play"),
        ("arrivals", ",Mecklenburg", ",Saxony", "unknown set-up area 'Saxony'"),
        ("movement", "rough = 2", "", "no cost for rough"),
        ("movement", "enemy = [4, 5, 6]", "enemy = [4, 5]", "each kind of airspace in each band"),
        ("special", "turns = 7", "turns = 7\nweather = 1", "unknown key 'weather'"),
        ("special", "NEGF = {", "SEGF = {", "unknown scheduled unit 'SEGF'"),
    ],
)
def test_a_slip_in_the_data_is_named(key, old, new, complaint):
    texts = dict(load_scenario(BALTAP).sources.texts)
    assert old in texts[key]
    texts[key] = texts[key].replace(old, new, 1)
    with pytest.raises(BadFile, match=complaint):
        build_scenario("edited", texts, {})
