"""The facts of a position that a commander works from. Nothing here is a judgement."""

from functools import cached_property
from typing import Final

from fof.games.nato import cities, surrender, zoc
from fof.games.nato.battle import odds, reaction
from fof.games.nato.decisions import Question
from fof.games.nato.movement.ground import MOVE
from fof.games.nato.movement.orders import is_in_play
from fof.games.nato.scenario.terms import NATO, Entry, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import ASSAULTING, WAITING, Unit, sector_of
from fof.hexes.sets import Hex, HexSet, first, has, only, set_of
from fof_agents.nato import mobility
from fof_agents.nato.forecast import Defense
from fof_agents.nato.geography import road_distances
from fof_agents.nato.mobility import STAY, Way
from fof_agents.nato.threats import Threats

LINK_UP: Final = 3  # hexes


class Situation:
    """A position as the deciding side sees it, with the moves that it has in mind as good as made.

    Units declared for a lift count as already landed.
    """

    def __init__(self, state: NatoState, decision: Question, dispersion: float = 0.0) -> None:
        self.state = state
        self.decision = decision
        self.side = decision.side
        self.enemy = 1 - decision.side
        self.board = state.board
        self.grid = state.board.grid
        self.turns_left = state.scenario.turns - state.turn  # after this one
        self.threats = Threats(state, decision.side, dispersion)
        self.commands = state.lift.ready[self.side].copy()
        self.intended: list[tuple[Way, Hex]] = []  # in the order in which they leave room for each other
        self._ways: dict[int, list[Way]] = {}
        self._supply: dict[tuple[object, ...], HexSet] = {}
        self._opened: dict[int, HexSet] = {}
        self._targets: dict[Hex, Defense] = {}

    @cached_property
    def forces(self) -> dict[int, Unit]:
        """The side's units on the map and in its boxes, by id."""
        state = self.state
        forces = {unit.id: unit for unit in state.roll(self.side, is_in_play)}
        for operation in state.lift.declared:
            if operation.unit in forces:
                forces[operation.unit] = self.landed(forces[operation.unit], operation.destination)
        return forces

    def landed(self, unit: Unit, hex_: Hex) -> Unit:
        """A unit as it would be in a hex, assaulting any enemy there."""
        return unit.at(hex_).marked(ASSAULTING) if hex_ in self.threats.stacks else unit.at(hex_)

    @cached_property
    def stacks(self) -> dict[Hex, list[Unit]]:
        stacks: dict[Hex, list[Unit]] = {}
        for unit in self.forces.values():
            stacks.setdefault(unit.hex, []).append(unit)
        return stacks

    def others_at(self, hex_: Hex, unit: Unit) -> list[Unit]:
        return [other for other in self.stacks.get(hex_, ()) if other.id != unit.id]

    def has_room(self, unit: Unit, hex_: Hex, also: int = 0, relieving: bool = False) -> bool:
        """Whether a unit could join a hex's stack, with so many more steps on their way to it.

        If it is `relieving`, those that can still drive off are expected to.
        """
        others = self.others_at(hex_, unit)
        if relieving:
            others = [other for other in others if all(way.verb != MOVE for way in self.ways(other))]
        if not unit.counter.is_maneuver:
            return all(
                other.counter.is_maneuver or other.counter.is_hq != unit.counter.is_hq for other in others
            )
        steps = sum([other.steps for other in others if other.counter.is_maneuver])
        return unit.steps + steps + also <= self.state.rules.stacking_limit

    def intend(self, way: Way, hex_: Hex) -> None:
        """Count a unit as settled in a hex, which may be its own."""
        unit = way.unit
        if way.verb != STAY:
            self.stacks[unit.hex] = self.others_at(unit.hex, unit)
            unit = self.forces[unit.id] = self.landed(unit, hex_)
            self.stacks.setdefault(hex_, []).append(unit)
            self.intended.append((way, hex_))
            if way.command is not None:
                self.commands[way.command] -= unit.steps
        self._ways[unit.id] = [Way(self.state, unit, STAY, unit.bit)]

    def ways(self, unit: Unit) -> list[Way]:
        """How a unit could still move in this phase; the first way is to stay."""
        if unit.id not in self._ways:
            holds_out = unit.side == NATO and unit.hex == self.board.west_berlin
            moves = [] if holds_out else mobility.ways_of(self.state, unit, self.decision)
            self._ways[unit.id] = [Way(self.state, unit, STAY, unit.bit), *moves]
        return self._ways[unit.id]

    def way_on_foot(self, unit: Unit, hex_: Hex) -> Way:
        return next(way for way in self.ways(unit) if way.verb in (STAY, MOVE) and has(way.reach, hex_))

    def is_settled(self, unit: Unit) -> bool:
        return len(self.ways(unit)) == 1

    @cached_property
    def own_cities(self) -> HexSet:
        return cities.controlled(self.state, self.side)

    @cached_property
    def enemy_cities(self) -> HexSet:
        return cities.controlled(self.state, self.enemy)

    @cached_property
    def garrisoned_cities(self) -> HexSet:
        return cities.garrisoned(self.state, self.side)

    @cached_property
    def defended(self) -> HexSet:
        """The hexes that could be attacked."""
        return odds.defended_hexes(self.state, self.side)

    @cached_property
    def danger_zone(self) -> HexSet:
        """The hexes that an enemy unit is within two of."""
        return self.grid.within(self.state.occupied(self.enemy), 2)

    @cached_property
    def tenable(self) -> HexSet:
        """Where a landing would not have to hold out for long."""
        if self.turns_left <= 1:
            return self.grid.all
        army = set_of(unit.hex for unit in self.forces.values() if unit.on_map and not unit.counter.flies)
        return self.grid.within(army, LINK_UP) | self.board.country[Nation.DENMARK]

    @cached_property
    def enemy_sites(self) -> HexSet:
        """The reserve sites at which the enemy still expects a unit."""
        due = [
            unit.counter.arrival
            for unit in self.state.units
            if unit.hex == WAITING and unit.side == self.enemy
        ]
        return set_of(each.hex for each in due if each.entry is Entry.RESERVE) & ~self.state.overrun_sites

    def distances_to(self, goal: Hex) -> list[int]:
        return self.distances_from(only(goal))

    def distances_from(self, hexes: HexSet) -> list[int]:
        return road_distances(self.state.scenario, hexes, surrender.ferry_user(self.state) == self.side)

    def start_of(self, unit: Unit) -> int:
        """A unit's hex, or the map edge by which it will come; in the Strategic Reserve, it has none."""
        sector = sector_of(unit.hex)
        return first(self.board.sectors[sector].edge) if sector else unit.hex

    def supplied_hexes(self, unit: Unit) -> HexSet:
        """Where a unit could draw all its supplies."""
        counter = unit.counter
        key = (counter.nation, counter.formation, counter.is_hq, counter.is_artillery, counter.steps)
        if key not in self._supply:
            state = self.state
            self._supply[key] = (
                tracing.hq_supply(state, counter) if counter.is_hq else tracing.combat_supply(state, unit)
            )
        return self._supply[key]

    def supplied_once_there(self, unit: Unit) -> HexSet:
        """The same, with the hexes of an enemy zone of control that it would open by standing there (8.5)."""
        if unit.id not in self._opened:
            hexes = self.supplied_hexes(unit)
            self._opened[unit.id] = hexes | self.board.passable.across(hexes) & zoc.ezoc(
                self.state, self.side
            )
        return self._opened[unit.id]

    def target(self, hex_: Hex) -> Defense:
        """An enemy hex, with the strongest unit that could react into it."""
        if hex_ not in self._targets:
            state, stacks = self.state, self.threats.stacks
            neighbors = [unit for place in self.grid.neighbours[hex_] for unit in stacks.get(place, ())]
            neighbors.sort(key=lambda unit: -unit.defense)
            helper = next(
                (unit for unit in neighbors if reaction.why_not_react(state, unit, hex_) is None), None
            )
            self._targets[hex_] = Defense(
                state, self.enemy, hex_, stacks.get(hex_, []) + ([helper] if helper else [])
            )
        return self._targets[hex_]
