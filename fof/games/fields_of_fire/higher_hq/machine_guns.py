"""The event that stands in for machine gun ammunition where none is tracked."""

from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import AmmoKind


def toggle_ammunition(state: MissionState, friendly: bool) -> None:
    """Mark one side's machine guns Out of Ammo, and resupply those that were so marked."""
    for unit in state.side(friendly):
        if unit.type.ammo is AmmoKind.MG:
            state.change(unit, out_of_ammo=not unit.out_of_ammo)
            state.record("machine_gun_ammo", unit=unit.id, out=not unit.out_of_ammo)
