"""A mission's goal, the points for ground taken (12.1), and how a mission ends."""

from collections.abc import Callable
from typing import NamedTuple

from fof.core.result import Outcome, Result
from fof.games.fields_of_fire import places, score
from fof.games.fields_of_fire.defence import route
from fof.games.fields_of_fire.mission_tables import GroundPoints
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import PcLetter
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout


def is_cleared(state: MissionState, place: int) -> bool:
    """1.2.6: a card of the mission's own map with neither a PC marker nor an enemy unit."""
    return layout.in_bounds(state, place) and place not in state.contacts and not state.units_at(place, False)


def is_secured(state: MissionState, place: int | None) -> bool:
    """1.2.6: cleared, and held by a friendly unit."""
    return place is not None and is_cleared(state, place) and bool(state.units_at(place, True))


class Demand(NamedTuple):
    """Part of a mission's goal: `needed` of `cards` must be secured, or else just cleared."""

    cards: list[int]
    needed: int
    secure: bool
    objective: str = ""  # which one, if it is one

    def test(self) -> Callable[[MissionState, int], bool]:
        return is_secured if self.secure else is_cleared

    def unmet(self, state: MissionState) -> list[int]:
        return [place for place in self.cards if not self.test()(state, place)]

    def lacking(self, state: MissionState) -> int:
        """How many more cards it needs."""
        return max(0, self.needed - len(self.cards) + len(self.unmet(state)))


def rows_to_clear(state: MissionState) -> list[int]:
    """The cards that the mission names to be cleared, by their rows or one by one."""
    mission = state.scenario.mission
    rows = [place for row in mission.rows_to_clear for place in layout.row_places(state, row)]
    return [*rows, *places.area(mission.goal.clear)]


def demands(state: MissionState) -> list[Demand]:
    """All that the mission's goal asks for. A patrol with a route is judged by that alone."""
    mission, controls = state.scenario.mission, state.controls
    goal = mission.goal
    if mission.patrol is not None and mission.patrol.route_points:
        return []
    wanted = []
    if controls.primary is not None:
        wanted.append(Demand([controls.primary], 1, not goal.clear_objective, "primary"))
    if controls.secondary is not None and mission.secondary_row:
        wanted.append(Demand([controls.secondary], 1, True, "secondary"))
    for cards, secure in ((rows_to_clear(state), False), (list(places.area(goal.secure)), True)):
        wanted.append(Demand(cards, len(cards), secure))
    top = state.sector.line if goal.behind_line else layout.last_row(state)
    field = [place for place in layout.map_places(state) if places.row_of(place) <= top]
    marked = [place for place in field if place in state.sector.letters]  # 1.2.6: only these can be Cleared
    wanted += [Demand(marked, goal.clear_count, False), Demand(field, goal.secure_count, True)]
    return [demand for demand in wanted if demand.needed]


def shortfalls(state: MissionState) -> list[str]:
    """What still stands between the company and its mission, in words."""
    unmet = [_shortfall(state, demand) for demand in demands(state) if demand.lacking(state)]
    return route.shortfalls(state) or unmet


def _shortfall(state: MissionState, demand: Demand) -> str:
    done = "secured" if demand.secure else "cleared"
    if demand.objective:
        return f"the {demand.objective} objective is not {done}"
    if demand.needed != len(demand.cards):
        return f"the cards {done} are {demand.lacking(state)} short of {demand.needed}"
    names = [places.name(place) for place in demand.unmet(state)]
    return f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} not {done}"


def progress(state: MissionState) -> float:
    """The share of the mission's cards that are as they must be. An objective counts as a whole row."""
    met = whole = 0
    for demand in demands(state):
        weight = state.scenario.mission.columns if demand.objective else 1
        met += weight * (demand.needed - demand.lacking(state))
        whole += weight * demand.needed
    return met / whole if whole else 0.0


def _controls(state: MissionState) -> dict[int | None, Task]:
    controls = state.controls
    return {
        controls.attack_position: Task.ATTACK_POSITION,
        controls.secondary: Task.SECONDARY_OBJECTIVE,
        controls.primary: Task.PRIMARY_OBJECTIVE,
    }


def credit_cleared_cards(state: MissionState) -> None:
    """Award the points for each cleared card that is no objective, once in a mission."""
    special = _controls(state) if state.scenario.mission.points.has_objectives else {}
    for place in layout.map_places(state):
        if place in state.credited or place in special or not is_cleared(state, place):
            continue
        state.credited.append(place)
        if place in state.sector.letters:  # a marker that went unseen counts as the least
            score.award(state, score.CLEARING[state.sector.letters[place] or PcLetter.C])
        earned = [each.points for each in state.scenario.mission.points.ground if _earns(state, each, place)]
        score.award(state, Task.GROUND, sum(earned))


def _earns(state: MissionState, award: GroundPoints, place: int) -> bool:
    if award.cards and place not in places.area(award.cards):
        return False
    return not award.secured or is_secured(state, place)


def _credit_objectives(state: MissionState) -> None:
    """An objective or the attack position earns nothing unless it is held; a patrol's need only be clear."""
    points = state.scenario.mission.points
    for place, task in _controls(state).items() if points.has_objectives else ():
        if place is None or place in state.credited:
            continue
        if is_cleared(state, place) if points.objective_cleared else is_secured(state, place):
            state.credited.append(place)
            score.award(state, Task.OBJECTIVE_CLEARED if points.objective_cleared else task)


def _credit_strongpoints(state: MissionState) -> None:
    """12.1: an area is cleared once the enemy has left it, whoever holds the rest of its card."""
    for place in layout.map_places(state):
        for cover in state.covers.get(place, ()):
            if cover.manned and all(unit.friendly for unit in covers.occupants(state, place, cover.name)):
                score.award_strongpoint(state, cover)
                covers.change_cover(state, place, cover.name, manned=False)


def tally_attempt(state: MissionState) -> None:
    """3.9: award the points for ground taken and for success, and record the attempt."""
    credit_cleared_cards(state)
    _credit_objectives(state)
    _credit_strongpoints(state)
    missing = shortfalls(state)
    if not missing:
        score.award(state, Task.SUCCESS)
    record = {
        "mission": state.scenario.id,
        "attempt": state.attempt,
        "won": not missing,
        "points": score.points(state) - sum(each["points"] for each in state.attempts),
        "casualties": state.casualties,
    }
    state.attempts += (record,)
    state.record("attempt_over", shortfalls=missing, **record)


def result(state: MissionState) -> Result:
    """A win is ranked by its points, its losses and its attempts, and a loss mostly by how near it came."""
    missing, earned = shortfalls(state), score.points(state)
    kept = spared(state.scenario, sum(each["casualties"] for each in state.attempts))
    tally = f"{earned} point{'' if earned == 1 else 's'} earned"
    if state.patrol.platoon:
        won, sent = sum(each["won"] for each in state.attempts), len(state.attempts)
        outcome, share = Outcome.WIN if 2 * won > sent else Outcome.LOSS, won / sent * (1 + kept) / 2
        reason = f"Patrols accomplished: {won} of {sent} ({tally})."
    elif missing:
        outcome, share = Outcome.LOSS, progress(state) * (3 + kept) / 4
        reason = f"Mission failed: {'; '.join(missing)} ({tally})."
    else:
        outcome, share = Outcome.WIN, (min(1, earned / par(state)) + kept) / 2 / state.attempt
        reason = f"Mission accomplished on attempt {state.attempt} ({tally})."
    return Result(state.scenario.sides, outcome, 2 * share - 1, reason, state.attempts)


def spared(scenario: Scenario, casualties: float) -> float:
    """1 with no casualties, down to 0 with half of the company's steps."""
    kinds = [scenario.unit_types[line.type] for line in scenario.company.units]
    return max(0.0, 1 - 2 * casualties / max(1, sum(kind.steps for kind in kinds if kind.vehicle is None)))


def par(state: MissionState) -> int:
    """A fine score: twice what the ground alone can earn."""
    table = state.scenario.mission.points
    everywhere = len(layout.map_places(state))
    cards = sum(table.cleared.get(letter or PcLetter.C, 0) for letter in state.sector.letters.values())
    cards += sum(each.points * (len(places.area(each.cards)) or everywhere) for each in table.ground)
    objectives = table.primary_objective + table.secondary_objective + table.attack_position
    return max(1, 2 * (cards + objectives + table.objective_cleared + table.success))
