"""Who may attack, and at what odds (14, 15, 21, 22.4 to 22.9, 34)."""

import pytest

from fof.games.ardennes.combat.odds import COLUMNS, Odds
from fof.games.ardennes.units import BROKEN, DISRUPTED, ENGAGED, FIRED, OUT_OF_SUPPLY, STRATEGIC, TOWED
from tests.ardennes.positions import Position, column


@pytest.mark.rule("14.1", "14.2")
def test_each_unit_attacks_once_and_each_hex_defends_once():
    position = Position({1515: "gBn gInf2", 1514: "aInf", 1615: "aBn", 1415: "gInf"}).phase("German combat")
    position.do("attack 1514, with gBn, go", 2)
    assert position.refuses("attack 1514", "14.1")
    position.do("attack 1615, all", 6)
    assert [battle["attackers"] for battle in position.events("battle")] == [["gBn"], ["gInf2"]]


@pytest.mark.rule("2.2", "16.4")
@pytest.mark.parametrize(("face", "attack", "defense"), [("gPeiper", 5, 4), ("gPeiper(-)", 3, 2)])
def test_either_side_of_a_counter_reads_attack_then_defense(face, attack, defense):
    position = Position({1515: face, 1516: "aBn"})
    assert position.odds("1516", "gPeiper").attack == attack
    assert position.odds("1515", "aBn").defense == defense


@pytest.mark.rule("14.3", "2.5")
@pytest.mark.example("31")
def test_two_formations_attack_with_one_attachment_each():
    stacks = {1515: "aInf", 1516: "gPzG gTiger", 1514: "gInf2 gRecon", 1615: "gInf3", 1415: "gBn"}
    position = Position(stacks).phase("German combat").do("attack 1515, with gPzG, with gInf2")
    assert position.refuses("with gInf3", "14.3")
    position.do("with gTiger, with gRecon")
    assert position.offered("with") == {"gBn"}


@pytest.mark.rule("14.4", "14.5")
@pytest.mark.example("32", "33")
@pytest.mark.parametrize(
    ("attack", "defense", "shift", "expected"),
    [
        (15, 4, 0, "3-1"),
        (9, 1, -1, "7-1"),
        (4, 5, 0, "1-2"),
        (1, 9, 0, "1-3"),
        (1, 5, 2, "1-3"),
        (1, 4, 2, "1-2"),
    ],
)
def test_odds_round_down_and_shift_before_the_limits(attack, defense, shift, expected):
    assert COLUMNS[Odds(attack, defense, 0, {"any": shift}).column] == expected


@pytest.mark.rule("15.1")
@pytest.mark.example("34", "35")
@pytest.mark.parametrize(
    ("units", "ground", "defense"),
    [
        ("aInf", "town", 9),
        ("aBn", "city", 4),
        ("aTank", "town", 4),
        ("aGun", "town", 1),
        ("aInf", "forest city", 10),
    ],
)
def test_the_defensive_bonus_and_its_limits(units, ground, defense):
    assert Position({1515: units, 1516: "gInf"}, {"1515": ground}).odds("1515", "gInf").defense == defense


@pytest.mark.rule("18.3", "18.4")
@pytest.mark.parametrize("marks", [DISRUPTED, DISRUPTED | BROKEN])
def test_a_disrupted_unit_keeps_its_whole_defense_and_its_bonus(marks):
    position = Position({1515: "aInf", 1516: "gInf"}, {"1515": "town"}).mark("aInf", marks)
    assert position.odds("1515", "gInf").defense == 6 + 3


@pytest.mark.rule("12.5")
def test_a_column_has_no_bonus_and_gives_a_shift():
    found = (
        Position({1515: "aInf", 1516: "gInf"}, {"1515": "town"}).mark("aInf", STRATEGIC).odds("1515", "gInf")
    )
    assert (found.defense, found.shifts) == (6, {"defender in column": 1})


@pytest.mark.rule("15.2", "15.3")
@pytest.mark.example("36")
def test_each_unit_is_halved_once_rounding_up_bridge_or_no_bridge():
    stacks = {1515: "aBn", 1516: "gInf2", 1514: "gInf3"}
    position = Position(stacks, {"1514": "rough"}, river="1514 1515 1516", primary="1515 1516")
    assert position.odds("1515", "gInf2 gInf3").attack == 6


@pytest.mark.rule("15.5")
@pytest.mark.example("37", "38")
def test_attacks_out_of_a_gorge_are_halved_and_into_it_are_not():
    position = Position({1515: "aInf", 1516: "gPzG"}, {"1515": "rough"})
    assert position.odds("1516", "aInf").attack == 3
    assert position.odds("1515", "gPzG").attack == 6


@pytest.mark.rule("15.4")
@pytest.mark.example("39")
def test_a_vehicle_is_halved_against_a_hex_that_it_cannot_enter():
    stacks, forest = {1515: "aBn", 1516: "gTank"}, {"1515": "forest"}
    assert Position(stacks, forest).odds("1515", "gTank").attack == 2
    assert Position(stacks, forest, secondary="1515 1516").odds("1515", "gTank").attack == 4


@pytest.mark.rule("15.7")
def test_the_west_wall_shelters_only_germans():
    position = Position({1515: "gInf", 1516: "aInf aTank"}, {"1515": "wall", "1516": "wall"})
    assert position.odds("1515", "aTank")[:2] == (2, 9)
    assert position.odds("1516", "gInf").defense == 9


@pytest.mark.rule("15.6", "28.2")
@pytest.mark.example("40")
def test_from_turn_15_the_allies_have_half_a_die_of_air_markers_one_to_a_battle():
    stacks = {1515: "aInf", 1516: "gInf"}
    assert Position(stacks, turn=14).phase("Allied movement").state.air == 0
    position = Position(stacks, turn=15).phase("Allied movement", 5).do("done").phase("Allied combat")
    assert position.state.air == 3
    assert position.do("attack 1516, all, air", 6).events("battle")[0]["shifts"] == {"air support": 1}
    assert position.state.air == 0


@pytest.mark.rule("15.6")
@pytest.mark.parametrize(
    ("die", "shifts"), [(1, {"Jabos": -3}), (2, {"Jabos": -2}), (3, {"Jabos": -1}), (4, {})]
)
def test_jabos_strike_german_attacks(die, shifts):
    position = (
        Position({1515: "aInf", 1516: "gInf"}, turn=15).phase("German combat").do("attack 1515, all", die, 6)
    )
    assert position.events("battle")[0]["shifts"] == shifts


@pytest.mark.rule("15.8")
def test_infantry_digs_for_a_turn_and_loses_the_position_on_leaving():
    position = Position({1515: "aInf", 1516: "gInf", 2020: "aBn", 2220: "aTank"}, {"2020": "village"})
    assert position.phase("Allied movement").do("move aBn").refuses("dig", "15.8")
    assert position.do("stay, move aTank").refuses("dig", "15.8")
    assert not position.do("stay, move aInf, dig").phase("Allied combat").offered("attack")
    assert position.odds("1515", "gInf").defense == 6
    assert position.phase("Allied movement").odds("1515", "gInf").defense == 8
    assert position.phase("Allied movement").do("move aInf, to 1513, done").state.improved == 0


@pytest.mark.rule("15.8", "16.5", "18.2")
@pytest.mark.parametrize("marks", [DISRUPTED, ENGAGED, OUT_OF_SUPPLY])
def test_only_supplied_infantry_in_good_order_starts_a_position(marks):
    position = Position({1515: "aInf"}).mark("aInf", marks).phase("Allied movement")
    assert position.do("move aInf").refuses("dig", "15.8")


@pytest.mark.rule("15.8", "23.5")
@pytest.mark.parametrize(("marks", "defense"), [(DISRUPTED, 6), (ENGAGED, 6), (OUT_OF_SUPPLY, 8)])
def test_disruption_or_engagement_delays_a_position_but_want_of_supply_does_not(marks, defense):
    position = Position({1515: "aInf", 1516: "gInf"}).phase("Allied movement").do("move aInf, dig")
    assert position.mark("aInf", marks).phase("Allied movement").odds("1515", "gInf").defense == defense


@pytest.mark.rule("15.8")
@pytest.mark.parametrize(
    ("unit", "ground", "bonus"), [("gInf", "woods", 2), ("gInf", "wall", 3), ("gTank", "", 1)]
)
def test_a_position_does_not_add_to_the_grounds_bonus_and_gives_tanks_only_one(unit, ground, bonus):
    position = Position({1515: unit, 1516: "aInf"}, {"1515": ground}, setup='improved = ["1515"]')
    assert position.odds("1515", "aInf").bonus == bonus


@pytest.mark.rule("21.1", "2.9")
@pytest.mark.example("50", "51")
@pytest.mark.parametrize(
    ("attacker", "defenders", "shifts"),
    [
        ("gTank", "aInf", {"armor": 1}),
        ("gTank", "aTank", {"armor": 1}),
        ("g150", "aTank aBn", {}),
        ("gInf", "aCC", {"defending armor": -1}),
        ("gInf", "aTank aBn", {"defending armor": -1}),
        ("gInf", "aTank", {}),
    ],
)
def test_the_armor_shift(attacker, defenders, shifts):
    assert Position({1515: defenders, 1516: attacker}).odds("1515", attacker).shifts == shifts


@pytest.mark.rule("21.2")
def test_a_red_tq_is_one_less_in_attack_and_flak_only_denies_the_shift():
    assert Position({1515: "aTank", 1516: "gStuG"}).odds("1515", "gStuG").shifts == {}
    assert Position({1515: "bTank", 1516: "gStuG"}).odds("1516", "bTank").shifts == {}
    position = Position({1515: "aTank", 1516: "gFlak", 1517: "aBn"})
    assert position.odds("1516", "aTank").shifts == position.odds("1517", "gFlak").shifts == {}


@pytest.mark.rule("21.3")
@pytest.mark.example("52")
def test_terrain_and_the_armor_shift():
    def attack(terrain=None, **sides):
        found = Position({1515: "aBn", 1516: "gTank"}, terrain, **sides).odds("1515", "gTank")
        return found.attack, found.shifts

    road = "1515 1516"
    assert attack({"1515": "woods"}, river=road, primary=road) == (2, {"armor": 1})
    assert attack({"1516": "rough"}, secondary=road) == (2, {"armor": 1})
    assert attack(river=road) == (2, {})
    for ground in ("forest", "rough", "wall", "city"):
        assert attack({"1515": ground}, primary=road) == (4, {})


@pytest.mark.rule("21.3")
@pytest.mark.parametrize("ground", ["forest", "rough", "wall", "city"])
def test_close_country_denies_the_defenders_armor_shift_too(ground):
    assert Position({1515: "aCC", 1516: "gInf"}, {"1515": ground}).odds("1515", "gInf").shifts == {}


@pytest.mark.rule("27.4")
def test_assault_guns_double_against_houses():
    position = Position({1515: "gSturm", 1516: "aBn", 1514: "aBn2"}, {"1516": "village"})
    assert (position.odds("1516", "gSturm").attack, position.odds("1514", "gSturm").attack) == (4, 2)


@pytest.mark.rule("34")
@pytest.mark.example("66")
@pytest.mark.parametrize(("limit", "expected"), [(True, "2-1"), (False, "4-1")])
def test_the_fifteen_factor_limit(limit, expected):
    stacks = {1515: "aInf", 1516: "gInf", 1514: "gElite gPzG", 1615: "gMot", 1415: "gInf4(-)", 1416: "gBn"}
    position = Position(stacks, options={"factor_limit": limit})
    assert COLUMNS[position.odds("1515", "gInf gElite gPzG gMot gInf4 gBn").column] == expected


@pytest.mark.rule("34")
@pytest.mark.parametrize(
    ("attackers", "attack"), [("gInf gElite gBn", 14), ("gInf gElite gMot", 15), ("gInf gElite gTank", 15)]
)
def test_only_factors_beyond_the_fifteenth_are_ignored(attackers, attack):
    stacks = {1515: "aInf", 1516: "gInf gTank", 1514: "gElite gBn gMot"}
    assert Position(stacks, options={"factor_limit": True}).odds("1515", attackers).attack == attack


@pytest.mark.rule("18.2", "23.4")
def test_shifts_for_a_disrupted_defender_and_an_unsupplied_attacker():
    position = (
        Position({1515: "aBn aBn2", 1516: "gInf", 1514: "gBn"})
        .mark("aBn", DISRUPTED)
        .mark("gBn", OUT_OF_SUPPLY)
    )
    assert position.odds("1515", "gInf gBn").shifts == {"disrupted defender": 1, "out of supply": -1}


@pytest.mark.rule("22.4", "22.6", "2.11")
def test_support_needs_range_readiness_and_the_right_color():
    stacks = {1515: "aBn", 1516: "gInf", 1520: "gGun", 1521: "gGun2", 1517: "gGun4", 1518: "gGun3"}
    position = Position(stacks).mark("gGun3", DISRUPTED).phase("German combat").do("attack 1515, all")
    assert position.offered("fire") == {"gGun"}
    assert position.refuses("fire gGun2", "22.4")
    assert position.refuses("fire gGun4", "22.6")


@pytest.mark.rule("22.3", "22.6", "23.4")
def test_a_fired_or_towed_gun_is_silent_but_an_unsupplied_one_fires():
    position = Position({1515: "aBn", 1516: "gInf", 1517: "gGun", 1518: "gGun2", 1519: "gGun3"})
    position.mark("gGun", FIRED).mark("gGun2", TOWED).mark("gGun3", OUT_OF_SUPPLY)
    assert position.phase("German combat").do("attack 1515, all").offered("fire") == {"gGun3"}


@pytest.mark.rule("22.5", "22.7")
def test_two_guns_give_two_shifts_and_are_then_fired():
    stacks = {1515: "aInf", 1516: "gInf", 1517: "gGun", 1518: "gGun2", 1519: "gGun3"}
    position = Position(stacks).phase("German combat").do("attack 1515, all").do("fire gGun, fire gGun2", 5)
    assert position.events("battle")[0]["column"] == "3-1"
    assert ["fired" in position.marks(gun) for gun in ("gGun", "gGun2", "gGun3")] == [True, True, False]


@pytest.mark.rule("22.8")
def test_defensive_artillery_shifts_left_or_stops_the_attack():
    def barrage(*dice):
        position = Position({1515: "aBn", 1516: "gInf", 1512: "aGun"}).phase("German combat")
        return position.do("attack 1515, all").do("fire aGun", *dice)

    assert barrage(2, 4).events("battle")[0]["column"] == "1-1"
    on_target = barrage(1)
    assert not on_target.events("battle")
    assert on_target.unit("gInf").reduced
    assert "fired" in on_target.marks("aGun")


@pytest.mark.rule("22.9")
def test_artillery_cannot_attack_nor_support_its_own_hex_but_adds_its_defense():
    assert not Position({1515: "aGun", 1516: "gInf"}).phase("Allied combat").offered("attack")
    position = Position({1515: "aGun aBn", 1516: "gInf"}).phase("German combat").do("attack 1515, all", 6)
    assert position.events("battle")[0]["defense"] == 3
    assert not position.events("barrage")


@pytest.mark.rule("22.6")
def test_engaged_artillery_is_silent():
    position = (
        Position({1515: "aBn", 1516: "gInf", 1512: "aGun"}).mark("aGun", ENGAGED).phase("German combat")
    )
    assert position.do("attack 1515, all", 5).events("battle")


@pytest.mark.rule("29.4", "29.5")
def test_artillery_on_turn_1():
    stacks = {1515: "aBn", 1516: "gInf", 1517: "gGun", 1518: "gGun2", 1513: "aGun", 1512: "aAlert"}
    position = Position(stacks, turn=1, primary=column(15)).phase("German combat").do("attack 1515, all")
    assert position.offered("fire") == {"gGun"}
    assert position.do("roll").offered("fire") == {"aAlert"}
