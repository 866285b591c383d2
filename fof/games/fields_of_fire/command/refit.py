"""Rebuilding and promoting the company between attempts (3.9 step 3, 12.3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final

from msgspec.structs import replace

from fof.core.action import Action
from fof.games.fields_of_fire import units
from fof.games.fields_of_fire.command import skills
from fof.games.fields_of_fire.command.display import enter, with_role
from fof.games.fields_of_fire.command.ledger import Refit
from fof.games.fields_of_fire.command.menus.order import DONE, Words
from fof.games.fields_of_fire.command.planning import DEFAULT, Amendment, Planning
from fof.games.fields_of_fire.command.reconstitution import SMALLEST_SQUAD, mixed_experience
from fof.games.fields_of_fire.defence import route
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scenario import RosterUnit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import TEAM_ROLES, Role
from fof.games.fields_of_fire.terrain.cover import cover_of
from fof_decks import Experience

NEXT_LEVEL: Final = {Experience.GREEN: Experience.LINE, Experience.LINE: Experience.VETERAN}
_MOST_STEPS: Final = 4
# Whom the default refit serves first.
_PRIORITY: Final = (Role.CO_HQ, Role.PLT_HQ, Role.FIRST_SGT, Role.XO, Role.SQUAD)


def current_refit(state: MissionState) -> Refit:
    refit = state.ledger.refit
    assert refit is not None
    return refit


def _change(state: MissionState, **changes: Any) -> None:
    enter(state, refit=replace(current_refit(state), **changes))


def levels_of(state: MissionState, unit: Unit) -> tuple[Experience, ...]:
    return current_refit(state).steps.get(unit.id, (unit.training,) * unit.steps)


def _set_levels(state: MissionState, unit: Unit, levels: tuple[Experience, ...]) -> None:
    _change(state, steps={**current_refit(state).steps, unit.id: levels})
    state.change(unit, steps=len(levels), training=mixed_experience(levels))


def _company_proper(state: MissionState) -> list[RosterUnit]:
    """The units fielded for this mission, less the attachments."""
    fielded = [name for name in state.ledger.platoons if name not in state.off_map]
    return [line for line in units.whole_roster(state.scenario) if line.id in fielded and not line.attachment]


class _Repeatable(Amendment):
    def times(self, state: MissionState, target: str) -> int:
        return _MOST_STEPS


class Rebuild(_Repeatable):
    def __init__(self) -> None:
        self.verb, self.rule = "rebuild", "3.9"
        self.help = "Put a leftover team into a unit as a Green step; a lost squad takes two: `rebuild 2/1`"
        self.limits = "only the company's own lost or short units are rebuilt, while teams remain"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        lines = _company_proper(state)
        return [line.id for line in lines if 0 < _steps_wanted(state, line) <= len(_teams_for(state, line))]

    def apply(self, state: MissionState, words: Words) -> None:
        line = units.roster_unit(state.scenario, words[0])
        assert line is not None
        teams = _teams_for(state, line)[: _steps_wanted(state, line)]
        unit = state.units.get(line.id)
        levels = () if unit is None else levels_of(state, unit)
        if unit is None:
            unit = units.muster(state, line, teams[0].place)
            unit = state.change(unit, platoon=state.ledger.platoons[line.id], katusa=teams[0].katusa)
            if unit.role in HQ_ROLES:
                _change(state, promoted={**current_refit(state).promoted, unit.id: (0,)})
        for team in teams:
            units.remove(state, team)
        _set_levels(state, unit, levels + (Experience.GREEN,) * len(teams))
        _leave_overfull_cover(state, state.units[unit.id])


def _leave_overfull_cover(state: MissionState, unit: Unit) -> None:
    """5.3.2: a squad that has grown may no longer fit its bunker."""
    cover = cover_of(state, unit)
    inside = [each for each in state.units_at(unit.place) if each.cover == unit.cover]
    if cover is not None and 0 < cover.capacity < units.steps_in(inside):
        state.change(unit, cover=None)


def _spare_teams(state: MissionState) -> list[Unit]:
    return with_role(state, *TEAM_ROLES)


def _teams_for(state: MissionState, line: RosterUnit) -> list[Unit]:
    """KATUSA teams rebuild only KATUSA squads, and nothing else does."""
    known = state.units.get(line.id) or state.ledger.strength.get(line.id)
    return [team for team in _spare_teams(state) if team.katusa == (known is not None and known.katusa)]


def _steps_wanted(state: MissionState, line: RosterUnit) -> int:
    """How many teams the next addition to a unit takes; 0 if it can take none."""
    full = state.scenario.unit_types[line.type].steps
    if line.id in state.units:
        return int(state.units[line.id].steps < full)
    if any(team.id in state.units for team in line.splits_into):
        return 0
    return min(full, SMALLEST_SQUAD)


class PromoteInRefit(_Repeatable):
    def __init__(self) -> None:
        self.verb, self.rule = "promote", "12.3"
        self.help = "Spend experience points to raise a unit's least experienced step: `promote CO`"
        self.limits = "a step rises once, if the points suffice; attachments and rebuilt HQs never do"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        present = [state.units[line.id] for line in _company_proper(state) if line.id in state.units]
        points = current_refit(state).points
        present = [unit for unit in present if route.may_be_promoted(state, unit)]
        return [unit.id for unit in present if 0 < promotion_cost(state, unit) <= points]

    def apply(self, state: MissionState, words: Words) -> None:
        unit, refit = state.units[words[0]], current_refit(state)
        step, levels = _next_in_line(state, unit)[0], list(levels_of(state, unit))
        promoted = {**refit.promoted, unit.id: (*refit.promoted.get(unit.id, ()), step)}
        _change(state, points=refit.points - promotion_cost(state, unit), promoted=promoted)
        levels[step] = NEXT_LEVEL[levels[step]]
        _set_levels(state, unit, tuple(levels))


def _next_in_line(state: MissionState, unit: Unit) -> list[int]:
    """The steps of a unit that may still rise, least experienced first."""
    levels, done = levels_of(state, unit), current_refit(state).promoted.get(unit.id, ())
    steps = [step for step, level in enumerate(levels) if step not in done and level in NEXT_LEVEL]
    steps = [step for step in steps if not unit.katusa or levels[step] is Experience.GREEN]
    return sorted(steps, key=lambda step: levels[step].modifier)


def promotion_cost(state: MissionState, unit: Unit) -> int:
    """0 if none of its steps may rise."""
    steps = _next_in_line(state, unit)
    return state.scenario.constants.command.promotion_cost[levels_of(state, unit)[steps[0]]] if steps else 0


REBUILD: Final = Rebuild()
PROMOTE: Final = PromoteInRefit()


@dataclass(frozen=True)
class Refitting(Planning):
    """Here `default` has the staff use what is left, and `done` leaves it unused."""

    def prompt(self, state: MissionState) -> str:
        teams, points = len(_spare_teams(state)), current_refit(state).points
        return (
            f"{self.question} Teams to spare: {teams}. Experience points: {points}. "
            "`rebuild` or `promote` units, or `default` to have it done for you."
        )

    def choices(self, state: MissionState) -> list[Action]:
        changes = [action for action in super().choices(state) if not action.declines]
        return [DEFAULT, *changes, DONE] if changes else [DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if action == DEFAULT:
            _refit_by_default(state)
            skills.learn_by_default(state)
        super().choose(state, action)


def _refit_by_default(state: MissionState) -> None:
    """HQs first and then squads; and the cheap promotions before the dear ones."""
    types = {line.id: state.scenario.unit_types[line.type] for line in _company_proper(state)}

    def priority(name: str) -> int:
        role = types[name].role
        return _PRIORITY.index(role) if role in _PRIORITY else len(_PRIORITY)

    def merit(name: str) -> tuple[bool, int, int]:
        unit = state.units[name]
        changes_nothing = unit.steps > 1 and unit.training is not Experience.GREEN
        return changes_nothing, promotion_cost(state, unit), priority(name)

    for amendment, key in ((REBUILD, priority), (PROMOTE, merit)):
        while names := list(amendment.options(state, ())):
            words = (min(names, key=key),)
            amendment.apply(state, words)
            state.record("planned", verb=amendment.verb, words=list(words))
