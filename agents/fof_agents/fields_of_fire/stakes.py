"""What each card offers to the units that stand on it."""

from math import exp
from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Rating, Role
from fof_agents.fields_of_fire.advance import Advance
from fof_agents.fields_of_fire.danger import Danger
from fof_agents.fields_of_fire.doctrine import Doctrine
from fof_agents.fields_of_fire.goals import Goals
from fof_agents.fields_of_fire.groups import Group

HELPLESS: Final = (Role.LITTER_TEAM, Role.PARALYZED_TEAM)
_NEAR_STAFF: Final = 0.33  # the share of an evacuation for having staff there, who can call for one
_FIREPOWER: Final = {Rating.H: 3.0, Rating.A: 1.0}  # in steps of riflemen
_BODY: Final = 0.2  # in squads, for each step of any kind that would have to be driven off a card
_PERILS: Final = (0.2, 0.7, 1.0)  # to a weak hold: from nothing, an enemy beside it or fire, and both
_UNSPOTTED: Final = 0.6  # the share of an assault's worth, against an enemy who has yet to be seen


class Stakes:
    def __init__(
        self,
        state: MissionState,
        doctrine: Doctrine,
        goals: Goals,
        advance: Advance,
        danger: Danger,
        place: int,
    ) -> None:
        self._doctrine, self._urgency = doctrine, advance.urgency
        enemies, marked = state.units_at(place, False), place in state.contacts
        share = 1 if place in goals.needed else doctrine.approach * (place in goals.blocking)
        share *= 1 + doctrine.lean * (places.column_of(place) - (state.scenario.mission.columns + 1) / 2)
        self.contested = bool(share and enemies)
        self._assault = self._scouting = self._hold = self._presence = 0.0
        if enemies:
            self._assault = share * doctrine.assault * (1 if enemies[0].spotted else _UNSPOTTED)
            self._assault *= not all(enemy.is_vehicle for enemy in enemies)
            self._force = doctrine.assault_size + doctrine.overmatch * sum(map(_resistance, enemies))
            self._storm = share * doctrine.storm
            self._rooms = [enemy.cover for enemy in enemies if enemy.cover is not None]
        else:
            if marked and not goals.defending:
                self._scouting = share * doctrine.scout
            if place in goals.holds:
                self._hold = doctrine.hold * advance.lateness**doctrine.hold_late
                near = any(places.distance(enemy.place, place) == 1 for enemy in state.side(False))
                fired_on = danger.threat(place).lasting is not None or danger.chance_of_shells(place)
                self._peril = _PERILS[near + bool(fired_on or marked)]
        self._anyone = 0.4**advance.turns_left  # even an HQ, when time is running out
        self._stand_in = min(1.0, doctrine.stand_in + self._anyone)
        if place == state.controls.attack_position and not marked:
            self._presence = doctrine.attack_position * advance.lateness
        elif marked and goals.defending:
            self._presence = -doctrine.frontage * danger.contact_chance(place) * (1 - advance.lateness)
        elif marked and not share:
            self._presence = -doctrine.meddling
        lying = sum([pile.casualties for pile in state.piles if pile.place == place])
        self._staff = _NEAR_STAFF * doctrine.evacuation * lying
        self._flanking = place in goals.beside_blockers

    def won_by(self, group: Group) -> float:
        if not group.members:
            return 0.0
        doctrine, power = self._doctrine, group.power
        value = self._presence + self._staff * group.staff
        if self._scouting:
            value += self._scouting * (1 if group.scouts else self._stand_in if power else self._anyone)
        if self._assault:
            value += self._assault * (1 - exp(-power / self._force))
            value += self._storm * any(cover in self._rooms for cover in group.covers)
        if self._hold:
            value += self._hold * (1 - self._peril * exp(-(power + _BODY * group.steps) / doctrine.garrison))
        if self._flanking:
            value += doctrine.flank * min(1, power) + doctrine.observer * group.observes
        return self._urgency * value


def _resistance(enemy: Unit) -> float:
    if enemy.lat in HELPLESS:
        return 0.0
    return 0.6 * enemy.steps if enemy.pinned else enemy.steps + _FIREPOWER.get(enemy.weapon.rating, 0.0)
