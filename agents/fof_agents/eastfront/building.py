"""Spending production points: HQs and armor before the side's own season, infantry before the enemy's."""

from collections.abc import Iterator
from math import log

from msgspec.structs import replace

from fof.core.action import Action
from fof.games.eastfront import production, satellites
from fof.games.eastfront.decisions import DONE, named_hex, typed_unit
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Kind
from fof.games.eastfront.units import Unit
from fof.hexes.sets import Hex, has
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.options import Matter, Option

INFANTRY_STEP = (4, 2)  # what the plainest step is worth to each side
HQ_STEP = 10
LAST_POINTS = 24  # with more than these left, what comes first makes no difference
SITES_OFFERED = 5


class Quartermaster:
    """One Production Phase."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._appraisal, self._state = layout, layout.appraisal, layout.state
        self._doctrine = layout.appraisal.doctrine
        self._offers: dict[Action, Option] = {}

    def purchases(self, now: EastFrontState, legal: tuple[Action, ...]) -> Iterator[Option]:
        """The gain of each is the logarithm of its worth for a point."""
        due = next((action for action in legal if action.kind == production.REINFORCE), None)
        offers = [
            self._offer(action) for action in legal if action.kind in (production.BUILD, production.CADRE)
        ]
        if due is not None or not offers:
            yield Option(due or DONE, Matter.PURCHASE, 0, self._layout)
            return
        kinds: set[object] = set()
        for option in sorted(offers, key=lambda option: -option.gain):
            assert option.unit is not None
            counter = option.unit.counter
            is_near = option.hex >= 0 and self._appraisal.gaps[option.hex] <= 1
            kind = (option.action.kind, counter.id if counter.is_hq else (counter.defense, is_near))
            if kind not in kinds:
                yield option
                if not kinds and now.desk.points > LAST_POINTS and not counter.is_hq:
                    return
                kinds.add(kind)

    def _offer(self, action: Action) -> Option:
        if action not in self._offers:
            state, side = self._state, self._layout.side
            unit = typed_unit(state, side, action.target)
            assert unit is not None
            is_step = action.kind == production.BUILD
            worth = (self._step(unit) if is_step else self._cadre(unit)) + self._points(unit, is_step)
            gain = log(worth / production.price(state, unit, action.kind, self._appraisal.supplied))
            self._offers[action] = Option(action, Matter.PURCHASE, gain, self._layout, unit, unit.hex)
        return self._offers[action]

    def _points(self, unit: Unit, is_step: bool) -> float:
        """In the last production, victory points are bought outright (17.1)."""
        state, chart = self._state, self._state.rules.victory
        if state.tracks.month != state.scenario.last_month or state.half_year.race:
            return 0
        if unit.counter.is_hq:
            points = chart.hq_step if is_step else chart.hq_eliminated
        else:
            points = 0 if is_step else chart.eliminated[unit.side]
        return 3 * self._doctrine.victory_point * points

    def _fighting_worth(self, unit: Unit) -> float:
        appraisal, counter = self._appraisal, unit.counter
        offensive = appraisal.outlook.season * appraisal.zeal
        worth = 1 + self._doctrine.build_offense * (0.3 + 0.8 * offensive) * (counter.offense - 1)
        worth += self._doctrine.build_defense * (0.6 - 0.3 * offensive) * (counter.defense - 1)
        if counter.kind in (Kind.STATIC, Kind.PARA) or satellites.is_restricted(self._state, counter):
            worth *= 0.5
        return worth * INFANTRY_STEP[unit.side]

    def _hq_worth(self, cv: int) -> float:
        appraisal, doctrine = self._appraisal, self._doctrine
        season = 0.7 + 0.2 * appraisal.outlook.season + 0.25 * appraisal.zeal
        worth: float = HQ_STEP * doctrine.build_hq * doctrine.build_spent_hq ** (2 - cv) * season
        return worth

    def _step(self, unit: Unit) -> float:
        if unit.counter.is_hq:
            return self._hq_worth(unit.cv)
        gap = self._appraisal.gaps[unit.hex]
        return (
            self._fighting_worth(unit)
            * (1.15 if gap <= 2 else 0.9 if gap <= 4 else 0.6)
            * (1.3 if unit.cv == 1 else 1)
        )

    def _cadre(self, unit: Unit) -> float:
        if unit.counter.is_hq:
            return self._hq_worth(0) * (2.2 if unit.counter.is_supreme else 1.5)
        state, hostile, doctrine = self._state, self._appraisal.hostile, self._doctrine
        front = state.board.passable.across(hostile) & ~hostile & state.scenario.in_play
        thinness = front.bit_count() / max(1, len(state.on_map(unit.side)))
        return self._fighting_worth(unit) * (doctrine.build_cadre + doctrine.build_line * thinness)

    def arrivals(self, now: EastFrontState, unit: Unit, legal: tuple[Action, ...]) -> Iterator[Option]:
        layout = self._layout.later(now)
        sites = {named_hex(now, action): action for action in legal}
        rated = sorted([(_site_merit(layout, unit, hex_), hex_) for hex_ in sites], reverse=True)
        for gain, hex_ in rated[:SITES_OFFERED]:
            yield Option(sites[hex_], Matter.ARRIVAL, gain, layout, unit, hex_)


def _site_merit(layout: Layout, unit: Unit, hex_: Hex) -> float:
    """Near the front, and where it stops a raid best of all; but an HQ keeps out of reach."""
    appraisal = layout.appraisal
    if unit.counter.is_hq:
        is_seat = unit.counter.is_supreme and has(layout.state.board.capitals[unit.side], hex_)
        return 3 * is_seat - abs(appraisal.gaps[hex_] - 4)
    worth = layout.arriving(replace(unit, cv=max(1, unit.counter.arrival_cv)), hex_)
    return worth + (layout.safety([], hex_) if has(appraisal.exposure.open, hex_) else 0)
