"""Potential contacts, and the packages that they bring (8.2 to 8.4, 8.7)."""

import pytest

from fof.games.fields_of_fire import draws, units
from fof.games.fields_of_fire.constants import Odds
from fof.games.fields_of_fire.enemy import contacts, markers, packages
from fof.games.fields_of_fire.pieces import Vof
from fof.games.fields_of_fire.terms import CoverKind, PcLetter, Role
from fof.games.fields_of_fire.terrain.cover import cover_of
from fof_decks import Border, Experience, Mark
from tests.fields_of_fire.position import BLANK, KEEP_UP_THE_FIRE, Position, failing, number, place, showing

A, B, C = PcLetter
FRONT, LEFT, RIGHT = number(1, 8), number(5, 8), number(7, 8)
FIRST, SECOND = number(1, 2), number(2, 2)
NEARBY = number(1, 10)

# Trévières: a marker, and the R# on its table.
SNIPER, MG_NEST, STRONG_POINT = (A, number(1, 10)), (A, number(2, 10)), (A, number(4, 10))
DEFENSIVE_POSITION, PILLBOX, PATROL = (A, number(5, 10)), (A, number(7, 10)), (A, number(9, 10))
INCOMING, MORTAR, MINES = (B, number(1, 10)), (B, number(9, 10)), (C, number(1, 10))


def contact(at, where, package, *cards):
    letter, card = package
    at.deal(card, *cards)
    packages.make_contact(at.state, place(where), letter)
    at.update()
    return at.state.side(False)


@pytest.mark.rule("8.2.1", "2.2.2")
def test_each_row_gets_the_marker_that_the_mission_lists():
    at = Position()
    markers.place_markers(at.state)
    assert [at.state.contacts[place(name)] for name in ("A1", "D2", "C3")] == [C, A, B]
    assert len(at.state.contacts) == 12


@pytest.mark.rule("8.2.4", "3.7.2")
def test_a_c_marker_at_no_contact_draws_four_cards_and_is_removed():
    at = Position()
    at.us("1/1", "B1")
    at.state.contacts = {place("B1"): C, place("C1"): C}
    at.deal(*[failing(Mark.CONTACT)] * 4)
    contacts.evaluate(at.state)
    (check,) = at.events("contact_check")
    assert (len(check["cards"]), check["contact"]) == (4, False)
    assert at.state.contacts == {place("C1"): C}
    assert not at.state.side(False)


@pytest.mark.rule("8.2.4", "8.1")
def test_markers_go_in_alphabetical_order_and_each_contact_lowers_the_next_draw():
    at = Position()
    at.us("1/1", "A1")
    at.us("2/1", "D1")
    at.state.contacts = {place("A1"): C, place("D1"): A}
    at.deal(SNIPER[1], FRONT, *[failing(Mark.CONTACT)] * 3)
    contacts.evaluate(at.state)
    checks = [(each["letter"], len(each["cards"]), each["contact"]) for each in at.events("contact_check")]
    assert checks == [("A", 0, True), ("C", 3, False)]


@pytest.mark.rule("8.2")
def test_a_hidden_marker_gets_its_letter_when_it_is_resolved():
    at = Position()
    at.us("1/1", "B1")
    markers.add_hidden_marker(at.state, place("B1"))
    assert at.state.contacts[place("B1")] is None
    at.state.luck.supply(40)  # A is 1-16, B 17-32, C 33-48
    contacts.evaluate(at.state)
    assert at.events("contact_check")[0]["letter"] == "C"


@pytest.mark.rule("8.2.3")
@pytest.mark.parametrize(("marker", "kept"), [(1, A), (40, B)])
def test_of_two_markers_the_higher_letter_stays(marker, kept):
    at = Position()
    at.state.contacts[place("B1")] = B
    at.state.luck.supply(marker)
    markers.add_hidden_marker(at.state, place("B1"))
    assert at.state.contacts == {place("B1"): kept}


@pytest.mark.rule("8.4.1", "8.4.2", "8.3")
@pytest.mark.parametrize(("bearing", "site"), [(FRONT, "C3"), (LEFT, "A3")])
def test_a_sniper_stands_at_its_longest_range_on_the_bearing_drawn(bearing, site):
    at = Position()
    at.us("1/1", "C1")
    (sniper,) = contact(at, "C1", SNIPER, bearing)
    assert (sniper.role, sniper.place, sniper.spotted) == (Role.SNIPER, place(site), False)
    assert Vof.SNIPER in at.vof("C1")


@pytest.mark.rule("8.4.3")
def test_maximum_range_stops_where_sight_does():
    at = Position(B2="Woods")
    at.us("1/1", "B1")
    (sniper,) = contact(at, "B1", SNIPER, FRONT)
    assert sniper.place == place("B2")


@pytest.mark.rule("8.4.3")
def test_a_bearing_blocked_by_friendly_units_is_redrawn():
    at = Position()
    at.us("1/1", "B1")
    at.us("2/1", "B2")
    (sniper,) = contact(at, "B1", SNIPER, FRONT, RIGHT)
    assert sniper.place == place("D3")


@pytest.mark.rule("8.4.3")
def test_no_package_is_placed_with_other_enemies_or_in_their_line_of_fire():
    at = Position()
    at.us("1/1", "B1")
    at.enemy("grenadier_rifle", "B3")
    at.update()
    _, sniper = contact(at, "B1", SNIPER, FRONT, RIGHT)
    assert sniper.place == place("D3")


@pytest.mark.rule("8.4.1")
def test_an_lmg_nest_can_appear_at_point_blank():
    at = Position()
    at.us("1/1", "B1")
    (lmg,) = contact(at, "B1", MG_NEST, FIRST, NEARBY)
    assert (lmg.place, lmg.cover, lmg.ammo, lmg.spotted) == (place("B1"), "foxholes", 6, False)
    assert at.vof("B1") == [Vof.AUTOMATIC]


@pytest.mark.rule("8.3")
def test_a_package_without_counters_is_redrawn():
    at = Position()
    at.us("1/1", "A1")
    for _ in range(4):
        at.enemy("german_hmg", "D3", pinned=True)
    *_, placed = contact(at, "A1", PILLBOX, SNIPER[1], FRONT)
    assert placed.role is Role.SNIPER


@pytest.mark.rule("8.3")
def test_a_strong_point_puts_squads_on_separate_cards_and_the_hmg_with_one():
    at = Position()
    at.us("1/1", "B1")
    mg_squad, rifles = number(1, 4), number(3, 3)
    placed = contact(at, "B1", STRONG_POINT, FIRST, NEARBY, mg_squad, rifles, FRONT, FRONT, LEFT)
    assert [(unit.type.id, unit.place, unit.cover, unit.ammo) for unit in placed] == [
        ("grenadier_mg", place("B2"), "trench", 6),
        ("german_hmg", place("B2"), "bunker", 8),
        ("grenadier_rifle", place("A2"), "trench", 0),
    ]


@pytest.mark.rule("8.3")
def test_a_leader_is_left_out_when_none_is_available():
    at = Position()
    at.us("1/1", "A1")
    for _ in range(3):
        at.enemy("german_leader", "D3")
    placed = contact(at, "A1", DEFENSIVE_POSITION, NEARBY, number(1, 4), number(1, 3), FRONT, RIGHT)
    assert [unit.role for unit in placed[3:]] == [Role.SQUAD, Role.SQUAD]


@pytest.mark.rule("8.4.3")
def test_the_marker_is_discarded_when_no_package_fits():
    at = Position()
    at.us("1/1", "B3")
    at.state.terrain_deck.left.clear()  # the map cannot grow
    at.enemy("grenadier_rifle", "B3")
    packages.make_contact(at.state, place("B3"), A)
    assert at.events("no_package")
    assert len(at.state.side(False)) == 1


@pytest.mark.rule("8.4.4")
@pytest.mark.parametrize(("far_card", "stays"), [("Woods", False), ("Hill+Woods", True)])
def test_fire_removes_the_markers_that_it_passes_through_but_not_over(far_card, stays):
    at = Position(B3=far_card)
    at.us("1/1", "B1")
    at.state.contacts[place("B2")] = A
    contact(at, "B1", SNIPER, FRONT)
    assert (place("B2") in at.state.contacts) is stays


@pytest.mark.rule("8.4.5")
def test_the_map_grows_to_hold_a_package():
    at = Position()
    at.us("1/1", "B3")
    at.deal(SNIPER[1], FRONT)
    at.state.luck.supply(41, 17)  # Open Fields, then Woods
    packages.make_contact(at.state, place("B3"), A)
    (sniper,) = at.state.side(False)
    assert sniper.place == place("B5")
    assert at.state.terrain.card(sniper.place).name == "Woods"


@pytest.mark.rule("8.4.5")
@pytest.mark.parametrize(("dealt", "site"), [((1, 17, 18), "B5"), ((17, 18), "B4")])
def test_cards_are_drawn_beyond_one_that_blocks_sight_in_case_a_hill_shows_over_it(dealt, site):
    at = Position(B4="Woods")
    at.state.terrain_deck.left = [1, 2, 17, 18]  # two Hills and two Woods
    at.us("1/1", "B3")
    at.deal(SNIPER[1], FRONT)
    at.state.luck.supply(*dealt)
    packages.make_contact(at.state, place("B3"), A)
    (sniper,) = at.state.side(False)
    assert sniper.place == place(site)


@pytest.mark.rule("8.0")
@pytest.mark.parametrize(
    ("mission", "attempt", "level"),
    [
        ("fof/normandy-1", 1, "line"),
        ("fof/normandy-4", 1, "veteran"),
        ("fof/normandy-7", 1, "green"),
        ("fof/naktong-1", 1, "veteran"),
        ("fof/naktong-1", 3, "line"),
        ("fof/naktong-1", 4, "green"),
    ],
)
def test_the_enemy_has_the_experience_that_the_mission_gives_until_he_is_a_team(mission, attempt, level):
    at = Position(mission)
    at.state.attempt = attempt
    squad = at.enemy(at.scenario.enemy.squads[0], "B2")
    assert squad.experience is Experience(level)
    assert units.become_team(at.state, squad, Role.FIRE_TEAM).experience is Experience.GREEN


@pytest.mark.rule("8.4.6", "5.3.2")
def test_a_pillbox_faces_the_unit_that_found_it():
    at = Position(C2="Woods", D3="Woods", E4="Woods")
    at.us("1/1", "B1")
    (hmg,) = contact(at, "B1", PILLBOX, RIGHT)
    assert (cover_of(at.state, hmg).kind, cover_of(at.state, hmg).facing) == (CoverKind.PILLBOX, Border.SW)


@pytest.mark.rule("8.4.6")
@pytest.mark.parametrize(("r", "cover"), [(1, "building"), (4, "upstairs"), (8, "cover")])
def test_a_sniper_in_a_village_draws_for_a_building(r, cover):
    at = Position(B2=37, B3="Woods")
    at.us("1/1", "B1")
    (sniper,) = contact(at, "B1", SNIPER, FRONT, number(r, 8))
    assert (sniper.place, sniper.cover) == (place("B2"), cover)


@pytest.mark.rule("8.4.6")
def test_a_building_does_not_replace_better_cover():
    at = Position(B2="Village", B3="Woods", B4="Woods")
    at.us("1/1", "B1")
    (hmg,) = contact(at, "B1", PILLBOX, FRONT, number(1, 8))
    assert hmg.cover == "pillbox"


@pytest.mark.rule("8.4.3")
def test_a_mortar_opens_fire_with_a_grenade_attack():
    at = Position(B4="Open Fields")
    squad = at.us("1/1", "B1")
    (mortar,) = contact(at, "B1", MORTAR, FRONT, showing(Mark.GRENADE), BLANK)
    assert (mortar.place, mortar.ammo) == (place("B4"), 5)
    assert [attack.unit for attack in at.state.attacks] == [squad.id]


@pytest.mark.rule("8.4.3", "8.3")
@pytest.mark.parametrize(
    ("card", "exposed"), [(showing(Mark.INFILTRATE), False), (failing(Mark.INFILTRATE), True)]
)
def test_a_patrol_is_seen_first_and_holds_its_fire(card, exposed):
    at = Position(B2="Woods", B3="Woods", B4="Woods")
    at.us("1/1", "B1")
    at.cover("B2")
    (squad,) = contact(at, "B1", PATROL, number(1, 4), FRONT, card, failing(Mark.INFILTRATE))
    assert (squad.spotted, squad.exposed, squad.cover) == (True, exposed, None if exposed else "cover")
    assert (at.vof("B1"), at.vof("B2")) == ([], [Vof.SMALL_ARMS])


@pytest.mark.rule("8.7.1")
def test_everyone_on_a_new_minefield_checks_at_once():
    at = Position()
    lucky, unlucky = at.us("1/1", "B1"), at.us("2/1", "B1")
    assert not contact(at, "B1", MINES, SECOND, BLANK, BLANK, BLANK, showing(Mark.BURST))
    assert at.state.mines == [place("B1")]
    assert (at[lucky].mined, at[unlucky].mined) == (False, True)


@pytest.mark.rule("8.4.2")
def test_keep_up_the_fire_draws_the_bearing_by_column():
    at = Position(KEEP_UP_THE_FIRE)
    at.us("1/1", "A1")
    (sniper,) = contact(at, "A1", (A, number(1, 10)), number(4, 5))
    assert sniper.place == place("C3")


@pytest.mark.example("E01")
@pytest.mark.parametrize(("r", "placed"), [(1, True), (3, True), (4, False), (10, False)])
def test_a_leader_on_1_to_3_of_10(r, placed):
    at = Position()
    at.deal(number(r, 10))
    assert draws.happens(at.state, "leader", Odds(on=3, of=10)) is placed


@pytest.mark.example("E49")
def test_an_hmg_on_a_hill_fires_over_its_own_squad():
    at = Position(B2="Woods", C3="Hill+Hill+Woods", D4="Woods")
    at.us("HMG", "A1")
    at.enemy("grenadier_rifle", "B2")
    at.update()
    _, hmg = contact(at, "A1", PILLBOX, RIGHT)
    assert (hmg.place, hmg.spotted, hmg.target) == (place("C3"), False, place("A1"))
    assert Vof.AUTOMATIC in at.vof("A1")
    assert Vof.AUTOMATIC not in at.vof("B2")


@pytest.mark.example("E50")
@pytest.mark.rule("8.10")
def test_a_spotter_on_a_far_hill_brings_fire_down_at_once():
    at = Position(D1="Woods", C2="Woods", A4="Hill+Woods")
    at.us("LMG1", "D1")
    (spotter,) = contact(at, "D1", INCOMING, FIRST, LEFT)
    assert (spotter.place, spotter.spotted, spotter.target, spotter.missions) == (place("A4"), False, None, 1)
    (barrage,) = at.state.barrages
    assert (barrage.place, barrage.value, barrage.active) == (place("D1"), -4, True)
