"""Concentrated fire (7.11)."""

from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws
from fof.games.fields_of_fire.fire import ammunition, targets
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain.cover import occupants
from fof_decks import Mark

PURPOSE: Final = "concentrate"

NOT_FIRING: Final = Refusal("7.11.1", "it is not exerting a VOF")
NOT_FIRING_THERE: Final = Refusal("6.3.2", "its VOF is not on that unit's card")
SHORT_OF_AMMO: Final = Refusal("7.18.4", "it lacks the extra point of ammunition")


def why_not_take_aim(unit: Unit) -> Refusal | None:
    return targets.why_not_fight(unit) or (NOT_FIRING if unit.target is None else None)


def why_not_concentrate_at_all(state: MissionState, unit: Unit) -> Refusal | None:
    refusal = why_not_take_aim(unit)
    if refusal is not None:
        return refusal
    due = ammunition.ammo_due(state, unit)
    return SHORT_OF_AMMO if due and not ammunition.has_ammo(state, unit, due + 1) else None


def why_not_concentrate(state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
    return why_not_concentrate_at_all(state, unit) or _why_not_target(state, unit, target)


def _why_not_target(state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
    if target.is_vehicle:
        return targets.ARMOURED
    for fire in state.fire.get(target.place, ()):
        if fire.source == unit.id:
            return targets.why_not_target(state, unit, target)
    return NOT_FIRING_THERE


def concentration_targets(state: MissionState, unit: Unit) -> list[Unit]:
    """One unit for each cover marker, and one that stands for all those in the open."""
    if why_not_concentrate_at_all(state, unit) is not None:
        return []
    return targets.one_of_each(state, unit, _why_not_target, open_as_one=True)


def concentration_modifiers(state: MissionState, unit: Unit) -> dict[str, int]:
    """7.11.2"""
    tripod = state.scenario.constants.fire.tripod_cards if unit.weapon.tripod else 0
    return {**draws.modifiers_for(state, unit), "tripod": tripod}


def concentrate(state: MissionState, unit: Unit, target: Unit, exhort: bool = False) -> bool:
    if exhort:
        attempt = draws.exhortation(state, PURPOSE, unit, Mark.CROSSHAIRS)
    else:
        attempt = draws.attempt(
            state, PURPOSE, unit, Mark.CROSSHAIRS, None, concentration_modifiers(state, unit)
        )
    if attempt.shows(Mark.JAM) and ammunition.fires_heavy_weapon(unit) and not unit.is_vehicle:
        ammunition.jam(state, unit)
        return False
    if not attempt.successes:
        return False
    if target.cover is None:
        in_open = [
            other
            for other in occupants(state, target.place, None)
            if other.friendly is target.friendly and not other.is_vehicle
        ]
        target = draws.choose(state, "concentrated fire target", in_open)
    value = state.scenario.constants.fire.concentrated_fire
    targets.place_attack(state, unit, target, False, value, attempt.successes >= draws.CRITICAL)
    return True
