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

_USUAL_WIN: Final = 0.9  # the chance of winning a campaign's later mission
_USUAL_PATROL: Final = 0.8
_USUALLY_SPARED: Final = 0.7
_CASUALTIES: Final = 15  # that make one of an outlook's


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


# Fitted to scripted games: the log-odds of winning this attempt, and the casualties that it has yet to cost.
_SUCCESS: Final = Outlook(1.87, -0.23, 0, -1.19, -0.4, -0.49, -1.25, 0, 0.11, 0.87, -0.62, 0.37, -2.48, -0.58)
_TOLL: Final = Outlook(-0.65, 6.38, 1.6, -0.47, 0.1, 0.96, 0, 1.09, 0.31, -0.59, -0.58, -1.3, 4.92, -1.83)
_SECOND_WIND: Final = 3.0  # what the chance of a reattempt adds to those odds
_GROUND_POINTS: Final = 0.4  # the share of par that a win earns once its attempt is tallied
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
        (earlier + state.casualties) / _CASUALTIES,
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
    return _score(through, (sum(won) + sum(winning)) / legs * (1 + _USUALLY_SPARED) / 2)


def _forecast(state: MissionState) -> tuple[float, float]:
    """The chance of winning the mission, and its likely score."""
    facts = outlook(state, Goals(state))
    odds = _weighed(_SUCCESS, facts)
    now = _logistic(odds) if len(state.attempts) < state.attempt else float(state.attempts[-1]["won"])
    kept = victory.spared(state.scenario, _CASUALTIES * facts.casualties + max(0, _weighed(_TOLL, facts)))
    spare = patrols.attempts_allowed(state.scenario) - state.attempt
    if state.scenario.mission.patrol is not None:
        winning, share = _patrols(state, now, spare)
        return winning, _score(winning, share * (1 + kept) / 2)
    points = score.points(state) / victory.par(state) + _GROUND_POINTS * (not state.attempts)
    later = (1 - now) * _logistic(max(-1, odds) + _SECOND_WIND) if spare > 0 else 0.0
    rank = (min(1, points) + kept) / 2 * (now / state.attempt + later / (state.attempt + 1))
    return now + later, 0.5 * (now + later + rank) + (1 - now - later) * _LOSING_SCORE


def _patrols(state: MissionState, now: float, spare: int) -> tuple[float, float]:
    """The chance that most of them succeed, and the share that will."""
    won = sum(each["won"] for each in state.attempts[: state.attempt - 1])
    sent, winning = state.attempt + spare, 0.0
    for more in range(spare + 1):
        chance = comb(spare, more) * _USUAL_PATROL**more * (1 - _USUAL_PATROL) ** (spare - more)
        winning += chance * (now * (2 * (won + more + 1) > sent) + (1 - now) * (2 * (won + more) > sent))
    return winning, (won + now + spare * _USUAL_PATROL) / sent


def _score(winning: float, share: float) -> float:
    return 0.75 * (2 * winning - 1) + 0.25 * (2 * share - 1)


def _weighed(weights: Outlook, facts: Outlook) -> float:
    return sum(weight * fact for weight, fact in zip(weights, facts, strict=True))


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
