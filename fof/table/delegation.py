"""Which of the player's choices are made for them: errands, delegated formations and standing answers."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from enum import StrEnum

import msgspec

from fof.core.action import Action
from fof.core.agent import Agent
from fof.core.catalog import adjutant_of
from fof.core.errors import BadChoice, suggestion
from fof.core.view import View
from fof.table.places import read_with_places


class Standing(StrEnum):
    ASK = "ask"
    ALWAYS = "always"
    NEVER = "never"
    COMMANDER = "commander"


class Delegations(msgspec.Struct):
    """What lasts until the player changes it. It is kept in the save."""

    formations: list[str] = []
    standing: dict[str, Standing] = {}


@dataclass(frozen=True)
class Errand:
    """Some units, or with None the whole side, handed over until a span of play ends."""

    units: frozenset[str] | None
    span: str
    began_in: Hashable


class Deputy:
    """The commander on the player's own side. It sees the player's view, and no more."""

    def __init__(self, commander: Agent, delegations: Delegations) -> None:
        self._commander = commander
        self._delegations = delegations
        self._errands: list[Errand] = []
        self.proposal: Action | None = None  # what it waits for the player's consent to

    def send_on_errand(self, view: View, names: list[str]) -> None:
        """`names` are a span of play, or else units, formations and stacks for the rest of the phase."""
        adjutant = adjutant_of(view.data)
        spans = adjutant.spans(view)
        span = " ".join(names).lower() or "phase"
        if span in spans:
            self._errands.append(Errand(None, span, spans[span]))
            return
        groups = {**adjutant.formations(view), **adjutant.stacks(view)}
        keys = read_with_places(view, names, lambda words: [spelled(word, groups, spans) for word in words])
        units = frozenset(unit for key in keys for unit in groups[key])
        self._errands.append(Errand(units, "phase", spans["phase"]))

    def recall(self) -> None:
        self._errands.clear()
        self.proposal = None

    def delegate(self, view: View, names: list[str], handed_over: bool) -> None:
        known, kept = adjutant_of(view.data).formations(view), self._delegations.formations
        named = [spelled(name, [*known, *kept]) for name in names]
        kept[:] = [name for name in kept if name not in named] + (named if handed_over else [])

    def set_standing_answer(self, view: View, topic: str, answer: str) -> None:
        topic = spelled(topic, adjutant_of(view.data).topics())
        self._delegations.standing[topic] = Standing(spelled(answer, [each.value for each in Standing]))

    def answer(self, view: View) -> Action | None:
        """The action to take for the player, or None if they must be asked."""
        adjutant = adjutant_of(view.data)
        spans = adjutant.spans(view)
        self._errands = [errand for errand in self._errands if spans[errand.span] == errand.began_in]
        self.proposal = None
        action = self._standing_answer(view) or self._answer_for(view, self._delegated_units(view))
        if action is not None:
            return action
        action = self._errand_answer(view)
        if action is None or not adjutant.needs_consent(view, action):
            return action
        if any(errand.span == "game" for errand in self._errands):  # who hands over everything has consented
            return action
        self.proposal = action
        return None

    def _standing_answer(self, view: View) -> Action | None:
        standing = self._delegations.standing.get(adjutant_of(view.data).topic(view) or "", Standing.ASK)
        if standing is Standing.ASK:
            return None
        preferred = self._commander.act(view)
        if standing is Standing.COMMANDER or preferred.declines == (standing is Standing.NEVER):
            return preferred
        return next((each for each in view.legal_actions() if each.declines != preferred.declines), preferred)

    def _errand_answer(self, view: View) -> Action | None:
        if any(errand.units is None for errand in self._errands):
            return self._commander.act(view)
        return self._answer_for(view, {unit for errand in self._errands for unit in errand.units or ()})

    def _delegated_units(self, view: View) -> set[str]:
        if not self._delegations.formations:
            return set()
        formations = adjutant_of(view.data).formations(view)
        return {unit for name in self._delegations.formations for unit in formations.get(name, ())}

    def _answer_for(self, view: View, units: set[str]) -> Action | None:
        """A question about these units alone is the commander's. In a menu, it goes first with its own."""
        if not units:
            return None
        adjutant = adjutant_of(view.data)
        orders = [action for action in view.legal_actions() if not action.declines]
        declining = [action for action in view.legal_actions() if action.declines]
        own = [
            each
            for each in orders
            if (ordered := adjutant.units_ordered(view, each)) and units.issuperset(ordered)
        ]
        if not own:
            return None
        if len(own) == len(orders):
            return self._commander.act(view)
        if not adjutant.is_menu(view):
            return None
        action = self._commander.act(view.offering(own + declining))
        return None if action.declines else action


def spelled(word: str, names: Iterable[str], also: Iterable[str] = ()) -> str:
    """The one of `names` that `word` is, in any letter case."""
    known = list(names)
    for name in known:
        if name.lower() == word.lower():
            return name
    raise BadChoice(f"there is no {word!r} here{suggestion(word, [*also, *known])}")
