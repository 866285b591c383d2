"""Stacking (8)."""

from collections.abc import Sequence
from typing import Final

from fof.core.action import Action, Refusal
from fof.games.ardennes import casualties
from fof.games.ardennes.decisions import Question, unit_actions
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.units import MOVED, STRATEGIC, Unit
from fof.hexes.sets import Hex, HexSet, less, members

NO_ROOM: Final = Refusal("8.1", "the hex would be overstacked")


def fits(state: ArdennesState, units: Sequence[Unit], hexes: int = 1) -> bool:
    points = tank_steps = guns = 0
    for unit in units:
        if unit.counter.silhouette:
            tank_steps += unit.steps
        elif unit.counter.artillery:
            guns += 1
        else:
            points += unit.stacking
    limits = state.rules.stacking
    return (
        points <= limits.points * hexes
        and tank_steps <= limits.tank_steps * hexes
        and guns <= limits.artillery * hexes
    )


def has_room(state: ArdennesState, unit: Unit, hex_: Hex) -> bool:
    """Whether a unit may end a move here. A column in strategic movement shares with no one (12.2, 19.7)."""
    stack = [unit]
    for other_id in state.stacks.get(hex_, ()):
        if other_id != unit.id:
            other = state.units[other_id]
            if other.marks & STRATEGIC:
                return False
            stack.append(other)
    return fits(state, stack)


def swappable(state: ArdennesState, unit: Unit, hexes: HexSet) -> list[Unit]:
    """The friends yet to move, in full hexes among these, with which a unit could change places."""
    hexes = less(hexes & state.occupied[unit.side], 1 << unit.hex)
    if not hexes:
        return []
    home = [each for each in state.at(unit.hex) if each.id != unit.id]
    return [
        other
        for hex_ in members(hexes)
        if not fits(state, [*state.at(hex_), unit])
        for other in state.at(hex_)
        if not other.marks & MOVED
        and fits(state, [*home, other])
        and fits(state, [unit, *[each for each in state.at(hex_) if each is not other]])
        and not any(each.marks & STRATEGIC for each in (*home, *state.at(hex_)))
    ]


def with_room(state: ArdennesState, unit: Unit, hexes: HexSet) -> HexSet:
    for hex_ in members(hexes & state.occupied[unit.side]):
        if not has_room(state, unit, hex_):
            hexes ^= 1 << hex_
    return hexes


def enforce(state: ArdennesState, side: int) -> None:
    """8.3"""
    for hex_ in members(state.occupied[side]):
        if not fits(state, state.at(hex_)):
            state.push(Overstacked(side, hex=hex_))


class Overstacked(Question):
    def prompt(self, state: ArdennesState) -> str:
        return f"{state.board.titled(self.hex)} is overstacked. Eliminate a unit."

    def choices(self, state: ArdennesState) -> list[Action]:
        units = state.at(self.hex)
        return (
            []
            if fits(state, units)
            else unit_actions(state, "lose", [unit for unit in units if unit.stacking])
        )

    def choose(self, state: ArdennesState, action: Action) -> None:
        casualties.eliminate(state, state.named(action.target), "overstacked")
        state.push(self)
