"""A view as one flat array: the tracks, the bridges, a row for each unit, then planes over the map."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

import numpy as np

from fof.core.action import Action
from fof.core.view import View
from fof.games.ardennes import traffic, verbs
from fof.games.ardennes.combat import odds
from fof.games.ardennes.decisions import Question
from fof.games.ardennes.movement.routes import FRESH, Mode
from fof.games.ardennes.questions import QUESTIONS
from fof.games.ardennes.scenario.counters import Counter
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.sequence import STAGES
from fof.games.ardennes.state import BLOWN, IN_HAND, ArdennesState, position_of
from fof.games.ardennes.terms import ALLIED, GERMAN, NOTHING, SIDES, Dump, Kind, Nation
from fof.games.ardennes.units import MARK_NAMES, Unit
from fof.hexes.encoding import Array, HexEncoding, flattened, one_hot, packed, stacked
from fof.hexes.sets import HexSet, only, set_of

FACTOR: Final = 10  # divisors, which keep each number within -1..1
STACK: Final = 20
COUNT: Final = 6
ROLES: Final = 8


class ArdennesEncoding(HexEncoding):
    version = 1

    def __init__(self, scenario: Scenario) -> None:
        board, grid = scenario.board, scenario.board.grid
        super().__init__(grid, grid.all, every_action(scenario))
        self._cells = (np.array(grid.cells) / np.max(grid.cells, axis=0).clip(min=1)).tolist()
        self._off_map = sorted(board.place_names)
        self._identities = [packed(_identity(counter)) for counter in scenario.counters]
        self._row = lru_cache(maxsize=4096)(self._describe)  # a unit is never changed, only replaced
        self._ground = self._planes(_terrain(scenario)).astype(np.float32)
        self.observation_size = len(self._encode(scenario.new_state(), GERMAN))

    def observe(self, view: View) -> Array:
        return self._encode(position_of(view), SIDES.index(view.side))

    def _encode(self, state: ArdennesState, side: int) -> Array:
        pending = state.stack[-1] if state.stack else None
        question = pending if isinstance(pending, Question) else None
        return flattened(
            stacked([packed(_tracks(state, side, question))]),
            _bridges(state),
            self._units(state, question),
            self._ground,
            self._planes(_markers(state, question)),
            self._strengths(state),
        )

    def _units(self, state: ArdennesState, question: Question | None) -> Array:
        rows = stacked(list(map(self._row, state.units)))
        _note_roles(state, question, rows[:, -ROLES:])
        return rows

    def _describe(self, unit: Unit) -> bytes:
        return self._identities[unit.id] + packed(
            [
                *(unit.attack / FACTOR, unit.defense / FACTOR, unit.stacking / COUNT, unit.reduced),
                *(self._cells[unit.hex] if unit.hex >= 0 else (-1, -1)),
                *[unit.hex == place for place in self._off_map],
                *[unit.marks & mark != 0 for mark in MARK_NAMES],
                *[0] * ROLES,
            ]
        )

    def _strengths(self, state: ArdennesState) -> Array:
        """Each hex's attack and defense factors: German ones above nil, and Allied ones below."""
        units = [unit for unit in state.units if unit.hex >= 0]
        hexes, size = np.array([unit.hex for unit in units], dtype=np.intp), state.board.grid.size
        factors = ([unit.attack for unit in units], [unit.defense for unit in units])
        sums = np.array([np.bincount(hexes, each, size).take(self._bits) for each in factors])
        signs = 1 - 2.0 * self._planes([state.occupied[ALLIED]])
        return np.asarray(sums * signs * (1 / STACK), dtype=np.float32)


def every_action(scenario: Scenario) -> list[Action]:
    board = scenario.board
    places = [*board.numbers(board.grid.all), *board.place_names.values()]
    divisions = dict.fromkeys(
        each.formation for each in scenario.counters if each.side == GERMAN and each.formation
    )
    return [
        *[Action(verb) for verb in (*verbs.BARE, "split")],
        *[Action(verb, counter.name) for verb in verbs.ON_UNITS for counter in scenario.counters],
        *[Action(verb, place) for verb in verbs.ON_PLACES for place in places],
        *[Action(verb, bridge) for verb in verbs.ON_BRIDGES for bridge in board.ground.bridge_names],
        *[Action(verb, division) for verb in verbs.ON_DIVISIONS for division in divisions],
    ]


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
        set_of(each.target for each in state.advantages),
    ]


def _bridges(state: ArdennesState) -> Array:
    """For each: blown, being rebuilt by either side, and tried in this turn."""
    flags = np.zeros((len(state.ground.bridges), 4), dtype=np.float32)
    for bridge, how in state.bridges_down.items():
        flags[bridge, (BLOWN, GERMAN, ALLIED).index(how)] = 1
    for bridge in state.bridges_tried:
        flags[bridge, -1] = 1
    return flags


def _note_roles(state: ArdennesState, question: Question | None, roles: Array) -> None:
    battle = state.battle
    groups: list[Iterable[int]] = [
        [question.unit] if question and question.unit != NOTHING else [],
        [unit for each in state.advantages for unit in each.units],
        state.parents,
        *([battle.attackers, battle.spearhead, battle.guns, dict(battle.advanced)] if battle else []),
    ]
    for role, units in enumerate(groups):
        for unit in units:
            roles[unit, role] = 1
    for unit, (_, points) in state.isolation.items():
        roles[unit, -1] = (points + 1) / COUNT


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
        *[type(question) is kind for kind in QUESTIONS],
        *[getattr(question, count, 0) / COUNT for count in ("left", "free", "hexes", "modifier")],
        *one_hot(Mode, trip.mode),
        *(trip.spent / 28, trip.hexes / 28, trip.unseen),
        *one_hot(Dump, state.dump),
        *[markers.count(IN_HAND) / COUNT for markers in state.traffic],
        odds.assess(state, battle).column / len(odds.COLUMNS) if battle and battle.attackers else -1,
        battle.advance / 2 if battle else 0,
        battle is not None and battle.limited,
    ]
