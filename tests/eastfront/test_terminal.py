"""The game at the terminal, and its data files in a user's hands."""

import pytest

import fof
from fof.core.catalog import build_scenario, load_scenario, presenter_of
from fof.core.ruleset import plain
from fof.table.orders import read_order
from tests.eastfront.positions import started


def text(lines):
    return "\n".join(plain(line) for line in lines)


def test_the_whole_map_fits_a_hundred_columns():
    view = started("w42").game.view("soviet")
    assert max(len(plain(line)) for line in presenter_of(view.data).board(view)) <= 100


def test_an_attack_shows_its_odds_and_the_chance_of_a_repulse():
    view = started("edelweiss").do("activate AGA, here, done, move 5C").game.view("axis")
    note = presenter_of(view.data).note(view, fof.Action("to", "1717"))
    assert note.startswith("against 5Mk:3, expect to take")
    assert "repulsed" in note


def test_a_place_is_found_by_name_and_a_stack_takes_one_order():
    view = started("edelweiss").do("activate AGA, here, done").game.view("axis")
    assert text(presenter_of(view.data).inspect(view, "ROSTOV")).startswith(
        "1517 Rostov: clear, USSR, major city"
    )
    assert len(read_order(view, "move 1716 1615")) == 4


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
