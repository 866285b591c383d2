"""The board in the browser."""

import pytest

import fof
from fof.core.action import parse_action
from fof.core.catalog import scenery_of
from tests.ardennes.positions import Position


@pytest.mark.rule("16.1")
def test_an_attack_shows_its_column_of_the_table():
    position = Position({1515: "aBn", 1516: "gInf"}).phase("German combat")
    scenery, view = scenery_of(position.scenario), position.game.view("german")
    attack = parse_action("attack 1515")
    assert scenery.pointer(view, attack).label == "3-1"
    shown = {words.partition(":")[0]: chance for words, chance in scenery.preview(view, attack).chances}
    assert shown == pytest.approx(dict.fromkeys(["DR3", "DR2", "FF", "EX", "FF+1", "Eng"], 1 / 6))


def test_an_enemy_that_cannot_be_attacked_says_why():
    position = Position({1515: "aBn", 1516: "gInf", 1512: "aBn2"}).phase("German combat")
    scenery, view = scenery_of(position.scenario), position.game.view("german")
    assert "(rule 14." in scenery.why_not(view, "piece:aBn2")


@pytest.mark.rule("32.1")
def test_only_the_allies_see_which_fuel_dump_is_real():
    game = fof.new_game("ardennes/six-turn", 1, {"fuel_dumps": True})
    scenery = scenery_of(game.data)
    dumps = {
        side: sorted(each.text for each in scenery.scene(game.view(side)).markers if "FUEL" in each.text)
        for side in game.sides
    }
    assert dumps == {"german": ["FUEL?"] * 3, "allied": ["FUEL", "FUEL?", "FUEL?"]}
