"""Reinforcements (33.0)."""

import pytest

from fof.core.catalog import build_scenario, load_scenario
from fof.core.steps import do
from fof.games.nato.movement.air_sea import air_and_sea_segment
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.movement.rail import rail_segment
from fof.games.nato.reinforcements import reinforcement_phase
from fof.games.nato.scenario.terms import NATO
from fof.games.nato.supply.phases import movement_supply_segment
from tests.nato.moving import a_turn_later, baltap, offered, start
from tests.nato.positions import (
    BALTAP,
    hexes,
    legal,
    marks,
    order,
    play,
    position,
    refused,
    where,
    whole_map,
)


def arrivals(state, dice=()):
    state.stack.clear()
    return play(state, do(reinforcement_phase), dice=dice)


def scheduled(*lines):
    """The whole map on turn 2, with these lines for its reinforcement schedule."""
    texts = dict(whole_map().sources.texts, arrivals="\n".join(["unit,turn,entry,hex,sector", *lines]))
    texts["special"] = texts["special"].split("\n[units.")[0]
    return position("", scenario=build_scenario("schedule", texts, {}))


@pytest.mark.rule("33.2", "3.2")
def test_units_arrive_on_their_turn_as_their_entry_codes_say():
    game = arrivals(baltap("97/7G 1020", turn=2))
    assert [where(game, name) for name in ("JBG", "5Para", "BAF", "UK1")] == [
        "0920",
        "SRB",
        "box5",
        "waiting",
    ]


@pytest.mark.rule("33.2")
def test_a_reserve_unit_is_lost_if_the_enemy_has_passed_over_its_site():
    game = start(baltap("97/7G 1412", turn=1), ground_segment)
    order(game, "move 97/7G", "via 1512", "to 1511")
    game.state.turn = 2
    game = arrivals(game.state)
    assert (where(game, "2ZBG"), where(game, "4ZBG")) == ("eliminated", "1513")


@pytest.mark.rule("33.2")
def test_a_paradrop_or_a_nuclear_strike_destroys_a_site_and_gas_does_not():
    game = start(baltap("97/7G SRB", turn=1), air_and_sea_segment)
    order(game, "airlift 97/7G", "to 0920", dice=[6, 6])
    state = game.state
    state.put(state.named("97/7G").at(state.board.hex("1220")))
    state.strikes.nuclear = hexes(state, "1210")
    state.strikes.persistent_gas[0] = hexes(state, "1512")
    state.turn = 2
    game = arrivals(state)
    assert [where(game, name) for name in ("JBG", "1ZBG", "2ZBG")] == ["eliminated", "eliminated", "1512"]


@pytest.mark.rule("13.6", "33.2")
def test_a_rail_reinforcement_arrives_entrained_in_a_box_of_its_owners_choice():
    game = arrivals(scheduled("POF,2,rail"))
    assert legal(game) == ["box 3", "box 4", "box 5"]
    order(game, "box 4")
    game.state.stack.clear()
    game = start(game.state, rail_segment)
    order(game, "rail POF", "to 3605")
    assert where(game, "POF") == "3605"


@pytest.mark.rule("13.3", "13.6")
def test_a_rail_reinforcement_counts_against_the_capacity():
    full = "16GT 2505 entrained, 21MR 2505 entrained, 94G 2405 entrained, E8 2405 entrained"
    assert marks(arrivals(baltap("")), "BAF") == ["entrained"]
    assert marks(arrivals(baltap(full)), "BAF") == []


@pytest.mark.rule("13.3", "13.6")
def test_the_owner_chooses_which_arrivals_get_the_trains():
    divisions = ["10GT", "12GT", "16GT", "25T", "32GT"]  # ten steps, for trains that take eight
    game = arrivals(scheduled(*[f"{name},2,rail" for name in divisions]))
    order(game, "box 4", "detrain 12GT", "box 4")
    assert legal(game) == ["box 3", "box 4", "box 5"]
    order(game, "box 4", "box 4", "box 4")
    assert [name for name in divisions if marks(game, name) != ["entrained"]] == ["12GT"]


@pytest.mark.rule("33.1", "33.2")
def test_a_ground_reinforcement_pays_for_the_edge_hex_of_its_sector():
    game = arrivals(scheduled("POF,2,ground,,5"))
    assert where(game, "POF") == "box5"
    game.state.stack.clear()
    reached = offered(start(game.state, ground_segment), "move POF")
    assert {"2101", "2901", "2304"} <= set(reached)
    assert not {"2305", "3401"} & set(reached)


@pytest.mark.rule("33.2")
@pytest.mark.parametrize(("dice", "place"), [([1, 1], "eliminated"), ([1, 2], "SRB")])
def test_only_american_convoys_are_intercepted_in_the_atlantic(dice, place):
    game = arrivals(scheduled("UK1,2,sea", "3/9,2,air", "81A,2,sea"), dice)
    assert [where(game, name) for name in ("UK1", "3/9", "81A")] == ["SRB", "SRB", place]


@pytest.mark.rule("33.4", "33.5", "33.6")
def test_a_unit_may_wait_in_the_strategic_reserve_and_then_enters_in_supply():
    game = start(baltap("UK1 SRB, 2/Jut 0819", turn=3), ground_segment, NATO)
    refused(game, "move UK1", rule="33.6")
    game = a_turn_later(game, movement_supply_segment, NATO)
    game = a_turn_later(game, air_and_sea_segment, NATO)
    order(game, "ship UK1", "to 1420", dice=[6, 6])
    assert where(game, "UK1") == "1420"
    assert not [mark for mark in marks(game, "UK1") if "supply" in mark]


def test_baltap_has_the_printed_44_units():
    counters = load_scenario(BALTAP).counters
    assert len(counters) == 44
    assert [sum(counter.arrival.turn == turn for counter in counters) for turn in range(7)] == [
        27,
        0,
        11,
        2,
        2,
        1,
        1,
    ]
