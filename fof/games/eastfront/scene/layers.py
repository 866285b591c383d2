"""The blocks, markers and overlays of a position."""

from dataclasses import replace
from typing import Final

from fof.games.eastfront import command, control, lines
from fof.games.eastfront.scene.blocks import piece_of
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH, SIDE_NAMES, SOVIET, Beachhead
from fof.games.eastfront.units import Unit
from fof.hexes.hexsides import hexsides_joining
from fof.hexes.scene.chart import Overlay, pairs_of
from fof.hexes.scene.position import (
    AMBER,
    BLACK,
    BLUE,
    GRAY,
    GREEN,
    OFF_MAP,
    RED,
    Area,
    Marker,
    Piece,
    Position,
    markers_on,
    mask,
)
from fof.hexes.sets import HexSet, members

SIDE_COLORS: Final = (BLACK, RED)
OVERLAYS: Final = (
    Overlay("front", "Front line", on=True),
    Overlay("supply", "Supply"),
    Overlay("zoc", "Zones of control"),
    Overlay("command", "Command", on=True),
    Overlay("air", "Air range"),
    Overlay("objectives", "Objectives"),
)

BATTLE: Final = Marker("battle", OFF_MAP)
DEFENDERS: Final = (Marker("chip", OFF_MAP, "A DEF", BLACK), Marker("chip", OFF_MAP, "S DEF", RED))
AIRSTRIKE: Final = Marker("crosshairs", OFF_MAP)
BEACHHEAD: Final = Marker("chip", OFF_MAP, "BEACH", BLUE)
MARKER_KEY: Final = (
    (BATTLE, "a battle that will be fought this turn"),
    (DEFENDERS[AXIS], "the Axis is the battle's Original Defender (7.12)"),
    (DEFENDERS[SOVIET], "the Soviets are"),
    (AIRSTRIKE, "an airstrike, with its dice"),
    (BEACHHEAD, "the beachhead (15.5)"),
)


def position(state: EastFrontState, side: int) -> Position:
    """The enemy's blocks stay in the view's order, which tells nothing."""
    own = sorted(state.on_map(side), key=lambda unit: (unit.counter.is_hq, unit.cv))
    layers = {
        "front": _front(state),
        "supply": _supply(state, side),
        "zoc": _zones(state, side),
        "command": _command(state),
        "air": _air(state, side),
        "objectives": _objectives(state),
    }
    pieces = [_piece(state, unit) for unit in [*state.on_map(1 - side), *own]]
    return Position(side, pieces, _markers(state), layers)


def _piece(state: EastFrontState, unit: Unit) -> Piece:
    piece = piece_of(state, unit)
    return replace(piece, reach=mask(command.command_range(state, unit))) if unit.counter.is_hq else piece


def _markers(state: EastFrontState) -> list[Marker]:
    tracks = state.tracks
    markers = markers_on(tracks.new_battles | tracks.active_battles, BATTLE)
    for side in BOTH:
        markers += markers_on(state.defends(side), DEFENDERS[side])
    markers += [replace(AIRSTRIKE, hex=hex_, text=str(dice)) for hex_, dice in tracks.airstrikes]
    if tracks.beachhead is Beachhead.PLACED:
        markers.append(replace(BEACHHEAD, hex=tracks.beachhead_hex))
    return markers


def _land(state: EastFrontState, hexes: HexSet) -> str:
    return mask(hexes & state.scenario.in_play)


def _front(state: EastFrontState) -> list[Area]:
    held, land = state.tracks.control, state.scenario.in_play
    line = hexsides_joining(state.board.grid, held.last_axis & land, land & ~held.last_axis)
    disputed = ~held.friendly[AXIS] & ~held.friendly[SOVIET]
    return [
        Area("The front (8.3)", mask(0), BLACK, "outline", sides=pairs_of(line)),
        Area("Disputed", _land(state, disputed), GRAY, "rising"),
    ]


def _supply(state: EastFrontState, side: int) -> list[Area]:
    network = lines.network(state.board, state.tracks.control, side).hexes
    supplied = lines.in_any_supply(state, side)
    return [
        Area("Your live railways and ports (9.3)", _land(state, network), GREEN, "tint"),
        Area("Within a supply line (10.3)", _land(state, supplied & ~network), GREEN, "dots"),
        Area("No supply", _land(state, ~supplied & ~state.tracks.control.friendly[1 - side]), RED, "falling"),
    ]


def _zones(state: EastFrontState, side: int) -> list[Area]:
    own, enemy = (control.zone_of(state, state.units[each]) for each in (side, 1 - side))
    return [
        Area("Enemy zones of control (8.2)", mask(enemy), RED, "falling"),
        Area("Yours", mask(own), BLUE, "dots"),
    ]


def _command(state: EastFrontState) -> list[Area]:
    """An active HQ lies face up, so the enemy's range is no secret."""
    active = state.tracks.active
    name = f"Commanded by active {SIDE_NAMES[active]} HQs (5.3)"
    return [Area(name, _land(state, command.commanded(state, active)), AMBER, "tint")]


def _air(state: EastFrontState, side: int) -> list[Area]:
    hexes = 0
    for hq in state.on_map(side):
        if hq.counter.is_hq and command.command_value(state, hq) > 0:
            hexes |= command.air_range(state, hq)
    return [Area("Within the air range of one of your HQs (13.11)", _land(state, hexes), BLUE, "rising")]


def _objectives(state: EastFrontState) -> list[Area]:
    board, axis = state.board, state.tracks.control.last_axis
    areas = []
    for side, held in ((AXIS, board.centers & axis), (SOVIET, board.centers & ~axis)):
        values = [(hex_, f"{board.value(hex_, doubled=side == AXIS)} PP") for hex_ in members(held)]
        name = f"{SIDE_NAMES[side]} production centers"
        areas.append(Area(name, mask(held), SIDE_COLORS[side], "falling" if side == AXIS else "tint", values))
    return areas
