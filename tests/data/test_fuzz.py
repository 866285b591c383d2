"""A little of tools/fuzz_data.py: damaged data is refused with its mistakes, or else it plays."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fof.core.catalog import build_scenario, load_scenario
from fof.core.data.decoding import decode
from fof.core.data.mistakes import Mistakes
from tests.toy_game import TOY
from tools import fuzz_data

PIECES = [*"[]{}=,.;\"'#\\\n\t 01-", '"""', "name", "worth", "rounds", "files", "true", "\\u0000", "é"]


@pytest.mark.parametrize(
    "scenario", ["fof/vietnam-2", "nato/baltap-1983", "eastfront/edelweiss", "ardennes/six-turn"]
)
def test_damaged_data_is_refused_or_plays(scenario):
    played = [fuzz_data.trial(scenario, seed, decisions=40) for seed in range(6)]
    assert any(played)


def loads_or_is_refused(key, text):
    try:
        scenario = build_scenario("fuzzed", {**load_scenario(TOY).sources.texts, key: text}, {})
    except Mistakes as error:
        return error.__cause__ is None and str(error).replace("\n", "").isprintable()
    return all(isinstance(worth, int) for worth in scenario.worth.values())


@given(
    st.sampled_from(["scenario", "coves"]), st.integers(0, 80), st.lists(st.sampled_from(PIECES), max_size=12)
)
def test_any_scribble_in_a_file_is_read_or_refused(key, place, pieces):
    text = load_scenario(TOY).sources.texts[key]
    assert loads_or_is_refused(key, text[:place] + "".join(pieces) + text[place:])


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"name,worth\n"]), st.binary(max_size=40))
def test_any_bytes_are_read_or_refused(start, content):
    try:
        text = decode(start + content, "coves.csv")
    except Mistakes:
        return
    assert loads_or_is_refused("coves", text)


@pytest.mark.parametrize(
    ("scenario", "key", "value", "cause"),
    [
        ("fof/normandy-1", "draws.contact.C", 99, "is not from 0 to 20"),
        ("fof/normandy-1", "promotion_cost", {"line": 3}, "needs green and line"),
        ("fof/normandy-1", "agencies.artillery.fires", [], "needs at least 1"),
        ("fof/normandy-1", "enemy.squads", [], "there must be one"),
        ("fof/normandy-1", "company.units.XO.id", "B2", "no other unit or card has"),
        ("fof/heartbreak-6", "position.line", 8, "row 8 is not on the map"),
        ("eastfront/w44", "victory.race.1", "axis majr", "did you mean 'major'"),
        ("nato/baltap-1983", "sectors.1.number", 9, "one must be 1"),
    ],
)
def test_what_the_rules_could_not_play_is_refused(scenario, key, value, cause):
    with pytest.raises(Mistakes, match=cause):
        load_scenario(scenario, {key: value})


def test_a_deck_on_which_a_draw_could_go_on_for_ever_is_refused():
    lowest = {f"action_deck.{card}.random_numbers": [1] * 11 for card in range(1, 51)}
    with pytest.raises(Mistakes, match="no card has the R# 2 in the column for 2 options"):
        load_scenario("fof/normandy-1", lowest)
