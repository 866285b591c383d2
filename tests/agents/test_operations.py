"""The parts that the hex games' scripts share."""

from itertools import product

import pytest

from fof.hexes.flood import flood
from fof.hexes.grid import Grid
from fof.hexes.hexsides import hexsides_joining
from fof.hexes.reach import Going, Reach, price_steps
from fof.hexes.sets import members, only, set_of
from fof_agents.operations.assignment import best_first
from fof_agents.operations.fields import Fields, kernel
from fof_agents.operations.fronts import cheapest_front, depths

GRID = Grid({f"{row}{place}": (row, place) for row, place in product(range(7), range(8))})
SIDES = hexsides_joining(GRID, GRID.all, GRID.all)
AT = GRID.by_label


def column(place):
    return set_of(AT[f"{row}{place}"] for row in range(7))


def front(hostile, ground, cheap=0, prize=0):
    upkeep = [0.2 if cheap >> hex_ & 1 else 1.0 for hex_ in range(GRID.size)]
    worth = [20.0 if prize >> hex_ & 1 else ground for hex_ in range(GRID.size)]
    return cheapest_front(GRID, hostile, upkeep, worth)


def test_a_line_stands_as_far_forward_as_it_can_if_that_costs_no_more():
    assert front(column(0), ground=0.1).line == column(1)


@pytest.mark.parametrize(("ground", "place"), [(0.1, 4), (0.5, 1)])
def test_a_line_gives_up_cheap_ground_for_a_river(ground, place):
    assert front(column(0), ground, cheap=column(4)).line == column(place)


def test_a_line_bulges_to_keep_a_prize():
    line = front(column(0), ground=0.01, cheap=column(4), prize=only(AT["32"])).line
    assert line & only(AT["32"])
    assert line & only(AT["04"])


@pytest.mark.parametrize("spearhead", ["05", "35", "64", "26"])
def test_no_way_leads_round_a_line(spearhead):
    hostile = column(0) | only(AT[spearhead])
    line, rear = front(hostile, ground=2.0)
    assert rear
    assert not hostile & (line | rear)
    assert not flood(hostile, GRID.all & ~line, SIDES) & rear


def test_there_is_no_line_once_the_map_is_cut_in_two():
    assert front(only(AT["37"]), ground=0.1) == (0, 0)


def test_depths_count_steps_up_to_a_limit():
    assert [depths(column(0), SIDES, 3)[AT[f"2{place}"]] for place in range(5)] == [0, 1, 2, 3, 3]


def test_threats_add_up_and_fade_with_distance():
    threat = Fields(GRID).spread([AT["30"], AT["33"]], [8, 4], kernel(1, 1, 0.5))
    assert [threat[AT[f"3{place}"]] for place in range(7)] == [8, 10, 8, 4, 4, 2, 0]


def test_a_field_of_costs_agrees_with_its_reach():
    costs = price_steps(GRID, lambda start, end: 1 + end % 3)
    reach = Reach(Going(costs, GRID.all), [(0, only(AT["00"]))], 8)
    field = Fields(GRID).costs_of(reach, 99)
    assert all(field[hex_] == reach.cost(hex_) for hex_ in members(reach.hexes))
    assert field[AT["67"]] == 99


def test_a_unit_whose_task_is_taken_waits_its_turn_for_the_next_best():
    gains = {1: {"bridge": 9, "town": 2}, 2: {"bridge": 8, "hill": 3}, 3: {"hill": 5}, 4: {"wood": 1}}
    taken = {}

    def plan(unit):
        return max([(gain, task) for task, gain in gains[unit].items() if task not in taken], default=(0, ""))

    for unit, _, task in best_first(gains, plan, least=1):
        taken[task] = unit
    assert list(taken.items()) == [("bridge", 1), ("hill", 3)]
