"""The games as Gymnasium and PettingZoo environments."""

from collections.abc import Mapping
from importlib.util import find_spec
from os import PathLike
from typing import TYPE_CHECKING

from fof.core.errors import BadChoice
from fof.envs.arrays import decode, encode
from fof.envs.gym_env import GameEnv
from fof.envs.policy_agent import PolicyAgent

if TYPE_CHECKING:
    from fof.envs.aec import GameAecEnv

__all__ = ["GameEnv", "PolicyAgent", "aec_env", "decode", "encode"]


def aec_env(
    scenario: str | PathLike[str],
    options: Mapping[str, object] | None = None,
    log: bool = False,
    render_mode: str | None = None,
    observation: str = "board",
    reward: str = "sparse",
) -> "GameAecEnv":
    """The PettingZoo form, in which every side is a learner."""
    if find_spec("pettingzoo") is None:
        raise BadChoice("aec_env needs PettingZoo: pip install pettingzoo")
    from fof.envs.aec import GameAecEnv

    return GameAecEnv(scenario, options, log, render_mode, observation, reward)
