"""Where a unit is best placed when it is not attacking."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from fof.games.nato.battle import odds
from fof.games.nato.scenario.terms import WP
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex, HexSet, has, members
from fof_agents.nato.forecast import Defense
from fof_agents.nato.goals import Goals, is_home_guard
from fof_agents.nato.mobility import Way
from fof_agents.nato.options import Terms
from fof_agents.nato.worth import SUDDEN_DEATH, Appraisal

TYPICAL_STEP: Final = 0.5  # the worth of the step that an unknown attacker would risk
MOST_AT_STAKE: Final = 3.0  # of what a unit could have done, if it is lost on the way
SHORT_LIST: Final = 20  # hexes that get a close look, besides cities and other prizes


@dataclass(frozen=True)
class Move:
    way: Way
    hex: Hex
    gain: float


class Stations:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self.situation = appraisal.situation
        self.weights = appraisal.weights
        self.goals = Goals(appraisal, self._safety)
        self.staging: HexSet = 0  # where a hard unit in reserve could follow up this turn's attacks
        self._defenses: dict[object, tuple[Defense, dict[float, float]]] = {}  # with the loss to each threat
        # On the last turn nobody moves after NATO.
        self._enemy_moves_again = self.situation.turns_left > 0 or self.situation.side == WP

    def best_move(self, unit: Unit, ways: list[Way]) -> Move | None:
        """The best of these ways to go, whether or not it is better than staying."""
        if not ways:
            return None
        here = self.value(unit, unit.hex)
        if unit.counter.hard and unit.bit & self.staging:
            here += self.weights.follow_up
        best, draw = None, self.goals.draw(unit)
        supply = self.weights.supply * unit.attack * self.appraisal.future
        for way in ways:
            staging = way.unhurried & self.staging if unit.counter.hard and way.hexes & self.staging else 0
            for hex_ in self._short_list(unit, way.reach, staging):
                is_plain = hex_ not in self.situation.stacks and not has(self._notable | staging, hex_)
                if is_plain and best is not None and draw(hex_) + supply - here <= best.gain:
                    continue  # nothing else there could add to its worth
                risk = way.risk(hex_)
                cost = self.appraisal.voyage(unit, risk, way.command is not None) if risk else 0.0
                value = self.value(unit, hex_) + self.weights.follow_up * has(staging, hex_)
                gain = value - here - cost - risk * max(0.0, min(value, MOST_AT_STAKE))
                if best is None or gain > best.gain:
                    best = Move(way, hex_, gain)
        return best

    def _short_list(self, unit: Unit, hexes: HexSet, staging: HexSet) -> list[Hex]:
        situation = self.situation
        hexes &= ~situation.state.occupied(situation.enemy)
        special, draw = hexes & (self._notable | staging), self.goals.draw(unit)
        listed = sorted(members(hexes & ~special), key=draw, reverse=True)[:SHORT_LIST]
        listed += sorted(members(special), key=draw, reverse=True)[:SHORT_LIST]
        return [hex_ for hex_ in listed if hex_ not in situation.stacks or situation.has_room(unit, hex_)]

    def value(self, unit: Unit, hex_: Hex) -> float:
        """What a unit would do for its side in a hex, now and in the turns to come."""
        return sum(self.terms(unit, hex_))

    def terms(self, unit: Unit, hex_: Hex) -> Terms:
        draw = self.goals.draw(unit)(hex_) if hex_ >= 0 else self.goals.of_waiting(unit)
        return Terms(*self._footing(unit, hex_), draw)

    def footing(self, unit: Unit, hex_: Hex) -> float:
        """What a unit would do in a hex this turn."""
        return sum(self._footing(unit, hex_))

    def _footing(self, unit: Unit, hex_: Hex) -> tuple[float, float, float]:
        """Its safety, supply and spoils. Off the map it is safe, and may be free to land."""
        situation, weights = self.situation, self.weights
        if hex_ < 0:
            can_land = (unit.counter.airborne or unit.counter.marine) and situation.turns_left > 0
            return weights.readiness * unit.attack * can_land, 0.0, 0.0
        is_supplied = unit.attack and has(situation.supplied_once_there(unit), hex_)
        return (
            self._safety(unit, hex_, self._threat(unit, hex_)),
            weights.supply * unit.attack * self.appraisal.future if is_supplied else 0.0,
            self._spoil(unit, hex_) if has(self._spoils, hex_) else 0.0,
        )

    @cached_property
    def _notable(self) -> HexSet:
        return self._posts | self._spoils

    @cached_property
    def _spoils(self) -> HexSet:
        """The hexes that a unit gains something merely by entering."""
        situation = self.situation
        beyond = situation.board.regions.west_of_rhine if situation.side == WP else 0
        return situation.enemy_cities | situation.enemy_sites | beyond

    def _spoil(self, unit: Unit, hex_: Hex) -> float:
        situation, counter = self.situation, unit.counter
        if not has(situation.board.regions.west_of_rhine, hex_) and situation.others_at(hex_, unit):
            return 0.0  # another is to take it
        value = self.appraisal.city(hex_) * has(situation.enemy_cities, hex_)
        value += self.weights.site * has(situation.enemy_sites, hex_)
        can_win = unit.side == WP and counter.is_maneuver and not counter.flies and not counter.marine
        return value + SUDDEN_DEATH * (can_win and has(situation.board.regions.west_of_rhine, hex_))  # 34.1.1

    @cached_property
    def _posts(self) -> HexSet:
        """The hexes that the side must not lose."""
        return self.appraisal.holdings(self.situation.side)

    def _threat(self, unit: Unit, hex_: Hex) -> float:
        situation = self.situation
        if not self._enemy_moves_again:
            return 0.0
        if hex_ in situation.board.city_at and has(situation.own_cities, hex_):
            threats = situation.threats
            raiders = threats.raiders(hex_) if is_home_guard(unit) else 0.0
            return max(threats.against(hex_), self.weights.landings * threats.landing, raiders)
        return situation.threats.against(hex_)

    def _safety(self, unit: Unit, hex_: Hex, threat: float) -> float:
        """How much less the enemy's next turn would cost in a hex with the unit there. Often it is more."""
        if not threat:
            return 0.0
        others = [other for other in self.situation.others_at(hex_, unit) if not self._relieves(unit, other)]
        saved = self._exposure(hex_, others, threat) - self._exposure(hex_, [*others, unit], threat)
        if not unit.counter.is_maneuver:
            return min(0.0, saved)  # HQs and guns have better things to do than guard
        if hex_ in self.situation.board.city_at:
            saved += self.weights.garrison * self.appraisal.city(hex_) / (1 + len(others))
        return saved

    def _relieves(self, unit: Unit, other: Unit) -> bool:
        """The Pact's regiments take over its garrisons, so that its divisions can march on."""
        return unit.side == WP and unit.steps < other.steps and not self.situation.is_settled(other)

    def _exposure(self, hex_: Hex, units: list[Unit], threat: float) -> float:
        """The loss to expect in a hex held by these units."""
        situation = self.situation
        is_post = has(self._posts, hex_)
        if not units and not (is_post and has(situation.garrisoned_cities, hex_)):
            is_open = is_post and situation.threats.can_walk_into(hex_)
            return self.appraisal.open_city * self.appraisal.prize(hex_, situation.side) if is_open else 0.0
        # Open hexes of one terrain are alike, and so are units of one strength.
        is_plain = not is_post and not has(situation.state.strikes.contaminated, hex_)
        place = odds.ground(situation.state, hex_) if is_plain else hex_
        if len(units) == 1:
            unit = units[0]
            key: object = (place, unit.attack, unit.defense, unit.steps, unit.counter.kind, unit.marks)
        else:
            key = (place, *units)
        if key not in self._defenses:
            self._defenses[key] = Defense(situation.state, situation.side, hex_, units), {}
        defense, losses = self._defenses[key]
        if threat not in losses:
            loss = self.appraisal.battle(
                defense, defense.against(threat), TYPICAL_STEP * self.appraisal.future
            )
            losses[threat] = self.appraisal.caution_at(hex_) * max(0.0, loss)
        return losses[threat]
