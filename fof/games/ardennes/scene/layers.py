"""The counters, markers and overlays of a position."""

from dataclasses import replace
from typing import Final

from fof.games.ardennes import control, supply, victory
from fof.games.ardennes.scene.counters import piece_of
from fof.games.ardennes.state import BLOWN, ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, Dump
from fof.games.ardennes.units import FIRED, Unit
from fof.hexes.scene.chart import Overlay, pairs_of
from fof.hexes.scene.position import (
    AMBER,
    BLACK,
    BLUE,
    GRAY,
    GREEN,
    OFF_MAP,
    PURPLE,
    RED,
    Area,
    Marker,
    Piece,
    Position,
    markers_on,
    mask,
)
from fof.hexes.sets import members

OVERLAYS: Final = (
    Overlay("supply", "Supply"),
    Overlay("zoc", "Zones of control"),
    Overlay("guns", "Artillery range"),
    Overlay("objectives", "Objectives"),
    Overlay("armies", "Army zones"),
)

BATTLE: Final = Marker("battle", OFF_MAP)
HELD: Final = Marker("flag", OFF_MAP, "G", BLACK)
IMPROVED: Final = Marker("earthworks", OFF_MAP, color=GRAY)
BREACH: Final = Marker("breach", OFF_MAP)
WORKS: Final = Marker("breach", OFF_MAP, "R", AMBER)
JAMS: Final = (Marker("chip", OFF_MAP, "G JAM", BLACK), Marker("chip", OFF_MAP, "A JAM", GREEN))
ROADBLOCKS: Final = (Marker("chip", OFF_MAP, "G BLOCK", BLACK), Marker("chip", OFF_MAP, "A BLOCK", GREEN))
DUMP: Final = Marker("chip", OFF_MAP, "FUEL", AMBER)
SUSPECTED_DUMP: Final = Marker("chip", OFF_MAP, "FUEL?", AMBER)
ADVANTAGE: Final = Marker("thrust", OFF_MAP, color=PURPLE)
MARKER_KEY: Final = (
    (BATTLE, "the battle under way"),
    (HELD, "a victory hex in German hands"),
    (IMPROVED, "improved position (15.8)"),
    (BREACH, "blown bridge"),
    (WORKS, "bridge under repair"),
    (JAMS[GERMAN], "German traffic marker, which slows the Allies (24)"),
    (JAMS[ALLIED], "Allied traffic marker"),
    (ROADBLOCKS[ALLIED], "roadblock (33)"),
    (SUSPECTED_DUMP, "a fuel dump or a dummy (32)"),
)


def position(state: ArdennesState, side: int) -> Position:
    units = sorted((unit for unit in state.units if unit.hex >= 0), key=lambda unit: unit.defense)
    layers = {
        "supply": _supply(state, side),
        "zoc": _zones(state, side),
        "guns": _guns(state, side),
        "objectives": _objectives(state),
        "armies": _armies(state),
    }
    return Position(side, [_piece(state, unit) for unit in units], _markers(state), layers)


def _piece(state: ArdennesState, unit: Unit) -> Piece:
    piece, reach = piece_of(state.scenario, unit), unit.counter.range
    return replace(piece, reach=mask(state.board.grid.disc(unit.hex, reach))) if reach else piece


def _markers(state: ArdennesState) -> list[Marker]:
    """The German view does not hold the real dump's hex until it has been found."""
    real = 1 << state.dump_hex if state.dump_hex >= 0 and state.dump not in (Dump.ABSENT, Dump.DRAWN) else 0
    laid = {
        IMPROVED: state.improved,
        HELD: control.controlled(state, GERMAN) & state.board.victory,
        DUMP: real,
        SUSPECTED_DUMP: state.hidden_dumps & ~real,
        **dict(zip(ROADBLOCKS, state.roadblocks, strict=True)),
    }
    markers = [each for marker, hexes in laid.items() for each in markers_on(hexes, marker)]
    for jam, hexes in zip(JAMS, state.traffic, strict=True):
        markers += [replace(jam, hex=h, text=f"{jam.text} {n}") for n, h in enumerate(hexes, 1) if h >= 0]
    for bridge, how in state.bridges_down.items():
        one, other = state.ground.bridges[bridge]
        markers.append(replace(BREACH if how == BLOWN else WORKS, hex=one, to=other))
    markers += [replace(ADVANTAGE, hex=each.place, to=each.target) for each in state.advantages]
    if battle := state.battle:
        starts = {state.units[unit].hex for unit in battle.attackers} - {battle.target}
        markers.append(replace(BATTLE, hex=battle.target))
        markers += [Marker("thrust", hex_, to=battle.target) for hex_ in sorted(starts)]
    return [marker for marker in markers if marker.hex >= 0]


def _supply(state: ArdennesState, side: int) -> list[Area]:
    lines = supply.Lines(state, side)
    return [
        Area("Your supplied roads (23.2)", mask(lines.roads), GREEN, "tint"),
        Area("Out of supply", mask(state.board.grid.all & ~lines.supplied), RED, "falling"),
    ]


def _zones(state: ArdennesState, side: int) -> list[Area]:
    own, enemy = state.front(side), state.front(1 - side)
    friends, foes = state.occupied[side], state.occupied[1 - side]
    return [
        Area("Enemy zones of control (9)", mask(enemy.zoc), RED, "falling"),
        Area(
            "Enemy bonds (10)",
            mask(enemy.hex_bonds(friends) & ~foes),
            RED,
            "tint",
            sides=pairs_of(enemy.side_bonds(friends)),
        ),
        Area(
            "Your bonds",
            mask(own.hex_bonds(foes) & ~friends),
            BLUE,
            "dots",
            sides=pairs_of(own.side_bonds(foes)),
        ),
    ]


def _guns(state: ArdennesState, side: int) -> list[Area]:
    covered = [0, 0]
    for unit in state.units:
        if unit.counter.artillery and unit.hex >= 0 and not unit.marks & FIRED:
            covered[unit.side] |= state.board.grid.disc(unit.hex, unit.counter.range)
    return [
        Area("In range of your ready artillery (22)", mask(covered[side]), BLUE, "tint"),
        Area("Of the enemy's", mask(covered[1 - side]), RED, "rising"),
    ]


def _objectives(state: ArdennesState) -> list[Area]:
    hexes, counted = state.board.victory, victory.Standing(state).hexes
    german = control.controlled(state, GERMAN) & hexes
    towns = {state.board.rows[hex_].name: hex_ for hex_ in members(hexes)}
    names = [(hex_, name) for name, hex_ in towns.items()]
    return [
        Area("Allied victory hexes", mask(hexes & ~german), BLUE, "tint", names),
        Area("German", mask(counted), RED, "falling"),
        Area("German, but with no supplied road (30.1)", mask(german & ~counted), AMBER, "dots"),
    ]


def _armies(state: ArdennesState) -> list[Area]:
    if state.turn > state.rules.calendar.boundaries_until:
        return []
    sides = sorted({pair for each in state.board.boundaries.values() for pair in _either_way(each.steps())})
    return [Area("German army boundaries (11.10)", mask(0), PURPLE, "outline", sides=sides)]


def _either_way(steps: list[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(min(step), max(step)) for step in steps]
