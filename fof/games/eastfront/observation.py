"""A view as one flat array: the tracks, a row for each counter, then planes over the map."""

from functools import lru_cache
from typing import Final

from fof.core.action import Action
from fof.core.view import View
from fof.games.eastfront import command, economy, lines, units, verbs
from fof.games.eastfront.battle.phase import Airstrike
from fof.games.eastfront.battle.round import Ties
from fof.games.eastfront.decisions import Question
from fof.games.eastfront.fog.dossier import Dossier
from fof.games.eastfront.fog.estimates import Estimator
from fof.games.eastfront.scenario.counters import BLANK, HIDDEN
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.setup import opening_state
from fof.games.eastfront.state import EastFrontState, position_of
from fof.games.eastfront.terms import (
    AXIS,
    SATELLITES,
    Beachhead,
    CounterSet,
    Kind,
    Stage,
    Weather,
)
from fof.games.eastfront.units import MARK_NAMES, Unit
from fof.hexes.encoding import one_hot
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of
from fof.hexes.slate import (
    Amounts,
    Cells,
    Columns,
    Notes,
    Numbers,
    Planes,
    Replacements,
    Slate,
    cells_of,
    differences,
)

MOST_CV: Final = 4
MOST_POINTS: Final = 150
MOST_MONTHS: Final = 48
MOST_COUNT: Final = 8  # of supreme moves, losses or partial hits
VERBS: Final = tuple(verbs.HELP)
PLACES: Final = (units.BESIDE_MAP, units.ELIMINATED, units.AWAITED, units.GONE, units.UNUSED)
# The first columns of a counter's row. A one for each of `PLACES` and for each mark follows.
COLUMNS: Final = ("located", "x", "y", "least cv", "most cv", "in hand", "came from x", "came from y")
ROW: Final = len(COLUMNS) + len(PLACES) + len(MARK_NAMES)
IN_HAND: Final = COLUMNS.index("in hand")
# Sums over each side's blocks in a hex, after the planes of ones and zeros. The enemy's are estimates.
AMOUNTS: Final = ("blocks", "cv", "offense", "defense", "unsupplied", "moved", "face up")

_NO_BLOCK: Final = Unit(AXIS, HIDDEN, BLANK, 0, units.NOWHERE)


class Layout:
    """What all of a scenario's slates begin from."""

    def __init__(self, scenario: Scenario, columns: Columns) -> None:
        self.columns = columns
        board = scenario.board
        blank = opening_state(scenario)
        self.counters = [len(side) for side in scenario.counters]
        self.track_count = len(_tracks(blank, AXIS, None, ()))
        self.plane_count = len(_sets(blank, AXIS, None))
        kinds = [counter.kind is kind for side in scenario.counters for counter in side for kind in Kind]
        values = [board.value(hex_, doubled=False) / max(1, board.most_value) for hex_ in columns.of]
        ground = [*board.terrain.values(), board.cities, board.major_cities, board.fortresses, board.ports]
        ground += [*board.rails.starts[:3], *board.rivers.starts[:3], *board.passable.starts[:3]]
        self.fixed = cells_of([*kinds, *values]) + columns.planes(ground)


class EastFrontSlate(Slate):
    def __init__(self, layout: Layout, side: int) -> None:
        super().__init__()
        self._side = side
        self._tracks = Numbers(self, layout.track_count)
        self._first_rows = [self.lay_zeros(count * ROW) for count in layout.counters]
        self._sets = Planes(self, layout.columns, layout.plane_count)
        self._own_amounts = Amounts(self, layout.columns, len(AMOUNTS))
        self._enemy_amounts = Amounts(self, layout.columns, len(AMOUNTS))
        self.lay(layout.fixed)
        self._in_hand = Notes(self)
        # What is on it now.
        self._own: Replacements[Unit] = Replacements([_NO_BLOCK] * layout.counters[side])
        self._followed: dict[int, Unit] = {}
        self._enemy: list[Unit] = []
        self._dossier = Dossier()
        self._estimates: dict[Hex, list[float]] = {}

    def draw(self, view: View) -> None:
        state, side, question = position_of(view), self._side, view.decision
        assert question is None or isinstance(question, Question)
        self._tracks.show(_tracks(state, side, question, view.legal_actions()))
        self._sets.show(_sets(state, side, question))
        self._draw_own(state, question)
        enemy, dossier = state.units[1 - side], state.dossiers[1 - side]
        if enemy != self._enemy or dossier.low != self._dossier.low or dossier.high != self._dossier.high:
            self._draw_enemy_rows(state, enemy, dossier)
            self._draw_enemy_amounts(state)
            self._enemy, self._dossier = enemy.copy(), dossier

    def _draw_own(self, state: EastFrontState, question: Question | None) -> None:
        first_row, hexes = self._first_rows[self._side], set()
        replaced = self._own.among(state.units[self._side])
        if replaced:
            self._in_hand.show({})
        for old, new in replaced:
            self.write(first_row + new.id * ROW, _row(state.scenario, new, new.cv, new.cv))
            hexes |= {old.hex, new.hex}
        for hex_ in hexes:
            totals = [0.0] * len(AMOUNTS)
            for unit in state.at(self._side, hex_) if hex_ >= 0 else []:
                _add(totals, unit.cv, unit.counter.offense, unit.counter.defense, unit.marks)
            self._own_amounts.show(hex_, totals)
        order = state.desk.order
        in_hand = question.hq if isinstance(question, Airstrike) else order.unit if order else -1
        self._in_hand.show({first_row + in_hand * ROW + IN_HAND: 1} if in_hand >= 0 else {})

    def _draw_enemy_rows(self, state: EastFrontState, enemy: list[Unit], dossier: Dossier) -> None:
        """An enemy counter is located only while it is being followed."""
        followed = {}
        for unit in enemy:
            if unit.id >= 0 or unit.suspects.bit_count() == 1:
                followed[unit.id if unit.id >= 0 else unit.suspects.bit_length() - 1] = unit
        shown, was = self._followed, self._dossier
        changed = {id for id in followed.keys() | shown.keys() if followed.get(id) != shown.get(id)}
        if len(dossier.low) != len(was.low):
            changed = set(range(len(state.scenario.counters[1 - self._side])))
        else:
            changed.update(differences(dossier.low, was.low), differences(dossier.high, was.high))
        for id in changed:
            low, high = (dossier.low[id], dossier.high[id]) if dossier.low else (0, 0)
            row = _row(state.scenario, followed.get(id, _NO_BLOCK), low, high)
            self.write(self._first_rows[1 - self._side] + id * ROW, row)
        self._followed = followed

    def _draw_enemy_amounts(self, state: EastFrontState) -> None:
        estimator = Estimator(state, 1 - self._side)
        estimates: dict[Hex, list[float]] = {}
        for unit in state.on_map(1 - self._side):
            cv, offense, defense = estimator.of(unit)
            _add(estimates.setdefault(unit.hex, [0.0] * len(AMOUNTS)), cv, offense, defense, unit.marks)
        for hex_ in estimates.keys() | self._estimates.keys():
            if estimates.get(hex_) != self._estimates.get(hex_):
                self._enemy_amounts.show(hex_, estimates.get(hex_) or [0.0] * len(AMOUNTS))
        self._estimates = estimates


def _row(scenario: Scenario, unit: Unit, least_cv: int, most_cv: int) -> Cells:
    position = _position(scenario, unit.hex)
    return (
        _located(unit.hex >= 0)
        + position
        + _cvs(least_cv, most_cv)
        + _position(scenario, unit.origin)
        + _flags(min(unit.hex, 0), unit.marks)
    )


@lru_cache(maxsize=2)
def _located(is_on_map: bool) -> Cells:
    return cells_of([is_on_map])


@lru_cache(maxsize=2048)
def _position(scenario: Scenario, hex_: Hex) -> Cells:
    line, along = scenario.board.grid.centre(hex_) if hex_ >= 0 else (0, 0)
    lines, length = _extent(scenario)
    return cells_of([along / length, line / lines])


@lru_cache(maxsize=16)
def _extent(scenario: Scenario) -> list[int]:
    grid = scenario.board.grid
    return [max(each) for each in zip(*map(grid.centre, range(grid.size)), strict=True)]


@lru_cache(maxsize=256)
def _cvs(least: int, most: int) -> Cells:
    """And the cell for the block in hand."""
    return cells_of([least / MOST_CV, most / MOST_CV, 0])


@lru_cache(maxsize=1024)
def _flags(place: int, marks: int) -> Cells:
    return cells_of([*one_hot(PLACES, place), *[marks >> bit & 1 for bit in range(len(MARK_NAMES))]])


def _add(totals: list[float], cv: float, offense: float, defense: float, marks: int) -> None:
    """One block's part in each of AMOUNTS."""
    part = 1 / MOST_CV
    totals[0] += part
    totals[1] += part * cv / MOST_CV
    totals[2] += part * cv * offense / MOST_COUNT
    totals[3] += part * cv * defense / MOST_COUNT
    totals[4] += part if marks & units.UNSUPPLIED else 0
    totals[5] += part if marks & units.MOVED else 0
    totals[6] += part if marks & units.SHOWN else 0


@lru_cache(maxsize=256)
def _among(words: tuple[str, ...], those: frozenset[str]) -> list[bool]:
    return [word in those for word in words]


@lru_cache(maxsize=256)
def _bits(counters: CounterSet, those: CounterSet) -> list[bool]:
    return [has(those, id) for id in members(counters)]


def _tracks(
    state: EastFrontState, side: int, question: Question | None, legal: tuple[Action, ...]
) -> list[float]:
    tracks, order = state.tracks, state.desk.order
    half_year, released = state.half_year, tracks.released & ~tracks.fallen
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
        *_bits(state.scenario.satellites, released),
        tracks.group_e,
        *[economy.production_level(state, each) / MOST_POINTS for each in (side, 1 - side)],
        state.desk.points / MOST_POINTS,
        tracks.supreme_moves / MOST_COUNT,
        tracks.partial_hits / MOST_COUNT,
        question.count / MOST_COUNT if isinstance(question, Ties) else 0,
        *_among(VERBS, frozenset([action.kind for action in legal])),
        *one_hot(VERBS, order.verb if order else None),
    ]


def _sets(state: EastFrontState, side: int, question: Question | None) -> list[HexSet]:
    tracks, order = state.tracks, state.desk.order
    board, control, enemy = state.board, tracks.control, 1 - side
    return [
        *(control.friendly[side], control.friendly[enemy]),
        *(lines.network(board, control, side).hexes, lines.network(board, control, enemy).hexes),
        *(lines.in_supply(state, side), lines.in_supply(state, enemy)),
        *(state.defends(side), state.defends(enemy)),
        command.commanded(state, tracks.active),
        tracks.new_battles,
        tracks.active_battles,
        set_of([hex_ for hex_, _ in tracks.airstrikes]),
        set_of([hex_ for pair in tracks.closed_sides for hex_ in pair]),
        only(tracks.beachhead_hex) if tracks.beachhead_hex >= 0 else 0,
        set_of(order.via) if order else 0,
        only(question.hex) if question and question.hex >= 0 else 0,
    ]
