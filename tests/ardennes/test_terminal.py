"""What a player sees and types."""

import pytest

import fof
from fof.core.catalog import presenter_of
from fof.core.ruleset import plain
from fof.games.ardennes.terminal.reports import TRAITS
from fof.games.ardennes.terms import Trait
from fof.games.ardennes.units import DISRUPTED, OUT_OF_SUPPLY
from fof.table.orders import read_order
from tests.ardennes.positions import Position, column


@pytest.mark.parametrize("name", ["six-turn", "patton"])
def test_the_maps_fit_in_100_columns(name):
    view = fof.new_game(f"ardennes/{name}", 0).view("allied")
    presenter = presenter_of(view.data)
    lines = presenter.board(view) + presenter.inspect(view, "2225")[:-3]
    assert max(len(plain(line)) for line in lines) <= 100


@pytest.mark.parametrize(
    ("name", "found"), [("st. vith", "2225 Saint-Vith"), ("MALMEDY", "2632 Malmédy"), ("1ss", "1SS/501")]
)
def test_look_finds_towns_and_divisions_however_they_are_typed(name, found):
    view = fof.new_game("ardennes/six-turn", 0).view("allied")
    assert any(found in plain(line) for line in presenter_of(view.data).inspect(view, name))


def test_an_attack_is_one_line_and_its_odds_are_shown_first():
    position = Position({1515: "aBn", 1516: "gInf", 1514: "gBn", 1519: "gGun"}).phase("German combat")
    for action in read_order(position.game.view("german"), "attack 1515 ginf go"):
        position.game.apply(action)
    context = presenter_of(position.scenario).context(position.game.view("german"))
    assert context[-1] == "Odds so far: 6 to 2: 3-1 (DR3 DR2 FF EX FF+1 Eng)."


def test_a_move_is_one_line_and_a_refusal_cites_its_rule():
    view = (
        Position({1520: "gTank", 1522: "gGun"}, primary=column(15))
        .phase("German movement")
        .game.view("german")
    )
    assert list(map(str, read_order(view, "move gtank strategic 1510"))) == [
        "move gTank",
        "strategic",
        "to 1510",
    ]
    with pytest.raises(fof.IllegalAction, match=r"rule 11\.1"):
        read_order(view, "move gTank 2910")


@pytest.mark.parametrize(
    ("unit", "marks", "goal", "rule"),
    [
        ("gGun", 0, "1416", "22.3"),
        ("gBn", DISRUPTED, "1518", "18.2"),
        ("gBn", OUT_OF_SUPPLY, "1518", "23.4"),
        ("gTank", 0, "1514", "11.4"),
        ("gTank", 0, "1516", "11.5"),
        ("gTank", 0, "exit", "11.9"),
    ],
)
def test_a_move_is_refused_by_the_rule_that_stands_in_its_way(unit, marks, goal, rule):
    position = Position({1515: unit}, {"1516": "forest", "1514": "forest"}, river="1515 1514").mark(
        unit, marks
    )
    assert position.phase("German movement").do(f"move {unit}").refuses(f"to {goal}", rule)


def test_an_enemy_unit_cannot_be_placed():
    with pytest.raises(fof.IllegalAction, match="that is an enemy unit"):
        fof.new_game("ardennes/six-turn", 0).apply("place 99/393")


def looked_at(position, name):
    view = position.phase("German rally").game.view("german")
    return "\n".join(map(plain, presenter_of(position.scenario).inspect(view, name)))


def test_look_gives_the_bonus_of_the_west_wall_and_of_an_improved_position():
    position = Position({2020: "aBn"}, {"1515": "wall"}, setup='improved = ["2020"]')
    assert "Defensive bonus 3 for Germans, 0 for Allies." in looked_at(position, "1515")
    assert "Defensive bonus 2." in looked_at(position, "2020")


def test_look_explains_the_combat_results_and_every_trait():
    assert "EX      each side loses a step" in looked_at(Position({}), "crt")
    assert "TQ one less in attack" in looked_at(Position({}), "gStuG")
    assert set(TRAITS) == set(Trait)


def test_a_unit_with_nowhere_to_go_says_why_though_the_order_leaves_out_to():
    game = fof.new_game("ardennes/six-turn", seed=1)
    game.apply("default")
    with pytest.raises(fof.IllegalAction, match="needs a prime mover"):
        read_order(game.view("german"), "move ISS/388 1531")
