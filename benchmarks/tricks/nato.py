"""NATO players with a single trick, for either side. The script fights their battles and does the rest.

fof arena nato/baltap-1983 script benchmarks.tricks.nato:MassedThrust
"""

from abc import ABC, abstractmethod

from fof.core.action import Action
from fof.core.catalog import load_scenario
from fof.core.view import View
from fof.games.nato import cities
from fof.games.nato.movement.air_sea import AIRLIFT, SEALIFT
from fof.games.nato.movement.ground import MOVE, TAKE_RESERVE
from fof.games.nato.movement.helicopters import INSERT
from fof.games.nato.movement.orders import TO, ChooseHex, Orders
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.state import NatoState, position_of
from fof.games.nato.units import Unit
from fof.hexes.sets import HexSet, members, set_of
from fof_agents.games import ScriptAgent
from fof_agents.nato.geography import UNREACHABLE, road_distances, west_bank
from fof_agents.nato.mobility import ways_of


class Trick(ABC):
    """Each unit that has a goal goes as near to it as it can."""

    verbs: tuple[str, ...] = (MOVE,)

    def __init__(self, scenario: str, seed: int) -> None:
        self._script = ScriptAgent(load_scenario(scenario), seed)

    @abstractmethod
    def goal(self, state: NatoState, unit: Unit) -> HexSet:
        """The hexes that a unit makes for, or none to leave it to the script."""

    def act(self, view: View) -> Action:
        state, decision = position_of(view), view.decision
        if isinstance(decision, Orders):
            return self._order(view, decision)
        if isinstance(decision, ChooseHex) and (goal := self.goal(state, state.units[decision.unit])):
            distances = road_distances(state.scenario, goal, True)
            moves = [action for action in view.legal_actions() if action.kind == TO]
            if moves:
                return min(moves, key=lambda action: distances[state.board.hex(action.target)])
        return self._script.act(view)

    def _order(self, view: View, orders: Orders) -> Action:
        state, others = position_of(view), []
        for action in view.legal_actions():
            is_march = action.kind in (*self.verbs, TAKE_RESERVE)
            goal = self.goal(state, unit := state.named(action.target)) if is_march else 0
            if not goal:
                others.append(action)
            elif action.kind in self.verbs and _gets_nearer(state, unit, orders, action.kind, goal):
                return action
        return self._script.act(view.offering(others))


def _gets_nearer(state: NatoState, unit: Unit, orders: Orders, verb: str, goal: HexSet) -> bool:
    distances = road_distances(state.scenario, goal, True)
    here = distances[unit.hex] if unit.on_map else UNREACHABLE
    ways = [way for way in ways_of(state, unit, orders) if way.verb == verb]
    return any(distances[hex_] < here for way in ways for hex_ in members(way.hexes))


def _first_to_take(state: NatoState, side: int, *names: str) -> HexSet:
    """The first of these cities that is in play and the enemy's."""
    hostile = members(cities.controlled(state, 1 - side))
    found = (set_of(hex_ for hex_ in hostile if state.board.city_at[hex_].name == name) for name in names)
    return next(filter(None, found), 0)


class FallBack(Trick):
    """NATO goes straight to the Rhine, or in BALTAP into its cities. The Pact keeps to its own."""

    def goal(self, state: NatoState, unit: Unit) -> HexSet:
        if not unit.counter.is_maneuver:
            return 0
        is_north = unit.bit & state.board.regions.baltap
        rhine = west_bank(state.scenario) if unit.side == NATO and not is_north else 0
        line = (rhine or cities.controlled(state, unit.side)) & unit.counter.area
        others = [
            other for other in state.units_of(unit.side) if other.counter.is_maneuver and other.id != unit.id
        ]
        if unit.bit & line and not any(other.hex == unit.hex and other.id < unit.id for other in others):
            return unit.bit
        unmanned = line & ~set_of(other.hex for other in others)
        return (unmanned & state.board.grid.within(unit.bit, 8) if not rhine else unmanned) or line


class MassedThrust(Trick):
    """Every unit that can attack makes for one city after another."""

    def goal(self, state: NatoState, unit: Unit) -> HexSet:
        if not unit.attack or unit.counter.territorial or not unit.on_map:
            return 0
        rhine = west_bank(state.scenario)
        if unit.side == NATO:
            return _first_to_take(state, NATO, "Erfurt", "Halle", "Schwerin", "Rostock")
        if rhine:
            return _first_to_take(state, WP, "Frankfurt", "Mainz") or rhine
        return _first_to_take(
            state, WP, "Lübeck", "Hamburg", "Kiel", "Flensburg", "Esbjerg", "Århus", "Ålborg"
        )


class RearLanding(Trick):
    """All that can fly or sail lands together, far behind the front. NATO's cavalry and tanks raid too."""

    verbs = (AIRLIFT, SEALIFT, INSERT, MOVE)

    def goal(self, state: NatoState, unit: Unit) -> HexSet:
        counter, is_war = unit.counter, west_bank(state.scenario) != 0
        is_raider = unit.side == NATO and counter.armor and unit.bit & state.board.regions.baltap
        if not unit.attack or not (counter.flies or counter.marine or is_raider):
            return 0
        if unit.side == NATO:
            city = _first_to_take(state, NATO, "Rostock", "Schwerin", "Szczecin")
        elif is_war and counter.flies:
            city = _first_to_take(state, WP, "Arnhem", "Nijmegen", "Utrecht", "Amsterdam")
        else:
            city = _first_to_take(state, WP, "Copenhagen", "Odense", "Århus", "Ålborg")
        return state.board.grid.within(city, 1) & state.board.land
