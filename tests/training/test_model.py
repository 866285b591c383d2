import numpy as np
import pytest
import torch

from fof.core.catalog import load_scenario
from fof_agents.briefing import Brief, Sizes
from fof_agents.commander import draw
from fof_agents.network import Network
from fof_training.experience import Experience, label_of
from fof_training.learner import Learner
from fof_training.model import Batch, Model
from fof_training.regression import Turns, regress
from fof_training.settings import Imitation, Ppo, Regression

SIZES = Sizes(position=6, row=4, postures=2, roles=2)


def brief(random, of_posture=False):
    count = SIZES.postures if of_posture else random.integers(2, 7)
    rows = np.zeros((count, SIZES.row), np.float32)
    rows[:, 2:] = random.normal(size=(count, 2)).astype(np.float16)
    if of_posture:
        rows[:, :2] = np.eye(2)
    role = random.integers(2)
    position = np.array([0, 0, 0, 1 - role, role, random.choice([-1, 1])], np.float32)
    return Brief(position, rows, -random.random(count, np.float32), () if of_posture else ("x",) * count)


def right_answer(brief):
    """The greatest, or the least, as the position says."""
    return int((brief.position[-1] * brief.rows[:, 2]).argmax())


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


def noisy_turns(model, random, worth, games=3000):
    """Games of one turn, a posture and then an action, whose reward is mostly luck."""
    network, played = Network(model.weights()), []
    for _ in range(games):
        of_posture = brief(random, of_posture=True)
        briefs = (of_posture, brief(random)._replace(position=of_posture.position))
        made = [(each, draw(network.scores(each), random.random())) for each in briefs]
        played.append(Experience.of(made, SIZES, worth(*made) + random.normal(0, 2), 0))
    return Turns.of(Experience.join(played), model, temperature=1)


def test_regression_finds_what_each_role_should_prefer_and_when_a_posture_pays():
    def worth(posture, action):
        (brief, choice), position = action, posture[0].position
        return brief.rows[choice, 3] * (position[3] - position[4]) + posture[1] * position[-1]

    random, model = np.random.default_rng(0), Learner(SIZES, 16, seed=0).model
    regress(model, noisy_turns(model, random, worth), Regression(scenarios=(), shrinkage=10, step=30))
    network, actions = Network(model.weights()), [brief(random) for _ in range(200)]
    best = [(each.rows[:, 3] * (each.position[3] - each.position[4])).argmax() for each in actions]
    assert np.mean([network.scores(each).argmax() for each in actions] == np.array(best)) > 0.8
    for each in [brief(random, of_posture=True) for _ in range(20)]:
        assert network.scores(each).argmax() == (each.position[-1] > 0)


def test_shrinkage_keeps_a_regression_from_learning_luck():
    random, model = np.random.default_rng(0), Learner(SIZES, 16, seed=0).model
    turns, briefs = noisy_turns(model, random, lambda *_: 0, games=200), [brief(random) for _ in range(200)]

    def departures(shrinkage):
        regress(model, turns, Regression(scenarios=(), shrinkage=shrinkage))
        network = Network(model.weights())
        return sum(network.scores(each).argmax() != each.merits.argmax() for each in briefs)

    assert departures(1_000_000) < departures(1) / 4


def test_a_role_is_trusted_only_where_held_out_games_bear_the_fit_out():
    def worth(_, action):
        brief, choice = action
        return 3 * brief.rows[choice, 3] * brief.position[3]  # nothing that the second role does matters

    random, model = np.random.default_rng(0), Learner(SIZES, 16, seed=0).model
    stage = Regression(scenarios=(), shrinkage=1, cross_validate=True)
    regress(model, noisy_turns(model, random, worth), stage)
    first, second = 1 - model.weights()["doubt.weight"][0]
    assert first > 0.8
    assert second < 0.5


def test_by_standing_leaves_the_value_out_of_a_scenarios_advantages():
    random, model = np.random.default_rng(0), Learner(SIZES, 16, seed=0).model
    turns, name = noisy_turns(model, random, lambda *_: 0, games=50), "eastfront/edelweiss"
    turns.scenarios[:] = label_of(load_scenario(name))

    def fitted(slope, by_standing):
        torch.nn.init.constant_(model["value_direct"].weight, slope)
        regress(model, turns, Regression(scenarios=(name,), by_standing=by_standing))
        return model.weights()["direct.weight"].tolist()

    assert fitted(0, True) == fitted(1, True) == fitted(0, False) != fitted(1, False)


def test_returns_decay_by_the_player_turn_and_stop_at_a_games_end():
    random = np.random.default_rng(0)
    first = [(brief(random, of_posture), 0) for of_posture in (True, False, True, False, True)]
    played = Experience.join([Experience.of(first, SIZES, 1.0, 0), Experience.of(first[1:2], SIZES, -1.0, 0)])
    values = np.array([9, 9, 0.25, 9, 0.5, 9], np.float32)
    assert played.returns(values, foresight=0.5).tolist() == [0.5, 0.5, 0.75, 0.75, 1, -1]
