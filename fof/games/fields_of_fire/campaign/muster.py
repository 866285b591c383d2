"""Counting the company after a mission: survivors, other losses and replacements (12.2, 12.4, 12.5)."""

from collections.abc import Callable

from msgspec.structs import replace

from fof.games.fields_of_fire import draws, reserves
from fof.games.fields_of_fire.campaign.books import Books, Service, Step
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.command.carrying import without
from fof.games.fields_of_fire.command.reconstitution import mixed_experience
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.terms import TEAM_ROLES, Role
from fof_decks import Experience

GREEN, LINE, VETERAN = Experience.GREEN, Experience.LINE, Experience.VETERAN


def open_books(state: CampaignState, succeeded: bool) -> None:
    survivors = reserves.whole_company(state)
    books = Books({name: _steps_left(state, name, survivors) for name in state.campaign.roster})
    if not succeeded:  # 12.8
        for name in of_role(state, Role.CO_HQ):
            books = books.with_steps(name, (replace(step, may_rise=False) for step in books.units[name]))
    state.change_tour(books=books.with_spare(*_loose_steps(state, survivors)))
    _note_service(state)


def of_role(state: CampaignState, *roles: Role) -> list[str]:
    return [name for name in state.campaign.roster if state.campaign.type_of(name).role in roles]


def _steps_left(state: CampaignState, name: str, survivors: list[Unit]) -> tuple[Step, ...]:
    """A unit on its Fire Team side has rallied, and a section's teams are the section again."""
    if not _took_part(state, name):
        strength = state.tour.roster[name]
        return (Step(strength.level, not _was_patrol(state), strength.katusa),) * strength.steps
    ids = {name, *(team.id for team in state.campaign.roster[name].splits_into)}
    return tuple(
        Step(unit.training, _may_rise(state, unit), unit.katusa)
        for unit in survivors
        if unit.id in ids
        for _ in range(unit.steps)
    )


def _took_part(state: CampaignState, name: str) -> bool:
    return any(line.id == name for line in state.scenario.company.units)


def _was_patrol(state: CampaignState) -> bool:
    return state.scenario.mission.patrol is not None


def _may_rise(state: CampaignState, unit: Unit) -> bool:
    """12.3.1: a patrol's points are for those who went on it."""
    return not _was_patrol(state) or (unit.id in state.units and not unit.garrison)


def _loose_steps(state: CampaignState, survivors: list[Unit]) -> list[Step]:
    """Teams are Green; guards keep their level (8.15). Runners are Line, but the usual ones are not spare."""
    teams = [
        Step(GREEN, _may_rise(state, unit), unit.katusa) for unit in survivors if unit.role in TEAM_ROLES
    ]
    runners = len({*state.ledger.runners, *(unit.id for unit in survivors if unit.role is Role.RUNNER)})
    may_rise = not _was_patrol(state)
    guards = [Step(guard.level, may_rise, guard.katusa) for guard in state.notes.guards]
    return teams + guards + [Step(LINE, may_rise)] * max(0, runners - state.scenario.company.runners)


def _note_service(state: CampaignState) -> None:
    tour = state.tour
    service = dict(tour.service)
    for name, before in tour.roster.items():
        if before.steps and _took_part(state, name):
            level = mixed_experience(state.ledger.pool.get(name, (before.level,)))
            entry = Service(tour.mission, level, before.steps, len(state.books.units[name]))
            service[name] = (*service.get(name, ()), entry)
    state.change_tour(service=service)


def rotate(state: CampaignState) -> None:
    """12.5: the men whose tour of duty is over go home. A card says who."""
    for _ in range(state.leg.veterans_leave):
        _change_a_step(state, Role.SQUAD, lambda step: step.level is VETERAN, None)
    for _ in range(state.leg.leaders_leave):
        _change_a_step(state, Role.PLT_HQ, lambda step: step.level is not GREEN, Step(GREEN, False))


def dilute(state: CampaignState) -> None:
    """12.5: so many seasoned steps are exchanged for Green ones."""
    for _ in range(state.leg.steps_turn_green):
        _change_a_step(state, Role.SQUAD, lambda step: step.level is not GREEN, Step(GREEN, False))


def _change_a_step(state: CampaignState, role: Role, fits: Callable[[Step], bool], new: Step | None) -> None:
    books = state.books
    found = [(name, step) for name in of_role(state, role) for step in books.units[name] if fits(step)]
    if found:
        name, step = draws.choose(state, "rotation", found)
        kept = without(books.units[name], step)
        state.change_tour(books=books.with_steps(name, kept if new is None else (*kept, new)))
        state.record("rotated", unit=name, level=step.level.value, replaced=new is not None)


def receive_replacements(state: CampaignState, succeeded: bool) -> None:
    """12.4: only a mission completed brings any. KATUSA steps come whatever has happened."""
    leg, books = state.leg, state.books
    green = veterans = 0
    if succeeded:
        full = sum(state.campaign.type_of(name).steps for name in books.units)
        lacking = full - sum(len(steps) for steps in books.units.values()) - len(books.spare)
        casualties = sum(attempt["casualties"] for attempt in state.attempts)
        veterans = casualties // state.campaign.plan.casualties_per_veteran
        green = max(0, lacking - veterans) if leg.refill else leg.replacements
    arrivals = [Step(VETERAN, False)] * veterans + [Step(GREEN, False)] * green
    state.change_tour(books=books.with_spare(*arrivals, *[Step(GREEN, False, True)] * leg.katusa))
    state.record("replacements", green=green, veterans=veterans, katusa=leg.katusa)
