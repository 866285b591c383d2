"""What must hold of each built-in scenario."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import fof
from fof.core.agent import let_agents_play
from fof.core.catalog import load_scenario
from fof.core.checker import check_random_game, fingerprint
from fof.core.shelf import SHELF

ROOT = Path(__file__).parent.parent

# One small scenario of each game gets the slow tests. tools/soak.py plays whole games of the rest.
SMALL = [box.default_scenario for box in SHELF.values()]
OPENING = 1000  # decisions: all of most missions, and the first turns of a war


def seat(name, game):
    return {side: fof.load_agent(name, game.scenario, seed=3) for side in game.sides}


@pytest.mark.parametrize("scenario", [*SMALL, "fof/keep-up-the-fire"])
@pytest.mark.parametrize("seed", range(1, 4))
def test_a_random_game_passes_the_checker(scenario, seed):
    assert check_random_game(load_scenario(scenario), seed, audit_every=150).result is not None


@pytest.mark.parametrize("scenario", fof.scenarios())
def test_a_random_opening_passes_the_checker(scenario):
    game = check_random_game(load_scenario(scenario), 0, audit_every=300, stop_after=OPENING)
    assert game.result is not None or sum(game.decisions.values()) == OPENING


@pytest.mark.parametrize("agent", ["random", "script"])
def test_a_seed_gives_the_same_game_in_any_process(agent):
    def played(hash_seed):
        command = [
            sys.executable,
            ROOT / "tools" / "playthroughs.py",
            "--games",
            "1",
            "--agent",
            agent,
            *SMALL,
        ]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, text=True)

    first = played("1")
    assert len(first.splitlines()) == len(SMALL)
    assert played("2") == first


@pytest.mark.parametrize("scenario", SMALL)
def test_a_game_resumed_with_new_scripts_plays_on_identically(scenario, tmp_path):
    whole = fof.new_game(scenario, seed=1)
    let_agents_play(whole, seat("script", whole))

    game, path = fof.new_game(scenario, seed=1), tmp_path / "game.json"
    while game.result is None:
        agents = seat("script", game)
        for _ in range(37):  # an odd number, so that saves fall in the middle of orders and battles
            if game.result is None:
                game.apply(agents[game.to_act].act(game.view(game.to_act)))
        fof.save(game, path)
        game = fof.load(path)
    assert fingerprint(game) == fingerprint(whole)


@pytest.mark.parametrize("scenario", fof.scenarios())
def test_agents_act_in_positions_that_random_play_reached(scenario):
    game = fof.new_game(scenario, seed=2, log=False)
    teams, random = [seat(name, game) for name in ("script", "net")], seat("random", game)
    for count in range(OPENING):
        if game.result is not None:
            break
        view = game.view(game.to_act)
        if count % 17 == 0:
            before = view.position.to_data()
            assert all(agents[view.side].act(view) in view.legal_actions() for agents in teams)
            assert view.position.to_data() == before
        game.apply(random[view.side].act(view))


def test_playing_needs_no_torch():
    program = (
        "import sys, fof.cli.start, fof.envs; fof.load_agent('net', fof.scenarios()[0]); print(*sys.modules)"
    )
    assert "torch" not in subprocess.check_output([sys.executable, "-c", program], text=True).split()
