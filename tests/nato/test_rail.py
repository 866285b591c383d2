"""Rail movement (13.0)."""

import pytest

from fof.core.steps import do
from fof.games.nato import zoc
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.movement.rail import rail_segment
from fof.games.nato.scenario.terms import NATO, WP
from tests.nato.moving import a_turn_later, baltap, offered, start
from tests.nato.positions import hexes, legal, marks, order, play, position, refused, where


def rail(units, side=WP):
    return start(position(units), rail_segment, side)


@pytest.mark.rule("13.1")
def test_entraining_takes_the_whole_turn():
    game = play(position("16GT 2505, E8 2505"), do(rail_segment, WP), do(ground_segment, WP))
    refused(game, "rail 16GT", rule="13.1")
    order(game, "entrain 16GT", "done")
    assert legal(game, "move") == ["E8"]
    game = a_turn_later(game, rail_segment)
    assert marks(game, "16GT") == ["entrained"]
    order(game, "rail 16GT", "to 3805")
    assert where(game, "16GT") == "3805"


@pytest.mark.rule("13.1", "11.8")
@pytest.mark.parametrize(
    "units", ["16GT 2505 disrupted", "16GT 2505 no-movement-supply", "16GT 2413", "16GT 2505, 5Para 2506"]
)
def test_a_unit_entrains_only_in_good_order_behind_the_lines(units):
    refused(rail(f"E8 4203, {units}"), "entrain 16GT", rule="13.1")


@pytest.mark.rule("13.2")
def test_a_train_runs_twenty_hexes_whatever_the_terrain():
    reached = offered(rail("16GT 2302 entrained"), "rail 16GT")
    assert "4302" in reached
    assert "4402" not in reached


@pytest.mark.rule("13.2")
def test_a_train_keeps_out_of_danger_but_ignores_gas():
    state = position("16GT 2302 entrained, 5Para 2802")
    state.strikes.nuclear = hexes(state, "2402")
    state.strikes.persistent_gas[0] = hexes(state, "2403")
    state.strikes.interdicted[WP] = hexes(state, "2404")
    game = start(state, rail_segment)
    assert "2403" in offered(game, "rail 16GT")
    for barred in ("2402", "2404", "2702", "2413"):
        refused(game, "rail 16GT", f"to {barred}", rule="13.2")


@pytest.mark.rule("13.3")
def test_the_pact_entrains_eight_steps_and_nato_ten():
    pact = rail("16GT 2505 entrained, 21MR 2505 entrained, 94G 2405 entraining, E8 2405, 138T 2305")
    order(pact, "entrain E8")
    refused(pact, "entrain 138T", rule="13.3")
    nato = rail(
        "1DB/2 5028 entrained, 3DB/2 5028 entrained, 5DB/2 5029 entrained, 4DB/1 5029, 6DB/1 5030, FR14 5030",
        NATO,
    )
    order(nato, "entrain 4DB/1", "entrain 6DB/1")
    refused(nato, "entrain FR14", rule="13.3")


@pytest.mark.rule("13.4")
def test_a_unit_on_a_train_has_no_zone_of_control():
    state = position("16GT 2505 entraining")
    assert not zoc.zoc(state, WP) & hexes(state, "2505", "2506")


@pytest.mark.rule("13.5")
def test_a_unit_that_detrains_moves_at_once():
    game = play(
        position("16GT 2505 entrained, E8 2505 entrained"), do(rail_segment, WP), do(ground_segment, WP)
    )
    order(game, "detrain 16GT")
    refused(game, "entrain 16GT", rule="13.5")
    order(game, "done")
    refused(game, "move E8", rule="13.1")
    order(game, "move 16GT", "to 2507")
    assert where(game, "16GT") == "2507"


@pytest.mark.rule("13.7")
@pytest.mark.example("E08")
def test_the_railway_from_the_strategic_reserve_takes_three_turns():
    game = rail("97/7G SRB")
    order(game, "entrain 97/7G")
    game = a_turn_later(game, rail_segment)
    order(game, "rail 97/7G")
    assert legal(game) == ["box 3", "box 4", "box 5"]
    order(game, "box 5")
    assert where(game, "97/7G") == "box5"
    assert "rail 97/7G" not in legal(game)
    game = a_turn_later(game, rail_segment)
    order(game, "rail 97/7G", "to 2505")
    assert where(game, "97/7G") == "2505"


@pytest.mark.rule("13.8")
def test_a_train_from_a_box_enters_by_its_own_sector():
    game = rail("16GT box5")
    order(game, "entrain 16GT")
    reached = offered(a_turn_later(game, rail_segment), "rail 16GT")
    assert "4801" in reached  # the sector ends at 2901, the first of the twenty hexes
    assert "4901" not in reached


def test_nato_has_no_railway_into_baltap():
    refused(start(baltap("UK1 SRB, 2/Jut 0819"), rail_segment, NATO), "entrain UK1", rule="13.7")
