"""Reforger (33.3): American equipment that waits on the map for its crews."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.games.nato import forces, special
from fof.games.nato.campaign.verbs import ACTIVATE
from fof.games.nato.decisions import NO_SUCH_UNIT, Question, typed_unit
from fof.games.nato.scenario.terms import NATO, WP, Entry, Mobilization
from fof.games.nato.state import NatoState
from fof.games.nato.strikes.tables import Effect
from fof.games.nato.units import DAMAGED, ELIMINATED, INACTIVE, WAITING, Unit
from fof.hexes.sets import Hex, HexSet, set_of

NOT_A_SITE: Final = Refusal("33.3.1", "that unit is not a Reforger site")
TOO_FEW_STEPS: Final = Refusal("33.3.5", "a two-step unit needs two Reforger steps in one phase")


def is_site(state: NatoState, unit: Unit) -> bool:
    return unit.counter.arrival.entry is Entry.REFORGER and state.units[unit.id].hex == WAITING


def sites(state: NatoState) -> list[Unit]:
    """Each site as a unit standing in its hex. The state keeps it off the map: it is no ground unit."""
    units = [state.units[counter.index] for counter in state.scenario.reforger_counters]
    return [unit.at(unit.counter.arrival.hex) for unit in units if unit.hex == WAITING]


def sites_at(state: NatoState, hex_: Hex) -> list[Unit]:
    units = [state.units[each.index] for each in state.scenario.reforger_counters if each.arrival.hex == hex_]
    return [unit.at(hex_) for unit in units if unit.hex == WAITING]


def site_hexes(state: NatoState) -> HexSet:
    counters = state.scenario.reforger_counters
    return set_of([each.arrival.hex for each in counters if state.units[each.index].hex == WAITING])


def destroy(state: NatoState, site: Unit, cause: str) -> None:
    state.put(Unit(site.counter, ELIMINATED, site.steps))
    _report(state, site, "destroyed", cause)


def lose_captured_sites(state: NatoState) -> None:
    """In the Joint Status Phase, so that NATO has had a turn in which to retake them (33.3.2)."""
    for site in sites(state):
        if site.bit & state.occupied(WP):
            destroy(state, site, "captured")


def suffer(state: NatoState, site: Unit, effect: Effect, cause: str) -> None:
    """An air or artillery strike. Damage twice over costs a step (33.3.3.1, 33.3.5)."""
    if effect is Effect.NONE:
        return
    if effect is Effect.DISRUPTED and not site.has(DAMAGED):
        state.mark(site.id, DAMAGED)
        _report(state, site, "damaged", cause)
    elif site.steps > 1:
        state.put(state.units[site.id].with_steps(site.steps - 1).unmarked(DAMAGED))
        _report(state, site, "reduced to its cadre", cause)
    else:
        destroy(state, site, cause)


def _report(state: NatoState, site: Unit, fate: str, cause: str) -> None:
    state.record("site hit", unit=site.name, hex=state.board.number(site.hex), fate=fate, cause=cause)


def receive_steps(state: NatoState) -> None:
    """33.3.1. Steps for which no equipment is left are ignored (33.3.4)."""
    schedule, turn = state.rules.reforger_steps, special.schedule_turn(state, Mobilization.NATO)
    if 1 <= turn <= len(schedule):
        state.push(ActivateSite(schedule[turn - 1]))


class ActivateSite(Question):
    def __init__(self, points: int) -> None:
        super().__init__(NATO)
        self.points = points

    def prompt(self, state: NatoState) -> str:
        return f"Which Reforger site do you activate? Steps left this turn: {self.points}."

    def choices(self, state: NatoState) -> list[Action]:
        return [Action(ACTIVATE, site.name) for site in sites(state) if site.steps <= self.points]

    def choose(self, state: NatoState, action: Action) -> None:
        unit = state.named(action.target)
        hex_ = unit.counter.arrival.hex
        state.unmark(unit.id, DAMAGED | INACTIVE)
        state.record("reinforcement", unit=unit.name, hex=state.board.number(hex_))
        forces.enter(state, unit.id, hex_)
        if unit.has(DAMAGED):
            forces.disrupt(state, unit.id)
        state.push(ActivateSite(self.points - unit.steps))

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != ACTIVATE:
            return None
        unit = typed_unit(state, action.target)
        if unit is None:
            return NO_SUCH_UNIT
        return TOO_FEW_STEPS if is_site(state, unit) else NOT_A_SITE
