"""Rebuilding squads and HQs during a mission (6.5.2), and the experience of mixed units (12.6)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import piles, places, units
from fof.games.fields_of_fire.command import rally
from fof.games.fields_of_fire.command.display import enter, with_role
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scenario import RosterUnit, Scenario, UnitType
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Net, Role
from fof_decks import Experience

NOT_A_TEAM: Final = Refusal("6.5.2", "only unpinned Fire Teams and Assault Teams join a squad")
APART: Final = Refusal("6.5.2", "they must be in the same area of one card")
KATUSA_APART: Final = Refusal("12.4", "KATUSA steps serve only with each other, and never as an HQ")
NOT_NEXT_IN_LINE: Final = Refusal(
    "6.5.2", "command passes to the XO, or else a platoon HQ, the artillery observer, the First Sergeant"
)
NOT_OF_THE_PLATOON: Final = Refusal("6.5.2", "a platoon HQ comes from that platoon or from the company staff")
NOT_IN_GOOD_ORDER: Final = Refusal("6.5.2", "it must be rallied to Good Order first")

STAFF: Final = (Role.XO, Role.FIRST_SGT)
SMALLEST_SQUAD: Final = 2
_HEIRS: Final = (*STAFF, Role.PLT_HQ, Role.OBSERVER)
_JOINERS: Final = (Role.FIRE_TEAM, Role.ASSAULT_TEAM)


def mixed_experience(steps: Sequence[Experience]) -> Experience:
    """12.6: the level of a unit, from those of its steps."""
    veterans, greens = steps.count(Experience.VETERAN), steps.count(Experience.GREEN)
    if 4 * veterans >= 3 * len(steps) or (2 * veterans > len(steps) and not greens):
        return Experience.VETERAN
    return Experience.GREEN if 2 * (greens - veterans) >= len(steps) else Experience.LINE


def removed(state: MissionState, *roles: Role) -> list[RosterUnit]:
    """The company's counters of these roles that have been Removed from Play."""
    return [
        line
        for name, line in _counters(state.scenario, roles)
        if name not in state.units
        and name in state.ledger.platoons
        and name not in state.off_map
        and name not in state.away
    ]


@lru_cache(maxsize=256)
def _counters(scenario: Scenario, roles: tuple[Role, ...]) -> list[tuple[str, RosterUnit]]:
    return [
        (line.id, line) for line in scenario.company.units if scenario.unit_types[line.type].role in roles
    ]


def why_not_join(team: Unit) -> Refusal | None:
    fit = team.lat in _JOINERS and not team.pinned and team.role not in HQ_ROLES
    return None if fit else NOT_A_TEAM


def reconstitute_squad(
    state: MissionState,
    teams: Sequence[Unit],
    squad_type: UnitType,
    originator: Unit,
    line: RosterUnit | None = None,
    exhort: bool = False,
) -> bool:
    """4.2.3i. A friendly squad takes the name of a lost one, `line`."""
    first = teams[0]
    if not rally.draw_for_rally(state, "reconstitute", first, originator, exhort):
        return False
    squad = state.change(
        first,
        type=squad_type,
        flipped=False,
        training=mixed_experience([team.experience for team in teams]),
        ammo=sum(team.ammo for team in teams if team.type.ammo is squad_type.ammo),
        out_of_ammo=False,
    )
    for team in teams[1:]:
        squad = absorb(state, squad, team)
    if line is not None:
        squad = units.rename(state, state.change(squad, platoon=line.platoon), line.id)
    state.record("reconstituted", unit=squad.id, teams=[team.id for team in teams])
    return True


def absorb(state: MissionState, squad: Unit, team: Unit) -> Unit:
    """Add a team's step to a squad, with its load and its exposure."""
    units.remove(state, team)
    return state.change(
        squad,
        steps=squad.steps + team.steps,
        exposed=squad.exposed or team.exposed,
        mined=squad.mined or team.mined,
        assets=squad.assets + team.assets,
        radios=squad.radios + team.radios,
        casualties=squad.casualties + team.casualties,
        cargo=squad.cargo + team.cargo,
    )


def with_step_added(unit: Unit, step: Experience) -> Experience:
    return mixed_experience([unit.training] * unit.steps + [step])


def successors(state: MissionState) -> list[Unit]:
    """6.5.2B: the most senior units still in play that could take over the company."""
    observers = [unit for unit in with_role(state, Role.OBSERVER) if _is_artillery_observer(state, unit)]
    return (
        with_role(state, Role.XO)
        or with_role(state, Role.PLT_HQ)
        or observers
        or with_role(state, Role.FIRST_SGT)
    )


def _is_artillery_observer(state: MissionState, unit: Unit) -> bool:
    """The one who draws best for the artillery."""
    return any(
        agency.net is Net.ARTY_FD and agency.draws.get(unit.type.id) == max(agency.draws.values())
        for agency in state.scenario.agencies
    )


def why_not_promote(unit: Unit) -> Refusal | None:
    """Why a unit can fill no post at all."""
    if not unit.good_order:
        return NOT_IN_GOOD_ORDER
    return KATUSA_APART if unit.katusa else None


def why_not_appoint(state: MissionState, unit: Unit, post: RosterUnit) -> Refusal | None:
    refusal = why_not_promote(unit)
    if refusal is not None:
        return refusal
    if not post.platoon:
        return None if unit.role in _HEIRS and unit in successors(state) else NOT_NEXT_IN_LINE
    return None if unit.role in STAFF or unit.platoon == post.platoon else NOT_OF_THE_PLATOON


def appoint(state: MissionState, unit: Unit, post: RosterUnit, last_as: Role = Role.FIRE_TEAM) -> None:
    """4.2.1d, 4.2.1e: one step of `unit` becomes the lost HQ, Green. A one-step unit brings its radios."""
    hq = units.split_off(state, unit, state.scenario.unit_types[post.type], post.id)
    state.change(hq, training=Experience.GREEN, platoon=post.platoon, target=None)
    if unit.steps == 1:
        state.change(hq, assets=unit.assets, radios=unit.radios)
        unit = state.change(unit, assets=(), radios=())
    give_up_step(state, unit, last_as)
    saved = {name: count for name, count in state.ledger.saved.items() if name not in (unit.id, post.id)}
    enter(state, saved=saved)
    state.record("appointed", unit=post.id, source=unit.id, place=places.name(unit.place))


def give_up_step(state: MissionState, unit: Unit, last_as: Role) -> None:
    """Take a step for other duty. A one-step unit leaves its load on the card."""
    if unit.steps == 1:
        unit = piles.drop_load(state, unit)
        if unit.type.ammo is not None:
            piles.drop(state, unit.place, unit.cover, ammo=(unit.type.ammo,) * unit.ammo)
    units.lose_step(state, unit, last_as)
