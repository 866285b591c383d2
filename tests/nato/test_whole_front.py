"""The scenarios of the whole front: their orders of battle, their map and their menus."""

from random import Random

import pytest

import fof
from fof.core.catalog import build_scenario, load_scenario, presenter_of
from fof.core.errors import BadFile
from fof.core.game import start_game
from fof.core.ruleset import plain
from fof.core.steps import do
from fof.games.nato import stacking
from fof.games.nato.movement.elbowroom import Elbowroom
from fof.games.nato.movement.ground import ground_segment
from fof.games.nato.movement.helicopters import helicopter_segment
from fof.games.nato.movement.orders import Orders
from fof.games.nato.movement.paths import GroundMove
from fof.games.nato.scenario.terms import NATO, WP, Entry, Lift
from fof.games.nato.terminal.inspection import TOPICS
from fof.table.orders import read_order
from tests.nato.positions import BUILDUP, NERVES, SURPRISE, campaign, decline_until, order, play, where


def shown(game, part, *arguments):
    return [plain(line) for line in getattr(presenter_of(game.data), part)(game.view("wp"), *arguments)]


@pytest.mark.rule("3.7", "35.9")
@pytest.mark.parametrize(("year", "units", "at_start"), [(1983, 287, 199), (1988, 286, 202)])
def test_strategic_surprise_has_the_transcription_s_numbers_of_units(year, units, at_start):
    counters = load_scenario(f"nato/surprise-{year}").counters
    assert (len(counters), sum(counter.arrival.turn == 0 for counter in counters)) == (units, at_start)


@pytest.mark.rule("35.9", "2.2", "33.2")
@pytest.mark.parametrize("year", [1983, 1988])
def test_extended_buildup_starts_deployed_with_nothing_more_due_for_the_pact(year):
    state = start_game(load_scenario(f"nato/buildup-{year}"), seed=1).state
    assert not stacking.overstacked(state, WP) + stacking.overstacked(state, NATO)
    assert all(counter.arrival.turn == 0 for counter in state.scenario.counters_of[WP])
    assert not any(counter.arrival.entry is Entry.REFORGER for counter in state.scenario.counters)
    assert (state.campaign.supply_points, state.named("BEF").on_map) == (14, True)
    near_the_border = state.board.grid.within(state.board.territory[WP], 2)
    assert state.named("11ACR").counter.arrival.setup_area & ~near_the_border == 0


@pytest.mark.rule("25.4", "29.5")
@pytest.mark.parametrize(("name", "supports"), [(SURPRISE, False), (NERVES, False), (BUILDUP, True)])
def test_the_baltic_front_and_us_iii_corps_give_support_only_in_extended_buildup(name, supports):
    scenario = load_scenario(name)
    assert [scenario.counter_named[hq].offensive_support for hq in ("BAF", "US-III")] == [supports] * 2
    assert scenario.rules.baltic_front_adopts != supports


@pytest.mark.rule("33.2")
def test_the_optional_corps_brings_a_helicopter_command():
    assert "US-XVIII" not in load_scenario(BUILDUP).counter_named
    state = campaign("", BUILDUP, {"xviii_corps": True}, turn=3, phase="Joint Reinforcement")
    play(state)
    assert (state.lift.ready[NATO][Lift.HELICOPTER], where(state, "1/101")) == (4, "SRB")


@pytest.mark.parametrize("name", [NERVES, BUILDUP])
def test_the_quick_menus_and_proofs_agree_with_the_rules(name):
    game, random = start_game(load_scenario(name, {"nuclear": False}), seed=3), Random(3)
    while game.turn < 3:
        state, question = game.state, game.state.stack[-1]
        if isinstance(question, Orders) and random.random() < 0.05:
            units = [
                unit for unit in state.units if unit.side == question.side and (unit.on_map or unit.in_box)
            ]
            for verb in question.verbs():
                assert question.able(state, verb) == question.able_among(state, verb, units)
            room = Elbowroom(state, question.side)
            for unit in [] if state.campaign.moving_to_gdp else state.units_of(question.side):
                hexes = GroundMove(state, unit, False).destinations().hexes
                assert not room.exits(unit) & ~hexes
                assert not (room.is_trapped(unit) and hexes)
        game.apply(random.choice(game.legal_actions()))


def test_the_map_is_a_window_on_the_question():
    game = play(campaign("C1T 4608, 16GT 2413, 12/4PG 4610"), do(ground_segment, WP))
    order(game, "move 16GT")
    board = shown(game, "board")
    assert len(board) < 45
    assert max(map(len, board)) <= 100
    assert any("2413: 16GT" in line for line in board)
    assert not any("4608" in line for line in board)


@pytest.mark.parametrize(
    ("name", "hexes"),
    [
        ("centag", ["3620", "5734", "5005"]),
        ("West Germany", ["1818", "5607", "3827"]),
        ("US-VII", ["5019"]),
        ("munich", ["5313", "5110"]),
        ("supply Frankfurt", ["4220"]),
    ],
)
def test_look_reaches_any_part_of_the_map(name, hexes):
    lines = shown(start_game(load_scenario(SURPRISE), seed=1), "inspect", name)
    assert all(any(number in line for line in lines) for number in hexes)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_can_be_looked_at_in_the_crisis(topic):
    assert shown(start_game(load_scenario(NERVES), seed=1), "inspect", topic)


def test_the_overview_shows_every_stack_within_100_columns():
    game = start_game(load_scenario(BUILDUP), seed=1)
    rows = shown(game, "inspect", "war")[:-2]
    assert max(map(len, rows)) <= 100
    assert sum(row[:72].count("W") for row in rows) == game.state.occupied(WP).bit_count()


def test_the_briefings_suggest_orders_that_can_be_given():
    game = start_game(load_scenario(SURPRISE), seed=1)
    while "move 10GT" not in map(str, game.legal_actions()):
        game.apply("done")
    for side, line in (("wp", "move 10GT 3113"), ("nato", "move 3/1Pz 2917")):
        briefing = presenter_of(game.data).first_orders(game.view(side))
        assert f"`{line}`" in " ".join(map(plain, briefing))
        order(game, *read_order(game.view(side), line))
        decline_until(game, "NATO Movement")
    assert (where(game, "10GT"), where(game, "3/1Pz")) == ("3113", "2917")


@pytest.mark.parametrize(
    ("name", "key", "old", "new", "complaint"),
    [
        (SURPRISE, "special", "POF = 1", "PFO = 1", "unknown formation or nation 'PFO'"),
        (SURPRISE, "special", "1983 = [0", "1984 = [0", "not for 1983"),
        (SURPRISE, "air", '"10/2 2/0", ', "", "a cell for each band"),
        (SURPRISE, "scenario", "year = 1983", "year = 1985", "year"),
        (NERVES, "special", 'after = "aviation-1"', 'after = "air"', "no preparation 'air'"),
        (NERVES, "special", '["Extended Buildup",', '["Buildup",', "unknown interception column 'Buildup'"),
        (BUILDUP, "special", "2114 2214 2315", "2114 9914 2315", "fortified: unknown hex '9914'"),
        (BUILDUP, "arrivals", "xviii_corps", "xix_corps", "unknown option 'xix_corps'"),
    ],
)
def test_a_slip_in_the_data_is_named(name, key, old, new, complaint):
    texts = dict(load_scenario(name).sources.texts)
    assert old in texts[key]
    texts[key] = texts[key].replace(old, new, 1)
    with pytest.raises(BadFile, match=complaint):
        build_scenario("edited", texts, {})


@pytest.mark.parametrize(
    ("segment", "line", "unit", "end"),
    [
        (ground_segment, "move 16GT relieve 2512", "16GT", "2512"),
        (helicopter_segment, "insert 37AA detour 2410 2612", "37AA", "2612"),
    ],
)
def test_a_relief_and_a_detour_are_typed_on_one_line(segment, line, unit, end):
    game = play(campaign("16GT 2412, 37AA 2412, 94G 2512, E8 2512"), do(segment, WP))
    order(game, *read_order(game.view("wp"), line))
    assert where(game, unit) == end


@pytest.mark.rule("25.4")
def test_the_optional_xviii_corps_gives_offensive_support_like_any_us_corps():
    game = fof.new_game("nato/buildup-1983", seed=1, options={"xviii_corps": True})
    assert game.data.counter_named["US-XVIII"].offensive_support
