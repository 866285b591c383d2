"""Room for answers that a game's positions share."""

from typing import Any


class Scratch(dict[object, Any]):
    """Every copy of a game has the same one, so each answer is kept with all that it was worked out from."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Scratch, ()
