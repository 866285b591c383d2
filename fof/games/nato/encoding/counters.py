"""The part of an observation that has a row for each unit."""

from fof.games.nato.battle.record import Battle
from fof.games.nato.decisions import Question
from fof.games.nato.encoding.tracks import FEW, one_hot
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
        *one_hot(counter.nation, dict.fromkeys(each.nation for each in scenario.counters)),
        *(counter.is_hq, counter.is_artillery, counter.hard, counter.armor, counter.territorial),
        *(counter.airborne, counter.airmobile, counter.marine, counter.offensive_support),
        counter.gunships,
        counter.active_on_turn / scenario.turns,
        *coordinates(scenario, counter.arrival.hex),
        counter.support_range / FEW,
        counter.arrival.turn / scenario.turns,
    ]


def condition(scenario: Scenario, unit: Unit) -> list[float]:
    """Where the unit is, its values, and its markers."""
    return [
        unit.on_map,
        *coordinates(scenario, unit.hex),
        *one_hot(unit.hex, OFF_THE_MAP),
        sector_of(unit.hex) / FEW,
        *[value / (2 * FEW) for value in (unit.steps, unit.attack, unit.defense, unit.movement)],
        *[unit.has(mark) for mark in MARK_NAMES],
    ]


def coordinates(scenario: Scenario, place: int) -> tuple[float, float]:
    """A hex's printed row and column, each over 100; zeros for a place off the map."""
    row, column = scenario.grid.cells[place] if place >= 0 else (0, 0)
    return row / 100, column / 100


def roles(state: NatoState, question: Question | None) -> list[tuple[int, str, float]]:
    """The parts that units play at this moment, each as (unit, one of ROLES, value)."""
    battle = state.combat.battle or Battle(0)
    casts = {
        "subject": [question.unit] if question else [],
        "attacker": battle.attackers,
        "support": [battle.support],
        "defender": battle.defenders,
        "stood aside": battle.idle,
        "advanced": battle.advanced,
        "target": state.strikes.targets,
        "detrained": state.lift.detrained,
        "gunships flying": [hq for hq, _ in battle.gunships],
        "gunships used": state.campaign.gunships_used,
        "gunships lost": state.campaign.gunships_lost,
        "counterattacks": getattr(question, "steps", ()),
    }
    found = [(unit, role, 1.0) for role, cast in casts.items() for unit in cast if unit >= 0]
    for operation in state.lift.declared:
        row, column = coordinates(state.scenario, operation.destination)
        parts = {operation.mission.value: 1.0, "destination row": row, "destination column": column}
        found += [(operation.unit, role, value) for role, value in parts.items()]
    return found + [(unit, "returns", turn / state.scenario.turns) for unit, turn in state.returning.items()]
