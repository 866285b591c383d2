"""The player's work between missions: reconstituting and promoting the company (12.2, 12.3)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from fof.core.action import Action
from fof.games.fields_of_fire.campaign.books import STEP_WORDS, Step
from fof.games.fields_of_fire.campaign.muster import GREEN, of_role
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.command import skills
from fof.games.fields_of_fire.command.carrying import without
from fof.games.fields_of_fire.command.menus.order import DONE, Ask, Words
from fof.games.fields_of_fire.command.planning import DEFAULT, Amendment, Planning
from fof.games.fields_of_fire.command.reconstitution import SMALLEST_SQUAD, mixed_experience
from fof.games.fields_of_fire.command.refit import NEXT_LEVEL
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

POSTS: Final = (Role.CO_HQ, Role.PLT_HQ, Role.FIRST_SGT, Role.XO)
_MOST_CHANGES: Final = 8  # of one kind to one unit: twice the largest unit's steps


def _campaign(state: MissionState) -> CampaignState:
    assert isinstance(state, CampaignState)
    return state


def _is_post(state: CampaignState, name: str) -> bool:
    return state.campaign.type_of(name).role in POSTS


def _fitting(state: CampaignState, name: str) -> list[Step]:
    """The spare steps that a unit could take. KATUSA steps serve only with each other, in squads."""
    steps, unit_type = state.books.units[name], state.campaign.type_of(name)
    if len(steps) >= unit_type.steps:
        return []
    if steps:
        return [step for step in state.books.spare if step.katusa == steps[0].katusa]
    return [step for step in state.books.spare if unit_type.role is Role.SQUAD or not step.katusa]


def fill(state: CampaignState, name: str, step: Step) -> None:
    """A new HQ is Green whatever it is made of, and is not promoted."""
    joined = Step(GREEN, False) if _is_post(state, name) else step
    books = state.books.without_spare(step)
    state.change_tour(books=books.with_steps(name, (*books.units[name], joined)))


def release(state: CampaignState, name: str, step: Step) -> None:
    books = state.books
    state.change_tour(books=books.with_steps(name, without(books.units[name], step)).with_spare(step))


def _rising(steps: Iterable[Step]) -> list[Step]:
    """Those that may be promoted, least experienced first. KATUSA steps never become Veteran."""
    able = [step for step in steps if step.may_rise and step.level in NEXT_LEVEL]
    able = [step for step in able if not step.katusa or step.level is GREEN]
    return sorted(able, key=lambda step: step.level.modifier)


def _promoted(steps: tuple[Step, ...], step: Step) -> tuple[Step, ...]:
    return (*without(steps, step), replace(step, level=NEXT_LEVEL[step.level], may_rise=False))


def _cost(state: CampaignState, step: Step) -> int:
    return state.scenario.constants.command.promotion_cost[step.level]


def promotion_cost(state: CampaignState, name: str) -> int:
    """0 if none of its steps may rise."""
    rising = _rising(state.books.units[name])
    return _cost(state, rising[0]) if rising else 0


def promote(state: CampaignState, name: str) -> None:
    steps = state.books.units[name]
    skills.spend_points(state, promotion_cost(state, name))
    state.change_tour(books=state.books.with_steps(name, _promoted(steps, _rising(steps)[0])))


def _called(steps: Iterable[Step], word: str) -> Step:
    """Of several that go by one word, the most useful."""
    return max(
        (step for step in steps if step.word == word), key=lambda step: (step.level.modifier, step.may_rise)
    )


def _words(steps: Iterable[Step]) -> list[str]:
    present = {step.word for step in steps}
    return [word for word in STEP_WORDS if word in present]


class _Entry(Amendment):
    def times(self, state: MissionState, target: str) -> int:
        return _MOST_CHANGES


class Fill(_Entry):
    def __init__(self) -> None:
        self.verb, self.rule = "fill", "12.2"
        self.help = "Put a spare step or a replacement into a unit, between missions: `fill 1/1 green`"
        self.limits = "a unit below full strength takes a spare step; KATUSA steps form squads of their own"
        self.asks = (
            Ask("step", "Which spare step joins {unit}? A recruit is Green, and cannot be promoted."),
        )

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        state = _campaign(state)
        if words:
            return _words(_fitting(state, words[0]))
        return [name for name in state.books.units if _fitting(state, name)]

    def apply(self, state: MissionState, words: Words) -> None:
        state = _campaign(state)
        fill(state, words[0], _called(_fitting(state, words[0]), words[1]))


class Release(_Entry):
    def __init__(self) -> None:
        self.verb, self.rule = "release", "12.2"
        self.help = "Take a step out of a unit, to use it elsewhere, between missions: `release AT3`"
        self.limits = "name a squad or a weapon team that has a step"
        self.asks = (Ask("step", "Which step leaves {unit}?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        state = _campaign(state)
        if words:
            return _words(state.books.units[words[0]])
        return [name for name, steps in state.books.units.items() if steps and not _is_post(state, name)]

    def apply(self, state: MissionState, words: Words) -> None:
        state = _campaign(state)
        release(state, words[0], _called(state.books.units[words[0]], words[1]))


class Promote(_Entry):
    def __init__(self) -> None:
        self.verb, self.rule = "promote", "12.3"
        self.limits = "a step rises once, if the points suffice; replacements and new HQs never do"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        state = _campaign(state)
        return [name for name in state.books.units if 0 < promotion_cost(state, name) <= skills.points(state)]

    def apply(self, state: MissionState, words: Words) -> None:
        promote(_campaign(state), words[0])


ENTRIES: Final = (Fill(), Release(), Promote(), skills.LEARN)


@dataclass(frozen=True)
class Bookkeeping(Planning):
    """`default` has the staff use whatever is left. `done` has it fill only the posts of the HQs."""

    def prompt(self, state: MissionState) -> str:
        spare = len(_campaign(state).books.spare)
        return (
            f"{self.question} Spare steps: {spare}. Experience points: {skills.points(state)}. "
            "`fill`, `promote` or `learn`, or `default` to have it done for you."
        )

    def choices(self, state: MissionState) -> list[Action]:
        return [DEFAULT, *(action for action in super().choices(state) if not action.declines), DONE]

    def choose(self, state: MissionState, action: Action) -> None:
        if action.declines:
            _fill_posts(_campaign(state))
        if action == DEFAULT:
            _fill_the_ranks(_campaign(state))
            _promote_by_merit(_campaign(state))
            skills.learn_by_default(state)
        super().choose(state, action)


def _cheapest(steps: Iterable[Step]) -> Step:
    return min(steps, key=lambda step: (step.level.modifier, step.may_rise))


def _fill_posts(state: CampaignState) -> None:
    """Every HQ takes the field. With no step to spare, a weapon team or a squad gives one up."""
    for role in POSTS:
        for name in of_role(state, role):
            if not state.books.units[name] and (_fitting(state, name) or _find_a_step(state)):
                fill(state, name, _cheapest(_fitting(state, name)))


def _find_a_step(state: CampaignState) -> bool:
    units = state.books.units
    donors = [
        name for name, steps in units.items() if steps and not steps[0].katusa and not _is_post(state, name)
    ]
    if donors:
        roles = {name: state.campaign.type_of(name).role for name in donors}
        name = min(donors, key=lambda name: (roles[name] is not Role.ROCKET_TEAM, -len(units[name])))
        release(state, name, _cheapest(units[name]))
    return bool(donors)


def _fill_the_ranks(state: CampaignState) -> None:
    """First every squad that can be fielded, then weapons other than rockets, full squads, and the rest."""
    squads = of_role(state, Role.SQUAD)
    rockets = of_role(state, Role.ROCKET_TEAM)
    weapons = [
        name for name in state.books.units if name not in squads + rockets and not _is_post(state, name)
    ]
    for name in squads:
        _raise_squad(state, name)
    for name in squads + weapons + rockets:
        while _fitting(state, name) and (state.books.units[name] or name not in squads):
            fill(state, name, max(_fitting(state, name), key=lambda step: step.level.modifier))


def _raise_squad(state: CampaignState, name: str) -> None:
    """From KATUSA steps where there are enough, since those can serve nowhere else."""
    if len(state.books.units[name]) >= SMALLEST_SQUAD:
        return
    for step in state.books.units[name]:
        release(state, name, step)
    for katusa in (True, False):
        alike = [step for step in state.books.spare if step.katusa == katusa]
        if len(alike) >= SMALLEST_SQUAD:
            wanted = state.campaign.type_of(name).steps if katusa else SMALLEST_SQUAD
            for step in sorted(alike, key=lambda step: -step.level.modifier)[:wanted]:
                fill(state, name, step)
            return


def _cost_of_next_level(state: CampaignState, name: str) -> int:
    """The points that would raise the whole unit by a level; 0 if none would."""
    steps, cost = state.books.units[name], 0
    for step in _rising(steps):
        steps, cost = _promoted(steps, step), cost + _cost(state, step)
        if mixed_experience([each.level for each in steps]) is not state.books.strength(name).level:
            return cost
    return 0


def _promote_by_merit(state: CampaignState) -> None:
    """HQs first, and then the units that rise most cheaply."""
    while True:
        costs = {name: _cost_of_next_level(state, name) for name in state.books.units}
        affordable = [name for name, cost in costs.items() if 0 < cost <= skills.points(state)]
        if not affordable:
            return
        name = min(affordable, key=lambda name: (not _is_post(state, name), costs[name]))
        level = state.books.strength(name).level
        while state.books.strength(name).level is level:
            promote(state, name)
