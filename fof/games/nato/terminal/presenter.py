"""The game as the terminal shows it."""

from collections.abc import Mapping

from fof.core.action import Action
from fof.core.log import Event
from fof.core.ruleset import Line, Presenter
from fof.core.view import View
from fof.core.words import HEADING, counted
from fof.games.nato import special, surrender, victory
from fof.games.nato.battle import verbs as battle_verbs
from fof.games.nato.campaign import verbs as campaign_verbs
from fof.games.nato.decisions import Question, typed_hex
from fof.games.nato.movement import verbs as movement_verbs
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.special_schema import Briefing
from fof.games.nato.scenario.terms import NATO, SIDES, WP, Lift
from fof.games.nato.state import NatoState, position_of
from fof.games.nato.strikes.gas import chemical_points
from fof.games.nato.supply import points
from fof.games.nato.terminal import advice, hexmap, inspection, rosters, windows
from fof.games.nato.terminal.battle_events import BATTLE_EVENTS
from fof.games.nato.terminal.briefing import brief, first_orders
from fof.games.nato.terminal.campaign_events import CAMPAIGN_EVENTS
from fof.games.nato.terminal.general_events import GENERAL_EVENTS, GENERAL_VERBS
from fof.games.nato.terminal.movement_events import MOVEMENT_EVENTS
from fof.games.nato.terminal.words import SIDE_COLORS

EVENTS = GENERAL_EVENTS | MOVEMENT_EVENTS | BATTLE_EVENTS | CAMPAIGN_EVENTS
VERBS = movement_verbs.VERBS | battle_verbs.VERBS | campaign_verbs.VERBS | GENERAL_VERBS
ELSEWHERE = (
    "`look war` shows the whole front; `look` with a unit, hex, city, country or zone shows that part."
)
STRESSED = {"surrender", "city conquered", "city liberated", "eliminated", "step lost", "battle"}


class NatoPresenter(Presenter):
    def __init__(self, scenario: Scenario) -> None:
        self._briefing = scenario.sources.document("briefing", Briefing)

    def briefing(self, view: View) -> list[Line]:
        return brief(position_of(view), SIDES.index(view.side), self._briefing)

    def first_orders(self, view: View) -> list[Line]:
        return first_orders(SIDES.index(view.side), self._briefing, inspection.TOPICS)

    def board(self, view: View) -> list[Line]:
        state = position_of(view)
        targets = [typed_hex(state, action.target) for action in view.legal_actions()]
        labels = {hex_: hexmap.CHOICE for hex_ in targets if hex_ is not None}
        window = windows.main_window(state)
        large = windows.is_large(state)
        return [
            *hexmap.draw(state, window, labels),
            *hexmap.KEY,
            *rosters.stacks(state, window if large else state.scenario.in_play, boxes=True),
            *rosters.marker_lines(state),
            *([ELSEWHERE] if large else []),
        ]

    def status(self, view: View) -> list[Line]:
        state = position_of(view)
        return [_score(state), _means(state, WP), _means(state, NATO)]

    def forces(self, view: View) -> list[Line]:
        state, side = position_of(view), SIDES.index(view.side)
        return rosters.order_of_battle(state, 1 - side) + rosters.order_of_battle(state, side)

    def describe(self, event: Event) -> Line:
        return [(EVENTS[event.kind](event.data), HEADING if event.kind in STRESSED else "")]

    def verbs(self) -> Mapping[str, str]:
        return VERBS

    def inspect(self, view: View, name: str) -> list[Line]:
        return inspection.inspect(position_of(view), SIDES.index(view.side), name)

    def topics(self) -> list[str]:
        return inspection.TOPICS

    def context(self, view: View) -> list[Line]:
        return advice.context(position_of(view))

    def note(self, view: View, action: Action) -> str:
        question = view.decision
        assert isinstance(question, Question)
        return advice.note(position_of(view), question, action)


def _score(state: NatoState) -> Line:
    standing = victory.level_name(victory.level(state))
    facts = [f"Points: Pact {victory.points(state, WP)}, NATO {victory.points(state, NATO)} ({standing})."]
    for nation, limit in state.rules.surrender_at.items():
        if nation in state.surrendered:
            facts.append(f"{nation.value} has surrendered.")
        elif surrender.cities_of(state, nation):
            facts.append(f"{nation.value} has lost {surrender.points_lost(state, nation)} of {limit}.")
    return [(f"{date(state)}. ", HEADING), (" ".join(facts), "")]


def date(state: NatoState) -> str:
    campaign = state.campaign
    if not special.at_peace(state):
        return (
            f"Turn {state.turn} of {state.scenario.turns}{', surprise' if special.surprised(state) else ''}"
        )
    if state.scenario.crisis is None:
        return "The eve of war"
    return f"Day {campaign.day} of the crisis: tension {campaign.tension}, alert {campaign.alert}"


def _means(state: NatoState, side: int) -> Line:
    strikes, lift, arsenal = state.strikes, state.lift, state.scenario.arsenal
    means = [counted(strikes.tactical[side], "tactical air point")]
    if strikes.operational[side]:
        means.append(f"{strikes.operational[side]} operational")
    if side == WP and points.in_use(state):
        means.append(counted(state.campaign.supply_points, "supply point"))
    if arsenal.chemical_allowed:
        means.append(counted(chemical_points(state, side), "chemical point"))
    if arsenal.nuclear_allowed:
        means.append(f"{counted(strikes.nuclear_strikes[side], 'nuclear strike')} made")
    commands = ", ".join(
        f"{kind.value} {lift.ready[side][kind]}/{lift.commands[side][kind]}" for kind in Lift
    )
    return [
        (f"{SIDE_NAMES[side]}: ", SIDE_COLORS[side]),
        (f"{', '.join(means)}. Lift ready: {commands}.", ""),
    ]
