"""The potential that shapes Fields of Fire's rewards."""

import pytest

import fof
from fof.games.fields_of_fire import places
from fof_agents.fields_of_fire.headway import headway
from fof_agents.games import adviser_of


def opening():
    game, script = fof.new_game("fof/normandy-1", 1), fof.load_agent("script", "fof/normandy-1")
    while game.turn < 1:
        game.apply(script.act(game.view("us")))
    return game.view("us").position.fork()


def test_a_step_toward_the_goal_gains_and_the_passing_of_time_loses_nothing():
    state = opening()
    before = headway(state)
    state.turn += 5
    assert headway(state) == before
    unit = state.units["1/1"]
    state.put(unit.but(place=places.at(1, places.column_of(unit.place))))
    assert headway(state) > before


@pytest.mark.parametrize(
    "scenario", ["fof/normandy", "fof/keep-up-the-fire", "fof/normandy-3", "fof/vietnam-1"]
)
def test_it_stays_within_the_scores_of_a_failure(scenario):
    game, agent = fof.new_game(scenario, 1, log=False), fof.load_agent("random", scenario)
    adviser, seen = adviser_of(game.data), set()
    while game.result is None and (view := game.view("us")).decisions < 300:
        seen.add(adviser.headway(view))
        game.apply(agent.act(view))
    assert -1 <= min(seen) < max(seen) <= -0.5
