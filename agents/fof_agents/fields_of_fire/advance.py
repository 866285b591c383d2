"""How hard the script must press, and towards which goal each part of the company is drawn."""

from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.communications import why_not_in_chain
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof_agents.fields_of_fire.doctrine import Doctrine
from fof_agents.fields_of_fire.goals import Goals
from fof_agents.fields_of_fire.profiles import profile

_PLATOON: Final = 3.0  # in squads


class Advance:
    def __init__(self, state: MissionState, doctrine: Doctrine, goals: Goals) -> None:
        self._state, self._doctrine, self._goals = state, doctrine, goals
        mission = state.scenario.mission
        turns = mission.attempt(state.attempt).turns
        self.turns_left = turns - state.turn
        self.lateness = state.turn / turns
        pressure = max(self.lateness, self._behind(goals.farthest)) ** 2
        pressure *= 1 if state.attempt > mission.reattempts else doctrine.first_attempt
        self.urgency = doctrine.resolve + doctrine.haste * pressure
        if goals.open:
            self.urgency *= 1 + doctrine.last_gasp * 0.5**self.turns_left
        power: dict[int, float] = {}
        self._leading: set[int] = set()
        for unit in state.side(True):
            power[unit.place] = power.get(unit.place, 0.0) + profile(unit).power * (not unit.garrison)
            if can_lead(unit):
                self._leading.add(unit.place)
        self._aims = self._share_out(power)
        self._lags: dict[tuple[int, int], float] = {}
        self._headways: dict[int, float] = {}
        self._flocks: dict[str, list[tuple[int, float]]] = {}
        self._gaps: list[tuple[int, int]] | None = None

    def _behind(self, cards: int) -> float:
        """How much of the time that is left it would take to cover them."""
        return min(1.0, self._doctrine.pace * cards / (self.turns_left + 1))

    def _share_out(self, power: dict[int, float]) -> dict[int, int]:
        """The goal for the units on each card: the nearest that others are not already seeing to."""
        goals = self._goals
        wanted = goals.open or goals.holds
        if not wanted:
            return {}
        crowding = {
            goal: self._doctrine.crowding * (0.5 if self._state.units_at(goal, False) else 1)
            for goal in wanted
        }
        detours, aims = dict.fromkeys(wanted, 0.0), {}
        for _, place in sorted([(goals.distance(place), place) for place in power]):
            costs = [(goals.moves(place, goal) or 1) + detours[goal] for goal in wanted]
            aim = aims[place] = wanted[costs.index(min(costs))]
            detours[aim] += crowding[aim] * power[place]
        return aims

    def lag(self, origin: int, place: int) -> float:
        """What it costs for a squad from `origin` to be on a card that is not beside its goal."""
        aim = self._aims.get(origin, place)
        value = self._lags.get((place, aim))
        if value is None:
            cards = max(0, self._goals.moves(place, aim) - 1)
            aside = abs(places.column_of(place) - places.column_of(aim))
            behind = max(0, abs(places.row_of(aim) - places.row_of(place)) - 1)
            pull = self._doctrine.pull * self.urgency * min(1, self.turns_left / max(1, cards))
            value = self._lags[place, aim] = pull * (0.8 * cards + 0.2 * behind + 0.05 * aside)
        return value

    def headway(self, place: int) -> float:
        """For being the first to come this near to a goal, while there is still time to reach it."""
        value = self._headways.get(place)
        if value is None:
            value = 0.0
            for goal, gap in self._distant_goals():
                if max(1, self._goals.moves(place, goal)) <= min(gap - 1, self.turns_left):
                    value = max(value, self._behind(gap) ** 2)
            value = self._headways[place] = self._doctrine.vanguard * self.urgency * value
        return value

    def following(self, hq: Unit, place: int) -> float:
        """For an HQ that is not needed where it is, to be near troops who have nobody to give them orders."""
        flocks = self._flocks.get(hq.id)
        if flocks is None:
            idle = self._goals.open and self.turns_left and not self._relying_on(hq, hq.place)
            cards = [(card, self._relying_on(hq, card)) for card in self._leading] if idle else []
            flocks = self._flocks[hq.id] = [
                (card, min(1, power / _PLATOON)) for card, power in cards if power
            ]
        if not flocks:
            return 0.0
        draw = max([size * 0.5 ** self._goals.moves(place, card) for card, size in flocks])
        return self._doctrine.rejoin * self.urgency * draw

    def _relying_on(self, hq: Unit, place: int) -> float:
        """The power of those on a card who would obey an HQ, and have no other there."""
        stack = self._state.units_at(place, True)
        others = [unit for unit in stack if profile(unit).commands and unit.id != hq.id]
        if any(other.role is not Role.PLT_HQ for other in others):
            return 0.0
        led = [other.platoon for other in others]
        troops = [unit for unit in stack if unit.platoon not in led and can_lead(unit)]
        return sum([profile(unit).power for unit in troops if why_not_in_chain(hq, unit) is None])

    def _distant_goals(self) -> list[tuple[int, int]]:
        """Those that nobody could enter next, each with its distance from the nearest who is fit to go."""
        if self._gaps is None:
            goals = self._goals
            gaps = [
                (goal, min([goals.moves(place, goal) for place in self._leading], default=0))
                for goal in goals.open
            ]
            self._gaps = [(goal, gap) for goal, gap in gaps if gap > 1]
        return self._gaps


def can_lead(unit: Unit) -> bool:
    """Whether it would go on to any card, and could do something there."""
    return unit.bold and not (unit.garrison or unit.is_vehicle) and profile(unit).power > 0
