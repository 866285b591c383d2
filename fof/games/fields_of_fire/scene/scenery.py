"""What the browser asks of Fields of Fire, for a mission or a campaign."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Final

from fof.core import scene
from fof.core.action import Action
from fof.core.catalog import presenter_of
from fof.core.log import Event
from fof.core.ruleset import plain
from fof.core.scene import Caption, Json, OptionNote, Panel, Pointer, Preview, Roll, Scenery, Spot
from fof.core.view import View
from fof.games.fields_of_fire import score
from fof.games.fields_of_fire.campaign.scenario import Campaign, Mode
from fof.games.fields_of_fire.campaign.state import MISSION_KEY, CampaignState
from fof.games.fields_of_fire.command.display import place_called
from fof.games.fields_of_fire.command.menus.order import Detail
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.scene import (
    cards,
    details,
    display,
    drawn,
    lines,
    luck,
    menus,
    odds,
    pointers,
    previews,
    refusals,
    roster,
)
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import track

DRAWS_SHOWN: Final = 12
_EVENTS_SEARCHED: Final = 200  # for those draws
_THATCHED: Final = "Paddy"  # where the deck has these, its villages are not Norman ones
_AIMED: Final = ("spot", "concentrate", "grenade", "call")


class CompanyScenery(Scenery):
    kind = "cards"

    def backdrop(self, view: View) -> Json:
        mission = _position(view).scenario
        return {
            "deck": drawn.deck(mission),
            "thatched": any(_THATCHED in card.name for card in mission.terrain_cards),
        }

    def scene(self, view: View) -> Json:
        state = _position(view)
        books = _books(view)
        if books is not None:
            return {"roster": roster.roster(books)}
        recent = view.log_since(max(0, view.log_length - _EVENTS_SEARCHED))
        latest = islice(filter(None, map(drawn.draw, reversed(recent))), DRAWS_SHOWN)
        pdfs = lines.pdfs(state)
        named = {action.target for action in view.legal_actions() if place_called(action.target) is not None}
        return {
            "cards": cards.cards(state),
            "wanted": sorted(named.union(*(pdf["cards"] for pdf in pdfs))),  # even beyond the boundaries
            "pdfs": pdfs,
            "controls": lines.controls(state),
            "wires": lines.wires(state),
            "sights": lines.sights(state),
            "display": display.command_display(state),
            "draws": list(latest),
            "cards_left": len(odds.cards_left(state)),
        }

    def pointer(self, view: View, action: Action) -> Pointer | None:
        state, question = _position(view), view.decision
        spot = "" if question is None else pointers.spot_of(state, question, action)
        if question is None or not spot:
            return None
        if pointers.is_only_for_light(state, question, action):
            return Pointer(spot)
        aimed = isinstance(question, Detail) and question.order.verb in _AIMED
        label = menus.chance(state, question, action).replace("% to ", "-") if aimed else ""
        usual = pointers.is_usual(view, action)
        return Pointer(spot, label, pointers.is_hostile(question, action), usual=usual)

    def caption(self, view: View, action: Action) -> Caption | None:
        state, question = _position(view), view.decision
        if question is None:
            return None
        usual = presenter_of(self.scenario).note(view, action)
        if action.kind == "mission" and isinstance(self.scenario, Campaign):
            return Caption(self.scenario.missions[action.target].title, usual)
        return Caption(menus.title(state, question, action), menus.note(state, question, action, usual))

    def verb(self, kind: str) -> Caption | None:
        return menus.FOLDED.get(kind)

    def unavailable(self, view: View, spot: Spot) -> Sequence[Caption]:
        return refusals.unavailable(view, _position(view), scene.name_of(spot))

    def subjects(self, view: View) -> Sequence[Spot]:
        return () if view.decision is None else pointers.subjects(_position(view), view.decision)

    def remarks(self, view: View) -> Sequence[str]:
        if _books(view):
            return ["Click a unit to add a spare step to it, to release one, or to promote one."]
        return [plain(line) for line in track.notices(_position(view))]

    def details(self, view: View, spot: Spot) -> Sequence[str]:
        books = _books(view)
        if books is not None:
            return roster.details(books, scene.name_of(spot))
        return details.details(_position(view), spot)

    def why_not(self, view: View, spot: Spot) -> str:
        return refusals.why_not(view, _position(view), spot)

    def preview(self, view: View, action: Action | None) -> Preview | None:
        if action is None or view.decision is None:
            return None
        return previews.preview(_position(view), view.decision, action)

    def spots(self, event: Event) -> Sequence[Spot]:
        data = event.data
        named = [data[key] for key in ("origin", "place") if key in data] + data.get("places", [])
        if named:
            return [scene.place(name) for name in dict.fromkeys(named)]
        units = [data.get(key) for key in ("unit", "hq", "target", "vehicle")]
        return [scene.piece(name) for name in dict.fromkeys(units) if name]

    def cue(self, event: Event) -> Json:
        return drawn.draw(event)

    def panels(self, view: View) -> Sequence[Panel]:
        state, refitting = _position(view), _books(view) is not None
        record = roster.record(state, not refitting) if isinstance(state, CampaignState) else []
        return record if refitting else display.panels(state) + record

    def date(self, view: View) -> str:
        state = _position(view)
        mission = state.scenario.mission
        date = f"Turn {state.turn} of {mission.attempt(state.attempt).turns}"
        if state.attempt > 1 or state.patrol.platoon:
            date += f", {'patrol' if state.patrol.platoon else 'attempt'} {state.attempt}"
        if not isinstance(state, CampaignState):
            return date
        leg = f"{state.tour.leg + 1} of {len(state.campaign.plan.legs)}"
        return f"After mission {leg}" if _books(view) else f"Mission {leg}. {date}"

    def side_name(self, side: str) -> str:
        return side.upper()

    def score(self, view: View) -> Mapping[str, float]:
        state = _position(view)
        earlier = state.tour.attempts if isinstance(state, CampaignState) else ()
        points, lost = (sum(each[key] for each in earlier) for key in ("points", "casualties"))
        if not isinstance(state, CampaignState) or len(state.tour.won) <= state.tour.leg:
            counted = any(each["attempt"] == state.attempt for each in state.attempts)
            points += score.points(state)
            lost += sum(each["casualties"] for each in state.attempts) + (0 if counted else state.casualties)
        return {"Experience": points, "Steps lost": lost}

    def rolls(self, event: Event) -> Sequence[Roll]:
        mission = self.scenario
        if isinstance(mission, Campaign):
            if not drawn.cards_of(event):
                return ()
            mission = mission.missions[event.data[MISSION_KEY]]
        assert isinstance(mission, Scenario)
        return luck.rolls(mission.action_cards, event)

    def options(self) -> Mapping[str, OptionNote]:
        return {
            "mode": OptionNote(
                "Mode",
                "Standard ends at a failed mission, survivor at the CO HQ's loss, hardcore at either (12.8).",
                [mode.value for mode in Mode],
            ),
            "fourth_platoon": OptionNote("Fourth platoon", "In place of the 81mm mortar section."),
        }


def _position(view: View) -> MissionState:
    assert isinstance(view.position, MissionState)
    return view.position


def _books(view: View) -> CampaignState | None:
    """The position, while the company is between missions."""
    state = _position(view)
    return state if isinstance(state, CampaignState) and pointers.is_refitting(state) else None
