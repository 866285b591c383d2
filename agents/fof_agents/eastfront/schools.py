"""The tuned doctrine of each side, on the whole front and in a small theater."""

from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.terms import SIDES
from fof_agents.eastfront.doctrine import Doctrine

WHOLE_FRONT = (Doctrine(), Doctrine())
SMALL_THEATER = (Doctrine(), Doctrine())


def is_small(scenario: Scenario) -> bool:
    return scenario.in_play != scenario.board.land


def doctrines(scenario: Scenario) -> tuple[Doctrine, Doctrine]:
    """The Axis one, and the Soviet."""
    return SMALL_THEATER if is_small(scenario) else WHOLE_FRONT


def weights_for(scenario: Scenario, side: str) -> Doctrine:
    """For tools/tune_script.py."""
    return doctrines(scenario)[SIDES.index(side)]
