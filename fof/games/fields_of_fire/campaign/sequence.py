"""From one mission to the next (12.0, 12.2), and how a campaign ends (12.8)."""

from dataclasses import dataclass

from fof.core.action import Action
from fof.core.result import Outcome, Result
from fof.core.state import SET_UP
from fof.core.steps import do
from fof.games.fields_of_fire import places, reserves, sequence, victory
from fof.games.fields_of_fire.campaign import bookkeeping, muster
from fof.games.fields_of_fire.campaign.scenario import SameGround
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.command.ledger import Refit, Strength
from fof.games.fields_of_fire.command.reconstitution import SMALLEST_SQUAD
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.phases import BETWEEN_MISSIONS, REATTEMPT
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain.ground import Terrain
from fof_decks import Experience


def next_phase(state: CampaignState) -> None:
    if state.tour.leg < 0:
        _report_for_duty(state)
    elif state.phase == BETWEEN_MISSIONS:
        _begin_mission(state)
    elif state.campaign.mode.must_survive and _commander_is_lost(state):
        _abandon_mission(state)
        return
    sequence.next_phase(state)
    if state.result is not None:
        _end_mission(state, state.result.outcome is Outcome.WIN)


def _report_for_duty(state: CampaignState) -> None:
    campaign = state.campaign
    roster = {
        name: Strength(campaign.type_of(name).steps, line.experience)
        for name, line in campaign.roster.items()
    }
    state.change_tour(roster=roster, next_mission=campaign.plan.legs[0].missions[0])
    _begin_mission(state)


def _begin_mission(state: CampaignState) -> None:
    last, tour = state.clone(), state.tour
    state.clear_for(tour.next_mission)
    state.change_tour(leg=tour.leg + 1, mission=tour.next_mission, next_mission="")
    state.phase = SET_UP
    state.start_turn(1)
    if tour.leg >= 0:  # the first mission fields the company as its files have it
        enter(state, strength=tour.roster, skills=last.ledger.skills)
    state.record("mission_begins", title=state.scenario.title, number=state.tour.leg + 1)
    if state.leg.same_ground is not None:
        _keep_the_ground(state, last, state.leg.same_ground)


def _keep_the_ground(state: CampaignState, last: MissionState, ground: SameGround) -> None:
    """The mission's own works are dug afresh, so only cover in front of its positions is handed on."""
    mission = state.scenario.mission
    own = places.area(mission.position.cards) if mission.position else ()
    kept = {
        place: each
        for place, each in last.terrain.ground.items()
        if 1 <= places.row_of(place) <= mission.rows and 1 <= places.column_of(place) <= mission.columns
    }
    dealt = {each.card.number for each in kept.values()}
    state.terrain = Terrain(kept)
    state.terrain_deck.left = [number for number in state.terrain_deck.left if number not in dealt]
    for place, covers in last.covers.items():
        if place in kept and places.row_of(place) not in ground.bare_rows:
            state.covers[place] = tuple(cover for cover in covers if cover.found or place not in own)
    state.mines = [place for place in last.mines if place in kept]
    if not any(places.row_of(place) in ground.mined_rows for place in state.mines):
        absent = dict.fromkeys(
            state.campaign.attached_if_mined(state.tour.mission), Strength(0, Experience.GREEN)
        )
        enter(state, strength={**state.ledger.strength, **absent})


def _commander_is_lost(state: CampaignState) -> bool:
    """Asked after every phase, and so before anyone can have taken his place."""
    if state.phase in (SET_UP, REATTEMPT):
        return False
    return not any(unit.role is Role.CO_HQ for unit in reserves.whole_company(state))


def _abandon_mission(state: CampaignState) -> None:
    victory.tally_attempt(state)
    _file_report(state, won=False)
    _end_campaign(state, Outcome.LOSS, f"You are a casualty at {state.scenario.title}.")


def _file_report(state: CampaignState, won: bool) -> None:
    tour = state.tour
    attempts = tuple({**each, "mission_won": won} for each in state.attempts)
    state.change_tour(attempts=tour.attempts + attempts, won=(*tour.won, won))
    muster.open_books(state, succeeded=_counts_as_completed(state))


def _counts_as_completed(state: CampaignState) -> bool:
    """12.8: patrols need not succeed."""
    return state.tour.won[-1] or state.scenario.mission.patrol is not None


def _end_mission(state: CampaignState, won: bool) -> None:
    assert state.result is not None
    state.record("mission_ends", reason=state.result.reason)
    state.result = None
    _file_report(state, won)
    completed = _counts_as_completed(state)
    if state.campaign.mode.must_win and not completed:
        _end_campaign(
            state, Outcome.LOSS, f"You are relieved of command after failing at {state.scenario.title}."
        )
    elif state.tour.leg + 1 == len(state.campaign.plan.legs):
        _end_campaign(state, Outcome.WIN, "You have brought the company through the campaign.")
    else:
        state.phase = BETWEEN_MISSIONS
        # Earlier attempts' points were spent, or lost, in preparing the next (12.1).
        enter(state, refit=Refit((), state.attempts[-1]["points"]), skills=(), settled=())
        state.push(
            do(muster.rotate),
            do(muster.receive_replacements, completed),
            bookkeeping.Bookkeeping("The company refits for its next mission.", bookkeeping.ENTRIES),
            do(muster.dilute),
            do(_close_books),
            ChooseMission(),
        )


def _close_books(state: CampaignState) -> None:
    """Spare steps are posted elsewhere, and so is a squad's lone step."""
    squads = muster.of_role(state, Role.SQUAD)
    roster = {name: state.books.strength(name) for name in state.books.units}
    for name in squads:
        if roster[name].steps < SMALLEST_SQUAD:
            roster[name] = Strength(0, Experience.GREEN)
    state.change_tour(roster=roster, books=None)
    enter(state, refit=None)
    state.record("refitted", units={name: [each.steps, each.level.value] for name, each in roster.items()})
    posts = muster.of_role(state, *bookkeeping.POSTS)
    if not all(roster[name].steps for name in posts) or not any(roster[name].steps for name in squads):
        _end_campaign(state, Outcome.LOSS, "The company has too few men left to take the field.")


@dataclass(frozen=True)
class ChooseMission(PlayerDecision):
    def prompt(self, state: CampaignState) -> str:
        return "Which mission does the company take next?"

    def choices(self, state: CampaignState) -> list[Action]:
        return [Action("mission", name) for name in state.campaign.plan.legs[state.tour.leg + 1].missions]

    def choose(self, state: CampaignState, action: Action) -> None:
        state.change_tour(next_mission=action.target)


def _end_campaign(state: CampaignState, outcome: Outcome, words: str) -> None:
    """Ranked by the share of its missions that were won, and by its casualties in each."""
    won, legs = sum(state.tour.won), len(state.campaign.plan.legs)
    reason = f"{words} Missions won: {won} of {legs}."
    casualties = sum(each["casualties"] for each in state.tour.attempts) / len(state.tour.won)
    share = won / legs * (1 + victory.spared(state.campaign.first, casualties)) / 2
    state.result = Result(state.campaign.sides, outcome, 2 * share - 1, reason, state.tour.attempts)
