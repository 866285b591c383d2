"""Keeping the script's reading of the map from one decision to the next, for as long as it holds good."""

from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.state import MissionState
from fof_agents.fields_of_fire.danger import Danger
from fof_agents.fields_of_fire.doctrine import Doctrine
from fof_agents.fields_of_fire.goals import Goals
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Hazards

Key: TypeAlias = tuple[object, ...]
Part = TypeVar("Part")


class Kept(Generic[Part]):
    """One part of the reading, which is made afresh whenever its key changes."""

    def __init__(self, key: Callable[[MissionState], Key], make: Callable[[MissionState], Part]) -> None:
        self._key, self._make = key, make
        self._last: tuple[Key, Part] | None = None

    def of(self, state: MissionState) -> Part:
        key = self._key(state)
        if self._last is None or key != self._last[0]:
            self._last = key, self._make(state)
        return self._last[1]


class Survey:
    """It only saves time. Each key lists all that its part reads, so a fresh survey would say the same."""

    def __init__(self, doctrine: Doctrine) -> None:
        self._doctrine = doctrine
        self._goals = Kept(_goals_key, Goals)
        self._hazards = Kept(_hazards_key, self._read_hazards)
        self._ground = Kept(_ground_key, self._read_ground)

    def read(self, state: MissionState) -> Ground:
        return self._ground.of(state).seen_in(state)

    def _read_ground(self, state: MissionState) -> Ground:
        return Ground(state, self._doctrine, self._hazards.of(state), self._goals.of(state))

    def _read_hazards(self, state: MissionState) -> Hazards:
        last_turn = state.turn == state.scenario.mission.attempt(state.attempt).turns
        return Hazards(Danger(state), self._doctrine, last_turn)


def _goals_key(state: MissionState) -> Key:
    held = {(unit.place, unit.garrison) for unit in state.side(True)}
    enemy = [unit.place for unit in state.side(False)]
    return (*_map_key(state), held, enemy, state.controls, state.patrol)


def _map_key(state: MissionState) -> Key:
    return state.scenario, state.terrain, state.sector, state.contacts, state.mines


def _hazards_key(state: MissionState) -> Key:
    """Friends matter only if they fire, ride, may be upstairs, or stand where the enemy is aiming."""
    ours, theirs = state.side(True), state.side(False)
    aimed_at = {*(unit.target for unit in theirs), *state.registered.values()}
    return (
        *_map_key(state),
        theirs,
        [unit for unit in ours if unit.target is not None or unit.aboard],
        {(unit.place, unit.cover) for unit in ours if unit.cover is not None or unit.place in aimed_at},
        *(state.attempt, state.turn, state.visibility, state.sky, state.town, state.covers, state.smoke),
        *(state.fire, state.misses, state.mortar_fire, state.barrages, state.registered),
        volume.activity(state),
    )


def _ground_key(state: MissionState) -> Key:
    """The words of an order change none of this."""
    return (
        state.units,
        *_map_key(state),
        *(state.attempt, state.turn, state.visibility, state.sky, state.town, state.covers, state.smoke),
        *(state.fire, state.misses, state.mortar_fire, state.barrages, state.registered, state.attacks),
        *(state.blasts, state.controls, state.patrol, state.away, state.notes, state.piles, state.defences),
        *(state.ledger.lines, state.ledger.cut_lines, state.ledger.skills, state.ledger.flares),
        *(state.missions_fired, state.ledger.signals),
    )
