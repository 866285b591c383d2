"""Chapters 25-27 and 30.4: the battle cycle, from planning to losses."""

import pytest

from fof.core.steps import do
from fof.games.nato.battle.planning import battle_planning_phase
from fof.games.nato.scenario.terms import NATO, WP
from tests.nato.battles import last_battle, nato_attacks, order, pact_attacks
from tests.nato.positions import events, hexes, legal, marks, numbers, paused, play, position, refused, where

# Planning and commitment


@pytest.mark.rule("25.1")
def test_the_pact_marks_only_hexes_that_it_can_attack():
    game = play(position("16GT 2215, 16/6 2216, 17/6 1219"), do(battle_planning_phase, WP))
    assert legal(game, "plan") == ["2116", "2214", "2216"]  # Kiel, Lübeck and the brigade
    refused(game, "plan 1219", rule="25.1.1")
    order(game, "plan 2216")
    assert paused(game)  # one division cannot fight two battles
    assert numbers(game, game.state.combat.markers) == ["2216"]


@pytest.mark.rule("25.1")
def test_the_pact_must_attack_every_marked_hex_and_no_other():
    game = pact_attacks("16GT 1019, 21MR 1019, 16/6 0919, 17/6 0920, 18/6 1018", "0919 0920")
    assert legal(game) == ["attack 0919", "attack 0920"]
    refused(game, "attack 1018", rule="25.1.1")
    refused(game, "done", rule="25.1.1.1")


@pytest.mark.rule("25.1")
def test_a_unit_is_kept_back_for_a_battle_that_needs_it():
    game = pact_attacks("16GT 1019, 21MR 1018, E8 1018, 16/6 0919, 17/6 0920", "0919 0920")
    order(game, "attack 0919")
    assert legal(game, "with") == ["21MR", "E8"]
    refused(game, "with 16GT", rule="25.1.1.1")


@pytest.mark.rule("25.2", "13.4", "12.8")
def test_who_may_attack():
    game = nato_attacks(
        "97/7G 1513, 1/Zee 1512, 2/Zee 1512 entraining, LZ 1512, 1ZBG 1512, 4ZBG 1512, 1/Jut 1514, 2/Jut 1410"
    )
    order(game, "attack 1513")
    assert legal(game, "with") == ["1/Zee", "4ZBG"]
    for name, rule in [
        ("2/Zee", "13.4.2"),
        ("LZ", "25.2"),
        ("1ZBG", "25.2.2"),
        ("1/Jut", "25.2.4"),
        ("2/Jut", "25.2"),
    ]:
        refused(game, f"with {name}", rule=rule)
    order(game, "with 1/Zee")
    assert legal(game, "with") == ["1ZBG", "4ZBG"]


@pytest.mark.rule("25.2")
def test_a_unit_attacks_once_and_a_hex_is_attacked_once():
    game = nato_attacks("16GT 0919, 21MR 0920, 11ACR 1019, 2ACR 1019")
    order(game, "attack 0919", "with 11ACR", "roll", dice=[4])  # 1:2, A1/-
    assert game.state.named("11ACR").is_cadre
    refused(game, "attack 0919", rule="25.2")
    order(game, "attack 0920", dice=[4])
    assert events(game, "attack")[-1]["units"] == ["2ACR"]


@pytest.mark.rule("25.4", "8.4", "29.3")
def test_an_hq_supports_one_battle_a_turn():
    game = pact_attacks("NEGF 1219, 16GT 1019, 21MR 1019, 16/6 0919, 17/6 0920", "0919 0920")
    order(game, "attack 0919", "with 16GT", "support NEGF", dice=[5, 6])
    assert last_battle(game) == (10, 3, "4:1", "-/D1R1")
    order(game, "done")
    assert last_battle(game)[:3] == (8, 3, "2:1")


@pytest.mark.rule("25.4", "29.5")
@pytest.mark.parametrize(
    ("hq", "rule"),
    [
        ("NEGF 1719", "25.4.1"),
        ("NEGF 1219 suppressed", "25.4"),
        ("BAF 1219", "25.4"),
        ("SEGF 1219", "25.4.1"),
    ],
)
def test_when_an_hq_cannot_support(hq, rule):
    game = pact_attacks(f"{hq}, 16GT 1019, 21MR 1019, 16/6 0919", "0919")
    order(game, "with 16GT")
    refused(game, f"support {hq.split()[0]}", rule=rule)


# Coordination


@pytest.mark.rule("26.1")
def test_one_front_attacks_with_the_independent_units():
    game = pact_attacks("16GT 2717, 11GT 2717, 97/7G 2718, 21MR 2718, 16/6 2617", "2617")
    order(game, "with 16GT")
    assert legal(game, "with") == ["21MR", "97/7G"]
    refused(game, "with 11GT", rule="26.1.3")


@pytest.mark.rule("26.1", "29.5")
def test_all_fronts_coordinate_in_the_baltap_zone():
    game = pact_attacks("16GT 1019, 11GT 1019, 16/6 0919", "0919")
    order(game, "with 16GT")
    assert legal(game, "with") == ["11GT"]


@pytest.mark.rule("26.1", "9.2")
def test_one_front_defends_and_takes_the_first_loss():
    game = nato_attacks("16GT 2617 cadre, 11GT 2617, 18/6 2717, 2/1Pz 2717, 11ACR 2718, 2ACR 2718, 3ACR 2618")
    order(game, "attack 2617", "all", dice=[6])
    order(game, "exclude 11GT")
    assert events(game, "battle")[-1]["defense"] == 4
    assert where(game, "16GT") == "eliminated"


@pytest.mark.rule("26.2")
@pytest.mark.example("E34")
def test_two_nationalities_attack_from_separate_hexes_once_a_turn():
    game = nato_attacks(
        "16GT 0919, 97/7G 0920, 16/6 1018, 18/6 1018, 7/1A 0918, 1/3A 1018, 17/6 1019, 2/3A 0819"
    )
    order(game, "attack 0919", "with 16/6")
    refused(game, "with 1/3A", rule="26.2.3")
    order(game, "with 7/1A")
    refused(game, "with 2/3A", rule="26.2.1")
    order(game, "roll", "hit 16/6", dice=[1])
    order(game, "attack 0920", "with 2/3A", dice=[1])  # 17/6 may not join, so that the battle follows at once
    assert events(game, "attack")[-1]["units"] == ["2/3A"]


@pytest.mark.rule("26.2", "9.2")
def test_two_nationalities_defend_and_nato_picks_them():
    game = pact_attacks("16GT 1019, 16/6 0919, 1/Jut 0919, 3/9 0919", "0919", dice=[1])
    assert legal(game, "exclude") == ["16/6", "1/Jut", "3/9"]
    order(game, "exclude 3/9")
    assert last_battle(game)[:2] == (10, 5)


@pytest.mark.rule("26.2", "31.1")
def test_the_berlin_brigades_defend_as_one():
    game = pact_attacks("21MR 3006, UKBer 3007, USBer 3007, FRBer 3007", "3007", dice=[1])
    assert last_battle(game)[1] == 2 + 2 + 1 + 2  # two soft brigades, a hard one and the city


# Reaction


@pytest.mark.rule("25.1", "8.2")
@pytest.mark.example("E20")
def test_nato_reaction():
    units = "21MR 2818, 3/1Pz 2819, 1/2A 2720, 2/2A 2720, 2/1Pz 2820, 16/6 2919, 17/6 2919"
    game = pact_attacks(f"{units}, 37AA 2920 attacked", "2819")
    assert legal(game, "react") == ["16/6", "17/6"]
    refused(game, "react 1/2A", rule="25.1.2.1")
    refused(game, "react 2/1Pz", rule="25.1.2.5")

    game = pact_attacks(units, "2819")
    order(game, "react 2/1Pz", dice=[1])
    assert where(game, "2/1Pz") == "2819"
    assert last_battle(game)[1] == 6


@pytest.mark.rule("25.1", "26.2", "10.5")
@pytest.mark.parametrize(
    ("unit", "rule"),
    [
        ("1/Jut 0819", "25.1.2.5"),
        ("18/6 0819 disrupted", "25.1.2"),
        ("18/6 0819 engaged", "25.1.2"),
        ("18/6 0819 no-movement-supply", "25.1.2"),
        ("18/6 0819 no-combat-supply", "25.1.2"),
        ("LJ 0819", "25.1.2.9"),
    ],
)
def test_who_may_not_react(unit, rule):
    game = pact_attacks(f"16GT 1018, 16/6 0919, 17/6 0920, {unit}", "0919")
    assert legal(game, "react") == ["17/6"]
    refused(game, f"react {unit.split()[0]}", rule=rule)


@pytest.mark.rule("25.1", "8.2", "26.1")
@pytest.mark.example("E21")
def test_pact_reaction():
    game = nato_attacks("E8 3318, 21MR 3317 cadre, 11GT 3417, 94G 3218, 7/1A 3319")
    order(game, "attack 3318")
    assert legal(game, "react") == ["21MR"]
    refused(game, "react 94G", rule="25.1.2.4")
    refused(game, "react 11GT", rule="25.1.2.4")


@pytest.mark.rule("26.1")
def test_an_independent_unit_reacts_even_into_a_hex_of_two_fronts():
    game = nato_attacks("E8 3318 cadre, 11GT 3318 cadre, 21MR 3317, 97/7G 3417, 7/1A 3319")
    order(game, "attack 3318")
    assert legal(game, "react") == ["97/7G"]


@pytest.mark.rule("30.4", "25.6", "30.1")
@pytest.mark.example("E33")
def test_the_battle_for_kiel():
    game = pact_attacks("E8 2215, 16GT 2215, 63Hsb 2117, 1/Jut 2015", "2116")
    order(game, "all")
    refused(game, "react 1/Jut", rule="30.4.6")
    order(game, "react 63Hsb", dice=[6, 3])
    assert last_battle(game) == (11, 3, "2:1", "-/CAD1R1")
    order(game, "counter 16GT")
    assert "disrupted" in marks(game, "16GT")
    assert where(game, "63Hsb") == "eliminated"
    assert sorted(legal(game)) == ["advance 16GT", "advance E8", "done"]
    order(game, "advance 16GT", "advance E8")
    assert numbers(game, game.state.conquered[WP]) == ["2116"]


# Defensive strikes


@pytest.mark.rule("20.2", "23.2")
def test_nato_strikes_only_the_attackers_and_twice_at_most():
    game = pact_attacks("16GT 2315, 21MR 2315, 94G 2414, E8 2414, 16/6 2415", "2415", nato_air=3)
    order(game, "with 16GT", "with 21MR", "with 94G", "roll", "strike 2414")
    refused(game, "strike 2414", rule="23.1.5")
    order(game, "strike 2315", "resolve 2414", "target 21MR", dice=[2, 2, 1])
    assert [strike["units"] for strike in events(game, "strike")] == [["94G"], ["21MR"]]
    assert last_battle(game)[0] == 10 + 4 + 4
    assert game.state.strikes.tactical[NATO] == 1


@pytest.mark.rule("23.4", "11.5")
@pytest.mark.parametrize(("relief", "offered"), [("", []), ("16/6 3011, WG-I 3013", ["3006"])])
def test_no_defensive_strike_reaches_west_berlin_unless_a_supplied_unit_is_near(relief, offered):
    game = pact_attacks(f"21MR 3006, UKBer 3007, {relief}", "3007", nato_air=1, dice=[1])
    assert legal(game, "strike") == offered


@pytest.mark.rule("23.2")
def test_an_empty_city_may_call_a_defensive_strike_but_only_with_tactical_points():
    state = position("E8 2215", phase="Pact Combat")
    state.combat.markers = hexes(state, "2116")
    state.strikes.tactical[NATO] = state.strikes.operational[NATO] = 1
    game = play(state)
    game.apply("roll")
    assert legal(game) == ["strike 2215", "done"]
    refused(game, "bomb 2215", rule="23.2.2")


@pytest.mark.rule("27.3", "23.2")
def test_a_defensive_strike_may_fall_on_the_assault_hex_itself():
    game = pact_attacks("97/7G 2315 assaulting, 16/6 2315", "", nato_air=1)
    order(game, "strike 2315", dice=[5])
    assert (where(game, "97/7G"), marks(game, "16/6")) == ("eliminated", [])


@pytest.mark.rule("25.1", "20.2")
def test_a_battle_ends_if_strikes_kill_every_attacker():
    game = pact_attacks("221T 2315, 16/6 2415", "2415", nato_air=1)
    order(game, "strike 2315", dice=[5])
    assert paused(game)
    assert not events(game, "battle")


# Results


@pytest.mark.rule("25.6", "3.2")
def test_the_defender_picks_the_attackers_loss_and_all_attackers_are_disrupted():
    game = pact_attacks("E8 1019, 221T 1019, 21MR 1018, 16/6 0919, 17/6 0919", "0919")
    order(game, "with E8", "with 221T", "roll", dice=[1])
    assert last_battle(game) == (8, 6, "1:1", "A1*/-")
    assert (game.to_act, legal(game)) == ("nato", ["hit E8", "hit 221T"])
    order(game, "hit E8")
    assert game.state.named("E8").is_cadre
    assert ["disrupted" in marks(game, name) for name in ("E8", "221T", "21MR")] == [True, True, False]


@pytest.mark.rule("25.6", "24.2", "29.2")
def test_losses_fall_on_maneuver_units_then_artillery_then_hqs():
    game = nato_attacks("221T 0919, 34N 0919, NEGF 0919, 11ACR 1019, 2ACR 1019, 3ACR 1018, 1/3 1018")
    order(game, "attack 0919", "all", dice=[6])
    assert last_battle(game)[3] == "-/D2*R2"
    assert [event["unit"] for event in events(game, "eliminated")] == ["221T", "34N"]


@pytest.mark.rule("25.6")
@pytest.mark.parametrize(("defenders", "loss"), [("16/6 0919", False), ("1/Jut 0919, MR-I 0919", True)])
def test_the_attacker_loses_nothing_if_the_defender_cannot_pay_in_full(defenders, loss):
    game = pact_attacks(f"16GT 1019, 21MR 1019, {defenders}", "0919")
    order(game, "all", dice=[6])
    assert last_battle(game)[3] == "A1/D2*R2"
    if loss:
        order(game, "hit 1/Jut")
    assert legal(game, "hit") == (["16GT", "21MR"] if loss else [])


@pytest.mark.rule("25.6")
def test_each_fit_step_of_one_nationality_counterattacks():
    units = "16GT 1019, 21MR 1019, 94G 1018, 1/Jut 0919, 2/Jut 0919, 3/Jut 0919 disrupted, 16/6 0919"
    game = pact_attacks(units, "0919")
    order(game, "all", dice=[5, 3, 4])
    assert last_battle(game) == (26, 8, "3:1", "-/CAD1R1")
    order(game, "with 1/Jut", "counter 94G", "counter 94G")
    assert [(each["unit"], each["needed"]) for each in events(game, "counterattack")] == [
        ("1/Jut", 4),
        ("2/Jut", 4),
    ]
    assert "disrupted" in marks(game, "94G")
    assert legal(game, "hit")


@pytest.mark.rule("25.6", "25.7")
def test_a_unit_that_has_defended_adds_nothing_to_a_later_battle():
    game = pact_attacks("21MR 1020, 16/6 0920 engaged, 1/Jut 0920", "0920", dice=[5])
    assert last_battle(game) == (8, 2, "4:1", "-/D1R1")
    assert where(game, "1/Jut") == "eliminated"  # the loss falls on the unit that fought


@pytest.mark.rule("25.6")
def test_defenders_are_engaged_until_the_phase_ends():
    game = pact_attacks("16GT 1018, 21MR 1020, 16/6 0919, 1/Jut 0920", "0919 0920")
    order(game, "attack 0919", dice=[2])
    order(game, "retreat 0819")
    assert "engaged" in marks(game, "16/6")
    order(game, "done", "done", dice=[5])  # it is not asked to react to the second battle
    assert paused(game)
    assert "engaged" not in marks(game, "16/6")


@pytest.mark.rule("13.4")
def test_a_unit_caught_alone_on_its_train_is_lost():
    game = pact_attacks("221T 1019, 18/6 0919 entrained", "0919")
    assert where(game, "18/6") == "eliminated"
    assert legal(game, "advance") == ["221T"]


@pytest.mark.rule("30.4", "30.2")
@pytest.mark.parametrize(("die", "result", "may_advance"), [(1, "A1/R1", False), (3, "-/CAD1R1", True)])
def test_a_city_by_itself_falls_only_to_a_step_loss(die, result, may_advance):
    game = pact_attacks("E8 2215", "2116", dice=[die])
    assert last_battle(game) == (6, 1, "5:1", result)
    assert legal(game, "advance") == (["E8"] if may_advance else [])
    assert not events(game, "counterattack")


@pytest.mark.rule("30.4", "25.9")
def test_a_city_stays_free_unless_the_attacker_advances():
    game = pact_attacks("E8 2215", "2116", dice=[4])
    order(game, "done")
    assert not game.state.conquered[WP]
    assert not game.state.combat.breakthroughs


@pytest.mark.rule("25.1", "10.6")
def test_both_sides_check_combat_supply_after_a_battle():
    game = pact_attacks("16GT 1019, 1/Jut 0919, UK1 0919", "0919", dice=[1])
    short = [name for name in ("16GT", "1/Jut", "UK1") if "no combat supply" in marks(game, name)]
    assert short == ["16GT", "UK1"]  # neither has an HQ; the Danes are at home


@pytest.mark.rule("25.3", "25.6", "25.8")
@pytest.mark.example("E32")
def test_the_battle_for_3318():
    units = "NEGF 3115, 94G 3317, E8 3217, 21MR 3218 cadre attacked, 221T 3418 attacked, 7/1A 3318, PRG 3319"
    game = pact_attacks(units, "3318", conquered="3115")
    order(game, "all", "support NEGF", dice=[4, 4])
    assert last_battle(game) == (10, 3, "4:1", "-/CAD1R1")
    order(game, "counter 94G", "advance 94G", "done")
    assert where(game, "7/1A") == "eliminated"
    assert (where(game, "94G"), marks(game, "94G")) == ("3318", ["disrupted", "attacked"])


# Assaults


@pytest.mark.rule("27.3", "27.1")
@pytest.mark.example("E35")
def test_the_assault_over_the_weser():
    landed = "108/7G 2521 assaulting, 119/7G 2521 assaulting"
    game = pact_attacks(f"{landed}, 16GT 2520, 21MR 2520, 94G 2620, NEGF 2519, 3/1Pz 2521", "", nato_air=1)
    order(game, "all", "roll", "strike 2520", "target 16GT", dice=[3, 1])
    assert last_battle(game) == (18, 3, "6:1", "A1/D1R1")
    assert legal(game) == ["hit 108/7G", "hit 119/7G"]
    order(game, "hit 119/7G")
    assert not legal(game, "exploit")
    order(game, "advance 94G")
    assert paused(game)  # a second division would make five steps
    assert "assaulting" not in marks(game, "108/7G")


@pytest.mark.rule("27.3", "16.2")
def test_an_assault_that_does_not_clear_the_hex_is_wiped_out():
    landed = "336G 0920 assaulting, P7 0920 assaulting, BC 0920 assaulting"
    game = pact_attacks(f"{landed}, 16/6 0920, 17/6 0920", "", dice=[1])
    assert last_battle(game) == (12, 6, "2:1", "A1/-")
    order(game, "hit P7")
    assert [where(game, name) for name in ("336G", "P7", "BC")] == ["eliminated"] * 3


@pytest.mark.rule("27.3", "26.2")
def test_nato_must_fight_its_assault_and_with_one_nationality():
    game = nato_attacks("5Para 0919 assaulting, UK1 1019, 16/6 1018, 221T 0919")
    assert legal(game) == ["with UK1", "roll"]
    refused(game, "with 16/6", rule="26.2.8")


@pytest.mark.rule("27.3")
def test_units_under_assault_may_not_react():
    game = pact_attacks(
        "97/7G 0920 assaulting, 16GT 1018, 16/6 0919, 17/6 0920, 18/6 0920, 2/1Pz 0819", "0919"
    )
    order(game, "attack 0919")
    refused(game, "react 17/6", rule="27.3.6")
    assert legal(game, "react") == ["2/1Pz"]  # the paratroops have no zone of control yet


def test_the_attacker_sees_the_odds_before_the_die_falls():
    game = nato_attacks("221T 0919, 18/6 1019")
    game.apply("attack 0919")
    assert legal(game) == ["roll"]
