"""Attack helicopters, planes, transport helicopters and assault landings (10.8.5 to 10.8.7, chapter 11)."""

import pytest
from msgspec.structs import replace

from fof.core.catalog import load_scenario
from fof.core.game import start_game
from fof.games.fields_of_fire import piles, reserves, units
from fof.games.fields_of_fire.command import impulses, movement
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.fire import marks, ncm, support
from fof.games.fields_of_fire.higher_hq import friendly_events
from fof.games.fields_of_fire.pieces import Task, Unit, Vof
from fof.games.fields_of_fire.terms import AmmoKind, Asset, Shell
from fof.games.fields_of_fire.terrain import light
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof.games.fields_of_fire.vehicles import assault, fleet, lifts, transport
from fof_decks import Mark
from tests.fields_of_fire.motor_pool import (
    MISS,
    at_number,
    impulse,
    next_turn,
    offered,
    play,
    say,
    shots,
    vehicle_phase,
)
from tests.fields_of_fire.position import BLANK, Position, place, showing

ALA_MOANA, TOAN_THANG, BEACH = "fof/vietnam-1", "fof/vietnam-7a", "fof/beach-1"


def paddies(mission=TOAN_THANG, zones=("C3",)):
    at = Position(mission, **{f"{column}{row}": "Rice" for column in "ABCDE" for row in range(1, 6)})
    at.state.sector = replace(at.state.sector, landing_zones=tuple(map(place, zones)))
    return at


def inbound(at, name, *passengers, planned=True):
    craft = fleet.send_away(at.state, at.us(name, "C3"), Zone.INBOUND)
    for each in passengers:
        fleet.send_away(at.state, at.us(each, "C3"), Zone.ABOARD, aboard=name)
    if planned:
        fleet.note(at.state, landings={**at.state.traffic.landings, name: 1})
    return craft


def zone(at, name):
    return at.state.away[name].zone


def call_gunships(at, where, *cards):
    agency = next(each for each in at.scenario.agencies if each.id == "gunships")
    enter(at.state, flares=((at["CO"].place, Asset.RED_SMOKE),))
    assert support.why_not_call_for_fire(at.state, at["CO"], agency, Shell.GUNSHIPS, place(where)) is None
    at.deal(*cards)
    support.call_for_fire(at.state, at["CO"], agency, Shell.GUNSHIPS, place(where))
    return support.missions_left(at.state, agency, Shell.GUNSHIPS)


def raked(at):
    return [fire.place for fire in at.state.mortar_fire]


@pytest.mark.rule("10.8.5")
def test_a_flight_strikes_two_cards_and_can_be_given_a_new_target_on_its_second_turn():
    at = paddies()
    at.us("CO", "C3")
    first = at.enemy("vc_rpg", "E3", ammo=0)
    at.enemy("vc_rpg", "A3", ammo=0)
    assert call_gunships(at, "E3", showing(Mark.BURST)) == 1
    say(vehicle_phase(at), "at E2")
    assert raked(at) == [place("E3"), place("E2")]
    assert ncm.ncm(at.state, at[first]).vof is Vof.HEAVY
    next_turn(at)
    assert call_gunships(at, "A3", showing(Mark.BURST)) == 1
    say(vehicle_phase(at), "done")
    assert (raked(at), at.state.traffic.flight, at.state.away) == ([place("A3")], None, {})


@pytest.mark.rule("10.8.5")
def test_a_lone_attack_helicopter_strikes_one_card_and_its_fellow_returns_next_turn():
    at = paddies()
    at.us("CO", "C3")
    gun = at.enemy("nva_hmg", "E3")
    call_gunships(at, "E3", showing(Mark.BURST))
    at.deal(at_number(2))  # 0 + 2 + 2, with nothing for a moving target
    game = vehicle_phase(at)
    assert shots(at) == [(gun.id, "AH1", 4, "shaken")]
    assert (raked(at), offered(game, "at")) == ([place("E3")], [])
    next_turn(at)
    at.deal(MISS)
    assert len(offered(say(vehicle_phase(at), "at E3"), "at")) == 5


@pytest.mark.rule("10.8.5", "7.16.4")
def test_a_short_call_sends_the_flight_to_one_adjacent_card():
    at = paddies()
    at.us("CO", "A3")
    at.enemy("vc_rpg", "C3", ammo=0)
    call_gunships(at, "C3", showing(Mark.SHORT))
    game = vehicle_phase(at)
    assert len(raked(at)) == 1
    assert place("C3") not in raked(at)
    assert (offered(game, "at"), at.state.traffic.flight) == ([], None)


@pytest.mark.rule("10.8.6")
def test_a_spotter_plane_marks_a_target_calls_a_strike_and_leaves_on_its_fifth_turn():
    at = paddies()
    at.us("CO", "A1")
    at.enemy("vc_rpg", "D4", ammo=0)
    friendly_events.happen(at.state, "spotter_plane")
    say(vehicle_phase(at), "to D3")
    next_turn(at)
    game = say(impulse(at, "CO"), "fac CO", "at D4")
    assert marks.mark_for(at.state, place("D4")) == place("D4")
    assert place("D4") in at.state.smoke
    at.deal(showing(Mark.BURST), BLANK, BLANK)
    say(game, "fac CO", "use air-AIR")
    assert [(each.shell, each.place) for each in at.state.barrages] == [(Shell.AIR, place("D4"))]
    for _ in range(3):
        say(vehicle_phase(at), "done")
        next_turn(at)
    assert "PLANE" in at.state.away
    vehicle_phase(at)
    assert "PLANE" not in at.state.away


@pytest.mark.rule("10.8.7")
def test_a_gunship_rakes_and_lights_three_cards_and_cannot_be_hit():
    at = paddies()
    at.enemy("nva_hmg", "C3")
    fleet.send_away(
        at.state, Unit("AC47", at.scenario.unit_types["ac47"], True, place("A1"), 1), Zone.ON_CALL
    )
    game = say(vehicle_phase(at), "to C3", "rake C3", "rake C4", "rake B2")
    assert (len(offered(game, "light")), offered(game, "rake")) == (9, [])
    say(game, "light C4")
    assert light.illumination_on(at.state, place("C4")) == -3
    assert (len(raked(at)), shots(at)) == (3, [])


@pytest.mark.example("E58")
@pytest.mark.rule("11.1.5", "10.7")
def test_a_machine_gun_drives_a_landing_helicopter_off_to_loiter():
    at = paddies()
    inbound(at, "LIFT1", "1/1")
    at.us("2/1", "E5")
    gun = at.enemy("nva_hmg", "E3")
    at.deal(36)
    say(vehicle_phase(at), "at C3")
    assert at[gun].target == place("E5")
    assert shots(at) == [(gun.id, "LIFT1", 4, "shaken")]
    assert (zone(at, "LIFT1"), zone(at, "1/1")) == (Zone.LOITER, Zone.ABOARD)
    next_turn(at)
    at.deal(MISS)
    say(vehicle_phase(at), "done")
    assert at["1/1"].place == place("C3")


@pytest.mark.example("E59")
@pytest.mark.rule("11.1.3", "11.1")
def test_a_helicopter_in_direct_support_costs_a_command_and_lands_on_smoke():
    at = paddies(ALA_MOANA)
    fleet.update(at.state, inbound(at, "HELO", planned=False), cargo=(AmmoKind.MG,) * 4)
    for name in ("CO", "1SG"):
        at.us(name, "C3")
    at.us("1/1", "C3", assets=(Asset.YELLOW_SMOKE,))
    game = say(play(at, impulses.command_phase), "activate 1SG")
    assert at.events("helicopters_activated") == [{"paid": 1}]
    assert at.state.ledger.impulse.spent == 2
    say(game, "done", "mark 1/1")
    say(vehicle_phase(at), "done")
    assert at["HELO"].place == place("C3")
    assert piles.pile_at(at.state, place("C3"), None).ammo == (AmmoKind.MG,) * 4


@pytest.mark.rule("11.1.1", "5.1.7")
def test_the_four_turns_of_a_supply_run_bring_casualties_out():
    at = paddies(ALA_MOANA)
    at.us("CO", "C3", assets=(Asset.RED_SMOKE,))
    piles.drop(at.state, place("C3"), None, casualties=4)
    say(play(at, lambda state: friendly_events.happen(state, "air_resupply")), "resupply mg")
    vehicle_phase(at)
    assert zone(at, "HELO") is Zone.PICKUP
    say(impulse(at, "CO"), "summon CO")
    vehicle_phase(at)
    assert zone(at, "HELO") is Zone.INBOUND
    next_turn(at)
    say(impulse(at, "CO"), "mark CO")
    say(vehicle_phase(at), "at C3")
    next_turn(at)
    say(impulse(at, "CO"), "stow CO", "item casualty")
    vehicle_phase(at)
    assert (zone(at, "HELO"), at.state.deeds[Task.EVACUATION]) == (Zone.OUTBOUND, 3)
    next_turn(at)
    vehicle_phase(at)
    assert zone(at, "HELO") is Zone.PICKUP


@pytest.mark.rule("11.1.2")
def test_with_no_mark_a_helicopter_loiters_for_one_turn_and_goes_home():
    at = paddies(ALA_MOANA)
    inbound(at, "HELO", planned=False)
    boxes = []
    for _ in range(3):
        vehicle_phase(at)
        boxes.append(zone(at, "HELO"))
    assert boxes == [Zone.LOITER, Zone.OUTBOUND, Zone.PICKUP]


@pytest.mark.rule("11.1.3", "5.2.4")
def test_only_a_card_with_the_icon_is_designated_a_landing_zone():
    at = Position(
        ALA_MOANA,
        **{f"{column}{row}": "Jungle" for column in "ABCDE" for row in range(1, 6)} | {"A1": "Rice"},
    )
    inbound(at, "HELO", planned=False)
    at.us("XO", "A1")
    at.us("CO", "B1")
    game = impulse(at, "")
    assert offered(game, "designate-lz") == ["XO"]
    say(game, "designate-lz XO")
    assert lifts.zones(at.state) == [place("A1")]


@pytest.mark.rule("11.1.3", "11.2.1")
def test_wrecks_count_against_a_landing_zones_four_places():
    at = paddies()
    for number, name in enumerate(("CO", "XO", "1SG", "1PL"), start=1):
        inbound(at, f"LIFT{number}", name)
    fleet.note(at.state, wrecks=(place("C3"),))
    say(vehicle_phase(at), "done")
    assert (len(fleet.on_map(at.state)), zone(at, "LIFT4")) == (3, Zone.LOITER)


@pytest.mark.rule("11.2.1", "11.2.2")
def test_troops_who_would_overstack_the_zone_stay_aboard_until_there_is_room():
    at = paddies()
    for name in ("1/1", "2/1", "3/1", "1/2", "2/2"):
        at.us(name, "C3")
    inbound(at, "LIFT1", "3/2")
    say(vehicle_phase(at), "at C3")
    assert zone(at, "3/2") is Zone.ABOARD
    movement.move(at.state, at["1/1"], place("C4"))
    next_turn(at)
    vehicle_phase(at)
    assert (at["3/2"].place, zone(at, "LIFT1")) == (place("C3"), Zone.OUTBOUND)


@pytest.mark.rule("11.1.4", "10.7")
def test_a_damaged_helicopters_passengers_wait_at_the_pickup_zone_for_another():
    at = paddies()
    inbound(at, "LIFT1", "1/1")
    fleet.send_away(at.state, inbound(at, "LIFT2"), Zone.PICKUP)
    gun = at.enemy("nva_hmg", "E3")
    at.deal(at_number(0))
    say(vehicle_phase(at), "done")
    units.remove(at.state, gun)
    vehicle_phase(at)
    assert zone(at, "1/1") is Zone.PICKUP
    assert not any(action.target == "1/1" for action in impulse(at, "").legal_actions())
    assert [unit.id for unit in reserves.whole_company(at.state)] == ["1/1"]
    vehicle_phase(at)
    assert (zone(at, "LIFT1"), at.state.away["1/1"].aboard) == (Zone.PICKUP, "LIFT2")


@pytest.mark.example("E60")
@pytest.mark.rule("11.2.1")
def test_three_helicopters_lift_a_platoon_whose_squads_each_detach_a_step():
    at = paddies(ALA_MOANA)
    platoon = [line.id for line in at.scenario.company.units if line.platoon == 1]
    hq, *squads = (name for name in platoon if "W" not in name and "MG" not in name)
    for name in platoon:
        at.us(name, "C3")
    assert units.steps_in(at.state.side(True)) == 12
    game = play(at, assault.set_up)
    for name in platoon:
        at.state.change(at[name], aboard="")
    game = play(at, *reversed(at.state.stack[1:]))
    riders = [hq, *(name for name in platoon if name not in (hq, *squads))]
    for number, (squad, rider) in enumerate(zip(squads, riders, strict=True), start=1):
        say(game, f"detach {squad}", "as fire")
        say(game, f"board {squad}", f"aboard LIFT{number}", f"board {rider}", f"aboard LIFT{number}")
        assert transport.room_in(at.state, at.state.away[f"LIFT{number}"]) == 0
    say(game, "done")
    assert units.steps_in(fleet.in_zone(at.state, Zone.ABOARD)) == 9
    assert [zone(at, f"LIFT{number}") for number in (1, 2, 3)] == [Zone.INBOUND] * 3
    assert [zone(at, f"TM{number}") for number in (1, 2, 3)] == [Zone.PICKUP] * 3


def declining(mission, until_turn):
    game = start_game(load_scenario(mission), seed=1)
    while game.turn < until_turn:
        actions = game.legal_actions()
        game.apply(next((action for action in actions if action.declines), actions[0]))
    return game


@pytest.mark.rule("11.2", "11.2.2")
def test_an_air_assault_lands_with_no_order_and_no_mark():
    events = declining(ALA_MOANA, 3).state.log.events()
    flown = [(event.kind, event.data["unit"]) for event in events if event.kind in ("landed", "outbound")]
    first_wave = [f"LIFT{number}" for number in range(1, 5)]
    assert flown[:8] == [(kind, name) for kind in ("landed", "outbound") for name in first_wave]
    assert flown[8] == ("landed", "LIFT5")
    assert not any(event.kind == "order" for event in events)


@pytest.mark.rule("11.2.1")
def test_a_wave_can_be_held_back():
    game = say(start_game(load_scenario(ALA_MOANA), seed=1), "default", "delay LIFT5", "amount 4")
    assert [game.state.traffic.landings[f"LIFT{number}"] for number in (4, 5, 8, 9)] == [1, 6, 6, 3]


@pytest.mark.rule("11.3")
def test_a_landing_craft_lands_everyone_even_on_a_full_beach_and_fires():
    at = Position(BEACH, B1="Beach")
    at.state.sector = replace(at.state.sector, landing_zones=(place("B1"),))
    for name in ("1/1", "2/1", "3/1", "1/2", "2/2"):
        at.us(name, "B1")
    inbound(at, "LIFT1", "3/2", "1/3")
    at.enemy("german_leader", "B3")
    say(vehicle_phase(at), "done")
    assert movement.room_on(at.state, place("B1"), True) == -5
    assert at["LIFT1"].target == place("B3")
    assert {action.kind for action in impulse(at, "").legal_actions()} <= {"move", "infiltrate"}


@pytest.mark.rule("11.3")
def test_the_landing_at_red_beach_has_a_seat_for_everyone():
    game = say(start_game(load_scenario(BEACH), seed=1), "default", "default")
    assert not game.state.off_map
    assert not [unit for unit in fleet.in_zone(game.state, Zone.PICKUP) if not unit.is_vehicle]
    assert len(reserves.whole_company(game.state)) == len(game.state.scenario.company.units)


@pytest.mark.rule("10.8.5")
def test_mole_citys_gunships_can_be_called_from_turn_2():
    at = Position(
        "fof/vietnam-8", **{f"{column}{row}": "Rice" for column in "ABCDEFGH" for row in range(1, 5)}
    )
    [agency] = [each for each in at.scenario.agencies if each.id == "gunships"]
    commander = at.us("CO", "D1")
    assert support.why_not_call_at_all(at.state, commander, agency, Shell.GUNSHIPS) is support.AGENCY_AWAY
    at.state.start_turn(2)
    assert support.why_not_call_at_all(at.state, commander, agency, Shell.GUNSHIPS) is None
