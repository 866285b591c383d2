"""What the hex games' encodings share: a fixed list of actions, and a slate for the observation."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from fof.core.action import Action
from fof.core.ruleset import Encoding
from fof.core.view import View
from fof.hexes.actions import look_up
from fof.hexes.grid import Grid
from fof.hexes.sets import HexSet
from fof.hexes.slate import Array, Columns, Slate


class HexEncoding(Encoding):
    """`actions` lists what each index means, and `hexes` the hex of each column of a plane."""

    def __init__(self, grid: Grid, in_play: HexSet, actions: list[Action]) -> None:
        self.actions = actions
        self.action_count = len(actions)
        self.columns = Columns(in_play)
        self.hexes = [grid.labels[hex_] for hex_ in self.columns.of]
        self._indices: dict[str, dict[str, int]] = {}
        for index, action in enumerate(actions):
            self._indices.setdefault(action.kind, {})[action.target] = index
        self._idle: dict[str, Slate] = {}

    @abstractmethod
    def new_slate(self, side: str) -> Slate: ...

    def observer(self, side: str) -> Callable[[View], Array]:
        return self.new_slate(side).observe

    def observe(self, view: View) -> Array:
        # A slate is taken away while it is in use, so that no two threads write on one.
        slate = self._idle.pop(view.side, None) or self.new_slate(view.side)
        observation = slate.observe(view)
        self._idle[view.side] = slate
        return observation

    def index(self, view: View, action: Action) -> int:
        return self._indices[action.kind][action.target]

    def indices(self, view: View) -> list[int]:
        return look_up(self._indices, view.legal_actions())


@lru_cache(maxsize=1024)
def one_hot(values: Iterable[Hashable], value: Hashable) -> tuple[bool, ...]:
    """`values` is an enum, a range or a tuple."""
    return tuple(each == value for each in values)
