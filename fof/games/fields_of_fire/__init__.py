"""Fields of Fire: the solitaire game of an infantry company."""

from fof.core.ruleset import Encoding, Presenter, Ruleset
from fof.core.scene import Scenery
from fof.core.sources import Sources
from fof.games.fields_of_fire.adjutant import CompanyAdjutant
from fof.games.fields_of_fire.campaign.scenario import Campaign
from fof.games.fields_of_fire.loader import load_scenario
from fof.games.fields_of_fire.scenario import Scenario


def _load(sources: Sources) -> Scenario | Campaign:
    return Campaign(sources) if sources.header.parts else load_scenario(sources)


def _encoding(scenario: Scenario | Campaign) -> Encoding:
    from fof.games.fields_of_fire.campaign.encoding import CampaignEncoding  # the rules need no numpy
    from fof.games.fields_of_fire.encoding.encoding import MissionEncoding

    return CampaignEncoding(scenario) if isinstance(scenario, Campaign) else MissionEncoding(scenario)


def _presenter(scenario: Scenario | Campaign) -> Presenter:
    from fof.games.fields_of_fire.campaign.presenter import CampaignPresenter
    from fof.games.fields_of_fire.terminal.presenter import MissionPresenter

    return CampaignPresenter(scenario) if isinstance(scenario, Campaign) else MissionPresenter(scenario)


def _scenery(scenario: Scenario | Campaign) -> Scenery:
    from fof.games.fields_of_fire.scene.scenery import CompanyScenery

    return CompanyScenery(scenario)


RULESET = Ruleset(
    version=3,
    load=_load,
    encoding=_encoding,
    presenter=_presenter,
    adjutant=CompanyAdjutant,
    scenery=_scenery,
)
