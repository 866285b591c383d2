"""Pyrotechnics: smoke screens (4.4.3), and signals with their preset orders (4.4.1)."""

from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import carrying
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.menus import moves
from fof.games.fields_of_fire.fire import engagement, gas, protective, smoke
from fof.games.fields_of_fire.mission_tables import MissionKind
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import COLOURED_SMOKES, Asset, Role
from fof.games.fields_of_fire.terrain import layout, light, sight
from fof.games.fields_of_fire.urban import areas, throwing
from fof_decks import Border

SCREENS: Final = (Asset.HC_SMOKE, Asset.WP_SMOKE)
_CLOUDS: Final = (*SCREENS, Asset.CS_GAS)
_PROTECTIVE: Final = (Signal.FIRE_FPF, Signal.FIRE_FPL)
FLARES: Final = (
    Asset.RED_STAR_PARACHUTE,
    Asset.RED_STAR_CLUSTER,
    Asset.GREEN_STAR_PARACHUTE,
    Asset.GREEN_STAR_CLUSTER,
)
SIGNALS: Final = FLARES + COLOURED_SMOKES

INFILTRATIONS: Final = (Signal.INFILTRATE_PRIMARY, Signal.INFILTRATE_SECONDARY)
_CROSSINGS: Final = (Signal.CROSS_PHASE_LINE_1, Signal.CROSS_PHASE_LINE_2)
_TO_PRIMARY: Final = (Signal.MOVE_TO_PRIMARY, Signal.INFILTRATE_PRIMARY)
_TO_SECONDARY: Final = (Signal.MOVE_TO_SECONDARY, Signal.INFILTRATE_SECONDARY)

ROUTE_SIGNALS: Final = (
    Signal.MOVE_TO_POINT_1,
    Signal.MOVE_TO_POINT_2,
    Signal.MOVE_TO_POINT_3,
    Signal.MOVE_TO_POINT_4,
)
_ALWAYS: Final = (Signal.CEASE_FIRE, Signal.MOVE_TO_SIGNAL, Signal.MARK)
ON_OFFER: Final = {
    MissionKind.OFFENSIVE: (
        *_ALWAYS,
        *_CROSSINGS,
        Signal.MOVE_TO_PRIMARY,
        Signal.MOVE_TO_SECONDARY,
        *INFILTRATIONS,
    ),
    MissionKind.DEFENSIVE: (*_ALWAYS, Signal.FIRE_FPF, Signal.FIRE_FPL),
    MissionKind.PATROL: (*_ALWAYS, Signal.MOVE_TO_PRIMARY, *ROUTE_SIGNALS),
}


def is_usable(state: MissionState, unit: Unit, device: Asset) -> bool:
    """Coloured smoke is not seen at night, and only the CO HQ signals for protective fire (4.4.1)."""
    if device in _CLOUDS:
        return not layout.is_staging(state, unit.place)
    if device not in SIGNALS:
        return device is Asset.HANDHELD_ILLUMINATION and light.light_level(state) > 0
    if device in COLOURED_SMOKES and light.is_night(state):
        return False
    protects = state.ledger.signals.get(device) in _PROTECTIVE
    return not protects or unit.serves_as(Role.CO_HQ)


def cards_for(state: MissionState, unit: Unit, device: Asset) -> list[int]:
    """4.4: an aerial device, or gas from a launcher, also reaches the adjacent cards."""
    aerial = device in FLARES or device is Asset.HANDHELD_ILLUMINATION
    if not (aerial or state.scenario.urban or device is Asset.CS_GAS):
        return [unit.place]
    nearby = [place for place in places.neighbours(unit.place) if layout.exists(state, place)]
    if aerial:
        return [unit.place, *nearby]
    if device is Asset.CS_GAS and gas.has_launcher(unit):
        nearby = [place for place in nearby if sight.sees(state, unit, place)]
        return [
            unit.place,
            *(
                each
                for each in nearby
                if not areas.is_urban(state, each) or areas_for(state, unit, device, each)
            ),
        ]
    return [unit.place, *(place for place in nearby if areas_for(state, unit, device, place))]


def areas_for(state: MissionState, unit: Unit, device: Asset, place: int) -> list[str]:
    """13.9: the areas of an urban card that smoke or gas can be put in. None on any other card."""
    if device not in _CLOUDS or not areas.is_urban(state, place):
        return []
    thrown = throwing.areas_in_throw(state, unit, place)
    launched = device is Asset.CS_GAS and gas.has_launcher(unit)
    names = [area.name for area in state.covers[place]]
    return [
        name for name in names if name in thrown or (launched and sight.sees_area(state, unit, place, name))
    ]


def deploy(state: MissionState, unit: Unit, device: Asset, place: int, area: str | None = None) -> None:
    """4.2.1c"""
    state.change(unit, assets=carrying.without(unit.assets, device))
    if device in _CLOUDS:
        smoke.lay_smoke(state, place, device, area)
    elif device is Asset.HANDHELD_ILLUMINATION:
        light.illuminate(state, place, state.scenario.constants.night.handheld)
        state.record("illumination", unit=unit.id, place=places.name(place))
    else:
        _signal(state, unit, device, place)


def _signal(state: MissionState, unit: Unit, device: Asset, place: int) -> None:
    signal = state.ledger.signals[device]
    enter(state, flares=(*state.ledger.flares, (place, device)))
    state.record("signal", unit=unit.id, device=device.value, place=places.name(place), meaning=signal.value)
    if signal is Signal.CEASE_FIRE:
        for post in dict.fromkeys(watcher.place for watcher in watchers(state, unit, device)):
            engagement.cease_fire(state, post, True)
    elif signal is Signal.FIRE_FPF:
        for agency in protective.fpf_on_order(state):
            protective.fire_fpf(state, agency)
    elif signal is Signal.FIRE_FPL:
        for gun in watchers(state, unit, device):
            if protective.why_not_fire_fpl(state, gun) is None:
                protective.fire_fpl(state, gun)
    else:
        moves.send(state, journeys(state, unit, device, place), signal in INFILTRATIONS)


def watchers(state: MissionState, unit: Unit, device: Asset) -> list[Unit]:
    """A flare is seen everywhere; coloured smoke needs a line of sight to where `unit` stands."""
    if device in FLARES:
        return state.side(True)
    height = sight.level(state, unit)
    return [
        other
        for other in state.side(True)
        if sight.in_sight(state, other.place, sight.level(state, other), unit.place, height)
    ]


def journeys(state: MissionState, unit: Unit, device: Asset, place: int) -> list[tuple[Unit, int]]:
    """Each unit that a signal tells to move, and where to."""
    signal = state.ledger.signals[device]
    goals = {origin: _goal(state, signal, origin, place) for origin in state.census().ours}
    if all(goal in (None, origin) for origin, goal in goals.items()):
        return []
    told = [(other, goals[other.place]) for other in watchers(state, unit, device)]
    return [(other, goal) for other, goal in told if goal is not None and goal != other.place]


def _goal(state: MissionState, signal: Signal, origin: int, shown_at: int) -> int | None:
    controls, lines = state.controls, state.ledger.phase_lines
    if signal in _CROSSINGS:
        number = _CROSSINGS.index(signal)
        crosses = number < len(lines) and lines[number] == places.row_of(origin) + 1
        return places.step(origin, Border.N) if crosses else None
    if signal in INFILTRATIONS and origin != controls.attack_position:
        return None
    if signal in _TO_PRIMARY:
        return controls.primary
    if signal in _TO_SECONDARY:
        return controls.secondary
    if signal in ROUTE_SIGNALS:
        return dict(zip(ROUTE_SIGNALS, state.patrol.route, strict=False)).get(signal)
    return shown_at if signal is Signal.MOVE_TO_SIGNAL else None
