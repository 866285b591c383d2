"""Set-up choices, and the work between attempts."""

import pytest

import fof
from fof.core.state import SET_UP
from fof.games.fields_of_fire import piles, places, victory
from fof.games.fields_of_fire.command.carrying import is_overloaded
from fof.games.fields_of_fire.command.communications import reaches_battalion
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.preparation import prepare
from fof.games.fields_of_fire.command.reattempt import prepare_reattempt
from fof.games.fields_of_fire.terminal import reports
from fof.games.fields_of_fire.terms import Asset, CoverKind, Net, PcLetter, RadioModel, Role
from fof_decks import Experience
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import KEEP_UP_THE_FIRE, place


def planning(*mission, **cards):
    at = Company(*mission, **cards)
    at.start(prepare)
    return at


def assets(at):
    return [asset for unit in at.state.side(True) for asset in unit.assets]


@pytest.mark.rule("2.3.4", "2.3.5")
def test_the_default_plan_fields_the_whole_company_ready_to_move():
    at = planning()
    assert at.game.legal_actions()[0].declines
    at.give("default")
    company = at.state.side(True)
    assert (
        sum(unit.steps for unit in company) == 3 + 3 * 10 + 3 + 6 + 1
    )  # staff, platoons, mortars, teams, FO
    assert {places.row_of(unit.place) for unit in company} == {0}
    assert not any(is_overloaded(at.state, unit) for unit in company)
    assert len(assets(at)) == 3 + 4 + 4 + 8
    assert sorted(unit.platoon for unit in company if Asset.RIFLE_GRENADE in unit.assets) == [1, 2, 3]


@pytest.mark.rule("2.4.1", "2.1.1")
def test_objectives_go_on_the_last_row_and_the_attack_position_before_one_of_them():
    at = planning()
    assert at.refused("primary B2") == "2.4.1"
    at.give("primary A3", "secondary B3")
    assert at.offered("attack-position") == ["A2", "B2", "C2"]
    at.give("attack-position C2", "ccp D1", "phase-line 1 3")
    controls = at.state.controls
    assert (controls.primary, controls.secondary) == (place("A3"), place("B3"))
    assert (controls.attack_position, controls.ccp) == (place("C2"), place("D1"))
    assert at.state.ledger.phase_lines[0] == 3


@pytest.mark.rule("2.3.2", "2.3.3")
def test_teams_and_attachments_are_assigned_but_squads_are_not():
    at = planning()
    assert at.refused("assign 1/1 2") == "2.3.3"
    at.give("assign FO 3", "assign HMG none", "done")
    assert (at["FO"].platoon, at["FO"].place, at["HMG"].platoon) == (3, at["3PL"].place, 0)


@pytest.mark.rule("2.3.4", "4.4.1")
def test_assets_are_handed_out_and_signals_given_their_meanings():
    at = planning()
    assert at.refused("give rifle_grenade 1/1 2/2") == "2.3.4"
    at.give("give rifle_grenade 1/1 3/1", "signal red_smoke M2S")
    assert Asset.RIFLE_GRENADE in at["3/1"].assets
    assert Asset.RIFLE_GRENADE not in at["1/1"].assets
    assert at.state.ledger.signals[Asset.RED_SMOKE] is Signal.MOVE_TO_SIGNAL


@pytest.mark.rule("2.3.5")
def test_an_hq_takes_its_platoon_to_another_card_of_the_staging_area():
    at = planning()
    assert at.refused("place 1PL B1") == "2.3.5"
    at.give("place 1PL C0")
    assert {unit.place for unit in at.state.side(True) if unit.platoon == 1} == {place("C0")}


@pytest.mark.rule("4.3.3", "2.3.4")
def test_phones_replace_the_whole_company_net_and_mortar_teams_free_a_set():
    at = planning()
    at.give("phones", "split MTR", "give co_tac 1SG 1/1")
    sets = [radio for unit in at.state.side(True) for radio in unit.radios]
    assert [radio.model for radio in sets if radio.net is Net.CO_TAC] == [RadioModel.EE8] * 6
    assert RadioModel.SCR300 in [radio.model for radio in at["CO"].radios]
    assert assets(at).count(Asset.PHONE_LINE) == 4
    assert ("MTR" in at, "MTR3" in at, len(at["1/1"].radios)) == (False, True, 1)
    assert (
        sum(unit.ammo + len(unit.cargo) for unit in at.state.side(True) if "MTR" in unit.id or unit.cargo)
        == 12
    )


@pytest.mark.rule("2.1")
def test_keep_up_the_fire_has_no_signals_phones_or_phase_lines():
    at = planning(KEEP_UP_THE_FIRE)
    assert not {"signal", "phones", "phase-line"} & {action.kind for action in at.game.legal_actions()}


@pytest.mark.rule("2.4.1", "5.1.7")
def test_the_collection_point_may_lie_on_a_face_down_card_but_not_beyond_the_boundaries():
    at = planning(KEEP_UP_THE_FIRE, A4=None)
    assert at.refused("ccp A5") == "5.1.7"
    at.give("ccp A4")
    assert at.state.controls.ccp == place("A4")


def after_a_failed_attempt(points):
    """Only B1 and B2 are cleared, and the test puts the survivors on the map."""
    at = Company()
    at.state.contacts = dict.fromkeys(
        [*victory.rows_to_clear(at.state), place("A3"), place("B3")], PcLetter.B
    )
    del at.state.contacts[place("B1")], at.state.contacts[place("B2")]
    at.state.attempts = ({"points": points},)
    return at


@pytest.mark.rule("3.9")
def test_both_sides_rest_and_rearm_between_attempts():
    at = after_a_failed_attempt(0)
    at.us("LMG1", "B1", flipped=True, pinned=True, ammo=1), at.us("1/1", "A2"), at.us("CO", "B2", radios=())
    at.team(Role.PARALYZED_TEAM, "B1")
    gun = at.enemy("german_hmg", "D3", ammo=1, pinned=True, spotted=False)
    at.enemy("german_litter_team", "D3", spotted=False), at.cover("D3"), at.cover("D3", CoverKind.TRENCH)
    piles.drop(at.state, place("B1"), None, casualties=2)
    handset = at.us("XO", "B2").radios
    at.note(saved={"CO": 3}, issued_assets={"1/1": (Asset.WP_SMOKE,)}, issued_radios={"CO": handset})
    at.start(prepare_reattempt)
    assert at.refused("place 1/1 A2") == "3.9"
    at.give("default")
    assert (at["LMG1"].good_order, at["LMG1"].ammo, at["TM1"].role) == (True, 4, Role.FIRE_TEAM)
    assert (at["1/1"].assets, at["CO"].radios) == ((Asset.WP_SMOKE,), handset)
    assert {unit.place for unit in at.state.side(True)} <= {place("B1"), place("B2")}
    assert (at.state.piles, at.state.ledger.saved) == ([], {})
    assert [unit.id for unit in at.state.side(False)] == [gun.id]
    assert (at[gun].ammo, at[gun].pinned, at[gun].cover, at[gun].spotted) == (8, False, "trench", False)


@pytest.mark.example("E64")
@pytest.mark.rule("3.9", "12.3", "12.6")
def test_a_green_step_costs_a_veteran_squad_its_level_and_one_point_restores_it():
    at = after_a_failed_attempt(1)
    at.lose(**{"1/1": 1})
    at.us("1/1", "B1", steps=2, training=Experience.VETERAN), at.team(Role.ASSAULT_TEAM, "B2")
    at.start(prepare_reattempt)
    at.give("rebuild 1/1")
    assert (at["1/1"].steps, at["1/1"].experience) == (3, Experience.LINE)
    at.give("promote 1/1")
    assert at["1/1"].experience is Experience.VETERAN


@pytest.mark.rule("3.9", "12.3")
def test_a_step_rises_once_and_neither_a_rebuilt_hq_nor_an_attachment_rises_at_all():
    at = after_a_failed_attempt(5)
    at.lose(CO=0, XO=0, FO=0, LMG1=1, **{"1PL": 1})
    at.us("CO", "B1"), at.us("XO", "B1"), at.us("LMG1", "B1"), at.team(Role.LITTER_TEAM, "B1")
    at.start(prepare_reattempt)
    assert at.offered("rebuild") == ["1PL"]
    at.give("rebuild 1PL", "promote CO")
    assert at.offered("promote") == ["XO", "LMG1"]
    at.give("promote LMG1")
    assert [at[name].experience.value for name in ("1PL", "CO", "LMG1")] == ["green", "line", "veteran"]
    assert at.state.ledger.refit.points == 1


@pytest.mark.rule("3.9")
def test_units_and_lines_move_to_secured_cards():
    at = after_a_failed_attempt(0)
    at.us("1/1", "B1"), at.us("2/1", "B2"), at.cover("B1")
    at.note(lines=(place("D1"),))
    at.start(prepare_reattempt)
    at.give("place 2/1 B1 cover", "line D1 B2")
    assert (at["2/1"].place, at["2/1"].cover) == (place("B1"), "cover")
    assert at.state.ledger.lines == (place("B2"),)


@pytest.mark.rule("4.3.3", "4.3.4")
def test_a_battalion_phone_works_only_along_a_line_to_the_staging_area():
    assert planning().offered("battalion-phone") == []
    at = planning("fof/naktong-1")
    at.give("battalion-phone", "phones")
    assert assets(at).count(Asset.PHONE_LINE) == 4
    assert reaches_battalion(at.state, at.state.change(at["CO"], place=place("B1")))
    assert not reaches_battalion(at.state, at.state.change(at["CO"], place=place("B2")))
    at.note(lines=(place("B1"),))
    assert reaches_battalion(at.state, at["CO"])


@pytest.mark.rule("2.4.1", "4.3.4")
def test_the_four_lines_on_hill_1024_are_laid_or_carried_as_the_player_likes():
    at = planning("fof/heartbreak-6")
    assert (at.offered("line"), at.offered("phones")) == (["B1", "B2", "A1", "C1"], [])
    assert at.refused("line A1 A3") == "2.4.1"
    at.give("line A1 A2", "line C1 1SG")
    assert sorted(map(places.name, at.state.ledger.lines)) == ["A2", "B1", "B2"]
    assert at["1SG"].assets.count(Asset.PHONE_LINE) == assets(at).count(Asset.PHONE_LINE) == 1


@pytest.mark.parametrize(("fourth_platoon", "pool"), [(False, [13, 15, 6]), (True, [14, 18, 7])])
def test_vietnams_pool_of_experience(fourth_platoon, pool):
    state = fof.new_game("fof/vietnam", seed=1, options={"fourth_platoon": fourth_platoon}).state
    steps = [step.value for steps in state.ledger.pool.values() for step in steps]
    assert [steps.count(level) for level in ("green", "line", "veteran")] == pool


@pytest.mark.rule("12.6")
def test_the_player_deals_vietnams_pool_afresh():
    at = planning("fof/vietnam-2")
    at.give("swap 1/1 green MG1 veteran")  # Veteran, Veteran, Green
    assert (at["1/1"].training, at["MG1"].training) == (Experience.LINE, Experience.GREEN)
    at.give("swap 1/1 green 2/1 line")  # Veteran, Veteran, Line; and Line, Green, Green
    assert (at["1/1"].training, at["2/1"].training) == (Experience.VETERAN, Experience.GREEN)
    at.state.phase = SET_UP
    assert "  1/1: veteran, veteran, line" in reports.forces(at.state)
