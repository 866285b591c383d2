"""How the script evacuates its casualties (5.1.7)."""

from fof.games.fields_of_fire import piles
from fof.games.fields_of_fire.command import carrying
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.pieces import TEAM_ROLES, Unit
from fof_agents.fields_of_fire.ground import Ground


def _lying_by(ground: Ground, unit: Unit) -> int:
    return piles.pile_at(ground.state, unit.place, unit.cover).casualties


def pick_up(ground: Ground, unit: Unit) -> float:
    """Teams are the bearers. Others join in only when the mission asks no more of them."""
    ccp = ground.state.controls.ccp
    if ccp is None or not 0 < ground.goals.moves(unit.place, ccp) <= ground.turns_left:
        return 0.0
    if unit.role not in TEAM_ROLES and (ground.goals.open or ground.goals.defending or unit.radios):
        return 0.0
    load = min(_lying_by(ground, unit), carrying.room_for_casualties(unit))
    return load * ground.bearing(unit.place)


def fly_out(ground: Ground, helicopter: Unit) -> float:
    return ground.doctrine.evacuation * _lying_by(ground, helicopter)


def designate(ground: Ground, hq: Unit, words: Words) -> float:
    """The collection point goes to where most of them lie."""
    return ground.doctrine.evacuation * (
        ground.casualties(hq.place) - ground.casualties(ground.state.controls.ccp)
    )
