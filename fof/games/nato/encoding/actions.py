"""A fixed index for every action of a scenario."""

from fof.core.action import Action
from fof.games.nato.battle import verbs as battle
from fof.games.nato.campaign import verbs as campaign
from fof.games.nato.movement import verbs as movement
from fof.games.nato.movement.ground import VIA
from fof.games.nato.scenario.scenario import Scenario
from fof.hexes.sets import members

BARE_VERBS = (
    "done",
    "pass",
    "default",
    "rearm",
    *movement.BARE_VERBS,
    *battle.BARE_VERBS,
    *campaign.BARE_VERBS,
)
UNIT_VERBS = ("place", "disband", *movement.UNIT_VERBS, *battle.UNIT_VERBS, *campaign.UNIT_VERBS)
HEX_VERBS = tuple(dict.fromkeys(("resupply", "rebuild", *movement.HEX_VERBS, *battle.HEX_VERBS)))


def every_action(scenario: Scenario) -> list[Action]:
    """The orders that name no unit or place; then each verb with each unit, sector and land hex in play."""
    board = scenario.board
    numbers = [board.number(hex_) for hex_ in members(scenario.in_play & board.land)]
    return [
        *[Action(verb) for verb in BARE_VERBS],
        *[Action(battle.RAID, str(points + 1)) for points in range(len(scenario.air.deep_interdiction))],
        *[
            Action(campaign.PREPARE, name)
            for name in (scenario.crisis.preparations if scenario.crisis else ())
        ],
        *[Action(verb, counter.name) for verb in UNIT_VERBS for counter in scenario.counters],
        *[Action(verb, str(sector)) for verb in movement.SECTOR_VERBS for sector in board.sectors],
        *[Action(verb, number) for verb in HEX_VERBS for number in numbers],
        *[Action(VIA, board.number(hex_)) for hex_ in members(scenario.in_play & board.sea)],  # by helicopter
    ]
