"""The targets of grenades and concentrated fire: a stack under cover, or one unit in the open."""

from collections.abc import Callable
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import Attack, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.terrain import sight
from fof.games.fields_of_fire.terrain.cover import occupants
from fof.games.fields_of_fire.vehicle_tables import SOFT_SKINS

PINNED: Final = Refusal("4.2.5", "a Pinned unit takes no combat action")
SHAKEN: Final = Refusal("4.2.5", "a Litter or Paralyzed Team takes no combat action")
OWN_SIDE: Final = Refusal("6.1.1", "that unit is on its own side")
UNSPOTTED: Final = Refusal("8.5", "an Unspotted unit cannot be a target")
ARMOURED: Final = Refusal("10.5", "a vehicle is attacked with hand grenades, or in the vehicle phase")
UNSEEN: Final = Refusal("5.2.1", "it has no line of sight to that unit")

_SHAKEN_TEAMS: Final = (Role.LITTER_TEAM, Role.PARALYZED_TEAM)


def why_not_fight(unit: Unit) -> Refusal | None:
    if unit.pinned:
        return PINNED
    return SHAKEN if unit.role in _SHAKEN_TEAMS else None


def why_not_target(state: MissionState, unit: Unit, target: Unit) -> Refusal | None:
    if target.friendly is unit.friendly:
        return OWN_SIDE
    if not target.spotted:
        return UNSPOTTED
    return None if sight.sees_unit(state, unit, target) else UNSEEN


def stack_of(state: MissionState, target: Unit) -> list[Unit]:
    """All who share an attack on `target`."""
    return [target] if target.cover is None else occupants(state, target.place, target.cover)


def one_of_each(
    state: MissionState,
    unit: Unit,
    why_not: Callable[[MissionState, Unit, Unit], Refusal | None],
    open_as_one: bool = False,
) -> list[Unit]:
    """One allowed opponent for each cover marker, and each of those in the open, or just one of them."""
    found: dict[tuple[int, str | None, str], Unit] = {}
    for other in state.side(not unit.friendly):
        if other.spotted and why_not(state, unit, other) is None:
            found.setdefault(
                (other.place, other.cover, "" if open_as_one or other.cover else other.id), other
            )
    return list(found.values())


def _bearer(state: MissionState, target: Unit, grenade: bool) -> str:
    """10.8.1, 10.8.2: a marker that falls on all of a vehicle's passengers lies on the vehicle."""
    vehicle = state.units[target.aboard].type.vehicle if target.aboard else None
    return target.aboard if vehicle is not None and (grenade or vehicle.kind in SOFT_SKINS) else target.id


def place_attack(
    state: MissionState, unit: Unit, target: Unit, grenade: bool, value: int, critical: bool
) -> None:
    """A critical hit strips a cover marker's benefit, and counts twice in the open (7.10.3, 7.11.4)."""
    in_open = target.cover is None
    attack = Attack(
        grenade=grenade,
        value=2 * value if critical and in_open else value,
        source=unit.id,
        origin=unit.place,
        place=target.place,
        cover=target.cover,
        unit=_bearer(state, target, grenade) if in_open else None,
        critical=critical,
        only_side=target.friendly
        if not in_open and (unit.place, unit.cover) == (target.place, target.cover)
        else None,
    )
    state.attacks.append(attack)
    state.record(
        "grenade_hit" if grenade else "concentrated_fire",
        unit=unit.id,
        targets=[each.id for each in stack_of(state, target) if attack.falls_on(each)],
        place=places.name(target.place),
        value=attack.value,
        critical=critical,
    )
