"""Combat actions with special weapons: charges, flamethrowers, FPL and FPF (4.2.4e to g, m)."""

from collections.abc import Iterable
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import communications
from fof.games.fields_of_fire.command.menus.order import NEEDS_GOOD_ORDER, Ask, CardOrder, Order, Words
from fof.games.fields_of_fire.fire import blasts, protective
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Agency
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, Role
from fof.games.fields_of_fire.urban import areas, breaching

AGAINST: Final = Ask("against", "Which cover does {unit} attack?")

_NOT_DEFENDING: Final = Refusal("2.4.1", "protective fire is laid only in a defensive mission")
_NO_FPF_FALLING: Final = Refusal("7.16.2", "no FPF is being fired")
_NOT_THE_CO: Final = Refusal("4.2.4m", "the CO HQ calls the FPF itself")


class Demolish(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "demolish", "4.2.4e"
        self.help = (
            "Blow up cover on a unit's card, or breach a wall; under fire it is thrown: `demolish ENG bunker`"
        )
        self.asks = (AGAINST,)
        self.nothing_to_choose = blasts.NOTHING_THERE.reason

    def why_not_now(self, state: MissionState) -> Refusal | None:
        issued = Asset.DEMOLITION_CHARGE in state.scenario.company.assets
        return None if issued else blasts.NO_CHARGE

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.type.demolitions else blasts.NOT_A_SAPPER

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return blasts.why_not_demolish(state, unit)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if areas.is_urban(state, unit.place):
            return filter(None, [breaching.wall_before(state, unit)])
        return [cover.name for cover in blasts.covers_to_attack(state, unit.place)]

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        return blasts.NOTHING_THERE

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        if areas.is_urban(state, unit.place):
            return breaching.blow_in(state, unit, exhort)
        return blasts.demolish(state, unit, words[0], exhort)


class Flame(CardOrder):
    def __init__(self) -> None:
        self.verb, self.rule = "flame", "4.2.4g"
        self.help = "Burn out enemy cover, which hits all inside and drives them out: `flame FT bunker`"
        self.asks = (Ask("at", "On which card is the target of {unit}?"), AGAINST)
        self.nothing_to_choose = blasts.NOTHING_THERE.reason

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.type.weapon.flame else blasts.NO_FLAMETHROWER

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return blasts.why_not_flame(state, unit)

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        return bool(blasts.cards_to_flame(state, unit))

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if words:
            return [cover.name for cover in blasts.covers_to_flame(state, unit, places.named(words[0]))]
        return map(places.name, blasts.cards_to_flame(state, unit))

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        return Refusal(self.rule, self.nothing_to_choose)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        blasts.flame(state, unit, places.named(words[0]), words[1])


class _ProtectiveOrder(Order):
    """The CO HQ gives it, even on General Initiative."""

    def __init__(self) -> None:
        self.rule = "4.2.4m"
        self.originators, self.needs_hq, self.ordinary = (Role.CO_HQ,), True, False

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if state.scenario.defensive else _NOT_DEFENDING


class FireFpl(_ProtectiveOrder):
    def __init__(self) -> None:
        super().__init__()
        self.verb = "fire-fpl"
        self.help = "Have a gun sweep its final protective line until it is stopped: `fire-fpl HMG1`"

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return protective.why_not_fire_fpl(state, unit)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        protective.fire_fpl(state, unit)


def _agency(state: MissionState, word: str) -> Agency:
    return next(agency for agency in state.scenario.agencies if agency.id == word)


class FireFpf(_ProtectiveOrder):
    def __init__(self) -> None:
        super().__init__()
        self.verb = "fire-fpf"
        self.help = "Bring down the final protective fire, every turn until it is checked: `fire-fpf CO`"
        self.asks = (Ask("use", "Whose FPF does {unit} call?"),)
        self.nothing_to_choose = protective.NO_FPF.reason

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        if not unit.serves_as(Role.CO_HQ):
            return _NOT_THE_CO
        return communications.why_not_reach_agency(state, unit) if unit.good_order else NEEDS_GOOD_ORDER

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [agency.id for agency in protective.fpf_on_order(state)]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        protective.fire_fpf(state, _agency(state, words[0]))


class CheckFire(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "check-fire", "7.16.2"
        self.help = "Have an observer or HQ stop the final protective fire: `check-fire FO`"
        self.asks = (Ask("use", "Whose FPF does {unit} stop?"),)
        self.nothing_to_choose = "it is no observer for an agency that is firing its FPF"

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if state.defences.firing else _NO_FPF_FALLING

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return communications.why_not_reach_agency(state, unit) if unit.good_order else NEEDS_GOOD_ORDER

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return [each for each in state.defences.firing if unit.type.id in _agency(state, each).draws]

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        protective.check_fire(state, _agency(state, words[0]))
