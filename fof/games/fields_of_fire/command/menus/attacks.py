"""Combat actions (4.2.4)."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import communications, display
from fof.games.fields_of_fire.command.menus.order import (
    ANYWHERE,
    NOWHERE,
    Ask,
    CardOrder,
    Order,
    Words,
    platoon_of,
    why_not_fit,
    why_not_lead_platoon,
    why_not_own_platoon,
)
from fof.games.fields_of_fire.fire import (
    concentration,
    engagement,
    grenades,
    lines,
    mortars,
    spotting,
    support,
)
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scenario import Agency, Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import VERY_LONG, Asset, Role, Shell
from fof.games.fields_of_fire.terrain import sight

HAND_GRENADE: Final = "grenade"

_NOBODY_HIDDEN: Final = Refusal("8.5", "no Unspotted enemy is on that card")
_NOT_FIRING: Final = Refusal("4.2.4k", "it is not exerting a VOF")
_UNSEEN_BY_HQ: Final = Refusal("4.2.4l", "whoever gives the order must see that card")


class Spot(CardOrder):
    def __init__(self) -> None:
        self.verb, self.rule = "spot", "4.2.4a"
        self.help = "Try to spot the enemy on a card in sight, so that he can be fired on: `spot 1/1 B2`"
        self.asks = (Ask("at", "Which card does {unit} search?"),)
        self.nothing_to_choose = "it sees no Unspotted enemy"
        self.needs_enemy = True

    def posts(self, state: MissionState) -> Collection[int] | None:
        hidden = {enemy.place for enemy in state.side(False) if not enemy.spotted}
        return hidden.union(*[places.in_line(place, VERY_LONG) for place in hidden])

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return why_not_fit(unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [places.name(target.place) for target in spotting.spot_targets(state, unit)]

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        for enemy in state.side(False):
            if not enemy.spotted and spotting.why_not_spot(state, unit, enemy) is None:
                return True
        return False

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        there = state.units_at(place, False)
        return spotting.why_not_spot(state, unit, there[0]) if there else _NOBODY_HIDDEN

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        return spotting.spot(state, unit, quarry(state, unit, places.named(words[0])), exhort)


def quarry(state: MissionState, unit: Unit, place: int) -> Unit:
    """The unit on a card that is easiest to spot."""
    return next(target for target in spotting.spot_targets(state, unit) if target.place == place)


class _Strike(Order):
    """An order whose first question is answered by an enemy unit, which stands for its stack."""

    needs_enemy: bool = True

    def posts(self, state: MissionState) -> Collection[int] | None:
        return ANYWHERE if lines.has_spotted_enemy(state) else NOWHERE

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return why_not_fit(unit)

    def targets(self, state: MissionState, unit: Unit) -> list[Unit]:
        return []

    def why_not_target(self, state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
        return None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [target.id for target in self.targets(state, unit)]

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        return bool(self.targets(state, unit))

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        if words:
            return None
        target = display.unit_called(state, word, friendly=False)
        if target is None:
            return display.no_such_unit(word, friendly=False)
        refusal = self.why_not_target(state, unit, target)
        for other in self.targets(state, unit) if refusal is None else ():
            if communications.same_area(other, target):
                return Refusal("", f"{other.id} stands for all those in that area")
        return refusal


class Concentrate(_Strike):
    def __init__(self) -> None:
        self.verb, self.rule = "concentrate", "4.2.4b"
        self.help = "Try to concentrate a unit's fire on an enemy under its VOF: `concentrate LMG1 EN1`"
        self.asks = (Ask("on", "On whom does {unit} concentrate its fire?"),)
        self.nothing_to_choose = "its VOF is on no Spotted enemy that it sees"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return concentration.why_not_take_aim(unit)

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return concentration.why_not_concentrate_at_all(state, unit)

    def targets(self, state: MissionState, unit: Unit) -> list[Unit]:
        return concentration.concentration_targets(state, unit)

    def why_not_target(self, state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
        return concentration.why_not_concentrate(state, unit, target)

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        return concentration.concentrate(state, unit, state.units[words[0]], exhort)


class Grenade(_Strike):
    def __init__(self) -> None:
        self.verb, self.rule = "grenade", "4.2.4d"
        self.help = (
            "Attack with hand grenades, or at range with a G! weapon or rifle grenade: `grenade AT1 EN1`"
        )
        self.asks = (Ask("on", "Whom does {unit} attack?"), Ask("use", "What does {unit} throw?"))
        self.nothing_to_choose = "no Spotted enemy is on its card, or in reach of a G! weapon along its PDF"

    def targets(self, state: MissionState, unit: Unit) -> list[Unit]:
        return grenades.grenade_targets(state, unit)

    def why_not_target(self, state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
        return grenades.why_not_grenade(state, unit, target)

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        if len(words) == 1 and grenades.why_not_grenade(state, unit, state.units[words[0]], wp=True):
            return None
        return super().ask(state, unit, words)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [HAND_GRENADE, Asset.WP_SMOKE.value] if words else super().options(state, unit, words)

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        return grenades.grenade(state, unit, state.units[words[0]], Asset.WP_SMOKE.value in words, exhort)


class PlatoonStrike(_Strike):
    """Each of a platoon's units on its HQ's card makes the same attempt at one target."""

    def __init__(self, single: _Strike, rule: str) -> None:
        self.single = single
        self.verb, self.rule = f"platoon-{single.verb}", rule
        self.help = f"For 2 commands, have all who are with a platoon's HQ try: `{self.verb} 1PL EN1`"
        self.asks = (Ask("on", "Whom does the platoon of {unit} attack?"),)
        self.cost, self.originators, self.ordinary = 2, (Role.PLT_HQ,), False
        self.nothing_to_choose = "none of the platoon that is with its HQ can make that attack"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return why_not_lead_platoon(unit)

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return why_not_own_platoon(hq, unit)

    def members(self, state: MissionState, hq: Unit) -> list[Unit]:
        return [unit for unit in platoon_of(state, hq) if self.single.why_not_repeat(state, unit) is None]

    def targets(self, state: MissionState, unit: Unit) -> list[Unit]:
        members = self.members(state, unit)
        found = {target.id: target for member in members for target in self.single.targets(state, member)}
        return list(found.values())

    def why_not_target(self, state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
        refusals = [self.single.why_not_target(state, each, target) for each in self.members(state, unit)]
        return None if None in refusals else refusals[0]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        for member in self.members(state, unit):
            if self.single.why_not_target(state, member, state.units[words[0]]) is None:
                display.note_performed(state, member, self.single.rule)
                self.single.perform(state, member, words)


@lru_cache(maxsize=64)
def fire_missions(scenario: Scenario) -> dict[str, tuple[Agency, Shell]]:
    """Each kind of fire mission by its word. The agency is named only where there are several."""
    several = len(scenario.agencies) > 1
    return {
        f"{agency.id}-{mission.shell.value}" if several else mission.shell.value: (agency, mission.shell)
        for agency in scenario.agencies
        for mission in agency.fires
    }


class CallForFire(CardOrder):
    def __init__(self) -> None:
        self.verb, self.rule = "call", "4.2.4i"
        self.help = "Have an observer try to call off-map fire on a card in its sight: `call FO B2`"
        self.asks = (Ask("at", "On which card does {unit} call fire?"), Ask("use", "Which fire mission?"))
        self.nothing_to_choose = "it sees no card on which fire may be called; aircraft also need a mark"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return [place for place in state.census().ours if place >= places.FIRST_MAP_PLACE]

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        if unit.type.id not in state.scenario.observers:
            return support.NOT_AN_OBSERVER
        first = None
        for agency, shell in fire_missions(state.scenario).values():
            refusal = support.why_not_call_at_all(state, unit, agency, shell)
            if refusal is None:
                return communications.why_not_reach_agency(state, unit)
            first = first or refusal
        return first

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        missions = fire_missions(state.scenario)
        if words:
            return [word for word in missions if self.why_not_word(state, unit, words, word) is None]
        cards = {
            place for mission in missions.values() for place in support.fire_targets(state, unit, *mission)
        }
        return [places.name(place) for place in sorted(cards)]

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        for agency, shell in fire_missions(state.scenario).values():
            if support.has_fire_target(state, unit, agency, shell):
                return True
        return False

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        missions = fire_missions(state.scenario).values()
        refusals = [support.why_not_call_for_fire(state, unit, *mission, place) for mission in missions]
        return None if None in refusals else refusals[0]

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        if not words:
            return super().why_not_word(state, unit, words, word)
        for name, mission in fire_missions(state.scenario).items():
            if name.lower() == word.lower():
                return support.why_not_call_for_fire(state, unit, *mission, places.named(words[0]))
        return None

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        agency, shell = fire_missions(state.scenario)[words[1]]
        return support.call_for_fire(state, unit, agency, shell, places.named(words[0]), exhort)


class IndirectLay(CardOrder):
    def __init__(self) -> None:
        self.verb, self.rule = "lay", "4.2.4j"
        self.help = "Lay the mortar section's fire on a Spotted enemy that the HQ sees: `lay MTR B2`"
        self.asks = (Ask("at", "On which card does {unit} fire?"),)
        self.needs_hq, self.ordinary, self.relayed, self.needs_enemy = True, False, True, True
        self.nothing_to_choose = "it must be able to fire, at a Spotted enemy in range that the HQ sees"

    def posts(self, state: MissionState) -> Collection[int] | None:
        return ANYWHERE if lines.has_spotted_enemy(state) else NOWHERE

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.role is Role.MORTAR_SECTION and unit.good_order else mortars.NOT_A_SECTION

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        """7.3.2: another HQ in the section's area may relay the order."""
        if not hq.good_order:
            return support.NOT_IN_GOOD_ORDER
        relays = [
            other
            for other in state.units_at(unit.place, True)
            if other.role in HQ_ROLES and other.good_order and other.cover == unit.cover
        ]
        if any(communications.why_not_in_touch(state, hq, relay) is None for relay in relays):
            return communications.why_not_in_chain(hq, unit)
        return communications.why_not_order(state, hq, unit)

    def cards(self, state: MissionState, unit: Unit) -> Iterable[int]:
        return sorted({enemy.place for enemy in state.side(False)})

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        refusals = [mortars.why_not_indirect_lay(state, hq, unit, place) for hq in self.issuers(state, unit)]
        return None if None in refusals else refusals[0]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        place = places.named(words[0])
        hqs = self.issuers(state, unit)
        observer = next(hq for hq in hqs if mortars.why_not_indirect_lay(state, hq, unit, place) is None)
        mortars.indirect_lay(state, observer, unit, place)


class CeaseFire(CardOrder):
    """Any HQ may give it, whatever the chain of command, and it spreads over the card."""

    def __init__(self) -> None:
        self.verb, self.rule = "cease", "4.2.4k"
        self.help = (
            "Stop all fire from a unit's card; it opens again on any Spotted enemy in reach: `cease 1/1`"
        )
        self.ordinary, self.for_vehicles = False, True

    def posts(self, state: MissionState) -> Collection[int] | None:
        return ANYWHERE if state.fire else NOWHERE

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return _NOT_FIRING if unit.target is None and unit.fpl is None else why_not_fit(unit)

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        if hq.flipped and hq.id != unit.id:
            return communications.ONLY_ITSELF
        return communications.why_not_in_touch(state, hq, unit)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        engagement.cease_fire(state, unit.place, True)
        state.change(unit, fpl=None)


class ShiftFire(CeaseFire):
    def __init__(self) -> None:
        super().__init__()
        self.verb, self.rule = "shift", "4.2.4l"
        self.help = "Turn all fire from a unit's card onto another card that the HQ sees: `shift LMG1 C2`"
        self.asks = (Ask("at", "To which card does {unit} shift its fire?"),)
        self.nothing_to_choose = "there is no other card that it can fire on and the HQ sees"

    def cards(self, state: MissionState, unit: Unit) -> Iterable[int]:
        return places.rays(unit.place, unit.weapon.range)

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        refusal = engagement.why_not_shift_fire(state, unit, place)
        if refusal is None and not sight.sees(state, self.issuers(state, unit)[0], place):
            return _UNSEEN_BY_HQ
        return refusal

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        engagement.shift_fire(state, unit, places.named(words[0]))
