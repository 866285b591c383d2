"""The board in the browser."""

import pytest

from fof.core.action import parse_action
from fof.core.catalog import scenery_of
from fof.core.steps import do
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.scenario.terms import WP
from fof.web.draft import Draft
from tests.nato.battles import nato_attacks, order, pact_attacks
from tests.nato.positions import events, play, position


def looking(game):
    return scenery_of(game.data), game.view(game.to_act)


def test_the_chances_shown_are_those_of_the_six_faces_of_the_die():
    results = []
    for die in range(1, 7):
        game = nato_attacks("18/6 2414, 16/6 2414, 221T 2413")
        scenery, view = looking(game)
        preview = scenery.preview(view, parse_action("attack 2413"))
        label = scenery.pointer(view, parse_action("attack 2413")).label
        order(game, "attack 2413", "all", dice=[die])
        battle = events(game, "battle")[0]
        results.append(battle["result"])
        assert label == battle["column"]
        assert preview.odds == f"{battle['attack']} to {battle['defense']}, fought at {battle['column']}"
    shown = {words.partition(":")[0]: chance for words, chance in preview.chances}
    assert shown == pytest.approx({result: results.count(result) / 6 for result in results})


def test_a_preview_names_each_modifier_and_counts_the_unit_under_the_mouse():
    scenery, view = looking(pact_attacks("16GT 2314, 94G 2314", "2214"))
    preview = scenery.preview(view, parse_action("with 16GT"))
    assert preview.odds.startswith("5 to 1")  # armor is halved against a city, which defends with 1
    assert ("Armor against minor city: 16GT", "x0.5") in preview.modifiers
    assert ("Minor city", "1 left") in preview.modifiers


def test_what_cannot_be_chosen_says_why_with_its_rule():
    game = play(position("16GT 2413 moved too-far-for-reserve, 94G 2313, 16/6 2415"), do(ground_segment, WP))
    scenery, view = looking(game)
    assert scenery.why_not(view, "piece:16GT") == "A unit moves only once in a Movement Phase (rule 12.0)."
    assert scenery.why_not(view, "piece:94G") == scenery.why_not(view, "piece:16/6") == ""
    assert [each.title for each in scenery.unavailable(view, "piece:16GT")] == ["Move", "Reserve"]
    game.apply("move 94G")
    assert "(rule 12.1.1)" in scenery.why_not(game.view("wp"), "place:2113")  # the sea


def test_a_counter_shows_its_face_and_markers():
    game = play(position("16GT 2413 cadre disrupted, 94G 2313"), do(ground_segment, WP))
    scenery, view = looking(game)
    tank = next(each for each in scenery.scene(view).pieces if each.name == "16GT")
    assert (tank.values, tank.steps, tank.badges, tank.symbol) == ("5-4-6", (1, 2), ["DIS"], "armor")


def test_a_click_on_a_unit_that_has_moved_asks_before_putting_it_in_reserve():
    game = play(position("16GT 2412 moved, 94G 2312"), do(ground_segment, WP))
    scenery, view = looking(game)
    assert Draft(view, ["reserve 16GT"]).surprise() == [parse_action("reserve 16GT")]
    assert not scenery.pointer(view, parse_action("reserve 94G")).usual  # a click on it means a move
