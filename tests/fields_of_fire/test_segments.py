"""Each phase carries out its segments (chapter 3). What a segment does is tested with its own rule."""

import pytest
from msgspec.structs import replace

from fof.games.fields_of_fire import phases, piles
from fof.games.fields_of_fire.conditions import Blast, BlastKind, Defences, TownMarkers
from fof.games.fields_of_fire.pieces import Barrage, Controls
from fof.games.fields_of_fire.sequence import SEGMENTS
from fof.games.fields_of_fire.terms import CoverKind, PcLetter, Role, Shell
from fof.games.fields_of_fire.terrain import light
from fof.games.fields_of_fire.vehicles import fleet
from fof_decks import Mark
from tests.fields_of_fire.commanding import Company, town
from tests.fields_of_fire.position import combat, failing, number, place

DEFENCE = "fof/naktong-3"
B1, B2 = place("B1"), place("B2")


def play(at, phase):
    at.start(*SEGMENTS[phase])


@pytest.mark.rule("7.9.2")
@pytest.mark.parametrize("phase", [phases.ENEMY_ACTIVITY, phases.COMBAT])
def test_a_claymore_goes_off_after_the_activity_checks_and_after_the_contacts(phase):
    at = Company(DEFENCE)
    at.state.defences = Defences(claymores=(B2,))
    enemy = at.enemy("nkpa_squad", "B2")
    at.state.notes = replace(at.state.notes, acted=(enemy.id,))  # so that it stays
    play(at, phase)
    assert at.events("claymore") == [{"place": "B2", "target": enemy.id}]


@pytest.mark.rule("3.5.1", "3.5.2")
def test_a_helpless_team_is_captured_before_it_can_retreat():
    at = Company()
    at.us("1/1", "B2")
    prisoner, fugitive = (at.team(Role.PARALYZED_TEAM, card, friendly=False) for card in ("B2", "D2"))
    at.us("2/1", "D1")
    play(at, phases.CAPTURE_AND_RETREAT)
    assert [each["units"] for each in at.events("captured")] == [[prisoner.id]]
    assert [each["unit"] for each in at.events("retreat")] == [fugitive.id]


@pytest.mark.rule("3.5.2", "4.4.3")
def test_gas_takes_effect_in_the_retreat_segment():
    at = Company("fof/vietnam-5")
    at.enemy("nva_squad", "B2", steps=2)
    at.state.gas = (B2,)
    play(at, phases.CAPTURE_AND_RETREAT)
    assert [unit.lat for unit in at.state.side(False)] == [Role.FIRE_TEAM] * 2


@pytest.mark.rule("3.7.1", "3.7.3", "3.7.4")
def test_shells_lift_and_fall_before_units_recover_or_are_attacked():
    at = Company()
    spared, shelled = at.us("1PL", "B1", pinned=True), at.us("2PL", "B2", pinned=True)
    at.state.barrages = [Barrage(card, -3, Shell.HE, "", False, active=card == B1) for card in (B1, B2)]
    at.deal(combat("pin", -2))
    play(at, phases.COMBAT)
    assert (at[spared].pinned, at[shelled].pinned) == (False, True)
    assert [(each["unit"], each["ncm"]) for each in at.events("combat")] == [("2PL", -2)]


@pytest.mark.rule("3.7.3", "8.0")
def test_the_enemy_too_recovers_when_no_fire_falls_on_him():
    at = Company()
    enemy = at.enemy("grenadier_rifle", "B2", pinned=True)
    play(at, phases.COMBAT)
    assert not at[enemy].pinned


@pytest.mark.rule("3.7.2")
def test_the_combat_phase_resolves_the_marker_under_a_unit():
    at = Company()
    at.us("1/1", "B1")
    at.state.contacts = {B1: PcLetter.C, B2: PcLetter.C}
    at.deal(*[failing(Mark.CONTACT)] * 4)
    play(at, phases.COMBAT)
    assert list(at.state.contacts) == [B2]


@pytest.mark.rule("7.16.2", "3.7.1")
def test_an_fpf_that_goes_on_falls_in_the_same_combat_phase():
    at = Company(DEFENCE)
    at.state.defences = Defences(fpf={"mortars": B2}, firing=("mortars",))
    play(at, phases.COMBAT)
    assert [(each.place, each.active) for each in at.state.barrages] == [(B2, True)]


@pytest.mark.rule("4.3.4", "3.7.4")
def test_shells_cut_a_line_in_the_combat_phase_in_which_they_fall():
    at = Company()
    at.note(lines=(B1,))
    at.state.barrages = [Barrage(B1, -3, Shell.HE, "", False)]
    at.deal(number(1, 2))
    play(at, phases.COMBAT)
    assert at.state.ledger.cut_lines == (B1,)


@pytest.mark.rule("7.13", "3.7.4")
def test_a_charge_explodes_in_the_combat_phase():
    at = Company()
    bunker = at.cover("B2", CoverKind.BUNKER)
    enemy = at.enemy("german_hmg", "B2", bunker)
    at.state.blasts = (Blast(BlastKind.DEMOLITION, B2, bunker),)
    play(at, phases.COMBAT)
    assert enemy not in at


@pytest.mark.rule("13.4.2")
def test_fire_from_upstairs_is_concentrated_on_the_courtyard_in_the_combat_phase():
    at = town(B1="Villa")
    at.us("1PL", "B1", cover="courtyard"), at.enemy("vc_rifle_squad", "B1", "upstairs")
    play(at, phases.COMBAT)
    assert [each["modifiers"]["concentrated_fire"] for each in at.events("combat")] == [-1]


def test_heat_strikes_as_the_combat_phase_begins():
    at = Company("fof/naktong-1")
    squad = at.us("1/1", "B1", exposed=True)
    at.state.notes = replace(at.state.notes, heat_ends=at.state.turn)
    at.deal(number(1, 4))
    play(at, phases.COMBAT)
    assert at[squad].steps == squad.steps - 1


@pytest.mark.rule("3.8", "9.2", "10.4")
def test_clean_up_lifts_flares_and_the_markers_of_vehicles_and_towns():
    at = town()
    light.illuminate(at.state, B2, at.scenario.constants.night.mortar)
    fleet.note(at.state, ready=("TK1",), acted=("TK1",))
    at.state.town = TownMarkers(halted=("1/1",))
    play(at, phases.CLEAN_UP)
    assert not light.is_lit(at.state, B2)
    assert (at.state.traffic.ready, at.state.traffic.acted, at.state.town.halted) == ((), (), ())


@pytest.mark.rule("3.8", "5.1.7")
def test_clean_up_evacuates_casualties_and_stops_enemy_fire_on_an_empty_card():
    at = Company()
    at.state.controls = Controls(ccp=B1)
    piles.drop(at.state, B1, None, casualties=2)
    enemy = at.enemy("grenadier_rifle", "B2", target=B1)
    play(at, phases.CLEAN_UP)
    assert (at.state.piles, at[enemy].target) == ([], None)
