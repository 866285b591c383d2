"""Line of sight between the areas of urban cards (13.4.2, 13.7, 13.8.2, 13.9.3).

A building sees the buildings around it, and the streets that face it. A street sees across the road and
along it, but not through its own card's building. An area of None is the whole of a card that is not urban.
"""

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import Cover
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import STREETS, CoverKind
from fof.games.fields_of_fire.terrain.cover import cover_named
from fof.games.fields_of_fire.urban import areas
from fof.games.fields_of_fire.urban.areas import SIDES, eighths, opposite
from fof_decks import Border, Term

ACROSS, ASLANT, ALONG = 0, 1, 2  # eighths of a turn between a street's side and a direction


class Way(Term):
    BLOCKED = "blocked"
    USUAL = "usual"  # the cards between decide, as in 5.2
    DOWN_THE_STREET = "down_the_street"  # the buildings between do not matter


def way(state: MissionState, origin: int, start: Cover | None, place: int, end: Cover | None) -> Way:
    if origin == place and start == end:
        return Way.USUAL
    if start is not None and areas.smoke_in(state, origin, start.name):
        return Way.BLOCKED
    if origin == place and start is not None and end is not None:
        return Way.USUAL if _on_one_card(state, place, start, end) else Way.BLOCKED
    direction = places.bearing(origin, place)
    if direction is None:
        return Way.BLOCKED
    if _is_indoors(start) and _is_indoors(end) and place in areas.attached_to(state, origin):
        return Way.USUAL
    ends = ((origin, start, direction, place, end), (place, end, opposite(direction), origin, start))
    if not all(_looks_out(state, *each) for each in ends):
        return Way.BLOCKED
    return _past_cards_between(state, origin, start, place, end, direction)


def _is_indoors(area: Cover | None) -> bool:
    return area is not None and area.kind in (CoverKind.ROOM, CoverKind.ROOFTOP)


def _side(area: Cover | None) -> Border | None:
    return None if area is None else SIDES.get(area.name)


def _is_walled_in(state: MissionState, place: int, area: Cover) -> bool:
    return areas.is_compound(state, place) and area.kind is not CoverKind.STREET and not area.story


def _on_one_card(state: MissionState, place: int, one: Cover, other: Cover) -> bool:
    side, other_side = _side(one), _side(other)
    if side is not None and other_side is not None:
        return side is not opposite(other_side)
    if side is None and other_side is None:
        return True
    street, inner = (one, other) if side is not None else (other, one)
    if not _is_walled_in(state, place, inner):
        return True
    return inner.kind is CoverKind.COURTYARD and areas.is_breached(state, place, street.name)


def _looks_out(
    state: MissionState, place: int, area: Cover | None, direction: Border, far: int, beyond: Cover | None
) -> bool:
    """Whether a line can leave this end, for the area `beyond` on the card `far`."""
    if area is None:
        return True
    side = _side(area)
    if side is not None:
        return _street_sees(state, place, side, direction, far, beyond)
    if _is_walled_in(state, place, area):
        overlooked = beyond is not None and beyond.story > 0 and places.distance(place, far) == 1
        if not (overlooked and area.kind is CoverKind.COURTYARD):
            return False
    return not any(areas.smoke_in(state, place, street) for street in areas.streets_towards(direction))


def _street_sees(
    state: MissionState, place: int, side: Border, direction: Border, far: int, beyond: Cover | None
) -> bool:
    angle, far_side = eighths(side, direction), _side(beyond)
    if angle > ALONG:
        return False
    if beyond is None:
        return True
    if far_side is not None:
        return far_side is (side if angle == ALONG else opposite(side))
    return angle == ACROSS or _closes_the_road(state, place, side, direction, far)


def _closes_the_road(state: MissionState, place: int, side: Border, direction: Border, far: int) -> bool:
    """13.7: whether a building is one of an attached pair that stands across the end of this street."""
    if eighths(side, direction) == ALONG:
        return places.step(far, side) in areas.attached_to(state, far)
    return places.distance(place, far) == 1 and places.step(far, opposite(side)) in areas.attached_to(
        state, far
    )


def _past_cards_between(
    state: MissionState, origin: int, start: Cover | None, place: int, end: Cover | None, direction: Border
) -> Way:
    blocks = [each for each in places.line(origin, place)[:-1] if areas.is_urban(state, each)]
    if not blocks:
        return Way.USUAL
    for side in (_side(start), _side(end)):
        if side is not None:
            clear = eighths(side, direction) == ALONG and _street_is_clear(state, origin, place, side)
            return Way.DOWN_THE_STREET if clear else Way.BLOCKED
    height = max(area.story for area in (start, end) if area is not None) if start or end else 0
    tall = any(card is not None and card.multi_story for card in map(state.terrain.card, blocks))
    return Way.BLOCKED if tall and height <= 1 else Way.USUAL


def _street_is_clear(state: MissionState, origin: int, place: int, side: Border) -> bool:
    for between in places.line(origin, place)[:-1]:
        if not areas.is_urban(state, between):
            if not (state.terrain.is_white(between, origin) and state.terrain.is_white(between, place)):
                return False
        elif cover_named(state, between, STREETS[side]) is None or areas.smoke_in(
            state, between, STREETS[side]
        ):
            return False
    return True
