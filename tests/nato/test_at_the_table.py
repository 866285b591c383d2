"""Resignation, armistice, delegation, standing answers, stacks and real dice, in BALTAP."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import fof
from fof.cli import main
from fof.core.catalog import adjutant_of
from fof.games.nato.movement.ground import GroundOrders
from fof.games.nato.scenario.terms import NATO, WP
from fof.table.table import Table

BALTAP = "nato/baltap-1983"


def sit(side="wp", opponent="passive", **more):
    table = Table.new(BALTAP, side, opponent, 1, {}, **more)
    table.play_on()
    return table


def decline(table):
    actions = table.view().legal_actions()
    table.order(str(next((action for action in actions if action.declines), actions[0])))
    table.play_on()


def at_ground_movement(table):
    while type(table.view().decision) is not GroundOrders:
        decline(table)
    return table


def where(table, name):
    state = table.view().position
    return state.board.number(state.named(name).hex)


def events(table, kind):
    return [event.data for event in table.view().log if event.kind == kind]


def test_the_first_turn_in_the_docs_can_be_typed_until_the_dice_decide_it():
    page = (Path(__file__).parents[2] / "docs" / "nato.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| [^|]+ \| (`[^|]+) \|", page.split("## Your first turn")[1].split("## ")[0])
    lines = re.findall(r"`([^`]+)`", " ".join(rows))
    table = sit()
    for line in lines[: lines.index("all roll")]:
        table.order(line)
        table.play_on()
    assert [strike["hex"] for strike in events(table, "strike")] == ["2415"]


@pytest.mark.rule("35.1")
@pytest.mark.parametrize(("side", "winner"), [("wp", "nato"), ("nato", "wp")])
def test_resigning_gives_the_other_side_a_decisive_victory(side, winner):
    table = sit(side)
    table.resign()
    for result in (table.view().result, fof.load(table.path).result):
        assert (result.winner, result.score(winner)) == (winner, 1)


@pytest.mark.rule("35.1")
def test_an_armistice_counts_the_points_as_they_stand_and_those_agreed():
    view = sit().view()
    armistice = adjutant_of(view.data).armistice
    assert "the Pact has 0 victory points and NATO 0" in armistice(view, 0).reason
    assert "the Pact has 20 victory points and NATO 0" in armistice(view, 20).reason
    assert "the Pact has 0 victory points and NATO 2" in armistice(view, -2).reason


@pytest.mark.rule("35.1")
def test_the_commander_takes_good_terms_and_refuses_bad_ones(monkeypatch):
    monkeypatch.setattr("fof.table.armistice.MOST_PLAYOUTS", 1)
    table = sit()
    assert not table.offer_armistice(99)
    assert table.view().result is None
    assert table.offer_armistice(-99)
    table.close()
    assert Table.open(table.path).view().result.winner == "nato"


@pytest.mark.rule("35.8")
def test_the_seats_of_a_multi_player_game():
    game = fof.new_game(BALTAP, seed=1)
    pact, allies = (adjutant_of(game.data).formations(game.view(side)) for side in game.sides)
    assert {"16GT", "BAF", "97/7G", "P7"} <= set(pact["north"])
    assert set(pact["south"]) == {"104/76G", "234/76G", "237/76G"}
    assert {"16/6", "1/Zee", "JBG"} <= set(allies["BALTAP"])


@pytest.mark.rule("35.8")
def test_a_delegated_front_moves_and_fights_and_the_rest_wait_for_the_player():
    table = sit()
    table.deputy.delegate(table.view(), ["negf", "138t"], handed_over=True)
    while table.view().turn == 1:
        decline(table)
    front = adjutant_of(table.view().data).formations(table.view())["NEGF"]
    moved = {move["unit"] for move in events(table, "moved")}
    assert moved
    assert moved <= {*front, "138T"}
    assert events(table, "attack")
    assert not events(table, "landed")
    table.close()
    assert Table.open(table.path).seats.delegations.formations == ["NEGF", "138T"]


def test_an_errand_stops_before_an_attack_and_goes_on_with_consent():
    table = sit()
    table.hand_over(["turn"])
    table.play_on()
    assert table.deputy.proposal is not None
    assert not events(table, "attack")
    while table.deputy.proposal is not None:
        table.consent()
        table.play_on()
    assert events(table, "attack")
    assert table.view().turn == 2


def test_an_errand_for_one_unit_moves_no_other():
    table = at_ground_movement(sit())
    table.hand_over(["16gt"])
    table.play_on()
    assert [move["unit"] for move in events(table, "moved")] == ["16GT"]
    table.undo()
    assert not events(table, "moved")


@pytest.mark.parametrize("answer", ["always", "never", "commander"])
def test_a_standing_answer_is_never_asked_for(answer):
    table = Table.new(BALTAP, "nato", "script", 1, {})
    table.deputy.set_standing_answer(table.view(), "advance", answer)
    table.deputy.set_standing_answer(table.view(), "resupply", answer)
    table.deputy.set_standing_answer(table.view(), "rail", "never")
    table.play_on()
    while table.view().turn < 4 and table.view().result is None:
        assert adjutant_of(table.view().data).topic(table.view()) not in ("advance", "resupply", "rail")
        decline(table)


@pytest.mark.parametrize(("answer", "surges"), [("always", 1), ("never", 0)])
def test_always_takes_the_chance_and_never_passes_it_up(answer, surges):
    table = sit()
    table.deputy.set_standing_answer(table.view(), "air", answer)
    decline(table)
    used = table.view().position.strikes.surges_used
    assert (used[WP], used[NATO]) == (surges, 0)


@pytest.mark.parametrize("units", ["2314", "21mr+94G"])
def test_a_stack_moves_together(units):
    table = at_ground_movement(sit())
    table.order(f"move {units} 2315")
    assert (where(table, "21MR"), where(table, "94G")) == ("2315", "2315")


def test_a_stack_that_cannot_all_go_stays_whole():
    table = at_ground_movement(sit())
    with pytest.raises(fof.IllegalAction):
        table.order("move 21MR+94G+16GT 2315")
    assert where(table, "21MR") == "2314"


def test_with_real_dice_every_roll_is_the_players_and_a_save_keeps_them():
    asked = []

    def cup(scenario, log, purpose, outcomes):
        asked.append(purpose)
        return 6

    table = sit(real_dice=True, cup=cup)
    table.deputy.delegate(table.view(), ["north"], handed_over=True)
    while table.view().turn == 1:
        decline(table)
    assert asked
    assert {battle["die"] for battle in events(table, "battle")} == {6}
    table.close()
    resumed = Table.open(table.path)
    assert resumed.seats.real_dice
    assert resumed.view().to_dict() == table.view().to_dict()


def test_with_real_dice_the_commanders_turn_prints_as_an_order_sheet():
    arguments = ["play", BALTAP, "--side", "nato", "--opponent", "script", "--dice", "table"]
    shown = CliRunner().invoke(main, arguments, input="pass\n" + "6\n" * 12).stdout
    rows = [line.split()[:3] for line in shown.splitlines()]
    assert ["Unit", "From", "To"] in rows
    assert ["16GT", "2413"] in [row[:2] for row in rows]
    assert "die for " in shown
