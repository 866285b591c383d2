import csv
import os

import pytest

import fof
from fof.core.catalog import build_scenario, load_scenario
from fof.core.data import limits
from fof.core.data.exporting import export
from tests.toy_game import TOY

MAIN = 'game = "toy"\ntitle = "x"\nrounds = 1\n[files]\n'
COVES = "name,worth\nnorth,1\n"


@pytest.mark.parametrize(
    "name", ["../outside.csv", "..\\\\outside.csv", "{outside}", "C:/x.csv", "decks:../x.csv"]
)
def test_a_path_never_leaves_the_folder(edited_toy, tmp_path, name):
    outside = tmp_path / "outside.csv"
    outside.write_text(COVES)
    folder = edited_toy("scenario.toml", f'{MAIN}coves = "{name.format(outside=outside.as_posix())}"')
    with pytest.raises(fof.BadFile, match="outside the scenario's folder"):
        load_scenario(folder)


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
@pytest.mark.parametrize("name", ["coves.csv", "scenario.toml"])
def test_a_link_that_leads_out_and_a_pipe_are_refused(edited_toy, tmp_path, name):
    folder = edited_toy("coves.csv", COVES)
    (folder / name).rename(tmp_path / name)
    (folder / name).symlink_to(tmp_path / name)
    with pytest.raises(fof.BadFile, match="a link that leads outside"):
        load_scenario(folder)
    (folder / name).unlink()
    os.mkfifo(folder / name)
    with pytest.raises(fof.BadFile, match="not a plain file"):
        load_scenario(folder)


def test_a_file_cannot_choose_what_is_imported(edited_toy):
    with pytest.raises(fof.BadFile, match="line 1, game: unknown game 'os'"):
        load_scenario(edited_toy("scenario.toml", MAIN.replace("toy", "os")))


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [
        ("coves", "north", "no\x1b[2Jrth"),
        ("coves", "north", "no\u202erth"),
        ("scenario", "The smuggler", "\\u001b]0;title\\u0007"),
        ("scenario", "fine", '"\\u009bfine"'),
    ],
)
def test_control_characters_are_refused_and_not_repeated_even_from_a_save(tmp_path, key, old, new):
    texts = dict(load_scenario(TOY).sources.texts)
    texts[key] = texts[key].replace(old, new)
    with pytest.raises(fof.BadFile, match="control character") as caught:
        build_scenario("a \x1b[2J save", texts, {})
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-north", "@cell", "'=quoted", "2/9", "#1"])
def test_a_name_stays_text_in_an_exported_table_and_comes_back_the_same(tmp_path, name):
    export(load_scenario(TOY, {"coves.north.name": name}).sources, tmp_path / "out")
    with (tmp_path / "out/coves.csv").open() as file:
        assert [f"'{name}", "1"] in list(csv.reader(file))
    assert name in load_scenario(tmp_path / "out").worth


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("coves.csv", COVES + " " * limits.MOST_FILE_BYTES, "at most 1024 KB"),
        ("coves.csv", COVES + "x,1\n" * limits.MOST_ROWS, "at most 30,000 lines"),
        ("coves.csv", COVES + "x," * 200, "at most 100 columns"),
        ("coves.csv", COVES + "x" * 201 + ",1", "more than 200 letters"),
        ("coves.csv", COVES + "east,1000", "from -999 to 999"),
        ("scenario.toml", "#" * (limits.MOST_TOML_SIZE + 1), "at most 128 KB"),
        ("scenario.toml", "a = " + "[" * 5000, "nested at most 12 deep"),
        ("scenario.toml", "a." * 5000 + "a = 1", "nested at most 12 deep"),
        ("scenario.toml", "a = [" + "1," * 1001 + "]", "at most 1,000 entries"),
        ("scenario.toml", "a = " + "9" * 5000, "far too long"),
    ],
    ids=lambda value: value[:20],
)
def test_past_a_limit_the_refusal_states_it(edited_toy, name, text, cause):
    with pytest.raises(fof.BadFile, match=cause):
        load_scenario(edited_toy(name, text))


@pytest.mark.parametrize(
    ("scenario", "key", "row"),
    [
        ("nato/baltap-1983", "counters", "U{},Poland,POF,armor,1-1-1\n"),
        ("eastfront/edelweiss", "blocks", "U{},axis,armor,4\n"),
        ("ardennes/six-turn", "units", "U{},us,infantry,,,,,2-2-3\n"),
    ],
)
def test_the_number_of_units_is_limited(scenario, key, row):
    texts = dict(load_scenario(scenario).sources.texts)
    texts[key] += "".join(row.format(number) for number in range(limits.MOST_UNITS))
    with pytest.raises(fof.BadFile, match="at most 1,500 rows"):
        build_scenario("crowded", texts, {})
