"""Moving, infiltrating, seeking cover and carrying."""

import pytest

from fof.games.fields_of_fire import piles
from fof.games.fields_of_fire.command import carrying, movement
from fof.games.fields_of_fire.conditions import Blast, BlastKind
from fof.games.fields_of_fire.fire.volume import in_crossfire
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.terms import AmmoKind, Asset, CoverKind, Role
from fof_decks import Experience, Mark
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import failing, number, place, showing

SNEAKS, IS_SEEN = showing(Mark.INFILTRATE), failing(Mark.INFILTRATE)
SQUADS = ("1/1", "2/1", "3/1", "1/2", "2/2", "3/2")


@pytest.mark.rule("4.2.2a", "5.1.2", "5.1.3")
def test_a_move_exposes_a_unit_which_then_stays_on_its_card():
    at = Company()
    at.us("1/1", "B1"), at.cover("C2")
    at.begin()
    assert at.refused("move 1/1 B3") == "5.1.2"
    at.give("move 1/1 C2 cover")
    assert (at["1/1"].place, at["1/1"].cover, at["1/1"].exposed) == (place("C2"), "cover", True)
    at.begin()
    assert (at.refused("move 1/1 C3"), at.refused("reposition 1/1")) == ("5.1.3", None)


@pytest.mark.rule("2.4.1")
def test_no_unit_crosses_a_boundary_or_the_limit_of_advance():
    at = Company()
    at.us("1/1", "D3")
    at.begin()
    assert (at.refused("move 1/1 E3"), at.refused("move 1/1 D4")) == ("2.4.1", "2.4.1")


@pytest.mark.rule("2.5", "5.1.3")
def test_a_move_within_the_staging_area_exposes_nobody_but_is_made_once_an_impulse():
    at = Company()
    at.us("1/1", "A0")
    at.begin()
    at.give("move 1/1 B0")
    assert not at["1/1"].exposed
    assert at.refused("move 1/1 C0") == "4.2"


@pytest.mark.rule("5.1.1", "5.1.2", "4.2.2f")
def test_trench_to_trench_is_not_exposed_and_moves_within_a_card_may_be_repeated():
    at = Company()
    at.us("1/1", "B1", cover=at.cover("B1", CoverKind.TRENCH))
    at.cover("B2", CoverKind.TRENCH), at.cover("B2", CoverKind.BUNKER), at.cover("B2", CoverKind.FOXHOLES)
    at.begin()
    at.give("move 1/1 B2 trench", "reposition 1/1 bunker")
    assert not at["1/1"].exposed
    at.give("reposition 1/1 foxholes")
    assert at["1/1"].exposed


@pytest.mark.rule("5.1.1", "5.3")
def test_cover_that_the_enemy_holds_or_that_is_too_small_is_refused():
    at = Company()
    at.us("1/1", "B1"), at.enemy("german_litter_team", "B1", cover=at.cover("B1", CoverKind.TRENCH))
    at.cover("B1", CoverKind.PILLBOX), at.cover("B1"), at.cover("B1")
    at.begin()
    assert (at.refused("reposition 1/1 trench"), at.refused("reposition 1/1 pillbox")) == ("5.3", "5.3")


@pytest.mark.example("E08")
@pytest.mark.rule("5.1.2")
def test_a_diagonal_move_does_not_cross_a_pdf():
    at = Company()
    at.us("1/1", "A2"), at.us("2/1", "B2"), at.enemy("german_hmg", "A3", target=place("B2"))
    at.begin()
    assert at.refused("move 1/1 B3") == "5.1.2"


@pytest.mark.example("E04")
@pytest.mark.rule("4.2.2a", "4.2.2b", "4.2.2e")
def test_a_platoon_spends_four_commands_against_a_sniper():
    at = Company(B1="Gully", A1="Gully", C1="Woods", B2="Orchard")
    for name in ("2PL", "1/2", "2/2", "3/2"):
        at.us(name, "B1")
    at.us("LMG1", "B1", platoon=2), at.team(Role.FIRE_TEAM, "B1"), at.enemy("german_sniper", "B2")
    at.begin("2PL", commands=4)
    at.give("move 1/2 A1")
    assert (at["1/2"].exposed, at["1/2"].target) == (True, place("B2"))
    assert in_crossfire(at.state, place("B2"))
    at.deal(failing(Mark.COVER), showing(Mark.COVER), failing(Mark.COVER))
    at.give("cover LMG1", "platoon-move 2PL C1")
    assert (at["LMG1"].cover, at["LMG1"].exposed) == ("cover", True)
    assert [unit.id for unit in at.state.units_at(place("C1")) if unit.exposed] == ["2PL", "2/2", "3/2"]
    assert [at[name].target for name in ("2/2", "3/2", "LMG1", "TM1")] == [place("B2")] * 4
    assert at.events("impulse_over") == [{"hq": "2PL", "saved": 0, "lost": 0}]


@pytest.mark.rule("4.2.2b")
def test_only_its_own_hq_moves_a_platoon_and_only_those_who_hear_it():
    at = Company()
    at.us("XO", "B1"), at.us("1PL", "B1"), at.us("1/1", "B1"), at.us("1/2", "B1")
    at.us("2/1", "B1", cover=at.cover("B1"))
    at.begin("XO")
    assert at.refused("platoon-move 1PL B2") == "4.2"
    at.begin("1PL")
    at.give("platoon-move 1PL B2")
    assert [unit.id for unit in at.state.units_at(place("B2"))] == ["1PL", "1/1"]


def under_fire():
    at = Company(B2="Woods")
    at.enemy("grenadier_rifle", "C2", target=place("B1"))
    return at


@pytest.mark.rule("4.2.2c", "5.1.4")
@pytest.mark.parametrize(("card", "exposed"), [(SNEAKS, False), (IS_SEEN, True)])
def test_an_infiltration_that_fails_is_an_ordinary_move(card, exposed):
    at = under_fire()
    at.us("1/1", "B1")
    at.begin()
    at.deal(IS_SEEN, card)
    at.give("infiltrate 1/1 B2")
    assert (at["1/1"].place, at["1/1"].exposed) == (place("B2"), exposed)


@pytest.mark.rule("5.1.4", "7.3.1")
def test_infiltration_needs_fire_and_a_light_weapon():
    at = under_fire()
    at.us("HMG", "B1"), at.us("MTR1", "B1", ammo=2), at.us("1/1", "D0")
    at.begin()
    assert (at.refused("infiltrate HMG"), at.refused("infiltrate MTR1")) == ("5.1.4", "5.1.4")
    assert at.refused("infiltrate 1/1 D1") == "4.2.2c"


@pytest.mark.rule("5.1.4")
def test_a_charge_that_missed_is_fire_enough_to_infiltrate():
    at = Company()
    at.us("1/1", "B1")
    at.state.blasts = (Blast(BlastKind.DEMO_MISS, place("B2")),)
    at.begin()
    at.deal(IS_SEEN, SNEAKS)
    at.give("infiltrate 1/1 B2")
    assert (at["1/1"].place, at["1/1"].exposed) == (place("B2"), False)


@pytest.mark.rule("4.2.2c", "5.1.4")
@pytest.mark.parametrize(
    ("unit", "fields", "rule"),
    [
        ("RCL4", {}, "5.1.4"),  # rated H, but neither a mortar nor on a tripod
        ("RCL4", {"flipped": True}, None),
        ("1/1", {"exposed": True}, "5.1.3"),
        ("1/1", {}, None),
    ],
)
def test_neither_a_heavy_weapon_nor_an_exposed_unit_infiltrates(unit, fields, rule):
    at = Company("fof/naktong-6")
    at.us(unit, "B1", ammo=0, **fields), at.us("2/1", "A1")
    at.enemy("nkpa_squad", "C2", target=place("B1"))
    at.begin()
    assert at.refused(f"infiltrate {unit} A1") == rule


@pytest.mark.example("E06")
@pytest.mark.rule("4.2.2", "4.2.2d", "4.2.1b")
def test_each_unit_of_a_platoon_draws_by_its_own_experience():
    at = under_fire()
    at.us("1PL", "B1"), at.us("1/1", "B1", training=Experience.VETERAN)
    at.begin("1PL")
    at.deal(IS_SEEN, IS_SEEN, SNEAKS, IS_SEEN, SNEAKS)
    at.give("platoon-infiltrate 1PL B2")
    assert [(each["unit"], len(each["cards"])) for each in at.events("attempt")] == [("1/1", 3), ("1PL", 1)]
    assert (at["1/1"].exposed, at["1PL"].exposed) == (False, True)
    at.give("exhort 1PL")
    assert not at["1PL"].exposed


@pytest.mark.rule("4.2.2g")
def test_a_unit_under_fire_may_crawl_into_cover():
    at = under_fire()
    at.us("1/1", "B1"), at.cover("B1")
    at.begin()
    at.deal(SNEAKS, IS_SEEN)
    at.give("crawl 1/1")
    assert (at["1/1"].cover, at["1/1"].exposed) == ("cover", False)


@pytest.mark.example("E16")
@pytest.mark.rule("4.2.2e", "5.3")
def test_a_card_with_a_potential_of_one_yields_one_marker():
    at = Company(B1="Gully")  # like the example's Canal: potential 1, draw 3
    at.us("1/1", "B1"), at.us("2/1", "B1")
    at.begin()
    at.deal(failing(Mark.COVER), failing(Mark.COVER), showing(Mark.COVER))
    at.give("cover 1/1")
    assert [cover.kind for cover in at.state.covers[place("B1")]] == [CoverKind.BASIC]
    assert (at.refused("cover 2/1"), at.refused("cover 1/1")) == ("5.3", "5.1.1")


@pytest.mark.rule("4.2.2e", "5.2.2")
def test_whoever_finds_a_tall_building_may_go_straight_upstairs():
    at = Company(B1=37)
    at.us("1/1", "B1")
    at.begin(commands=2)
    at.deal(showing(Mark.COVER), *[failing(Mark.COVER)] * 3, number(1, 8))
    at.give("cover 1/1 upstairs")
    assert (at["1/1"].cover, at.commands) == ("upstairs", 1)


@pytest.mark.rule("4.2.5")
@pytest.mark.parametrize(
    ("role", "pinned", "goes_to", "may"),
    [
        (Role.ASSAULT_TEAM, False, None, {"infiltrate", "cover", "reposition", "crawl", "grenade"}),
        (Role.FIRE_TEAM, False, ["A1"], {"infiltrate", "cover", "reposition", "crawl", "grenade", "rally"}),
        (Role.LITTER_TEAM, False, ["A1"], {"infiltrate", "cover", "reposition", "crawl", "rally"}),
        (Role.PARALYZED_TEAM, False, ["A1"], {"rally"}),
        (Role.ASSAULT_TEAM, True, ["A1"], {"cover", "reposition", "rally"}),
    ],
)
def test_what_teams_and_pinned_units_may_do(role, pinned, goes_to, may):
    at = Company()
    at.team(role, "B1", pinned=pinned), at.cover("B1"), at.enemy("grenadier_rifle", "B1")
    at.us("1PL", "A1"), at.us("2PL", "C1"), at.state.mines.append(place("C1"))
    at.begin()
    watched = {"infiltrate", "cover", "reposition", "crawl", "grenade", "rally"}
    assert {verb for verb in watched if "TM1" in at.offered(verb)} == may
    at.give("move TM1")
    on_the_map = [name for name in at.offered("to") if not name.endswith("0")]
    assert on_the_map == (goes_to or ["B2", "C2", "C1", "A1", "A2"])
    assert "B0" in at.offered("to")


@pytest.mark.rule("5.1.5")
def test_a_card_holds_sixteen_steps_of_a_side_and_the_staging_area_any_number():
    at = Company()
    for name in SQUADS[:5]:
        at.us(name, "B1")
    at.us("3/2", "C1"), at.us("1PL", "C1"), at.enemy("german_litter_team", "B1")
    at.begin()
    assert (at.refused("move 3/2 B1"), at.refused("move 1PL B1")) == ("5.1.5", None)
    at.give(*[f"move {name} B0" for name in SQUADS])
    assert len(at.state.units_at(place("B0"))) == 6


@pytest.mark.rule("5.1.5")
def test_an_overstacked_card_is_thinned_out_before_anything_else():
    at = Company()
    for name in SQUADS:
        at.us(name, "B1")
    at.begin()
    assert at.refused("done") == "5.1.5"
    at.give("move 1/1 C1")
    assert at.refused("done") is None


@pytest.mark.rule("5.1", "7.9.1")
def test_neither_a_gun_nor_a_unit_on_a_mine_moves():
    at = Company()
    gun, squad = at.enemy("german_flak", "B3"), at.us("1/1", "B1", mined=True)
    assert movement.why_not_move(at.state, gun, place("B2")).rule == "5.1"
    assert movement.why_not_seek_cover(at.state, squad).rule == "7.9.1"


@pytest.mark.example("E09")
@pytest.mark.rule("5.1.6")
def test_a_step_carries_six_assets_and_one_load():
    at = Company()
    team = at.us("AT1", "B1", assets=(Asset.HC_SMOKE, Asset.WP_SMOKE))
    hq = at.us("CO", "B1", assets=(Asset.HC_SMOKE,) * 4)
    assert not carrying.is_overloaded(at.state, team)
    assert not carrying.is_overloaded(at.state, hq)
    assert carrying.is_overloaded(at.state, at.state.change(hq, assets=(Asset.HC_SMOKE,) * 5))
    assert carrying.is_overloaded(at.state, at.state.change(team, casualties=1))


@pytest.mark.rule("5.1.6", "4.2.2h")
def test_a_mortar_team_moves_once_it_drops_what_a_squad_then_picks_up():
    at = Company()
    at.us("MTR1", "B1"), at.us("1/1", "B1"), at.us("LMG1", "B1")
    at.begin(commands=3)
    assert at.refused("move MTR1 B2") == "5.1.6"
    at.give("drop MTR1 mortar 2", "move MTR1 B2")
    assert at.offered("pickup") == ["1/1"]
    at.give("pickup 1/1")
    assert (at["1/1"].cargo, at["1/1"].exposed, at.commands) == ((AmmoKind.MORTAR,) * 2, True, 1)


@pytest.mark.rule("4.2.2h", "7.18.3")
def test_ammunition_restores_a_team_that_a_rally_cannot():
    at = Company()
    team = at.us("AT1", "B1", ammo=0, out_of_ammo=True, flipped=True)
    piles.drop(at.state, team.place, None, ammo=(AmmoKind.ROCKET,) * 4)
    at.begin()
    assert at.refused("rally AT1") == "7.18.3"
    at.give("pickup AT1")
    assert (at[team].ammo, at[team].good_order) == (3, True)


@pytest.mark.rule("5.1.6", "4.2.5")
def test_a_pinned_unit_leaves_its_assets_behind():
    at = Company()
    hq = at.us("1PL", "B1", pinned=True)
    assert movement.why_not_move(at.state, hq, place("B0")).rule == "5.1.6"
    assert movement.force_move(at.state, hq, place("B0")).radios == ()
    assert piles.pile_at(at.state, place("B1"), None).radios == hq.radios


@pytest.mark.rule("5.1.7", "4.2.1l")
def test_casualties_are_evacuated_from_the_one_collection_point():
    at = Company()
    at.us("1SG", "B1"), at.us("1PL", "A1"), at.team(Role.LITTER_TEAM, "C1")
    for name, count in (("B1", 1), ("C1", 2)):
        piles.drop(at.state, place(name), None, casualties=count)
    at.begin()
    assert at.offered("designate") == ["1SG"]
    at.give("designate 1SG", "pickup TM1")
    at.state.change(at["TM1"], exposed=False)
    at.begin()
    at.give("move TM1 B1")
    carrying.evacuate(at.state)
    assert at.state.deeds == {Task.EVACUATION: 2}
    assert [(pile.place, pile.casualties) for pile in at.state.piles] == [(place("C1"), 1)]
