"""A scenario's observations and actions, for Gymnasium."""

from fof.games.nato.encoding.actions import every_action
from fof.games.nato.encoding.observation import Layout, NatoSlate
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import SIDES, WP
from fof.hexes.encoding import HexEncoding
from fof.hexes.slate import Slate


class NatoEncoding(HexEncoding):
    version = 3

    def __init__(self, scenario: Scenario) -> None:
        board = scenario.board
        super().__init__(scenario.grid, scenario.in_play & board.land, every_action(scenario))
        self._layout = Layout(scenario, self.columns)
        self.observation_size = len(self.new_slate(SIDES[WP]).cells)

    def new_slate(self, side: str) -> Slate:
        return NatoSlate(self._layout, SIDES.index(side))
