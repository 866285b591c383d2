"""Enemy vehicles and AT weapons, which follow their mission's priorities (8.12)."""

from fof.core.steps import do
from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.fire import concentration, volume
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import sight
from fof.games.fields_of_fire.vehicle_tables import SOFT_SKINS, Priorities
from fof.games.fields_of_fire.vehicles import driving, fleet, gunnery, reaction, results
from fof_decks import Border, Going

_DOWN_THE_MAP = (Border.S, Border.SW, Border.SE)
_SIDEWAYS = (Border.W, Border.E)


def targets_of(state: MissionState, unit: Unit) -> list[Unit]:
    """The vehicles that an enemy unit would fire at in its own action."""
    found = gunnery.targets_of(state, unit)
    if unit.is_vehicle:
        spares = state.scenario.enemy.vehicle_priorities is Priorities.HOLD_AGAINST_ARMOUR
        return [each for each in found if not (spares and fleet.is_a(each, *SOFT_SKINS))]
    lies_low = all(each.line.lies_low for each in gunnery.armaments(state, unit))
    return [each for each in found if each.place == unit.place or not lies_low]


def act(state: MissionState, name: str) -> None:
    """The first of its priorities that it can carry out."""
    unit = state.units.get(name)
    if unit is None:
        return
    if targets_of(state, unit):
        _fire(state, unit, moved=False)
    elif not unit.is_vehicle or _concentrate(state, unit, Role.ROCKET_TEAM):
        return
    elif _breaks_through(state, unit):
        _press_on(state, name, ())
    elif route := _route_to_better_ground(state, unit):
        _follow(state, name, route)
    else:
        _concentrate(state, unit, Role.MACHINE_GUN)


def _fire(state: MissionState, unit: Unit, moved: bool) -> None:
    """It takes every quick shot, each at a target drawn afresh."""
    while unit.id in state.units and (targets := targets_of(state, state.units[unit.id])):
        if not gunnery.shoot(
            state, state.units[unit.id], draws.choose(state, "AT target", targets), moved=moved
        ):
            break
    if unit.is_vehicle:
        reaction.draw_fire(state, unit.id)


def _concentrate(state: MissionState, unit: Unit, role: Role) -> bool:
    targets = [
        other
        for other in state.side(True)
        if other.serves_as(role) and concentration.why_not_concentrate(state, unit, other) is None
    ]
    if targets:
        concentration.concentrate(state, unit, draws.choose(state, "enemy target", targets))
        reaction.draw_fire(state, unit.id)
    return bool(targets)


def _breaks_through(state: MissionState, unit: Unit) -> bool:
    return state.scenario.enemy.vehicle_priorities is Priorities.BREAK_THROUGH or fleet.is_a(
        unit, *SOFT_SKINS
    )


def _halts(state: MissionState, name: str) -> bool:
    """Having entered a card: it is lost, or it stops to fire, or the going is slow."""
    unit = state.units.get(name)
    if unit is None or not unit.is_vehicle:  # a survivor may have taken a lost vehicle's name
        return True
    if fleet.chart(unit).move_and_fire is not None and targets_of(state, unit):
        _fire(state, unit, moved=True)
        return True
    return driving.going(state, unit.place) is Going.SLOW


def _enter(state: MissionState, unit: Unit, place: int) -> None:
    driving.drive(state, unit, place)
    reaction.run_the_gauntlet(state, unit.id, moving=True)


def _press_on(state: MissionState, name: str, left: tuple[int, ...]) -> None:
    """Towards the bottom of the map and off it, by the cards with least VOF and then the best going."""
    if left and _halts(state, name):
        return
    unit = state.units[name]
    if places.row_of(unit.place) == 1:
        state.record("enemy_leaves", unit=name, why="off_map")
        results.withdraw(state, unit)
        return
    ways = _ways(state, unit, _DOWN_THE_MAP, left) or _ways(state, unit, _SIDEWAYS, left)
    if ways:
        state.push(do(_press_on, name, (*left, unit.place)))
        _enter(state, unit, draws.best(state, "advance", ways, lambda place: _resistance(state, place)))


def _ways(state: MissionState, unit: Unit, borders: tuple[Border, ...], left: tuple[int, ...]) -> list[int]:
    cards = [places.step(unit.place, border) for border in borders]
    return [place for place in cards if place not in left and not driving.why_not_drive(state, unit, place)]


def _resistance(state: MissionState, place: int) -> tuple[bool, int, bool]:
    strongest = min((fire.value for fire in volume.fire_on(state, place, False)), default=0)
    return volume.has_vof(state, place), -strongest, driving.going(state, place) is Going.SLOW


def _route_to_better_ground(state: MissionState, unit: Unit) -> tuple[int, ...]:
    """A shortest way to a nearest card with more Cover & Concealment; none if there is no such card."""
    here = sight.concealment(state, unit.place)
    seen = [unit.place]
    routes: list[tuple[int, ...]] = [(unit.place,)]
    while routes:
        longer = []
        for route in routes:
            for place in places.neighbours(route[-1]):
                if place not in seen and driving.why_not_stand(state, place, False) is None:
                    seen.append(place)
                    longer.append((*route, place))
        better = [route for route in longer if sight.concealment(state, route[-1]) > here]
        if better:
            return draws.choose(state, "better ground", better)[1:]
        routes = longer
    return ()


def _follow(state: MissionState, name: str, route: tuple[int, ...]) -> None:
    state.push(do(_go_on, name, route[1:]))
    _enter(state, state.units[name], route[0])


def _go_on(state: MissionState, name: str, route: tuple[int, ...]) -> None:
    if not _halts(state, name) and route:
        _follow(state, name, route)
