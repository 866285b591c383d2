"""Higher HQ events (3.1, 3.4.1), with the tables of both mission books."""

import pytest

from fof.core.action import Action
from fof.games.fields_of_fire import piles, score
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.enemy import activity, packages, turns
from fof.games.fields_of_fire.higher_hq import events, orders
from fof.games.fields_of_fire.terms import AmmoKind, PcLetter, Role, Tactics
from fof_decks import Mark
from tests.fields_of_fire.position import (
    KEEP_UP_THE_FIRE,
    NORMANDY,
    Position,
    failing,
    number,
    place,
    showing,
)


def company(mission=NORMANDY, turn=2):
    at = Position(mission)
    at.state.turn = turn
    at.us("CO", "A0")
    at.us("1/1", "A1")
    return at


def friendly(at, r):
    at.deal(showing(Mark.HQ_EVENT), number(r, 10))
    events.friendly_event(at.state)


def enemy(at, r, *cards):
    at.deal(showing(Mark.HQ_EVENT), number(r, 10), *cards)
    events.enemy_event(at.state)


@pytest.mark.rule("3.1")
def test_there_is_no_event_without_the_radio_icon():
    at = company()
    at.deal(failing(Mark.HQ_EVENT))
    events.friendly_event(at.state)
    assert (len(at.state.deck.left), orders.current_order(at.state)) == (50, None)


@pytest.mark.rule("3.1")
@pytest.mark.parametrize(
    ("mission", "r", "owed", "silent"),
    [(NORMANDY, 1, 3, False), (NORMANDY, 2, 2, True), (KEEP_UP_THE_FIRE, 1, 3, True)],
)
def test_a_report_costs_commands_and_earns_a_point(mission, r, owed, silent):
    at = company(mission)
    friendly(at, r)
    assert (orders.commands_owed(at.state), orders.battalion_silent(at.state)) == (owed, silent)
    orders.meet_order(at.state)
    assert (orders.commands_owed(at.state), score.points(at.state)) == (0, 1)


@pytest.mark.rule("3.1")
def test_an_event_lasts_one_turn():
    at = company()
    friendly(at, 3)
    assert at.state.notes.agencies_away == ("artillery",)
    events.end_turn(at.state)
    assert at.state.notes.agencies_away == ()


@pytest.mark.rule("3.1")
def test_a_senior_officer_visits_for_two_turns():
    at = company()
    friendly(at, 4)
    (visitor,) = [unit for unit in at.state.units_at(place("A0")) if unit.role is Role.HIGHER_HQ]
    events.end_turn(at.state)
    assert visitor in at
    at.state.start_turn(3)
    events.end_turn(at.state)
    assert visitor not in at


@pytest.mark.rule("3.1")
@pytest.mark.parametrize(("mission", "r", "points"), [(NORMANDY, 5, 0), (KEEP_UP_THE_FIRE, 7, 1)])
def test_trouble_on_the_flank_bars_a_new_row(mission, r, points):
    at = company(mission)
    friendly(at, r)
    assert movement.why_not_move(at.state, at["1/1"], place("A2")) is orders.HELD_BACK
    assert movement.why_not_move(at.state, at["CO"], place("A1")) is None
    events.end_turn(at.state)
    assert score.points(at.state) == points


@pytest.mark.rule("3.1")
@pytest.mark.parametrize(("r", "to", "points"), [(6, "B1", 0), (6, "A2", 1), (7, "A2", 0), (7, "B2", 1)])
def test_the_advance_that_battalion_asks_for_earns_a_point(r, to, points):
    at = company()
    at.state.contacts[place("B2")] = PcLetter.A
    friendly(at, r)
    movement.move(at.state, at["1/1"], place(to))
    assert score.points(at.state) == points


@pytest.mark.rule("3.1")
def test_an_impossible_event_is_not_redrawn():
    at = company()
    at.us("2/1", "B3")
    friendly(at, 6)
    assert (len(at.state.deck.left), orders.current_order(at.state)) == (49, None)


@pytest.mark.rule("3.1")
def test_late_turns_use_their_own_column_and_resupply_lands_on_row_1():
    at = company(turn=7)
    friendly(at, 8)
    at.state.stack.pop().choose(at.state, Action("resupply", "mortar"))
    where = at.state.stack.pop()
    assert [action.target for action in where.choices(at.state)] == ["A1", "B1", "C1", "D1"]
    where.choose(at.state, Action("at", "C1"))
    assert piles.pile_at(at.state, place("C1"), None).ammo == (AmmoKind.MORTAR,) * 4


@pytest.mark.rule("3.1")
def test_the_ammunition_event_empties_machine_guns_and_refills_empty_ones():
    at = company(KEEP_UP_THE_FIRE, turn=5)
    at.us("LMG1", "A1")
    at.us("LMG2", "A1", out_of_ammo=True)
    german = at.enemy("german_lmg", "D4")
    friendly(at, 7)
    assert [at[unit].out_of_ammo for unit in ("LMG1", "LMG2", "1/1", german)] == [True, False, False, False]


@pytest.mark.rule("3.4.1")
def test_the_enemy_evacuates_casualties_out_of_reach():
    at = company()
    piles.drop(at.state, place("A1"), None, enemy_casualties=1)
    piles.drop(at.state, place("C3"), None, enemy_casualties=2)
    enemy(at, 1)
    assert [pile.place for pile in at.state.piles] == [place("A1")]


@pytest.mark.rule("3.4.1")
@pytest.mark.parametrize(("r", "kind"), [(2, "german_mortar_team"), (3, "german_leader"), (4, "german_hmg")])
def test_displacing_removes_one_kind_of_unit_from_cards_without_us_troops(r, kind):
    at = company()
    near, far, other = at.enemy(kind, "A1"), at.enemy(kind, "C3"), at.enemy("german_lmg", "C3")
    enemy(at, r)
    assert [unit in at for unit in (near, far, other)] == [True, False, True]


@pytest.mark.rule("3.4.1")
def test_units_that_rally_by_event_take_no_activity_check():
    at = company()
    squad = at.enemy("grenadier_rifle", "D3", pinned=True)
    team = at.team(Role.LITTER_TEAM, "D3", friendly=False)
    enemy(at, 5)
    activity.activity_checks(at.state)
    assert (at[squad].pinned, at[team].role) == (False, Role.FIRE_TEAM)
    assert not at.events("enemy_activity")


@pytest.mark.rule("3.4.1")
def test_unpinned_units_fall_straight_back():
    at = company()
    moving, leaving = at.enemy("grenadier_mg", "C2"), at.enemy("german_lmg", "D3")
    pinned = at.enemy("grenadier_rifle", "B2", pinned=True)
    enemy(at, 7)
    assert (at[moving].place, at[pinned].place, leaving in at) == (place("C3"), place("B2"), False)


@pytest.mark.rule("3.4.1", "8.2.3")
def test_a_counterattack_marks_every_us_card_and_lasts_three_turns():
    at = company()
    enemy(at, 9)
    assert at.state.contacts == {place("A1"): None}
    at.deal(number(4, 4), number(1, 8))
    packages.make_contact(at.state, place("A1"), PcLetter.A)
    assert at.events("package")[0]["number"] == 12
    at.state.start_turn(4)
    assert turns.tactics(at.state) is Tactics.ASSAULT
    at.state.start_turn(5)
    assert turns.tactics(at.state) is Tactics.DELIBERATE


@pytest.mark.rule("3.4.1")
def test_reinforcements_make_every_marker_an_a():
    at = company(KEEP_UP_THE_FIRE)
    at.state.contacts = {place("B1"): PcLetter.C, place("B2"): PcLetter.B}
    enemy(at, 1)
    assert list(at.state.contacts.values()) == [PcLetter.A, PcLetter.A]


@pytest.mark.rule("3.4.1")
@pytest.mark.parametrize(
    ("r", "after"),
    [
        (2, [(Role.PARALYZED_TEAM, False), (Role.LITTER_TEAM, False)]),
        (7, [(Role.FIRE_TEAM, True), (Role.FIRE_TEAM, True)]),
        (10, [(Role.PARALYZED_TEAM, True)]),
    ],
)
def test_the_stand_alone_missions_morale_events(r, after):
    at = company(KEEP_UP_THE_FIRE)
    for role in (Role.PARALYZED_TEAM, Role.LITTER_TEAM):
        at.team(role, "D4", friendly=False, pinned=True)
    enemy(at, r)
    assert [(unit.role, unit.pinned) for unit in at.state.side(False)] == after


@pytest.mark.rule("3.4.1")
def test_a_surrender_needs_no_guard():
    at = company(KEEP_UP_THE_FIRE, turn=8)
    at.enemy("grenadier_mg", "A1")
    far = at.enemy("grenadier_mg", "D4")
    enemy(at, 10)
    assert (at.state.side(False), at["1/1"].steps, score.points(at.state)) == ([far], 3, 6)
