import numpy as np
import pytest

import fof
from fof.core.catalog import load_scenario
from fof_agents.commander import Commander
from fof_agents.search import Searcher
from fof_agents.weights import write_weights
from tests.agents.networks import noisy_weights
from tests.toy_game import SMUGGLER, TOY, play

BALTAP, TREVIERES = "nato/baltap-1983", "fof/normandy-1"


def test_passive_declines_whatever_it_may():
    agent = fof.load_agent("passive", TOY)
    assert str(agent.act(play().view(SMUGGLER))) == "hide north"
    assert str(agent.act(play("hide east").view(SMUGGLER))) == "wait"


def test_random_depends_on_its_seed_alone():
    view = play().view(SMUGGLER)
    first, again = ([fof.load_agent("random", TOY, seed).act(view) for seed in range(20)] for _ in range(2))
    assert first == again
    assert set(first) == set(view.legal_actions())


def test_an_agent_out_of_turn_is_refused():
    with pytest.raises(fof.IllegalAction, match="nothing to decide"):
        fof.load_agent("random", TOY).act(play().view("coastguard"))


def test_a_users_agent_is_built_from_the_scenario_and_seed(tmp_path, monkeypatch):
    source = "class Mine:\n  def __init__(self, *given): self.given = given\n  def act(self, view): ...\n"
    (tmp_path / "my_own_agent.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert fof.load_agent("my_own_agent:Mine", TOY, seed=5).given == (TOY, 5)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("scrpt", "did you mean 'script'"), ("no_such_module:A", "cannot be loaded"), ("json:loads", "no act")],
)
def test_a_wrong_name_is_explained(name, cause):
    with pytest.raises(fof.BadChoice, match=cause):
        fof.load_agent(name, BALTAP)


@pytest.fixture
def weights_file(tmp_path):
    def write(name, **layers):
        scenario, path = load_scenario(name), tmp_path / "mine.safetensors"
        write_weights(path, noisy_weights(scenario) | layers, scenario, {})
        return path

    return write


def test_a_weights_file_plays_with_or_without_search(weights_file):
    path = weights_file(BALTAP)
    assert type(fof.load_agent(path, BALTAP)) is Commander
    assert type(fof.load_agent(f"{path}+search", BALTAP)) is Searcher


def test_weights_for_another_game_are_refused(weights_file):
    with pytest.raises(fof.BadFile, match="its game is 'fof'"):
        fof.load_agent(weights_file(TREVIERES), BALTAP)


@pytest.mark.parametrize(
    ("layer", "cause"), [(np.full(1, np.nan, np.float32), "not finite"), (np.zeros(2, np.float32), "shape")]
)
def test_damaged_layers_are_refused(weights_file, layer, cause):
    path = weights_file(BALTAP, **{"score.bias": layer})
    with pytest.raises(fof.BadFile, match=cause):
        fof.load_agent(path, BALTAP)


def test_a_cut_weights_file_is_refused(weights_file):
    path = weights_file(BALTAP)
    path.write_bytes(path.read_bytes()[:-50])
    with pytest.raises(fof.BadFile, match="not a whole"):
        fof.load_agent(path, BALTAP)


def test_one_changed_bit_is_noticed(weights_file):
    path = weights_file(BALTAP)
    content = bytearray(path.read_bytes())
    content[-4] ^= 1
    path.write_bytes(content)
    with pytest.raises(fof.BadFile, match="checksum"):
        fof.load_agent(path, BALTAP)
