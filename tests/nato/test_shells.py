"""Whole random games, the encoding and the terminal's picture of the game."""

import pytest

from fof.core.action import Action
from fof.core.catalog import encoding_of, load_scenario, presenter_of
from fof.core.checker import check_random_game
from fof.core.errors import IllegalAction
from fof.core.game import start_game
from fof.core.ruleset import plain
from fof.games.nato.decisions import Question
from fof.games.nato.encoding.tracks import QUESTIONS
from fof.games.nato.terminal.inspection import TOPICS
from fof.games.nato.units import MARK_NAMES
from fof.table.orders import read_order
from tests.nato.battles import pact_attacks
from tests.nato.positions import BALTAP, order, play, position

FRONT = "16GT 2414, 21MR 2315, NEGF 2613, 16/6 2415, 17/6 2415, LJ 2117"


def baltap(units, **settings):
    return play(position(units, scenario=load_scenario(BALTAP), **settings))


def shown(game, part, *arguments):
    lines = getattr(presenter_of(game.data), part)(game.view("wp"), *arguments)
    return [plain(line) for line in lines]


def observed(game):
    return encoding_of(game.data).observe(game.view("wp")).tobytes()


@pytest.mark.parametrize(
    ("seed", "options"), [(1, {}), (2, {}), (3, {"chemical": True}), (4, {"chemical": True, "nuclear": True})]
)
def test_a_random_game_passes_the_checker(seed, options):
    assert check_random_game(load_scenario(BALTAP, options), seed).result is not None


def test_the_observation_names_every_question():
    def leaves(cls):
        kinds = [kind for kind in cls.__subclasses__() if kind.__module__.startswith("fof.")]
        return [leaf for kind in kinds for leaf in leaves(kind)] if kinds else [cls.__name__]

    assert sorted(leaves(Question)) == sorted(QUESTIONS)


def test_every_marker_step_and_conquest_shows_in_the_observation():
    words = ["", "cadre", *(name.replace(" ", "-") for name in MARK_NAMES.values())]
    games = [baltap(f"16GT 2412 {word}", phase="Pact Battle Planning") for word in words]
    games += [baltap("16GT 2411", phase="Pact Battle Planning")]
    games += [baltap("16GT 2412", phase="Pact Battle Planning", conquered="1415")]
    assert len({observed(game) for game in games}) == len(games)


def test_the_observation_follows_a_battle_as_it_is_declared():
    game = baltap(FRONT, phase="NATO Combat")
    seen = {observed(game)}
    for action in ("attack 2414", "with 16/6"):
        order(game, action)
        seen.add(observed(game))
    assert len(seen) == 3


def test_the_map_has_west_on_the_left_and_fits_100_columns():
    board = shown(start_game(load_scenario(BALTAP), seed=1), "board")
    row = next(index for index, line in enumerate(board) if "2417&" in line)
    assert board[row].index("2417") < board[row].index("2415") < board[row].index("2412")
    assert board[row + 1][board[row].index("2415") :].startswith("N6-6")
    assert max(map(len, board)) <= 100


def test_a_unit_beyond_the_map_s_edge_is_listed_and_can_be_looked_at():
    game = baltap(f"{FRONT}, BAF 2502")
    assert any("2502: BAF" in line for line in shown(game, "board"))
    assert any("W HQ" in line for line in shown(game, "inspect", "2502"))


def test_the_odds_and_every_chance_are_shown_before_the_die():
    game = baltap(FRONT, phase="NATO Combat")
    order(game, "attack 2414", "with 16/6")
    odds, *chances = shown(game, "context")
    assert "attack 3 (16/6 3) against defense 6 (16GT 6) is 1:2" in odds
    assert [line.split()[:2] for line in chances] == [["50%", "A1*/-"], ["33%", "A1/-"], ["17%", "A1/R1"]]


def test_the_best_attack_on_offer_counts_only_the_units_that_may_fight_together():
    game = baltap("E8 2213, 138T 2114", phase="Pact Battle Planning")  # of two Fronts
    note = presenter_of(game.data).note(game.view("wp"), Action("plan", "2214"))
    assert note.endswith("at best 5:1, with E8")  # 6 to the city's 1, less its column


def test_naming_a_lone_battle_again_is_told_how_to_go_on():
    game = pact_attacks("E8 2213, 16GT 2314", "2214")
    with pytest.raises(IllegalAction, match=r"Lübeck \(2214\) has begun: name its attackers, then roll"):
        read_order(game.view("wp"), "attack 2214 all roll")
    assert list(map(str, read_order(game.view("wp"), "E8 16GT roll"))) == ["with E8", "with 16GT", "roll"]


def test_a_lone_battle_that_has_just_begun_may_still_be_named():
    game = pact_attacks("E8 2213, 16GT 2314", "2214")
    actions = read_order(game.view("wp"), "attack 2214 E8 roll", game.forced)
    assert list(map(str, actions)) == ["with E8", "roll"]


def test_a_box_lists_its_units_and_the_way_out():
    lines = shown(baltap(f"{FRONT}, BAF box5, P7 SRB"), "inspect", "box5")
    assert "from 2101 to 2901" in lines[1]
    assert [line.split()[0] for line in lines[2:]] == ["BAF"]


def test_artillery_shows_its_strike_points_in_place_of_an_attack():
    assert "[1]-1-" in shown(play(position("34N 2412")), "inspect", "34N")[1]


@pytest.mark.parametrize(
    "name", ["16gt", "BAF", "2415", "0114", "5019", "lubeck", "Hamburg", "srb", "box5", *TOPICS]
)
def test_units_hexes_cities_and_topics_can_be_looked_at(name):
    assert shown(baltap(FRONT), "inspect", name)
    assert not shown(baltap(FRONT), "inspect", f"{name}x")


def test_the_pact_s_briefing_suggests_orders_that_can_be_given():
    game = start_game(load_scenario(BALTAP), seed=1)
    briefing = " ".join(shown(game, "first_orders"))
    for line in ("default", "sealift P7 1209", "move 21MR 2315", "plan 2214", "all roll"):
        assert f"`{line}`" in briefing
        verb = line.split()[0]
        while game.to_act != "wp" or verb not in [action.kind for action in game.legal_actions()]:
            game.apply(next(action for action in game.legal_actions() if action.declines))
        order(game, *read_order(game.view("wp"), line))
    assert any(event.kind == "attack" for event in game.view("wp").log)
