"""The Fields of Fire script's habits."""

import pytest
from msgspec.structs import replace

import fof
from fof.core.state import SET_UP
from fof.games.fields_of_fire import piles, places
from fof.games.fields_of_fire.command.ledger import Signal, SkillMarker
from fof.games.fields_of_fire.conditions import Defences, PatrolLog
from fof.games.fields_of_fire.pieces import Controls
from fof.games.fields_of_fire.terms import Asset, CoverKind, PcLetter, RadioModel, Role, Skill
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof.games.fields_of_fire.vehicles import fleet
from fof.games.fields_of_fire.vehicles.lifts import Approach
from fof_agents.fields_of_fire.script import Script
from fof_decks import Border
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.motor_pool import vehicle_phase
from tests.fields_of_fire.position import KEEP_UP_THE_FIRE, NORMANDY, place


def next_order(at, hq="", commands=1):
    """The script's first whole order in an impulse, as logged."""
    at.begin(hq, commands)
    script = Script(at.scenario, 0)
    while not at.events("order") and at.state.ledger.impulse is not None:
        at.game.apply(script.act(at.game.view("us")))
    return " ".join(
        word for each in at.events("order")[:1] for word in (each["verb"], each["unit"], *each["words"])
    )


def all_orders(at, hq="", commands=1):
    """Every order that the script gives in an impulse."""
    at.begin(hq, commands)
    script = Script(at.scenario, 0)
    while at.state.ledger.impulse is not None:
        at.game.apply(script.act(at.game.view("us")))
    return [" ".join((each["verb"], each["unit"], *each["words"])) for each in at.events("order")]


def test_it_scouts_a_contact_with_a_squad_and_not_with_an_hq_or_observer():
    at = Company(B1="Woods")
    at.state.contacts[place("B1")] = PcLetter.C
    at.us("1PL", "B0"), at.us("FO", "B0", platoon=1), at.us("1/1", "B0")
    assert next_order(at, "1PL") == "move 1/1 B1"


def test_it_activates_the_first_sergeant_before_a_platoon():
    at = Company()
    for name in ("CO", "1PL", "1SG", "1/1", "2/1", "3/1"):
        at.us(name, "B0")
    at.note(activated=("CO",))
    assert next_order(at, "CO") == "activate 1SG"


def test_it_spots_whoever_fires_on_it_and_then_calls_the_artillery():
    for spotted, order in ((False, "spot"), (True, "call FO B2 HE")):
        at = Company(B1="Woods", B2="Orchard")
        at.us("FO", "B1")
        at.enemy(
            "grenadier_mg", "B2", cover=at.cover("B2", CoverKind.TRENCH), spotted=spotted, exposed=not spotted
        )
        assert next_order(at).startswith(order)


def test_it_assaults_a_pinned_enemy_but_not_a_gun_that_is_firing():
    for pinned in (True, False):
        at = Company(B1="Village", B2="Woods")
        at.us("1/1", "B1", cover=at.cover("B1", CoverKind.STRONG_BUILDING))
        at.enemy("german_flak", "B2", cover=at.cover("B2", CoverKind.TRENCH), pinned=pinned)
        assert next_order(at).endswith("1/1 B2") is pinned


def test_it_stops_firing_on_its_own_men():
    at = Company()
    at.us("HMG", "B1", target=place("B2")), at.us("1/1", "B2", exposed=True), at.us("1PL", "B2", exposed=True)
    at.enemy("german_litter_team", "D4", spotted=False)
    assert next_order(at) == "cease HMG"


def test_it_rallies_an_hq_back_to_its_command_side_first():
    at = Company()
    at.us("1PL", "B1", flipped=True), at.team(Role.LITTER_TEAM, "B1")
    assert next_order(at) == "rally 1PL"


def test_in_the_last_turn_it_sends_somebody_to_an_empty_objective():
    at = Company()
    at.state.start_turn(10)
    at.us("1/1", "A3"), at.us("2/1", "A3")
    assert next_order(at).endswith("B3")


def test_it_saves_commands_for_which_it_has_no_use():
    at = Company()
    at.us("1PL", "A3"), at.us("2/1", "A3"), at.us("1/1", "B3"), at.us("3/1", "A2")
    assert next_order(at, "1PL", 2) == ""
    assert at.state.ledger.saved == {"1PL": 2}


def test_a_patrol_makes_for_its_next_route_point_and_then_for_home():
    at = Company("fof/normandy-3")
    at.state.sector = replace(at.state.sector, line=1)
    route = (place("C2"), place("D2"))
    at.state.patrol = PatrolLog(1, route=route, objective_reached=True)
    at.us("1/1", "B2")
    assert next_order(at) == "move 1/1 C2"

    at = Company("fof/normandy-3")
    at.state.sector = replace(at.state.sector, line=1)
    at.state.patrol = PatrolLog(1, route=route, reached=2, objective_reached=True)
    at.us("1/1", "B2")
    assert next_order(at).endswith("1")


def test_in_defence_it_fires_the_fpf_only_on_an_enemy():
    for enemy_card, fires in (("C3", True), ("F4", False)):
        at = Company("fof/vietnam-5", C2="Jungle")
        at.state.controls = Controls()
        at.state.defences = Defences(fpf={"artillery": place("C3")})
        at.state.sector = replace(at.state.sector, line=2)
        at.us("CO", "C1"), at.us("1/1", "C2", pinned=True), at.enemy("nva_squad", enemy_card, exposed=True)
        assert next_order(at, "CO").startswith("fire-fpf") is fires


def test_it_readies_a_bazooka_against_a_tank():
    at = Company("fof/naktong-5")
    team = next(line for line in at.scenario.company.units if "bazooka" in line.type)
    at.us(team.id, "B1"), at.enemy("t34", "B2")
    assert next_order(at) == f"ready {team.id}"


def test_it_spends_a_skill_on_the_attempt_that_it_is_about_to_make():
    at = Company(B1="Woods", B2="Woods")
    at.us("1PL", "B1"), at.enemy("grenadier_mg", "B2", spotted=False)
    at.note(skills=(SkillMarker(Skill.AUTO_GRENADE, "1PL"), SkillMarker(Skill.AUTO_SPOT, "1PL")))
    assert next_order(at, "1PL") == "skill 1PL auto_spot"


@pytest.mark.parametrize("mission", [NORMANDY, KEEP_UP_THE_FIRE, "fof/vietnam-6"])
def test_it_plays_on_from_wherever_chance_has_led_and_what_it_has_kept_changes_nothing(mission):
    game = fof.new_game(mission, seed=5)
    script, chance = Script(game.data, 0), fof.load_agent("random", mission)
    while game.result is None:
        view = game.view("us")
        options = script.weigh(view)[1]
        assert view.decisions % 4 or options == Script(game.data, 0).weigh(view)[1]
        advice = options[0].action
        assert advice in view.legal_actions()
        game.apply(advice if view.decisions % 3 else chance.act(view))


def test_a_team_takes_up_a_casualty_and_carries_him_to_the_collection_point():
    for carried, order in ((0, "pickup TM1 casualty"), (1, "move TM1 A1")):
        at = Company()
        at.state.controls = replace(at.state.controls, ccp=place("A1"))
        at.us("1/1", "A3"), at.us("2/1", "B3"), at.team(Role.ASSAULT_TEAM, "A2", casualties=carried)
        piles.drop(at.state, place("A2"), None, casualties=1 - carried)
        assert order in all_orders(at, commands=6)


def test_it_digs_in_on_an_objective_but_not_on_the_way_there():
    at = Company(A3="Woods", B3="Woods")
    at.us("1/1", "A3"), at.us("2/1", "B3")
    assert next_order(at).startswith("cover")
    at = Company(A1="Woods")
    at.us("1/1", "A1")
    assert next_order(at).startswith("move")


def test_it_makes_a_runner_for_an_hq_that_it_cannot_raise_and_sends_him():
    for radios, wanted in (((), True), (None, False)):
        at = Company()
        at.state.contacts[place("D3")] = PcLetter.C
        commander = at.us("CO", "B1")
        at.team(Role.FIRE_TEAM, "B1"), at.us("1/1", "B2"), at.us("2/1", "B2")
        at.us("1SG", "B2", radios=commander.radios if radios is None else radios)
        orders = all_orders(at, "CO", 4)
        assert ("runner TM1" in orders, "dispatch 1SG" in orders) == (wanted, wanted)


def test_it_lays_a_line_across_its_front_and_signals_for_it_once_the_enemy_is_on_it():
    game, script = fof.new_game("fof/naktong-3", seed=1), fof.load_agent("script", "fof/naktong-3")
    while game.state.phase == SET_UP:
        game.apply(script.act(game.view("us")))
    assert {gun.fpl for gun in game.state.side(True)} - {None} <= {Border.NE, Border.NW}
    assert any(gun.fpl for gun in game.state.side(True))

    at = Company("fof/naktong-3", C2="Rocky")
    at.state.controls = Controls()
    at.state.sector = replace(at.state.sector, line=2)
    at.note(signals={Asset.GREEN_STAR_PARACHUTE: Signal.FIRE_FPL})
    at.us("CO", "C1", assets=(Asset.GREEN_STAR_PARACHUTE,)), at.us("HMG1", "C2", fpl=Border.NE)
    at.enemy("nkpa_squad", "D3", exposed=True)
    assert "deploy CO green_star_parachute C1" in all_orders(at, "CO", 2)


def test_it_trucks_a_squad_up_to_the_front_and_sets_it_down_short_of_the_unknown():
    at = Company("fof/naktong-7")
    at.state.contacts.update(dict.fromkeys(places.area(("A4:E5",)), PcLetter.B))
    at.us("1/1", "A0"), at.us("TR1", "A0")
    assert all_orders(at, commands=2)[1] == "ready TR1"
    game, script = vehicle_phase(at), Script(at.scenario, 0)
    while at["1/1"].aboard:
        game.apply(script.act(game.view("us")))
    assert places.row_of(at["1/1"].place) == 3


def test_it_marks_a_target_for_the_gunships_and_calls_them():
    at = Company("fof/vietnam-7a", **dict.fromkeys([c + r for c in "ABCDE" for r in "12345"], "Rice"))
    at.state.notes = replace(
        at.state.notes, agencies_away=("artillery", "heavy_artillery", "heavy_mortars", "air")
    )
    at.state.controls = Controls()
    at.note(signals={Asset.YELLOW_SMOKE: Signal.MARK})
    at.us("CO", "C2", assets=(Asset.YELLOW_SMOKE,), exposed=True), at.enemy("nva_squad", "C3")
    assert all_orders(at, "CO", 2) == ["deploy CO yellow_smoke C2", "call CO C3 gunships-GUNSHIPS"]


def test_it_puts_casualties_on_a_helicopter_but_no_troops():
    at = Company("fof/vietnam-1", **dict.fromkeys([c + r for c in "ABCDE" for r in "12345"], "Rice"))
    at.us("1/1", "C3", exposed=True), at.us("LIFT1", "C3")
    piles.drop(at.state, place("C3"), None, casualties=2)
    all_orders(at, commands=1)
    assert (at["LIFT1"].casualties, "1/1" in at) == (2, True)


def after_set_up(mission):
    game = fof.new_game(mission, seed=1)
    script = Script(game.data, 0)
    while game.state.phase == SET_UP:
        game.apply(script.act(game.view("us")))
    return game.state


def test_it_takes_field_phones_in_place_of_handsets_but_not_of_good_radios():
    for mission, model in ((NORMANDY, RadioModel.EE8), ("fof/vietnam-4", RadioModel.PRC25)):
        state = after_set_up(mission)
        assert [radio.model for radio in {**state.units, **state.away}["2PL"].radios] == [model]


def test_the_staff_and_the_squads_have_seats_in_the_only_lift_before_the_mortars():
    state = after_set_up("fof/vietnam-4")
    assert not {"CO", "XO", "1SG", "3PL", "FO", "1/3"} & set(state.off_map)
    assert "MTR" in state.off_map


def test_it_lands_away_from_the_enemys_fire():
    at = Company("fof/vietnam-4", **dict.fromkeys([c + r for c in "ABCDE" for r in "1234"], "Jungle"))
    at.state.sector = replace(at.state.sector, landing_zones=(place("A1"), place("E1")))
    craft = fleet.send_away(at.state, at.us("LIFT1", "A1"), Zone.INBOUND)
    fleet.note(at.state, landings={craft.id: 1})
    fleet.send_away(at.state, at.us("1/1", "A1"), Zone.ABOARD, aboard=craft.id)
    at.enemy("nva_squad", "A2")
    at.start(Approach(craft.id, ()))
    assert str(Script(at.scenario, 0).act(at.game.view("us"))) == "at E1"
