"""The fog of war: what a view shows, what it remembers, and that nothing else gets through."""

import json
from random import Random

import pytest

import fof
from fof.core.catalog import encoding_of, presenter_of
from fof.core.ruleset import plain
from fof.games.eastfront.fog.estimates import bounds, suspects_of
from fof.games.eastfront.terms import AXIS, BOTH, SIDES, SOVIET, Stage
from fof.table.table import Table
from tests.eastfront.positions import Board, position, production, started


def everything_shown(game, side, agents=()):
    """All that reaches a side: its view and log, its observation, its screen, and its agents' choices."""
    view = game.view(side)
    presenter = presenter_of(view.data)
    lines = [*presenter.board(view), *presenter.status(view), *presenter.forces(view)]
    shown = [json.dumps(view.to_dict()), encoding_of(view.data).observe(view).tobytes()]
    if view.decision is not None:
        lines += presenter.context(view)
        shown += [presenter.note(view, action) for action in view.legal_actions()[:8]]
        shown += [view.why_not(fof.Action(action.kind, "1307")) for action in view.legal_actions()[:8]]
        shown += [str(fof.load_agent(name, view.scenario).act(view)) for name in agents]
    return shown + [plain(line) for line in lines]


def seen(board, number, side=AXIS):
    """What the other side knows of this side's blocks in a hex: names, and bounds on the CV."""
    state = board.game.view(SIDES[1 - side]).position
    blocks = state.at(side, board.hex(number))
    return [({counter.name for counter in suspects_of(state, unit)}, bounds(state, unit)) for unit in blocks]


FOUGHT = "OKH:3@0211 3Pz:3@1412 4C:2@1412 5C:4@0709 6C:4@0708 14Pz:1@0707 9A:3@1412 4A:1@1307"


def after_a_battle():
    return position(FOUGHT, defends="1412", axis="1311").missing("done, fight 1412").until("Axis Command")


@pytest.mark.rule("2.3")
def test_an_upright_block_shows_neither_its_kind_nor_its_strength():
    blocks = started("s43").game.view("soviet").to_dict()["position"]["blocks"]["axis"]
    on_map = [block for block in blocks if block["place"].isdecimal()]
    assert len(on_map) == 59
    assert {(block["name"], block["cv"]) for block in on_map} == {("?", None)}
    by_label = started("s43").game.data.board.grid.by_label
    assert on_map == sorted(on_map, key=lambda block: by_label[block["place"]])


def test_a_battle_is_remembered_and_rules_its_blocks_out_elsewhere():
    board = after_a_battle()
    assert seen(board, "1412") == [({"3Pz"}, (3, 3)), ({"4C"}, (2, 2))]
    assert seen(board, "0709") == [({"OKH", "5C", "6C", "14Pz"}, (0, 4))]


def test_a_block_leaving_a_stack_could_be_any_of_them_unless_its_speed_tells():
    board = after_a_battle().do("activate OKH, here, done")
    assert seen(Board(board.game.copy()).do("move 3Pz, to 1312"), "1312") == [({"3Pz", "4C"}, (2, 3))]
    board.do("move 3Pz, to 1112")
    assert (seen(board, "1112"), seen(board, "1412")) == ([({"3Pz"}, (3, 3))], [({"4C"}, (2, 2))])


def test_a_followed_block_may_have_grown_by_one_step_in_production():
    board = after_a_battle().do("activate OKH, here, done, move 3Pz, to 1112").until("Production")
    board.do("done, done")
    assert (seen(board, "1112")[0][1], seen(board, "1412")[0][1]) == ((3, 4), (2, 2))


def test_which_block_of_a_stack_moved_does_not_show():
    blocks = "OKH:3@0211 4C:4@0709 5C:1@0709 9A:1@1512"
    games = [
        position(blocks).do(f"activate OKH, here, done, move {name}, to 0708").game for name in ("4C", "5C")
    ]
    assert everything_shown(games[0], "soviet") == everything_shown(games[1], "soviet")


def test_an_order_half_given_does_not_show():
    board = position("OKH:3@0211 4C:4@0709 9A:1@1512").do("activate OKH, here, done")
    before = board.game.view("soviet")
    after = board.do("move 4C").game.view("soviet")
    assert (after.to_dict(), after.position.stack) == (before.to_dict(), before.position.stack)


def test_a_set_up_shows_only_where_its_blocks_stand():
    one, other = fof.new_game("eastfront/s44", 1), fof.new_game("eastfront/s44", 1)
    Board(other).do("set 3Pz, cv 1, set AGN, cv 0")
    assert everything_shown(one, "soviet") == everything_shown(other, "soviet")
    Board(one).do("default")
    Board(other).do("done")
    assert everything_shown(one, "soviet", ["script"]) == everything_shown(other, "soviet", ["script"])


def test_production_shows_nothing_until_both_are_done_and_then_only_new_blocks():
    blocks = "4C:1@0709 3Pz:1@0708 5C:dead 14Pz:dead 9A:1@1512"
    idle = production(blocks).do("done")
    one = production(blocks).do("build 4C, cadre 5C, to 0211, done")
    other = production(blocks).do("build 3Pz, cadre 14Pz, to 0211, done")
    assert everything_shown(idle.game, "soviet") == everything_shown(one.game, "soviet")
    assert everything_shown(one.do("done").game, "soviet") == everything_shown(
        other.do("done").game, "soviet"
    )
    assert seen(one, "0211")[0][0] == {"5C", "14Pz"}


def test_a_question_is_put_even_when_a_secret_leaves_one_answer():
    siege = "4C:4@1002 5C:4@0903 6C:4@0802"
    games = [position(f"9A:3@0902 4A:{cv}@0902 5A:{4 - cv}@1307 {siege}").do("done").game for cv in (2, 3)]
    assert [len(game.legal_actions()) for game in games] == [1, 2]
    assert everything_shown(games[0], "axis") == everything_shown(games[1], "axis")


def test_undo_stops_once_the_enemy_has_been_shown(tmp_path):
    board = position("OKH:3@0211 4C:4@1312 1Sh:4@1312", defends="1312").do("activate OKH, here, done")
    fof.save(board.game, tmp_path / "game.json")
    table = Table.open(tmp_path / "game.json", "axis", "passive")
    table.order("retreat 4C")
    table.undo()
    table.order("retreat 4C")
    table.order("done")  # the pursuer is too slow to fire, which is news
    with pytest.raises(fof.IllegalAction, match="nothing to undo"):
        table.undo()


@pytest.mark.parametrize("name", ["s41", "w42", "w44"])
def test_a_sample_of_the_opening_keeps_to_the_card(name):
    game = started(name).game
    for side in BOTH:
        army = game.data.armies[side]
        samples = [game.view(SIDES[1 - side]).sample(seed).state for seed in range(3)]
        assert len({tuple(unit.hex for unit in sample.units[side]) for sample in samples}) == 3
        for sample in samples:
            units = [unit for unit in sample.units[side] if unit.suspects and unit.id not in army.strengths]
            for arm, (blocks, total) in army.forces.items():
                strengths = [unit.cv for unit in units if unit.counter.arm == arm]
                assert (len(strengths), sum(strengths)) == (blocks, total)
            assert all(army.areas[unit.id] >> unit.hex & 1 for unit in units if unit.hex >= 0)


def test_a_sample_counts_the_losses_that_were_seen():
    board = position("3Pz:4@1412 4C:4@0709 6G:4@1412 9A:1@1307 4A:2@1306").do("done")
    board.do("fight 1412", 1, 1, 1, 1, 6, 6, 6, 6)
    for seed in range(5):
        sample = Board(board.game.view("axis").sample(seed))
        assert (sample.cv("6G"), sample.cv("9A") + sample.cv("4A")) == (2, 3)


def test_games_that_differ_only_in_secrets_look_and_play_alike_in_every_phase():
    """The twin has the enemy's blocks dealt afresh, and other luck."""
    stages = set()
    for name, seed in (("edelweiss", 1), ("s42", 2)):
        game, random = fof.new_game(f"eastfront/{name}", seed), Random(seed)
        script, tried = fof.load_agent("script", game.scenario), set()
        while game.result is None and game.turn <= 4:
            moment = (game.state.phase, type(game.state.stack[-1]))
            if moment not in tried:
                tried.add(moment)
                stages.add(game.state.tracks.stage)
                for side in SIDES:
                    twin = game.view(side).sample(seed)
                    agents = ["script", "net"]
                    assert everything_shown(twin, side, agents) == everything_shown(game, side, agents)
            view = game.view(game.to_act)
            game.apply(script.act(view) if random.random() < 0.9 else random.choice(view.legal_actions()))
    assert stages == set(Stage) - {Stage.OPENING}


def test_a_face_up_block_is_disbanded_in_secret():
    blocks = "4C:4@1412 9A:1@1412"
    games = [production(blocks).do(orders).game for orders in ("done", "disband, done")]
    assert games[0].view("soviet").position.units == games[1].view("soviet").position.units


def test_a_pursuer_too_slow_to_fire_stays_hidden():
    board = position("OKH:3@0211 3Pz:4@1312 4C:4@1212 9A:3@1312 4Tk:1@1312 4A:1@1307").do(
        "activate OKH, here, done"
    )
    board.do("retreat 3Pz").missing("done")
    assert [names for names, _ in seen(board, "1312", SOVIET)] == [{"9A", "4A"}, {"4Tk"}]


def test_cavalry_keeps_out_of_a_marsh_that_it_need_not_cross():
    blocks = "STAVKA:3@1307 1Cav:1@2014 4Tk:1@2014 4C:1@0709"
    orders = "activate STAVKA, here, done, move {}, to 1916"
    games = [position(blocks, turn=SOVIET).do(orders.format(name)).game for name in ("1Cav", "4Tk")]
    assert everything_shown(games[0], "axis") == everything_shown(games[1], "axis")
