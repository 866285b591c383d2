"""Defensive missions: the sequence, the MLR, set-up, FPL, FPF and claymores."""

import pytest

import fof
from fof.core.steps import do
from fof.games.fields_of_fire import phases, places, victory
from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.conditions import Defences
from fof.games.fields_of_fire.defence import fire_plan
from fof.games.fields_of_fire.fire import ammunition, effects, protective, support
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.higher_hq import enemy_events, friendly_events
from fof.games.fields_of_fire.pieces import Vof
from fof.games.fields_of_fire.sector import Sector
from fof.games.fields_of_fire.sequence import SEGMENTS, next_phase
from fof.games.fields_of_fire.terms import Asset, CoverKind, EnemyEvent, FriendlyEvent, PcLetter, Role
from fof_decks import Border, Mark
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import BLANK, number, place, showing

BY_NIGHT, BY_DAY, RING, MOLE_CITY = "fof/naktong-3", "fof/naktong-4", "fof/vietnam-2", "fof/vietnam-8"


def line(mission=BY_NIGHT, **cards):
    at = Company(mission, **cards)
    at.state.sector = Sector(4, at.scenario.mission.columns, line=2)
    return at


def planned(mission, *orders):
    at = Company(mission)
    at.game = fof.new_game(mission, seed=1)
    at.state = at.game.state
    at.give(*orders)
    return at


def works(state, kind):
    return [at for at, covers in state.covers.items() for cover in covers if cover.kind is kind]


def shells(at):
    return [(places.name(each.place), each.value) for each in at.state.barrages]


def next_combat(at):
    protective.keep_firing(at.state)
    support.update_fire_missions(at.state)


@pytest.mark.rule("3.2")
def test_the_enemy_acts_before_the_company_in_a_defence():
    at, seen = line(), []
    at.state.phase = phases.FRIENDLY_EVENT
    for _ in range(3):
        next_phase(at.state)
        seen.append(at.state.phase)
    assert seen == [phases.ENEMY_ACTIVITY, phases.COMMAND, phases.CAPTURE_AND_RETREAT]


@pytest.mark.rule("3.2.1", "3.2.2")
def test_the_enemy_event_comes_from_turn_2_and_then_the_markers():
    at = line()
    at.state.turn = 2
    at.deal(showing(without=[Mark.HQ_EVENT]))
    at.start(*map(do, SEGMENTS[phases.ENEMY_ACTIVITY]))
    kinds = [event.kind for event in at.state.log.events()]
    assert kinds[:2] == ["event_check", "markers_placed"]
    assert [at.state.contacts[place(card)] for card in ("A1", "A2")] == [PcLetter.C, PcLetter.B]


@pytest.mark.rule("3.2.2", "8.6.4")
def test_in_a_defence_idle_enemy_fire_is_not_stopped_before_the_checks():
    at = line()
    at.enemy("nkpa_hmg", "A4", target=place("A3"))
    at.start(*map(do, SEGMENTS[phases.ENEMY_ACTIVITY]))
    assert not at.events("cease_fire")


@pytest.mark.rule("2.4.1")
def test_only_assault_teams_cross_the_mlr_and_by_one_row():
    at = line()
    squad, scouts = at.us("1/1", "B2"), at.team(Role.ASSAULT_TEAM, "B2")
    assert movement.why_not_move(at.state, squad, place("B3")).rule == "2.4.1"
    assert movement.why_not_move(at.state, scouts, place("B3")) is None
    assert (
        movement.why_not_move(at.state, at.state.change(scouts, place=place("B3")), place("B4")).rule
        == "2.4.1"
    )


@pytest.mark.rule("2.4.1")
def test_the_company_stays_inside_a_perimeter_and_wire_stops_infiltration():
    at = Company(MOLE_CITY)
    squad, enemy = at.us("1/1", "C2"), at.enemy("nva_squad", "C3")
    at.update()
    assert movement.why_not_move(at.state, squad, place("B2")).rule == "2.4.1"
    assert movement.why_not_infiltrate(at.state, at[enemy], place("C2")).rule == "5.1.4"
    assert movement.why_not_move(at.state, at[enemy], place("C2")) is None


@pytest.mark.rule("2.3.5", "5.3.2")
def test_the_default_position_meets_the_goal_with_the_works_that_the_mission_gives():
    state = planned(BY_NIGHT).state
    foxholes = works(state, CoverKind.FOXHOLES)
    assert (len(foxholes), max(map(foxholes.count, foxholes))) == (26, 2)
    assert {places.row_of(unit.place) for unit in state.side(True)} == {1, 2}
    assert not victory.shortfalls(state)


@pytest.mark.rule("2.3.5", "5.3.2")
def test_works_are_moved_and_turned_before_the_mission():
    at = planned(RING)
    ring = [card for card in places.neighbours(place("C3")) if card not in works(at.state, CoverKind.BUNKER)]
    old = next(card for card in works(at.state, CoverKind.BUNKER) if card != place("C3"))
    new = places.name(ring[0])
    at.give(f"dig bunker {places.name(old)} {new}", f"face {new} bunker C3")
    assert old not in works(at.state, CoverKind.BUNKER)
    assert at.state.covers[ring[0]][-1].facing is places.bearing(ring[0], place("C3"))


@pytest.mark.rule("2.3.5")
def test_two_squads_are_detached_and_the_player_may_name_them():
    at = planned(RING, "reserve 1/1", "done")
    assert [unit.role for unit in at.state.off_map.values()] == [Role.SQUAD] * 2
    assert "1/1" in at.state.off_map


@pytest.mark.rule("7.16.5", "2.4.1")
def test_a_registered_target_goes_where_the_player_says():
    assert planned("fof/normandy-4", "register artillery A3").state.registered == {"artillery": place("A3")}


@pytest.mark.rule("7.16.2")
def test_an_fpf_is_not_plotted_on_friends():
    at = planned(BY_NIGHT)
    assert at.refused(f"fpf artillery {places.name(at['1PL'].place)}") == "7.16.2"
    assert set(at.state.defences.fpf) == {"artillery", "mortars"}


@pytest.mark.rule("4.2.4m", "7.16.2")
def test_an_fpf_falls_without_a_draw_every_turn_until_the_he_is_gone():
    at = line()
    at.us("CO", "B1")
    at.state.defences = Defences(fpf={"mortars": place("B3")})
    at.begin("CO")
    at.give("fire-fpf CO")
    fallen = []
    for _ in range(4):
        next_combat(at)
        fallen.append(shells(at))
    assert fallen == [[("B3", -4)]] * 3 + [[]]
    assert at.state.missions_fired["mortars HE"] == 3


@pytest.mark.rule("7.16.2")
def test_an_observer_stops_an_fpf():
    at = line()
    at.us("FO", "B1")
    at.state.defences = Defences(fpf={"artillery": place("B3")}, firing=("artillery",))
    at.begin()
    at.give("check-fire FO")
    next_combat(at)
    assert shells(at) == []


@pytest.mark.rule("7.16.2")
def test_some_fpfs_must_be_called_for():
    at = line(BY_DAY)
    at.us("CO", "B1"), at.us("FO", "B1")
    at.state.defences = Defences(fpf={"artillery": place("E3")})
    at.begin("CO")
    assert not at.offered("fire-fpf")
    at.deal(showing(Mark.BURST), BLANK, BLANK)
    at.give("call FO E3 artillery-FPF")
    assert (shells(at), at.state.missions_fired["artillery HE"]) == ([("E3", -6)], 1)


def gun_on_its_line(**cards):
    at = line(**cards)
    at.state.visibility = 2
    at.us("CO", "A1", assets=(Asset.RED_STAR_CLUSTER,))
    return at, at.us("HMG1", "A1", fpl=Border.NE)


@pytest.mark.rule("7.2.4")
def test_a_gun_on_its_fpl_neither_moves_nor_heeds_the_enemy_until_it_shifts_fire():
    at, gun = gun_on_its_line()
    at.enemy("nkpa_squad", "A2")
    at.begin("CO")
    assert (at[gun].target, at.refused("move HMG1 B1")) == (None, "7.2.4")
    at.give("shift HMG1 A2")
    assert (at[gun].target, at[gun].fpl, at.vof("A2")) == (place("A2"), None, [Vof.AUTOMATIC])


@pytest.mark.rule("7.2.4", "4.2.4m", "7.18.4")
def test_an_fpl_is_heavy_fire_on_the_whole_diagonal_whatever_the_dark():
    at, gun = gun_on_its_line()
    enemy = at.enemy("nkpa_squad", "D4")
    at.begin("CO")
    at.give("fire-fpl HMG1")
    assert [at.vof(card) for card in ("B2", "C3", "D4")] == [[Vof.HEAVY]] * 3
    assert (ncm(at.state, at[enemy]).total, ammunition.ammo_due(at.state, at[gun])) == (-3, 2)


@pytest.mark.rule("7.2.4", "4.4.1")
def test_a_flare_from_the_co_starts_the_fpl_and_running_dry_ends_it():
    at, gun = gun_on_its_line()
    at.note(signals={Asset.RED_STAR_CLUSTER: Signal.FIRE_FPL})
    at.state.change(gun, ammo=2)
    at.begin("CO")
    at.give("deploy CO red_star_cluster A1")
    assert at.vof("B2") == [Vof.HEAVY]
    effects.combat_effects(at.state)
    at.update()
    assert (at[gun].fpl, at.vof("B2")) == (None, [])


@pytest.mark.rule("7.2.4")
def test_an_fpl_is_laid_only_on_a_diagonal_and_only_by_a_tripod_gun():
    at = planned(BY_NIGHT, "place HMG1 B2 open")
    assert [at.refused(order) for order in ("fpl HMG1 B3", "fpl LMG1", "fpl HMG1 C3")] == [
        "7.2.4",
        "7.2.4",
        None,
    ]


@pytest.mark.rule("7.9.2")
def test_a_claymore_strikes_one_enemy_once_and_the_dark_does_not_help_him():
    at = line()
    at.state.visibility, at.state.defences = 3, Defences(claymores=(place("B3"), place("C3")))
    spared, struck = at.enemy("nkpa_squad", "B3"), at.enemy("nkpa_squad", "B3")
    at.deal(number(2, of=2))
    fire_plan.trip_claymores(at.state)
    assert (ncm(at.state, at[spared]), ncm(at.state, at[struck]).total) == (None, -4)
    assert at.state.defences.claymores == (place("C3"),)


def flanks_open(at):
    orders = at.scenario.events.orders
    friendly_events.happen(
        at.state, next(key for key in orders if orders[key].event is FriendlyEvent.LINE_BACK)
    )


@pytest.mark.rule("3.1", "2.4.1")
def test_the_mlr_falls_back_onto_a_new_row_and_the_pinned_must_follow():
    at = line(B2="Village")
    at.us("1PL", "B2"), at.us("1/1", "B2", pinned=True), at.us("CO", "B1")
    at.state.defences = Defences(fpf={"artillery": place("B3")})
    flanks_open(at)
    assert (at.state.sector.line, at.state.terrain.card(place("B3")).name) == (2, "Village")
    assert [places.name(at[name].place) for name in ("1PL", "1/1", "CO")] == ["B2", "B3", "B1"]
    assert at.state.defences.fpf == {"artillery": place("B4")}
    at.begin()
    assert [str(action) for action in at.game.forced[:1]] == ["move 1/1"]


@pytest.mark.rule("3.2.1", "2.4.1")
def test_a_platoon_follows_a_retreating_enemy_and_takes_the_mlr_with_it():
    at = line()
    at.us("1PL", "B2"), at.us("1/1", "B2")
    at.start(do(enemy_events.happen, EnemyEvent.FALL_BACK_FROM_LINE))
    at.give("advance 1PL C3")
    assert (at["1/1"].place, at.state.sector.line, at.state.sector.last_row) == (place("C3"), 3, 5)
