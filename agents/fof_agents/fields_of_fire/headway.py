"""How far a mission has got, to shape a learner's rewards.

The forecast will not do: it expects the script's play, so for a beginner it only falls as the turns pass,
and that teaches it to stall. This starts near the worst score, and rises with each step toward the goal.
"""

from collections import Counter
from typing import Final

from fof.games.fields_of_fire import places, victory
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.defence import patrols, route
from fof.games.fields_of_fire.phases import BETWEEN_MISSIONS
from fof.games.fields_of_fire.state import MissionState

_NEARNESS: Final = {0: 0.8, 1: 0.6, 2: 0.4, 3: 0.2, 4: 0.1}  # the credit for a card, by the troops' distance


def headway(state: MissionState) -> float:
    """On the scale of a failed mission's score: from -1, up to -0.5 once the goal is met."""
    if not isinstance(state, CampaignState):
        return _mission(state) / 2 - 1
    current = 0 if state.phase == BETWEEN_MISSIONS else _mission(state)
    return (sum(state.tour.won) + current) / len(state.campaign.plan.legs) / 2 - 1


def _mission(state: MissionState) -> float:
    troops = Counter(unit.place for unit in state.side(True) if not unit.garrison)
    if state.scenario.mission.patrol is None:
        return _ground(state, troops)
    won = sum(each["won"] for each in state.attempts[: state.attempt - 1])
    current = _route(state, troops) if state.patrol.route else _ground(state, troops)
    return (won + current) / patrols.attempts_allowed(state.scenario)


def _ground(state: MissionState, troops: Counter[int]) -> float:
    """As `victory.progress`, with part of the credit for a card that the company is nearing."""
    met = whole = 0.0
    for demand in victory.demands(state) if state.terrain.ground else ():
        weight = state.scenario.mission.columns if demand.objective else 1
        unmet = demand.unmet(state)
        credits = [_nearness(troops, place) if place in unmet else 1 for place in demand.cards]
        met += weight * sum(sorted(credits)[-demand.needed :])
        whole += weight * demand.needed
    return met / whole if whole else 0.0


def _route(state: MissionState, troops: Counter[int]) -> float:
    patrol, goal = state.patrol, route.next_goal(state)
    done = patrol.reached + patrol.objective_reached + patrol.returned
    return (done + (0 if goal is None else _nearness(troops, goal))) / (len(patrol.route) + 2)


def _nearness(troops: Counter[int], card: int) -> float:
    credit = sum(count * _NEARNESS.get(places.distance(place, card), 0) for place, count in troops.items())
    return credit / max(1, troops.total())
