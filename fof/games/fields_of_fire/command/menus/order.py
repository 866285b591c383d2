"""What every order has in common: a recipient, further words, an originator and a cost (4.2)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Final, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import communications, display
from fof.games.fields_of_fire.command.ledger import Failure
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.fire import engagement
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import sight

Words: TypeAlias = tuple[str, ...]

DONE: Final = Action("done", declines=True)
REPEATED: Final = Refusal("4.2", "a unit takes each action only once in an impulse")
WRONG_ORIGINATOR: Final = Refusal("4.2", "this kind of HQ does not give that order")
NEEDS_HQ: Final = Refusal(
    "4.1.3", "even on General Initiative, that needs an HQ in communication to order it"
)
NOT_FOR_VEHICLES: Final = Refusal(
    "10.1.2", "a vehicle only loads, rallies, and ceases or shifts fire; `ready` lets it act in its own phase"
)
NEEDS_GOOD_ORDER: Final = Refusal("4.2.5", "that needs a unit in Good Order")
NEEDS_FIT_UNIT: Final = Refusal("4.2.5", "that needs Good Order, or an unpinned Assault or Fire Team")

_NOT_A_PLATOON_HQ: Final = Refusal("4.2", "name the platoon's HQ, on its command side")
_NOT_ITS_PLATOON: Final = Refusal("4.2", "only its own HQ gives a platoon an order as a whole")

_FIT: Final = (None, Role.ASSAULT_TEAM, Role.FIRE_TEAM)

_UPDATE_FIRE: Final = do(engagement.update_fire)

ANYWHERE: Final = None
NOWHERE: Final[tuple[int, ...]] = ()


@cache
def offer(kind: str, target: str) -> Action:
    """Actions are never changed, so each is made only once."""
    return Action(kind, target)


class Ask(NamedTuple):
    """A further question about an order."""

    kind: str
    prompt: str  # "{unit}" stands for the recipient
    optional: bool = False  # `done` answers it with an empty word


@mypyc_attr(serializable=True)
class Order:
    """One action of the menus. It holds no state: `words` are the answers to its questions so far."""

    verb: str = ""
    rule: str = ""
    help: str = ""
    cost: int = 1
    asks: tuple[Ask, ...] = ()
    originators: tuple[Role, ...] = HQ_ROLES
    needs_hq: bool = False  # even on General Initiative
    ordinary: bool = True  # any HQ gives it, to whichever subordinates it is in communication with
    relayed: bool = False  # it may reach a unit that is not within call of the HQ
    needs_enemy: bool = False  # on the map
    needs_vehicle: bool = False  # on the map, or some unit in a zone off it
    repeatable: bool = False
    for_vehicles: bool = False  # a vehicle may receive it (10.1.2)
    keeps_failures: bool = False  # the last order's failed attempts may still be exhorted after it
    nothing_to_choose: str = "it has no target"

    # What an action defines

    def why_not_now(self, state: MissionState) -> Refusal | None:
        """Why it cannot be given to anyone."""
        return None

    def why_not_unit(self, unit: Unit) -> Refusal | None:
        """What in a unit's `condition` bars it. The answer is kept for all units in that condition."""
        return None

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        """Why a unit that is not so barred cannot be the recipient, whoever gives the order."""
        return None

    def why_not_issue(self, state: MissionState, hq: Unit, unit: Unit) -> Refusal | None:
        return communications.why_not_order(state, hq, unit)

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        return self.asks[len(words)] if len(words) < len(self.asks) else None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        """The legal answers to the next question."""
        return ()

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        return None

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        """An automatic action replaces this; any other defines `attempt`."""
        if not self.attempt(state, unit, words, False):
            note_failure(state, self.verb, unit, words)

    def attempt(self, state: MissionState, unit: Unit, words: Words, exhort: bool) -> bool:
        """Draw for success: one more card, if exhorted."""
        raise TypeError(f"{self.verb} is not an attempt")

    def posts(self, state: MissionState) -> Collection[int] | None:
        """The cards on which, at a glance, a recipient might stand. It only saves time."""
        return ANYWHERE

    def action_rule(self, unit: Unit) -> str:
        """The menu entry that it counts as, for the limit of once in an impulse."""
        return self.rule

    # What follows from that

    def issuers(self, state: MissionState, unit: Unit) -> list[Unit]:
        """Who could give the order now. On General Initiative a unit mostly orders itself."""
        name = display.current_impulse(state).headquarters
        if not name and not self.needs_hq:
            return [unit]
        hqs = [state.units[name]] if name else display.with_role(state, *self.originators)
        return [hq for hq in hqs if self.why_not_issue(state, hq, unit) is None]

    def why_not_afford(self, commands: int, originator: Role | None) -> Refusal | None:
        """There is no originator on General Initiative."""
        if self.cost > commands:
            return Refusal("4.1.3", f"it costs {self.cost} commands")
        return None if originator is None or originator in self.originators else WRONG_ORIGINATOR

    def why_not_suit(self, unit: Unit) -> Refusal | None:
        return NOT_FOR_VEHICLES if unit.is_vehicle and not self.for_vehicles else self.why_not_unit(unit)

    def why_not_reach(self, state: MissionState, hq: Unit | None, unit: Unit) -> Refusal | None:
        """`hq` is the one whose impulse it is."""
        if hq is not None:
            return self.why_not_issue(state, hq, unit)
        if not self.needs_hq:
            return None
        for each in state.census().headquarters():
            if each.role in self.originators and self.why_not_issue(state, each, unit) is None:
                return None
        return NEEDS_HQ

    def why_not_repeat(self, state: MissionState, unit: Unit) -> Refusal | None:
        done = not self.repeatable and display.has_performed(state, unit, self.action_rule(unit))
        return REPEATED if done else None

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        if not self.asks or self.asks[0].optional:
            return True
        for _ in self.options(state, unit, ()):
            return True
        return self.ask(state, unit, ()) is None

    def refusal(self, state: MissionState, unit: Unit) -> Refusal:
        """Why the order is not on offer for `unit`: the checks of `offers.orders_on_offer`."""
        hq = state.units.get(display.current_impulse(state).headquarters)
        return (
            self.why_not_now(state)
            or self.why_not_afford(commands_left(state), None if hq is None else hq.role)
            or self.why_not_suit(unit)
            or self.why_not(state, unit)
            or self.why_not_reach(state, hq, unit)
            or self.why_not_repeat(state, unit)
            or Refusal(self.rule, self.nothing_to_choose)
        )


class CardOrder(Order):
    """An order whose first question is answered by a card."""

    def cards(self, state: MissionState, unit: Unit) -> Iterable[int]:
        """Every card that might do."""
        return places.neighbours(unit.place)

    def why_not_card(self, state: MissionState, unit: Unit, place: int) -> Refusal | None:
        return None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        cards = self.cards(state, unit)
        return [places.name(place) for place in cards if self.why_not_card(state, unit, place) is None]

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        for place in self.cards(state, unit):
            if self.why_not_card(state, unit, place) is None:
                return True
        return False

    def why_not_word(self, state: MissionState, unit: Unit, words: Words, word: str) -> Refusal | None:
        if words:
            return None
        place = display.place_called(word)
        return display.no_such_place(word) if place is None else self.why_not_card(state, unit, place)


def commands_left(state: MissionState) -> int:
    """What may still be spent in this impulse (4.1.3)."""
    impulse = display.current_impulse(state)
    return min(impulse.commands, most_spent(state) - impulse.spent)


def most_spent(state: MissionState) -> int:
    """4.1.3, 9.1"""
    constants = state.scenario.constants
    return constants.night.most_spent if sight.limited_visibility(state) else constants.command.most_spent


def spend(state: MissionState, commands: int) -> None:
    impulse = display.current_impulse(state)
    display.change_impulse(state, commands=impulse.commands - commands, spent=impulse.spent + commands)


def note_failure(state: MissionState, verb: str, unit: Unit, words: Words = ()) -> None:
    failures = display.current_impulse(state).failures
    display.change_impulse(state, failures=(*failures, Failure(verb, unit.id, words)))


def why_not_fit(unit: Unit) -> Refusal | None:
    fit = not unit.pinned and unit.lat in _FIT
    return None if fit else NEEDS_FIT_UNIT


def platoon_of(state: MissionState, hq: Unit) -> list[Unit]:
    """4.2: the Good Order units of a platoon that are on its HQ's card and in communication, HQ last."""
    members = [
        unit
        for unit in state.units_at(hq.place, True)
        if unit.platoon == hq.platoon
        and unit.good_order
        and not unit.is_vehicle
        and communications.why_not_in_touch(state, hq, unit) is None
    ]
    return sorted(members, key=lambda unit: unit.id == hq.id)


def why_not_lead_platoon(hq: Unit) -> Refusal | None:
    return None if hq.serves_as(Role.PLT_HQ) else _NOT_A_PLATOON_HQ


def why_not_own_platoon(hq: Unit, unit: Unit) -> Refusal | None:
    return None if hq.id == unit.id else _NOT_ITS_PLATOON


def carry_on(state: MissionState, order: Order, unit: Unit, words: Words) -> None:
    """Ask the order's next question or, once it is whole, pay for it and carry it out."""
    if order.ask(state, unit, words) is not None:
        state.push(Detail(order, unit.id, words))
        return
    hq = display.current_impulse(state).headquarters
    state.record("order", hq=hq, verb=order.verb, unit=unit.id, words=list(words), cost=order.cost)
    spend(state, order.cost)
    display.note_performed(state, unit, order.action_rule(unit))
    if not order.keeps_failures and display.current_impulse(state).failures:
        display.change_impulse(state, failures=())
    state.push(_UPDATE_FIRE)
    order.perform(state, unit, words)


@dataclass(frozen=True)
class Detail(PlayerDecision):
    """The next word of an order."""

    order: Order
    unit: str
    words: Words

    def question(self, state: MissionState) -> Ask:
        ask = self.order.ask(state, state.units[self.unit], self.words)
        assert ask is not None
        return ask

    def prompt(self, state: MissionState) -> str:
        return self.question(state).prompt.format(unit=self.unit)

    def choices(self, state: MissionState) -> list[Action]:
        ask = self.question(state)
        options = self.order.options(state, state.units[self.unit], self.words)
        actions = [offer(ask.kind, word) for word in options]
        return [*actions, DONE] if ask.optional else actions

    def choose(self, state: MissionState, action: Action) -> None:
        carry_on(state, self.order, state.units[self.unit], (*self.words, action.target))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        if action.kind != self.question(state).kind:
            return None
        return self.order.why_not_word(state, state.units[self.unit], self.words, action.target)
