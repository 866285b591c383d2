"""Floods: where a line of supply, a railway or a flight can lead, every step counting as one."""

from collections.abc import Sequence
from typing import Final

from fof.hexes.hexsides import Hexsides
from fof.hexes.sets import Hex, HexSet, first, only

NO_LIMIT: Final = 1_000_000


class Spread:
    """A flood that goes only as far as it has to, to answer what it is asked."""

    def __init__(self, sources: HexSet, through: HexSet, sides: Hexsides, limit: int = NO_LIMIT) -> None:
        self._whole = through | sources
        self._sides = sides
        self._progress = (sources, self._whole ^ sources, limit)  # the front, the hexes left, the steps left

    def among(self, goals: HexSet) -> HexSet:
        """Those of these hexes that it reaches."""
        front, left, limit = self._progress
        while front and limit > 0 and goals & left:
            front = self._sides.across(front) & left
            left ^= front
            limit -= 1
        self._progress = (front, left, limit)
        return (self._whole ^ left) & goals


def flood(sources: HexSet, through: HexSet, sides: Hexsides, limit: int = NO_LIMIT) -> HexSet:
    """The sources, and each hex that a path of at most `limit` steps leads to from one.

    The path crosses only `sides` and enters only hexes of `through`.
    """
    whole = through | sources
    front, left = sources, whole ^ sources
    while front and limit > 0:
        front = sides.across(front) & left
        left ^= front
        limit -= 1
    return whole ^ left


def chain(sources: HexSet, relays: HexSet, through: HexSet, sides: Hexsides, link: int) -> HexSet:
    """A flood of `link` steps that starts afresh from each of the `relays` that it reaches."""
    reached = 0
    fresh = sources
    while fresh:
        relays &= ~fresh
        reached |= flood(fresh, through, sides, link)
        fresh = reached & relays
    return reached


def safest_path(
    starts: HexSet,
    goals: HexSet,
    hazards: Sequence[tuple[int, HexSet]],
    sides: Hexsides,
    limit: int,
) -> list[Hex]:
    """The path of at most `limit` steps with the least risk, and then the fewest steps.

    Each (risk, hexes) of `hazards` says what entering those hexes adds; no other hex is entered.
    The path runs from a start to a goal, and is empty if there is none. `sides` must lead both ways.
    """
    layers = [{0: starts}]
    for _ in range(limit):
        layer: dict[int, HexSet] = {}
        for risk, hexes in layers[-1].items():
            entered = sides.across(hexes)
            for added, hazard in hazards:
                if entered & hazard:
                    layer[risk + added] = layer.get(risk + added, 0) | entered & hazard
        layers.append(layer)
    endings = [
        (risk, steps) for steps, layer in enumerate(layers) for risk, hexes in layer.items() if hexes & goals
    ]
    if not endings:
        return []
    risk, steps = min(endings)
    path = [first(layers[steps][risk] & goals)]
    for layer in reversed(layers[:steps]):
        here = only(path[-1])
        risk -= min(added for added, hazard in hazards if hazard & here)
        path.append(first(layer[risk] & sides.across(here)))
    path.reverse()
    return path
