"""The cards that the mission still needs, and the ways to them."""

from typing import Final

from fof.games.fields_of_fire import places, victory
from fof.games.fields_of_fire.defence import route
from fof.games.fields_of_fire.mission_tables import MissionKind
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import SpecialRule
from fof.games.fields_of_fire.terrain import layout, sight

_SPARE_CARDS: Final = 2  # beyond the number that a mission asks for, against losing some
_FIGHT: Final = 2


class Goals:
    def __init__(self, state: MissionState) -> None:
        self._state = state
        self._no_diagonals = state.scenario.has(SpecialRule.NO_DIAGONAL_MOVES)
        self._held = list(dict.fromkeys(unit.place for unit in state.side(True) if not unit.garrison))
        self.defending = state.scenario.mission.kind is MissionKind.DEFENSIVE
        self.holds: list[int] = []  # to be cleared, and occupied at the end
        self.needed: list[int] = []  # those, and the cards that need only be cleared
        for demand in victory.demands(state):
            cards = self._pick(demand)
            self.needed += cards
            self.holds += cards if demand.secure else []
        self.open = [place for place in self.needed if not self._is_met(place)]
        self.waypoints = self._find_waypoints()  # a patrol must enter one of these next
        self.open += self.waypoints
        self.farthest = max(map(self._work, self.open), default=0)
        self.approaches = [] if self.defending else self._find_approaches()
        self.blocking = {*self.needed, *self.approaches, *self.waypoints}  # an enemy on one is in the way
        blockers = {unit.place for unit in state.side(False)} & self.blocking
        self.beside_blockers = {near for place in blockers for near in places.neighbours(place)}
        self._distances: dict[int, int] = {}

    def moves(self, origin: int, place: int) -> int:
        """How many moves it takes from one card to another."""
        if not self._no_diagonals:
            return places.distance(origin, place)
        rows = abs(places.row_of(place) - places.row_of(origin))
        return rows + abs(places.column_of(place) - places.column_of(origin))

    def distance(self, place: int) -> int:
        """To the nearest goal that is still open, or else to the nearest card to be held."""
        cards = self._distances.get(place)
        if cards is None:
            goals = self.open or self.holds
            cards = self._distances[place] = min([self.moves(place, goal) for goal in goals], default=0)
        return cards

    def _moves_from_company(self, place: int) -> int:
        return min((self.moves(held, place) for held in self._held), default=0)

    def _work(self, goal: int) -> int:
        """In cards of advance. A hit seldom removes an enemy: he is broken, and then captured (3.5.1)."""
        return self._moves_from_company(goal) + _FIGHT * bool(self._state.units_at(goal, False))

    def _find_waypoints(self) -> list[int]:
        state = self._state
        if not state.patrol.route or state.patrol.returned:
            return []
        point = route.next_goal(state)
        return layout.row_places(state, state.sector.line) if point is None else [point]

    def reaches_waypoint(self, origin: int, place: int) -> bool:
        homeward = len(self.waypoints) > 1
        return place in self.waypoints and (
            places.row_of(origin) > places.row_of(place) if homeward else origin != place
        )

    def _pick(self, demand: victory.Demand) -> list[int]:
        """Where any so many cards will do, those that are easiest to have at the end."""
        if demand.needed == len(demand.cards):
            return demand.cards
        position = self._state.scenario.mission.position
        perimeter = (
            places.area(position.cards) if position is not None and position.confined else demand.cards
        )
        cards = [place for place in demand.cards if place in perimeter]
        return sorted(cards, key=lambda place: self._difficulty(place, demand))[
            : demand.needed + _SPARE_CARDS
        ]

    def _difficulty(self, place: int, demand: victory.Demand) -> tuple[float, int]:
        state = self._state
        if not demand.secure and victory.is_cleared(state, place):
            return -1, place
        opposed = 1.5 * len(state.units_at(place, False)) + 2 * (place in state.mines)
        return self._moves_from_company(place) + opposed - 0.1 * sight.concealment(state, place), place

    def _is_met(self, place: int) -> bool:
        """A defence's markers come and go with each turn, so they do not count."""
        state = self._state
        if state.units_at(place, False) or (place in state.contacts and not self.defending):
            return False
        return place not in self.holds or bool(state.units_at(place, True))

    def _find_approaches(self) -> list[int]:
        """The cards still to be cleared that would bring the company nearer to a goal out of its reach."""
        state = self._state
        secure = [place for place in self._held if place not in state.contacts] or self._held
        unknown = [
            place for place in (*state.contacts, *state.stacks()) if not victory.is_cleared(state, place)
        ]
        unknown = [place for place in dict.fromkeys(unknown) if layout.in_bounds(state, place)]
        approaches: list[int] = []
        for goal in self.open:
            nearest = min((self.moves(place, goal) for place in secure), default=0)
            nearer = [place for place in unknown if 0 < self.moves(place, goal) < nearest]
            at_hand = [place for place in nearer if any(self.moves(place, each) <= 1 for each in secure)]
            if not any(place in self.needed for place in at_hand):
                approaches += nearer
        return [place for place in dict.fromkeys(approaches) if place not in self.needed]
