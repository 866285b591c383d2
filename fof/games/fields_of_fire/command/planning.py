"""A plan that starts out sensible, and that the player may amend before accepting it (2.3, 2.4, 3.9)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final

from mypy_extensions import mypyc_attr

from fof.core.action import Action, Refusal
from fof.core.pickling import fields_of, set_fields
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.command.menus.order import DONE, Ask, Words, offer
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.state import MissionState

DEFAULT: Final = Action("default", declines=True)

_SETTLED: Final = Refusal("", "that has been changed once already: `undo` takes a change back")


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Amendment:
    """One kind of change to a plan. Its words are the action's target, and then the answers to `asks`."""

    verb: str = ""
    rule: str = ""
    help: str = ""
    limits: str = ""  # what the rule allows, to explain a refusal
    asks: tuple[Ask, ...] = ()

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        """The legal next words."""
        return ()

    def apply(self, state: MissionState, words: Words) -> None:
        raise TypeError(f"{self.verb} must define apply()")

    def part(self, target: str) -> str:
        """The part of the plan that it changes. It begins with the verb."""
        return f"{self.verb} {target}"

    def times(self, state: MissionState, target: str) -> int:
        """How often that part may be changed. The limit is what makes planning end."""
        return 1

    def is_settled(self, state: MissionState, target: str) -> bool:
        changes = state.ledger.settled.count(self.part(target))
        return changes > 0 and changes >= self.times(state, target)

    def __getstate__(self) -> dict[str, Any]:
        return fields_of(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        set_fields(self, fields)


@dataclass(frozen=True)
class Planning(PlayerDecision):
    question: str
    amendments: tuple[Amendment, ...]

    def prompt(self, state: MissionState) -> str:
        return f"{self.question} Change it, or accept it with `{self.ending(state)}`."

    def ending(self, state: MissionState) -> Action:
        return DONE if state.ledger.settled else DEFAULT

    def choices(self, state: MissionState) -> list[Action]:
        actions, changed = [self.ending(state)], set(state.ledger.settled)
        verbs = {part.partition(" ")[0] for part in changed}
        for amendment in self.amendments:
            verb, targets = amendment.verb, amendment.options(state, ())
            if verb in verbs:
                targets = [
                    target
                    for target in targets
                    if amendment.part(target) not in changed or not amendment.is_settled(state, target)
                ]
            for target in targets:
                actions.append(offer(verb, target))
        return actions

    def choose(self, state: MissionState, action: Action) -> None:
        if action.declines:
            enter(state, settled=())
            return
        state.push(self)
        amendment = next(each for each in self.amendments if each.verb == action.kind)
        amend(state, amendment, (action.target,))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        if action in (DONE, DEFAULT):
            return Refusal("", f"accept the plan as it stands with `{self.ending(state)}`")
        for amendment in self.amendments:
            if amendment.verb == action.kind:
                options = [word.lower() for word in amendment.options(state, ())]
                if action.target.lower() in options:
                    return _SETTLED
                lack = "" if options else "nothing qualifies now: "
                return Refusal(amendment.rule, lack + amendment.limits)
        return None


def amend(state: MissionState, amendment: Amendment, words: Words) -> None:
    if len(words) <= len(amendment.asks):
        state.push(Particular(amendment, words))
        return
    enter(state, settled=(*state.ledger.settled, amendment.part(words[0])))
    amendment.apply(state, words)
    state.record("planned", verb=amendment.verb, words=[word for word in words if word])


@dataclass(frozen=True)
class Particular(PlayerDecision):
    """The next word of an amendment."""

    amendment: Amendment
    words: Words

    def question(self) -> Ask:
        return self.amendment.asks[len(self.words) - 1]

    def prompt(self, state: MissionState) -> str:
        return self.question().prompt.format(unit=self.words[0])

    def choices(self, state: MissionState) -> list[Action]:
        kind = self.question().kind
        return [offer(kind, word) for word in self.amendment.options(state, self.words)]

    def choose(self, state: MissionState, action: Action) -> None:
        amend(state, self.amendment, (*self.words, action.target))

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal(self.amendment.rule, self.amendment.limits)
