"""The missions' maps, markers and goals (2.2, 8.2, 12.1)."""

from collections import Counter

import pytest

import fof
from fof.core.catalog import load_scenario
from fof.core.log import Log
from fof.games.fields_of_fire import places, score, victory
from fof.games.fields_of_fire.command import consolidation, movement
from fof.games.fields_of_fire.enemy import markers
from fof.games.fields_of_fire.higher_hq import events
from fof.games.fields_of_fire.terms import CoverKind, PcLetter
from fof.games.fields_of_fire.terrain import dealing, layout, sight
from tests.fields_of_fire.position import Position, place

A, B, C = PcLetter


def dealt(mission):
    state = load_scenario(mission).new_state()
    state.log = Log(True)
    dealing.deal_map(state)
    markers.place_markers(state)
    return state


def names(state, cards):
    return {state.terrain.card(each).name for each in places.area((cards,))}


@pytest.mark.rule("2.2.1")
def test_a_ridge_has_its_printed_heights_and_no_gully_on_top():
    state = dealt("fof/heartbreak-4")
    assert [state.terrain.level(each) for each in places.area(("A1:C2", "B4"))] == [1, 2, 1, 2, 3, 2, 5]
    assert names(state, "B1:B4") <= {"Open", "Rocky", "Brush"}
    assert names(state, "A1:C4") <= {"Open", "Rocky", "Brush", "Gully"}


@pytest.mark.rule("8.4.5")
def test_a_ridge_grows_one_row_and_never_sideways():
    state = dealt("fof/heartbreak-4")
    assert [layout.turn_up(state, place(name)) for name in ("D2", "Z2", "B5", "B6")] == [
        False,
        False,
        True,
        False,
    ]
    assert state.terrain.level(place("B5")) == 6


def test_hill_201_fills_row_4_with_cards_from_the_deck():
    state = dealt("fof/naktong-6")
    hills = sum(ground.hills for ground in state.terrain.ground.values())
    assert all(state.terrain.ground[each].hills for each in layout.row_places(state, 4))
    assert hills + sum(state.scenario.terrain_cards[n - 1].hill for n in state.terrain_deck.left) == 11


def test_only_the_landing_zone_and_its_neighbours_start_face_up():
    state = dealt("fof/vietnam-1")
    assert set(state.terrain.ground) == set(places.area(("B2:D4",)))
    assert state.sector.landing_zones == (place("C3"),)
    assert state.terrain.card(place("C3")).landable
    assert len(state.contacts) == 24


@pytest.mark.rule("5.2.2")
def test_an_embankment_is_a_level_higher():
    at = Position("fof/naktong-5", A1="Embankment", A2="Hill+Embankment")
    assert [at.state.terrain.level(place(name)) for name in ("B1", "A1", "A2")] == [1, 2, 3]


def test_a_crest_is_seen_across_only_within_a_row_and_gives_cover():
    at = Position("fof/heartbreak-5")
    squad = at.us("1/1", "A2")
    assert [sight.sees(at.state, squad, place(name)) for name in ("B2", "B3", "A3")] == [True, False, True]
    assert [sight.concealment(at.state, place(name), squad.place) for name in ("B2", "A3")] == [1, 0]


def test_no_unit_moves_diagonally_on_a_ridge():
    at = Position("fof/heartbreak-1")
    squad = at.us("1/1", "B1")
    assert movement.why_not_move(at.state, squad, place("B2")) is None
    assert movement.why_not_move(at.state, squad, place("A2")) == movement.TOO_STEEP


@pytest.mark.example("E47")
@pytest.mark.rule("8.2.1")
def test_eight_markers_are_drawn_from_eight_of_each_letter():
    state = dealt("fof/normandy-6")
    [bag] = state.sector.bags
    assert (len(bag.places), Counter(bag.letters)) == (8, {"A": 8, "B": 8})
    assert all(state.contacts[each] is None for each in bag.places)
    letter = markers.turn_over(state, bag.places[0])
    assert state.sector.bags[0].letters.count(letter.value) == 7


@pytest.mark.example("E48")
def test_a_large_map_mixes_all_the_markers():
    [bag] = dealt("fof/vietnam-1").sector.bags
    assert Counter(bag.letters) == {"A": 16, "B": 16, "C": 16}


def test_a_shuffled_row_holds_exactly_its_markers():
    state = dealt("fof/vietnam-7b")
    assert Counter(markers.turn_over(state, each) for each in layout.row_places(state, 2)) == {
        A: 1,
        B: 1,
        C: 3,
    }
    assert not set(layout.row_places(state, 1)) & set(state.contacts)


@pytest.mark.rule("8.2.2")
def test_a_defence_is_marked_by_its_timetable_until_the_turn_ends():
    at = Position("fof/naktong-4")
    at.state.turn = 3
    markers.place_timed_markers(at.state)
    assert [at.state.contacts[place(name)] for name in ("A1", "F1", "A2", "A3")] == [B, B, B, A]
    events.end_turn(at.state)
    assert not at.state.contacts


def test_on_a_ridge_markers_return_to_the_cards_left_empty_after_they_earn_their_points():
    at = Position("fof/heartbreak-1")
    markers.place_markers(at.state)
    del at.state.contacts[place("B1")], at.state.contacts[place("B2")]
    at.us("1/1", "B2")
    events.end_turn(at.state)
    assert at.state.contacts[place("B1")] is C
    assert place("B2") not in at.state.contacts
    assert score.points(at.state) == 2 + 2


@pytest.mark.rule("12.1")
def test_a_defence_needs_six_cards_behind_its_line():
    at = Position("fof/naktong-4")
    at.state.controls = type(at.state.controls)()
    at.state.sector = type(at.state.sector)(4, 6, line=2)
    for squad, card in zip(
        ["1/1", "2/1", "3/1", "1/2", "2/2", "3/2"], ["A1", "B1", "C1", "D2", "E2", "F3"], strict=True
    ):
        at.us(squad, card)
    assert victory.shortfalls(at.state) == ["the cards secured are 1 short of 6"]
    at.us("1/3", "A2")
    victory.tally_attempt(at.state)
    secured, cleared_on_rows_1_and_2 = 7, 12
    assert at.state.attempts[0]["won"]
    assert at.state.attempts[0]["points"] == secured + cleared_on_rows_1_and_2


def test_the_cloverleafs_later_attempts_meet_a_weaker_enemy():
    at = Position("fof/naktong-1")
    first = at.enemy("nkpa_squad", "A3").experience
    at.state.attempt = 4
    assert (first.value, at.enemy("nkpa_squad", "B3").experience.value) == ("veteran", "green")
    assert [at.scenario.mission.attempt(number).turns for number in (1, 2)] == [6, 10]


@pytest.mark.rule("3.9")
def test_between_attempts_at_the_cloverleaf_two_secured_cards_are_dug_in():
    at = Position("fof/naktong-1")
    for squad, card in (("1/1", "A1"), ("2/1", "B2"), ("3/1", "C1")):
        at.us(squad, card)
    game = at.play(consolidation.consolidate)
    game.apply("at B2")
    assert [str(action) for action in game.legal_actions()] == ["at C1", "at A1"]
    game.apply("at A1")
    covers = game.view("us").position.covers
    assert [each.kind for each in covers[place("B2")]] == [CoverKind.FOXHOLES] * 2
    assert [each.kind for each in covers[place("A1")]] == [CoverKind.DEEP_BUNKER]


def test_a_vietnam_company_fields_its_mortars_or_a_fourth_platoon():
    def ids(**options):
        return {line.id for line in load_scenario("fof/vietnam-5", options).company.units}

    assert ids() - ids(fourth_platoon=True) == {"MTR"}
    assert ids(fourth_platoon=True) - ids() == {"4PL", "1/4", "2/4"}


def test_hill_201_played_by_itself_has_two_green_katusa_squads():
    company = fof.new_game("fof/naktong-6", seed=1).view("us").position.side(True)
    assert [unit.experience.value for unit in company if unit.katusa] == ["green", "green"]


@pytest.mark.rule("1.2.6")
def test_a_landing_zone_that_never_had_a_marker_is_not_one_of_the_cards_cleared():
    state = fof.new_game("fof/vietnam-1", seed=1).state
    assert victory.shortfalls(state) == ["the cards cleared are 12 short of 12"]
