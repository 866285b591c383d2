"""Chapter 3, the scenarios' cards, and the map."""

from collections import Counter

import pytest

import fof
from fof.core.catalog import load_scenario
from fof.games.eastfront import economy, lines, victory
from fof.games.eastfront.scenario.schema import month_of
from fof.games.eastfront.terms import AXIS, BOTH, NEVER, SOVIET, Country, Terrain
from fof.hexes.flood import flood
from fof.hexes.sets import members, only
from tests.eastfront.positions import LAST_TURN, Board, position, started

# Production, then blocks and CV of each side with the reinforcements of the opening month, from the cards.
CARDS = {
    "s41": ((54, 64), (50, 163), (54, 121)),
    "w41": ((71, 49), (54, 161), (46, 121)),
    "s42": ((80, 56), (59, 174), (51, 138)),
    "w42": ((83, 62), (60, 170), (54, 148)),
    "s43": ((90, 64), (59, 173), (60, 176)),
    "w43": ((79, 74), (60, 166), (60, 166)),
    "s44": ((66, 82), (59, 168), (63, 191)),
    "w44": ((45, 89), (45, 90), (65, 192)),
}


def setting_up(name, **options):
    return Board(fof.new_game(f"eastfront/{name}", 1, options))


def names_at(board, side, number):
    return [unit.counter.name for unit in board.state.at(side, board.hex(number))]


@pytest.mark.rule("3.2", "11.2")
@pytest.mark.parametrize("name", CARDS)
def test_the_default_set_up_is_legal_and_gives_the_cards_production_and_forces(name):
    board = setting_up(name).do("done, done")
    in_play = [[unit for unit in board.state.units[side] if unit.suspects] for side in BOTH]
    forces = [(len(units), sum(unit.cv for unit in units)) for units in in_play]
    assert (board.production(), *forces) == CARDS[name]


@pytest.mark.rule("3.2")
@pytest.mark.example("4")
def test_strength_may_be_shared_in_any_way_within_the_total():
    board = setting_up("w43").do("default")  # twelve armor, 38 CV
    armor = [unit for unit in board.state.on_map(AXIS) if unit.counter.arm == "armor"]
    weak, strong = min(armor, key=lambda unit: unit.cv), max(armor, key=lambda unit: unit.cv)
    board.do(f"set {weak.counter.name}, cv 4")
    assert "3.22" in board.refusal("done")
    assert board.do(f"set {strong.counter.name}, cv 1, done").state.phase == "Soviet Command"


@pytest.mark.rule("3.2")
def test_the_front_must_be_manned_and_hqs_kept_apart():
    board = setting_up("s44")
    for name in names_at(board, AXIS, "0702"):
        board.do(f"place {name}, to 0110")
    assert "0702 Narva must hold a block" in board.refusal("done")
    board = setting_up("s44").do("place AGN, to 0111")
    assert "next to another HQ" in board.refusal("done")
    assert "0802" not in board.reach("place AGC")


@pytest.mark.rule("3.2")
def test_a_spare_block_may_replace_one_of_its_arm():
    board = setting_up("s44")
    spare = next(u for u in board.state.units[AXIS] if u.hex < 0 and u.counter.name in board.offered("place"))
    rear = next(
        unit
        for unit in board.state.on_map(AXIS)
        if unit.counter.arm == spare.counter.arm and board.state.heights[AXIS][unit.hex] > 1
    )
    board.do(f"place {spare.counter.name}, to 0110")
    assert "3.22" in board.refusal("done")
    assert board.do(f"omit {rear.counter.name}, done").cv(spare.counter.name) == 1


@pytest.mark.rule("S41")
def test_barbarossa_begins_with_surprise_and_one_fortnight():
    board = setting_up("s41")
    assert board.game.to_act == "soviet"
    board.do("default, default, activate OKH, here, done")
    assert "June 1941" in board.refusal("move 2H")
    assert board.until("Production").state.turn == 2
    june = position("AGS:2@0412 3Pz:4@0314 4C:4@0412 9A:3@0512 LenF:0@0902", "1941-06", line="s41")
    june.do("activate AGS, here, done")
    assert "0315" not in june.reach("move 3Pz")
    assert june.do("move 4C, to 0512, done").missing("pass").events("battle")[0]["repulse"] == 0
    assert "5.8" in june.refusal("activate LenF")


@pytest.mark.rule("oob-soviet", "map-errata")
def test_the_historical_soviet_deployment():
    board = setting_up("s41", historical=True)
    assert board.reach("place 6G") == {"0512", "0513", "0514", "0414", "0415", "0515", "0616"}
    assert board.reach("place 13A") == {"0709", "0609", "0809", "0708", "0808", "0710", "0810"}
    assert not board.offered("set")
    board.do("done")
    assert Counter(unit.counter.arm for unit in board.state.on_map(SOVIET))["infantry"] == 30
    assert sum(unit.cv for unit in board.state.on_map(SOVIET)) == 121
    assert [board.cv(name) for name in ("STAVKA", "11G", "4Tk", "Coastal")] == [3, 4, 3, 1]


@pytest.mark.rule("oob-axis")
def test_the_historical_axis_deployment():
    board = setting_up("s41", historical=True).do("done")
    assert board.reach("place 41Pz") & {"0307", "0308", "0412"} == {"0307", "0308"}
    board.do("done")
    assert sum(unit.cv for unit in board.state.on_map(AXIS)) == 163 + 3
    assert [board.cv(name) for name in ("AGN", "AGA", "56Pz", "4R")] == [3, 1, 3, 4]


@pytest.mark.rule("oob-axis")
def test_the_historical_army_groups_stand_on_the_front_line_or_next_to_it():
    board = setting_up("s41", historical=True).do("done")
    grid, army = board.state.board.grid, board.state.scenario.armies[AXIS]
    near = {grid.labels[hex_] for hex_ in members(grid.within(army.front_line, 1))}
    for name in ("AGN", "AGC", "AGS", "AGA"):
        assert board.reach(f"place {name}") <= near


@pytest.mark.rule("oob-axis", "oob-soviet")
def test_every_block_of_the_historical_deployment_has_its_printed_strength():
    by_strength = {
        1: "AGA 1B 2B 1R 2R 12Tk 6Cav 5Cav 2Cav 1Cav Coastal 27A 28A 31A 33A 34A 38A 40A 51A",
        2: "1H 3H LenF BalF WestF UkrF SouthF 7Tk 8Tk 9Tk 10Tk 11Tk 5Mk 6Mk 7Mk 1GMk 2GMk 3GMk 4GMk "
        "4A 18A 26A 50A",
        3: "OKH AGN AGC AGS 46Pz 48Pz 56Pz 55Mot 8C 12C 28C 35C 43C 54C 3R "
        "STAVKA 4Tk 3A 5A 8A 9A 12A 13A 16A 23A 37A",
    }
    printed = {name: cv for cv, names in by_strength.items() for name in names.split()}
    state = started("s41", historical=True).state
    fielded = {unit.counter.name: unit.cv for side in BOTH for unit in state.on_map(side)}
    assert {name: cv for name, cv in fielded.items() if cv != 4} == printed


@pytest.mark.rule("oob-axis", "oob-soviet", "11.5")
def test_the_reinforcements_have_their_printed_months_and_strengths():
    printed = {
        "1941-07": "40Pz:4",
        "1941-08": "42C:4",
        "1941-09": "16C:4",
        "1941-10": "59C:4",
        "1941-11": "50Mot:4 1Sh:4 2Sh:4",
        "1941-12": "3Sh:4 4Sh:4 4Para:1",
        "1942-01": "61C:3",
        "1942-03": "23C:3",
        "1942-04": "1GTk:1 2GTk:1",
        "1942-05": "53Mot:3 3GTk:1",
        "1942-06": "27C:3 5GTk:1",
        "1942-07": "6GTk:1",
        "1943-02": "2SS:4",
        "1943-07": "3SS:3",
    }
    counters = [each for side in load_scenario("eastfront/campaign").counters for each in side]
    assert {f"{each.name}:{each.arrival_cv}": each.due for each in counters if 0 <= each.due < NEVER} == {
        block: month_of(date) for date, blocks in printed.items() for block in blocks.split()
    }


@pytest.mark.rule("S41")
@pytest.mark.parametrize(("city", "least"), [("1307", 3), ("0902", 2), ("2022", 1)])
def test_a_free_set_up_may_not_strip_a_garrison(city, least):
    board = setting_up("s41")
    for name, rear in zip(names_at(board, SOVIET, city)[least - 1 :], ("2013", "2113", "2213"), strict=False):
        board.do(f"place {name}, to {rear}")
    assert f"{city} " in board.refusal("done")


@pytest.mark.rule("map-errata")
def test_grozny_is_forest_and_transylvania_hungarian():
    board = load_scenario("eastfront/s41").board
    rows = {row.name: row for row in board.rows.values()}
    assert (rows["Grozny"].terrain, rows["Cluj"].country) == (Terrain.FOREST, Country.HUNGARY)


@pytest.mark.rule("1.6")
def test_the_railways_are_one_piece():
    board = load_scenario("eastfront/s41").board
    railed = board.rails.across(board.land)
    assert flood(only(board.grid.by_label["1307"]), board.land, board.rails) == railed


@pytest.mark.rule("W41")
def test_the_first_winter_paralyzes_the_axis():
    blocks = "AGS:3@1313 3Pz:4@1312 9A:3@1412"
    board = position(blocks, "1942-01", "snow").do("activate AGS, here, done")
    assert "1112" not in board.reach("move 3Pz")
    assert board.do("move 3Pz, to 1412, done").missing("pass").firepowers()["3Pz"] == 1
    assert economy.step_cost(board.state, AXIS, board.unit("AGS").counter) == 15
    assert victory.exhaustion(started("w41").state) == 14 - 10


@pytest.mark.rule("S42")
def test_blue_begins_with_volkhov_embattled_and_leningrad_cut_off():
    board = started("s42")
    assert board.state.defends(AXIS) == board.state.battles == only(board.hex("1002"))
    assert not lines.in_supply(board.state, SOVIET) & only(board.hex("0902"))
    assert (board.cv("27C"), board.cv("5GTk"), board.holder("1121")) == (3, 1, SOVIET)


@pytest.mark.rule("W42")
def test_uranus_begins_with_four_strong_blocks_face_up_in_stalingrad():
    assert setting_up("w42").game.to_act == "axis"
    board = setting_up("w42").do("default")
    seen = board.game.view("soviet").position.at(AXIS, board.hex("1815"))
    board.do("default")
    assert (board.game.to_act, board.holder("1815"), len(seen)) == ("soviet", SOVIET, 4)
    assert min(unit.cv for unit in seen) >= 3
    assert "armor" in [unit.counter.arm for unit in seen]
    assert victory.tally(board.state, AXIS)["restricted"] == 0


@pytest.mark.rule("S43")
def test_citadel_begins_in_july_with_the_satellites_at_home():
    board = started("s43")
    assert board.events("fortnight") == [{"date": "July I 1943"}]
    assert (board.cv("3SS"), board.cv("8I"), victory.tally(board.state, AXIS)["restricted"]) == (3, None, -3)
    assert "8I" not in board.until("Production").offered("cadre")


@pytest.mark.rule("W43")
def test_the_third_winter_begins_with_a_bridgehead_battle():
    board = started("w43")
    assert board.state.defends(AXIS) == only(board.hex("1002")) | only(board.hex("1015"))
    assert board.game.view("axis").position.at(SOVIET, board.hex("1015"))[0].cv > 0


@pytest.mark.rule("S44")
def test_the_axis_stands_fast_in_its_first_turn_of_bagration():
    board = started("s44")
    assert board.state.phase == "Soviet Command"
    assert board.until("Axis Command").state.turn == 2


@pytest.mark.rule("W44")
def test_the_last_winter_begins_with_courland_and_three_blocks_off_the_map():
    board = started("w44")
    courland = [name for number in ("0404", "0305", "0405", "0406") for name in names_at(board, AXIS, number)]
    assert len(courland) >= 8
    assert "AGN" in courland
    assert len(board.state.on_map(AXIS)) == 45 - 3
    assert all(names_at(board, SOVIET, number) for number in ("0117", "0118", "0119"))
    assert economy.has_costly_hqs(board.state, AXIS)


@pytest.mark.rule("3.1")
@pytest.mark.example("5")
def test_linked_half_years_take_on_the_next_basic_production():
    board = position("", "1942-05", scenario="w41", options={"half_years": 2}, **LAST_TURN)
    before = board.production()
    assert board.do("done").state.desk.points == before[AXIS] + 10
    assert position("", "1942-05", scenario="w41", **LAST_TURN).do("done").game.result is not None
    with pytest.raises(fof.BadChoice, match="from 1 to 2"):
        fof.new_game("eastfront/s44", options={"half_years": 3})
