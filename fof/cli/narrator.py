"""Showing a game to its player: what has happened, the board, and what is being asked."""

from collections import Counter
from collections.abc import Sequence

from fof.cli.screen import Screen
from fof.core.action import Action
from fof.core.adjutant import SheetRow
from fof.core.catalog import adjutant_of, presenter_of
from fof.core.log import Event
from fof.core.ruleset import Line, plain
from fof.core.scenario import Scenario
from fof.core.view import View
from fof.core.words import HEADING, counted
from fof.table.orders import name_targets

MOST_CHOICES_NOTED = 14  # with more, they are grouped by verb
MOST_CHOICES_REPEATED = 3  # with more, they are only counted


class Narrator:
    def __init__(self, screen: Screen) -> None:
        self.order_sheets = False  # moves in columns, for a player who copies them onto a real map
        self._screen = screen
        self._chapter: str | None = None
        self._events_told = 0
        self._phase_told: tuple[int, str] | None = None
        self._phase_drawn: tuple[int, str] | None = None
        self._board_drawn: list[Line] = []
        self._units_listed: set[Action] = set()  # the orders for units that this phase's menus have shown

    def owes_briefing(self, view: View) -> bool:
        return self._chapter != presenter_of(view.data).chapter(view)

    def brief(self, view: View) -> None:
        self._chapter = presenter_of(view.data).chapter(view)
        self._screen.heading(f"{view.data.title}: briefing")
        self._screen.say_all(presenter_of(view.data).briefing(view))
        if orders := presenter_of(view.data).first_orders(view):
            self._screen.say_all(["", [("Orders to try", HEADING)], *orders])

    def recap(self, view: View) -> None:
        """The last whole turn, and this one so far."""
        self._chapter = presenter_of(view.data).chapter(view)
        events = last_turns(view.log, 2)
        if events:
            self._screen.heading("Recap")
            self._tell(view.data, events)
        self._events_told = len(view.log)

    def forget_board(self) -> None:
        """The next question will show it again."""
        self._phase_drawn, self._board_drawn = None, []

    def forget_choices(self) -> None:
        """The next question will list them all again."""
        self._units_listed.clear()

    def retell(self, view: View, events: Sequence[Event]) -> None:
        self._phase_told = None
        self._tell(view.data, events)

    def catch_up(self, scenario: Scenario, events: Sequence[Event]) -> None:
        """Tell whatever has happened since the last call."""
        self._tell(scenario, events[self._events_told :])
        self._events_told = len(events)

    def ask(self, view: View) -> None:
        if self._phase_drawn != (view.turn, view.phase):
            self.draw(view, if_changed=True)
            self.forget_choices()
        self._screen.say()
        self._screen.say_all(presenter_of(view.data).context(view))
        self._screen.say([(f"Turn {view.turn}, {view.phase}. ", "dim"), (view.prompt, "bold")])
        repeated = self._repeated(view)
        actions = [action for action in view.legal_actions() if action not in repeated]
        if len(actions) <= MOST_CHOICES_NOTED:
            self.list_choices(view, actions)
        else:
            self._list_verbs(view, actions)
        if repeated:
            counts = Counter(action.kind for action in repeated)
            left = ", ".join(f"{verb} ({counted(count, 'unit')})" for verb, count in counts.items())
            self._screen.say(f"  As before: {left}. Press Enter to list them.", "dim")

    def draw(self, view: View, if_changed: bool = False) -> None:
        self._phase_drawn = (view.turn, view.phase)
        self._screen.heading(f"Turn {view.turn}: {view.phase}")
        board = presenter_of(view.data).board(view)
        if not (if_changed and board == self._board_drawn):
            self._board_drawn = board
            self._screen.draw(board)
        self._screen.say_all(presenter_of(view.data).status(view))

    def list_choices(self, view: View, actions: Sequence[Action]) -> None:
        """Each with its note. A verb that stands alone and has none is explained instead."""
        verbs = presenter_of(view.data).verbs()
        self._screen.columns(
            (
                str(action),
                presenter_of(view.data).note(view, action) or ("" if action.target else verbs[action.kind]),
            )
            for action in actions
        )

    def conclude(self, view: View) -> None:
        result = view.result
        assert result is not None
        self.draw(view)
        self._screen.heading("The game is over")
        self._screen.say_all(presenter_of(view.data).debriefing(view))
        score = result.score(view.side)
        if result.winner == view.side:
            self._screen.say("You win.", "bold green")
        elif result.winner is None and len(view.data.sides) > 1:
            self._screen.say("It is a draw.", "bold yellow")
        else:
            self._screen.say("You lose.", "bold red")
        self._screen.say(f"{result.reason} Your score, from -1 to 1: {score:+.2f}.")

    def _repeated(self, view: View) -> list[Action]:
        """A menu comes back after every order, and need not list the same units again."""
        adjutant = adjutant_of(view.data)
        if not adjutant.is_menu(view):
            return []
        units = adjutant.formations(view)
        orders = [action for action in view.legal_actions() if action.target in units]
        repeated = [action for action in orders if action in self._units_listed]
        self._units_listed.update(orders)
        return repeated if len(repeated) > MOST_CHOICES_REPEATED else []

    def _list_verbs(self, view: View, actions: Sequence[Action]) -> None:
        by_verb: dict[str, list[Action]] = {}
        for action in actions:
            by_verb.setdefault(action.kind, []).append(action)
        verbs = presenter_of(view.data).verbs()
        self._screen.columns((verb, name_targets(its) or verbs[verb]) for verb, its in by_verb.items())

    def _tell(self, scenario: Scenario, events: Sequence[Event]) -> None:
        sheet: list[SheetRow] = []
        for event in events:
            row = adjutant_of(scenario).sheet_row(event) if self.order_sheets else None
            line = presenter_of(scenario).describe(event)
            if row is None and not plain(line):
                continue
            if self._phase_told != (event.turn, event.phase):
                self._print_sheet(sheet)
                self._phase_told = (event.turn, event.phase)
                self._screen.say(f"Turn {event.turn}, {event.phase}", "underline")
            if row is not None:
                sheet.append(row)
            else:
                self._print_sheet(sheet)
                self._screen.say([("  ", ""), *([(line, "")] if isinstance(line, str) else line)])
        self._print_sheet(sheet)

    def _print_sheet(self, sheet: list[SheetRow]) -> None:
        """Print the rows gathered so far, and begin afresh."""
        if sheet:
            self._screen.columns(sheet, ("Unit", "From", "To", ""))
            sheet.clear()


def last_turns(events: Sequence[Event], turns: int) -> Sequence[Event]:
    """Counted back from the end, because a reattempt uses the turn numbers again."""
    for start in range(len(events) - 1, 0, -1):
        if events[start - 1].turn != events[start].turn:
            turns -= 1
            if turns == 0:
                return events[start:]
    return events
