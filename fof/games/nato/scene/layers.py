"""The pieces, markers and overlays of a position."""

from dataclasses import replace
from typing import Final

from fof.games.nato import airspace, cities, headquarters, zoc
from fof.games.nato.campaign import fortifications, reforger
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.scene.counters import piece_of
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import ATTACKED, MOVED, RESERVE, Unit
from fof.hexes.scene.chart import Overlay
from fof.hexes.scene.position import (
    AMBER,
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
from fof.hexes.sets import HexSet, members

SIDE_COLORS: Final = (RED, BLUE)
OVERLAYS: Final = (
    Overlay("supply", "Supply"),
    Overlay("zoc", "Zones of control"),
    Overlay("airspace", "Airspace"),
    Overlay("command", "HQ range"),
    Overlay("objectives", "Objectives"),
)

BATTLE: Final = Marker("battle", OFF_MAP)
BREAKTHROUGH: Final = Marker("chip", OFF_MAP, "BREAK", RED)
STRIKE: Final = Marker("crosshairs", OFF_MAP)
CONQUESTS: Final = (Marker("flag", OFF_MAP, "P", RED), Marker("flag", OFF_MAP, "N", BLUE))
LANDING: Final = Marker("chip", OFF_MAP, "LIFT", PURPLE)
RESUPPLY: Final = Marker("chip", OFF_MAP, "DROP", GREEN)
INTERDICTED: Final = (Marker("chip", OFF_MAP, "N AIR", BLUE), Marker("chip", OFF_MAP, "P AIR", RED))
GAS: Final = Marker("gas", OFF_MAP)
FALLOUT: Final = Marker("fallout", OFF_MAP)
FORTIFIED: Final = Marker("earthworks", OFF_MAP, color=GRAY)
MARKER_KEY: Final = (
    (BATTLE, "a battle to be fought"),
    (BREAKTHROUGH, "breakthrough (25.9)"),
    (STRIKE, "a plotted strike"),
    (CONQUESTS[WP], "conquered by the Pact"),
    (CONQUESTS[NATO], "conquered by NATO"),
    (LANDING, "where a declared lift is to land (15.2)"),
    (RESUPPLY, "supplies flown in (10.7)"),
    (INTERDICTED[WP], "interdicted by NATO (23.8)"),
    (INTERDICTED[NATO], "interdicted by the Pact"),
    (GAS, "gas"),
    (FALLOUT, "nuclear strike"),
    (FORTIFIED, "fortified"),
)


def position(state: NatoState, side: int, moving: bool) -> Position:
    """While units are `moving`, those that have done so are shown as spent; otherwise, those that fought."""
    sites = [replace(piece_of(state.scenario, site), shape="ghost") for site in reforger.sites(state)]
    units = sorted((unit for unit in state.units if unit.on_map), key=lambda unit: unit.attack + unit.defense)
    layers = {
        "supply": _supply(state, side),
        "zoc": _zones(state, side),
        "airspace": _airspace(state, side),
        "command": _command(state, side),
        "objectives": _objectives(state),
    }
    return Position(side, sites + [_piece(state, unit, moving) for unit in units], _markers(state), layers)


def _piece(state: NatoState, unit: Unit, moving: bool) -> Piece:
    spent = unit.has(MOVED) and not unit.has(RESERVE) if moving else unit.has(ATTACKED)
    piece = piece_of(state.scenario, unit, spent)
    return replace(piece, reach=mask(tracing.support_area(state, unit))) if unit.counter.is_hq else piece


def _markers(state: NatoState) -> list[Marker]:
    strikes, combat = state.strikes, state.combat
    laid = {
        FORTIFIED: fortifications.standing(state),
        GAS: strikes.gas,
        FALLOUT: strikes.nuclear,
        BREAKTHROUGH: combat.breakthroughs,
        RESUPPLY: state.resupplied,
        BATTLE: combat.markers | (1 << combat.battle.hex if combat.battle else 0),
        **dict(zip(CONQUESTS, state.conquered, strict=True)),
        **dict(zip(INTERDICTED, strikes.interdicted, strict=True)),
    }
    markers = [each for marker, hexes in laid.items() for each in markers_on(hexes, marker)]
    for hex_ in dict.fromkeys(strike.hex for strike in strikes.plotted):
        count = sum(strike.hex == hex_ for strike in strikes.plotted)
        markers.append(replace(STRIKE, hex=hex_, text=str(count)))
    for lift in state.lift.declared:
        unit = state.units[lift.unit]
        markers.append(replace(LANDING, hex=lift.destination, text=f"{LANDING.text} {unit.name}"))
        if unit.on_map:
            markers.append(Marker("flight", unit.hex, to=lift.destination))
    if combat.battle:
        starts = {state.units[unit].hex for unit in combat.battle.attackers} - {combat.battle.hex}
        markers += [Marker("thrust", hex_, to=combat.battle.hex) for hex_ in sorted(starts) if hex_ >= 0]
    return markers


def _land(state: NatoState, hexes: HexSet) -> str:
    return mask(hexes & state.board.land & state.scenario.in_play)


def _hq_areas(state: NatoState, hqs: list[Unit]) -> HexSet:
    hexes = 0
    for hq in hqs:
        hexes |= tracing.support_area(state, hq)
    return hexes


def _supply(state: NatoState, side: int) -> list[Area]:
    by_city = tracing.city_supply(state, tracing.lines(state, side))
    by_hq = _hq_areas(state, [hq for hq in state.hqs(side) if headquarters.gives_supply(hq)])
    return [
        Area("From your cities: movement, and combat at home (10.1)", _land(state, by_city), GREEN, "tint"),
        Area("From an HQ, for its own units (10.4)", _land(state, by_hq), PURPLE, "dots"),
        Area("From neither", _land(state, ~by_city & ~by_hq), RED, "falling"),
    ]


def _zones(state: NatoState, side: int) -> list[Area]:
    return [
        Area("Enemy zones of control (8.0)", _land(state, zoc.ezoc(state, side)), RED, "falling"),
        Area("Yours", _land(state, zoc.zoc(state, side)), BLUE, "dots"),
    ]


def _airspace(state: NatoState, side: int) -> list[Area]:
    in_play = state.scenario.in_play
    return [
        Area("Friendly airspace (11.1)", mask(airspace.friendly(state, side) & in_play), BLUE, "tint"),
        Area("Contested", mask(airspace.contested(state) & in_play), AMBER, "dots"),
        Area("Enemy", mask(airspace.enemy(state, side) & in_play), RED, "falling"),
    ]


def _command(state: NatoState, side: int) -> list[Area]:
    own, enemy = state.hqs(side), state.hqs(1 - side)
    names = [(hq.hex, hq.name) for hq in own + enemy]
    return [
        Area("Your HQs' support range (29.3)", _land(state, _hq_areas(state, own)), BLUE, "tint", names),
        Area("The enemy's", _land(state, _hq_areas(state, enemy)), RED, "rising"),
    ]


def _objectives(state: NatoState) -> list[Area]:
    areas = []
    for side in (WP, NATO):
        held = cities.controlled(state, side)
        values = [(hex_, f"{cities.value(state, hex_)} VP") for hex_ in members(held)]
        name = f"{SIDE_NAMES[side]}-held cities"
        areas.append(Area(name, mask(held), SIDE_COLORS[side], "falling" if side == WP else "tint", values))
    far_bank = _land(state, state.board.regions.west_of_rhine)
    return [*areas, Area("West of the Rhine: the Pact wins outright (34.1.1)", far_bank, PURPLE, "dots")]
