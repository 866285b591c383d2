"""Finding a game's script and adviser."""

from importlib import import_module
from types import ModuleType

from fof.core.action import Action
from fof.core.agent import Agent
from fof.core.errors import BadChoice
from fof.core.scenario import Scenario
from fof.core.shelf import SHELF
from fof.core.view import View
from fof_agents.advice import Adviser
from fof_agents.baselines import choices


class ScriptAgent:
    """The game's script, fitted to the data of the game it is shown: options and saves can change that."""

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self._seed = seed
        self._fit(scenario)

    def act(self, view: View) -> Action:
        choices(view)
        if view.data is not self._scenario:
            self._fit(view.data)
        return self._script.act(view)

    def __reduce__(self) -> tuple[type["ScriptAgent"], tuple[Scenario, int]]:
        """A copy leaves the caches behind."""
        return ScriptAgent, (self._scenario, self._seed)

    def _fit(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._script: Agent = _module(scenario, "script").Script(scenario, self._seed)


def adviser_of(scenario: Scenario, seed: int = 0) -> Adviser:
    adviser: Adviser = _module(scenario, "adviser").GameAdviser(scenario, seed)
    return adviser


def _module(scenario: Scenario, name: str) -> ModuleType:
    if scenario.game not in SHELF:
        raise BadChoice(f"the game {scenario.game!r} has no {name}")
    return import_module(f"fof_agents.{SHELF[scenario.game].package}.{name}")
