"""The attempts that an order would lead to, each with its modifiers and its chances."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from fof.core.action import Action
from fof.core.steps import Decision
from fof.games.fields_of_fire.command.menus.moves import Arrival
from fof.games.fields_of_fire.command.menus.order import Detail
from fof.games.fields_of_fire.fire import concentration, grenades
from fof.games.fields_of_fire.scene import odds
from fof.games.fields_of_fire.scene.pointers import is_only_for_light
from fof.games.fields_of_fire.scene.trial import SUCCESS, Trial, showing, try_out
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Skill
from fof_decks import Mark

_TARGET_MATTERS: Final = ("spot", "call")  # other orders draw as many cards, however they end
_WITH_WEAPONS: Final = (concentration.PURPOSE, grenades.PURPOSE)


class AttemptOdds(NamedTuple):
    unit: str
    mark: Mark
    base: int
    modifiers: dict[str, int]
    cards: int
    spoiler: Mark | None
    by_skill: bool
    critical: bool  # whether a second success counts for more
    chances: odds.Chances


class Ending(NamedTuple):
    """One way in which an order may be finished."""

    answers: tuple[Action, ...]  # to its further questions; none if it is whole as it stands
    trial: Trial
    attempts: list[AttemptOdds]


def endings(state: MissionState, question: Decision, action: Action) -> list[Ending]:
    """One for each target, where the target changes the odds. Otherwise one stands for all."""
    found = []
    for answers, trial in _finish(try_out(state, question, action, showing(state, *SUCCESS)), ()):
        jams = _jams(state, question, (action, *answers)) if _fires_a_weapon(trial) else []
        found.append(Ending(answers, trial, list(_attempts(state, trial, jams))))
    return found


def _finish(trial: Trial, answers: tuple[Action, ...]) -> Iterator[tuple[tuple[Action, ...], Trial]]:
    pending = trial.pending
    if not isinstance(pending, (Detail, Arrival)):
        yield answers, trial
        return
    for answer in _worth_trying(trial, pending):
        yield from _finish(trial.then(answer), (*answers, answer))


def _worth_trying(trial: Trial, question: Decision) -> list[Action]:
    answers = trial.choices()
    if not (isinstance(question, Detail) and question.order.verb in _TARGET_MATTERS):
        return answers[:1]
    lights = [answer for answer in answers if is_only_for_light(trial.state, question, answer)]
    return [answer for answer in answers if answer not in lights[1:]]


def _fires_a_weapon(trial: Trial) -> bool:
    return any(data["purpose"] in _WITH_WEAPONS for data in trial.events("attempt"))


def _jams(state: MissionState, question: Decision, actions: tuple[Action, ...]) -> list[str]:
    """Whose weapons a Jam would put out of action (7.12)."""
    trial = try_out(state, question, actions[0], showing(state, Mark.JAM))
    for action in actions[1:]:
        trial = trial.then(action)
    return [data["unit"] for data in trial.events("jam")]


def _attempts(state: MissionState, trial: Trial, jams: list[str]) -> Iterator[AttemptOdds]:
    skilled = [data["unit"] for data in trial.events("skill_used") if data["skill"] != Skill.EXTRA_DRAW.value]
    strikers = [data["unit"] for data in trial.events("grenade_hit", "concentrated_fire")]
    for data in trial.events("attempt"):
        unit, mark, count = state.units.get(data["unit"]), Mark(data["mark"]), len(data["cards"])
        if unit is None or not unit.friendly or data["purpose"] == grenades.RESPONSE:
            continue
        spoiler = Mark.SHORT if mark is Mark.BURST else Mark.JAM if unit.id in jams else None
        chances = odds.attempt(state, count, mark, spoiler)
        if unit.id in skilled:
            chances = chances._replace(none=0.0, one=chances.none + chances.one)
        yield AttemptOdds(
            unit=unit.id,
            mark=mark,
            base=data["base"],
            modifiers=data["modifiers"],
            cards=count,
            spoiler=spoiler,
            by_skill=unit.id in skilled,
            critical=unit.id in strikers,
            chances=chances,
        )
