import csv
import io
import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fof.core.catalog import build_scenario, load_scenario
from fof.core.data import csv_text
from fof.core.data.documents import Document, Text
from fof.core.data.toml_text import line_of
from fof.core.game import start_game
from fof.core.shelf import SHELF
from tests.data.opening import opening

SCENARIOS = [box.default_scenario for box in SHELF.values()]


def through_a_spreadsheet(text, separator):
    """With a title and empty rows, spaces, capitals, and numbers that have lost their zeros."""
    rows = [row for row in csv.reader(io.StringIO(text)) if not row[0].startswith("#")]
    words = {
        "terrain",
        "kind",
        "entry",
        "going",
        "marks",
        "feature",
        "road",
        "side",
        "nation",
        "coastal",
        "unit",
    }

    def saved(column, cell):
        cell = cell.upper() if column in words else cell
        return f" {int(cell) if cell.isdecimal() else cell}\u00a0"

    body = [[saved(*pair) for pair in zip(rows[0], row, strict=True)] for row in rows[1:]]
    blank = [""] * len(rows[0])
    header = [column.replace("_", " ").title() for column in rows[0]]
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        [["My copy, second printing", *blank[1:]], blank, header, body[0], blank, *body[1:], blank]
    )
    return out.getvalue()


def through_an_editor(text):
    text = re.sub(
        r"(?m)^(\w+) = (true|false)", lambda found: f"{found[1].upper()} = {found[2].title()}", text
    )
    return re.sub(r'"(0\d{3})"(?! =)', r"\1", text).replace("\n", "\r\n")


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize(
    ("separator", "encoding"), [(";", "windows-1252"), ("\t", "utf-16"), (",", "utf-8-sig")]
)
def test_files_as_people_save_them_give_the_same_game(exported, scenario, separator, encoding):
    folder = exported(scenario)
    for path in [path for path in folder.path.rglob("*") if path.is_file()]:
        text = path.read_text("utf-8-sig")
        text = through_a_spreadsheet(text, separator) if path.suffix == ".csv" else through_an_editor(text)
        path.unlink()
        path.with_name(path.name.upper()).write_bytes(text.encode(encoding, "replace"))
    assert opening(folder.path) == opening(scenario)


@pytest.mark.parametrize(
    "content",
    [
        "name,worth\nLübeck,1\n".encode("utf-16-le"),
        "name,worth\rLübeck,1\r".encode(),
        "sep=;\nworth;name;# my notes\n+1,0;Lübeck;checked\n".encode("windows-1252"),
        "name,worth\nLübeck,1\n".encode().decode("windows-1252").encode(),
        'name,worth\n# a 3" gun\n="Lu\u0308beck",1\nname,worth\n'.encode(),
    ],
)
def test_rarer_ways_of_saving_a_table(edited_toy, content):
    folder = edited_toy("coves.csv", "")
    (folder / "coves.csv").write_bytes(content)
    assert load_scenario(folder).worth == {"Lübeck": 1}


@given(st.text("=+-@#'\"/:E019aFeb ", min_size=1, max_size=8))
def test_a_cell_that_is_guarded_reads_back_and_is_never_a_formula(cell):
    guarded = csv_text.guarded(cell)
    assert csv_text.unguarded(guarded) == cell
    assert guarded[0] not in "=+-@" or re.fullmatch(r"-\d+", guarded)


@pytest.mark.parametrize("scenario", [*SCENARIOS, "fof/vietnam-1"])
def test_every_key_of_the_built_in_files_is_found_on_its_line(scenario):
    for name, file in load_scenario(scenario).sources.files.items():
        if isinstance(file, Document):
            text = load_scenario(scenario).sources.texts[name]
            lines = text.split("\n")
            for entry in Document(Text(name, text)).entries(tomllib.loads(text)):
                if isinstance(entry.path[-1], str):
                    assert entry.path[-1] in lines[line_of(text, entry.path) - 1]


@pytest.mark.parametrize(
    "scenario", ["fof/vietnam-1", "nato/surprise-1983", "eastfront/s41", "ardennes/campaign"]
)
def test_tables_typed_in_capitals_give_the_same_game_but_for_the_names(scenario):
    sources = load_scenario(scenario).sources
    texts = {
        key: text.upper() if sources.name(key).endswith(".csv") else text
        for key, text in sources.texts.items()
    }
    games = [start_game(each, 1) for each in (load_scenario(scenario), build_scenario("capitals", texts, {}))]
    assert games[1].data.sources.remarks == []
    for turn in range(60):
        offers = [[str(action).lower() for action in game.legal_actions()] for game in games]
        assert offers[0] == offers[1]
        for game in games:
            game.apply(game.legal_actions()[turn * 7 % len(offers[0]) if turn % 4 else -1])
