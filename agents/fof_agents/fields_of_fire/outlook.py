"""How a mission stands: the facts that foretell its result, and a forecast from them."""

from math import comb, exp
from typing import Final, NamedTuple

from fof.games.fields_of_fire import score, victory
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.defence import patrols
from fof.games.fields_of_fire.phases import BETWEEN_MISSIONS, TURN
from fof.games.fields_of_fire.pieces import HQ_ROLES
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import sight
from fof_agents.fields_of_fire.danger import Danger
from fof_agents.fields_of_fire.goals import Goals
from fof_agents.fields_of_fire.profiles import profile

_USUAL_WIN: Final = 0.85  # the chance of winning a campaign's later mission
_USUAL_PATROL: Final = 0.8


class Outlook(NamedTuple):
    """Each is roughly within 0..2."""

    one: float
    time: float  # the turns left in this attempt
    lacking: float  # the cards that the goal still needs, or the points of a patrol's route
    hurry: float  # those, for each turn that is left
    lag: float  # the cards from the troops to the open goals, for each turn that is left
    blockers: float  # enemies on ground that is needed
    late_blockers: float  # those, for each turn that is left
    enemies: float  # all others
    power: float  # of the company, pinned units counting for less
    leaders: float  # HQs that can give orders
    casualties: float  # in all attempts
    defending: float
    siege: float  # in a defence, the time for which the enemy has yet to attack
    patrolling: float


# Fitted to scripted games: the log-odds of winning this attempt, and the margin of a win at the first.
_SUCCESS: Final = Outlook(1.5, 1.0, -0.3, -1.5, -1.0, -0.8, -1.0, -0.3, 1.0, 0.5, -0.3, -0.5, -1.5, 0.0)
_MARGIN: Final = Outlook(0.2, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.3, 0, 0, 0)
_SECOND_WIND: Final = 2.0  # what a reattempt adds to those odds
_LOSING_SCORE: Final = -0.7


def outlook(state: MissionState, goals: Goals) -> Outlook:
    turns = _turns_left(state)
    ours, theirs = state.side(True), state.side(False)
    patrol = state.patrol
    lacking = sum(demand.lacking(state) for demand in victory.demands(state))
    if patrol.route:
        lacking = len(patrol.route) - patrol.reached + (not patrol.objective_reached) + (not patrol.returned)
    power = distance = 0.0
    for unit in ours:
        if not unit.garrison:
            each = profile(unit).power * (0.6 if unit.pinned else 1)
            power += each
            distance += each * goals.distance(unit.place)
    blockers = others = 0.0
    for enemy in theirs:
        strength = (1 if enemy.good_order else 0.5) * (1 + 0.15 * (enemy.steps - 1))
        if enemy.place in goals.needed or enemy.place in goals.waypoints:
            blockers += strength
        else:
            others += strength
    lag = bool(lacking) * distance / max(1, power)
    power += sum(profile(unit).power for unit in state.away.values() if not unit.is_vehicle)
    earlier = sum(each["casualties"] for each in state.attempts[: state.attempt - 1])
    return Outlook(
        1.0,
        turns / 10,
        lacking / 10,
        min(3, lacking / (turns + 0.5)),
        min(3, 2 * lag / (turns + 0.5)),
        blockers / 3,
        min(3, blockers / (turns + 0.5)),
        others / 6,
        power / 12,
        sum(unit.role in HQ_ROLES and unit.good_order for unit in ours) / 6,
        (earlier + state.casualties) / 15,
        goals.defending,
        goals.defending * turns / 10,
        bool(patrol.platoon),
    )


def _turns_left(state: MissionState) -> int:
    """This one included, until its combat is over."""
    turns = state.scenario.mission.attempt(state.attempt).turns
    return turns - state.turn + (state.phase != TURN[-1])


def standing(state: MissionState) -> float:
    """The likely final score."""
    if not isinstance(state, CampaignState):
        return _forecast(state)[1]
    won, legs = state.tour.won, len(state.campaign.plan.legs)
    winning = [] if state.phase == BETWEEN_MISSIONS else [_forecast(state)[0]]
    winning += [_USUAL_WIN] * (legs - len(won) - len(winning))
    through = 1.0
    for chance in winning if state.campaign.mode.must_win else ():
        through *= chance
    return 0.75 * (2 * through - 1) + 0.25 * (2 * (sum(won) + sum(winning)) / legs - 1)


def _forecast(state: MissionState) -> tuple[float, float]:
    """The chance of winning the mission, and its likely score."""
    facts = outlook(state, Goals(state))
    odds = sum(weight * fact for weight, fact in zip(_SUCCESS, facts, strict=True))
    margin = sum(weight * fact for weight, fact in zip(_MARGIN, facts, strict=True))
    share = max(0, min(1, (1 + margin) / 2))
    now = _logistic(odds) if len(state.attempts) < state.attempt else float(state.attempts[-1]["won"])
    spare = patrols.attempts_allowed(state.scenario) - state.attempt
    if state.scenario.mission.patrol is not None:
        return _patrols(sum(each["won"] for each in state.attempts[: state.attempt - 1]), now, spare, state)
    later = (1 - now) * _logistic(max(-1, odds) + _SECOND_WIND * spare) if spare > 0 else 0.0
    rank = now / state.attempt + later / (state.attempt + 1)
    return now + later, 0.5 * (now + later + share * rank) + (1 - now - later) * _LOSING_SCORE


def _patrols(won: int, now: float, spare: int, state: MissionState) -> tuple[float, float]:
    """Most of them must succeed."""
    sent, winning = state.attempt + spare, 0.0
    for more in range(spare + 1):
        chance = comb(spare, more) * _USUAL_PATROL**more * (1 - _USUAL_PATROL) ** (spare - more)
        winning += chance * (now * (2 * (won + more + 1) > sent) + (1 - now) * (2 * (won + more) > sent))
    share = (won + now + spare * _USUAL_PATROL) / sent
    return winning, 0.75 * (2 * winning - 1) + 0.25 * (2 * share - 1)


def _logistic(odds: float) -> float:
    return 1 / (1 + exp(-max(-30, odds)))


POSITION_SIZE: Final = len(Outlook._fields) + 27


def describe(state: MissionState) -> list[float]:
    goals, danger, mission = Goals(state), Danger(state), state.scenario.mission
    ours, theirs = state.side(True), state.side(False)
    threats = [danger.threat(unit.place).lasting for unit in ours]
    hqs = {(unit.place, unit.cover) for unit in ours if unit.role in HQ_ROLES and unit.good_order}
    led = sum(profile(unit).power for unit in ours if (unit.place, unit.cover) in hqs)
    winning, likely = _forecast(state)
    return [
        *outlook(state, goals)[1:],
        standing(state),
        winning,
        likely,
        victory.progress(state),
        score.points(state) / 30,
        state.attempt - 1,
        patrols.attempts_allowed(state.scenario) - state.attempt,
        sum(each["won"] for each in state.attempts),
        isinstance(state, CampaignState),
        state.scenario.urban,
        sight.limited_visibility(state),
        mission.rows * mission.columns / 20,
        len(goals.holds) / 5,
        goals.farthest / 3,
        sum(place in state.contacts for place in goals.needed) / 8,
        sum(danger.contact_chance(place) for place in goals.open) / 4,
        len(state.mines) / 3,
        sum(unit.pinned for unit in ours) / 6,
        sum(unit.lat is not None for unit in ours) / 8,
        sum(unit.under_cover for unit in ours) / 12,
        sum(danger.odds(ncm).hit for ncm in threats if ncm is not None) / 3,
        led / 8,
        sum(state.ledger.saved.values()) / 8,
        sum(state.missions_fired.values()) / 5,
        sum(not unit.spotted for unit in theirs) / 3,
        sum(unit.role is Role.SPOTTER for unit in theirs) / 2,
        sum(unit.is_vehicle for unit in theirs) / 2,
        sum(unit.is_vehicle and unit.armed for unit in ours) / 3,
    ]
