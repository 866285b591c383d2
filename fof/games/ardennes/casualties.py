"""Step losses, remnants and elimination (16.4)."""

from functools import lru_cache

from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ELIMINATED, POOL, Kind, Nation, Trait
from fof.games.ardennes.units import Unit


def remove(state: ArdennesState, unit: Unit, place: int = ELIMINATED) -> None:
    """Take a unit out of play. A remnant or breakdown unit can be used again."""
    state.isolation.pop(unit.id, None)
    if unit.counter.pooled:
        state.parents.pop(unit.id, None)
    if battle := state.battle:
        state.battle = battle._replace(attackers=tuple(each for each in battle.attackers if each != unit.id))
    state.put(Unit(unit.counter, POOL if unit.counter.pooled else place))


def eliminate(state: ArdennesState, unit: Unit, cause: str) -> None:
    state.record("eliminated", unit=unit.name, cause=cause)
    remove(state, unit)


def spare(state: ArdennesState, unit: Unit, trait: Trait) -> Unit | None:
    """An unused remnant or breakdown unit of this unit's type, if there is one left."""
    for other in _pieces(state.scenario, trait, unit.counter.nation, unit.counter.family):
        if state.units[other].hex == POOL:
            return state.units[other]
    return None


@lru_cache(maxsize=256)
def _pieces(scenario: Scenario, trait: Trait, nation: Nation, family: Kind) -> list[int]:
    return [
        counter.id
        for counter in scenario.counters
        if trait in counter.traits and counter.nation is nation and counter.family is family
    ]


def detach(state: ArdennesState, parent: Unit, piece: Unit) -> None:
    """Put a piece of a regiment beside it, in the same condition."""
    state.put(Unit(piece.counter, parent.hex, False, parent.marks))
    state.parents[piece.id] = parent.id
    if parent.id in state.isolation:
        state.isolation[piece.id] = state.isolation[parent.id]


def leave_remnant(state: ArdennesState, unit: Unit, remnant: Unit) -> None:
    """The remnant takes the unit's place, in a battle and under an advantage marker too."""

    def swapped(ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(remnant.id if each == unit.id else each for each in ids)

    detach(state, unit, remnant)
    state.advantages = tuple(each._replace(units=swapped(each.units)) for each in state.advantages)
    if state.battle:
        state.battle = state.battle._replace(attackers=swapped(state.battle.attackers))
    remove(state, unit)


def lose_step(state: ArdennesState, unit: Unit) -> None:
    if unit.steps > 1:
        state.record("reduced", unit=unit.name)
        state.put(unit.flipped(True))
    elif unit.counter.leaves_remnant and (remnant := spare(state, unit, Trait.REMNANT)):
        state.record("remnant", unit=unit.name, remnant=remnant.name)
        leave_remnant(state, unit, remnant)
    else:
        eliminate(state, unit, "its last step")
