"""The fire that a friendly unit would face on each card, as a player reads it from the map."""

from functools import lru_cache
from typing import Final, NamedTuple

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.chances import chance
from fof.games.fields_of_fire.fire import lines, smoke, volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import PcLetter, Role
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout, light, sight
from fof_decks import HIGHEST_NCM, LOWEST_NCM, CombatResult, Mark

_FACE_DOWN_CONCEALMENT: Final = 1
_PICKED_ON: Final = 0.4  # a guess at how often a spotter picks any one card in his sight
_INCOMING: Final = 0.3  # and at how many contacts are shellfire


class Odds(NamedTuple):
    hit: float
    pin: float


@lru_cache(maxsize=16)
def _combat_table(scenario: Scenario) -> dict[int, Odds]:
    table = {}
    for ncm in range(LOWEST_NCM, HIGHEST_NCM + 1):
        results = [card.combat_result(ncm) for card in scenario.action_cards]
        table[ncm] = Odds(
            *(results.count(each) / len(results) for each in (CombatResult.HIT, CombatResult.PIN))
        )
    return table


class Threat(NamedTuple):
    """The NCM on a card before a unit's own cover and posture; None where there is no fire."""

    now: int | None  # in this turn's combat, friendly fire included
    lasting: int | None  # from the enemy's own weapons, which will still be there next turn
    latent: int | None = None  # from enemies who are firing elsewhere, but could turn on it


class Danger:
    def __init__(self, state: MissionState) -> None:
        self.state = state
        self._table = _combat_table(state.scenario)
        self.darkness = state.visibility
        self._threats: dict[int, Threat] = {}
        self._shells: dict[int, float] = {}
        self._contact_draws = state.scenario.constants.contact.draws[volume.activity(state)]
        self._gunners = [unit for unit in state.units.values() if self._may_fire(unit)]
        self._spotters = [unit for unit in state.side(False) if self._calls_fire(unit)]

    def _may_fire(self, unit: Unit) -> bool:
        return (unit.target is not None or not unit.friendly) and lines.can_fire(self.state, unit)

    def odds(self, ncm: int) -> Odds:
        return self._table[max(LOWEST_NCM, min(HIGHEST_NCM, ncm))]

    def concealment(self, place: int) -> int:
        if self.state.terrain.card(place) is None:
            return _FACE_DOWN_CONCEALMENT
        return sight.concealment(self.state, place)

    def cover_value(self, place: int, cover: str | None) -> int:
        return covers.cover_value(self.state, covers.cover_named(self.state, place, cover))

    def contact_chance(self, place: int) -> float:
        """8.2.4. A marker that is still face down is taken for a B."""
        if place not in self.state.contacts:
            return 0.0
        cards = self._contact_draws[self.state.contacts[place] or PcLetter.B]
        return chance(self.state, Mark.CONTACT, cards) if cards else 1.0

    def mine_chance(self, place: int) -> float:
        if place not in self.state.mines:
            return 0.0
        return chance(self.state, Mark.BURST, self.state.scenario.constants.fire.mine_cards)

    def shelling(self, place: int) -> tuple[float, int]:
        """8.10: the chance that an enemy spotter calls fire on a card this turn, and its NCM there."""
        state, likeliest = self.state, (0.0, 0)
        for spotter in self._spotters:
            if not sight.sees(state, spotter, place):
                continue
            fire, target = (
                state.scenario.enemy.spotters[spotter.type.id],
                state.registered.get(spotter.type.id),
            )
            if place == target:
                odds = chance(state, Mark.BURST, fire.draw + state.scenario.constants.fire.registered_cards)
            elif target is None or not state.units_at(target, True):
                odds = _PICKED_ON * chance(state, Mark.BURST, fire.draw)
            else:
                continue
            likeliest = max(likeliest, (odds, fire.vof + self._against_shells(place)))
        return likeliest

    def chance_of_shells(self, place: int) -> float:
        """From a mission that is pending, a spotter, or a new contact."""
        chance = self._shells.get(place)
        if chance is None:
            pending = any(each.place == place and not each.active for each in self.state.barrages)
            chance = max(float(pending), self.shelling(place)[0], _INCOMING * self.contact_chance(place))
            self._shells[place] = chance
        return chance

    def _calls_fire(self, unit: Unit) -> bool:
        if unit.role is not Role.SPOTTER or not unit.good_order:
            return False
        return unit.missions > 0 or self.state.scenario.enemy.spotters[unit.type.id].missions is None

    def _against_shells(self, place: int) -> int:
        card = self.state.terrain.card(place)
        return self.concealment(place) + (0 if card is None else card.burst)

    def threat(self, place: int) -> Threat:
        threat = self._threats.get(place)
        if threat is None:
            threat = self._threats[place] = self._read_threat(place)
        return threat

    def _read_threat(self, place: int) -> Threat:
        state, values = self.state, self.state.scenario.constants.fire
        if layout.is_staging(state, place):
            return Threat(None, None)
        firers = [unit for unit in self._gunners if self._bears_on(unit, place)]
        screen = smoke.screen(state, place)
        now = self._direct_fire(
            place, [unit for unit in firers if not self._about_to_be_blinded(unit, place)]
        )
        blasts = [] if now is None else [now + screen]
        ground = self._against_shells(place)
        blasts += [each.value + ground for each in state.barrages if each.place == place and not each.active]
        blasts += [
            values.heavy + ground for each in state.mortar_fire if each.indirect and each.place == place
        ]
        if place in state.misses:
            blasts = [each + values.grenade_miss for each in blasts or [self.concealment(place)]]
        lasting = self._direct_fire(place, [unit for unit in firers if not unit.friendly])
        busy = [unit for unit in self._gunners if not unit.friendly and unit.target not in (None, unit.place)]
        busy = [unit for unit in busy if unit not in firers and lines.reaches(state, unit, place)]
        return Threat(min(blasts, default=None), lasting, self._direct_fire(place, busy))

    def _bears_on(self, unit: Unit, place: int) -> bool:
        state = self.state
        if unit.place == place:
            return not unit.friendly and lines.can_fire_point_blank(state, unit)
        if unit.target is not None and place in places.line(unit.place, unit.target):
            return place == unit.target or not lines.is_mortar(unit)
        if any(fire.source == unit.id for fire in state.fire.get(place, ())):
            return True
        idle = unit.target is None or not state.units_at(unit.target, True)
        return idle and not unit.friendly and lines.reaches(state, unit, place)

    def _about_to_be_blinded(self, unit: Unit, place: int) -> bool:
        pending = any(each.place == unit.place and not each.active for each in self.state.barrages)
        return pending and unit.place != place

    def _direct_fire(self, place: int, firers: list[Unit]) -> int | None:
        if not firers:
            return None
        state, values = self.state, self.state.scenario.constants.fire
        best = min(self._volume(unit, place) for unit in firers)
        bearings = {places.bearing(place, unit.place) for unit in firers if unit.place != place}
        terrain = max(sight.concealment(state, place, unit.place) for unit in firers)
        return best + terrain + light.dimness(state, place) + (values.crossfire if len(bearings) > 1 else 0)

    def _volume(self, unit: Unit, place: int) -> int:
        """A sniper picks on one unit, and so counts as automatic fire on all."""
        if unit.serves_as(Role.SNIPER) and not unit.pinned:
            return self.state.scenario.constants.fire.automatic
        return volume.basic_vof(self.state, unit, unit.place == place)[1]
