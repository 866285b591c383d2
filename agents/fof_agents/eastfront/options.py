"""One way to answer a question, as the script sees it. Each kind of question yields its own choice first."""

from enum import IntEnum
from typing import NamedTuple

from fof.core.action import Action
from fof.games.eastfront.units import NOWHERE, Unit
from fof.hexes.sets import Hex
from fof_agents.eastfront.attacks import Attack
from fof_agents.eastfront.layout import Layout


class Matter(IntEnum):
    ACTIVATION = 0
    DEPLOYMENT = 1
    ORDER = 2  # whether a block moves at all
    DESTINATION = 3
    BATTLE = 4  # an airstrike, or another round
    PURCHASE = 5
    ARRIVAL = 6


class Prospect(NamedTuple):
    """What activating an HQ would bring."""

    gain: float = 0
    price: float = 0
    blitz_gain: float = 0
    blitz_price: float = 0
    moves: int = 0
    attacks: tuple[Attack, ...] = ()
    starved: int = 0  # enemy blocks
    relieved: int = 0
    captured: int = 0  # production points
    safety: float = 0


class Option(NamedTuple):
    action: Action
    matter: Matter
    gain: float  # against the other answers to the same question
    layout: Layout
    unit: Unit | None = None
    hex: Hex = NOWHERE
    attack: Attack | None = None
    prospect: Prospect | None = None
    forgoes: int = 0  # how many orders it passes over; the fields above then describe the first of them
    is_planned: bool = True
