"""Place names in typed orders."""

import pytest

import fof
from fof.core.catalog import adjutant_of, load_scenario
from fof.table.delegation import Delegations, Deputy
from fof.table.orders import next_words, read_order, spell
from tests.nato.positions import BALTAP, play, position


def pact_view(units, **settings):
    game = play(position(units, scenario=load_scenario(BALTAP), **settings))
    while not any(action.kind in ("move", "plan") for action in game.legal_actions()):
        game.apply("done")
    return game.view("wp")


def after(scenario, side, *lines):
    game = fof.new_game(scenario, seed=1)
    for line in lines:
        while game.to_act != side:
            game.apply(next(action for action in game.legal_actions() if action.declines))
        for action in read_order(game.view(side), line):
            game.apply(action)
    while game.to_act != side:
        game.apply(next(action for action in game.legal_actions() if action.declines))
    return game.view(side)


@pytest.fixture(scope="module")
def marching():
    return pact_view("21MR 2412, 94G 2412, NEGF 2613", phase="Pact Movement")


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("move 21MR Rostock", "move 21MR to 2111"),
        ("move 21mr to ROSTOCK", "move 21MR to 2111"),
        ("move Schwerin Rostock", "move 21MR to 2111 move 94G to 2111"),
    ],
)
def test_a_city_stands_for_its_hex(marching, line, order):
    assert spell(read_order(marching, line)) == order


def test_a_name_may_have_several_words_and_lack_its_accents():
    view = after("eastfront/s41", "soviet")
    luki = dict(adjutant_of(view.data).places(view))["Velikiye Luki"]
    with pytest.raises(fof.IllegalAction, match=f"set {luki}: you have no block"):
        read_order(view, "set velikiye luki")
    view = pact_view("21MR 2314, NEGF 2613", phase="Pact Battle Planning")
    assert spell(read_order(view, "plan lubeck")) == "plan 2214"


def test_a_port_that_is_no_city_stands_for_its_hex():
    view = after("nato/surprise-1983", "nato")
    assert ("Delfzijl", "2526") in adjutant_of(view.data).places(view)


def test_eastfront_and_ardennes_take_their_towns():
    view = after("eastfront/edelweiss", "axis", "activate AGA here", "done")
    assert read_order(view, "move 5C Voroshilovgrad") == read_order(view, "move 5C 1516")
    view = after("ardennes/six-turn", "german", "default", "done")
    assert spell(read_order(view, "attack Echternach")) == "attack 1105"


def test_a_city_of_two_hexes_means_the_only_one_that_will_do():
    view = pact_view("21MR 2415, NEGF 2613", phase="Pact Battle Planning")
    assert spell(read_order(view, "plan Hamburg")) == "plan 2416"


def test_otherwise_its_hexes_are_listed(marching):
    with pytest.raises(
        fof.IllegalAction, match="Hamburg names hexes 2416 and 2417, and none will do: to 2416"
    ):
        read_order(marching, "move 21MR Hamburg")
    view = pact_view("21MR 2415, 94G 2318, NEGF 2613", phase="Pact Battle Planning")
    with pytest.raises(fof.IllegalAction, match="Hamburg names hexes 2416 and 2417: give the number"):
        read_order(view, "plan Hamburg")


def test_a_unit_wins_over_a_place_of_its_name(marching, monkeypatch):
    monkeypatch.setattr(type(adjutant_of(marching.data)), "places", lambda self, view: [("21MR", "2412")])
    assert spell(read_order(marching, "move 21MR 2111")) == "move 21MR to 2111"


def test_completion_goes_on_after_a_name(marching):
    assert "move" in [each.word for each in next_words(marching, ["move", "21MR", "Rostock"])]


def test_the_stack_in_a_city_can_be_handed_over(marching):
    class Eager:
        def act(self, view):
            return view.legal_actions()[0]

    deputy = Deputy(Eager(), Delegations())
    deputy.send_on_errand(marching, ["schwerin"])
    assert str(deputy.answer(marching)) == "move 21MR"
