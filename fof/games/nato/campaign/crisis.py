"""The days before the war in War of Nerves: the Pact prepares, and NATO grows alarmed (4.5)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.nato import special
from fof.games.nato.campaign import activation
from fof.games.nato.campaign.verbs import INVADE, PREPARE
from fof.games.nato.decisions import DONE, Question
from fof.games.nato.scenario.crisis import Crisis
from fof.games.nato.scenario.terms import Mobilization
from fof.games.nato.state import NatoState

NO_SUCH_PREPARATION: Final = Refusal("", "there is no preparation of that name")
ORDERED_BEFORE: Final = Refusal("4.5.1", "each preparation is made only once")
TOO_SOON: Final = Refusal("4.5.4", "the preparation before it must have taken effect first")


def charts(state: NatoState) -> Crisis:
    crisis = state.scenario.crisis
    assert crisis is not None
    return crisis


def is_on(state: NatoState) -> bool:
    return state.scenario.crisis is not None and special.at_peace(state)


def begin_day(state: NatoState) -> None:
    state.campaign.day += 1
    state.record("day of crisis", day=state.campaign.day)


def preparation_phase(state: NatoState, side: int) -> None:
    for name, day in sorted(state.campaign.prepared.items()):
        if day == state.campaign.day:
            _take_effect(state, name)
    state.push(Prepare(side))


def why_not_prepare(state: NatoState, name: str) -> Refusal | None:
    preparation = charts(state).preparations.get(name)
    if preparation is None:
        return NO_SUCH_PREPARATION
    if name in state.campaign.prepared:
        return ORDERED_BEFORE
    return TOO_SOON if preparation.after and not special.is_prepared(state, preparation.after) else None


def _prepare(state: NatoState, name: str) -> None:
    campaign, preparation = state.campaign, charts(state).preparations[name]
    campaign.prepared = campaign.prepared | {name: campaign.day + preparation.days}
    campaign.tension += preparation.tension
    state.record(
        "preparation", name=name, effect=preparation.effect, days=preparation.days, tension=campaign.tension
    )
    if not preparation.days:
        _take_effect(state, name)


def _take_effect(state: NatoState, name: str) -> None:
    preparation = charts(state).preparations[name]
    activation.activate_groups(state, preparation.activates, name)
    if preparation.mobilizes is not None:
        _mobilize(state, preparation.mobilizes)


def _mobilize(state: NatoState, whose: Mobilization) -> None:
    campaign = state.campaign
    if whose.value not in campaign.mobilized:
        campaign.mobilized = campaign.mobilized | {whose.value: campaign.day}
        state.record("mobilization", whose=whose.value)


def _invade(state: NatoState) -> None:
    state.campaign.invading = True
    state.campaign.tension += charts(state).invasion_tension
    state.record("invasion ordered", tension=state.campaign.tension)


class Prepare(Question):
    def prompt(self, state: NatoState) -> str:
        campaign, last_day = state.campaign, charts(state).last_day
        return (
            f"Day {campaign.day} of at most {last_day}: tension {campaign.tension}, NATO's alert "
            f"{campaign.alert}. Prepare for war, order the invasion for tomorrow, or let the day pass."
        )

    def choices(self, state: NatoState) -> list[Action]:
        names = [name for name in charts(state).preparations if why_not_prepare(state, name) is None]
        return [*[Action(PREPARE, name) for name in names], Action(INVADE), DONE]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == PREPARE:
            _prepare(state, action.target)
            state.push(self)
        elif action.kind == INVADE or state.campaign.day == charts(state).last_day:
            _invade(state)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        return why_not_prepare(state, action.target.lower()) if action.kind == PREPARE else None


def alert_phase(state: NatoState, side: int) -> None:
    """The alert rises by one on a die no higher than the tension, and by two on one far below it."""
    campaign, crisis = state.campaign, charts(state)
    before = campaign.alert
    if not campaign.tension or before == len(crisis.alerts):
        return
    die = state.luck.roll("NATO's alert")
    rise = int(die <= campaign.tension) + int(die <= campaign.tension - crisis.alarm)
    campaign.alert = min(before + rise, len(crisis.alerts))
    state.record("alert", die=die, tension=campaign.tension, before=before, alert=campaign.alert)
    for level in crisis.alerts[before : campaign.alert]:
        activation.activate_groups(state, level.activates, "the alert")
        if level.mobilizes:
            _mobilize(state, Mobilization.NATO)
