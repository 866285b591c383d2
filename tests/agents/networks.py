"""A network that has opinions of its own, and an adviser for the toy game."""

from types import SimpleNamespace

import numpy as np

from fof_agents import games
from fof_agents.advice import Advice, Adviser
from fof_agents.briefing import Sizes
from fof_agents.network import layer_sizes
from tests.toy_game import SMUGGLER


def noisy_weights(scenario, width=8):
    random, weights = np.random.default_rng(0), {}
    for name, (inputs, outputs) in layer_sizes(Sizes.of(games.adviser_of(scenario)), width).items():
        weights[f"{name}.weight"] = random.normal(0, 0.3, (outputs, inputs)).astype(np.float32)
        weights[f"{name}.bias"] = random.normal(0, 0.3, outputs).astype(np.float32)
    return weights


class ToyScript:
    """The coastguard stays at home. So does the smuggler, unless he is bold, but picks the worst cove."""

    def __init__(self, scenario, seed, posture=0):
        self.worth, self.is_bold = scenario.worth, posture == 1

    def act(self, view):
        actions = view.legal_actions()
        if actions[0].kind == "sail":
            return actions[0 if self.is_bold and view.side == SMUGGLER else 1]
        return min(actions, key=lambda action: self.worth[action.target])


class ToyAdviser(Adviser):
    version, position_size, action_size, postures = 1, 1, 1, ("timid", "bold", "also timid")

    def advise(self, view, posture):
        first = ToyScript(self.scenario, self.seed, posture).act(view)
        if first.kind != "to":
            return Advice.only(first)
        actions = sorted(view.legal_actions(), key=lambda action: action is not first)
        merits = np.array([0] + [-1] * (len(actions) - 1), np.float32)
        return Advice(
            actions, merits, np.array([[self.scenario.worth[a.target]] for a in actions], np.float32)
        )

    def describe(self, view):
        return np.array([view.turn], np.float32)

    def standing(self, view):
        return view.position.earned / (9 if view.side == SMUGGLER else -9)

    def stint(self, view):
        return str(view.turn) if view.position.cargo else None


def advise_the_toy(monkeypatch):
    monkeypatch.setattr(
        games, "_module", lambda *_: SimpleNamespace(Script=ToyScript, GameAdviser=ToyAdviser)
    )
