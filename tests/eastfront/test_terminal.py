"""The game at the terminal, and its data files in a user's hands."""

import pytest

import fof
from fof.core.catalog import build_scenario, load_scenario, presenter_of
from fof.core.ruleset import plain
from fof.table.orders import read_order
from tests.eastfront.positions import position, started


def text(lines):
    return "\n".join(plain(line) for line in lines)


def test_the_whole_map_fits_a_hundred_columns():
    view = started("w42").game.view("soviet")
    assert max(len(plain(line)) for line in presenter_of(view.data).board(view)) <= 100


def test_an_attack_shows_its_odds_and_the_chance_of_a_repulse():
    view = started("edelweiss").do("activate AGA, here, done, move 5C").game.view("axis")
    note = presenter_of(view.data).note(view, fof.Action("to", "1717"))
    assert note.startswith("against 5Mk:3, expect to inflict")
    assert "repulsed" in note


def test_a_place_is_found_by_name_and_a_stack_takes_one_order():
    view = started("edelweiss").do("activate AGA, here, done").game.view("axis")
    assert text(presenter_of(view.data).inspect(view, "ROSTOV")).startswith(
        "1517 Rostov: clear, USSR, major city"
    )
    assert len(read_order(view, "move 1716 1615")) == 4


@pytest.mark.parametrize(
    ("orders", "mistake", "reason"),
    [
        ("activate AGA", "to Voroshilovgrad", "by its number, 1516"),
        ("activate AGA, here, done, move 5C", "to rostov", "by its number, 1517"),
        ("activate AGA, here, done, move 5C", "to 9999", "no such hex"),
        ("activate AGA, here, done, move 5C", "to 1716", "there already"),
        ("activate AGA, here, done, move 5C", "to 1212", "outside this scenario's play area"),
        ("done", "fight Stalingrad", "by its number, 1815"),
    ],
)
def test_a_wrong_hex_is_refused_for_the_right_reason(orders, mistake, reason):
    assert reason in started("edelweiss").do(orders).refusal(mistake)


def test_an_order_of_another_kind_is_not_blamed_on_the_rule_at_hand():
    board = position("4C:4@1412 5C:4@1412 6C:1@1412 9A:1@1412").do("done").do("fight 1412", 6)
    assert "7.33" in board.refusal("lose 6C")
    assert "Which block loses a step" in board.refusal("build 4C")


@pytest.mark.parametrize(
    ("order", "ending"),
    [
        ("activate OKH", "4 supreme moves, disrupted"),
        ("activate AGS", "range 0, disrupted"),
        ("blitz AGS", "range 0, disrupted, is then eliminated"),
    ],
)
def test_an_activation_tells_what_the_hq_can_do(order, ending):
    view = position("OKH:3@0709 AGS:1@1212", today="snow").game.view("axis")
    assert presenter_of(view.data).note(view, fof.Action(*order.split())).endswith(ending)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("hexes", "1307,clear", "1307,tundra", "hexes.csv, line"),
        ("theater", 'baku = "2323"', 'baku = "9999"', "baku: unknown hex '9999'"),
        ("blocks", "3Pz,axis", "14Pz,axis", "14Pz is listed twice"),
        ("opening", "armor = [10, 37]", "armor = [13, 37]", "13 armor blocks"),
        ("opening", 'start = "1941-06"', 'start = "1946-06"', "no half-year includes"),
    ],
)
def test_a_bad_edit_is_named(file, old, new, message):
    texts = dict(load_scenario("eastfront/s41").sources.texts)
    assert old in texts[file]
    with pytest.raises(fof.BadFile, match=message):
        build_scenario("edited", texts | {file: texts[file].replace(old, new)}, {})
