"""The bitboard searches, held to plain ones on random maps."""

import heapq
from itertools import pairwise
from random import Random

import pytest

from fof.hexes.flood import chain, flood, safest_path
from fof.hexes.grid import Grid
from fof.hexes.hexsides import hexsides_joining, hexsides_of, one_way
from fof.hexes.reach import Going, Reach, price_steps
from fof.hexes.sets import first, has, members, only, select, set_of

SEEDS = range(25)


def rectangle(lines=9, places=8, pushed_lines=0):
    cells = {f"{line}.{place}": (line, place) for line in range(lines) for place in range(places)}
    return Grid(cells, pushed_lines)


def some(random, grid, share):
    return set_of(hex_ for hex_ in grid.hexes if random.random() < share)


def dijkstra(grid, start, cost):
    """`cost(a, b)` is the price of a step, or None."""
    best, queue = {}, [(0, start)]
    while queue:
        spent, hex_ = heapq.heappop(queue)
        if hex_ not in best:
            best[hex_] = spent
            for other in grid.neighbours[hex_]:
                if cost(hex_, other) is not None:
                    heapq.heappush(queue, (spent + cost(hex_, other), other))
    return best


def test_a_set_lists_its_members_in_order():
    hexes = set_of([70, 3, 2000])
    assert members(hexes) == [3, 70, 2000]
    assert first(hexes) == 3
    assert has(hexes, 70)
    assert not has(hexes, 71)


@pytest.mark.parametrize("hexes", [[], [0], [3, 70, 199], [0, 1, 3], list(range(5, 200, 2))])
def test_a_set_selects_its_entries_of_a_list_whether_sparse_or_dense(hexes):
    assert select([f"hex {hex_}" for hex_ in range(200)], set_of(hexes)) == [f"hex {hex_}" for hex_ in hexes]


@pytest.mark.parametrize(
    ("pushed_lines", "label", "expected"),
    [
        (0, "2.3", "1.3 1.4 2.2 2.4 3.3 3.4"),
        (0, "3.3", "2.2 2.3 3.2 3.4 4.2 4.3"),
        (1, "2.3", "1.2 1.3 2.2 2.4 3.2 3.3"),
        (0, "2.7", "1.7 2.6 3.7"),
        (0, "3.0", "2.0 3.1 4.0"),
        (1, "0.0", "0.1 1.0"),
    ],
)
def test_neighbours_follow_the_stagger_and_stop_at_the_edge(pushed_lines, label, expected):
    grid = rectangle(pushed_lines=pushed_lines)
    assert sorted(grid.labels[hex_] for hex_ in grid.neighbours[grid.by_label[label]]) == expected.split()


@pytest.mark.parametrize("pushed_lines", [0, 1])
def test_distances_and_discs_agree_with_walking(pushed_lines):
    grid = rectangle(pushed_lines=pushed_lines)
    for start in grid.hexes:
        steps = dijkstra(grid, start, lambda a, b: 1)
        assert {hex_: grid.distance(start, hex_) for hex_ in grid.hexes} == steps
        assert grid.adjacent(only(start)) == grid.around[start]
        assert grid.disc(start, 3) == set_of(hex_ for hex_ in steps if steps[hex_] <= 3)


def test_a_border_is_every_side_between_two_regions():
    grid = rectangle()
    north = set_of(hex_ for hex_ in grid.hexes if grid.cells[hex_][0] < 4)
    border = hexsides_joining(grid, north, grid.all & ~north)
    crossings = [(a, b) for a in grid.hexes for b in grid.neighbours[a] if has(north, a) != has(north, b)]
    assert border.steps() == sorted(crossings)
    assert not border.between(grid.by_label["3.0"], grid.by_label["8.0"])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_flood_reaches_what_a_plain_search_does(seed):
    random, grid = Random(seed), rectangle(pushed_lines=seed % 2)
    steps = {(a, b) for a in grid.hexes for b in grid.neighbours[a] if random.random() < 0.7}
    through, start = some(random, grid, 0.8), random.choice(grid.hexes)
    plain = dijkstra(grid, start, lambda a, b: 1 if (a, b) in steps and has(through, b) else None)
    sides = one_way(grid, steps)
    assert members(flood(only(start), through, sides)) == sorted(plain)
    assert members(flood(only(start), through, sides, 3)) == sorted(h for h in plain if plain[h] <= 3)


def test_a_chain_goes_on_from_each_relay_within_a_link():
    grid = rectangle(lines=1, places=20)
    sides = hexsides_of(grid, pairwise(grid.hexes))
    assert members(chain(only(0), set_of([3, 6, 10]), grid.all, sides, 3)) == list(range(10))


@pytest.mark.parametrize("seed", SEEDS)
def test_reach_matches_dijkstra_and_its_paths_cost_what_it_says(seed):
    random, grid = Random(seed), rectangle(pushed_lines=seed % 2)
    prices = {(a, b): random.choice([1, 1, 1, 2, 3, None]) for a in grid.hexes for b in grid.neighbours[a]}
    allowed, stops, zone, mud = (some(random, grid, share) for share in (0.9, 0.1, 0.3, 0.3))
    river = hexsides_of(grid, [pair for pair in prices if random.random() < 0.1])
    no_slip, start = zone if seed % 3 else 0, random.choice(grid.hexes)

    def cost(a, b):
        if prices[a, b] is None or not has(allowed, b) or (has(no_slip, a) and has(no_slip, b)):
            return None
        if has(stops, a) and a != start:
            return None
        return prices[a, b] + river.between(a, b) + has(zone, a) + has(zone, b) + 2 * has(mud, b)

    terrain = price_steps(grid, lambda a, b: prices[a, b]).surcharged(river, 1)
    going = Going(
        terrain, allowed, stops=stops, no_slip=no_slip, entering=[(1, zone), (2, mud)], leaving=[(1, zone)]
    )
    reach = Reach(going, [(0, only(start))], 9)
    expected = {hex_: spent for hex_, spent in dijkstra(grid, start, cost).items() if spent <= 9}
    assert {hex_: reach.cost(hex_) for hex_ in members(reach.hexes)} == expected
    for hex_, spent in expected.items():
        path = reach.path(hex_)
        assert (path[0], path[-1]) == (start, hex_)
        assert sum(cost(a, b) for a, b in pairwise(path)) == spent


def test_a_free_step_is_refused():
    with pytest.raises(ValueError, match="at least 1"):
        price_steps(rectangle(), lambda a, b: 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_safest_path_is_the_least_risky_within_its_limit(seed):
    random, grid = Random(seed), rectangle(7, 7)
    risk = {hex_: random.choice([0, 1, 1, 2]) for hex_ in grid.hexes}
    start, goal = random.sample(grid.hexes, 2)
    least = {start: 0}
    for _ in range(5):
        for hex_, so_far in list(least.items()):
            for other in grid.neighbours[hex_]:
                least[other] = min(least.get(other, 99), so_far + risk[other])
    hazards = [(level, set_of(hex_ for hex_ in risk if risk[hex_] == level)) for level in range(3)]
    path = safest_path(only(start), only(goal), hazards, hexsides_joining(grid, grid.all, grid.all), 5)
    assert bool(path) == (goal in least)
    if path:
        assert (path[0], path[-1]) == (start, goal)
        assert len(path) <= 6
        assert all(b in grid.neighbours[a] for a, b in pairwise(path))
        assert sum(risk[hex_] for hex_ in path[1:]) == least[goal]
