"""The base of the game's enums."""

from enum import Enum
from operator import attrgetter
from typing import TYPE_CHECKING


class Term(Enum):
    """An enum whose hash and `value` run no Python code, as those of `Enum` do."""

    if not TYPE_CHECKING:
        __hash__ = object.__hash__
        value = property(attrgetter("_value_"))
