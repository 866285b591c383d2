"""Reading the VOF and PDF markers on the map (6.2, 6.3), and the activity level (8.1)."""

from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.conditions import BlastKind
from fof.games.fields_of_fire.pieces import Fire, Unit, Vof
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Activity, Rating
from fof.games.fields_of_fire.terrain import sight
from fof.games.fields_of_fire.urban import areas
from fof_decks import Border

_AUTOMATIC: Final = (Rating.A,)
_AUTOMATIC_AT_POINT_BLANK: Final = (Rating.A, Rating.A_S)


def basic_vof(state: MissionState, unit: Unit, point_blank: bool = False) -> tuple[Vof, int]:
    """6.2.2"""
    values, rating = state.scenario.constants.fire, unit.weapon.rating
    if unit.pinned:
        return Vof.ALL_PINNED, values.all_pinned
    if rating is Rating.H or unit.fpl is not None:  # 7.2.4
        return Vof.HEAVY, values.heavy
    if rating in (_AUTOMATIC_AT_POINT_BLANK if point_blank else _AUTOMATIC):
        return Vof.AUTOMATIC, values.automatic
    return Vof.SMALL_ARMS, values.small_arms


def fire_on(state: MissionState, place: int, friendly: bool) -> list[Fire]:
    """6.2.1: the basic fire that one side suffers on a card. Point blank fire spares its own side."""
    return [
        each for each in state.fire.get(place, ()) if each.origin != place or each.friendly is not friendly
    ]


def fire_upon(state: MissionState, unit: Unit) -> list[Fire]:
    """The basic fire that one unit suffers. On an urban card, that depends on its area (13.8.1, 13.8.2)."""
    if not (state.scenario.urban and areas.is_urban(state, unit.place)):
        return fire_on(state, unit.place, unit.friendly)
    fires = state.fire.get(unit.place, ())
    return [
        each
        for each in fires
        if each.source not in state.units or _sweeps(state, state.units[each.source], unit)
    ]


def _sweeps(state: MissionState, firer: Unit, unit: Unit) -> bool:
    """Fire stays within an area that both sides hold. Otherwise it falls on all the others in sight."""
    if firer.place == unit.place:
        if firer.cover == unit.cover:
            return firer.friendly is not unit.friendly
        if any(
            each.cover == firer.cover and each.spotted
            for each in state.units_at(unit.place, not firer.friendly)
        ):
            return False
    return sight.sees_unit(state, firer, unit)


def firing_at(state: MissionState, unit: Unit) -> list[int]:
    """The cards on which a unit's VOF now lies."""
    if unit.target is None:
        return []
    return [place for place, fires in state.fire.items() if any(each.source == unit.id for each in fires)]


def under_fire(state: MissionState, place: int, friendly: bool) -> bool:
    """Whether an active VOF bears on one side on a card. Pending missions and idle mines are not active."""
    if (place in state.fire and fire_on(state, place, friendly)) or place in state.misses:
        return True
    for barrage in state.barrages:
        if barrage.active and barrage.place == place:
            return True
    for attack in state.attacks:
        if attack.grenade and attack.place == place:
            return True
    for fire in state.mortar_fire:
        if fire.indirect and fire.place == place:
            return True
    if state.blasts and has_demo_miss(state, place):
        return True
    return place in state.mines and any(unit.mined for unit in state.units_at(place))


def has_demo_miss(state: MissionState, place: int) -> bool:
    return any(each.kind is BlastKind.DEMO_MISS and each.place == place for each in state.blasts)


def has_vof(state: MissionState, place: int) -> bool:
    """Whether any VOF marker lies on a card: an idle minefield counts, and so does either side's fire."""
    if place in state.mines or place in state.fire:
        return True
    others = state.misses or state.barrages or state.attacks or state.mortar_fire or state.blasts
    return under_fire(state, place, True) if others else False


def marked_cards(state: MissionState) -> set[int]:
    """Every card that has a VOF marker, and some whose markers are not one."""
    cards = {*state.fire, *state.mines, *state.misses}
    if state.blasts or state.barrages or state.attacks or state.mortar_fire:
        cards.update([each.place for each in state.blasts], [each.place for each in state.barrages])
        cards.update([each.place for each in state.attacks], [each.place for each in state.mortar_fire])
    return cards


def command_penalty(state: MissionState, unit: Unit) -> int:
    """4.1.2B: what the strongest VOF on an HQ takes from its draw."""
    values = state.scenario.constants.command
    kinds = [each.vof for each in fire_upon(state, unit)]
    if (
        Vof.HEAVY in kinds
        or Vof.SNIPER in kinds
        or any(each.active and each.place == unit.place for each in state.barrages)
        or any(each.indirect and each.place == unit.place for each in state.mortar_fire)
        or any(each.grenade and each.falls_on(unit) for each in state.attacks)
    ):
        return values.under_heavy
    if Vof.AUTOMATIC in kinds:
        return values.under_automatic
    return values.under_small_arms if Vof.SMALL_ARMS in kinds else 0


def pdfs(state: MissionState, friendly: bool | None = None) -> list[tuple[int, int]]:
    """Each line of direct fire, as the card that it leaves and a card that it falls on."""
    lines = [
        (each.origin, place)
        for place, fires in state.fire.items()
        for each in fires
        if each.origin != place and friendly in (None, each.friendly)
    ]
    for each in state.mortar_fire:
        if not each.indirect and friendly in (None, each.friendly):
            lines.append((each.origin, each.place))
    return lines


def directions_from(state: MissionState, place: int, friendly: bool) -> list[Border | None]:
    """The directions of one side's PDFs out of a card."""
    return [places.bearing(origin, end) for origin, end in pdfs(state, friendly) if origin == place]


def origins_into(state: MissionState, place: int) -> list[int]:
    """The cards whose PDFs lead into this one."""
    origins = [each.origin for each in state.fire.get(place, ()) if each.origin != place]
    return origins + [each.origin for each in state.mortar_fire if each.place == place and not each.indirect]


def in_crossfire(state: MissionState, place: int) -> bool:
    """6.2.4"""
    return len({places.bearing(place, origin) for origin in origins_into(state, place)}) > 1


def is_crossed(state: MissionState, unit: Unit) -> bool:
    """13.8.1: on an urban card, crossfire needs two PDFs that reach the unit's own area."""
    if not (state.scenario.urban and areas.is_urban(state, unit.place)):
        return in_crossfire(state, unit.place)
    origins = {each.origin for each in fire_upon(state, unit)} - {unit.place}
    return len({places.bearing(unit.place, origin) for origin in origins}) > 1


def on_pdf(state: MissionState, place: int, friendly: bool) -> bool:
    """Whether one side's fire falls on a card or passes through it."""
    return any(place in places.line(origin, end) for origin, end in pdfs(state, friendly))


def pdf_blocks(state: MissionState, origin: int, place: int) -> bool:
    """5.1.2: whether a diagonal move crosses a PDF on the other diagonal."""
    if not places.is_diagonal(origin, place):
        return False
    for start, end in set(pdfs(state)):
        if places.crosses(origin, place, start, end):
            return True
    return False


def activity(state: MissionState) -> Activity:
    """8.1"""
    census, marked = state.census(), marked_cards(state)
    trapped = [unit.place for unit in state.units.values() if unit.trapped]
    contested = {*trapped, *[place for place in marked if place in census.stacks and has_vof(state, place)]}
    if len(contested) > 1:
        joint = any(place in census.ours and place in census.theirs for place in contested)
        return Activity.HEAVILY_ENGAGED if joint else Activity.ENGAGED
    markers = (
        state.fire or state.mines or state.barrages or state.attacks or state.misses or state.mortar_fire
    )
    if contested or markers or any(unit.spotted for unit in census.enemies):
        return Activity.CONTACT
    return Activity.NO_CONTACT
