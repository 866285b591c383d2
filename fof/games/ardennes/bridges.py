"""Blowing and building bridges (7)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.ardennes import dumps, supply
from fof.games.ardennes.decisions import DONE, Question
from fof.games.ardennes.state import BLOWN, ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, Dump
from fof.games.ardennes.units import DISRUPTED, ENGAGED, STRATEGIC, TOWED, Unit
from fof.hexes.sets import Hex, members

BURN: Final = Action("burn")

NO_SUCH_BRIDGE: Final = Refusal("", "a bridge goes by its two hexes, the lower first, as in 2115-2215")
DOWN_ALREADY: Final = Refusal("7.6", "it is down already")
TOO_EARLY: Final = Refusal("7.7", "no bridge can be blown on the first day")
TRIED: Final = Refusal("7.2", "there is one attempt at a bridge in each player turn")
NO_ENEMY: Final = Refusal("7.3", "no enemy unit is near it")
NO_FRIEND: Final = Refusal("7.3", "no unit that could blow it has a path to it of one hex or less")
NOT_BLOWN: Final = Refusal("7.9", "it is not a blown bridge")
UNDER_FIRE: Final = Refusal("7.9", "one of its hexes holds the enemy, or lies empty in an enemy zone")
NO_MATERIALS: Final = Refusal("7.9", "no road brings supply to either end")


def sappers(state: ArdennesState, side: int, bridge: int) -> list[Unit]:
    """The units at either end of a bridge, or one unbarred step from an end (7.3, 7.7)."""
    friends, front = state.occupied[side], state.front(1 - side)
    ends = state.board.bridge_ends(bridge) & ~state.occupied[1 - side] & ~front.hex_bonds(friends)
    near = ends | state.ground.land.without(front.side_bonds(friends)).across(ends)
    units = [unit for hex_ in members(near & friends) for unit in state.at(hex_)]
    return [unit for unit in units if not unit.marks & (STRATEGIC | TOWED)]


def why_not_blow(state: ArdennesState, side: int, bridge: int) -> Refusal | None:
    if bridge in state.bridges_down:
        return DOWN_ALREADY
    if state.turn < state.rules.calendar.demolition_from:
        return TOO_EARLY
    if bridge in state.bridges_tried:
        return TRIED
    grid, reach = state.board.grid, state.rules.bridges.enemy_range
    one, other = state.ground.bridges[bridge]
    if not (grid.disc(one, reach) | grid.disc(other, reach)) & state.occupied[1 - side]:
        return NO_ENEMY
    return None if sappers(state, side, bridge) else NO_FRIEND


def demolition_modifier(state: ArdennesState, side: int, bridge: int) -> int:
    """7.5"""
    rules = state.rules.bridges
    shaken = all(unit.marks & (DISRUPTED | ENGAGED) for unit in sappers(state, side, bridge))
    return (rules.enemy_turn if side != state.phasing else 0) + (rules.shaken if shaken else 0)


def demolish(state: ArdennesState, side: int, bridge: int) -> None:
    state.bridges_tried += (bridge,)
    _roll(state, bridge, "demolition", demolition_modifier(state, side, bridge))


def _roll(state: ArdennesState, bridge: int, cause: str, modifier: int) -> bool:
    die = state.luck.roll(cause)
    blown = die + modifier <= state.rules.bridges.blown_on
    state.record(cause, bridge=state.ground.bridge_names[bridge], die=die, modifier=modifier, blown=blown)
    if blown:
        state.bridges_down[bridge] = BLOWN
    return blown


def ouren_gives_way(state: ArdennesState, side: int, start: Hex, end: Hex) -> bool:
    """7.8: test the bridge if this is the first German step or attack across it."""
    ouren = state.board.ouren
    if side != GERMAN or state.ouren_tested or state.ground.bridge_between.get((start, end)) != ouren:
        return False
    if ouren in state.bridges_down:
        return False
    state.ouren_tested = True
    return _roll(state, ouren, "Ouren", 0)


def why_not_work_on(state: ArdennesState, side: int, bridge: int, lines: supply.Lines) -> Refusal | None:
    ends = state.board.bridge_ends(bridge)
    if ends & (state.occupied[1 - side] | state.front(1 - side).zoc & ~state.occupied[side]):
        return UNDER_FIRE
    return None if ends & lines.roads else NO_MATERIALS


def bridge_phase(state: ArdennesState) -> None:
    side, lines = state.phasing, supply.Lines(state, state.phasing)
    for bridge in sorted(bridge for bridge, builder in state.bridges_down.items() if builder == side):
        if (
            bridge in state.board.prepared_bridges
            and state.turn <= state.rules.calendar.prepared_bridges_open
        ):
            if state.turn == state.rules.calendar.prepared_bridges_open:
                _open(state, bridge)
        elif why_not_work_on(state, side, bridge, lines) is None:
            _open(state, bridge)
        else:
            state.bridges_down[bridge] = BLOWN
            state.record("work stopped", bridge=state.ground.bridge_names[bridge])
    state.push(Engineering(side, burned=False))


def _open(state: ArdennesState, bridge: int) -> None:
    del state.bridges_down[bridge]
    state.ouren_tested |= bridge == state.board.ouren
    state.record("bridge open", bridge=state.ground.bridge_names[bridge])


class Engineering(Question):
    def __init__(self, side: int, burned: bool) -> None:
        super().__init__(side)
        self.burned = burned  # the fuel dump has had its one attempt

    def prompt(self, state: ArdennesState) -> str:
        return "Blow or repair bridges."

    def choices(self, state: ArdennesState) -> list[Action]:
        side, names = self.side, state.ground.bridge_names
        actions = [
            Action("blow", name) for each, name in enumerate(names) if not why_not_blow(state, side, each)
        ]
        blown = sorted(bridge for bridge, builder in state.bridges_down.items() if builder == BLOWN)
        if blown:
            lines = supply.Lines(state, side)
            actions += [
                Action("repair", names[each])
                for each in blown
                if not why_not_work_on(state, side, each, lines)
            ]
        if self._may_burn(state):
            actions.append(BURN)
        return [*actions, DONE]

    def _may_burn(self, state: ArdennesState) -> bool:
        """32.3"""
        known = self.side == ALLIED and state.dump is Dump.GUARDED and not self.burned
        return known and state.board.beside(state.dump_hex, state.occupied[GERMAN])

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == DONE:
            return
        state.push(Engineering(self.side, self.burned or action == BURN))
        if action == BURN:
            dumps.demolish(state, state.rules.dumps.blown_on)
        elif action.kind == "blow":
            demolish(state, self.side, state.ground.bridge_named[action.target])
        else:
            state.bridges_down[state.ground.bridge_named[action.target]] = self.side
            state.record("work begun", bridge=action.target)

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        if action.kind not in ("blow", "repair"):
            return None
        bridge = state.ground.bridge_named.get(action.target)
        if bridge is None:
            return NO_SUCH_BRIDGE
        if action.kind == "blow":
            return why_not_blow(state, self.side, bridge)
        if state.bridges_down.get(bridge) != BLOWN:
            return NOT_BLOWN
        return why_not_work_on(state, self.side, bridge, supply.Lines(state, self.side))
