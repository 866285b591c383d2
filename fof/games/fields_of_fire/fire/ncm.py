"""The Net Combat Modifier (6.4)."""

from operator import attrgetter
from typing import Final, NamedTuple

from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.fire import smoke, volume
from fof.games.fields_of_fire.pieces import Attack, Unit, Vof
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import CoverKind
from fof.games.fields_of_fire.terrain import light, sight
from fof.games.fields_of_fire.terrain.cover import cover_of, cover_value, occupants
from fof.games.fields_of_fire.units import steps_in
from fof.games.fields_of_fire.urban import areas
from fof_decks import HIGHEST_NCM, LOWEST_NCM

_SNIPER: Final = Vof.SNIPER
_value_of: Final = attrgetter("value")


class Ncm(NamedTuple):
    vof: Vof
    modifiers: dict[str, int]  # the VOF's own value first, under its name

    @property
    def unlimited(self) -> int:
        return sum(self.modifiers.values())

    @property
    def total(self) -> int:
        return max(LOWEST_NCM, min(HIGHEST_NCM, self.unlimited))


def ncm(state: MissionState, unit: Unit, sniped: bool = False) -> Ncm | None:
    """None if no VOF affects the unit. `sniped` says that a sniper on its card has picked it (7.15)."""
    if unit.is_vehicle:  # 10.5.3
        return None
    if not (unit.mined or unit.trapped or state.attacks or volume.has_vof(state, unit.place)):
        return None
    attacks = [attack for attack in state.attacks if attack.falls_on(unit)]
    threats = _threats(state, unit, attacks, sniped)
    misses = _misses(state, unit.place)
    if threats and state.scenario.urban:
        threats = [_with_upper_story(state, unit, threat) for threat in threats]
    if threats:
        worst = threats[0] if len(threats) == 1 else min(threats, key=lambda threat: threat.unlimited)
    elif misses:
        kind = Vof(next(iter(misses)))
        worst = _threat(kind, misses.pop(kind.value), _dimness(state, unit))  # 7.10.4
    else:
        return None
    shared = {**_protection(state, unit, attacks), **_pressure(state, unit, attacks), **misses}
    return Ncm(worst.vof, {**worst.modifiers, **draws.nonzero(shared)})


def _with_upper_story(state: MissionState, unit: Unit, threat: Ncm) -> Ncm:
    """13.3: heavy weapons and shells tear through upper stories."""
    area = areas.area_of(state, unit)
    upstairs = area is not None and area.kind is CoverKind.ROOM and area.story > 0
    if not upstairs or threat.vof not in (Vof.HEAVY, Vof.INDIRECT_LAY, Vof.INCOMING):
        return threat
    return Ncm(threat.vof, {**threat.modifiers, "upper_story": state.scenario.constants.fire.upper_story})


def _misses(state: MissionState, place: int) -> dict[str, int]:
    """6.2.4: one modifier of each kind, however many attacks missed."""
    values, misses = state.scenario.constants.fire, {}
    if state.blasts and volume.has_demo_miss(state, place):
        misses[Vof.DEMO_MISS.value] = values.demo_miss
    if place in state.misses:
        misses[Vof.GRENADE_MISS.value] = values.grenade_miss
    return misses


def _threat(vof: Vof, value: int, modifiers: dict[str, int]) -> Ncm:
    return Ncm(vof, {vof.value: value, **draws.nonzero(modifiers)})


def _threats(state: MissionState, unit: Unit, attacks: list[Attack], sniped: bool) -> list[Ncm]:
    """Each VOF on the unit, with the modifiers that apply to that kind alone."""
    values, place = state.scenario.constants.fire, unit.place
    fires = [fire for fire in volume.fire_upon(state, unit) if sniped or fire.vof is not _SNIPER]
    if len(fires) > 1 and not (state.visibility or state.scenario.urban):  # so the modifiers are alike
        fires = [min(fires, key=_value_of)]
    threats = [
        _threat(fire.vof, fire.value, _dimness(state, unit, state.units.get(fire.source))) for fire in fires
    ]
    for fire in [each for each in state.mortar_fire if each.indirect and each.place == place]:
        modifiers = {**_dimness(state, unit), "burst": _burst(state, place) * fire.lobbed}
        threats.append(_threat(Vof.INDIRECT_LAY if fire.lobbed else Vof.HEAVY, values.heavy, modifiers))
    for barrage in state.barrages:
        if barrage.active and barrage.place == place:
            modifiers = {"burst": _burst(state, place), "crowding": _crowding(state, unit)}
            threats.append(_threat(Vof.INCOMING, barrage.value, modifiers))
    grenades = [attack.value for attack in attacks if attack.grenade]
    if grenades:
        by_hand = any(attack.grenade and attack.origin == place for attack in attacks)
        threats.append(_threat(Vof.GRENADE, sum(grenades), {"crowding": _crowding(state, unit, by_hand)}))
    if unit.mined:
        threats.append(_threat(Vof.MINES, values.mines, {}))
    if unit.trapped:
        threats.append(_threat(Vof.BOOBY_TRAP if unit.friendly else Vof.CLAYMORE, values.booby_trap, {}))
    return threats


def _dimness(state: MissionState, unit: Unit, firer: Unit | None = None) -> dict[str, int]:
    """What spoils aimed fire, but not shells, grenades or mines (5.4, 9.0)."""
    return {"visibility": light.dimness(state, unit.place, firer), "smoke": smoke.screen_for(state, unit)}


def _burst(state: MissionState, place: int) -> int:
    card = state.terrain.card(place)
    return 0 if card is None else card.burst


def _crowding(state: MissionState, unit: Unit, by_hand: bool = False) -> int:
    """5.3, 5.3.4"""
    cover = cover_of(state, unit)
    if (
        cover is None
        or not unit.under_cover
        or (state.scenario.constants.cover[cover.kind].large and not by_hand)
    ):
        return 0
    steps = steps_in(
        each for each in occupants(state, unit.place, unit.cover) if each.friendly is unit.friendly
    )
    return min(0, state.scenario.constants.fire.crowding_above - steps)


def _protection(state: MissionState, unit: Unit, attacks: list[Attack]) -> dict[str, int]:
    values = state.scenario.constants.fire
    origins, stripped = {unit.place, *volume.origins_into(state, unit.place)}, False
    for attack in attacks:
        origins.add(attack.origin)
        stripped = stripped or attack.critical
    concealment = max([sight.concealment(state, unit.place, origin) for origin in origins])
    return {
        "terrain": 0 if areas.is_urban(state, unit.place) else concealment,  # an area's value is all (13.1)
        "cover": 0 if stripped else cover_value(state, cover_of(state, unit)),
        "pinned": values.pinned_target * unit.pinned,
        "exposed": values.exposed * unit.exposed,
    }


def _pressure(state: MissionState, unit: Unit, attacks: list[Attack]) -> dict[str, int]:
    """6.2.4"""
    return {
        "crossfire": state.scenario.constants.fire.crossfire * volume.is_crossed(state, unit),
        "concentrated_fire": sum([attack.value for attack in attacks if not attack.grenade]),
    }
