"""What the prompt says to a newcomer."""

import pytest

import fof
from fof.table.orders import read_order
from tests.cli.test_commands import BALTAP, run
from tests.fields_of_fire.test_campaign import Tour

TO_GROUND_MOVEMENT = ("default", "done", "done", "done")


def answers(scenario, side, *typed):
    """What follows each typed line, unwrapped."""
    shown = run("play", scenario, "--side", side, "--opponent", "passive", "--seed", 1, typed=typed).stdout
    return [" ".join(part.partition("\n")[2].split()) for part in shown.split(f"\n{side}> ")[1:-1]]


def test_a_refused_order_for_several_units_says_whom_it_meant_and_who_could_not():
    *_, front, stack = answers(BALTAP, "wp", *TO_GROUND_MOVEMENT, "move NEGF 2513", "move 2613 2513")
    assert "holds that unit in place. So NEGF means its formation" in front
    assert "fails at 94G: to 2513: the hex would hold too many" in front
    assert stack == "No: move NEGF: this scenario holds that unit in place"


def test_a_phase_lists_its_units_once_and_again_on_an_empty_line():
    *_, first, second, again = answers(BALTAP, "wp", *TO_GROUND_MOVEMENT, "move 21MR 2315", "")
    assert "move 94G" in first
    assert "94G" not in second
    assert "move (5 units)" in second
    assert "move 94G" in again


def test_a_strength_that_a_block_cannot_have_is_refused_with_its_range():
    assert answers("eastfront/s41", "soviet", "set 4A 4") == ["No: cv 4: 4A has from 1 to 3 CV"]


def test_a_verb_that_no_unit_can_obey_does_not_ask_for_a_unit():
    assert answers("fof/normandy-1", "us", "default", "spot")[-1].startswith("No: spot is not on offer now")


def test_a_battle_against_unseen_blocks_counts_them():
    typed = ("default", "activate AGN here", "activate AGC here", "done", "move 47Pz 0508")
    assert "against 1 unknown block," in answers("eastfront/s41", "axis", *typed)[-1]


@pytest.mark.parametrize(
    ("scenario", "side", "typed", "words"),
    [
        (BALTAP, "wp", "look", "or a topic: airspace, supply"),
        ("ardennes/six-turn", "german", "look bastone", "did you mean 'Bastogne'?"),
        ("ardennes/six-turn", "german", "look xyz", "or a topic: crt, victory"),
        ("fof/normandy", "us", "look xyz", "or a topic: campaign"),
    ],
)
def test_a_failed_look_says_what_it_takes(scenario, side, typed, words):
    assert words in answers(scenario, side, typed)[0]


@pytest.mark.parametrize(
    ("points", "words"),
    [
        (20, r"promote needs one of: CO XO .* MTR\. Spend experience points .* `promote CO`"),
        (0, r"promote: nothing qualifies now: .* if the points suffice.* On offer: default, .*done"),
    ],
)
def test_a_bare_promote_says_what_can_follow(points, words):
    tour = Tour()
    tour.end_mission(points=points)
    with pytest.raises(fof.IllegalAction, match=words):
        read_order(tour.game.view("us"), "promote")
