"""The PettingZoo adapter: every side is a learner, and they take turns as the rules have it."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

import gymnasium
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv

from fof.core.catalog import load_scenario
from fof.core.game import Game, start_game
from fof.core.luck import FIRST_EVALUATION_SEED
from fof.core.view import View
from fof.envs.arrays import Observation, action_space, decode, encode, observation_space
from fof.envs.rendering import MODES, render, require_mode


class GameAecEnv(AECEnv):  # type: ignore[misc]
    """Each side's reward is its score when the game ends. A masked-out action raises `fof.IllegalAction`."""

    metadata = {"name": "fof_v0", "render_modes": MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | PathLike[str],
        options: Mapping[str, object] | None = None,
        log: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._data, self._log = load_scenario(scenario, options), log
        self.render_mode = require_mode(render_mode)
        self._sides = {f"{side}_0": side for side in self._data.sides}  # PettingZoo numbers its agents
        self.possible_agents = list(self._sides)
        self.observation_spaces = {agent: observation_space(self._data) for agent in self._sides}
        self.action_spaces = {agent: action_space(self._data) for agent in self._sides}
        self._seeds, _ = seeding.np_random()
        self._game: Game | None = None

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
        self.infos: dict[str, dict[str, Any]] = {agent: {"seed": seed} for agent in self.agents}
        self._pass_the_turn()

    def observe(self, agent: str) -> Observation:
        return encode(self.view(agent))

    def view(self, agent: str) -> View:
        """What that agent's side may know now."""
        return self._started().view(self._sides[agent])

    def step(self, action: int | None) -> None:
        game, agent = self._started(), self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        game.apply(decode(self.view(agent), -1 if action is None else action))
        self._pass_the_turn()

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
        game = self._started()
        self.agent_selection = f"{game.to_act or game.sides[0]}_0"
        if (result := game.result) is None:
            return
        for agent, side in self._sides.items():
            self.rewards[agent] = result.score(side)
            self.terminations[agent] = True
            self.infos[agent] = {"is_success": result.winner == side, "reason": result.reason}
        self._accumulate_rewards()
