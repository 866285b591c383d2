"""EastFront: the war in Russia, 1941-45 (second edition)."""

from fof.core.ruleset import Ruleset
from fof.games.eastfront.adjutant import EastFrontAdjutant
from fof.games.eastfront.encoding import EastFrontEncoding
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.scene.scenery import EastFrontScenery
from fof.games.eastfront.terminal.presenter import EastFrontPresenter

RULESET = Ruleset(
    version=1,
    load=Scenario,
    encoding=EastFrontEncoding,
    presenter=EastFrontPresenter,
    adjutant=EastFrontAdjutant,
    scenery=EastFrontScenery,
)
