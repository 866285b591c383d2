"""Rallying, detaching and reconstituting."""

import pytest

from fof.games.fields_of_fire import units
from fof.games.fields_of_fire.command.impulses import command_phase
from fof.games.fields_of_fire.command.reconstitution import mixed_experience, successors
from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.terms import Asset, Net, RadioModel, Role
from fof_decks import Experience, Mark
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import failing, showing

RALLIES, FAILS = showing(Mark.RALLY), failing(Mark.RALLY)
LEVELS = {"G": Experience.GREEN, "L": Experience.LINE, "V": Experience.VETERAN}


@pytest.mark.rule("4.2.3", "4.2.3a", "6.5.1")
@pytest.mark.parametrize(("hq", "cards"), [("1SG", 3), ("1PL", 1), ("", 2)])
def test_under_fire_a_rally_draws_by_the_experience_of_whoever_orders_it(hq, cards):
    at = Company()
    at.us("1SG", "B1"), at.us("1PL", "B1"), at.us("1/1", "B1", pinned=True), at.enemy("german_lmg", "B2")
    at.begin(hq)
    at.deal(*[FAILS] * cards, RALLIES)
    at.give("rally 1/1")
    assert at["1/1"].pinned
    at.give("exhort 1/1")
    assert not at["1/1"].pinned


@pytest.mark.rule("4.2.3b", "4.2.3c", "4.2.3d")
def test_with_no_vof_a_team_rises_through_every_grade_in_one_impulse():
    at = Company()
    team = at.team(Role.PARALYZED_TEAM, "B1", pinned=True)
    at.begin()
    for role in (Role.PARALYZED_TEAM, Role.LITTER_TEAM, Role.FIRE_TEAM, Role.ASSAULT_TEAM):
        at.give("rally TM1")
        assert (at[team].role, at[team].pinned) == (role, False)
    assert at.refused("rally TM1") == "6.5.1"
    assert not at.events("attempt")


@pytest.mark.rule("4.2.3e")
def test_an_assault_team_becomes_a_fire_team():
    at = Company()
    at.team(Role.ASSAULT_TEAM, "B1")
    at.begin()
    at.give("convert TM1")
    assert at["TM1"].role is Role.FIRE_TEAM


@pytest.mark.rule("4.2.3f", "4.2.3j", "6.5")
def test_a_named_fire_team_is_green_and_regains_its_own_experience():
    at = Company()
    at.us("1SG", "B1"), at.us("1/1", "B1")
    at.begin()
    assert at.refused("flip 1/1") == "4.2.3j"
    at.give("flip 1SG")
    assert (at["1SG"].lat, at["1SG"].experience) == (Role.FIRE_TEAM, Experience.GREEN)
    at.give("rally 1SG")
    assert (at["1SG"].lat, at["1SG"].experience) == (None, Experience.VETERAN)


@pytest.mark.rule("4.2.3g", "4.2.3h")
def test_a_full_squad_detaches_a_team_with_assets_and_takes_it_back():
    at = Company()
    (
        at.us("1/1", "B1", assets=(Asset.WP_SMOKE, Asset.HC_SMOKE)),
        at.us("2/1", "B1", steps=2),
        at.us("MTR", "B1"),
    )
    at.begin()
    assert at.offered("detach") == ["1/1"]
    at.give("detach 1/1 assault wp_smoke done")
    assert (at["1/1"].steps, at["1/1"].assets) == (2, (Asset.HC_SMOKE,))
    assert (at["TM1"].role, at["TM1"].assets) == (Role.ASSAULT_TEAM, (Asset.WP_SMOKE,))
    at.give("supplement 2/1")
    assert (at["2/1"].steps, at["2/1"].assets, "TM1" in at) == (3, (Asset.WP_SMOKE,), False)


@pytest.mark.example("E36")
@pytest.mark.rule("4.2.1d", "4.2.3i", "6.5.2")
def test_the_first_sergeant_patches_a_platoon_together_with_five_commands():
    at = Company()
    at.lose(**{"1PL": 1, "2/1": 1})
    for role in (Role.PARALYZED_TEAM, Role.LITTER_TEAM, Role.FIRE_TEAM, Role.PARALYZED_TEAM):
        at.team(role, "B1")
    at.us("1SG", "B1"), at.us("LMG1", "B1", flipped=True)
    at.begin("1SG", commands=5)
    at.deal(FAILS, FAILS, RALLIES)
    at.give("rally TM1", "rally TM1", "rally TM2", "reconstitute TM1 TM2 TM3", "appoint 2/1")
    assert (at["2/1"].steps, at["2/1"].platoon, at["2/1"].experience) == (2, 1, Experience.GREEN)
    assert (at["1PL"].role, at["1PL"].experience) == (Role.PLT_HQ, Experience.GREEN)
    assert [unit.id for unit in at.state.side(True) if unit.lat] == ["TM4", "LMG1"]


@pytest.mark.rule("4.2.3i", "6.5.2")
def test_a_squad_needs_a_lost_counter_and_a_draw_even_with_no_vof():
    at = Company()
    at.us("1PL", "B1"), at.team(Role.ASSAULT_TEAM, "B1"), at.team(Role.ASSAULT_TEAM, "B1")
    at.begin("1PL")
    assert at.refused("reconstitute TM1") == "6.5.2"
    at.lose(**{"3/2": 2})
    at.begin("1PL")
    at.deal(FAILS, RALLIES)
    at.give("reconstitute TM1")
    assert "3/2" not in at
    at.give("exhort TM1")
    assert (at["3/2"].steps, at["3/2"].experience) == (2, Experience.LINE)


@pytest.mark.rule("4.2.1d")
def test_a_platoon_hq_comes_from_its_platoon_and_may_leave_a_team_of_either_kind():
    at = Company()
    at.lose(**{"1PL": 1})
    at.us("CO", "B1"), at.us("XO", "B1"), at.us("1/1", "B1", steps=2), at.us("1/2", "B1")
    at.begin("CO")
    assert at.offered("appoint") == ["XO", "1/1"]
    at.give("appoint 1/1 assault")
    assert ("1PL" in at, "1/1" in at, at["TM1"].role) == (True, False, Role.ASSAULT_TEAM)


@pytest.mark.example("E35")
@pytest.mark.rule("4.2.1e", "6.5.2")
def test_command_passes_by_rank_and_skips_nobody_still_in_play():
    at = Company()
    at.lose(CO=0)
    at.us("1SG", "B1"), at.us("FO", "B1"), at.us("2PL", "B1"), at.us("XO", "B1", flipped=True)
    at.begin("1SG")
    assert at.offered("appoint") == []
    for name in ("XO", "2PL", "FO"):
        assert [unit.id for unit in successors(at.state)] == [name]
        units.remove(at.state, at[name])
    at.begin("1SG")
    at.give("appoint 1SG")
    assert (at["CO"].experience, "1SG" in at) == (Experience.GREEN, False)


@pytest.mark.rule("4.2.1e", "6.5.2")
def test_battalion_appoints_an_heir_who_has_its_radio():
    at = Company()
    at.lose(CO=0)
    at.us("XO", "B1", radios=(Radio(RadioModel.SCR300, Net.BN_TAC),))
    at.start(command_phase)
    at.give("appoint XO")
    assert (at.acting, at.events("commands")[0]["source"]) == ("CO", "activated")


@pytest.mark.rule("12.6")
@pytest.mark.parametrize(
    ("level", "mixes"),
    [
        ("V", "VV VVL VVVL VVVG"),
        ("L", "VL VG VVG VLL VLG VGG LLG VVLL VVLG VVGG VLLL VLLG LLLG"),
        ("G", "LG LGG LLGG VGGG LGGG"),
    ],
)
def test_the_experience_of_mixed_steps(level, mixes):
    assert {mixed_experience([LEVELS[step] for step in mix]) for mix in mixes.split()} == {LEVELS[level]}


@pytest.mark.rule("4.2.3a", "6.5.1")
def test_any_vof_marker_on_the_card_calls_for_a_draw_even_that_of_its_own_side():
    at = Company()
    at.us("1/1", "B1", pinned=True), at.enemy("german_litter_team", "B1")
    at.begin()
    at.deal(FAILS, FAILS)
    at.give("rally 1/1")
    assert at["1/1"].pinned
