"""Keeping the script's reading of the map from one decision to the next, for as long as it holds good."""

from fof.games.fields_of_fire.state import MissionState
from fof_agents.fields_of_fire.doctrine import Doctrine
from fof_agents.fields_of_fire.ground import Ground


class Survey:
    """It only saves time. Each key lists all that its part reads, so a fresh survey would say the same."""

    def __init__(self, doctrine: Doctrine) -> None:
        self._doctrine = doctrine
        self._ground: Ground | None = None

    def read(self, state: MissionState) -> Ground:
        last = self._ground
        if last is None or state.units != last.state.units or _position(state) != _position(last.state):
            last = self._ground = Ground(state, self._doctrine)
        return last.seen_in(state)


def _position(state: MissionState) -> tuple[object, ...]:
    """All that `Ground` reads, but for the units. The words of an order change none of it."""
    return (
        *(state.scenario, state.attempt, state.turn, state.visibility, state.sky, state.patrol, state.town),
        *(state.away, state.terrain, state.sector, state.controls, state.notes, state.piles, state.covers),
        *(state.contacts, state.mines, state.smoke, state.fire, state.attacks, state.misses, state.blasts),
        *(state.mortar_fire, state.barrages, state.registered, state.ledger.lines, state.ledger.cut_lines),
    )
