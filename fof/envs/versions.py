"""What has to match for two people's figures to be comparable."""

import fof
from fof.core.catalog import encoding_of, ruleset_of
from fof.core.scenario import Scenario
from fof_agents.games import adviser_of


def versions(scenario: Scenario, uses_adviser: bool) -> dict[str, int | str]:
    found: dict[str, int | str] = {
        "fof": fof.__version__,
        "scenario_hash": scenario.sources.digest,
        "rules": ruleset_of(scenario).version,
        "encoding": encoding_of(scenario).version,
    }
    if uses_adviser:
        found["features"] = adviser_of(scenario).version
    return found
