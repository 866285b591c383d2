"""A Fields of Fire engine, and trained commanders for hex wargames.

This module and `fof.envs` are public, as far as the docs describe them. Every other module is internal.
"""

import operator
from collections.abc import Mapping
from importlib import import_module
from os import PathLike
from types import ModuleType

from fof.core import catalog as _catalog
from fof.core import game as _game
from fof.core import luck as _luck
from fof.core.action import Action
from fof.core.agent import Agent
from fof.core.errors import BadChoice, BadFile, FofError, IllegalAction
from fof.core.game import Game
from fof.core.log import Event
from fof.core.mending import SaveMended
from fof.core.result import Result
from fof.core.saves import SaveRewound, load, save
from fof.core.view import View
from fof.registration import register_environments as _register_environments

__version__ = "0.1.0"
__all__ = [
    "Action",
    "Agent",
    "BadChoice",
    "BadFile",
    "Event",
    "FofError",
    "Game",
    "IllegalAction",
    "Result",
    "SaveMended",
    "SaveRewound",
    "View",
    "compiled",
    "load",
    "load_agent",
    "new_game",
    "save",
    "scenarios",
]

compiled = not _game.__file__.endswith(".py")


def scenarios() -> list[str]:
    """Every built-in scenario's id."""
    return _catalog.scenario_ids()


def new_game(
    scenario: str | PathLike[str],
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    log: bool = True,
) -> Game:
    """Start a built-in scenario, or the one in a folder. Without a seed, each game is different."""
    seed = _luck.fresh_seed() if seed is None else operator.index(seed)
    return _game.start_game(_catalog.load_scenario(scenario, options), seed, log)


def load_agent(
    name: str | PathLike[str],
    scenario: str | PathLike[str],
    seed: int = 0,
    options: Mapping[str, object] | None = None,
) -> Agent:
    """A level or another built-in agent's name, a `.safetensors` file, or your own `module:Class`."""
    from fof_agents.names import build_agent  # it builds on this package

    return build_agent(str(name), _catalog.load_scenario(scenario, options), operator.index(seed))


def __getattr__(name: str) -> ModuleType:
    if name == "envs":
        return import_module("fof.envs")
    raise AttributeError(f"module 'fof' has no attribute {name!r}")


_register_environments()
