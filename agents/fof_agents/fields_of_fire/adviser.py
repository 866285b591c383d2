"""The script's appraisal of each order, laid before a network or a search."""

from typing import Final

import numpy as np

from fof.core.scenario import Scenario
from fof.core.view import View
from fof.games.fields_of_fire.command.menus.moves import Arrival
from fof.games.fields_of_fire.command.menus.order import Detail
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.mission_tables import MissionKind
from fof.games.fields_of_fire.phases import TURN
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.vehicles.lifts import Approach
from fof_agents.advice import Advice, Adviser, Array
from fof_agents.fields_of_fire import facts, outlook
from fof_agents.fields_of_fire.doctrine import POSTURES
from fof_agents.fields_of_fire.headway import headway
from fof_agents.fields_of_fire.orders import Option
from fof_agents.fields_of_fire.script import Script

_SHARPNESS: Final = 7.0  # logits for each unit of the script's value
_LOYALTY: Final = 1.0  # logits against any departure, since many options tie
_BLUNDER: Final = -9.0
_NO_CONTEST: Final = -5.0
_BEST_FEW: Final = 3
_LONGEST: Final = 7
_CLERICAL_WORDS: Final = ("detach", "reconstitute", "supplement", "appoint", "pickup", "load", "embark")


class GameAdviser(Adviser):
    version = 2
    position_size = outlook.POSITION_SIZE
    action_size = facts.SIZE
    postures = tuple(POSTURES)
    roles = len(MissionKind)
    decisions_a_second = 600

    def __init__(self, scenario: Scenario, seed: int) -> None:
        super().__init__(scenario, seed)
        self._scripts = [Script(scenario, seed, posture) for posture in range(len(POSTURES))]

    def advise(self, view: View, posture: int) -> Advice:
        ground, options = self._scripts[posture].weigh(view)
        decision, choice = view.decision, options[0]
        clerical = isinstance(decision, (Arrival, Approach)) or (
            isinstance(decision, Detail) and decision.order.verb in _CLERICAL_WORDS
        )
        if ground is None or decision is None or clerical:
            return Advice.only(choice.action)
        listed = _shortlist(options, isinstance(decision, Spending))
        if all(_merit(option, choice) < _NO_CONTEST for option in listed[1:]):
            return Advice.only(choice.action)
        reader = facts.Facts(ground, decision)
        return Advice(
            [option.action for option in listed],
            np.array([0, *(_merit(option, choice) for option in listed[1:])], dtype=np.float32),
            np.array([reader.row(option) for option in listed], dtype=np.float32).clip(-3, 3),
        )

    def describe(self, view: View) -> Array:
        return np.array(outlook.describe(_mission(view)), dtype=np.float32).clip(-3, 3)

    def standing(self, view: View) -> float:
        return outlook.standing(_mission(view)) if view.result is None else view.result.score(view.side)

    def role(self, view: View) -> int:
        return list(MissionKind).index(_mission(view).scenario.mission.kind)

    def headway(self, view: View) -> float:
        return headway(_mission(view))

    def stint(self, view: View) -> str | None:
        state = _mission(view)
        if state.result is not None or state.phase not in TURN:
            return None
        return f"{state.scenario.id}, attempt {state.attempt}, turn {state.turn}"


def _mission(view: View) -> MissionState:
    assert isinstance(view.position, MissionState)
    return view.position


def _merit(option: Option, choice: Option) -> float:
    """A gap counts for less between two weighty orders, where the values are rougher."""
    gap = max(0.0, choice.value - option.value) / max(1.0, choice.value)
    return max(_BLUNDER, -_LOYALTY - _SHARPNESS * gap)


def _shortlist(options: list[Option], new_order: bool) -> list[Option]:
    """The best few, declining, and then the best of each other kind of order."""
    choice, listed = options[0], options[:1]
    kinds = {facts.FAMILY.get(choice.verb)}
    stop = [option for option in options[1:] if option.action.declines]
    for option in options[1:]:
        if len(listed) + len(stop) >= _LONGEST or _merit(option, choice) <= _BLUNDER:
            break
        kind = facts.FAMILY.get(option.verb)
        if option.action.declines or (option.verb and option.words is None):
            continue
        if not new_order or len(listed) < _BEST_FEW or kind not in kinds:
            listed.append(option)
            kinds.add(kind)
    return listed + stop
