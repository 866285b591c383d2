"""The game as the terminal shows it."""

from collections.abc import Mapping

from fof.core.action import Action
from fof.core.log import Event
from fof.core.ruleset import Line, Presenter
from fof.core.view import View
from fof.core.words import HEADING
from fof.games.ardennes import victory
from fof.games.ardennes.decisions import Question
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.sequence import date
from fof.games.ardennes.state import position_of
from fof.games.ardennes.terminal import advice, briefing, maps, reports
from fof.games.ardennes.terminal.events import EVENTS, STRESSED
from fof.games.ardennes.terms import ALLIED, GERMAN, SIDES
from fof.games.ardennes.verbs import VERBS


class ArdennesPresenter(Presenter):
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def briefing(self, view: View) -> list[Line]:
        return briefing.brief(position_of(view), SIDES.index(view.side))

    def first_orders(self, view: View) -> list[Line]:
        return [briefing.ORDERS]

    def board(self, view: View) -> list[Line]:
        state = position_of(view)
        return [*maps.overview(state), *reports.stacks(state, GERMAN), *reports.stacks(state, ALLIED)]

    def status(self, view: View) -> list[Line]:
        state, scenario = position_of(view), self._scenario
        standing = victory.Standing(state)
        facts = [
            "Frozen ground" if state.frozen_ground else "Mud",
            "clear skies" if state.clear_skies else "overcast",
        ]
        if state.air:
            facts.append(f"air markers {state.air}")
        if scenario.points_to_win:
            facts.append(f"German points {standing.points} of {scenario.points_to_win}")
        if scenario.settings.both_maps:
            facts.append(
                f"German west-map victory hexes {standing.west_hexes} of {state.rules.victory.west_hexes}"
            )
        night = ", night" if state.night else ""
        when = f"Turn {state.turn} of {scenario.last_turn}, {date(state, state.turn)}{night}. "
        return [[(when, HEADING), (f"{', '.join(facts)}.", "")]]

    def forces(self, view: View) -> list[Line]:
        state, side = position_of(view), SIDES.index(view.side)
        return reports.order_of_battle(state, 1 - side) + reports.order_of_battle(state, side)

    def describe(self, event: Event) -> Line:
        return [(EVENTS[event.kind](event.data), HEADING if event.kind in STRESSED else "")]

    def verbs(self) -> Mapping[str, str]:
        return VERBS

    def inspect(self, view: View, name: str) -> list[Line]:
        return reports.inspect(position_of(view), name)

    def topics(self) -> list[str]:
        return list(reports.TOPICS)

    def context(self, view: View) -> list[Line]:
        return advice.context(position_of(view), _question(view), view.legal_actions())

    def note(self, view: View, action: Action) -> str:
        return advice.note(position_of(view), _question(view), action)


def _question(view: View) -> Question:
    question = view.decision
    assert isinstance(question, Question)
    return question
