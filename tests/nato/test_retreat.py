"""Sections 25.7-25.9: retreat, advance and breakthrough."""

import pytest

from tests.nato.battles import last_battle, order, pact_attacks
from tests.nato.positions import events, legal, marks, numbers, paused, refused, where

# 18 against 4 in open country in Jutland, where NATO's rear lies north and west.
DIVISIONS = "16GT 1018, 21MR 1018"
BRIGADES = "1/Jut 0919, 2/Jut 0919"
R1, D1R1, D1R2 = 1, 5, 6  # the dice, on the 4:1 column; the first is A1/R1


def beaten(die, others="", **situation):
    """The brigades have taken their loss, and are about to retreat."""
    game = pact_attacks(f"{DIVISIONS}, {BRIGADES}, {others}", "0919", **situation)
    order(game, "all", dice=[die])
    if "pass" in legal(game):
        order(game, "pass")
    if die != R1:
        order(game, "hit 2/Jut")
    return game


@pytest.mark.rule("25.7")
def test_a_retreat_keeps_away_from_the_enemy_and_toward_the_rear():
    game = beaten(D1R1)
    assert legal(game, "retreat") == ["0818", "0819", "0920"]
    refused(game, "retreat 1019", rule="25.7.4")
    refused(game, "retreat 0719", rule="25.7.3")
    assert legal(beaten(D1R2), "retreat") == ["0718", "0719", "0820", "0921"]


@pytest.mark.rule("25.7")
def test_a_retreat_stops_short_among_friends():
    game = beaten(D1R2, "16/6 0819")
    order(game, "retreat 0819")
    assert where(game, "1/Jut") == "0819"


@pytest.mark.rule("25.7", "9.1")
def test_a_retreat_overstacks_only_if_it_must():
    game = beaten(R1, "16/6 0819, 17/6 0819, 18/6 0819")
    refused(game, "retreat 0819", rule="25.7.6")


@pytest.mark.rule("25.7")
def test_units_may_retreat_apart():
    game = beaten(R1)
    order(game, "detach 1/Jut", "to 0818")
    refused(game, "sacrifice 2/Jut", rule="25.7")
    order(game, "retreat 0920")
    assert [where(game, name) for name in ("1/Jut", "2/Jut")] == ["0818", "0920"]


@pytest.mark.rule("25.7", "25.6")
@pytest.mark.example("E27")
def test_each_step_given_up_takes_a_hex_off_the_retreat():
    game = pact_attacks(
        f"{DIVISIONS}, 94G 1019, E8 1019, 11ACR 0919, 2ACR 0919 disrupted, 16/6 0919 engaged", "0919"
    )
    order(game, "with 16GT", "with 21MR", "with 94G", "with E8", dice=[6])
    assert last_battle(game) == (32, 6, "5:1", "-/D1*R2")
    order(game, "hit 11ACR", "sacrifice 2ACR")
    assert legal(game, "retreat") == ["0818", "0819"]
    order(game, "sacrifice 2ACR")
    assert (where(game, "11ACR"), marks(game, "11ACR")[0]) == ("0919", "disrupted")
    assert paused(game)


@pytest.mark.rule("25.7", "25.9", "8.5")
@pytest.mark.example("E28")
def test_the_defense_of_minden():
    def after_the_loss():
        ring = "97/7G 3119 attacked, 108/7G 3121 attacked"
        game = pact_attacks(
            f"21MR 3019, 94G 3019, 16GT 3020, 207MR 3020, {ring}, PRG 3120, 7/1A 3120", "3120"
        )
        order(game, "all", dice=[6])
        assert last_battle(game)[3] == "-/D1R2"
        order(game, "hit 7/1A")
        return game

    game = after_the_loss()
    assert legal(game) == ["retreat 3220", "sacrifice PRG"]  # one hex, into free Bielefeld
    order(game, "retreat 3220")
    assert where(game, "PRG") == "3220"
    assert legal(game, "advance")

    game = after_the_loss()
    order(game, "sacrifice PRG")
    assert paused(game)
    assert not game.state.combat.breakthroughs
    assert not game.state.conquered[0]


@pytest.mark.rule("25.7", "8.2")
@pytest.mark.example("E29")
def test_a_stack_loses_a_step_for_each_enemy_zone_of_control_that_it_enters():
    units = "16GT 2616, 21MR 2616, 94G 2517 attacked, 221T 2718 attacked, 1/2A 2617, 2/2A 2617, 3/2A 2617"
    game = pact_attacks(units, "2617")
    order(game, "all", dice=[6])
    assert last_battle(game)[2:] == ("4:1", "-/D1R2")
    order(game, "hit 1/2A", "retreat 2619")
    assert (game.to_act, legal(game)) == ("nato", ["sacrifice 3/2A", "sacrifice 2/2A"])
    order(game, "sacrifice 3/2A")
    assert where(game, "2/2A") == "2619"


@pytest.mark.rule("25.7", "30.4")
def test_nobody_retreats_from_a_major_city():
    game = pact_attacks("21MR 2415, 94G 2415, 207MR 2316, 35MR 2316, 1/Jut 2416, MR-I 2416 disrupted", "2416")
    order(game, "all", "hit MR-I", dice=[6])
    assert last_battle(game)[3] == "-/D1R2"
    assert where(game, "1/Jut") == "2416"
    assert paused(game)


@pytest.mark.rule("25.7", "12.7")
def test_a_territorial_leaves_its_country_only_to_save_itself():
    def retreats(blockers):
        game = pact_attacks(f"{blockers}, MR-I 1719", "1719", dice=[3])
        return legal(game, "retreat")

    assert retreats("336G 1618") == ["1720"]
    assert retreats("336G 1618, 138T 1620 attacked") == ["1818", "1819"]


@pytest.mark.rule("22.3", "25.7")
def test_a_retreat_into_gas_disrupts():
    assert legal(beaten(D1R1, gas="0818 0819"), "retreat") == ["0920"]
    game = beaten(D1R1, gas="0818 0819 0920")
    order(game, "retreat 0819")
    assert "disrupted" in marks(game, "1/Jut")


@pytest.mark.rule("13.4", "25.7")
def test_a_unit_on_a_train_is_lost_if_the_others_retreat():
    game = beaten(D1R1, "16/6 0919 entraining")
    order(game, "retreat 0819")
    assert where(game, "16/6") == "eliminated"


def cleared(attackers=DIVISIONS, objective="0919", **situation):
    game = pact_attacks(f"{attackers}, MR-I {objective}", objective, **situation)
    order(game, "all", dice=[6])
    return game


@pytest.mark.rule("25.8", "9.1")
@pytest.mark.example("E30")
def test_exploitation_leaves_two_steps_a_hex():
    game = cleared(f"{DIVISIONS}, 94G 1019, 221T 1019")
    order(game, "exploit 16GT", "to 0819", "exploit 21MR")
    refused(game, "to 0819", rule="25.8.2.1")
    order(game, "to 0818", "advance 94G")
    refused(game, "advance 221T", rule="25.8.2.1")
    assert events(game, "advance")[0]["path"] == ["0919", "0819"]


@pytest.mark.rule("25.8", "25.9")
def test_consolidation_takes_four_steps_and_rules_out_exploitation():
    game = cleared(f"{DIVISIONS}, 221T 1019")
    order(game, "advance 16GT", "advance 221T")
    assert paused(game)
    assert where(game, "21MR") == "1018"
    assert numbers(game, game.state.combat.breakthroughs) == ["0919"]


@pytest.mark.rule("25.8")
@pytest.mark.parametrize(
    "unit", ["37AA 1019", "221T 1019 disrupted", "221T 1019 no-movement-supply", "221T 1019 no-combat-supply"]
)
def test_only_fit_hard_units_exploit(unit):
    game = cleared(f"16GT 1018, {unit}")
    assert legal(game, "exploit") == ["16GT"]
    assert unit.split()[0] in legal(game, "advance")


@pytest.mark.rule("25.8", "22.3")
@pytest.mark.parametrize(
    ("attackers", "objective", "gas"),
    [
        ("16GT 1218, 21MR 1218", "1118", ""),  # forest
        ("16GT 1917, 21MR 1917", "1918", ""),  # marsh
        ("16GT 1811, 21MR 1811", "1711", ""),  # a bridge
        ("16GT 2117, 21MR 2117", "2017", ""),  # over the Kiel Canal
        (DIVISIONS, "0919", "0919"),
    ],
)
def test_exploitation_needs_open_ground(attackers, objective, gas):
    refused(cleared(attackers, objective, gas=gas), "exploit 16GT", rule="25.8.2")


@pytest.mark.rule("25.8")
def test_the_hex_beyond_must_be_open_ground_too():
    game = cleared("16GT 1020, 21MR 1020", "1019", gas="0919")
    order(game, "exploit 16GT")
    assert {"0920", "1018"} <= set(legal(game, "to"))
    refused(game, "to 0919", rule="25.8.2")


@pytest.mark.rule("21.1", "25.8")
def test_only_hard_units_advance_into_a_nuclear_strike_hex():
    game = cleared(f"{DIVISIONS}, 37AA 1019", nuked="0919")
    assert legal(game) == ["advance 16GT", "advance 21MR", "done"]
