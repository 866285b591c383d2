"""An order put together by clicking. It is only rehearsed until it is whole, so a pick can be dropped."""

from collections.abc import Collection, Sequence

from fof.core.action import Action, parse_action
from fof.core.catalog import adjutant_of, scenery_of
from fof.core.errors import IllegalAction
from fof.core.view import View
from fof.table.orders import Rehearsal


class Trial(Rehearsal):
    @property
    def forced(self) -> list[Action]:
        """What the rules chose for the player after the last action."""
        return self._game.forced

    @property
    def disclosed(self) -> bool:
        return self._game.disclosures != self._disclosures

    def goes_into_detail(self, before: View) -> bool:
        """Whether the last action, taken at `before`, has only opened a further question."""
        return self.asks_for_more and len(self.view.position.stack) > len(before.position.stack)


class Draft:
    """`party` names the units that go along with the one picked last. `answered` are topics never asked."""

    def __init__(
        self, view: View, texts: Sequence[str], party: Sequence[str] = (), answered: Collection[str] = ()
    ) -> None:
        self.view = view  # at the question to show
        self.before = view  # at the question that the last pick answered
        self.picks: list[Action] = []
        self.last: Action | None = None  # the action that makes the order whole
        self._trial = Trial(view) if texts else None
        for text in texts:
            self._add(text, answered)
        self.companions = self._companions()
        self.party = [action for action in self.companions if action.target in party]

    def choices(self) -> list[Action]:
        """With a party, only what all of its units can do."""
        actions = list(self.view.legal_actions())
        for member in self.party:
            trial = Trial(self.before)
            trial.take(member)
            able = set(trial.view.legal_actions() if trial.asks_for_more else trial.forced[:1])
            actions = [action for action in actions if action in able]
        return actions

    def surprise(self) -> list[Action]:
        """The end of a whole order, if the player should see it before it is given.

        That is when a click on the board would go on to choose a lone target, or roll for an attack.
        """
        last, trial, scenery = self.last, self._trial, scenery_of(self.view.data)
        if last is None or trial is None or last.declines:
            return []
        pointer = scenery.pointer(self.view, last)
        if pointer is None:
            return []
        forced = [each for each in trial.forced[:1] if each.target and each.kind != last.kind]
        if forced and not self.picks and not trial.disclosed:
            return [last, *forced]
        if pointer.usual:
            return [last]
        preview = scenery.preview(self.view, last) if trial.disclosed else None
        return [last] if preview is not None and preview.chances else []

    def order(self) -> tuple[list[Action], str]:
        """The actions of a whole order, and why any of the party stay behind."""
        trial, last = self._trial, self.last
        assert trial is not None
        assert last is not None
        if not self.party:
            return [*self.picks, last], ""
        if last.declines:
            trial.take(last)
        for member in self.party:
            self._come_back(trial)
            done = list(trial.actions)
            if not trial.can_go_on:
                return done, f"The order stops at a roll or a reply, before {member.target} has its turn."
            try:
                trial.take(member)
                if trial.asks_for_more:
                    trial.take(last)
                elif trial.forced[:1] != [last]:
                    raise IllegalAction(f"{str(last)!r} is no longer possible")
            except IllegalAction as error:
                return done, f"{member.target} stays behind: {error}"
        self._come_back(trial)
        return trial.actions, ""

    def _come_back(self, trial: Trial) -> None:
        """Decline whatever more one unit could do, so that the next can be picked."""
        if trial.goes_into_detail(self.before):
            for action in [each for each in trial.view.legal_actions() if each.declines][:1]:
                trial.take(action)

    def _add(self, text: str, answered: Collection[str]) -> None:
        trial, wanted = self._trial, parse_action(text)
        assert trial is not None
        if self.last is not None:
            raise IllegalAction(f"the order ends after '{self.last}'")
        action = next((each for each in self.view.legal_actions() if each == wanted), None)
        if action is None:
            raise IllegalAction(f"{wanted}: {self.view.why_not(wanted)}")
        if not action.declines:  # which may set off whole phases, and never opens a detail
            trial.take(action)
            if trial.goes_into_detail(self.view) and not self._is_answered(trial.view, answered):
                self.before, self.view = self.view, trial.view
                self.picks.append(action)
                return
        self.last = action

    def _is_answered(self, view: View, answered: Collection[str]) -> bool:
        return bool(answered) and adjutant_of(view.data).topic(view) in answered

    def _companions(self) -> list[Action]:
        """The same pick, of each other unit in the stack."""
        if not self.picks:
            return []
        pick, stacks = self.picks[-1], adjutant_of(self.before.data).stacks(self.before)
        stack = next((units for units in stacks.values() if pick.target in units), ())
        return [
            action
            for action in self.before.legal_actions()
            if action.kind == pick.kind and action.target in stack and action != pick
        ]
