"""Units, hexes and placements as numbers of about unit size, for the network."""

from functools import cached_property, reduce
from operator import or_
from typing import Final

from fof.games.nato import airspace, cities, headquarters, zoc
from fof.games.nato.battle import attackers, odds
from fof.games.nato.movement.orders import Orders
from fof.games.nato.scenario.terms import NATO
from fof.games.nato.units import (
    ASSAULTING,
    MOVED,
    NO_COMBAT_SUPPLY,
    NO_MOVEMENT_SUPPLY,
    ON_TRAIN,
    SHAKEN,
    Unit,
)
from fof.hexes.sets import Hex, HexSet, has, members, set_of
from fof_agents.nato.forecast import Defense, ring_shift
from fof_agents.nato.geography import west_bank
from fof_agents.nato.mobility import STAY, Way
from fof_agents.nato.situation import Situation

UNIT_FACTS: Final = 17
HEX_FACTS: Final = 20
PLACEMENT_FACTS: Final = 17
PROSPECT_FACTS: Final = 2 * PLACEMENT_FACTS

STRENGTH: Final = 8  # a division
MOST_HEXES: Final = 60  # of a unit's destinations; beyond that, an even sample stands for them
HALF_AS_NEAR: Final = 6  # movement points


class Facts:
    """Remembers what it has worked out, since the actions of a decision share much."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.state = situation.state
        self._reaches: dict[int, HexSet] = {}
        self._subordinates: dict[int, list[Unit]] = {}
        self._attacks: dict[tuple[int, Hex, float, bool], list[float]] = {}
        self._defenses: dict[tuple[object, ...], list[float]] = {}
        self._mustered: dict[Hex, list[tuple[Unit, bool]]] = {}
        self._placements: dict[tuple[int, Hex, str], list[float]] = {}

    def of_unit(self, unit: Unit | None) -> list[float]:
        if unit is None:
            return [0.0] * UNIT_FACTS
        counter = unit.counter
        return [
            1 if unit.side == self.situation.side else -1,
            unit.attack / 4,
            unit.defense / 3,
            unit.movement / 5,
            unit.steps - 1,
            counter.is_hq,
            counter.support_range / 6,
            counter.hard,
            counter.armor,
            counter.airborne,
            counter.marine,
            unit.in_box,
            unit.has(MOVED),
            unit.has(SHAKEN),
            unit.has(NO_MOVEMENT_SUPPLY),
            unit.has(NO_COMBAT_SUPPLY),
            unit.has(ON_TRAIN),
        ]

    def of_hex(self, hex_: Hex) -> list[float]:
        if hex_ < 0:
            return [0.0] * HEX_FACTS
        situation, state = self.situation, self.state
        friends, foes = situation.stacks.get(hex_, []), state.units_at(hex_, situation.enemy)
        line, along = situation.grid.centre(hex_)
        return [
            line / 15 - 1,
            along / 15 - 2,
            odds.ground(state, hex_).shift,
            self.points(hex_),
            has(self._decisive, hex_),
            has(situation.own_cities, hex_) - has(situation.enemy_cities, hex_),
            has(situation.garrisoned_cities, hex_),
            has(state.home_cities[NATO], hex_),
            has(state.board.coastal, hex_),
            has(self._ezoc, hex_),
            has(self._hostile_sky, hex_),
            has(situation.enemy_sites, hex_),
            has(state.combat.markers, hex_),
            sum(unit.steps for unit in friends) / 2,
            sum(unit.attack for unit in friends) / STRENGTH,
            sum(unit.has(NO_MOVEMENT_SUPPLY | NO_COMBAT_SUPPLY) for unit in friends),
            sum(unit.steps for unit in foes) / 2,
            sum(unit.attack for unit in foes) / STRENGTH,
            sum(unit.defense for unit in foes) / 4,
            situation.threats.against(hex_) / (2 * STRENGTH),
        ]

    def points(self, hex_: Hex) -> float:
        return cities.value(self.state, hex_) / 2

    @cached_property
    def _decisive(self) -> HexSet:
        """The cities that count toward a surrender."""
        state, hexes = self.state, 0
        for nation in state.rules.surrender_at:
            if nation not in state.surrendered:
                hexes |= state.board.country[nation] & state.home_cities[NATO]
        return hexes

    @cached_property
    def _ezoc(self) -> HexSet:
        return zoc.ezoc(self.state, self.situation.side)

    @cached_property
    def _hostile_sky(self) -> HexSet:
        return airspace.enemy(self.state, self.situation.side)

    def of_placement(self, unit: Unit, hex_: Hex, verb: str) -> list[float]:
        """A unit in a hex that it reaches in this way: its risk, its defense, its attack and its bearings."""
        if hex_ < 0:
            return [0.0] * PLACEMENT_FACTS
        key = (unit.id, hex_, verb)
        if key not in self._placements:
            situation = self.situation
            self._placements[key] = [
                1.0,
                3 * self._way(unit, verb).risk(hex_),
                has(situation.supplied_hexes(unit), hex_),
                self.points(hex_) * has(situation.enemy_cities, hex_),
                *self._defense(unit, hex_),
                *self._best_attack(unit, hex_),
                *self._bearings(hex_),
                self._command(unit, hex_),
            ]
        return self._placements[key]

    def _way(self, unit: Unit, verb: str) -> Way:
        ways = self.situation.ways(unit) if verb != STAY else []
        return next((way for way in ways if way.verb == verb), None) or Way(self.state, unit, verb, 0)

    def of_prospects(self, unit: Unit, verb: str) -> list[float]:
        """For an order that names a unit: how far its destinations range above and below where it is."""
        if not isinstance(self.situation.decision, Orders):
            return [0.0] * PROSPECT_FACTS
        hexes = members(self._way(unit, verb).hexes)
        rows = [self.of_placement(unit, hex_, verb) for hex_ in hexes[:: 1 + len(hexes) // MOST_HEXES]]
        if not rows:
            return [0.0] * PROSPECT_FACTS
        columns = list(zip(zip(*rows, strict=True), self.of_placement(unit, unit.hex, STAY), strict=True))
        return [max(values) - now for values, now in columns] + [min(values) - now for values, now in columns]

    def _defense(self, unit: Unit, hex_: Hex) -> list[float]:
        """Against all that the enemy could bring: each side's losses, and the city points saved."""
        situation = self.situation
        is_own_city = has(situation.own_cities, hex_)
        threat = max(situation.threats.against(hex_), situation.threats.landing * is_own_city)
        if not threat:
            return [0.0, 0.0, 0.0]
        others = situation.others_at(hex_, unit)
        place = hex_ if others or hex_ in situation.board.city_at else situation.board.terrain[hex_]
        key = (unit.id, place, threat)
        if key not in self._defenses:
            held = Defense(self.state, situation.side, hex_, [*others, unit]).against(threat)
            kills, falls = 0.0, 1.0
            if others or has(situation.garrisoned_cities, hex_):
                without = Defense(self.state, situation.side, hex_, others).against(threat)
                kills, falls = without.kills, without.cleared
            saved = (falls - held.cleared) * self.points(hex_) * (1 + has(self._decisive, hex_)) * is_own_city
            self._defenses[key] = [held.kills - kills, held.losses, saved]
        return self._defenses[key]

    def _best_attack(self, unit: Unit, hex_: Hex) -> list[float]:
        """Of the enemy hexes in reach from there, the most in each respect."""
        situation = self.situation
        targets = situation.grid.disc(hex_, 1) & situation.defended if unit.attack else 0
        rows = [[0.0] * 5]
        if targets:
            there = unit if hex_ == unit.hex else situation.landed(unit, hex_)
            for target in members(targets):
                if attackers.why_not_attack(self.state, there, target) is None:
                    rows.append(self._attack(there, target))
        return [max(values) for values in zip(*rows, strict=True)]

    def _attack(self, there: Unit, target: Hex) -> list[float]:
        """The chance of attacking without loss: with the units in place, for this one, and with all."""
        situation, grid = self.situation, self.situation.grid
        mustered = [(unit, placed) for unit, placed in self.muster(target) if unit.id != there.id]
        ring = grid.disc(there.hex, 1) if not there.has(ASSAULTING) else 0
        for unit, placed in mustered:
            ring |= grid.disc(unit.hex, 1) if placed else 0
        own = odds.attack_strength(self.state, there, target).value
        key = (there.id, target, own, not grid.around[target] & ~ring)
        if key not in self._attacks:
            defense = situation.target(target)
            shift = ring_shift(self.state, situation.side, target) if key[-1] else 0
            ready = sum(unit.attack for unit, placed in mustered if placed)
            now = 1 - defense.against(ready + own, shift).losses
            before = 1 - defense.against(ready).losses if ready else 0.0
            at_most = 1 - defense.against(own + sum(unit.attack for unit, _ in mustered), shift).losses
            stake = self.points(target) * (1 + has(self._decisive, target))
            self._attacks[key] = [now, now - before, at_most, at_most * stake, ready / STRENGTH]
        return self._attacks[key]

    def muster(self, target: Hex) -> list[tuple[Unit, bool]]:
        """The units that could get next to an enemy hex in this phase, and whether each is already there."""
        if target not in self._mustered:
            situation = self.situation
            area = situation.board.passable.across(1 << target) | 1 << target
            self._mustered[target] = [
                (unit, unit.bit & area != 0)
                for unit in situation.forces.values()
                if unit.attack and self._reach(unit) & area
            ]
        return self._mustered[target]

    def _reach(self, unit: Unit) -> HexSet:
        if unit.id not in self._reaches:
            self._reaches[unit.id] = reduce(or_, [way.hexes for way in self.situation.ways(unit)])
        return self._reaches[unit.id]

    def _bearings(self, hex_: Hex) -> list[float]:
        """The nearness of a city that scores, one toward a surrender, one of ours at risk, and the Rhine."""
        return [HALF_AS_NEAR / (HALF_AS_NEAR + table[hex_]) for table in self._landmarks]

    @cached_property
    def _landmarks(self) -> list[list[int]]:
        situation = self.situation
        scoring = situation.enemy_cities & self.state.home_cities[NATO]
        at_risk = [hex_ for hex_ in members(situation.own_cities) if situation.threats.against(hex_)]
        groups = (scoring, scoring & self._decisive, set_of(at_risk), west_bank(self.state.scenario))
        return [situation.distances_from(group) for group in groups]

    def _command(self, hq: Unit, hex_: Hex) -> float:
        """How near an HQ would be to its subordinates, each counted by its attack strength."""
        if not hq.counter.is_hq:
            return 0.0
        if hq.id not in self._subordinates:
            forces = self.situation.forces.values()
            self._subordinates[hq.id] = [
                unit for unit in forces if headquarters.is_subordinate(self.state, unit, hq)
            ]
        units, reach, grid = self._subordinates[hq.id], hq.counter.support_range, self.situation.grid
        nearness = sum(unit.attack * reach / max(1, reach + grid.distance(hex_, unit.hex)) for unit in units)
        return 4 * nearness / (STRENGTH + sum(unit.attack for unit in units))
