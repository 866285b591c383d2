import json
from itertools import islice

import pytest
from click.testing import CliRunner
from safetensors.numpy import load_file

import fof
from fof.cli import main
from fof.core.agent import let_agents_play
from fof_training.settings import Imitation, Ppo, Settings
from fof_training.trainer import Trainer
from fof_training.workers import Workers
from tests.agents.networks import advise_the_toy
from tests.toy_game import COASTGUARD, SMUGGLER, TOY

EDELWEISS = "eastfront/edelweiss"
SHORT = Settings(
    (
        Imitation(scenarios=(TOY,), teacher="script+search", rounds=2, games=4),
        Ppo(scenarios=(TOY,), opponents=("self", "pool", "random"), rounds=4, games=6, pool_every=1),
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


def test_ppo_learns_to_be_bold_and_to_land_at_the_richest_cove(toy, tmp_path):
    stage = Ppo(scenarios=(TOY,), rounds=15, games=32, epochs=4, learning_rate=0.02, averaging=2)
    train(Settings((stage,), width=8), tmp_path)
    coast = fof.new_game(TOY).data
    assert earned("script") == 0
    assert earned(tmp_path / "weights.safetensors") == coast.rounds * max(coast.worth.values())


@pytest.mark.parametrize("stopped_after", [1, 4])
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
