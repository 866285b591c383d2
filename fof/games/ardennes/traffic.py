"""Traffic markers (24) and roadblocks (optional rule 33)."""

from functools import lru_cache
from typing import Final

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.ardennes import control, supply
from fof.games.ardennes.decisions import DONE, Question, hex_actions, hex_refusal
from fof.games.ardennes.state import IN_HAND, RETIRED, ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, HALVES
from fof.hexes.sets import HexSet, only, set_of

CROWDED: Final = Refusal("24.4", "it must not touch another of yours, nor lie in a St. Vith bottleneck")
BAD_SITE: Final = Refusal(
    "33.2", "it needs a supplied road near your units, and must not touch the enemy or another marker"
)


def jams(state: ArdennesState, side: int) -> HexSet:
    return _hexes_of(state.traffic[side])


@lru_cache(maxsize=64)
def _hexes_of(markers: tuple[int, ...]) -> HexSet:
    return set_of([hex_ for hex_ in markers if hex_ >= 0])


def delays(state: ArdennesState, side: int) -> list[tuple[int, HexSet]]:
    """What a side pays, in half points, to enter hexes with markers (24.2, 24.7, 33.1)."""
    rules, board = state.rules.movement, state.board
    charges = [(rules.traffic * HALVES, jams(state, 1 - side) | state.roadblocks[1 - side])]
    if side == GERMAN:
        held = control.controlled(state, GERMAN) & board.st_vith
        charges.append(((rules.bottleneck_held if held else rules.bottleneck) * HALVES, board.bottlenecks))
    return charges


def traffic_phase(state: ArdennesState) -> None:
    side, markers = state.phasing, state.rules.markers
    if state.turn < markers.traffic_from[side]:
        return
    if side == GERMAN:
        _retire(state)
    if state.roadblocks[side]:
        state.overrun = state.roadblocks[side] & ~supply.Lines(state, side).roads
        control.clear_overrun_roadblocks(state)
    state.push(Traffic(side, 0), do(clear_jams, side))


def _retire(state: ArdennesState) -> None:
    """24.6: one more German marker each afternoon, the lowest first."""
    retired = max(0, (state.turn - state.rules.markers.traffic_fades_from) // 2 + 1)
    state.traffic[GERMAN] = tuple(
        RETIRED if marker < retired else hex_ for marker, hex_ in enumerate(state.traffic[GERMAN])
    )


def clear_jams(state: ArdennesState, side: int) -> None:
    """24.3"""
    if not jams(state, side):
        return
    dice = [state.luck.roll("clearing traffic"), state.luck.roll("clearing traffic")]
    markers = list(state.traffic[side])
    cleared = []
    for die in dice:
        if markers[die - 1] >= 0:
            cleared.append(state.board.titled(markers[die - 1]))
            markers[die - 1] = IN_HAND
    state.traffic[side] = tuple(markers)
    state.record("traffic cleared", dice=dice, hexes=cleared)


def jam_sites(state: ArdennesState, side: int) -> HexSet:
    """24.4"""
    if IN_HAND not in state.traffic[side]:
        return 0
    board = state.board
    sites = board.grid.all & ~board.grid.within(jams(state, side), 1)
    return sites & ~board.bottlenecks if side == ALLIED else sites


def roadblock_sites(state: ArdennesState, side: int) -> HexSet:
    """33.2"""
    markers = state.rules.markers
    if not state.scenario.roadblocks or state.roadblocks[side].bit_count() >= markers.roadblocks:
        return 0
    lines = supply.Lines(state, side)
    near = lines.by_road(state.occupied[side] & lines.roads, markers.roadblock_range)
    others = (
        state.occupied[1 - side] | jams(state, side) | state.roadblocks[GERMAN] | state.roadblocks[ALLIED]
    )
    return near & ~state.board.grid.within(others, 1)


class Traffic(Question):
    def __init__(self, side: int, fresh: HexSet) -> None:
        super().__init__(side)
        self.fresh = fresh  # the roadblocks placed in this phase

    def prompt(self, state: ArdennesState) -> str:
        return f"Place traffic markers to slow the enemy: {state.traffic[self.side].count(IN_HAND)} in hand."

    def choices(self, state: ArdennesState) -> list[Action]:
        return [
            *hex_actions(state, "jam", jam_sites(state, self.side)),
            *hex_actions(state, "block", roadblock_sites(state, self.side)),
            *hex_actions(state, "lift", state.roadblocks[self.side] & ~self.fresh),
            DONE,
        ]

    def choose(self, state: ArdennesState, action: Action) -> None:
        if action == DONE:
            return
        side, hex_, fresh = self.side, state.board.place(action.target), self.fresh
        if action.kind == "jam":
            markers = list(state.traffic[side])
            marker = max(each for each, place in enumerate(markers) if place == IN_HAND)  # the last to retire
            markers[marker] = hex_
            state.traffic[side] = tuple(markers)
            state.record("jam", marker=marker + 1, hex=state.board.titled(hex_))
        else:
            state.roadblocks[side] ^= only(hex_)
            fresh |= only(hex_)
            kind = "roadblock" if action.kind == "block" else "roadblock removed"
            state.record(kind, hex=state.board.titled(hex_))
        state.push(Traffic(side, fresh))

    def refusal(self, state: ArdennesState, action: Action) -> Refusal | None:
        return hex_refusal(state, action, "jam", CROWDED) or hex_refusal(state, action, "block", BAD_SITE)
