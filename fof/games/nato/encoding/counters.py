"""The part of an observation that has a row for each unit."""

from collections.abc import Sequence
from functools import lru_cache

from fof.games.nato.decisions import Question
from fof.games.nato.encoding.tracks import FEW
from fof.games.nato.movement.record import Mission
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.state import NatoState
from fof.games.nato.units import (
    ELIMINATED,
    MARK_NAMES,
    STRATEGIC_RESERVE,
    WAITING,
    WITHDRAWN,
    Unit,
    sector_of,
)
from fof.hexes.encoding import one_hot
from fof.hexes.slate import Cells, cells_of

OFF_THE_MAP = (WAITING, ELIMINATED, WITHDRAWN, STRATEGIC_RESERVE)
ROLES = (
    *("subject", "attacker", "support", "defender", "stood aside", "advanced", "target", "detrained"),
    *("counterattacks", *Mission, "destination row", "destination column", "returns"),
    *("gunships flying", "gunships used", "gunships lost"),
)


def identity(scenario: Scenario, counter: Counter) -> list[float]:
    """Who fills the slot."""
    return [
        counter.side,
        *one_hot(tuple(dict.fromkeys([each.nation for each in scenario.counters])), counter.nation),
        *(counter.is_hq, counter.is_artillery, counter.hard, counter.armor, counter.territorial),
        *(counter.airborne, counter.airmobile, counter.marine, counter.offensive_support),
        counter.gunships,
        counter.active_on_turn / scenario.turns,
        *coordinates(scenario, counter.arrival.hex),
        counter.support_range / FEW,
        counter.arrival.turn / scenario.turns,
    ]


def condition(scenario: Scenario, unit: Unit) -> Cells:
    """Where the unit is, its values, and its markers."""
    values = _values(unit.steps, unit.attack, unit.defense, unit.movement)
    return _place(scenario, unit.hex) + values + _markers(unit.marks)


@lru_cache(maxsize=2048)
def _place(scenario: Scenario, place: int) -> Cells:
    off_the_map = one_hot(OFF_THE_MAP, place)
    return cells_of([place >= 0, *coordinates(scenario, place), *off_the_map, sector_of(place) / FEW])


@lru_cache(maxsize=512)
def _values(steps: int, attack: int, defense: int, movement: int) -> Cells:
    return cells_of([value / (2 * FEW) for value in (steps, attack, defense, movement)])


@lru_cache(maxsize=512)
def _markers(marks: int) -> Cells:
    return cells_of([marks & mark != 0 for mark in MARK_NAMES])


def coordinates(scenario: Scenario, place: int) -> tuple[float, float]:
    """A hex's printed row and column, each over 100; zeros for a place off the map."""
    row, column = scenario.grid.cells[place] if place >= 0 else (0, 0)
    return row / 100, column / 100


def roles(state: NatoState, question: Question | None) -> list[tuple[int, str, float]]:
    """The parts that units play at this moment, each as (unit, one of ROLES, value)."""
    battle = state.combat.battle
    casts: list[tuple[str, Sequence[int]]] = [
        ("subject", [question.unit] if question else []),
        ("target", state.strikes.targets),
        ("detrained", state.lift.detrained),
        ("gunships used", state.campaign.gunships_used),
        ("gunships lost", state.campaign.gunships_lost),
        ("counterattacks", getattr(question, "steps", ())),
    ]
    if battle is not None:
        casts += [
            ("attacker", battle.attackers),
            ("support", [battle.support]),
            ("defender", battle.defenders),
            ("stood aside", battle.idle),
            ("advanced", battle.advanced),
            ("gunships flying", [hq for hq, _ in battle.gunships]),
        ]
    found = [(unit, role, 1.0) for role, cast in casts if cast for unit in cast if unit >= 0]
    for operation in state.lift.declared:
        row, column = coordinates(state.scenario, operation.destination)
        parts = {operation.mission.value: 1.0, "destination row": row, "destination column": column}
        found += [(operation.unit, role, value) for role, value in parts.items()]
    return found + [(unit, "returns", turn / state.scenario.turns) for unit, turn in state.returning.items()]
