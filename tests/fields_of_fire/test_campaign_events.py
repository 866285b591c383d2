"""The higher HQ events of the Korean and Vietnam books, and Normandy's later ones (3.1, 3.4.1)."""

import pytest

from fof.core.game import play_on
from fof.games.fields_of_fire import piles, places, reserves, score, victory
from fof.games.fields_of_fire.command import communications, impulses, movement
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.enemy import markers
from fof.games.fields_of_fire.higher_hq import enemy_events, events, fatigue, friendly_events, orders
from fof.games.fields_of_fire.terms import AmmoKind, CoverKind, EnemyEvent, PcLetter, Role
from fof_decks import Mark
from tests.fields_of_fire.position import Position, number, place, showing

A, B, C = PcLetter
RIDGE, CLOVERLEAF = "fof/heartbreak-1", "fof/naktong-1"


def company(mission, **where):
    """Keywords are ids, with an S before a squad's and _ for its stroke."""
    at = Position(mission)
    at.state.turn = 2
    for unit_id, card in where.items():
        at.us(unit_id.removeprefix("S").replace("_", "/"), card)
    return at


def play(at, key):
    """The game at the event's first question. One more follows it, so that play stops there."""
    friendly_events.happen(at.state, key)
    at.state.stack.insert(0, fatigue.WorkingParty())
    return at.play()


def marked(at):
    return {places.name(card): letter for card, letter in at.state.contacts.items()}


def test_a_patrol_that_is_held_up_moves_only_to_occupied_cards():
    at = company("fof/normandy-3", S1_1="B2", S2_1="B3")
    friendly_events.happen(at.state, "hold_up")
    assert movement.why_not_move(at.state, at["1/1"], place("C3")) == orders.HELD_UP
    assert movement.why_not_move(at.state, at["1/1"], place("B3")) is None


def test_a_tunnel_holds_the_units_on_and_beside_its_card():
    at = company("fof/vietnam-3", S1_1="B1", S2_1="B2", S3_1="B4")
    at.deal(number(1, 3))
    friendly_events.happen(at.state, "tunnel")
    refusals = [movement.why_not_move(at.state, at[squad], place("A3")) for squad in ("2/1", "3/1")]
    assert refusals == [orders.DIGGING, None]


@pytest.mark.parametrize(
    ("mission", "key", "to", "points"),
    [
        ("3", "move_on", "B2", 0),
        ("3", "move_on", "A2", 1),
        ("4", "attack", "A2", 0),
        ("4", "attack", "C2", 1),
    ],
)
def test_a_move_that_is_asked_for_earns_a_point(mission, key, to, points):
    at = company(f"fof/vietnam-{mission}", S1_1="B1", S2_1="B2")
    at.state.contacts[place("C2")] = C
    friendly_events.happen(at.state, key)
    movement.move(at.state, at["1/1"], place(to))
    assert score.points(at.state) == points


@pytest.mark.parametrize(("key", "points"), [("clear_one", 1), ("clear_two", 0)])
def test_cards_cleared_in_the_turn_meet_battalions_demand(key, points):
    at = company("fof/vietnam-1")
    markers.place_markers(at.state)
    friendly_events.happen(at.state, key)
    del at.state.contacts[place("B2")]
    events.end_turn(at.state)
    assert score.points(at.state) == points


def test_the_company_net_is_down_until_a_platoon_hq_mends_it():
    at = company("fof/vietnam-7b", CO="A1", S1PL="C3")
    friendly_events.happen(at.state, "net_down")
    assert communications.why_not_order(at.state, at["CO"], at["1PL"]) == communications.OUT_OF_TOUCH
    assert (orders.reporter(at.state), orders.commands_owed(at.state)) == (Role.PLT_HQ, 2)
    orders.meet_order(at.state)
    assert communications.why_not_order(at.state, at["CO"], at["1PL"]) is None


def test_in_war_zone_c_the_co_joins_the_patrol_for_two_turns_with_four_commands():
    at = company("fof/vietnam-6", CO="A1", S1PL="C3")
    reserves.set_aside(at.state, at["CO"])
    friendly_events.happen(at.state, "visit")
    assert at["CO"].place == place("C3")
    impulse = play_on(at.scenario, commanding(at.state.fork())).view("us").position.ledger.impulse
    assert (impulse.headquarters, impulse.commands) == ("CO", 4)
    at.state.turn = 3
    events.end_turn(at.state)
    assert list(at.state.off_map) == ["CO"]


def commanding(state):
    impulses.command_phase(state)
    return state


def test_rocket_ammunition_is_left_in_the_staging_area():
    game = play(company(RIDGE, CO="B1", XO="B1"), "rocket_ammo")
    game.apply("at A0")
    game.apply("at C0")
    left = [(pile.place, pile.ammo) for pile in game.view("us").position.piles]
    assert left == [(place("A0"), (AmmoKind.RCL,) * 2), (place("C0"), (AmmoKind.ROCKET,) * 2)]


def test_at_mole_city_ammunition_reaches_the_co_or_each_gun():
    at = company("fof/vietnam-8", CO="D1", MG1="C2", MG2="C2")
    friendly_events.happen(at.state, "ammo_at_hq")
    friendly_events.happen(at.state, "ammo_for_guns")
    assert [len(piles.pile_at(at.state, place(name), None).ammo) for name in ("D1", "C2")] == [10, 4]


def test_a_lent_gun_arrives_once():
    game = play(company(CLOVERLEAF, CO="B0", XO="B0"), "heavy_gun")
    game.apply("at C0")
    state = game.view("us").position.fork()
    assert (state.units["HMG"].place, state.units["HMG"].ammo) == (place("C0"), 6)
    waiting = len(state.stack)
    friendly_events.happen(state, "heavy_gun")
    assert len(state.stack) == waiting


def test_heat_takes_a_step_from_an_exposed_unit_one_time_in_four_for_two_turns():
    at = company(CLOVERLEAF, S3_1="A1")
    friendly_events.happen(at.state, "heat")
    at.us("1/1", "B1", exposed=True)
    at.us("2/1", "B1", exposed=True)
    at.state.turn = 3
    at.deal(number(1, 4), number(2, 4))
    fatigue.heat_casualties(at.state)
    at.state.turn = 4
    at.deal(number(1, 4))
    fatigue.heat_casualties(at.state)
    assert [(at[squad].steps, at[squad].pinned) for squad in ("1/1", "2/1", "3/1")] == [
        (2, False),
        (3, False),
        (3, False),
    ]


def test_there_is_no_heat_in_the_rain():
    at = company(CLOVERLEAF)
    at.state.attempt = 3
    friendly_events.happen(at.state, "heat")
    assert not at.events("friendly_event")[0]["possible"]


def test_a_working_party_takes_two_steps():
    game = play(company(RIDGE, S1_1="B1", S2_1="B1"), "working_party")
    game.apply("from 1/1")
    game.apply("from 2/1")
    state = game.view("us").position
    assert ([unit.steps for unit in state.side(True)], state.casualties) == ([2, 2], 0)


def test_hot_coffee_makes_a_squad_of_any_teams_in_the_staging_area():
    at = company(RIDGE, CO="B0")
    enter(at.state, platoons={"1/1": 1})
    teams = [at.team(role, card) for role, card in ((Role.PARALYZED_TEAM, "A0"), (Role.LITTER_TEAM, "C0"))]
    at.team(Role.FIRE_TEAM, "B1")
    game = play(at, "coffee")
    game.apply(f"with {teams[0].id}")
    squad = game.view("us").position.units["1/1"]
    assert (squad.steps, squad.good_order, squad.experience.value) == (2, True, "green")


@pytest.mark.rule("2.4.1")
def test_a_wider_front_has_its_rows_markers_and_must_be_cleared():
    at = company("fof/naktong-7")
    at.deal(number(1, 2))
    friendly_events.happen(at.state, "wider_front")
    assert marked(at) == {"Z1": C, "Z2": C, "Z3": B, "Z4": B, "Z5": A}
    assert "Z1, Z2 are not cleared" in victory.shortfalls(at.state)


def test_pushing_on_adds_a_row_and_an_objective_and_is_then_redrawn():
    at = company(RIDGE, CO="B1")
    at.state.turn = 7
    friendly_events.happen(at.state, "push_on")
    assert marked(at) == {"A5": A, "B5": A, "C5": A}
    assert at.state.controls.secondary == place("B5")
    at.deal(showing(Mark.HQ_EVENT), number(8, 10), number(4, 10))
    events.friendly_event(at.state)
    assert at.state.notes.order == "report"


def test_counter_battery_fire_spares_the_light_mortars():
    at = company(RIDGE)
    light = at.enemy("nkpa_mortar_spotter", "A3")
    at.enemy("nkpa_artillery_spotter", "B3")
    at.enemy("nkpa_heavy_mortar_spotter", "C3")
    friendly_events.happen(at.state, "counter_battery")
    assert at.state.side(False) == [light]
    enemy_events.happen(at.state, EnemyEvent.DISPLACE_SPOTTERS)
    assert at.state.side(False) == []


@pytest.mark.rule("8.2.3")
@pytest.mark.parametrize(
    ("mission", "attacked"),
    [("fof/normandy-4", {"A1", "C4"}), ("fof/naktong-5", {"A1", "C1", "C4"}), (RIDGE, {"C4"})],
)
def test_each_book_has_its_own_front_for_a_counterattack(mission, attacked):
    at = company(mission, S1_1="A1", S2_1="C1", S3_1="C4")
    at.state.contacts[place("A2")] = C
    at.enemy(at.scenario.enemy.squads[0], "B4")
    enemy_events.happen(at.state, EnemyEvent.COUNTER_ATTACK)
    assert {name for name, letter in marked(at).items() if letter is A} == attacked


def test_the_cloverleafs_second_attempt_is_counterattacked_on_turn_7_with_no_draw():
    at = company(CLOVERLEAF, S1_1="B2")
    at.state.attempt, at.state.turn = 2, 7
    events.enemy_event(at.state)
    assert (at.state.notes.counter_attack_ends, at.events("event_check")) == (9, [])


def test_shifting_lines_hides_the_top_rows_remaining_markers():
    at = company("fof/normandy-3")
    at.state.contacts.update({place("A4"): A, place("A3"): B})
    enemy_events.happen(at.state, EnemyEvent.SHIFT_LINES)
    assert marked(at) == {"A4": None, "A3": B}


def test_tunnels_bring_markers_back_to_cleared_cards():
    horseshoe, woods = company("fof/vietnam-4"), company("fof/vietnam-3")
    for at in (horseshoe, woods):
        enemy_events.happen(at.state, EnemyEvent.TUNNELS)
    assert set(horseshoe.state.contacts) == set(places.area(("A3:E4",)))
    assert list(woods.state.contacts.values()) == [None] * 3


def test_fresh_troops_put_a_markers_on_the_far_rows():
    at = company("fof/vietnam-7b")
    at.state.contacts[place("A3")] = C
    enemy_events.happen(at.state, EnemyEvent.FRESH_TROOPS)
    assert list(at.state.contacts.values()) == [C] + [A] * 14


def test_a_squad_joins_each_position_that_faces_the_company():
    at = company(RIDGE, S1_1="B1")
    at.enemy("nkpa_hmg", "B2", at.cover("B2", CoverKind.TRENCH), spotted=False)
    at.enemy("nkpa_hmg", "B4")
    enemy_events.happen(at.state, EnemyEvent.THICKEN_THE_FRONT)
    [squad] = [unit for unit in at.state.side(False) if unit.role is Role.SQUAD]
    assert (squad.place, squad.cover, squad.exposed, squad.spotted) == (place("B2"), "trench", False, False)
    assert squad.id in at.state.notes.acted


def test_a_squad_joins_each_human_wave():
    at = company("fof/vietnam-8")
    at.enemy("nva_squad", "C3", human_wave=True)
    at.enemy("nva_squad", "F3")
    enemy_events.happen(at.state, EnemyEvent.SWELL_THE_WAVES)
    assert [unit.human_wave for unit in at.state.units_at(place("C3"))] == [True, True]
    assert len(at.state.side(False)) == 3


def test_a_charge_comes_straight_down_the_column():
    at = company(RIDGE, S1_1="B1")
    ahead, aside, gun = at.enemy("nkpa_squad", "B2"), at.enemy("nkpa_squad", "A2"), at.enemy("nkpa_hmg", "B2")
    enemy_events.happen(at.state, EnemyEvent.CHARGE)
    assert [places.name(at[unit].place) for unit in (ahead, aside, gun)] == ["B1", "A2", "B2"]
    assert at[ahead].exposed


def test_only_the_units_near_the_company_give_ground():
    at = company("fof/heartbreak-4", S1_1="B1")
    near, far = at.enemy("nkpa_squad", "B2"), at.enemy("nkpa_squad", "A3")
    enemy_events.happen(at.state, EnemyEvent.GIVE_GROUND)
    assert [places.name(at[unit].place) for unit in (near, far)] == ["B3", "A3"]


def test_scattering_units_draw_away_from_the_company():
    at = company("fof/vietnam-1", S1_1="C3")
    squad = at.enemy("vc_rifle_squad", "C2")
    enemy_events.happen(at.state, EnemyEvent.SCATTER)
    assert places.row_of(at[squad].place) == 1


def test_breaking_contact_leaves_the_pinned_and_those_in_close_combat():
    at = company("fof/vietnam-3", S1_1="B2")
    staying = [at.enemy("vc_rifle_squad", "B2"), at.enemy("vn_mg", "B4", pinned=True)]
    at.enemy("vc_rifle_squad", "B4")
    enemy_events.happen(at.state, EnemyEvent.BREAK_CONTACT)
    assert at.state.side(False) == staying
    enemy_events.happen(at.state, EnemyEvent.DISPLACE_MACHINE_GUNS)
    assert at.state.side(False) == staying[:1]


def test_resupply_gives_each_machine_gun_four_points():
    at = company(RIDGE)
    gun = at.enemy("nkpa_hmg", "B3", ammo=0, out_of_ammo=True)
    enemy_events.happen(at.state, EnemyEvent.MORE_AMMO)
    assert (at[gun].ammo, at[gun].out_of_ammo) == (4, False)


def test_a_sniper_appears_at_his_longest_range_in_the_best_cover():
    at = company(RIDGE, S1_1="B1")
    at.cover("B3", CoverKind.TRENCH)
    enemy_events.happen(at.state, EnemyEvent.SNIPER)
    [sniper] = at.state.side(False)
    assert (sniper.place, sniper.cover, sniper.spotted, sniper.target) == (
        place("B3"),
        "trench",
        False,
        place("B1"),
    )


@pytest.mark.parametrize(("mission", "spotters"), [(RIDGE, [1]), ("fof/heartbreak-8", [])])
def test_heavy_artillery_is_pending_on_the_lead_card_of_the_crest(mission, spotters):
    at = company(mission, S1_1="B1", S2_1="B2", S3_1="A3")
    enemy_events.happen(at.state, EnemyEvent.HEAVY_ARTILLERY)
    assert [(each.place, each.value, each.active) for each in at.state.barrages] == [(place("B2"), -6, False)]
    assert [unit.missions for unit in at.state.side(False)] == spotters
