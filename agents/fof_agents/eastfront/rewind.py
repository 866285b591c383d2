"""The position as a phase began, worked back from a view, so that one plan serves the whole phase.

What is remembered here is only the value of a pure function: a new agent would work out the same.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec.structs import replace

from fof.games.eastfront import command
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, Stage
from fof.games.eastfront.units import (
    ACTIVE,
    ASSAULTING,
    BUILT,
    DISPERSED,
    ELIMINATED,
    EVACUATING,
    LANDED,
    MOVED,
    NEW,
    NOWHERE,
    REARGUARD,
    ROLES,
    SHOWN,
    SPENT,
    STRATEGIC,
    USED,
    Unit,
)

T = TypeVar("T")
Start = tuple[int, int, int]  # a block's hex, CV and marks


def _start_of(unit: Unit, stage: Stage) -> Start:
    marks = unit.marks & ~SHOWN
    if stage is Stage.COMMAND and marks & ACTIVE:
        return unit.origin, unit.cv, marks & ~ROLES
    if stage is Stage.PRODUCTION:
        return (
            (ELIMINATED, 0, 0) if marks & NEW else (unit.hex, unit.cv - bool(marks & BUILT), marks & ~BUILT)
        )
    if stage in (Stage.MOVEMENT, Stage.BLITZ_MOVEMENT):
        if marks & MOVED and unit.origin >= 0:
            if marks & SPENT:
                return unit.origin, unit.cv + 1, marks & ~(MOVED | STRATEGIC | SPENT | ASSAULTING) | ACTIVE
            return unit.origin, unit.cv, marks & ~(MOVED | ASSAULTING | STRATEGIC | DISPERSED | LANDED)
        return unit.hex, unit.cv, marks & ~(REARGUARD | EVACUATING | USED)
    return unit.hex, unit.cv, marks


class PhaseMemo(Generic[T]):
    """Calls `work` on the rewound position, unless that is the one it was last called on."""

    def __init__(self, work: Callable[[EastFrontState, int], T]) -> None:
        self._work = work
        self._last: tuple[object, T] | None = None

    def of(self, state: EastFrontState, side: int) -> T:
        tracks = state.tracks
        stage = tracks.stage
        starts = [_start_of(u, stage) if u.marks > SHOWN else (u.hex, u.cv, 0) for u in state.units[side]]
        key = (
            (side, tracks.month, tracks.fortnight, tracks.stage, tracks.weather, tracks.west_weather),
            (tracks.control, tracks.released, tracks.fallen, starts),
            (state.dossiers[1 - side], state.units[1 - side]),
        )
        if self._last is None or self._last[0] != key:
            self._last = (key, self._work(_rewound(state, side, starts), side))
        return self._last[1]


def _rewound(state: EastFrontState, side: int, starts: list[Start]) -> EastFrontState:
    start = state.clone()
    units = [
        replace(unit, hex=hex_, cv=cv, marks=marks, origin=NOWHERE)
        for unit, (hex_, cv, marks) in zip(state.units[side], starts, strict=True)
    ]
    start.field(side, units)
    tracks = start.tracks
    tracks.crossings = tracks.closed_sides = tracks.port_calls = ()
    tracks.new_battles = 0
    tracks.axis_defends = start.battles & tracks.control.friendly[AXIS]
    tracks.supreme_moves = command.supreme_moves(start, side)
    return start
