"""The company's own field fortifications and its Combat Outpost (2.4.1B, 5.3.2)."""

from msgspec.structs import replace

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.defence import posts
from fof.games.fields_of_fire.enemy import markers
from fof.games.fields_of_fire.mission_tables import Works
from fof.games.fields_of_fire.pieces import LOOPHOLED, Cover
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CoverKind
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout, sight
from fof.games.fields_of_fire.units import steps_in
from fof_decks import Border


def cards_for(state: MissionState, works: Works) -> tuple[int, ...]:
    return places.area(works.cards or posts.position_of(state).cards)


def dug(state: MissionState, place: int, kind: CoverKind) -> list[Cover]:
    return [cover for cover in state.covers.get(place, ()) if cover.kind is kind]


def dig_all(state: MissionState) -> None:
    """Works that are too few for every card go where most men are. Those left by an earlier mission count."""
    for works in posts.position_of(state).works:
        cards = sorted(cards_for(state, works), key=lambda place: _demerit(state, place, works.cover))
        held = [place for place in cards if state.units_at(place, True)]
        sites = [*held * works.per_card, *[place for place in cards if place not in held] * works.per_card]
        for place in sites:
            total = sum(len(dug(state, each, works.cover)) for each in cards)
            if len(dug(state, place, works.cover)) < works.per_card and total < (works.count or len(sites)):
                dig(state, place, works.cover)


def _demerit(state: MissionState, place: int, kind: CoverKind) -> tuple[bool, int]:
    """Bunkers belong at the front, and deep ones behind it."""
    at_the_front = bool(posts.cards_outside(state, place))
    return at_the_front == (kind is CoverKind.DEEP_BUNKER), -steps_in(state.units_at(place, True))


def dig(state: MissionState, place: int, kind: CoverKind) -> Cover:
    return covers.add_cover(state, place, kind, _outward(state, place) if kind in LOOPHOLED else None)


def _outward(state: MissionState, place: int) -> Border | None:
    """Away from the middle of a perimeter; and from a line, straight ahead."""
    position = posts.position_of(state)
    outside = posts.cards_outside(state, place)
    if position.line or not outside:
        return Border.N
    inside = places.area(position.cards)
    farthest = max(outside, key=lambda each: sum(places.distance(each, card) for card in inside))
    return places.bearing(place, farthest)


def outpost_cards(state: MissionState) -> list[int]:
    row = posts.position_of(state).outpost_row
    return layout.row_places(state, row) if row else []


def site_outpost(state: MissionState) -> None:
    """Where one was dug before, or else on the best ground near the middle."""

    def merit(place: int) -> tuple[bool, int, float]:
        inner = 1 < places.column_of(place) < state.scenario.mission.columns
        worth = sight.concealment(state, place) + len(dug(state, place, CoverKind.FOXHOLES))
        return inner and place not in state.mines, worth, -posts.off_centre(state, place)

    cards = outpost_cards(state)
    if cards:
        move_outpost(state, max(cards, key=merit))


def move_outpost(state: MissionState, place: int) -> None:
    """Its foxholes and its units go with it."""
    position, old = posts.position_of(state), state.defences.outpost
    if old is not None:
        for unit in state.units_at(old, True):
            state.change(unit, place=place, cover=None, fpl=None)
        for name in state.defences.outpost_works:
            covers.remove_cover(state, old, name)
        if old not in state.contacts:
            markers.mark_cards(state, [old])
    lacking = position.outpost_foxholes - len(dug(state, place, CoverKind.FOXHOLES))
    names = tuple(dig(state, place, CoverKind.FOXHOLES).name for _ in range(lacking))
    state.defences = replace(state.defences, outpost=place, outpost_works=names)
    clear_outpost(state)


def clear_outpost(state: MissionState) -> None:
    """2.6.1: no PC marker lies on it."""
    outpost = state.defences.outpost
    if outpost is not None and not posts.position_of(state).outpost_has_contact:
        state.contacts.pop(outpost, None)
