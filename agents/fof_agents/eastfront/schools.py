"""The tuned doctrine of each side, on the whole front and in a small theater."""

from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.terms import SIDES
from fof_agents.eastfront.doctrine import Doctrine

WHOLE_FRONT = (Doctrine(), Doctrine())
SMALL_THEATER = (
    Doctrine(
        advance=1.15,
        spearhead=0.55,
        salient=2.3,
        river=1.05,
        take_center=20.0,
        last_step=3.0,
        ambition=2.5,
        build_defense=0.7,
    ),
    Doctrine(
        zeal=1.35,
        death=3.0,
        stack=2.4,
        take_center=14.0,
        hq_exposed=4.5,
        hq_reach=0.6,
        last_step=2.7,
        zealous_step=0.82,
        build_hq=1.6,
    ),
)


def is_small(scenario: Scenario) -> bool:
    return scenario.in_play != scenario.board.land


def doctrines(scenario: Scenario) -> tuple[Doctrine, Doctrine]:
    """The Axis one, and the Soviet."""
    return SMALL_THEATER if is_small(scenario) else WHOLE_FRONT


def weights_for(scenario: Scenario, side: str) -> Doctrine:
    """For tools/tune_script.py."""
    return doctrines(scenario)[SIDES.index(side)]
