"""The British defense of Antwerp (27.3)."""

from fof.core.action import Action
from fof.games.ardennes.decisions import Question, unit_actions
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import (
    ALLIED,
    ANTWERP,
    GERMAN,
    Nation,
)
from fof.games.ardennes.units import Unit


def shortfall(state: ArdennesState) -> int:
    """The defense factors that Antwerp still needs."""
    units = state.at(ANTWERP)
    threat = sum(unit.attack for unit in units if unit.side == GERMAN)
    defense = sum(unit.defense for unit in units if unit.side == ALLIED)
    return threat + state.rules.combat.antwerp_margin - defense if threat else 0


def send(state: ArdennesState, unit: Unit) -> None:
    state.isolation.pop(unit.id, None)
    state.put(Unit(unit.counter, ANTWERP, unit.reduced))
    state.record("to Antwerp", unit=unit.name)


class DefendAntwerp(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"Antwerp needs {shortfall(state)} more defense factors. Send a British unit."

    def choices(self, state: ArdennesState) -> list[Action]:
        if shortfall(state) <= 0:
            return []
        british = [unit for unit in state.forces(ALLIED) if unit.counter.nation is Nation.BRITAIN]
        return unit_actions(state, "send", filter(offmap.in_play, british))

    def choose(self, state: ArdennesState, action: Action) -> None:
        send(state, state.named(action.target))
        state.push(self)
