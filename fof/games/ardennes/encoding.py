"""A fixed index for every action of a scenario, and its observations, for Gymnasium."""

from fof.core.action import Action
from fof.games.ardennes import verbs
from fof.games.ardennes.observation import ArdennesSlate, Layout
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.terms import GERMAN, SIDES
from fof.hexes.encoding import HexEncoding
from fof.hexes.slate import Slate


class ArdennesEncoding(HexEncoding):
    version = 1

    def __init__(self, scenario: Scenario) -> None:
        grid = scenario.board.grid
        super().__init__(grid, grid.all, every_action(scenario))
        self._layout = Layout(scenario, self.columns)
        self.observation_size = len(self.new_slate(SIDES[GERMAN]).cells)

    def new_slate(self, side: str) -> Slate:
        return ArdennesSlate(self._layout, SIDES.index(side))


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
