"""Carrying assets, ammunition and casualties (5.1.6), and evacuation (5.1.7)."""

from typing import Final, TypeVar

from msgspec.structs import replace

from fof.games.fields_of_fire import piles, places, score
from fof.games.fields_of_fire.fire import ammunition
from fof.games.fields_of_fire.pieces import Task, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind, Asset, SpecialRule
from fof.games.fields_of_fire.terrain import layout

T = TypeVar("T")

CASUALTY: Final = "casualty"
EVERYTHING: Final = "all"
_CHARGE: Final = Asset.DEMOLITION_CHARGE


def without(items: tuple[T, ...], item: T, count: int = 1) -> tuple[T, ...]:
    left = list(items)
    for _ in range(count):
        left.remove(item)
    return tuple(left)


def ammo_capacity(state: MissionState, unit: Unit, kind: AmmoKind) -> int:
    return unit.steps * state.scenario.constants.movement.ammo_per_step[kind]


def ammo_carried(unit: Unit, kind: AmmoKind) -> int:
    return unit.cargo.count(kind) + (unit.ammo if unit.type.ammo is kind else 0)


def ammo_kinds(unit: Unit) -> list[AmmoKind]:
    own = (unit.type.ammo,) if unit.ammo and unit.type.ammo is not None else ()
    return list(dict.fromkeys(own + unit.cargo))


def room_for_assets(state: MissionState, unit: Unit) -> int:
    capacity = unit.steps * state.scenario.constants.movement.assets_per_step
    return capacity - len(unit.assets) + unit.assets.count(_CHARGE) - len(unit.radios)


def room_for(state: MissionState, unit: Unit, asset: Asset) -> int:
    """5.1.6A: demolition charges are carried besides all else."""
    if asset is not _CHARGE:
        return room_for_assets(state, unit)
    return unit.steps * state.scenario.constants.movement.charges_per_step - unit.assets.count(asset)


def room_for_ammo(state: MissionState, unit: Unit, kind: AmmoKind) -> int:
    """5.1.6A: a unit carries casualties, or ammunition of one kind."""
    other_kind = (unit.ammo and unit.type.ammo not in (kind, None)) or unit.cargo.count(kind) < len(
        unit.cargo
    )
    if unit.casualties or other_kind:
        return 0
    return ammo_capacity(state, unit, kind) - ammo_carried(unit, kind)


def room_for_casualties(unit: Unit) -> int:
    return 0 if unit.ammo or unit.cargo else unit.steps - unit.casualties


def is_overloaded(state: MissionState, unit: Unit) -> bool:
    if unit.overloaded is None:
        unit.overloaded = _carries_too_much(state, unit)
    return unit.overloaded


def _carries_too_much(state: MissionState, unit: Unit) -> bool:
    if room_for_assets(state, unit) < 0 or unit.casualties > unit.steps:
        return True
    if _CHARGE in unit.assets and room_for(state, unit, _CHARGE) < 0:
        return True
    if not (unit.ammo or unit.cargo):
        return False
    kinds = ammo_kinds(unit)
    if unit.casualties or len(kinds) > 1:
        return True
    return any(ammo_carried(unit, kind) > ammo_capacity(state, unit, kind) for kind in kinds)


def is_weighed_down(unit: Unit) -> bool:
    """5.1.6E: Pinned or Paralyzed, with assets or casualties."""
    shaken = unit.pinned or unit.paralyzed
    return shaken and bool(unit.assets or unit.radios or unit.casualties)


def shed_excess(state: MissionState, unit: Unit) -> Unit:
    """Leave behind what a unit that must move cannot take (5.1.6E, 8.11)."""
    if is_weighed_down(unit) or is_overloaded(state, unit):
        unit = piles.drop_load(state, unit)
    kind = unit.type.ammo
    if kind is not None and unit.ammo > ammo_capacity(state, unit, kind):
        unit = put_down(state, unit, kind.value, unit.ammo - ammo_capacity(state, unit, kind))
    return unit


def is_laden(unit: Unit) -> bool:
    """With things that it may drop. A vehicle has to be unloaded (10.2.2)."""
    if unit.type.vehicle is not None:
        return False
    return bool(unit.assets or unit.radios or unit.ammo or unit.cargo or unit.casualties)


def items_carried(unit: Unit) -> list[str]:
    """A word for each kind of thing that a unit has."""
    words = [*equipment(unit), *(kind.value for kind in ammo_kinds(unit))]
    return [*words, CASUALTY] if unit.casualties else words


def equipment(unit: Unit) -> list[str]:
    """A word for each kind of asset that a unit has. A radio or phone goes by its net."""
    words = [asset.value for asset in unit.assets] + [radio.net.value for radio in unit.radios]
    return list(dict.fromkeys(words))


def count_carried(unit: Unit, item: str) -> int:
    if item == CASUALTY:
        return unit.casualties
    ammo = sum(ammo_carried(unit, kind) for kind in ammo_kinds(unit) if kind.value == item)
    assets = sum(asset.value == item for asset in unit.assets)
    return ammo + assets + sum(radio.net.value == item for radio in unit.radios)


def hand_over(state: MissionState, giver: Unit, taker: Unit, item: str) -> None:
    """Pass one asset, radio or phone from unit to unit."""
    for asset in giver.assets:
        if asset.value == item:
            state.change(giver, assets=without(giver.assets, asset))
            state.change(taker, assets=(*state.units[taker.id].assets, asset))
            return
    radio = next(radio for radio in giver.radios if radio.net.value == item)
    state.change(giver, radios=without(giver.radios, radio))
    state.change(taker, radios=(*state.units[taker.id].radios, radio))


def put_down(state: MissionState, unit: Unit, item: str, count: int = 1) -> Unit:
    """5.1.6B: free, at any time."""
    state.record("dropped", unit=unit.id, item=item, count=count, place=places.name(unit.place))
    if item == CASUALTY:
        piles.drop_casualties(state, unit, count)
        return state.change(unit, casualties=unit.casualties - count)
    for kind in ammo_kinds(unit):
        if kind.value == item:
            return _put_down_ammo(state, unit, kind, count)
    assets = tuple(asset for asset in unit.assets if asset.value == item)[:count]
    radios = tuple(radio for radio in unit.radios if radio.net.value == item)[:count]
    piles.drop(state, unit.place, unit.cover, assets=assets, radios=radios)
    if assets:
        return state.change(unit, assets=without(unit.assets, assets[0], count))
    return state.change(unit, radios=without(unit.radios, radios[0], count))


def _put_down_ammo(state: MissionState, unit: Unit, kind: AmmoKind, count: int) -> Unit:
    piles.drop(state, unit.place, unit.cover, ammo=(kind,) * count)
    from_cargo = min(count, unit.cargo.count(kind))
    state.change(unit, cargo=without(unit.cargo, kind, from_cargo))
    if count > from_cargo:
        ammunition.spend(state, state.units[unit.id], count - from_cargo)
    return state.units[unit.id]


def items_in_reach(state: MissionState, unit: Unit) -> list[str]:
    """A word for each kind of thing in a unit's area for which it has room, its own ammunition first."""
    if not state.piles:
        return []
    pile = piles.pile_at(state, unit.place, unit.cover)
    kinds = sorted(dict.fromkeys(pile.ammo), key=lambda kind: kind is not unit.type.ammo)
    words = [kind.value for kind in kinds if room_for_ammo(state, unit, kind) > 0]
    if pile.casualties and room_for_casualties(unit) > 0:
        words.append(CASUALTY)
    if room_for_assets(state, unit) > 0:
        words += [radio.net.value for radio in pile.radios]
    words += [asset.value for asset in pile.assets if room_for(state, unit, asset) > 0]
    return list(dict.fromkeys(words))


def can_pick_up(state: MissionState, unit: Unit) -> bool:
    """Whether `items_in_reach` would list any."""
    pile = piles.pile_at(state, unit.place, unit.cover)
    for asset in pile.assets:
        if room_for(state, unit, asset) > 0:
            return True
    for kind in set(pile.ammo):
        if room_for_ammo(state, unit, kind) > 0:
            return True
    if pile.casualties and room_for_casualties(unit) > 0:
        return True
    return bool(pile.radios) and room_for_assets(state, unit) > 0


def pick_up(state: MissionState, unit: Unit, item: str) -> Unit:
    """4.2.2h: take as much of `item`, or of everything, as there is room for."""
    for word in items_in_reach(state, unit) if item == EVERYTHING else [item]:
        count = 0
        while word in items_in_reach(state, state.units[unit.id]):
            _take_one(state, state.units[unit.id], word)
            count += 1
        if count:
            state.record("picked_up", unit=unit.id, item=word, count=count)
    return state.change(unit, exposed=True)


def _take_one(state: MissionState, unit: Unit, item: str) -> None:
    pile = piles.pile_at(state, unit.place, unit.cover)
    kind = next((kind for kind in pile.ammo if kind.value == item), None)
    asset = next((asset for asset in pile.assets if asset.value == item), None)
    if item == CASUALTY:
        piles.put_pile(state, replace(pile, casualties=pile.casualties - 1))
        state.change(unit, casualties=unit.casualties + 1)
    elif kind is not None:
        piles.put_pile(state, replace(pile, ammo=without(pile.ammo, kind)))
        if kind is unit.type.ammo:
            ammunition.resupply(state, unit, 1)
        else:
            state.change(unit, cargo=(*unit.cargo, kind))
    elif asset is not None:
        piles.put_pile(state, replace(pile, assets=without(pile.assets, asset)))
        state.change(unit, assets=(*unit.assets, asset))
    else:
        radio = next(radio for radio in pile.radios if radio.net.value == item)
        piles.put_pile(state, replace(pile, radios=without(pile.radios, radio)))
        state.change(unit, radios=(*unit.radios, radio))


def pick_up_casualty(state: MissionState, unit: Unit) -> Unit:
    """A Litter Team of either side takes up one of its own casualties, if it has room (3.5.2)."""
    pile = piles.pile_at(state, unit.place, unit.cover)
    lying = pile.casualties if unit.friendly else pile.enemy_casualties
    if not lying or room_for_casualties(unit) <= 0:
        return unit
    piles.drop_casualties(state, unit, -1)
    state.record("picked_up", unit=unit.id, item=CASUALTY, count=1)
    return state.change(unit, casualties=unit.casualties + 1)


def evacuate(state: MissionState) -> None:
    """5.1.7: casualties at the collection point leave the map. Their bearers put them down unasked."""
    if state.controls.ccp is not None:
        _evacuate_from(state, state.controls.ccp)
    if state.scenario.has(SpecialRule.EVACUATION_FROM_STAGING):
        for place in layout.staging_places(state):
            _evacuate_from(state, place)


def _evacuate_from(state: MissionState, place: int) -> None:
    count = 0
    for unit in state.units_at(place, True):
        if unit.casualties:
            count += unit.casualties
            state.change(unit, casualties=0)
    for pile in [pile for pile in state.piles if pile.place == place and pile.casualties]:
        count += pile.casualties
        piles.put_pile(state, replace(pile, casualties=0))
    if count:
        state.record("evacuated", place=places.name(place), count=count)
        score.award(state, Task.EVACUATION, count)
