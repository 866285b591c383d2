from types import SimpleNamespace

import numpy as np
import pytest

import fof
from fof.core.agent import let_agents_play
from fof.core.catalog import load_scenario
from fof.core.shelf import SHELF
from fof_agents import search
from fof_agents.briefing import Brief, Memory, Sizes
from fof_agents.commander import Commander, draw
from fof_agents.games import ScriptAgent, adviser_of
from fof_agents.network import Network, blank_weights
from fof_agents.search import Searcher
from tests.agents.networks import advise_the_toy, noisy_weights
from tests.toy_game import SMUGGLER, TOY, play

SMALL = [box.default_scenario for box in SHELF.values()]


def blank_network(scenario):
    return Network(blank_weights(Sizes.of(adviser_of(scenario))))


@pytest.fixture
def toy(monkeypatch):
    advise_the_toy(monkeypatch)
    return load_scenario(TOY)


def test_a_draw_falls_by_the_softmax():
    logits = np.log(np.array([1, 3, 4], np.float32))
    assert [draw(logits, chance) for chance in (0, 0.12, 0.13, 0.49, 0.51, 1)] == [0, 0, 1, 1, 2, 2]


def test_a_network_that_has_learned_nothing_plays_as_the_script():
    game = fof.new_game("eastfront/edelweiss", seed=1, log=False)
    commanders = {side: Commander(blank_network(game.data), game.data, 5) for side in game.sides}
    script = ScriptAgent(game.data, 5)
    while game.result is None:
        view = game.view(game.to_act)
        action = commanders[view.side].act(view)
        assert action == script.act(view)
        game.apply(action)


def choice_between_two(scenario, merit, lead, turn=2, seed=0):
    """By a network that scores the second `lead` above the script's choice."""
    network = SimpleNamespace(scores=lambda brief: np.array([0, lead], np.float32))
    brief = Brief(None, None, np.array([0, merit], np.float32), ["first", "second"])
    view = SimpleNamespace(turn=turn, side=SMUGGLER, decisions=0)
    return Commander(network, scenario, seed, varies=True).choose(view, brief)


def test_the_network_overrules_the_script_but_is_never_rash(toy):
    assert choice_between_two(toy, merit=-3, lead=9) == 1
    assert choice_between_two(toy, merit=-5, lead=9) == 0


@pytest.mark.parametrize(("turn", "lead", "taken"), [(1, 0.1, {0, 1}), (1, 9, {1}), (2, 0.1, {1})])
def test_only_a_close_choice_in_the_first_turn_varies_with_the_seed(toy, turn, lead, taken):
    assert {choice_between_two(toy, -1, lead, turn, seed) for seed in range(20)} == taken


def test_search_finds_the_posture_that_pays(toy):
    view = play("hide east").view(SMUGGLER)
    assert str(Commander(blank_network(toy), toy, 0).act(view)) == "wait"
    assert str(Searcher(blank_network(toy), toy, 0).act(view)) == "sail"


def test_with_no_time_to_think_it_takes_the_networks_first_thought(toy, monkeypatch):
    monkeypatch.setattr(search.time, "monotonic", iter(range(100)).__next__)
    searcher = Searcher(blank_network(toy), toy, 0, think=3)
    assert str(searcher.act(play("hide east").view(SMUGGLER))) == "wait"


def test_a_posture_lasts_for_the_turn_and_is_forgotten_in_a_new_game(toy):
    commander, game = Commander(blank_network(toy), toy, 0), play("hide east", "wait", "wait")
    commander.briefer.recall(Memory(stint="2", since=2, posture=1))
    assert str(commander.act(game.view(SMUGGLER))) == "sail"
    commander.act(play().view(SMUGGLER))
    assert str(commander.act(game.view(SMUGGLER))) == "wait"


@pytest.mark.parametrize("memory", [Memory("1", posture=9), Memory("1", posture=1, position=[0.0])])
def test_a_memory_that_does_not_fit_is_forgotten(toy, memory):
    commander = Commander(blank_network(toy), toy, 0)
    commander.briefer.recall(memory)
    assert str(commander.act(play("hide east").view(SMUGGLER))) == "wait"


@pytest.mark.parametrize("scenario", SMALL)
def test_other_secrets_and_other_dice_never_change_a_searchs_choice(scenario):
    game = fof.new_game(scenario, seed=2, log=False)
    script, adviser = ScriptAgent(game.data, 0), adviser_of(game.data)
    while game.turn < 2 or adviser.stint(game.view(game.to_act)) is None:
        game.apply(script.act(game.view(game.to_act)))
    side, network = game.to_act, Network(noisy_weights(game.data))
    thoughts = []
    for world in (game, game.view(side).sample(1), game.view(side).sample(2)):
        searcher = Searcher(network, game.data, 0, effort=0.01)
        thoughts.append((searcher.act(world.view(side)), searcher.briefer.memory, searcher.totals))
    assert thoughts[0] == thoughts[1] == thoughts[2]


def test_easy_plays_a_whole_game_and_repeats_it():
    def played(seed):
        game = fof.new_game("eastfront/edelweiss", seed=1)
        let_agents_play(game, {side: fof.load_agent("easy", game.scenario, seed) for side in game.sides})
        return game.view("axis").log

    assert played(1) == played(1)
