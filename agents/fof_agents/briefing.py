"""Turning a side's views into the choices that a network weighs."""

from collections.abc import Sequence
from copy import copy
from typing import Final, NamedTuple

import msgspec
import numpy as np

from fof.core.action import Action
from fof.core.view import View
from fof_agents.advice import Adviser, Array
from fof_agents.baselines import choices

OTHER_POSTURE: Final = -1.5  # its merit, against the script's own
FACT_LIMIT: Final = 5.0  # on any fact, since an edited scenario can go far beyond what was trained on
LEAST_MERIT: Final = -20.0


class Sizes(NamedTuple):
    position: int  # the standing, the posture in force, the role, and what the adviser describes
    row: int  # the posture on offer, whether it is the script's choice, its merit, and the adviser's facts
    postures: int
    roles: int

    @classmethod
    def of(cls, adviser: Adviser) -> "Sizes":
        postures, roles = len(adviser.postures), adviser.roles
        position = 1 + postures + roles + adviser.position_size
        return cls(position, postures + 2 + adviser.action_size, postures, roles)

    @property
    def role(self) -> slice:
        """Where it lies in a position."""
        return slice(1 + self.postures, 1 + self.postures + self.roles)


class Brief(NamedTuple):
    """One choice to weigh: among postures, or among a shortlist of actions. The first is the script's."""

    position: Array  # (sizes.position,)
    rows: Array  # (choices, sizes.row)
    merits: Array  # (choices,)
    actions: Sequence[Action]  # empty where the choices are postures


class Memory(msgspec.Struct):
    """All that a commander carries from one decision to the next. A save keeps it."""

    stint: str = ""
    since: int = 0  # the side's decisions when that began
    posture: int = 0
    phase: str = ""  # in which `position` was described
    position: list[float] = []


class Briefer:
    """For one side of one game.

    `brief(view)` gives an action that needs no weighing, or else a `Brief`, which `take` answers. Once a
    posture is taken, ask again with the same view.
    """

    def __init__(self, adviser: Adviser) -> None:
        self.adviser = adviser
        self.sizes = Sizes.of(adviser)
        self.memory = Memory()
        self._due = Memory()  # as it will be, once the posture on offer is taken

    def brief(self, view: View) -> Brief | Action:
        legal = choices(view)
        if view.decisions < self.memory.since:  # an earlier position, or another game
            self.memory = Memory()
        stint = self.adviser.stint(view)
        if stint is not None and stint != self.memory.stint and self.sizes.postures > 1:
            self._due = Memory(stint, view.decisions)
            return self._posture_brief(view)
        if len(legal) == 1:
            return legal[0]
        advice = self.adviser.advise(view, self.memory.posture)
        if len(advice.actions) == 1:
            return advice.actions[0]
        merits = np.maximum(advice.merits, LEAST_MERIT, dtype=np.float32)
        rows = self._rows(merits)
        np.clip(advice.facts, -FACT_LIMIT, FACT_LIMIT, out=rows[:, self.sizes.postures + 2 :])
        position = self._position_this_phase(view)
        position[1 + self.memory.posture] = 1
        return Brief(position, rows, merits, advice.actions)

    def take(self, brief: Brief, choice: int) -> Action | None:
        if brief.actions:
            return brief.actions[choice]
        self.memory = msgspec.structs.replace(self._due, posture=choice)
        return None

    def having_taken(self, brief: Brief, posture: int) -> "Briefer":
        """A copy, for trying a posture out."""
        other = copy(self)
        other.take(brief, posture)
        return other

    def recall(self, memory: Memory) -> None:
        """What does not fit, as from another version of the adviser, is forgotten."""
        fits = 0 <= memory.posture < self.sizes.postures and len(memory.position) in (0, self.sizes.position)
        self.memory = msgspec.structs.replace(memory) if fits else Memory()

    def position(self, view: View) -> Array:
        """As it stands now, with no posture in force."""
        position, role = np.zeros(self.sizes.position, dtype=np.float32), self.sizes.role
        position[0] = self.adviser.standing(view)
        position[role.start + self.adviser.role(view)] = 1
        np.clip(self.adviser.describe(view), -FACT_LIMIT, FACT_LIMIT, out=position[role.stop :])
        return position

    def _position_this_phase(self, view: View) -> Array:
        memory, phase = self.memory, _phase_of(view)
        if phase != memory.phase or not memory.position:
            memory.phase, memory.position = phase, self.position(view).tolist()
        return np.array(memory.position, dtype=np.float32)

    def _posture_brief(self, view: View) -> Brief:
        count, position = self.sizes.postures, self.position(view)
        self._due.phase, self._due.position = _phase_of(view), position.tolist()
        merits = np.array([0] + [OTHER_POSTURE] * (count - 1), dtype=np.float32)
        rows = self._rows(merits)
        rows[:, :count] = np.eye(count)
        return Brief(position, rows, merits, ())

    def _rows(self, merits: Array) -> Array:
        rows = np.zeros((len(merits), self.sizes.row), dtype=np.float32)
        rows[0, self.sizes.postures] = 1
        rows[:, self.sizes.postures + 1] = np.tanh(merits / 3)
        return rows


def _phase_of(view: View) -> str:
    return f"{view.turn} {view.phase}"
