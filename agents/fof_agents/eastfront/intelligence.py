"""What the enemy has, and could do next turn, as far as the view and its dossier tell."""

from functools import cached_property

from fof.games.eastfront.battle import fire
from fof.games.eastfront.battle.forecast import Garrison, garrison
from fof.games.eastfront.fog.estimates import Estimator
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Weather
from fof.games.eastfront.units import SHOWN, Unit
from fof.hexes.sets import Hex, HexSet, has, members

USUAL_AIRSTRIKE = 2  # dice
REBUILT = 0.85  # the chance that an HQ took a step that it could have


def hq_steps(state: EastFrontState, side: int) -> dict[int, float]:
    """The likely CV of each enemy HQ that may be on the map, by its id."""
    dossier, fielded = state.dossiers[side], 0
    for unit in state.on_map(side):
        fielded |= 1 << unit.id if unit.marks & SHOWN else unit.suspects
    ids = members(fielded & state.scenario.hqs[side])
    return {id: dossier.low[id] + REBUILT * (dossier.high[id] - dossier.low[id]) for id in ids}


class Intelligence:
    def __init__(self, state: EastFrontState, enemy: int) -> None:
        self._state, self._enemy = state, enemy
        self._estimator = Estimator(state, enemy)
        self._stacks: dict[Hex, list[Unit]] = {}
        for unit in state.on_map(enemy):
            self._stacks.setdefault(unit.hex, []).append(unit)
        self._garrisons: dict[Hex, Garrison] = {}
        self._fires: dict[Hex, list[float]] = {}

    def garrison(self, hex_: Hex) -> Garrison:
        found = self._garrisons.get(hex_)
        if found is None:
            found = self._garrisons[hex_] = garrison(self._state, self._stacks[hex_], self._estimator)
        return found

    def _fire(self, hex_: Hex) -> list[float]:
        """The hits that each block of a stack would score in attack."""
        found = self._fires.get(hex_)
        if found is None:
            estimates = map(self._estimator.of, self._stacks[hex_])
            found = self._fires[hex_] = [each.cv * each.offense / fire.FACES for each in estimates]
        return found

    def menace(self, hex_: Hex) -> tuple[float, float]:
        """The hits of all the enemy nearby, the nearest counting most; and those of his best one attack."""
        state, grid = self._state, self._state.board.grid
        beside, nearby = grid.disc(hex_, 1), 0.0
        strikers: list[float] = []
        for place in members(grid.disc(hex_, 2) & state.occupied[self._enemy]):
            hits = self._fire(place)
            nearby += sum(hits) if beside >> place & 1 else sum(hits) / 3
            if place == hex_ or not has(state.battles, place):
                strikers += hits
        if not strikers:
            return nearby, 0
        best = sum(sorted(strikers)[-state.board.stacking[hex_] :])
        air = USUAL_AIRSTRIKE * state.half_year.air[self._enemy] / fire.FACES
        return nearby, (best + air) / (2 if state.tracks.weather is Weather.MUD else 1)

    @cached_property
    def hqs(self) -> dict[int, float]:
        return hq_steps(self._state, self._enemy)

    @cached_property
    def headquarters(self) -> HexSet:
        """The hexes that likely hold an HQ."""
        hqs, found = self._state.scenario.hqs[self._enemy], 0
        for unit in self._state.on_map(self._enemy):
            if 2 * (unit.suspects & hqs).bit_count() >= unit.suspects.bit_count():
                found |= 1 << unit.hex
        return found
