"""Ardennes '44: The Battle of the Bulge, second edition."""

from fof.core.ruleset import Ruleset
from fof.games.ardennes.adjutant import ArdennesAdjutant
from fof.games.ardennes.encoding import ArdennesEncoding
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.scene.scenery import ArdennesScenery
from fof.games.ardennes.terminal.presenter import ArdennesPresenter

RULESET = Ruleset(
    version=1,
    load=Scenario,
    encoding=ArdennesEncoding,
    presenter=ArdennesPresenter,
    adjutant=ArdennesAdjutant,
    scenery=ArdennesScenery,
)
