"""Infantry movement for both sides (5.1), and its limits for Pinned units and teams (4.2.5)."""

from collections.abc import Sequence
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.command import carrying
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.defence import limits, route
from fof.games.fields_of_fire.fire import aftermath, mines, volume
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.pieces import EMPLACEMENTS, MORTAR_ROLES, Cover, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, CoverKind, Rating
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.urban import areas, ways
from fof_decks import Mark

IMMOBILE: Final = Refusal("5.1", "the gun cannot be moved")
MOTORISED: Final = Refusal("10.5", "vehicles move, and passengers dismount, in the vehicle phase")
MINED: Final = Refusal("7.9.1", "a unit that has struck a mine moves no more this turn")
OVERLOADED: Final = Refusal("5.1.6", "it has more than it can carry: `drop` something first")
WEIGHED_DOWN: Final = Refusal("5.1.6", "Pinned or Paralyzed, it must `drop` its assets and casualties first")
EXPOSED: Final = Refusal("5.1.3", "an Exposed unit cannot leave its card or infiltrate")
NOT_ADJACENT: Final = Refusal("5.1.2", "a unit moves to an adjacent card")
OUT_OF_BOUNDS: Final = Refusal("2.4.1", "that lies beyond the boundaries")
TOO_STEEP: Final = Refusal("5.1.2", "these ridges are too steep for a diagonal move")
CROSSES_PDF: Final = Refusal("5.1.2", "a diagonal move may not cross a PDF")
OVERSTACKED: Final = Refusal("5.1.5", "that card would be over the stacking limit")
NOT_SAFE: Final = Refusal(
    "4.2.5", "in its state it moves only to the Staging Area, or to a friendly card with no VOF"
)
TOO_SHAKEN: Final = Refusal("4.2.5", "a Pinned unit or a Paralyzed Team cannot infiltrate")
PARALYZED: Final = Refusal("4.2.5", "a Paralyzed Team does not move within its card")
TOO_HEAVY: Final = Refusal("5.1.4", "tripod guns, mortars and heavy weapons cannot infiltrate")
NO_FIRE: Final = Refusal("5.1.4", "infiltration needs a VOF on the card left or the card entered")
NO_SUCH_COVER: Final = Refusal("5.1.1", "there is no such cover on that card")
NO_ROOM: Final = Refusal("5.3", "that cover is full, or held by the other side")
ALREADY_THERE: Final = Refusal("5.1.1", "it is there already")
UNDER_COVER: Final = Refusal("5.1.1", "it is under cover already")
NO_COVER_LEFT: Final = Refusal("5.3", "this card has no more cover to be found")

NO_COVER_IN_STAGING: Final = Refusal("2.5", "the Staging Area has no cover, and nothing fires at it")
_DUG_IN: Final = (CoverKind.TRENCH, *EMPLACEMENTS)


# What is allowed


def why_not_stir(state: MissionState, unit: Unit) -> Refusal | None:
    """Why a unit cannot move at all. The enemy drops what he cannot carry (8.11)."""
    if unit.aboard or unit.is_vehicle:
        return MOTORISED
    if unit.type.immobile and not unit.flipped:
        return IMMOBILE
    if unit.mined:
        return MINED
    if unit.id in state.town.halted:
        return ways.HALTED
    if unit.garrison or unit.fpl is not None:
        return limits.why_not_stir(unit)
    return OVERLOADED if unit.friendly and carrying.is_overloaded(state, unit) else None


def why_not_set_out(unit: Unit) -> Refusal | None:
    """What keeps a unit on its card, though it may move about there."""
    if unit.exposed:
        return EXPOSED
    return WEIGHED_DOWN if unit.friendly and carrying.is_weighed_down(unit) else None


def why_not_leave(state: MissionState, unit: Unit) -> Refusal | None:
    return why_not_set_out(unit) or why_not_stir(state, unit)


def cards_to_try(state: MissionState, unit: Unit) -> Sequence[int]:
    """For a friendly unit: the adjacent cards, less those that a glance shows it too timid to enter."""
    if unit.bold:
        return places.neighbours(unit.place)
    held = state.census().ours
    return [
        place for place in places.neighbours(unit.place) if place in held or place < places.FIRST_MAP_PLACE
    ]


def why_not_enter(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    if places.distance(unit.place, place) != 1:
        return NOT_ADJACENT
    if state.scenario.steep and places.is_diagonal(unit.place, place):
        return TOO_STEEP
    forbidden = orders.why_not_go(state, unit.place, place) if unit.friendly and state.notes.order else None
    if forbidden is not None:
        return forbidden
    if place < places.FIRST_MAP_PLACE and layout.is_staging(state, place):
        return None if unit.friendly else OUT_OF_BOUNDS
    if not (layout.in_bounds(state, place) if unit.friendly else layout.exists(state, place)):
        return OUT_OF_BOUNDS
    limited = limits.why_not_enter(state, unit, place) if unit.friendly and state.scenario.defensive else None
    if limited is None and state.scenario.urban and ways.is_involved(state, unit, place):
        limited = ways.why_not_reach(state, unit, place)
    if limited is not None:
        return limited
    if (state.fire or state.mortar_fire) and volume.pdf_blocks(state, unit.place, place):
        return CROSSES_PDF
    if room_on(state, place, unit.friendly) < unit.steps:
        return OVERSTACKED
    return None if unit.bold or _is_safe(state, unit, place) else NOT_SAFE


def room_on(state: MissionState, place: int, friendly: bool) -> int:
    """5.1.5: how many more of a side's steps a card may hold."""
    room = state.scenario.constants.movement.stacking_limit
    for unit in state.units_at(place, friendly):
        if not (unit.aboard or unit.is_vehicle):
            room -= unit.steps
    return room


def _is_safe(state: MissionState, unit: Unit, place: int) -> bool:
    # The enemy needs no friends there (8.6.1C).
    held = not unit.friendly or bool(state.units_at(place, True))
    return held and not volume.has_vof(state, place)


def why_not_move(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    return why_not_leave(state, unit) or why_not_enter(state, unit, place)


def why_not_sneak(state: MissionState, unit: Unit) -> Refusal | None:
    """Why a unit cannot infiltrate anywhere."""
    return why_not_be_stealthy(unit) or why_not_stir(state, unit)


def why_not_be_stealthy(unit: Unit) -> Refusal | None:
    """5.1.4, 7.3.1"""
    if unit.pinned or unit.paralyzed:
        return TOO_SHAKEN
    weapon = unit.weapon
    if weapon.tripod or weapon.rating is Rating.H or (unit.role in MORTAR_ROLES and not unit.flipped):
        return TOO_HEAVY
    return why_not_set_out(unit)


def why_not_sneak_into(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    if not (volume.has_vof(state, unit.place) or volume.has_vof(state, place)):
        return NO_FIRE
    if limits.crosses_wire(state, unit.place, place):
        return limits.WIRE
    if not unit.bold and layout.is_staging(state, place) and not _is_safe(state, unit, place):
        return NOT_SAFE
    return why_not_enter(state, unit, place)


def why_not_infiltrate(state: MissionState, unit: Unit, place: int) -> Refusal | None:
    return why_not_sneak(state, unit) or why_not_sneak_into(state, unit, place)


def why_not_shift_about(state: MissionState, unit: Unit) -> Refusal | None:
    """Why a unit cannot move within its card."""
    return PARALYZED if unit.paralyzed else why_not_stir(state, unit)


def why_not_occupy(state: MissionState, unit: Unit, place: int, cover: str | None) -> Refusal | None:
    if place == unit.place and cover == unit.cover:
        return ALREADY_THERE
    if areas.is_urban(state, place):
        return ways.why_not_step(state, unit, place, cover)
    if cover is None:
        return None
    marker = covers.cover_named(state, place, cover)
    if marker is None:
        return NO_SUCH_COVER
    return None if covers.has_room(state, unit, place, marker) else NO_ROOM


def open_covers(state: MissionState, unit: Unit, place: int) -> list[Cover]:
    return [each for each in state.covers.get(place, ()) if covers.has_room(state, unit, place, each)]


def why_not_take_position(state: MissionState, unit: Unit, cover: str | None) -> Refusal | None:
    return why_not_shift_about(state, unit) or why_not_occupy(state, unit, unit.place, cover)


def why_not_seek_cover(state: MissionState, unit: Unit) -> Refusal | None:
    if unit.cover is not None:
        return UNDER_COVER
    if not covers.can_hold_more_cover(state, unit.place):
        return NO_COVER_IN_STAGING if layout.is_staging(state, unit.place) else NO_COVER_LEFT
    return why_not_shift_about(state, unit)


# What happens


def move(state: MissionState, unit: Unit, place: int, cover: str | None = None) -> Unit:
    """4.2.2a"""
    return _relocate(state, unit, place, cover, is_exposed_by(state, unit, place, cover), "move")


def take_position(state: MissionState, unit: Unit, cover: str | None) -> Unit:
    """4.2.2f"""
    return move(state, unit, unit.place, cover)


def force_move(state: MissionState, unit: Unit, place: int, cover: str | None = None) -> Unit:
    """A retreat or an event, which overrides the limits on movement (3.5.2)."""
    return _relocate(state, unit, place, cover, True, "retreat")


def infiltrate(state: MissionState, unit: Unit, place: int, cover: str | None = None) -> bool:
    """4.2.2c, 4.2.2g: a failure is an ordinary move."""
    if place in state.mines and mines.is_engineer(unit):
        _probe_minefield(state, unit, place, cover)
        return True  # they are never Exposed, so there is nothing left to exhort
    if draws.attempt(state, "infiltrate", unit, Mark.INFILTRATE).successes:
        _relocate(state, unit, place, cover, False, "infiltrate")
        return True
    move(state, unit, place, cover)
    return False


def _probe_minefield(state: MissionState, engineers: Unit, place: int, cover: str | None) -> None:
    """Engineers who infiltrate draw fewer cards for the mines, and if they strike none they mark a path."""
    with_care = draws.attempt(state, "infiltrate", engineers, Mark.INFILTRATE).successes > 0
    state.mines.remove(place)  # so that the move itself makes no check
    mines.check_for_mines(state, _relocate(state, engineers, place, cover, False, "infiltrate"), with_care)
    if with_care and not state.units[engineers.id].mined:
        state.record("mines_cleared", unit=engineers.id, place=places.name(place))
    else:
        state.mines.append(place)


def exhort_infiltration(state: MissionState, unit: Unit) -> bool:
    if not draws.exhortation(state, "infiltrate", unit, Mark.INFILTRATE).successes:
        return False
    state.change(unit, exposed=False)
    return True


def seek_cover(state: MissionState, unit: Unit, exhort: bool = False) -> bool:
    """4.2.2e"""
    card = state.terrain.card(unit.place)
    assert card is not None
    if exhort:
        attempt = draws.exhortation(state, "seek cover", unit, Mark.COVER)
    else:
        attempt = draws.attempt(state, "seek cover", unit, Mark.COVER, card.cover_draw)
    if attempt.successes:
        _relocate(state, unit, unit.place, covers.discover_cover(state, unit.place).name, True, "cover")
    return attempt.successes > 0


def is_exposed_by(state: MissionState, unit: Unit, place: int, cover: str | None) -> bool:
    """5.1.3: all but a move within the Staging Area, or between trenches, bunkers and pillboxes."""
    if layout.is_staging(state, unit.place) and layout.is_staging(state, place):
        return False
    if ways.is_through_attached(state, unit, place, cover):
        return False
    left, entered = covers.cover_of(state, unit), covers.cover_named(state, place, cover)
    return left is None or entered is None or left.kind not in _DUG_IN or entered.kind not in _DUG_IN


def _relocate(
    state: MissionState, unit: Unit, place: int, cover: str | None, exposed: bool, how: str
) -> Unit:
    unit = state.units[unit.id]
    if not areas.is_urban(state, place):
        return _step(state, unit, place, cover, exposed, how)
    for leg, area in enumerate(ways.route_to(state, unit, place, cover)):  # 13.2.3
        met = ways.fire_met(state, unit)
        unit = _step(state, unit, place, area, exposed or leg > 0, how)
        ways.halt_if_under_new_fire(state, unit, met)
        if unit.mined or unit.id in state.town.halted:
            break
    return unit


def _step(state: MissionState, unit: Unit, place: int, cover: str | None, exposed: bool, how: str) -> Unit:
    before = unit
    if place != before.place:
        before = _lay_line(state, carrying.shed_excess(state, before))
    after = state.change(before, place=place, cover=cover, exposed=before.exposed or exposed, aboard="")
    state.record(
        "moved",
        unit=unit.id,
        origin=places.name(before.place),
        place=places.name(place),
        cover=cover,
        exposed=after.exposed,
        how=how,
    )
    if unit.friendly and place != before.place:
        orders.note_advance(state, place)
        route.note_move(state, after, before.place)
    aftermath.after_move(state, before, after)
    return state.units[unit.id]


def _lay_line(state: MissionState, unit: Unit) -> Unit:
    """4.3.4: a unit with phone lines lays one on each card that it leaves."""
    if Asset.PHONE_LINE not in unit.assets or unit.place in state.ledger.lines:
        return unit
    if layout.is_staging(state, unit.place):
        return unit
    enter(state, lines=(*state.ledger.lines, unit.place))
    state.record("line_laid", unit=unit.id, place=places.name(unit.place))
    return state.change(unit, assets=carrying.without(unit.assets, Asset.PHONE_LINE))
