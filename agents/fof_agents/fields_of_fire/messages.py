"""How the script's CO HQ activates its subordinates: by voice or wire, or else by runner (4.2.1a, 4.3.2)."""

from typing import Final

from fof.games.fields_of_fire.command import communications, display, impulses
from fof.games.fields_of_fire.command.menus.control import SUBORDINATE_HQS
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.command.reconstitution import SMALLEST_SQUAD, STAFF
from fof.games.fields_of_fire.command.spending import most_saved
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.terms import Role
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post
from fof_agents.fields_of_fire.profiles import profile

_MEAN_ACTIVATED: Final = 3.4
_MEAN_INITIATIVE: Final = 2.0
_ERRANDS: Final = 0.25  # that a runner is expected to run, for each turn that is left


def activate(ground: Ground, hq: Unit, words: Words) -> float:
    state = ground.state
    if hq.role is Role.CO_HQ:
        return 2.0
    modifier = sum(impulses.draw_modifiers(state, hq).values())
    alone = 1.0 if hq.role in STAFF else max(0.3, _MEAN_INITIATIVE + modifier)
    extra = max(1.2, _MEAN_ACTIVATED + modifier) - alone
    followers = sum(profile(unit).power for unit in state.units_at(hq.place, True))
    full = state.ledger.saved.get(hq.id, 0) >= most_saved(state, hq)
    use = min(1.0, 0.3 + followers / 3) * (0.5 if full else 1)
    return ground.doctrine.activation * extra * use


def dispatch(ground: Ground, hq: Unit, words: Words) -> float:
    """To an HQ that is out of touch, if the runner is likely to get through."""
    state, commander = ground.state, display.company_hq(ground.state)
    if commander is None or hq.flipped or not ground.turns_left or hq.id in state.ledger.errands.values():
        return 0.0
    if communications.why_not_order(state, commander, hq) is None:
        return 0.0
    danger = ground.risk(Post(hq, hq.place, hq.cover, 1, True))
    return max(0.0, 1 - 2 * danger) * activate(ground, hq, ()) - 0.5 * danger


def create_runner(ground: Ground, unit: Unit, words: Words) -> float:
    """One runner, from a team or a full squad, while there is work for him."""
    state = ground.state
    spare = unit.role in (Role.FIRE_TEAM, Role.ASSAULT_TEAM) or (
        unit.role is Role.SQUAD and unit.steps > SMALLEST_SQUAD
    )
    if not spare or not ground.goals.open or state.ledger.runners or display.with_role(state, Role.RUNNER):
        return 0.0
    errand = max((dispatch(ground, hq, ()) for hq in display.with_role(state, *SUBORDINATE_HQS)), default=0.0)
    return (
        _ERRANDS * ground.turns_left * (errand - ground.doctrine.command) - profile(unit).worth / unit.steps
    )
