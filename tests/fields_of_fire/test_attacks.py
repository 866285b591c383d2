"""Grenades, concentrated fire, fire missions and spotting (7.4 to 7.16, 8.5)."""

import msgspec
import pytest

from fof.games.fields_of_fire import draws, places, score
from fof.games.fields_of_fire.fire import ammunition, effects, engagement, spotting, support, volume
from fof.games.fields_of_fire.fire.aftermath import after_move
from fof.games.fields_of_fire.fire.concentration import concentrate, why_not_concentrate
from fof.games.fields_of_fire.fire.grenades import grenade, why_not_grenade
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.terms import Asset, CoverKind, Role, Shell
from fof_decks import Border, Experience, Mark
from tests.fields_of_fire.position import BLANK, KEEP_UP_THE_FIRE, Position, number, place, showing

GRENADE, CROSSHAIRS, BURST = showing(Mark.GRENADE), showing(Mark.CROSSHAIRS), showing(Mark.BURST)
MISS, HIT = (BLANK, BLANK), (GRENADE, BLANK)


def total(at, unit):
    return ncm(at.state, at[unit]).unlimited


def throw(at, unit, target, *cards, **how):
    at.deal(*cards)
    success = grenade(at.state, at[unit], at[target], **how)
    assert not at.state.luck.supplied
    at.update()
    return success


def refused(at, unit, target):
    refusal = why_not_grenade(at.state, at[unit], at[target])
    return None if refusal is None else refusal.rule


def cards_drawn(at):
    return [len(attempt["cards"]) for attempt in at.events("attempt")]


@pytest.mark.example("E30")
@pytest.mark.rule("7.10.5")
def test_a_melee_in_an_orchard():
    at = Position(A1="Orchard")
    cover = at.cover("A1")
    second, third = at.us("2/1", "A1", cover=cover), at.us("3/1", "A1", cover=cover)
    gun = at.us("LMG2", "A1", pinned=True)
    rifles, machine_gun = at.enemy("grenadier_rifle", "A1"), at.enemy("grenadier_mg", "A1")
    at.update()
    throw(at, rifles, second, *MISS, *MISS, *HIT)
    for unit, drawn in ((second, 2), (third, 1)):
        at.deal(CROSSHAIRS, BLANK, number(drawn, of=2))
        concentrate(at.state, at[unit], at[rifles])
    assert [total(at, unit) for unit in (second, third, gun, machine_gun, rifles)] == [0, 0, 0, -1, -5]


@pytest.mark.example("E42")
@pytest.mark.rule("7.10.4", "7.10.5")
def test_good_order_units_answer_a_miss_and_a_team_does_not():
    at = Position(A1="Village")
    house, rubble = at.cover("A1", CoverKind.STRONG_BUILDING), at.cover("A1")
    squad, hq = at.us("1/3", "A1", cover=house), at.us("3PL", "A1", cover=house)
    enemy = at.enemy("grenadier_rifle", "A1", cover=rubble)
    at.enemy("german_lmg", "A1", cover=rubble)
    at.team(Role.ASSAULT_TEAM, "A1", friendly=False, cover=rubble)
    assert not throw(at, squad, enemy, *MISS, *MISS, *HIT)
    assert cards_drawn(at) == [2, 2, 2]
    assert [total(at, unit) for unit in (enemy, squad, hq)] == [3, 0, 0]


@pytest.mark.rule("7.10.5")
@pytest.mark.parametrize(("spotted", "attempts"), [(True, [2, 1]), (False, [2])])
def test_a_team_answers_a_hit_unless_the_thrower_is_unspotted(spotted, attempts):
    at = Position()
    team, enemy = at.team(Role.FIRE_TEAM, "A1"), at.enemy("grenadier_rifle", "A1", spotted=spotted)
    throw(at, enemy, team, *HIT)
    assert cards_drawn(at) == attempts


@pytest.mark.example("E43")
@pytest.mark.rule("7.10.2")
def test_grenade_hits_add_up_and_a_miss_touches_everyone():
    at = Position(A1="Hedgerow")
    squad, gun = at.us("1/1", "A1"), at.us("LMG1", "A1")
    at.enemy("german_lmg", "B1")
    for cards in (HIT, HIT, MISS):
        throw(at, at.enemy("german_mortar_team", "B1"), squad, *cards)
    assert (total(at, gun), total(at, squad)) == (0, -7)


@pytest.mark.example("E44")
@pytest.mark.rule("7.10.3")
@pytest.mark.parametrize(("covered", "expected"), [(False, -8), (True, -4)])
def test_a_critical_grenade_doubles_in_the_open_and_strips_cover(covered, expected):
    at = Position()
    enemy = at.enemy("german_leader", "A1", cover=at.cover("A1", CoverKind.TRENCH) if covered else None)
    throw(at, at.us("1/1", "A1"), enemy, GRENADE, GRENADE)
    assert total(at, enemy) == expected


@pytest.mark.rule("7.5", "12.1")
def test_a_hand_grenade_spends_no_ammunition_and_earns_a_point():
    at = Position()
    bazooka = at.us("AT1", "A1")
    assert throw(at, bazooka, at.enemy("german_leader", "A1"), *HIT)
    assert (at[bazooka].ammo, score.points(at.state)) == (3, 1)


@pytest.mark.rule("7.10.1", "5.3.2")
def test_who_cannot_throw_a_hand_grenade():
    at = Position()
    hq, pinned = at.us("1PL", "A1"), at.us("1/1", "A1", pinned=True)
    gun = at.enemy("german_hmg", "A1", cover=at.cover("A1", CoverKind.BUNKER, Border.N))
    assert [refused(at, hq, gun), refused(at, pinned, gun), refused(at, gun, hq)] == [
        "7.10.1",
        "4.2.5",
        "5.3.2",
    ]


@pytest.mark.rule("7.10.4", "7.10.6")
def test_a_target_that_moves_turns_a_hit_into_a_miss_which_lasts_the_turn():
    at = Position()
    enemy, other = at.enemy("german_leader", "A2"), at.enemy("german_leader", "A2")
    throw(at, at.us("MTR1", "A1"), enemy, *HIT)
    after_move(at.state, enemy, at.state.change(enemy, cover=at.cover("A2")))
    assert ncm(at.state, at[other]).modifiers == {"grenade_miss": -1}
    assert total(at, enemy) == 0
    effects.clear_markers(at.state)
    assert ncm(at.state, at[other]) is None


@pytest.mark.rule("7.10.4")
def test_a_miss_by_itself_is_no_grenade_attack_so_fog_and_smoke_weaken_it():
    at = Position()
    enemy = at.enemy("german_leader", "A2")
    throw(at, at.us("MTR1", "A1"), enemy, *MISS)
    at.state.visibility, at.state.smoke = 2, {place("A2"): 2}
    assert ncm(at.state, enemy).modifiers == {"grenade_miss": -1, "visibility": 2, "smoke": 2}


@pytest.mark.rule("4.2.1b", "7.10.4")
def test_an_exhorted_attack_takes_back_its_miss_and_spends_nothing_more():
    at = Position()
    bazooka, enemy = at.us("AT1", "A1"), at.enemy("german_leader", "A2")
    throw(at, bazooka, enemy, *MISS)
    assert throw(at, bazooka, enemy, GRENADE, exhort=True)
    assert (total(at, enemy), at[bazooka].ammo) == (-4, 2)


@pytest.mark.rule("7.10.1")
def test_a_ranged_attack_follows_the_pdf_and_stops_for_point_blank_combat():
    at = Position()
    bazooka, ahead = at.us("AT1", "A1"), at.enemy("german_leader", "A2")
    at.update()
    beside, far = at.enemy("german_leader", "B1"), at.enemy("german_leader", "A3")
    assert [refused(at, bazooka, each) for each in (ahead, beside, far)] == [None, "7.10.1", "7.10.1"]
    at.enemy("german_leader", "A1")
    assert refused(at, bazooka, ahead) == "7.10.1"


@pytest.mark.rule("7.4", "7.6")
def test_rockets_and_rifle_grenades_are_not_fired_from_a_building():
    at = Position(A1="Farm")
    house = at.cover("A1", CoverKind.LIGHT_BUILDING)
    inside = [at.us("AT1", "A1", cover=house), at.us("1/1", "A1", cover=house, assets=(Asset.RIFLE_GRENADE,))]
    enemy = at.enemy("german_leader", "A2")
    assert [refused(at, unit, enemy) for unit in inside] == ["7.4", "7.4"]


@pytest.mark.rule("7.6")
def test_a_rifle_grenade_is_spent_hit_or_miss():
    at = Position()
    squad, enemy = at.us("1/1", "A1", assets=(Asset.RIFLE_GRENADE,)), at.enemy("german_leader", "A2")
    assert refused(at, squad, enemy) is None
    throw(at, squad, enemy, *MISS)
    assert refused(at, squad, enemy) == "7.10.1"


@pytest.mark.rule("7.3.2")
def test_a_mortar_teams_pdf_makes_crossfire_even_when_it_misses():
    at = Position()
    at.us("1/1", "A1")
    enemy = at.enemy("german_leader", "A3")
    throw(at, at.us("MTR1", "C1"), enemy, *MISS)
    assert ncm(at.state, enemy).modifiers == {"small_arms": 0, "crossfire": -1, "grenade_miss": -1}


@pytest.mark.rule("4.4.3")
@pytest.mark.parametrize(("cards", "expected"), [(HIT, -4), (MISS, 0)])
def test_a_wp_grenade_screens_hit_or_miss_but_never_its_victim(cards, expected):
    at = Position()
    squad, enemy = at.us("1/1", "A1", assets=(Asset.WP_SMOKE,)), at.enemy("german_leader", "A1")
    throw(at, squad, enemy, *cards, wp=True)
    assert (total(at, enemy), at[squad].assets, list(at.state.smoke)) == (expected, (), [place("A1")])


@pytest.mark.rule("7.12")
def test_a_jam_cancels_a_hit_and_leaves_a_fire_team():
    at = Position()
    bazooka = at.us("AT1", "A1")
    assert not throw(at, bazooka, at.enemy("german_leader", "A2"), GRENADE, showing(Mark.JAM))
    assert [unit.role for unit in at.state.side(True)] == [Role.FIRE_TEAM]
    assert not at.state.attacks


@pytest.mark.rule("7.12")
@pytest.mark.parametrize(("squad", "counters"), [("grenadier_mg", 3), ("grenadier_rifle", 1)])
def test_only_a_squad_with_a_machine_gun_jams(squad, counters):
    at = Position()
    hq, enemy = at.us("1PL", "A1"), at.enemy(squad, "A2")
    at.update()
    at.deal(CROSSHAIRS, showing(Mark.JAM))
    assert concentrate(at.state, at[enemy], hq) is (counters == 1)
    assert len(at.state.side(False)) == counters


@pytest.mark.rule("7.11", "7.11.2", "7.11.3")
def test_a_tripod_gun_draws_a_third_card_to_concentrate_and_pays_a_point():
    at = Position()
    gun, enemy = at.us("HMG", "A1"), at.enemy("german_leader", "A2")
    at.update()
    at.deal(BLANK, BLANK, CROSSHAIRS)
    assert concentrate(at.state, at[gun], enemy)
    assert (total(at, enemy), ammunition.ammo_due(at.state, at[gun])) == (-4, 2)


@pytest.mark.rule("7.11.1", "7.18.4")
def test_concentration_needs_a_vof_on_the_target_and_ammunition_to_spare():
    at = Position()
    squad, gun, ahead = at.us("1/1", "A1"), at.us("LMG1", "A1", ammo=1), at.enemy("german_leader", "A2")
    at.update()
    beside = at.enemy("german_leader", "B1")
    assert why_not_concentrate(at.state, at[squad], ahead) is None
    assert why_not_concentrate(at.state, at[squad], beside).rule == "6.3.2"
    assert why_not_concentrate(at.state, at[gun], ahead).rule == "7.18.4"


@pytest.mark.rule("7.11.4")
@pytest.mark.parametrize(("covered", "expected"), [(False, -2), (True, -1)])
def test_critical_concentration_doubles_in_the_open_and_strips_cover(covered, expected):
    at = Position()
    squad = at.us("1/1", "A1")
    enemy = at.enemy("german_leader", "A2", cover=at.cover("A2", CoverKind.TRENCH) if covered else None)
    at.update()
    at.deal(CROSSHAIRS, CROSSHAIRS)
    concentrate(at.state, at[squad], enemy)
    assert total(at, enemy) == expected


@pytest.mark.rule("7.11.5")
@pytest.mark.parametrize("ending", ["cease fire", "target moves"])
def test_concentrated_fire_ends(ending):
    at = Position()
    squad, enemy = at.us("1/1", "A1"), at.enemy("german_leader", "A2")
    at.update()
    at.deal(CROSSHAIRS, BLANK)
    concentrate(at.state, at[squad], enemy)
    if ending == "cease fire":
        engagement.cease_fire(at.state, place("A1"), True)
    else:
        after_move(at.state, enemy, at.state.change(enemy, cover=at.cover("A2")))
    at.update()
    assert "concentrated_fire" not in ncm(at.state, at[enemy]).modifiers


class Call:
    """An artillery observer at A1, and a Spotted enemy two cards ahead."""

    def __init__(self, mission="fof/normandy-1"):
        self.at = Position(mission)
        self.state = self.at.state
        self.agency = self.at.scenario.agencies[0]
        self.observer, self.enemy = self.at.us("FO", "A1"), self.at.enemy("german_leader", "A3")

    def refused(self, where, shell=Shell.HE, unit=None):
        refusal = support.why_not_call_for_fire(
            self.state, unit or self.observer, self.agency, shell, place(where)
        )
        return None if refusal is None else refusal.rule

    def make(self, *cards, where="A3", shell=Shell.HE):
        self.at.deal(*cards)
        return support.call_for_fire(self.state, self.observer, self.agency, shell, place(where))


@pytest.mark.rule("7.16.3", "3.7.1")
def test_a_mission_is_pending_then_falls_then_lifts():
    call = Call()
    assert not call.make(BLANK, BLANK)
    assert support.missions_left(call.state, call.agency, Shell.HE) == 4
    assert call.make(BLANK, showing(Mark.TRIPLE_BURST))
    assert support.missions_left(call.state, call.agency, Shell.HE) == 3
    assert not volume.under_fire(call.state, place("A3"), False)
    support.update_fire_missions(call.state)
    assert total(call.at, call.enemy) == -5
    support.update_fire_missions(call.state)
    assert ncm(call.state, call.enemy) is None


@pytest.mark.rule("7.16.1")
def test_a_call_needs_an_observer_a_target_in_sight_and_an_agency():
    call = Call()
    call.at.enemy("german_leader", "B3")
    assert [call.refused(where) for where in ("A3", "A2", "B3")] == [None, "7.16.1", "7.16.1"]
    assert call.refused("A3", unit=call.at.us("1PL", "A1")) == "7.16.1"
    call.state.notes = msgspec.structs.replace(call.state.notes, agencies_away=(call.agency.id,))
    assert call.refused("A3") == "3.1"


@pytest.mark.rule("7.16.2")
def test_the_one_wp_mission_may_screen_an_empty_card():
    call = Call()
    assert call.refused("A2", Shell.WP) is None
    call.make(BURST, BLANK, where="A2", shell=Shell.WP)
    assert call.refused("A2", Shell.WP) == "7.16.1"


@pytest.mark.rule("7.16.4")
def test_a_short_round_overrides_a_success_and_falls_a_card_nearer():
    call = Call()
    call.make(BURST, showing(Mark.SHORT))
    assert [places.name(barrage.place) for barrage in call.state.barrages] == ["A2"]


@pytest.mark.rule("7.16.5")
def test_a_card_once_hit_is_registered():
    call = Call(KEEP_UP_THE_FIRE)
    call.make(BURST, BLANK, BLANK)
    call.make()
    assert cards_drawn(call.at) == [3, 4]


def spotting_cards(at, unit, target):
    return draws.cards_for(at.state, spotting.spotting_modifiers(at.state, unit, target))


@pytest.mark.rule("8.5")
@pytest.mark.parametrize(
    ("terrain", "target", "fields", "cards"),
    [
        ("Woods", "grenadier_rifle", {}, 2),
        ("Open Fields", "grenadier_rifle", {}, 3),
        ("Village", "grenadier_rifle", {}, 1),
        ("Woods", "grenadier_rifle", {"exposed": True}, 4),
        ("Woods", "grenadier_rifle", {"training": Experience.GREEN}, 3),
        ("Woods", "grenadier_rifle", {"cover": "cover"}, 1),
        ("Woods", "german_lmg", {}, 3),
        ("Woods", "german_mortar_team", {}, 4),
        ("Woods", "german_mortar_spotter", {}, 1),
        ("Village", "german_sniper", {"cover": "cover"}, 1),
    ],
)
def test_the_cards_drawn_to_spot(terrain, target, fields, cards):
    at = Position(A2=terrain)
    at.cover("A2")
    assert spotting_cards(at, at.us("1/1", "A1"), at.enemy(target, "A2", spotted=False, **fields)) == cards


@pytest.mark.rule("8.5")
def test_height_and_closeness_help_a_spotter():
    at = Position(A1="Hill+Woods", A2="Woods")
    enemy = at.enemy("grenadier_rifle", "A2", spotted=False)
    assert spotting_cards(at, at.us("1/1", "A1"), enemy) == 3
    assert spotting_cards(at, at.us("1SG", "A2"), enemy) == 4


@pytest.mark.rule("8.5")
def test_spotting_one_unit_shows_its_whole_card():
    at = Position(A2="Woods")
    squad = at.us("1/1", "A1")
    leader, gun = at.enemy("german_leader", "A2", spotted=False), at.enemy("german_lmg", "A2", spotted=False)
    assert spotting.spot_targets(at.state, squad) == [gun]
    at.deal(showing(Mark.JAM), BLANK, BLANK, CROSSHAIRS, BLANK, BLANK)
    assert not spotting.spot(at.state, squad, gun)
    assert spotting.spot(at.state, squad, gun)
    assert at[leader].spotted


@pytest.mark.rule("8.5")
def test_a_spotted_unit_gives_away_the_card_that_it_enters():
    at = Position()
    hidden = at.enemy("german_lmg", "A2", spotted=False)
    at.enemy("german_leader", "A2")
    at.update()
    assert at[hidden].spotted


@pytest.mark.rule("8.5", "7.7")
def test_a_squad_is_no_easier_to_spot_for_its_grenade_launcher():
    at = Position("fof/vietnam-2")
    squad = at.us("1/1", "A1")
    grenadiers = at.enemy("vc_grenadier_squad", "A2", spotted=False)
    rockets = at.enemy("vc_rpg", "B1", spotted=False)
    modifiers = [spotting.spotting_modifiers(at.state, squad, each) for each in (grenadiers, rockets)]
    assert [each["heavy_weapon"] for each in modifiers] == [0, 2]
