"""Chapter 25: combat strengths, odds and column shifts."""

import pytest

from fof.core.catalog import build_scenario, load_scenario
from fof.core.errors import BadFile
from fof.games.nato.battle.odds import odds, shifted, stands_alone
from fof.games.nato.scenario.terms import NATO, WP
from fof.hexes.sets import only
from tests.nato.positions import BALTAP, position


def weigh(state, number, attackers, supported=False):
    units = [state.named(name) for name in attackers.split()]
    return odds(state, state.board.hex(number), units, supported)


def column_names(state):
    return [column.name for column in state.scenario.combat.columns]


@pytest.mark.rule("25.3")
@pytest.mark.example("E24")
@pytest.mark.parametrize(
    ("attack", "defense", "column"),
    [
        (28, 8, "3:1"),
        (40, 1, "10:1"),
        (1, 9, "1:4"),
        (0, 1, "1:4"),
        (5, 5, "1:1"),
        (4, 5, "1:2"),
        (2, 5, "1:3"),
    ],
)
def test_odds_round_in_the_defenders_favor(attack, defense, column):
    state = position("")
    assert column_names(state)[state.scenario.combat.column_for(attack, defense)] == column


@pytest.mark.rule("25.5", "35.7")
@pytest.mark.example("E24")
@pytest.mark.parametrize(
    ("turn", "side", "base", "net", "final"),
    [
        (2, WP, "3:1", 1, "4:1"),
        (2, WP, "9:1", 2, "10:1"),
        (2, WP, "1:3", -2, "1:4"),
        (2, WP, "1:1", 4, "3:1"),
        (2, WP, "1:1", -3, "1:3"),
        (1, WP, "1:1", 4, "5:1"),  # surprise lifts the limit for the Pact alone
        (1, NATO, "1:1", 4, "3:1"),
    ],
)
def test_the_net_shift_is_two_columns_at_most(turn, side, base, net, final):
    state = position("", turn=turn)
    names = column_names(state)
    assert names[shifted(state, side, names.index(base), net)] == final


@pytest.mark.rule("25.5")
@pytest.mark.parametrize(
    ("column", "die", "result"), [("2:1", 6, "-/CAD1R1"), ("4:1", 4, "-/CAD1R1"), ("6:1", 1, "A1/D1R1")]
)
def test_the_table_has_the_cells_that_the_rulebook_quotes(column, die, result):
    state = position("")
    assert state.scenario.combat.columns[column_names(state).index(column)].results[die - 1].text == result


@pytest.mark.rule("25.2", "25.3", "10.6")
@pytest.mark.parametrize(
    ("attacker", "objective", "total"),
    [
        ("16GT 1019", "0919", 10),
        ("16GT 1019 cadre", "0919", 5),
        ("16GT 1019 disrupted", "0919", 5),
        ("16GT 1019 disrupted no-combat-supply", "0919", 2),  # 2.5, rounded down
        ("16GT 2215", "2116", 5),  # armor against Kiel
        ("21MR 2215", "2116", 8),  # mechanized units are not halved
        ("21MR 2016", "2116", 6),  # over a minor river
        ("21MR 2520", "2521", 4),  # over a major river
        ("97/7G 0919 assaulting", "0919", 4),
    ],
)
def test_attack_strength(attacker, objective, total):
    state = position(f"{attacker}, 16/6 {objective}")
    assert weigh(state, objective, attacker.split()[0]).attack == total


@pytest.mark.rule("25.3", "3.5", "30.4")
@pytest.mark.parametrize(
    ("defenders", "total"),
    [
        ("UK1 0919", 2),
        ("UK1 1118", 4),  # soft, in forest
        ("1/Jut 1118", 2),
        ("UK1 2116", 5),  # doubled, and Kiel's own 1
        ("16/6 2416", 5),  # Hamburg's own 2
        ("16/6 0919 disrupted", 2),  # 1.5, rounded up
        ("16/6 0919, 17/6 0919 engaged, 18/6 0919 entraining", 3),
        ("16/6 0919, LJ 0919", 3),  # the HQ's strength is provisional
        ("16/6 0919, 1/Jut 0919, UK1 0919, 3/9 0919", 5),  # the best two nationalities
    ],
)
def test_defense_strength(defenders, total):
    state = position(f"16GT SRB, {defenders}")
    hex_ = state.board.hex(defenders.split()[1].rstrip(","))
    attacker = state.named("16GT").at(state.board.grid.neighbours[hex_][0])
    assert odds(state, hex_, [attacker]).defense == total


@pytest.mark.rule("25.2", "29.2", "24.2")
@pytest.mark.example("E22")
@pytest.mark.parametrize(("objective", "start", "total"), [("3609", "3608", 3), ("3607", "3608", 1)])
def test_an_hq_and_artillery_defend_with_one_between_them(objective, start, total):
    state = position(f"NEGF {objective}, 34N {objective} suppressed, 18/6 {start}", phase="NATO Combat")
    assert weigh(state, objective, "18/6").defense == total


@pytest.mark.rule("25.3", "22.3")
@pytest.mark.example("E23")
@pytest.mark.parametrize(
    ("objective", "fresh", "total"), [("2215", "", 1), ("2215", "16/6", 2), ("2116", "16/6", 3)]
)
def test_defense_in_gas(objective, fresh, total):
    second = f", {fresh} {objective}" if fresh else ""
    state = position(f"21MR 2216, 1/Jut {objective} disrupted no-combat-supply{second}")
    state.strikes.nonpersistent_gas[WP] = only(state.board.hex(objective))
    battle = weigh(state, objective, "21MR")
    assert (battle.attack, battle.defense) == (4, total)


@pytest.mark.rule("25.3", "8.2")
@pytest.mark.example("E25")
@pytest.mark.example("E26")
@pytest.mark.parametrize(
    ("units", "shifts"),
    [
        ("21MR 0918, 16/6 0919", []),
        ("21MR 0918, 97/7G 0819, 16/6 0919", []),  # 1019 is open
        ("21MR 0918, 97/7G 0920, 16/6 0919", [("concentric attack", 2)]),
        ("21MR 0918, 97/7G 0920, 16/6 0919, 1/Jut 0819", [("flank attack", 1)]),
        ("21MR 2014, 97/7G 2215, 16/6 2115", [("flank attack", 1)]),  # free Kiel is next door
        ("21MR 1018, 97/7G 1217, 16/6 1118, 1/Jut 1017", [("forest", -1), ("concentric attack", 2)]),
    ],
)
def test_flank_and_concentric_attacks(units, shifts):
    state = position(units)
    assert weigh(state, state.board.number(state.named("16/6").hex), "21MR").shifts == shifts


@pytest.mark.rule("25.3", "25.4", "30.4")
@pytest.mark.example("E24")
def test_shifts_add_up():
    """3:1 against Bremen, a key city (-2), concentric (+2), with offensive support (+1)."""
    state = position("21MR 2719, 94G 2719, 97/7G 2721, 16/6 2720")
    battle = weigh(state, "2720", "21MR 94G", supported=True)
    assert (battle.base.name, battle.column.name) == ("3:1", "4:1")
    assert battle.chances()["A1/R1"] == pytest.approx(2 / 6)


@pytest.mark.rule("25.3", "35.7")
def test_surprise_shifts_the_pacts_attacks_only():
    state = position("16GT 1019, 18/6 0919", turn=1)
    assert weigh(state, "0919", "16GT").column.name == "4:1"
    assert weigh(state, "1019", "18/6").shifts == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [('"A1/R1"]', '"A1/X1"]', "'A1/X1' is not a result"), ('"marsh" = {}', "", "'marsh' is missing")],
)
def test_a_bad_table_is_named(old, new, complaint):
    texts = dict(load_scenario(BALTAP).sources.texts)
    texts["combat"] = texts["combat"].replace(old, new)
    with pytest.raises(BadFile, match=f"combat.toml, line .*: {complaint}"):
        build_scenario("edited", texts, {})


@pytest.mark.rule("30.2", "25.3")
def test_a_nuked_city_is_no_friend_to_a_surrounded_neighbor():
    state = position("16/6 2215")  # next to Lübeck and Kiel
    assert not stands_alone(state, NATO, state.board.hex("2215"))
    state.strikes.nuclear = state.board.cities
    assert stands_alone(state, NATO, state.board.hex("2215"))
