import json
from itertools import islice

import pytest
from click.testing import CliRunner
from msgspec import convert
from safetensors import safe_open
from safetensors.numpy import load_file

import fof
from fof.cli import main
from fof.core.agent import let_agents_play
from fof.core.catalog import load_scenario
from fof.core.result import Outcome, Result
from fof.core.shelf import SHELF
from fof_agents.weights import shipped_weights
from fof_training.rollouts import reward, set_exercises
from fof_training.settings import Imitation, Ppo, Regression, Settings, read_settings
from fof_training.trainer import Trainer
from fof_training.workers import Workers
from tests.agents.networks import advise_the_toy
from tests.toy_game import COASTGUARD, SMUGGLER, TOY

EDELWEISS = "eastfront/edelweiss"
SHORT = Settings(
    (
        Imitation(scenarios=(TOY,), teacher="script+search", rounds=2, games=4),
        Ppo(scenarios=(TOY,), opponents=("self", "pool", "random"), rounds=4, games=6, pool_every=1),
        Regression(scenarios=(TOY,), opponents=("self",), rounds=3, games=6),
    ),
    width=8,
)


@pytest.fixture
def toy(monkeypatch):
    advise_the_toy(monkeypatch)


def train(settings, folder, rounds=None):
    with Workers(1) as workers:
        sitting = Trainer(settings, folder).train(workers)
        reports = list(islice(sitting, rounds))
        sitting.close()
    return reports


def earned(smuggler):
    game = fof.new_game(TOY, seed=1)
    let_agents_play(
        game, {SMUGGLER: fof.load_agent(smuggler, TOY), COASTGUARD: fof.load_agent("script", TOY)}
    )
    return game.state.earned


@pytest.mark.parametrize(
    "stage",
    [
        Ppo(scenarios=(TOY,), rounds=15, games=32, epochs=4, learning_rate=0.02, averaging=2),
        Regression(scenarios=(TOY,), rounds=3, games=100, shrinkage=30),
    ],
)
def test_it_learns_to_be_bold_and_to_land_at_the_richest_cove(toy, tmp_path, stage):
    train(Settings((stage,), width=8), tmp_path)
    coast = fof.new_game(TOY).data
    assert earned("script") == 0
    assert earned(tmp_path / "weights.safetensors") == coast.rounds * max(coast.worth.values())


@pytest.mark.parametrize("stopped_after", [1, 4, 7])
def test_a_run_that_was_stopped_ends_with_the_same_weights(toy, tmp_path, stopped_after):
    train(SHORT, tmp_path / "whole")
    train(SHORT, tmp_path / "broken", stopped_after)
    assert train(SHORT, tmp_path / "broken")[0].round == stopped_after + 1
    whole, broken = (load_file(tmp_path / name / "weights.safetensors") for name in ("whole", "broken"))
    assert whole["direct.weight"].any()
    assert all((whole[name] == broken[name]).all() for name in whole)


def test_a_run_can_be_made_longer_but_its_past_cannot_change(toy, tmp_path):
    train(SHORT, tmp_path)
    assert len(train(Settings((*SHORT.stage, Ppo(scenarios=(TOY,), rounds=1)), width=8), tmp_path)) == 1
    with pytest.raises(fof.BadChoice, match="other settings"):
        train(Settings(SHORT.stage[::-1], width=8), tmp_path)


def test_a_regression_forgets_the_turns_from_before_its_hidden_layer_changed(toy, tmp_path):
    stages = [kind(scenarios=(TOY,), rounds=1, games=4) for kind in (Regression, Ppo, Regression)]
    train(Settings(tuple(stages), width=8), tmp_path)
    assert [path.stem for path in (tmp_path / "kept").glob("turns-*")] == ["turns-3"]


def test_a_full_margin_earns_all_of_the_margins_share():
    stage = Regression(scenarios=(TOY,), margin_share=1, full_margins={TOY: 0.1})
    (exercise, *_) = set_exercises(stage, 0, 0, {}, [])
    won_by = [Result((SMUGGLER, COASTGUARD), Outcome.WIN, margin, "") for margin in (0.05, 0.3)]
    assert [reward(result, COASTGUARD, exercise) for result in won_by] == [-0.5, -1]


@pytest.mark.parametrize("game", SHELF)
def test_each_shipped_network_was_trained_by_its_recipe(game):
    with safe_open(shipped_weights(load_scenario(SHELF[game].default_scenario)), "numpy") as file:
        origin = json.loads(file.metadata()["origin"])
    recipe = read_settings(game)
    assert (convert(origin["settings"], Settings), origin["rounds"]) == (recipe, len(recipe.schedule()))


def test_a_damaged_checkpoint_is_named_and_kept(toy, tmp_path):
    train(SHORT, tmp_path, 1)
    (tmp_path / "checkpoint.safetensors").write_bytes(b"cut short")
    with pytest.raises(fof.BadFile, match="checkpoint is damaged"):
        train(SHORT, tmp_path)
    assert (tmp_path / "checkpoint.safetensors").read_bytes() == b"cut short"


def test_the_command_writes_weights_that_play_and_their_curves(tmp_path):
    config, run = tmp_path / "tiny.toml", tmp_path / "run"
    config.write_text(f'[[stage]]\nmethod = "ppo"\nscenarios = ["{EDELWEISS}"]\nrounds = 2\ngames = 1\n')
    done = CliRunner().invoke(main, ["train", str(config), "--out", str(run), "--workers", "1", "--json"])
    report = json.loads(done.stdout)
    assert [each["round"] for each in report["rounds"]] == [1, 2]
    game = fof.new_game(EDELWEISS, seed=1)
    assert fof.load_agent(report["weights"], EDELWEISS).act(game.view(game.to_act)) in game.legal_actions()
    assert (run / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert f"score/{EDELWEISS}".encode() in next((run / "tensorboard").iterdir()).read_bytes()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('method = "ppo"\nepoch = 3', "unknown field `epoch`"),
        ('method = "ppo"\nteacher = "script"', "unknown field `teacher`"),
        ('method = "regression"\nepochs = 3', "unknown field `epochs`"),
        ('method = "ppo"\nfull_margins = { "eastfront/s42" = 0.5 }', "which its stage does not play"),
        ('method = "dqn"', "Invalid value 'dqn'"),
        ('method = "ppo"\nrounds = 0', "stage[0].rounds"),
        ('method = "ppo"\nopponents = ["scirpt"]', "did you mean 'script'"),
    ],
)
def test_a_wrong_setting_is_refused_before_any_work(tmp_path, lines, cause):
    config = tmp_path / "typo.toml"
    config.write_text(f'[[stage]]\nscenarios = ["{EDELWEISS}"]\n{lines}\n')
    assert cause in CliRunner().invoke(main, ["train", str(config), "--out", str(tmp_path / "run")]).stderr
    assert not (tmp_path / "run").exists()
