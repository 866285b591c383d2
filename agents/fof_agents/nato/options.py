"""The answers that the script has weighed for one question."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import Final, NamedTuple, TypeAlias

from fof.core.action import Action
from fof.games.nato.decisions import NOTHING
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex
from fof_agents.nato.forecast import Defense, Forecast

QUEUE_JUMPING: Final = (
    0.15  # victory points: offering an order before its turn, so that another can be left out
)


class Topic(Enum):
    """The kinds of question that are worth weighing."""

    WHETHER_TO_MOVE = auto()
    WHERE_TO_MOVE = auto()
    WHETHER_TO_LIFT = auto()
    WHERE_TO_LAND = auto()
    OBJECTIVE = auto()
    COMMITMENT = auto()
    ADVANCE = auto()
    RETREAT = auto()
    REACTION = auto()
    OFFENSIVE_STRIKE = auto()
    DEFENSIVE_STRIKE = auto()
    GUNSHIPS = auto()
    SUPPLY = auto()
    ESCALATION = auto()


class Terms(NamedTuple):
    """What a unit does for its side in a hex, in victory points."""

    safety: float = 0.0
    supply: float = 0.0
    spoil: float = 0.0
    draw: float = 0.0

    def less(self, other: "Terms") -> "Terms":
        return Terms(self[0] - other[0], self[1] - other[1], self[2] - other[2], self[3] - other[3])


class Outlook(NamedTuple):
    """A battle as it is expected to go. `value` is its worth to the attacker."""

    defense: Defense
    strength: float
    forecast: Forecast
    value: float


class Option(NamedTuple):
    """An action, and its worth in victory points against the other options for the same question.

    `unit` is the one that it moves or acts on, and `hex` where that would take effect.
    """

    topic: Topic
    action: Action
    worth: float
    unit: Unit | None = None
    hex: Hex = NOTHING
    outlook: Outlook | None = None
    terms: Terms = Terms()  # against staying where it is
    duty: float = 0.0  # the unit's share in a planned attack, or in NATO's line
    risk: float = 0.0  # that it is lost on the way


class Decided(NamedTuple):
    """A choice that was made beforehand. Its options are worked out only for an adviser."""

    action: Action
    options: Iterator[Option]


# A clerical step, or else options with the script's choice first. The script asks for no more than that one.
Answer: TypeAlias = Action | Decided | Iterator[Option]


def ranked(options: Iterable[Option]) -> Iterator[Option]:
    """The best first. Of equals, the earlier."""
    return iter(sorted(options, key=lambda option: -option.worth))
