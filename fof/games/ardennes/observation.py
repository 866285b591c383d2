"""A view as one flat array: the tracks, the bridges, a row for each unit, then planes over the map."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from fof.core.view import View
from fof.games.ardennes import traffic
from fof.games.ardennes.combat import odds
from fof.games.ardennes.decisions import Question
from fof.games.ardennes.movement.routes import FRESH, Mode
from fof.games.ardennes.questions import QUESTIONS
from fof.games.ardennes.scenario.counters import Counter
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.sequence import STAGES
from fof.games.ardennes.state import BLOWN, IN_HAND, ArdennesState, empty_state, position_of
from fof.games.ardennes.terms import ALLIED, GERMAN, NOTHING, Dump, Kind, Nation
from fof.games.ardennes.units import MARK_NAMES, Unit
from fof.hexes.encoding import one_hot
from fof.hexes.sets import Hex, HexSet, only, set_of
from fof.hexes.slate import Amounts, Cells, Columns, Notes, Numbers, Planes, Replacements, Slate, cells_of

FACTOR: Final = 10  # divisors, which keep each number within -1..1
STACK: Final = 20
COUNT: Final = 6
ROLES: Final = 8
SUBJECT, ADVANTAGED, DETACHED, ATTACKER, SPEARHEAD, GUN, ADVANCED, ISOLATED = range(ROLES)
_QUESTION_NAMES: Final = tuple([kind.__qualname__ for kind in QUESTIONS])
# Each bridge has a flag for each of these, and then one for being tried.
BRIDGE_STATES: Final = (BLOWN, GERMAN, ALLIED)


class Layout:
    """What all of a scenario's slates begin from."""

    def __init__(self, scenario: Scenario, columns: Columns) -> None:
        self.columns = columns
        self.blank = blank = empty_state(scenario)
        self.track_count = len(_tracks(blank, GERMAN, None))
        self.plane_count = len(_markers(blank, None))
        self.rows = cells_of([])
        for unit in blank.units:
            self.rows += (
                cells_of(_identity(unit.counter)) + _condition(scenario, unit) + cells_of([0] * ROLES)
            )
        self.ground = columns.planes(_terrain(scenario))


class ArdennesSlate(Slate):
    def __init__(self, layout: Layout, side: int) -> None:
        super().__init__()
        self._side = side
        self._tracks = Numbers(self, layout.track_count)
        self._bridges = self.lay_zeros(len(layout.blank.ground.bridges) * (len(BRIDGE_STATES) + 1))
        self._first_row = self.lay(layout.rows)
        self._row_size = len(layout.rows) // max(1, len(layout.blank.units))
        self.lay(layout.ground)
        self._markers = Planes(self, layout.columns, layout.plane_count)
        self._strengths = Amounts(self, layout.columns, 2)
        self._notes, self._lasting_notes = Notes(self), Notes(self)
        self._lasting: tuple[object, ...] = ()  # what those were made from
        self._replacements: Replacements[Unit] = Replacements(layout.blank.units)

    def draw(self, view: View) -> None:
        state = position_of(view)
        pending = state.stack[-1] if state.stack else None
        question = pending if isinstance(pending, Question) else None
        self._tracks.show(_tracks(state, self._side, question))
        self._markers.show(_markers(state, question))
        for old, new in self._replacements.among(state.units):
            condition = _condition(state.scenario, new)
            self.write(self._roles_of(new.id) - len(condition), condition)
            if old.hex != new.hex or old.reduced != new.reduced:
                self._strengths.show(old.hex, _strength(state, old.hex))
                self._strengths.show(new.hex, _strength(state, new.hex))
        self._notes.show(
            {self._roles_of(unit) + role: 1 for role, units in _casts(state, question) for unit in units}
        )
        lasting = (state.bridges_down, state.bridges_tried, state.parents, state.isolation)
        if lasting != self._lasting:
            self._lasting = lasting
            self._lasting_notes.show(self._note_what_lasts(state))

    def _roles_of(self, unit_id: int) -> int:
        """Where they start: they end its row."""
        return self._first_row + (unit_id + 1) * self._row_size - ROLES

    def _note_what_lasts(self, state: ArdennesState) -> dict[int, float]:
        notes: dict[int, float] = {}
        flags = len(BRIDGE_STATES) + 1
        for bridge, how in state.bridges_down.items():
            notes[self._bridges + bridge * flags + BRIDGE_STATES.index(how)] = 1
        for bridge in state.bridges_tried:
            notes[self._bridges + bridge * flags + len(BRIDGE_STATES)] = 1
        for unit in state.parents:
            notes[self._roles_of(unit) + DETACHED] = 1
        for unit, (_, points) in state.isolation.items():
            notes[self._roles_of(unit) + ISOLATED] = (points + 1) / COUNT
        return notes


def _casts(state: ArdennesState, question: Question | None) -> list[tuple[int, Iterable[int]]]:
    """The roles of the moment, each with the units that have it."""
    casts: list[tuple[int, Iterable[int]]] = []
    if question and question.unit != NOTHING:
        casts.append((SUBJECT, [question.unit]))
    for advantage in state.advantages:
        casts.append((ADVANTAGED, advantage.units))
    if battle := state.battle:
        casts += [(ATTACKER, battle.attackers), (SPEARHEAD, battle.spearhead), (GUN, battle.guns)]
        casts.append((ADVANCED, dict(battle.advanced)))
    return casts


def _condition(scenario: Scenario, unit: Unit) -> Cells:
    face = _face(unit.attack, unit.defense, unit.stacking, unit.reduced)
    return face + _place(scenario, unit.hex) + _marks(unit.marks)


@lru_cache(maxsize=512)
def _face(attack: int, defense: int, stacking: int, reduced: bool) -> Cells:
    return cells_of([attack / FACTOR, defense / FACTOR, stacking / COUNT, reduced])


@lru_cache(maxsize=4096)
def _place(scenario: Scenario, place: int) -> Cells:
    (lines, length), off_map = _extent(scenario)
    line, along = scenario.board.grid.cells[place] if place >= 0 else (-lines, -length)
    return cells_of([line / lines, along / length, *one_hot(off_map, min(place, 0))])


@lru_cache(maxsize=16)
def _extent(scenario: Scenario) -> tuple[list[int], tuple[int, ...]]:
    """The last line of the map and the last place along one; and the places off it."""
    board = scenario.board
    return [max(1, *each) for each in zip(*board.grid.cells, strict=True)], tuple(sorted(board.place_names))


@lru_cache(maxsize=512)
def _marks(marks: int) -> Cells:
    return cells_of([marks & mark != 0 for mark in MARK_NAMES])


def _strength(state: ArdennesState, hex_: Hex) -> list[float]:
    """A hex's attack and defense factors: German ones above nil, and Allied ones below."""
    attack = defense = 0
    for unit in state.at(hex_) if hex_ >= 0 else []:
        sign = 1 if unit.side == GERMAN else -1
        attack, defense = attack + sign * unit.attack, defense + sign * unit.defense
    return [attack / STACK, defense / STACK]


def _identity(counter: Counter) -> list[float]:
    return [
        *[counter.nation is nation for nation in Nation],
        *[counter.kind is kind for kind in Kind],
        counter.movement / FACTOR,
        counter.tq / FACTOR,
        counter.range / FACTOR,
        counter.morale_modifier,
        counter.turn / 30,
    ]


def _terrain(scenario: Scenario) -> list[HexSet]:
    """Each hexside goes with the hex for which it lies in one of the first three directions."""
    board, ground = scenario.board, scenario.board.ground
    sides = (ground.roads, ground.primary, ground.rivers, ground.lakes)
    return [
        *ground.terrain.values(),
        *(ground.west_wall, board.settled, board.towns, board.cities, board.victory, board.bottlenecks),
        *board.sources,
        *[starts for each in sides for starts in each.starts[:3]],
    ]


def _markers(state: ArdennesState, question: Question | None) -> list[HexSet]:
    hexes = [
        question.hex if question else NOTHING,
        state.units[question.unit].hex if question and question.unit != NOTHING else NOTHING,
        state.battle.target if state.battle else NOTHING,
        state.dump_hex,
    ]
    return [
        *[only(hex_) if hex_ >= 0 else 0 for hex_ in hexes],
        *(state.held, state.improved, state.digging, state.attacked, state.hidden_dumps, state.exits),
        *(state.night_stacks, state.overrun, *state.roadblocks),
        *[traffic.jams(state, side) for side in (GERMAN, ALLIED)],
        *[state.front(side).zoc for side in (GERMAN, ALLIED)],
        set_of([each.target for each in state.advantages]),
    ]


def _tracks(state: ArdennesState, side: int, question: Question | None) -> list[float]:
    scenario, battle = state.scenario, state.battle
    trip = getattr(question, "trip", FRESH)
    return [
        side == GERMAN,
        question is not None and question.side == side,
        state.turn / scenario.last_turn,
        *(state.afternoon, state.frozen_ground, state.clear_skies),
        *(scenario.fuel_dumps, scenario.roadblocks, scenario.factor_limit, scenario.extended),
        *(state.ouren_tested, state.sauer_crossed, state.meuse_crossed, state.areas_taken),
        state.air / COUNT,
        *one_hot(range(len(STAGES)), state.stage),
        *one_hot(_QUESTION_NAMES, type(question).__qualname__),
        *[getattr(question, count, 0) / COUNT for count in ("left", "free", "hexes", "modifier")],
        *one_hot(Mode, trip.mode),
        *(trip.spent / 28, trip.hexes / 28, trip.unseen),
        *one_hot(Dump, state.dump),
        *[markers.count(IN_HAND) / COUNT for markers in state.traffic],
        odds.assess(state, battle).column / len(odds.COLUMNS) if battle and battle.attackers else -1,
        battle.advance / 2 if battle else 0,
        battle is not None and battle.limited,
    ]
