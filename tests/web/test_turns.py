"""A whole turn of each game, in Chromium, by clicking what the game's script would choose."""

from collections import Counter

import pytest

from fof.games.fields_of_fire.fire.volume import activity
from fof.games.fields_of_fire.terms import Activity
from fof_agents.names import build_agent

MOST_ORDERS = 3  # in answer to one question in one phase, where it may be declined: enough, and quick

GAMES = [
    ("Fields of Fire", "fof/keep-up-the-fire", None, None),
    ("NATO", "nato/baltap-1983", 0, "Commit"),
    ("EastFront", "eastfront/edelweiss", 0, "Airstrike"),
    ("Ardennes", "ardennes/six-turn", 0, "Support"),
]


def reload_and_compare(player):
    def shown():
        return player.question, player.page.inner_text(".heading"), player.page.text_content(".log .entries")

    before = shown()
    player.reload()
    assert shown() == before


@pytest.mark.parametrize(("game", "scenario", "side", "in_battle"), GAMES, ids=[each[1] for each in GAMES])
def test_a_turn_is_played_by_clicking_with_a_reload_in_mid_battle(player, game, scenario, side, in_battle):
    player.begin(game, scenario, side)
    asked, on_the_board, reloaded_in = Counter(), 0, None
    while (position := player.position()).turn <= (reloaded_in or position.turn):
        view = position.view(position.to_act)
        question = type(view.decision).__name__
        if reloaded_in is None and (question == in_battle if in_battle else under_fire(view)):
            reload_and_compare(player)
            reloaded_in = view.turn
        asked[view.turn, view.phase, question] += 1
        declining = [action for action in view.legal_actions() if action.declines]
        enough = declining and asked[view.turn, view.phase, question] > MOST_ORDERS
        on_the_board += player.give(str(declining[0] if enough else script(view)))
    assert on_the_board >= 5
    assert player.page.locator(".log button.entry").count() >= 5  # each a link to the map
    assert player.page.locator(".board svg").count() > 0


def script(view):
    return build_agent("script", view.data, 1).act(view)


def under_fire(view):
    return activity(view.position) is not Activity.NO_CONTACT
