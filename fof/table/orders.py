"""Whole orders typed on one line: `move 16GT 2415` is the actions `move 16GT` and `to 2415`.

A line is rehearsed on a sample of the player's view. So a refused order changes nothing, and
neither reading nor completing one can touch the real game's luck or secrets.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial

from fof.core.action import Action
from fof.core.agent import Agent
from fof.core.catalog import adjutant_of, presenter_of
from fof.core.errors import IllegalAction, suggestion
from fof.core.view import View
from fof.core.words import listed
from fof.table.places import read_with_places

PLAINEST_VERB = "to"  # what a bare place means, where `via` or the like could take it too
DECLINING_WORDS = ("done", "pass")
MOST_TARGETS_NAMED = 24
MOST_VERBS_GUESSED = 3  # with more on offer, there is no telling which one a bare word was meant for


@dataclass(frozen=True)
class Completion:
    word: str
    note: str


class Rehearsal:
    """An order, as far as it has been given."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.actions: list[Action] = []
        self._game = view.sample(0)
        self._disclosures = self._game.disclosures
        self._depth = len(view.position.stack)
        self._phase = (view.turn, view.phase)
        self._question = type(view.decision)

    @property
    def can_go_on(self) -> bool:
        """False once a roll, a reveal or the other side comes next: the sample is then mere guesswork."""
        return self._game.to_act == self.view.side and self._game.disclosures == self._disclosures

    @property
    def asks_for_more(self) -> bool:
        """Whether the pending question belongs to the order that has been begun."""
        position = self.view.position
        if (position.turn, position.phase) != self._phase or (self.actions and self.actions[-1].declines):
            return False
        return self.can_go_on and len(position.stack) > self._depth

    def take(self, action: Action) -> None:
        self._game.apply(action)
        self.actions.append(action)
        self.view = self._game.view(self.view.side)

    def read(self, words: list[str]) -> None:
        """Take the actions that `words` spell, or raise IllegalAction."""
        while words:
            if not self.can_go_on:
                raise IllegalAction(self._too_long(words))
            action, length = self._match(words)
            self.take(action)
            words = self._without_forced(words[length:])

    def by_target_alone(self) -> list[Action]:
        """The actions whose verb may be left out.

        Back at the line's first question that is only the verb just used, as in a list of units.
        Otherwise a stray word could start an order that nobody meant.
        """
        actions = [action for action in self.view.legal_actions() if action.target]
        if self.actions and type(self.view.decision) is self._question and not self.asks_for_more:
            return [action for action in actions if action.kind == self.actions[-1].kind]
        return actions

    def _match(self, words: list[str]) -> tuple[Action, int]:
        """The action that `words` begin with, and how many of them it takes."""
        first, second = words[0].lower(), words[1].lower() if len(words) > 1 else None
        of_verb = [action for action in self.view.legal_actions() if action.kind == first]
        for action in of_verb:
            if action.target.lower() == second:
                return action, 2
        for action in of_verb:
            if not action.target or (second is None and len(of_verb) == 1):
                return action, 1
        of_target = [action for action in self.by_target_alone() if action.target.lower() == first]
        of_target = [action for action in of_target if action.kind == PLAINEST_VERB] or of_target
        if len(of_target) == 1:
            return of_target[0], 1
        if of_target:
            raise IllegalAction(f"{words[0]} needs a verb: {', '.join(action.kind for action in of_target)}")
        if of_verb and second is None:
            purpose = presenter_of(self.view.data).verbs()[first]
            raise IllegalAction(f"{first} needs one of: {name_targets(of_verb)}. {purpose}")
        raise IllegalAction(self._refusal(words, of_verb))

    def _refusal(self, words: list[str], of_verb: list[Action]) -> str:
        view, first = self.view, words[0].lower()
        verbs_on_offer = list(dict.fromkeys(action.kind for action in view.legal_actions()))
        is_verb = first in presenter_of(view.data).verbs()
        near = of_verb if is_verb else self.by_target_alone()
        if is_verb:
            guesses = [Action(first, words[1] if len(words) > 1 else "")]
        elif self.actions or not get_close_matches(first, verbs_on_offer):
            guesses = [Action(kind, words[0]) for kind in dict.fromkeys(action.kind for action in near)]
            if not guesses and self.asks_for_more:  # the unit has nowhere to go
                guesses = [Action(PLAINEST_VERB, words[0])]
        else:
            guesses = []
        for guess in guesses if len(guesses) <= MOST_VERBS_GUESSED else []:
            if view.decision and (refusal := view.decision.refusal(view.position, guess)):
                is_lost = not self.actions and not (is_verb and (guess.target or first in DECLINING_WORDS))
                hint = f". On offer: {', '.join(verbs_on_offer)}" if is_lost else ""
                return f"{guess}: {refusal}{hint}"
        if self.actions and not near:
            return self._too_long(words)
        if of_verb:
            return f"{guesses[0]}: not possible now; {first} takes one of: {name_targets(of_verb)}"
        if is_verb:
            return f"{first} is not on offer now. {view.prompt} ({', '.join(verbs_on_offer)})"
        known = dict.fromkeys(verbs_on_offer + [action.target for action in near])
        return f"{words[0]!r} is not a choice here{suggestion(words[0], known)}"

    def _too_long(self, words: list[str]) -> str:
        if not self.actions:
            return self.view.prompt
        forced = f", with no choice but '{self._game.forced[0]}'" if self._game.forced else ""
        return f"the order ends after '{spell(self.actions)}'{forced}, so {words[0]!r} does not fit"

    def _without_forced(self, words: list[str]) -> list[str]:
        """A player cannot know which parts of an order leave no choice, and may well type them."""
        for action in self._game.forced:
            for spelling in (str(action).lower().split(), [action.target.lower()]):
                if [word.lower() for word in words[: len(spelling)]] == spelling:
                    words = words[len(spelling) :]
                    break
        return words


def read_order(view: View, line: str, forced: Sequence[Action] = ()) -> list[Action]:
    """`forced` are the choices that the rules have just made for the player, who may type the last anyway."""
    return read_with_places(view, line.replace(",", " ").split(), partial(_read_order, view, forced))


def _read_order(view: View, forced: Sequence[Action], typed: list[str]) -> list[Action]:
    rehearsal = Rehearsal(view)
    words = _mend_declining_word(view, _after_forced(view, typed, forced) or typed)
    if units := _units_named(view, words):
        _read_for_each(rehearsal, words, units)
    else:
        rehearsal.read(words)
    return rehearsal.actions


def _after_forced(view: View, words: list[str], forced: Sequence[Action]) -> list[str]:
    """What follows the choice that the rules have just made, if `words` begin with it. Else all of them."""
    is_typed = forced and [word.lower() for word in words[:2]] == [forced[-1].kind, forced[-1].target.lower()]
    return words[2:] if is_typed and forced[-1] not in view.legal_actions() else words


def _mend_declining_word(view: View, words: list[str]) -> list[str]:
    """Players mix up `done` and `pass`, and mean the same by both."""
    kinds = [action.kind for action in view.legal_actions() if action.kind in DECLINING_WORDS]
    return kinds if len(words) == len(kinds) == 1 and words[0].lower() in DECLINING_WORDS else words


def _units_named(view: View, words: list[str]) -> list[str]:
    """Those of a stack, a formation or `A+B` after a verb, who each get the order. Else none."""
    if len(words) < 2:
        return []
    verb, name = words[0].lower(), words[1].lower()
    able = [action.target.lower() for action in view.legal_actions() if action.kind == verb]
    if name in able:
        return []
    adjutant = adjutant_of(view.data)
    groups = {
        key.lower(): units for key, units in {**adjutant.formations(view), **adjutant.stacks(view)}.items()
    }
    group = groups.get(name, ())
    if units := [unit for unit in group if unit.lower() in able]:
        return units
    if group and name not in map(str.lower, group) and _are_units(able, groups):
        return [group[0]]  # whose refusal says why none can
    return words[1].split("+") if "+" in name else []


def _are_units(targets: list[str], groups: Mapping[str, tuple[str, ...]]) -> bool:
    return any(unit.lower() in targets for units in groups.values() for unit in units)


def _read_for_each(rehearsal: Rehearsal, words: list[str], units: list[str]) -> None:
    view, (verb, name, *rest) = rehearsal.view, words
    if len(units) > 1 and not rest and _asks_for_more(view, [verb, units[0]]):
        raise IllegalAction(
            f"{_why_not_hq(view, verb, name)}an order for several units is given whole, on one line: "
            f"{verb} {name} ..."
        )
    for unit in units:
        try:
            rehearsal.read([verb, unit, *rest])
        except IllegalAction as error:
            whole = f" for {listed(units)}" if len(units) > 1 else ""
            culprit = (
                "" if str(error).startswith(f"{verb} {unit}:") else f"the order{whole} fails at {unit}: "
            )
            raise IllegalAction(f"{_why_not_hq(view, verb, name)}{culprit}{error}") from None


def _why_not_hq(view: View, verb: str, name: str) -> str:
    """An HQ that cannot take an order stands for its formation, which the player may not have meant."""
    formations = adjutant_of(view.data).formations(view)
    if not any(key.lower() == name.lower() and key in units for key, units in formations.items()):
        return ""
    order = Action(verb.lower(), name)
    return f"{order}: {view.why_not(order)}. So {name} means its formation, but "


def _asks_for_more(view: View, words: list[str]) -> bool:
    rehearsal = _rehearse(view, words)
    return rehearsal is not None and rehearsal.asks_for_more


def advised_order(view: View, adviser: Agent, first: Action) -> list[Action]:
    """The whole order that `adviser` would make of `first`."""
    rehearsal = Rehearsal(view)
    rehearsal.take(first)
    while rehearsal.asks_for_more:
        rehearsal.take(adviser.act(rehearsal.view))
    return rehearsal.actions


def next_words(view: View, typed: list[str], forced: Sequence[Action] = ()) -> list[Completion]:
    """What may follow the finished words of a line."""
    presenter, words = presenter_of(view.data), _after_forced(view, typed, forced)
    if words and (rehearsal := _rehearse(view, words[:-1])):
        of_verb = [a for a in rehearsal.view.legal_actions() if a.kind == words[-1].lower() and a.target]
        if of_verb:
            return [Completion(action.target, presenter.note(rehearsal.view, action)) for action in of_verb]
    rehearsal = _rehearse(view, words)
    if rehearsal is None:
        return []
    bare = rehearsal.by_target_alone() if typed else []
    kinds = dict.fromkeys(action.kind for action in rehearsal.view.legal_actions())
    verbs = [Completion(kind, presenter.verbs().get(kind, "")) for kind in kinds]
    targets = [action.target for action in bare]
    unique = [action for action in bare if targets.count(action.target) == 1 or action.kind == PLAINEST_VERB]
    return [Completion(action.target, presenter.note(rehearsal.view, action)) for action in unique] + verbs


def spell(actions: list[Action]) -> str:
    """Actions as a line that reads back the same."""
    return " ".join(str(action) for action in actions)


def _rehearse(view: View, words: list[str]) -> Rehearsal | None:
    def read(numbered: list[str]) -> Rehearsal:
        rehearsal = Rehearsal(view)
        rehearsal.read(numbered)
        return rehearsal

    try:
        rehearsal = read_with_places(view, words, read)
    except IllegalAction:
        return None
    return rehearsal if rehearsal.can_go_on else None


def name_targets(actions: Sequence[Action]) -> str:
    """What may follow the one verb of these actions."""
    hidden = len(actions) - MOST_TARGETS_NAMED
    more = f" and {hidden} more (choices {actions[0].kind})" if hidden > 0 else ""
    return " ".join(action.target for action in actions[:MOST_TARGETS_NAMED]) + more
