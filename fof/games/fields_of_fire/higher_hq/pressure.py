"""The enemy events that bring him markers, units or shells (3.4.1, 8.2.3)."""

from collections.abc import Iterable

from msgspec.structs import replace

from fof.games.fields_of_fire import draws, places, victory
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.enemy import arrival, maneuver, markers, packages, siting
from fof.games.fields_of_fire.enemy.siting import Site
from fof.games.fields_of_fire.enemy.turns import note_acted
from fof.games.fields_of_fire.enemy_tables import Aim, Distance, Force, Front, Shelling, Stance
from fof.games.fields_of_fire.fire import engagement, support
from fof.games.fields_of_fire.pieces import EMPLACEMENTS
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CoverKind, PcLetter
from fof.games.fields_of_fire.terrain import cover, layout


def _cards_of(state: MissionState, friendly: bool) -> list[int]:
    return sorted({unit.place for unit in state.side(friendly) if not layout.is_staging(state, unit.place)})


def is_beside(state: MissionState, place: int, friendly: bool) -> bool:
    """Whether a unit of one side stands on a neighbouring card of the map."""
    return any(state.units_at(each, friendly) for each in layout.cards_around(state, place))


def _report(state: MissionState, letter: str, cards: Iterable[int]) -> None:
    names = [places.name(place) for place in cards]
    if names:
        state.record("markers_placed", letter=letter, places=names)


def counter_attack(state: MissionState) -> None:
    attack = state.scenario.enemy.counter_attack
    assert attack is not None
    state.notes = replace(state.notes, counter_attack_ends=state.turn + attack.turns - 1)
    state.record("counter_attack", until=state.notes.counter_attack_ends)
    attacked = [place for place in _cards_of(state, True) if _is_on_front(state, attack.front, place)]
    if attack.front is Front.EVERYWHERE:
        _hide_markers(state, attacked)
    else:
        _place_a_markers(state, attacked)


def _is_on_front(state: MissionState, front: Front, place: int) -> bool:
    if front is Front.EVERYWHERE:
        return True
    if front is Front.IN_CONTACT:
        return is_beside(state, place, friendly=False)
    around = layout.cards_around(state, place)
    if places.row_of(place) == layout.last_row(state) or any(each in state.contacts for each in around):
        return True
    return front is Front.OPEN and not all(state.units_at(each, True) for each in around)


def _hide_markers(state: MissionState, cards: list[int]) -> None:
    _report(state, markers.SHUFFLED, cards)
    for place in cards:
        markers.add_hidden_marker(state, place)


def _place_a_markers(state: MissionState, cards: list[int]) -> None:
    _report(state, PcLetter.A.value, cards)
    for place in cards:
        markers.add_marker(state, place, PcLetter.A)


def shift_lines(state: MissionState) -> None:
    """The top row's markers are drawn afresh."""
    marked = [place for place in layout.row_places(state, layout.last_row(state)) if place in state.contacts]
    for place in marked:
        del state.contacts[place]
    _hide_markers(state, marked)


def _infiltrated(state: MissionState) -> list[int]:
    named = places.area(state.scenario.enemy.infiltration.cards)
    return list(named) or [
        each for each in layout.map_places(state) if each not in state.sector.landing_zones
    ]


def tunnels(state: MissionState) -> None:
    cards = [place for place in _infiltrated(state) if victory.is_cleared(state, place)]
    count = state.scenario.enemy.infiltration.count
    if count:
        empty = [place for place in cards if not state.units_at(place, True)]
        cards = [empty.pop(draws.random_number(state, "tunnel", len(empty)) - 1) for _ in empty[:count]]
    _hide_markers(state, cards)


def fresh_troops(state: MissionState) -> None:
    _place_a_markers(state, [place for place in _infiltrated(state) if place not in state.contacts])


def thicken_the_front(state: MissionState) -> None:
    """A squad joins each card that faces the company: in its trench, or else by infiltration."""
    for place in _cards_of(state, False):
        if is_beside(state, place, friendly=True):
            trench = _has_trench(state, place)
            force = Force(arrival=Stance.IN_PLACE if trench else Stance.INFILTRATING)
            _add_squad(state, place, force, CoverKind.TRENCH if trench else None)


def _has_trench(state: MissionState, place: int) -> bool:
    return any(
        marker.kind is CoverKind.TRENCH
        and not any(unit.friendly for unit in cover.occupants(state, place, marker.name))
        for marker in state.covers.get(place, ())
    )


def swell_the_waves(state: MissionState) -> None:
    waves = sorted({unit.place for unit in state.side(False) if unit.human_wave and unit.good_order})
    for place in draws.in_random_order(state, "reinforcement", waves):
        _add_squad(state, place, Force(human_wave=True), None)


def _add_squad(state: MissionState, place: int, force: Force, shelter: CoverKind | None) -> None:
    spare = packages.spare_counters(state, state.scenario.enemy.squads)
    if not spare:
        return
    squad = packages.recruit(state, packages.draw_counter(state, spare), shelter)
    if movement.room_on(state, place, False) >= squad.steps:
        host = state.units_at(place, False)[0]
        force = replace(force, spotted=host.spotted)
        site = Site(place, [squad], None)
        note_acted(state, arrival.place_unit(state, force, site, squad, place, host.contact or PcLetter.A))


def _site_for(state: MissionState, type_id: str, target: int, distances: Iterable[Distance]) -> Site | None:
    """Where a lone unit in basic cover could stand, to bear on a card."""
    for kind in packages.spare_counters(state, (type_id,))[:1]:
        group = [packages.recruit(state, kind, CoverKind.BASIC)]
        for distance in distances:
            sites = siting.find_sites(state, Force(), [group], distance, target)
            if sites:
                return sites[0]
    return None


def sniper(state: MissionState) -> None:
    held = _cards_of(state, True)
    if not held:
        return
    target = draws.choose(state, "enemy target", held)
    site = _site_for(state, state.scenario.enemy.sniper, target, (Distance.MAX, Distance.POINT_BLANK))
    if site is None:
        return
    [recruit] = site.recruits
    shelters = maneuver.usable_covers(state, siting.stand_in(state, recruit, site.place), site.place)
    open_topped = [each for each in shelters if each.kind not in EMPLACEMENTS]
    if open_topped:
        recruit = recruit._replace(
            cover=max(open_topped, key=lambda each: cover.cover_value(state, each)).kind
        )
    unit = arrival.place_unit(state, Force(), site, recruit, target, PcLetter.A)
    note_acted(state, unit)
    engagement.open_fire(state, unit, target)


def heavy_mortar(state: MissionState) -> None:
    shelling = state.scenario.enemy.shelling
    assert shelling is not None
    _shell(state, shelling, shelling.mortar)


def heavy_artillery(state: MissionState) -> None:
    shelling = state.scenario.enemy.shelling
    assert shelling is not None
    _shell(state, shelling, shelling.artillery)


def _shell(state: MissionState, shelling: Shelling, spotter_type: str) -> None:
    """A pending mission. It is a single one if its spotter is not wanted, or finds no place."""
    targets = _aimed_at(state, shelling.aim)
    if not targets:
        return
    target = draws.choose(state, "enemy target", targets)
    site = _site_for(state, spotter_type, target, (Distance.MAX,)) if shelling.observed else None
    if site is None:
        arrival.shell_once(state, target, state.scenario.enemy.spotters[spotter_type].vof, active=False)
        return
    spotter = arrival.place_unit(state, Force(), site, site.recruits[0], target, PcLetter.A)
    note_acted(state, spotter)
    support.enemy_barrage(state, spotter, target, active=False)


def _aimed_at(state: MissionState, aim: Aim) -> list[int]:
    held = _cards_of(state, True)
    if aim is Aim.LEAD_IN_THE_MIDDLE:
        held = [
            place for place in held if places.column_of(place) == (state.scenario.mission.columns + 1) // 2
        ]
    lead_row = max(map(places.row_of, held), default=0)
    return [place for place in held if aim is Aim.ANY or places.row_of(place) == lead_row]
