import json
import threading

import pytest

from fof.table.table import Table
from fof.web.lobby import own_save
from fof.web.pictures import MOST_ENTRIES
from fof_agents.baselines import RandomAgent
from tests.web.pages import Page, Refused, ask, start_server

BALTAP = "nato/baltap-1983"


@pytest.fixture
def page(server):
    """The Pact, about to move on the ground. 21MR and 94G are stacked in 2314."""
    page = Page.begin(server, BALTAP, "wp")
    page.decline_until("move")
    return page


@pytest.fixture
def smuggler(server, toy):
    return Page.begin(server, toy, opponent="random")


def hex_of(page, unit):
    table = Table.open(own_save(page.name))
    table.close()
    position = table.view().position
    return next(position.board.number(each.hex) for each in position.units_of(0) if each.name == unit)


def test_a_pick_changes_nothing_until_the_order_is_whole(page):
    before = own_save(page.name).read_bytes()
    page.pick("move 21MR")
    assert "to 2315" in page.actions
    assert own_save(page.name).read_bytes() == before
    page.pick()
    assert "move 94G" in page.actions
    page.pick("move 21MR", "to 2315")
    assert hex_of(page, "21MR") == "2315"


def test_a_stack_moves_as_one_order_and_is_taken_back_as_one(page):
    assert page.pick("move 21MR")["question"]["companions"] == ["move 94G"]
    page.pick("move 21MR", "to 2315", party=["94G"])
    assert (hex_of(page, "21MR"), hex_of(page, "94G")) == ("2315", "2315")
    page.command("undo")
    assert (hex_of(page, "21MR"), hex_of(page, "94G")) == ("2314", "2314")


def test_a_stack_is_offered_only_what_all_of_it_can_do(server):
    page = Page.begin(server, "eastfront/edelweiss", "axis")
    page.command("order", line="activate AGA here")
    page.decline_until("move")
    offers = {}
    for pick in [action for action in page.actions if action.startswith("move")]:
        page.pick(pick)
        offers[pick] = (set(page.actions), page.question["companions"])
    unequal = [
        (one, other) for one in offers for other in offers[one][1] if offers[one][0] - offers[other][0]
    ]
    fast, slow = unequal[0]
    page.pick(fast, party=[slow.split()[1]])
    assert set(page.actions) == offers[fast][0] & offers[slow][0]


def test_a_refusal_cites_its_rule(page):
    with pytest.raises(Refused, match=r"\(rule \d"):
        page.pick("move 21MR", "to 0616")


def test_a_doubled_click_is_refused(page):
    twin = Page(page.server, page.name)
    revision = page.pick("done")["revision"]
    with pytest.raises(Refused, match="moved on") as refusal:
        twin.pick("done")
    assert refusal.value.stale
    assert twin.send("open")["revision"] == revision


def test_a_killed_server_loses_nothing(page):
    page.pick("move 21MR", "to 2315")
    again = Page(start_server(), page.name)
    for key in ("revision", "picture", "log", "question"):
        assert again.state[key] == page.state[key]


def test_the_terminal_and_the_browser_take_turns_at_a_save(page):
    terminal = Table.open(own_save(page.name))
    with pytest.raises(Refused, match="another window"):
        page.pick("done")
    terminal.order("move 94G 2315")
    terminal.close()
    with pytest.raises(Refused, match="moved on"):
        page.pick("done")
    page.send("open")
    assert any("94G" in line and "2315" in line for line in page.told)


def test_the_opponents_turn_comes_frame_by_frame(server):
    page = Page.begin(server, BALTAP, "nato")
    while len(page.told) < 10:
        seen = page.command("auto", names=[])["seen"]
    frames = [page.ask("frame", number=number) for number in range(seen, page.state["reel"][1])]
    assert len(frames) > 5
    assert [each["news"] for each in frames[1:]] == [each["log"]["end"] for each in frames[:-1]]
    assert frames[-1]["log"]["end"] == page.state["log"]["end"]
    assert frames[0]["picture"]["scene"] != frames[-1]["picture"]["scene"]


def test_the_server_answers_while_the_opponent_thinks(smuggler, monkeypatch):
    thought, act = threading.Event(), RandomAgent.act
    monkeypatch.setattr(RandomAgent, "act", lambda self, view: thought.wait(60) and act(self, view))
    smuggler.pick(smuggler.actions[0])
    assert smuggler.ask("pick", picks=["wait"])["busy"]
    assert smuggler.ask("briefing")
    with pytest.raises(Refused, match="still being carried out"):
        smuggler.pick("wait")
    thought.set()
    assert smuggler.send("poll")["question"]


def test_a_fault_in_the_opponent_is_told_and_the_game_can_go_on(smuggler, monkeypatch):
    smuggler.pick(smuggler.actions[0])
    with monkeypatch.context() as patch:
        patch.setattr(RandomAgent, "act", lambda self, view: 1 / 0)
        try:
            told = smuggler.pick("wait")["notice"]
        except Refused as refusal:
            told = str(refusal)
    assert "ZeroDivisionError" in told
    assert smuggler.send("open")["picture"]["date"] == "Turn 2"


def test_only_the_players_view_is_sent(server, toy):
    """Whichever cove hides the cargo, the coastguard's page is told the same."""
    answers = []
    for cove in (0, 1):
        smuggler = Page.begin(server, toy, opponent="random")
        smuggler.pick(smuggler.actions[cove])
        table = Table.open(own_save(smuggler.name), side="coastguard", opponent="passive")
        table.save()
        table.close()
        page = Page(server, smuggler.name)
        answers.append(json.dumps([page.state, page.ask("papers"), page.ask("replay", number=0)]))
    assert answers[0] == answers[1]


def test_table_dice_are_asked_for_and_used(server):
    page = Page.begin(server, BALTAP, "wp", real_dice=True, computer_sets_up=True)
    while "die" not in page.state:
        page.command("order", line=" ".join(page.ask("hint")["actions"]))
    die = page.state["die"]
    assert die["outcomes"] == [1, 2, 3, 4, 5, 6]
    assert Page(server, page.name).state["die"] == die
    with pytest.raises(Refused, match="7 cannot come up"):
        page.send("die", number=die["serial"], outcome=7)
    page.send("die", number=die["serial"], outcome=5, the_rest_too=True)
    with pytest.raises(Refused, match="entered already"):
        page.send("die", number=die["serial"], outcome=5)
    assert [5] in [luck[:1] for _, luck in json.loads(own_save(page.name).read_text())["actions"]]


def test_a_set_up_with_table_cards_asks_for_each(server):
    wish = {"scenario": "fof/normandy-1", "settings": {"real_dice": True}}
    first = ask(server, "begin", **wish)["die"]
    second = ask(server, "begin", luck=first["outcomes"][:1], **wish)["die"]
    assert second["outcomes"] == first["outcomes"][1:]
    assert ask(server, "shelf")["saves"] == []
    assert ask(server, "begin", luck=first["outcomes"][:1], computer_sets_up=True, **wish)["name"]


def test_the_staff_asks_before_it_attacks(page):
    while not page.command("auto", names=[])["proposal"]:
        pass
    revision = page.state["revision"]
    assert page.state["proposal"]["actions"][0] in page.actions
    assert page.command("consent")["revision"] > revision


def test_delegations_and_standing_answers_are_saved(page):
    page.command("standing", answers={"rail": "never"})
    page.command("delegate", names=["south", "north"])
    page.command("delegate", names=["south"])
    papers = Page(start_server(), page.name).ask("papers")
    assert papers["delegated"] == ["south"]
    assert {each["topic"]: each["answer"] for each in papers["topics"]}["rail"] == "never"


def test_a_checkpoint_starts_another_game(smuggler):
    smuggler.pick(smuggler.actions[0])
    smuggler.pick("wait")
    number = smuggler.ask("papers")["checkpoints"][-2][0]
    branch = Page(smuggler.server, smuggler.ask("branch", number=number)["name"])
    assert (branch.state["picture"]["date"], smuggler.state["picture"]["date"]) == ("Turn 1", "Turn 2")


def test_a_resignation_ends_the_game(smuggler):
    assert smuggler.command("resign")["verdict"]["headline"] == "You lose"
    with pytest.raises(Refused, match="the game is over"):
        smuggler.pick("wait")


def test_a_campaign_goes_on_after_a_mission_is_handed_over(server):
    page = Page.begin(server, "fof/normandy")
    chapter = page.state["picture"]["chapter"]
    while page.state["picture"]["chapter"] == chapter and not page.state["verdict"]:
        page.command("consent") if page.state["proposal"] else page.command("auto", names=["mission"])
    log = page.state["log"]
    assert log["end"] - log["start"] <= MOST_ENTRIES < log["end"]
    assert page.ask("earlier", number=log["start"])["end"] == log["start"]


def test_a_click_that_would_roll_waits_to_be_confirmed(server):
    page = Page.begin(server, "ardennes/six-turn", "german")
    page.decline_until("disengage")
    revision, order = page.state["revision"], next(each for each in page.actions if "disengage" in each)
    assert page.pick(order)["revision"] == revision
    assert page.question["unconfirmed"] == [order]
    assert page.question["preview"]["chances"]
    assert page.pick(order, confirmed=True)["revision"] > revision
