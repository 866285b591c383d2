"""Orders put together by clicking, held against the same actions given straight to the engine."""

import random

import msgspec
import pytest

import fof
from fof.core.shelf import SHELF
from fof.web import questions
from fof.web.draft import Draft
from tests.web.pages import Page

FIRST_SCENARIOS = [box.default_scenario for box in SHELF.values()]


@pytest.mark.parametrize("scenario", FIRST_SCENARIOS)
def test_whatever_is_marked_can_be_clicked_to_a_legal_order(scenario):
    game, chance = fof.new_game(scenario, 1), random.Random(1)
    drafts = 0
    for _ in range(60):
        if game.to_act is None:
            break
        view, picks, party = game.view(game.to_act), [], []
        while (draft := Draft(view, picks, party)).last is None:
            if picks and not party and draft.companions and chance.random() < 0.5:
                whole = [action.target for action in draft.companions]
                party = whole if Draft(view, picks, whole).choices() else []
            question = msgspec.to_builtins(questions.question(Draft(view, picks, party)))
            choice = chance.choice(question["choices"])
            assert questions.look(draft.view, choice.get("spot", ""), [choice["action"]])["caption"].title
            picks.append(choice["action"])
        actions, _ = draft.order()
        assert [str(action) for action in actions[: len(picks)]] == picks
        for action in actions:
            assert game.to_act == view.side
            game.apply(action)
        drafts += len(picks) > 1
    assert drafts >= 5


@pytest.mark.parametrize("scenario", FIRST_SCENARIOS)
def test_a_spot_that_does_not_exist_has_nothing_to_tell(server, scenario):
    page = Page.begin(server, scenario)
    for spot in ("piece:nobody", "place:9999", "place:", "side:1-2", "area:Q9/x", "nonsense"):
        assert not page.ask("look", spot=spot, actions=["no such"])["details"]
        assert page.ask("menu", spot=spot, actions=["no such"])["captions"] == {}
