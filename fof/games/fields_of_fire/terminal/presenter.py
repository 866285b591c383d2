"""The terminal's view of a mission."""

from collections.abc import Mapping

from fof.core.action import Action
from fof.core.log import Event
from fof.core.ruleset import Line, Presenter
from fof.core.steps import Decision
from fof.core.view import View
from fof.games.fields_of_fire.command import notes, words
from fof.games.fields_of_fire.command.menus.order import Detail
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import board, briefing, narration, odds, reports, track, vehicle_words

_VERBS = {
    "resupply": "Choose the kind of ammunition that battalion sends up (3.1).",
    "guard": "Choose the unit that gives up a step to take prisoners to the rear (8.15).",
}


class MissionPresenter(Presenter):
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def briefing(self, view: View) -> list[Line]:
        return briefing.briefing(self._scenario)

    def first_orders(self, view: View) -> list[Line]:
        return briefing.first_orders()

    def board(self, view: View) -> list[Line]:
        return board.draw(_position(view))

    def status(self, view: View) -> list[Line]:
        return track.status(_position(view))

    def forces(self, view: View) -> list[Line]:
        return reports.forces(_position(view))

    def describe(self, event: Event) -> Line:
        return narration.describe(self._scenario, event)

    def verbs(self) -> Mapping[str, str]:
        return {**words.VERBS, **vehicle_words.VERBS, **_VERBS}

    def inspect(self, view: View, name: str) -> list[Line]:
        return reports.inspect(_position(view), name)

    def context(self, view: View) -> list[Line]:
        if not isinstance(view.decision, Spending):
            return []
        return track.outlook(_position(view)) + odds.summary(_position(view), view.legal_actions())

    def note(self, view: View, action: Action) -> str:
        decision, state = view.decision, _position(view)
        if decision is None:
            return ""
        return (
            notes.note(state, decision, action)
            or vehicle_words.note(state, decision, action)
            or _early_odds(state, decision, action)
        )


def _early_odds(state: MissionState, decision: Decision, action: Action) -> str:
    """The rest of an order may leave no choice, so its chance is given with each part."""
    if isinstance(decision, Spending) and action.kind in odds.ATTACKS:
        return odds.chance(state, action.kind, state.units[action.target])
    if isinstance(decision, Detail) and decision.order.verb in odds.ATTACKS:
        return odds.chance(
            state, decision.order.verb, state.units[decision.unit], (*decision.words, action.target)
        )
    return ""


def _position(view: View) -> MissionState:
    position = view.position
    assert isinstance(position, MissionState)
    return position
