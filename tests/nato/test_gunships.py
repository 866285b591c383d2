"""Attack helicopters, and what else the longer scenarios add to a battle."""

import pytest

from fof.core.steps import do
from fof.games.nato.battle import odds
from fof.games.nato.battle.cycle import combat_phase
from fof.games.nato.notation import hexes_of
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.sequence import status_phase
from fof.games.nato.strikes.phase import strike_phase
from tests.nato.battles import last_battle, order
from tests.nato.positions import (
    BUILDUP,
    SURPRISE,
    campaign,
    events,
    legal,
    marks,
    paused,
    play,
    refused,
    where,
)

# A Soviet division in 2919 attacks west, over clear ground and with no river.
PACT, AMERICANS = "16GT 2919, NEGF 2917", "3/2A 2920, US-V 2922"


def battle(units, objective="2920", name=SURPRISE, dice=(), turn=4, **settings):
    state = campaign(units, name, phase="Pact Combat", turn=turn, **settings)
    state.combat.markers = hexes_of(state.board, objective.split())
    return play(state, do(combat_phase, WP), dice=dice)


def shifts(game):
    return dict(events(game, "battle")[-1]["shifts"])


@pytest.mark.rule("18.4", "3.6", "25.3")
def test_attack_helicopters_shift_a_column_once_a_turn():
    game = battle(f"{PACT}, 94G 2919, 3/2A 2920, 1/3A 3019", "2920 3019")
    order(game, "attack 2920", "with 16GT", "roll", "gunships NEGF", dice=[2, 1, 1])
    assert last_battle(game)[:3] == (10, 3, "4:1")
    assert game.state.campaign.gunships_used == (game.state.named("NEGF").id,)
    while not paused(game):
        assert not legal(game, "gunships")
        game.apply(game.legal_actions()[-1])
    assert len(events(game, "battle")) == 2
    status_phase(game.state)
    assert game.state.campaign.gunships_used == ()


@pytest.mark.rule("18.4", "25.1")
def test_american_helicopters_fly_in_defense_and_cancel_the_pact_s():
    game = battle(f"{PACT}, {AMERICANS}")
    order(game, "roll", "gunships NEGF", "gunships US-V", dice=[2, 2, 1])
    assert shifts(game) == {"NEGF attack helicopters": 1, "US-V attack helicopters": -1}
    assert last_battle(game)[2] == "3:1"


@pytest.mark.rule("18.4")
def test_the_pact_s_helicopters_never_fly_in_defense():
    game = play(campaign(f"{PACT}, {AMERICANS}", phase="NATO Combat"), do(combat_phase, NATO))
    order(game, "attack 2919", "roll", "pass", dice=[1])
    assert shifts(game) == {}


@pytest.mark.rule("18.4")
@pytest.mark.parametrize(
    ("hq", "offered"),
    [
        ("NEGF 2915", ["NEGF"]),
        ("NEGF 2914", []),
        ("NEGF 2917 suppressed", ["NEGF"]),
        ("NEGF 2917 no-movement-supply", []),
        ("SEGF 2917", []),
    ],
)
def test_the_hq_must_be_supplied_within_five_hexes_and_have_a_unit_in_the_battle(hq, offered):
    game = battle(f"16GT 2919, 3/2A 2920, {hq}")
    game.apply("roll")
    assert legal(game, "gunships") == offered


@pytest.mark.rule("3.6", "19.1", "3.7")
@pytest.mark.parametrize(("year", "survives"), [(1983, False), (1988, True)])
def test_american_helicopters_have_a_defense_of_2_and_then_of_3(year, survives):
    game = battle(f"16GT 2919, {AMERICANS}", name=f"nato/surprise-{year}")
    order(game, "gunships US-V", dice=[1, 3, 1])
    assert bool(shifts(game)) == survives
    assert bool(game.state.campaign.gunships_lost) != survives


@pytest.mark.rule("18.4", "19.1")
def test_helicopters_shot_down_on_the_way_home_have_had_their_effect():
    game = battle(f"{PACT}, 3/2A 2920, 7/1A 2818, 4/3A 3118")
    order(game, "gunships NEGF", dice=[6, 6, 6])  # flak in 2918 and 2920, and then the battle
    order(game, "done", dice=[1, 3])
    assert shifts(game)["NEGF attack helicopters"] == 1
    assert events(game, "gunships lost") == [{"unit": "NEGF"}]


@pytest.mark.example("E31")
def test_the_first_battle_of_the_long_example():
    """The attackers stand across the river from 3218, and their HQ where the safest way in is by 3118."""
    pact = "16GT 3118, 21MR 3118, 94G 3317, E8 3317, 34N 3317, NEGF 3016"
    state = campaign(
        f"{pact}, 1/1Pz 3218, 7/1A 3318, 27LL 3319, PRG 3319",
        options={"chemical": True, "nuclear": False},
        phase="Pact Offensive Strike",
    )
    state.strikes.first_gas_turn, state.strikes.tactical[WP] = 1, 1
    state.combat.markers = hexes_of(state.board, ["3218", "3318"])
    game = play(state, do(strike_phase, WP), do(combat_phase, WP))
    order(game, "gas", "at 3218", "done", dice=[3])
    order(game, "strike 3319", "hit 27LL", dice=[5])
    order(game, "fire 34N", dice=[2])
    assert [marks(game, name) for name in ("1/1Pz", "PRG", "7/1A")] == [["disrupted"], ["disrupted"], []]
    assert where(game, "27LL") == "eliminated"

    order(game, "attack 3218", "with 16GT", "with 21MR", "roll", "gunships NEGF", dice=[2, 1])
    assert last_battle(game)[2:] == ("6:1", "A1/D1R1")
    assert shifts(game) == {"rough": -1, "NEGF attack helicopters": 1}
    order(game, "hit 21MR")
    assert not legal(game, "exploit")
    order(game, "advance 21MR", "done")
    assert (where(game, "1/1Pz"), where(game, "21MR")) == ("eliminated", "3218")
    assert game.state.named("21MR").is_cadre
    assert marks(game, "21MR") == marks(game, "16GT") == ["attacked"]


def weighed(state, attacker, number):
    return odds.odds(state, state.board.hex(number), [state.named(attacker)])


@pytest.mark.rule("25.3")
@pytest.mark.parametrize(("turn", "shift"), [(1, 1), (3, 1), (4, None)])
def test_maximum_concentration_lasts_three_turns_of_extended_buildup(turn, shift):
    state = campaign("16GT 2919, 3/2A 2920", BUILDUP, turn=turn)
    assert dict(weighed(state, "16GT", "2920").shifts).get("maximum concentration") == shift
    assert weighed(state, "3/2A", "2919").shifts == []


@pytest.mark.rule("25.3", "25.7")
def test_a_fortified_hex_doubles_soft_units_once_and_shortens_a_retreat():
    for number in ("3214", "3318"):  # clear; and for comparison a forest outside the belt
        state = campaign(f"16GT 3213, 24/2 {number}", BUILDUP, turn=4)
        assert odds.defense_strength(state, state.named("24/2"), state.board.hex(number)).value == 4
    state = campaign("16GT 2914, 24/2 2915", BUILDUP, turn=4)  # a fortified forest
    assert weighed(state, "16GT", "2915").defense == 4
    assert odds.ground(state, state.board.hex("3214")).retreat == 1
    assert odds.ground(state, state.board.west_berlin).retreat == 2


@pytest.mark.rule("25.8", "21.1", "7.2")
def test_fortifications_stop_exploitation_until_nuked_or_held_by_the_pact():
    game = battle("16GT 3213, 10GT 3213, 6/3A 3214", "3214", BUILDUP)
    order(game, "all", dice=[4])
    refused(game, "exploit 16GT", rule="25.8.2")
    order(game, "advance 16GT", "done")
    state, hex_ = game.state, game.state.board.hex("3214")
    assert odds.ground(state, hex_).name == "clear"
    status_phase(state)
    assert not state.campaign.fortified & state.named("16GT").bit
    assert odds.ground(state, state.board.hex("3114")).name == "fortifications"
    state.strikes.nuclear = hexes_of(state.board, ["3114"])
    assert odds.ground(state, state.board.hex("3114")).name == "clear"


@pytest.mark.rule("25.4")
@pytest.mark.parametrize(
    ("partner", "allowed"), [("21MR", True), ("221T", True), ("97/7G", True), ("10GT", False)]
)
def test_with_formation_integrity_only_one_army_gets_support(partner, allowed):
    for integrity in (True, False):
        options = {"formation_integrity": integrity, "nuclear": False}
        game = battle(f"{PACT}, {partner} 2919, 3/2A 2920", options=options)
        game.apply("all")
        assert bool(legal(game, "support")) == (allowed or not integrity)


@pytest.mark.rule("25.4")
def test_with_formation_integrity_only_americans_by_themselves_get_support():
    state = campaign(
        f"16GT 2919, {AMERICANS}, 7/1A 3019", options={"formation_integrity": True}, phase="NATO Combat"
    )
    game = play(state, do(combat_phase, NATO))
    for action in ("attack 2919", "with 3/2A", "support US-V"):
        game.apply(action)
    refused(game, "with 7/1A", rule="25.4.5")
