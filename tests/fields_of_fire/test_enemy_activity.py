"""The activity hierarchies, and the units that have rules of their own (8.6, 8.8 to 8.11)."""

import pytest
from msgspec.structs import replace

from fof.games.fields_of_fire import piles
from fof.games.fields_of_fire.enemy import activity, maneuver
from fof.games.fields_of_fire.fire import engagement
from fof.games.fields_of_fire.higher_hq import enemy_events, events
from fof.games.fields_of_fire.terms import CoverKind, PcLetter, Role
from fof_decks import Border, Mark
from tests.fields_of_fire.position import BLANK, KEEP_UP_THE_FIRE, Position, failing, number, place, showing


def check(at, unit, *cards):
    """One unit's check. Returns the row that it used and the result."""
    at.update()
    at.deal(*cards)
    activity.check(at.state, at[unit])
    at.update()
    return [(each["situation"], each["behavior"]) for each in at.events("enemy_activity")]


def counterattacking(**cards):
    at = Position(**cards)
    at.state.notes = replace(at.state.notes, counter_attack_ends=at.state.turn)
    return at


@pytest.mark.rule("8.6.2", "3.4.2")
def test_on_a_card_teams_act_first_and_leaders_last_and_each_only_once():
    at = Position()
    at.us("1/1", "B1")
    trench = at.cover("B2", CoverKind.TRENCH)
    leader = at.enemy("german_leader", "B2", trench)
    squad = at.enemy("grenadier_rifle", "B2", trench)
    team = at.team(Role.PARALYZED_TEAM, "B2", friendly=False, cover=trench)
    at.update()
    activity.activity_checks(at.state)
    activity.activity_checks(at.state)
    assert [each["unit"] for each in at.events("enemy_activity")] == [team.id, squad.id, leader.id]


@pytest.mark.rule("8.6.2")
def test_a_unit_that_sees_nobody_becomes_its_own_marker_again():
    at = Position(B2="Woods")
    at.us("1/1", "B1")
    squad = at.enemy("grenadier_rifle", "B3", contact=PcLetter.B)
    assert check(at, squad) == [("out_of_contact", "withdraw")]
    assert squad not in at
    assert at.state.contacts == {place("B3"): PcLetter.B}


@pytest.mark.rule("8.6.2", "8.0")
def test_a_hidden_unit_with_a_target_concentrates_its_fire():
    at = Position()
    squad = at.us("1/1", "B1")
    lmg = at.enemy("german_lmg", "B3", spotted=False)
    assert check(at, lmg, showing(Mark.CROSSHAIRS), BLANK) == [("firing_unopposed", "attack")]
    assert [(attack.unit, attack.grenade) for attack in at.state.attacks] == [(squad.id, False)]


@pytest.mark.rule("8.6.2", "8.6.1")
def test_under_fire_in_the_open_it_takes_the_best_cover_and_is_exposed():
    at = Position()
    at.us("1/1", "B1")
    at.cover("B2")
    at.cover("B2", CoverKind.TRENCH)
    squad = at.enemy("grenadier_rifle", "B2")
    assert check(at, squad, number(1, 3)) == [("under_fire_in_the_open", "cover")]
    assert (at[squad].cover, at[squad].exposed) == ("trench", True)


@pytest.mark.rule("8.6.2")
@pytest.mark.parametrize(
    ("kind", "row"), [("grenadier_mg", "winning_firefight"), ("grenadier_rifle", "losing_firefight")]
)
def test_a_firefight_is_judged_by_vof(kind, row):
    at = Position()
    at.us("1/1", "B1")
    squad = at.enemy(kind, "B2", at.cover("B2"))
    assert check(at, squad, 1) == [(row, "none")]


@pytest.mark.rule("8.6.2")
def test_an_outflanked_unit_shifts_its_fire():
    at = Position()
    at.us("1/1", "B1")
    at.us("LMG1", "C2")
    squad = at.enemy("grenadier_rifle", "B2", at.cover("B2"))
    assert check(at, squad, number(3, 4)) == [("outflanked", "shift_fire")]
    assert at[squad].target == place("C2")


@pytest.mark.rule("8.6.2", "5.3.2")
def test_an_illegal_result_is_redrawn():
    at = Position()
    at.us("1/1", "B1")
    at.us("LMG1", "C2")
    hmg = at.enemy("german_hmg", "B2", at.cover("B2", CoverKind.BUNKER, Border.S))
    assert check(at, hmg, number(3, 4), number(1, 4)) == [("outflanked", "none")]


@pytest.mark.rule("8.6.1", "5.3.2")
def test_it_leaves_its_pillbox_to_grenade_the_largest_target():
    at = Position()
    at.us("LMG1", "B2")
    squad = at.us("1/1", "B2")
    hmg = at.enemy("german_hmg", "B2", at.cover("B2", CoverKind.PILLBOX, Border.S))
    check(at, hmg, number(2, 3), showing(Mark.GRENADE), BLANK, BLANK, BLANK)
    assert (at[hmg].cover, at[hmg].exposed) == (None, True)
    assert [attack.unit for attack in at.state.attacks] == [squad.id]


@pytest.mark.rule("8.6.3")
def test_falling_back_prefers_a_card_out_of_sight_to_better_cover():
    at = Position(A2="Marsh", B2="Village", C2="Village")
    at.us("1/1", "C1")
    squad = at.enemy("grenadier_rifle", "B1")
    maneuver.fall_back(at.state, squad)
    assert (at[squad].place, at[squad].exposed) == (place("A2"), True)


@pytest.mark.rule("8.6.3")
def test_falling_back_in_full_view_counts_terrain_and_markers():
    at = Position(A2="Woods", C2="Orchard")
    at.us("1/1", "B1")
    at.cover("C2", CoverKind.TRENCH)
    squad = at.enemy("grenadier_rifle", "B1")
    maneuver.fall_back(at.state, squad)
    assert (at[squad].place, at[squad].cover) == (place("C2"), "trench")


@pytest.mark.rule("8.6.3")
@pytest.mark.parametrize("edge", ["B3", "E2"])
def test_falling_back_from_the_edge_leaves_the_map(edge):
    at = Position(E2="Woods")
    squad = at.enemy("grenadier_rifle", edge)
    maneuver.fall_back(at.state, squad)
    assert squad not in at


@pytest.mark.rule("8.12")
def test_the_88_never_moves():
    at = Position()
    at.us("1/1", "B3")
    gun = at.enemy("german_flak", "B3", at.cover("B3", CoverKind.TRENCH), pinned=True)
    assert check(at, gun, number(5, 5), number(1, 5)) == [("pinned_close_under_cover", "none")]


@pytest.mark.rule("8.6.4")
def test_the_enemy_stops_firing_at_an_empty_card():
    at = Position()
    squad = at.us("1/1", "B1")
    lmg = at.enemy("german_lmg", "B3", spotted=False)
    at.update()
    at.state.discard(squad)
    at.update()
    assert at[lmg].target == place("B1")
    engagement.cease_idle_enemy_fire(at.state)
    assert at[lmg].target is None


@pytest.mark.rule("8.6.2", "8.2.3")
def test_in_a_counterattack_a_squad_advances():
    at = counterattacking()
    at.us("1/1", "A1")
    squad = at.enemy("grenadier_rifle", "C3")
    assert check(at, squad, number(4, 4)) == [("anything_else", "advance")]
    assert at[squad].place == place("C2")


@pytest.mark.rule("8.6.1")
@pytest.mark.parametrize(("facing", "taken"), [(Border.S, "bunker"), (Border.N, "foxholes")])
def test_an_advancing_unit_takes_the_best_cover_that_it_can_fire_from(facing, taken):
    at = counterattacking()
    at.us("1/1", "C1")
    at.cover("C2", CoverKind.BUNKER, facing)
    at.cover("C2", CoverKind.FOXHOLES)
    squad = at.enemy("grenadier_rifle", "C3")
    check(at, squad, number(4, 4))
    assert (at[squad].place, at[squad].cover) == (place("C2"), taken)


@pytest.mark.rule("8.6.2")
def test_an_assault_on_row_1_turns_towards_the_nearest_opponent():
    at = counterattacking(B2="Woods")
    at.us("1/1", "B1")
    squad = at.enemy("grenadier_rifle", "C1")
    check(at, squad, number(4, 4))
    assert at[squad].place == place("B1")


@pytest.mark.rule("8.6.2")
def test_an_infiltrating_squad_closes_without_being_exposed():
    at = counterattacking()
    at.us("1/1", "B1")
    squad = at.enemy("grenadier_rifle", "C2")
    check(at, squad, number(2, 4), showing(Mark.INFILTRATE), BLANK)
    assert (at[squad].place, at[squad].exposed) == (place("B1"), False)


@pytest.mark.rule("8.6.2")
def test_a_litter_team_carries_a_casualty_back():
    at = Position(A3="Woods")
    team = at.team(Role.LITTER_TEAM, "B2", friendly=False)
    piles.drop(at.state, place("B2"), None, enemy_casualties=1)
    assert check(at, team, number(2, 3)) == [("litter_with_casualty", "carry_casualty")]
    assert (at[team].place, at[team].casualties, at.state.piles) == (place("A3"), 1, [])


@pytest.mark.rule("8.6.2")
def test_a_litter_team_goes_to_a_casualty_that_it_sees():
    at = Position()
    team = at.team(Role.LITTER_TEAM, "B2", friendly=False)
    piles.drop(at.state, place("C2"), None, enemy_casualties=1)
    check(at, team, number(2, 3))
    assert at[team].place == place("C2")


@pytest.mark.example("E34")
@pytest.mark.parametrize(
    ("kinds", "squad"),
    [
        (("german_mg_fire_team", "german_fire_team"), "grenadier_mg"),
        (("german_fire_team", "german_fire_team"), "grenadier_rifle"),
        (("german_assault_team", "german_assault_team"), "grenadier_rifle"),
    ],
)
def test_teams_with_a_leader_form_a_squad_within_their_firepower(kinds, squad):
    at = Position()
    at.enemy("german_leader", "B2")
    first, _ = [at.enemy(kind, "B2") for kind in kinds]
    choice = [number(1, 4)] if squad == "grenadier_mg" else []
    check(at, first, *choice, showing(Mark.RALLY))
    assert (at[first].type.id, at[first].steps) == (squad, 2)


@pytest.mark.rule("8.8")
def test_a_spotted_sniper_falls_back_out_of_sight_and_is_unspotted_again():
    at = Position(B2="Orchard", B3="Woods")
    at.us("1/1", "B1")
    sniper = at.enemy("german_sniper", "B2", at.cover("B2"))
    check(at, sniper)
    assert (at[sniper].place, at[sniper].exposed, at[sniper].spotted) == (place("B3"), True, False)


@pytest.mark.rule("8.8")
@pytest.mark.parametrize(("kind", "spotted"), [(CoverKind.FOXHOLES, True), (CoverKind.BASIC, False)])
def test_a_sniper_that_is_dug_in_or_unspotted_stays(kind, spotted):
    at = Position()
    at.us("1/1", "B1")
    sniper = at.enemy("german_sniper", "B2", at.cover("B2", kind), spotted=spotted)
    assert check(at, sniper) == []
    assert (at[sniper].place, at[sniper].spotted) == (place("B2"), spotted)


@pytest.mark.rule("8.9")
def test_a_leader_makes_a_pinned_unit_rally():
    at = Position()
    trench = at.cover("B2", CoverKind.TRENCH)
    at.enemy("german_leader", "B2", trench)
    squad = at.enemy("grenadier_rifle", "B2", trench, pinned=True)
    assert check(at, squad) == [("pinned_under_cover", "rally")]
    assert not at[squad].pinned


@pytest.mark.rule("8.9")
def test_a_leader_adds_a_card_to_attempts():
    at = Position()
    at.us("1/1", "B1")
    at.enemy("german_leader", "B2", spotted=False)
    check(at, at.enemy("grenadier_rifle", "B2", spotted=False))
    assert len(at.events("attempt")[0]["cards"]) == 3


@pytest.mark.rule("8.9")
def test_a_leader_left_alone_becomes_a_fire_team():
    at = Position()
    leader = at.enemy("german_leader", "B2")
    check(at, leader)
    assert at[leader].flipped


@pytest.mark.rule("8.10")
@pytest.mark.parametrize(("registered", "target", "cards"), [("D1", "B1", 4), ("C2", "C2", 5)])
def test_a_spotter_prefers_its_target_marker_and_then_the_most_steps(registered, target, cards):
    at = Position()
    at.us("1/1", "B1")
    at.us("LMG1", "C2")
    spotter = at.enemy("german_mortar_spotter", "B3", spotted=False, missions=1)
    at.state.registered[spotter.type.id] = place(registered)
    check(at, spotter, showing(Mark.BURST), *[BLANK] * (cards - 1))
    assert [(each.place, each.active) for each in at.state.barrages] == [(place(target), False)]
    assert (len(at.events("attempt")[0]["cards"]), at[spotter].missions) == (cards, 0)


@pytest.mark.rule("8.10")
def test_a_spotter_with_no_missions_left_goes():
    at = Position()
    spotter = at.enemy("german_mortar_spotter", "B3", missions=0)
    check(at, spotter)
    assert spotter not in at


@pytest.mark.rule("8.10")
@pytest.mark.parametrize(("card", "stays"), [(showing(Mark.BURST), True), (BLANK, False)])
def test_in_keep_up_the_fire_a_spotter_stays_until_it_fails(card, stays):
    at = Position(KEEP_UP_THE_FIRE)
    at.us("1/1", "B1")
    spotter = at.enemy("german_mortar_spotter", "B3", spotted=False)
    check(at, spotter, card, failing(Mark.BURST, Mark.TRIPLE_BURST))
    assert (spotter in at) is stays


@pytest.mark.rule("8.11")
def test_an_hmg_that_moves_leaves_the_ammunition_that_it_cannot_carry():
    at = Position(B3="Woods")
    hmg = at.enemy("german_hmg", "B2", ammo=8)
    maneuver.fall_back(at.state, hmg)
    assert at[hmg].ammo == 6


@pytest.mark.rule("8.11.1")
def test_a_spent_mortar_falls_back_if_spotted_and_vanishes_if_not():
    at = Position(A3="Woods")
    for column in "ABC":
        at.team(Role.LITTER_TEAM, f"{column}1")
    spent = {"ammo": 0, "out_of_ammo": True, "flipped": True}
    seen = at.enemy("german_mortar_team", "A2", **spent)
    unseen = at.enemy("german_mortar_team", "D2", spotted=False, **spent)
    check(at, seen)
    events.end_turn(at.state)
    assert at[seen].place == place("A3")
    assert unseen not in at


@pytest.mark.rule("8.6.3", "8.11.1")
def test_a_spent_weapon_that_falls_back_out_of_sight_is_unspotted_again():
    at = Position(A2="Woods", A3="Woods", B2="Woods")
    at.us("1/1", "A1")
    mortar = at.enemy("german_mortar_team", "A2", ammo=0, out_of_ammo=True, flipped=True)
    check(at, mortar)
    assert (at[mortar].place, at[mortar].spotted) == (place("A3"), False)


@pytest.mark.rule("3.4.1", "8.4.5")
def test_the_fall_back_event_crosses_the_limit_of_advance_where_a_card_lies_beyond_it():
    at = Position(A4="Woods")
    stays, leaves = at.enemy("grenadier_rifle", "A3"), at.enemy("grenadier_rifle", "C3")
    enemy_events.fall_back(at.state)
    assert (at[stays].place, leaves in at) == (place("A4"), False)


@pytest.mark.rule("8.11.1", "8.6.2")
def test_an_hmg_out_of_ammunition_has_its_own_row():
    at = Position()
    at.us("1/1", "B1")
    hmg = at.enemy("german_hmg", "B2", ammo=0, out_of_ammo=True)
    assert check(at, hmg, number(1, 2)) == [("weapon_out_of_ammo", "none")]
    assert at[hmg].target == place("B1")
