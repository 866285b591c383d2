"""What the engine keeps or skips for speed is what it would have worked out."""

from functools import cache
from random import Random

import msgspec
import pytest

import fof
from fof.core.catalog import encoding_of
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.census import take_census
from fof.games.fields_of_fire.command import display, movement
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import commands_left
from fof.games.fields_of_fire.command.offers import orders_on_offer
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.fire.engagement import update_fire
from fof.games.fields_of_fire.saving import SavedUnit
from fof.games.fields_of_fire.scratch import Scratch
from fof.games.fields_of_fire.unit import FIELDS

MISSIONS = pytest.mark.parametrize("mission", ["normandy-1", "naktong-2", "vietnam-2", "urban-1"])


@cache
def impulses(mission):
    """Every third position of a random game at which orders are being given."""
    game, choose, found = fof.new_game(f"fof/{mission}", 3, log=False), Random(3).choice, []
    while game.to_act and len(found) < 90:
        if isinstance(game.state.stack[-1], Spending):
            found.append(game.state.fork())
        game.apply(choose(game.legal_actions()))
    assert len(found) > 20
    return found[::3]


def passes_every_check(state, order, unit):
    hq = state.units.get(display.current_impulse(state).headquarters)
    refusal = (
        order.why_not_now(state)
        or order.why_not_afford(commands_left(state), hq and hq.role)
        or order.why_not_suit(unit)
        or order.why_not(state, unit)
        or order.why_not_reach(state, hq, unit)
        or order.why_not_repeat(state, unit)
    )
    if refusal is not None:
        return False
    return order.ask(state, unit, ()) is None or bool(list(order.options(state, unit, ())))


@MISSIONS
def test_the_orders_on_offer_are_those_that_pass_every_check(mission):
    for state in impulses(mission):
        expected = [
            f"{verb} {unit.id}"
            for verb, order in ORDERS.items()
            for unit in state.side(True)
            if passes_every_check(state, order, unit)
        ]
        assert [str(action) for action in orders_on_offer(state, commands_left(state))] == expected


@MISSIONS
def test_no_card_that_a_unit_may_enter_goes_untried(mission):
    for state in impulses(mission):
        for unit in state.side(True):
            untried = set(places.neighbours(unit.place)) - set(movement.cards_to_try(state, unit))
            assert all(movement.why_not_enter(state, unit, place) for place in untried)


@MISSIONS
def test_the_census_is_never_stale(mission):
    for state in impulses(mission):
        kept, fresh = state.census(), take_census(state.units)
        for name in ("company", "enemies", "vehicles", "ours", "theirs"):
            assert getattr(kept, name) == getattr(fresh, name)
        assert list(kept.stacks.items()) == list(fresh.stacks.items())


@MISSIONS
def test_an_update_of_the_fire_is_skipped_only_where_it_would_change_nothing(mission):
    for state in impulses(mission):
        kept, fresh = state.fork(), state.fork()
        fresh.fire_basis = ()
        update_fire(kept)
        update_fire(fresh)
        assert kept.to_data() == fresh.to_data()


def test_a_save_holds_every_field_of_a_unit():
    assert [field.name for field in msgspec.structs.fields(SavedUnit)] == list(FIELDS)


@pytest.mark.parametrize("scenario", ["normandy", "naktong-2", "vietnam-2", "urban-1"])
def test_an_observation_is_the_same_whether_or_not_the_last_one_was_kept(scenario):
    game, choose = fof.new_game(f"fof/{scenario}", 5, log=False), Random(5).choice
    encoding = encoding_of(game.data)
    while game.to_act and game.decisions.get("us", 0) < 250:
        kept, fresh = game.view("us"), game.view("us")
        fresh.position.scratch = Scratch()
        assert (encoding.observe(kept) == encoding.observe(fresh)).all()
        game.apply(choose(game.legal_actions()))
