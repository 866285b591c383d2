"""Railways, sea lanes and supply lines (chapters 9 and 10, 15.1, 15.3)."""

from functools import lru_cache
from typing import NamedTuple

from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, SOVIET, Beachhead
from fof.games.eastfront.tracks import Control
from fof.hexes.flood import flood
from fof.hexes.sets import Hex, HexSet, has, only


class Network(NamedTuple):
    """Where a side has rail or sea supply (9.31)."""

    hexes: HexSet
    besieged: HexSet  # those of them that are embattled ports, reached by sea alone (15.31)


class Lanes(NamedTuple):
    """The seas that a side controls, by their places in the board's list."""

    ports: dict[int, HexSet]  # the friendly ports that are open to each
    joins: dict[int, list[int]]

    def distances(self, seas: list[int]) -> dict[int, int]:
        """How many seas a ship crosses, from one of these to each that it can reach."""
        crossed = dict.fromkeys(seas, 1)
        queue = list(seas)
        for sea in queue:
            for other in self.joins[sea]:
                if other not in crossed:
                    crossed[other] = crossed[sea] + 1
                    queue.append(other)
        return crossed


@lru_cache(maxsize=256)
def _lanes(board: Board, side: int, friendly: HexSet, hostile: HexSet) -> Lanes:
    shut = [n for n, sea in enumerate(board.seas) if sea.strait & hostile]  # 1.39
    blockaded = sum(board.seas[n].strait & board.seas[n].ports for n in shut)
    ports = {
        n: sea.ports & friendly & ~blockaded
        for n, sea in enumerate(board.seas)
        if sea.base & friendly and not (sea.soviet_only and side == AXIS)
    }
    joins = {
        n: [m for m in board.seas[n].joins if m in ports and n not in shut and m not in shut] for n in ports
    }
    return Lanes(ports, joins)


def lanes(board: Board, control: Control, side: int) -> Lanes:
    friendly, hostile = control.friendly[side], control.friendly[1 - side]
    return _lanes(board, side, friendly & board.ports, hostile & board.ports)


@lru_cache(maxsize=512)
def network(board: Board, control: Control, side: int) -> Network:
    """Lines run through friendly hexes, into a battle but not through it (9.12)."""
    friendly, battles = control.friendly[side], control.battles
    seas = lanes(board, control, side)
    by_land = by_sea = 0
    fresh = board.supply_sources[side] & friendly
    while fresh:
        live = flood(fresh & ~battles, friendly & ~battles & ~by_land, board.rails)
        by_land |= live | board.rails.across(live) & friendly | fresh & board.supply_sources[side]
        for sea in seas.distances([sea for sea, ports in seas.ports.items() if ports & live]):
            by_sea |= seas.ports[sea]
        fresh = by_sea & ~by_land & ~battles
    return Network(by_land | by_sea, by_sea & ~by_land)


@lru_cache(maxsize=512)
def supplied_hexes(board: Board, control: Control, side: int, length: int) -> HexSet:
    """Where a block has a supply line. Only its own hex may be the enemy's (10.3)."""
    hexes, besieged = network(board, control, side)
    passable = flood(hexes & ~besieged, ~control.friendly[1 - side], board.passable, length - 1)
    return passable | board.passable.across(passable & ~control.friendly[1 - side])


def in_supply(state: EastFrontState, side: int) -> HexSet:
    return supplied_hexes(state.board, state.tracks.control, side, state.rules.supply_line)


def in_any_supply(state: EastFrontState, side: int) -> HexSet:
    """By a supply line, or from the beachhead."""
    return in_supply(state, side) | beachhead_supply(state, side)


def beachhead_supply(state: EastFrontState, side: int) -> HexSet:
    """15.52."""
    tracks = state.tracks
    if side != SOVIET or tracks.beachhead is not Beachhead.PLACED:
        return 0
    is_friendly = has(tracks.control.friendly[SOVIET], tracks.beachhead_hex)
    return only(tracks.beachhead_hex) | (state.board.next_to[tracks.beachhead_hex] if is_friendly else 0)


def shores(state: EastFrontState, port: Hex, side: int) -> HexSet:
    """The coasts of the controlled seas that a port lies on, but for their shoals."""
    hexes = 0
    for sea, ports in lanes(state.board, state.tracks.control, side).ports.items():
        if has(ports, port):
            hexes |= state.board.seas[sea].coast
    return hexes & ~state.board.shoals & ~only(port)
