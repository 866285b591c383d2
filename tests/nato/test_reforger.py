"""Reforger sites and steps (33.3)."""

import pytest

from fof.core.steps import do
from fof.games.nato import zoc
from fof.games.nato.campaign import reforger
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.sequence import status_phase
from fof.games.nato.strikes.phase import strike_phase
from fof.hexes.sets import has
from tests.nato.positions import campaign, events, legal, marks, order, paused, play, refused, where


def activation(state, steps):
    state.stack.clear()
    return play(state, reforger.ActivateSite(steps))


def bomb(state, number, site, die):
    """One operational strike, in enemy airspace: the die counts 1 less."""
    state.stack.clear()
    state.strikes.operational[WP] = 1
    game = play(state, do(strike_phase, WP))
    order(game, f"bomb {number}", dice=[die])
    if not paused(game):
        order(game, f"target {site}")
    return game


@pytest.mark.rule("33.3")
def test_a_site_is_no_unit_until_a_step_activates_it():
    state = campaign("")
    site = state.board.hex("3527")
    assert not has(state.occupied(NATO) | zoc.zoc(state, NATO), site)
    game = activation(state, 1)
    order(game, "activate 2/2A")
    assert paused(game)
    assert where(game, "2/2A") == "3527"


@pytest.mark.rule("33.3")
@pytest.mark.parametrize(("year", "steps"), [(1983, 11), (1988, 15)])
def test_the_schedule_mans_every_site(year, steps):
    state = campaign("", f"nato/surprise-{year}")
    assert sum(site.steps for site in reforger.sites(state)) == sum(state.rules.reforger_steps) == steps
    for turn in range(1, 15):
        state.turn = turn
        state.stack.clear()
        game = play(state, do(reforger.receive_steps))
        while not paused(game):
            game.apply("activate 3ACR" if "3ACR" in legal(game, "activate") else game.legal_actions()[0])
    assert not reforger.sites(state)


@pytest.mark.rule("33.3")
def test_a_site_is_lost_only_if_the_pact_holds_it_in_the_joint_status_phase():
    state = campaign("16GT 3527, 94G 4723")
    assert where(state, "2/2A") == "waiting"
    status_phase(state)
    assert (where(state, "2/2A"), where(state, "194A")) == ("eliminated", "waiting")


@pytest.mark.rule("23.6", "33.3")
def test_a_site_is_struck_alone_and_its_city_gives_it_no_cover():
    game = bomb(campaign("3/8 4620"), "4620", "2/1", 6)
    (strike,) = events(game, "strike")
    assert (strike["units"], strike["modifiers"]) == (["2/1"], [["enemy airspace", -1]])
    assert [where(game, name) for name in ("2/1", "US1/1", "3/8")] == ["eliminated", "waiting", "4620"]


@pytest.mark.rule("23.6", "33.3")
def test_two_strikes_on_a_hex_take_different_sites():
    state = campaign("")
    state.strikes.operational[WP] = 3
    game = play(state, do(strike_phase, WP))
    order(game, "bomb 4623", "bomb 4623")
    refused(game, "bomb 4623", rule="23.1.5")
    order(game, "done", "target 1/4", dice=[1])
    assert legal(game, "target") == ["2/4", "3/4"]


@pytest.mark.rule("33.3")
def test_a_damaged_site_gives_a_disrupted_unit_and_a_second_hit_destroys_it():
    state = bomb(campaign(""), "3527", "2/2A", 3).state
    assert where(bomb(state.fork(), "3527", "2/2A", 3), "2/2A") == "eliminated"
    game = activation(state, 1)
    order(game, "activate 2/2A")
    assert marks(game, "2/2A") == ["disrupted"]


@pytest.mark.rule("33.3")
@pytest.mark.example("E38")
def test_the_third_cavalry_has_two_steps():
    state = campaign("")
    refused(activation(state, 1), "activate 3ACR", rule="33.3.5")
    assert "3ACR" in legal(activation(state, 2), "activate")
    for _ in range(2):
        bomb(state, "3626", "3ACR", 3)
    assert (state.named("3ACR").steps, marks(state, "3ACR")) == (1, [])
    assert "3ACR" in legal(activation(state, 1), "activate")
    for _ in range(2):
        bomb(state, "3626", "3ACR", 3)
    assert where(state, "3ACR") == "eliminated"


@pytest.mark.rule("33.3", "22.2", "21.1")
def test_gas_does_a_site_no_harm_and_a_nuclear_strike_destroys_every_one():
    game = play(campaign("", options={"chemical": True}), do(strike_phase, WP))
    order(game, "nuke", "at 4724", "release", "pass", "gas", "at 3527", "done", dice=[6])
    assert [where(game, name) for name in ("194A", "US197", "2/2A")] == [
        "eliminated",
        "eliminated",
        "waiting",
    ]
    assert not events(game, "strike")
