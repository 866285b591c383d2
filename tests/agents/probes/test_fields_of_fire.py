"""What a wargamer expects of any company commander, each in a small position."""

from itertools import groupby

import pytest

import fof
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.terms import CoverKind, PcLetter, Role
from fof_agents.names import build_agent
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import NORMANDY, place

pytestmark = pytest.mark.parametrize("agent", ["script", "net"])

PLATOON = ("1PL", "1/1", "2/1", "3/1")


def impulse(agent, at, hq="", commands=2):
    """The orders that it gives."""
    before = len(at.events("order"))
    at.begin(hq, commands)
    commander = build_agent(agent, at.scenario, 0)
    while at.state.ledger.impulse is not None:
        at.game.apply(commander.act(at.game.view("us")))
    return [" ".join((each["verb"], each["unit"], *each["words"])) for each in at.events("order")[before:]]


def with_objectives_held(**cards):
    at = Company(**cards)
    at.us("1/2", "A3"), at.us("2/2", "B3")
    return at


def test_it_gets_an_hq_out_from_under_fire(agent):
    at = with_objectives_held(C1="Woods")
    at.us("1PL", "D2"), at.us("1/1", "C1"), at.enemy("german_hmg", "D3", at.cover("D3", CoverKind.TRENCH))
    impulse(agent, at, "1PL")
    assert not at.vof(places.name(at["1PL"].place))


def test_it_declines_the_bait_of_a_weak_enemy_beside_an_objective(agent):
    at = with_objectives_held()
    at.state.start_turn(10)
    at.team(Role.LITTER_TEAM, "C3", friendly=False)
    impulse(agent, at, commands=4)
    assert [at[name].place for name in ("1/2", "2/2")] == [place("A3"), place("B3")]


def test_it_turns_back_to_clear_an_enemy_from_its_rear(agent):
    at = with_objectives_held()
    at.state.start_turn(8)
    at.us("3/2", "B3"), at.team(Role.PARALYZED_TEAM, "B2", friendly=False, pinned=True)
    impulse(agent, at, commands=3)
    assert at.state.units_at(place("B2"), True)


def test_it_does_not_shuffle_to_and_fro(agent):
    at = with_objectives_held()
    for name in PLATOON:
        at.us(name, "A2")
    posts = []
    for turn in range(5, 10):
        at.state.start_turn(turn)
        for unit in list(at.state.side(True)):
            at.state.change(unit, exposed=False)
        impulse(agent, at, "1PL", 4)
        posts.append([at[name].place for name in PLATOON])
    for cards in zip(*posts, strict=True):
        visits = [card for card, _ in groupby(cards)]
        assert len(visits) == len(set(visits)) <= 2


def test_it_takes_a_platoon_round_a_minefield(agent):
    at = Company()
    at.state.mines.append(place("A2"))
    for name in PLATOON:
        at.us(name, "A1")
    impulse(agent, at, "1PL")
    assert at.state.units_at(place("B2"), True)
    assert not at.state.units_at(place("A2"), True)


def test_it_calls_the_artillery_on_a_gun_that_bars_the_way(agent):
    at = Company(B1="Woods", B2="Orchard")
    at.us("FO", "B1"), at.enemy("grenadier_mg", "B2", at.cover("B2", CoverKind.TRENCH))
    assert any(order.startswith("call FO B2") for order in impulse(agent, at))


def test_a_platoon_hq_goes_forward_with_its_squads(agent):
    at = Company()
    at.state.contacts[place("B3")] = PcLetter.B
    for name in PLATOON:
        at.us(name, "B1")
    impulse(agent, at, "1PL")
    assert places.row_of(at["1PL"].place) == 2
    assert len(at.state.units_at(at["1PL"].place, True)) > 2


def test_the_commander_activates_an_hq_that_has_work_to_do(agent):
    at = Company()
    at.us("CO", "B1")
    for name in PLATOON:
        at.us(name, "B2")
    at.note(activated=("CO",))
    assert "activate 1PL" in impulse(agent, at, "CO", 3)


def test_its_seed_varies_its_plan_on_the_same_map(agent):
    plans = set()
    for seed in range(4):
        game = fof.new_game(NORMANDY, seed=1, log=False)
        commander = build_agent(agent, game.data, seed)
        while game.turn < 4:
            game.apply(commander.act(game.view("us")))
        plans.add(tuple((unit.id, unit.place) for unit in game.state.side(True)))
    assert len(plans) > 1
