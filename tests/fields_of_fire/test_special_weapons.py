"""Battalion missions, air strikes, charges, flamethrowers, gas, caves and the like (chapters 5 and 7)."""

import copy

import pytest
from msgspec.structs import replace

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import carrying
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.fire import blasts, gas, lines, targets
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.pieces import Barrage, Vof
from fof.games.fields_of_fire.scenario import Weapon
from fof.games.fields_of_fire.terms import AmmoKind, Asset, CoverKind, Rating, Role, Shell
from fof.games.fields_of_fire.terrain import cover
from fof_decks import Border, Experience, Mark
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import BLANK, effect, number, place, showing

HILL_192, HILL_201, THE_HUMP, VIETNAM = "fof/normandy-4", "fof/naktong-6", "fof/heartbreak-3", "fof/vietnam-5"
BURST, CHARGE = showing(Mark.BURST), Asset.DEMOLITION_CHARGE


def shells(at):
    return [(places.name(each.place), each.value) for each in at.state.barrages]


def refitted(at, unit, **changes):
    return at.state.change(unit, type=replace(unit.type, **changes))


@pytest.mark.rule("7.16.2", "8.5")
@pytest.mark.parametrize(("agency", "value", "extra"), [("artillery", -5, ["C3", "A3"]), ("mortars", -3, [])])
def test_three_bursts_bring_the_artillery_battalion_onto_two_more_cards(agency, value, extra):
    at = Company(HILL_192, B2="Woods")
    at.us("FO", "B1"), at.enemy("german_lmg", "B2")
    at.begin()
    at.deal(showing(Mark.TRIPLE_BURST), BLANK, *[BLANK] * bool(extra))
    at.give(f"call FO B2 {agency}-HE", *(f"at {card}" for card in extra))
    assert shells(at) == [(card, value) for card in ("B2", *extra)]
    assert not at.offered("at")
    assert at.state.missions_fired == {f"{agency} HE": 1}


@pytest.mark.rule("7.16.2", "7.16.1")
def test_the_co_draws_one_card_for_a_time_on_target():
    at = Company(HILL_192)
    at.us("CO", "B1", training=Experience.LINE), at.enemy("german_lmg", "B2")
    at.begin()
    at.deal(BURST)
    at.give("call CO B2 artillery-TOT")
    assert (len(at.events("attempt")[0]["cards"]), shells(at)) == (1, [("B2", -7)])


@pytest.mark.rule("7.16.1")
@pytest.mark.parametrize("with_co", [True, False])
def test_a_platoon_hq_calls_through_the_co(with_co):
    at = Company(THE_HUMP)
    at.us("1PL", "B1"), at.enemy("nkpa_squad", "B2")
    if with_co:
        at.us("CO", "A1")
    at.begin("1PL")
    assert at.refused("call 1PL") == (None if with_co else "7.16.1")


def air_controller(mission=HILL_201):
    at = Company(mission)
    at.note(signals={Asset.YELLOW_SMOKE: Signal.MARK})
    at.us("FAC", "B1", assets=(Asset.YELLOW_SMOKE,)), at.enemy("nkpa_sniper", "B3")
    return at


@pytest.mark.rule("7.16.2")
@pytest.mark.parametrize("nearest", [True, False])
def test_an_air_strike_needs_smoke_on_the_nearest_friendly_card(nearest):
    at = air_controller()
    at.us("1PL", "A1" if nearest else "A2")
    at.begin()
    assert not at.offered("call")
    at.give("deploy FAC yellow_smoke")
    assert (at.refused("call FAC B3 air-AIR") is None) is nearest


@pytest.mark.rule("7.16.2", "7.16.5")
def test_pending_wp_marks_a_target_and_napalm_covers_two_cards():
    at = air_controller(THE_HUMP)
    at.state.barrages.append(Barrage(place("B3"), -4, Shell.WP, "artillery", friendly=True))
    at.begin()
    at.deal(BURST, BLANK, BLANK)
    at.give("call FAC B3 air-AIR")
    assert not at.offered("done")
    at.give("at B4")
    assert (shells(at)[1:], at.state.registered) == ([("B3", -8), ("B4", -8)], {})


@pytest.mark.rule("7.16.4")
def test_a_short_air_strike_falls_beside_its_mark():
    at = air_controller()
    at.begin()
    at.deal(showing(Mark.SHORT), BLANK, BLANK, number(3, of=5))
    at.give("deploy FAC yellow_smoke", "call FAC B3 air-AIR")
    assert shells(at) == [("C1", -7)]


def sappers(kind, *enemy, **fields):
    at = Company()
    at.scenario = at.state.scenario = copy.copy(at.scenario)
    at.scenario.company = replace(at.scenario.company, assets={CHARGE: 2})
    refitted(at, at.us("1/1", "B2", assets=(CHARGE,)), demolitions=True)
    name = at.cover("B2", kind, Border.S if kind is not CoverKind.TRENCH else None)
    return at, [at.enemy(each, "B2", name, **fields) for each in enemy]


def kinds_of_cover(at):
    return [marker.kind for marker in at.state.covers[place("B2")]]


@pytest.mark.rule("4.2.4f", "7.13", "5.3.4")
@pytest.mark.parametrize(("kind", "left"), [(CoverKind.PILLBOX, [CoverKind.FOXHOLES]), (CoverKind.CAVE, [])])
def test_with_no_vof_a_charge_is_simply_placed(kind, left):
    at, _ = sappers(kind)
    at.begin()
    at.give("demolish 1/1")
    blasts.resolve(at.state)
    assert (at.events("attempt"), kinds_of_cover(at), at["1/1"].assets) == ([], left, ())


@pytest.mark.rule("4.2.4e", "7.13")
def test_a_thrown_charge_that_hits_kills_all_inside_and_leaves_a_trench_standing():
    at, [enemy] = sappers(CoverKind.TRENCH, "grenadier_rifle", pinned=True)
    at.begin()
    at.deal(showing(Mark.GRENADE), BLANK)
    at.give("demolish 1/1")
    blasts.resolve(at.state)
    assert (enemy in at, at.state.piles[0].enemy_casualties, kinds_of_cover(at)) == (
        False,
        3,
        [CoverKind.TRENCH],
    )


@pytest.mark.rule("4.2.4e", "6.2.4")
def test_a_charge_that_misses_counts_two_against_everyone():
    at, [enemy] = sappers(CoverKind.BUNKER, "german_hmg")
    at.begin()
    at.deal(BLANK, BLANK)
    at.give("demolish 1/1")
    assert ncm(at.state, at[enemy]).modifiers == {"small_arms": 0, "cover": 3, "demo_miss": -2}
    assert ncm(at.state, at["1/1"]).modifiers == {"demo_miss": -2}


@pytest.mark.rule("5.1.6", "7.18.1")
def test_a_step_carries_two_charges_besides_its_six_assets():
    at = Company()
    team = at.team(Role.FIRE_TEAM, "A1", assets=(CHARGE,) * 2 + (Asset.HC_SMOKE,) * 6)
    assert not carrying.is_overloaded(at.state, team)
    assert carrying.is_overloaded(at.state, at.state.change(team, assets=(CHARGE,) * 3))


def flamethrower(at, **fields):
    team = at.us("AT1", "B2", ammo=2, **fields)
    return refitted(at, team, weapon=Weapon(flame=True), ammo=AmmoKind.FUEL)


@pytest.mark.rule("4.2.4g", "7.14")
def test_flame_hits_without_a_draw_and_drives_the_survivors_out_of_a_ruined_bunker():
    at, [enemy] = sappers(CoverKind.BUNKER, "grenadier_rifle")
    flamethrower(at)
    at.begin()
    at.give("flame AT1")
    targets.place_attack(at.state, at["1/1"], at[enemy], False, -1, False)
    at.deal(effect("L"))
    blasts.resolve(at.state)
    left = at.state.side(False)
    assert [(unit.steps, unit.cover, unit.exposed, unit.pinned) for unit in left] == [
        (2, None, True, True),
        (1, None, True, True),
    ]
    assert all(ncm(at.state, unit).modifiers["concentrated_fire"] == -1 for unit in left)
    assert (kinds_of_cover(at), at["AT1"].ammo) == ([], 1)


@pytest.mark.rule("7.14", "7.18.1")
def test_a_flamethrower_is_not_fired_indoors_and_flips_when_dry():
    at, _ = sappers(CoverKind.TRENCH, "german_lmg")
    team = flamethrower(at, cover=at.cover("B2", CoverKind.LIGHT_BUILDING))
    assert blasts.why_not_flame(at.state, team).rule == "7.14"
    blasts.flame(at.state, at.state.change(team, cover=None, ammo=1), place("B2"), "trench")
    assert at[team].flipped


@pytest.mark.rule("5.3.4")
def test_a_cave_fires_one_way_and_is_crowded_only_for_hand_grenades():
    at = Company()
    cave = at.cover("B2", CoverKind.CAVE, Border.S)
    enemy, _ = at.enemy("grenadier_rifle", "B2", cave), at.enemy("grenadier_mg", "B2", cave, steps=2)
    at.state.barrages.append(Barrage(place("B2"), -5, Shell.HE, "artillery", friendly=True, active=True))
    assert not lines.faces(at.state, enemy, place("A2"))
    assert not lines.can_fire_point_blank(at.state, enemy)
    assert not cover.has_room(
        at.state, at.enemy("grenadier_mg", "B3"), place("B2"), cover.cover_of(at.state, enemy)
    )
    assert "crowding" not in ncm(at.state, enemy).modifiers
    targets.place_attack(at.state, at.us("1/1", "B2"), enemy, True, -4, False)
    assert ncm(at.state, enemy).modifiers["crowding"] == -2


@pytest.mark.rule("4.4.3", "3.5.2", "7.7")
def test_gas_from_a_launcher_breaks_a_squad_into_teams_that_flee_or_are_pinned():
    at = Company(VIETNAM, B2="Jungle", B3="Brush")
    at.us("1/1", "B1", assets=(Asset.CS_GAS,))
    at.enemy("nva_squad", "B2", steps=2)
    at.begin()
    at.give("deploy 1/1 cs_gas B2")
    assert at.state.smoke == {place("B2"): 1}
    at.deal(number(2, of=3), number(3, of=3))
    gas.take_effect(at.state)
    teams = [(unit.lat, places.name(unit.place), unit.pinned, unit.exposed) for unit in at.state.side(False)]
    assert sorted(teams, key=str) == [
        (Role.FIRE_TEAM, "B2", True, False),
        (Role.FIRE_TEAM, "B3", False, True),
    ]


@pytest.mark.rule("7.4")
def test_a_heavy_recoilless_rifle_is_silent_indoors_or_exposed():
    at = Company(HILL_201)
    rifle, house = at.us("RCL4", "B1"), at.cover("B1", CoverKind.LIGHT_BUILDING)
    assert lines.can_fire(at.state, rifle)
    assert not lines.can_fire(at.state, rifle.but(exposed=True))
    assert not lines.can_fire(at.state, rifle.but(cover=house))


@pytest.mark.rule("7.2.5", "4.2.3g")
def test_a_two_step_gun_team_detaches_its_bearers_for_good():
    at = Company()
    refitted(at, at.us("LMG1", "B1", steps=2), steps=2, one_step_side=True)
    at.begin()
    at.give("detach LMG1 assault")
    assert (at["LMG1"].steps, at["LMG1"].good_order, at["TM1"].role) == (1, True, Role.ASSAULT_TEAM)
    assert at.refused("supplement LMG1") == "4.2.3h"


@pytest.mark.rule("7.2.3")
@pytest.mark.parametrize(
    "cards",
    [
        pytest.param({"B1": "Hill+Open", "B3": "Hill+Hill+Open"}, marks=pytest.mark.example("E38")),
        pytest.param({"B3": "Hill+Open"}, marks=pytest.mark.example("E39")),
    ],
)
def test_a_tripod_gun_fires_over_friends_on_lower_ground(cards):
    at = Company(**cards)
    at.us("HMG", "B1"), at.us("1PL", "B2"), at.team(Role.LITTER_TEAM, "B3", friendly=False)
    at.update()
    assert (at.vof("B2"), at.vof("B3")) == ([], [Vof.HEAVY])


@pytest.mark.rule("7.18.2")
def test_a_team_that_flips_for_want_of_ammunition_has_its_fire_team_side():
    at = Company(VIETNAM)
    assert at.enemy("nva_rcl_75", "B3", flipped=True, out_of_ammo=True).weapon.rating is Rating.A_S


@pytest.mark.rule("4.3.2", "7.9.1")
def test_a_runner_checks_for_mines_only_on_a_mined_card():
    at = Company()
    at.us("CO", "A1"), at.us("1PL", "B2")
    at.note(runners=("RUN1",))
    at.begin("CO")
    at.give("dispatch 1PL")
    assert not at.events("mine_check")
