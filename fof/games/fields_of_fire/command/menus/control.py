"""Command and control actions (4.2.1)."""

from collections.abc import Collection, Iterable
from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import (
    carrying,
    communications,
    display,
    movement,
    reconstitution,
    runners,
    signals,
)
from fof.games.fields_of_fire.command.menus.order import (
    ANYWHERE,
    NEEDS_GOOD_ORDER,
    NOWHERE,
    REPEATED,
    WRONG_ORIGINATOR,
    Ask,
    Order,
    Words,
    why_not_fit,
)
from fof.games.fields_of_fire.command.menus.rallies import TEAM_WORDS, why_not_absorb
from fof.games.fields_of_fire.command.reconstitution import STAFF
from fof.games.fields_of_fire.fire import lines
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scenario import Radio, RosterUnit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, Role
from fof.games.fields_of_fire.urban import throwing

SUBORDINATE_HQS: Final = (Role.PLT_HQ, *STAFF)
_NO_RUNNERS: Final = (Role.CO_HQ, Role.HIGHER_HQ, Role.RUNNER, Role.MORTAR_SECTION)

_LEAVE: Final = Ask("leave", "Does the last step of {unit} become an `assault` team or a `fire` team?")
_NOT_ACTIVATED: Final = Refusal(
    "4.2.1a", "the BN HQ activates the CO HQ, and the CO HQ platoon HQs and staff"
)
_COMMAND_SIDE: Final = Refusal("4.1.4", "an HQ on its Fire Team side neither activates nor is activated")
_ACTIVE: Final = Refusal("4.2.1a", "it has been activated already")
_NO_DEVICE: Final = Refusal("4.2.1c", "it has no pyrotechnic")
_NO_VACANCY: Final = Refusal("6.5.2", "no HQ has been Removed from Play")
_RUNNERS_ENOUGH: Final = Refusal("4.2.1f", "the company has all the runners that it may")
_NOT_A_RUNNER: Final = Refusal("4.2.1f", "a commander, a runner or the mortar section gives up no step")
_NO_RUNNER: Final = Refusal("4.3.2", "no runner is with the CO HQ")
_NO_ERRAND: Final = Refusal("4.2.1g", "a runner goes to a platoon HQ or to company staff")
_NOT_WITH_HQ: Final = Refusal("4.2.1h", "the squad must be in the CO HQ's area")
_NOTHING_LOST: Final = Refusal("4.2.1j", "it has no set like one that has been lost from another net")
_NO_CUT_LINE: Final = Refusal("4.2.1k", "the HQ and the unit must be on the card of a cut line")
_NOT_DESIGNATED: Final = Refusal("4.2.1l", "the CO HQ or its staff designates the card that it stands on")
_THERE_ALREADY: Final = Refusal("5.1.7", "the casualty collection point is on its card already")
_NOT_ACTIVATING: Final = Refusal(
    "3.3.1", "only the CO HQ activates HQs, and only when battalion has activated it"
)


class _HeadquartersOrder(Order):
    """An order that needs an HQ to give it even on General Initiative (4.1.3)."""

    def __init__(self, *originators: Role) -> None:
        self.originators, self.needs_hq, self.ordinary = originators, True, False


class Activate(_HeadquartersOrder):
    def __init__(self) -> None:
        super().__init__(Role.CO_HQ, Role.HIGHER_HQ)
        self.verb, self.rule = "activate", "4.2.1a"
        self.help = "Activate a platoon HQ or staff, which then draws the larger number: `activate 1PL`"
        self.for_vehicles = True

    def why_not_now(self, state: MissionState) -> Refusal | None:
        name = display.current_impulse(state).headquarters
        from_above = name and state.units[name].role is Role.HIGHER_HQ
        return None if from_above or name in state.ledger.activated else _NOT_ACTIVATING

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        if unit.role not in HQ_ROLES:
            return _NOT_ACTIVATED
        return _COMMAND_SIDE if unit.flipped else None

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return _ACTIVE if unit.id in state.ledger.activated else None

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        if unit.role not in (
            (Role.CO_HQ,) if hq.role is Role.HIGHER_HQ else (*SUBORDINATE_HQS, Role.VEHICLE_HQ)
        ):
            return _NOT_ACTIVATED
        return _COMMAND_SIDE if hq.flipped else communications.why_not_order(state, hq, unit)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        display.enter(state, activated=(*state.ledger.activated, unit.id))


class Deploy(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "deploy", "4.2.1c"
        self.help = "Throw smoke, light a flare, or fire a signal with a preset order: `deploy 1PL hc_smoke`"
        self.asks = (
            Ask("use", "What does {unit} deploy?"),
            Ask("at", "Over which card?"),
            Ask("into", "Into which area?"),
        )
        self.nothing_to_choose = "it has no pyrotechnic that is of use there"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return why_not_fit(unit) if unit.assets else _NO_DEVICE

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return lines.UNDERGROUND if lines.is_underground(state, unit) else None

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        for device in unit.assets:
            if signals.is_usable(state, unit, device):
                return True
        return False

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if not words:
            return [each.value for each in dict.fromkeys(unit.assets) if signals.is_usable(state, unit, each)]
        if len(words) == 1:
            return map(places.name, signals.cards_for(state, unit, Asset(words[0])))
        return signals.areas_for(state, unit, Asset(words[0]), places.named(words[1]))

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        """Only an urban card has areas to choose among."""
        whole = len(words) == len(self.asks) - 1 and not self.options(state, unit, words)
        return None if whole else super().ask(state, unit, words)

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        if len(words) > 1:
            return throwing.OUT_OF_THROW
        if words:
            return Refusal("4.4", "a flare goes over the unit's card or one next to it")
        return Refusal("4.2.1c", "it has no such pyrotechnic that it can use here, in this light")

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        signals.deploy(state, unit, Asset(words[0]), places.named(words[1]), *words[2:])


def _last_step(words: Words) -> Role:
    return TEAM_WORDS.get(words[-1], Role.FIRE_TEAM) if words else Role.FIRE_TEAM


def _leaves_a_team(unit: Unit) -> bool:
    return unit.role is Role.SQUAD and unit.steps == reconstitution.SMALLEST_SQUAD


class Appoint(_HeadquartersOrder):
    def __init__(self) -> None:
        super().__init__(Role.HIGHER_HQ, Role.CO_HQ, *STAFF)
        self.verb, self.rule = "appoint", "6.5.2"
        self.help = "Reconstitute a lost CO HQ or platoon HQ from a step of this unit: `appoint 2/1 1PL`"
        self.asks = (Ask("as", "Which HQ does {unit} replace?"), _LEAVE)
        self.nothing_to_choose = "it is not eligible for the post, or this HQ may not fill it"

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if _vacancies(state) else _NO_VACANCY

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return reconstitution.why_not_promote(unit)

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        refusals = [reconstitution.why_not_appoint(state, unit, post) for post in _vacancies(state)]
        return None if None in refusals else refusals[0]

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        # Rank is no bar: the First Sergeant may call on the XO to take over.
        if hq.flipped:
            return communications.ONLY_ITSELF
        return communications.why_not_in_touch(state, hq, unit)

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        return None if words and not _leaves_a_team(unit) else super().ask(state, unit, words)

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if words:
            return list(TEAM_WORDS)
        return [post.id for post in _vacancies(state) if self._why_not_post(state, unit, post) is None]

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        for post in () if words else _vacancies(state):
            if post.id == word.upper():
                return self._why_not_post(state, unit, post)
        return None

    def _why_not_post(self, state: MissionState, unit: Unit, post: RosterUnit) -> Refusal | None:
        above = Role.CO_HQ if post.platoon else Role.HIGHER_HQ
        if not any(hq.role is above or hq.role in STAFF for hq in self.issuers(state, unit)):
            return WRONG_ORIGINATOR
        return reconstitution.why_not_appoint(state, unit, post)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        post = next(post for post in _vacancies(state) if post.id == words[0])
        reconstitution.appoint(state, unit, post, _last_step(words))


def _vacancies(state: MissionState) -> list[RosterUnit]:
    return reconstitution.removed(state, Role.CO_HQ, Role.PLT_HQ)


class _RunnerOrder(_HeadquartersOrder):
    """The CO HQ's own action, which it takes once in an impulse (4.2)."""

    def __init__(self) -> None:
        super().__init__(Role.CO_HQ)

    def why_not_now(self, state: MissionState) -> Refusal | None:
        performed = display.current_impulse(state).performed
        return REPEATED if any(rule == self.rule for _, rule in performed) else None


class CreateRunner(_RunnerOrder):
    def __init__(self) -> None:
        super().__init__()
        self.verb, self.rule = "runner", "4.2.1f"
        self.help = "Make a runner for the CO HQ from one step of a unit: `runner 3/3`"
        self.asks = (_LEAVE,)

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return super().why_not_now(state) or (None if runners.free_names(state) else _RUNNERS_ENOUGH)

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        if unit.role in _NO_RUNNERS:
            return _NOT_A_RUNNER
        return why_not_fit(unit)

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        return super().ask(state, unit, words) if _leaves_a_team(unit) else None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return list(TEAM_WORDS)

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        runners.create(state, unit, _last_step(words))


class Dispatch(_HeadquartersOrder):
    def __init__(self) -> None:
        super().__init__(Role.CO_HQ)
        self.verb, self.rule = "dispatch", "4.2.1g"
        self.help = "Send a runner to a platoon HQ or staff, to activate it next turn: `dispatch 2PL`"

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if state.ledger.runners else _NO_RUNNER

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.role in SUBORDINATE_HQS else _NO_ERRAND

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return None if movement.room_on(state, unit.place, True) > 0 else movement.OVERSTACKED

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return communications.ONLY_ITSELF if hq.flipped else None

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        runners.dispatch(state, unit)


class Dismiss(Dispatch):
    def __init__(self) -> None:
        super().__init__()
        self.verb, self.rule = "dismiss", "4.2.1h"
        self.help = "Return a runner to a squad that is with the CO HQ and short of a step: `dismiss 3/3`"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return why_not_absorb(unit)

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return super().why_not_issue(state, hq, unit) or (
            None if communications.same_area(hq, unit) else _NOT_WITH_HQ
        )

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        runners.dismiss(state, unit)


class Retune(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "retune", "4.2.1j"
        self.help = "Switch a radio to the net of a lost set of its kind: `retune MFO bn_tac`"
        self.asks = (Ask("use", "To which net does {unit} switch?"),)

    def posts(self, state: MissionState) -> Collection[int] | None:
        return ANYWHERE if state.ledger.lost_radios else NOWHERE

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.radios else _NOTHING_LOST

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return None if _exchanges(state, unit) else _NOTHING_LOST

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        return list(_exchanges(state, unit))

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        old, new = _exchanges(state, unit)[words[0]]
        state.change(unit, radios=(*carrying.without(unit.radios, old), new))
        display.enter(state, lost_radios=(*carrying.without(state.ledger.lost_radios, new), old))


def _exchanges(state: MissionState, unit: Unit) -> dict[str, tuple[Radio, Radio]]:
    """By net: a set that the unit has, and the lost one of the same model that it could become."""
    return {
        lost.net.value: (own, lost)
        for lost in state.ledger.lost_radios
        for own in unit.radios
        if own.model is lost.model and own.net is not lost.net
    }


class Repair(Order):
    def __init__(self) -> None:
        self.verb, self.rule = "repair", "4.2.1k"
        self.help = "Repair the cut phone line on a unit's card: `repair 1/1`"
        self.ordinary = False

    def posts(self, state: MissionState) -> Collection[int] | None:
        return state.ledger.cut_lines

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        if unit.place not in state.ledger.cut_lines:
            return _NO_CUT_LINE
        return None if unit.good_order else NEEDS_GOOD_ORDER

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return communications.why_not_order(state, hq, unit) if hq.place == unit.place else _NO_CUT_LINE

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        display.enter(state, cut_lines=carrying.without(state.ledger.cut_lines, unit.place))


class Designate(_HeadquartersOrder):
    def __init__(self) -> None:
        super().__init__(Role.CO_HQ, Role.PLT_HQ, *STAFF)
        self.verb, self.rule = "designate", "4.2.1l"
        self.help = "Move the casualty collection point to the card of the HQ that orders it: `designate 1SG`"

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        return None if unit.role in self.originators else _NOT_DESIGNATED

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        if unit.role is Role.PLT_HQ and not state.patrol.platoon:
            return _NOT_DESIGNATED
        return _THERE_ALREADY if unit.place == state.controls.ccp else None

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return None if hq.id == unit.id else _NOT_DESIGNATED

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        state.controls = replace(state.controls, ccp=unit.place)
