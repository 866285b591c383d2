import pytest

from fof.core.words import counted, folded, listed


@pytest.mark.parametrize(
    ("printed", "typed"), [("Köln", "koln"), ("St. Vith", "saint vith"), ("Łódź", "LODZ"), ("Køge", "koge")]
)
def test_a_place_is_found_as_it_is_typed_on_any_keyboard(printed, typed):
    assert folded(printed) == folded(typed) != folded("Bonn")


def test_counts_and_lists_read_as_english():
    assert [counted(1, "hit"), counted(0, "hit"), counted(2, "die", "dice")] == ["1 hit", "0 hits", "2 dice"]
    assert [listed(""), listed("a"), listed("abc")] == ["none", "a", "a, b and c"]
