"""NATO: The Cold War Goes Hot."""

from fof.core.ruleset import Ruleset
from fof.games.nato.adjutant import NatoAdjutant
from fof.games.nato.encoding.encoding import NatoEncoding
from fof.games.nato.scenario.load import load_scenario
from fof.games.nato.scene.scenery import NatoScenery
from fof.games.nato.terminal.presenter import NatoPresenter

RULESET = Ruleset(
    version=4,
    load=load_scenario,
    encoding=NatoEncoding,
    presenter=NatoPresenter,
    adjutant=NatoAdjutant,
    scenery=NatoScenery,
)
