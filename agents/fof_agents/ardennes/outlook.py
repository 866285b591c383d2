"""How the game stands: a forecast of the Germans' victory points and score, and the facts behind it."""

from functools import cached_property
from math import tanh

import numpy as np

from fof.games.ardennes import control, supply, victory
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ALLIED, ARRIVING, GERMAN
from fof.games.ardennes.units import DISRUPTED, ENGAGED, OUT_OF_SUPPLY
from fof_agents.ardennes.atlas import Atlas
from fof_agents.ardennes.survey import FAR, GUARDING, PRESSURE, THREAT, Troops
from fof_agents.operations.fields import Field

# Fitted to scripted games, on the east map alone and on both maps. First the log odds that a victory hex
# counts in the end, for each of `Outlook.signs`: a row for each of `Outlook.clocks`.
HEX_ODDS = (
    (
        (-7.74, -0.33, 0.41, 0.16, -0.09, 1.49, 2.4, -0.21, -1.78, -0.87, 0.32),
        (-0.75, 1.17, 1.59, -1.2, -0.03, 0.22, -0.18, -0.68, 0.34, 0.53, -1.92),
        (-5.4, -0.14, -1.09, 0.24, -0.48, -1.28, 1.51, 1.89, -0.12, -0.22, 0.0),
    ),
    (
        (-4.49, -0.31, 0.77, -0.37, -0.61, 0.43, 3.18, -0.54, -1.75, -0.78, -1.34),
        (-0.24, 1.14, 1.26, -1.47, 0.63, 0.37, 0.83, -0.41, -0.04, 0.04, -0.54),
        (-1.13, -0.85, -0.42, 0.9, -0.32, -0.44, 0.2, 1.16, -0.84, 0.0, 0.58),
    ),
)
# Then half the log odds of a German win, for each of `Outlook.omens`: on points, and by sudden death.
# The weight of the balance of forces is judged, not fitted, and so is the second row: no such game was won.
WIN_ODDS = ((-0.58, 0.16, 0.29, 1.0, 0.18, -0.95), (0.0, 0.45, 0.3, 1.0, 0.0, 0.0))
FACTS = 47
IN_TIME = np.exp(np.arange(256) / -6)  # what a unit so many hexes from a town counts for


class Outlook:
    def __init__(self, state: ArdennesState, atlas: Atlas) -> None:
        self.state, self._atlas = state, atlas
        self._troops = Troops(state, GERMAN), Troops(state, ALLIED)
        self._away = [atlas.from_objectives[:, troops.hexes] for troops in self._troops]
        self._standing = victory.Standing(state)
        self._held = atlas.mask(control.controlled(state, GERMAN))[atlas.objectives]
        self._exited = self._standing.points - self._standing.hexes.bit_count()
        self._needed = state.scenario.points_to_win
        self.turns_left = (
            state.scenario.last_turn - state.turn + 0.5 * (state.phasing == GERMAN and not state.night)
        )
        self.urgency = 1 / (1 + self.turns_left)
        self.clocks = 1.0, self.urgency, 1 / max(state.turn, 1)

    @cached_property
    def signs(self) -> Field:
        """A column for each victory hex."""
        atlas, (germans, allies), (from_germans, from_allies) = self._atlas, self._troops, self._away
        occupied = self.state.occupied
        raided = atlas.mask(self.state.board.grid.within(occupied[ALLIED], 2) & ~occupied[GERMAN])
        return np.array(
            [
                np.ones(len(self._held)),
                self._held,
                atlas.mask(self._standing.hexes)[atlas.objectives],
                np.log1p(GUARDING.take(from_allies) @ allies.defense),
                np.log1p(GUARDING.take(from_germans) @ germans.defense),
                np.log1p(PRESSURE.take(from_germans) @ germans.attack),
                np.log1p(IN_TIME.take(from_germans) @ germans.attack),
                np.log1p(atlas.lanes @ raided),
                np.log1p(PRESSURE.take(from_allies) @ allies.attack),
                atlas.depth[atlas.objectives] / 10,
                np.minimum(from_germans.min(axis=1, initial=FAR), 12) / 4,
            ]
        )

    @cached_property
    def chances(self) -> Field:
        odds = np.array(self.clocks) @ HEX_ODDS[self.state.scenario.settings.both_maps] @ self.signs
        chances: Field = 0.5 + 0.5 * np.tanh(odds / 2)
        return chances

    @cached_property
    def points(self) -> float:
        return float(self.chances.sum()) + self._exited

    @cached_property
    def omens(self) -> tuple[float, ...]:
        if self._needed is None:
            lead = float(self.chances @ self._atlas.decisive) - self.state.rules.victory.west_hexes
        else:
            lead = self.points - self._needed
        germans, allies = (float(troops.attack.sum() + troops.defense.sum()) for troops in self._troops)
        balance = (germans - allies) / (germans + allies + 1)
        return (
            1.0,
            lead + 0.5,
            (lead + 0.5) * self.urgency,
            balance,
            self.urgency,
            self.state.scenario.settings.both_maps,
        )

    def score(self, side: int) -> float:
        """The likely `Result.score`."""
        odds = sum(
            weight * omen for weight, omen in zip(WIN_ODDS[self._needed is None], self.omens, strict=True)
        )
        margin = (self.points - (self._needed or victory.CAMPAIGN_PAR)) / victory.WIDEST_MARGIN
        german = 0.75 * tanh(odds) + 0.25 * max(-1.0, min(1.0, margin))
        return german if side == GERMAN else -german

    def facts(self, side: int) -> list[float]:
        """What favours the Germans has its sign turned for the Allies."""
        state, atlas, standing = self.state, self._atlas, self._standing
        board, germans = state.board, self._troops[GERMAN]
        setting = [
            *(side == GERMAN, state.phasing == side, state.night, state.afternoon),
            *(state.turn / 10, self.turns_left / 10, self.urgency),
            *(
                self._needed is None,
                state.scenario.settings.both_maps,
                state.frozen_ground,
                state.clear_skies,
            ),
        ]
        depths = np.sort(atlas.depth[germans.hexes])[::-1] if germans.units else np.zeros(1)
        open_ = ~self._held
        roads = supply.Lines(state, GERMAN).roads
        german_gains = [
            *(self.points / 4, self.omens[1] / 3, self.omens[2] / 2, 2 * self.omens[3]),
            *(standing.points / 4, self._held.sum() / 4, standing.west_hexes / 2, standing.to_antwerp / 12),
            *((state.held & town).bit_count() / 2 for town in (board.st_vith, board.bastogne)),
            *(depths[:5].mean() / 10, depths.mean() / 5),
            atlas.depth[atlas.mask(roads)].max(initial=0) / 15,
            np.exp(-self.signs[-1][open_]).sum() / 3,
            -self.signs[3][open_] @ self.chances[open_] / 3,
            -self.signs[8][self._held].sum() / 15,
            -len(state.bridges_down) / 6,
            -(state.occupied[ALLIED] & board.grid.within(roads, 2)).bit_count() / 10,
        ]
        sign = 1 if side == GERMAN else -1
        return [*setting, *[sign * gain for gain in german_gains], *self._army(side), *self._army(1 - side)]

    def _army(self, side: int) -> list[float]:
        state, troops, enemies = self.state, self._troops[side], self._troops[1 - side]
        waiting = [unit for unit in state.forces(side) if unit.hex == ARRIVING or offmap.holds(unit.hex)]
        marks = np.array([unit.marks for unit in troops.units], dtype=np.int64)
        threat = THREAT.take(self._atlas.distance[troops.hexes][:, enemies.hexes]) @ enemies.attack
        return [
            troops.defense.sum() / 200,
            len(troops.units) / 50,
            float(troops.attack @ troops.mechanized) / 100,
            sum(unit.defense for unit in waiting) / 40,
            troops.defense[marks & (DISRUPTED | ENGAGED) > 0].sum() / 25,
            troops.defense[marks & OUT_OF_SUPPLY > 0].sum() / 25,
            sum(unit.defense for unit in troops.units if unit.id in state.isolation) / 15,
            troops.defense @ (threat == 0) / 80,
            troops.defense @ (threat > 8 * troops.defense) / 50,
        ]
