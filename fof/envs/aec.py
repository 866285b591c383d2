"""The PettingZoo adapter: every side is a learner, and they take turns as the rules have it."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

import gymnasium
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv

from fof.core.agent import agent_seed
from fof.core.catalog import load_scenario
from fof.core.game import Game, start_game
from fof.core.luck import FIRST_EVALUATION_SEED
from fof.core.view import View
from fof.envs.arrays import Observation
from fof.envs.lenses import FeatureLens, lens_called
from fof.envs.rendering import MODES, render, require_mode
from fof.envs.rewards import Purse, outcome
from fof.envs.versions import versions


class GameAecEnv(AECEnv):  # type: ignore[misc]
    """Observations and rewards are those of `GameEnv`. A masked-out action raises `fof.IllegalAction`."""

    metadata = {"name": "fof_v0", "render_modes": MODES, "render_fps": 1, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | PathLike[str],
        options: Mapping[str, object] | None = None,
        log: bool = False,
        render_mode: str | None = None,
        observation: str = "board",
        reward: str = "sparse",
    ) -> None:
        super().__init__()
        self._data, self._log = load_scenario(scenario, options), log
        self.render_mode = require_mode(render_mode)
        self._sides = {f"{side}_0": side for side in self._data.sides}  # PettingZoo numbers its agents
        self.possible_agents = list(self._sides)
        self._kind = lens_called(observation)
        self._lenses = {agent: self._kind(self._data, 0) for agent in self._sides}
        self._purses = {agent: Purse(self._data, reward) for agent in self._sides}
        self.observation_spaces = {agent: lens.observation_space() for agent, lens in self._lenses.items()}
        self.action_spaces = {agent: lens.action_space() for agent, lens in self._lenses.items()}
        self.versions = versions(self._data, reward == "shaped" or self._kind is FeatureLens)
        self._seeds, _ = seeding.np_random()
        self._game: Game | None = None
        self._views: dict[str, View] = {}  # of the position as it stands

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, this is the game that `fof.new_game` starts with that seed."""
        if seed is None:
            seed = int(self._seeds.integers(FIRST_EVALUATION_SEED))
        else:
            self._seeds, _ = seeding.np_random(seed)
        self._game = start_game(self._data, seed, self._log)
        self.agents = list(self._sides)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {}
        for agent, side in self._sides.items():
            self._lenses[agent] = self._kind(self._data, agent_seed(seed, side))
        self._pass_the_turn()
        for agent, purse in self._purses.items():
            purse.open(self.view(agent))
            self.infos[agent] = {"seed": seed, "potential": purse.potential}
        self._pay()

    def observe(self, agent: str) -> Observation:
        return self._lenses[agent].observe(self.view(agent))

    def view(self, agent: str) -> View:
        """What that agent's side may know now."""
        if agent not in self._views:
            self._views[agent] = self._started().view(self._sides[agent])
        return self._views[agent]

    def step(self, action: int | None) -> None:
        game, agent = self._started(), self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        lens, index = self._lenses[agent], -1 if action is None else int(action)
        if index not in lens.indices:
            lens.require(self.view(agent), index)
        if (chosen := lens.take(index)) is not None:
            game.apply(chosen)
        self._cumulative_rewards[agent] = 0.0
        self._pass_the_turn()
        self._pay()

    def render(self) -> Any:
        """As the side to act sees it."""
        return render(self.view(self.agent_selection), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _started(self) -> Game:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._game

    def _pass_the_turn(self) -> None:
        """To the next side that has a question to answer."""
        game = self._started()
        while True:
            self._views = {}
            self.agent_selection = agent = f"{game.to_act or game.sides[0]}_0"
            if game.result is not None or (clerical := self._lenses[agent].ask(self.view(agent))) is None:
                return
            game.apply(clerical)

    def _pay(self) -> None:
        """A side is paid when its turn comes, for all that has happened since its last."""
        result = self._started().result
        self._clear_rewards()
        for agent in [self.agent_selection] if result is None else self.agents:
            purse = self._purses[agent]
            if purse.shaped or result is not None:
                self.rewards[agent] = purse.pay(self.view(agent))
                self.infos[agent] = self.infos[agent] | {"potential": purse.potential}
            if result is not None:
                self.terminations[agent] = True
                self.infos[agent] |= outcome(result, self._sides[agent])
        self._accumulate_rewards()
