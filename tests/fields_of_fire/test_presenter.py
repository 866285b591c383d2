import random
import re
from pathlib import Path

import pytest

import fof
from fof.core.action import Action
from fof.core.catalog import presenter_of
from fof.core.ruleset import plain
from fof.games import fields_of_fire
from fof.games.fields_of_fire.campaign.presenter import SENTENCES as CAMPAIGN_SENTENCES
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.enemy_tables import Behavior, Situation
from fof.games.fields_of_fire.phases import BETWEEN_MISSIONS
from fof.games.fields_of_fire.pieces import Task
from fof.games.fields_of_fire.terminal import board, event_words, narration, odds, reports, track
from fof.games.fields_of_fire.terminal.sentences import SENTENCES
from fof.games.fields_of_fire.terms import Asset, CoverKind, EnemyEvent, PcLetter
from fof.table.orders import read_order
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import KEEP_UP_THE_FIRE, NORMANDY, Position, place


def text(lines):
    return "\n".join(map(plain, lines))


def card_on_the_map(state, name):
    """The lines of one framed card."""
    lines = [plain(line) for line in board.draw(state)]
    top = next(number for number, line in enumerate(lines) if re.search(f"[┃┆│]{name} ", line))
    left = re.search(f"[┃┆│]{name} ", lines[top]).start()
    bottom = next(number for number in range(top, len(lines)) if lines[number][left] not in "┃┆│")
    return [line[left : left + board.WIDEST_CARD] for line in lines[top - 1 : bottom + 1]]


def firefight():
    at = Position(B2=27)
    at.us("1/1", "B1", steps=2, exposed=True)
    at.enemy("german_hmg", "B2", at.cover("B2", CoverKind.FOXHOLES), spotted=False, pinned=True)
    at.state.contacts[place("B2")] = PcLetter.A
    at.update()
    return at.state


def test_a_card_can_be_read_without_colour():
    assert card_on_the_map(firefight(), "B2") == [
        "┏━━━━━━━━━━━━━━━━━━━━━━┓",
        "┆B2 Hedgerow +2/+1     ┆",
        "┆PC-A                  ┆",
        "┆[foxholes+1] EN1:HMG!?┆",
        "┆fires ↓B1             ┆",
        "┗━━━━━━━━━━━━━━━━━━━━━━┛",
    ]


def test_a_card_shows_the_fire_on_it():
    card = "\n".join(card_on_the_map(firefight(), "B1"))
    assert "«EN:pinned+2»" in card
    assert "1/1(2)*" in card


def test_the_widest_map_fits_100_columns():
    at = Position(X3="Woods", G3="Open Fields")
    at.enemy("german_artillery_spotter", "X3", at.cover("X3", CoverKind.STRONG_BUILDING))
    at.enemy("grenadier_mg", "G3")
    assert max(len(plain(line)) for line in board.draw(at.state)) <= 100


def test_looking_at_a_unit_gives_its_odds_under_fire():
    report = text(reports.inspect(firefight(), "1/1"))
    assert "NCM +0 (all pinned +2, exposed -2): hit 40%, pinned 40%" in report


def test_the_chance_of_an_attack_is_given_before_its_target_is_named():
    at = Position(B2="Orchard", C2="Orchard")
    at.us("1/1", "B1")
    at.enemy("grenadier_rifle", "B2", spotted=False)
    at.enemy("grenadier_rifle", "C2", at.cover("C2"), spotted=False)
    # 14 cards in 50 have crosshairs: one card for the squad under cover, and two for the other.
    assert text(odds.summary(at.state, [Action("spot", "1/1")])) == "Chance to spot: 28% to 49% for 1/1."


def test_the_status_names_what_is_left_to_do():
    assert "Still to hold A3 and B3; to clear B2." in text(track.status(firefight()))


def test_every_kind_of_event_has_its_words():
    source = "".join(path.read_text("utf-8") for path in Path(fields_of_fire.__file__).parent.rglob("*.py"))
    recorded = set(re.findall(r'\.record\(\s*"(\w+)"', source))
    assert recorded - {*SENTENCES, *narration.WORDERS, *CAMPAIGN_SENTENCES} == set()
    assert set(event_words.ENEMY_EVENTS) == set(EnemyEvent)
    assert set(event_words.SITUATIONS) == set(Situation)
    assert set(event_words.TASKS) == set(Task)
    assert set(event_words.BEHAVIORS) == set(Behavior)


@pytest.mark.parametrize("mission", [NORMANDY, KEEP_UP_THE_FIRE])
def test_a_whole_game_can_be_shown(mission):
    game, pick = fof.new_game(mission, seed=5), random.Random(5)
    presenter = presenter_of(game.view("us").data)
    while game.result is None:
        game.apply(pick.choice(game.legal_actions()))
    view = game.view("us")
    told = text(presenter.describe(event) for event in view.log)
    assert re.search(r"= NCM [+-]\d\. Card #\d+", told)
    assert not re.search(r"None|[{}\[]", told)
    assert all(presenter.inspect(view, unit.lower()) for unit in view.position.units)
    assert max(len(plain(line)) for line in presenter.board(view)) <= 100


@pytest.mark.parametrize("mission", [NORMANDY, KEEP_UP_THE_FIRE])
def test_the_briefings_first_orders_work(mission):
    game = fof.new_game(mission, seed=1)
    briefing = text(presenter_of(game.view("us").data).first_orders(game.view("us")))
    for order in ("default", "activate 1PL", "done", "platoon-move 1PL A1", "cover 1/1"):
        assert order in briefing
        for action in read_order(game.view("us"), order):
            game.apply(action)
    assert game.view("us").position.units["1/1"].place == place("A1")


def test_the_key_explains_vehicles_only_where_there_are_some():
    on_foot, mounted = Position(), Position("fof/normandy-6")
    mounted.us("TK1", "A1")
    assert [board.VEHICLE_KEY in text(board.draw(at.state)) for at in (on_foot, mounted)] == [False, True]


def test_a_signal_is_told_by_its_meaning():
    at = Company()
    at.us("CO", "B1", assets=(Asset.RED_SMOKE,))
    at.note(signals={Asset.RED_SMOKE: Signal.CEASE_FIRE})
    at.begin("CO")
    at.give("deploy CO")
    told = text(narration.describe(at.scenario, event) for event in at.state.log.events())
    assert "CO signals with the red smoke on B1: cease fire." in told


def test_the_staging_area_is_named_as_the_reason_that_no_cover_is_found_there():
    at = Company()
    at.us("1/1", "B0")
    at.begin()
    assert at.refused("cover 1/1") == "2.5"


def test_the_landing_plan_names_the_command_that_lists_who_is_aboard():
    game = fof.new_game("fof/vietnam-1", seed=1)
    game.apply("default")
    view = game.view("us")
    assert "`units`" in view.prompt
    assert "aboard LIFT1" in text(presenter_of(view.data).forces(view))


def test_between_missions_a_unit_is_shown_as_the_books_have_it():
    game = fof.new_game("fof/normandy", seed=1, options={"mode": "survivor"})
    presenter = presenter_of(game.view("us").data)
    assert presenter.inspect(game.view("us"), "campaign") == ["No mission has ended yet."]
    while game.view("us").phase != BETWEEN_MISSIONS:
        actions = game.legal_actions()
        game.apply(next((action for action in actions if action.declines), actions[0]))
    game.apply("release 1/1")
    view = game.view("us")
    assert text(presenter.inspect(view, "1/1")) == "1st Squad, 1st Platoon\n1/1   LL.  line"
    assert presenter.note(view, Action("learn", "initiative")) == "costs 2"
