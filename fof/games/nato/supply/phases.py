"""The moments at which supply is checked in a player turn (10.4, 10.5, 10.8, 10.9)."""

from fof.core.action import Action, Refusal
from fof.core.steps import do
from fof.games.nato import surrender
from fof.games.nato.campaign.verbs import SUPPLY
from fof.games.nato.decisions import DONE, Question
from fof.games.nato.movement import interception
from fof.games.nato.state import NatoState
from fof.games.nato.supply import points, tracing
from fof.games.nato.supply.markers import combat_units, draws_combat_supply, set_supply
from fof.games.nato.supply.resupply import Rearm, Resupply
from fof.games.nato.units import DISRUPTED, NO_COMBAT_SUPPLY, NO_MOVEMENT_SUPPLY, UNFUNDED
from fof.hexes.sets import HexSet, first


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
            set_supply(state, hq, NO_MOVEMENT_SUPPLY, supplied)
    for hq in by_sea:
        sunk = interception.intercepted(state, side, hq.hex, "sea supply")
        set_supply(state, hq, NO_MOVEMENT_SUPPLY, not sunk)
    state.push(SupplyFronts(side), do(_starve_unfunded, side))


def _starve_unfunded(state: NatoState, side: int) -> None:
    for hq in state.hqs(side):
        if hq.has(UNFUNDED):
            set_supply(state, hq, NO_MOVEMENT_SUPPLY, False)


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
        set_supply(state, hq, NO_MOVEMENT_SUPPLY, True)
        state.push(self)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != SUPPLY:
            return None
        return Refusal("10.8.2", "a point goes to a Front HQ that can trace supply, and has not had one")


def sea_supply_coast(state: NatoState) -> HexSet:
    """The Baltic coast, and the North Sea's once NATO is out of Denmark (10.9.2.1)."""
    regions = state.board.regions
    if surrender.nato_is_out_of_denmark(state):
        return state.board.coastal & (regions.baltic | regions.north_sea)
    return state.board.coastal & regions.baltic


def movement_supply_segment(state: NatoState, side: int) -> None:
    """10.5.1, and then the one resupply operation of 10.7."""
    for unit in combat_units(state, side):
        set_supply(state, unit, NO_MOVEMENT_SUPPLY, tracing.has_movement_supply(state, unit))
    state.push(Resupply(side))


def recovery_phase(state: NatoState, side: int) -> None:
    """Disruption wears off, and marked units try again for supply (10.5.2, 10.6, 10.7.2)."""
    state.unmark_all(DISRUPTED, side)
    for unit in combat_units(state, side):
        if unit.has(NO_MOVEMENT_SUPPLY) and tracing.has_movement_supply(state, unit):
            set_supply(state, unit, NO_MOVEMENT_SUPPLY, True)
        if unit.has(NO_COMBAT_SUPPLY) and draws_combat_supply(state, unit):
            set_supply(state, unit, NO_COMBAT_SUPPLY, True)
    if any(unit.bit & state.resupplied and unit.has(NO_COMBAT_SUPPLY) for unit in state.units_of(side)):
        state.push(Rearm(side, hex=first(state.resupplied)))
