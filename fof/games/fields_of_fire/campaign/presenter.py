"""The terminal's view of a campaign: the current mission's, or the company's books."""

from collections.abc import Callable, Mapping
from typing import Any

from fof.core.action import Action
from fof.core.log import Event
from fof.core.ruleset import Line, Presenter
from fof.core.view import View
from fof.core.words import counted
from fof.games.fields_of_fire.campaign import bookkeeping, report
from fof.games.fields_of_fire.campaign.scenario import Campaign, Mode
from fof.games.fields_of_fire.campaign.state import MISSION_KEY, CampaignState
from fof.games.fields_of_fire.terminal.presenter import MissionPresenter

Data = Mapping[str, Any]

_MODES = {
    Mode.STANDARD: "You must accomplish every mission but the patrols, or be relieved.",
    Mode.SURVIVOR: "You must live: the campaign ends if the CO HQ is lost, and goes on after a failure.",
    Mode.HARDCORE: "You must accomplish every mission but the patrols, and never lose the CO HQ.",
}
_VERBS = {
    **{each.verb: f"{each.help} ({each.rule})." for each in bookkeeping.ENTRIES if each.help},
    "step": "The kind of step that joins or leaves a unit (12.2).",
    "mission": "Choose the next mission, where the campaign offers two.",
}


def _replacements(data: Data) -> str:
    katusa = f", and {counted(data['katusa'], 'KATUSA step')}" if data["katusa"] else ""
    return (
        f"Replacements: {data['green']} Green, {data['veterans']} Veteran back from the aid station{katusa}."
    )


def _rotated(data: Data) -> str:
    relief = ", and a Green one takes its place" if data["replaced"] else ""
    return f"A {data['level']} step of {data['unit']} goes home{relief}."


def _refitted(data: Data) -> str:
    units = [f"{name} {steps}{level[0].upper()}" for name, (steps, level) in data["units"].items() if steps]
    return f"The company, by steps and experience: {', '.join(units)}."


SENTENCES: dict[str, Callable[[Data], str]] = {
    "mission_begins": lambda data: f"Mission {data['number']} begins: {data['title']}.",
    "mission_ends": lambda data: str(data["reason"]),
    "replacements": _replacements,
    "rotated": _rotated,
    "refitted": _refitted,
}


class CampaignPresenter(Presenter):
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._missions = {name: MissionPresenter(mission) for name, mission in campaign.missions.items()}

    def _of(self, view: View) -> MissionPresenter:
        return self._missions[_position(view).tour.mission]

    def chapter(self, view: View) -> str:
        return _position(view).tour.mission

    def briefing(self, view: View) -> list[Line]:
        state, campaign = _position(view), self._campaign
        opening: list[Line] = [
            campaign.plan.situation,
            f"Mode: {campaign.mode.value}. {_MODES[campaign.mode]} Between missions you refit the company.",
            *campaign.sources.origins.only_designed().sentences(),
            "",
        ]
        heading = f"Mission {state.tour.leg + 1} of {len(campaign.plan.legs)}: {state.scenario.title}"
        return [
            *(opening if state.tour.leg == 0 else ()),
            [(heading, report.HEADING)],
            *self._of(view).briefing(view),
        ]

    def first_orders(self, view: View) -> list[Line]:
        return [
            *self._of(view).first_orders(view),
            "`auto mission` hands a mission to your staff, and `standing bookkeeping commander` every refit.",
        ]

    def debriefing(self, view: View) -> list[Line]:
        return report.after_action(_position(view))

    def board(self, view: View) -> list[Line]:
        return report.books(_position(view)) if _is_refitting(view) else self._of(view).board(view)

    def status(self, view: View) -> list[Line]:
        tour = _position(view).tour
        standing = f"Mission {tour.leg + 1} of {len(self._campaign.plan.legs)}; {sum(tour.won)} won so far."
        return [standing, *(() if _is_refitting(view) else self._of(view).status(view))]

    def forces(self, view: View) -> list[Line]:
        return report.books(_position(view)) if _is_refitting(view) else self._of(view).forces(view)

    def describe(self, event: Event) -> Line:
        data = {key: value for key, value in event.data.items() if key != MISSION_KEY}
        if event.kind in SENTENCES:
            return [(SENTENCES[event.kind](data), report.HEADING)]
        return self._missions[event.data[MISSION_KEY]].describe(
            Event(event.turn, event.phase, event.kind, data)
        )

    def verbs(self) -> Mapping[str, str]:
        return {**next(iter(self._missions.values())).verbs(), **_VERBS}

    def inspect(self, view: View, name: str) -> list[Line]:
        if name.lower() == "campaign":
            return report.after_action(_position(view))
        in_books = report.unit_in_books(_position(view), name) if _is_refitting(view) else []
        return in_books or self._of(view).inspect(view, name)

    def topics(self) -> list[str]:
        return ["campaign"]

    def context(self, view: View) -> list[Line]:
        state = _position(view)
        if _is_refitting(view):
            return report.books(state) if state.ledger.settled else []
        return self._of(view).context(view)

    def note(self, view: View, action: Action) -> str:
        if action.kind == "mission":
            return self._campaign.missions[action.target].sources.header.summary
        if action.kind == "learn" or not _is_refitting(view):
            return self._of(view).note(view, action)
        if action.kind == "promote":
            return counted(bookkeeping.promotion_cost(_position(view), action.target), "point")
        return ""


def _position(view: View) -> CampaignState:
    assert isinstance(view.position, CampaignState)
    return view.position


def _is_refitting(view: View) -> bool:
    return view.result is None and _position(view).tour.books is not None
