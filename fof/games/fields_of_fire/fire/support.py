"""Fire missions from off the map (7.16), for both sides (8.10)."""

from collections.abc import Mapping
from typing import Final

import msgspec

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, places
from fof.games.fields_of_fire.fire import lines, marks, spread
from fof.games.fields_of_fire.pieces import Barrage, Unit
from fof.games.fields_of_fire.scenario import Agency, FireMission
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import VERY_LONG, Net, Shell
from fof.games.fields_of_fire.terrain import layout, light, sight
from fof.games.fields_of_fire.vehicles import flights
from fof_decks import Going, Mark

PURPOSE: Final = "call for fire"
_UNOBSERVED: Final = (Shell.ILLUM, Shell.FPF)
_BY_AIR: Final = (Shell.AIR, Shell.GUNSHIPS)

NOT_AN_OBSERVER: Final = Refusal("7.16.1", "that unit is not an eligible observer for this agency")
NOT_IN_GOOD_ORDER: Final = Refusal("4.2.5", "only a Good Order unit calls for fire")
AGENCY_AWAY: Final = Refusal("3.1", "that agency is not available this turn")
NO_MISSIONS: Final = Refusal("7.16.1", "no fire mission of that kind is left")
UNSEEN: Final = Refusal("7.16.1", "the observer has no line of sight to that card")
NO_TARGET: Final = Refusal("7.16.1", "that card holds no Spotted enemy")
ON_FRIENDS: Final = Refusal("7.16.2", "WP is not called on a card that only friendly units hold")


ON_ORDER: Final = Refusal("4.2.4m", "this FPF needs no call: the CO HQ orders it with `fire-fpf`")
OFF_THE_FPF: Final = Refusal("7.16.2", "an FPF falls only on its marker, and goes on once it is called")
FACE_DOWN: Final = Refusal("7.16.2", "illumination is called on a face-up card")
DAYLIGHT: Final = Refusal("9.2", "there is no darkness to light up")


def fire_mission(agency: Agency, shell: Shell) -> FireMission | None:
    for each in agency.fires:
        if each.shell is shell:
            return each
    return None


def missions_left(state: MissionState, agency: Agency, shell: Shell) -> int | None:
    """None where the mission does not count them."""
    mission = fire_mission(agency, shell)
    if mission is None:
        return 0
    shared = None if mission.uses is None else missions_left(state, agency, mission.uses)
    if mission.missions is None:
        return shared
    left = mission.missions - state.missions_fired.get(_account(agency, shell), 0)
    return left if shared is None else min(left, shared)


def stock_of(agency: Agency, shell: Shell) -> Shell:
    """The kind of mission whose shells it fires: HE, for most FPFs."""
    mission = fire_mission(agency, shell)
    return shell if mission is None or mission.uses is None else mission.uses


def expend(state: MissionState, agency: Agency, shell: Shell) -> None:
    for each in dict.fromkeys((shell, stock_of(agency, shell))):
        account = _account(agency, each)
        state.missions_fired[account] = state.missions_fired.get(account, 0) + 1
    if shell is Shell.FPF and agency.id not in state.defences.firing:
        state.defences = msgspec.structs.replace(state.defences, firing=(*state.defences.firing, agency.id))


def draws_for(agency: Agency, shell: Shell) -> Mapping[str, int]:
    """7.16.1: the eligible observers' types, and the cards that each draws."""
    mission = fire_mission(agency, shell)
    return agency.draws if mission is None or mission.draws is None else mission.draws


def _account(agency: Agency, shell: Shell) -> str:
    return f"{agency.id} {shell.value}"


def why_not_call_at_all(state: MissionState, unit: Unit, agency: Agency, shell: Shell) -> Refusal | None:
    mission = fire_mission(agency, shell)
    if mission is not None and mission.automatic:
        return ON_ORDER
    if unit.type.id not in draws_for(agency, shell):
        return NOT_AN_OBSERVER
    if shell is Shell.ILLUM and not light.light_level(state):
        return DAYLIGHT
    if not unit.good_order:
        return NOT_IN_GOOD_ORDER
    if unit.place < places.FIRST_MAP_PLACE:
        return lines.IN_STAGING
    too_soon = mission is not None and state.turn < mission.first_turn
    if too_soon or agency.id in state.notes.agencies_away:
        return AGENCY_AWAY
    spent = missions_left(state, agency, shell) == 0 and not flights.on_station(state, shell)
    return NO_MISSIONS if spent else None


def why_not_call_for_fire(
    state: MissionState, unit: Unit, agency: Agency, shell: Shell, place: int
) -> Refusal | None:
    refusal = why_not_call_at_all(state, unit, agency, shell)
    return refusal or _why_not_call_on(state, unit, agency, shell, place)


def _why_not_call_on(
    state: MissionState, unit: Unit, agency: Agency, shell: Shell, place: int
) -> Refusal | None:
    if shell is Shell.ILLUM:
        return None if place in state.terrain.ground else FACE_DOWN
    if shell is Shell.FPF:
        return None if place in _fpf_to_call(state, agency) else OFF_THE_FPF
    if not (layout.exists(state, place) and sight.sees(state, unit, place)):
        return UNSEEN
    return _why_not_shell(state, shell, place)


def _fpf_to_call(state: MissionState, agency: Agency) -> list[int]:
    defences = state.defences
    return [defences.fpf[agency.id]] if agency.id in defences.fpf and agency.id not in defences.firing else []


def _why_not_shell(state: MissionState, shell: Shell, place: int) -> Refusal | None:
    if shell is Shell.WP:
        return ON_FRIENDS if state.units_at(place, True) and not state.units_at(place, False) else None
    if not (lines.holds_opponents(state, place, True) or _is_in_a_vehicles_way(state, place)):
        return NO_TARGET
    return marks.UNMARKED if shell in _BY_AIR and marks.mark_for(state, place) is None else None


def _is_in_a_vehicles_way(state: MissionState, place: int) -> bool:
    """7.16.1: an empty card may be shelled if a Spotted vehicle could drive straight into it."""
    card = state.terrain.card(place) if state.census().vehicles else None
    if card is None or card.going is Going.NO or state.units_at(place):
        return False
    beside = [unit for near in places.neighbours(place) for unit in state.units_at(near, False)]
    return any(unit.is_vehicle and unit.spotted for unit in beside)


def fire_targets(state: MissionState, unit: Unit, agency: Agency, shell: Shell) -> list[int]:
    if why_not_call_at_all(state, unit, agency, shell) is not None:
        return []
    if shell is Shell.ILLUM:
        return list(state.terrain.ground)
    if shell is Shell.FPF:
        return _fpf_to_call(state, agency)
    return [
        place for place in sight.places_in_sight(state, unit) if _why_not_shell(state, shell, place) is None
    ]


def has_fire_target(state: MissionState, unit: Unit, agency: Agency, shell: Shell) -> bool:
    """Whether `fire_targets` would list any."""
    if shell in _UNOBSERVED or state.census().vehicles:
        return bool(fire_targets(state, unit, agency, shell))
    if why_not_call_at_all(state, unit, agency, shell) is not None:
        return False
    cards = (*places.rays(unit.place, VERY_LONG), unit.place) if shell is Shell.WP else state.census().theirs
    return any(_why_not_call_on(state, unit, agency, shell, place) is None for place in cards)


def call_modifiers(state: MissionState, unit: Unit, agency: Agency, place: int) -> dict[str, int]:
    return {"experience": unit.experience.modifier, "registered": _registration(state, agency.id, place)}


def _registration(state: MissionState, agency: str, place: int) -> int:
    """7.16.5"""
    return state.scenario.constants.fire.registered_cards if state.registered.get(agency) == place else 0


def call_for_fire(
    state: MissionState, unit: Unit, agency: Agency, shell: Shell, place: int, exhort: bool = False
) -> bool:
    """7.16.3. True if a mission is on its way, even a short one."""
    mission = fire_mission(agency, shell)
    assert mission is not None
    if exhort:
        attempt = draws.exhortation(state, PURPOSE, unit, Mark.BURST)
    else:
        modifiers = call_modifiers(state, unit, agency, place)
        attempt = draws.attempt(
            state, PURPOSE, unit, Mark.BURST, draws_for(agency, shell)[unit.type.id], modifiers
        )
    barrage = Barrage(place, mission.vof, shell, agency.id, friendly=True)
    on_station = flights.on_station(state, shell)
    if not _send(state, unit, attempt, barrage):
        return False
    if not on_station:
        expend(state, agency, shell)
    if attempt.shows(Mark.SHORT) or shell in (Shell.ILLUM, Shell.FPF):
        return True
    if mission.cards > 1:
        state.push(spread.Spread(barrage, mission.cards - 1, optional=False))
    elif agency.battalion and attempt.shows(Mark.TRIPLE_BURST):
        state.push(spread.Spread(barrage, state.scenario.constants.fire.battalion_cards, optional=True))
    return True


def enemy_barrage(state: MissionState, spotter: Unit, place: int, active: bool = True) -> None:
    """8.10: a new spotter's first mission needs no draw, and a package's is already falling."""
    _place(state, spotter, _enemy_fire(state, spotter, place, active), short=False)
    _count_enemy_mission(state, spotter)


def enemy_call_for_fire(state: MissionState, spotter: Unit, place: int) -> bool:
    """8.10: the mission's draw already allows for experience."""
    base = state.scenario.enemy.spotters[spotter.type.id].draw
    modifiers = {
        "leader": int(draws.is_led(state, spotter)),
        "registered": _registration(state, spotter.type.id, place),
    }
    attempt = draws.attempt(state, PURPOSE, spotter, Mark.BURST, base, modifiers)
    if not _send(state, spotter, attempt, _enemy_fire(state, spotter, place, active=False)):
        return False
    _count_enemy_mission(state, spotter)
    return True


def _enemy_fire(state: MissionState, spotter: Unit, place: int, active: bool) -> Barrage:
    value = state.scenario.enemy.spotters[spotter.type.id].vof
    return Barrage(place, value, Shell.HE, spotter.type.id, friendly=False, active=active)


def _count_enemy_mission(state: MissionState, spotter: Unit) -> None:
    state.change(spotter, missions=max(0, state.units[spotter.id].missions - 1))


def _send(state: MissionState, observer: Unit, attempt: draws.Attempt, barrage: Barrage) -> bool:
    short = attempt.shows(Mark.SHORT)
    if short:
        barrage = msgspec.structs.replace(barrage, place=_short_fall(state, observer, barrage))
    elif not attempt.successes:
        return False
    _place(state, observer, barrage, short)
    return True


def _short_fall(state: MissionState, observer: Unit, barrage: Barrage) -> int:
    """7.16.4: one card nearer the observer; or else beside him, or beside an air strike's mark."""
    place = barrage.place
    if barrage.shell is Shell.AIR:
        place = marks.mark_for(state, place) or place
    elif place != observer.place and barrage.shell is not Shell.GUNSHIPS:
        nearer = places.towards(place, observer.place)
        return nearer if layout.exists(state, nearer) else place
    return draws.choose(state, "short round", layout.cards_around(state, place) or [place])


def _light_up(state: MissionState, observer: Unit, barrage: Barrage) -> None:
    """7.16.3: illumination needs no Pending marker."""
    agency = next(each for each in state.scenario.agencies if each.id == barrage.agency)
    flares = state.scenario.constants.night
    light.illuminate(state, barrage.place, flares.mortar if agency.net is Net.MTR_FD else flares.artillery)
    state.record("illumination", unit=observer.id, place=places.name(barrage.place))


def _place(state: MissionState, observer: Unit, barrage: Barrage, short: bool) -> None:
    if barrage.shell is Shell.GUNSHIPS:
        flights.send(state, barrage.agency, barrage.place, short)
        return
    if not short and barrage.shell is not Shell.AIR:
        state.registered[barrage.agency] = barrage.place
    if barrage.shell is Shell.ILLUM:
        _light_up(state, observer, barrage)
        return
    state.barrages.append(barrage)
    state.record(
        "fire_mission",
        unit=observer.id,
        friendly=barrage.friendly,
        agency=barrage.agency,
        shell=barrage.shell.value,
        value=barrage.value,
        place=places.name(barrage.place),
        short=short,
        active=barrage.active,
    )


def update_fire_missions(state: MissionState) -> None:
    """3.7.1: last turn's fire lifts, and what was pending falls."""
    for barrage in state.barrages:
        kind = "barrage_lifts" if barrage.active else "barrage_falls"
        state.record(kind, place=places.name(barrage.place), shell=barrage.shell.value, value=barrage.value)
    state.barrages = [
        msgspec.structs.replace(each, active=True) for each in state.barrages if not each.active
    ]
