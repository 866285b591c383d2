import pytest

from fof.core.scene import Roll
from fof.web.review import tally
from tests.web.pages import Page, Refused


def test_dice_are_tallied_by_side_against_a_fair_die():
    rolls = [Roll("Pact", 6), Roll("NATO", 3), Roll("Pact", 6), Roll("NATO", 4), Roll("Pact", 6)]
    nato, pact = tally(rolls)
    assert (nato["count"], nato["mean"], nato["errors"]) == (2, 3.5, 0)
    assert (pact["count"], pact["mean"], pact["expected"], pact["faces"]) == (3, 6, 3.5, [(6, 3)])
    assert pact["errors"] == pytest.approx(2.535, abs=0.001)  # 7.5 over, where three dice spread by 2.958


def test_a_finished_game_is_replayed_in_either_direction(server, toy):
    page = Page.begin(server, toy, opponent="random")
    opening = page.state["picture"]
    assert page.command("auto", names=["game"])["verdict"]
    last = page.ask("review")["frames"] - 1
    assert page.ask("replay", number=last)["picture"] == page.state["picture"]
    first = page.ask("replay", number=0)
    assert (first["picture"], first["log"]["entries"]) == (opening, [])
    assert [point["frame"] for point in page.ask("scores")][-1] == last
    with pytest.raises(Refused, match="no frame"):
        page.ask("replay", number=last + 1)
