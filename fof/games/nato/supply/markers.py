"""Placing and lifting the out-of-supply markers (10.5, 10.6)."""

from fof.games.nato import special
from fof.games.nato.scenario.terms import NATO
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import NO_COMBAT_SUPPLY, NO_MOVEMENT_SUPPLY, ON_TRAIN, Unit


def set_supply(state: NatoState, unit: Unit, marker: int, supplied: bool) -> None:
    if supplied != unit.has(marker):
        return
    if supplied:
        state.unmark(unit.id, marker)
    else:
        state.mark(unit.id, marker)
        if marker == NO_MOVEMENT_SUPPLY:
            state.unmark(unit.id, ON_TRAIN)  # 13.5
    kind = "HQ" if unit.counter.is_hq else "combat" if marker == NO_COMBAT_SUPPLY else "movement"
    state.record("supply", unit=unit.name, hex=state.board.number(unit.hex), supply=kind, supplied=supplied)


def combat_units(state: NatoState, side: int) -> list[Unit]:
    return [unit for unit in state.units_of(side) if not unit.counter.is_hq]


def draws_combat_supply(state: NatoState, unit: Unit) -> bool:
    """While surprised, NATO draws ammunition only in West Berlin (35.7)."""
    if unit.side == NATO and special.surprised(state) and unit.hex != state.board.west_berlin:
        return False
    return tracing.has_combat_supply(state, unit)


def check_combat_supply(state: NatoState, unit_ids: list[int] | tuple[int, ...]) -> None:
    """After a battle or an artillery strike, for the units that took part (10.6)."""
    for unit_id in unit_ids:
        unit = state.units[unit_id]
        if unit.on_map and not unit.counter.is_hq:
            dropped = unit.side == state.phasing and unit.bit & state.resupplied != 0
            set_supply(state, unit, NO_COMBAT_SUPPLY, dropped or draws_combat_supply(state, unit))
