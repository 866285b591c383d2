"""The moments at which supply is checked, and its markers come and go (10.4-10.7, 10.9)."""

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import cities, special, surrender
from fof.games.nato.campaign.verbs import SUPPLY
from fof.games.nato.decisions import DONE, NO_SUCH_HEX, PASS, Question, hex_actions, typed_hex
from fof.games.nato.movement import interception
from fof.games.nato.scenario.terms import NATO, SIDES, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.supply import points, tracing
from fof.games.nato.units import DISRUPTED, NO_COMBAT_SUPPLY, NO_MOVEMENT_SUPPLY, ON_TRAIN, UNFUNDED, Unit
from fof.hexes.sets import HexSet, first, only


def hq_supply_phase(state: NatoState, side: int) -> None:
    """10.4. Sea supply costs nothing, so the Baltic Corps always tries it when it has to (10.9.2)."""
    by_sea = []
    for hq in state.hqs(side):
        supplied = tracing.hq_can_trace(state, hq)
        state.unmark(hq.id, UNFUNDED)
        if supplied and points.needs_a_point(state, hq):
            state.mark(hq.id, UNFUNDED)
        elif not supplied and hq.counter.marine and hq.bit & sea_supply_coast(state):
            by_sea.append(hq)
        else:
            _set_supply(state, hq, NO_MOVEMENT_SUPPLY, supplied)
    for hq in by_sea:
        sunk = interception.intercepted(state, side, hq.hex, "sea supply")
        _set_supply(state, hq, NO_MOVEMENT_SUPPLY, not sunk)
    state.push(SupplyFronts(side), do(_starve_unfunded, side))


def _starve_unfunded(state: NatoState, side: int) -> None:
    for hq in state.hqs(side):
        if hq.has(UNFUNDED):
            _set_supply(state, hq, NO_MOVEMENT_SUPPLY, False)


class SupplyFronts(Question):
    """10.8.2."""

    def prompt(self, state: NatoState) -> str:
        left = state.campaign.supply_points
        return f"Each Front HQ needs a supply point, or is out of supply this turn. Points left: {left}."

    def choices(self, state: NatoState) -> list[Action]:
        hqs = [hq for hq in state.hqs(self.side) if hq.has(UNFUNDED)]
        return (
            [*[Action(SUPPLY, hq.name) for hq in hqs], DONE] if hqs and state.campaign.supply_points else []
        )

    def choose(self, state: NatoState, action: Action) -> None:
        if action.declines:
            return
        hq = state.named(action.target)
        state.campaign.supply_points -= 1
        state.record("front supplied", unit=hq.name, left=state.campaign.supply_points)
        state.unmark(hq.id, UNFUNDED)
        _set_supply(state, hq, NO_MOVEMENT_SUPPLY, True)
        state.push(self)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != SUPPLY:
            return None
        return Refusal("10.8.2", "a point goes to a Front HQ that can trace supply, and has not had one")


def sea_supply_coast(state: NatoState) -> HexSet:
    """The Baltic coast, and the North Sea's once NATO is out of Denmark (10.9.2.1)."""
    regions = state.board.regions
    holding_out = surrender.cities_of(state, Nation.DENMARK) & cities.controlled(state, NATO)
    if surrender.has_surrendered(state, Nation.DENMARK) and not holding_out:
        return state.board.coastal & (regions.baltic | regions.north_sea)
    return state.board.coastal & regions.baltic


def movement_supply_segment(state: NatoState, side: int) -> None:
    """10.5.1, and then the one resupply operation of 10.7."""
    for unit in _combat_units(state, side):
        _set_supply(state, unit, NO_MOVEMENT_SUPPLY, tracing.has_movement_supply(state, unit))
    state.push(Resupply(side))


def recovery_phase(state: NatoState, side: int) -> None:
    """Disruption wears off, and marked units try again for supply (10.5.2, 10.6, 10.7.2)."""
    state.unmark_all(DISRUPTED, side)
    for unit in _combat_units(state, side):
        if unit.has(NO_MOVEMENT_SUPPLY) and tracing.has_movement_supply(state, unit):
            _set_supply(state, unit, NO_MOVEMENT_SUPPLY, True)
        if unit.has(NO_COMBAT_SUPPLY) and _draws_combat_supply(state, unit):
            _set_supply(state, unit, NO_COMBAT_SUPPLY, True)
    if any(unit.bit & state.resupplied and unit.has(NO_COMBAT_SUPPLY) for unit in state.units_of(side)):
        state.push(Rearm(side, hex=first(state.resupplied)))


def check_combat_supply(state: NatoState, unit_ids: list[int] | tuple[int, ...]) -> None:
    """After a battle or an artillery strike, for the units that took part (10.6)."""
    for unit_id in unit_ids:
        unit = state.units[unit_id]
        if unit.on_map and not unit.counter.is_hq:
            dropped = unit.side == state.phasing and unit.bit & state.resupplied != 0
            _set_supply(state, unit, NO_COMBAT_SUPPLY, dropped or _draws_combat_supply(state, unit))


def lift_resupply_marker(state: NatoState, side: int) -> None:
    """At the end of the side's Combat Phase (10.7.2)."""
    state.resupplied = 0


def _draws_combat_supply(state: NatoState, unit: Unit) -> bool:
    """While surprised, NATO draws ammunition only in West Berlin (35.7)."""
    if unit.side == NATO and special.surprised(state) and unit.hex != state.board.west_berlin:
        return False
    return tracing.has_combat_supply(state, unit)


def _combat_units(state: NatoState, side: int) -> list[Unit]:
    return [unit for unit in state.units_of(side) if not unit.counter.is_hq]


def _set_supply(state: NatoState, unit: Unit, marker: int, supplied: bool) -> None:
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


def hexes_in_need(state: NatoState, side: int) -> HexSet:
    """The hexes of combat units that lack supply of either kind, or would after an attack from there."""
    front = state.board.grid.adjacent(state.occupied(1 - side) | cities.garrisoned(state, 1 - side))
    hexes = 0
    for unit in _combat_units(state, side):
        wants_ammunition = unit.has(NO_COMBAT_SUPPLY) or unit.bit & front != 0
        if unit.has(NO_MOVEMENT_SUPPLY) or (wants_ammunition and not _draws_combat_supply(state, unit)):
            hexes |= unit.bit
    return hexes


class Resupply(Question):
    def prompt(self, state: NatoState) -> str:
        return "You may fly supplies to one hex. Only the supplies are at risk."

    def choices(self, state: NatoState) -> list[Action]:
        return [*hex_actions(state, "resupply", hexes_in_need(state, self.side)), PASS]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.declines:
            return
        hex_ = state.board.hex(action.target)
        if interception.intercepted(state, self.side, hex_, "resupply"):
            return
        state.resupplied = only(hex_)
        state.record("resupplied", side=SIDES[self.side], hex=action.target)
        for unit in state.units_at(hex_, self.side):
            if not unit.counter.is_hq:  # 10.7.3
                _set_supply(state, unit, NO_MOVEMENT_SUPPLY, True)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != "resupply":
            return None
        if typed_hex(state, action.target) is None:
            return NO_SUCH_HEX
        return Refusal("10.7", "no combat unit of yours in that hex is short of supply")


class Rearm(Question):
    def prompt(self, state: NatoState) -> str:
        number = state.board.number(self.hex)
        return (
            f"Rearm the units in {number} now, or pass and keep the supplies for after this turn's battles?"
        )

    def choices(self, state: NatoState) -> list[Action]:
        return [Action("rearm"), PASS]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.declines:
            return
        state.resupplied = 0
        for unit in state.units_at(self.hex, self.side):
            _set_supply(state, unit, NO_COMBAT_SUPPLY, True)
