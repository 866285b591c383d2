"""Chapter 3, the scenarios' cards, and the map."""

from collections import Counter

import pytest

import fof
from fof.core.catalog import load_scenario
from fof.games.eastfront import economy, lines, victory
from fof.games.eastfront.terms import AXIS, BOTH, SOVIET, Country, Terrain
from fof.hexes.flood import flood
from fof.hexes.sets import only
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
def test_barbarossa_begins_with_garrisons_surprise_and_one_fortnight():
    board = setting_up("s41")
    assert board.game.to_act == "soviet"
    assert [
        len(names_at(board, SOVIET, number)) >= n for number, n in (("1307", 3), ("0902", 2), ("2022", 1))
    ] == [True] * 3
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
