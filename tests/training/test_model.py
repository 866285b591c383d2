import numpy as np
import pytest
import torch

from fof_agents.briefing import Brief, Sizes
from fof_agents.network import Network
from fof_training.experience import Experience
from fof_training.learner import Learner
from fof_training.model import Batch, Model
from fof_training.settings import Imitation, Ppo

SIZES = Sizes(position=2, row=4, postures=2)


def brief(random, of_posture=False):
    count = SIZES.postures if of_posture else random.integers(2, 7)
    rows = np.zeros((count, SIZES.row), np.float32)
    rows[:, 2:] = random.normal(size=(count, 2)).astype(np.float16)
    if of_posture:
        rows[:, :2] = np.eye(2)
    position = np.array([0, random.choice([-1, 1])], np.float32)
    return Brief(position, rows, -random.random(count, np.float32), () if of_posture else ("x",) * count)


def right_answer(brief):
    """The greatest, or the least, as the position says."""
    return int((brief.position[1] * brief.rows[:, 2]).argmax())


def test_numpy_and_torch_give_the_same_scores_and_values():
    random, model = np.random.default_rng(0), Model(SIZES, 16)
    torch.manual_seed(0)
    for parameter in model.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    briefs, network = [brief(random, number % 3 == 0) for number in range(9)], Network(model.weights())
    order = random.permutation(9)
    batch = Batch.of(Experience.of([(each, 0) for each in briefs], SIZES, 0, 0), order, model.device)
    with torch.no_grad():
        scores, values = model.scores(batch).numpy(), model.forecasts(batch.positions).numpy()
    assert np.concatenate([network.scores(briefs[at]) for at in order]) == pytest.approx(scores, abs=1e-4)
    assert [network.values(briefs[at].position) for at in order] == pytest.approx(values, abs=1e-4)


def test_imitation_learns_a_tiny_task():
    random, learner = np.random.default_rng(0), Learner(SIZES, 16, seed=0)
    lessons, exam = (
        Experience.of([(each := brief(random), right_answer(each)) for _ in range(600)], SIZES, 0, 0)
        for _ in range(2)
    )
    assert learner.examine(exam)["agreement"] < 0.5
    learner.imitate(lessons, Imitation(scenarios=(), epochs=10, batch=32, learning_rate=0.01), random)
    assert learner.examine(exam)["agreement"] > 0.9


def test_the_anchor_holds_ppo_near_the_clone():
    def divergence(anchor):
        random, learner = np.random.default_rng(0), Learner(SIZES, 16, seed=0)
        made = [(each := brief(random), random.integers(len(each.merits))) for _ in range(200)]
        played = Experience.join([Experience.of([m], SIZES, m[1] == right_answer(m[0]), 0) for m in made])
        stage = Ppo(scenarios=(), epochs=20, learning_rate=0.01, anchor=anchor)
        return learner.improve(played, stage, random)["divergence"]

    assert divergence(50) < divergence(0) / 10


def test_returns_decay_by_the_player_turn_and_stop_at_a_games_end():
    random = np.random.default_rng(0)
    first = [(brief(random, of_posture), 0) for of_posture in (True, False, True, False, True)]
    played = Experience.join([Experience.of(first, SIZES, 1.0, 0), Experience.of(first[1:2], SIZES, -1.0, 0)])
    values = np.array([9, 9, 0.25, 9, 0.5, 9], np.float32)
    assert played.returns(values, foresight=0.5).tolist() == [0.5, 0.5, 0.75, 0.75, 1, -1]
