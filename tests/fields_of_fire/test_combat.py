"""The NCM, combat results and hits (6.2, 6.4), mines, snipers and ammunition."""

import pytest

from fof.games.fields_of_fire import piles
from fof.games.fields_of_fire.fire import ammunition, effects, hits, mines, volume
from fof.games.fields_of_fire.fire.aftermath import after_move
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.fire.smoke import lay_smoke
from fof.games.fields_of_fire.fire.targets import place_attack
from fof.games.fields_of_fire.pieces import Barrage, Vof
from fof.games.fields_of_fire.terms import Asset, CoverKind, Role, Shell
from fof_decks import HitEffect, Mark
from tests.fields_of_fire.position import (
    BLANK,
    KEEP_UP_THE_FIRE,
    Position,
    combat,
    effect,
    number,
    place,
    showing,
)


def total(at, unit):
    return ncm(at.state, at[unit]).total


def grenade_on(at, attacker, target, value=-4):
    place_attack(at.state, at[attacker], at[target], True, value, False)


def shell(at, where, value=-5):
    at.state.barrages.append(Barrage(place(where), value, Shell.HE, "artillery", friendly=False, active=True))


def hit(at, unit, letters):
    return hits.take_hit(at.state, at[unit], [HitEffect(letter) for letter in letters])


def casualties(at, where):
    pile = piles.pile_at(at.state, place(where), None)
    return pile.casualties + pile.enemy_casualties


@pytest.mark.example("E24")
@pytest.mark.rule("6.2", "6.2.4")
def test_only_the_best_vof_counts_and_two_directions_are_crossfire():
    at = Position()
    hq = at.us("1PL", "B1")
    at.enemy("grenadier_rifle", "A1")
    at.enemy("german_lmg", "C1")
    at.update()
    assert ncm(at.state, hq).modifiers == {"automatic": -1, "crossfire": -1}


@pytest.mark.rule("6.2.4")
def test_two_pdfs_from_one_direction_are_no_crossfire():
    at = Position(C1="Hill+Woods")
    hq = at.us("1PL", "A1")
    at.enemy("grenadier_rifle", "B1")
    at.enemy("german_flak", "C1")
    at.update()
    assert at.vof("A1") == [Vof.SMALL_ARMS, Vof.HEAVY]
    assert total(at, hq) == -3


@pytest.mark.example("E25")
@pytest.mark.rule("6.2.3")
def test_artillery_outweighs_a_grenade():
    at = Position()
    squad, hq = at.us("2/1", "A1"), at.us("1PL", "A1")
    grenade_on(at, at.enemy("german_mortar_team", "A2"), squad)
    shell(at, "A1")
    assert [ncm(at.state, unit).modifiers for unit in (squad, hq)] == [{"incoming": -5}] * 2


@pytest.mark.example("E26")
@pytest.mark.rule("6.2.1")
def test_fire_from_outside_falls_on_both_sides():
    at = Position()
    gun, squad = at.us("LMG1", "A1"), at.enemy("grenadier_rifle", "A1")
    at.enemy("german_flak", "A3")
    at.update()
    assert (total(at, gun), total(at, squad)) == (-3, -3)


@pytest.mark.example("E27")
@pytest.mark.rule("6.2.1", "6.3.6")
def test_point_blank_fire_falls_only_on_opponents():
    at = Position()
    squad, flak = at.us("2/1", "A1"), at.enemy("german_flak", "A1")
    at.enemy("german_lmg", "A2")
    at.update()
    assert (total(at, squad), total(at, flak)) == (-3, -1)


@pytest.mark.example("E29")
@pytest.mark.rule("6.4", "9.0")
def test_fog_spoils_aimed_fire_but_not_a_grenade():
    at = Position()
    at.state.visibility = 2
    cover = at.cover("B1")
    gun, team = at.us("LMG1", "B1", cover=cover), at.team(Role.ASSAULT_TEAM, "B1", cover=cover)
    squad = at.us("1/1", "B1", pinned=True)
    at.enemy("grenadier_mg", "A1", pinned=True)
    grenade_on(at, at.enemy("german_flak", "C1"), gun)
    at.update()
    assert [total(at, unit) for unit in (gun, team, squad)] == [-4, -4, -1]


@pytest.mark.example("E53")
def test_at_night_a_weak_grenade_is_worse_than_heavy_weapons():
    at = Position()
    at.state.visibility = 1
    squad = at.us("1/1", "A1")
    grenade_on(at, at.enemy("german_flak", "A2"), squad, value=-3)
    at.update()
    assert ncm(at.state, at[squad]).modifiers == {"grenade": -3}


@pytest.mark.rule("6.4", "5.1.3")
def test_exposure_costs_two_and_the_ncm_stops_at_its_limits():
    at = Position(A1="Village")
    open_ground = at.us("1PL", "B2", exposed=True)
    at.enemy("german_flak", "C2")
    sheltered = at.us("2PL", "A1", cover=at.cover("A1", CoverKind.STRONG_BUILDING), pinned=True)
    at.enemy("german_lmg", "A1", pinned=True)
    at.update()
    assert (ncm(at.state, open_ground).unlimited, total(at, open_ground)) == (-5, -4)
    assert (ncm(at.state, sheltered).unlimited, total(at, sheltered)) == (9, 6)


@pytest.mark.example("E17")
@pytest.mark.rule("5.3")
def test_crowded_cover_is_deadlier_under_grenades_but_not_under_bullets():
    at = Position()
    cover = at.cover("A1")
    squad = at.us("1/1", "A1", cover=cover)
    at.us("2/1", "A1", cover=cover, steps=2)
    enemy = at.enemy("grenadier_rifle", "A1")
    at.update()
    assert total(at, squad) == 1
    grenade_on(at, enemy, squad)
    assert ncm(at.state, squad).modifiers == {"grenade": -4, "crowding": -2, "cover": 1}


@pytest.mark.rule("5.2.3", "5.4")
def test_shells_burst_in_the_trees_and_ignore_smoke():
    at = Position(A1="Woods")
    squad = at.us("1/1", "A1")
    lay_smoke(at.state, place("A1"), Asset.HC_SMOKE)
    shell(at, "A1")
    assert ncm(at.state, squad).modifiers == {"incoming": -5, "burst": -1, "terrain": 2}


@pytest.mark.rule("6.4.1", "6.4.2", "3.7.4")
@pytest.mark.parametrize(("pinned", "result", "after"), [(False, "pin", True), (True, "miss", False)])
def test_a_pin_pins_and_a_miss_unpins(pinned, result, after):
    at = Position()
    hq = at.us("1PL", "A1", pinned=pinned)
    at.enemy("grenadier_rifle", "A2")
    at.update()
    at.deal(combat(result, int(pinned)))
    effects.combat_effects(at.state)
    assert at[hq].pinned is after


@pytest.mark.rule("6.4.1", "3.7.4")
def test_a_unit_that_is_hit_still_fires_in_that_segment():
    at = Position()
    at.us("LMG1", "A1")
    at.enemy("grenadier_rifle", "A2")
    at.update()
    at.deal(combat("hit", 0), effect("CC"), combat("pin", -1))
    effects.combat_effects(at.state)
    assert "LMG1" not in at
    assert [(each["ncm"], each["result"]) for each in at.events("combat")] == [(0, "hit"), (-1, "pin")]


@pytest.mark.rule("3.7.3")
def test_pinned_units_recover_only_out_of_fire_and_off_minefields():
    at = Position(A1="Woods", B1="Woods")
    stuck = [at.us("1PL", "A1", pinned=True), at.us("2PL", "D1", pinned=True)]
    free = at.us("3PL", "C1", pinned=True)
    at.enemy("german_lmg", "A2")
    at.state.mines.append(place("D1"))
    at.update()
    effects.recover_pinned(at.state)
    assert [at[unit].pinned for unit in (*stuck, free)] == [True, True, False]


@pytest.mark.example("E31")
@pytest.mark.rule("6.4.3")
def test_a_squads_last_step_becomes_a_fire_team():
    at = Position()
    left = hit(at, at.us("1/1", "A1", assets=(Asset.HC_SMOKE,)), "CF")
    assert [(team.role, team.pinned) for team in left] == [(Role.FIRE_TEAM, True)] * 2
    assert [team.assets for team in left] == [(), (Asset.HC_SMOKE,)]
    assert ("1/1" in at, casualties(at, "A1")) == (False, 1)


@pytest.mark.example("E32")
def test_a_one_step_team_takes_only_the_first_letter():
    at = Position()
    (team,) = hit(at, at.us("AT1", "A1"), "LC")
    assert (team.role, team.pinned, team.ammo, casualties(at, "A1")) == (Role.LITTER_TEAM, True, 0, 0)


@pytest.mark.example("E33")
@pytest.mark.parametrize(("letter", "role"), [("P", Role.PARALYZED_TEAM), ("A", Role.ASSAULT_TEAM)])
def test_a_hit_may_leave_a_team_as_it_was_or_better(letter, role):
    at = Position()
    (team,) = hit(at, at.team(Role.PARALYZED_TEAM, "A1"), letter)
    assert (team.role, team.pinned) == (role, True)


@pytest.mark.rule("6.4.3", "1.2.3")
@pytest.mark.parametrize("letter", "FA")
def test_a_unit_with_a_fire_team_side_flips(letter):
    at = Position()
    sergeant = at.us("1SG", "A1")
    assert not sergeant.armed
    (team,) = hit(at, sergeant, letter)
    assert (team.id, team.lat, team.armed, team.experience.value) == ("1SG", Role.FIRE_TEAM, True, "green")


@pytest.mark.rule("6.4.3")
def test_an_assault_result_gives_the_charts_named_fire_team_if_it_has_one():
    at = Position()
    named, _ = hit(at, at.us("MTR", "A1"), "A")
    generic, _ = hit(at, at.us("1/1", "B1"), "A")
    assert (named.id, named.lat, generic.lat) == ("MTR1", Role.FIRE_TEAM, Role.ASSAULT_TEAM)


@pytest.mark.rule("6.4.3", "5.1.6")
def test_the_last_step_of_a_german_squad_keeps_the_machine_gun():
    at = Position()
    paralyzed, gun = hit(at, at.enemy("grenadier_mg", "A1", ammo=4), "PC")
    assert (paralyzed.role, gun.type.id, gun.ammo) == (Role.PARALYZED_TEAM, "german_mg_fire_team", 4)


@pytest.mark.rule("5.1.6")
def test_a_load_passes_to_the_last_survivor_or_falls_to_the_ground():
    at = Position()
    (team,) = hit(at, at.us("1/1", "A1", steps=2, assets=(Asset.WP_SMOKE,)), "LC")
    assert team.assets == (Asset.WP_SMOKE,)
    hit(at, team, "C")
    assert piles.pile_at(at.state, place("A1"), None).assets == (Asset.WP_SMOKE,)


@pytest.mark.example("E46")
@pytest.mark.rule("7.18.1")
def test_a_mortar_section_breaks_into_teams_that_each_have_its_ammunition():
    at = Position()
    left = hit(at, at.us("MTR", "A1", ammo=3), "FC")
    assert [(team.id, team.flipped, team.ammo) for team in left] == [("MTR1", True, 3), ("MTR3", False, 3)]
    assert list(at.state.units) == ["MTR1", "MTR3"]
    assert casualties(at, "A1") == 1


@pytest.mark.rule("7.9.1", "8.7.1")
def test_mines_attack_only_those_who_draw_a_burst():
    at = Position(A1="Woods")
    unlucky, lucky = at.us("1/1", "A1"), at.us("2/1", "A1")
    at.deal(BLANK, BLANK, showing(Mark.SHORT), BLANK, BLANK, BLANK)
    mines.lay_mines(at.state, place("A1"))
    assert ncm(at.state, at[unlucky]).modifiers == {"mines": -4, "terrain": 2}
    assert ncm(at.state, at[lucky]) is None


@pytest.mark.rule("8.7.1", "8.0")
def test_the_enemy_checks_for_his_own_mines_when_they_are_found_and_when_he_enters_them():
    at = Position()
    caught, late = at.enemy("grenadier_rifle", "A2"), at.enemy("grenadier_rifle", "A3")
    at.deal(*[showing(Mark.BURST), BLANK, BLANK] * 2)
    mines.lay_mines(at.state, place("A2"))
    assert (at[caught].mined, at[late].mined) == (True, False)
    assert after_move(at.state, late, at.state.change(late, place=place("A2"))).mined


@pytest.mark.rule("7.9.1")
def test_entering_a_minefield_is_checked_and_leaving_it_is_not():
    at = Position()
    at.state.mines.append(place("A1"))
    squad = at.us("1/1", "A1")
    outside = after_move(at.state, squad, at.state.change(squad, place=place("A2")))
    assert not at.events("mine_check")
    at.deal(showing(Mark.BURST), BLANK, BLANK)
    assert after_move(at.state, outside, at.state.change(squad, place=place("A1"))).mined


@pytest.mark.rule("7.15")
def test_a_sniper_picks_among_the_exposed_and_the_rest_take_small_arms():
    at = Position()
    hq = at.us("1PL", "A1")
    at.us("1/1", "A1", exposed=True)
    at.us("2/1", "A1", exposed=True)
    at.enemy("german_sniper", "A2", spotted=False)
    at.update()
    assert volume.command_penalty(at.state, hq) == -3
    at.deal(number(2, of=2), *[combat("pin", 0)] * 3)
    effects.combat_effects(at.state)
    assert [each["vof"] for each in at.events("combat")] == ["small_arms", "small_arms", "sniper"]


@pytest.mark.rule("7.15")
def test_a_pinned_sniper_places_no_sniper_vof():
    at = Position()
    at.us("1PL", "A1")
    at.enemy("german_sniper", "A2", pinned=True)
    at.update()
    assert at.vof("A1") == [Vof.ALL_PINNED]


@pytest.mark.rule("7.18", "7.18.4")
def test_machine_guns_spend_a_point_a_turn_even_when_pinned_and_a_bazookas_rifles_none():
    at = Position()
    at.us("LMG1", "A1", pinned=True)
    at.us("AT1", "A1")
    at.us("LMG2", "D3")
    at.enemy("german_leader", "A2")
    at.update()
    effects.combat_effects(at.state)
    assert [at[unit].ammo for unit in ("LMG1", "AT1", "LMG2")] == [3, 3, 4]


@pytest.mark.rule("7.18")
def test_keep_up_the_fire_counts_no_ammunition():
    at = Position(KEEP_UP_THE_FIRE)
    at.us("LMG1", "A1")
    at.enemy("german_leader", "A2")
    at.update()
    effects.combat_effects(at.state)
    assert not at["LMG1"].out_of_ammo


@pytest.mark.rule("7.18.2", "7.18.3")
def test_a_mortar_team_flips_when_it_runs_out_and_back_when_resupplied():
    at = Position()
    mortar, gun = at.us("MTR1", "A1", ammo=1), at.us("LMG1", "A1", ammo=1)
    ammunition.spend(at.state, mortar, 1)
    ammunition.spend(at.state, gun, 1)
    assert [(at[unit].flipped, at[unit].out_of_ammo) for unit in (mortar, gun)] == [
        (True, True),
        (False, True),
    ]
    mortar = ammunition.resupply(at.state, mortar, 2)
    assert (mortar.good_order, mortar.weapon.grenade, mortar.ammo) == (True, True, 2)
