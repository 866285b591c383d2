"""The sequence of play, objectives and points (chapter 3, 12.1), and whole games."""

import pytest
from msgspec.structs import replace

from fof.core.catalog import load_scenario
from fof.core.checker import check_random_game
from fof.core.game import start_game
from fof.games.fields_of_fire import draws, phases, places, victory
from fof.games.fields_of_fire.conditions import Blast, BlastKind
from fof.games.fields_of_fire.enemy import arrival, packages
from fof.games.fields_of_fire.enemy.siting import Site
from fof.games.fields_of_fire.enemy_tables import Force
from fof.games.fields_of_fire.fire import blasts
from fof.games.fields_of_fire.fire.smoke import lay_smoke
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.terms import Asset, CoverKind, PcLetter
from fof_decks import RESHUFFLE, Experience, Mark
from tests.fields_of_fire.position import KEEP_UP_THE_FIRE, NORMANDY, Position, number, place


def decline(game):
    actions = game.legal_actions()
    game.apply(next((action for action in actions if action.declines), actions[0]))


def idle_game(mission):
    game = start_game(load_scenario(mission), 1)
    while game.result is None:
        decline(game)
    return game


def last_clean_up(at):
    at.state.turn, at.state.phase = 10, phases.CLEAN_UP
    return at.play()


@pytest.mark.rule("3.0", "3.4")
def test_a_turn_runs_through_the_phases_in_order():
    at = Position()
    at.us("1/1", "A1")
    state = at.state
    state.phase = phases.CLEAN_UP
    seen = []
    for _ in range(8):
        state.next_phase()
        state.stack.clear()
        seen.append((state.turn, state.phase))
    assert seen == [
        (2, "Friendly Higher HQ Event"),
        (2, "Friendly Command"),
        (2, "Enemy Activity"),
        (2, "Capture and Retreat"),
        (2, "AT Combat & Vehicle Movement"),
        (2, "Mutual Combat"),
        (2, "Clean Up"),
        (3, "Friendly Higher HQ Event"),
    ]


@pytest.mark.rule("3.1", "3.4.1")
def test_higher_hq_events_begin_on_turn_two():
    log = idle_game(KEEP_UP_THE_FIRE).state.log.events()
    assert min(event.turn for event in log if event.phase == phases.FRIENDLY_EVENT) == 2
    assert min(event.turn for event in log if event.phase == phases.ENEMY_ACTIVITY) == 2


@pytest.mark.rule("3.8", "5.1.3", "7.9.1")
def test_clean_up_lifts_the_turns_markers_and_leaves_pins_and_minefields():
    at = Position(KEEP_UP_THE_FIRE)
    at.us("1/1", "A1", exposed=True, mined=True, pinned=True)
    at.state.mines.append(place("A1"))
    lay_smoke(at.state, place("B1"), Asset.HC_SMOKE)
    at.state.turn, at.state.phase = 10, phases.COMBAT
    at.play()
    squad = at["1/1"]
    assert (squad.exposed, squad.mined, squad.pinned) == (False, False, True)
    assert (at.state.smoke, at.state.mines) == ({}, [place("A1")])


@pytest.mark.rule("2.2.3")
def test_the_reshuffle_card_is_no_draw_and_acts_once_the_draw_is_over():
    at = Position()
    at.deal(1, RESHUFFLE, 2)
    attempt = draws.attempt(at.state, "test", at.us("1/1", "A1"), Mark.COVER)
    assert [card.number for card in attempt.cards] == [1, 2]
    assert len(at.state.deck.left) == 51


@pytest.mark.rule("4.2")
@pytest.mark.parametrize(("level", "cards"), [("green", 1), ("line", 2), ("veteran", 3)])
def test_experience_changes_the_cards_of_an_attempt(level, cards):
    at = Position()
    squad = at.us("1/1", "A1", training=Experience(level))
    assert len(draws.attempt(at.state, "test", squad, Mark.COVER).cards) == cards


@pytest.mark.rule("1.2.7")
def test_a_choice_among_more_than_twelve_takes_two_draws():
    at = Position()
    at.deal(number(2, of=2), number(3, of=8))
    assert draws.random_number(at.state, "test", 16) == 11


@pytest.mark.rule("1.2.6")
def test_a_card_is_cleared_without_marker_or_enemy_and_secured_when_held():
    at = Position()
    for unit, where in (("1/1", "A1"), ("2/1", "B1"), ("3/1", "C1")):
        at.us(unit, where)
    at.state.contacts[place("A1")] = PcLetter.C
    at.enemy("german_paralyzed_team", "B1")
    row = [place(column + "1") for column in "ABCD"]
    assert [victory.is_cleared(at.state, each) for each in row] == [False, False, True, True]
    assert [victory.is_secured(at.state, each) for each in row] == [False, False, True, False]


@pytest.mark.rule("3.0", "12.1")
def test_trevieres_is_won_by_holding_both_objectives_with_two_rows_cleared():
    at = Position()
    at.us("1/1", "A3")
    at.us("2/1", "B3")
    at.us("3/1", "A2")
    at.state.contacts[place("D3")] = PcLetter.B
    result = last_clean_up(at).result
    assert result.winner == "us"
    row_1, row_2, row_3 = 4 * 1, 3 + 3 * 2, 5 + 4 + 1
    assert result.missions[0]["points"] == row_1 + row_2 + row_3


@pytest.mark.rule("3.0", "3.9")
def test_one_marker_left_in_the_first_two_rows_brings_a_reattempt_and_then_defeat():
    at = Position()
    at.us("1/1", "A3")
    at.us("2/1", "B3")
    at.state.contacts[place("D1")] = PcLetter.C
    at.state.turn, at.state.phase = 10, phases.CLEAN_UP
    at.state.next_phase()
    assert (at.state.phase, at.state.result) == (phases.REATTEMPT, None)
    at.state.stack.clear()
    at.state.attempt = 2
    result = last_clean_up(at).result
    assert (result.winner, result.reason.startswith("Mission failed: D1 is not cleared")) == (None, True)
    assert result.missions[1]["points"] == 0


@pytest.mark.parametrize("won", [True, False])
def test_each_casualty_lowers_the_score_by_more_than_his_evacuation_earns(won):
    def score(casualties, attempt=1):
        at = Position()
        at.us("1/1", "A3"), at.us("2/1", "B3" if won else "A3")
        at.state.attempt, at.state.casualties = attempt, casualties
        at.state.deeds[Task.EVACUATION] = casualties
        at.state.sector = replace(at.state.sector, letters=dict.fromkeys(places.area(("A1:D3",)), PcLetter.B))
        victory.tally_attempt(at.state)
        result = victory.result(at.state)
        assert (result.winner == "us") is won
        return result.score("us")

    assert score(0) > score(1) > score(10)
    assert (score(10) > score(0, attempt=2)) is won


def pillbox_with_gun(at):
    recruit = packages.recruit(at.state, at.scenario.unit_types["german_hmg"], CoverKind.PILLBOX)
    site = Site(place("C2"), [recruit], None)
    return arrival.place_unit(at.state, Force(), site, recruit, place("C1"), PcLetter.A)


def points_for_pillboxes(at):
    victory.tally_attempt(at.state)
    return sum(each["points"] for each in at.events("points") if each["task"] == "pillbox")


@pytest.mark.rule("12.1")
def test_a_pillbox_earns_its_points_once_when_the_enemy_has_left_it_though_he_holds_its_card():
    at = Position(KEEP_UP_THE_FIRE)
    gun = pillbox_with_gun(at)
    assert points_for_pillboxes(at) == 0
    at.state.change(gun, cover=None)
    assert (points_for_pillboxes(at), points_for_pillboxes(at)) == (2, 2)


@pytest.mark.rule("12.1")
def test_a_pillbox_that_the_enemy_never_held_earns_nothing():
    at = Position(KEEP_UP_THE_FIRE)
    at.cover("C2", CoverKind.PILLBOX)
    assert points_for_pillboxes(at) == 0


@pytest.mark.rule("12.1", "7.13")
def test_a_pillbox_that_is_blown_up_has_been_cleared():
    at = Position(KEEP_UP_THE_FIRE)
    gun = pillbox_with_gun(at)
    at.state.blasts = (Blast(BlastKind.DEMOLITION, gun.place, gun.cover),)
    blasts.resolve(at.state)
    assert points_for_pillboxes(at) == 2


@pytest.mark.rule("3.9")
@pytest.mark.parametrize(("mission", "attempts"), [(NORMANDY, 2), (KEEP_UP_THE_FIRE, 1)])
def test_a_company_that_never_moves_fails_every_attempt(mission, attempts):
    game = idle_game(mission)
    assert game.turn == 10
    assert [(each["attempt"], each["won"]) for each in game.result.missions] == [
        (attempt + 1, False) for attempt in range(attempts)
    ]
    assert game.result.score("us") == -1


@pytest.mark.parametrize("mission", [NORMANDY, KEEP_UP_THE_FIRE])
def test_a_random_game_passes_the_checker(mission):
    assert check_random_game(load_scenario(mission), 1, audit_every=200).result is not None
