"""Breaking units down, and recombining them (26)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.ardennes import casualties, stacking
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ELIMINATED, GONE, Trait
from fof.games.ardennes.units import DISRUPTED, MOVED, NIGHT, RESTED, Unit

NOT_ON_MAP: Final = Refusal("26.1", "only a unit on the map can break down")
TOO_SMALL: Final = Refusal("26.1", "it has no step to spare")
SHAKEN: Final = Refusal("26.2", "a disrupted unit cannot break down")
NO_COUNTER: Final = Refusal("26.2", "there is no breakdown unit or remnant of its type left")
NO_PARENT: Final = Refusal("26.4", "it is not a battalion stacked with its own reduced regiment")


def why_not_split(state: ArdennesState, unit: Unit) -> Refusal | None:
    if unit.hex < 0:
        return NOT_ON_MAP
    if unit.steps == 1 and not unit.counter.leaves_remnant:
        return TOO_SMALL
    if unit.marks & DISRUPTED:
        return SHAKEN
    piece = casualties.spare(state, unit, Trait.BREAKDOWN)
    rest = casualties.spare(state, unit, Trait.REMNANT) if unit.reduced else unit.flipped(True)
    if piece is None or rest is None:
        return NO_COUNTER
    others = [other for other in state.at(unit.hex) if other.id != unit.id]
    return None if stacking.fits(state, [*others, rest, piece]) else stacking.NO_ROOM


def split(state: ArdennesState, unit: Unit) -> int:
    """Returns the id of the new unit."""
    piece = casualties.spare(state, unit, Trait.BREAKDOWN)
    assert piece is not None
    state.record("split", unit=unit.name, piece=piece.name)
    casualties.detach(state, unit, piece)
    casualties.lose_step(state, unit)
    return piece.id


def stacked_pieces(state: ArdennesState, side: int) -> list[Unit]:
    """The only units that `why_not_join` could allow."""
    pieces = state.roll(side, _could_be_a_battalion)
    return [piece for piece in pieces if piece.id in state.parents and len(state.stacks[piece.hex]) > 1]


def _could_be_a_battalion(unit: Unit) -> bool:
    counter = unit.counter
    return unit.hex >= 0 and (counter.pooled or bool(counter.parent)) and Trait.REMNANT not in counter.traits


def _home(state: ArdennesState, piece: Unit) -> Unit | None:
    """What a battalion may rejoin: its regiment, or that regiment's remnant."""
    parent = state.parents.get(piece.id)
    if parent is None or piece.hex < 0 or Trait.REMNANT in piece.counter.traits:
        return None
    fallen = state.units[parent].hex == ELIMINATED
    for other in state.at(piece.hex):
        if other.id == parent and other.reduced:
            return other
        if fallen and Trait.REMNANT in other.counter.traits and state.parents.get(other.id) == parent:
            return other
    return None


def _rejoined(state: ArdennesState, piece: Unit, home: Unit) -> Unit:
    """The whole bears the marks of both parts, but acts at night only if both could."""
    counter = state.scenario.counters[state.parents[piece.id]]
    marks = (home.marks | piece.marks | MOVED) & ~((home.marks ^ piece.marks) & (NIGHT | RESTED))
    return Unit(counter, home.hex, home.counter.pooled, marks)


def why_not_join(state: ArdennesState, piece: Unit) -> Refusal | None:
    home = _home(state, piece)
    if home is None:
        return NO_PARENT
    others = [other for other in state.at(piece.hex) if other.id not in (piece.id, home.id)]
    return None if stacking.fits(state, [*others, _rejoined(state, piece, home)]) else stacking.NO_ROOM


def join(state: ArdennesState, piece: Unit) -> None:
    home = _home(state, piece)
    assert home is not None
    whole = _rejoined(state, piece, home)
    state.record("joined", unit=whole.name, piece=piece.name)
    if home.id in state.isolation:
        state.isolation[whole.id] = state.isolation[home.id]
    if home.id != whole.id:
        casualties.remove(state, home)
    casualties.remove(state, piece, GONE)
    state.put(whole)
