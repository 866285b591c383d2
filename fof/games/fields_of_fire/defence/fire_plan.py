"""What is plotted before a mission: Target and FPF markers, FPLs and claymores (7.2.4, 7.9.2, 7.16)."""

from msgspec.structs import replace

from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.defence import posts
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CLOSE, Role
from fof.games.fields_of_fire.terrain import layout, sight


def register_targets(state: MissionState) -> None:
    """7.16.5: on the objective, or else where the enemy is looked for."""
    for agency in state.scenario.mission.targets:
        objective = state.controls.primary
        free = [place for place in layout.map_places(state) if place not in state.registered.values()]
        state.registered[agency] = objective or max(free, key=lambda place: _threat(state, place))


def _threat(state: MissionState, place: int) -> tuple[bool, bool, int]:
    """How likely an attack is to cross a card: outside the position, and beside many of its units."""
    inside = place in layout.starting_places(state)
    beside = sum(unit.steps for unit in state.side(True) if places.distance(unit.place, place) == CLOSE)
    return not state.units_at(place), not inside, beside


def fpf_cards(state: MissionState, agency_id: str) -> list[int]:
    """7.16.2D: with no friendly unit on it, and in an observer's sight. It is plotted by daylight."""
    agency = next(each for each in state.scenario.agencies if each.id == agency_id)
    observers = [unit for unit in state.side(True) if unit.type.id in agency.draws]
    return [
        place
        for place in layout.map_places(state)
        if not state.units_at(place, True) and any(_surveys(state, unit, place) for unit in observers)
    ]


def _surveys(state: MissionState, unit: Unit, place: int) -> bool:
    if layout.is_staging(state, unit.place):
        return False
    heights = sight.level(state, unit), state.terrain.level(place)
    return sight.in_sight(state, unit.place, heights[0], place, heights[1], aided=True)


def plot_fpf(state: MissionState) -> None:
    """Place each FPF marker that is not yet on a card where it may lie."""
    for agency in posts.position_of(state).fpf:
        cards, plotted = fpf_cards(state, agency), dict(state.defences.fpf)
        if plotted.get(agency) not in cards:
            plotted.pop(agency, None)
            if cards:
                others = list(plotted.values())
                free = [place for place in cards if place not in others] or cards
                plotted[agency] = max(free, key=lambda place: _threat(state, place))
            state.defences = replace(state.defences, fpf=plotted)


def fpl_guns(state: MissionState) -> list[Unit]:
    """7.2.4: the tripod-mounted guns. Where a mission gives FPLs by number, any machine gun may take one."""
    position = state.scenario.mission.position
    if position is None or not state.scenario.defensive:
        return []
    guns = [unit for unit in state.side(True) if not layout.is_staging(state, unit.place)]
    if position.fpl is None:
        return [gun for gun in guns if gun.weapon.tripod]
    if sum(gun.fpl is not None for gun in guns) >= position.fpl:
        return []
    return [gun for gun in guns if gun.role is Role.MACHINE_GUN]


def claymore_cards(state: MissionState) -> list[int]:
    position = posts.position_of(state)
    return [place for place in places.area(position.claymore_cards) if place not in state.defences.claymores]


def lay_claymores(state: MissionState) -> None:
    for _ in range(posts.position_of(state).claymores):
        place = max(claymore_cards(state), key=lambda each: _threat(state, each))
        state.defences = replace(state.defences, claymores=(*state.defences.claymores, place))


def trip_claymores(state: MissionState) -> None:
    """7.9.2: each goes off once, at one enemy unit on its card."""
    for place in state.defences.claymores:
        enemies = state.units_at(place, False)
        if enemies:
            victim = state.change(draws.choose(state, "claymore", enemies), trapped=True)
            left = tuple(each for each in state.defences.claymores if each != place)
            state.defences = replace(state.defences, claymores=left)
            state.record("claymore", place=places.name(place), target=victim.id)
