"""Supreme moves by rail (9.2, 9.5) and by sea (15.2)."""

from functools import lru_cache

from fof.games.eastfront import lines
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.movement.marching import relocate
from fof.games.eastfront.movement.routes import room_for
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import ANY_COUNTER, SOVIET, Beachhead
from fof.games.eastfront.units import ACTIVE, STRATEGIC, Unit
from fof.hexes.sets import Hex, HexSet, has, less, members, only


def moves_for(state: EastFrontState, unit: Unit) -> int:
    """The strategic moves that a block may make. The supreme HQ's own first one is free (5.62)."""
    return state.tracks.supreme_moves + bool(unit.marks & ACTIVE)


def _live_rail(state: EastFrontState, unit: Unit) -> HexSet:
    network = lines.network(state.board, state.tracks.control, unit.side).hexes
    return network & ~state.occupied[1 - unit.side] & room_for(state, unit) if has(network, unit.hex) else 0


def rail_ranges(state: EastFrontState, unit: Unit, moves: int) -> list[HexSet]:
    """The hexes that a block can reach by rail with one supreme move, with two, and so on."""
    board, rules = state.board, state.rules
    left = _live_rail(state, unit) & ~only(unit.hex)
    entries, front = board.rail_entries[unit.side], only(unit.hex)
    ranges = [0] * moves
    comes_back = None  # when a train that left the map is at the other entries
    for distance in range(moves * rules.rail_move):
        if comes_back is None and front & entries:
            comes_back = distance + rules.off_map_rail - 1
        front = (board.rails.across(front) | (entries if distance == comes_back else 0)) & left
        if not front and (comes_back is None or comes_back < distance):
            break
        left ^= front
        ranges[distance // rules.rail_move] |= front & ~state.full[unit.side]
    return ranges


@lru_cache(maxsize=4096)
def _next_stations(board: Board, hex_: Hex) -> HexSet:
    return board.rails.across(only(hex_))


def free_to_rail(state: EastFrontState, side: int) -> HexSet:
    """Unembattled hexes from which any block but a satellite `can_rail`, all found at once."""
    live = less(lines.network(state.board, state.tracks.control, side).hexes, state.occupied[1 - side])
    room = state.scenario.room_to_move(state.tracks.month, side)
    return live & state.board.rails.across(less(live & room, state.full[side]))


def can_rail(state: EastFrontState, unit: Unit) -> bool:
    live = _live_rail(state, unit)
    if live & _next_stations(state.board, unit.hex) & ~state.full[unit.side]:
        return True
    return live != 0 and any(rail_ranges(state, unit, moves_for(state, unit)))


def sea_ranges(state: EastFrontState, unit: Unit, moves: int) -> list[HexSet]:
    """The ports that a block can reach over one sea, over two, and so on."""
    seas = lines.lanes(state.board, state.tracks.control, unit.side)
    ports = {
        sea: _with_room(state, hexes | _beachhead_on(state, unit.side, sea))
        for sea, hexes in seas.ports.items()
    }
    left = room_for(state, unit) & ~state.occupied[1 - unit.side] & ~state.full[unit.side] & ~only(unit.hex)
    ranges = [0] * moves
    for sea, crossed in seas.distances([sea for sea in ports if has(ports[sea], unit.hex)]).items():
        if crossed <= moves:
            ranges[crossed - 1] |= ports[sea] & left
            left &= ~ports[sea]
    return ranges


def _beachhead_on(state: EastFrontState, side: int, sea: int) -> HexSet:
    """An unembattled beachhead serves as a minor port (15.51)."""
    tracks = state.tracks
    if side != SOVIET or tracks.beachhead is not Beachhead.PLACED:
        return 0
    return (
        only(tracks.beachhead_hex)
        & state.board.seas[sea].coast
        & tracks.control.friendly[side]
        & ~state.battles
    )


def _with_room(state: EastFrontState, ports: HexSet) -> HexSet:
    """15.21."""
    calls, rules = state.tracks.port_calls, state.rules
    for port in members(ports):
        capacity = rules.major_port if has(state.board.major_ports, port) else rules.minor_port
        if calls.count(port) >= capacity:
            ports &= ~only(port)
    return ports


def travel(state: EastFrontState, unit: Unit, end: Hex, ranges: list[HexSet], by_sea: bool) -> None:
    moves = next(number for number, hexes in enumerate(ranges, 1) if has(hexes, end))
    state.tracks.supreme_moves = moves_for(state, unit) - moves
    if by_sea:
        state.tracks.port_calls += (unit.hex, end)
    unit = sightings.shuffle(state, unit)
    relocate(state, unit, "sailed" if by_sea else "railed", [unit.hex, end], STRATEGIC, ANY_COUNTER)
