"""Trying an action on a copy of the player's position, with a stacked deck.

The rules then tell, in their own events, what would be drawn for and with which modifiers. So the odds on
the screen need no second copy of any rule.
"""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from fof.core.action import Action
from fof.core.log import Log
from fof.core.luck import Luck
from fof.core.steps import Decision, Procedure
from fof.games.fields_of_fire.fire import grenades
from fof.games.fields_of_fire.state import MissionState
from fof_decks import ActionCard, ActionDeck, Mark
from fof_decks.deck import Picker

SUCCESS: Final = (Mark.COVER, Mark.RALLY, Mark.CROSSHAIRS, Mark.INFILTRATE, Mark.GRENADE, Mark.BURST)
_MISHAPS: Final = ("mines", grenades.RESPONSE)  # the draws in which a mark is bad luck


class _StackedDeck(ActionDeck):
    """Every draw is one given card, and then blanks."""

    def __init__(self, deck: ActionDeck, top: ActionCard) -> None:
        super().__init__(deck.cards, deck.left)
        self._top = replace(top, random_numbers=(1,) * len(top.random_numbers))

    def draw(self, luck: Picker, purpose: str, count: int = 1) -> list[ActionCard]:
        blank = replace(self._top, marks=())
        return [blank if index or purpose in _MISHAPS else self._top for index in range(count)]


def fork(state: MissionState) -> MissionState:
    other = state.fork()
    assert isinstance(other, MissionState)
    return other


def showing(state: MissionState, *marks: Mark) -> ActionCard:
    return replace(state.scenario.action_cards[0], marks=marks)


class Trial(NamedTuple):
    """A position that is played only as far as one order reaches."""

    state: MissionState
    question: Decision  # the one that the order answers
    top: ActionCard
    pending: Decision | None  # the order's next question, if it has one
    actions: tuple[Action, ...] = ()  # those taken without a choice included

    def events(self, *kinds: str) -> Iterator[dict[str, Any]]:
        return (event.data for event in self.state.log.recent if event.kind in kinds)

    def choices(self) -> list[Action]:
        return [] if self.pending is None else self.pending.choices(self.state)

    def then(self, action: Action) -> "Trial":
        assert self.pending is not None
        state, actions = fork(self.state), [*self.actions, action]
        state.deck = _StackedDeck(state.deck, self.top)
        self.pending.choose(state, action)
        while state.stack and (step := state.stack.pop()) is not self.question:
            if isinstance(step, Procedure):
                step.function(state, *step.arguments)
                continue
            assert isinstance(step, Decision)
            choices = step.choices(state)
            if len(choices) > 1:
                return self._replace(state=state, pending=step, actions=tuple(actions))
            if choices:
                actions += choices
                step.choose(state, choices[0])
        return self._replace(state=state, pending=None, actions=tuple(actions))


def try_out(position: MissionState, question: Decision, action: Action, top: ActionCard) -> Trial:
    state = fork(position)
    state.stack, state.log, state.luck = [], Log(True), Luck(0)
    return Trial(state, question, top, question).then(action)
