"""What users' programs are written against. Add to these lists, but never take from them."""

import inspect
from operator import attrgetter

import pytest

import fof
from fof.cli import main

PARAMETERS = {
    "scenarios": "",
    "new_game": "scenario seed options log",
    "load_agent": "name scenario seed options",
    "save": "game path",
    "load": "path",
    "envs.encode": "view",
    "envs.decode": "view index",
    "envs.aec_env": "scenario options log render_mode observation reward",
    "envs.GameEnv": "scenario side opponent options strict log render_mode observation reward",
    "envs.PolicyAgent": "policy observation seed",
}
ATTRIBUTES = {
    fof.Game: "scenario sides turn to_act legal_actions apply copy view result",
    fof.View: "side turn phase prompt legal_actions log to_dict sample",
    fof.Action: "kind target declines",
    fof.Result: "winner reason score missions",
    fof.Event: "turn phase kind data",
}
FLAGS = {
    "scenarios": "--json",
    "saves": "--json",
    "play": "--side --opponent --think --seed --from --update --dice --set",
    "serve": "--port --no-browser",
    "campaign": "--mode --agent --runs --seed --csv --save-run --against"
    " --new --workers --ray --dice --set --json",
    "replay": "--text",
    "arena": "--games --seed --workers --ray --set --json",
    "export": "--set",
    "check": "--set --json",
    "chart": "",
    "values": "--set --json",
    "train": "--out --workers --ray --json",
}


@pytest.mark.parametrize("name", PARAMETERS)
def test_a_function_keeps_its_parameters_in_their_order(name):
    released = PARAMETERS[name].split()
    assert list(inspect.signature(attrgetter(name)(fof)).parameters)[: len(released)] == released


def test_objects_keep_their_attributes():
    game = fof.new_game("eastfront/edelweiss", seed=1)
    action = game.legal_actions()[0]
    while game.result is None:
        game.apply(game.legal_actions()[0])
    view = game.view("axis")
    for each in (game, view, action, game.result, view.log[0]):
        assert [name for name in ATTRIBUTES[type(each)].split() if not hasattr(each, name)] == []


def test_errors_and_warnings_keep_their_kinds():
    assert all(issubclass(error, fof.FofError) for error in (fof.IllegalAction, fof.BadFile, fof.BadChoice))
    assert all(issubclass(warning, UserWarning) for warning in (fof.SaveRewound, fof.SaveMended))


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command):
    assert set(FLAGS[command].split()) <= {
        flag for each in main.commands[command].params for flag in each.opts
    }
