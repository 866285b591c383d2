import pytest
from hypothesis import given
from hypothesis import strategies as st

import fof
from fof.core.action import Action
from fof.table.orders import next_words, read_order, spell
from tests.toy_game import SMUGGLER, Steer, play

AT_SEA = play("hide north").view(SMUGGLER)


@pytest.mark.parametrize("line", ["sail to east", "sail east", "  SAIL,  East"])
def test_a_whole_order_is_read_from_one_line(line):
    assert spell(read_order(AT_SEA, line)) == "sail to east"


def test_a_bare_place_means_to_where_another_verb_could_take_it_too(monkeypatch):
    monkeypatch.setattr(Steer, "choices", lambda step, state: [Action("via", "east"), Action("to", "east")])
    assert spell(read_order(AT_SEA, "sail east")) == "sail to east"


def test_an_order_may_be_given_in_parts():
    assert spell(read_order(AT_SEA, "sail")) == "sail"
    assert spell(read_order(play("hide north", "sail").view(SMUGGLER), "east")) == "to east"


def test_a_part_that_left_no_choice_may_still_be_typed(edited_toy):
    view = fof.new_game(edited_toy("coves.csv", "name,worth\nnorth,1\n"), seed=1).view(SMUGGLER)
    assert spell(read_order(view, "sail north")) == spell(read_order(view, "sail to north")) == "sail"
    with pytest.raises(fof.IllegalAction, match="no choice but 'to north'"):
        read_order(view, "sail east")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sail inland", r"to inland: boats sail only to coves \(rule 2\)"),
        ("sail to", "to needs one of: north east south"),
        ("sial", "did you mean 'sail'"),
        ("sail east wait", "the order ends after 'sail to east'"),
    ],
)
def test_a_wrong_order_is_explained(line, cause):
    with pytest.raises(fof.IllegalAction, match=cause):
        read_order(AT_SEA, line)


@pytest.mark.parametrize(
    ("words", "following"),
    [
        ([], ["sail", "wait"]),
        (["sail"], ["north", "east", "south", "to"]),
        (["sail", "to"], ["north", "east", "south"]),
        (["sail", "east"], []),
        (["nonsense"], []),
    ],
)
def test_completion_offers_what_may_come_next(words, following):
    assert [each.word for each in next_words(AT_SEA, words)] == following


def test_completion_goes_on_after_a_choice_that_the_rules_have_made():
    view, forced = play("hide north", "sail").view(SMUGGLER), [Action("board", "lugger")]
    offered = [each.word for each in next_words(view, ["board", "Lugger"], forced)]
    assert offered == ["north", "east", "south", "to"]
    assert spell(read_order(view, "board Lugger east", forced)) == "to east"


@given(st.lists(st.sampled_from(["sail", "to", "east", "wait", "hide"]) | st.text(max_size=4), max_size=5))
def test_any_line_is_either_refused_or_playable(words):
    game = play("hide north")
    try:
        actions = read_order(AT_SEA, " ".join(words))
    except fof.IllegalAction:
        return
    for action in actions:
        assert action in game.legal_actions()
        game.apply(action)
