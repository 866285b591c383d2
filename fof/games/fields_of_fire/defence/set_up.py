"""The part of a plan that concerns a position or a patrol: drawing it up, and putting it into effect."""

from itertools import cycle

from msgspec.structs import replace

from fof.games.fields_of_fire import reserves
from fof.games.fields_of_fire.command import phones
from fof.games.fields_of_fire.command.display import with_role
from fof.games.fields_of_fire.command.plan import rifle_platoons
from fof.games.fields_of_fire.defence import fire_plan, patrols, posts, works
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Net, Role


def draw_up(state: MissionState) -> None:
    mission = state.scenario.mission
    if mission.position is not None:
        state.sector = replace(state.sector, line=mission.position.line)
        works.site_outpost(state)
    if mission.patrol is not None:
        patrols.brief(state, rifle_platoons(state.scenario)[0])
    if mission.position is not None:
        _occupy(state)
    fire_plan.register_targets(state)


def _occupy(state: MissionState) -> None:
    if state.scenario.defensive:
        for observer, platoon in zip(with_role(state, Role.OBSERVER), cycle(rifle_platoons(state.scenario))):
            state.change(observer, platoon=platoon)
    if lines := posts.position_of(state).phone_lines:
        phones.install(state, Net.CO_TAC, lines)
    posts.deploy(state)
    works.dig_all(state)
    posts.dig_in(state)
    fire_plan.plot_fpf(state)
    fire_plan.lay_claymores(state)


def draw_up_next_patrol(state: MissionState) -> None:
    """2.6.3"""
    platoons = rifle_platoons(state.scenario)
    patrols.renew_map(state)
    patrols.brief(state, platoons[platoons.index(state.patrol.platoon) + 1])
    if state.scenario.mission.position is not None:
        posts.deploy(state)
        posts.dig_in(state)
    fire_plan.register_targets(state)


def put_into_effect(state: MissionState) -> None:
    """Once the plan is accepted."""
    for name in state.defences.left_out:
        if name in state.units:
            reserves.set_aside(state, state.units[name])
    state.defences = replace(state.defences, left_out=())
    if state.scenario.mission.position is not None:
        _detach_squads(state)
        posts.relieve_crowding(state)
        fire_plan.plot_fpf(state)
    if state.patrol.platoon:
        patrols.set_out(state)


def _detach_squads(state: MissionState) -> None:
    """Squads that the player has left out count. Any more come from the fullest cards."""
    away = sum(unit.role is Role.SQUAD for unit in state.off_map.values())
    for _ in range(posts.position_of(state).detached_squads - away):
        squads = with_role(state, Role.SQUAD)
        if squads:
            squad = max(reversed(squads), key=lambda each: sum(it.place == each.place for it in squads))
            reserves.set_aside(state, squad)
            state.record("squad_detached", unit=squad.id)
