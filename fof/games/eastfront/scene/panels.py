"""The tracks, and the blocks that are off the map."""

from fof.core.scene import Item, Panel, piece
from fof.core.words import capitalized
from fof.games.eastfront import economy, victory
from fof.games.eastfront.scene.blocks import face, piece_of
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terminal.words import FIREPOWERS
from fof.games.eastfront.terms import BOTH, NEVER, SIDE_NAMES, Stage, month_name
from fof.games.eastfront.units import AWAITED, BESIDE_MAP, ELIMINATED
from fof.hexes.scene.scenery import tray


def panels(state: EastFrontState, side: int) -> list[Panel]:
    due = [unit.counter for unit in state.at(side, AWAITED)]
    due = [each for each in due if each.due <= state.scenario.last_month + 1 or each.due == NEVER]
    due.sort(key=lambda counter: counter.due)
    coming = [
        (face(side, each, each.arrival_cv), "on call" if each.due == NEVER else month_name(each.due))
        for each in due
    ]
    lost = [(face(side, unit.counter, unit.counter.lowest), "") for unit in state.at(side, ELIMINATED)]
    beside = [(piece_of(state, unit), "") for each in BOTH for unit in state.at(each, BESIDE_MAP)]
    return [
        _tracks(state, side),
        _headquarters(state, side),
        *tray("Guarding the Hungarian Plain", beside),
        *tray("Reinforcements", coming, folded=True),
        *tray("Not fielded" if state.tracks.stage is Stage.SET_UP else "Eliminated", lost, folded=True),
        *_points(state, side),
    ]


def _tracks(state: EastFrontState, side: int) -> Panel:
    tracks, items = state.tracks, []
    if tracks.stage is Stage.PRODUCTION and tracks.active == side:
        points = state.desk.points
        items.append(
            Item("Points to spend", str(points), gauge=(points, economy.production_level(state, side)))
        )
    if tracks.supreme_moves:
        items.append(Item("Supreme moves left", str(tracks.supreme_moves)))
    if tracks.stage not in (Stage.SET_UP, Stage.PRODUCTION):
        items.append(Item("Weather", tracks.weather.name.lower()))
        if tracks.west_weather is not tracks.weather:
            items.append(Item("West Front weather", tracks.west_weather.name.lower()))
    for each in BOTH:
        items.append(Item(f"{SIDE_NAMES[each]} production", str(economy.production_level(state, each))))
    for each in BOTH:
        items.append(Item(f"{SIDE_NAMES[each]} airstrikes", f"{FIREPOWERS[state.half_year.air[each]]} fire"))
    if state.scenario.sea_power:
        items.append(Item("Soviet beachhead", tracks.beachhead.value))
    return Panel(state.half_year.name, items)


def _headquarters(state: EastFrontState, side: int) -> Panel:
    hqs = [unit for unit in state.on_map(side) if unit.counter.is_hq]
    items = [
        Item(hq.counter.name, str(hq.cv), piece(hq.counter.name), (hq.cv, hq.counter.max_cv)) for hq in hqs
    ]
    return Panel("Your HQs", items)


def _points(state: EastFrontState, side: int) -> list[Panel]:
    if not victory.is_scored(state, side):
        return []
    items = [Item(capitalized(name), f"{points:+}") for name, points in victory.tally(state, side).items()]
    return [Panel("Your victory points", items, folded=True)]
