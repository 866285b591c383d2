"""Urban warfare (chapter 13). B3 and C3 are one barricaded building."""

import pytest

from fof.games.fields_of_fire.command import movement
from fof.games.fields_of_fire.enemy import packages
from fof.games.fields_of_fire.enemy_tables import Distance
from fof.games.fields_of_fire.fire import blasts, gas, smoke, targets, volume
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.pieces import Barrage, Unit, Vof
from fof.games.fields_of_fire.terms import Asset, PcLetter, Role, Shell
from fof.games.fields_of_fire.terrain import sight
from fof.games.fields_of_fire.urban import areas, combat, throwing
from fof.games.fields_of_fire.vehicle_tables import Outcome
from fof.games.fields_of_fire.vehicles import results
from fof_decks import Experience, Mark
from tests.fields_of_fire.commanding import town
from tests.fields_of_fire.motor_pool import MISS, offered, play, say, shots, vehicle_phase
from tests.fields_of_fire.position import BLANK, effect, number, place, showing

A, S, ASSAULT = Vof.AUTOMATIC, Vof.SMALL_ARMS, Role.ASSAULT_TEAM
GRENADE = showing(Mark.GRENADE, without=(Mark.JAM,))


def whereabouts(at, unit):
    return at[unit].place, at[unit].cover


def fire_on(at, unit):
    return sorted(each.vof.value for each in volume.fire_upon(at.state, at[unit]))


def vofs(*kinds):
    return sorted(each.value for each in kinds)


def sees(at, unit, where, area):
    return sight.sees_area(at.state, at[unit], place(where), area)


@pytest.mark.rule("13.0", "13.1")
@pytest.mark.parametrize(
    ("card", "inside"),
    [
        ("Cottages", ["room", "room2"]),
        ("Warehouse", ["room", "roof"]),
        ("Villa", ["courtyard", "room", "upstairs"]),
    ],
)
def test_an_urban_card_has_four_streets_around_its_building_and_no_cover_to_find(card, inside):
    at = town(B1=card)
    at.us("1/1", "B1", cover="south")
    at.begin()
    assert [each.name for each in at.state.covers[place("B1")]] == ["north", "east", "south", "west", *inside]
    assert not at["1/1"].under_cover
    assert at.refused("cover 1/1") is not None


@pytest.mark.example("E67")
@pytest.mark.rule("13.1", "13.8.2")
@pytest.mark.parametrize("room", ["room", "room2"])
def test_both_rooms_see_the_buildings_around_and_the_streets_that_face_them(room):
    at = town()
    at.us("1/1", "B1", cover=room)
    assert all(sees(at, "1/1", *each) for each in [("B2", "room"), ("C1", "room2"), ("B2", "south")])
    assert not any(sees(at, "1/1", *each) for each in [("B2", "north"), ("C1", "east"), ("D1", "room")])


@pytest.mark.rule("13.8.2")
def test_a_street_sees_along_itself_but_not_through_its_own_building():
    at = town()
    at.us("1/1", "A1", cover="north")
    assert all(sees(at, "1/1", *each) for each in [("D1", "north"), ("A2", "room"), ("A1", "east")])
    assert not any(sees(at, "1/1", *each) for each in [("A1", "south"), ("B1", "room"), ("D1", "south")])


@pytest.mark.example("E68")
@pytest.mark.rule("13.2.1")
def test_a_card_is_entered_by_the_nearest_street_or_either_of_two_at_a_corner():
    at = town(A1="Cane Field")
    at.us("1/1", "A1"), at.us("2/1", "A1")
    at.begin()
    at.give("move 1/1 B1", "move 2/1 B2")
    assert (whereabouts(at, "1/1"), at.offered("into")) == ((place("B1"), "west"), ["south", "west"])


@pytest.mark.example("E68")
@pytest.mark.rule("13.2.1", "13.2.3")
@pytest.mark.parametrize("way", ["room", "north"])
def test_the_far_street_is_two_moves_away_and_leaves_a_unit_exposed(way):
    at = town()
    at.us("1/1", "B1", cover="west")
    at.begin()
    assert at.refused("reposition 1/1 east") == "13.2.1"
    at.give(f"reposition 1/1 {way}", "reposition 1/1 east")
    assert (at.commands, at["1/1"].exposed, at.refused("move 1/1 C1")) == (4, True, "5.1.3")


@pytest.mark.example("E68")
@pytest.mark.rule("13.2.1")
def test_one_move_takes_a_unit_out_of_a_building_and_across_the_road():
    at = town()
    at.us("1/1", "B1", cover="room")
    at.begin()
    at.give("move 1/1 B2")
    assert whereabouts(at, "1/1") == (place("B2"), "south")


@pytest.mark.rule("13.2.2")
@pytest.mark.parametrize(("card", "refusal"), [("Shop Houses", None), ("Cottages", "13.2.2")])
def test_only_the_rooms_of_a_complex_building_connect(card, refusal):
    at = town(B1=card)
    at.us("1/1", "B1", cover="room")
    at.begin()
    assert at.refused("reposition 1/1 room2") == refusal


@pytest.mark.rule("13.2.2")
@pytest.mark.parametrize("pinned", [True, False])
def test_a_defended_room_is_entered_once_its_defenders_are_pinned(pinned):
    at = town()
    at.us("1/1", "B1", cover="south"), at.enemy("nva_squad", "B1", "room", pinned=pinned)
    at.begin()
    assert at.refused("reposition 1/1 room") == (None if pinned else "13.2.2")


@pytest.mark.rule("13.2.2", "13.9.3")
def test_a_building_with_a_pc_marker_is_entered_under_smoke_anywhere_on_its_card():
    at = town()
    at.us("1/1", "B1", cover="south", assets=(Asset.HC_SMOKE,))
    at.state.contacts[place("B1")] = PcLetter.C
    at.begin()
    assert at.refused("reposition 1/1 room") == "13.2.2"
    at.give("deploy 1/1 hc_smoke B1 east")
    assert at.refused("reposition 1/1 room") is None


@pytest.mark.rule("13.2.3", "13.2.4")
@pytest.mark.parametrize(("defended", "area"), [(False, "room"), (True, "south")])
def test_a_unit_that_falls_back_goes_on_into_the_building_if_it_may(defended, area):
    at = town(B1="Cane Field", B2="Warehouse")
    enemy = at.enemy("nva_squad", "B1")
    if defended:
        at.us("1/1", "B2", cover="room")
    movement.force_move(at.state, enemy, place("B2"))
    assert whereabouts(at, enemy) == (place("B2"), area)


@pytest.mark.rule("13.2.5")
def test_a_unit_that_moves_into_fire_goes_no_farther_that_turn():
    at = town()
    at.us("1/1", "B1", cover="south"), at.us("2/1", "B1", cover="east"), at.enemy("vn_mg", "C1", "room")
    at.begin()
    at.give("reposition 1/1 east")
    assert (at.refused("reposition 1/1 room"), at.refused("reposition 2/1 room")) == ("13.2.5", None)


@pytest.mark.example("E69")
@pytest.mark.rule("13.3", "13.9.2", "13.8.1")
def test_a_room_is_stormed_after_a_grenade_from_upstairs():
    at = town()
    at.us("1/1", "B1", cover="room")
    team, enemy = at.team(ASSAULT, "B1", cover="room"), at.enemy("nva_squad", "B1", "room2")
    at.begin(commands=4)
    assert at.refused("reposition 1/1 upstairs2") == "13.3"
    at.deal(GRENADE, BLANK, BLANK, BLANK)
    at.give("reposition 1/1 upstairs", "reposition 1/1 upstairs2", f"grenade 1/1 {enemy.id}")
    at.give(f"reposition {team.id} room2")
    assert (A.value in fire_on(at, team), fire_on(at, "1/1"), at[team].cover) == (True, [], "room2")


@pytest.mark.rule("13.3")
@pytest.mark.parametrize(("area", "total", "level"), [("room", 0, 1), ("upstairs", -1, 2), ("roof", -4, 3)])
def test_shells_tear_through_an_upper_story_and_a_roof_has_only_its_own_value(area, total, level):
    at = town(B1="Apartments")
    squad = at.us("1/1", "B1", cover=area)
    at.state.barrages.append(Barrage(place("B1"), -5, Shell.HE, "mortars", friendly=False, active=True))
    assert (ncm(at.state, squad).total, sight.level(at.state, squad)) == (total, level)


@pytest.mark.rule("13.4.1")
@pytest.mark.parametrize(("exposed", "refusal"), [(False, None), (True, "13.4.1")])
def test_only_an_unexposed_unit_climbs_into_a_courtyard(exposed, refusal):
    at = town(B1="Villa")
    at.us("1/1", "B1", cover="south", exposed=exposed)
    at.begin()
    assert (at.refused("reposition 1/1 courtyard"), at.refused("reposition 1/1 room")) == (refusal, "13.4.1")


@pytest.mark.example("E70")
@pytest.mark.rule("13.4.1", "13.6.2")
def test_a_breached_wall_is_passed_by_way_of_the_street():
    at = town(B1="Square", B2="Villa")
    at.us("RCL1", "B1"), at.us("1/1", "B1")
    at.begin()
    assert at.refused("breach 1/1 B2") == "13.6.2"
    at.deal(GRENADE, BLANK)
    at.give("breach RCL1 B2", "move 1/1 B2")
    assert (whereabouts(at, "1/1"), at["RCL1"].ammo) == ((place("B2"), "south"), 2)
    at.give("reposition 1/1 courtyard")
    assert (at["1/1"].cover, at.commands) == ("courtyard", 3)


@pytest.mark.rule("13.4.2")
def test_a_wall_hides_its_courtyard_from_the_street_but_fire_from_upstairs_is_concentrated():
    at = town(B1="Villa")
    at.us("1/1", "B1", cover="courtyard"), at.us("2/1", "B1", cover="south")
    at.enemy("vc_rifle_squad", "B1", "upstairs")
    at.update()
    combat.fire_into_courtyards(at.state)
    assert not sees(at, "2/1", "B1", "courtyard")
    assert ["concentrated_fire" in ncm(at.state, at[unit]).modifiers for unit in ("1/1", "2/1")] == [
        True,
        False,
    ]


@pytest.mark.example("E71")
@pytest.mark.rule("13.5", "13.6", "13.6.1")
def test_a_breach_lets_those_who_face_it_in_with_one_move_and_the_others_with_three():
    at = town(B2="Shop Houses")
    areas.raise_barricade(at.state, place("B2"))
    at.us("ENG", "B2", cover="south", assets=(Asset.DEMOLITION_CHARGE,))
    at.us("1/1", "B1", cover="room"), at.us("2/1", "C2", cover="room")
    at.begin()
    assert at.refused("reposition ENG room") == "13.5"
    at.give("demolish ENG", "move 1/1 B2 room2", "move 2/1 B2")
    assert (whereabouts(at, "1/1"), at.refused("reposition 2/1 room")) == ((place("B2"), "room2"), "13.5")
    at.give("reposition 2/1 south", "reposition 2/1 room")
    assert (at["2/1"].cover, at.commands) == ("room", 1)


@pytest.mark.rule("13.6.1")
def test_a_charge_on_a_compound_wall_hits_only_those_in_the_courtyard():
    at = town(B1="Pagoda")
    at.us("ENG", "B1", cover="south", assets=(Asset.DEMOLITION_CHARGE,))
    outside, inside = at.enemy("vn_mg", "B1", "courtyard"), at.enemy("vn_mg", "B1", "room")
    at.begin()
    at.deal(effect("C"))
    at.give("demolish ENG")
    assert (outside in at, at[inside].good_order) == (False, True)


@pytest.mark.rule("13.7", "13.5")
def test_a_unit_passes_unexposed_between_attached_cards_whatever_their_barricades():
    at = town()
    at.us("1/1", "B3", cover="upstairs")
    at.begin()
    at.give("move 1/1 C3")
    assert (whereabouts(at, "1/1"), at["1/1"].exposed) == ((place("C3"), "upstairs"), False)


@pytest.mark.example("E72")
@pytest.mark.rule("13.7")
def test_both_cards_of_an_attached_building_fire_down_the_street_that_ends_at_it():
    at = town()
    at.us("1/1", "B2", cover="east"), at.enemy("nva_squad", "B3", "room"), at.enemy("nva_squad", "C3", "room")
    at.update()
    assert (fire_on(at, "1/1"), at.vof("B3") + at.vof("C3")) == (vofs(A, A), [S])


@pytest.mark.rule("13.7")
def test_a_diagonal_pdf_bars_the_street_in_front_of_attached_cards():
    at = town()
    at.us("1/1", "B2", cover="east"), at.us("2/1", "B3", cover="south"), at.enemy("nva_squad", "C3", "room")
    at.state.change(at.state.side(False)[0], target=place("B2"))
    at.begin()
    assert at.refused("move 2/1 C3") is not None


def two_rooms(shared):
    at = town()
    units = [
        at.enemy("nva_squad", "B1", "room"),
        at.enemy("vc_rifle_squad", "B1", "room2"),
        at.us("MG1", "B1", cover="room2"),
        at.team(Role.LITTER_TEAM, "B1", cover="south"),
        *([at.us("2/1", "B1", cover="room")] if shared else []),
    ]
    at.update()
    return [fire_on(at, unit) for unit in units]


@pytest.mark.example("E73")
@pytest.mark.rule("13.8.1")
def test_fire_stays_within_a_room_that_both_sides_hold():
    assert two_rooms(shared=True) == [vofs(A), vofs(A), vofs(S), [], vofs(A)]


@pytest.mark.example("E74")
@pytest.mark.rule("13.8.1")
def test_a_unit_alone_in_its_room_fires_on_every_area_in_sight():
    assert two_rooms(shared=False) == [[], vofs(A, A), vofs(A, S), vofs(A)]


@pytest.mark.example("E75")
@pytest.mark.rule("13.8.1")
def test_a_grenade_in_a_shared_room_falls_on_the_other_side_alone_and_only_its_steps_crowd_it():
    at = town()
    squad = at.us("1/1", "B3", cover="room")
    enemies = [at.enemy("nva_squad", "B3", "room") for _ in range(2)]
    targets.place_attack(at.state, squad, enemies[0], True, -4, False)
    assert [ncm(at.state, each).total for each in enemies] == [-1, -1]
    assert ncm(at.state, squad) is None


@pytest.mark.example("E76")
@pytest.mark.rule("13.8.2", "6.3.5")
def test_each_street_suffers_only_the_fire_from_its_own_side():
    at = town(A1="Cane Field", C1="Cottages")
    at.us("2/2", "B1", cover="room"), at.us("MG3", "B1", cover="room")
    team = at.team(ASSAULT, "B1", cover="west")
    at.enemy("vc_rifle_squad", "A1"), at.enemy("vn_mg", "C1", "room")
    for unit in ("2/2", "MG3"):
        at.state.change(at[unit], target=place("A1"))
    at.update()
    at.us("1/2", "B1", cover="east")
    at.update()
    assert (A in at.vof("A1"), at.vof("C1")) == (True, [S])
    assert [fire_on(at, unit) for unit in ("2/2", team, "1/2")] == [vofs(A, S), vofs(S), vofs(A)]
    assert [volume.is_crossed(at.state, at[unit]) for unit in ("2/2", team, "1/2")] == [True, False, False]


@pytest.mark.rule("13.8.3")
@pytest.mark.parametrize(
    ("draw", "card", "area"),
    [(1, "B3", "room"), (5, "B1", "room"), (7, "C1", "room")],
    ids=["front", "left", "right"],
)
def test_a_contact_made_from_a_street_is_down_it_or_in_the_building_on_either_side(draw, card, area):
    at = town()
    at.us("1/1", "B1", cover="east")
    package = next(each for each in at.scenario.enemy.packages if each.name == "Machine gun")
    at.deal(number(draw, of=8))
    assert packages.try_to_place(at.state, package, package.forces[0], Distance.MAX, place("B1"), PcLetter.A)
    at.update()
    assert (whereabouts(at, at.state.side(False)[0]), fire_on(at, "1/1")) == ((place(card), area), vofs(A))


@pytest.mark.rule("13.9", "13.9.1", "13.9.3")
@pytest.mark.parametrize(
    ("area", "own_card", "across_the_road"),
    [
        ("north", "north east west room room2", ["south"]),
        ("room", "north east south west room upstairs room2", []),
        ("roof", "north east south west upstairs roof roof2", ["south"]),
    ],
)
def test_where_a_grenade_can_be_thrown_depends_on_the_throwers_area(area, own_card, across_the_road):
    at = town(B1="Apartments")
    squad = at.us("1/1", "B1", cover=area)
    assert throwing.areas_in_throw(at.state, squad, place("B1")) == own_card.split()
    assert throwing.areas_in_throw(at.state, squad, place("B2")) == across_the_road


@pytest.mark.example("E77")
@pytest.mark.rule("13.9.3")
def test_smoke_blinds_its_own_area_and_in_a_street_blocks_sight_across_it_at_every_level():
    at = town()
    gun, rifles = at.enemy("nva_hmg", "B2", "room"), at.enemy("nva_squad", "B2", "upstairs2")
    at.us("1/1", "B1", cover="upstairs")
    smoke.lay_smoke(at.state, place("B2"), Asset.HC_SMOKE, "room")
    smoke.lay_smoke(at.state, place("B2"), Asset.HC_SMOKE, "south")
    assert not sees(at, gun, "C2", "room")
    assert not sees(at, rifles, "B1", "upstairs")
    assert sees(at, rifles, "C2", "room")
    assert sees(at, "1/1", "B2", "south")


@pytest.mark.rule("13.9.3", "4.4.3")
def test_gas_chokes_only_the_area_that_it_is_in():
    at = town()
    gassed, spared = at.enemy("vn_mg", "B1", "room", exposed=True), at.enemy("vn_mg", "B1", "room2")
    smoke.lay_smoke(at.state, place("B1"), Asset.CS_GAS, "room")
    gas.take_effect(at.state)
    assert (at[gassed].good_order, at[spared].good_order) == (False, True)


@pytest.mark.rule("13.1", "7.14")
def test_flame_reaches_rooms_but_not_streets_and_drives_the_survivors_outside():
    at = town(B1="Pagoda")
    at.us("FT", "B1", cover="courtyard")
    at.enemy("vn_mg", "B1", "courtyard"), at.enemy("nva_squad", "B1", "room")
    assert [each.name for each in blasts.covers_to_flame(at.state, at["FT"], place("B1"))] == ["room"]
    blasts.flame(at.state, at["FT"], place("B1"), "room")
    at.deal(effect("C"))
    blasts.resolve(at.state)
    assert {unit.cover for unit in at.state.side(False)} == {"courtyard"}


@pytest.mark.rule("13.2.1")
def test_a_unit_infiltrates_from_street_to_street_but_not_into_or_out_of_a_building():
    at = town()
    at.us("1/1", "B1", cover="north"), at.us("2/1", "B1", cover="room")
    at.enemy("vn_mg", "B2", "room")
    at.begin()
    assert at.refused("crawl 1/1 room") == at.refused("crawl 2/1 north") == "13.2.1"
    at.deal(showing(Mark.INFILTRATE), BLANK)
    at.give("crawl 1/1 west")
    assert (at["1/1"].cover, at["1/1"].exposed) == ("west", False)


@pytest.mark.rule("13.4.2")
@pytest.mark.parametrize(("answer", "markers"), [("focus EN1", 1), ("done", 0)])
def test_the_player_chooses_whether_a_gun_upstairs_spends_ammunition_on_the_courtyard(answer, markers):
    at = town(B1="Villa")
    at.us("MG1", "B1", cover="upstairs")
    at.enemy("vc_rifle_squad", "B1", "courtyard")
    say(play(at, combat.fire_into_courtyards), answer)
    assert len(at.state.attacks) == markers


def tank_in(at, where, street):
    tank = Unit("TK", at.scenario.unit_types["m48"], True, place(where), 1, cover=street, ammo=5)
    return at.state.put(tank)


@pytest.mark.rule("13.2.2", "10.5.2")
def test_a_tank_keeps_to_the_streets_and_faces_the_fire_on_each():
    at = town()
    tank_in(at, "B1", "south")
    at.enemy("vn_mg", "B2", "room", target=place("B1"))
    at.us("1/1", "B1", cover="room")
    game = say(vehicle_phase(at, "TK"), "act TK")
    assert (sorted(offered(game, "into")), "B2" in offered(game, "to")) == (["east", "west"], False)
    say(game, "into west")
    assert (offered(game, "into"), shots(at)) == (["north"], [])
    at.deal(MISS)
    say(game, "into north")
    assert [shot[1] for shot in shots(at)] == ["TK"]
    say(game, "to C2")
    assert sorted(offered(game, "into")) == ["south", "west"]


@pytest.mark.rule("13.0", "10.7")
def test_a_crew_bails_out_into_its_street():
    at = town()
    tank = tank_in(at, "B1", "east")
    at.deal(effect("F", Experience.GREEN), effect("F", Experience.GREEN))
    results.suffer(at.state, tank, Outcome.DISABLED, aimed=True)
    assert [unit.cover for unit in at.state.side(True)] == ["east", "east"]


@pytest.mark.rule("13.6.2")
def test_a_tank_that_has_not_moved_spends_a_round_to_breach_a_wall():
    at = town(B1="Square", B2="Villa")
    tank = at.us("TK2", "B1")
    assert offered(say(vehicle_phase(at, "TK2").copy(), "act TK2", "to B0"), "shell") == []
    game = say(vehicle_phase(at, "TK2"), "act TK2")
    at.deal(GRENADE, BLANK)
    say(game, "shell B2")
    assert (areas.is_breached(at.state, place("B2"), "south"), at[tank].ammo) == (True, tank.ammo - 1)
