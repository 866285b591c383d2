"""HQ reconstitution: a lost HQ is rebuilt (29.8)."""

from fof.core.action import Action, Refusal
from fof.games.nato import cities, forces, headquarters, stacking
from fof.games.nato.decisions import NO_SUCH_HEX, PASS, Question, hex_actions, typed_hex
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.units import Unit
from fof.hexes.sets import HexSet, has


def rebuild_hqs(state: NatoState) -> None:
    """Offer each HQ that is due back. One that has nowhere to go, or is held back, waits a turn."""
    due = [state.units[unit_id] for unit_id, turn in sorted(state.returning.items()) if turn <= state.turn]
    state.push(*[RebuildHq(hq.side, hq.id) for hq in due])


def rebuilding_sites(state: NatoState, hq: Unit) -> HexSet:
    """The supplied free cities that no enemy unit adjoins."""
    sites = cities.free(state, hq.side) & tracing.supplied_cities(state, hq.side)
    sites &= ~state.board.grid.adjacent(state.occupied(1 - hq.side))
    return sites & headquarters.theater(state, hq.counter) & ~stacking.full_hexes(state, hq)


class RebuildHq(Question):
    def prompt(self, state: NatoState) -> str:
        return f"In which city is the {state.units[self.unit].name} HQ rebuilt?"

    def choices(self, state: NatoState) -> list[Action]:
        return [*hex_actions(state, "rebuild", rebuilding_sites(state, state.units[self.unit])), PASS]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.declines:
            return
        del state.returning[self.unit]
        forces.place(state, self.unit, state.board.hex(action.target))
        state.record("rebuilt", unit=state.units[self.unit].name, hex=action.target)

    def refusal(self, state: NatoState, action: Action) -> Refusal | None:
        if action.kind != "rebuild":
            return None
        hex_ = typed_hex(state, action.target)
        if hex_ is None:
            return NO_SUCH_HEX
        hq = state.units[self.unit]
        if not has(headquarters.theater(state, hq.counter), hex_):
            return Refusal("29.8", "that hex is outside the HQ's theater")
        elsewhere = Refusal("29.8", "an HQ returns to a supplied free city that no enemy unit adjoins")
        return stacking.why_not_stack(state, hq, hex_) or elsewhere
