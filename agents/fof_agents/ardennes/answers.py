"""The script's answer to a question: a bare action, or its rating of each that it weighed, in logits."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.games.ardennes.terms import NOTHING
from fof.games.ardennes.units import Unit
from fof.hexes.sets import Hex
from fof_agents.ardennes.assault import Assault
from fof_agents.operations.fields import Field

Hexes: TypeAlias = NDArray[np.intp]

SURE = 1.5  # the lead of a choice that is made by rule of thumb


class Topic(IntEnum):
    PUSH = 0  # a move toward an objective
    LINE = 1  # a move to where the need is greatest
    ERRAND = 2  # a move to attack, or to garrison a town
    NIGHT = 3
    ATTACK = 4
    MUSTER = 5
    SUPPORT = 6
    BARRAGE = 7
    FIRE_FIGHT = 8
    STAND = 9
    RETREAT = 10
    PURSUIT = 11
    BRIDGE = 12
    REPLACEMENT = 13


class Term(IntEnum):
    """What a destination is rated by."""

    PROGRESS = 0
    NEED = 1
    PRIZE = 2
    UNSUPPLIED = 3
    DANGER = 4
    ASTRAY = 5
    SHELTER = 6
    BONDED = 7
    ROOTED = 8
    ENVELOP = 9
    CUT = 10
    COLUMN = 11


class Option(NamedTuple):
    action: Action
    merit: float
    unit: Unit | None = None
    hex: Hex = NOTHING
    assault: Assault | None = None
    terms: Field | None = None


class Ratings(NamedTuple):
    topic: Topic
    options: list[Option]


class Destinations(NamedTuple):
    """Too many to make an `Option` of each."""

    topic: Topic
    unit: Unit
    actions: Sequence[Action]
    hexes: Hexes
    merits: Field
    terms: Field  # a row for each `Term`


Answer: TypeAlias = Action | Ratings | Destinations


def chosen(answer: Answer) -> Action:
    """The first of the best."""
    if isinstance(answer, Destinations):
        return answer.actions[int(answer.merits.argmax())]
    if isinstance(answer, Ratings):
        return max(answer.options, key=lambda option: option.merit).action
    return answer
