"""What the hex games' encodings share: a fixed list of actions, and planes over the map."""

from array import array
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.ruleset import Encoding
from fof.core.view import View
from fof.hexes.grid import Grid
from fof.hexes.sets import HexSet, members

Array: TypeAlias = NDArray[np.float32]


class HexEncoding(Encoding):
    """`actions` lists what each index means, and `hexes` the hex of each column of a plane."""

    def __init__(self, grid: Grid, in_play: HexSet, actions: list[Action]) -> None:
        self.actions = actions
        self.action_count = len(actions)
        self.hexes = [grid.labels[hex_] for hex_ in members(in_play)]
        self._indices = {(action.kind, action.target): index for index, action in enumerate(actions)}
        self._bits = np.array(members(in_play))
        self._bytes_per_set = grid.size // 8 + 1

    def index(self, view: View, action: Action) -> int:
        return self._indices[action.kind, action.target]

    def _planes(self, sets: Sequence[HexSet]) -> NDArray[np.uint8]:
        """A row of ones and zeros for each set."""
        packed = b"".join([hexes.to_bytes(self._bytes_per_set, "little") for hexes in sets])
        bits = np.unpackbits(np.frombuffer(packed, dtype=np.uint8), bitorder="little")
        return bits.reshape(len(sets), -1).take(self._bits, axis=1)


@lru_cache(maxsize=512)
def one_hot(values: Iterable[Hashable], value: Hashable) -> tuple[bool, ...]:
    """`values` is an enum, a range or a tuple."""
    return tuple(each == value for each in values)


def packed(numbers: list[float]) -> bytes:
    """A row for `stacked`, in a form that is cheap to keep and to join."""
    return array("f", numbers).tobytes()


def stacked(rows: list[bytes]) -> Array:
    return np.frombuffer(bytearray().join(rows), dtype=np.float32).reshape(len(rows), -1)


def flattened(*parts: NDArray[np.generic]) -> Array:
    """One observation, within -1..1."""
    observation = np.concatenate([part.ravel() for part in parts], dtype=np.float32)
    return observation.clip(-1, 1, out=observation)
