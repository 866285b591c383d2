"""Agents by name."""

import hashlib
import os
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from fof.core.agent import Agent, agent_seed
from fof.core.errors import BadChoice, suggestion
from fof.core.scenario import Scenario
from fof_agents.baselines import PassiveAgent, RandomAgent
from fof_agents.briefing import Sizes
from fof_agents.commander import Commander
from fof_agents.games import ScriptAgent, adviser_of
from fof_agents.network import Network, blank_weights
from fof_agents.search import Searcher
from fof_agents.weights import read_weights, shipped_weights

LEVELS = ("easy", "normal", "hard")
BUILT_IN = (*LEVELS, "net", "net+search", "script", "script+search", "passive", "random")
SEARCH = "+search"
EASY_TEMPERATURE = 4.0
HARD_EFFORT = 5.0  # against that of `net+search`


def build_agent(name: str, scenario: Scenario, seed: int, think: float | None = None) -> Agent:
    """`think` caps each search, in seconds."""
    if name == "random":
        return RandomAgent(seed)
    if name == "passive":
        return PassiveAgent()
    if name == "script":
        return ScriptAgent(scenario, seed)
    if runs_users_code(name):
        return _users_agent(name, scenario, seed)
    network = _network(name, scenario)
    if name == "hard" or name.endswith(SEARCH):
        return Searcher(network, scenario, seed, HARD_EFFORT if name == "hard" else 1.0, think)
    temperature = EASY_TEMPERATURE if name == "easy" else 0.0
    return Commander(network, scenario, seed, temperature, varies=len(scenario.sides) > 1)


def seat_agents(names: Mapping[str, str], scenario: Scenario, game_seed: int) -> dict[str, Agent]:
    """The named agent for each side, each on a seed of its own."""
    return {side: build_agent(name, scenario, agent_seed(game_seed, side)) for side, name in names.items()}


def runs_users_code(name: str) -> bool:
    """Whether building this agent imports a module."""
    return ":" in name and not is_weights_file(name)


def is_weights_file(name: str) -> bool:
    return name.removesuffix(SEARCH).endswith(".safetensors")


def weights_digest(name: str, scenario: Scenario) -> str | None:
    """Tells one network from another in reports. None for an agent that has no weights."""
    path = _weights_path(name, scenario)
    return None if path is None else hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def _weights_path(name: str, scenario: Scenario) -> Path | None:
    if name in (*LEVELS, "net", "net+search"):
        return shipped_weights(scenario)
    return Path(name.removesuffix(SEARCH)) if is_weights_file(name) else None


def _network(name: str, scenario: Scenario) -> Network:
    if path := _weights_path(name, scenario):
        return Network(read_weights(path, scenario))
    if name == "script+search":
        return Network(blank_weights(Sizes.of(adviser_of(scenario))))
    raise BadChoice(f"unknown agent {name!r}{suggestion(name, BUILT_IN)}")


def _users_agent(name: str, scenario: Scenario, seed: int) -> Agent:
    module_name, _, class_name = name.partition(":")
    if os.getcwd() not in sys.path:  # an installed command does not look there by itself
        sys.path.append(os.getcwd())
    try:
        agent_class = getattr(import_module(module_name), class_name)
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise BadChoice(f"agent {name!r} cannot be loaded: {error}") from None
    if not callable(getattr(agent_class, "act", None)):
        raise BadChoice(f"agent {name!r} has no act method")
    agent: Agent = agent_class(scenario.id, seed)
    return agent
