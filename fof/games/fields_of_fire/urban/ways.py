"""Moving into, within and out of urban cards (13.2 to 13.7)."""

from typing import Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.fire import smoke, volume
from fof.games.fields_of_fire.pieces import Cover, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CoverKind
from fof.games.fields_of_fire.terrain.cover import cover_named, cover_value, occupants
from fof.games.fields_of_fire.urban import areas
from fof.games.fields_of_fire.urban.areas import SIDES, eighths, opposite
from fof.games.fields_of_fire.urban.sightlines import ALONG
from fof_decks import Block, Border

NO_AREA: Final = Refusal("13.1", "name one of that card's areas: a street, a room, or its courtyard")
NO_WAY_OUT: Final = Refusal(
    "13.2.1", "a card is left from a street on that side, or straight out of a building"
)
NEAREST_STREET: Final = Refusal("13.2.1", "an urban card is entered by the nearest street")
AROUND: Final = Refusal("13.2.1", "the opposite street is reached around the building, or through it")
BY_THE_STREET: Final = Refusal("13.2.2", "between detached buildings the way lies through a street")
DEFENDED: Final = Refusal(
    "13.2.2",
    "a building with a PC marker or armed enemies is entered under smoke, a grenade, or if all are Pinned",
)
HALTED: Final = Refusal("13.2.5", "it has moved into fire, and goes no farther this turn")
BY_THE_STAIRS: Final = Refusal(
    "13.3", "a unit goes up or down one level at a time, within one part of a building"
)
BY_THE_COURTYARD: Final = Refusal("13.4.1", "a compound's building is entered and left through its courtyard")
WALL: Final = Refusal("13.4.1", "an Exposed unit cannot climb the wall; it needs a breach")
BARRICADED: Final = Refusal("13.5", "the building is barricaded, and has no breach on this side")
CROSSES_PDF: Final = Refusal("13.7", "a PDF runs down the street that it would cross")
NO_CRAWLING: Final = Refusal("13.2.1", "nobody infiltrates into, out of or within a building")


def is_involved(state: MissionState, unit: Unit, place: int) -> bool:
    return state.scenario.urban and (areas.is_urban(state, place) or areas.is_urban(state, unit.place))


def why_not_reach(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    """Why no area of an adjacent card is open to a unit."""
    if not areas.is_urban(state, place):
        return _why_not_leave(state, unit, place)
    refusals = [why_not_step(state, unit, place, area.name) for area in state.covers[place]]
    return None if None in refusals else _why_not_leave(state, unit, place) or NEAREST_STREET


def why_not_step(state: MissionState, unit: Unit, place: int, name: str | None) -> Refusal | None:
    """Why one action cannot take a unit to this area of an urban card: its own, or an adjacent one."""
    area = cover_named(state, place, name)
    if area is None:
        return NO_AREA
    start = areas.area_of(state, unit)
    if place != unit.place:
        refusal = _why_not_arrive(state, unit, place, area)
    else:
        assert start is not None
        refusal = _why_not_pass(state, unit, start, area)
    return refusal or (_why_not_storm(state, unit, place, area) if area.kind is CoverKind.ROOM else None)


def _why_not_leave(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    start, direction = areas.area_of(state, unit), places.bearing(unit.place, place)
    if start is None or direction is None:
        return None
    if start.kind is CoverKind.STREET:
        return None if eighths(SIDES[start.name], direction) <= ALONG else NO_WAY_OUT
    if areas.is_compound(state, unit.place):
        return BY_THE_COURTYARD
    at_a_door = start.kind is CoverKind.ROOM and not start.story and not places.is_diagonal(unit.place, place)
    return None if at_a_door and place not in areas.attached_to(state, unit.place) else NO_WAY_OUT


def is_through_attached(state: MissionState, unit: Unit, place: int, name: str | None) -> bool:
    """13.7: from room to room on one level, which leaves it unexposed."""
    start, area = areas.area_of(state, unit), areas.area_at(state, place, name)
    if start is None or area is None or place not in areas.attached_to(state, unit.place):
        return False
    return start.kind is area.kind is CoverKind.ROOM and start.story == area.story


def _why_not_arrive(state: MissionState, unit: Unit, place: int, area: Cover) -> Refusal | None:
    if is_through_attached(state, unit, place, area.name):
        return None
    refusal = _why_not_leave(state, unit, place)
    if refusal is not None:
        return refusal
    near = _streets_of_entry(state, unit, place)
    if area.kind is CoverKind.STREET:
        return _why_not_cross(state, unit, place, area) if area.name in near else NEAREST_STREET
    ground_floor = area.kind is CoverKind.ROOM and not area.story and not areas.is_compound(state, place)
    breached = any(areas.is_breached(state, place, street) for street in near)  # 13.6
    return None if ground_floor and breached else NEAREST_STREET


def _streets_of_entry(state: MissionState, unit: Unit, place: int) -> list[str]:
    """Those that face it and, if it is following a street, the next stretch of that."""
    direction = places.bearing(unit.place, place)
    assert direction is not None
    near = areas.streets_towards(opposite(direction))
    if unit.cover in SIDES and eighths(SIDES[unit.cover], direction) == ALONG:
        return [*near, unit.cover]
    return near


def _why_not_cross(state: MissionState, unit: Unit, place: int, street: Cover) -> Refusal | None:
    """13.7: the street before two attached cards passes the mouth of another."""
    if place not in areas.attached_to(state, unit.place):
        return None
    side = SIDES[street.name]
    diagonals = ({unit.place, places.step(place, side)}, {place, places.step(unit.place, side)})
    return CROSSES_PDF if any(set(pdf) in diagonals for pdf in volume.pdfs(state)) else None


def _why_not_pass(state: MissionState, unit: Unit, start: Cover, area: Cover) -> Refusal | None:
    """From one area of a card to another."""
    if start.story != area.story or CoverKind.ROOFTOP in (start.kind, area.kind):
        return None if start.name == area.above or area.name == start.above else BY_THE_STAIRS
    kinds = {start.kind, area.kind}
    if kinds == {CoverKind.ROOM}:
        return None if areas.block_at(state, unit.place) is Block.COMPLEX else BY_THE_STREET
    if kinds == {CoverKind.STREET}:
        return AROUND if SIDES[start.name] is opposite(SIDES[area.name]) else None
    if kinds == {CoverKind.STREET, CoverKind.COURTYARD}:
        street = start if start.kind is CoverKind.STREET else area
        return WALL if unit.exposed and not areas.is_breached(state, unit.place, street.name) else None
    if CoverKind.STREET in kinds and areas.is_compound(state, unit.place):
        return BY_THE_COURTYARD
    barred = area.kind is CoverKind.ROOM and unit.place in state.town.barricades
    return BARRICADED if barred and not areas.is_breached(state, unit.place, start.name) else None


def _why_not_storm(state: MissionState, unit: Unit, place: int, room: Cover) -> Refusal | None:
    """13.2.2"""
    inside = occupants(state, place, room.name)
    defenders = [other for other in inside if other.friendly is not unit.friendly and other.armed]
    if any(other.friendly is unit.friendly for other in inside):
        return None
    if not defenders and not (unit.friendly and place in state.contacts):
        return None
    bombed = any(each.grenade and each.falls_on(other) for each in state.attacks for other in defenders)
    pinned = bool(defenders) and all(other.pinned for other in defenders)
    smoked = smoke.screen(state, place) or any(each.place == place for each in state.town.smoke)
    return None if bombed or pinned or smoked else DEFENDED


def route_to(state: MissionState, unit: Unit, place: int, goal: str | None) -> list[str]:
    """The areas through which a unit goes to `goal`, or else to the best cover that it can reach (13.2.3)."""
    if goal is not None and why_not_step(state, unit, place, goal) is None:
        return [goal]
    routes = _routes(state, unit, place)
    if goal in routes:
        return routes[goal]
    low = [area for area in state.covers[place] if area.name in routes and not area.story]
    best = max(low, key=lambda area: (cover_value(state, area), -len(routes[area.name])), default=None)
    return [] if best is None else routes[best.name]


def _routes(state: MissionState, unit: Unit, place: int) -> dict[str | None, list[str]]:
    names = [area.name for area in state.covers[place]]
    first = [name for name in names if why_not_step(state, unit, place, name) is None]
    if place != unit.place and not first:  # a retreat is not stopped by walls
        direction = places.bearing(place, unit.place) or Border.S
        first = [name for name in areas.streets_towards(direction) if name in names] or [areas.ROOM]
    routes: dict[str | None, list[str]] = {name: [name] for name in first}
    for name in first:
        walker = unit.but(place=place, cover=name, exposed=True)
        for onward in names:
            if onward not in routes and why_not_step(state, walker, place, onward) is None:
                routes[onward] = [*routes[name], onward]
                first.append(onward)
    return routes


def fire_met(state: MissionState, unit: Unit) -> list[str]:
    """The agencies and units whose fire lies on a unit, but for those of its own side on its card."""
    shells = [
        f"{each.agency} {each.place}" for each in state.barrages if each.active and each.place == unit.place
    ]
    fires = volume.fire_upon(state, unit)
    return shells + [
        each.source for each in fires if each.friendly is not unit.friendly or each.origin != unit.place
    ]


def halt_if_under_new_fire(state: MissionState, unit: Unit, met_before: list[str]) -> None:
    """13.2.5"""
    if any(source not in met_before for source in fire_met(state, unit)):
        state.town = replace(state.town, halted=(*state.town.halted, unit.id))
        state.record("halted", unit=unit.id)
