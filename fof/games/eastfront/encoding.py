"""A view as one flat array: the tracks, a row for each counter, then planes over the map."""

from functools import lru_cache
from typing import Final

import numpy as np

from fof.core.action import Action
from fof.core.view import View
from fof.games.eastfront import command, economy, lines, units, verbs
from fof.games.eastfront.battle.phase import Airstrike
from fof.games.eastfront.battle.round import Ties
from fof.games.eastfront.decisions import Question
from fof.games.eastfront.fog.estimates import Estimator
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState, opening_state, position_of
from fof.games.eastfront.terms import AXIS, BOTH, SATELLITES, SIDES, Beachhead, Kind, Stage, Weather
from fof.games.eastfront.units import MARK_NAMES, Unit
from fof.hexes.encoding import Array, HexEncoding, flattened, one_hot, packed, stacked
from fof.hexes.sets import HexSet, has, members, set_of

MOST_CV: Final = 4
MOST_POINTS: Final = 150
MOST_MONTHS: Final = 48
MOST_COUNT: Final = 8  # of supreme moves, losses or partial hits
VERBS: Final = tuple(verbs.HELP)
PLACES: Final = (units.BESIDE_MAP, units.ELIMINATED, units.AWAITED, units.GONE, units.UNUSED)
# The first columns of a counter's row. A one for each of `PLACES` and for each mark follows.
COLUMNS: Final = ("located", "x", "y", "least cv", "most cv", "in hand", "came from x", "came from y")
# Sums over each side's blocks in a hex, after the planes of ones and zeros. The enemy's are estimates.
AMOUNTS: Final = ("blocks", "cv", "offense", "defense", "unsupplied", "moved", "face up")


class EastFrontEncoding(HexEncoding):
    version = 1

    def __init__(self, scenario: Scenario) -> None:
        board = scenario.board
        hexes = members(scenario.in_play)
        super().__init__(board.grid, scenario.in_play, every_action(scenario))
        self._size = board.grid.size
        lines_and_places = np.array([board.grid.centre(hex_) for hex_ in range(self._size)], dtype=np.float32)
        self._positions = (lines_and_places[:, ::-1] / lines_and_places.max(axis=0)[::-1]).tolist()
        self._blank = packed([0] * (len(COLUMNS) + len(PLACES) + len(MARK_NAMES)))
        self._row = lru_cache(maxsize=4096)(self._describe)  # a block is never changed, only replaced
        kinds = [[counter.kind is kind for kind in Kind] for side in scenario.counters for counter in side]
        values = np.array([board.value(hex_, doubled=False) for hex_ in hexes]) / max(1, board.most_value)
        ground = [*board.terrain.values(), board.cities, board.major_cities, board.fortresses, board.ports]
        ground += [*board.rails.starts[:3], *board.rivers.starts[:3], *board.passable.starts[:3]]
        self._fixed = np.concatenate(
            [np.ravel(kinds), values, self._planes(ground).ravel()], dtype=np.float32
        )
        self.observation_size = len(self._encode(opening_state(scenario), AXIS, None, ()))

    def observe(self, view: View) -> Array:
        question = view.decision
        assert question is None or isinstance(question, Question)
        return self._encode(position_of(view), SIDES.index(view.side), question, view.legal_actions())

    def _encode(
        self, state: EastFrontState, side: int, question: Question | None, legal: tuple[Action, ...]
    ) -> Array:
        return flattened(
            stacked([packed(_tracks(state, side, question, legal))]),
            *[self._rows(state, each, each == side, question) for each in BOTH],
            self._planes(_sets(state, side, question)),
            *[self._amounts(state, each, each == side) for each in (side, 1 - side)],
            self._fixed,
        )

    def _rows(self, state: EastFrontState, side: int, is_own: bool, question: Question | None) -> Array:
        """An enemy counter is located only while it is being followed."""
        dossier = state.dossiers[side]
        described = [self._blank] * len(state.scenario.counters[side])
        for unit in state.units[side]:
            if unit.id >= 0 or unit.suspects.bit_count() == 1:
                described[unit.id if unit.id >= 0 else unit.suspects.bit_length() - 1] = self._row(unit)
        rows = stacked(described)
        if not is_own:
            rows[:, 3], rows[:, 4] = dossier.low or 0, dossier.high or 0
        rows[:, 3:5] /= MOST_CV
        in_hand = (
            question.hq if isinstance(question, Airstrike) else state.desk.order and state.desk.order.unit
        )
        if is_own and isinstance(in_hand, int) and in_hand >= 0:
            rows[in_hand, 5] = 1
        return rows

    def _describe(self, unit: Unit) -> bytes:
        return packed(
            [
                unit.hex >= 0,
                *(self._positions[unit.hex] if unit.hex >= 0 else (0, 0)),
                *(unit.cv, unit.cv, 0),
                *(self._positions[unit.origin] if unit.origin >= 0 else (0, 0)),
                *[unit.hex == place for place in PLACES],
                *[unit.marks >> bit & 1 for bit in range(len(MARK_NAMES))],
            ]
        )

    def _amounts(self, state: EastFrontState, side: int, is_own: bool) -> Array:
        amounts = np.zeros((self._size, len(AMOUNTS)), dtype=np.float32)
        if blocks := state.on_map(side):
            if is_own:
                rows = [_amount(u.cv, u.counter.offense, u.counter.defense, u.marks) for u in blocks]
            else:
                estimator = Estimator(state, side)
                rows = [_amount(*estimator.of(unit), unit.marks) for unit in blocks]
            np.add.at(amounts, [unit.hex for unit in blocks], stacked(rows) / MOST_CV)
        return amounts.take(self._bits, axis=0).T


@lru_cache(maxsize=1024)
def _amount(cv: float, offense: float, defense: float, marks: int) -> bytes:
    flags = [marks & mark != 0 for mark in (units.UNSUPPLIED, units.MOVED, units.SHOWN)]
    return packed([1, cv / MOST_CV, cv * offense / MOST_COUNT, cv * defense / MOST_COUNT, *flags])


def every_action(scenario: Scenario) -> list[Action]:
    names = [counter.name for side in scenario.counters for counter in side]
    numbers = [scenario.board.numbers[hex_] for hex_ in members(scenario.in_play)]
    return [
        *[Action(verb) for verb in verbs.BARE],
        *[Action(verb, str(cv)) for verb in verbs.OF_STRENGTH for cv in range(MOST_CV + 1)],
        *[Action(verb, name) for verb in verbs.OF_BLOCKS for name in names],
        *[Action(verb, number) for verb in verbs.OF_HEXES for number in numbers],
    ]


def _tracks(
    state: EastFrontState, side: int, question: Question | None, legal: tuple[Action, ...]
) -> list[float]:
    tracks, order = state.tracks, state.desk.order
    on_offer, half_year = {action.kind for action in legal}, state.half_year
    return [
        side,
        tracks.active == side,
        tracks.is_second_turn,
        tracks.fortnight,
        (state.scenario.last_month - tracks.month) / MOST_MONTHS,
        *one_hot(range(12), tracks.month % 12),
        *[half_year is each for each in state.rules.half_years],
        *one_hot(Stage, tracks.stage),
        *one_hot(Weather, tracks.weather),
        *one_hot(Weather, tracks.west_weather),
        *one_hot(Beachhead, tracks.beachhead),
        *[nation in tracks.surrendered for nation in SATELLITES],
        *[has(tracks.released & ~tracks.fallen, id) for id in members(state.scenario.satellites)],
        tracks.group_e,
        *[economy.production_level(state, each) / MOST_POINTS for each in (side, 1 - side)],
        state.desk.points / MOST_POINTS,
        tracks.supreme_moves / MOST_COUNT,
        tracks.partial_hits / MOST_COUNT,
        question.count / MOST_COUNT if isinstance(question, Ties) else 0,
        *[verb in on_offer for verb in verbs.HELP],
        *one_hot(VERBS, order.verb if order else None),
    ]


def _sets(state: EastFrontState, side: int, question: Question | None) -> list[HexSet]:
    tracks, order = state.tracks, state.desk.order
    return [
        *[tracks.control.friendly[each] for each in (side, 1 - side)],
        *[lines.network(state.board, tracks.control, each).hexes for each in (side, 1 - side)],
        *[lines.in_supply(state, each) for each in (side, 1 - side)],
        *[state.defends(each) for each in (side, 1 - side)],
        command.commanded(state, tracks.active),
        tracks.new_battles,
        tracks.active_battles,
        set_of(hex_ for hex_, _ in tracks.airstrikes),
        set_of(hex_ for pair in tracks.closed_sides for hex_ in pair),
        set_of(hex_ for hex_ in (tracks.beachhead_hex,) if hex_ >= 0),
        set_of(order.via if order else ()),
        set_of([question.hex] if question and question.hex >= 0 else []),
    ]
