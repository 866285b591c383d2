"""What every hex game's scenery owes the browser, checked over some random play."""

import json
import random
import re
from functools import cache
from importlib.resources import files
from typing import get_args

import msgspec
import pytest

import fof
from fof.core.catalog import scenery_of
from fof.core.scene import name_of, piece, place
from fof.hexes.scene import chart, position
from fof.hexes.sets import members

GAMES = {
    "nato/baltap-1983": (400, {}),
    "nato/nerves-1983": (250, {}),
    "eastfront/edelweiss": (250, {}),
    "eastfront/w42": (250, {}),
    "ardennes/six-turn": (500, {"fuel_dumps": True, "roadblocks": True}),
}
RENDERER = files("fof.web") / "static" / "hexes"

every_game = pytest.mark.parametrize("name", GAMES)


@cache
def played(name):
    """The game, and its first view of each kind of question and set of verbs. Every verb is as likely."""
    decisions, options = GAMES[name]
    game, dice, views = fof.new_game(name, 3, options), random.Random(3), {}
    while decisions and game.result is None:
        view, verbs = game.view(game.to_act), sorted({action.kind for action in game.legal_actions()})
        views.setdefault((type(view.decision), *verbs), view)
        verb = dice.choice([each for each in verbs if each != "nuke"])
        game.apply(dice.choice([action for action in game.legal_actions() if action.kind == verb]))
        decisions -= 1
    return game, list(views.values())


def plain_json(data):
    return json.loads(msgspec.json.encode(data))


@cache
def hexes_shown(scenery, name):
    """The hexes in play, and the one ring around them that the board's margin takes in."""
    in_play = int(scenery.backdrop(played(name)[1][0]).in_play, 16)
    return set(scenery.places(members(scenery.grid.within(in_play, 1))))


def spots_shown(scenery, view):
    spots = {piece(each.name) for each in scenery.scene(view).pieces}
    return (
        spots
        | hexes_shown(scenery, view.data.id)
        | {item.spot for panel in scenery.panels(view) for item in panel.items}
    )


@every_game
def test_every_action_on_a_piece_or_a_hex_can_be_clicked(name):
    game, views = played(name)
    scenery = scenery_of(game.data)
    for view in views:
        shown = spots_shown(scenery, view)
        for action in view.legal_actions():
            pointer = scenery.pointer(view, action)
            if pointer is None:  # and so a button
                assert place(action.target) not in shown
                assert piece(action.target) not in shown or action.kind == "starve" or not action.target
            elif pointer.spot.startswith("side:"):
                one, other = (scenery.grid.by_label[each] for each in name_of(pointer.spot).split("-"))
                assert other in scenery.grid.neighbours[one]
            else:
                assert pointer.spot in shown, action


@every_game
def test_previews_add_up_and_routes_end_where_they_were_sent(name):
    game, views = played(name)
    scenery, previews = scenery_of(game.data), []
    for view in views:
        before = view.position.to_data()
        for action in [None, *{action.kind: action for action in view.legal_actions()}.values()]:
            if preview := scenery.preview(view, action):
                previews.append(preview)
                assert not preview.route or preview.route[-1] == place(action.target)
                chances = [chance for words, chance in preview.chances if "Attacker" not in words]
                if chances and not name.startswith("eastfront"):
                    assert sum(chances) == pytest.approx(1)
        assert view.position.to_data() == before
    assert any(preview.route for preview in previews)


@every_game
def test_all_that_is_sent_is_plain_data_and_can_be_drawn(name):
    game, views = played(name)
    scenery = scenery_of(game.data)
    badges = {badge["text"] for badge in plain_json(scenery.backdrop(views[0]))["key"]["badges"]}
    overlays = {overlay.id for overlay in scenery.backdrop(views[0]).overlays}
    symbols = (RENDERER / "symbols.js").read_text(encoding="utf-8")
    for view in [*views, *map(game.view, game.sides)]:
        scene = scenery.scene(view)
        assert plain_json([scene, scenery.panels(view), scenery.score(view), scenery.subjects(view)])
        assert set(scene.layers) == overlays
        assert {badge for each in scene.pieces for badge in each.badges} <= badges
        assert all(part in symbols for each in scene.pieces for part in each.symbol.split())
        for each in scene.pieces[::25]:
            assert scenery.details(view, place(scenery.grid.labels[each.hex]))
            assert not each.name or each.name in scenery.details(view, piece(each.name))[0]


@every_game
def test_the_log_points_at_the_map_and_tallies_every_die(name):
    game, _ = played(name)
    scenery = scenery_of(game.data)
    log = game.view(game.sides[0]).log
    for event in log:
        plain_json(scenery.cue(event))
        if event.kind in ("moved", "battle") and event.data.get("path", True):
            assert scenery.spots(event)[0].startswith("place:")
    rolls = [roll for event in log for roll in scenery.rolls(event)]
    hidden_dump = name.startswith("ardennes")  # which is picked, and not rolled for
    assert len(rolls) == game.state.luck.used - hidden_dump
    assert {roll.value for roll in rolls} <= {1, 2, 3, 4, 5, 6}


@every_game
def test_every_option_is_explained(name):
    game, _ = played(name)
    assert set(game.data.sources.header.options) <= set(scenery_of(game.data).options())


def test_the_renderer_knows_every_style():
    source = "".join(file.read_text(encoding="utf-8") for file in RENDERER.iterdir())
    for styles in (
        chart.GroundStyle,
        chart.SideStyle,
        chart.LinkStyle,
        chart.SiteStyle,
        position.MarkerStyle,
    ):
        for style in get_args(styles):
            assert re.search(rf'\b{style}"?:|"{style}"', source), style
