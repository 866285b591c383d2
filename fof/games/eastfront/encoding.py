"""A fixed index for every action of a scenario, and its observations, for Gymnasium."""

from fof.core.action import Action
from fof.games.eastfront import verbs
from fof.games.eastfront.observation import MOST_CV, EastFrontSlate, Layout
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.terms import AXIS, SIDES
from fof.hexes.encoding import HexEncoding
from fof.hexes.sets import members
from fof.hexes.slate import Slate


class EastFrontEncoding(HexEncoding):
    version = 1

    def __init__(self, scenario: Scenario) -> None:
        board = scenario.board
        super().__init__(board.grid, scenario.in_play, every_action(scenario))
        self._layout = Layout(scenario, self.columns)
        self.observation_size = len(self.new_slate(SIDES[AXIS]).cells)

    def new_slate(self, side: str) -> Slate:
        return EastFrontSlate(self._layout, SIDES.index(side))


def every_action(scenario: Scenario) -> list[Action]:
    names = [counter.name for side in scenario.counters for counter in side]
    numbers = [scenario.board.numbers[hex_] for hex_ in members(scenario.in_play)]
    return [
        *[Action(verb) for verb in verbs.BARE],
        *[Action(verb, str(cv)) for verb in verbs.OF_STRENGTH for cv in range(MOST_CV + 1)],
        *[Action(verb, name) for verb in verbs.OF_BLOCKS for name in names],
        *[Action(verb, number) for verb in verbs.OF_HEXES for number in numbers],
    ]
