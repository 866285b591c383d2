"""The Pact's axes of advance: a stretch of the Rhine for each Front, and Jutland for the Baltic Front."""

from functools import lru_cache
from typing import Final

from fof.core.luck import derive_seed
from fof.games.nato import headquarters, surrender
from fof.games.nato.battle import coordination
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import Nation
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex, HexSet, has, members, set_of
from fof_agents.nato.forecast import striking_power
from fof_agents.nato.geography import mainland, road_distances, west_bank
from fof_agents.nato.situation import Situation

# The cities near one of which each Front means to cross. Any other unit makes for the nearest stretch.
CROSSINGS: Final = {
    "BAF": ("Nijmegen",),
    "POF": ("Nijmegen", "Duisburg"),
    "NEGF": ("Duisburg", "Nijmegen", "Köln"),
    "BEF": ("Duisburg", "Köln"),
    "SEGF": ("Mainz", "Koblenz"),
    "CAF": ("Mannheim", "Mainz"),
    "CZF": ("Karlsruhe", "Mannheim", "Strasbourg"),
}
STRETCH: Final = 3  # hexes each way
JUTLAND_ARMIES: Final = ("2GT", "P1")  # lent to the Baltic Front where they may be (29.5.3)
STRONGPOINT: Final = 6  # defense strength
SIEGE_RANGE: Final = 8  # movement points
STORMING_ODDS: Final = 4  # before strikes and support
LARGEST_SIEGE: Final = 10  # units


class Axes:
    """With `probing`, the roads bend toward the gaps and weak spots in NATO's line."""

    def __init__(self, situation: Situation, probing: bool, scheme: int) -> None:
        self._scheme = scheme
        self.situation = situation
        stacks = situation.threats.stacks if probing else {}
        strong = set_of(hex_ for hex_ in stacks if sum(unit.defense for unit in stacks[hex_]) >= STRONGPOINT)
        self._obstacles = (situation.defended, strong) if probing else (0, 0)
        self._roads: dict[str, list[int]] = {}
        self._besiegers: dict[Hex, set[int]] = {}

    def road(self, unit: Unit) -> list[int]:
        """The movement points from each hex to a unit's objective."""
        front = "Jutland" if self._is_bound_for_jutland(unit) else unit.counter.formation
        if front not in self._roads:
            goals = self._jutland() if front == "Jutland" else self._crossing(front)
            self._roads[front] = road_distances(self.situation.state.scenario, goals, False, *self._obstacles)
        return self._roads[front]

    def besiegers(self, city: Hex) -> set[int]:
        """The nearest units of one Front that could storm a city. The rest pass it by."""
        if city not in self._besiegers:
            self._besiegers[city] = {unit.id for unit in self._siege_force(city)}
        return self._besiegers[city]

    def _siege_force(self, city: Hex) -> list[Unit]:
        situation, state = self.situation, self.situation.state
        distances, defense = situation.distances_to(city), situation.target(city)
        fighters = [unit for unit in situation.forces.values() if unit.on_map and unit.attack]
        near = [unit for unit in fighters if distances[unit.hex] <= SIEGE_RANGE]
        near.sort(key=lambda unit: distances[unit.hex])
        needed = defense.strength * (STORMING_ODDS - defense.shift) * has(situation.defended, city)
        for front in dict.fromkeys(front for unit in near for front in headquarters.fronts(state, unit)):
            force, strength = [], 0.0
            for unit in coordination.of_front(state, near, front)[:LARGEST_SIEGE]:
                force.append(unit)
                strength += striking_power(state, unit, city)
                if strength >= needed:
                    return force
        return []

    def _is_bound_for_jutland(self, unit: Unit) -> bool:
        counter, state = unit.counter, self.situation.state
        is_baltic = counter.formation in (headquarters.BALTIC_FRONT, headquarters.BALTIC_CORPS)
        is_lent = state.rules.baltic_front_adopts and counter.army in JUTLAND_ARMIES
        is_there = unit.bit & state.board.regions.baltap and counter.independent
        return bool((is_baltic or is_lent or is_there) and self._jutland())

    def _jutland(self) -> HexSet:
        situation = self.situation
        if surrender.has_surrendered(situation.state, Nation.DENMARK):
            return 0
        cities = surrender.cities_of(situation.state, Nation.DENMARK) & situation.enemy_cities
        return cities & mainland(situation.state.scenario) or cities

    def _crossing(self, front: str) -> HexSet:
        return _crossing(self.situation.state.scenario, front, self._scheme)


@lru_cache(maxsize=256)
def _crossing(scenario: Scenario, front: str, scheme: int) -> HexSet:
    board, bank, names = scenario.board, west_bank(scenario), CROSSINGS.get(front, ("",))
    name = names[derive_seed(front, scheme) % len(names)]
    city = set_of(hex_ for hex_ in members(board.cities) if board.city_at[hex_].name == name)
    return bank & board.grid.within(city, STRETCH) or bank
