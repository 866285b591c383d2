import pytest

import fof
from tests.toy_game import TOY

MAIN = 'game = "toy"\ntitle = "x"\nrounds = 1\n[options]\nfine = 1\n[files]\n'


def test_an_unknown_scenario_gets_the_near_match():
    with pytest.raises(fof.BadChoice, match="did you mean 'nato/baltap-1983'"):
        fof.new_game("nato/baltap1983", seed=1)


def test_options_are_read_from_text():
    assert fof.new_game(TOY, seed=1, options={"fine": "4"}).data.fine == 4


@pytest.mark.parametrize(
    ("options", "cause"), [({"fin": 1}, "did you mean 'fine'"), ({"fine": "x"}, "like 1")]
)
def test_a_wrong_option_is_refused(options, cause):
    with pytest.raises(fof.BadChoice, match=cause):
        fof.new_game(TOY, seed=1, options=options)


def test_a_table_may_have_comments_blank_lines_spaces_and_a_byte_order_mark(edited_toy):
    folder = edited_toy("coves.csv", "\ufeff# Coves\nname, worth\n\nnorth , 1\r\n,\nwest,2\n")
    assert fof.new_game(folder, seed=1).data.worth == {"north": 1, "west": 2}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("coves.csv", "name,worth\nnorth,1\neast,lots\n", r"coves.csv, line 3, worth"),
        ("coves.csv", "name,worth,depth\nnorth,1,2\n", "unknown column 'depth'"),
        ("coves.csv", "name,worth\nnorth,1,2\n", "line 2: '2' stands under no column"),
        ("coves.csv", "", "no header"),
        ("scenario.toml", "game = ", "edited: "),
        ("scenario.toml", MAIN + 'coves = "absent.csv"', "'absent.csv' does not exist"),
        ("scenario.toml", MAIN + 'coves = "../coves.csv"', "outside the scenario's folder"),
        ("scenario.toml", "round = 2\n" + MAIN + 'coves = "coves.csv"', "unknown key 'round'"),
    ],
)
def test_a_mistake_in_a_file_is_named(edited_toy, name, text, cause):
    with pytest.raises(fof.BadFile, match=cause):
        fof.new_game(edited_toy(name, text), seed=1)
