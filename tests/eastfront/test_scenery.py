"""The board in the browser: its fog, and the chances that it shows."""

import random
from collections import Counter

import msgspec
import pytest

import fof
from fof.core.action import parse_action
from fof.core.catalog import scenery_of
from fof.core.luck import Luck
from fof.games.eastfront.scene.chances import Round
from fof.games.eastfront.terms import AXIS, SOVIET
from tests.eastfront.positions import position, started


def everything_sent(view):
    scenery = scenery_of(view.data)
    scene = scenery.scene(view)
    spots = [f"place:{scenery.grid.labels[each.hex]}" for each in scene.pieces]
    actions = view.legal_actions()[-4:]
    return msgspec.json.encode(
        [
            [scene, scenery.panels(view), scenery.score(view), scenery.subjects(view)],
            [(scenery.details(view, spot), scenery.why_not(view, spot)) for spot in spots],
            [(scenery.pointer(view, each), scenery.preview(view, each)) for each in actions],
        ]
    )


def test_nothing_sent_changes_when_the_hidden_blocks_are_dealt_anew():
    game, dice, redealt = fof.new_game("eastfront/edelweiss", 2), random.Random(2), 0
    for decision in range(120):
        if game.result is not None:
            break
        if decision % 8 == 0:
            side = game.to_act
            twin = game.view(side).sample(decision)
            redealt += twin.state.units != game.state.units
            assert everything_sent(twin.view(side)) == everything_sent(game.view(side))
        game.apply(dice.choice(game.legal_actions()))
    assert redealt > 3


def test_an_upright_enemy_block_has_no_name_symbol_or_strength():
    game = started("s43").game
    pieces = scenery_of(game.data).scene(game.view("soviet")).pieces
    backs = [each for each in pieces if each.shape == "back"]
    assert len(backs) > 40
    assert {(each.side, each.name, each.values, each.symbol, each.size, each.reach) for each in backs} == {
        (AXIS, "", "", "cross", "", "")
    }
    assert [each.hex for each in backs] == sorted(each.hex for each in backs)


def at_the_airstrike(blocks, target, movers, **more):
    board = position(f"AGS:2@1313 {blocks}", **more).do("activate AGS").until("Axis Movement")
    for name in movers.split():
        board.do(f"move {name}, to {target}")
    return board.do("done")


@pytest.mark.rule("7.2", "7.3")
def test_the_chances_of_a_duel_between_two_single_steps():
    """The defender fires first and hits on a 6; armor that lives hits on a 5 or 6."""
    board = at_the_airstrike("3Pz:1@1312 4A:1@1412", "1412", "3Pz")
    state, hex_ = board.state, board.hex("1412")
    chances = Round(state, state.at(AXIS, hex_), hex_, True, 0).chances(state.at(SOVIET, hex_))
    losses = {(each.inflicted, each.suffered): chance for each, chance in chances.items()}
    assert losses == pytest.approx({(0, 1): 1 / 6, (1, 0): 5 / 6 * 2 / 6, (0, 0): 5 / 6 * 4 / 6})


@pytest.mark.parametrize(
    ("blocks", "target"),
    [("3Pz:4@1312 14Pz:2@1312 4A:3@1412 5A:2@1412", "1412"), ("3Pz:4@1314 14Pz:2@1314 6G:4@1414", "1414")],
    ids=["in the open", "over a river"],
)
def test_the_chances_agree_with_rounds_that_the_rules_fight(blocks, target):
    board, rounds = at_the_airstrike(blocks, target, "3Pz 14Pz"), 400
    state, hex_ = board.state, board.hex(target)
    chances = Round(state, state.at(AXIS, hex_), hex_, True, 2).chances(state.at(SOVIET, hex_))
    fought = Counter()
    for seed in range(rounds):
        game = board.game.copy()
        game.state.luck = Luck(seed)
        game.apply(f"strike {target}")
        while game.legal_actions()[0].kind in ("lose", "repulse"):
            game.apply(game.legal_actions()[0])
        log = [event for event in game.state.log.events() if event.kind in ("loss", "eliminated")]
        fought[tuple(sum(event.data["side"] == side for event in log) for side in (SOVIET, AXIS))] += 1
    expected = Counter()
    for outcome, chance in chances.items():
        expected[outcome.inflicted, outcome.suffered] += chance
    assert set(fought) <= set(expected)
    for losses, chance in expected.items():
        error = (chance * (1 - chance) / rounds) ** 0.5
        assert fought[losses] / rounds == pytest.approx(chance, abs=3.5 * error + 1 / rounds)


def test_a_preview_against_hidden_blocks_says_that_it_is_an_estimate():
    board = at_the_airstrike("3Pz:3@1312 4A:1@1412 5A:3@1512", "1412", "3Pz")
    preview = scenery_of(board.game.data).preview(board.game.view("axis"), parse_action("strike 1412"))
    assert ("The defenders are hidden", "an estimate") in preview.modifiers
    for who in ("Defender", "Attacker"):
        assert sum(chance for words, chance in preview.chances if words.startswith(who)) == pytest.approx(1)
