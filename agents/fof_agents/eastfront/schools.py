"""The tuned doctrine of each side, on the whole front and in a small theater."""

from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.terms import SIDES
from fof_agents.eastfront.doctrine import Doctrine

WHOLE_FRONT = (
    Doctrine(
        zeal=3.1,
        line=7.0,
        depth=2.6,
        threat=1.7,
        salient=1.1,
        no_supply=7.7,
        stranded=3.0,
        pocket=1.1,
        overrun=0.13,
        hold_center=2.0,
        open_ground=0.7,
        take_center=13.0,
        enemy_step=1.3,
        kill=5.8,
        breach=9.2,
        hq_step=0.83,
        zealous_step=0.83,
        scarcity=0.46,
        ambition=2.6,
        last_step=2.7,
        second_round=0.67,
        further_advance=0.64,
        exploitation=3.2,
        build_hq=1.9,
        build_cadre=1.9,
        build_line=2.1,
    ),
    Doctrine(
        zeal=0.46,
        line=7.0,
        depth=2.6,
        threat=1.7,
        no_supply=6.6,
        stranded=2.3,
        hold_center=1.4,
        open_ground=1.2,
        advance=1.2,
        spearhead=0.5,
        enemy_railway=2.1,
        cut=8.6,
        blockade=3.7,
        enemy_step=1.0,
        own_step=0.47,
        kill=4.1,
        breach=6.6,
        hq_exposed=5.0,
        hq_step=0.8,
        zealous_step=0.8,
        scarcity=0.46,
        ambition=2.6,
        last_step=2.7,
        build_hq=1.5,
        build_cadre=1.6,
        build_line=1.9,
    ),
)
SMALL_THEATER = (
    Doctrine(
        zeal=1.7,
        river=1.1,
        salient=2.3,
        hold_center=1.8,
        open_center=4.9,
        open_railway=2.0,
        advance=0.66,
        spearhead=0.32,
        enemy_railway=4.5,
        take_center=20.0,
        cut=14.0,
        blockade=6.0,
        own_step=0.42,
        hq_step=0.83,
        zealous_step=0.83,
        supreme_step=1.2,
        scarcity=0.43,
        ambition=3.1,
        last_step=3.3,
        build_defense=0.7,
    ),
    Doctrine(
        zeal=2.3,
        line=8.0,
        depth=3.0,
        stack=2.4,
        threat=2.0,
        salient=0.99,
        no_supply=7.1,
        stranded=2.6,
        pocket=0.99,
        overrun=0.12,
        advance=1.6,
        spearhead=0.65,
        enemy_railway=2.3,
        take_center=14.0,
        cut=9.2,
        blockade=4.0,
        death=3.0,
        hq_reach=0.6,
        hq_exposed=4.5,
        hq_step=0.76,
        zealous_step=0.96,
        supreme_step=1.1,
        last_step=2.7,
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
