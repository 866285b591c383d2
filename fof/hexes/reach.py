"""Where a unit can move on its allowance, at what cost and by which path.

This is Dijkstra's search with a whole set of hexes for each cost in place of a queue.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_

from fof.hexes.grid import Grid
from fof.hexes.hexsides import Hexsides, one_way
from fof.hexes.sets import Hex, HexSet, has, less, members


class _Band:
    """The steps that have one price: where any of them starts, and where those of each direction end."""

    def __init__(self, price: int, sides: Hexsides) -> None:
        self.price = price
        self.origins: HexSet = reduce(or_, sides.starts)
        self.a, self.b, self.c, self.d, self.e, self.f = sides.ends()


class StepCosts:
    """What terrain charges: each price, from the lowest up, with the steps that cost so much."""

    def __init__(self, grid: Grid, steps: dict[int, Hexsides]) -> None:
        if min(steps, default=1) < 1:
            raise ValueError("a step must cost at least 1")
        self.grid = grid
        self.by_cost = [(price, steps[price]) for price in sorted(steps) if any(steps[price].starts)]
        self.bands = [_Band(price, sides) for price, sides in self.by_cost]

    def of(self, start: Hex, end: Hex) -> int | None:
        if end - start not in self.grid.offsets:
            return None
        direction, hex_ = self.grid.direction(start, end), 1 << start
        for price, sides in self.by_cost:
            if sides.starts[direction] & hex_:
                return price
        return None

    def without(self, closed: Hexsides) -> "StepCosts":
        return StepCosts(self.grid, {price: sides.without(closed) for price, sides in self.by_cost})

    def surcharged(self, sides: Hexsides, points: int) -> "StepCosts":
        """These costs, with more to pay for crossing some hexsides."""
        steps = {price: priced.without(sides) for price, priced in self.by_cost}
        for price, priced in self.by_cost:
            dearer = priced.without(priced.without(sides))
            steps[price + points] = dearer.union(steps.get(price + points, dearer))
        return StepCosts(self.grid, steps)


def price_steps(grid: Grid, cost: Callable[[Hex, Hex], int | None]) -> StepCosts:
    """Ask once for the price of every step on a map; None means that it is prohibited."""
    steps: dict[int, list[tuple[Hex, Hex]]] = {}
    for start in grid.hexes:
        for end in grid.neighbours[start]:
            price = cost(start, end)
            if price is not None:
                steps.setdefault(price, []).append((start, end))
    return StepCosts(grid, {price: one_way(grid, pairs) for price, pairs in steps.items()})


class Going:
    """The conditions of one move: the terrain, and what the enemy adds to it.

    Only hexes of `allowed` may be entered, and a hex of `stops` ends the move. Each (points, hexes)
    of `entering` and `leaving` is a surcharge; those that overlap add up. `no_slip` hexes cannot
    be entered directly from one another, as zones of control commonly demand.
    """

    def __init__(
        self,
        terrain: StepCosts,
        allowed: HexSet,
        *,
        stops: HexSet = 0,
        no_slip: HexSet = 0,
        entering: Sequence[tuple[int, HexSet]] = (),
        leaving: Sequence[tuple[int, HexSet]] = (),
    ) -> None:
        self.terrain = terrain
        self.allowed = allowed
        self.stops = stops
        self.no_slip = no_slip
        self.entering = _by_total(allowed, entering)
        everywhere = terrain.grid.all
        # Each is (points, hexes that cost so much to leave, hexes that may be entered from them).
        self.leaving: list[tuple[int, HexSet, HexSet]] = []
        for points, hexes in _by_total(everywhere, leaving):
            sticky = hexes & no_slip
            if sticky != hexes:
                self.leaving.append((points, hexes ^ sticky, everywhere))
            if sticky:
                self.leaving.append((points, sticky, less(everywhere, no_slip)))

    def cost(self, start: Hex, end: Hex) -> int | None:
        """The whole price of one step, or None if it may not be taken."""
        price = self.terrain.of(start, end)
        if price is None:
            return None
        for to_leave, origins, targets in self.leaving:
            if has(origins, start) and has(targets, end):
                for to_enter, hexes in self.entering:
                    if has(hexes, end):
                        return to_leave + price + to_enter
        return None


class Reach:
    """The hexes within `allowance` of the start; `rings[n]` holds those that cost exactly n."""

    def __init__(self, going: Going, starts: Sequence[tuple[int, HexSet]], allowance: int) -> None:
        """Each of `starts` is (points already spent, hexes to move on from)."""
        self.going = going
        self.rings = rings = [0] * (allowance + 1)
        for spent, hexes in starts:
            if spent <= allowance:
                rings[spent] |= hexes
        arrivals = [0] * (allowance + 1)  # by what has been paid, apart from the surcharge for entering
        reached = 0
        for spent in range(allowance + 1):
            if arrivals[spent]:
                for to_enter, hexes in going.entering:
                    if spent + to_enter <= allowance:
                        rings[spent + to_enter] |= arrivals[spent] & hexes
            if not rings[spent]:
                continue
            before, reached = reached, reached | rings[spent]
            rings[spent] = ring = reached ^ before
            moving = ring ^ (ring & going.stops) if spent else ring
            if moving and spent < allowance:
                self._step_from(moving, spent, arrivals)
        self.hexes = reached

    def _step_from(self, ring: HexSet, spent: int, arrivals: list[HexSet]) -> None:
        """The innermost loop of all movement, so the ring is shifted once for all the prices."""
        terrain, too_dear = self.going.terrain, len(arrivals)
        stride = terrain.grid.stride
        for to_leave, origins, targets in self.going.leaving:
            leavers = ring & origins
            if not leavers:
                continue
            a, b, c = leavers << 1, leavers << (stride + 1), leavers << stride
            d, e, f = leavers >> 1, leavers >> (stride + 1), leavers >> stride
            for band in terrain.bands:
                paid = spent + to_leave + band.price
                if paid >= too_dear:
                    break
                if leavers & band.origins:
                    entered = a & band.a | b & band.b | c & band.c | d & band.d | e & band.e | f & band.f
                    arrivals[paid] |= entered & targets

    def cost(self, hex_: Hex) -> int:
        """The cost of the cheapest path to a hex within reach."""
        for spent, ring in enumerate(self.rings):
            if has(ring, hex_):
                return spent
        raise ValueError("the hex is out of reach")

    def path(self, end: Hex) -> list[Hex]:
        """A cheapest path to a hex within reach, from its starting hex to that one."""
        path = [end]
        step = self._before(end, self.cost(end))
        while step is not None:
            path.append(step[0])
            step = self._before(*step)
        path.reverse()
        return path

    def _before(self, hex_: Hex, spent: int) -> tuple[Hex, int] | None:
        """The lowest-numbered neighbour that a cheapest path comes through, and its cost."""
        going, rings = self.going, self.rings
        around = going.terrain.grid.around[hex_]
        found: tuple[Hex, int] | None = None
        for cost in range(spent):
            nearer = rings[cost] & around
            if not nearer:
                continue
            for other in members(less(nearer, going.stops) if cost else nearer):
                if (found is None or other < found[0]) and going.cost(other, hex_) == spent - cost:
                    found = other, cost
        return found


def _by_total(hexes: HexSet, surcharges: Sequence[tuple[int, HexSet]]) -> list[tuple[int, HexSet]]:
    """Split a set by the sum of the surcharges that fall on each of its hexes."""
    parts = [(0, hexes)] if hexes else []
    for points, charged in surcharges:
        if not charged & hexes:
            continue
        split: dict[int, HexSet] = {}
        for total, part in parts:
            dearer = part & charged
            if dearer != part:
                split[total] = split.get(total, 0) | part ^ dearer
            if dearer:
                split[total + points] = split.get(total + points, 0) | dearer
        parts = sorted(split.items())
    return parts
