"""Actions on hexes. A question may offer hundreds, so each is made once and shared."""

from functools import lru_cache

from fof.core.action import Action
from fof.hexes.grid import Grid
from fof.hexes.sets import HexSet, select


@lru_cache(maxsize=256)
def _on_every_hex(grid: Grid, verb: str) -> list[Action]:
    return [Action(verb, label) for label in grid.labels]


def actions_on(grid: Grid, verb: str, hexes: HexSet) -> list[Action]:
    """The verb with the label of each of these hexes, in the hexes' order."""
    return select(_on_every_hex(grid, verb), hexes) if hexes else []


def look_up(indices: dict[str, dict[str, int]], actions: tuple[Action, ...]) -> list[int]:
    """Each action's index, by its verb and then its target."""
    return [indices[action.kind][action.target] for action in actions]
