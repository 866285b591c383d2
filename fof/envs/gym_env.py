"""The Gymnasium adapter: one side learns, and an agent plays any other."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.agent import Agent, let_agents_play
from fof.core.catalog import encoding_of, load_scenario
from fof.core.game import Game, start_game
from fof.core.luck import FIRST_EVALUATION_SEED
from fof.core.result import require_side
from fof.core.view import View
from fof.envs.arrays import Observation, action_space, actions_by_index, decode, observation_space, observe
from fof.envs.rendering import MODES, render, require_mode
from fof_agents.names import seat_agents

MOST_ILLEGAL_IN_A_ROW = 100


class GameEnv(gymnasium.Env[Any, np.int64]):
    """The reward is the side's score, -1..1, when the game ends, and 0 until then.

    A masked-out action changes nothing and sets `info["illegal_action"]`; a long run of them
    truncates the episode. With `strict`, it raises `fof.IllegalAction`.
    """

    metadata = {"render_modes": MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        scenario: str | PathLike[str],
        side: str | None = None,
        opponent: str = "script",
        options: Mapping[str, object] | None = None,
        strict: bool = False,
        log: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._data = load_scenario(scenario, options)
        self.side = self._data.sides[0] if side is None else side
        require_side(self.side, self._data.sides)
        self.render_mode = require_mode(render_mode)
        self._opponent_name, self._strict, self._log = opponent, strict, log
        self._opponents = self._seat_opponents(0)  # so that a wrong name is refused at once
        self._game: Game | None = None
        self._actions: dict[int, Action] = {}
        self._illegal_in_a_row = 0
        self.action_space = action_space(self._data)
        self.observation_space = observation_space(self._data)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, this is the game that `fof.new_game` starts with that seed."""
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(FIRST_EVALUATION_SEED)) if seed is None else seed
        self._game = start_game(self._data, game_seed, self._log)
        self._opponents = self._seat_opponents(game_seed)
        self._illegal_in_a_row = 0
        return self._play_to_learner(), {"seed": game_seed}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game = self._started()
        chosen = decode(self.view(), action) if self._strict else self._actions.get(int(action))
        if chosen is None:
            self._illegal_in_a_row += 1
        else:
            self._illegal_in_a_row = 0
            game.apply(chosen)
        observation = self._play_to_learner()
        info: dict[str, Any] = {"illegal_action": chosen is None}
        if game.result is None:
            return observation, 0.0, False, self._illegal_in_a_row >= MOST_ILLEGAL_IN_A_ROW, info
        info |= {"is_success": game.result.winner == self.side, "reason": game.result.reason}
        return observation, 0.0 if chosen is None else game.result.score(self.side), True, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib asks for them."""
        mask = np.zeros(encoding_of(self._data).action_count, dtype=np.bool_)
        mask[list(self._actions)] = True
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

    def _play_to_learner(self) -> Observation:
        game = self._started()
        let_agents_play(game, self._opponents)
        view = game.view(self.side)
        self._actions = actions_by_index(view)
        return observe(view, self._actions)
