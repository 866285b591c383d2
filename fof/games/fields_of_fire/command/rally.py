"""Rallying units of both sides (4.2.3, 6.5.1)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, score, units
from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.pieces import Task, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, Skill
from fof_decks import Mark

NOTHING_TO_RALLY: Final = Refusal("6.5.1", "only a Pinned unit, or a team below Assault Team, is rallied")
NEEDS_AMMO: Final = Refusal("7.18.3", "it has no ammunition: picking some up restores it")

# Each team's next grade, and the action that reaches it.
_GRADES: Final = {
    Role.PARALYZED_TEAM: (Role.LITTER_TEAM, "4.2.3b"),
    Role.LITTER_TEAM: (Role.FIRE_TEAM, "4.2.3c"),
    Role.FIRE_TEAM: (Role.ASSAULT_TEAM, "4.2.3d"),
}
_BY_SKILL: Final = {Skill.PARALYZED_TO_ASSAULT: Role.ASSAULT_TEAM, Skill.PARALYZED_TO_FIRE: Role.FIRE_TEAM}


def why_not_rally(unit: Unit) -> Refusal | None:
    if unit.pinned or unit.role in _GRADES:
        return None
    if not unit.flipped:
        return NOTHING_TO_RALLY
    return NEEDS_AMMO if unit.out_of_ammo and unit.type.reverts_to_small_arms else None


def rally_rule(unit: Unit) -> str:
    """Which of the rally actions applies to a unit now."""
    if unit.pinned:
        return "4.2.3a"
    return "4.2.3f" if unit.flipped or unit.role not in _GRADES else _GRADES[unit.role][1]


def rally(state: MissionState, unit: Unit, originator: Unit, exhort: bool = False) -> bool:
    """Lift a pin, or else raise a team by one grade. With no VOF on the card it cannot fail."""
    inspired = _inspiration(state, unit, originator)
    certain = inspired is not None or not volume.has_vof(state, unit.place)
    if not (certain or draw_for_rally(state, "rally", unit, originator, exhort)):
        return False
    if unit.pinned:
        rallied, result = state.change(unit, pinned=False), "unpinned"
    elif unit.flipped:
        rallied, result = state.change(unit, flipped=False), "good_order"
    else:
        rallied = units.become_team(state, unit, inspired or _GRADES[unit.role][0])
        result = rallied.role.value
        if unit.friendly and (inspired or rallied.role is Role.FIRE_TEAM):
            score.award(state, Task.RALLY)
    state.record("rallied", unit=rallied.id, result=result)
    return True


def _inspiration(state: MissionState, unit: Unit, originator: Unit) -> Role | None:
    """12.7: the team that a Paralyzed Team becomes, by a skill that its originator has readied."""
    if unit.pinned or unit.role is not Role.PARALYZED_TEAM:
        return None
    skill = draws.spend_skill(state, originator, *_BY_SKILL)
    return None if skill is None else _BY_SKILL[skill]


def draw_for_rally(state: MissionState, purpose: str, unit: Unit, originator: Unit, exhort: bool) -> bool:
    """4.2: the originator's experience counts, and not the recipient's."""
    if exhort:
        return draws.exhortation(state, purpose, unit, Mark.RALLY).successes > 0
    modifiers = draws.modifiers_for(state, originator)
    return draws.attempt(state, purpose, unit, Mark.RALLY, modifiers=modifiers).successes > 0
