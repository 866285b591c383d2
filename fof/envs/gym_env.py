"""The Gymnasium adapter: one side learns, and an agent plays any other."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fof.core.agent import Agent, agent_seed, let_agents_play
from fof.core.catalog import load_scenario
from fof.core.game import Game, start_game
from fof.core.luck import FIRST_EVALUATION_SEED
from fof.core.result import require_side
from fof.core.view import View
from fof.envs.arrays import Observation
from fof.envs.lenses import FeatureLens, lens_called
from fof.envs.rendering import MODES, render, require_mode
from fof.envs.rewards import Purse, outcome
from fof.envs.versions import versions
from fof_agents.names import seat_agents

MOST_ILLEGAL_IN_A_ROW = 100


class GameEnv(gymnasium.Env[Any, np.int64]):
    """An episode's rewards sum to the side's score, -1..1, less the `info["potential"]` of its reset.

    A masked-out action changes nothing and sets `info["illegal_action"]`; a long run of them
    truncates the episode. With `strict`, it raises `fof.IllegalAction`.
    """

    metadata = {"render_modes": MODES, "render_fps": 1}  # noqa: RUF012
    action_space: "gymnasium.spaces.Discrete[np.int64]"

    def __init__(
        self,
        scenario: str | PathLike[str],
        side: str | None = None,
        opponent: str = "script",
        options: Mapping[str, object] | None = None,
        strict: bool = False,
        log: bool = False,
        render_mode: str | None = None,
        observation: str = "board",
        reward: str = "sparse",
    ) -> None:
        self._data = load_scenario(scenario, options)
        self.side = self._data.sides[0] if side is None else side
        require_side(self.side, self._data.sides)
        self.render_mode = require_mode(render_mode)
        self._opponent_name, self._strict, self._log = opponent, strict, log
        self._opponents = self._seat_opponents(0)  # so that a wrong name is refused at once
        self._game: Game | None = None
        self._lens = lens_called(observation)(self._data, 0)
        self._purse = Purse(self._data, reward)
        self._illegal_in_a_row = 0
        self.action_space = self._lens.action_space()
        self.observation_space = self._lens.observation_space()
        self.versions = versions(self._data, self._purse.shaped or isinstance(self._lens, FeatureLens))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, this is the game that `fof.new_game` starts with that seed."""
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(FIRST_EVALUATION_SEED)) if seed is None else seed
        self._game = start_game(self._data, game_seed, self._log)
        self._opponents = self._seat_opponents(game_seed)
        self._lens = type(self._lens)(self._data, agent_seed(game_seed, self.side))
        self._illegal_in_a_row = 0
        view = self._play_to_learner()
        self._purse.open(view)
        return self._lens.observe(view), {"seed": game_seed, "potential": self._purse.potential}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, index = self._started(), int(action)
        legal = index in self._lens.indices
        if self._strict and not legal:
            self._lens.require(self.view(), index)
        self._illegal_in_a_row = 0 if legal else self._illegal_in_a_row + 1
        if legal and (chosen := self._lens.take(index)) is not None:
            game.apply(chosen)
        view = self._play_to_learner() if legal else self.view()
        reward, result = self._purse.pay(view), view.result
        info: dict[str, Any] = {"illegal_action": not legal, "potential": self._purse.potential}
        if result is not None:
            info |= outcome(result, self.side)
        truncated = result is None and self._illegal_in_a_row >= MOST_ILLEGAL_IN_A_ROW
        return self._lens.observe(view), reward, result is not None, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib asks for them."""
        mask = np.zeros(self.action_space.n, dtype=np.bool_)
        mask[list(self._lens.indices)] = True
        return mask

    def view(self) -> View:
        """What the learner's side may know now."""
        return self._started().view(self.side)

    def render(self) -> Any:
        return render(self.view(), self.render_mode)

    def _started(self) -> Game:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._game

    def _seat_opponents(self, game_seed: int) -> dict[str, Agent]:
        names = {side: self._opponent_name for side in self._data.sides if side != self.side}
        return seat_agents(names, self._data, game_seed)

    def _play_to_learner(self) -> View:
        """Up to the next question for it, or the end."""
        game = self._started()
        while True:
            let_agents_play(game, self._opponents)
            view = game.view(self.side)
            if view.result is not None or (clerical := self._lens.ask(view)) is None:
                return view
            game.apply(clerical)
