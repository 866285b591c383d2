"""The order of strikes (20.0): the Offensive Strike Phase, and NATO's defensive strikes."""

from fof.core.steps import do
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.state import NatoState
from fof.games.nato.strikes.air import PlotAirStrikes
from fof.games.nato.strikes.artillery import FireArtillery
from fof.games.nato.strikes.gas import chemical_segment
from fof.games.nato.strikes.nuclear import NuclearStrikes
from fof.games.nato.strikes.resolution import ResolveStrikes
from fof.games.nato.units import STRUCK


def strike_phase(state: NatoState, side: int) -> None:
    """20.1."""
    state.push(
        NuclearStrikes(side),
        do(_end_segment),
        do(chemical_segment, side),
        PlotAirStrikes(side),
        ResolveStrikes(side),
        do(_end_segment),
        FireArtillery(side),
        do(_end_segment),
    )


def defensive_strikes(state: NatoState, attacker: int) -> None:
    """20.2, 25.1.3. The Pact has nothing of the kind."""
    if attacker == WP:
        objective = state.combat.current().hex
        state.push(
            NuclearStrikes(NATO, hex=objective),
            PlotAirStrikes(NATO, hex=objective),
            ResolveStrikes(NATO),
            do(_end_segment),
        )


def _end_segment(state: NatoState) -> None:
    state.unmark_all(STRUCK)
    record = state.strikes
    record.struck = 0
    record.first_volley = record.airfields_gassed = record.raided = False
