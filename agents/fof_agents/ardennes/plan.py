"""The plan for a movement phase: each unit's task, worked out on a copy of the position as it began.

A task leaves the unit's destination open. That is chosen in its turn, from where its friends then are.
"""

from typing import NamedTuple

import numpy as np

from fof.games.ardennes import stacking
from fof.games.ardennes.movement import orders
from fof.games.ardennes.movement.phase import why_not_move
from fof.games.ardennes.movement.routes import FRESH, Routes
from fof.games.ardennes.units import ENGAGED, FROZEN, MOVED, STRATEGIC, Unit
from fof.hexes.sets import Hex, HexSet, only
from fof_agents.ardennes import objectives
from fof_agents.ardennes.assault import Assault
from fof_agents.ardennes.atlas import best_of
from fof_agents.ardennes.survey import COVER, Survey
from fof_agents.operations.fields import Field


class Task(NamedTuple):
    """With nothing given, the unit mans the line."""

    place: int | None = None  # where it is wanted in this move
    assault: Assault | None = None  # what for, unless to guard the place
    goal: Hex | None = None  # an objective to push on to
    post: Hex | None = None  # a distant part of the line to march to
    verb: str = ""  # to be ordered in place of a move


class Plan:
    """`tasks` is in the order to move the units, which go by their ids."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.atlas, self.side = survey, survey.atlas, survey.side
        self.state = state = survey.state.public()
        self.tasks: dict[int, Task] = {}
        free = [
            unit
            for unit in state.forces(self.side)
            if not unit.marks & (ENGAGED | FROZEN) and why_not_move(state, unit) is None
        ]
        self.guns = [unit for unit in free if unit.counter.artillery]
        self.reached = {unit.id: self._reach(unit) for unit in free if not unit.counter.artillery}
        self.idle = list(self.reached)
        self.goals = objectives.assign(survey, [state.units[unit] for unit in self.idle])
        self.assaults: list[Assault] = []
        self.cover = survey.cover.copy()
        self.envelop = np.zeros(len(self.cover))  # how well each hex closes the ring on those to be attacked

    def _reach(self, unit: Unit) -> HexSet:
        """With the hex that it is in, if it may stay there."""
        reached = Routes(self.state, unit, FRESH).reached
        stays = unit.hex >= 0 and not (reached and orders.in_danger(self.state, unit))
        return reached | (only(unit.hex) if stays else 0)

    def give(self, unit: Unit, task: Task | None, place: int | None = None) -> None:
        """`place` is where it is likely to go. A unit with no task is left alone."""
        self.idle.remove(unit.id)
        if task is not None:
            self.tasks[unit.id] = task._replace(goal=self.goals.get(unit.id))
            place = place if task.place is None else task.place
        if place is not None and place != unit.hex:
            self.cover += self.lent(unit, place) - self.lent(unit, unit.hex)
            self.state.put(unit.at(place).unmarked(STRATEGIC).marked(MOVED))

    def lent(self, unit: Unit, hex_: Hex) -> Field | float:
        """The cover that a unit would give from a hex."""
        return 0.0 if hex_ < 0 else (unit.defense * COVER).take(self.atlas.distance[hex_])

    def best(self, unit: Unit, scores: Field) -> Hex | None:
        """Of the hexes within its reach that have room for it."""
        hexes = self.reached[unit.id]
        while hexes:
            hex_ = best_of(scores, hexes)
            if stacking.has_room(self.state, unit, hex_):
                return hex_
            hexes ^= only(hex_)
        return None
