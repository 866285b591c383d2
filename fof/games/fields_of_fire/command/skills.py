"""Skills (12.7): bought with spare experience, held by an HQ, and used once."""

from collections.abc import Iterable
from itertools import cycle
from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.command import display
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.command.ledger import SkillMarker
from fof.games.fields_of_fire.command.menus.order import Ask, Order, Words
from fof.games.fields_of_fire.command.menus.rallies import Detach
from fof.games.fields_of_fire.command.planning import Amendment
from fof.games.fields_of_fire.phases import BETWEEN_MISSIONS
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, Skill

_HOLDERS: Final = (Role.PLT_HQ, Role.CO_HQ, Role.FIRST_SGT, Role.XO)
_RALLYING: Final = (Skill.PARALYZED_TO_FIRE, Skill.PARALYZED_TO_ASSAULT)
_DETACH: Final = Detach()
_NO_SKILL: Final = Refusal("12.7", "a unit uses only its own skills, or those of its platoon's HQ")


def points(state: MissionState) -> int:
    """The experience that is there to be spent now."""
    return state.ledger.refit.points if state.ledger.refit else 0


def spend_points(state: MissionState, cost: int) -> None:
    assert state.ledger.refit is not None
    enter(state, refit=replace(state.ledger.refit, points=points(state) - cost))


def held_by(state: MissionState, name: str) -> list[Skill]:
    return [marker.skill for marker in state.ledger.skills if marker.holder == name]


def shares_held(state: MissionState, name: str) -> list[float]:
    """For an observation: how much of an HQ's room each skill takes."""
    held = held_by(state, name)
    return [held.count(skill) / state.scenario.constants.skills.most_held for skill in Skill]


def _with_room(state: MissionState, *roles: Role) -> list[str]:
    """Between missions every HQ will take the field, whether or not it came through the last."""
    scenario = state.scenario
    return [
        line.id
        for role in roles
        for line in scenario.company.units
        if scenario.unit_types[line.type].role is role
        and not line.attachment
        and (line.id in state.units or state.phase == BETWEEN_MISSIONS)
        and len(held_by(state, line.id)) < scenario.constants.skills.most_held
    ]


def _in_stock(state: MissionState) -> list[Skill]:
    taken = [marker.skill for marker in state.ledger.skills]
    return [
        skill
        for skill, count in state.scenario.constants.skills.markers.items()
        if taken.count(skill) < count
    ]


def _grant(state: MissionState, skill: Skill, holder: str) -> None:
    enter(state, skills=(*state.ledger.skills, SkillMarker(skill, holder)))
    state.record("skill_gained", skill=skill.value, unit=holder)


def grant_random_skill(state: MissionState, order: object) -> None:
    """A higher HQ event."""
    stock, holders = _in_stock(state), _with_room(state, Role.PLT_HQ)
    if stock and holders:
        _grant(state, draws.choose(state, "skill", stock), draws.choose(state, "skill", holders))


class Learn(Amendment):
    def __init__(self) -> None:
        self.verb, self.rule = "learn", "12.7"
        self.help = "Buy a skill for an HQ with experience points: `learn auto_spot 1PL`"
        self.limits = "a skill needs the points, a free marker, and an HQ that holds fewer than three"
        self.asks = (Ask("to", "Which HQ holds the skill? A platoon's HQ shares it with its platoon."),)

    def times(self, state: MissionState, target: str) -> int:
        return state.scenario.constants.skills.markers[Skill(target)]

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        holders = _with_room(state, *_HOLDERS)
        if words:
            return holders
        costs = state.scenario.constants.skills.costs
        return [skill.value for skill in _in_stock(state) if holders and costs[skill] <= points(state)]

    def apply(self, state: MissionState, words: Words) -> None:
        spend_points(state, state.scenario.constants.skills.costs[Skill(words[0])])
        _grant(state, Skill(words[0]), words[1])


LEARN: Final = Learn()


def learn_by_default(state: MissionState) -> None:
    """Points that would otherwise be lost buy skills, in the table's order, for the platoons in turn."""
    for holder in cycle(_with_room(state, Role.PLT_HQ)):
        stock = list(LEARN.options(state, ()))
        if not stock or holder not in _with_room(state, Role.PLT_HQ):
            return
        LEARN.apply(state, (stock[0], holder))


def _usable(state: MissionState, unit: Unit) -> list[SkillMarker]:
    usable = []
    for marker in state.ledger.skills:
        holder = None if marker.user else state.units.get(marker.holder)
        if holder is None:
            continue
        shared = holder.id == unit.id or (holder.platoon == unit.platoon and holder.role is Role.PLT_HQ)
        if shared and _suits(marker.skill, unit):
            usable.append(marker)
    return usable


def _suits(skill: Skill, unit: Unit) -> bool:
    """A team belongs to no platoon, so a skill that rallies one is readied by the HQ that will order it."""
    if skill is Skill.SPAWN_TEAM:
        return unit.role is Role.SQUAD and _DETACH.why_not_unit(unit) is None
    return unit.role in HQ_ROLES or skill not in _RALLYING


class UseSkill(Order):
    """The skill then waits for the unit's next attempt of its kind, which costs its command as usual.

    A team is spawned at once.
    """

    def __init__(self) -> None:
        self.verb, self.rule, self.cost = "skill", "12.7", 0
        self.help = "Ready a skill for a unit's next attempt, at no cost: `skill 1/1 auto_spot`"
        self.repeatable, self.keeps_failures = True, True
        self.asks = (Ask("use", "Which skill does {unit} use?"), _DETACH.asks[0])

    def why_not_now(self, state: MissionState) -> Refusal | None:
        return None if state.ledger.skills else _NO_SKILL

    def why_not(self, state: MissionState, unit: Unit) -> Refusal | None:
        return None if _usable(state, unit) else _NO_SKILL

    def has_options(self, state: MissionState, unit: Unit) -> bool:
        return True  # `why_not` has found a skill

    def ask(self, state: MissionState, unit: Unit, words: Words) -> Ask | None:
        return super().ask(state, unit, words) if words in ((), (Skill.SPAWN_TEAM.value,)) else None

    def options(self, state: MissionState, unit: Unit, words: Words) -> Iterable[str]:
        if words:
            return _DETACH.options(state, unit, ())
        return dict.fromkeys(marker.skill.value for marker in _usable(state, unit))

    def perform(self, state: MissionState, unit: Unit, words: Words) -> None:
        marker = next(each for each in _usable(state, unit) if each.skill.value == words[0])
        markers = list(state.ledger.skills)
        markers[markers.index(marker)] = replace(marker, user=unit.id)
        enter(state, skills=tuple(markers))
        if draws.spend_skill(state, unit, Skill.SPAWN_TEAM):
            _DETACH.perform(state, unit, words[1:])
        impulse = display.current_impulse(state)
        if not impulse.headquarters:
            display.change_impulse(state, commands=impulse.commands + extra_initiative(state))


def extra_initiative(state: MissionState) -> int:
    """Spend the readied skills that each add a command to General Initiative."""
    readied = [each for each in state.ledger.skills if each.user and each.skill is Skill.INITIATIVE]
    if readied:
        enter(state, skills=tuple(each for each in state.ledger.skills if each not in readied))
    return len(readied)
