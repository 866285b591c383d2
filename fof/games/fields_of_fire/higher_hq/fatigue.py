"""The events that take steps from the company, or put them back into squads (3.1)."""

from dataclasses import dataclass

from msgspec.structs import replace

from fof.core.action import Action, Refusal
from fof.games.fields_of_fire import draws, units
from fof.games.fields_of_fire.command import reconstitution
from fof.games.fields_of_fire.command.display import with_role
from fof.games.fields_of_fire.command.menus.order import DONE
from fof.games.fields_of_fire.decisions import PlayerDecision
from fof.games.fields_of_fire.enemy.capture import detail_step
from fof.games.fields_of_fire.fire import hits
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scenario import FriendlyEventSpec, RosterUnit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import TEAM_ROLES, Role
from fof.games.fields_of_fire.terrain import layout
from fof_decks import HitEffect


def heat_wave(state: MissionState, order: FriendlyEventSpec) -> None:
    state.notes = replace(state.notes, heat_ends=state.turn + order.amount - 1)


def heat_casualties(state: MissionState) -> None:
    """While a heat wave lasts, each friendly unit that has been Exposed this turn may lose a step."""
    if state.turn > state.notes.heat_ends:
        return
    for unit in units.company_infantry(state):
        if unit.exposed and draws.happens(state, "heat", state.scenario.constants.movement.heat_casualty):
            state.record("heat_casualty", unit=unit.id)
            for left in hits.take_hit(state, unit, [HitEffect.CASUALTY]):
                state.change(left, pinned=unit.pinned)


def working_party(state: MissionState, order: FriendlyEventSpec) -> None:
    state.push(*(WorkingParty() for _ in range(order.amount)))


@dataclass(frozen=True)
class WorkingParty(PlayerDecision):
    def prompt(self, state: MissionState) -> str:
        return "Which unit gives up a step to the working party?"

    def choices(self, state: MissionState) -> list[Action]:
        """Those that are least missed come first."""
        able = [
            unit
            for unit in units.company_infantry(state)
            if unit.role not in (Role.PARALYZED_TEAM, Role.HIGHER_HQ)
        ]
        able.sort(key=lambda unit: (unit.role not in TEAM_ROLES, -unit.steps, unit.role in HQ_ROLES))
        return [Action("from", unit.id) for unit in able]

    def choose(self, state: MissionState, action: Action) -> None:
        detail_step(state, state.units[action.target], working=True)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("3.1", "the step comes from one of your units that is not Paralyzed")


def hot_coffee(state: MissionState, order: FriendlyEventSpec) -> None:
    state.push(Regroup(()))


def can_regroup(state: MissionState) -> bool:
    return _lost_squad(state) is not None and len(_resting_teams(state)) >= reconstitution.SMALLEST_SQUAD


def _lost_squad(state: MissionState) -> RosterUnit | None:
    return next(iter(reconstitution.removed(state, Role.SQUAD)), None)


def _resting_teams(state: MissionState) -> list[Unit]:
    return [team for team in with_role(state, *TEAM_ROLES) if layout.is_staging(state, team.place)]


@dataclass(frozen=True)
class Regroup(PlayerDecision):
    """Teams of any kind in the Staging Area become a squad, with no draw."""

    teams: tuple[str, ...]

    def prompt(self, state: MissionState) -> str:
        return "Which team in the Staging Area joins the new squad?"

    def choices(self, state: MissionState) -> list[Action]:
        more = [Action("with", team.id) for team in _resting_teams(state) if team.id not in self.teams]
        return more if len(self.teams) == 1 else [*more, DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        line = _lost_squad(state)
        assert line is not None
        squad_type = state.scenario.unit_types[line.type]
        teams = self.teams if action.declines else (*self.teams, action.target)
        if not action.declines and len(teams) < squad_type.steps:
            state.push(Regroup(teams))
        elif teams:
            _form_squad(state, [state.units[team] for team in teams], line)

    def refusal(self, state: MissionState, action: Action) -> Refusal | None:
        return Refusal("3.1", "two or three teams in the Staging Area make the squad")


def _form_squad(state: MissionState, teams: list[Unit], line: RosterUnit) -> None:
    squad = state.change(
        teams[0],
        type=state.scenario.unit_types[line.type],
        training=reconstitution.mixed_experience([team.experience for team in teams]),
        platoon=line.platoon,
        pinned=False,
    )
    for team in teams[1:]:
        squad = reconstitution.absorb(state, squad, team)
    units.rename(state, squad, line.id)
    state.record("reconstituted", unit=line.id, teams=[team.id for team in teams])
