"""A scenario: everything that a game reads and never changes."""

from fof.core.scenario import Scenario as BaseScenario
from fof.core.sources import Sources
from fof.core.state import State
from fof.games.nato.battle.tables import CombatTables
from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.crisis import Crisis
from fof.games.nato.scenario.movement import MovementTables
from fof.games.nato.scenario.rules import Rules
from fof.games.nato.scenario.terms import NATO, SIDES, WP, Entry, Lift
from fof.games.nato.strikes.tables import AirWar, Arsenal
from fof.hexes.sets import HexSet


class Scenario(BaseScenario):
    """`in_play` holds the hexes, land and sea, that the scenario uses. Pairs go by side."""

    def __init__(
        self,
        sources: Sources,
        *,
        turns: int,
        board: Board,
        in_play: HexSet,
        counters: list[Counter],
        lift: tuple[dict[Lift, int], dict[Lift, int]],
        movement: MovementTables,
        combat: CombatTables,
        arsenal: Arsenal,
        air: AirWar,
        rules: Rules,
        crisis: Crisis | None,
    ) -> None:
        super().__init__(sources, SIDES)
        self.turns = turns
        self.board = board
        self.grid = board.grid
        self.in_play = in_play
        self.counters = counters
        self.counter_named = {counter.name: counter for counter in counters}
        self.counters_of = (
            [counter for counter in counters if counter.side == WP],
            [counter for counter in counters if counter.side == NATO],
        )
        self.ids = [[counter.index for counter in side] for side in self.counters_of]
        self.home_cities = [board.cities & in_play & territory for territory in board.territory]
        self.reforger_counters = [each for each in counters if each.arrival.entry is Entry.REFORGER]
        self.lift = lift
        self.movement = movement
        self.combat = combat
        self.arsenal = arsenal
        self.air = air
        self.rules = rules
        self.crisis = crisis

    def new_state(self) -> State:
        from fof.games.nato.state import opening_state  # the state refers back to its scenario

        return opening_state(self)
