"""The tracks and the boxes beside the map."""

from collections.abc import Iterable

from fof.core.scene import Item, Panel
from fof.games.nato import special, surrender, victory
from fof.games.nato.campaign import reforger
from fof.games.nato.notation import SIDE_NAMES
from fof.games.nato.scenario.terms import WP, Lift
from fof.games.nato.scene.counters import piece_of
from fof.games.nato.state import NatoState
from fof.games.nato.strikes.gas import chemical_points
from fof.games.nato.supply import points
from fof.games.nato.terminal import rosters, words
from fof.games.nato.units import ELIMINATED, WAITING, Unit
from fof.hexes.scene.scenery import tray


def panels(state: NatoState, side: int) -> list[Panel]:
    return [
        _war(state),
        _means(state, side),
        *_boxes(state, side, folded=False),
        _means(state, 1 - side, folded=True),
        *_boxes(state, 1 - side, folded=True),
        *_absent(state, side),
        *_absent(state, 1 - side),
    ]


def _war(state: NatoState) -> Panel:
    items = [Item("If it ended now", victory.level_name(victory.level(state)))]
    crisis, campaign = state.scenario.crisis, state.campaign
    if crisis is not None and special.at_peace(state):
        items.append(Item("Tension", str(campaign.tension)))
        items.append(Item("NATO's alert", str(campaign.alert), gauge=(campaign.alert, len(crisis.alerts))))
    for nation, limit in state.rules.surrender_at.items():
        if nation in state.surrendered:
            items.append(Item(nation.value, "has surrendered"))
        elif surrender.cities_of(state, nation):
            lost = surrender.points_lost(state, nation)
            items.append(Item(f"{nation.value}, to surrender", f"{lost} of {limit}", gauge=(lost, limit)))
    return Panel("Victory", items)


def _means(state: NatoState, side: int, folded: bool = False) -> Panel:
    strikes, lift, arsenal = state.strikes, state.lift, state.scenario.arsenal
    tracks = {"Tactical air points": strikes.tactical[side]}
    if arsenal.air_campaign:
        tracks["Operational air points"] = strikes.operational[side]
    if side == WP and points.in_use(state):
        tracks["Supply points"] = state.campaign.supply_points
    if arsenal.chemical_allowed:
        tracks["Chemical points"] = chemical_points(state, side)
    if arsenal.nuclear_allowed:
        tracks["Nuclear strikes made"] = strikes.nuclear_strikes[side]
    items = [Item(name, str(value)) for name, value in tracks.items()]
    for kind in Lift:
        ready, commands = lift.ready[side][kind], lift.commands[side][kind]
        if commands:
            items.append(Item(kind.value.capitalize(), f"{ready} of {commands}", gauge=(ready, commands)))
    return Panel(f"{SIDE_NAMES[side]} tracks", items, folded)


def _tray(state: NatoState, title: str, units: Iterable[tuple[Unit, str]], folded: bool) -> list[Panel]:
    return tray(title, [(piece_of(state.scenario, unit), note) for unit, note in units], folded)


def _boxes(state: NatoState, side: int, folded: bool) -> list[Panel]:
    boxed = [unit for unit in state.units if unit.side == side and unit.in_box]
    found = []
    for box in sorted({unit.hex for unit in boxed}, reverse=True):
        title = f"{SIDE_NAMES[side]} {words.place(state.board, box)}"
        found += _tray(state, title, [(unit, "") for unit in boxed if unit.hex == box], folded)
    return found


def _absent(state: NatoState, side: int) -> list[Panel]:
    units, name = [unit for unit in state.units if unit.side == side], SIDE_NAMES[side]
    due = [unit for unit in units if unit.hex == WAITING and not reforger.is_site(state, unit)]
    due.sort(key=lambda unit: unit.counter.arrival.turn)
    arrivals = [(unit, rosters.whereabouts(state, unit).removeprefix("due on ")) for unit in due]
    lost = [
        (unit, f"back on turn {state.returning[unit.id]}" if unit.id in state.returning else "")
        for unit in units
        if unit.hex == ELIMINATED
    ]
    return _tray(state, f"{name} reinforcements", arrivals, True) + _tray(state, f"{name} losses", lost, True)
